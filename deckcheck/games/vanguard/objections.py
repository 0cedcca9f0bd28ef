"""What speaks against a card that a misspelt line may mean."""

from collections.abc import Iterator

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_g_unit
from deckcheck.games.vanguard.identity import fits, home_of
from deckcheck.games.vanguard.marks import contradicted
from deckcheck.games.vanguard.pool import in_pool
from deckcheck.model.deck import Deck, Entry
from deckcheck.resolve.candidates import Objection


def objections(entry: Entry[Card], deck: Deck[Card]) -> Iterator[Objection]:
    match, home = entry.match, home_of(deck, entry.match.format)
    is_misplaced = not entry.loose and match[is_g_unit] == (entry.zone != "g")
    # With a doubt and no known version, the line's number or series is another card's.
    is_refuted = match.standing != "known" and match.doubt is not None
    if is_misplaced or is_refuted or all(contradicted(c, match.marks) for c in match.versions):
        yield "marks"
    if match[in_pool] is False:
        yield "pool"
    if not any(fits(card, home, match.format) for card in match.versions):
        yield "home"
