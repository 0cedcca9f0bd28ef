"""The cells of a card's row, or the keys of its object, that gave the card nothing.

Each is read like a tag on a typed line. Figures, links and descriptions are told by their shape.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from deckcheck.model.decklist import Marks, Otherwise, Part
from deckcheck.model.names import fold, one_line
from deckcheck.read.raw_line import RawLine
from deckcheck.read.records import MARK, YES, Cell, marks_in_cell, number_in, place_of
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.marks import merge, read_aside, read_marks
from deckcheck.read.text.remarks import account_for, doubts_in_a_comment
from deckcheck.read.vocabulary import Vocabulary, folded, pattern, role_of

ROW_NUMBER = "row number"
IN_THE_DECK = folded(
    "in deck|in the deck|include|included|active|playing|main deck|dans le deck|nel mazzo"
)
"""Titles of a column that says whether a card is played, or how many copies are."""

_NO = ("no", "n", "false", "0", "non", "faux", "falso", "✗", "✘", "❌", "☐")
_FEWEST_DESCRIBED_CARDS = 3
# A figure with any unit, a date, an id or a link. A sign in front makes "+1" a change of count.
_DATA = r"(?![-+−][1-9]\b)(?:[^\s\d]*\d\S*|[\W\d]*\d[\W\d]*|.* (?:19|20)\d\d|https?://\S+)"


def describing_titles(rows: Sequence[Iterable[str]]) -> set[str]:
    """The titles that most cards fill in, such as Effect. Each row gives the titles it fills."""
    filled = Counter(title for row in rows for title in set(row))
    fewest = max(_FEWEST_DESCRIBED_CARDS, len(rows) / 2)
    return {title for title, cards in filled.items() if cards >= fewest}


def with_cells(
    raw: RawLine, cells: Iterable[Cell], describing: set[str], vocabulary: Vocabulary
) -> RawLine:
    """The line with a Part for each cell but its count and its name."""
    copies = raw.readings[-1].copies if raw.readings else 0
    is_counted = raw.text[:1].isdecimal()
    parts: list[Part] = []
    first: dict[str | None, str] = {}
    for cell in cells:
        if not (text := one_line(cell.text)):
            continue
        if cell.field in ("count", "name", "zone") and cell.field not in first:
            first[cell.field] = text
            parts += [Part(text, "understood")] if cell.field == "zone" else []
        elif cell.field == "remark" and text.startswith("# "):
            parts += doubts_in_a_comment(text[2:], vocabulary) or [Part(text, "understood")]
        elif first.get(cell.field) == text or _was_read(cell.field, text, vocabulary):
            parts.append(Part(text, "understood"))
        elif marks := _marks_of_a_set(text, vocabulary):
            readings = (r._replace(marks=merge(marks, r.marks)) for r in raw.readings)
            raw = raw._replace(readings=tuple(readings))
            parts.append(Part(text, "understood"))
        else:
            is_described = cell.title in describing and cell.field != "remark"
            cell = cell._replace(text=text)
            parts.append(_leftover(cell, copies, is_counted, is_described, vocabulary))
    return raw._replace(parts=(*raw.parts, *parts))


def is_counted_card(text: str) -> bool:
    """Whether a text starts like "4 Wingal", and not like "4 is too many"."""
    found = pattern(r"[xX]?\d{1,2} ?[xX×]?\s+[\"“]?(\w)").match(text)
    return bool(found and found[1].isupper())


def words_of(title: str) -> list[str]:
    """The folded words of a title, or of a key such as "subDeck"."""
    spaced = pattern(r"(?<=[a-z])(?=[A-Z])").sub(" ", title[:100])
    return list(map(fold, pattern(r"[^\W\d_]+").findall(spaced)))


def _was_read(field: str | None, text: str, vocabulary: Vocabulary) -> bool:
    if field and field.startswith(MARK):
        return text.lower() in _NO or marks_in_cell(field, text, vocabulary) is not None
    return field in ("id", ROW_NUMBER) or (field == "number" and bool(number_in(text, vocabulary)))


def _marks_of_a_set(text: str, vocabulary: Vocabulary) -> Marks:
    """A set's code tells the series, as it does in brackets."""
    is_a_set = vocabulary.is_number(f"{text[:20]}/001")
    return read_aside(text, "", vocabulary).marks if is_a_set else ()


@lru_cache(maxsize=4096)
def _leftover(
    cell: Cell, copies: int, is_counted: bool, is_described: bool, vocabulary: Vocabulary
) -> Part:
    title, field, text = cell
    understood = Part(text, "understood")
    if text.lower() in _NO:
        is_left_out = fold(title) in IN_THE_DECK
        return Part(text, "in doubt", (Otherwise(0),)) if is_left_out else understood
    amount = lone_amount(text) or ""
    count = int(amount) if amount.isdecimal() and len(amount) < 3 else 0
    if count and not (field or is_counted or count == copies):
        return Part(text, "in doubt", (Otherwise(count),))
    if count or fold(text) in YES or text in "✓✔✅☑":
        return _said_by_the_title(cell, count, copies, vocabulary) or understood
    place = place_of(text, vocabulary) if len(text) > 1 and field != "remark" else None
    if place and (place.outside or place.zone):
        return Part(text, "in doubt", (Otherwise(0 if place.outside else None, place.zone),))
    if pattern(_DATA).fullmatch(text[:500]) and not vocabulary.is_number(text):
        return understood
    part = account_for(text, copies, vocabulary)
    if not is_described or is_counted_card(text.lstrip("+-")):
        return part
    # An effect or a set's name is full of digits and card names, and a name may be given in
    # Japanese too. Only a card number, a language or a word such as "cut" matters here.
    others = tuple(
        way
        for way in part.others
        if way.copies == 0 or way.number or ("language" in dict(way.marks) and fold(text).isascii())
    )
    return Part(text, "in doubt", others) if others else understood


def _said_by_the_title(cell: Cell, count: int, copies: int, vocabulary: Vocabulary) -> Part | None:
    """A tick or a count means what its title does, such as "Maybeboard" or "Foil qty"."""
    words = words_of(cell.title)
    label = " ".join(word for word in words if role_of(word) != "count" and word != "is")
    shown = f"{cell.title.strip()}: {cell.text}"
    place = place_of(label, vocabulary) if len(label) > 1 else None
    if place and place.zone and fold(label) not in IN_THE_DECK:
        # With a count, the row has copies in two zones, which no one reading can say.
        return Part(shown, "in doubt", () if count else (Otherwise(zone=place.zone),))
    others = account_for(label, copies, vocabulary).others if label else ()
    counts_copies = "count" in map(role_of, words) and read_marks(label, vocabulary) is not None
    if count and not others and (counts_copies or cell.field == "count"):
        others = (Otherwise(count), Otherwise(copies + count))
    return Part(shown, "in doubt", others) if others else None
