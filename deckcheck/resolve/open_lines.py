"""Which lines are cards of the deck, by the card data and by where they stand.

A line that is no card becomes prose, for `leftovers`. What stays open becomes a Question.
"""

import re
from itertools import accumulate, takewhile
from typing import Literal

from deckcheck.model.deck import Entry
from deckcheck.model.decklist import FEWEST_CARDS_IN_A_DECK, USUAL_COPIES, Line
from deckcheck.model.language import translatable
from deckcheck.model.names import fold, is_like_a_name
from deckcheck.resolve.draft import STARTER, Draft
from deckcheck.resolve.finder import find_cards

Judgement = Literal["card", "likely", "unlikely", "prose"]
"""Whether a line is a card. For `likely` and `unlikely`, the deck is judged both ways."""

_MOST_UNKNOWN_SHARE = 0.25  # with more unknown names, it is the card data that lacks them
_LONGEST_PARAGRAPH = 20  # lines that are searched on each side
_OF_A_RESULT = r"\d|\bvs\b"  # or of a date
_A_TOTAL = r"\W*\d{2,}\W*"
_LONGEST_NAME = 80


def settle_open_lines(draft: Draft) -> None:
    shape = _Shape(draft)
    judged = [(at, line, shape.judge(at, line)) for at, line in enumerate(draft.lines)]
    for at, line, judgement in judged:
        if judgement in ("card", "likely"):
            draft.take_as_card(at, line._replace(kind="card"))
        elif judgement:
            draft.lines[at] = line._replace(kind="prose")
            draft.entries.pop(at, None)
        if judgement in ("likely", "unlikely"):
            other = None if judgement == "likely" else draft.as_card(at, line)
            message = translatable('"{text}" may be a card of the deck, or a title or remark')
            draft.ask([at], message, {at: other})


