"""Which clan or nation a deck is, and which cards do not fit it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.versions import home_zone
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.format import Format
from deckcheck.model.language import tr, translatable, trn
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, clauses, error, listed, undecided

Homes = frozenset[str]
"""The clans or nations that a card fits. An empty set is a card that fits them all."""

EVERYWHERE: Homes = frozenset()
_NOT_KNOWN = {
    "clan": translatable("the clan of these cards is not known"),
    "nation": translatable("the nation of these cards is not known"),
}


class Identity(NamedTuple):
    """The clan or nation that fits the most cards. None while every card fits all."""

    home: str | None
    misfits: list[Entry[Card]]
    unknown: list[Entry[Card]]


def clans_of(card: Card, format: Format) -> Homes | None:
    options, clans = format.options("single-clan"), card.clans
    if card.any_clan or {*map(fold, clans or ())} & {*map(fold, options.get("fit_all") or ())}:
        return EVERYWHERE
    if clans is None or (not clans and card.nations is None):
        return None
    table, nations = options.get("nations") or {}, card.nations or ()
    # A nation that is not in the table, such as Touken Ranbu, is its own clan.
    homes = [*clans] or [clan for one in nations for clan in table.get(_spelt(one, format), [one])]
    for guest in options.get("guests") or ():
        if homes and guest.get("clan") and is_guest(card.name, guest):
            homes.append(guest["clan"])
    return frozenset(_spelt(home, format) for home in homes)


def nations_of(card: Card, format: Format) -> Homes | None:
    if card.nations is None:
        return EVERYWHERE if card.any_clan else None
    return frozenset(_spelt(nation, format) for nation in card.nations)


def is_guest(name: str, guest: dict[str, str]) -> bool:
    if guest.get("name"):
        return fold(name) == fold(guest["name"])
    return bool(part := guest.get("name_contains")) and str(part).casefold() in name.casefold()


@lru_cache(maxsize=1024)
def _spelt(home: str, format: Format) -> str:
    """A clan or nation as the format spells it, however a mark or a card file does."""
    table = format.options("single-clan").get("nations") or {}
    return next((own for own in chain(table, *table.values()) if fold(own) == fold(home)), home)


def _of_any_version(
    homes_of: Callable[[Card, Format], Homes | None], match: Match[Card]
) -> Homes | None:
    """The deck's clan picks the version, so a line fits wherever one of its versions does."""
    each = [homes_of(card, match.format) for card in match.versions]
    if EVERYWHERE in each:
        return EVERYWHERE
    return None if None in each else EVERYWHERE.union(*filter(None, each))


clans = partial(_of_any_version, clans_of)
nations = partial(_of_any_version, nations_of)


def identity_of(
    entries: Sequence[Entry[Card]], homes_of: Callable[[Match[Card]], Homes | None]
) -> Identity:
    each = {entry.match[homes_of] for entry in entries} - {EVERYWHERE}
    if each and None not in each and (shared := frozenset.intersection(*filter(None, each))):
        return Identity(min(shared), [], [])
    held = Counter[str]()
    for entry in entries:
        held.update(dict.fromkeys(entry.match[homes_of] or (), entry.copies))
    home = max(sorted(held), key=held.__getitem__, default=None)
    misfits = [e for e in entries if (homes := e.match[homes_of]) and home not in homes]
    return Identity(home, misfits, [entry for entry in entries if entry.match[homes_of] is None])


def identity_problems(identity: Identity, entries: Sequence[Entry[Card]], kind: str) -> Problems:
    """`kind` is "clan" or "nation"."""
    home, misfits, unknown = identity
    if misfits:
        odd = listed(dict.fromkeys(_printed(entry.match, kind) for entry in misfits))
        held = copies(misfits)
        others = copies(entries) - held - copies(unknown)
        rest = trn("the other card is {home}", "the other {n} cards are {home}", others, home=home)
        if unknown:
            rest = trn("{n} other card is {home}", "{n} other cards are {home}", others, home=home)
        fix = trn("replace {n} with {home} cards", "replace {n} with {home} cards", held, home=home)
        yield error(clauses([odd, rest]), fix, misfits)
    if unknown:
        yield undecided(tr(_NOT_KNOWN[kind]), unknown)


def _printed(match: Match[Card], kind: str) -> str:
    each = ((kind == "clan" and card.clans) or card.nations or () for card in match.versions)
    return tr("{name} is {home}", name=match.name, home="/".join(dict.fromkeys(chain(*each))))


def _by_nation(format: Format) -> bool:
    return format.rules.get("single-nation") is not None


def _may_mix(format: Format) -> bool:
    return format.rules.get("single-clan") is None and not _by_nation(format)


def clans_or_nations(match: Match[Card]) -> Homes | None:
    """A line's nations in a format of nations, and else its clans."""
    return match[nations if _by_nation(match.format) else clans]


def home_of(deck: Deck[Card], format: Format) -> str | None:
    """The deck's clan, or its nation in a format of nations. None where a deck may mix them."""
    return None if _may_mix(format) else identity_of(deck.entries, clans_or_nations).home


def _homes_of(card: Card, format: Format) -> Homes | None:
    return nations_of(card, format) if _by_nation(format) else clans_of(card, format)


def fits(card: Card, home: str | None, format: Format) -> bool:
    """False only for a card that is known not to fit."""
    own = _homes_of(card, format)
    return not own or home is None or home in own


def narrowed_to_home(deck: Deck[Card], format: Format) -> Deck[Card]:
    """The deck without the versions of another clan, where a line has one that fits."""
    if not [entry for entry in deck.entries if entry.match[_versions_differ_in_home]]:
        return deck
    home = home_of(deck, format)

    def narrowed(entry: Entry[Card]) -> Entry[Card]:
        if not entry.match[_versions_differ_in_home]:
            return entry
        fitting = [card for card in entry.match.versions if fits(card, home, format)]
        match = entry.match.narrowed(fitting) if fitting else entry.match
        is_placed = entry.loose and entry.match[home_zone] is None and match[home_zone]
        return entry._replace(match=match, zone=is_placed or entry.zone)

    return deck.mapped(narrowed)


def _versions_differ_in_home(match: Match[Card]) -> bool:
    versions = match.versions
    return len(versions) > 1 and len({_homes_of(card, match.format) for card in versions}) > 1


def printed_homes(deck: Deck[Card], format: Format) -> tuple[str | None, str | None]:
    """The clan or the nation to name the deck by. A Premium deck of nation cards has no clan."""
    identity = identity_of(deck.entries, clans_or_nations)
    home = identity.home
    if identity.misfits and _may_mix(format):
        return None, None
    if _by_nation(format):
        return None, home
    if any(home in (card.clans or ()) for e in deck.entries for card in e.match.versions):
        return home, None
    return None, identity_of(deck.entries, nations).home
