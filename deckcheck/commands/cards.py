"""The card cache: importing a file, exporting one, and looking a card up."""

from collections import Counter
from collections.abc import Iterable

from deckcheck.check.library import Library
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.records import Record
from deckcheck.resolve.catalog import CardList, Catalog
from deckcheck.wiki.source import Wanted


def import_cards(library: Library, path: str) -> int:
    """Store every card of a file, or none. Returns how many."""
    game, records = library.card_file(path)
    database, seen = library.imported(game), Counter[str]()
    incoming = {game.version_id(record) for record in records}
    replaced = [id for id, old in database.records().items() if game.version_id(old) in incoming]
    with database.changing() as changes:
        for id in replaced:
            changes.remove(id)
        for record in records:
            # One series can hold several versions of a name.
            seen[id := game.version_id(record)] += 1
            changes.put(f"{id}|{seen[id]}", record)
    return len(records)


def cached_records(library: Library) -> list[Record]:
    """The imported cards and the wiki's, merged as a check would see them, by name."""
    game = game_named(DEFAULT_GAME)
    stored = [
        [*source.records().values()] for source in (library.imported(game), library.wiki.cards)
    ]
    catalog = Catalog([CardList(records.copy) for records in stored], game.merge_versions)
    versions = {id(r): r for name in sorted(catalog.names()) for r in catalog.named(name)}
    return list(versions.values())


def look_up(library: Library, text: str, card_files: Iterable[str] = ()) -> list[Record]:
    """Every version of a name, or the one with a number. Asks the wiki if no game has it."""
    for name in game_names():
        if found := _found(library.catalog(game_named(name), card_files), text):
            return found
    is_number = "/" in text and " " not in text
    if not library.offline:
        library.learn([Wanted("", text) if is_number else Wanted(text)])
    return _found(library.catalog(game_named(DEFAULT_GAME), card_files), text)


def names_like(library: Library, text: str, card_files: Iterable[str] = ()) -> tuple[str, ...]:
    catalog = library.catalog(game_named(DEFAULT_GAME), card_files)
    return catalog.suggester.suggest(text, lambda name: 0)


def _found(catalog: Catalog, text: str) -> list[Record]:
    """A suffix such as "(V Series)" does not stand in the way: all versions are shown."""
    return catalog.named(text) or catalog.numbered(text) or catalog.named(text.rpartition("(")[0])
