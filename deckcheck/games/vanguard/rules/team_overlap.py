"""The decks of a team differ in clan, in nation, or in every card of their ride decks.

A format file chooses with `team: {different: clan}`, `nation` or `ride-deck`. A deck in a format of
nations has its nation for a clan. The crest of a ride deck may be the same. A clash is an error
on every deck of the team. Where a member's list is unreadable or too little known, or only one of
their lists clashes, the others are unverified.
"""

from itertools import combinations
from typing import NamedTuple

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_crest
from deckcheck.games.vanguard.identity import clans_or_nations, identity_of
from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, listed, undecided

OPTIONS = {"different": {"clan", "nation", "ride-deck"}}

_MOST_MEMBERS_TO_COMPARE = 12
_FIXES = {
    "clan": translatable("one of the two must change deck: a team's clans must differ"),
    "nation": translatable("one of the two must change deck: a team's nations must differ"),
    "ride-deck": translatable("one of the two must change cards: a team's ride decks share none"),
}


class _Traits(NamedTuple):
    """What no other deck of the team may have."""

    sure: tuple[str, ...] = ()
    possible: frozenset[str] | None = None  # all that it may have, folded; None if anything


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    team, kind = deck.decklist.envelope.whole_team, options["different"]
    if team is None or not team.members:
        if not setting.format.options("team-size"):  # which would say so
            message = tr("the list names no team, so it was compared with no other")
            yield undecided(message, fix=tr("name the team, in the sign-up or in a `Team:` line"))
        return
    if len(team.members) > _MOST_MEMBERS_TO_COMPARE:
        message = tr("the team has too many players for their decks to be compared")
        yield undecided(message, fix=tr("check the team's name"))
        return
    own = _traits(deck, kind)
    others = [(player, [_traits(one, kind) for one in decks]) for player, decks in team.others]
    unread = {player for player, decks in team.others if not any(decks)}
    for player, theirs in others:
        if player in unread:
            message = tr("teammate {player} has handed in no list that can be read", player=player)
            yield undecided(message, fix=tr("ask {player} to send one", player=player))
        elif clash := _shared([own], theirs):
            values, entries = {"player": player, "shared": listed(clash)}, []
            message = tr("teammate {player} also plays {shared}", **values)
            if kind == "ride-deck":
                message = tr("teammate {player} also has {shared} in the ride deck", **values)
                entries = [entry for entry in deck.zone("ride") if entry.match.name in clash]
            yield error(message, tr(_FIXES[kind]), entries)
        elif any(_may_clash(own, other) for other in theirs):
            message = tr("this deck may clash with that of teammate {player}", player=player)
            yield undecided(message, fix=tr("each needs one list in which every card is known"))
    # The team cannot play as it is, so its other members are told too.
    for (one, first), (other, second) in combinations(others, 2):
        if (clash := _shared(first, second)) and not _shared([own], first):
            pair = listed([one, other])
            message = tr("teammates {pair} both have {shared}", pair=pair, shared=listed(clash))
            yield error(message, tr(_FIXES[kind]))


def _shared(first: list[_Traits], second: list[_Traits]) -> list[str]:
    """What two players have in common, whichever of their lists count."""
    each = [*first, *second]
    return [name for name in each[0].sure if all(fold(name) in map(fold, one.sure) for one in each)]


def _may_clash(one: _Traits, other: _Traits) -> bool:
    if one.possible is None or other.possible is None:
        return frozenset() not in (one.possible, other.possible)
    return bool(one.possible & other.possible)


def _traits(deck: Deck[Card] | None, kind: str) -> _Traits:
    if not deck or not deck.entries:
        return _Traits()
    format = deck.entries[0].match.format
    if kind == "ride-deck":
        units = [entry.match for entry in deck.zone("ride") if not entry.match[is_crest]]
        names = tuple(dict.fromkeys(match.name for match in units))
        is_missing = not units and format.options("ride-deck").get("grades")
        is_open = is_missing or any(match.standing != "known" for match in units)
        return _Traits(names, None if is_open else frozenset(map(fold, names)))
    # A clan has an old nation and a new one. Two decks clash for sure only if both agree.
    table = format.options("single-clan").get("nations") if kind == "nation" else None
    each = {
        tuple(nation for nation, members in (table or {}).items() if home in members) or (home,)
        for home in _homes(deck)
    }
    possible = frozenset(fold(name) for names in each for name in names)
    return _Traits(("/".join(*each),) if len(each) == 1 else (), possible or None)


def _homes(deck: Deck[Card]) -> frozenset[str]:
    """The clans, or the nations in a format of nations, that the deck can be said to be."""
    home = identity_of(deck.entries, clans_or_nations).home
    each = (entry.match[clans_or_nations] for entry in deck.entries)
    fitting = [homes for homes in each if homes and home in homes]
    return frozenset.intersection(*fitting) if fitting else frozenset()
