"""Some one clan fits every card, the G deck included.

A card with two clans fits either. Cray Elementals, and cards with neither clan nor nation, fit all.
A card with a nation and no clan fits every clan of that nation. The format's `guests` are the
printed exceptions, such as Blaster Dark in Royal Paladin. V Premium lets some BanG Dream! cards
into any clan; which ones is not known, so a clan under `may_fit_all` is unverified in another.
"""

from collections.abc import Sequence
from itertools import chain

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.identity import clans, identity_of, identity_problems, is_guest
from deckcheck.model.deck import Deck, Entry
from deckcheck.model.format import RuleOptions
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, names, undecided

OPTIONS = {
    "nations": {str: [str]},
    "fit_all?": [str],
    "may_fit_all?": [str],
    "guests?": [{"name?": str, "name_contains?": str, "clan?": str, "with?": str}],
}


def check(deck: Deck[Card], options: RuleOptions) -> Problems:
    entries = deck.entries
    for guest in options.get("guests") or ():
        key = fold(guest.get("with") or "")
        hosts = chain(deck.by_name.get(key, ()), *deck.possible) if key else ()
        if any(host.zone == "main" and key in host.match.counts_as for host in hosts):
            entries = [entry for entry in entries if not is_guest(entry.match.name, guest)]
    identity = identity_of(entries, clans)
    if identity.misfits and (visitors := _of_clans(entries, options.get("may_fit_all") or [])):
        entries = [entry for entry in entries if entry not in visitors]
        identity = identity_of(entries, clans)
        who, home = names(visitors), identity.home
        message = tr("it is not known whether {who} may be in a {home} deck", who=who, home=home)
        yield undecided(message, visitors, tr("ask a judge whether these cards fit any clan"))
        yield from identity_problems(identity, entries, "clan")
    else:
        yield from identity_problems(identity, deck.entries, "clan")


def _of_clans(entries: Sequence[Entry[Card]], wanted: list[str]) -> list[Entry[Card]]:
    keys = {*map(fold, wanted)}
    return [entry for entry in entries if keys & {*map(fold, entry.match[clans] or ())}]
