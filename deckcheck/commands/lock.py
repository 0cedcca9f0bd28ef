"""`lock`: write down all that the verdicts of some decks rest on."""

import os
from collections.abc import Iterator

from deckcheck.check.inputs import Paths
from deckcheck.check.pipeline import check_paths
from deckcheck.check.run import Run
from deckcheck.files.formats import is_file_name
from deckcheck.files.lock_file import LOCK_NAME, LOCKED_OPTIONS, Lock, lock_text
from deckcheck.files.writing import write_whole
from deckcheck.model.banlist import BanList
from deckcheck.model.deck import Deck
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.records import Record
from deckcheck.resolve.catalog import Catalog
from deckcheck.rules.common import unknown_card
from deckcheck.sources.lock import portable_path, use_of


def write_lock(run: Run, paths: Paths) -> tuple[Lock, int]:
    """Write the lock file in the working folder. Returns it, and how many decks it covers."""
    results = list(check_paths(paths, run))
    if not results:
        raise DeckcheckError("no decks found")
    lock = Lock(run.options.date or run.today, _options(run), {}, {}, {}, [])
    versions: dict[tuple[str, str], list[Record]] = {}
    for judged in results:
        report, deck, ruleset = judged.finished(), judged.deck, judged.ruleset
        if not deck or not ruleset:
            run.sources.warn(f"{report.source}: not locked: {report.findings[0].message}")
            continue
        if report.banlist and not ruleset.setting.banlist_fault:
            use = use_of(ruleset.format, ruleset.edition, ruleset.settings.config, os.curdir)
            lock.banlists[use] = _joined(lock.banlists.get(use), report.banlist)
        for name in _official_names(deck, ruleset.catalog):
            records = [record for record in ruleset.catalog.named(name) if record["name"] == name]
            if versions.setdefault((ruleset.game.name, name), records) != records:
                cause = f"the decks' card files disagree about {name}; lock each folder on its own"
                raise DeckcheckError(cause)
        lock.trusted.extend(e.match.name for e in deck.entries if e.match.standing == "trusted")
        unknown = (finding for finding in report.findings if finding.rule == unknown_card.ID)
        for finding in unknown:
            lock.unknown.setdefault(finding.cards[0], list(finding.suggestions))
    for (game, _), records in sorted(versions.items()):
        lock.cards.setdefault(game, []).extend(records)
    write_whole(LOCK_NAME, lock_text(lock).encode())
    return lock, sum(judged.deck is not None for judged in results)


def _options(run: Run) -> dict[str, object]:
    given = {key: value for key in LOCKED_OPTIONS if (value := getattr(run.options, key))}
    if is_file_name(given.get("format", "")):
        given["format"] = portable_path(given["format"], os.curdir)
    return given


def _joined(earlier: BanList | None, banlist: BanList) -> BanList:
    """Each deck's own card pages can add entries to a list."""
    if banlist.source and os.path.isfile(banlist.source):
        banlist = banlist._replace(source=portable_path(banlist.source, os.curdir))
    entries = (*(earlier.entries if earlier else ()), *banlist.entries)
    return banlist._replace(entries=tuple(dict.fromkeys(entries)))


def _official_names(deck: Deck, catalog: Catalog) -> Iterator[str]:
    """Of every card that has a say in what the lines mean."""
    for entry in deck.entries:
        match = entry.match
        for name in (entry.written, match.name, *(match.doubt.names if match.doubt else ())):
            yield from (record["name"] for record in catalog.named(name))
