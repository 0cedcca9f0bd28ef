"""The archive that the browser unpacks: this package, its libraries, a cache and a config.

The browser then makes a usual offline run, so it judges as the command does on that data.
"""

import io
import json
import os
import sqlite3
import zipfile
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

Files = dict[str, bytes]  # by their paths in the archive


def bundle(run: Run) -> bytes:
    try:
        with TemporaryDirectory() as temporary:
            return _zipped(_code() | _cache(run, temporary) | _settings(run))
    except (OSError, sqlite3.Error) as error:
        raise DeckcheckError(f"the site cannot be prepared in {gettempdir()}: {error}") from None


def desk_bundle() -> bytes:
    """What only the desk needs, to unpack over the other archive."""
    templates = _files_in(_PACKAGE, "lib/deckcheck", "report/page/*")
    return _zipped(templates | _libraries(DESK_LIBRARIES))


def _zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name in sorted(files):
            packed.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def licences() -> str:
    """The licence of each library in the archive, as its own distribution states it."""
    texts = []
    for library in map(metadata.distribution, LIBRARIES | DESK_LIBRARIES):
        files = [file for file in library.files or () if file.name.upper().startswith("LICEN")]
        stated = [file.read_text("utf-8") for file in files] or [library.metadata["License"]]
        texts += [f"{library.name} {library.version}", *filter(None, stated)]
    return "\n\n".join(texts)


def _files_in(folder: str | Path, under: str, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in Path(folder).glob(pattern) if path.is_file())
    return {f"{under}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _code() -> Files:
    files = _files_in(_PACKAGE, "lib/deckcheck", "**/*.py", "**/*.yaml", "**/*.po")
    for name in _BUNDLED:
        files |= _files_in(bundled_folder(name), f"lib/deckcheck/bundled/{name}", "*.yaml")
    return files | _libraries(LIBRARIES)


def _libraries(modules: dict[str, str]) -> Files:
    files: Files = {}
    for library, module in modules.items():
        installed_in = str(metadata.distribution(library).locate_file(""))
        files |= _files_in(installed_in, "lib", f"{module}.py", f"{module}/**/*.py")
    return files


def _cache(run: Run, temporary: str) -> Files:
    """Cards and ban lists only: the builder's cache also has players' decks and own files."""
    source, warn = run.sources.cache, run.sources.warn
    assert source is not None
    imported = (imported_cards(source, game, warn) for game in game_names())
    fetched = (CardDatabase(os.path.join(source, f), warn) for f in (WIKI_CARDS, PUBLISHER_CARDS))
    for database in (*imported, *fetched):
        with closing(database):
            if database.size() or database.notes(""):
                _copy_cards(database.path, Path(temporary, os.path.basename(database.path)))
    # Parsed here, as that would take a phone several seconds.
    for name, shape in _BUNDLED.items():
        for path in Path(bundled_folder(name)).glob("*.yaml"):
            load_document(str(path), shape, temporary)
    for game in game_names():
        game_named(game).card_files.bundled(temporary)
    banlists = _files_in(source, "cache", WIKI_LISTS, "wiki-revisions/*.json")
    return banlists | _files_in(temporary, "cache", "**/*")


def _copy_cards(source: str, target: Path) -> None:
    """Without the notes of which names were asked for, since those are players' words."""
    copy = sqlite3.connect(target, isolation_level=None)
    with closing(copy), closing(sqlite3.connect(source)) as original:
        original.backup(copy)
        copy.execute("DELETE FROM notes WHERE key LIKE 'asked %'")
        copy.execute("VACUUM")


def _settings(run: Run) -> Files:
    """The options and the working folder's config, with copies of the files that they name."""
    files: Files = {}
    options, config = run.options, run.config_in(os.curdir)
    chosen = {name: getattr(options, name) for name in OPTIONS} | _add_copies(options, files)
    defaults = config._asdict() | _add_copies(config, files) | {"names": dict(config.names)}
    del defaults["banlists"]
    if said := {key: value for key, value in defaults.items() if value}:
        files[CONFIG_NAME] = _json(said)
    return files | {"settings.json": _json({"built": run.today, "options": chosen})}


def _add_copies(settings: Options | Config, files: Files) -> dict[str, Any]:
    """Add a user's files without their folders and comments. Gives the settings that name them."""
    banlists = ((path, BanListFile(path, None).document) for path in settings.banlists)
    return {
        "format": settings.format and _add_format(settings.format, files),
        "banlist": [_add(path, _json(document), files) for path, document in banlists],
        "cards": [_add(path, Path(path).read_bytes(), files) for path in settings.cards],
    }


def _add_format(format: str, files: Files, beside: str = "") -> str:
    """`beside` is the format file that names this one."""
    if not is_file_name(format):
        return format
    path = os.path.join(os.path.dirname(beside), format)
    document = load_document(path, formats.SHAPE, None)
    if parent := document.get("extends"):
        document["extends"] = _add_format(parent, files, path)
    if members := document.get("stands_for"):
        document["stands_for"] = [_add_format(member, files, path) for member in members]
    return ("../../" if beside else "") + _add(path, _json(document), files)


def _add(path: str, content: bytes, files: Files) -> str:
    """Return the copy's path. The name stays: it can name a format, or tell a card's game."""
    name = f"own/{len(files)}/{os.path.basename(path)}"
    files[name] = content
    return name


def _json(document: object) -> bytes:
    """JSON is YAML too."""
    return json.dumps(document, ensure_ascii=False, indent=1).encode()
