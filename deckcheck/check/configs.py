"""Finding the config of each deck."""

import os
from typing import TYPE_CHECKING

from deckcheck.check.library import Library
from deckcheck.check.validation import check_settings
from deckcheck.files.documents import nearest_file
from deckcheck.model.config import Config

if TYPE_CHECKING:
    from deckcheck.files.config_file import ConfigFile

CONFIG_NAME = ".deckcheck.yaml"


class Configs:
    """Each folder is looked at once, and each config file is read and checked once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._files: dict[str, ConfigFile] = {}
        self._folders: dict[str, tuple[ConfigFile | None, Config]] = {}

    def config_in(self, folder: str) -> Config:
        return self._looked_up(folder)[1]

    def file_above(self, folder: str) -> "ConfigFile | None":
        return self._looked_up(folder)[0]

    def _looked_up(self, folder: str) -> "tuple[ConfigFile | None, Config]":
        if folder not in self._folders:
            path = nearest_file(folder, CONFIG_NAME, ".deckcheck.yml")
            file = self._read(path) if path else None
            config = file.config_for(os.path.abspath(folder)) if file else Config()
            self._folders[folder] = file, config
        return self._folders[folder]

    def _read(self, path: str) -> "ConfigFile":
        if path not in self._files:
            from deckcheck.files.config_file import ConfigFile

            file = ConfigFile(path, self._library.parsed_cache)
            check_settings(file.configs(), self._library, path)
            for folder in file.missing_folders():
                self._library.warn(f"{path}: folders.{folder}: there is no such folder")
            self._files[path] = file
        return self._files[path]
