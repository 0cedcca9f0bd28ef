"""Which columns of a form's export hold the cards."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.read.events.cells import holds_a_list, holds_cards, says_none
from deckcheck.read.events.table import Column
from deckcheck.read.events.titles import asks_for_a_list, may_ask_for_a_list
from deckcheck.read.records import place_of
from deckcheck.read.vocabulary import Vocabulary


class Lists(NamedTuple):
    """Where the cards are. A form can ask for several decks, or for each zone on its own."""

    decks: list[Column]
    parts: list[tuple[str, Column]]  # each with the heading that its title stands for

    @property
    def columns(self) -> list[Column]:
        return self.decks + [column for _, column in self.parts]

    def text(self, at: int) -> str:
        """The cards of one row with one deck, as a typed list."""
        whole = [column.cells[at] for column in self.decks]
        if whole and not holds_cards(whole[0]):
            return whole[0]
        parts = [f"{name}\n{c.cells[at]}" for name, c in self.parts if not says_none(c.cells[at])]
        return "\n".join(whole + parts)


def list_columns(columns: Sequence[Column], vocabulary: Vocabulary) -> Lists:
    held = [sum(map(holds_a_list, column.cells)) for column in columns]
    if not any(held):
        asked = [column for column in columns if asks_for_a_list(column.title)]
        asked.sort(key=lambda column: -sum(map(holds_cards, column.cells)))
        return Lists(asked[:1], [])
    main = max(columns, key=lambda column: sum(map(len, filter(holds_a_list, column.cells))))
    if not may_ask_for_a_list(main.title) and 2 * held[main.at] < len(main.filled):
        return Lists([], [])
    headings = {
        column.at: heading
        for column in columns
        if (heading := _heading(column.title, vocabulary))
        and any(holds_cards(cell, bare_lines=2) for cell in column.cells)
    }
    parts = [(headings[c.at], c) for c in columns if c.at in headings and c is not main]
    if parts:
        # "Your list, without the G deck" is not the G deck.
        place = place_of(headings.get(main.at, ""), vocabulary)
        is_a_section = place is not None and place.level > 0
        if is_a_section:
            return Lists([], [(headings[c.at], c) for c in columns if c.at in headings])
        return Lists([main], parts)
    decks = [c for c in columns if c is main or _is_another_deck(c, held[c.at])]
    return Lists(decks, [])


def _is_another_deck(column: Column, lists: int) -> bool:
    """Unlike "Comments on your deck", into which one player pasted the list again."""
    answers = sum(not says_none(cell) for cell in column.cells)
    return may_ask_for_a_list(column.title) and 0 < answers <= 2 * lists


def _heading(title: str, vocabulary: Vocabulary) -> str | None:
    """The first heading among a title's words, as in "Paste your G deck (if any)"."""
    words = title[:200].replace("-", " ").replace("(", " ").replace(")", " ").split()
    # One word among others is too little: "Extra notes", "Address for your order".
    fewest = 1 if len(words) == 1 or may_ask_for_a_list(title) else 2
    for start in range(len(words)):
        for size in range(min(3, len(words) - start), fewest - 1, -1):
            run = " ".join(words[start : start + size]).strip(".,:;?*")
            place = place_of(run, vocabulary)
            if place and (place.zone or place.marks) and not place.one_card:
                return run
    return None
