"""The way into the read stage: a path, a stream or a text, and out come its decks.

Bad input never raises: it comes out as an Unreadable. `split_table` is tried first on every table.
The readers of tables and of JSON or YAML are imported on demand, to keep a plain check light.
"""

import io
from typing import BinaryIO

from deckcheck.files.decoding import ZIP_START, cannot_read, decoded, encoded, read_rest
from deckcheck.files.limits import DECK_SIZE
from deckcheck.model.decklist import Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read import recognise
from deckcheck.read.raw_line import Decks, SplitTable, with_note
from deckcheck.read.text.several import read_typed
from deckcheck.read.vocabulary import VocabularyFor

_BOM = b"\xef\xbb\xbf"
_MOST_BLANK_LINES = 1_000


def read_path(
    path: str, vocabulary_for: VocabularyFor, split_table: SplitTable | None = None
) -> Decks:
    """The decks of a file. Its suffix matters only where its content could be two things."""
    try:
        file = open(path, "rb", io.DEFAULT_BUFFER_SIZE)  # noqa: SIM115
    except (OSError, ValueError) as error:
        yield Unreadable(path, str(cannot_read(error)))
        return
    with file:
        yield from read_stream(file, path, vocabulary_for, split_table)


def read_text(
    text: str, source: str, vocabulary_for: VocabularyFor, split_table: SplitTable | None = None
) -> Decks:
    """The decks of a text."""
    return read_stream(io.BytesIO(encoded(text)), source, vocabulary_for, split_table)


def read_stream(
    stream: BinaryIO,
    source: str,
    vocabulary_for: VocabularyFor,
    split_table: SplitTable | None = None,
) -> Decks:
    """The decks of a stream. Each line of JSON Lines is answered before the next is read."""
    suffix = source.rpartition(".")[2].lower()
    try:
        start: list[bytes] = []
        if _is_json_lines(stream, start, suffix):
            from deckcheck.read.structured.decks import read_json_lines, stream_lines

            yield from read_json_lines(stream_lines(stream, start), source, vocabulary_for)
            return
        content = read_rest(stream, b"".join(start))
        if content.startswith(ZIP_START):
            from deckcheck.read.tables.archive import lone_table

            if (table := lone_table(content)) is None:
                from deckcheck.read.tables.sheets import read_workbook

                yield from read_workbook(content, source, vocabulary_for, split_table)
                return
            content, suffix = table, "csv"
        found = decoded(content)
        decks = _read_text(found.text, source, suffix, vocabulary_for, split_table)
        yield from with_note(decks, found.notice) if found.notice else decks
    except UnreadableError as error:
        yield Unreadable(source, str(error), error.line)
    except OSError as error:
        yield Unreadable(source, str(cannot_read(error)))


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
    from deckcheck.read.structured.decks import goes_on, is_whole_object

    # A first line that is broken must not stop the good ones after it.
    return not goes_on(first) if opens else is_whole_object(start[-1])


def _next_line(stream: BinaryIO, start: list[bytes]) -> bytes:
    """The next line that is not blank."""
    while len(start) < _MOST_BLANK_LINES and (line := stream.readline(DECK_SIZE + 1)):
        start.append(line)
        if (text := line.removeprefix(_BOM).strip()) or len(line) > 1_000:
            return text
    return b""


def _read_text(
    text: str, source: str, suffix: str, vocabulary_for: VocabularyFor, split: SplitTable | None
) -> Decks:
    text = recognise.without_fences(text)
    if text[:1] == '"':
        text = recognise.without_quotes(text)
    recognise.refuse_private_ids(text, suffix)
    if recognise.is_a_web_page(text):
        raise UnreadableError(tr("this is a web page or XML; paste the list as plain text"))
    is_yaml, is_table = suffix in ("yaml", "yml"), suffix in ("csv", "tsv")
    decks = None
    if not is_yaml and (
        recognise.is_like_json(text) or (suffix == "json" and text.lstrip()[:1] == "{")
    ):
        from deckcheck.read.structured.decks import read_json

        return read_json(recognise.without_comments(text), source, vocabulary_for)
    if is_yaml or (not is_table and recognise.is_like_yaml(text)):
        from deckcheck.read.structured.decks import read_yaml

        decks = read_yaml(text, source, vocabulary_for, is_yaml)
    if decks is None and (is_table or recognise.is_like_a_table(text)):
        from deckcheck.read.tables.delimited import read_delimited

        decks = read_delimited(text, source, vocabulary_for, split, is_table)
    if decks is not None:
        return decks
    return read_typed(text, source, vocabulary_for)
