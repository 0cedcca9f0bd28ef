"""What runs in the browser. It answers worker.js in JSON, from the unpacked bundle."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run, start_run
from deckcheck.check.settings import settings_for
from deckcheck.files.decoding import decoded, encoded
from deckcheck.model.config import Options
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import speaking, tr
from deckcheck.model.report import unreadable
from deckcheck.report.wording import sentence
from deckcheck.web.view import view_of

_SUFFIXES = ("csv", "tsv", "yaml", "yml", "json")
Answer = dict[str, Any]


class PageChecker:
    """Make it with the bundle as the working folder."""

    def __init__(self) -> None:
        settings = json.loads(Path("settings.json").read_bytes())
        options: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in settings["options"].items()
        }
        os.environ["DECKCHECK_CACHE_DIR"] = os.path.abspath("cache")
        self._built: str = settings["built"]
        # Notices are about the site's files, and the builder has had them.
        self._run = start_run(Options(**options, offline=True), warn=lambda notice: None)

    def answer(self, request: str) -> str:
        """A request has `action`, `text`, `suffix`, `format`, `language` and the action's own."""
        asked = json.loads(request)
        self._run = self._run.renewed()
        options = self._run.options
        format = options.format or asked["format"] or None
        run = self._run.with_options(options._replace(format=format, lang=asked["language"]))
        suffix = asked["suffix"].lower()
        path = f"list.{suffix}" if suffix in _SUFFIXES else "list"
        content = encoded(asked["text"])
        with speaking(asked["language"]):
            match asked["action"]:
                case "check":
                    answer = self._check(content, path, run)
                case "clean":
                    answer = _clean(content, path, run)
                case "correct":
                    answer = _correct(content, path, run, asked.get("written"), asked.get("name"))
                case _:
                    answer = _open(bytes(asked["bytes"]))
        return json.dumps(answer)

    def warm_up(self) -> Iterator[None]:
        """Do the slow parts of a first check and of a first misspelt name, a step at a time."""
        run = self._run
        self._check(b"4 Blaster Blade", "list", run)
        yield
        config = run.config_in(os.curdir)
        settings = settings_for(None, run.options, config, run.sources.formats, run.today)
        catalog = run.rulesets.for_settings(settings)[0].catalog
        for misspelt in ("Blaster Blaed", "Blade of the Blasting Knight, Ahmes"):
            catalog.alike(misspelt)
            yield

    def _check(self, content: bytes, path: str, run: Run) -> Answer:
        reports = [one.report for one in check_batch(batch_of_bytes(content, path, run), run)]
        reports = reports or [unreadable(path, tr("no line is a card"))]
        return {"decks": [view_of(report, self._built) for report in reports]}


def _clean(content: bytes, path: str, run: Run) -> Answer:
    from deckcheck.commands.convert import convert_list

    Path(path).write_bytes(content)
    try:
        return {"text": convert_list(run, path).text}
    except DeckcheckError:
        return {"text": ""}  # no deck, or several; the verdict shows which


def _correct(content: bytes, path: str, run: Run, written: str | None, name: str | None) -> Answer:
    """Correct one name. With none given, correct each name that has one likely card."""
    from deckcheck.commands.fix import fix_content, rename

    try:
        if written and name:
            corrected = rename(content, path, run, written, name)
        else:
            corrected = fix_content(content, path, run).content
    except DeckcheckError:
        corrected = content
    if corrected == content:
        return {"notice": tr("The name cannot be changed for you in this list. Please type it.")}
    return {"text": corrected.decode("utf-8-sig")}


def _open(content: bytes) -> Answer:
    if content.startswith(b"PK\x03\x04"):
        return {"notice": tr("This page opens text and CSV files. Save the list as one of those.")}
    try:
        return {"text": decoded(content).text}
    except UnreadableError as error:
        return {"notice": sentence(str(error))}
