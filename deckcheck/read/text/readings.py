"""Every way to take a card line apart.

Pieces come off both ends one at a time, and each step is a reading. So "3 Apple Sisters (Heal)"
yields "3 Apple Sisters" as well as three "Apple Sisters", and the card data chooses.
"""

from collections.abc import Iterator

from deckcheck.model.decklist import Otherwise, Part, Reading
from deckcheck.model.language import tr
from deckcheck.model.names import fold, is_like_a_name
from deckcheck.read.raw_line import RawLine
from deckcheck.read.text.counts import COMMENT, BadCountError, copies_of, is_quoted, lone_amount
from deckcheck.read.text.marks import LineParts, merge
from deckcheck.read.text.pieces import first_pieces, last_piece
from deckcheck.read.text.remarks import account_for, doubts_in_a_comment
from deckcheck.read.vocabulary import Vocabulary, pattern

_MOST_PIECES = 7
_MARKS_OF_A_DECK = ("clan", "series", "language")


def read_card(line: str, text: str, vocabulary: Vocabulary, copies: int | None) -> RawLine:
    """Read `text`, the tidy part of a line. `copies` is for a count that stands somewhere else."""
    text, sign, comment = _split_comment(text)
    whole = LineParts(text, None if copies is None else str(copies))
    starts = _starts(whole, vocabulary)
    ends = (end for start in starts for end in _ends(start, vocabulary, may_count=copies is None))
    steps = [step for step in ends if step.rest or step.number]
    if not any(step.amount for step in steps) and steps[-1].shares > 1:
        steps = [step._replace(amount=str(step.shares)) if step.shares else step for step in steps]
    best = _likeliest(steps, text)
    try:
        count = copies_of(best.amount) if best.amount else 1
    except BadCountError as error:
        return RawLine(line, "unread", remark=str(error))
    readings = dict.fromkeys(filter(None, map(_reading, steps)))
    last = Reading(count, _name(best), best.number, best.marks)
    if not last.number and (not fold(last.name) or lone_amount(last.name)):
        return RawLine(line, "unread", remark=tr("it names no card"))
    ordered = tuple(readings) if next(reversed(readings)) == last else (*readings, last)
    remark = "; ".join(filter(None, (steps[-1].remark, comment)))
    parts = _parts(text, steps[-1], count, vocabulary)
    if comment and sign[0] in "<-":  # an arrow or a dash starts a remark like any other
        parts += (account_for(comment, count, vocabulary),)
    elif comment:
        parts += doubts_in_a_comment(comment, vocabulary)
    is_counted = copies is not None or (best.amount is not None and not best.unsigned)
    # A title has a clan or a series too, and a sentence may end in "heal trigger".
    is_marked = last.number or any(key not in _MARKS_OF_A_DECK for key, _ in last.marks)
    is_proven = is_counted or (is_marked and (not last.name or is_like_a_name(last.name, True)))
    return RawLine(line, "card", ordered, remark, bare=not is_proven, parts=parts)


def _parts(text: str, line: LineParts, copies: int, vocabulary: Vocabulary) -> tuple[Part, ...]:
    """Account for what is left once every piece is off."""
    parts = [account_for(one, copies, vocabulary) for one in line.remark.split("; ") if one]
    if line.shares > copies:
        parts.append(Part(text[len(line.rest) :].strip(), "in doubt", (Otherwise(line.shares),)))
    if vocabulary.figures and (found := pattern(r"\((\d{1,2})\)$").search(text)):
        # Where cards have a figure, "(3)" may be that and no count.
        ways = (Otherwise(1, marks=((key, int(found[1])),)) for key in vocabulary.figures)
        parts += [Part(found[0], "in doubt", tuple(ways))] if int(found[1]) == copies > 1 else []
    return tuple(parts)


def _split_comment(text: str) -> tuple[str, str, str]:
    start = text.index('"', text.index('"') + 1) if is_quoted(text) else 0
    if found := pattern(COMMENT).search(text, start):
        return text[: found.start()], found[0].strip(), text[found.end() :]
    return text, "", ""


def _starts(line: LineParts, vocabulary: Vocabulary, depth: int = 0) -> Iterator[LineParts]:
    yield line
    if line.rest and depth < 3:
        for piece in first_pieces(line.rest, vocabulary):
            if joined := _join(line, piece):
                yield from _starts(joined, vocabulary, depth + 1)


def _ends(line: LineParts, vocabulary: Vocabulary, may_count: bool) -> Iterator[LineParts]:
    yield line
    for _ in range(_MOST_PIECES):
        piece = last_piece(line, vocabulary) if line.rest else None
        if not piece or (piece.amount and not may_count) or not _leaves_a_card(line, piece):
            return
        # "Mad Scepter X 4": the X may be the end of the name.
        if piece.amount and not line.amount and line.rest[len(piece.rest) :].startswith(" X "):
            yield line._replace(rest=f"{piece.rest} X", amount=piece.amount, sure=False)
        if not (joined := _join(line, piece)):
            return
        yield (line := joined)


def _leaves_a_card(line: LineParts, piece: LineParts) -> bool:
    if piece.rest:
        return lone_amount(piece.rest.strip("[]()")) is None
    # In "BT01/001EN (King of Knights, Alfred)" the brackets hold the name.
    return line.number is not None and not piece.remark


def _join(line: LineParts, piece: LineParts) -> LineParts | None:
    """The line with one more piece off. None if that gives it a second count or number."""
    # "4x Wingal x4" repeats its count. In "3 3 Apple Sisters" the second number is in the name.
    again = piece.amount == line.amount and not piece.unsigned and line.rest.startswith(piece.rest)
    if (piece.amount and line.amount and not again) or (piece.number and line.number):
        return None
    return piece._replace(
        amount=line.amount or piece.amount,
        number=line.number or piece.number,
        marks=merge(line.marks, piece.marks),
        remark="; ".join(filter(None, (piece.remark, line.remark))),
        unsigned=line.unsigned or piece.unsigned,
        shares=line.shares + piece.shares,
    )


def _likeliest(steps: list[LineParts], text: str) -> LineParts:
    """The step to believe when none names a known card: the one that explains the most."""
    sure = [step for step in reversed(steps) if step.sure]
    # "3 Apple Sisters x4" has a count at each end. The one with a sign is the count.
    signed_last = any(s.amount and text.startswith(s.rest) and text[0].isdecimal() for s in sure)
    if signed_last and pattern(r"\d+ (?![xX×*] ).*(?:[ (\[][xX]|[×*\t]) ?\d").match(text):
        sure = [step for step in sure if text.startswith(step.rest)]
    return max(sure, key=lambda step: (step.amount is not None, step.number is not None))


def _reading(step: LineParts) -> Reading | None:
    """None if its count is no fair one."""
    whole = (step.amount or "1").removeprefix("+")
    is_fair = whole.isdecimal() and len(whole) < 4 and int(whole) > 0
    return Reading(int(whole), _name(step), step.number, step.marks) if is_fair else None


def _name(step: LineParts) -> str:
    """The name without brackets or quotes around the whole of it. Signs by a number are none."""
    name = step.rest
    if step.number and not any(map(str.isalnum, name)):
        return ""
    if name[:1] + name[-1:] in ("()", "[]", '""', "**") and name[0] not in name[1:-1]:
        return name[1:-1].strip() or name
    return name
