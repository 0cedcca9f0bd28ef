"""Vanguard cards in files: a user's JSON Lines, and the few that ship with the package."""

import json
import os
from collections.abc import Iterator
from typing import Any

from deckcheck.files.documents import load_document, read_text_file
from deckcheck.files.shapes import check_file, check_shape, refuse
from deckcheck.games.vanguard.card import NEVER_IN_MAIN_DECK, RECORD_SHAPE
from deckcheck.games.vanguard.numbers import english_twin
from deckcheck.model.names import fold
from deckcheck.model.records import Record, number_keys

VERSION = 1
_LARGEST_FILE = 64 * 2**20
_KEYS = {key.rstrip("?") for key in RECORD_SHAPE}
_BUNDLED = os.path.join(os.path.dirname(__file__), "cards.yaml")
_TELLING_FACTS = ("grade", "trigger", "sentinel")
_USUAL_FACTS = {"type": "normal", "trigger": "none", "sentinel": False, "clans": [], "nations": []}


def read_card_file(path: str) -> list[Record]:
    """Every card of a file. Raises DeckcheckError with the line and key of the first fault."""
    records = []
    for place, written in _objects(read_text_file(path, _LARGEST_FILE), path):
        check_file(written, object, place, VERSION)
        records.append(_known_keys(written))
        check_record(records[-1], place)
    if not records:
        raise refuse(path, "", "the file holds no cards")
    return records


def check_record(record: Any, place: str) -> None:
    known = _known_keys(record)
    check_shape(known, RECORD_SHAPE, place)
    record.update(known)
    if not fold(record["name"]):
        raise refuse(place, "name", "a name needs a letter or a digit")


def bundled_cards(cache: str | None) -> list[Record]:
    shape = {str: [{key: value for key, value in RECORD_SHAPE.items() if key != "name"}]}
    by_name = load_document(_BUNDLED, shape, cache)
    return [{"name": name, **_USUAL_FACTS, **v} for name in by_name for v in by_name[name]]


def merge_versions(first: Record, later: Record) -> Record | None:
    """Merge two records, the later filling the first's gaps. None if they are two versions."""
    if not number_keys(first) & number_keys(later) and not _may_be_one(first, later):
        return None
    numbers = [*(first.get("numbers") or ()), *(later.get("numbers") or ())]
    # A null in a card file stays unknown, unless a site has the fact.
    fillers = later.items() if later.get("page") or later.get("credit") else ()
    holes = {key: fact for key, fact in fillers if first.get(key) in (None, "unknown")}
    merged = later | first | holes | {"numbers": list(dict.fromkeys(numbers))}
    if "type" in first and "trigger" not in first and first["type"] != later.get("type"):
        merged.pop("trigger", None)
    if not (first.get("partial") and later.get("partial")):
        merged.pop("partial", None)
    if "disputed" in later:  # a card file settles the facts that it gives
        merged["disputed"] = {k: v for k, v in later["disputed"].items() if k in holes}
    return merged


def _may_be_one(first: Record, later: Record) -> bool:
    """A name can be a unit, a G unit and a crest within one series."""
    kinds = [record.get("type") for record in (first, later)]
    apart = {kind if kind in NEVER_IN_MAIN_DECK else "" for kind in kinds if kind}
    gives_the_series = later.get("series") is None and not first.get("numbers")
    is_of_its_series = first.get("series", later.get("series")) == later.get("series")
    return (is_of_its_series or gives_the_series) and len(apart) < 2 and not _differ(first, later)


def _differ(first: Record, later: Record) -> bool:
    """A name and a series can mean two cards. Other numbers with other facts show that."""
    mine, theirs = ({*map(english_twin, r.get("numbers") or ())} for r in (first, later))
    facts = ({first.get(key), later.get(key)} - {None, "unknown"} for key in _TELLING_FACTS)
    return bool(mine and theirs) and mine.isdisjoint(theirs) and any(len(f) > 1 for f in facts)


def _objects(text: str, path: str) -> Iterator[tuple[str, Any]]:
    """Each line's value with its place, or each item's if the file is one JSON array."""
    if text.lstrip().startswith("["):
        return ((f"{path}: [{at}]", item) for at, item in enumerate(_parsed(text, path, 0)))
    lines = enumerate(text.split("\n"))
    return ((f"{path}:{at + 1}", _parsed(line, path, at)) for at, line in lines if line.strip())


def _parsed(text: str, path: str, lines_above: int) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        place = f"{path}:{lines_above + getattr(error, 'lineno', 1)}"
        cause = getattr(error, "msg", "it cannot be parsed")
        raise refuse(place, "", f"expected one JSON object a line: {cause}") from error


def _known_keys(record: Any) -> Any:
    if not isinstance(record, dict):
        return record
    return {key: value for key, value in record.items() if key in _KEYS}
