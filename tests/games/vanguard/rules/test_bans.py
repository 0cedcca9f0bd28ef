import pytest

from tests.support.decks import RIDE_DECK, brief, card, deck

ORIGINAL = card("Odd", numbers=["BT91/001EN"])
NEWER = card("Odd", series="v", numbers=["V-BT91/001EN"])
BANNED, AMBIGUOUS = [("banned", "error", [16])], [("ambiguous-card", "unverified", [16])]
MAYBE = [("banned", "unverified", [16])]


def ban(*cards, kind="banned", **more):
    return [{"kind": kind, "cards": list(cards), **more}]


def choice(*groups):
    return [{"kind": "choice", "groups": list(groups)}]


@pytest.mark.parametrize(
    ("selector", "line", "found"),
    [
        ("odd", "1 Odd", BANNED),
        ("Odd", "1 V-BT91/001EN", BANNED),
        ("Odd Dragon", "1 Odd", []),
        ("Odd (Original)", "1 Odd (BT91/001EN)", BANNED),
        ("Odd (Original)", "1 Odd (V Series)", []),
        ("Odd (Original)", "1 Odd", AMBIGUOUS),
        ("Odd (V Series)", "1 Odd (V-BT91/001EN)", BANNED),
        ("Odd (V)", "1 Odd (V Series)", BANNED),
        ("Odd [V Series]", "1 Odd (V Series)", BANNED),
        ("Odd (D Series)", "1 Odd", []),
        ("Odd (V Series Start Deck)", "1 Odd (Original)", []),
        ("Odd (V Series Start Deck)", "1 Odd (V Series)", MAYBE),
        ({"name": "Odd", "oldest": True}, "1 Odd (Original)", BANNED),
        ({"name": "Odd", "oldest": True}, "1 Odd (V Series)", []),
    ],
)
def test_which_version_is_banned(check, selector, line, found):
    assert brief(check(deck(line), ORIGINAL, NEWER, format="premium", bans=ban(selector))) == found


def test_the_oldest_version_is_the_oldest_in_the_pool(check):
    bans = ban({"name": "Odd", "oldest": True})
    assert brief(check(deck("1 Odd"), ORIGINAL, NEWER, format="v-premium", bans=bans)) == BANNED


@pytest.mark.parametrize(
    ("selector", "pages", "found"),
    [
        ("Odd (Trigger)", ("Odd (Trigger)", "Odd"), BANNED),
        ("Odd (Trigger)", ("Odd", "Odd (Trigger)"), []),
        ({"name": "Odd", "oldest": True}, ("Odd", "Odd (Trigger)"), BANNED),
        ({"name": "Odd", "oldest": True}, ("Odd (Trigger)", "Odd"), []),
        ({"name": "Odd", "oldest": True}, (None, None), MAYBE),
    ],
)
def test_within_a_series_the_wiki_page_tells_versions_apart(check, selector, pages, found):
    versions = ORIGINAL | {"page": pages[0]}, card("Odd", page=pages[1])
    assert brief(check(deck("1 Odd (BT91/001EN)"), *versions, bans=ban(selector))) == found


def test_a_version_of_unknown_series_may_be_the_banned_one(check):
    odd = card("Odd", series=None)
    assert brief(check(deck("1 Odd"), odd, format="premium", bans=ban("Odd (Original)"))) == MAYBE


@pytest.mark.parametrize(
    ("selector", "name", "facts", "found"),
    [
        ("Odd (Aries)", "Odd (Aries)", {}, BANNED),
        ("Elder", "Reskin", {"also_named": "Elder"}, BANNED),
    ],
)
def test_names_match_as_in_a_deck(check, selector, name, facts, found):
    assert brief(check(deck(f"1 {name}"), card(name, **facts), bans=ban(selector))) == found


def test_a_sign_tells_two_names_apart(check):
    pair = card("Star×Live"), card("Star△Live")
    assert brief(check(deck("1 Star△Live"), *pair, bans=ban("Star×Live"))) == []


def test_a_ban_needs_no_card_facts(check):
    assert brief(check(deck("1 Mystery"), bans=ban("Mystery")))[0] == BANNED[0]


def test_a_name_with_another_cards_number_is_not_taken_as_banned(check):
    assert brief(check(deck("1 Rider 1 (BT91/001EN)"), ORIGINAL, bans=ban("Rider 1"))) == AMBIGUOUS


def test_a_class_can_be_banned(check):
    assert brief(check(deck(), bans=ban({"trigger": "draw"}))) == [("banned", "error", [6])]


@pytest.mark.parametrize(("second", "legal"), [(1, True), (2, False)])
def test_a_limit_over_several_names_is_a_total(check, second, legal):
    bans = ban("Rider 1", "Rider 2", kind="limit", limit=2)
    report = check(deck("1 Rider 1", f"{second} Rider 2"), bans=bans)
    assert brief(report) == ([] if legal else [("restricted", "error", [16, 17])])


def test_a_limit_says_when_it_was_last_seen(check):
    bans = ban("Rider 1", kind="limit", limit=1, seen="2021-01-29")
    (finding,) = check(deck("3 Rider 1"), bans=bans).findings
    assert (finding.message, finding.fix) == (
        "3 copies of Rider 1; at most 1 is allowed by the ban list "
        "(last seen in force on 2021-01-29)",
        "remove 2",
    )


@pytest.mark.parametrize(("held", "found"), [(1, []), (2, AMBIGUOUS)])
def test_a_limit_on_one_version(check, held, found):
    bans = ban("Odd (Original)", kind="limit", limit=1)
    assert brief(check(deck(f"{held} Odd"), ORIGINAL, NEWER, format="premium", bans=bans)) == found


