"""A line of JSON Lines as a bot's request: its id, its options, and the keys that are no deck."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from deckcheck.model.config import REGIONS
from deckcheck.model.deck_code import DeckCode, deck_code
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import languages, tr
from deckcheck.model.names import one_line
from deckcheck.read.structured.tree import storable

OWN_HEADERS = ("format", "date", "player", "name")
"""What a request says of these wins over its text."""

OWN_KEYS = ("id", "region", "strict", "accept_names", "lang", "decklog")

_SWITCHES = ("strict", "accept_names")
_STANDARD_INPUT = ("<stdin>", "-")


def may_set_options(source: str) -> bool:
    """A deck's file, or a form's cell, can hold a line of JSON too. It must not loosen a rule."""
    return source in _STANDARD_INPUT or source.lower().endswith((".jsonl", ".ndjson"))


def keys_of(line: str) -> dict[str, Any]:
    """The keys of a request. Of a line that is cut or broken, those before the fault."""
    keys: dict[str, Any] = {}
    decoder, at = json.JSONDecoder(), 0
    with suppress(ValueError, RecursionError):
        while start := re.compile(r'[{,]\s*("[^"]*")\s*:\s*').match(line, at):
            value, at = decoder.raw_decode(line, start.end())
            if not (end := re.compile(r"\s*(?=[,}])").match(line, at)):
                break
            keys[json.loads(start[1])], at = value, end.end()
    return keys


def id_of(keys: Mapping[str, Any]) -> Any:
    """The id, unless JSON cannot repeat it, as with NaN or half a surrogate pair."""
    try:
        json.dumps(keys.get("id"), allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return keys.get("id")


def language_of(keys: Mapping[str, Any]) -> str | None:
    """The language that a request asks for, if there is a catalogue. "fr-FR" is "fr"."""
    code = str(keys.get("lang") or "").lower().replace("_", "-").partition("-")[0]
    return code if code and code in languages() else None


def settings_in(keys: Mapping[str, Any]) -> tuple[tuple[str, Any], ...]:
    """Its values for keys of the config. Raises UnreadableError for a wrong one, but not null."""
    region = keys.get("region")
    if region is not None and str(region).lower() not in REGIONS:
        raise UnreadableError(tr("region must be one of {regions}", regions=", ".join(REGIONS)))
    if keys.get("lang") is not None and language_of(keys) is None:
        raise UnreadableError(tr("lang must be one of {codes}", codes=", ".join(languages())))
    for key in _SWITCHES:
        if not isinstance(keys.get(key), bool | None):
            raise UnreadableError(tr("{key} must be true or false", key=key))
    asked = {key: keys.get(key) for key in _SWITCHES} | {"region": region and region.lower()}
    return tuple(one for one in asked.items() if one[1] is not None)


def deck_code_in(keys: Mapping[str, Any]) -> DeckCode | None:
    """The Deck Log deck that a request gives in place of a list, if it does."""
    for key in ("format", "date"):
        if not isinstance(keys.get(key), str | None):
            raise UnreadableError(tr("{key} must be text", key=key))
    code, text = keys.get("decklog"), keys.get("text")
    has_a_list = keys.get("main") or (isinstance(text, str) and "\n" in text.strip())
    if code in (None, "") or has_a_list:
        return deck_code(text, bare=True) if isinstance(text, str) else None
    if isinstance(code, str) and (found := deck_code(code.upper(), bare=True)):
        return found
    raise UnreadableError(tr("decklog must be a Deck Log code or address"))


def headers_in(keys: Mapping[str, Any]) -> dict[str, str]:
    said = (key for key in OWN_HEADERS if isinstance(keys.get(key), str))
    return {key: one_line(storable(keys[key])) for key in said}
