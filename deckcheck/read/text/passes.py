"""Read a typed list: each line on its own, then the PASSES, which look at its neighbours.

To add a kind of line that only its neighbours explain, write a pass and list it in PASSES, at the
end of this file. `_may_need_a_pass` must be true of such a line.
"""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise

from deckcheck.files.limits import LADEN_LINES
from deckcheck.model.decklist import Marks
from deckcheck.model.errors import UnreadableError
from deckcheck.model.names import fold
from deckcheck.read.raw_line import RawLine, refuse_too_much
from deckcheck.read.text.headings import may_name_a_zone
from deckcheck.read.text.line import DOUBT, card_line, read_line, tidy
from deckcheck.read.vocabulary import Heading, Vocabulary, pattern

_ABOVE_THE_CARDS = ("blank", "comment", "header", "title", "summary")
_TITLE_SIGNS = ("**", "==", "__", "[b]", "[u]", "[size", "[center", "[h1", "[h2", "<h", "<b>")
_MOST_LINES_ABOVE_A_TITLE = 20
_USUAL_COPIES = 4
_FARTHEST_FROM_A_TALLY = 60  # lines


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
    if _starts_with_a_large_count(lines) or any(map(_may_need_a_pass, lines)):
        for run in PASSES:
            run(lines, vocabulary)
    return lines


def _may_need_a_pass(line: RawLine) -> bool:
    if line.bare or line.total or line.kind == "unread":
        return True
    return "1." in line.text or "1)" in line.text


def _starts_with_a_large_count(lines: list[RawLine]) -> bool:
    return bool(lines and lines[0].readings) and lines[0].readings[-1].copies > _USUAL_COPIES


