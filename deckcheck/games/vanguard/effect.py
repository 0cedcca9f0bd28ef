"""What a card's effect says about building a deck."""

import re
from typing import Any

from deckcheck.files.days import dates_in

_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
_COUNTS = {word: count for count, word in enumerate(_NUMBERS)}

# An ability that holds everywhere. In quotes, it is one that the card only speaks of or grants.
_ALWAYS = r'(?<!["“])(?<!["“]\[)(?<!["“]【)(?:[\[【]CONT[\]】]|\bCONT\b)\s*[:：]?\s*'
_SENTINEL = re.compile(
    rf"{_ALWAYS}\[?Sentinel\b|^\[?Sentinel\]?\s*(?:[(（.]|$)", re.IGNORECASE | re.MULTILINE
)
# The early perfect guards became sentinels by errata, which their printed text lacks.
_PERFECT_GUARD = re.compile(
    r"\[Choose an? [<《][^\]]+ from your hand, and discard it\]\s*When this unit is placed on "
    r"\(GC\),.* cannot be hit until end of that battle"
)
_COPY_LIMIT = re.compile(
    r"\bYou (?:may|can) (?:only )?(?:have|include|put) (?:only )?(?:up to )?(?P<count>\w+) "
    r"(?:(?:cop(?:y|ies) )?of this card|(?:cards? named |cop(?:y|ies) of )?[\"“].+?[\"”])"
    r"(?: G Units?)? in(?:to)? (?:a|the|your) (?:G |main )?deck",
    re.IGNORECASE,
)
_ALSO_NAMED = re.compile(
    rf"(?:{_ALWAYS}|^\(?)This (?:card|unit)(?:'s (?:card )?name)? is (?:also )?"
    r"(?:regarded as|treated as|named) (?:a card named |the same card as )?"
    r'["“](.+?)["”](?=[.)]|\s*$|\s*[(\[])',
    re.MULTILINE,
)
_GROUPS = {"regalis-piece": "Regalis Piece", "ace-unit": "Ace Unit"}
_ANY_CLAN = re.compile(r"This card (?:is|belongs)[a-z ]* (?:from|to) all (?:of the )?clans")
_G_GUARDIAN = re.compile(r"^\[?G Guardian\]?\s*[-(（]", re.IGNORECASE | re.MULTILINE)
_G_UNIT = re.compile(
    r"cannot be in your main deck|^\[?(?:Ultimate )?Stride\]?.*Stride Step", re.MULTILINE
)
_ORDER = re.compile(r"(?:^P|, p)lay this (?:with|if)\b|^\(After an? [\w ]+ is played, ", re.M)
_NO_DECK = re.compile(r"cannot be put in(?:to)? a deck(?P<until> after .*)?")


def effect_facts(effect: str) -> dict[str, Any]:
    """The keys of a card record that this text settles. `sentinel` is always among them."""
    limit, unusable = _COPY_LIMIT.search(effect), _NO_DECK.search(effect)
    names = [name for found in _ALSO_NAMED.findall(effect) for name in found.split('" and "')]
    facts = {
        "max_copies": limit and count_of(limit["count"]),
        "also_named": list(dict.fromkeys(name.strip() for name in names)),
        "group": next((key for key, word in _GROUPS.items() if _has_keyword(effect, word)), None),
        "any_clan": bool(_ANY_CLAN.search(effect)),
        "g_guardian": bool(_G_GUARDIAN.search(effect)),
        "expires": unusable and next(iter(dates_in(unusable["until"] or "")), None),
    }
    found = {key: value for key, value in facts.items() if value}
    return {"sentinel": bool(_SENTINEL.search(effect) or _PERFECT_GUARD.search(effect)), **found}


def type_in_effect(effect: str) -> str | None:
    """The card type that a reminder text gives away."""
    unusable = _NO_DECK.search(effect)
    if unusable and not unusable["until"]:
        return "token"
    if "only have one ride deck crest" in effect:
        return "crest"
    if _ORDER.search(effect):
        return "order"
    return "g-unit" if _G_UNIT.search(effect) or _G_GUARDIAN.search(effect) else None


def count_of(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,3}", word) else _COUNTS.get(word.lower())


def _has_keyword(effect: str, keyword: str) -> bool:
    on_its_own = rf"(?:^|{_ALWAYS})[\[【]?{keyword}[\]】]?\s*(?:[(（]|$)"
    pattern = rf"{on_its_own}|only have one {keyword} in"
    return bool(re.search(pattern, effect, re.IGNORECASE | re.MULTILINE))
