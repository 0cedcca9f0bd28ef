"""Lines that nothing proves to be cards: titles, prose, unknown headings and names with no count.

Their shape and place give each a likely kind. They keep their readings for the resolver.
"""

from itertools import groupby

from deckcheck.model.decklist import Marks, Otherwise, Part, Reading
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.prose import is_like_a_name
from deckcheck.read.raw_line import RawLine
from deckcheck.read.text.headings import may_name_a_zone
from deckcheck.read.text.line import NOTE_LABELS, tidy
from deckcheck.read.vocabulary import Heading, Vocabulary, folded, pattern

_ABOVE_THE_CARDS = ("blank", "comment", "header", "title", "summary", "prose")
_TITLE_SIGNS = ("**", "==", "__", "[b]", "[u]", "[size", "[center", "[h1", "[h2", "<h", "<b>")
_MOST_LINES_ABOVE_A_TITLE = 20
_USUAL_COPIES = 4
_NUMBERED = folded(["top|page|pagina|round|ronde|turno|day|jour|week|part|version|season"])
_BLANK = RawLine("", "blank")


def starts_with_a_large_count(lines: list[RawLine]) -> bool:
    return bool(lines and lines[0].readings) and lines[0].readings[-1].copies > _USUAL_COPIES


def find_a_numbered_title(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """A first line such as "12 Crit Galahad" is a title, if no card is right under it."""
    if len(lines) < 2 or lines[1].kind == "card" or not starts_with_a_large_count(lines):
        return
    first = lines[0]
    name = first.readings[-1].name
    if not name or first.place:
        return
    words = name.split()
    is_dated = len(words[-1]) == 4 and words[-1].isdecimal()
    if is_dated or fold(words[0]) in vocabulary.bare_marks or _has_a_title_word(name, vocabulary):
        lines[0] = first.as_kind("title")._replace(readings=first.readings)


def settle_bare_lines(lines: list[RawLine], vocabulary: Vocabulary) -> None:
    """Give its likely kind to each line that may be no card."""
    cards = [at for at, line in enumerate(lines) if line.kind == "card"]
    bare = [at for at in cards if lines[at].bare]
    names = sum(is_like_a_name(lines[at].readings[-1].name, any_case=True) for at in bare)
    one_a_line = names > len(cards) - len(bare)
    any_case = one_a_line or 3 * sum(lines[at].text.islower() for at in cards) > len(cards)
    uncounted = _zones_with_no_counts(lines)
    for at in cards:
        line = lines[at]
        if line.bare:
            settled = _title(lines, at, one_a_line, vocabulary) or _misspelt_header(
                line, vocabulary
            )
            if not (settled or one_a_line):
                settled = _unknown_heading(lines, at, vocabulary)
            lines[at] = settled or _name_or_prose(
                lines, at, one_a_line or at in uncounted, any_case, vocabulary
            )
        elif is_a_counted_sentence(line, any_case):
            lines[at] = line._replace(bare=True)
    for at in bare[:_MOST_LINES_ABOVE_A_TITLE] + cards[:1]:
        label = lines[at - 1]
        heading = label.heading if label.inline == 1 else None
        is_uncounted = at in bare or not lines[at].text[:1].isdecimal()
        if (
            heading
            and heading.one_card
            and is_uncounted
            and mark_the_listed_copy(lines, at, heading.marks)
        ):
            lines[at - 1] = label.as_kind("summary")
    _doubt_cards_under_notes(lines)


def _zones_with_no_counts(lines: list[RawLine]) -> set[int]:
    """The lines right under a heading, where none of them has a count, as in many a ride deck."""
    found: set[int] = set()
    for is_card, run in groupby(range(len(lines)), lambda at: lines[at].kind == "card"):
        places = list(run)
        if is_card and places[0] and (above := lines[places[0] - 1]).heading:
            places = places[: above.inline or None]
            found.update(places if all(lines[at].bare for at in places) else ())
    return found


def is_a_counted_sentence(line: RawLine, any_case: bool) -> bool:
    """As "3 wins and a loss" is."""
    last = line.readings[-1]
    return _may_be_a_sentence(last) and not is_like_a_name(
        last.name.replace(":", ""), any_case or not last.name[0].islower()
    )


def _may_be_a_sentence(reading: Reading) -> bool:
    """A quick first test, which a name with a title or with a capital on each word fails."""
    name = reading.name
    is_suspect = name[:1].islower() or not ("," in name or name.istitle() or " " not in name)
    return is_suspect and not reading.number


def _title(
    lines: list[RawLine], index: int, one_a_line: bool, vocabulary: Vocabulary
) -> RawLine | None:
    """The title that a bare line is, if it stands above every card and heading."""
    if index > _MOST_LINES_ABOVE_A_TITLE or index + 1 == len(lines):
        return None
    line, below = lines[index], lines[index + 1]
    above = {other.kind for other in lines[:index]}
    if not above.issubset(_ABOVE_THE_CARDS):
        return None
    title = line.as_kind("title")._replace(readings=line.readings)
    if _has_a_title_word(tidy(line.text), vocabulary):
        return title
    if "title" in above or ":" in line.text:
        return None
    is_set_off = line.text.lstrip().lower().startswith(_TITLE_SIGNS) and not one_a_line
    if is_set_off or below.text.startswith("=="):
        return line.as_kind("title")
    if below.kind != "card":
        return title
    return None if one_a_line else title._replace(bare=is_like_a_name(line.readings[-1].name))


def _has_a_title_word(text: str, vocabulary: Vocabulary) -> bool:
    words = [fold(word) for word in text.split()]
    runs = {"".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3)}
    return "," not in text and not runs.isdisjoint(vocabulary.title_words)


