"""Find where each deck starts, in a text that holds several."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, pairwise

from deckcheck.model.decklist import FEWEST_CARDS_IN_A_DECK
from deckcheck.read.outline import build_decklist
from deckcheck.read.raw_line import Decks, Input, RawLine
from deckcheck.read.text.line import split_lines
from deckcheck.read.text.passes import read_lines
from deckcheck.read.vocabulary import pattern

Numbered = list[tuple[int, str]]

_DIVIDER = r"(?m)^=== Deck \d+ === *\n"
_LONGEST_TITLE = 60
_WHOSE = ("name", "player")


def divider(order: int) -> str:
    """The line above each of several decks that `convert` writes."""
    return f"=== Deck {order} ==="


def read_typed(text: str, source: Input) -> Decks:
    """The deck of a text, or each of several as `SOURCE#1`, `SOURCE#2` and so on."""
    if text.startswith("===") and pattern(_DIVIDER).match(text):
        decks: Iterable[Numbered] = _between_dividers(text)
    else:
        lines, usual = list(enumerate(split_lines(text), 1)), source.vocabulary
        raws = read_lines(lines, usual)
        if (decks := _split(lines, raws)) == [lines]:
            yield build_decklist(
                source, lambda own: raws if own is usual else read_lines(lines, own)
            )
            return
    for order, deck in enumerate(decks, 1):
        yield build_decklist(source.part(order), partial(read_lines, deck))


def _between_dividers(text: str) -> Iterator[Numbered]:
    """Each deck has the limits of one list, so a text can hold any number."""
    first_line = 2
    for deck in pattern(_DIVIDER).split(text)[1:]:
        yield list(enumerate(split_lines(deck), first_line))
        first_line += deck.count("\n") + 1


def _split(lines: Numbered, raws: list[RawLine]) -> list[Numbered]:
    labels = [(at, raw) for at, raw in enumerate(raws) if raw.kind not in ("card", "blank")]
    for opens in (_header_or_zone, _heading, _title):  # the surest sign first
        keys = [
            (at, key) for at, raw in labels if (key := opens(raw, raws[at - 1] if at else None))
        ]
        is_repeated = len({key for _, key in keys}) < len(keys)
        if is_repeated and (starts := [raws[at].number for at in _starts(raws, keys)]):
            break
    else:
        return [lines]
    edges = pairwise([0, *starts, lines[-1][0] + 1])
    decks = [[line for line in lines if start <= line[0] < end] for start, end in edges]
    # A header above the first deck's name is that of every deck that lacks its own.
    first = next(at for at, raw in enumerate(raws) if raw.kind == "card")
    named = next(
        (at for at, key in keys if key in _WHOSE), first if opens is not _header_or_zone else 0
    )
    shared = [(raws[at].number, key) for at, key in keys if at < named and raws[at].header]
    for deck in decks[1:]:
        own = {key for at, key in keys if deck[0][0] <= raws[at].number <= deck[-1][0]}
        taken = {number for number, key in shared if key not in own}
        deck[:0] = [line for line in decks[0] if line[0] in taken]
    return decks


def _header_or_zone(raw: RawLine, _above: RawLine | None) -> str | None:
    """The header or zone that a line gives, which one deck has once."""
    if raw.header:
        return raw.header[0]
    return raw.heading.zone if raw.heading and not raw.heading.level else None


def _heading(raw: RawLine, above: RawLine | None) -> str | None:
    """Any heading too, such as "Grade 0" or "Deck 2"."""
    return _header_or_zone(raw, above) or (raw.heading and f"{raw.heading.marks}")


def _title(raw: RawLine, above: RawLine | None) -> str | None:
    """A short line of text too, where it starts a paragraph."""
    is_set_off = above is None or not any(map(str.isalnum, above.text))
    is_a_title = raw.kind == "prose" and is_set_off and len(raw.text) < _LONGEST_TITLE
    return "title" if is_a_title else _header_or_zone(raw, above)


def _starts(raws: list[RawLine], keys: list[tuple[int, str]]) -> Iterator[int]:
    """The index at which each deck but the first starts."""
    copies = (raw.readings[-1].copies if raw.kind == "card" else 0 for raw in raws)
    # One line, such as "50 cards, double sleeved", is never a deck.
    above = [0, *accumulate(min(count, FEWEST_CARDS_IN_A_DECK // 2) for count in copies)]
    start = 0
    opening: dict[str, RawLine] = {}  # what stands above this deck's first card
    for at, key in keys:
        raw, held = raws[at], above[at] - above[start]
        if held and key in opening:
            is_anothers = key in _WHOSE and raw.header != opening[key].header
            if min(held, above[-1] - above[at]) >= (1 if is_anothers else FEWEST_CARDS_IN_A_DECK):
                start, held = _top(raws, at), 0
                opening = {k: raws[i] for i, k in keys if start <= i < at}
                yield start
        if not held:
            opening[key] = raw


def _top(raws: list[RawLine], at: int) -> int:
    """Where the lines start that lead up to a deck: after the gap below the last card above it."""
    last = next(index for index in range(at - 1, -1, -1) if raws[index].kind == "card")
    gaps = (index for index in range(last + 1, at) if not any(map(str.isalnum, raws[index].text)))
    return next(gaps, last + 1)
