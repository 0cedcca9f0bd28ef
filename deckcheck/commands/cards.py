"""The card cache: importing a file, exporting one, and looking a card up."""

from collections import Counter

from deckcheck.check.run import Run
from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import imported_cards
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.records import Record
from deckcheck.resolve.candidates import guess
from deckcheck.resolve.catalog import CardList, Catalog
from deckcheck.sources.usual import Warn, read_card_file
from deckcheck.wiki.cache import WikiCards
from deckcheck.wiki.source import Wanted


def import_cards(path: str, warn: Warn) -> int:
    """Store every card of a file, or none. Returns how many."""
    game, records = read_card_file(path)
    database, version_id = (
        imported_cards(cache_folder(), game.name, warn),
        game.card_files.version_id,
    )
    incoming, seen = set(map(version_id, records)), Counter[str]()
    replaced = [id for id, old in database.records().items() if version_id(old) in incoming]
    with database.changing() as changes:
        for id in replaced:
            changes.remove(id)
        for record in records:
            # One series can hold several versions of a name.
            seen[id := version_id(record)] += 1
            changes.put(f"{id}|{seen[id]}", record)
    return len(records)


def cached_records(warn: Warn) -> list[Record]:
    """The imported cards and the wiki's, merged as a check would see them, by name."""
    game, folder = game_named(DEFAULT_GAME), cache_folder()
    databases = (imported_cards(folder, game.name, warn), WikiCards(folder, warn))
    stored = [[*database.records().values()] for database in databases]
    catalog = Catalog([CardList(records.copy) for records in stored], game.card_files.merge)
    versions = {id(r): r for name in sorted(catalog.names()) for r in catalog.named(name)}
    return list(versions.values())


def look_up(text: str, run: Run) -> list[Record]:
    """Every version of a name, or the one with a number. Asks the wiki if no game has it."""
    for name in game_names():
        if found := _found(_catalog(run, name), text):
            return found
    is_number = "/" in text and " " not in text
    if run.sources.fetch:
        run.sources.fetch([Wanted("", text) if is_number else Wanted(text)])
    return _found(_catalog(run), text)


def names_like(text: str, run: Run) -> tuple[str, ...]:
    return guess(_catalog(run).alike(text), lambda name: ()).suggestions


def _catalog(run: Run, game: str = DEFAULT_GAME) -> Catalog:
    return run.sources.catalog(game_named(game), run.options.cards)


def _found(catalog: Catalog, text: str) -> list[Record]:
    """A suffix such as "(V Series)" does not stand in the way: all versions are shown."""
    return catalog.named(text) or catalog.numbered(text) or catalog.named(text.rpartition("(")[0])
