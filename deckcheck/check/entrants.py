"""Who is who among all the lists of a run: for --latest, --only and --skip, and for teams.

Each function gives positions in the sequence that it was handed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Decklist, shortened
from deckcheck.model.envelope import Member, Team
from deckcheck.model.errors import DeckcheckError, Warn
from deckcheck.model.groups import grouped, indexed
from deckcheck.model.language import speaking, tr, translatable, trn
from deckcheck.model.names import fold
from deckcheck.model.people import loose_key, namesake_keys, person_key, team_key

Lists = Sequence[Decklist]

_NAMES_TO_OFFER = 3
_MOST_LISTS_TO_NAME = 5
_ASSUMED_ORDERS = (
    translatable("{source} is the later list if its date has the day first, as was assumed"),
    translatable("{source} is the later list if its date has the month first, as was assumed"),
)


# What makes two lists one player's, the surest first, and what then still tells them apart.
_SAME_UNLESS = {"seat": (), "id": (), "email": ("id",), "name": ("id", "email", "team")}


def _people(lists: Lists) -> list[list[int]]:
    """The lists of each player. A list that fits two namesakes counts as a third player's."""
    facts = list(map(_facts, lists))
    player_of: dict[int, int] = {}  # a player is known by the position of one of their lists
    players_with: dict[tuple[str, str], set[int]] = defaultdict(set)
    known: dict[tuple[int, str], set[str]] = defaultdict(set)

    def differs(player: int, own: dict[str, str], kinds: Sequence[str]) -> bool:
        return any(own[k] and known[player, k] and own[k] not in known[player, k] for k in kinds)

    # Lists that say more come first, so that namesakes are apart before a bare name is placed.
    for at in sorted(range(len(lists)), key=lambda at: [not fact for fact in facts[at].values()]):
        own = facts[at]
        matches = (
            [player for player in players_with[kind, own[kind]] if not differs(player, own, unless)]
            for kind, unless in _SAME_UNLESS.items()
        )
        found = next(filter(None, matches), [])
        player = player_of[at] = found[0] if len(found) == 1 else at
        for kind in filter(own.get, own):
            known[player, kind].add(own[kind])
            players_with[kind, own[kind]].add(player)
    return list(grouped(range(len(lists)), player_of.__getitem__).values())


def _facts(one: Decklist) -> dict[str, str]:
    sender = one.envelope.sender
    sure = {"seat": sender.seat or "", "id": sender.id or "", "email": sender.email or ""}
    return sure | {"name": person_key(one.player), "team": team_key(one.envelope.team)}


def latest(
    lists: Lists, languages: Sequence[str], warn: Warn
) -> Iterator[tuple[int, Decklist, int | None]]:
    """Each player's last list, that list with notes, and their last earlier readable list."""
    counting = _last_lists(lists, warn)
    doubled = _possible_duplicates([lists[at] for at in counting])
    for position, (at, replaced) in enumerate(counting.items()):
        envelope, earlier = lists[at].envelope, [lists[old] for old in replaced]
        with speaking(languages[at]):
            doubt = _doubt_about_replacing(lists[at], earlier)
            if position in doubled:
                doubt = tr("another list under this name may be the same player's")
            notes = [_replacement_note(lists[at], earlier)] if earlier else []
            if earlier and envelope.handed_in:
                notes.append(tr('it says only: "{text}"', text=shortened(envelope.handed_in, 300)))
        before = max((old for old in replaced if not lists[old].fault), default=None)
        last = lists[at].with_envelope(other_sign_ups=doubt, notes=(*envelope.notes, *notes))
        yield at, last, before


def _doubt_about_replacing(last: Decklist, earlier: Lists) -> str | None:
    """The player may be in two events, or two players may share an address."""
    format = last.header("format")
    for old in reversed(earlier):
        other, name = old.header("format"), old.player
        if format and other and fold(other) != fold(format):
            return tr("it replaces this player's list for {format}", format=other)
        if name and loose_key(name) != loose_key(last.player) and not last.envelope.sender.seat:
            return tr("{player} gave the same address or id", player=name)
    return None


def _replacement_note(last: Decklist, earlier: Lists) -> str:
    """The note on replaced lists. It shows another name, as people may share an address."""
    own = ("", person_key(last.player))
    places = [
        one.source + ("" if person_key(one.player) in own else f" ({one.player})")
        for one in earlier[-_MOST_LISTS_TO_NAME:]
    ]
    return trn(
        "this list replaces an earlier one: {places}",
        "this list replaces {n} earlier ones: {places}",
        len(earlier),
        places="..., " * (len(places) < len(earlier)) + ", ".join(places),
    )


