"""Oversized and foreign files are refused by name, in little memory and without a traceback."""

import sys
import zipfile

import pytest

from tests.support.forks import Fork
from tests.support.layouts import xlsx
from tests.support.places import need
from tests.support.reading import refusal

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
IN_512_MIB = "import resource; resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))"


def repeated(text, times=1):
    return lambda path: path.write_bytes(text.encode() * times)


def swollen_workbook(path):
    path.write_bytes(xlsx(Deck=[(4, "Wingal")]))
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/worksheets/sheet2.xml", "w") as sheet,
    ):
        for _ in range(700):
            sheet.write(b" " * 10**6)


FILES = {
    "huge.txt": (repeated("4 Wingal\n", 11_200_000), "limit of 32 MiB"),
    "large.txt": (repeated("4 Wingal\n", 3_000_000), "limit of 1 MiB"),
    "large.csv": (repeated("4,Wingal\n", 3_000_000), "limit of 400,000 lines"),
    "commas.csv": (repeated("a,", 15_000_000), "limit of 2,500,000 cells"),
    "large.json": (repeated('{"a":[1]}', 3_000_000), "limit of 1 MiB"),
    "line.txt": (repeated("4 " + "a " * 300_000), "limit of 5,000 characters"),
    "line.csv": (repeated("4," + "a" * 600_000), "characters"),
    "count.txt": (repeated("9" * 5000 + " Wingal"), "limit of 5,000 characters"),
    "shorter-count.txt": (repeated("9" * 4900 + " Wingal"), "too long for a card"),
    "count.json": (repeated('{"Wingal": ' + "9" * 5000 + "}"), "limit of 999 copies"),
    "count.yaml": (repeated("Wingal: " + "9" * 5000), "limit of 999 copies"),
    "deep.json": (repeated("[", 200_000), "limit of 32 levels"),
    "deep.yaml": (repeated("- ", 200_000), "limit of 32 levels"),
    "aliases.yaml": (repeated(ALIASES), "limit of 10,000 values"),
    "aliases": (repeated(ALIASES), "limit of 10,000 values"),
    "swollen.xlsx": (swollen_workbook, "limit of 64 MiB"),
    "cards-a-line.txt": (repeated("1 A, " * 900 + "\n", 200), "limit of 5,000 lines"),
    "marks.txt": (repeated("4 Wingal" + " (PG)" * 30 + "\n", 5_000), "limit of 200 card lines"),
    "marks.csv": (repeated("4,Wingal (Heal/PG/G0/JP)\n", 5_000), "limit of 200 card lines"),
    "marks.yaml": (repeated("- 4 Wingal (" + "V " * 30 + ")\n", 5_000), "limit of 200 card lines"),
    "picture.txt": (lambda path: path.write_bytes(b"\xff\xd8\xff\xe0" * 999), "a picture"),
    "unknown.txt": (repeated("".join(f"1 Nobody {n}a\n" for n in range(20_000))), "5,000 lines"),
}


@pytest.mark.parametrize("name", FILES)
def test_refused_in_512_mib(tmp_path, name):
    need(sys.platform == "linux", "an address-space limit")
    write, cause = FILES[name]
    write(path := tmp_path / name)
    code, output, errors = Fork("check", path, prelude=IN_512_MIB).wait()
    path.unlink()
    assert (code, errors) == (2, "")
    assert name in output
    assert cause in output


@pytest.mark.parametrize(
    ("content", "source", "cause"),
    [
        ("#created by a program\n#main\n10234\n10234\n10235\n10236\n10237\n#extra\n", "-", ".ydk"),
        ("anything", "deck.prfl", ".prfl"),
        ("1024\n1024\n1025\n", "deck.txt", "Cardfight Connect"),
    ],
)
def test_private_card_ids(content, source, cause):
    message, _ = refusal(content, source)
    assert cause in message
    assert "export the list with card names" in message


def test_a_saved_web_page():
    assert "a web page" in refusal("<!DOCTYPE html>\n<p>4 Wingal</p>")[0]
