"""`check` learns the cards that it lacks, from a real MediaWiki."""

import json
import time

import pytest

from tests.support.wiki_pages import (
    DECK,
    DECK_PAGES,
    LIST_PAGE,
    card_page,
    deck_text,
    list_page,
    unit,
)
from tests.support.wiki_server import Answer, api_error

PAGES = DECK_PAGES | {
    LIST_PAGE: list_page(("[[Some Other Card]]", "Premium", "Cannot be used")),
    "Second Shield": unit(1, "BT91/001", effect="{{Guard}}"),
    "Second Medic": unit(0, "BT91/002", trig="Heal"),
    "Stray Paladin": unit(1, "BT91/003", clan="Royal Paladin"),
    "Modern Page": unit(1, "V-BT91/004"),
    # No bare title, and a bracket that could not be guessed.
    "Late Page (V Series Kagero)": unit(1, "V-BT91/005"),
    "Ember Drummer (V Series)": unit(0, "V-BT91/006", trig="Heal"),
    "Ember Drummer (ZERO)": unit(0, "BT91/007", trig="Heal"),
    "＃Hashtag, Mia": unit(1, "BT91/008"),
    "Hidden\u200b, Firno": unit(1, "BT91/009"),
    "Page of Old": "#REDIRECT [[Ash Page]]",
    "Some Booster Set": "{{CardList|BT90/009EN|Ash Page}}",
    "Showcase": "{{:Ash Page}}",
}
FAULTS = {
    "Second Shield": "sentinel-limit",
    "Second Medic": "heal-limit",
    "Stray Paladin": "single-clan",
    "Modern Page": "card-pool",
    "Late Page": "card-pool",
}


def rules(deck):
    return {finding["rule"] for finding in deck["findings"] if finding["severity"] != "warning"}


def assert_each_fault_is_found(judge, *options):
    for card, rule in FAULTS.items():
        # A fifth heal takes the place of another trigger.
        text = deck_text(Ash_Page=card)
        if rule == "heal-limit":
            text = deck_text().replace("4 Ember Scout", f"3 Ember Scout\n1 {card}")
        assert rules(judge(text, "-f", "g", *options)) == {rule}


def test_a_cold_check_of_over_fifty_pages_takes_at_most_eight_requests(wiki, judge):
    versions = {
        f"{name} ({version})": page.replace("BT90", "V-BT90")
        for name, page in DECK_PAGES.items()
        for version in ("V Series", "V Series Start Deck", "No Ability")
    }
    wiki.edit(PAGES | versions)
    text = "A deck with a title\n" + deck_text(Pyre_Dragon="Pyre Dragon (BT90/013EN)")
    assert judge(text, "-f", "premium")["verdict"] == "legal"
    assert wiki.server.count() <= 8
    assert judge(text, "-f", "premium")["verdict"] == "legal"
    assert wiki.server.count() == 0
    assert judge(text, "-f", "premium", "--offline")["verdict"] == "legal"
    (agent,) = wiki.server.user_agents
    assert agent.startswith("deckcheck/")


def test_faults_are_found_from_wiki_facts_alone(wiki, judge):
    wiki.edit(PAGES)
    assert_each_fault_is_found(judge)


def test_faults_are_found_offline_after_fetching_all_cards(wiki, judge, run):
    wiki.edit(PAGES)
    assert run("update", "--cards").exit_code == 0
    wiki.server.count()
    assert_each_fault_is_found(judge, "--offline")
    assert rules(judge(deck_text(Ash_Page="Page of Old"), "-f", "g", "--offline")) == set()
    assert wiki.server.count() == 0


def test_every_version_of_a_name_is_learnt(wiki, judge):
    wiki.edit(PAGES)
    assert rules(judge(deck_text(), "-f", "premium")) == {"ambiguous-card"}
    assert rules(judge(deck_text(), "-f", "g")) == set()
    modern = deck_text(Ember_Drummer="Ember Drummer (V Series)")
    assert rules(judge(modern, "-f", "premium")) == {"heal-limit"}


def test_other_spellings_and_bare_numbers_are_found(wiki, judge):
    wiki.edit(PAGES)
    names = {
        "ash shield orla": "Ash Shield, Orla",
        "CINDER KNIGHT OF THE GATE": "Cinder Knight of the Gate",
        "BT90/008EN": "Ash Archer",
        "Page of Old": "Ash Page",
        "#Hashtag, Mia": "#Hashtag, Mia",
        "Hidden, Firno": "Hidden, Firno",
        "BT90/999EN": None,
        "Showcase": None,
    }
    deck = judge("".join(f"1 {name}\n" for name in names), "-f", "g")
    assert [card["name"] for card in deck["cards"]] == list(names.values())


def test_an_italian_name_is_found(wiki, judge):
    wiki.edit(PAGES)
    (card,) = judge("4 Orla, Scudo di Cenere\n", "-f", "g")["cards"]
    assert card["name"] == "Ash Shield, Orla"


def test_a_misspelt_name_gets_a_suggestion_and_is_not_asked_again_that_day(
    wiki, judge, monkeypatch
):
    wiki.edit(PAGES)
    text = deck_text(Pyre_Tyrant="Pyre Tyrannt", Cinder_Monk="Cnider Monk")
    findings = judge(text, "-f", "g")["findings"]
    assert {f["suggestions"][0] for f in findings if f["rule"] == "unknown-card"} == {
        "Pyre Tyrant",
        "Cinder Monk",
    }
    wiki.server.count()
    wiki.edit({"Pyre Tyrannt": unit(3, "BT92/001"), "Cnider Monk": unit(2, "BT92/002")})
    assert judge(text, "-f", "g")["verdict"] == "unverified"
    assert wiki.server.count() == 0
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert judge(text, "-f", "g")["verdict"] == "legal"


