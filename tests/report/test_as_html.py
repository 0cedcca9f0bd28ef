"""The page, as markup and in Chromium."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.events import HOSTILE_NAMES, LINK, write_event, write_table
from tests.support.places import ROOT
from tests.support.programs import program
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD
from tests.web.browser import STAY_ON_THIS_MACHINE

MARKUP = '"><img src=x onerror=x()>'
SIGN_UPS = [
    ("Player É", LEGAL),
    (HOSTILE_NAMES[0], f"{UNKNOWN_CARD}# </li></script>{MARKUP}\n"),
    (HOSTILE_NAMES[1], FIFTH_HEAL),
    (MARKUP, LINK),
    ("W" * 150, (ROOT / "examples/legal/d-standard.txt").read_text(encoding="utf-8")),
]
PLAYERS = [SIGN_UPS[at][0] for at in (2, 3, 1, 0, 4)]


@pytest.fixture
def page_file(run, tmp_path):
    path = tmp_path / "page.html"
    path.write_bytes(run("check", "-o", "html", write_event(tmp_path, SIGN_UPS)).stdout_bytes)
    return path


@pytest.fixture
def markup(page_file):
    return LexborHTMLParser(page_file.read_text(encoding="utf-8"))


def texts(node, selector):
    return [" ".join(found.text(separator=" ").split()) for found in node.css(selector)]


def test_totals_come_first_and_then_the_decks_that_need_attention(markup):
    assert texts(markup, ".totals li, h2") == [
        *("2 legal", "1 illegal", "1 unreadable", "1 unverified"),
        *("Needs attention 3", "Ready to play 2"),
    ]
    assert texts(markup, ".who") == PLAYERS


def test_faulty_lines_are_marked(markup):
    assert texts(markup, "mark") == [
        *("4 Diviner, Sukunahikona (Heal)", "1 Lozenge Magus", "3 Silent Tomm")
    ]


def test_the_message_leaves_out_what_only_an_organiser_can_do(markup):
    assert markup.css_first(".deck.unverified pre").text() == (
        "Hello =1+1,\n\nYour deck could not be fully checked in G.\n\n"
        "• Silent Tomm is not a known card.\n\n"
        "If you wrote what is printed on the card, there is nothing for you to change: "
        "the organiser will finish the check. Otherwise please send the name as printed."
    )


def test_the_charts_count_clans_nations_and_formats(markup):
    assert texts(markup, "figure") == [
        *("Clans Oracle Think Tank 3", "Nations Dragon Empire 1", "Formats G 3 D Standard 1")
    ]
    assert [bar.attributes["width"] for bar in markup.css(".bar rect")][2:] == ["100.0%", "33.3%"]


def test_a_warning_about_a_ban_list_is_said_once_at_the_top(markup):
    (caveat,) = texts(markup, ".caveats li")
    assert caveat.startswith("D Standard: the ban list is incomplete")


def test_users_text_adds_no_element(markup):
    assert (len(markup.css("script")), markup.css("img")) == (1, [])


def test_a_legal_deck_of_a_player_who_signed_up_twice_needs_attention(run, tmp_path):
    path = write_event(tmp_path, [("Player 1", LEGAL)] * 2)
    page = LexborHTMLParser(run("check", "-o", "html", path).stdout)
    assert texts(page, "h2") == ["Needs attention 2"]


def test_another_game_shows_its_own_zones_and_summary(run):
    path = ROOT / "examples/saint-seiya/setup.txt"
    page = LexborHTMLParser(run("check", "-o", "html", path).stdout)
    assert texts(page, ".ticks h3")[:2] == ["Hand 5", "Draw 5"]
    assert "0 PV" in texts(page, ".summary")[0]
    assert page.css("figure") == []


@pytest.fixture
def browser():
    chromium = program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=STAY_ON_THIS_MACHINE)
        yield browser
        browser.close()


@pytest.mark.parametrize("width", [320, 1280])
def test_in_chromium_it_filters_and_copies_with_no_error_and_no_request(page_file, width, browser):
    permissions = ["clipboard-read", "clipboard-write"]
    page = browser.new_page(viewport={"width": width, "height": 800}, permissions=permissions)
    errors, requests = [], []
    for event in ("console", "pageerror"):
        page.on(event, lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(page_file.as_uri())
    shown = page.locator(".who:visible").all_text_contents

    assert shown() == PLAYERS
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("details[open]").count() == (0 if width == 320 else 3)
    page.get_by_label("Verdict").select_option("legal")
    assert shown() == PLAYERS[3:]
    page.get_by_label("Player or team").fill("player e")
    assert shown() == ["Player É"]
    assert page.get_by_role("status").inner_text() == "Showing 1 of 5"
    page.get_by_label("Verdict").select_option("")
    page.get_by_label("Player or team").fill("<script>")
    assert shown() == [HOSTILE_NAMES[1]]

    if width == 320:
        page.get_by_role("button", name="Open all").click()
    page.get_by_role("button", name="Copy").click()
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Hello <script>x()")
    page.get_by_role("button", name="Close all").click()
    assert page.locator("mark:visible").count() == 0
    assert (errors, requests) == ([], [page_file.as_uri()])


def test_a_deck_is_a_sorted_list_of_official_names_to_tick_off(run):
    text = LEGAL.replace("3 Silent Tom", "2 silent tom\n1 Silent Tom")
    page = LexborHTMLParser(run("check", "-o", "html", "--event", MARKUP, stdin=text).stdout)
    main = texts(page.css_first(".ticks ul"), "label")
    assert main[:2] == [
        "4× Arbitrator, Ame-no-Sagiri original series",
        "4× Assault Dive Eagle Critical · G-BT01/061EN",
    ]
    assert [label for label in main if "Tom" in label] == ["3× Silent Tom original series"]
    assert (texts(page, "h1"), page.css_first(".list li").attributes["data-line"]) == (
        [MARKUP],
        "L1",
    )


def test_a_list_with_its_own_date_needs_attention(run):
    page = LexborHTMLParser(run("check", "-o", "html", stdin=f"Date: 2019-01-01\n{LEGAL}").stdout)
    assert texts(page, "h2, .badge") == ["Needs attention 1", "see note", "legal"]
    assert "rules of 2019-01-01" in texts(page, ".findings")[0]


def test_the_page_says_what_correcting_the_names_gives(run, real_cards):
    page = LexborHTMLParser(run("check", "-o", "html", stdin=UNKNOWN_CARD).stdout)
    assert texts(page, ".findings strong, .findings span") == [
        *("With this name corrected, the deck is LEGAL.", "line 19: Silent Tomm -> Silent Tom")
    ]


def test_each_version_has_a_line_and_only_the_first_vanguard_is_marked(run, real_cards):
    text = "1 Lozenge Magus (OG) (FV)\n2 Lozenge Magus (V)\n1 Lozenge Magus (V)\n"
    page = LexborHTMLParser(run("check", "-f", "premium", "-o", "html", stdin=text).stdout)
    assert texts(page, ".ticks label") == [
        "1× Lozenge Magus ★ First vanguard · Heal · original series",
        "3× Lozenge Magus V series",
    ]


@pytest.fixture
def team_page(run, tmp_path):
    rows = [
        ["Your name", "Team", "Email", "Deck list"],
        ["Jean-Luc Picard", "Red 1", "jl@example.com", LEGAL],
        ["Siobhán O’Brien", "Red 1", "so@example.com", FIFTH_HEAL],
        ["Søren Berg", "Blue 2", "sb@example.com", LEGAL],
        ["Player 1", "Blue 2", "one@example.com", "I will send it <b>later</b>"],
    ]
    export, page = write_table(tmp_path / "event.csv", rows), tmp_path / "page.html"
    return lambda *more: (
        run("check", "--keep-column", "Email", "--out", page, *more, export) and page
    )


def test_a_closed_line_has_the_kept_columns_and_the_cause(team_page):
    page = LexborHTMLParser(team_page().read_text(encoding="utf-8"))
    assert texts(page.css_first(".deck.illegal"), ".of-team, .kept, .cause") == [
        *("Team Red 1", "Email so@example.com", "5 heal triggers; at most 4 are allowed.")
    ]
    assert page.css(".deck.legal .cause") == []
    assert texts(page, ".unreadable .handed-in pre") == ["I will send it <b>later</b>"]


def test_in_chromium_counts_folding_and_print_follow_the_search(team_page, browser):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(team_page().as_uri())
    searches = {
        "Jean Luc": ["Jean-Luc Picard"],
        "picard, jean": ["Jean-Luc Picard"],
        "O'Brien": ["Siobhán O’Brien"],
        "obrien siobhan": ["Siobhán O’Brien"],
        "soren": ["Søren Berg"],
        "sb@example": ["Søren Berg"],
        "Player 2": [],
        "1 red": ["Siobhán O’Brien", "Jean-Luc Picard"],
    }
    for words, players in searches.items():
        page.fill("#player", words)
        assert page.locator(".who:visible").all_text_contents() == players, words
    totals = [" ".join(text.split()) for text in page.locator(".totals li").all_text_contents()]
    assert totals == ["1 legal", "1 illegal", "0 unreadable", "0 unverified"]

    page.get_by_role("button", name="Close all").click()
    assert page.locator("[open] .who").all_text_contents() == ["Player 1"]
    assert page.inner_text("#fold") == "Open all"
    page.emulate_media(media="print")
    assert (page.locator(".of-team:visible").count(), page.is_visible("#charts")) == (2, False)


def test_in_chromium_ticks_survive_a_reload_but_not_into_another_event(team_page, browser):
    page = browser.new_page(viewport={"width": 360, "height": 800})
    page.goto(team_page("--lang", "fr").as_uri())
    assert page.locator("#player").bounding_box()["width"] > 300
    deck = page.locator(".deck", has_text="Søren")
    deck.locator("summary").click()
    deck.get_by_label("Silent Tom").check()
    heights = "all => all.filter(one => one.checkVisibility()).map(one => one.offsetHeight)"
    assert min(page.locator("a, button, select, summary, label").evaluate_all(heights)) >= 44

    page.reload()
    ticked = page.locator(".deck:has(:checked) .who, :checked ~ span bdi").all_text_contents
    assert ticked() == ["Søren Berg", "Silent Tom"]
    page.goto(team_page("--date", "2026-01-10").as_uri())
    assert ticked() == []