class _Shape:
    """Judges each line by where the list's plain cards stand, before any other is settled."""

    def __init__(self, draft: Draft) -> None:
        lines = draft.lines
        self._draft, self._lines, self._catalog = draft, lines, draft.catalog
        self._kinds = {at: line.kind for at, line in enumerate(lines)}
        self._headings = {at for at, line in enumerate(lines) if line.kind == "heading"}
        # The indexes of the lines with a count, and of the known names without one.
        self._counted = {at: entry for at, entry in draft.entries.items() if not lines[at].bare}
        self._named = {at for at, e in enumerate(lines) if e.bare and draft.known(e.readings)}
        self._cards = self._named | self._counted.keys()
        self._unknown = {at for at, e in self._counted.items() if e.match.standing == "unknown"}
        self._knows_the_list = len(self._unknown) <= _MOST_UNKNOWN_SHARE * len(self._cards)
        self._sure = self._cards - self._unknown if self._knows_the_list else self._cards
        self._any_case = 2 * sum(lines[at].text.islower() for at in self._cards) > len(self._cards)

    def judge(self, at: int, line: Line) -> Judgement | None:
        """None for a line that stays as it was read."""
        if not line.readings:
            return self._with_a_wrong_count(at, line) if line.bare else None
        count, name, number, _ = line.readings[-1]
        if line.kind == "aside":
            is_open = line.bare and line.doubts and not (number or at in self._named)
            was_compared = is_open and self._catalog.is_whole_for(name)
            return "prose" if was_compared and not self._catalog.nearly(name) else None
        if line.kind in ("comment", "unread"):
            return "card" if self._is_a_card_after_all(line) else None
        if not line.bare:
            return self._counted_unknown(at, line) if at in self._unknown else None
        if at in self._named:
            return self._uncounted_known(at, line)
        is_a_remark = any(card.copies for card in find_cards(line.text[:200], self._catalog.knows))
        if count > USUAL_COPIES or (is_a_remark and count == 1):
            return "prose"
        return self._among_names(at, line) if line.kind == "card" else self._by_itself(at, line)

    def _with_a_wrong_count(self, at: int, line: Line) -> Judgement | None:
        """ "2-3 Wingal" stays unread. "4-1 at locals" and "Record: 4-1" are prose."""
        label, colon, _ = line.text.partition(":")
        is_a_card = self._catalog.knows(label) if colon else self._is_among_cards(at)
        return None if is_a_card and not re.fullmatch(_A_TOTAL, line.text) else "prose"

    def _is_a_card_after_all(self, line: Line) -> bool:
        """A few real names start with "#". Any other card after one is in a comment."""
        reading = self._draft.known(line.readings)
        cards = self._catalog.named(reading.name) if reading else []
        return any(card["name"].lstrip('"“').startswith(("#", "＃")) for card in cards)

    def _counted_unknown(self, at: int, line: Line) -> Judgement | None:
        """Among card lines, it is an unknown card. Elsewhere it may be like "3 Wins"."""
        count, name, number, _ = line.readings[-1]
        is_a_name = is_like_a_name(name.replace(":", ""), self._any_case)
        is_marked = self._counted[at].written != name  # so the resolver saw a near name in it
        is_too_many = count > USUAL_COPIES and self._knows_the_list  # as in "12 High Street, Leeds"
        is_a_full_name = is_a_name and "," in name and not is_too_many
        if number or is_marked or is_a_full_name or self._catalog.nearly(name):
            return None
        if is_too_many and self._is_a_title_or_total(at, count):
            return "prose"
        is_usual = is_a_name and count <= USUAL_COPIES and not re.search(_OF_A_RESULT, name)
        if self._is_among_cards(at) or (len(self._cards) == 1 and " " in line.text):
            return None if is_usual or (is_a_name and not self._knows_the_list) else "likely"
        if is_usual:
            return "likely" if self._knows_the_list else None
        return "prose"

    def _is_a_title_or_total(self, at: int, count: int) -> bool:
        """Whether a number stands above all cards, is a deck's size, or sums up those under it."""
        below = takewhile(self._counted.__contains__, range(at + 1, len(self._lines)))
        is_first = at == min(self._cards) < max(self._cards) and at - 1 not in self._headings
        sums = accumulate(self._counted[place].copies for place in below)
        return is_first or count >= FEWEST_CARDS_IN_A_DECK or count in sums

    def _uncounted_known(self, at: int, line: Line) -> Judgement:
        """A known name alone is a card, unless it may be the title of a deck or of a paragraph."""
        entry = self._draft.as_card(at, line)
        above = self._text_above(at)
        if entry.copies > 1 or (above >= 0 and self._lines[above].number == line.number):
            return "card"
        if line.remark and at > max(self._counted, default=at) and self._is_listed(entry):
            return "prose"  # "Wingal - boosts the vanguard"
        if above in self._named or at + 1 in self._named:
            # Several names are cards, unless they follow the deck under a label such as "Lost to:".
            top = next((place for place in range(at, -1, -1) if place not in self._named), 0)
            is_a_label = self._kinds[top] == "prose" and self._lines[top].text.endswith(":")
            return "likely" if is_a_label and top > max(self._counted, default=at) else "card"
        is_in_a_section = at - 1 in self._cards or above in self._headings
        is_first = at == min(self._cards) and not is_in_a_section
        # Decks are named after their best card, and notes speak of the cards that they hold.
        names = (other.match.name for other in self._counted.values())
        is_a_title = is_first and any(entry.match.name in name for name in names)
        if is_a_title or self._is_listed(entry):
            return "likely" if is_in_a_section else "prose"
        if is_first and not self._draft.is_of_kind(entry, STARTER):
            return "likely" if at + 1 in self._cards else "unlikely"
        return "card"

    def _among_names(self, at: int, line: Line) -> Judgement:
        """An unknown name where cards have no counts: under a heading, or in a whole such list."""
        name = line.readings[-1].name
        is_repeated = any(other.text == line.text for other in self._lines[at + 1 : at + 2])
        if "," in name or is_repeated or self._catalog.is_misspelt(name):
            return "card"
        opens_a_paragraph = self._kinds.get(at - 1) not in ("card", "heading")
        may_be_a_heading = opens_a_paragraph or at + 1 in self._counted
        if not self._catalog.is_whole_for(name):
            return "likely" if may_be_a_heading and self._knows_the_list else "card"
        if self._catalog.nearly(name) and not opens_a_paragraph:
            return "likely"
        return "likely" if self._is_among_cards(at) and not may_be_a_heading else "prose"

    def _by_itself(self, at: int, line: Line) -> Judgement:
        """An unknown name with no count, in a list that has counts."""
        count, name, _, marks = line.readings[-1]
        below = (part.text for other in self._lines[at + 1 : at + 2] for part in other.doubts)
        if len(name) > _LONGEST_NAME or (" " not in name and name in below):  # as "Notes" is
            return "prose"
        is_under_a_card = at - 1 in self._cards or self._kinds.get(at - 1) == "card"
        touches_cards = is_under_a_card or at + 1 in self._cards
        around = [one.text for one in self._lines[max(at - 1, 0) : at + 2]]
        is_in_a_section = is_under_a_card or around.count(line.text) > 1 or at - 1 in self._headings
        if not (touches_cards or is_in_a_section or is_like_a_name(name)):
            return "prose"
        is_misspelt = self._catalog.is_misspelt(name)
        if is_misspelt and is_in_a_section:
            return "card"
        if near := self._catalog.nearly(name):
            listed = [entry.match.name for entry in self._counted.values()]
            is_listed = near in listed or any(fold(name) in fold(other) for other in listed)
            return "unlikely" if (touches_cards or is_misspelt) and not is_listed else "prose"
        if not is_like_a_name(name) or ":" in line.text:
            return "prose"
        if not (self._catalog.is_whole_for(name) or self._is_an_unknown_heading(at, name)):
            return "unlikely" if touches_cards or "," in name else "prose"  # it may be any card
        is_like_a_card = "," in name or count > 1 or (marks and at + 1 not in self._cards)
        return "unlikely" if is_under_a_card and is_like_a_card else "prose"

    def _is_an_unknown_heading(self, at: int, name: str) -> bool:
        """Whether a line such as "Beaters" was searched for in vain, and stands as a heading does.

        A search finds no misspelt name, so it must be among cards that all have a count, and not
        right under a heading, where a starter may be.
        """
        counted = range(min(self._counted, default=0), max(self._counted, default=0))
        is_among_counts = at in counted and not any(place in counted for place in self._named)
        is_placed = is_among_counts and at + 1 in self._counted and at - 1 not in self._headings
        return is_placed and self._catalog.was_searched(name)

    def _is_listed(self, entry: Entry) -> bool:
        """Whether the same zone also has this card with a count."""
        others = self._counted.values()
        return any((e.match.name, e.zone) == (entry.match.name, entry.zone) for e in others)

    def _is_among_cards(self, at: int) -> bool:
        """Whether its paragraph has a heading above it, or another card."""
        above = set(takewhile(self._is_of_a_list, range(at - 1, at - _LONGEST_PARAGRAPH - 1, -1)))
        below = set(takewhile(self._is_of_a_list, range(at + 1, at + _LONGEST_PARAGRAPH + 1)))
        has_a_heading = self._headings & {*above, self._text_above(at)}
        return bool(has_a_heading or self._sure & (above | below))

    def _is_of_a_list(self, at: int) -> bool:
        return at in self._cards or self._kinds.get(at) in ("card", "heading", "unread", "comment")

    def _text_above(self, at: int) -> int:
        """The index of the line above, past one blank line."""
        return at - 2 if self._kinds.get(at - 1) == "blank" else at - 1