def test_a_restriction_that_was_not_understood(check):
    report = check(deck("1 Rider 1"), bans=ban("Rider 1", kind="unreadable", note="thump"))
    assert brief(report) == [("restricted", "unverified", [16])]


@pytest.mark.parametrize(
    ("day", "found"),
    [
        ("2020-12-31", [("banlist-announced", "warning", [16])]),
        ("2021-01-01", BANNED),
        ("2022-01-01", []),
    ],
)
def test_an_entry_holds_from_one_day_until_another(check, day, found):
    bans = ban("Rider 1", **{"from": "2021-01-01", "until": "2022-01-01"})
    assert brief(check(deck("1 Rider 1"), bans=bans, date=day)) == found


@pytest.mark.parametrize(
    ("text", "barred", "found"),
    [
        ("1 Chick (FV)\n1 Medic", ["Chick"], [("error", [1])]),
        ("1 Chick\n1 Medic (FV)", ["Chick"], []),
        ("1 Chick\n1 Medic", ["Chick"], [("warning", [1])]),
        ("1 Chick\n1 Soldier A", ["Chick"], [("error", [1])]),
        ("1 Chick\n1 Medic", ["Chick", "Medic"], [("error", [1]), ("error", [2])]),
        ("1 Chick\n1 Vague", ["Chick"], [("unverified", [2])]),
        ("1 Chick\n0.5 Medic", ["Chick"], [("unverified", [])]),
        ("1 Chick (FV)\n0.5 Medic", ["Chick"], [("error", [1])]),
        ("1 Nameless (FV)", ["Nameless (Original)"], [("unverified", [1])]),
    ],
)
def test_a_card_that_may_not_start(check, text, barred, found):
    bans = [entry for name in barred for entry in ban(name, kind="not-first-vanguard")]
    cards = card("Vague", grade=None), card("Nameless", grade=0, series=None)
    ignored = ("deck-size", "trigger-count", "unread-line")
    report = check(text, *cards, format="premium", bans=bans, ignore=ignored)
    assert brief(report) == [("restricted-first-vanguard", *rest) for rest in found]


def test_a_ride_decks_grade_0_is_its_first_vanguard(check):
    bans = ban("Chick", kind="not-first-vanguard")
    report = check(deck(ride=RIDE_DECK), format="d-standard", bans=bans)
    assert brief(report) == [("restricted-first-vanguard", "error", [17])]


@pytest.mark.parametrize(
    ("groups", "lines"),
    [
        ([["Soldier A"], ["Soldier B"]], [8, 9]),
        ([["Soldier A", "Soldier B"], ["Rider 1"]], None),
        ([["Rider 1"], ["Soldier A"], ["Rider 2", "Soldier B"]], [8, 9]),
        ([["Soldier A"], [{"trigger": "draw"}]], [6, 8]),
        ([["Soldier A"], [{"trigger": "over"}]], None),
        ([[{"trigger": "heal"}], [{"trigger": "draw"}]], [3, 6]),
    ],
)
def test_a_choice(check, groups, lines):
    found = brief(check(deck(), bans=choice(*groups)))
    assert found == ([("choice-restriction", "error", lines)] if lines else [])


def test_a_choice_with_a_trigger_of_unknown_kind(check):
    text, bans = deck("1 Odd", less={"Medic": 1}), choice(["Soldier A"], [{"trigger": "stand"}])
    report = check(text, card("Odd", trigger="unknown"), bans=bans)
    assert brief(report) == [("choice-restriction", "unverified", [16])]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("1 Chick\n1 Jewel Knight, Ace\n1 Soldier A", []),
        ("1 Chick\n1 Jewel Knight, Ace\n1 Rider 3", [("deck-condition", "error", [1, 3])]),
        ("1 Medic\n1 Rider 3", []),
        ("1 Chick\n1 Vague", [("deck-condition", "unverified", [2])]),
        ("1 Nameless\n1 Rider 3", [("deck-condition", "unverified", [1])]),
    ],
)
def test_a_condition(check, text, found):
    condition = {"grade": 3, "name_contains": "Jewel Knight"}
    bans = ban("Chick", "Nameless (Original)", kind="condition", condition=condition)
    cards = [
        card("Jewel Knight, Ace", grade=3),
        card("Vague", grade=None),
        card("Nameless", grade=0, series=None),
    ]
    ignored = ("deck-size", "trigger-count")
    assert brief(check(text, *cards, format="premium", bans=bans, ignore=ignored)) == found


def test_a_limit_of_none(check):
    report = check(deck("1 Rider 1"), bans=ban("Rider 1", kind="limit", limit=0))
    assert brief(report) == [("restricted", "error", [16])]


def test_an_entry_that_leaves_a_version_free_does_not_hide_the_next(check):
    condition = {"grade": 3, "name_contains": "Jewel Knight"}
    bans = [
        *ban("Chick (V Series)", kind="condition", condition=condition),
        *ban("Warden", kind="condition", condition=condition),
        *ban("Medic", kind="not-first-vanguard"),
        *ban("Chick", kind="not-first-vanguard"),
    ]
    report = check(deck().replace("1 Chick", "1 Chick (FV)"), bans=bans)
    assert [finding[:2] for finding in report.findings] == [
        ("restricted-first-vanguard", "error"),
        ("deck-condition", "error"),
    ]


def test_a_card_that_can_have_no_such_grade_meets_a_condition(check):
    bans = ban("Chick", kind="condition", condition={"grade": 3, "name_contains": "Soldier"})
    assert brief(check(deck(g=["1 Odd"]), card("Odd", type="g-unit", grade=None), bans=bans)) == []


def test_a_card_with_no_known_number_may_be_the_banned_printing(check):
    odd = card("Odd", numbers=[])
    assert brief(check(deck("1 Odd"), odd, bans=ban("Odd (BT91/001EN)"))) == MAYBE
