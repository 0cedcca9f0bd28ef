"""Decks in JSON and JSON Lines. A line is a bot's request, which may have an id and options."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

from deckcheck.files.limits import DECK_SIZE
from deckcheck.model.config import REGIONS
from deckcheck.model.deck_code import DeckCode, deck_code
from deckcheck.model.decklist import Decklist
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import languages, speaking, tr
from deckcheck.model.names import one_line
from deckcheck.read.raw_line import Decks, Input
from deckcheck.read.structured.deck import decks_in
from deckcheck.read.structured.tree import Node, json_tree

_HEADERS = ("format", "date", "player", "name")  # these win over the list's own, as a form's do
_SWITCHES = ("strict", "accept_names")
_OWN_KEYS = (*_HEADERS, *_SWITCHES, "id", "region", "lang", "decklog")


def read_json(text: str, source: Input) -> Decks:
    """One JSON document, or JSON Lines in a file that was not named so."""
    try:
        return decks_in([json_tree(text)], source, {})
    except UnreadableError:
        lines = text.encode().split(b"\n")
        if not any(map(is_whole_object, lines[:5])) or not lines[0].rstrip().strip(b"[{"):
            raise
        return read_json_lines(lines, source)


def read_json_lines(lines: Iterable[bytes], source: Input) -> Decks:
    """A deck for each line, as soon as it arrives. A bad line is one unreadable result."""
    decks = (deck for at, line in enumerate(lines, 1) for deck in _read_request(line, at, source))
    yield next(decks, None) or source.unreadable(tr("it is empty"))
    yield from decks


def _read_request(line: bytes, number: int, file: Input) -> list[Decklist]:
    """The decks of one line. Without the request's own keys, it is a structured list."""
    source = file._replace(name=f"{file.name}:{number}")
    try:
        text = line.decode("utf-8-sig").strip()  # JSON Lines is UTF-8 by definition
    except UnicodeDecodeError:
        return [source.unreadable(tr("a line of JSON must be UTF-8"), number)]
    if not text or text.startswith(("#", "//", "```")):
        return []
    # A deck's file, or a form's cell, can hold a line of JSON too. It must not loosen a rule.
    is_request = file.name in ("<stdin>", "-") or file.name.lower().endswith((".jsonl", ".ndjson"))
    keys = _keys_of(text)
    options = keys if is_request else {}
    envelope = Envelope(id=_id_of(keys), lang=_language_of(options), is_request=is_request)
    with speaking(envelope.lang):
        try:
            tree = json_tree(text, number)
            envelope = envelope._replace(settings=_settings_in(options))
            envelope = envelope._replace(deck_log=_deck_code_in(keys))
            decks = _decks_of(tree, envelope.deck_log, source)
        except UnreadableError as error:
            decks = [source.unreadable(str(error), number)]
    return [deck._replace(envelope=envelope) for deck in decks]


def _decks_of(tree: Node, code: DeckCode | None, source: Input) -> list[Decklist]:
    pairs = tree.children or []
    headers = {p.key: one_line(p.text) for p in pairs if p.key in _HEADERS and p.text}
    rest = tree._replace(children=tree.children and [p for p in pairs if p.key not in _OWN_KEYS])
    if format := headers.get("format"):
        vocabulary = source.vocabulary_for(format)
        source = source._replace(vocabulary_for=lambda header: vocabulary)
    decks = [source.unreadable(code.not_opened())] if code else decks_in([rest], source, {}, True)
    return [deck.with_headers(headers) for deck in decks]


def _keys_of(line: str) -> dict[str, Any]:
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


def _id_of(keys: Mapping[str, Any]) -> Any:
    """The id, unless JSON cannot repeat it, as with NaN or half a surrogate pair."""
    try:
        json.dumps(keys.get("id"), allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return keys.get("id")


def _language_of(keys: Mapping[str, Any]) -> str | None:
    """The language that a request asks for, if there is a catalogue. "fr-FR" is "fr"."""
    code = str(keys.get("lang") or "").lower().replace("_", "-").partition("-")[0]
    return code if code and code in languages() else None


def _settings_in(keys: Mapping[str, Any]) -> tuple[tuple[str, Any], ...]:
    """Its values for keys of the config. Raises UnreadableError for a wrong one, but not null."""
    region = keys.get("region")
    if region is not None and str(region).lower() not in REGIONS:
        raise UnreadableError(tr("region must be one of {regions}", regions=", ".join(REGIONS)))
    if keys.get("lang") is not None and _language_of(keys) is None:
        raise UnreadableError(tr("lang must be one of {codes}", codes=", ".join(languages())))
    for key in _SWITCHES:
        if not isinstance(keys.get(key), bool | None):
            raise UnreadableError(tr("{key} must be true or false", key=key))
    asked = {key: keys.get(key) for key in _SWITCHES} | {"region": region and region.lower()}
    return tuple(one for one in asked.items() if one[1] is not None)


def _deck_code_in(keys: Mapping[str, Any]) -> DeckCode | None:
    """The Deck Log deck that a request gives in place of a list, if it does."""
    for key in ("format", "date"):
        if not isinstance(keys.get(key), str | None):
            raise UnreadableError(tr("{key} must be text", key=key))
    code, text = keys.get("decklog"), keys.get("text")
    has_lines = isinstance(text, str) and "\n" in text.strip()
    if code in (None, "") or has_lines or keys.get("main") or keys.get("game_title_id"):
        return deck_code(text, bare=True) if isinstance(text, str) else None
    if isinstance(code, str) and (found := deck_code(code.upper(), bare=True)):
        return found
    raise UnreadableError(tr("decklog must be a Deck Log code or address"))


def stream_lines(stream: BinaryIO, already_read: Iterable[bytes]) -> Iterator[bytes]:
    """The lines of a stream. Of one past the limit, only enough is kept to refuse it."""
    pieces = chain(already_read, iter(lambda: stream.readline(DECK_SIZE + 1), b""))
    for line in pieces:
        yield line
        while len(line) > DECK_SIZE and not line.endswith(b"\n"):
            line = next(pieces, b"")


def is_whole_object(line: bytes) -> bool:
    with suppress(UnreadableError):
        return line.startswith(b"{") and json_tree(line.decode(errors="replace")).is_map
    return False


def goes_on(line: bytes) -> bool:
    """Whether a line is the start of a JSON document that has more lines."""
    text = line.decode(errors="replace").rstrip()
    try:
        json.loads(text, parse_int=str)
    except (json.JSONDecodeError, RecursionError) as error:
        return isinstance(error, json.JSONDecodeError) and error.pos >= len(text)
    return False
