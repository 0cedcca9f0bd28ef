"""Each line means one card, as far as the verdict depends on it.

Many names exist in several versions with other facts. The number, a suffix such as "(V Series)",
the format, the heading, the line's marks and the deck's clan narrow them down. If the versions
that remain give different results, or if a number belongs to another name, the line must say more.
"""

from deckcheck.model.deck import Deck, Entry
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problem, Problems, undecided


def check(deck: Deck) -> Problems:
    for entry in deck.entries:
        if entry.match.standing == "ambiguous" and (doubt := entry.match.doubt):
            fix = tr("write the name and number as on the card")
            yield undecided(doubt.reason, [entry], fix)._replace(suggestions=doubt.names)


def which_version(entries: list[Entry]) -> Problem:
    """The engine's problem when the verdict depends on the version."""
    message = tr("the result depends on which {name} is meant", name=entries[0].match.name)
    fix = tr("add the card's number to the line")
    return undecided(message, entries, fix)._replace(rule="ambiguous-card")
