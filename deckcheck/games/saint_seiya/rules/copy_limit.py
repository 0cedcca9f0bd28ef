"""No more copies of a card than the box holds, over all nine zones.

Ids with one name, class and value pool their copies. A bare name is the lowest id, so an upgraded
hero needs its `#id`, its class or its points. `deckcheck score` counts over every player's file,
and the field once.
"""

from deckcheck.games.saint_seiya.card import Card, Pool, card_of
from deckcheck.games.saint_seiya.table import field, players
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.groups import grouped
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, copies_of, error, names, remove, undecided


def check(deck: Deck[Card]) -> Problems:
    on_field = field(deck)
    table = [(p.decklist.header("player") or p.decklist.source, _by_pool(p)) for p in players(deck)]
    for pool, entries in _by_pool(deck).items():
        card = card_of(entries[0].match)
        shares = [
            (name, copies(entry for entry in pools.get(pool, ()) if entry.zone != "field"))
            for name, pools in table
        ]
        shares.append((tr("the field"), on_field[pool]))
        held = sum(number for _, number in shares)
        if card.box is None or held <= card.box:
            continue
        cards = copies_of(card.label, held)
        if held > copies(entries):
            each = (tr("{holder}: {count}", holder=name, count=n) for name, n in shares if n)
            cards = tr("{cards} at the table ({shares})", cards=cards, shares=", ".join(each))
        fix = remove(held - card.box)
        if card.has_namesakes:
            fix = tr(
                "{fix}, or add its #id or class to each line that means another version", fix=fix
            )
        message = tr("{cards}; the box holds {count}", cards=cards, count=card.box)
        yield error(message, fix, entries)
    untrusted = (entry for entry in deck.entries if entry.match.standing != "trusted")
    if uncounted := [entry for entry in untrusted if card_of(entry.match).box is None]:
        message = tr("the box's copies of {names} are not known", names=names(uncounted))
        yield undecided(message, uncounted, tr("give the copies with --cards"))


def _by_pool(deck: Deck[Card]) -> dict[Pool, list[Entry[Card]]]:
    return grouped(deck.entries, lambda entry: card_of(entry.match).pool)
