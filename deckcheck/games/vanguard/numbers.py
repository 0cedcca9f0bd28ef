"""What a card number says by itself: its set, its series, its language and its edition."""

import re
from collections.abc import Sequence

from deckcheck.model.names import fold_number

EDITIONS = ("en", "jp")

# These products mix reprints of several series. Their new cards are for Premium alone.
_PREMIUM_PRODUCTS = ("V-SS01", "V-SS05", "V-SS09", "V-SS10", "D-PS", "D-PV", "DZ-PS")
_SERIES_BY_PREFIX = (
    (("V-", "VPR", "D-VS"), "v"),
    (("D-", "DZ-"), "d"),
    (("G-", "BT", "EB", "TD", "PR", "FC", "MT", "MB", "KAD", "DG", "HS"), "original"),
)
_LANGUAGE_SUFFIX = r"(?<=\d)([A-Z]{0,3}?)(EN|IT|KR|TH|CN|JP)(?=$|[-_])"
_ENGLISH_EVENT_PROMO = r"B[A-Z]{2,4}\d{2,4}/"  # BCS2019/VGP01 has no suffix


def is_premium_product(number: str) -> bool:
    return fold_number(number).startswith(_PREMIUM_PRODUCTS)


def series_of(number: str) -> str | None:
    """The series that the prefix gives. None for mixed products and event promos."""
    if is_premium_product(number):
        return None
    key = fold_number(number)
    return next((name for prefixes, name in _SERIES_BY_PREFIX if key.startswith(prefixes)), None)


def language_suffix(number: str) -> str | None:
    """EN, IT, KR, TH, CN or JP. No suffix proves nothing: people leave it off."""
    if number.endswith("EN"):
        return "EN"
    found = re.search(_LANGUAGE_SUFFIX, fold_number(number))
    return found[2] if found else None


def english_twin(number: str) -> str:
    """The same number with the suffix EN. It can be another card's."""
    key = fold_number(number)
    return re.sub(_LANGUAGE_SUFFIX, r"\1EN", key) if language_suffix(key) else f"{key}EN"


def printings_in(edition: str, numbers: Sequence[str]) -> list[str]:
    """The numbers of one edition, among numbers that are written in full, as on the wiki."""
    return [number for number in numbers if _edition_of(number) == edition]


def set_code(number: str) -> str:
    return fold_number(number).partition("/")[0]


def _edition_of(number: str) -> str | None:
    suffix = language_suffix(number)
    is_promo = not suffix and re.match(_ENGLISH_EVENT_PROMO, fold_number(number))
    return "en" if suffix in ("EN", "IT") or is_promo else "jp" if suffix in (None, "JP") else None
