"""Clean lists as text, YAML, JSON or CSV. Each file reads back as the same decks."""

import csv
import io
import json
from collections.abc import Iterator, Mapping, Sequence

import yaml

from deckcheck.files.writing import escaped
from deckcheck.read.records import NO_ZONE
from deckcheck.read.structured.deck import VERSION
from deckcheck.read.text.several import divider
from deckcheck.report.decklist_clean import CleanLine, CleanList, as_comment

_CSV_COLUMNS = ("count", "name", "number", "zone", "marks", "comment")


def as_text(decks: Sequence[CleanList]) -> str:
    if len(decks) == 1:
        return _text(decks[0])
    return "\n".join(f"{divider(order)}\n{_text(deck)}" for order, deck in enumerate(decks, 1))


def _text(deck: CleanList) -> str:
    top = [f"{_in_its_language(k.capitalize(), deck)}: {v}" for k, v in deck.headers.items()]
    blocks = [top + [as_comment(comment, deck.vocabulary) for comment in deck.comments]]
    blocks += [list(_text_zone(zone, deck)) for zone in deck.zones]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _in_its_language(label: str, deck: CleanList) -> str:
    return deck.vocabulary.translated(label, deck.lang)


def _text_zone(zone: str, deck: CleanList) -> Iterator[str]:
    title = deck.vocabulary.heading_for(zone) if zone != NO_ZONE else ""
    if title:
        yield _in_its_language(title, deck)
    section = ""
    for index, line in enumerate(deck.zones[zone]):
        # In any zone but the first, a heading such as "Grade 3" could end the zone.
        if line.section != section and zone == deck.vocabulary.zones[0]:
            section = line.section
            yield ("\n" if index else "") + _in_its_language(section or title, deck)
        if not line.copies and line.comment:
            yield as_comment(line.comment, deck.vocabulary)
        else:
            unsaid = (mark for mark in line.marks if mark != section)
            marks = tuple(deck.vocabulary.translated_mark(mark, deck.lang) for mark in unsaid)
            yield _with_comment(line._replace(marks=marks).typed(), line)


def _with_comment(text: str, line: CleanLine) -> str:
    return f"{text}  # {line.comment}" if line.comment else text


def as_yaml(decks: Sequence[CleanList]) -> str:
    return "---\n".join(map(_yaml, decks))


def _yaml(deck: CleanList) -> str:
    lines = [f"# {comment}" for comment in deck.comments]
    lines += [f"version: {VERSION}"]
    lines += [f"{key}: {_yaml_text(value)}" for key, value in deck.headers.items()]
    for zone, cards in deck.zones.items():
        lines.append(f"{zone}:")
        for card in cards:
            typed = card.typed()
            lines.append(_with_comment(f"  - {_yaml_text(typed)}" if typed else "", card))
    return "\n".join(lines) + "\n"


def _yaml_text(text: str) -> str:
    written = yaml.safe_dump([text], allow_unicode=True, width=1 << 20)
    return written.removeprefix("- ").rstrip("\n")


def as_json(decks: Sequence[CleanList]) -> str:
    first, *others = documents = list(map(_document, decks))
    return json.dumps(documents if others else first, ensure_ascii=False, indent=2) + "\n"


def _document(deck: CleanList) -> dict[str, object]:
    document: dict[str, object] = {"version": VERSION, **deck.headers}
    lines = [line for zone in deck.zones.values() for line in zone]
    if comments := [*deck.comments, *(line.comment for line in lines if not line.typed())]:
        document["comments"] = comments
    for zone, cards in deck.zones.items():
        document[zone] = [_filled(card) for card in cards if card.typed()]
    return document if deck.zones else document | {"text": ""}  # it still counts as a deck


def as_csv(decks: Sequence[CleanList]) -> str:
    """One deck has a row for each card. Several have a row each, as in a form's export."""
    deck, *others = decks
    if others:
        sign_ups = [one.headers | {"decklist": _text(one).rstrip()} for one in decks]
        return _csv(["player", "team", "decklist"], sign_ups)
    headers = {f"deck {key}": value for key, value in deck.headers.items()}
    rows: list[dict[str, str | int]] = [{"comment": comment} for comment in deck.comments]
    for zone, lines in deck.zones.items():
        place = {**headers, "zone": "" if zone == NO_ZONE else zone}
        rows += [_filled(line) | (place if line.copies else {}) for line in lines]
    return _csv([*_CSV_COLUMNS, *headers], rows)


def _csv(titles: list[str], rows: Sequence[Mapping[str, str | int]]) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, titles, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: escaped(str(cell)) for key, cell in row.items()} for row in rows)
    return output.getvalue()


def _filled(line: CleanLine) -> dict[str, str | int]:
    fields: dict[str, str | int] = {
        "count": line.copies,
        "name": line.name,
        "number": line.number,
        "marks": ", ".join(line.marks),
        # Without the sign, a card's comment would be searched for counts and names like any cell.
        "comment": f"# {line.comment}" if line.comment and line.copies else line.comment,
    }
    return {key: value for key, value in fields.items() if value}


WRITERS = {"text": as_text, "yaml": as_yaml, "json": as_json, "csv": as_csv}
