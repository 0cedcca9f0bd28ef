"""The user's own ban-list files, which replace or extend the published lists."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.files.banlist_file import BanListFile
from deckcheck.model.banlist import BanList, Restriction, Selector, additions
from deckcheck.model.errors import nearest
from deckcheck.model.names import fold, split_suffix, symbols_clash

_SERIES = ("Original", "V Series", "D Series")
_NOT_LISTED = "the list in force does not name it"


class _Step(NamedTuple):
    """An entry of a user's file. A lift acts on the entries whose `order` is before its own."""

    order: tuple[str, bool, int]  # its first day, whether its file extends, and the file's place
    entry: Restriction
    path: str


class OwnLists:
    """A user's files for one format and edition, on one day.

    With `early`, files whose `effective` day is still to come count as begun.
    """

    def __init__(self, files: Sequence[BanListFile], day: str, early: bool = False) -> None:
        self._files, self._day, self._early = files, day, early
        self.is_whole = any(not file.extends for file in self._in_force(day))

    def over(self, beneath: BanList | None) -> BanList | None:
        """The list in force, given the one that would apply without these files."""
        if not self._files:
            return beneath
        now = self._on(self._day, beneath)
        announced = beneath.announced if beneath else None
        days = {day for file in self._files for day in file.days_of_change()}
        if self._early:
            days -= {file.effective for file in self._files}
        if announced and announced.effective:
            days.add(announced.effective)
        next_day = min((day for day in days if day > self._day), default=None)
        if next_day is None:
            return now
        if announced and announced.effective == next_day:
            beneath = announced
        coming = self._on(next_day, beneath)._replace(effective=next_day, announced=None)
        return now._replace(announced=coming)

    def useless_lifts(self, beneath: BanList | None) -> Iterator[str]:
        """A notice for each lifted name that ends no restriction, as a misspelt one does."""
        steps = self._steps(self._day)
        published = beneath.entries if beneath and not self.is_whole else ()
        for order, lift, path in (step for step in steps if step.entry.kind == "lifted"):
            earlier = (s.entry for s in steps if s.order < order and s.entry.kind != "lifted")
            listed = [card for e in (*published, *earlier) for group in e.groups for card in group]
            for lifted in lift.groups[0]:
                if all(_not_lifted(card, lifted) == [card] for card in listed):
                    near = nearest(str(lifted), map(str, listed))
                    hint = f"; did you mean {near}?" if near else ""
                    yield f"{path}: {lifted} is lifted, but {_NOT_LISTED}{hint}"

    def _in_force(self, day: str) -> list[BanListFile]:
        begun = [file for file in self._files if self._early or file.effective <= day]
        return [file for file in begun if not any(_replaces(other, file) for other in begun)]

    def _steps(self, day: str) -> list[_Step]:
        return [
            _Step((start, file.extends, place), entry, file.path)
            for place, file in enumerate(self._in_force(day))
            for start, entry in file.entries_on(day)
        ]

    def _on(self, day: str, beneath: BanList | None) -> BanList:
        files, steps = self._in_force(day), self._steps(day)
        if not files:
            first = self._files[0]
            return beneath or BanList(first.format, first.edition, None, True, origin="file")
        lifts = [step for step in steps if step.entry.kind == "lifted"]
        entries = [
            entry
            for step in steps
            if step.entry.kind != "lifted"
            for entry in _after_lifts(step.entry, (one for one in lifts if one.order > step.order))
        ]
        latest = max((file.on(day) for file in files), key=lambda one: one.effective or "")
        whole = [file.on(day) for file in files if not file.extends]
        own = latest._replace(
            entries=tuple(dict.fromkeys(entries)),
            complete=not whole or any(banlist.complete for banlist in whole),
            gaps=tuple(gap for banlist in whole for gap in banlist.gaps),
        )
        return own if whole or beneath is None else _extended(beneath, own, lifts)


def _replaces(later: BanListFile, earlier: BanListFile) -> bool:
    """Only a complete list replaces an undated one. A list that extends replaces none."""
    return (
        not (later.extends or earlier.extends)
        and later.effective > earlier.effective
        and (later.complete or bool(earlier.effective))
    )


def _extended(published: BanList, own: BanList, lifts: Sequence[_Step]) -> BanList:
    """The published list with a user's changes. It is as complete as the published one."""
    left = [rest for entry in published.entries for rest in _after_lifts(entry, lifts)]
    kept = [e._replace(source=e.source or published.source) for e in additions(own.entries, left)]
    return published._replace(
        origin="file",
        effective=max(filter(None, (published.effective, own.effective)), default=None),
        source=own.source,
        entries=(*kept, *own.entries),
    )


def _after_lifts(entry: Restriction, lifts: Iterable[_Step]) -> list[Restriction]:
    """The entry without the lifted cards, or nothing if it then forbids nothing."""
    groups = entry.groups
    for lifted in (card for lift in lifts for card in lift.entry.groups[0]):
        groups = tuple(
            tuple(rest for card in group for rest in _not_lifted(card, lifted)) for group in groups
        )
    groups = tuple(group for group in groups if group)
    groups_needed = 2 if entry.kind == "choice" else 1
    return [entry._replace(groups=groups)] if len(groups) >= groups_needed else []


def _not_lifted(card: Selector, lifted: Selector) -> list[Selector]:
    """The versions of a listed card that stay restricted."""
    (name, version), (lifted_name, lifted_version) = _versioned(card), _versioned(lifted)
    if fold(name) != fold(lifted_name) or symbols_clash(name, lifted_name):
        return [card]
    if lifted_version in ("", version):
        return []
    others = [series for series in _SERIES if fold(series) != lifted_version]
    if version or len(others) == len(_SERIES):
        return [card]
    return [Selector(f"{name} ({series})") for series in others]


def _versioned(card: Selector) -> tuple[str, str]:
    """A name and its folded version, which is empty for every version."""
    name, suffix = split_suffix(str(card))
    return name, fold(suffix or ("Original" if card.oldest else ""))
