"""From the paths that a user gives to the files that hold decks."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deckcheck.check.configs import Configs
from deckcheck.check.run import Run

STANDARD_INPUT = "-"
_SKIPPED_TO_NAME = 5

# What a folder is searched without. A file that may be a broken deck is never among it.
_FOLDERS = {"node_modules", "venv", "__pycache__", "__macosx"}
_DOCUMENTS = {
    *("readme", "lisezmoi", "leggimi", "license", "licence", "changelog", "contributing"),
    *("code_of_conduct", "codeowners", "makefile", "dockerfile", "justfile", "requirements"),
}
# In small letters, these could be the names of decks.
_DOCUMENTS_IN_CAPITALS = {"COPYING", "NOTICE", "AUTHORS", "CHANGES", "SECURITY"}
_FILES = {"thumbs.db", "desktop.ini", "package.json", "package-lock.json", "action.yml"}
_SUFFIXES = {
    *("png", "jpg", "jpeg", "gif", "webp", "svg", "bmp", "ico", "tif", "tiff", "heic", "avif"),
    *("mp3", "mp4", "mov", "wav", "ttf", "otf", "woff", "woff2", "zip", "gz", "tar", "7z"),
    *("py", "pyc", "js", "ts", "css", "sh", "bat", "ps1", "exe", "toml", "cfg", "ini"),
    *("lock", "log", "sarif", "sqlite", "bak", "orig", "swp", "tmp"),
}
_CARD_FILE = r'\A\W*\{(?!.*"(main|text|g|ride|count|list)":)(?=.*"name":).*"(series|grade|clans)":'
_REPORT = r'\A\W*\{("schema": \d+, "decks"|"source":.*"verdict":)|"\$schema"\s*:'
_FORMAT_OR_BAN_LIST = r"""(?m)^\W?(entries|extends|stands_for)["']?\s*:"""
# A sentence, with no count before or after a name anywhere, and too few lines for one a card.
_PROSE = r"(?m)\A(?![\s\S]*(^\W*\d\d?x?\W+[A-Z]|[xX×] ?\d))(?!(.*\n){40})(?=[\s\S]*( [a-z]+){4}\.)"
# deckcheck's own files, and notes, by how they begin.
_NO_DECK_CONTENT = {
    "md": _PROSE,
    "yaml": _FORMAT_OR_BAN_LIST,
    "yml": _FORMAT_OR_BAN_LIST,
    "json": f"{_REPORT}|{_CARD_FILE}",
    "jsonl": f"{_REPORT}|{_CARD_FILE}",
    "csv": r"\A\W*(id,set,name,class,|(?=.*\bverdict\b).*\bsource\b)",
    **dict.fromkeys(("html", "xml", "pdf"), "deckcheck"),
}
_BYTES_TO_LOOK_AT = 4096


Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def deck_files(paths: Paths, run: Run) -> list[str]:
    """A named file is always taken. A folder gives the files that may be decks, sorted."""
    several = [paths] if isinstance(paths, str | os.PathLike) else paths
    found = _Inputs([os.fspath(path) for path in several], run.configs, run.options.only_decks)
    if count := len(found.skipped):
        named = ", ".join(found.skipped[:_SKIPPED_TO_NAME]) + ", ..." * (count > _SKIPPED_TO_NAME)
        what = "1 file or folder that is" if count == 1 else f"{count} files or folders that are"
        run.sources.warn(f"skipped {what} no deck: {named}")
    run.progress.total += len(found.files)
    return found.files


class _Inputs:
    def __init__(self, paths: Iterable[str], configs: Configs, only_decks: bool) -> None:
        self.files: list[str] = []
        self.skipped: list[str] = []
        self._configs = configs
        for path in paths:
            if path != STANDARD_INPUT and os.path.isdir(path):
                self._walk(path)
            elif only_decks and path != STANDARD_INPUT and not self._is_deck_in_a_walk(path):
                self.skipped.append(path)
            else:
                self.files.append(path)

    def _walk(self, folder: str) -> None:
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError:
            self.files.append(folder)  # reading it gives the report with the cause
            return
        for entry in entries:
            path = entry.name if folder == os.curdir else entry.path
            is_folder = entry.is_dir(follow_symlinks=False)
            # A link to a folder can lead in a circle, and a pipe or device would never end.
            is_odd = not is_folder and _is_no_file(entry)
            if is_odd or not self._is_wanted(folder, entry.name, is_folder):
                self.skipped.append(path)
            elif is_folder:
                self._walk(path)
            else:
                self.files.append(path)

    def _is_wanted(self, folder: str, name: str, is_folder: bool) -> bool:
        path = os.path.join(folder, name)
        if _is_no_deck_folder(name) if is_folder else _is_no_deck(path, name):
            return False
        file = self._configs.file_above(folder)
        if file is None:
            return True
        return file.admits(path, is_folder) and os.path.abspath(path) not in file.named_files

    def _is_deck_in_a_walk(self, path: str) -> bool:
        parts = list(_parts(path))
        return all(self._is_wanted(folder, name, at > 0) for at, (folder, name) in enumerate(parts))


def _parts(path: str) -> Iterator[tuple[str, str]]:
    """The file and then each folder above it, as far as the path is relative."""
    folder, name = os.path.split(os.path.normpath(path))
    yield folder, name
    while folder and not os.path.isabs(folder) and os.path.basename(folder) != os.pardir:
        folder, name = os.path.split(folder)
        yield folder, name


def _is_no_file(entry: os.DirEntry[str]) -> bool:
    """A link that leads nowhere, or to itself, may have been a deck: reading it says why not."""
    try:
        return not entry.is_file() and os.path.exists(entry.path)
    except OSError:
        return False


def _is_no_deck_folder(name: str) -> bool:
    return name.startswith(".") or name.lower() in _FOLDERS


def _is_no_deck(path: str, name: str) -> bool:
    if name.partition(".")[0] in _DOCUMENTS_IN_CAPITALS:
        return True
    name = name.lower()
    stem, dot, suffix = name.rpartition(".")
    if name.startswith((".", "~$")) or name.endswith("~") or (dot and suffix in _SUFFIXES):
        return True
    first_word = (stem or name).partition(".")[0]
    if name in _FILES or first_word in _DOCUMENTS or first_word.startswith(("license-", "readme-")):
        return True
    if suffix in _NO_DECK_CONTENT:
        with suppress(OSError), open(path, "rb") as file:
            # A PDF names its maker at the end.
            start = file.read(2**21 if suffix == "pdf" else _BYTES_TO_LOOK_AT)
            return bool(re.search(_NO_DECK_CONTENT[suffix], start.decode(errors="ignore")))
    return False
