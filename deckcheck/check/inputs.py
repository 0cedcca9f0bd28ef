"""From the paths that a user gives to the files that hold decks."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deckcheck.check.configs import Configs
from deckcheck.check.run import Run
from deckcheck.files.writing import is_standard_output
from deckcheck.report.outputs import is_a_report

STANDARD_INPUT = "-"
_SKIPPED_TO_NAME = 5

# What the walk of a folder skips. A file that may be a broken deck is never skipped.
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
_FORMAT_OR_BAN_LIST = r"""(?m)^\W?(entries|extends|stands_for|approvals)["']?\s*:"""
# Text with a sentence, no count beside a name, and too few lines to list one card on each.
_PROSE = r"(?m)\A(?![\s\S]*(^\W*\d\d?x?\W+[A-Z]|[xX×] ?\d))(?!(.*\n){40})(?=[\s\S]*( [a-z]+){4}\.)"
# By suffix: what marks a file as a note or as data.
_NO_DECK_CONTENT = {
    "md": _PROSE,
    **dict.fromkeys(("yaml", "yml"), _FORMAT_OR_BAN_LIST),
    **dict.fromkeys(("json", "jsonl"), rf'{_CARD_FILE}|"\$schema"\s*:'),
    "csv": r"\A\W*id,set,name,class,",
    "pdf": "deckcheck",
}
_BYTES_TO_LOOK_AT = 4096


Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def deck_files(paths: Paths, run: Run) -> list[str]:
    """A named file is always taken. A folder gives the files that may be decks, sorted."""
    several = [paths] if isinstance(paths, str | os.PathLike) else paths
    files: list[str] = []
    skipped: list[str] = []
    for path in [os.fspath(one) for one in several]:
        if path == STANDARD_INPUT:
            files.append(path)
        elif os.path.isdir(path):
            for found, is_taken in _walk(path, run.configs):
                (files if is_taken else skipped).append(found)
        elif run.options.only_decks and not _would_be_walked_to(path, run.configs):
            skipped.append(path)
        else:
            files.append(path)
    if count := len(skipped):
        named = ", ".join(skipped[:_SKIPPED_TO_NAME]) + ", ..." * (count > _SKIPPED_TO_NAME)
        what = "1 file or folder that is" if count == 1 else f"{count} files or folders that are"
        run.sources.warn(f"skipped {what} no deck: {named}")
    run.progress.total += len(files)
    return files


def _walk(folder: str, configs: Configs) -> Iterator[tuple[str, bool]]:
    """Each path in a folder and beneath it, and whether to take it as a deck."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder, True  # reading it gives the report with the cause
        return
    for entry in entries:
        path = entry.name if folder == os.curdir else entry.path
        if not entry.is_dir(follow_symlinks=False):
            is_special = not entry.is_file(follow_symlinks=False) and _is_special(path)
            yield path, not is_special and _is_wanted(folder, entry.name, False, configs)
        elif _is_wanted(folder, entry.name, True, configs):
            yield from _walk(path, configs)
        else:
            yield path, False


def _would_be_walked_to(path: str, configs: Configs) -> bool:
    """Whether a walk would take this file, and enter each folder that a relative path names."""
    if _is_special(path):
        return True  # a look at a pipe's content would use it up
    folder, name = os.path.split(os.path.normpath(path))
    is_wanted = _is_wanted(folder, name, False, configs)
    while is_wanted and not os.path.isabs(folder) and os.path.basename(folder) not in ("", ".."):
        folder, name = os.path.split(folder)
        is_wanted = _is_wanted(folder, name, True, configs)
    return is_wanted


def _is_special(path: str) -> bool:
    """A link to a folder can lead in a circle, and a pipe or device would never end.

    A broken link is not special: it may have been a deck, so it is reported as unreadable.
    """
    return os.path.exists(path) and not os.path.isfile(path)


def _is_wanted(folder: str, name: str, is_folder: bool, configs: Configs) -> bool:
    path = os.path.join(folder, name)
    if name.startswith(".") or (name.lower() in _FOLDERS if is_folder else _is_no_deck(path, name)):
        return False
    file = configs.file_above(folder)
    if file is None:
        return True
    return file.admits(path, is_folder) and os.path.abspath(path) not in file.named_files


def _is_no_deck(path: str, name: str) -> bool:
    if name.partition(".")[0] in _DOCUMENTS_IN_CAPITALS:
        return True
    name = name.lower()
    stem, dot, suffix = name.rpartition(".")
    if name.startswith("~$") or name.endswith("~") or (dot and suffix in _SUFFIXES):
        return True
    first_word = (stem or name).partition(".")[0]
    if name in _FILES or first_word in _DOCUMENTS or first_word.startswith(("license-", "readme-")):
        return True
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        # A PDF names its maker at the end.
        start = file.read(2**21 if suffix == "pdf" else _BYTES_TO_LOOK_AT).decode(errors="ignore")
        if not start:  # the shell empties the file before the check starts
            return is_standard_output(os.stat(path))
        mark = _NO_DECK_CONTENT.get(suffix)
        return bool(mark and re.search(mark, start)) or is_a_report(start)
    return False