def _misspelt_header(line: RawLine, vocabulary: Vocabulary) -> RawLine | None:
    """ "Fromat: g" must not leave the deck to be judged in another format."""
    label, colon, _ = line.text.partition(":")
    if not colon or not 4 < len(key := fold(label)) < 20:
        return None
    from difflib import get_close_matches

    near = get_close_matches(key, vocabulary.headers, 1, 0.82)
    if not near or vocabulary.headers[near[0]] in ("name", "player"):
        return None
    remark = tr("it may be the header {header}, misspelt", header=vocabulary.headers[near[0]])
    return line._replace(kind="unread", remark=remark, bare=False)


def _unknown_heading(lines: list[RawLine], index: int, vocabulary: Vocabulary) -> RawLine | None:
    """An unread line for one such as "Sub Deck" above a counted card. It ends the open zone."""
    line = lines[index]
    before = lines[index - 1] if index else _BLANK
    below = next((e for e in lines[index + 1 : index + 3] if e.kind != "blank"), line)
    text = tidy(line.text)
    if below.kind != "card" or below.bare or before.kind == "heading" or "," in text:
        return None
    is_set_off = before.kind == "blank" or text.endswith(":") or " " not in text
    if not (is_set_off and len(text) < 40 and may_name_a_zone(text, vocabulary)):
        return None
    if any(other.heading and other.heading.outside for other in lines[:index]):
        return None
    remark = tr("it looks like a heading, but is none that deckcheck knows")
    return line.as_kind("unread", remark)._replace(heading=Heading(ends=vocabulary.zones))


def _name_or_prose(
    lines: list[RawLine], index: int, one_a_line: bool, any_case: bool, vocabulary: Vocabulary
) -> RawLine:
    """A card if it is like a name and stands among cards. It stays `bare` unless that is usual."""
    line = lines[index]
    before = lines[index - 1] if index else _BLANK
    after = lines[index + 1] if index + 1 < len(lines) else _BLANK
    if _describes_its_heading(lines, index):
        return line._replace(kind="title", bare=False)
    if _is_a_numbered_label(line.text, vocabulary):
        return line.as_kind("summary")
    if not is_like_a_name(line.readings[-1].name, any_case) or _is_only_marks(line, vocabulary):
        return _as_prose(line, vocabulary)
    is_called_for = before.inline or (before.heading and before.heading.one_card)
    is_among_cards = before.kind in ("card", "heading") or (one_a_line and after.kind == "card")
    if is_called_for or (is_among_cards and one_a_line) or len(lines) == 1:
        return line._replace(bare=False)
    return line if is_among_cards else _as_prose(line, vocabulary)


