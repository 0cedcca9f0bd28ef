"""Which columns of a form's export hold the lists."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.model.deck_code import deck_code
from deckcheck.model.names import fold
from deckcheck.read.events import shapes
from deckcheck.read.events.answers import format_in
from deckcheck.read.events.shapes import cards_in, holds_a_list, holds_cards, lines_of, says_none
from deckcheck.read.events.table import Column, named_column
from deckcheck.read.events.titles import mentions_the_deck, words_of
from deckcheck.read.records import heading_in, place_of
from deckcheck.read.vocabulary import Heading, Vocabulary


class Slot(NamedTuple):
    """Where one deck of each row is. A form can ask for a zone on its own, or for a code."""

    first: Column  # it gives the deck its place and its title
    whole: Column | None  # None if each section has a column
    parts: list[tuple[str, Column]]  # each with the heading that its title stands for
    codes: list[Column]
    singles: Sequence[Column] = ()  # for one card, such as the crest, that the list may have too

    @property
    def columns(self) -> list[Column]:
        return [*([self.whole] if self.whole else []), *(c for _, c in self.parts), *self.codes]

    def text(self, at: int) -> str:
        """One row's cards as a typed list; or else its code; or else whatever it says."""
        whole = self.whole.cells[at] if self.whole else ""
        zones = [(name, c.cells[at]) for name, c in self.parts if not says_none(c.cells[at])]
        parts = [f"{name}\n{cell}" for name, cell in zones if not (name and _repeats(cell, whole))]
        if holds_cards(whole) if self.whole else parts:
            text = "\n".join(filter(None, [whole, *parts]))
            singles = (c for c in self.singles if _is_a_new_card(c.cells[at], text))
            return "\n".join([text, *(f"{c.title}\n{c.cells[at]}" for c in singles)])
        answers = [whole, *(column.cells[at] for column in self.codes)]
        # In the list's own column, "BELOW" would pass for a code.
        codes = (answer for answer in reversed(answers) if deck_code(answer, bare=True))
        return next(codes, "") or next(filter(None, answers), "")

    def is_answered(self, at: int) -> bool:
        return not all(says_none(column.cells[at]) for column in self.columns)


def _is_a_new_card(answer: str, text: str) -> bool:
    is_a_card = not (says_none(answer) or shapes.is_no_answer(answer))
    return is_a_card and "".join(words_of(answer)) not in fold(text)


def _repeats(zone: str, whole: str) -> bool:
    """Whether a player pasted the whole list, and then one of its zones again, line for line."""
    lines = list(map(fold, lines_of(zone)))
    return len(lines) > 1 and not Counter(lines) - Counter(map(fold, lines_of(whole)))


def deck_columns(columns: list[Column], name: str | None, vocabulary: Vocabulary) -> list[Slot]:
    """The decks that a row can hold. `name` is the user's choice of a column for the lists."""
    chosen = named_column(name, columns, "--list-column") if name else None
    codes = [column for column in columns if column is not chosen and _holds_codes(column)]
    rest = [column for column in columns if column not in codes]
    rivals = [column for column in rest if column.role != "sequel"]
    main = chosen or _main_column(rivals)
    if main is None:
        return [Slot(column, None, [], [column]) for column in codes]
    parts = [(heading, c) for c in rest if (heading := _heading(c, vocabulary)) is not None]
    singles = [c for c in rest if (place_of(c.title, vocabulary) or Heading()).one_paragraph]
    # If even the longest lists are under a title such as "Grade 1", no column has a whole deck.
    place = place_of(_heading(main, vocabulary) or "", vocabulary)
    if len(parts) > 1 and place is not None and place.level > 0:
        return [Slot(main, None, parts, codes, singles)]
    wholes = [main] if chosen else [c for c in rivals if c is main or _is_another_deck(c, main)]
    decks = [Slot(c, c, [], [], singles if len(wholes) == 1 else ()) for c in wholes]
    for heading, column in parts:
        if column not in wholes:
            _deck_beside(column, decks).parts.append((heading, column))
    formats = {format_in(column.title) for column in wholes}
    for at, column in enumerate(codes):
        if None not in formats and format_in(column.title) not in (None, *formats):
            decks.append(Slot(column, None, [], [column]))  # a format with only codes
        elif len(codes) == len(wholes) and None in formats:
            decks[at].codes.append(column)
        else:
            _deck_beside(column, decks).codes.append(column)
    return decks


def _main_column(columns: Sequence[Column]) -> Column | None:
    if not any(holds_a_list(cell) for column in columns for cell in column.cells):
        asked = [column for column in columns if column.role == "list"]
        return max(asked, key=lambda column: sum(map(holds_cards, column.cells)), default=None)
    main = max(columns, key=lambda column: sum(map(len, filter(holds_a_list, column.cells))))
    is_mostly_lists = 2 * sum(map(holds_a_list, main.cells)) >= len(main.filled)
    return main if is_mostly_lists or mentions_the_deck(main.title) else None


def _deck_beside(column: Column, decks: list[Slot]) -> Slot:
    """The deck of the format that a title names, or else the nearest on its left."""
    format = format_in(column.title)
    alike = [deck for deck in decks if format and format_in(deck.first.title) == format] or decks
    return next((deck for deck in reversed(alike) if deck.first.at < column.at), alike[0])


def _holds_codes(column: Column) -> bool:
    if any(map(holds_a_list, column.cells)):
        return False
    if column.role == "code":
        return any(deck_code(cell, bare=True) for cell in column.filled)
    is_a_code = shapes.is_surely_a_code if mentions_the_deck(column.title) else deck_code
    codes = {cell for cell in column.filled if is_a_code(cell)}
    return column.role != "list" and 2 * len(codes) > len(column.filled)


def _is_another_deck(column: Column, main: Column) -> bool:
    """Whether most answers are whole decks, or the title differs only in a number or a format."""
    answers = [cell for cell in column.cells if not says_none(cell)]
    if not answers or not mentions_the_deck(column.title):
        return False
    if words_of(column.title) == words_of(main.title):
        return True
    if not any(map(holds_cards, answers)):
        is_handed_in = column.role == "list" or any(map(shapes.is_a_link, answers))
        return bool(is_handed_in and format_in(main.title) and format_in(column.title))
    sizes = sorted(cards_in(cell) for cell in main.cells if holds_a_list(cell)) or [0]
    decks = sum(holds_a_list(a) and 2 * cards_in(a) > sizes[len(sizes) // 2] for a in answers)
    return len(answers) <= 2 * decks or bool(decks and format_in(column.title))


def _heading(column: Column, vocabulary: Vocabulary) -> str | None:
    """The heading in a title such as "Your G deck (if any)". Empty if a list just goes on."""
    if column.role in ("label", "remark") or not any(map(shapes.holds_a_zone, column.filled)):
        return None
    if column.role == "sequel":
        return ""
    words = re.findall(r"[^\s().,:;?*-]+", column.title[:200])
    # One word among others is too little: "Extra notes", "Address for your order".
    fewest = 1 if len(words) == 1 or mentions_the_deck(column.title) else 2
    for start in range(len(words)):
        for size in range(min(3, len(words) - start), fewest - 1, -1):
            run = " ".join(words[start : start + size])
            place = heading_in(run, vocabulary)
            # Under "Side deck", the card data tells G units from cards that are set aside.
            is_a_part = place and (place.zone or place.marks or place.doubt)
            if place and is_a_part and not (place.one_card or place.one_paragraph):
                return run
    return None
