"""From the paths that a user gives to the files that hold decks."""

import os
from collections.abc import Iterable, Iterator

STANDARD_INPUT = "-"


def deck_files(paths: Iterable[str]) -> Iterator[str]:
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        for folder, folders, files in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (os.path.join(folder, n) for n in sorted(files) if not n.startswith("."))