def _as_prose(line: RawLine, vocabulary: Vocabulary) -> RawLine:
    from deckcheck.read.text.remarks import about_other_lines

    taken = (part for part in line.parts if part.text not in line.text)  # a row's other cells
    return line._replace(kind="prose", parts=(*taken, *about_other_lines(line.text, vocabulary)))


def _is_a_numbered_label(text: str, vocabulary: Vocabulary) -> bool:
    """As "Top 8" and "Page 1 of 2" are."""
    found = pattern(r"\W*([^\W\d]+) #?\d+(?: ?(?:/|of|sur|di) ?\d+)?\W*").fullmatch(text)
    return bool(found and fold(found[1]) in _NUMBERED)


def _is_only_marks(line: RawLine, vocabulary: Vocabulary) -> bool:
    """As the footnote "* Japanese" is."""
    marks = vocabulary.mark(fold(line.text))
    return bool(marks and marks[0][0] == "language")


def _describes_its_heading(lines: list[RawLine], index: int) -> bool:
    """As in "Grade 2 - Attackers", right above counted cards."""
    line, label = lines[index], lines[index - 1]
    below = lines[index + 1] if index + 1 < len(lines) else line
    is_beside = label.inline == 1 and label.heading is not None and not label.heading.one_card
    return is_beside and below.kind == "card" and not below.bare and "," not in line.text


def _doubt_cards_under_notes(lines: list[RawLine]) -> None:
    """What stands right under "Notes" or "To try:" is about cards, and may add none."""
    label, unknown = None, _labels_that_may_set_aside(lines)
    for at, line in enumerate(lines):
        if (line.heading and at not in unknown) or (line.kind == "blank" and at - 1 not in unknown):
            label = None
        elif len(line.text) < 30 and fold(line.text) in NOTE_LABELS and line.kind != "comment":
            label = line.text.strip()
            lines[at] = line.as_kind("summary")
        elif at in unknown:
            label = line.text.strip()
        elif label and line.kind in ("card", "prose"):
            doubt = Part(label, "in doubt", (Otherwise(0),))
            kind = line.kind if not line.bare else "prose"
            lines[at] = line._replace(kind=kind, bare=False, parts=(*line.parts, doubt))


def _labels_that_may_set_aside(lines: list[RawLine]) -> set[int]:
    """Unknown labels among the cards: those that say so, or a lone one above the last few.

    Several, such as "Attackers:" and "Boosters:", are the writer's way to sort the deck.
    """
    counted = [at for at, line in enumerate(lines) if line.kind == "card" and not line.bare]
    labels = [
        at
        for at, line in enumerate(lines[: counted[-1] if counted else 0])
        if line.bare or (line.heading and line.kind == "unread")
        if len(line.text) < 60 and not line.text.lstrip()[:1].isdecimal()
        if tidy(line.text).endswith(":") or lines[at - 1].kind == "blank"
        if at > counted[0]
    ]
    if not labels:
        return set()
    from deckcheck.read.text.remarks import sets_aside

    is_last = len(labels) == 1 and 4 * sum(at > labels[0] for at in counted) < len(counted)
    return {
        at for at in labels if sets_aside(lines[at].text) or (is_last and _is_a_label(lines, at))
    }


def _is_a_label(lines: list[RawLine], at: int) -> bool:
    text = tidy(lines[at].text)
    is_a_phrase = not (is_like_a_name(text) or text.endswith((".", "!")))
    return text.endswith(":") or (is_a_phrase and lines[at + 1].kind == "card")


def mark_the_listed_copy(lines: list[RawLine], index: int, marks: Marks) -> bool:
    """Beside a zone that lists its one Barcgal, "Starter: Barcgal" is no second copy.

    If the card at `index` is like that, move `marks` to the listed copy and return True.
    """
    names = {fold(one.name or one.number or "") for one in lines[index].readings} - {""}
    same = [
        at
        for at, other in enumerate(lines)
        if at != index and any(fold(r.name or r.number or "") in names for r in other.readings)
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
