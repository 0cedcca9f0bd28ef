"""The languages that cards are printed in, by the words that a Language header may use."""

import re

from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.names import fold

_NAMES = {
    "EN": "English",
    "IT": "Italian",
    "JP": "Japanese",
    "KR": "Korean",
    "TH": "Thai",
    "CN": "Chinese",
    "FR": "French",
    "ID": "Indonesian",
    "DE": "German",
    "ES": "Spanish",
}
_FILLERS = ("and", "et", "e", "or", "ou", "o", "only", "all", "cards", "cartes", "carte")


def language_name(code: str) -> str:
    return _NAMES.get(code, code)


def languages_in(header: str) -> list[str] | None:
    """The codes of "English and Italian". None if a word is no language."""
    words = [word for word in map(fold, re.findall(r"\w+", header)) if word not in _FILLERS]
    codes = [str(dict(VOCABULARY.mark(word) or ()).get("language", word.upper())) for word in words]
    return codes if all(code in _NAMES for code in codes) else None
