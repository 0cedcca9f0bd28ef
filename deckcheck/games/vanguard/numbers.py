"""What a card number says by itself: the series of its product, and sometimes its language."""

import re

from deckcheck.model.names import fold_number

# These products mix reprints of several series. Their new cards are for Premium alone.
_PREMIUM_PRODUCTS = ("V-SS01", "V-SS05", "V-SS09", "V-SS10", "D-PS", "D-PV", "DZ-PS")
_SERIES_BY_PREFIX = (
    (("V-", "VPR", "D-VS"), "v"),
    (("D-", "DZ-"), "d"),
    (("G-", "BT", "EB", "TD", "PR", "FC", "MT", "MB", "KAD", "DG", "HS"), "original"),
)
_LANGUAGE_SUFFIX = r"(?<=\d)([A-Z]{0,3}?)(EN|IT|KR|TH|CN|JP)(?=$|[-_])"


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
    key = fold_number(number)
    found = re.search(_LANGUAGE_SUFFIX, key)
    return found[2] if found else None


def english_twin(number: str) -> str:
    """The same number with the suffix EN. It can be another card's."""
    key = fold_number(number)
    return re.sub(_LANGUAGE_SUFFIX, r"\1EN", key) if language_suffix(key) else f"{key}EN"