def _last_lists(lists: Lists, warn: Warn) -> dict[int, list[int]]:
    """Each list that counts, in order, with those that it replaces."""
    slots = [one.envelope.sender.slot for one in lists]
    groups = [one for own in _people(lists) for one in grouped(own, slots.__getitem__).values()]
    order, other_order = _orders_of_day_and_month(lists, groups)
    counting: dict[int, list[int]] = {}
    for group in groups:
        last = _last(lists, group, order)
        if last != _last(lists, group, other_order):
            warn(tr(_ASSUMED_ORDERS[order], source=lists[last].source))
        sign_ups = {at: lists[at].envelope.sender.sign_up or at for at in group}
        replaced = [at for at in group if sign_ups[at] != sign_ups[last]]
        counting |= dict.fromkeys(set(group) - set(replaced), replaced)
    return dict(sorted(counting.items()))


def _orders_of_day_and_month(lists: Lists, groups: list[list[int]]) -> list[int]:
    """Both indexes of `Sender.sent`, the likelier first.

    That one puts the sign-ups closer together, or else keeps them in the file's order.
    """
    times = [one.envelope.sender.sent for one in lists if one.envelope.sender.sent]

    def unlikeliness(order: int) -> tuple[int, int]:
        seconds = [sent[order] for sent in times] or [0]
        weeks = int(max(seconds) - min(seconds)) // (7 * 86_400)
        return weeks, sum(_last(lists, group, order) != group[-1] for group in groups)

    return sorted((0, 1), key=unlikeliness)


def _last(lists: Lists, group: list[int], order: int) -> int:
    """By the time of sending. A list that has none is placed by its position."""
    times = {at: sent[order] for at in group if (sent := lists[at].envelope.sender.sent)}
    newest = max(times, key=lambda at: (times[at], at), default=-1)
    return max([newest, *(at for at in group if at not in times)])


def _possible_duplicates(lists: Lists) -> set[int]:
    """The lists that share a name with another sign-up, and may be the same player's."""
    keys = [(key, lists[at].envelope.sender.slot) for at, key in enumerate(namesake_keys(lists))]
    sign_ups = {(key, lists[at].envelope.sender.sign_up or at) for at, key in enumerate(keys)}
    counts = Counter(key for key, _ in sign_ups)
    return {at for at, key in enumerate(keys) if counts[key] > 1 and lists[at].player}


def teams(lists: Lists) -> list[list[int]]:
    """The lists of each team. Those that name none are together too."""
    return list(grouped(range(len(lists)), lambda at: team_key(lists[at].envelope.team)).values())


def team_as_seen_by_each(lists: Lists, decks: Sequence[Deck | None]) -> list[Team]:
    """For each list of one team. `decks` has the deck of each, if it could be read."""
    # Not by address: a captain may have sent the lists of the whole team.
    keys = enumerate(namesake_keys(lists))
    people = indexed(((person_key(lists[at].player) or at, key), at) for at, key in keys).values()
    members = tuple(
        Member(lists[own[0]].player or lists[own[0]].source, tuple(decks[at] for at in own))
        for own in people
    )
    views = {at: Team(members, number) for number, own in enumerate(people) for at in own}
    return [views[at] for at in range(len(lists))]


def skipped(lists: Lists, names: Sequence[str], warn: Warn) -> list[int]:
    if dropped := named(lists, names, "--skip"):
        whose = (f"{lists[at].source} ({lists[at].player})" for at in dropped)
        warn(f"--skip left out {', '.join(whose)}")
    return dropped


def named(lists: Lists, names: Sequence[str], option: str) -> list[int]:
    """The lists of players, teams or places such as "row=5". Raises DeckcheckError for no match."""
    return sorted({at for name in names for at in _lists_of(name, lists, option)})


def _lists_of(name: str, lists: Lists, option: str) -> list[int]:
    names = [[*filter(None, (one.player, one.envelope.team))] for one in lists]
    for key in (person_key, loose_key, team_key):
        if found := [at for at, own in enumerate(names) if key(name) in map(key, own)]:
            return found
    places = [(one.source, *one.source.split("#")[1:]) for one in lists]
    if found := [at for at, own in enumerate(places) if name in own]:
        return found
    known = {fold(one): one for own in names for one in own}
    if not known:
        hint = "no list names a player or a team; for a folder, try --players-from-files"
        raise DeckcheckError(f"{option} {name!r}: {hint}")
    nearest = [key for key in known if fold(name) in key]
    nearest += get_close_matches(fold(name), known, _NAMES_TO_OFFER, cutoff=0)
    offered = ", ".join(repr(known[key]) for key in list(dict.fromkeys(nearest))[:_NAMES_TO_OFFER])
    raise DeckcheckError(f"{option} {name!r} is no player or team; the nearest: {offered}")
