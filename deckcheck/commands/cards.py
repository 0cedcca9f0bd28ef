"""The card cache: importing a file, and exporting one."""

from collections import Counter
from contextlib import closing
from datetime import date

from deckcheck.files.cache import cache_folder
from deckcheck.files.card_database import imported_cards
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.errors import Warn
from deckcheck.model.records import Record
from deckcheck.resolve.catalog import Catalog
from deckcheck.sources.sites import Sites
from deckcheck.sources.usual import read_card_file


def import_cards(path: str, warn: Warn) -> int:
    """Store every card of a file, or none. Returns how many."""
    game, records = read_card_file(path)
    database = imported_cards(cache_folder(), game.name, warn)
    version_id = game.card_files.version_id
    cards, seen = {}, Counter[str]()
    for record in records:
        # One series can hold several versions of a name.
        seen[id := version_id(record)] += 1
        cards[f"{id}|{seen[id]}"] = record
    replaced = [id for id, old in database.records().items() if version_id(old) in seen]
    database.write(cards, {}, gone=replaced)
    return len(records)


def cached_records(warn: Warn) -> list[Record]:
    """The imported cards and the sites', merged as a check would see them, by name."""
    game, folder = game_named(DEFAULT_GAME), cache_folder()
    sites = Sites(folder, date.today().isoformat(), offline=True, warn=warn)
    with closing(sites), closing(imported_cards(folder, game.name, warn)) as imported:
        catalog = Catalog([imported, sites], game.card_files.merge, complete=sites.dated)
        versions = {id(r): r for name in sorted(catalog.names()) for r in catalog.named(name)}
    return list(versions.values())
