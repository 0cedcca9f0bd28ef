"""`-o sarif`: a SARIF 2.1.0 log, for code scanning and for editors."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from deckcheck.games.registry import rules_by_game
from deckcheck.model.report import Report
from deckcheck.report.annotations import Annotation, annotations, place_of
from deckcheck.report.printable import json_text
from deckcheck.version import __version__

Object = dict[str, Any]

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_UNREADABLE = "The file can be read, and holds a deck."
_DECK_FACTS = ("source", "player", "verdict", "ruleset", "date", "notes")


def piece(report: Report) -> tuple[Object, list[Object]]:
    file, part = place_of(report.source)
    path = file or "stdin"
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(os.fsencode(path))
    results = [_result(annotation, uri) for annotation in annotations(report, file, part)]
    facts = {key: getattr(report, key) for key in _DECK_FACTS}
    return facts | {"team": report.envelope.team}, results


def whole(pieces: Iterable[tuple[Object, list[Object]]]) -> Iterator[str]:
    decks, results = [], []
    for deck, own_results in pieces:
        decks.append(deck)
        results += own_results
    rules = [_rule(id) for id in sorted({result["ruleId"] for result in results})]
    run = {
        "tool": {"driver": {"name": "deckcheck", "version": __version__, "rules": rules}},
        # A run that found no deck has no results, and must not look like a pass.
        "invocations": [{"executionSuccessful": bool(decks)}],
        "results": results,
        "properties": {"decks": decks},
    }
    yield json_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}) + "\n"


def _result(annotation: Annotation, uri: str) -> Object:
    first, *others = (
        {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}}
        for line in annotation.lines
    )
    return {
        "ruleId": annotation.rule,
        "level": annotation.level,
        "message": _message("\n".join(annotation.message)),
        "locations": [first],
        "relatedLocations": [{"id": id, **other} for id, other in enumerate(others, 1)],
    }


def _rule(id: str) -> Object:
    """Two games may each have a rule of this id."""
    rules = {game: rule for game, own in rules_by_game().items() for rule in own if rule.id == id}
    titles = {game: f"{game}: " if len(rules) > 1 else "" for game in rules}
    summary = " ".join(titles[game] + rule.summary for game, rule in rules.items())
    manual = "\n\n".join(titles[game] + rule.manual for game, rule in rules.items())
    return {
        "id": id,
        "shortDescription": _message(summary or _UNREADABLE),
        "fullDescription": _message(summary or _UNREADABLE),
        "help": _message(manual or _UNREADABLE),
    }


def _message(text: str) -> Object:
    """SARIF reads {0} as a placeholder and [text](address) as a link."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}
