"""Some one clan fits every card, the G deck included.

A card with two clans fits either. Cray Elementals, and cards with neither clan nor nation, fit all.
A card with a nation and no clan fits every clan of that nation. The format's `guests` are the
printed exceptions, such as Blaster Dark in Royal Paladin.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.identity import clans, identity_of, identity_problems, is_guest
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems

ID = "single-clan"
OPTIONS = {
    "nations": {str: [str]},
    "fit_all?": [str],
    "guests?": [{"name?": str, "name_contains?": str, "clan?": str, "with?": str}],
}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    entries = deck.entries
    for guest in options.get("guests") or ():
        hosts = deck.by_name.get(fold(guest["with"]), ()) if guest.get("with") else ()
        if any(host.zone == "main" for host in hosts):
            entries = [entry for entry in entries if not is_guest(entry.match.name, guest)]
    yield from identity_problems(identity_of(entries, clans), deck.entries, "clan")
