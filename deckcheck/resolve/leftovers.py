"""The one rule for text that is no card: a tag, a remark, a stray cell or a form's other answer.

It is a question if it gives a card a count that the list does not, or names a language. It is
passed over, with a warning, if it names a card that the list lacks and the deck could hold.
"""

from collections.abc import Iterator
from functools import cached_property

from deckcheck.model.deck import Changes, Deck, Entry, LanguagesIn, Objections
from deckcheck.model.decklist import MOST_WORDS_IN_A_TAG, Otherwise, Part, Reading
from deckcheck.model.language import translatable
from deckcheck.model.names import fold
from deckcheck.resolve.draft import STARTER, Draft
from deckcheck.resolve.finder import Found, find_cards, find_counted_names

_LONGEST_REMARK = 2_000  # characters that are searched
_MOST_CARDS_TO_NAME = 3
_MAY_CHANGE_CARDS = translatable('"{text}" may change which cards are meant, or how many')
_MAY_BE_LEFT_OUT = translatable('"{text}" may mean that this card is not in the deck')


def settle_leftovers(draft: Draft, objections: Objections, languages_in: LanguagesIn) -> None:
    leftovers = _Leftovers(draft, objections, languages_in)
    for at, line in enumerate(draft.lines):
        if at in draft.entries and line.parts:
            parts = tuple(filter(None, (leftovers.on_a_card_line(at, p) for p in line.parts)))
            draft.lines[at] = line._replace(parts=parts)
        elif line.kind in ("prose", "summary") and line.fate != "in doubt":
            draft.lines[at] = line._replace(parts=())
            leftovers.on_its_own_line(at)
    _refuse_an_unknown_layout(draft)
    if unread := tuple(leftovers.unread_answers()):
        draft.decklist = draft.decklist.with_envelope(unread_answers=unread)


def _refuse_an_unknown_layout(draft: Draft) -> None:
    """If more lines only speak of cards than are cards, those lines are the list."""
    prose = (at for at, line in enumerate(draft.lines) if line.kind == "prose")
    places = [at for at in prose if draft.lines[at].fate in ("passed over", "in doubt")]
    for at in places if len(places) > max(len(draft.entries), 1) else ():
        draft.lines[at] = draft.lines[at]._replace(kind="unread", fate=None, remark="")


