"""A heading's total agrees with the lines under it.

The lines are what is judged. A total that differs is a warning, as it often points to the line
with the wrong count.
"""

from deckcheck.model.deck import Deck, copies
from deckcheck.model.decklist import Total
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, warning


def check(deck: Deck) -> Problems:
    for total in deck.decklist.totals:
        sums = _possible_sums(deck, total)
        held = sums[0] if sums[0] and deck.decklist.lines[total.heading].section else sums[-1]
        if total.stated not in sums and (held or _is_a_missing_zone(deck, total)):
            cards = trn("{n} card", "{n} cards", total.stated)
            message = tr("this line says {cards}, but the lines add up to {n}", cards=cards, n=held)
            fix = tr("correct the total, or the count that is wrong")
            yield warning(message, fix, lines=[deck.decklist.lines[total.heading].number])


def _possible_sums(deck: Deck, total: Total) -> list[int]:
    """ "Grade 1 (14)" may or may not include the "Sentinels" after it, so either sum will do."""
    lines = deck.decklist.lines
    entries = [entry for entry in deck.entries if entry.position in total.covers]
    section = lines[total.heading].section
    breaks = ("heading", "prose")
    ends = [at for at in total.covers if lines[at].kind in breaks or lines[at].section != section]
    return [copies(e for e in entries if e.position < end) for end in (*ends, len(lines))]


def _is_a_missing_zone(deck: Deck, total: Total) -> bool:
    """A total with no card under it may sum up the cards above, unless its zone has none."""
    heading = deck.decklist.lines[total.heading]
    is_a_zone = heading.zone is not None and not heading.section
    return is_a_zone and not any(e.loose or e.zone == heading.zone for e in deck.entries)
