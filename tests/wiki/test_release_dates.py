"""`not-released`, from the set pages of a real MediaWiki."""

import json
import time
from datetime import date, timedelta
from pathlib import Path

from tests.support.wiki_pages import (
    DECK_PAGES,
    LIST_PAGE,
    card_page,
    deck_text,
    list_page,
    set_page,
)

SOON = date.today() + timedelta(days=60)
LIST = list_page(("[[Some Other Card]]", "Premium", "Cannot be used"))


def printed(*sets):
    numbered = {f"set{at}": value for at, value in enumerate(sets, 1)}
    return card_page(grade=1, power=7000, clan="Kagero", **numbered)


PAGES = DECK_PAGES | {
    LIST_PAGE: {"2021-01-29": LIST},
    "Some Booster Set": set_page("BT90", "March 12, 2011 (JP)<br>December 10, 2011 (EN)"),
    "Later Set": set_page("G-BT90", "December 5, 2014 (JP)<br>March 13, 2015 (EN)"),
    "Old Name": "#REDIRECT [[Later Set]]",
    "Coming Set": set_page("BT92", f"May 1, 2016 (JP)<br>{SOON} (EN)"),
    "Japanese Set": set_page("BT93", "May 1, 2011 (JP)"),
    "List of Promo Cards": "Promos.",
    "Late": printed("[[Old Name]] - G-BT90/001<br>G-BT90/001EN"),
    "Reprint": printed("[[Later Set]] - G-BT90/002EN", "[[Some Booster Set]] - BT90/050EN"),
    "Promo": printed("[[Later Set]] - G-BT90/003EN", "[[List of Promo Cards]] - PR/0001EN"),
    "Event Promo": printed("[[List of Promo Cards]] - PR/0002<br>BCS2017/VG01"),
    "Coming": printed("[[Coming Set]] - BT92/001"),
    "Japanese": printed("[[Japanese Set]] - BT93/001<br>BT93/001KR"),
}


def found(judge, card, *options, header=""):
    deck = judge(header + deck_text(Ash_Page=card), "-f", "g", *options)
    return [(f["severity"], f["message"]) for f in deck["findings"] if f["rule"] == "not-released"]


def not_out(card, day, edition=" in English"):
    return [("error", f"{card}: not released{edition} until {day}")]


def test_a_card_must_be_out_in_the_edition_of_the_event(wiki, judge):
    wiki.edit(PAGES)
    between = ("--date", "2015-01-01")
    assert found(judge, "Late", *between) == not_out("Late", "2015-03-13")
    for options in (("--region", "jp"), ("--region", "other"), ("--ignore", "language")):
        assert found(judge, "Late", *between, *options) == []
    english = found(judge, "Late", *between, "--region", "other", header="Language: English\n")
    assert english == not_out("Late", "2015-03-13")
    early = found(judge, "Late", "--date", "2014-12-04", "--region", "jp")
    assert early == not_out("Late", "2014-12-05", " in Japanese")
    assert found(judge, "Late", "--date", "2015-03-13") == [
        ("warning", "Late: released in English less than a week before")
    ]
    assert found(judge, "Late", "--date", "2015-03-20") == []
    assert found(judge, "Reprint", *between) == []
    assert found(judge, "Promo", *between) == [], "an unknown date changes nothing"


def test_a_card_with_no_english_printing(wiki, judge, monkeypatch):
    wiki.edit(PAGES)
    doubt = [("unverified", "Japanese: the wiki lists no English printing")]
    assert found(judge, "Japanese") == found(judge, "Japanese", "--region", "us") == doubt
    assert found(judge, "Japanese", "--region", "jp") == found(judge, "Event Promo") == []
    assert found(judge, "Coming") == not_out("Coming", SOON)
    wiki.edit({"Coming Set": set_page("BT92", f"{SOON + timedelta(days=7)} (EN)")})
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert found(judge, "Coming") == not_out("Coming", SOON + timedelta(days=7))


def test_a_cold_check_stays_within_its_requests(wiki, judge, new_cache):
    pages = {}
    for at, (name, page) in enumerate(DECK_PAGES.items()):
        for version in ("", " (V Series)", " (V Series Start Deck)", " (No Ability)"):
            reprints = "".join(f"|set{n} = [[Set {at} {n}]] - EB{at}{n}/001EN" for n in range(2, 6))
            own = page.replace("BT90", "V-BT90") if version else f"{page[:-2]}{reprints}}}}}"
            pages[name + version] = own
    wiki.edit(PAGES | pages)
    for most, options in ((8, ()), (10, ("--date", "2022-01-01"))):
        new_cache()
        assert judge(deck_text(), "-f", "premium", *options)["verdict"] == "legal"
        assert sum("rvsection" in asked for asked in wiki.server.requests) == 1
        assert wiki.server.count() <= most
        judge(deck_text(), "-f", "premium", *options)
        assert wiki.server.count() == 0


def test_dates_last_in_the_cache_an_export_and_a_lock(
    wiki, run, judge, monkeypatch, tmp_path, new_cache
):
    wiki.edit(PAGES)
    monkeypatch.chdir(tmp_path)
    day = ("--date", "2012-01-01")
    Path("deck.txt").write_text(deck_text(Ash_Page="Late"), "utf-8")
    assert run("lock", "-f", "g", *day, "deck.txt").exit_code == 0
    assert run("update", "--cards").exit_code == 0
    assert found(judge, "Coming", "--offline") == not_out("Coming", SOON)
    assert run("cards", "export", "cards.jsonl").exit_code == 0
    new_cache()
    expected = not_out("Late", "2015-03-13")
    assert found(judge, "Late", *day, "--offline", "--cards", "cards.jsonl") == expected
    assert found(judge, "Late", *day, "--locked") == expected


def test_cards_from_a_file_are_dated_by_set_pages_alone(wiki, judge, tmp_path):
    wiki.edit(
        {
            "G Booster Set 1: Stride": set_page("G-BT01", "March 13, 2015 (EN)"),
            "G Booster Set 2: Another": set_page("G-EB02", "May 22, 2015 (EN)"),
        }
    )
    facts = {"series": "original", "type": "g-unit", "grade": 4, "clans": ["Kagero"]}
    numbers = {"Alpha": "G-BT01/001EN", "Beta": "G-BT02/001EN"}
    cards = ({"name": name, "numbers": [number], **facts} for name, number in numbers.items())
    file = tmp_path / "cards.jsonl"
    file.write_text("\n".join(map(json.dumps, cards)), "utf-8")
    text, options = "G deck:\n4 Alpha\n4 Beta\n", ("-f", "g", "--cards", file)
    judge(text, *options)
    assert not any("rvsection" in asked for asked in wiki.server.requests), "long out by today"
    findings = judge(text, *options, "--date", "2012-01-01")["findings"]
    assert [f["message"] for f in findings if f["rule"] == "not-released"] == [
        "Alpha: not released in English until 2015-03-13"
    ]
