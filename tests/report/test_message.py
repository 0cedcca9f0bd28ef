import pytest

from deckcheck.model.envelope import Envelope
from deckcheck.model.report import Finding, ListedCard, Report
from deckcheck.report.message import message_to_player, notes_for_player
from deckcheck.report.sheet.content import Sheet

NOTHING_TO_CHANGE = (
    "There is nothing for you to change so far. The organiser will finish the check."
)


def paragraphs(verdict, *findings, **fields):
    return message_to_player(Report("a.txt", verdict, findings, title="G", **fields)).split("\n\n")


def test_the_organisers_findings_are_left_out():
    again = Finding("duplicate-player", "warning", "signed up again in row 4", "settle it")
    stale = Finding("banlist-stale", "warning", "the ban list may be out of date")
    said = paragraphs("legal", again, stale, envelope=Envelope(other_sign_ups=again.message))
    assert said == ["Hello,", "Your deck is legal in G."]


def test_a_missing_ban_list_is_not_the_players_fault():
    missing = Finding("banlist-missing", "unverified", "the wiki was not read", "give --offline")
    assert paragraphs("unverified", missing)[2:] == [
        *("• The ban list is still to be checked.", NOTHING_TO_CHANGE)
    ]


def test_nor_is_missing_card_data():
    unknown = [Finding("unknown-card", "unverified", "not known", lines=(n,)) for n in range(1, 8)]
    assert paragraphs("unverified", *unknown, has_all_names=False)[2:] == [
        "• 7 cards could not be looked up, as only a few cards are at hand.",
        NOTHING_TO_CHANGE,
    ]


@pytest.mark.parametrize(
    ("fix", "said"),
    [
        ("mark it, or give --cards", ""),
        ("mark it; or run `deckcheck update`", " Mark it."),
        ("add a Format line; give -f", " Add a Format line."),
        ("write Ame-no-Sagiri - in full", " Write Ame-no-Sagiri - in full."),
    ],
)
def test_a_fix_stops_before_an_option_or_command(fix, said):
    finding = Finding("some-rule", "error", "it is wrong", fix)
    assert paragraphs("illegal", finding)[2] == f"• It is wrong.{said}"


def test_it_says_what_correcting_the_names_gives():
    card = ListedCard(1, "main", 4, "Silent Tomm", None, {}, likely="Silent Tom")
    assert paragraphs("unverified", cards=(card,), if_corrected="legal")[-1] == (
        "With this name corrected, the deck is LEGAL. Please confirm it."
    )


def test_a_sheets_notes_have_no_option_and_no_row():
    notes = ("the format was inferred; give -f", "--strict: a warning", "replaces row 4")
    report = Report("a.txt", "legal", notes=notes, envelope=Envelope(notes=notes[2:]))
    assert notes_for_player(report) == ["the format was inferred"]


def test_a_sheet_has_the_team_and_no_count_that_is_a_guess():
    cards = (ListedCard(1, "main", 4, "A", "A", {}), ListedCard(2, "g", 2, "B", "B", {}))
    report = Report(
        "event.csv#row=4",
        "unverified",
        counts={"main": 4, "g": 2},
        cards=cards,
        uncounted=("main",),
        envelope=Envelope(team="=1+1"),
    )
    sheet = Sheet(report)
    assert [row.cells[:2] for row in sheet.rows if row.kind == "zone"] == [("", "Main"), ("2", "G")]
    assert (sheet.totals, sheet.source) == ("G 2", "event.csv")
    assert sheet.boxes[0][1][:2] == ("Team", "=1+1")


def test_a_gap_in_the_card_data_is_not_the_players_to_mend():
    gap = Finding("sentinel-limit", "unverified", "there may be 5", "give the fact with --cards")
    assert paragraphs("unverified", gap)[-1] == NOTHING_TO_CHANGE


def test_one_unreadable_line_does_not_ask_for_plain_text():
    header = Finding("unreadable", "error", "unknown format 'Modern'", "", (1,))
    assert paragraphs("unreadable", header)[-1] == "Please send a corrected list."
