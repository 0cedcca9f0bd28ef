"""`deckcheck page`: write the site's folder."""

import hashlib
import html
import json
import os
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import Any

from deckcheck.check.run import Run
from deckcheck.commands.cards import cached_records
from deckcheck.files.writing import write_file
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.config import Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import ENGLISH, languages, speaking
from deckcheck.publisher.cache import CREDIT as PUBLISHERS_CREDIT
from deckcheck.web import words
from deckcheck.web.bundle import OPTIONS, bundle, desk_bundle, licences

VERSION = 1
MANIFEST = "deckcheck-site.json"  # what the page starts from, and the sign of an earlier site
PYODIDE_VERSION = "314.0.8"
PYODIDE_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
_PYODIDE_LICENCE = "Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide"
_STATIC = Path(__file__).with_name("static")
_EVENT_PAGE = Path(__file__).parents[1] / "report" / "page"
_COPIED = ("site.js", "page.js", "history.js", "desk.js", "worker.js", "icon.svg")


def write_site(run: Run, out: str, title: str = "", pyodide: str | None = None) -> int:
    """Returns the site's size in bytes. Raises DeckcheckError."""
    _refuse_other_options(run.options)
    earlier = _earlier_files(Path(out))
    runtime = _local_pyodide(Path(pyodide), run) if pyodide else {}
    formats = _formats(run)
    about = _about(run, formats)  # before the bundle, as it brings the cached lists up to date
    words_by_language = {}
    for code in languages():
        with speaking(code):
            words_by_language[code] = words.of_the_page(about) | words.of_the_desk(about.built)
    heading = title or words_by_language[ENGLISH]["title"]
    files = {
        **{name: (_STATIC / name).read_bytes() for name in _COPIED},
        "index.html": _framed("page", heading, words_by_language),
        "page.css": _style(_STATIC / "page.css"),
        "deckcheck.zip": bundle(run),
        "desk.html": _framed("desk", heading, words_by_language),
        "desk.css": _style(_EVENT_PAGE / "page.css", _STATIC / "desk.css"),
        "desk.zip": desk_bundle(),
        "event.js": (_EVENT_PAGE / "page.js").read_bytes(),
        "licences.txt": f"Pyodide\n\n{_PYODIDE_LICENCE}\n\n{licences()}".encode(),
        **runtime,
    }
    manifest = {
        "version": VERSION,
        "files": [*files, "offline.js"],
        "title": title,
        "pyodide": "pyodide/" if pyodide else PYODIDE_URL,
        "language": run.options.lang or run.config_in(os.curdir).lang,
        "formats": {} if run.options.format else formats,
        "day": about.day,
        "built": about.built,
        "words": words_by_language,
    }
    # The manifest is first, so that a build that was cut short can be made again.
    files = {MANIFEST: json.dumps(manifest).encode(), **files}
    outside = [] if pyodide else [PYODIDE_URL + name for name in PYODIDE_FILES]
    files["offline.js"] = _service_worker(files, outside)
    for name, content in files.items():
        write_file(os.path.join(out, name), content)
    for path in earlier - {Path(out, name) for name in files}:
        path.unlink()
    return sum(map(len, files.values()))


def _refuse_other_options(options: Options) -> None:
    for name, default in Options._field_defaults.items():
        if name not in (*OPTIONS, "offline") and getattr(options, name) not in (default, ()):
            flag = name.replace("_", "-")
            raise DeckcheckError(f"--{flag} does not apply to a page, which judges from the cache")


