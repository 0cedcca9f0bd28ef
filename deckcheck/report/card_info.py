"""The outputs of `cards show` and `cards search`: text and JSON."""

import json
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.model.figures import CardInfo
from deckcheck.report.as_json import SCHEMA


def cards_json(cards: Iterable[CardInfo], suggestions: Sequence[str] | None = None) -> str:
    more = {} if suggestions is None else {"suggestions": suggestions}
    document = {"schema": SCHEMA, "cards": list(map(_object, cards)), **more}
    return json.dumps(document, indent=2, default=str)


def _object(card: CardInfo) -> dict[str, object]:
    restrictions = [restriction._asdict() for restriction in card.restrictions]
    legality = {"formats": card.formats, "restrictions": restrictions}
    return {**card.facts, **legality, "incomplete": card.incomplete}


def card_page(card: CardInfo) -> str:
    return "\n".join([card.name, *(f"  {label:11} {text}" for label, text in _rows(card))])


def _rows(card: CardInfo) -> Iterator[tuple[str, object]]:
    for key, fact in card.facts.items():
        if isinstance(fact, bool):
            fact = "yes" if fact else "no"
        elif isinstance(fact, list):
            fact = ", ".join(map(str, fact)) or "none"
        if key != "name":
            yield key.replace("_", " "), "not known" if fact is None else fact
    if card.formats:
        yield "formats", ", ".join(card.formats)
        for format, _, text, is_sure in card.restrictions:
            yield "restricted", f"in {format}, {'' if is_sure else 'perhaps '}{text}"
        if not card.restrictions:
            yield "restricted", "not by the lists at hand" if card.incomplete else "no"
    if card.incomplete:
        yield "incomplete", f"the ban list of {', '.join(card.incomplete)}"


def card_line(card: CardInfo) -> str:
    facts = card.facts
    trigger, grade = facts.get("trigger"), facts.get("grade")
    words = (
        facts.get("series"),
        None if grade is None else f"grade {grade}",
        *(facts.get("clans") or facts.get("nations") or ()),
        None if trigger in (None, "none") else f"{trigger} trigger",
        "sentinel" if facts.get("sentinel") else None,
        *(f"{'' if r.is_sure else 'perhaps '}{r.kind} in {r.format}" for r in card.restrictions),
    )
    said = ", ".join(dict.fromkeys(filter(None, words)))
    return f"{card.name}  ({said})" if said else card.name
