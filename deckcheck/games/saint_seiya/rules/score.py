"""Every card of the deck has a value, and stated points agree with it.

Victory points (PV) are counted over the hand, the draw pile, the discard pile and the equipped,
marked and engaged cards. If one value is not known, there is no score. A line may state the points
of one copy, as in `1 Mu du Bélier (5 PV)`, and they win over the card data. Both are warnings: they
bear on the score, not on whether the cards are legal.

The options of this rule are the variable values, by card.
"""

from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.points import VALUE_SHAPE, by_card_data
from deckcheck.games.saint_seiya.table import cards_in
from deckcheck.model.deck import Deck
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning

OPTIONS = {str: VALUE_SHAPE}


def check(deck: Deck[Card]) -> Problems:
    for entry in cards_in(deck):
        match = entry.match
        if match.standing != "known":
            continue
        label, stated = card_of(match).label, match.marks.get("pv")
        worth = by_card_data(match, deck)
        if stated is None and worth.pv is None:
            fix = tr("state its points on the line")
            if worth.needs_the_table:
                fix = tr("give every player's file to `deckcheck score`, or {fix}", fix=fix)
            message = tr(
                "the value of {name} is not known ({cause})", name=label, cause=worth.reason
            )
            yield warning(message, fix, [entry])
        elif None not in (stated, worth.pv) and stated != worth.pv:
            reason = f" ({worth.reason})" if worth.reason else ""
            message = tr(
                "{name} is scored at the stated {stated} PV, but is worth {points}",
                name=label,
                stated=stated,
                points=worth.pv,
            )
            fix = tr("state the points of one copy, or leave them out")
            yield warning(message + reason, fix, [entry])
