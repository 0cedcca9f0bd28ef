"""Cards that a player wrote in answer to another question, and that the list does not have."""

import re
from collections.abc import Callable, Iterator, Set

from deckcheck.model.decklist import Decklist, Unreadable
from deckcheck.model.names import fold
from deckcheck.read.events.cells import cards_in, holds_a_list, lines_of

CardNames = Callable[[], Set[str]]
"""The folded name of every card at hand. It is called only if an answer could hold one."""

_COUNT = re.compile(r"(?i)^\W*x?\d\d?x?\s+|\s+\(?x?\d\d?x?\)?$")
_COUNTED = re.compile(r"(?<!\S)[1-4]x? ([A-Z]\w*(?:,? [A-Z]\w*)*)")
_FEWEST_LETTERS, _LONGEST_LINE = 6, 200
_MOST_WORDS_IN_A_NAME = 10
_MOST_WORDS_TO_SEARCH = 300
_MOST_CARDS_TO_NAME = 3


def with_unread_answers(deck: Decklist | Unreadable, names: CardNames) -> Decklist | Unreadable:
    if isinstance(deck, Unreadable):
        return deck
    envelope, listed = deck.envelope, "\n".join(line.text for line in deck.lines)
    found = tuple(
        (title, "; ".join(cards[:_MOST_CARDS_TO_NAME]))
        for title, answer in envelope.other_answers
        if (cards := _strays(title in envelope.card_questions, answer, listed, names)) is not None
    )
    return deck._replace(envelope=envelope._replace(unread_answers=found))


def cards_named(text: str, card_names: CardNames) -> Iterator[str]:
    """The known names in a text, as written. A name of one word counts only as a whole line."""
    names = card_names()
    for line in lines_of(text):
        words, start = _COUNT.sub("", line).split()[:_MOST_WORDS_TO_SEARCH], 0
        keys = list(map(fold, words))
        while start < len(words):
            longest = min(start + _MOST_WORDS_IN_A_NAME, len(words))
            ends = range(longest, start + (len(words) > 1), -1)
            end = next((end for end in ends if "".join(keys[start:end]) in names), None)
            name = " ".join(words[start:end]).strip(".,;:!?")
            # In a sentence, small letters may spell a card's name by chance.
            if end and (end - start == len(words) or not name.islower() or end - start > 2):
                yield name
            start = end or start + 1


def _strays(
    is_about_the_deck: bool, answer: str, listed: str, card_names: CardNames
) -> list[str] | None:
    """None if the answer adds no card. Empty if it has the look of cards, but none is known."""
    whole = fold(listed)
    # A few lines of the list under "Side deck" may be further copies. The whole list again is not.
    may_add_copies = is_about_the_deck and 2 * cards_in(answer) < cards_in(listed)
    new_lines = [
        line
        for line in lines_of(answer)
        if fold(line) not in whole or (may_add_copies and _COUNT.search(line))
    ]
    strays = [
        name
        for line in new_lines
        for name in cards_named(line, card_names)
        # "2 Wingal" may correct the list's "4 Wingal", but "Wingal is on loan" adds nothing.
        if fold(name) not in whole or fold(name) == fold(_COUNT.sub("", line))
    ]
    strays = strays or [name for line in new_lines for name in _cut_short(line, whole, card_names)]
    counted = [line for line in new_lines if _COUNT.search(line) and _is_like_a_name(line)]
    # "Version 2", alone, is no card.
    is_shaped_so = len(counted) > 1 or any(not line[-2:].strip().isdecimal() for line in counted)
    if strays or (is_shaped_so and (is_about_the_deck or holds_a_list(answer))):
        return list(dict.fromkeys(strays))
    return None


def _cut_short(line: str, listed: str, card_names: CardNames) -> Iterator[str]:
    """What follows a count and starts or ends the name of a card, as in "add 1 Blaster Blad"."""
    for name in _COUNTED.findall(line[:_LONGEST_LINE]):
        key = fold(name)
        is_new = len(key) >= _FEWEST_LETTERS and key not in listed
        if is_new and any(one.startswith(key) or one.endswith(key) for one in card_names()):
            yield name


def _is_like_a_name(line: str) -> bool:
    words = _COUNT.sub("", line).split()
    return 2 * sum(word[0].isupper() for word in words) > len(words)
