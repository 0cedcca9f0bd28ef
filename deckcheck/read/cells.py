"""Account for each cell of a card's row, or key of its object, that gave the card nothing."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from deckcheck.model.decklist import Otherwise, Part
from deckcheck.model.names import fold
from deckcheck.read.raw_line import RawLine
from deckcheck.read.records import MARK, YES, marks_in_cell, number_in, place_in_cell
from deckcheck.read.text.counts import lone_amount
from deckcheck.read.text.line import read_line
from deckcheck.read.text.marks import merge, read_aside, read_marks
from deckcheck.read.text.remarks import account_for
from deckcheck.read.vocabulary import Vocabulary, folded, pattern, role_of

LAYOUT = "layout"
"""The field of a column that only numbers the rows."""

_LONGEST_NAME = 120
_MOST_LINES_IN_A_CELL = 100
_NO = folded(["no|n|false|0|non|faux|falso"])
_NOTHING = folded(["none|na|null|nil|unknown"]) | {""}
IN_THE_DECK = folded(
    [
        "in deck|in the deck|in list|include|included|active|enabled|use|used|in use|play|played|"
        "playing|keep|selected|main|main deck|mainboard|dans le deck|inclus|nel mazzo|incluso"
    ]
)
# A title with one of these words is about the card or the collection, and never about the deck.
_TRIVIA = folded(
    [
        "price|prices|cost|value|total|subtotal|eur|usd|gbp|prix|prezzo|valeur|valore|"
        "power|shield|critical|crit|puissance|bouclier|potenza|scudo|race|razza|nation|nazione|"
        "skill|effect|ability|text|flavor|flavour|effet|effetto|gift|"
        "image|img|picture|art|artist|illustrator|url|link|id|uuid|slug|index|row|sort|position|"
        "owned|own|have|need|needed|missing|buy|stock|possédé|possedute|"
        "added|updated|created|released|release|shop|seller"
    ]
)
# Under these, a cell may still give a series, a number or a language, or set the card aside.
_DESCRIPTIONS = folded(
    [
        "rarity|rare|rareté|rarità|set|expansion|extension|espansione|edition|édition|edizione|"
        "booster|product|printing|foil|finish|condition|état|condizione|role|rôle|ruolo|"
        "remarks|remarques|commentaires|commenti|memo|description|reason"
    ]
)


class Cell(NamedTuple):
    title: str
    field: str | None  # as in `records.field_of`
    text: str


def accounted(raw: RawLine, cells: Iterable[Cell], vocabulary: Vocabulary) -> list[RawLine]:
    """The line with a Part for each cell that it did not take, then any cells that may be cards."""
    copies = raw.readings[-1].copies if raw.readings else 0
    parts: list[Part] = []
    strays: list[RawLine] = []
    taken: dict[str, str] = {}
    cells = [cell for cell in cells if cell.text.strip()]
    is_counted = any(cell.field == "count" for cell in cells)
    for cell in cells:
        text = " ".join(cell.text.split())
        if cell.field in ("count", "name", "zone") and cell.field not in taken:
            taken[cell.field] = text
            parts += [Part(text, "understood")] if cell.field == "zone" else []
        elif cell.field and fold(taken.get(cell.field, "")) == fold(text):
            parts.append(Part(text, "understood"))
        elif cell.field != "remark" and vocabulary.is_number(f"{text[:20]}/001"):
            # A set's code tells the series, as it does in brackets.
            marks = read_aside(text, "", vocabulary).marks
            readings = (r._replace(marks=merge(marks, r.marks)) for r in raw.readings)
            raw = raw._replace(readings=tuple(readings))
            parts.append(Part(text, "understood"))
        else:
            part, cards = _account(
                cell._replace(text=cell.text.strip()), copies, is_counted, vocabulary
            )
            parts += [] if cards else [part]
            strays += cards
    return [raw._replace(parts=(*raw.parts, *parts)), *strays]


def maybe_cards(text: str, vocabulary: Vocabulary) -> Iterator[RawLine]:
    """Text from outside the list, as prose. The card data then tells if a line of it is a card."""
    for line in text.split("\n", _MOST_LINES_IN_A_CELL):
        if line := " ".join(line.split()):
            raws = read_line(line, vocabulary) if len(line) < 8 * _LONGEST_NAME else ()
            cards = [raw for raw in raws if raw.kind == "card"]
            for raw in cards if len(cards) > 1 else ():
                yield RawLine(raw.text, "prose", raw.readings)
            if len(cards) < 2:
                yield RawLine(line, "prose", cards[0].readings if cards else ())


def is_counted_card(text: str, vocabulary: Vocabulary) -> bool:
    """Whether a text starts like a typed list: "4 Wingal", and not "4 is too many"."""
    raws = read_line(text.strip().partition("\n")[0][:_LONGEST_NAME], vocabulary)
    last = raws[-1].readings[-1] if raws[-1].kind == "card" and not raws[-1].bare else None
    return bool(last and (last.number or last.name.lstrip('"“')[:1].isupper()))


def is_trivia(title: str) -> bool:
    return not _TRIVIA.isdisjoint(_words(title))


@lru_cache(maxsize=4096)
def _account(
    cell: Cell, copies: int, is_counted: bool, vocabulary: Vocabulary
) -> tuple[Part, tuple[RawLine, ...]]:
    title, field, whole = cell
    text = " ".join(whole.split())
    understood = Part(text, "understood")
    if _is_taken(field, text, vocabulary) or fold(text) in _NOTHING - {""}:
        return understood, ()
    if not field and (said := _said_by_the_title(title, text, copies, vocabulary)):
        return said, ()
    place = place_in_cell(text, vocabulary)
    if place and place.outside:
        return Part(text, "in doubt", (Otherwise(0),)), ()
    if (not field and is_trivia(title)) or not fold(text) or text.startswith("http"):
        return understood, ()
    is_expected = field not in (None, "name", "count", "zone") or bool(
        _DESCRIPTIONS.intersection(_words(title))
    )
    if amount := lone_amount(text):
        return _figure(cell, _small_count(amount), copies, is_counted, is_expected), ()
    if place and place.zone and field != "remark" and len(text) > 1:
        return Part(text, "in doubt", (Otherwise(zone=place.zone),)), ()
    if read_marks(text.removesuffix("s"), vocabulary) == ():
        return understood, ()  # "Units", "Commons"
    part = account_for(text[: 4 * _LONGEST_NAME], copies, vocabulary)._replace(text=text)
    if part.fate == "understood" or part.others:
        return part, ()
    if is_expected and not (whole[0].isdecimal() and is_counted_card(whole, vocabulary)):
        says_more = part.fate == "in doubt" or bool(field and fold(title) in vocabulary.headers)
        return (part if says_more else understood), ()
    lines = tuple(maybe_cards(whole, vocabulary))
    may_be_cards = is_counted_card(whole, vocabulary) or part.fate != "in doubt"
    return part, lines if may_be_cards else ()


def _figure(cell: Cell, count: int, copies: int, is_counted: bool, is_expected: bool) -> Part:
    """A number in a column that was not taken for the count. `count` is 0 if it cannot be one."""
    if count and (cell.field == "count" or "count" in map(role_of, _words(cell.title))):
        return Part(cell.text, "in doubt", (Otherwise(count), Otherwise(copies + count)))
    if is_expected:
        return Part(cell.text, "understood")
    if count and not is_counted and count != copies:
        return Part(cell.text, "in doubt", (Otherwise(count),))
    return Part(cell.text, "passed over")


def _is_taken(field: str | None, text: str, vocabulary: Vocabulary) -> bool:
    if field in ("number", "id"):
        return field == "id" or bool(number_in(text, vocabulary))
    if field and field.startswith(MARK):
        return fold(text) in _NO or marks_in_cell(field, text, vocabulary) is not None
    return field == LAYOUT


def _said_by_the_title(title: str, text: str, copies: int, vocabulary: Vocabulary) -> Part | None:
    """A tick or a count under a title such as "Maybeboard", "Japanese" or "G deck"."""
    key = fold(text)
    if key in _NO or text in "✗✘❌☐":
        is_left_out = fold(title) in IN_THE_DECK
        return Part(text, "in doubt", (Otherwise(0),)) if is_left_out else Part(text, "understood")
    is_ticked = key in YES or text in "✓✔✅☑"
    count = _small_count(lone_amount(text) or "")
    if not title.strip() or not (is_ticked or count):
        return None
    if is_ticked and fold(title) in IN_THE_DECK:
        return Part(text, "understood")
    label = " ".join(word for word in _words(title) if role_of(word) != "count" and word != "is")
    place = place_in_cell(label, vocabulary)
    shown = f"{title.strip()}: {text}"
    if place and place.zone:
        # Beside a count, the row has copies in two zones, which no one reading can say.
        return Part(shown, "in doubt", () if count else (Otherwise(zone=place.zone),))
    others = account_for(label, copies, vocabulary).others if label else ()
    if others and count and not is_ticked and others[0].copies == 0:
        others = (Otherwise(max(copies - count, 0)),)
    return Part(shown, "in doubt", others) if others else None


def _small_count(amount: str) -> int:
    """The copies that an amount could be, or 0."""
    found = pattern(r"\+?([0-9]{1,2})(?:[.,]0)?").fullmatch(amount)
    return int(found[1]) if found else 0


@lru_cache(maxsize=1024)
def _words(title: str) -> tuple[str, ...]:
    """The folded words of a title, or of a key such as "imageUrl"."""
    spaced = pattern(r"(?<=[a-z])(?=[A-Z])").sub(" ", title[:100])
    return tuple(map(fold, pattern(r"[^\W\d_]+").findall(spaced)))