def test_a_card_cached_long_ago_is_looked_up_when_its_number_does_not_fit(wiki, judge, monkeypatch):
    wiki.edit(PAGES)
    judge(deck_text(), "-f", "g")
    wiki.edit({"Ash Page (V Series)": unit(1, "V-BT93/001", effect="{{Guard}}")})
    later = time.time() + 90 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    text = deck_text(Ash_Page="Ash Page (V-BT93/001EN)", Ember_Drummer="Ember Drummer (BT90/005)")
    assert rules(judge(text, "-f", "premium")) == {"sentinel-limit"}


def test_a_flood_of_nonsense_is_bounded_and_never_becomes_wikitext(wiki, judge):
    wiki.edit(PAGES)
    odd = [
        "Qq|Pyre Dragon|Zz",
        "}}{{:Showcase}}{{",
        "[[Category:X]]",
        "a&action=edit",
        "x" * 300,
    ]
    names = [*odd, *(f"Q{index}zx wv{index}" for index in range(150))]
    deck = judge("".join(f"1 {name}\n" for name in names), "-f", "g")
    assert {card["name"] for card in deck["cards"]} == {None}
    requests = wiki.server.requests
    assert len(requests) < 60
    assert {asked["action"] for asked in requests} == {"query", "parse"}
    assert all(asked["maxlag"] == "5" for asked in requests)
    assert max(asked.get("titles", "").count("\x1f") for asked in requests) == 50
    sent = "".join(asked.get("text", "") for asked in requests)
    assert "PrefixIndex/Q0zx wv0 (" in sent, "a valid title, as the wiki returned it"
    assert [
        text for text in ("Qq|", "{{:", "[[Category", "/Category", "x" * 300) if text in sent
    ] == []


def refuse(*conditions, answer=None):
    def intercept(asked):
        if any(condition(asked) for condition in conditions):
            return answer or api_error("permissiondenied")
        return None

    return intercept


def has(key, part=""):
    return lambda asked: key in asked and part in asked[key]


def parses_a_card(asked):
    return asked["action"] == "parse" and asked.get("page") != LIST_PAGE


REFUSALS = {
    "expanding revisions": refuse(has("rvexpandtemplates")),
    "parsing text": refuse(has("text")),
    "parsing text, with HTTP 405": refuse(has("text"), answer=Answer(b"", 405)),
    "the page index, in silence": refuse(
        has("text", "PrefixIndex"), answer=Answer({"parse": {"text": "<p></p>"}})
    ),
    "all rendering of cards": refuse(parses_a_card),
}


@pytest.mark.parametrize("refused", REFUSALS)
def test_each_shortcut_has_a_fallback(wiki, judge, refused):
    wiki.edit(PAGES)
    wiki.server.intercept = REFUSALS[refused]
    assert rules(judge(deck_text(Ash_Page="Second Shield"), "-f", "g")) == {"sentinel-limit"}
    assert rules(judge(deck_text(Ash_Page="Late Page"), "-f", "g")) == {"card-pool"}
    assert rules(judge(deck_text(), "-f", "premium")) == {"ambiguous-card"}


def test_an_effect_that_cannot_be_expanded_leaves_the_sentinel_unknown(wiki, judge):
    wiki.edit(PAGES)
    wiki.server.intercept = refuse(parses_a_card, has("action", "expandtemplates"))
    deck = judge(deck_text(Ash_Page="Second Shield"), "-f", "g")
    assert (deck["verdict"], rules(deck)) == ("unverified", {"sentinel-limit"})


def test_a_page_with_an_open_table_does_not_spill_into_the_next(wiki, judge):
    wiki.edit(PAGES | {"Ash Archer": DECK_PAGES["Ash Archer"] + "\n{|\n|-"})
    assert rules(judge(deck_text(), "-f", "g")) == set()


def test_an_export_serves_another_judge(wiki, run, judge, tmp_path, new_cache):
    wiki.edit(PAGES)
    judge(deck_text(), "-f", "g")
    file = tmp_path / "cards.jsonl"
    assert run("cards", "export", file).exit_code == 0
    records = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    assert {record["name"] for record in records} == set(DECK)
    assert all("revision" in r["credit"] and "CC BY-SA 3.0" in r["credit"] for r in records)
    new_cache()
    assert rules(judge(deck_text(), "-f", "g", "--offline", "--cards", file)) == set()


def test_a_page_without_numbers_is_of_the_original_series_if_a_v_page_follows_it(wiki, judge):
    bare = card_page(grade=1, power=7000, clan="Kagero")
    wiki.edit(PAGES | {"Ash Page": bare, "Ash Page (V Series)": bare, "Lone Page": bare})
    assert judge(deck_text(), "-f", "g")["verdict"] == "legal"
    assert judge(deck_text(Ash_Page="Lone Page"), "-f", "g")["verdict"] == "unverified"


def test_a_title_in_odd_case_and_characters_is_found_without_a_search_index(wiki, judge):
    wiki.edit(PAGES | {"ReVaMP Ⅶ-03": unit(1, "BT91/050")})
    assert judge(deck_text(Ash_Page="ReVaMP Ⅶ-03"), "-f", "g")["verdict"] == "legal"
