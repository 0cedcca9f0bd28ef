"""The saved samples of the live wiki, and the real cards' effects."""

import gzip
import json
from collections import Counter

from deckcheck.games.vanguard.effect import effect_facts
from deckcheck.wiki.client import content_of, pages_of
from deckcheck.wiki.parse.card_page import read_card
from deckcheck.wiki.parse.names import numbers_in
from deckcheck.wiki.parse.set_page import code_of_set, release_days
from deckcheck.wiki.parse.wikitext import Page, may_be_card
from deckcheck.wiki.titles import may_be_deck_card, split_title
from tests.support.places import shared_file


def sample(name):
    return shared_file(f"wiki/samples/{name}").read_text("utf-8")


def test_the_card_page():
    page = Page("Chronojet Dragon (D Series)", 3039137, "{{CardTable}}")
    record = read_card(page, sample("card-page.html"), expand=None)
    numbers = record.pop("numbers")
    assert (len(numbers), numbers[2:4]) == (9, ["D-SS03/001EN", "D-SS03/001EN-R"])
    assert set(record.pop("sets").values()) == {
        "D Special Series 03: Stride Deckset Chronojet",
        "DZ Booster Set 06: Generation Dragenesis",
    }
    choice = [["Chronojet Dragon (D Series)"], ["Masergear Dragon (D Series)"]]
    assert record == {
        "name": "Chronojet Dragon",
        "series": "d",
        "type": "normal",
        "grade": 3,
        "clans": ["Gear Chronicle"],
        "nations": ["Dark States"],
        "trigger": "none",
        "sentinel": False,
        "page": "Chronojet Dragon (D Series)",
        "aliases": ["クロノジェット・ドラゴン"],
        "statuses": {"en": [], "jp": [], "premium/en": [{"kind": "choice", "groups": choice}]},
        "stand_ins": ["Chronojet Dragon"],
    }


def test_the_fields_of_2021_agree_with_the_official_list(real_records):
    official = {r["name"]: r for r in real_records if r["series"] == "original"}
    labels = {"CardType": "Card Type", "TriggerEffect": "Trigger Effect"}
    compared = 0
    for fields in json.loads(sample("card-fields-2021.json"))["Cards"]:
        rows = "".join(
            f"<tr><td>{labels.get(key, key)}</td><td>{value}</td></tr>"
            for key, value in fields.items()
            if value
        )
        html = f'<div class="cftable"><table>{rows}</table></div>'
        record = read_card(Page(fields["Name"], 1, "{{CardTable}}"), html, expand=None)
        others = {fields[language] for language in ("Italian", "Kanji", "Kana")}
        assert set(record.get("aliases", ())) == others - {"", fields["Name"]}
        if known := official.get(record["name"]):
            compared += 1
            for fact in ("type", "grade", "clans", "trigger", "sentinel"):
                assert record[fact] == known[fact], (record["name"], fact)
    assert compared >= 15


def test_set_pages_are_no_cards_and_give_their_dates():
    pages = [Page("G Booster Set 14", 1, sample("set-page.wikitext"))]
    for page in pages_of(json.loads(sample("query-reply.json"))["query"]):
        pages.append(Page(page["title"], 1, content_of(page["revisions"][0])))
    assert not any(map(may_be_card, pages))
    assert {code_of_set(page.wikitext): release_days(page.wikitext) for page in pages} == {
        "G-BT14": {"jp": "2018-02-23", "en": "2018-03-09"},
        "V-BT09": {"jp": "2020-07-31", "en": "2020-10-02"},
    }


def test_every_title_is_a_version_of_a_name_or_no_deck_card():
    titles = sample("card-titles.txt").replace("_", " ").splitlines()
    refused = {title for title in titles if not may_be_deck_card(title)}
    assert all(any(s in t for s in ("ZERO", "Gallery", "Forum:", "User blog:")) for t in refused)
    cards = [split_title(title) for title in titles if title not in refused]
    assert (len(refused), len(cards)) == (15, 11926)
    assert all(card.name.isprintable() and card.name == card.name.strip() for card in cards)
    assert Counter(card.series for card in cards) == {None: 10708, "v": 1056, "d": 162}
    assert {card.name.rpartition("(")[2] for card in cards if card.name.endswith(")")} == {
        "Aromatic Spice)",
        "Color Spice)",
        "Pungent Spice)",
        "Unlucky Flying Object)",
        "Unsweetened)",
    }


def test_every_real_number_is_picked_out_of_a_set_line(real_records):
    numbers = {n.split()[0] for record in real_records for n in record["numbers"]}
    missed = {n for n in numbers if numbers_in(f"Some Set - {n} (RRR) 2012") != [n]}
    assert missed == set()


def test_real_effects_agree_with_the_real_cards(real_records):
    cards = {(r["name"], number): r for r in real_records for number in r["numbers"]}
    differences, read = {}, 0
    with gzip.open(shared_file("cards/effects.jsonl.gz"), "rt", encoding="utf-8") as file:
        for line in map(json.loads, file):
            read += 1
            card, facts = cards[line["name"], line["number"]], effect_facts(line["effect"])
            (facts["also_named"],) = facts.get("also_named", [None])
            for fact in ("sentinel", "max_copies", "also_named", "group", "expires"):
                if facts.get(fact) != card.get(fact) and card.get(fact, "") is not None:
                    differences.setdefault((fact, facts.get(fact)), []).append(card["name"])
    assert read == 12386
    assert differences == {}
