"""From the paths that a user gives to the files that hold decks."""

import os
from collections.abc import Iterable, Iterator

from deckcheck.check.configs import Configs
from deckcheck.check.run import Run

STANDARD_INPUT = "-"
_SKIPPED_TO_NAME = 5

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
            is_odd = not is_folder and not entry.is_file() and os.path.exists(path)
            if is_odd or not self._is_wanted(folder, entry.name, is_folder):
                self.skipped.append(path)
            elif is_folder:
                self._walk(path)
            else:
                self.files.append(path)

    def _is_wanted(self, folder: str, name: str, is_folder: bool) -> bool:
        from deckcheck.check.non_decks import is_no_deck, is_no_deck_folder

        path = os.path.join(folder, name)
        if is_no_deck_folder(name) if is_folder else is_no_deck(path, name):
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
