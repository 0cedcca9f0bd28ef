import pytest

from deckcheck.files.decoding import decode, read_bytes
from deckcheck.model.errors import UnreadableError
from tests.support.layouts import ENCODINGS, LINE_ENDS, saved

TEXT = "2 Knight of Spring’s Light\n1 Défausse\n"


@pytest.mark.parametrize("line_end", [*LINE_ENDS, "\r\r\n"])
@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-32"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode(saved(TEXT, encoding, line_end)) == TEXT


def test_a_file_pasted_together_from_two_encodings():
    assert decode(TEXT.encode() + TEXT.encode("cp1252")) == TEXT * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x7fELF\x02\x01\0\0\0\x03", "a binary file"),
        (TEXT.encode("utf-16")[:-1], "UTF-16 text is cut"),
    ],
)
def test_what_is_not_text(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        decode(content)


def test_read_bytes_names_the_cause(tmp_path):
    path = tmp_path / "deck.txt"
    with pytest.raises(UnreadableError, match="no such file"):
        read_bytes(str(path))
    path.write_bytes(b"12345")
    assert read_bytes(str(path), 5) == b"12345"
    with pytest.raises(UnreadableError, match="larger than the limit of 4 bytes"):
        read_bytes(str(path), 4)
