import pytest

from deckcheck.model.decklist import Otherwise, Reading
from tests.support.layouts import COUNT_LAYOUTS
from tests.support.reading import cards, read, unread

NUMBER = "BT01/044EN"


def line_of(text):
    return read(f"Main Deck\n{text}\n").lines[1]


@pytest.mark.parametrize(
    "text",
    [
        *(layout.format(count=4, name="Wingal") for layout in COUNT_LAYOUTS),
        *("X4Wingal", "4×Wingal", "(4) Wingal", "4. Wingal", "4 - Wingal", "4.0 Wingal"),
        *("4- Wingal", "4&nbsp;Wingal"),
        *("Wingal 4", "Wingal, 4", "Wingal - 4", "Wingal 4x", "Wingal (4 copies)", "Wingal x4,"),
        *(
            "4 copies of Wingal",
            "4x Wingal x4",
            "４　Ｗｉｎｇａｌ",
            "4\xa0Wingal\u200b",
            '4 "Wingal"',
        ),
        *("• 4 Wingal", "🔥 4 Wingal", "**4x** [Wingal](https://example.org/a_(b))"),
        *("[*]4 [card]Wingal[/card]", "4 Wingal (RRR)"),
    ],
)
def test_count_layouts(text):
    assert line_of(text).readings[-1] == Reading(4, "Wingal")


@pytest.mark.parametrize(
    "form",
    [
        *("4 Wingal {}", "4 Wingal ({})", "4 Wingal [{}] RRR", "4 Wingal - {} - C", "4 {} Wingal"),
        *("4 [{}] Wingal", "4 {}: Wingal", "4 {} (Wingal)", "{} 4x Wingal", "{}\tWingal\t4"),
        *("Wingal ({}) x4", "Wingal x4 {}", "4\tWingal\t{}\tRRR\ta note"),
    ],
)
def test_name_and_number_in_either_order(form):
    assert line_of(form.format(NUMBER)).readings[-1] == Reading(4, "Wingal", NUMBER)


@pytest.mark.parametrize(
    "form", ["4 {}", "4x {}", "4x{}", "{} x4", "{} 4", "4 ({})", "[4] [{}]", "4 {} !"]
)
def test_a_number_alone(form):
    assert line_of(form.format(NUMBER)).readings[-1] == Reading(4, "", NUMBER)


@pytest.mark.parametrize(
    ("written", "marks"),
    [
        ("(Heal)", {"trigger": "heal"}),
        ("[Critical]", {"trigger": "critical"}),
        ("Heal Trigger", {"trigger": "heal"}),
        ("- Stand", {"trigger": "stand"}),
        ("(Trigger)", {"trigger": "unknown"}),
        ("(Draw/Sentinel)", {"trigger": "draw", "sentinel": True}),
        ("(Sentinel-PG)", {"sentinel": True}),
        ("[FV]", {"first_vanguard": True}),
        ("(1 starter)", {"first_vanguard": True}),
        ("(G-Guardian)", {"type": "g-unit"}),
        ("(Déclencheur soin)", {"trigger": "heal"}),
        ("(Sentinella)", {"sentinel": True}),
        ("(V Series) [JP]", {"series": "v", "language": "JP"}),
        ("(Japanese proxy)", {"language": "JP"}),
        ("(Japanese alt art)", {"language": "JP"}),
        ("(en japonais)", {"language": "JP"}),
        ("(G1, Royal Paladin)", {"grade": 1, "clan": "Royal Paladin"}),
    ],
)
def test_marks(written, marks):
    for text in (f"4 Wingal {written}", f"Wingal x4 {written}", f"Wingal {written} x4"):
        reading = line_of(text).readings[-1]
        assert (reading.copies, reading.name, dict(reading.marks)) == (4, "Wingal", marks)


def test_the_most_literal_reading_is_first():
    readings = line_of("3 Apple Sisters").readings
    assert readings == (Reading(1, "3 Apple Sisters"), Reading(3, "Apple Sisters"))


