"""Vanguard cards in files: a user's JSON Lines, and the few that ship with the package."""

import json
import os
from typing import Any

from deckcheck.data.files import load_document, read_text_file
from deckcheck.data.shapes import check_shape, check_version, refuse
from deckcheck.games.vanguard.card import RECORD_SHAPE
from deckcheck.model.names import fold
from deckcheck.model.records import Record, number_keys

VERSION = 1
_LARGEST_FILE = 64 * 2**20
_KEYS = {key.rstrip("?") for key in RECORD_SHAPE}
_BUNDLED = os.path.join(os.path.dirname(__file__), "cards.yaml")
_USUAL_FACTS = {"type": "normal", "trigger": "none", "sentinel": False, "clans": [], "nations": []}


def read_card_file(path: str) -> list[Record]:
    """Every card of a file. Raises DeckcheckError with the line and key of the first fault."""
    lines = read_text_file(path, _LARGEST_FILE).split("\n")
    records = [_record(line, f"{path}:{at}") for at, line in enumerate(lines, 1) if line.strip()]
    if not records:
        raise refuse(path, "", "the file holds no cards")
    return records


def check_record(record: Any, place: str) -> None:
    check_shape(_known_keys(record) if isinstance(record, dict) else record, RECORD_SHAPE, place)
    if not fold(record["name"]):
        raise refuse(place, "name", "a name needs a letter or a digit")


def bundled_cards(cache: str | None) -> list[Record]:
    by_name = load_document(_BUNDLED, _check_bundled, cache)
    return [
        {"name": name, **_USUAL_FACTS, **version}
        for name, versions in by_name.items()
        for version in versions
    ]


def merge_versions(first: Record, later: Record) -> Record | None:
    """One version from two sources: the first one's facts, with the numbers of both."""
    shared_number = number_keys(first) & number_keys(later)
    if not shared_number and not _same_series_and_kind(first, later):
        return None
    numbers = [*(first.get("numbers") or ()), *(later.get("numbers") or ())]
    # The wiki is asked about the holes in other sources, so its facts may fill them.
    fillers = later.items() if later.get("page") else ()
    holes = {key: fact for key, fact in fillers if first.get(key) in (None, "unknown")}
    return first | holes | {"numbers": list(dict.fromkeys(numbers))}


def _same_series_and_kind(first: Record, later: Record) -> bool:
    """A name can be a unit, a G unit and a crest within one series."""
    kinds = [record.get("type") for record in (first, later)]
    apart = {kind if kind in ("g-unit", "crest", "token") else "" for kind in kinds if kind}
    return first.get("series") == later.get("series") and len(apart) < 2


def _record(line: str, place: str) -> Record:
    try:
        written = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it cannot be parsed")
        raise refuse(place, "", f"expected one JSON object a line: {cause}") from error
    check_version(written, VERSION, place)
    check_record(written, place)
    return _known_keys(written)


def _known_keys(record: Record) -> Record:
    return {key: value for key, value in record.items() if key in _KEYS}


def _check_bundled(document: Any, file: str) -> None:
    version = {key: shape for key, shape in RECORD_SHAPE.items() if key != "name"}
    check_shape(document, {str: [version]}, file)
