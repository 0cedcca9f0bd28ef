"""Doubt on the list page is local: a row, a mention and a card's own page, on a real MediaWiki."""

import json
import time
from datetime import date, timedelta

import pytest

from tests.support.places import example, shared_file
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page, unit

CARD = "Glorious Elk"
LINK, DATE, BAN = f"[[{CARD}]]", "Effective from May 1st, 2021.\n", "Cannot be used"
BANNED, FREE, NO_STATUS = f"{BAN} (Premium)", "Unrestricted", ""


def table(name, format="Premium", status=BAN, row="", head="Name!!Format!!Description"):
    return f"{{|\n!{head}\n|-{row}\n|{name}\n|{format}\n|{status}\n|}}\n"


USUAL = DATE + table("[[Other]]")
# The verdicts when the card's own page bans it, frees it, and has no status.
PLAIN = ("illegal", "illegal", "illegal")
ODD = ("illegal", "unverified", "unverified")
MENTION = ("illegal", "legal", "unverified")
NOTHING = ("unverified", "legal", "legal")
# Made up and model-labelled, like the shared pages.
PAGES = {
    "prose around it": (PLAIN, f"Some cards are restricted.\n{DATE}{table(LINK)}Good luck!"),
    "a colour": (PLAIN, USUAL + table(LINK, row=' style="background:#ccc"')),
    "a title over the whole list": (PLAIN, f"==What you cannot play==\n{DATE}{table(LINK)}"),
    "a nation's heading": (PLAIN, f"{USUAL}==Dragon Empire==\n{table(LINK)}"),
    "a frame": (PLAIN, f"{DATE}{{|\n!English\n|-\n|\n{table(LINK)}|}}"),
    "a redirect": (PLAIN, USUAL + table("[[Old Stag]]")),
    "no link": (PLAIN, USUAL + table(CARD)),
    "an unknown heading": (ODD, f"{USUAL}==Proposals==\n{table(LINK)}"),
    "a caption": (ODD, USUAL + table(LINK).replace("{|", "{|\n|+Proposals")),
    "outside an edition": (ODD, f"{USUAL}==Outside Japan==\n{table(LINK)}"),
    "a heading against its rows": (ODD, f"{USUAL}==Premium==\n{table(LINK, 'V Premium')}"),
    "an older date": (ODD, f"Effective from May 2019.\n{table(LINK)}{USUAL}"),
    "a footnote's sign": (ODD, USUAL + table(f"{LINK}*")),
    "a note": (
        ODD,
        USUAL + table(LINK, status=f"{BAN}\n|Finals", head="Name!!Format!!Status!!Note"),
    ),
    "an unknown format": (ODD, USUAL + table(LINK, "Titan")),
    "an unknown icon": (ODD, USUAL + table(LINK, status="[[File:Mystery.svg|thump]]")),
    "a double restriction": (ODD, USUAL + table(LINK, status="Double Restriction")),
    "a column for an edition": (MENTION, USUAL + table(LINK, head="Name!!Format!!EN")),
    "a slip": (ODD, USUAL + table("[[Glorous Elq]]")),
    "a short name": (ODD, USUAL + table("Elk")),
    "a sentence": (MENTION, f"{USUAL}==Notes==\nThe organisers have also sealed {CARD}."),
    "a picture's words": (MENTION, f"{USUAL}[[File:x.png|{CARD}]]"),
    "a redirect in prose": (MENTION, f"{USUAL}See [[Old Stag]]."),
    "a bullet": (MENTION, f"{USUAL}==Premium==\n==={BAN}===\n*{LINK}"),
    "a table with no headers": (MENTION, f"{USUAL}{{|\n|{LINK}||Premium||{BAN}\n|}}"),
    "another format": (NOTHING, USUAL + table(LINK, "V Premium")),
    "another edition": (NOTHING, f"{USUAL}'''Japanese'''\n{table(LINK)}"),
    "a lift": (NOTHING, USUAL + table(LINK, status="Removed Restriction")),
    "a struck row": (NOTHING, USUAL + table(LINK, row=' style="text-decoration:line-through"')),
    "history": (NOTHING, f"{USUAL}==Restriction History==\n*{LINK}\n{table(LINK)}"),
}


@pytest.fixture
def verdicts(wiki, judge, new_cache):
    """verdicts(list pages by name, the card's status) judges a deck under each of the pages."""

    def verdicts(pages, status, card=CARD):
        cards = {card: unit(3, "BT90/013", status=status), "Old Stag": f"#REDIRECT {LINK}"}
        wiki.edit(DECK_PAGES | cards | {f"List {name}": text for name, text in pages.items()})
        found = {}
        for name in pages:

            def answer(asked, name=name):
                if asked.get("page") == LIST_PAGE or asked.get("titles", "").endswith(LIST_PAGE):
                    which = "page" if "page" in asked else "titles"
                    return wiki.ask(asked | {which: f"List {name}"})
                return None

            wiki.server.intercept = answer
            new_cache()
            wiki.server.count()
            deck = judge(deck_text(Pyre_Dragon=card), "-f", "premium", "--ignore=single-clan")
            assert {f["rule"] for f in deck["findings"] if f["severity"] == "error"} <= {"banned"}
            assert wiki.server.count() <= 8
            found[name] = deck["verdict"]
        return found

    return verdicts


@pytest.mark.parametrize(("at", "status"), list(enumerate([BANNED, FREE, NO_STATUS])))
def test_each_place_on_the_page_has_its_verdict(verdicts, at, status):
    found = verdicts({name: page for name, (_, page) in PAGES.items()}, status)
    assert found == {name: right[at] for name, (right, _) in PAGES.items()}


