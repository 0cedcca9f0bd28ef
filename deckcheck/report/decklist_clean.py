"""A resolved deck as `convert` writes it, before it takes the shape of a file."""

from typing import NamedTuple

from deckcheck.files.limits import COPIES
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.decklist import Line
from deckcheck.model.language import language
from deckcheck.model.names import fold
from deckcheck.model.report import Report
from deckcheck.read.records import NO_ZONE
from deckcheck.read.text.line import DOUBT, read_line
from deckcheck.read.text.remarks import doubts_in_a_comment
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.report.printable import printable
from deckcheck.resolve.resolver import chosen_reading


class CleanLine(NamedTuple):
    """A card, or with no copies a comment or a line that was not understood."""

    copies: int = 0
    name: str = ""
    number: str = ""
    marks: tuple[str, ...] = ()
    comment: str = ""
    section: str = ""  # the heading that it stood under, such as "Grade 3"

    def typed(self) -> str:
        """The line of a typed list, without its comment."""
        asides = [f"({aside})" for aside in (self.number, ", ".join(self.marks)) if aside]
        return " ".join(filter(None, (str(self.copies or ""), self.name, *asides)))


class CleanList(NamedTuple):
    """`zones` starts with NO_ZONE, for the cards whose zone cannot be told."""

    headers: dict[str, str]
    comments: list[str]  # those above the first card or heading
    zones: dict[str, list[CleanLine]]
    vocabulary: Vocabulary
    lang: str  # of a typed list's headings


def as_comment(text: str, vocabulary: Vocabulary) -> str:
    """After "#", a heading is still a heading. After ";" any text is a comment."""
    is_comment = read_line(f"# {text[:400]}", vocabulary)[0].kind == "comment"
    return f"{'#' if is_comment else ';'} {text}"


def clean_list(
    deck: Deck, format: str | None, marked: set[int], keeps_zones: bool, vocabulary: Vocabulary
) -> CleanList:
    """The deck with official names, by zone.

    `marked` are the positions of the lines that need their heading's marks. Without `keeps_zones`,
    a line that stood under no zone heading gets none.
    """
    entries = {entry.position: entry for entry in deck.entries}
    zones: dict[str, list[CleanLine]] = {zone: [] for zone in (NO_ZONE, *vocabulary.zones)}
    opening: list[str] = []
    waiting: list[CleanLine] = []  # a comment moves with the card below it
    zone = NO_ZONE
    headings = (at for at, line in enumerate(deck.decklist.lines) if line.kind == "heading")
    first = min(min(entries, default=0), next(headings, len(deck.decklist.lines)))
    for position, line in enumerate(deck.decklist.lines):
        if entry := entries.get(position):
            zone = entry.zone if keeps_zones or not entry.loose else NO_ZONE
            card = _card(line, entry, position in marked, vocabulary)
            if doubts_in_a_comment(card.comment, vocabulary):  # beside the card, it would be a tag
                waiting.append(CleanLine(comment=card.comment))
                card = card._replace(comment="")
            zones[zone] += [other._replace(section=card.section) for other in waiting]
            _add(zones[zone], card)
            waiting = []
        elif line.kind == "unread" or line in deck.unread:
            waiting.append(_in_doubt(line.text))
        elif (comment := _comment(line, vocabulary)) and position > first:
            waiting.append(CleanLine(comment=comment))
        elif comment:
            opening.append(comment)
    waiting += [_in_doubt(cards or title) for title, cards in deck.decklist.envelope.unread_answers]
    section = zones[zone][-1].section if zones[zone] else ""
    zones[zone] += [other._replace(section=section) for other in waiting]
    headers = {key: printable(header.value) for key, header in deck.decklist.headers.items()}
    headers |= {"format": format} if format else {}
    filled = {zone: lines for zone, lines in zones.items() if lines}
    return CleanList(headers, opening, filled, vocabulary, language())


def missing_list(report: Report) -> CleanList:
    """Keeps the place of a player whose list could not be read. It reads back as unreadable."""
    said = {"player": report.player, "team": report.envelope.team}
    headers = {key: printable(value) for key, value in said.items() if value}
    cause = printable(report.findings[0].message)
    return CleanList(headers, [cause], {}, game_named(DEFAULT_GAME).vocabulary, report.lang)


def without_comments(clean: CleanList) -> CleanList:
    zones = {
        zone: [line._replace(comment="") for line in lines if line.typed()]
        for zone, lines in clean.zones.items()
    }
    return clean._replace(comments=[], zones=zones)


def _in_doubt(text: str) -> CleanLine:
    return CleanLine(name=f"{DOUBT} {printable(text.strip(f' {DOUBT}'))}")


def _card(line: Line, entry: Entry, relies_on_heading: bool, vocabulary: Vocabulary) -> CleanLine:
    reading = chosen_reading(line, entry)
    is_known = entry.match.standing == "known" and len(entry.may_mean) < 2
    name = entry.match.name if is_known else reading.name
    # The mark of a heading such as "Starter" is not in the card data, so it always stays.
    kept = [mark for mark in line.section if relies_on_heading or vocabulary.names_one_card(mark)]
    marks = tuple(dict([*kept, *reading.marks, *entry.inferred]).items())
    remark = line.remark if line.kind == "card" and fold(line.remark) not in fold(name) else ""
    card = CleanLine(
        entry.copies,
        printable(name),
        reading.number or "",
        vocabulary.spellings_of(marks),
        printable(remark),
        vocabulary.heading_for(None, line.section),
    )
    if is_known or _reads_back(card, vocabulary):
        return card
    # A delimiter right before a quote would open a cell of a CSV.
    name = card.name.replace('"', "'").rstrip(",;")
    return card._replace(name=f'"{name}"')


def _reads_back(card: CleanLine, vocabulary: Vocabulary) -> bool:
    """Whether the name needs no quotes, unlike "Main" (a heading) or "Wingal x2" (a count)."""
    layouts = (f"{card.copies} {card.name}", card.typed(), f"{card.name}\t{card.copies}")
    return not card.name or all(
        [(e.kind, e.bare, e.readings and e.readings[-1][:2]) for e in read_line(text, vocabulary)]
        == [("card", False, (card.copies, card.name))]
        for text in layouts
    )


def _add(lines: list[CleanLine], card: CleanLine) -> None:
    """Add the card, merging it with the line above if that is the same card."""
    is_same = lines and lines[-1]._replace(copies=card.copies) == card
    if is_same and lines[-1].copies + card.copies <= COPIES:
        card = card._replace(copies=card.copies + lines.pop().copies)
    lines.append(card)


def _comment(line: Line, vocabulary: Vocabulary) -> str:
    """A line with no card, as a comment. Empty for a header or heading that is written anew."""
    if line.kind == "heading":
        heading = read_line(line.text, vocabulary)[0].heading
        if not (heading and heading.outside):
            return ""
    elif line.kind == "header" or not any(map(str.isalnum, line.text)):
        return ""
    return printable(line.text.strip().lstrip("#/; "))
