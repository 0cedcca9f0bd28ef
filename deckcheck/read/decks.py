"""The way into the read stage: a path, a stream or a text, and out come its decks.

Bad input never raises: it comes out as a Decklist with a `fault`. The readers of tables and of
JSON or YAML are imported on demand, to keep a plain check light.
"""

import io
from typing import BinaryIO

from deckcheck.files.decoding import ZIP_START, cannot_read, decoded, encoded, read_rest
from deckcheck.files.limits import DECK_SIZE
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.read import recognise
from deckcheck.read.raw_line import Decks, Input, with_note
from deckcheck.read.text.several import read_typed

_BOM = b"\xef\xbb\xbf"
_MOST_BLANK_LINES = 1_000


def read_path(source: Input) -> Decks:
    """The decks of a file. Its suffix matters only where its content could be two things."""
    try:
        file = open(source.name, "rb", io.DEFAULT_BUFFER_SIZE)  # noqa: SIM115
    except (OSError, ValueError) as error:
        yield Decklist(source.name, fault=cannot_read(error))
    else:
        with file:
            yield from read_stream(file, source)


def read_text(text: str, source: Input) -> Decks:
    return read_stream(io.BytesIO(encoded(text)), source)


def read_stream(stream: BinaryIO, source: Input) -> Decks:
    """The decks of a stream. Each line of JSON Lines is answered before the next is read."""
    try:
        yield from _read_bytes(stream, source, source.name.rpartition(".")[2].lower())
    except UnreadableError as error:
        yield Decklist(source.name, fault=error)
    except OSError as error:
        yield Decklist(source.name, fault=cannot_read(error))


def _read_bytes(stream: BinaryIO, source: Input, suffix: str) -> Decks:
    start: list[bytes] = []
    if _is_json_lines(stream, start, suffix):
        from deckcheck.read.structured.json_decks import read_json_lines, stream_lines

        return read_json_lines(stream_lines(stream, start), source)
    content = read_rest(stream, b"".join(start))
    if content.startswith(ZIP_START):
        from deckcheck.read.tables import archive

        if (table := archive.lone_table(content)) is None:
            from deckcheck.read.tables import sheets  # the desk opens zips, and lacks its library

            return sheets.read_workbook(content, source)
        content, suffix = table, "csv"
    found = decoded(content)
    return with_note(_read_text(found.text, source, suffix), found.notice)


def _is_json_lines(stream: BinaryIO, start: list[bytes], suffix: str) -> bool:
    """Tell from as few lines as possible. Those that were read are added to `start`."""
    first = _next_line(stream, start)
    if suffix in ("json", "yaml", "yml") or b"\0" in first or b"\r{" in first:
        return False
    if suffix in ("jsonl", "ndjson"):
        return first != b"["
    opens = first.startswith(b"{") and recognise.is_like_json(first[:200].decode(errors="replace"))
    if not opens and (first.startswith(b"[") or not _next_line(stream, start).startswith(b'{"')):
        return False
    from deckcheck.read.structured.json_decks import goes_on, is_whole_object

    # A first line that is broken must not stop the good ones after it.
    return not goes_on(first) if opens else is_whole_object(start[-1])


def _next_line(stream: BinaryIO, start: list[bytes]) -> bytes:
    """The next line that is not blank."""
    while len(start) < _MOST_BLANK_LINES and (line := stream.readline(DECK_SIZE + 1)):
        start.append(line)
        if (text := line.removeprefix(_BOM).strip()) or len(line) > 1_000:
            return text
    return b""


def _read_text(text: str, source: Input, suffix: str) -> Decks:
    text = recognise.without_quotes(recognise.without_fences(text))
    recognise.refuse_other_programs(text, suffix)
    is_yaml, is_table = suffix in ("yaml", "yml"), suffix in ("csv", "tsv")
    is_json = recognise.is_like_json(text) or (suffix == "json" and text.lstrip()[:1] == "{")
    decks = None
    if is_json and not is_yaml:
        from deckcheck.read.structured.json_decks import read_json

        return read_json(recognise.without_comments(text), source)
    if is_yaml or (not is_table and recognise.is_like_yaml(text)):
        from deckcheck.read.structured.yaml_decks import read_yaml

        decks = read_yaml(text, source, is_yaml)
    if decks is None and (is_table or recognise.is_like_a_table(text)):
        from deckcheck.read.tables.delimited import read_delimited

        decks = read_delimited(text, source, is_table)
    return decks or read_typed(text, source)
