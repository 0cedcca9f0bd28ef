import io

import pytest

from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.read.decks import read_stream
from deckcheck.read.raw_line import Input
from tests.support.reading import cards, read_all

GOOD = '{"main": {"Wingal": 4}}'


def outcomes(content, source="-"):
    return [(deck.source, not deck.fault) for deck in read_all(content, source)]


@pytest.mark.parametrize("first", [GOOD, '{"main": nonsense}', '{"text": "cut', "{broken"])
def test_a_line_is_answered_before_the_next_is_read(first):
    lines = [f"{line}\n".encode() for line in (first, GOOD, GOOD)]
    stream = io.BytesIO(b"".join(lines))
    read_so_far = [stream.tell() for _ in read_stream(stream, Input("-", lambda _: VOCABULARY))]
    assert read_so_far == [len(b"".join(lines[:count])) for count in (1, 2, 3)]


@pytest.mark.parametrize(
    "bad",
    ["nonsense", '{"main": [', "{}", "[]", "17", '{"a":' * 9999, '{"text": "' + "a" * 2**21 + '"}'],
    ids=lambda bad: bad[:12],
)
@pytest.mark.parametrize("source", ["-", "decks.jsonl"])
def test_a_bad_line_is_one_result(bad, source):
    names = [f"{source}:{line}" for line in (1, 3, 4)]
    assert outcomes(f"{GOOD}\n\n{bad}\n{GOOD}", source) == list(
        zip(names, (True, False, True), strict=True)
    )
    assert outcomes(f"{bad}\n\n{GOOD}\n{GOOD}", source) == list(
        zip(names, (False, True, True), strict=True)
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("source", ["-", "decks.json", "decks.jsonl"])
def test_encodings_and_names(encoding, source):
    content = f"{GOOD}\r\n{GOOD}\r\n".encode(encoding)
    assert outcomes(content, source) == [(f"{source}:1", True), (f"{source}:2", True)]


def test_a_text_on_one_line_keeps_its_own_line_numbers():
    assert [line for line, *_ in cards('{"text": "4 Wingal\\n\\n4 Pongal"}')] == [1, 3]