def test_a_signed_count_beats_a_number_that_starts_the_name():
    assert line_of("3 Apple Sisters x4").readings[-1] == Reading(4, "3 Apple Sisters")


def test_a_word_that_could_end_a_name_comes_off_only_for_a_known_card():
    *_, stripped, fallback = line_of("4 Refueling Stand").readings
    assert stripped == Reading(4, "Refueling", None, (("trigger", "stand"),))
    assert fallback == Reading(4, "Refueling Stand")


def test_what_may_be_the_end_of_a_longer_name_is_no_tag(judge, real_cards):
    (card,) = judge("4 Dragonic Overlord - The Edn", "-f", "g")["cards"]
    assert (card["name"], card["likely"]) == (None, "Dragonic Overlord the End")


@pytest.mark.parametrize(
    ("text", "copies"), [("4 Wingal x2", 2), ("1. Wingal (3)", 3), ("3 Wingal +1", 4)]
)
def test_a_second_count_is_in_doubt(text, copies):
    assert [part[1:] for part in line_of(text).parts] == [("in doubt", (Otherwise(copies),))]


@pytest.mark.parametrize(
    "text", ["4 Wingal # a must", "4 Wingal // a must", "Wingal x4 - a must", "Wingal x4 a must"]
)
def test_a_comment_after_a_card(text):
    line = line_of(text)
    assert (line.readings[-1], line.remark) == (Reading(4, "Wingal"), "a must")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0 Wingal", "the count is 0"),
        ("Wingal x0", "the count is 0"),
        ("-1 Wingal", "the count -1 is negative"),
        ("Wingal: -1", "the count -1 is negative"),
        ("2.5 Wingal", "the count 2.5 is not a whole number"),
        ("Wingal x2,5", "the count 2,5 is not a whole number"),
        ("2-3 Wingal", "the count 2-3 is not a whole number"),
        ("4", "it names no card"),
        ("? 4 Wingal", "it is marked with ?"),
    ],
)
def test_a_bad_line_is_unread_with_its_reason(text, reason):
    assert unread(f"4 Pongal\n{text}\n4 Margal") == [(2, reason)]


def test_several_cards_on_one_line():
    assert cards("4x Little Sage, Marron, 3x Wingal") == [
        (1, None, 4, "Little Sage, Marron"),
        (1, None, 3, "Wingal"),
    ]


@pytest.mark.parametrize(
    ("written", "marks"),
    [
        *(
            (text, {"language": "JP"})
            for text in ("(2 JP, 2 EN)", "[JP] [IT]", "(old Japanese art)")
        ),
        *((text, {"first_vanguard": True}) for text in ("(Starter Vanguard)", "[Starting]")),
        ("(V-BT01)", {"series": "v"}),
        ("- G-BT01", {"series": "original"}),
        *((text, {}) for text in ("(V-SS01)", "$1.50", "- 2,50 €")),
    ],
)
def test_what_decides_legality_is_not_lost_in_a_remark(written, marks):
    reading = line_of(f"4 Wingal {written}").readings[-1]
    assert (reading.name, dict(reading.marks)) == ("Wingal", marks)


@pytest.mark.parametrize("start", ["", "Grade 1: "])
def test_a_card_in_a_comment_is_not_counted(start):
    assert cards(f"{start}4 Wingal # was 2 Margal, 2 Pongal") == [(1, None, 4, "Wingal")]


@pytest.mark.parametrize("aside", ["and 1 Pongal", "3 or 4", "+1 later", "maybe", "the V one"])
def test_a_bracket_that_may_change_the_deck_is_in_doubt(aside):
    (part,) = line_of(f"3 Wingal ({aside})").parts
    assert (part.text, part.fate) == (aside, "in doubt")


@pytest.mark.parametrize("name", ["Main", "Wingal x2", "G3 Alfred (Heal)", "A # b", "A, 2 B"])
def test_a_name_in_quotes_is_taken_whole(name):
    assert line_of(f'3 "{name}" ({NUMBER})').readings[-1] == Reading(3, name, NUMBER)
