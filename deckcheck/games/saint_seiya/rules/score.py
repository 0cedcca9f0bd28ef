"""Every card of the deck has a value, and stated points agree with it.

Victory points (PV) are counted over the hand, the draw pile, the discard pile and the equipped,
marked and engaged cards. If one value is not known, there is no score. A line may state the points
of one copy, as in `1 Mu du Bélier (5 PV)`, and they win over the card data. Both are warnings: they
bear on the score, not on whether the cards are legal.

The options of this rule are the variable values, by card.
"""

from deckcheck.games.saint_seiya.card import Card, card_of
from deckcheck.games.saint_seiya.points import by_card_data
from deckcheck.games.saint_seiya.table import ZONES, cards_in
from deckcheck.model.deck import Deck
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning

_CARDS_TO_COUNT = {
    "zones?": [set(ZONES)],
    "name?": str,
    "class?": str,
    "not_class?": [str],
    "rank?": str,
    "different_names?": bool,
}
_VALUE = {
    "base?": int,
    "points": int,
    "every?": int,
    "at_least?": int,
    "most?": {"alone", "shared"},
    "per_player?": bool,
    "count": _CARDS_TO_COUNT,
    "counted": str,
}
OPTIONS = {str: _VALUE}


def check(deck: Deck[Card]) -> Problems:
    for entry in cards_in(deck):
        match = entry.match
        if match.standing != "known":
            continue
        label, stated = card_of(match).label, match.marks.get("pv")
        worth = by_card_data(match, deck)
        reason = f" ({worth.reason})" if worth.reason else ""
        if stated is None and worth.pv is None:
            fix = tr("state its points on the line")
            if worth.needs_the_table:
                fix = tr("give every player's file to `deckcheck score`, or {fix}", fix=fix)
            yield warning(tr("the value of {name} is not known", name=label) + reason, fix, [entry])
        elif None not in (stated, worth.pv) and stated != worth.pv:
            scored = tr("{name} is scored at the stated {stated} PV", name=label, stated=stated)
            message = tr("{scored}, but is worth {points}", scored=scored, points=worth.pv)
            fix = tr("state the points of one copy, or leave them out")
            yield warning(message + reason, fix, [entry])
