"""Which card a line means: the lowest id of its name that fits all that the line says."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

from deckcheck.games.saint_seiya.card import ARMOUR, Card, card_of, versions_from
from deckcheck.games.saint_seiya.table import UNPLACED
from deckcheck.games.saint_seiya.vocabulary import CLASS
from deckcheck.model.deck import Deck, Doubt, Entry, Match, Objection, Standing, copies
from deckcheck.model.decklist import Line
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.model.names import fold, is_like_a_name
from deckcheck.resolve.catalog import Catalog
from deckcheck.resolve.resolver import Written

LineMarks = Mapping[str, Any]

_LONGEST_HEADING = 40
_LIKE_AN_ID = r"\d+\W*(?:\(.*)?"  # the comment of "Seiya de Pégase # 11"


def identify(
    catalog: Catalog, format: Format, trust: bool, written: Written
) -> tuple[Match[Card], str]:
    """A line's card, and its zone."""
    marks: LineMarks = dict(written.marks)
    zone = _zone(written.zone, marks.get("zone"))
    number = written.number and f"#{int(written.number[1:])}"
    card, standing, doubt = _look_up(catalog, written.name, number, marks)
    card = card or Card(written.name or number or "", number)
    if standing == "unknown":
        card = card._replace(classes=" - ".join(_classes(marks)) or None, rank=marks.get("rank"))
        if trust and "pv" in marks:
            standing = "trusted"
            card = card._replace(classes=card.classes or (ARMOUR if zone == "armour" else None))
    key = fold(card.name) if doubt is None else fold(doubt.reason)
    return Match(card.name, (card,), format, (key,), number, marks, standing, doubt), zone


def objections(entry: Entry[Card], deck: Deck[Card]) -> Iterator[Objection]:
    """What speaks against a card that a short or misspelt name may mean."""
    match, card = entry.match, card_of(entry.match)
    is_refuted = match.standing != "known" and match.doubt is not None
    if is_refuted or (entry.zone == "armour" and card.is_a(ARMOUR) is False):
        yield "marks"
    alike = (e for e in deck.entries if (e.written, e.match.marks) == (entry.written, match.marks))
    if card.box is not None and copies(alike) > card.box:
        yield "pool"


def tags_of(match: Match[Card], catalog: Catalog) -> Iterator[tuple[str, str]]:
    """The lowest id of each card that has the name, with what tells it from the others."""
    cards = {card.pool: card for card in reversed(versions_from(catalog.named(match.name)))}
    for card in reversed(cards.values()):
        facts = (card.label, card.classes, None if card.pv is None else f"{card.pv} PV")
        yield str(card.number), ", ".join(filter(None, facts))


def without_guesses(deck: Deck[Card], format: Format) -> Deck[Card]:
    """Doubt each remark that may be a class or an id, and each line that may change the score."""
    lines = deck.decklist.lines
    entries = {entry.position: _doubted(entry, lines[entry.position]) for entry in deck.entries}
    remark = tr("it may be a heading or a card, but is none that deckcheck knows")
    first = min(entries, default=len(lines))
    filled = [at for at, line in enumerate(lines) if at > first and line.kind != "blank"]
    unread = {
        at: lines[at]._replace(kind="unread", remark=remark)
        for at, below in zip_longest(filled, filled[1:])
        if _may_matter(lines[at], below in entries)
    }
    return deck.changed({**entries, **unread})


def _may_matter(line: Line, is_above_a_card: bool) -> bool:
    """Whether a short text may be a heading, which tells whether cards score, or be cards."""
    is_short = line.kind == "prose" and len(line.text.strip()) < _LONGEST_HEADING
    may_be_cards = line.fate == "passed over" and is_like_a_name(line.text.strip())
    return is_short and (is_above_a_card or may_be_cards)


def _zone(heading: str | None, mark: str | None) -> str:
    """A line's own "(détruit)" says more than its heading, as any state does under a pile."""
    is_overruled = heading in (None, "hand", "draw", "discard") or mark in ("destroyed", "aside")
    return (mark if is_overruled else None) or heading or UNPLACED


def _look_up(
    catalog: Catalog, name: str, number: str | None, marks: LineMarks
) -> tuple[Card | None, Standing, Doubt | None]:
    owners = [record["name"] for record in catalog.numbered(number)] if number else []
    if name and owners and fold(name) not in map(fold, owners):
        reason = tr("{number} is {owner}, not {name}", number=number, owner=owners[0], name=name)
        return None, "ambiguous", Doubt(reason, (owners[0],))
    versions = versions_from(catalog.named(name or next(iter(owners), "")))
    if not versions:
        return None, "unknown", None
    fitting = [c for c in versions if number in (None, c.number) and _fits(c, marks)]
    if "pv" in marks and not number and versions[0].has_namesakes:
        worth = [card for card in fitting if card.pv == marks["pv"]]
        fitting = worth or [card for card in fitting if card.pv is None]
    if fitting:
        return fitting[0], "known", None
    said = [number, *_classes(marks), marks.get("rank"), marks.get("set")]
    said += [f"{marks['pv']} PV"] if "pv" in marks else []
    facts = ", ".join(filter(None, said))
    reason = tr("no {name} ({facts}) is known", name=versions[0].name, facts=facts)
    return None, "ambiguous" if owners else "unknown", Doubt(reason)


def _fits(card: Card, marks: LineMarks) -> bool:
    return all(card.is_a(part) is not False for part in _classes(marks)) and all(
        fact is None or key not in marks or fold(fact) == fold(marks[key])
        for key, fact in (("rank", card.rank), ("set", card.set))
    )


def _classes(marks: LineMarks) -> list[str]:
    return [key.removeprefix(CLASS) for key in marks if key.startswith(CLASS)]


def _doubted(entry: Entry[Card], line: Line) -> Entry[Card]:
    match = entry.match
    if not line.remark or match.number or not card_of(match).has_namesakes:
        return entry
    brackets = " ".join(re.findall(r"[(\[]([^)\]]*)", line.text))
    parts = re.split("[;,] ", line.remark)
    strange = next((p for p in parts if p in brackets or re.fullmatch(_LIKE_AN_ID, p)), None)
    if not strange:
        return entry
    shared = tr("several cards are named {name}", name=match.name)
    reason = tr('{shared}, and "{text}" is no class or #id', shared=shared, text=strange[:60])
    match = match.narrowed([Card(match.name)])
    match.standing, match.doubt = "ambiguous", Doubt(reason)
    return entry._replace(match=match)
