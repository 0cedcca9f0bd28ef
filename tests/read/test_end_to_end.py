"""Whole lists, from the bytes to the verdict."""

import json
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckcheck import Checker
from deckcheck.model.config import Options
from deckcheck.model.decklist import Reading
from deckcheck.model.names import fold, fold_number
from tests.support import layouts
from tests.support.places import sample, shared_file, tries
from tests.support.reading import read


def found(deck):
    return [(card["count"], card["name"]) for card in deck["cards"]]


def lines_of(deck, rule):
    return [finding["lines"] for finding in deck["findings"] if finding["rule"] == rule]


def test_real_lists_give_their_counts(judge, real_cards):
    expected = json.loads(shared_file("decks/real.json").read_bytes())
    legal = set()
    for name, facts in expected.items():
        content = shared_file(f"decks/real/{name}").read_bytes().replace(b"Exelics", b"Excelics")
        deck = judge(content, "-f", facts["format"])
        assert deck["counts"] == {zone: facts[zone] for zone in ("main", "g", "ride")}, name
        assert not lines_of(deck, "unread-line"), name
        assert lines_of(deck, "count-mismatch") == ([[14]] if "bermuda" in name else []), name
        legal |= {name} if deck["verdict"] == "legal" else set()
    assert {name for name in expected if "harri" in name or "trial-deck.json" in name} <= legal


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("4 3 Apple Sisters\n3 Apple Sisters x4", [(4, "3 Apple Sisters")] * 2),
        ("Mad Scepter X\n3 Apple Sisters", [(1, "Mad Scepter X"), (1, "3 Apple Sisters")]),
        ("Mad Scepter X 4", [(4, "Mad Scepter X")]),
        (
            "4 Blaster Blade\n4 Blaster Blade Liberator",
            [(4, "Blaster Blade"), (4, "Blaster Blade Liberator")],
        ),
        ("2 Knight of Spring’s Light, Perimore", [(2, "Knight of Spring's Light, Perimore")]),
        ("Protection: Twincast\n4 Wingal", [(1, "Protection: Twincast"), (4, "Wingal")]),
        ("count,name\n4,Halo Shield, Mark", [(4, "Halo Shield, Mark")]),
        ("\ufeff4 Wingal", [(4, "Wingal")]),
        ("8 Grade 3\n4 Wingal", [(4, "Wingal")]),
        (
            "1 astesice×live kairi\n1 Astesice△Live, Kairi",
            [(1, "Astesice×Live, Kairi"), (1, "Astesice△Live, Kairi")],
        ),
        (
            "4 BT06/017EN\n2 HALOSHIELDMARK (my guard)",
            [(4, "Halo Shield, Mark"), (2, "Halo Shield, Mark")],
        ),
        ("#CloseCoverage x2\n#Wingal\n4 Wingal Heal", [(2, "#CloseCoverage"), (4, "Wingal")]),
        ("4 Blaster Blaed", [(4, None)]),
    ],
)
def test_lines_that_trip_deck_tools(judge, real_cards, text, cards):
    assert found(judge(text, "-f", "premium")) == cards


@pytest.mark.parametrize(
    "text",
    [
        "\n3 Wingal\n2 wingal",
        "main:\n  Wingal: 3\n  Wingal: 2",
        '{\n"Wingal": 3,\n"Wingal": 2}',
        "\n3 Blaster Blade (TD01/005EN)\n3 Blaster Blade (BT01/002EN)",
    ],
)
def test_copies_add_up_across_lines(judge, real_cards, text):
    assert lines_of(judge(text, "-f", "g"), "copy-limit") == [[2, 3]]


def test_a_suggestion_fits_the_grade_heading(judge, real_cards):
    for grade, meant in enumerate(
        ("Black Dragon Whelp", "Scout of Darkness", "Black Dragon Knight")
    ):
        deck = judge(f"Grade {grade}\n4 Vortimer\nGrade 3\n4 Spectral Duke Dragon", "-f", "g")
        (finding,) = (f for f in deck["findings"] if f["rule"] == "unknown-card")
        assert finding["suggestions"][0] == f"{meant}, Vortimer"


@pytest.mark.parametrize("layout", [*layouts.COUNT_LAYOUTS, "{name}"])
def test_every_name_is_read_back(records, layout):
    names = sorted({record["name"] for record in records})
    known, names = set(map(fold, names)), sample(names, layout)
    count = 3 if "count" in layout else 1
    misread = []
    for start in range(0, len(names), 2000):
        batch = names[start : start + 2000]
        text = "\n".join(["Main Deck", *(layout.format(count=count, name=name) for name in batch)])
        for name, line in zip(batch, read(text).lines[1:], strict=True):
            taken = next((r for r in line.readings if fold(r.name) in known), None)
            if not taken or (taken.copies, fold(taken.name)) != (count, fold(name)):
                misread.append(line.text)
    assert misread == []


