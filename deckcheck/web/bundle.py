"""The archive that the browser unpacks: this package, its libraries, a cache and a config.

The browser then makes a usual offline run, so it judges as the command does on that data.
"""

import io
import json
import os
import shutil
import sqlite3
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

from deckcheck.check.run import Run
from deckcheck.files import banlist_file, formats
from deckcheck.files.banlist_file import BanListFile
from deckcheck.files.cache import WIKI_LISTS
from deckcheck.files.card_database import PUBLISHER_CARDS, WIKI_CARDS, CardDatabase, imported_cards
from deckcheck.files.documents import bundled_folder, load_document
from deckcheck.files.formats import is_file_name
from deckcheck.games.registry import game_named, game_names
from deckcheck.model.config import CONFIG_NAME, Config, Options
from deckcheck.model.errors import DeckcheckError

# The libraries that a check imports, with their modules. Each works without its compiled parts.
LIBRARIES = {
    "charset-normalizer": "charset_normalizer",
    "polib": "polib",
    "python-dateutil": "dateutil",
    "PyYAML": "yaml",
    "RapidFuzz": "rapidfuzz",
}
if find_spec("six"):  # the python-dateutil that Python 3.10 gets imports it
    LIBRARIES["six"] = "six"
DESK_LIBRARIES = {"Jinja2": "jinja2", "MarkupSafe": "markupsafe"}
# The options that a page keeps. The others are about files of many decks.
OPTIONS = (
    *("format", "date", "region", "banlist", "cards"),
    *("trust_list", "strict", "ignore", "accept_names", "lang"),
)
_PACKAGE = Path(__file__).parents[1]
_BUNDLED = {"formats": formats.SHAPE, "banlists": banlist_file.SHAPE}


def bundle(run: Run) -> bytes:
    try:
        with TemporaryDirectory() as temporary:
            root = Path(temporary)
            _write_cache(run, root / "cache")
            _write_settings(run, root)
            return _zipped((*_code(), *_files_in(root, "")))
    except (OSError, sqlite3.Error) as error:
        raise DeckcheckError(f"the site cannot be prepared in {gettempdir()}: {error}") from None


def desk_bundle() -> bytes:
    """What only the desk needs, to unpack over the other archive."""
    templates = _files_in(_PACKAGE / "report" / "page", "lib/deckcheck/report/page/")
    return _zipped((*templates, *_libraries(DESK_LIBRARIES)))


def _zipped(files: Iterable[tuple[str, Path]]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, path in sorted(dict(files).items()):
            packed.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def licences() -> str:
    """The licence of each library in the archive, as its own distribution states it."""
    texts = []
    for library in map(metadata.distribution, LIBRARIES | DESK_LIBRARIES):
        files = [file for file in library.files or () if file.name.upper().startswith("LICEN")]
        stated = [file.read_text("utf-8") for file in files] or [library.metadata["License"]]
        texts += [f"{library.name} {library.version}", *filter(None, stated)]
    return "\n\n".join(texts)


def _files_in(folder: Path, under: str, *suffixes: str) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*"):
        if path.is_file() and (not suffixes or path.suffix in suffixes):
            yield under + path.relative_to(folder).as_posix(), path


def _code() -> Iterator[tuple[str, Path]]:
    yield from _files_in(_PACKAGE, "lib/deckcheck/", ".py", ".yaml", ".po")
    for name in _BUNDLED:
        yield from _files_in(Path(bundled_folder(name)), f"lib/deckcheck/bundled/{name}/", ".yaml")
    yield from _libraries(LIBRARIES)


def _libraries(modules: dict[str, str]) -> Iterator[tuple[str, Path]]:
    for module in modules.values():
        spec = find_spec(module)
        assert spec and spec.origin
        if spec.submodule_search_locations:
            yield from _files_in(Path(spec.origin).parent, f"lib/{module}/", ".py")
        else:
            yield f"lib/{module}.py", Path(spec.origin)


def _write_cache(run: Run, cache: Path) -> None:
    """Cards and ban lists only: the builder's cache also has players' decks and own files."""
    source, warn = run.sources.cache, run.sources.warn
    assert source is not None
    cache.mkdir()
    imported = (imported_cards(source, game, warn) for game in game_names())
    fetched = (CardDatabase(os.path.join(source, f), warn) for f in (WIKI_CARDS, PUBLISHER_CARDS))
    for database in (*imported, *fetched):
        with closing(database):
            if database.size() or database.notes(""):
                _copy_cards(database, cache)
    for pattern in (WIKI_LISTS, "wiki-revisions/*.json"):
        for path in Path(source).glob(pattern):
            copy = cache / path.relative_to(source)
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(path, copy)
    # Parsed here, as that would take a phone several seconds.
    for name, shape in _BUNDLED.items():
        for path in Path(bundled_folder(name)).glob("*.yaml"):
            load_document(str(path), shape, str(cache))
    for game in game_names():
        game_named(game).card_files.bundled(str(cache))


def _copy_cards(database: CardDatabase, cache: Path) -> None:
    """Without the notes of which names were asked for, since those are players' words."""
    with (
        closing(sqlite3.connect(database.path)) as original,
        closing(sqlite3.connect(cache / Path(database.path).name, isolation_level=None)) as copy,
    ):
        original.backup(copy)
        copy.execute("DELETE FROM notes WHERE key LIKE 'asked %'")
        copy.execute("VACUUM")


def _write_settings(run: Run, root: Path) -> None:
    """The options and the working folder's config, with copies of the files that they name."""
    own, options, config = _OwnFiles(root), run.options, run.config_in(os.curdir)
    chosen = {name: getattr(options, name) for name in OPTIONS} | own.copies(options)
    defaults = config._asdict() | own.copies(config) | {"names": dict(config.names)}
    del defaults["banlists"]
    (root / "settings.json").write_bytes(_json({"built": run.today, "options": chosen}))
    if said := {key: value for key, value in defaults.items() if value}:
        (root / CONFIG_NAME).write_bytes(_json(said))


class _OwnFiles:
    """Copies a user's files into the bundle, without their folders and comments."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._count = 0

    def copies(self, settings: Options | Config) -> dict[str, Any]:
        """The settings that name files, with the paths of the copies."""
        banlists = ((path, BanListFile(path, None).document) for path in settings.banlists)
        return {
            "format": settings.format and self._format(settings.format),
            "banlist": [self._keep(path, _json(document)) for path, document in banlists],
            "cards": [self._keep(path, Path(path).read_bytes()) for path in settings.cards],
        }

    def _format(self, format: str, beside: str | None = None) -> str:
        """`beside` is the format file that names this one."""
        if not is_file_name(format):
            return format
        path = os.path.join(os.path.dirname(beside or ""), format)
        document = load_document(path, formats.SHAPE, None)
        if parent := document.get("extends"):
            document["extends"] = self._format(parent, path)
        if members := document.get("stands_for"):
            document["stands_for"] = [self._format(member, path) for member in members]
        return ("../../" if beside else "") + self._keep(path, _json(document))

    def _keep(self, path: str, content: bytes) -> str:
        """Return the copy's path. The name stays: it can name a format, or tell a card's game."""
        self._count += 1
        name = f"own/{self._count}/{os.path.basename(path)}"
        (self._root / name).parent.mkdir(parents=True)
        (self._root / name).write_bytes(content)
        return name


def _json(document: object) -> bytes:
    """JSON is YAML too."""
    return json.dumps(document, ensure_ascii=False, indent=1).encode()
