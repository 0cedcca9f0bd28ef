import pytest

from tests.support.decks import brief, card, deck

ODD = card("Odd", numbers=["BT91/001EN"])


@pytest.mark.parametrize(
    ("line", "region", "legal"),
    [
        ("1 Odd [JP]", "eu", False),
        ("1 Odd [TH]", "us", False),
        ("1 Odd [JP]", "jp", True),
        ("1 Odd [JP]", "other", True),
        ("1 Odd [IT]", "eu", True),
        ("1 Odd (BT91/001KR)", "eu", False),
        ("1 Odd (BT91/001KR) [EN]", "eu", False),
        ("1 Odd (BT91/001)", "eu", True),
    ],
)
def test_the_language_of_a_line(check, line, region, legal):
    report = check(deck(line), ODD, region=region)
    assert brief(report) == ([] if legal else [("language", "error", [16])])


@pytest.mark.parametrize(
    ("header", "rule", "severity"),
    [
        ("Language: English", None, None),
        ("Language: anglais et italien", None, None),
        ("Language: Japanese", "language", "error"),
        ("Language: EN/JP", "language", "error"),
        ("Language: mixed", "language", "unverified"),
        ("Sleeves: 2", None, None),
        ("Sleeves: double sleeved", None, None),
        ("Sleeves: 3 layers", "sleeves", "error"),
        ("Sleeves: triple", "sleeves", "error"),
        ("Sleeves: 2 + oversleeve", "sleeves", "unverified"),
        ("Sleeves: Dragon Shield 100", None, None),
        ("Sleeves: 2 (inner and outer)", None, None),
        ("Sleeves: black", None, None),
        ("Sleeves: black mattes, double sleeved", None, None),
        ("Sleeves: black mattes, triple sleeved", "sleeves", "unverified"),
        ("Sleeves: 2 or 3", "sleeves", "unverified"),
    ],
)
def test_a_header(check, header, rule, severity):
    assert brief(check(f"{header}\n{deck()}")) == ([(rule, severity, [1])] if rule else [])


def test_a_mark_on_every_line_wins_over_the_header(check):
    report = check("Language: JP\n1 Chick [EN]", ignore=("deck-size", "trigger-count"))
    assert brief(report) == []


@pytest.mark.parametrize(
    ("sleeves", "g", "legal"),
    [("clear", 1, True), ("Matte-Black", 1, False), ("same", 1, False), ("same", 0, True)],
)
def test_the_g_deck_has_other_sleeves(check, sleeves, g, legal):
    report = check(f"Main sleeves: matte black\nG sleeves: {sleeves}\n{deck(g=['1 Titan A'] * g)}")
    assert brief(report) == ([] if legal else [("sleeves", "error", [1, 2])])


@pytest.mark.parametrize(
    ("layers", "verdict"), [("2.0", "legal"), ("3,00", "illegal"), ("2.5", "unverified")]
)
def test_layers_as_a_spreadsheet_writes_them(check, layers, verdict):
    assert check(deck(header=[f"Sleeves: {layers}"])).verdict == verdict