def test_every_number_is_read_back(records):
    numbers = sample(sorted({fold_number(n) for r in records for n in r.get("numbers", ())}), 0)
    for start in range(0, len(numbers), 2000):
        batch = numbers[start : start + 2000]
        lines = read("\n".join(f"3 {number}" for number in batch)).lines
        assert [line.readings[-1] for line in lines] == [Reading(3, "", n) for n in batch]


@st.composite
def files(draw, deck):
    """The suffix and the content of one way to save a deck."""

    def pick(options):
        return draw(st.sampled_from(options))

    kind = pick(("typed", "csv", "xlsx", "ods", "tree", "deck log"))
    above = pick(((), (("Spring Open",), ())))
    rows = layouts.table(deck, pick(layouts.COLUMN_TITLES), draw(st.permutations(range(3))), above)
    if kind in ("xlsx", "ods"):
        return kind, layouts.xlsx(Deck=rows) if kind == "xlsx" else layouts.ods(rows)
    if kind == "typed":
        layout = pick((*layouts.COUNT_LAYOUTS, None))
        suffix, text = "txt", layouts.typed(deck, layout, pick(layouts.ZONE_HEADINGS))
    elif kind == "csv":
        suffix, text = "csv", layouts.delimited(rows, pick(",;\t"))
    elif kind == "tree":
        (suffix, write), shape = pick(layouts.TREE_WRITERS), pick(layouts.ZONE_SHAPES)
        text = write({zone: shape(cards) for zone, cards in deck.items()})
    else:
        suffix, text = "json", json.dumps(layouts.deck_log(deck), indent=1)
    return pick((suffix, "")), layouts.saved(text, pick(layouts.ENCODINGS), pick(layouts.LINE_ENDS))


def outcome(report):
    cards = Counter()
    for card in report.cards:
        cards[card.zone, card.name] += card.copies
    # "Strides" says more of its cards than "G Deck" does, and a random card may contradict that.
    rules = {finding.rule for finding in report.findings} - {"mark-mismatch"}
    return report.verdict, report.counts, cards, rules


def test_a_deck_gets_one_result_however_it_is_saved(records, pool_cases, tmp_path):
    checker = Checker(Options(date="2026-12-24"))
    names = sorted({record["name"] for record in records})
    odd = [name for name in names if not name.replace(" ", "").replace(",", "").isalpha()]
    card = st.tuples(st.integers(1, 5), st.sampled_from(names) | st.sampled_from(odd))
    zone = st.lists(card, min_size=1, max_size=14, unique_by=lambda card: card[1])
    reports = [checker.check_text(case["text"])[0] for case in pool_cases]
    playable = [as_zones(report) for report in reports if report.verdict == "legal"]
    decks = st.sampled_from(playable) | st.fixed_dictionaries({"g": zone, "main": zone})

    @settings(max_examples=tries(300), suppress_health_check=list(HealthCheck))
    @given(decks, st.data())
    def check(deck, data):
        suffix, content = data.draw(files(deck))
        path = tmp_path / f"deck.{suffix}".rstrip(".")
        path.write_bytes(content)
        (plain,) = checker.check_text(layouts.typed(deck, "{count} {name}"))
        assert list(map(outcome, checker.check_paths([path]))) == [outcome(plain)]

    check()


def as_zones(report):
    zones = {}
    for (zone, name), count in outcome(report)[2].items():
        zones.setdefault(zone, []).append((count, name))
    return zones


def test_a_name_cut_at_its_comma_in_a_yaml_list_is_no_extra_card(judge):
    deck = judge("format: g\nmain: [4 Diviner, Kuebiko, 4 Silent Tom, CEO Amaterasu]\n")
    assert [card["written"] for card in deck["cards"]] == ["Diviner", "Silent Tom", "CEO Amaterasu"]
    assert [f["lines"] for f in deck["findings"] if f["rule"] == "unknown-card"][:1] == [[2]]


@pytest.mark.parametrize("heading", ["Ride Chain", "ライドデッキ"])
def test_other_words_for_the_ride_deck(judge, heading):
    assert judge(f"{heading}\nSunrise Egg\nメインデッキ\n4 Vairina")["counts"] == {
        "main": 4,
        "g": 0,
        "ride": 1,
    }


@pytest.mark.parametrize(
    ("line", "player"),
    [("Player: __x__ <b>", "__x__ <b>"), ("**Player:** x", "x"), ("<p>Player: x</p>", "x")],
)
def test_a_players_name_keeps_its_signs_unless_the_line_is_markup(judge, line, player):
    assert judge(f"{line}\n4 Silent Tom\n4 CEO Amaterasu\n4 Psychic Bird")["player"] == player
