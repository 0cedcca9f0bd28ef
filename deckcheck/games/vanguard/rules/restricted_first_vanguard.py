"""A card that the ban list bars as first vanguard is not the first vanguard.

It may still be in the deck. With no first vanguard marked, this is a warning while the deck has
another grade 0 unit, and an error when it has none.
"""

from deckcheck.games.vanguard.bans import restrictions_met, sourced
from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import can_start, first_vanguards, playing_cards
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, error, names, undecided, warning


def check(deck: Deck[Card], setting: Setting) -> Problems:
    met = [(r, *held) for r, (held,) in restrictions_met(deck, setting, "not-first-vanguard")]
    if not met:
        return
    barred = {entry for _, sure, _ in met for entry in sure}
    in_doubt = {entry for _, _, maybe in met for entry in maybe} - barred
    starters = first_vanguards(deck)
    candidates = starters or [e for e in playing_cards(deck) if e.match[can_start] is not False]
    others = [entry for entry in candidates if entry not in barred]
    free = [entry for entry in others if entry.match[can_start] and entry not in in_doubt]
    for restriction, sure, maybe in met:
        if not (entries := [entry for entry in sure + maybe if entry in candidates]):
            continue
        message = tr("{name} cannot be the first vanguard", name=names(entries))
        if free:
            fix = tr("start with another grade 0 unit, and mark it (FV)")
            yield sourced(warning(message, fix, entries), restriction, setting)
        elif others or (deck.may_hold_more and not starters):
            problem = sourced(undecided(message, others), restriction, setting)
            message = tr("{barred}, and no other is known to be free", barred=problem.message)
            yield problem._replace(message=message)
        else:
            fix = tr("start with another grade 0 unit")
            yield sourced(error(message, fix, entries), restriction, setting)
