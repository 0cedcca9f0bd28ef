import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck


@pytest.mark.parametrize(
    ("mark", "facts", "told"),
    [
        ("Heal", {}, "a heal trigger, but is no trigger"),
        ("Sentinel", {}, "a sentinel, but is no sentinel"),
        ("Grade 2", {}, "grade 2, but is grade 1"),
        ("Genesis", {}, "Genesis, but is Kagero"),
        ("Order", {}, "an order, but is a normal unit"),
    ],
)
def test_a_mark_that_the_card_contradicts(check, mark, facts, told):
    report = check(deck(f"1 Odd ({mark})"), card("Odd", **facts))
    assert brief(report) == [("mark-mismatch", "warning", [16])]
    assert report.findings[0].message == f"Odd is listed as {told}"


def test_a_trigger_of_another_kind(check):
    (finding,) = check(deck().replace("4 Scout", "4 Scout (Over)")).findings
    assert finding.message == "Scout is listed as an over trigger, but is a draw trigger"


def test_a_mark_that_one_version_agrees_with_is_no_mismatch(check):
    versions = card("Odd"), card("Odd", series="v", grade=2)
    assert brief(check(deck("1 Odd (Grade 2)"), *versions, format="premium")) == []


def test_g_units_may_follow_the_last_grade_heading(check):
    text = deck("Grade 3", "1 Rider 3", "4 Titan A", less={"Soldier A": 1})
    assert brief(check(text.removeprefix("Main Deck\n"))) == []


@pytest.mark.parametrize(
    ("header", "format", "warns"),
    [
        ("Clan: Royal Paladins", "g", True),
        ("Nation: Stoicheia", "g", True),
        ("Nation: Keter Sanctuary", "d-standard", True),
        ("Clan: kagero (Overlord)", "g", False),
        ("Clan: Kagero", "d-standard", False),
        ("Nation: Dragon Empire", "g", False),
        ("Clan: my own", "g", False),
    ],
)
def test_a_header_that_the_cards_contradict(check, header, format, warns):
    text = deck(ride=RIDE_DECK if format == "d-standard" else ())
    found = brief(check(f"{header}\n{text}", format=format))
    assert found == [("mark-mismatch", "warning", [1])] * warns


@pytest.mark.parametrize(("royals", "warns"), [(2, True), (3, False)])
def test_a_header_is_contradicted_only_by_more_cards_than_bear_it_out(check, royals, warns):
    text = f"Clan: Royal Paladin\n{royals} Knight\n1 Squire\n2 Rider 1\n2 Rider 2\n"
    cards = [card(name, clans=["Royal Paladin"]) for name in ("Knight", "Squire")]
    assert (("mark-mismatch", "warning", [1]) in brief(check(text, *cards))) == warns