@pytest.mark.parametrize("status", [BANNED, FREE, NO_STATUS])
def test_no_awkward_page_gives_a_wrong_verdict(verdicts, status):
    lines = shared_file("wiki/list-pages.jsonl").read_text("utf-8").splitlines()
    pages = [json.loads(line) for line in lines]
    # The pages' later date must stay ahead of today.
    later = f"February 1st, {date.today().year + 1}"
    texts = {p["id"]: p["wikitext"].replace("February 1st, 2027", later) for p in pages}
    found = verdicts(texts, status, "Victorious Deer")
    if_banned = {"illegal"} if status == BANNED else {"illegal", "unverified"}
    right = {p["id"]: if_banned if p["banned_today"] else {"legal", "unverified"} for p in pages}
    assert len(found) == 33
    assert {name: verdict for name, verdict in found.items() if verdict not in right[name]} == {}


def findings(deck):
    return [(f["rule"], f["severity"], f["cards"]) for f in deck["findings"]]


def dressed(*rows):
    """The page with an opening paragraph, a picture, a card page's table style and some trivia."""
    style = 'class=wikitable width="100%" style="verticalalign: middle; table-layout: fixed;"'
    opening = "Some cards are restricted.\n[[File:Logo.png|thumb|The game's logo]]\n\n"
    trivia = "\n==Trivia==\n* [[Ash Page]] was never restricted."
    return opening + list_page(*rows).replace("class=wikitable", style) + trivia


def test_a_real_deck_with_a_listed_card_is_illegal_though_its_page_lags(wiki, judge):
    deck = example("legal/premium.txt")
    card = next(c["name"] for c in judge(deck, "--offline")["cards"] if c["count"] == 4)
    wiki.edit({LIST_PAGE: dressed((card, "Premium", BAN)), card: unit(3, "BT90/013")})
    assert findings(judge(deck)) == [("banned", "error", [card])]


def test_a_free_deck_is_legal_on_any_day_of_the_list_and_offline(wiki, judge, monkeypatch):
    wiki.edit(DECK_PAGES | {LIST_PAGE: dressed(("[[Other]]", "Premium", BAN))})
    for ahead in (0, -1, 45):
        day = (date.today() + timedelta(ahead)).isoformat()
        deck = judge(deck_text(), "-f", "premium", "--date", day)
        assert (deck["verdict"], deck["findings"]) == ("legal", [])
    later = time.time() + 2 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    deck = judge(deck_text(), "-f", "premium", "--offline")
    assert (deck["verdict"], deck["findings"]) == ("legal", [])


@pytest.mark.parametrize(
    ("page", "status", "listed", "own"),
    [
        (
            f"{USUAL}==Proposals==\n{table(LINK)}",
            FREE,
            f'"Proposals: {CARD} | Premium | {BAN}"',
            FREE,
        ),
        (USUAL, BANNED, "no such entry", BAN),
        (USUAL + table(LINK, status="Restricted to 4"), BANNED, '"Restricted to 4"', BAN),
    ],
)
def test_sources_that_disagree_are_both_quoted(wiki, judge, page, status, listed, own):
    wiki.edit(DECK_PAGES | {LIST_PAGE: page, CARD: unit(3, "BT90/013", status=status)})
    deck = judge(deck_text(Pyre_Dragon=CARD), "-f", "premium")
    assert findings(deck) == [("banned", "unverified", [CARD])]
    first, _, second = deck["findings"][0]["message"].partition(", but the card's page has ")
    assert (listed in first, "/wiki/Card_Restrictions, revision" in first) == (True, True)
    assert second.startswith(f'"{own}" (') and "/wiki/Glorious_Elk, revision" in second


def test_a_row_in_doubt_that_the_deck_keeps_to_asks_nothing(wiki, judge):
    wiki.edit(DECK_PAGES | {LIST_PAGE: USUAL + table("[[Ash Page]]*", status="Restricted to 1")})
    assert judge(deck_text(), "-f", "premium")["findings"] == []


ONE, LEFT, RIGHT = "Pyre Dragon", "Pyre Tyrant", "Cinder Monk"
PARTNERS = {ONE: f"[[{LEFT}]] or [[{RIGHT}]]", LEFT: f"[[{ONE}]]", RIGHT: f"[[{ONE}]]"}


@pytest.mark.parametrize(
    ("left_out", "has_partners", "expected"),
    [
        ([ONE], True, []),
        ([RIGHT], True, [("error", [LEFT, ONE])]),
        ([ONE], False, [("unverified", [RIGHT, LEFT])]),
        ([RIGHT], False, [("unverified", [LEFT, ONE])]),
        ([LEFT, RIGHT], False, []),
    ],
)
def test_one_card_against_several(wiki, judge, run, folder, left_out, has_partners, expected):
    row = "<br>".join(f"[[{name}]]" for name in PARTNERS), "Premium", "Choice Restriction"
    choice = "[[File:ChoiceRestrict.svg|thump]] (Premium; with {})"
    pages = {
        name: unit(3, "BT90/013", status=choice.format(others) if has_partners else FREE)
        for name, others in PARTNERS.items()
    }
    spares = {f"Spare {name}": unit(3, "BT90/020") for name in PARTNERS}
    wiki.edit(DECK_PAGES | pages | spares | {LIST_PAGE: list_page(row)})
    text = deck_text(**{name: f"Spare {name}" for name in left_out})
    folder({"deck.txt": text})
    assert run("lock", "-f", "premium", "deck.txt").exit_code == 0
    for options in ((), ("--locked",)):
        found = findings(judge(text, "-f", "premium", *options))
        assert [(rule, severity, set(cards)) for rule, severity, cards in found] == [
            ("choice-restriction", severity, set(cards)) for severity, cards in expected
        ]
