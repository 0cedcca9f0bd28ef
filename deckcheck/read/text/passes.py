"""Read a typed list: each line on its own, then the passes, which look at its neighbours.

To add a kind of line that only its neighbours explain, write a pass and call it in `run_passes`.
`_may_need_a_pass` must be true of such a line.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from deckcheck.model.decklist import MOST_WORDS_IN_A_HEADING, Marks, Otherwise, Part
from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold, is_like_a_name
from deckcheck.read.raw_line import RawLine, within_limits
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.line import NEXT_NAME, card_line, read_line, tidy
from deckcheck.read.vocabulary import Heading, Vocabulary, pattern

# "4 Wingal", "Wingal x4" and "Wingal 4x", which no heading, label or numbered remark looks like.
_SURE_COUNT = r"^\W*\d+(?![.)]\s)|^\W*[xX]\d|[ (\[][xX] ?\d|[×*] ?\d|\d[x×]|/\w*\d"
_CHANGE = r"\W*?([-−+])[1-9]x? \D"


def read_lines(texts: Iterable[tuple[int, str]], vocabulary: Vocabulary) -> list[RawLine]:
    """Read numbered lines of text, and give each its likely kind."""
    return run_passes(within_limits(_each_on_its_own(texts, vocabulary)), vocabulary)


def _each_on_its_own(texts: Iterable[tuple[int, str]], vocabulary: Vocabulary) -> Iterator[RawLine]:
    try:
        for number, text in texts:
            for line in read_line(text, vocabulary):
                yield line.at(number)
    except UnreadableError as error:
        raise UnreadableError(str(error), number) from None


def run_passes(lines: list[RawLine], vocabulary: Vocabulary) -> list[RawLine]:
    """Each pass changes the lines in place, for the next to see. Most lists need none."""
    if any(map(_may_need_a_pass, lines)):
        _find_changes(lines)
        _doubt_unusual_counts(lines)
        _drop_list_signs(lines, vocabulary)
        _join_counts_to_their_cards(lines, vocabulary)
        _find_summaries(lines)
        _split_names_under_a_heading(lines, vocabulary)
        _read_labels(lines, vocabulary)
        _find_uncounted_cards(lines)
        _read_beside_headings(lines)
    return lines


def _may_need_a_pass(line: RawLine) -> bool:
    if line.kind == "card":
        return line.bare or not pattern(r"[1-9]\d?x? |\D.* x\d$").match(line.text)
    return bool(line.total or line.inline) or line.kind in ("unread", "summary", "prose")


def _find_changes(lines: list[RawLine]) -> None:
    """ "-2 Wingal" and "+2 Pongal" in one list are remarks on changes, made or to be made."""
    listed = [at for at, line in enumerate(lines) if line.kind in ("card", "unread")]
    signs = {at: found[1] for at in listed if (found := pattern(_CHANGE).match(lines[at].text))}
    are_bullets = 2 * len(signs) > len(listed)
    for at in signs if {"+"} < set(signs.values()) and not are_bullets else ():
        lines[at] = lines[at].as_kind("prose")


def _doubt_unusual_counts(lines: list[RawLine]) -> None:
    """Lines like "Beaters (12)" and "Age: 17" prove a card only if the list is typed that way."""
    counted = [at for at, line in enumerate(lines) if line.kind == "card" and not line.bare]
    is_sure = pattern(_SURE_COUNT).search
    unusual = [at for at in counted if not (lines[at].place or is_sure(tidy(lines[at].text)))]
    for at in unusual if 2 * len(unusual) < len(counted) else ():
        lines[at] = lines[at]._replace(bare=True)


def _drop_list_signs(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """The "-" of "-4 Wingal" and the "2." of "2. Wingal" are bullets, if they go on and on."""
    listed = [line.text for line in lines if line.kind in ("card", "unread")]
    # Without a sign after it, only a zero in front shows a number to be no count.
    is_padded = any(text.lstrip().startswith("01 ") for text in listed)
    sign = pattern(r"\s*(\d{1,3})" + (r"[.)]?\s" if is_padded else r"[.):]\s"))
    ordinals = [int(found[1]) for found in map(sign.match, listed) if found]
    counts_up = all(b in (a + 1, 1, 0) for a, b in pairwise([0, *ordinals]))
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


def _join_counts_to_their_cards(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """Text copied from a web page has each count on a line of its own."""
    filled = [at for at, line in enumerate(lines) if line.kind != "blank"]
    amounts, uncounted = {}, set()
    for order, line in enumerate(lines[at] for at in filled):
        amount = lone_amount(tidy(line.text)) if line.kind == "unread" else None
        if amount and amount.isdecimal() and 0 < len(amount.lstrip("0")) < 3:
            amounts[order] = int(amount)
        elif line.kind == "card" and line.readings[-1].copies == 1 and line.text[:2] != "1 ":
            uncounted.add(order)
    sides = [side for side in (-1, 1) if all(order + side in uncounted for order in amounts)]
    for order, copies in amounts.items() if len(sides) == 1 else ():
        at, card = filled[order], filled[order + sides[0]]
        old = lines[card]
        new = card_line(old.text, tidy(old.text), vocabulary, copies)
        parts = tuple(dict.fromkeys((*old.parts, *new.parts)))  # with those of a row's other cells
        lines[card] = new._replace(place=new.place or old.place, parts=parts, number=old.number)
        lines[at] = lines[at].as_kind("summary")


def _find_summaries(lines: list[RawLine]) -> None:
    """Headings with totals, one right under another, are a summary of the deck."""
    totals = ((at, line.heading) for at, line in enumerate(lines) if line.total and not line.inline)
    levels = {at: heading.level for at, heading in totals if heading}
    for at, level in levels.items():
        if level in (levels.get(at - 1), levels.get(at + 1)):
            lines[at] = lines[at].as_kind("summary")


def _split_names_under_a_heading(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """ "Name / Name / Name" is as many cards under a heading as it is beside one."""
    for at in range(len(lines) - 1, 0, -1):
        line, above = lines[at], lines[at - 1]
        if line.bare and above.kind == "heading" and not above.inline:
            names = [tidy(name) for name in pattern(NEXT_NAME).split(tidy(line.text))]
            if len(names) > 2 and all(is_like_a_name(name, any_case=True) for name in names):
                lines[at : at + 1] = [card_line(n, n, vocabulary).at(line.number) for n in names]


def _read_labels(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """Give a short line above cards the meaning of the vocabulary's words in it."""
    has_begun = False
    for at, line in enumerate(lines[:-1]):
        has_begun |= line.kind == "card" and not line.bare
        if line.kind != "prose" and not line.bare:
            continue
        is_short = len(line.text.split()) <= MOST_WORDS_IN_A_HEADING + 1
        below = at + 1 + (lines[at + 1].kind == "blank")
        if not (is_short and below < len(lines) and lines[below].readings):
            continue
        zone = vocabulary.marked_zone_in(line.text)
        if zone and lines[below].readings[-1].copies == 1 and not line.place:
            lines[at] = RawLine(line.text, "heading", heading=Heading(zone), number=line.number)
        elif has_begun and vocabulary.may_set_cards_aside(line.text.partition("(")[0]):
            doubt = Part(line.text.strip(), "in doubt", (Otherwise(0),))
            while below < len(lines) and lines[below].kind not in ("blank", "heading"):
                lines[below] = lines[below]._replace(parts=(*lines[below].parts, doubt))
                below += 1


