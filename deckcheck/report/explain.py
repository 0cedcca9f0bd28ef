"""How each line of a list was read, for `check --explain`."""

from collections.abc import Iterator

from deckcheck.model.decklist import Line, fate_of, shortened
from deckcheck.model.groups import grouped
from deckcheck.model.report import ListedCard, Report
from deckcheck.report.printable import printable


def explained(report: Report) -> Iterator[str]:
    """A row for each line that is not blank, and one under it for each bracket or remark."""
    cards = grouped(report.cards, lambda card: card.line)
    for line in report.lines:
        if line.kind == "blank":
            continue
        own = _take_card(line, cards.get(line.number, []))
        yield _row(str(line.number), fate_of(line, own is not None), line.text, _meaning(line, own))
        if own:
            yield from (_row("", part.fate, part.text, "") for part in line.parts)


def _take_card(line: Line, cards: list[ListedCard]) -> ListedCard | None:
    """Remove and return the card that a line gave. Several may share its number."""
    names = {reading.name or reading.number for reading in line.readings}
    return cards.pop(0) if cards and cards[0].written in names else None


def _meaning(line: Line, card: ListedCard | None) -> str:
    if card:
        return f"{card.zone}: {card.copies} {card.name or f'{card.written} (unknown)'}"
    if line.kind == "unread":
        return line.remark
    if line.kind == "heading" and line.zone:
        return f"heading, in {line.zone}"
    return "prose" if line.kind == "card" else line.kind


def _row(number: str, fate: str, text: str, meaning: str) -> str:
    indent = "  " if not number else ""
    shown = indent + shortened(printable(text), 48)
    return f"{number:>5}  {fate:<11}  {shown:<50} {printable(meaning)}".rstrip()
