"""The sheet, as poppler reads it."""

import re

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from deckcheck.report.sheet.fonts import Lettering
from tests.support.events import HOSTILE_NAMES, write_event
from tests.support.places import ROOT
from tests.support.programs import run_program
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD


@pytest.fixture
def out(tmp_path):
    return tmp_path / "sheet.pdf"


def pages_of(path, *options):
    text = run_program("pdftotext", "-enc", "UTF-8", *options, path, "-").stdout
    return text.split("\f")[:-1]


def lines_of(path):
    (page,) = pages_of(path, "-layout")
    return [" ".join(line.split()) for line in page.splitlines() if line.strip()]


def missing(texts, *font_files):
    font_of = Lettering(None, font_files).font_of
    return {letter for text in texts for letter in text if not font_of(letter)}


def test_a_sheet_has_every_part(run, out):
    options = ("--player", "Player 1", "--event", "Winter Cup", "--date", "2026-01-01")
    assert run("sheet", "--out", out, *options, stdin=FIFTH_HEAL).exit_code == 0
    lines = lines_of(out)
    assert "ILLEGAL in G" in lines[0] + lines[1]
    for line in (
        "Player 1 Winter Cup 2026-01-01",
        "Susanoo Imperial Shrine Guard, Hahiki Oracle Think Tank G",
        "50 Main deck Number Grade Trigger Sentinel",
        "! 4 Diviner, Sukunahikona G-BT01/063EN 0 Heal",
        "8 G deck Number Grade Trigger Sentinel",
        "Main deck 50 · G deck 8 · Triggers 16 (8 critical, 5 heal, 3 draw) · Sentinels 4",
        "5 heal triggers; at most 4 are allowed. 4 Diviner, Sukunahikona; 1 Lozenge Magus. "
        "Remove 1.",
    ):
        assert line in lines
    assert "ban list of 2018-06-01, bundled" in "\n".join(lines)
    assert re.search(r"4 Arbitrator, Ame-no-Sagiri .*1 Yes", "\n".join(lines))


@pytest.mark.parametrize(("paper", "size"), [("a4", "(A4)"), ("letter", "(letter)")])
def test_66_of_the_hardest_names_fit_whole_on_one_page(
    run, out, real_cards, real_records, paper, size
):
    def hardest(types, count):
        names = sorted({r["name"] for r in real_records if r.get("type") in types}, key=len)
        odd = {letter: name for name in names for letter in name if not letter.isascii()}
        return list(dict.fromkeys([*names[-5:], *odd.values(), *reversed(names)]))[:count]

    main, g = hardest(("normal", "trigger", "order"), 50), hardest(("g-unit",), 16)
    text = "\n1 ".join(["Main Deck", *main]) + "\n1 ".join(["\nG Deck", *g])
    result = run("sheet", "-f", "premium", "--paper", paper, "--out", out, stdin=text)
    assert "boxes" not in result.stderr
    assert size in run_program("pdfinfo", out).stdout
    for options in ([], ["-layout"], ["-raw"]):
        (page,) = pages_of(out, *options)
        assert [name for name in main + g if name not in " ".join(page.split())] == []


def test_the_fonts_have_every_letter_of_every_real_name(real_records):
    assert missing(record["name"] for record in real_records) == set()
    assert missing(["한"]) == {"한"}


def test_an_event_gets_a_page_for_each_player(run, out, tmp_path):
    players = [*HOSTILE_NAMES, "プレイヤー 三", "Игрок Ł (4) \\"]
    path = write_event(tmp_path, zip(players, (LEGAL, FIFTH_HEAL, LEGAL, ""), strict=True))
    result = run("sheet", path, "--out", out)
    pages = pages_of(out)
    assert all(player in page for player, page in zip(players, pages, strict=True))
    assert "UNREADABLE" in pages[3] and "example.com" not in "".join(pages)
    assert result.exit_code == 2 and "boxes" not in result.stderr
    assert "#row=5: no list was handed in" in result.stderr


def test_letters_that_no_font_has_are_named_and_stay_in_the_text(run, out):
    result = run("sheet", "--player", "선수 1", "--out", out, stdin=LEGAL)
    assert 'some letters of "선수 1" are printed as boxes' in result.stderr
    assert "선수 1" in pages_of(out)[0]


