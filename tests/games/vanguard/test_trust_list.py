import pytest

from tests.support.decks import brief, card, deck

MARKED = """\
Grade 0
1 Aa (FV)
4 Bb (Heal)
4 Cc (Critical)
4 Dd (Critical)
4 Ee (Draw)
Grade 1
4 Ff (Sentinel)
4 Gg
4 Hh
4 Ii
Grade 2
4 Jj
4 Kk
1 Ll
Grade 3
4 Mm
4 Nn
G Deck
4 Oo
"""


def errors(report):
    return [finding.rule for finding in report.findings if finding.severity != "warning"]


def test_a_marked_list_gets_a_verdict_with_no_card_data(check):
    report = check(MARKED, trust_list=True)
    assert (report.verdict, [f.rule for f in report.findings]) == ("legal", ["trusted-marks"])
    assert report.notes[0].startswith("--trust-list")
    assert {card.name for card in report.cards} == {None}


def test_marks_alone_are_not_believed(check):
    assert set(errors(check(MARKED))) == {"unknown-card"}


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("Ee (Draw)", "Ee (Heal)", "heal-limit"),
        ("Ee (Draw)", "Ee", "trigger-count"),
        ("4 Gg", "4 Gg (PG)", "sentinel-limit"),
        ("1 Ll", "1 Kk", "copy-limit"),
        ("4 Gg", "4 Gg (V-BT91/001EN)", "card-pool"),
        ("4 Gg\n4 Hh", "4 Gg (Kagero)\n4 Hh (Genesis)", "single-clan"),
    ],
)
def test_the_marks_are_judged(check, old, new, rule):
    assert errors(check(MARKED.replace(old, new), trust_list=True)) == [rule]


def test_a_list_that_marks_no_trigger_is_not_trusted(check):
    report = check(deck("Grade 1", "1 Mystery", less={"Soldier A": 1}), trust_list=True)
    assert brief(report) == [("unknown-card", "unverified", [17])]
    assert "not applied" in report.notes[0]


def test_a_line_with_no_grade_stays_unknown(check):
    text = deck("1 Mystery").replace("4 Medic", "4 Medic (Heal)")
    assert brief(check(text, trust_list=True)) == [("unknown-card", "unverified", [16])]


@pytest.mark.parametrize(("fact", "rules"), [("unknown", []), ("heal", ["heal-limit"])])
def test_a_mark_fills_a_hole_but_never_overrules_the_data(check, fact, rules):
    text = deck("4 Odd (Draw)", less={"Scout": 4})
    assert errors(check(text, card("Odd", trigger=fact), trust_list=True)) == rules


def test_a_slip_in_a_banned_name_is_not_trusted(check):
    bans = [{"kind": "banned", "cards": ["Esteemed Deity, Ichikishima"]}]
    report = check(MARKED.replace("Mm", "Esteemed Deity, Ichikishma"), bans=bans, trust_list=True)
    assert brief(report)[0] == ("trusted-marks", "unverified", [17])
    assert report.findings[0].suggestions == ("Esteemed Deity, Ichikishima",)


@pytest.mark.parametrize("slip", ["Silent Tomm", "Tick Tok Wroker", "Refros"])
def test_a_slip_for_a_known_card_is_not_trusted(check, slip):
    report = check(MARKED.replace("Mm", slip), trust_list=True)
    assert brief(report)[0] == ("unknown-card", "unverified", [17])
