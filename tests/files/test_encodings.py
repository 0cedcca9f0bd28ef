import codecs

import pytest

from deckcheck.files.decoding import Decoded, decoded

FRENCH = "Joueur: Léo\n4 Défausse à la Chaîne\n"
NAMES = ["Spring’s Light", "Sœur Noël", "Blaster “Überdragon”", "Fräulein Möwe", "Crème Brûlée"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((f"4 {name}\n", "mac-roman") for name in NAMES),
        (FRENCH, "mac-roman"),
        (FRENCH, "cp850"),
        ("メインデッキ\n4 ブラスター・ブレード\n", "cp932"),
        ('4 Dauntless Dominate Dragon "Яeverse"\n', "cp932"),
        ("4 Knight of Spring’s Light\n", "cp932"),
        ("4 PR♪ISM-Image☆, Vert\n4× Wingal\n", "cp932"),
        ("Player: 山田太郎\n", "cp932"),
        ("4 블래스터 블레이드\n", "euc-kr"),
        ("4 狂风剑刃 主卡组 触发单位\n", "gbk"),
    ],
)
def test_an_older_encoding_is_read_right_with_a_notice(text, encoding):
    found = decoded(text.encode(encoding))
    assert (found.text, found.encoding) == (text, encoding)
    assert "save it as UTF-8" in found.notice


@pytest.mark.parametrize("text", [FRENCH, *NAMES, "4× Wingal – 2 €", "QUANTITÀ;Qté;N°", "• José"])
def test_windows_1252_needs_no_notice(text):
    assert decoded(text.encode("cp1252")) == Decoded(text, "cp1252")


def test_what_reads_badly_in_every_encoding_gets_a_notice():
    assert decoded("Player: Łukasz Żółć".encode("cp1250")).notice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_the_file_can_be_written_again_byte_for_byte(encoding):
    content = f"\ufeff{FRENCH}".encode(encoding)
    found = decoded(content)
    assert (found.text, found.mark + found.text.encode(found.encoding)) == (FRENCH, content)


def test_a_file_of_two_encodings_says_so():
    found = decoded(codecs.BOM_UTF8 + FRENCH.encode() + FRENCH.encode("cp1252"))
    assert found == Decoded(FRENCH * 2, "cp1252", codecs.BOM_UTF8, is_mixed=True)
