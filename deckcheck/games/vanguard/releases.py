"""Which edition a printing belongs to, and which edition an event plays with."""

import re
from collections.abc import Sequence

from deckcheck.games.vanguard.numbers import language_suffix
from deckcheck.model.format import Setting
from deckcheck.model.names import fold_number

EDITIONS = ("en", "jp")
_ENGLISH_EVENT_PROMO = re.compile(r"B[A-Z]{2,4}\d{2,4}/")  # BCS2019/VGP01 has no suffix


def editions_for(setting: Setting) -> tuple[str, ...]:
    """The editions whose cards may be played. One is enough."""
    if setting.region == "jp":
        return ("jp",)
    regions = setting.format.options("language").get("regions", ())
    return ("en",) if setting.region in regions and "language" not in setting.ignored else EDITIONS


def printings_in(edition: str, numbers: Sequence[str]) -> list[str]:
    """The numbers of one edition, among numbers that are written in full, as on the wiki."""
    return [number for number in numbers if _edition_of(number) == edition]


def set_code(number: str) -> str:
    return fold_number(number).partition("/")[0]


def _edition_of(number: str) -> str | None:
    suffix = language_suffix(number)
    if suffix in ("EN", "IT") or (not suffix and _ENGLISH_EVENT_PROMO.match(fold_number(number))):
        return "en"
    return "jp" if suffix in (None, "JP") else None
