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
from deckcheck.model.config import Options
from deckcheck.model.language import speaking

Reply = dict[str, Any]


class Program(ABC):
    """What the checker and the desk share. Make it with the bundle as the working folder."""

    def __init__(self, show_progress: Callable[[int, int], None]) -> None:
        settings = json.loads(Path("settings.json").read_bytes())
        os.environ["DECKCHECK_CACHE_DIR"] = os.path.abspath("cache")
        self.built: str = settings["built"]
        self.show_progress = show_progress
        # Notices are about the site's files, and the builder has had them.
        self._run = start_run(
            Options(**settings["options"], offline=True), warn=lambda notice: None
        )

    def answer(self, request: str) -> str:
        """Every request has `format` and `language`."""
        asked = json.loads(request)
        self._run = self._run.renewed()
        format = self._run.options.format or asked["format"] or None
        run = self._run.with_options(format=format, lang=asked["language"])
        with speaking(asked["language"]):
            return json.dumps(self.act(asked, run))

    @abstractmethod
    def act(self, asked: dict[str, Any], run: Run) -> Reply: ...

    def warm_up(self) -> Iterator[None]:
        """Do the slow parts of a first check and of a first misspelt name, a step at a time."""
        run = self._run
        check_batch(batch_of_bytes(b"4 Blaster Blade", "list", run), run)
        yield
        catalog = run.rulesets_of(run.options.format or run.config_in(os.curdir).format)[0].catalog
        for misspelt in ("Blaster Blaed", "Blade of the Blasting Knight, Ahmes"):
            catalog.alike(misspelt)
            yield
