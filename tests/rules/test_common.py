"""The rules about the list itself and its ban list."""

import re

import pytest

from deckcheck import Checker, Options
from deckcheck.check.pipeline import check_paths
from deckcheck.check.run import start_run
from deckcheck.games.registry import rule_ids
from deckcheck.games.vanguard.game import GAME
from deckcheck.model.banlist import BanList, Restriction, Selector
from deckcheck.model.errors import nearest
from deckcheck.model.format import Setting
from deckcheck.rules.engine import Engine
from tests.support.decks import brief, deck
from tests.support.places import ROOT, example

WHOLE = BanList("g", "en", "2020-01-01", complete=True, origin="cache")
TOM = Restriction("banned", ((Selector("Silent Tom"),),))


def under(banlist, **setting):
    """The findings of the legal G example, which has Silent Tom on line 19."""
    (judged,) = check_paths([ROOT / "examples/legal/g.txt"], start_run(Options(), pytest.fail))
    setting = Setting(judged.ruleset.format, banlist, **setting)
    engine = Engine(GAME.rules(), setting, GAME.home_zone)
    return [(f.rule, f.severity, f.lines, f.message) for f in engine.findings(judged.deck)]


def test_an_unknown_name_is_one_finding_with_all_its_lines(check):
    report = check(deck("1 Mystery", "1 Enigma", "1 MYSTERY"))
    assert brief(report) == [
        ("unknown-card", "unverified", [16, 18]),
        ("unknown-card", "unverified", [17]),
    ]


def test_an_unread_line_is_quoted_with_its_cause(check):
    (finding,) = check(deck("0 Rider 1")).findings
    assert finding[:2] == ("unread-line", "unverified")
    assert finding.message.startswith('cannot read "0 Rider 1": ')


@pytest.mark.parametrize(
    ("stated", "found"), [(50, []), (49, [("count-mismatch", "warning", [1])])]
)
def test_a_headings_total(check, stated, found):
    text = deck(g=["4 Titan A"]).replace("Main Deck", f"Main Deck ({stated})")
    assert brief(check(text)) == found


def test_a_whole_fresh_list_gives_no_warning():
    assert under(WHOLE) == under(None) == []


def test_an_incomplete_list_says_why():
    found = under(WHOLE._replace(complete=False, gaps=("row 3 was not read",)))
    message = "the ban list is incomplete: row 3 was not read"
    assert found == [("banlist-incomplete", "warning", (), message)]


def test_a_stale_list_says_why():
    message = "the ban list may be out of date: it is old"
    assert under(WHOLE._replace(stale="it is old")) == [("banlist-stale", "warning", (), message)]


def test_a_missing_list_leaves_the_deck_unverified():
    found = under(None, banlist_fault=("no list", "get one"))
    assert found == [("banlist-missing", "unverified", (), "no list")]


def test_an_announced_ban_is_a_warning_unless_it_holds_already():
    coming = WHOLE._replace(effective="2030-01-01", entries=(TOM,))
    message = "from 2030-01-01: Silent Tom is banned"
    assert under(WHOLE._replace(announced=coming)) == [
        ("banlist-announced", "warning", (19,), message)
    ]
    found = under(WHOLE._replace(entries=(TOM,), announced=coming))
    assert found == [("banned", "error", (19,), "Silent Tom is banned")]


def test_a_name_that_is_only_somewhat_like_a_banned_one_is_trusted(check):
    text = deck("1 Mystery Knight (Grade 1)").replace("4 Medic", "4 Medic (Heal)")
    bans = [{"kind": "banned", "cards": ["Mystery Dragon"]}]
    assert check(text, bans=bans, trust_list=True).verdict == "legal"


def test_a_player_who_signed_up_twice_is_flagged():
    cell = example("legal/g.txt")
    reports = Checker().check_text(f'Player,Deck list\nPlayer 1,"{cell}"\nPlayer 1,"{cell}"\n')
    assert [brief(report) for report in reports] == [[("duplicate-player", "warning", [])]] * 2


def test_each_rule_that_the_code_names_exists():
    naming = r'(?:\brule (?:[!=]=|in|not in) \(?|\.options\(|\b(?:Question|Finding)\()"([\w-]+)"'
    sources = (path.read_text("utf-8") for path in ROOT.glob("deckcheck/**/*.py"))
    named = {id for source in sources for id in re.findall(naming, source)}

    assert named - rule_ids() == {"unreadable"}  # the finding of a list that no rule has seen


def test_no_string_in_the_code_is_a_slip_for_a_rules_id():
    """Ids also stand in sets and tuples, where nothing shows that they are ids."""
    sources = (path.read_text("utf-8") for path in ROOT.glob("deckcheck/**/*.py"))
    words = {word for source in sources for word in re.findall(r'"([a-z]+-[a-z-]+)"', source)}
    ids = rule_ids()

    assert [word for word in words - ids if nearest(word, ids, cutoff=0.9)] == []