def write_font(path, letter):
    """A font whose one letter is a black square. Its suffix says which kind of outline it has."""
    is_truetype = path.suffix == ".ttf"
    empty, square = (TTGlyphPen(None) if is_truetype else T2CharStringPen(1000, None) for _ in "ab")
    square.moveTo((0, 0))
    for corner in ((0, 800), (800, 800), (800, 0)):
        square.lineTo(corner)
    square.closePath()
    pens = {".notdef": empty, "square": square}
    font = FontBuilder(1000, isTTF=is_truetype)
    font.setupGlyphOrder(list(pens))
    font.setupCharacterMap({ord(letter): "square"})
    if is_truetype:
        font.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    else:
        font.setupCFF("Square", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    font.setupHorizontalMetrics(dict.fromkeys(pens, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(path)


def ink_in_the_name(path):
    """How many square points of the player's field are black."""
    field = ("-x", 37, "-y", 82, "-W", 150, "-H", 18)
    run_program("pdftoppm", "-r", 72, "-gray", "-singlefile", *field, path, path)
    return sum(Image.open(f"{path}.pgm").histogram()[:64])


@pytest.mark.parametrize("name", ["square.ttf", "square.otf"])
def test_a_font_of_ones_own_supplies_them(run, out, tmp_path, name):
    write_font(tmp_path / name, "♞")
    arguments = ("sheet", "--player", "♞♞ 1", "--out", out)
    assert "boxes" in run(*arguments, stdin=LEGAL).stderr
    assert ink_in_the_name(out) < 50
    assert "boxes" not in run(*arguments, "--font", tmp_path / name, stdin=LEGAL).stderr
    assert 110 < ink_in_the_name(out) < 220  # two squares of 8.8 points a side, and the digit
    assert "♞♞ 1" in pages_of(out)[0]
    assert missing(["♞한"], str(tmp_path / name)) == {"한"}


@pytest.mark.parametrize(
    ("name", "cause"), [("README.md", "it is no TrueType or OpenType font"), ("absent", "No such")]
)
def test_a_font_that_cannot_be_read_is_named(run, out, name, cause):
    result = run("sheet", "--player", "♞", "--out", out, "--font", ROOT / name, stdin=LEGAL)
    assert result.exit_code == 2 and f"{name} cannot be read: {cause}" in result.stderr


def test_the_fonts_have_the_letters_of_players_names():
    names = ["髙橋 﨑 𠮟 渡邉 齋藤 ｶﾀｶﾅ ひらがな", "Ωμέγα Яя Łżğșễ", "ผู้เล่น", "მოთამაშე", "♥☆♪"]
    assert missing(names) == set()


def test_the_same_deck_gives_the_same_bytes(out, tmp_path):
    write_font(tmp_path / "square.otf", "♞")
    arguments = ("--player", "プレイヤー ♥ ♞", "--font", tmp_path / "square.otf", "--out", out)
    sheets = set()
    for seed in "12":
        result = run_program(
            "deckcheck", "sheet", *arguments, input=LEGAL, env={"PYTHONHASHSEED": seed}
        )
        assert result.returncode == 0, result.stdout
        sheets.add(out.read_bytes())
    assert len(sheets) == 1


def test_what_is_unknown_or_unread_is_shown_as_such(run, out):
    run("sheet", "--out", out, stdin=f"{UNKNOWN_CARD}0 Wingal\n")
    lines = lines_of(out)
    assert {"! 3 Silent Tomm ? ? ?", "Lines that were not read", "! 0 Wingal"} <= set(lines)
    assert any(line.endswith("Sentinels 4 or more") for line in lines)


def test_the_lines_of_one_card_are_one_row(run, out):
    run("sheet", "--out", out, stdin=LEGAL.replace("3 Silent Tom\n", "1 Silent Tom\n" * 3))
    assert [line[:12] for line in lines_of(out) if "Silent Tom" in line] == ["3 Silent Tom"]


def test_a_list_too_long_for_a_page_loses_no_card(run, out):
    names = [f"Stranger No{n}a" for n in range(300)]
    run("sheet", "--out", out, stdin="".join(f"1 {name}\n" for name in names))
    text = "".join(pages_of(out))
    assert [name for name in names if name not in text] == []


def test_another_game_shows_its_own_zones(run, out):
    assert run("sheet", ROOT / "examples/saint-seiya/setup.txt", "--out", out).exit_code == 0
    lines = lines_of(out)
    assert any(line.startswith("Hand 5 · Draw 5") for line in lines)
    assert not any("Trigger" in line or "vanguard" in line for line in lines)


def test_only_an_earlier_sheet_is_replaced_without_force(run, out):
    out.write_text("my list", encoding="utf-8")
    result = run("sheet", "--out", out, stdin=LEGAL)
    assert (result.exit_code, out.read_text(encoding="utf-8")) == (2, "my list")
    assert run("sheet", "--out", out, "--force", stdin=LEGAL).exit_code == 0
    assert run("sheet", "--out", out, stdin=FIFTH_HEAL).exit_code == 0
    assert "ILLEGAL" in pages_of(out)[0]


def test_nothing_is_written_without_a_deck_or_with_one_name_for_many(run, out, tmp_path):
    result = run("sheet", "--out", out, stdin="")
    assert (result.exit_code, result.stderr) == (2, "deckcheck: <stdin>: it is empty\n")
    path = write_event(tmp_path, [("Player 1", LEGAL), ("Player 2", LEGAL)])
    assert run("sheet", path, "--player", "Player 3", "--out", out).exit_code == 2
    assert not out.exists()


def test_sheets_can_be_sorted_by_name(run, out, tmp_path):
    path = write_event(tmp_path, [(name, LEGAL) for name in ("Player 10", "player 9", "Éplayer 1")])
    run("sheet", path, "--sort", "name", "--out", out)
    players = [re.search(r"(?m)^Player\s+(\w+ \d+)", page)[1] for page in pages_of(out, "-raw")]
    assert players == ["Éplayer 1", "player 9", "Player 10"]