def _earlier_files(out: Path) -> set[Path]:
    """The files of the site to be replaced, without those that a user added, such as CNAME."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return set()
    with suppress(OSError, ValueError, LookupError, TypeError):
        manifest = json.loads((out / MANIFEST).read_bytes())
        if manifest["version"] > VERSION:
            raise DeckcheckError(f"{out}: a later release of deckcheck wrote this site")
        present = (path for folder in ("*", "pyodide/*") for path in out.glob(folder))
        return {p for p in present if p.relative_to(out).as_posix() in manifest["files"]}
    raise DeckcheckError(f"{out} exists and is no earlier site; name a new or empty folder")


def _local_pyodide(folder: Path, run: Run) -> dict[str, bytes]:
    if missing := [name for name in PYODIDE_FILES if not (folder / name).is_file()]:
        raise DeckcheckError(
            f"{folder} has no {missing[0]}; run `npm install pyodide@{PYODIDE_VERSION}`, "
            "and give node_modules/pyodide"
        )
    with suppress(OSError, ValueError, LookupError, TypeError):
        version = json.loads((folder / "package.json").read_bytes())["version"]
        if version != PYODIDE_VERSION:
            run.sources.warn(f"{folder} is Pyodide {version}; the page needs {PYODIDE_VERSION}")
    return {f"pyodide/{name}": (folder / name).read_bytes() for name in PYODIDE_FILES}


def _formats(run: Run) -> dict[str, str]:
    """The title of each format that the page can judge in, by what --format would be given."""
    formats = run.sources.formats
    names = [run.options.format] if run.options.format else list(formats.bundled())
    return {name: formats.on(name, run.options.date or run.today).title for name in names}


def _about(run: Run, formats: dict[str, str]) -> words.About:
    """What the site holds. Warns of too few cards, and of a ban list that is not whole."""
    config, sources = run.config_in(os.curdir), run.sources
    asked = filter(None, (*formats, run.options.format or config.format))
    rulesets = [ruleset for name in asked for ruleset in run.rulesets_of(name)]
    banlists = {one.format.title: one.setting.banlist for one in rulesets if one.setting.banlist}
    games = {ruleset.game.name for ruleset in rulesets}
    if partial := [title for title, one in banlists.items() if not one.complete or one.stale]:
        sources.warn(f"the page's ban list is incomplete or old for {', '.join(partial)}")
    names = {}
    for game in (game_named(name) for name in game_names() if name in games):
        catalog = sources.catalog(game, (*config.cards, *run.options.cards))
        names[game.title] = count = len(catalog.names())
        if count < game.fewest_names and (game.name == DEFAULT_GAME or len(games) == 1):
            how = "`deckcheck update --cards` or " if game.uses_wiki else ""
            sources.warn(
                f"the page knows only {count} cards of {game.title}, so most lists will be "
                f"unverified; first run {how}`deckcheck cards import FILE`"
            )
    records = [record for record in cached_records(sources.warn) if record.get("credit")]
    wiki_cards = [record for record in records if record.get("page")]
    if has_publishers := any(PUBLISHERS_CREDIT in record["credit"] for record in records):
        sources.warn(
            "the page will publish cards from the publisher's card list, whose terms are not "
            "known; to keep to the wiki, use a new cache and "
            "`deckcheck update --cards --source wiki`"
        )
    fixed = formats[run.options.format] if run.options.format else None
    day = run.options.date or config.date
    return words.About(run.today, fixed, day, names, wiki_cards, has_publishers, banlists)


def _framed(name: str, title: str, said: dict[str, dict[str, Any]]) -> bytes:
    """The page of this name, with the header and footer that all have."""
    frame, main = ((_STATIC / f"{one}.html").read_text("utf-8") for one in ("frame", name))
    texts = {"title": title}
    for key in ("needsScript", "failed"):  # in every language, as no script is there to choose
        texts[key] = "\n".join(language[key] for language in said.values())
    escaped = {key: html.escape(text) for key, text in texts.items()}
    page = Template(frame).substitute(escaped, name=name, main=main)
    return page.encode(errors="replace")


def _style(*own: Path) -> bytes:
    return b"".join(map(Path.read_bytes, (_EVENT_PAGE / "look.css", _STATIC / "site.css", *own)))


def _service_worker(files: dict[str, bytes], outside: list[str]) -> bytes:
    """Its text changes with any file, which is how a browser learns of a rebuilt site."""
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    site = {"build": digest, "files": [*files, *outside]}
    return f"const SITE = {json.dumps(site)};\n".encode() + (_STATIC / "offline.js").read_bytes()
