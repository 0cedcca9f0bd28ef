"""The main deck has exactly 50 cards, the first vanguard included.

In D Standard the ride deck was part of the 50 until 2024-01-19. Its crest is not counted.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_crest, is_g_unit
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, counted, error, undecided

ID = "deck-size"
OPTIONS = {"cards": int, "with_ride_deck?": bool}
# Up to this many too many are taken as a miscount, not as a G deck of unknown cards.
_LIKELY_MISCOUNT = 3


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    entries, where = deck.zone("main"), "the main deck has"
    if options.get("with_ride_deck"):
        entries = entries + [entry for entry in deck.zone("ride") if not entry.match[is_crest]]
        where = "the main deck and the ride deck have"
    held, needed = copies(entries), options["cards"]
    if held == needed:
        return
    message = f"{where} {counted(held, 'card')}; exactly {needed} are needed"
    if held < needed and deck.unread:
        yield undecided(message, fix="mend the unread lines, which may hold the rest")
    elif held > needed and (elsewhere := _may_belong_elsewhere(deck, held - needed, setting)):
        yield undecided(message, elsewhere, "put the cards of other zones under their headings")
    else:
        yield error(message, f"add {needed - held}" if held < needed else f"remove {held - needed}")


def _may_belong_elsewhere(deck: Deck[Card], excess: int, setting: Setting) -> list[Entry[Card]]:
    """Unknown cards that were counted here for lack of a type, if they can be the excess."""
    untyped_crests = [entry for entry in deck.zone("ride") if entry.match[is_crest] is None]
    if setting.format.options(ID).get("with_ride_deck") and 0 < excess <= copies(untyped_crests):
        return untyped_crests
    g_deck = deck.zone("g")
    if not setting.format.options("g-deck").get("allowed") or not all(e.loose for e in g_deck):
        return []
    untyped = [
        entry
        for entry in deck.zone("main")
        if entry.loose and entry.match[is_g_unit] is None and "grade" not in entry.match.marks
    ]
    if excess > setting.format.options("g-deck-size").get("at_most", excess):
        return []
    sums = {0}
    for entry in untyped:
        sums |= {total + entry.copies for total in sums if total < excess}
    return untyped if excess in sums and (g_deck or excess > _LIKELY_MISCOUNT) else []
