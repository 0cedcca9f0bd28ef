"""The languages in which cards are printed, and those that a Language header names."""

import re

from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold

_NAMES = {
    "EN": translatable("English"),
    "IT": translatable("Italian"),
    "JP": translatable("Japanese"),
    "KR": translatable("Korean"),
    "TH": translatable("Thai"),
    "CN": translatable("Chinese"),
    "FR": translatable("French"),
    "ID": translatable("Indonesian"),
    "DE": translatable("German"),
    "ES": translatable("Spanish"),
}
_FILLERS = ("and", "et", "e", "or", "ou", "o", "only", "all", "cards", "cartes", "carte")


def language_name(code: str) -> str:
    return tr(_NAMES[code]) if code in _NAMES else code


def languages_in(header: str) -> list[str] | None:
    """The codes of "English and Italian". None if a word is no language."""
    words = [word for word in map(fold, re.findall(r"\w+", header)) if word not in _FILLERS]
    codes = [str(dict(VOCABULARY.mark(word) or ()).get("language", word.upper())) for word in words]
    return codes if all(code in _NAMES for code in codes) else None
