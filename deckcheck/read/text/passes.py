"""Read a typed list: each line on its own, then the PASSES, which look at its neighbours.

To add a kind of line that only its neighbours explain, write a pass and list it in PASSES, at the
end of this file. `_may_need_a_pass` must be true of such a line.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise

from deckcheck.files.limits import LADEN_LINES
from deckcheck.model.errors import UnreadableError
from deckcheck.model.prose import is_like_a_name
from deckcheck.read.raw_line import RawLine, refuse_too_much
from deckcheck.read.text.bare import (
    find_a_numbered_title,
    is_a_counted_sentence,
    settle_bare_lines,
    starts_with_a_large_count,
)
from deckcheck.read.text.bare import mark_the_listed_copy as mark_the_listed_copy
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.line import DOUBT, NEXT_NAME, card_line, read_line, tidy
from deckcheck.read.vocabulary import Vocabulary, pattern


def read_lines(texts: Iterable[tuple[int, str]], vocabulary: Vocabulary) -> list[RawLine]:
    """Read numbered lines of text, and give each its final kind."""
    lines = []
    allowed = LADEN_LINES
    try:
        for number, text in texts:
            for line in read_line(text, vocabulary):
                lines.append(line.at(number))
            if len(lines) > allowed:
                allowed = refuse_too_much(lines)
    except UnreadableError as error:
        raise UnreadableError(str(error), number) from None
    return run_passes(lines, vocabulary)


def run_passes(lines: list[RawLine], vocabulary: Vocabulary) -> list[RawLine]:
    """Run the PASSES in order. Most lists need none, and skip them."""
    if starts_with_a_large_count(lines) or any(map(_may_need_a_pass, lines)):
        for run in PASSES:
            run(lines, vocabulary)
    return lines


def _may_need_a_pass(line: RawLine) -> bool:
    if line.bare or line.total or line.inline or line.kind in ("unread", "summary"):
        return True
    if line.readings and is_a_counted_sentence(line, any_case=False):
        return True
    return "1." in line.text or "1)" in line.text or "01 " in line.text


def _join_lines_of_one_card(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """Text copied from a web page has each count, or figure, on a line of its own."""
    filled = [at for at, line in enumerate(lines) if line.kind != "blank"]
    amounts = {
        order: int(amount)
        for order, at in enumerate(filled)
        if lines[at].kind == "unread"
        and (amount := lone_amount(tidy(lines[at].text)) or "").isdecimal()
        and 0 < len(amount.lstrip("0")) < 3
    }
    uncounted = {order for order, at in enumerate(filled) if _lacks_a_count(lines[at])}
    sides = [side for side in (-1, 1) if all(order + side in uncounted for order in amounts)]
    for order, copies in amounts.items() if len(sides) == 1 else ():
        at, card = filled[order], filled[order + sides[0]]
        _read_again(lines, card, tidy(lines[card].text), vocabulary, copies)
        lines[at] = lines[at].as_kind("summary")
    for at, (card_above, line) in enumerate(pairwise(lines), 1) if vocabulary.figures else ():
        figure = tidy(line.text)
        is_figure = any(
            pattern(f"(?i){one}").fullmatch(figure) for one in vocabulary.figures.values()
        )
        if is_figure and card_above.kind == "card" and line.kind != "summary":
            _read_again(lines, at - 1, f"{tidy(card_above.text)} ({figure})", vocabulary)
            lines[at] = line.as_kind("summary")


def _lacks_a_count(line: RawLine) -> bool:
    return line.kind == "card" and line.readings[-1].copies == 1 and line.text[:2] != "1 "


def _read_again(
    lines: list[RawLine], at: int, card: str, vocabulary: Vocabulary, copies: int | None = None
) -> None:
    """The line keeps what the other cells of its row gave it."""
    old, new = lines[at], card_line(lines[at].text, card, vocabulary, copies)
    parts = tuple(dict.fromkeys((*old.parts, *new.parts)))
    lines[at] = new._replace(place=new.place or old.place, parts=parts, number=old.number)


def _find_tallies(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """Headings with totals, one right under another, are a summary of the deck."""
    levels = [
        line.heading.level if line.heading and line.total and not line.inline else None
        for line in lines
    ]
    for index, (above, below) in enumerate(pairwise(levels)):
        if above is not None and above == below:
            for at in (index, index + 1):
                lines[at] = lines[at].as_kind("summary")


def _drop_labels_from_zero(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """On four lines that start with "0:", "1:", "2:" and "3:", those numbers are not counts."""
    for index, first in enumerate(lines[:-3]):
        if first.kind != "unread" or not first.text.lstrip().startswith("0"):
            continue
        run = lines[index : index + 4]
        found = [pattern(rf"\s*{n} ?[:.)–-] +(.+)").match(old.text) for n, old in enumerate(run)]
        if len(cards := [match[1] for match in found if match]) == len(run):
            for at, (old, card) in enumerate(zip(run, cards, strict=True), index):
                new = card_line(old.text, tidy(card) or DOUBT, vocabulary)
                lines[at] = new._replace(bare=False, number=old.number)


def _drop_list_signs(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """The "-" of "-4 Wingal" and the "2." of "2. Wingal" are bullets, if most lines have one."""
    listed = [line.text for line in lines if line.kind in ("card", "unread")]
    # Without a sign after it, only a zero in front shows a number to be no count.
    is_padded = any(text.lstrip().startswith("01 ") for text in listed)
    sign = pattern(r"\s*(\d{1,3})" + (r"[.)]?\s" if is_padded else r"[.)]\s"))
    ordinals = [int(found[1]) for found in map(sign.match, listed) if found]
    counts_up = all(b in (a + 1, 1) for a, b in pairwise([0, *ordinals]))
    if max(ordinals, default=0) < (5 if is_padded else 3) or not counts_up:
        sign = pattern(r"\s*-(?=\d)")
        if sum(bool(sign.match(text)) for text in listed) <= max(1, len(listed) / 2):
            return
    again: list[RawLine] = []
    for line in lines:
        found = sign.match(line.text)
        parts = read_line(line.text[found.end() :], vocabulary) if found else [line]
        again += [part._replace(text=line.text, number=line.number) for part in parts]
    lines[:] = again


def _doubt_numbered_remarks(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """Where few lines start like "1) Ride it early", only the card data can make them cards."""
    cards = [at for at, line in enumerate(lines) if line.kind == "card"]
    numbered = [at for at in cards if pattern(r"\s*\d[.)]\s").match(lines[at].text)]
    for at in numbered if 3 * len(numbered) < len(cards) else ():
        lines[at] = lines[at]._replace(bare=True)


def _split_names_under_a_heading(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """ "Name / Name / Name" is as many cards under a heading as it is beside one."""
    for at in range(len(lines) - 1, 0, -1):
        line, above = lines[at], lines[at - 1]
        if line.bare and above.kind == "heading" and not above.inline:
            names = [tidy(name) for name in pattern(NEXT_NAME).split(tidy(line.text))]
            if len(names) > 2 and all(is_like_a_name(name, any_case=True) for name in names):
                lines[at : at + 1] = [card_line(n, n, vocabulary).at(line.number) for n in names]


PASSES: tuple[Callable[[list[RawLine], Vocabulary], None], ...] = (
    find_a_numbered_title,
    _join_lines_of_one_card,
    _find_tallies,
    _drop_labels_from_zero,
    _drop_list_signs,
    _doubt_numbered_remarks,
    _split_names_under_a_heading,
    settle_bare_lines,
)
"""Each pass changes the lines in place, and sees what the passes above it have done."""
