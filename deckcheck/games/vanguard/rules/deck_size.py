"""The main deck has exactly 50 cards, the first vanguard included.

In D Standard the ride deck was part of the 50 until 2024-01-19. Its crest is not counted. A nation
under `further_decks` has one more deck, with so many cards of a name. Too many cards are
then unverified.
"""

from deckcheck.games.vanguard import zones
from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_crest
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, clauses, error, remove, undecided

OPTIONS = {"cards": int, "with_ride_deck?": bool, "further_decks?": {str: int}}
# Up to this many too many are taken as a miscount, not as a G deck of unknown cards.
_LIKELY_MISCOUNT = 3


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    held, needed = copies(zones.counted_to_size(deck, setting.format)), options["cards"]
    if held == needed or zones.hides_ride_deck(deck, setting.format):
        return  # `ride-deck` asks which cards are the ride deck
    message = _message(held, options)
    counted = ("main", "ride") if options.get("with_ride_deck") else ("main",)
    # Beside lines in doubt, any of the cards of unknown type may be G units.
    untyped = copies(zones.maybe_g_units(deck, setting.format)) if deck.possible else 0
    if any(0 <= held + gain - needed <= untyped for gain in deck.may_gain(*counted)):
        yield undecided(message, fix=tr("mend the unread lines, which may hold the rest"))
    elif held < needed:
        yield error(message, tr("add {count}", count=needed - held))
    elif elsewhere := _may_belong_elsewhere(deck, held - needed, setting):
        yield undecided(message, elsewhere, tr("put the cards of other zones under their headings"))
    elif held - needed <= copies(further := zones.maybe_in_further_deck(deck, setting.format)):
        fix = tr("ask a judge to count this nation's further deck apart")
        yield undecided(message, further, fix)
    else:
        yield error(message, remove(held - needed))


def _message(held: int, options: RuleOptions) -> str:
    size = trn("the main deck has {n} card", "the main deck has {n} cards", held)
    if options.get("with_ride_deck"):
        size = tr("{size} with the ride deck", size=size)
    return clauses([size, tr("exactly {needed} are needed", needed=options["cards"])])


def _may_belong_elsewhere(deck: Deck[Card], excess: int, setting: Setting) -> list[Entry[Card]]:
    """Unknown cards that were counted here for lack of a type, if they can be the excess."""
    untyped_crests = [entry for entry in deck.zone("ride") if entry.match[is_crest] is None]
    with_ride_deck = setting.format.options("deck-size").get("with_ride_deck")
    if with_ride_deck and excess <= copies(untyped_crests):
        return untyped_crests
    untyped = zones.maybe_g_units(deck, setting.format)
    if excess > setting.format.options("g-deck-size").get("at_most", excess):
        return []
    sums = {0}
    for entry in untyped:
        sums |= {total + entry.copies for total in sums if total < excess}
    return untyped if excess in sums and (deck.zone("g") or excess > _LIKELY_MISCOUNT) else []
