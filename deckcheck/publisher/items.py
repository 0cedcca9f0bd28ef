"""The card list's items as printings, and its products as dates. An odd value is left out."""

import html
import re
from collections.abc import Iterable, Mapping
from typing import Any

from deckcheck.files.shapes import is_day
from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.games.vanguard.effect import effect_facts, type_in_effect
from deckcheck.games.vanguard.vocabulary import CLANS, NATIONS
from deckcheck.model.names import fold, one_line
from deckcheck.model.records import Record

ITEM_KEYS = {"card_kind", "grade", "card_trigger", "regulation", "clan", "country", "text"}

_TYPES = {1: "normal", 2: "trigger", 3: "g-unit", 4: "token", 9: "crest"}
_TYPES |= dict.fromkeys((5, 6, 7, 8), "order")
_TRIGGER_KINDS = (2, 8)
_SERIES = {"G": "original", "V": "v", "D": "d"}
_CLANS = CLANS.split("|")
_NONE = ("", "-", "無")
# A clan or a race in angle brackets starts with a capital, and is no tag.
_TAG = re.compile(r"</?[a-z][^<>]*>")
_BREAK = re.compile(r"<br\s*/?>|</p>", re.IGNORECASE)
# Only with its semicolon is a name an entity: "Romia&notes" holds none.
_ENTITY = re.compile(r"&(?:#\w+;?|\w+;|(?:amp|quot|lt|gt|nbsp)(?![a-z]))")
_SECOND_CLAN = re.compile(r"This card is also an? \W*([A-Z][\w ]+)")
_PRODUCT_CODE = re.compile(r"[\[【](?:VGE-)?([A-Z-]+)(\d+)(?:[~～](\d\d))?[\]】]")


def printing_of(item: Mapping[str, Any]) -> Record | None:
    """The facts that an item states. None if it has no name or no number."""
    name, number = (_text(item, key) or "" for key in ("card_name", "card_number"))
    if not (fold(name) and number):
        return None
    effect = _text(item, "text")
    kind, trigger = _type_and_trigger(item, effect or "")
    letters = re.findall(r"\b[GVD]+\b", _text(item, "regulation") or "")
    series = [one for letter, one in _SERIES.items() if letter in "".join(letters)]
    facts = {
        "type": kind,
        "grade": whole_number(item.get("grade")),
        "trigger": trigger,
        **_clans_and_nations(item, kind, series, effect or ""),
        **({} if effect is None else effect_facts(effect)),
    }
    return {
        "id": f"{number} {fold(name)}",  # the two faces of a card have one number
        "name": name.partition("\n")[0],
        "numbers": [number],
        "product": _text(item, "expansion"),
        "series": series,
        "facts": {key: fact for key, fact in facts.items() if fact is not None},
    }


def release_days(products: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """The day of each product, by its id and by its code. It is empty if it is not known."""
    days: dict[str, str] = {}
    for product in products:
        day = _text(product, "release_date") or ""
        day = day if is_day(day) and product.get("category_type") != "pr" else ""
        keys = [_text(product, "id")]
        if code := _PRODUCT_CODE.match(_text(product, "name") or ""):
            start, first, last = code.groups("")
            keys += [start + first, *(f"{start}{n:02}" for n in range(1, int(last or 0) + 1))]
        days |= {key: min(day, days.get(key, day)) for key in keys if key}
    return days


def whole_number(value: Any) -> int | None:
    return int(value) if re.fullmatch("[0-9]{1,6}", str(value).strip()) else None


def _text(item: Mapping[str, Any], key: str) -> str | None:
    """Empty for "none", and None if the key is absent or holds no text."""
    value = item.get(key, ())
    if value is not None and type(value) not in (str, int):
        return None
    text = _TAG.sub("", _BREAK.sub("\n", "" if value is None else str(value)))
    lines = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).splitlines()
    text = "\n".join(one_line(line) for line in lines).strip()
    return "" if text in _NONE else text


def _type_and_trigger(item: Mapping[str, Any], effect: str) -> tuple[str | None, str | None]:
    code, stated = whole_number(item.get("card_kind")), _text(item, "card_trigger")
    kind, in_effect = _TYPES.get(code or 0), type_in_effect(effect)
    # Some tokens and orders are listed as other kinds, and their reminder text gives them away.
    if in_effect == "token" or kind is None or (kind, in_effect) == ("normal", "order"):
        kind = in_effect
    icon = re.search(rf"\b({'|'.join(TRIGGERS)})", (stated or "").lower())
    if code in _TRIGGER_KINDS or not kind:
        return kind, icon[1] if icon else "none" if stated == "" and not code else None
    # A kind that is no trigger's, beside a trigger: one of the two is wrong.
    return (None, "unknown") if icon and kind != "token" else (kind, "none")


def _clans_and_nations(
    item: Mapping[str, Any], kind: str | None, series: list[str], effect: str
) -> dict[str, Any]:
    clan, nation = _text(item, "clan"), _text(item, "country")
    nations = list(filter(None, (nation, _text(item, "country2"))))
    if clan in _CLANS:
        clans = [clan, *(second for second in _SECOND_CLAN.findall(effect) if second in _CLANS)]
        # An older card is listed with its clan's nation, which is not printed on it.
        facts: dict[str, Any] = {"clans": clans, "nations": nations if "d" in series else []}
        return facts | {"any_clan": True} if clan == "Cray Elemental" else facts
    if nation is None or clan not in ("", "Zoo", *NATIONS.split("|")):
        return {}
    # Before the D series, every unit of the main deck had a clan.
    if kind in (None, "normal", "trigger") and series and "d" not in series:
        return {}
    return {"clans": [], "nations": [clan] if clan and not nations else nations}