def _find_uncounted_cards(lines: list[RawLine]) -> None:
    """Lines with no count are likely cards under a heading, or where few lines have a count.

    The rest are likely prose. All keep their readings, and the card data has the last word.
    """
    cards = [line for line in lines if line.kind == "card"]
    any_case = 2 * sum(line.text.islower() for line in cards) > max(len(cards), 2)
    bare = (at for at, line in enumerate(lines) if line.kind == "card" and line.bare)
    names = {at for at in bare if _starts_with_a_name(lines[at], any_case)}
    is_one_a_line = len(names) > sum(not line.bare for line in cards)
    for is_bare, run in groupby(range(len(lines)), lambda at: lines[at].bare):
        places = [at for at in run if is_bare and lines[at].kind == "card"]
        above = lines[places[0] - 1] if places and places[0] else RawLine("", "blank")
        is_one_card = bool(above.heading and above.heading.one_card)
        called_for = above.inline if above.inline > 1 else int(is_one_card)
        for order, at in enumerate(places):
            if order < called_for and _starts_with_a_name(lines[at], any_case=True):
                lines[at] = lines[at]._replace(bare=False)
            elif at not in names or not (above.heading or is_one_a_line):
                lines[at] = lines[at]._replace(kind="prose")


def _starts_with_a_name(line: RawLine, any_case: bool) -> bool:
    """A line with many commas may be several names, which are too long for one."""
    name = line.readings[-1].name
    return is_like_a_name(name.partition(",")[0] if name.count(",") > 2 else name, any_case)


def _read_beside_headings(lines: list[RawLine]) -> None:
    """One uncounted name beside a heading may repeat a listed card, or describe those below."""
    for at, (label, line) in enumerate(pairwise(lines), 1):
        heading = label.heading if label.inline == 1 and line.readings else None
        if not heading or line.text[:1].isdecimal():
            continue
        if heading.one_card and mark_the_listed_copy(lines, at, heading.marks):
            lines[at - 1] = label.as_kind("summary")
        elif line.bare and not heading.level and lines[at + 1 :] and lines[at + 1].kind == "card":
            lines[at - 1], lines[at] = label._replace(inline=0), line._replace(kind="prose")


def mark_the_listed_copy(lines: list[RawLine], index: int, marks: Marks) -> bool:
    """Beside a zone that lists its one Barcgal, "Starter: Barcgal" is no second copy.

    If the card at `index` is like that, move `marks` to the listed copy and return True.
    """
    names = [{fold(r.name or r.number or "") for r in line.readings} - {""} for line in lines]
    same = [at for at, others in enumerate(names) if at != index and others & names[index]]
    if len(same) != 1:
        return False
    card = lines[same[0]]
    places = [card.place, *(line.heading for line in lines[index : same[0]])]
    if card.kind != "card" or card.readings[-1].copies > 1 or not any(p and p.zone for p in places):
        return False
    readings = tuple(reading._replace(marks=(*reading.marks, *marks)) for reading in card.readings)
    lines[same[0]] = card._replace(readings=readings)
    lines[index] = lines[index].as_kind("summary")
    return True
