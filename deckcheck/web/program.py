"""What runs in the browser. It answers worker.js in JSON, from the unpacked bundle."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run, start_run
from deckcheck.check.settings import settings_for
from deckcheck.model.config import Options
from deckcheck.model.language import speaking

Reply = dict[str, Any]


class Program(ABC):
    """What the checker and the desk share. Make it with the bundle as the working folder."""

    def __init__(self, show_progress: Callable[[int, int], None]) -> None:
        settings = json.loads(Path("settings.json").read_bytes())
        options: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in settings["options"].items()
        }
        os.environ["DECKCHECK_CACHE_DIR"] = os.path.abspath("cache")
        self.built: str = settings["built"]
        self.show_progress = show_progress
        # Notices are about the site's files, and the builder has had them.
        self._run = start_run(Options(**options, offline=True), warn=lambda notice: None)

    def answer(self, request: str) -> str:
        """Every request has `format` and `language`."""
        asked = json.loads(request)
        self._run = self._run.renewed()
        options = self._run.options
        format = options.format or asked["format"] or None
        run = self._run.with_options(options._replace(format=format, lang=asked["language"]))
        with speaking(asked["language"]):
            return json.dumps(self.act(asked, run))

    @abstractmethod
    def act(self, asked: dict[str, Any], run: Run) -> Reply: ...

    def warm_up(self) -> Iterator[None]:
        """Do the slow parts of a first check and of a first misspelt name, a step at a time."""
        run = self._run
        check_batch(batch_of_bytes(b"4 Blaster Blade", "list", run), run)
        yield
        config = run.config_in(os.curdir)
        settings = settings_for(None, run.options, config, run.sources.formats, run.today)
        catalog = run.rulesets.for_settings(settings)[0].catalog
        for misspelt in ("Blaster Blaed", "Blade of the Blasting Knight, Ahmes"):
            catalog.alike(misspelt)
            yield
