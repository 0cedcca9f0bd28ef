"""Who is who among all the lists of a run: for --latest, --only and --skip, and for teams.

Each function gives positions in the sequence that it was handed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from deckcheck.model.decklist import Decklist, Unreadable, shortened
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import speaking, tr, trn
from deckcheck.model.names import fold
from deckcheck.model.people import loose_key, namesake_keys, person_key, player_of, team_key
from deckcheck.sources.usual import Warn

Lists = Sequence[Decklist | Unreadable]

_NAMES_TO_OFFER = 3
_MOST_LISTS_TO_NAME = 5


class _Person:
    def __init__(self) -> None:
        self.lists: list[int] = []
        self.known: dict[str, set[str]] = defaultdict(set)

    def differs(self, facts: dict[str, str], *kinds: str) -> bool:
        return any(facts[k] and self.known[k] and facts[k] not in self.known[k] for k in kinds)


# What makes two lists one player's, the surest first, and what then still tells them apart.
_SAME_UNLESS = {"seat": (), "id": (), "email": ("id",), "name": ("id", "email", "team")}


def _people(lists: Lists) -> list[list[int]]:
    """The lists of each player. A list that fits two namesakes counts as a third player's."""
    facts = [
        {
            "seat": one.envelope.sender.seat or "",
            "id": one.envelope.sender.id or "",
            "email": one.envelope.sender.email or "",
            "name": person_key(player_of(one)),
            "team": team_key(one.envelope.team),
        }
        for one in lists
    ]
    everyone: list[_Person] = []
    index: dict[tuple[str, str], dict[_Person, None]] = {}
    # Lists that say more come first, so that namesakes are apart before a bare name is placed.
    for at in sorted(range(len(lists)), key=lambda at: [not fact for fact in facts[at].values()]):
        own = facts[at]
        matches = (
            [p for p in index.get((kind, own[kind]), ()) if not p.differs(own, *unless)]
            for kind, unless in _SAME_UNLESS.items()
        )
        found = next(filter(None, matches), [])
        if len(found) != 1:
            everyone += (found := [_Person()])
        found[0].lists.append(at)
        for kind, fact in own.items():
            if fact:
                found[0].known[kind].add(fact)
                index.setdefault((kind, fact), {})[found[0]] = None
    return sorted(sorted(person.lists) for person in everyone)


def latest(
    lists: Lists, languages: Sequence[str], warn: Warn
) -> Iterator[tuple[int, Decklist | Unreadable, int | None]]:
    """Each player's last list, that list with notes, and their last earlier readable list."""
    counting = _last_lists(lists, warn)
    doubled = _possible_duplicates([lists[at] for at in counting])
    for position, (at, replaced) in enumerate(counting.items()):
        envelope, player = lists[at].envelope, player_of(lists[at])
        earlier, own = [lists[old] for old in replaced], ("", loose_key(player))
        others = [old for old in earlier if loose_key(player_of(old)) not in own]
        again = None
        with speaking(languages[at]):
            for old in () if envelope.sender.seat else others:
                warn(f"{old.source}: {player_of(old)!r} was taken for {player!r}, by address or id")
                again = tr("{player} gave the same address or id", player=player_of(old))
            if other := _other_format(lists[at], earlier):
                again = tr("it replaces this player's list for {format}", format=other)
            if position in doubled:
                again = tr("another list under this name may be the same player's")
            notes = [_replacement_note(lists[at], earlier)] if earlier else []
            if earlier and envelope.handed_in:
                notes.append(tr('it says only: "{text}"', text=shortened(envelope.handed_in, 300)))
        before = max((old for old in replaced if isinstance(lists[old], Decklist)), default=None)
        envelope = envelope._replace(other_sign_ups=again, notes=(*envelope.notes, *notes))
        yield at, lists[at]._replace(envelope=envelope), before


def _other_format(last: Decklist | Unreadable, earlier: Lists) -> str | None:
    """An earlier list's format, if it differs: the player may be in two events."""
    lists = (last, *earlier)
    own, *others = (one.header("format") if isinstance(one, Decklist) else None for one in lists)
    return next((one for one in others if own and one and fold(one) != fold(own)), None)


def _replacement_note(last: Decklist | Unreadable, earlier: Lists) -> str:
    """The note on replaced lists. It shows another name, as people may share an address."""
    own = ("", person_key(player_of(last)))
    places = [
        one.source + ("" if person_key(player_of(one)) in own else f" ({player_of(one)})")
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
    groups: list[list[int]] = []
    for own in _people(lists):
        slots: dict[str, list[int]] = {}
        for at in own:
            slots.setdefault(lists[at].envelope.sender.slot, []).append(at)
        groups += slots.values()
    order, other_order = _orders_of_day_and_month(lists, groups)
    counting = {}
    for group in groups:
        last = _last(lists, group, order)
        if last != _last(lists, group, other_order):
            first = "month" if order else "day"
            source = lists[last].source
            warn(f"{source} is the later list if its date has the {first} first, as was assumed")
        together = lists[last].envelope.sender.sign_up
        kept = [
            a
            for a in group
            if a == last or (together and lists[a].envelope.sender.sign_up == together)
        ]
        counting.update({at: [old for old in group if old not in kept] for at in kept})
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
    keys = [
        (key, one.envelope.sender.slot) for key, one in zip(_namesakes(lists), lists, strict=True)
    ]
    sign_ups = {(key, lists[at].envelope.sender.sign_up or at) for at, key in enumerate(keys)}
    counts = Counter(key for key, _ in sign_ups)
    return {at for at, key in enumerate(keys) if counts[key] > 1 and player_of(lists[at])}


def _namesakes(lists: Lists) -> list[tuple[str, ...]]:
    return namesake_keys(list(map(player_of, lists)), [one.envelope for one in lists])


def teams(lists: Lists) -> list[list[list[int]]]:
    """For each team, the lists of each of its members."""
    by_team: dict[str, dict[object, list[int]]] = {}
    for at, (one, namesake) in enumerate(zip(lists, _namesakes(lists), strict=True)):
        if key := team_key(one.envelope.team):
            # Not by address: a captain may have sent the lists of the whole team.
            member = person_key(player_of(one)) or at, namesake
            by_team.setdefault(key, {}).setdefault(member, []).append(at)
    return [list(members.values()) for members in by_team.values()]


def named(lists: Lists, names: Sequence[str], option: str) -> list[int]:
    """The lists of players, teams or places such as "row=5". Raises DeckcheckError for no match."""
    return sorted({at for name in names for at in _lists_of(name, lists, option)})


def _lists_of(name: str, lists: Lists, option: str) -> list[int]:
    places = [(one.source, *one.source.split("#")[1:]) for one in lists]
    names = [[*filter(None, (player_of(one), one.envelope.team))] for one in lists]
    for key in (person_key, loose_key, team_key):
        if found := [at for at, own in enumerate(names) if key(name) in map(key, own)]:
            return found
    if found := [at for at, own in enumerate(places) if name in own]:
        return found
    known = {fold(one): one for own in names for one in own}
    if not known:
        hint = "no list names a player or a team; for a folder, try --players-from-files"
        raise DeckcheckError(f"{option} {name!r}: {hint}")
    nearest = [key for key in known if fold(name) in key]
    nearest += get_close_matches(fold(name), known, _NAMES_TO_OFFER, cutoff=0)
    offered = [repr(known[key]) for key in dict.fromkeys(nearest)][:_NAMES_TO_OFFER]
    hint = f"the nearest: {', '.join(offered)}"
    raise DeckcheckError(f"{option} {name!r} is no player or team; {hint}")
