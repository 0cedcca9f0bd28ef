"""Lines such as "4 Heal" with no card under them: a sum of other lines, or cards left unnamed."""

from itertools import groupby

from deckcheck.read.text.entries import RawLine, tidy

_FARTHEST = 60  # lines


def find_unnamed_cards(entries: list[tuple[int, RawLine]]) -> None:
    """Make such lines unread where the cards around them cannot be the ones that they count."""
    lines = [entry for _, entry in entries]
    for level, run in groupby(range(len(lines)), lambda at: _tally_level(lines[at])):
        places = list(run)
        after = places[-1] + 1
        if len(places) == 1 and _heads_cards(lines[after : after + 4], level):
            continue
        if level and _stands_for_cards(lines, places[0], after):
            for at in places:
                entries[at] = (
                    entries[at][0],
                    RawLine(lines[at].text, "unread", (), "it names no card"),
                )


def _tally_level(entry: RawLine) -> int:
    """The level of a heading that is like a card line without its name, and else 0."""
    level = entry.heading.level if entry.heading and entry.total and not entry.inline else 0
    return level if level > 1 and tidy(entry.text).lstrip("xX×")[:1].isdecimal() else 0


def _heads_cards(below: list[RawLine], level: int) -> bool:
    for entry in below:
        if entry.kind not in ("blank", "comment"):
            return entry.heading.level > level if entry.heading else entry.kind != "summary"
    return False


def _stands_for_cards(lines: list[RawLine], start: int, end: int) -> bool:
    above, has_heading = _cards_nearby(lines[max(start - _FARTHEST, 0) : start][::-1])
    below, _ = _cards_nearby(lines[end : end + _FARTHEST])
    if not has_heading:
        return bool(above and below)
    return above + below < sum(entry.total or 0 for entry in lines[start:end])


def _cards_nearby(lines: list[RawLine]) -> tuple[int, bool]:
    """The copies up to a blank line or a main heading, and whether it was such a heading."""
    copies = 0
    for entry in lines:
        if entry.kind == "blank" or (entry.heading and entry.heading.level < 2):
            return copies, entry.kind == "heading"
        copies += entry.readings[-1].copies if entry.kind == "card" else 0
    return copies, False
