"""`.deckcheck.yaml`: the nearest one above a deck gives the defaults for that deck."""

import os
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any

from deckcheck.files.documents import load_document
from deckcheck.files.formats import is_file_name
from deckcheck.model.config import REGIONS, Config, each_of
from deckcheck.model.language import languages

VERSION = 1
_ONE_OR_MORE = (str, [str])
_SETTINGS = {
    "format?": str,
    "date?": date,
    "region?": set(REGIONS),
    "strict?": bool,
    "trust_list?": bool,
    "ignore?": _ONE_OR_MORE,
    "banlist?": _ONE_OR_MORE,
    "cards?": _ONE_OR_MORE,
    "accept_names?": bool,
    "names?": {str: str},
    "lang?": set(languages()),
}
_TAKEN_AS_WRITTEN = ("date", "region", "strict", "trust_list", "accept_names", "lang")
SHAPE = {
    "version?": int,
    **_SETTINGS,
    "include?": _ONE_OR_MORE,
    "exclude?": _ONE_OR_MORE,
    "folders?": {str: _SETTINGS},
}


class ConfigFile:
    """Paths and patterns in the file start from its own folder."""

    def __init__(self, path: str, cache_folder: str | None) -> None:
        self._root = os.path.dirname(path)
        self._document = load_document(path, SHAPE, cache_folder, VERSION)
        self._folders = {
            os.path.normpath(str(folder).rstrip("*").strip("/") or "."): settings
            for folder, settings in (self._document.get("folders") or {}).items()
        }
        self.missing_folders = [f for f in self._folders if not os.path.isdir(self._beside(f))]
        # The format, ban-list and card files that it names.
        configs = self.configs().values()
        self.named_files = {path for c in configs for path in (c.format, *c.banlists, *c.cards)}

    def config_for(self, folder: str) -> Config:
        """The top-level settings, then those of each folder on the way down to this one."""
        parts = os.path.relpath(folder, self._root).split(os.sep)
        above = (os.sep.join(parts[:depth]) or "." for depth in range(len(parts) + 1))
        return self._config([self._document, *(self._folders.get(f, {}) for f in above)])

    def configs(self) -> dict[str, Config]:
        """Each group of settings on its own, by the start of its keys' names."""
        groups = {f"folders.{name}.": settings for name, settings in self._folders.items()}
        return {key: self._config([group]) for key, group in {"": self._document, **groups}.items()}

    def admits(self, path: str, is_folder: bool) -> bool:
        """Whether the include and exclude patterns leave a path to be checked."""
        include, exclude = (each_of(self._document.get(key)) for key in ("include", "exclude"))
        relative = os.path.relpath(path, self._root).replace(os.sep, "/") + "/" * is_folder
        if exclude and _matcher(exclude)(relative):
            return False
        return is_folder or not include or _matcher(include)(relative)

    def _config(self, layers: list[dict[str, Any]]) -> Config:
        said = {key: value for layer in layers for key, value in layer.items() if value is not None}
        names = {str(k): v for layer in layers for k, v in (layer.get("names") or {}).items()}
        format = said.get("format")
        return Config(
            format=self._beside(format) if format and is_file_name(format) else format,
            ignore=each_of(said.get("ignore")),
            banlists=tuple(map(self._beside, each_of(said.get("banlist")))),
            cards=tuple(map(self._beside, each_of(said.get("cards")))),
            names=tuple(names.items()),
            **{key: said[key] for key in _TAKEN_AS_WRITTEN if key in said},
        )

    def _beside(self, path: str) -> str:
        return os.path.normpath(os.path.join(self._root, path))


@cache
def _matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(line.removeprefix("./") for line in patterns).match_file
