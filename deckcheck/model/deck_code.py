"""The code of a deck on Deck Log, the publisher's deck builder, as people write it."""

import re
from typing import Literal, NamedTuple

from deckcheck.model.language import tr

Site = Literal["en", "en-ja", "jp"]
"""The English site, its pages for Japanese cards, and the Japanese site."""

_CODE = "(?P<code>[A-Za-z0-9]{3,10})"
_ADDRESS = (
    rf"(?:https?://)?decklog(?P<en>-en)?\.bushiroad\.com(?P<ja>/ja)?/view/{_CODE}/?(?:[?#]\S*)?"
)
_LABELLED = rf"(?:deck ?log(?: code)?|deck code|code) ?[:=#] ?{_CODE}"


class DeckCode(NamedTuple):
    site: Site
    code: str  # capital letters and digits, and nothing else

    def __str__(self) -> str:
        return f"{self.site}-{self.code}"

    def not_opened(self) -> str:
        return tr("the list is only the Deck Log code {code}, which was not opened", code=self.code)


def names_deck_log(path: str) -> bool:
    """Whether a PATH is meant as a deck on Deck Log, even if its code is wrong."""
    start = r"(?i)decklog:|(?:https?://)?decklog(?:-en)?\.bushiroad\.com/"
    return "decklog" in path.lower() and bool(re.match(start, path))


def deck_code(text: str, bare: bool = False) -> DeckCode | None:
    """The deck that a text names and no more. With `bare`, a code alone is enough."""
    text = text.strip().strip("<>") if len(text) < 300 else ""
    if found := re.fullmatch(_ADDRESS, text, re.IGNORECASE | re.ASCII):
        site: Site = "jp" if not found["en"] else "en-ja" if found["ja"] else "en"
        return DeckCode(site, found["code"].upper())
    found = re.fullmatch(_LABELLED, text, re.IGNORECASE | re.ASCII)
    # "NONE" and "TBD" are answers too, so a bare code has five letters or a digit.
    if not found and bare and re.fullmatch("[A-Z0-9]{5,6}|(?=.*[0-9])[A-Za-z0-9]{4,7}", text):
        return DeckCode("en", text.upper())
    return DeckCode("en", found["code"].upper()) if found else None
