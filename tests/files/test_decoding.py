import pytest

from deckcheck.files.decoding import decoded, encoded, read_bytes
from deckcheck.model.errors import UnreadableError
from tests.support.layouts import ENCODINGS, LINE_ENDS, saved
from tests.support.places import ROOT

LIST = (ROOT / "examples/legal/g.txt").read_text(encoding="utf-8")
TEXT = f"2 Knight of Spring’s Light\n1 Défausse\n{LIST}"


@pytest.mark.parametrize("line_end", [*LINE_ENDS, "\r\r\n"])
@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-32"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decoded(saved(TEXT, encoding, line_end)).text == TEXT


@pytest.mark.parametrize(
    ("line", "encoding", "title"),
    [
        ("Joueur: Léo", "cp1252", "Windows-1252"),
        ("4× Knight of Spring’s Light – 2 €", "cp1252", "Windows-1252"),
        ("メインデッキ\n4 ブラスター・ブレード", "cp932", "Shift-JIS"),
    ],
)
def test_an_encoding_that_is_not_unicode_is_named(line, encoding, title):
    text = f"{line}\n{LIST}"
    found = decoded(text.encode(encoding))
    assert (found.text, found.notice.partition(";")[0]) == (text, f"the file was read as {title}")


@pytest.mark.parametrize("line", ["Joueur: Léo", "4 PR♥ISM-Image, Vert", '1 Luquier "Яeverse"'])
@pytest.mark.parametrize("times", [1, 6])
def test_utf_8_with_odd_signs_is_read_without_a_notice(line, times):
    text = f"{line}\n" * times + LIST
    assert decoded(text.encode()) == (text, "utf_8", "")


def test_one_line_of_utf_8_with_an_odd_sign():
    line = "3 PR♥ISM-Image, Rosa (V Series)\n"
    assert decoded(line.encode()).text == line


@pytest.mark.parametrize("text", ["", "4 PR♥ISM-Image, Vert", "4\xa0Wingal\u200b"])
def test_a_text_comes_back_from_its_bytes(text):
    assert decoded(encoded(text)).text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x7fELF\x02\x01\0\0\0\x03", "a binary file"),
        ("4 Wingal\n".encode("utf-16")[:-1], "a binary file"),
        (b"4 Wingal \x81\n\x8d\n", "not text in Unicode"),
    ],
)
def test_what_is_not_text(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        decoded(content)


def test_read_bytes_names_the_cause(tmp_path):
    path = tmp_path / "deck.txt"
    with pytest.raises(UnreadableError, match="no such file"):
        read_bytes(str(path))
    path.write_bytes(b"12345")
    assert read_bytes(str(path), 5) == b"12345"
    with pytest.raises(UnreadableError, match="larger than the limit of 4 bytes"):
        read_bytes(str(path), 4)
