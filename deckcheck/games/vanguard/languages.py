"""The languages that cards are printed in, by the words that a Language header may use."""

import re

from deckcheck.model.names import fold

_WORDS = {
    "EN": "english eng anglais anglaise anglaises inglese inglesi",
    "IT": "italian ita italien italienne italiennes italiano italiana italiane",
    "JP": "japanese ja jap jpn japonais japonaise japonaises giapponese giapponesi",
    "KR": "korean ko kor coreen coreenne coreano",
    "TH": "thai tha thailandais tailandese thailandese",
    "CN": "chinese zh chinois cinese",
    "FR": "french francais francaise francese",
    "ID": "indonesian indonesien indonesiano",
    "DE": "german allemand tedesco",
    "ES": "spanish espagnol spagnolo",
}
_FILLERS = ("and", "et", "e", "or", "ou", "o", "only", "all", "cards", "cartes", "carte")


def language_name(code: str) -> str:
    return _WORDS[code].split()[0].title() if code in _WORDS else code


def languages_in(header: str) -> list[str] | None:
    """The codes of "English and Italian". None if a word is no language."""
    codes = {word: code for code, words in _WORDS.items() for word in (fold(code), *words.split())}
    words = [word for word in map(fold, re.findall(r"\w+", header)) if word not in _FILLERS]
    return [codes[word] for word in words] if all(word in codes for word in words) else None