class _Leftovers:
    def __init__(self, draft: Draft, objections: Objections, languages_in: LanguagesIn) -> None:
        self._draft, self._objections, self._languages_in = draft, objections, languages_in

    def on_a_card_line(self, at: int, part: Part) -> Part | None:
        """The part with its final fate, or None if it was the end of the card's name."""
        entry = self._draft.entries[at]
        if fold(part.text) and fold(entry.written).endswith(fold(part.text)):
            return None
        if part.fate == "understood":
            return part
        own = fold(entry.match.name)
        found = [card for card in self._find(part.text) if fold(card.written) not in own]
        lacking = [card for card in found if not self._listed(card)]
        others = [self._draft.taken_otherwise(at, way) for way in part.others]
        answers: list[Changes] = [{at: one} for one in others if _judged(one) != _judged(entry)]
        if lacking and _is_a_tag(part.text, found):  # "(proxy for Wingal)"
            answers.append({at: self._as_card(at, lacking[0], entry.copies)})
        # A further card cannot take this line's place, so there is no other deck to judge.
        is_always_asked = self._miscounted(found) or (part.fate == "in doubt" and not part.others)
        if answers or is_always_asked:
            answers = [] if is_always_asked else answers
            message = _MAY_BE_LEFT_OUT if answers == [{at: None}] else _MAY_CHANGE_CARDS
            self._draft.ask([at], message, *answers, remark=part.text)
            return part._replace(fate="in doubt")
        if any(self._could_be_held(at, card) for card in lacking):
            return part._replace(fate="passed over")
        return part._replace(fate="understood" if part.others else "ignored")

    def on_its_own_line(self, at: int) -> None:
        draft, line = self._draft, self._draft.lines[at]
        found = self._find(line.text, is_a_line=True)
        lacking = [card for card in found if not self._listed(card)]
        is_among_cards = at - 1 in draft.entries and line.kind == "prose"
        is_a_card_line = is_among_cards and _is_a_tag(line.text, found) and (lacking or found[1:])
        if miscounted := self._miscounted(found):
            answers = self._with_counts(at, miscounted)
        elif is_a_card_line or any(self._may_be_the_starter(at, card) for card in lacking):
            miscounted = [card._replace(copies=1, is_change=True) for card in lacking or found]
            answers = self._with_counts(at, miscounted)  # "and Wingal"
        else:
            answers = self._in_other_languages(line.text)
        if answers or miscounted:
            if unknown := [card for card in miscounted if not draft.catalog.named(card.written)]:
                draft.lines[at] = line._replace(readings=(Reading(1, unknown[0].written),))
            draft.ask([at], _MAY_CHANGE_CARDS, *answers)
        elif any(self._could_be_held(at, card) for card in lacking):
            draft.set_fate(at, "passed over")

    def unread_answers(self) -> Iterator[tuple[str, str]]:
        """Each question whose answer may change the deck, and the cards or language in it."""
        envelope = self._draft.decklist.envelope
        for title, answer in envelope.other_answers:
            asks_for_cards = title in envelope.card_questions
            lines = [f" {line}" for line in answer.splitlines()]
            found = [card for line in lines for card in self._find(line, asks_for_cards)]
            doubted = self._miscounted(found)
            # A few cards of the list under "Side deck" may be further copies. All of them are not.
            if asks_for_cards and 2 * len(found) < len(self._draft.entries):
                doubted = found
            doubted += [c for c in found if not self._listed(c) and self._could_be_held(0, c)]
            names = list(dict.fromkeys(card.written for card in doubted))
            # An answer of a word or two is about its question, such as a spoken language.
            is_a_remark = len(answer.split()) >= MOST_WORDS_IN_A_TAG
            if names or (is_a_remark and self._languages_in(answer[:_LONGEST_REMARK])):
                yield title, "; ".join(names[:_MOST_CARDS_TO_NAME])

    # What a text says

    def _find(self, text: str, any_name: bool = False, is_a_line: bool = False) -> list[Found]:
        """The known cards, and each counted name that is a slip from one, or else `any_name`.

        On a line of its own, any counted name may be a card while few cards are at hand.
        """
        text, catalog = text[:_LONGEST_REMARK], self._draft.catalog
        found = find_cards(text, catalog.knows)
        keys = [fold(card.written) for card in found]
        for card in find_counted_names(text):
            name, key = card.written, fold(card.written)
            if self._is_short(card) or any(key in one or one in key for one in keys):
                continue
            is_unsearched = is_a_line and not catalog.is_whole_for(name)
            if any_name or catalog.is_misspelt(name) or is_unsearched:
                found.append(card)
        return found

    def _is_short(self, card: Found) -> bool:
        """Whether it is short for a card of the list."""
        return any(fold(card.written) in key for key in self._deck.by_name)

    def _miscounted(self, found: list[Found]) -> list[Found]:
        """The cards with a count that the list does not give them."""
        counted = [card for card in found if card.copies]
        if max((card.copies for card in counted if not self._listed(card)), default=0) < 0:
            return []  # "-1 Wingal, +1 Pongal" was done already
        return [card for card in counted if card.is_change or not self._has_that_many(card)]

    def _has_that_many(self, card: Found) -> bool:
        """Whether the list gives a card that count, on one line or in all."""
        counts = [entry.copies for entry in self._listed(card)]
        return card.copies in (sum(counts), *counts)

    def _listed(self, card: Found) -> list[Entry]:
        records = self._draft.catalog.versions(card.written)
        return self._deck.by_name.get(fold(records[0]["name"] if records else card.written), [])

    def _may_be_the_starter(self, at: int, card: Found) -> bool:
        """Whether a grade 0 card stands alone after a label, as in "Opening unit: Barcgal"."""
        _, colon, value = self._draft.lines[at].text.partition(":")
        is_alone = bool(colon) and fold(value) == fold(card.written)
        return is_alone and bool(self._draft.is_of_kind(self._as_card(at, card, 1), STARTER))

    def _could_be_held(self, at: int, card: Found) -> bool:
        objections = self._objections(self._as_card(at, card, 1), self._deck)
        return not (self._is_short(card) or any(objections))

    @cached_property
    def _deck(self) -> Deck:
        return self._draft.deck()

    # The other decks that it may mean

    def _with_counts(self, at: int, cards: list[Found]) -> list[Changes]:
        """The deck with these counts added, and with them in place of the list's.

        None if several cards are new, since one line can hold only one.
        """
        added: dict[int, Entry | None] = {}
        replaced: dict[int, Entry | None] = {}
        for card in cards:
            count = card.copies
            if listed := self._listed(card):
                entry = max(listed, key=lambda entry: entry.copies)
                added[entry.position] = _with_copies(entry, entry.copies + count)
                kept = entry.copies if card.is_change else 0
                replaced[entry.position] = _with_copies(entry, kept + count)
            elif at in added:
                return []
            elif count > 0:
                added[at] = replaced[at] = self._as_card(at, card, count)
        return [added] if added == replaced else [added, replaced]

    def _in_other_languages(self, text: str) -> list[Changes]:
        draft = self._draft
        ways = (Otherwise(marks=(mark,)) for mark in self._languages_in(text[:_LONGEST_REMARK]))
        answers = ({at: draft.taken_otherwise(at, way) for at in draft.entries} for way in ways)
        return list(filter(None, answers))

    def _as_card(self, at: int, card: Found, count: int) -> Entry:
        is_number = bool(self._draft.catalog.numbered(card.written))
        reading = Reading(count, "", card.written) if is_number else Reading(count, card.written)
        line = self._draft.lines[at]._replace(readings=(reading,))
        in_place = at in self._draft.entries and line.kind == "card"
        return self._draft.as_card(at, line if in_place else line._replace(zone=None, section=()))


def _is_a_tag(text: str, found: list[Found]) -> bool:
    """Whether a text is that short, with each card's name as one word."""
    words = sum(any(map(str.isalnum, word)) for word in text.split())
    return words - sum(len(card.written.split()) - 1 for card in found) <= MOST_WORDS_IN_A_TAG


def _judged(entry: Entry | None) -> object:
    """All that a rule looks at. Another reading that has the same is no other answer."""
    if entry is None:
        return None
    marks = {key: mark for key, mark in entry.match.marks.items() if key != "series"}
    return entry.copies, entry.zone, entry.match.versions, entry.match.number, marks


def _with_copies(entry: Entry, count: int) -> Entry | None:
    return entry._replace(copies=count) if count > 0 else None
