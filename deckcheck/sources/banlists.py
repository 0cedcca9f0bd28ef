"""The user's own ban-list files, which replace or extend the published lists."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import itemgetter

from deckcheck.files.banlist_file import BanListFile
from deckcheck.model.banlist import BanList, Restriction, Selector, additions
from deckcheck.model.errors import nearest
from deckcheck.model.names import fold, symbols_clash

_SERIES = ("Original", "V Series", "D Series")
_NOT_LISTED = "the list in force does not name it"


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
        published = beneath.entries if beneath and not self.is_whole else ()
        listed = [card for entry in published for card in entry.cards()]
        for path, entry in self._entries(self._day):
            if entry.kind != "lifted":
                listed += entry.cards()
                continue
            for lifted in entry.cards():
                if all(_not_lifted(lifted, card) == [card] for card in listed):
                    near = nearest(str(lifted), map(str, listed))
                    hint = f"; did you mean {near}?" if near else ""
                    yield f"{path}: {lifted} is lifted, but {_NOT_LISTED}{hint}"

    def _in_force(self, day: str) -> list[BanListFile]:
        begun = [file for file in self._files if self._early or file.effective <= day]
        return [file for file in begun if not any(_replaces(other, file) for other in begun)]

    def _entries(self, day: str) -> list[tuple[str, Restriction]]:
        """Each entry with its file, in the order in which they act. A file's lifts act first."""
        ranked = [
            ((start, file.extends, place, entry.kind != "lifted"), (file.path, entry))
            for place, file in enumerate(self._in_force(day))
            for start, entry in file.entries_on(day)
        ]
        return [one for _, one in sorted(ranked, key=itemgetter(0))]

    def _on(self, day: str, beneath: BanList | None) -> BanList:
        files, first = self._in_force(day), self._files[0]
        if not files:
            return beneath or BanList(first.format, first.edition, None, True, origin="file")
        published, entries = list(beneath.entries if beneath else ()), list[Restriction]()
        for _, entry in self._entries(day):
            if entry.kind == "lifted":
                published, entries = _after(entry, published), _after(entry, entries)
            else:
                entries.append(entry)
        latest = max((file.on(day) for file in files), key=lambda one: one.effective or "")
        whole = [file.on(day) for file in files if not file.extends]
        own = tuple(dict.fromkeys(entries))
        if whole or beneath is None:
            complete = not whole or any(banlist.complete for banlist in whole)
            gaps = tuple(gap for banlist in whole for gap in banlist.gaps)
            return latest._replace(entries=own, complete=complete, gaps=gaps)
        # The published list with a user's changes is as complete as it was without them.
        kept = [e._replace(source=e.source or beneath.source) for e in additions(own, published)]
        effective = max(filter(None, (beneath.effective, latest.effective)), default=None)
        extended = beneath._replace(origin="file", effective=effective, source=latest.source)
        return extended._replace(entries=(*kept, *own))


def _replaces(later: BanListFile, earlier: BanListFile) -> bool:
    """Only a complete list replaces an undated one. A list that extends replaces none."""
    return (
        not (later.extends or earlier.extends)
        and later.effective > earlier.effective
        and (later.complete or bool(earlier.effective))
    )


def _after(lift: Restriction, entries: list[Restriction]) -> list[Restriction]:
    """The entries without the lifted cards, less those that then forbid nothing."""
    for lifted in lift.cards():
        entries = [entry.with_cards(partial(_not_lifted, lifted)) for entry in entries]
    return [entry for entry in entries if len(entry.groups) >= (2 if entry.kind == "choice" else 1)]


def _not_lifted(lifted: Selector, card: Selector) -> list[Selector]:
    """The versions of a listed card that stay restricted."""
    (name, version), (lifted_name, lifted_version) = card.split(), lifted.split()
    if fold(name) != fold(lifted_name) or symbols_clash(name, lifted_name):
        return [card]
    if lifted_version in ("", version):
        return []
    others = [series for series in _SERIES if fold(series) != lifted_version]
    if version or len(others) == len(_SERIES):
        return [card]
    return [Selector(f"{name} ({series})") for series in others]
