"""`deckcheck page`: write the site's folder."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from deckcheck.check.run import Run
from deckcheck.files.writing import write_file
from deckcheck.model.config import Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import languages, speaking, tr
from deckcheck.version import __version__
from deckcheck.web.bundle import OPTIONS, bundle, desk_bundle, licences
from deckcheck.web.contents import Contents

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
_OF_THE_EVENT_PAGE = {"look.css": "look.css", "event.css": "page.css", "event.js": "page.js"}
_FIXED_TEXT = re.compile(r'(?<=\btr\(")[^"]+|(?<=data-tr>)[^<]+')


def write_site(run: Run, out: str, title: str = "", pyodide: str | None = None) -> int:
    """Returns the site's size in bytes. Raises DeckcheckError."""
    _refuse_other_options(run.options)
    earlier = _earlier_files(Path(out))
    runtime = _local_pyodide(Path(pyodide), run) if pyodide else {}
    options, config, formats = run.options, run.config_in(os.curdir), _formats(run)
    words = _words(run, formats)  # before the bundle, as it brings the cached lists up to date
    files = {
        **{path.name: path.read_bytes() for path in _static(".js", ".css", ".svg")},
        **{name: (_EVENT_PAGE / own).read_bytes() for name, own in _OF_THE_EVENT_PAGE.items()},
        "index.html": _page("page.html", title, words),
        "desk.html": _page("desk.html", title, words),
        "deckcheck.zip": bundle(run),
        "desk.zip": desk_bundle(),
        "licences.txt": f"Pyodide\n\n{_PYODIDE_LICENCE}\n\n{licences()}".encode(),
        **runtime,
    }
    manifest = {
        "version": VERSION,
        "release": __version__,
        "files": list(files),
        "title": title,
        "pyodide": "pyodide/" if pyodide else PYODIDE_URL,
        "language": options.lang or config.lang,
        "format": options.format and formats[options.format],
        "formats": {} if options.format else formats,
        "day": options.date or config.date,
        "built": run.today,
        "words": words,
    }
    # The manifest is first, so that a build that was cut short can be made again.
    files = {MANIFEST: json.dumps(manifest).encode(), **files}
    outside = [] if pyodide else [PYODIDE_URL + name for name in PYODIDE_FILES]
    # This is last, as it tells browsers that there is a new build to keep.
    files["offline.js"] = _service_worker(files.pop("offline.js"), files, outside)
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


def _words(run: Run, formats: dict[str, str]) -> dict[str, Any]:
    """What the pages say in each language, which they show before Python has started."""
    contents, words = Contents(run, formats), {}
    for warning in contents.warnings():
        run.sources.warn(warning)
    for code in languages():
        with speaking(code):
            texts = {text: tr(text) for _, text in fixed_texts()}
            words[code] = {"texts": texts, "credits": list(contents.credits())}
    return words


def fixed_texts() -> Iterator[tuple[Path, str]]:
    """The English in the pages' markup and scripts, by file. site.js says how it is marked."""
    for path in _static(".html", ".js"):
        yield from ((path, text) for text in _FIXED_TEXT.findall(path.read_text("utf-8")))


def _static(*suffixes: str) -> list[Path]:
    return sorted(path for path in _STATIC.iterdir() if path.suffix in suffixes)


def _page(template: str, title: str, words: dict[str, Any]) -> bytes:
    def in_every_language(text: str) -> str:
        return "\n".join(language["texts"][text] for language in words.values())

    templates = Environment(loader=FileSystemLoader(_STATIC), autoescape=True, trim_blocks=True)
    page = templates.get_template(template).render(title=title, tr=in_every_language)
    return page.encode(errors="replace")


def _service_worker(script: bytes, files: dict[str, bytes], outside: list[str]) -> bytes:
    """Its text changes with any file, which is how a browser learns of a rebuilt site."""
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    site = {"build": digest, "files": [*files, *outside]}
    return f"const SITE = {json.dumps(site)};\n".encode() + script
