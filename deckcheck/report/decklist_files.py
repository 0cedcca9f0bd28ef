"""A clean list as text, YAML, JSON or CSV. Each reads back as the same deck."""

import csv
import io
import json
from collections.abc import Callable, Iterator

from deckcheck.files.writing import escaped
from deckcheck.read.structured.deck import VERSION
from deckcheck.read.structured.zone import NO_ZONE
from deckcheck.read.text.line import read_line
from deckcheck.report.decklist_clean import CleanLine, CleanList

_CSV_COLUMNS = ("count", "name", "number", "zone", "marks", "comment")


def as_text(deck: CleanList) -> str:
    top = [f"{key.capitalize()}: {value}" for key, value in deck.headers.items()]
    blocks = [top + [_text_comment(comment, deck) for comment in deck.comments]]
    blocks += [list(_text_zone(zone, deck)) for zone in deck.zones]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _text_zone(zone: str, deck: CleanList) -> Iterator[str]:
    title = deck.vocabulary.heading_for(zone) if zone != NO_ZONE else ""
    if title:
        yield title
    section = ""
    for index, line in enumerate(deck.zones[zone]):
        # In any zone but the first, a heading such as "Grade 3" could end the zone.
        if line.section != section and zone == deck.vocabulary.zones[0]:
            section = line.section
            yield ("\n" if index else "") + (section or title)
        if not line.copies and line.comment:
            yield _text_comment(line.comment, deck)
        else:
            unsaid = tuple(mark for mark in line.marks if mark != section)
            yield _with_comment(line._replace(marks=unsaid).typed(), line)


def _text_comment(comment: str, deck: CleanList) -> str:
    """After "#", some words make a Markdown heading. After ";" they are always a comment."""
    is_comment = read_line(f"# {comment[:400]}", deck.vocabulary)[0].kind == "comment"
    return f"{'#' if is_comment else ';'} {comment}"


def _with_comment(text: str, line: CleanLine) -> str:
    return f"{text}  # {line.comment}" if line.comment else text


def as_yaml(deck: CleanList) -> str:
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
    import yaml

    written = yaml.safe_dump([text], allow_unicode=True, width=1 << 20)
    return written.removeprefix("- ").rstrip("\n")


def as_json(deck: CleanList) -> str:
    document: dict[str, object] = {"version": VERSION, **deck.headers}
    lines = [line for zone in deck.zones.values() for line in zone]
    if comments := [*deck.comments, *(line.comment for line in lines if not line.typed())]:
        document["comments"] = comments
    for zone, cards in deck.zones.items():
        document[zone] = [_filled(card) for card in cards if card.typed()]
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def as_csv(deck: CleanList) -> str:
    headers = {f"deck {key}": value for key, value in deck.headers.items()}
    rows: list[dict[str, str | int]] = [{"comment": comment} for comment in deck.comments]
    for zone, lines in deck.zones.items():
        place = {**headers, "zone": "" if zone == NO_ZONE else zone}
        rows += [_filled(line) | (place if line.copies else {}) for line in lines]
    output = io.StringIO()
    writer = csv.DictWriter(output, [*_CSV_COLUMNS, *headers], lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: escaped(str(cell)) for key, cell in row.items()} for row in rows)
    return output.getvalue()


def _filled(line: CleanLine) -> dict[str, str | int]:
    fields: dict[str, str | int] = {
        "count": line.copies,
        "name": line.name,
        "number": line.number,
        "marks": ", ".join(line.marks),
        "comment": line.comment,
    }
    return {key: value for key, value in fields.items() if value}


WRITERS: dict[str, Callable[[CleanList], str]] = {
    "text": as_text,
    "yaml": as_yaml,
    "json": as_json,
    "csv": as_csv,
}