def _find_a_numbered_title(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """A first line such as "12 Crit Galahad" is a title, if no card is right under it."""
    if len(lines) < 2 or lines[1].kind == "card" or not _starts_with_a_large_count(lines):
        return
    first = lines[0]
    name = first.readings[-1].name
    if not name or first.place:
        return
    words = name.split()
    is_dated = len(words[-1]) == 4 and words[-1].isdecimal()
    if is_dated or fold(words[0]) in vocabulary.bare_marks or _has_a_title_word(name, vocabulary):
        lines[0] = first.as_kind("title")._replace(readings=first.readings)


def _find_unnamed_cards(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """A line such as "4 Heal" is unread, if the cards around it cannot be those that it counts."""
    unnamed = []
    for level, run in groupby(range(len(lines)), lambda at: _tally_level(lines[at])):
        places = list(run)
        after = places[-1] + 1
        if not level or (len(places) == 1 and _heads_cards(lines[after : after + 4], level)):
            continue
        if _stands_for_cards(lines, places[0], after):
            unnamed += places
    for at in unnamed:
        lines[at] = lines[at].as_kind("unread", "it names no card")


def _tally_level(line: RawLine) -> int:
    """The level of a heading that is like a card line without its name, and else 0."""
    level = line.heading.level if line.heading and line.total and not line.inline else 0
    return level if level > 1 and tidy(line.text).lstrip("xX×")[:1].isdecimal() else 0


def _heads_cards(below: list[RawLine], level: int) -> bool:
    for line in below:
        if line.kind not in ("blank", "comment"):
            return line.heading.level > level if line.heading else line.kind != "summary"
    return False


def _stands_for_cards(lines: list[RawLine], start: int, end: int) -> bool:
    above, has_heading = _cards_nearby(lines[max(start - _FARTHEST_FROM_A_TALLY, 0) : start][::-1])
    below, _ = _cards_nearby(lines[end : end + _FARTHEST_FROM_A_TALLY])
    if not has_heading:
        return bool(above and below)
    return above + below < sum(line.total or 0 for line in lines[start:end])


def _cards_nearby(lines: list[RawLine]) -> tuple[int, bool]:
    """The copies up to a blank line or a main heading, and whether it was such a heading."""
    copies = 0
    for line in lines:
        if line.kind == "blank" or (line.heading and line.heading.level < 2):
            return copies, line.kind == "heading"
        copies += line.readings[-1].copies if line.kind == "card" else 0
    return copies, False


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
    if not any(line.kind == "unread" or line.text.lstrip()[:2] in ("1.", "1)") for line in lines):
        return
    listed = [line.text for line in lines if line.kind in ("card", "unread")]
    sign = pattern(r"\s*(\d{1,3})[.)]\s")
    ordinals = [int(found[1]) for found in map(sign.match, listed) if found]
    counts_up = all(b in (a + 1, 1) for a, b in pairwise([0, *ordinals]))
    if max(ordinals, default=0) < 3 or not counts_up:
        sign = pattern(r"\s*-(?=\d)")
        if sum(bool(sign.match(text)) for text in listed) <= max(1, len(listed) / 2):
            return
    again: list[RawLine] = []
    for line in lines:
        found = sign.match(line.text)
        parts = read_line(line.text[found.end() :], vocabulary) if found else [line]
        again += [part._replace(text=line.text, number=line.number) for part in parts]
    lines[:] = again


def _settle_bare_lines(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """A line with no count is a title, an unknown heading, one copy of a card, or unread."""
    bare = [index for index, line in enumerate(lines) if line.bare]
    one_a_line = 2 * len(bare) > sum(line.kind == "card" for line in lines)
    for index in bare:
        settled = _title(lines, index, one_a_line, vocabulary)
        if not (settled or one_a_line):
            settled = _unknown_heading(lines, index, vocabulary)
        lines[index] = settled or _bare(lines, index, one_a_line)
    for index in bare[:_MOST_LINES_ABOVE_A_TITLE]:
        label = lines[index - 1]
        heading = label.heading if label.inline == 1 else None
        if heading and heading.one_card and mark_the_listed_copy(lines, index, heading.marks):
            lines[index - 1] = label.as_kind("summary")


def _title(
    lines: list[RawLine], index: int, one_a_line: bool, vocabulary: Vocabulary
) -> RawLine | None:
    """The title that a bare line is, if it stands above every card and heading."""
    if index > _MOST_LINES_ABOVE_A_TITLE:
        return None
    line = lines[index]
    above = {other.kind for other in lines[:index]}
    below = lines[index + 1 : index + 6]
    following = next(
        (other.kind for other in below if other.kind not in ("blank", "comment")), None
    )
    if following is None or not above.issubset(_ABOVE_THE_CARDS):
        return None
    title = line.as_kind("title")._replace(readings=line.readings)
    if "title" not in above:
        # Decks are named after their best card, and such a title is no copy of that card.
        is_set_off = line.text.lstrip().lower().startswith(_TITLE_SIGNS) and not one_a_line
        if is_set_off or below[0].text.startswith("==") or following == "header":
            return title._replace(readings=())
        if following == "heading" and _heads_a_whole_deck(lines):
            return title._replace(readings=())
        if below[0].kind != "card" and ":" not in line.text:
            return title
    return title if _has_a_title_word(tidy(line.text), vocabulary) else None


def _heads_a_whole_deck(lines: list[RawLine]) -> bool:
    """Whether the headings leave no room above them for a card, as a lone "G Deck" would."""
    headings = [line.heading for line in lines if line.heading]
    return len(headings) > 1 or any(not heading.level for heading in headings)


def _has_a_title_word(text: str, vocabulary: Vocabulary) -> bool:
    words = [fold(word) for word in text.split()]
    runs = {"".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3)}
    return "," not in text and not runs.isdisjoint(vocabulary.title_words)


def _unknown_heading(lines: list[RawLine], index: int, vocabulary: Vocabulary) -> RawLine | None:
    """An unread line for one such as "Sub Deck" above a counted card. It ends the open zone."""
    line = lines[index]
    before = lines[index - 1] if index else RawLine("", "blank")
    below = next((e for e in lines[index + 1 : index + 3] if e.kind != "blank"), line)
    text = tidy(line.text)
    if below.kind != "card" or below.bare or before.kind == "heading" or "," in text:
        return None
    is_set_off = before.kind == "blank" or text.endswith(":") or " " not in text
    if not (is_set_off and len(text) < 40 and may_name_a_zone(text, vocabulary)):
        return None
    if any(other.heading and other.heading.outside for other in lines[:index]):
        return None
    remark = "it looks like a heading, but is none that deckcheck knows"
    return line.as_kind("unread", remark)._replace(heading=Heading(ends=vocabulary.zones))


def mark_the_listed_copy(lines: list[RawLine], index: int, marks: Marks) -> bool:
    """Beside a zone that lists its one Barcgal, "Starter: Barcgal" is no second copy.

    If the card at `index` is like that, move `marks` to the listed copy and return True.
    """
    names = {fold(reading.name) for reading in lines[index].readings} - {""}
    same = [
        at
        for at, other in enumerate(lines)
        if at != index and any(fold(reading.name) in names for reading in other.readings)
    ]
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


def _bare(lines: list[RawLine], index: int, one_a_line: bool) -> RawLine:
    """The line as one copy of a card, or as unread unless the card data knows its name."""
    line = lines[index]
    text = line.readings[-1].name
    before = lines[index - 1].kind if index else "blank"
    if _describes_its_heading(lines, index):
        is_card = False
    elif one_a_line or (before == "heading" and not lines[index - 1].inline):
        is_card = not _is_prose(text)
    else:
        is_card = _is_like_a_name(text) and (before in ("card", "heading") or "," in text)
    if is_card:
        return line
    return line._replace(
        kind="unread", remark="it is not laid out as a card, and names no known one"
    )


def _describes_its_heading(lines: list[RawLine], index: int) -> bool:
    """As in "Grade 2 - Attackers", right above counted cards."""
    line, label = lines[index], lines[index - 1]
    below = lines[index + 1] if index + 1 < len(lines) else line
    is_beside = label.inline == 1 and label.heading is not None and not label.heading.one_card
    return is_beside and below.kind == "card" and not below.bare and "," not in line.text


def _is_prose(text: str) -> bool:
    is_sentence = text[-1:] in ".!?" and not _is_like_a_name(text)
    return is_sentence or text.endswith(":") or len(text.split()) > 12


def _is_like_a_name(text: str) -> bool:
    """Names are short, and have a capital on every word but the small ones."""
    words = [word for word in text.split() if len(word) > 3] or text.split()
    small = sum(word[0].islower() for word in words)
    return len(words) < 10 and ":" not in text and small * 3 < len(words)


PASSES: tuple[Callable[[list[RawLine], Vocabulary], None], ...] = (
    _find_a_numbered_title,
    _find_unnamed_cards,
    _find_tallies,
    _drop_labels_from_zero,
    _drop_list_signs,
    _settle_bare_lines,
)
"""Each pass changes the lines in place, and sees what the passes above it have done."""
