"""Awkward list pages never give a wrong verdict, and the card's own page settles them."""

import json

import pytest

from tests.support.places import shared_file
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, unit

CARD = "Victorious Deer"
LINK, DATE, BAN = f"[[{CARD}]]", "Effective from May 1st, 2021.\n", "Cannot be used"


def table(name, format="Premium", status=BAN, row="", head="Name!!Format!!Description"):
    return f"{{|\n!{head}\n|-{row}\n|{name}\n|{format}\n|{status}\n|}}\n"


USUAL = DATE + table("[[Other]]")
# Made up and model-labelled, like the shared pages.
BANNED = {
    "a sentence": f"{USUAL}==Notes==\nThe organisers have also sealed {CARD}.",
    "a picture's file name": f"{USUAL}==Gallery==\n[[File:VictoriousDeer.png]]",
    "a picture's words": f"{USUAL}==More==\n[[File:x.png|{CARD}]]",
    "a slip in prose": f"{USUAL}==Notes==\nVictorous Dear is out too.",
    "a name in two lines": USUAL + table("Victorious<br>Deer"),
    "a name in two styles": f"{USUAL}==More==\n'''Victori'''ous ''Deer''",
    "a label for another page": USUAL + table(f"[[Other|{CARD}]]"),
    "an unlinked short name": USUAL + table("Deer"),
    "a remark by an unlinked name": USUAL + table(f"{CARD} see below"),
    "a bracket that is no version": USUAL + table(f"[[{CARD} (unit)]]"),
    "a redirect in prose": f"{USUAL}==Notes==\nSee [[Old Stag]].",
    "a card number": USUAL + table("BT90/013"),
    "a family": USUAL + table('All cards with "Victorious" in their name'),
    "a template that is gone": USUAL + "==Premium==\n{{Premium rows}}",
    "another format's rows apply": USUAL
    + table(LINK, "V Premium")
    + "==Notes==\nAll that is banned in [[Some Page|that list]] is banned in Premium too.",
    "a format that is not known": USUAL + table(LINK, "Titan"),
    "a heading against its rows": USUAL + "==Premium==\n" + table(LINK, "V Premium"),
    "no headers": f"{USUAL}{{|\n|{LINK}||Premium||{BAN}\n|}}",
    "a table on its side": f"{USUAL}{{|\n!Name\n|{LINK}\n|-\n!Status\n|{BAN}\n|}}",
    "a lift that is announced": USUAL
    + table(LINK, status="Removed Restriction (from May 1st, 2099)"),
    "lifted, then banned again": DATE + table(LINK, status="Removed Restriction") + table(LINK),
    "tabs of unknown markup": f"{DATE}<div>English</div><div>Japanese</div>\n"
    + table(LINK)
    + table("[[Other]]"),
    "a bullet in a bullet": f"{DATE}==Premium==\n==={BAN}===\n*[[Other]]\n**{LINK}",
    "a clan": USUAL + table("[[Kagero]]"),
    "a set": USUAL + table("[[Booster Set 90: Ashes]]"),
    "a footnote": DATE + table(LINK, "V Premium<sup>1</sup>") + "1: Premium too.",
}
FREE = {
    "a row struck by its style": USUAL + table(LINK, row=' style="text-decoration:line-through"'),
    "a grey row": USUAL + table(LINK, row=' style="background:#ccc"'),
    "a row's class": USUAL + table(LINK, row=' class="lifted"'),
    "a hidden table": f'{USUAL}<div style="display:none">\n{table(LINK)}</div>',
    "an asterisk": USUAL + table(f"{LINK}*"),
    "an asterisk on the status": USUAL + table(LINK, status=f"{BAN}*"),
    "a question mark": USUAL + table(LINK, status=f"{BAN}?"),
    "a flag in letters": USUAL + table(LINK, "Premium 🇯🇵"),
    "a format for each name": USUAL + table(f"[[Other]]<br>{LINK}", "Premium<br>V Premium"),
    "a format in two lines": USUAL + table(LINK, "V<br>Premium"),
    "an edition beside its formats": f"{DATE}==Japanese==\n==Premium==\n{table(LINK)}",
    "a remark": USUAL + table(f"{LINK} (lifted)"),
    "a tooltip": USUAL + table(LINK, status=f'<span title="until 2022">{BAN}</span>'),
    "a caption": USUAL + table(LINK).replace("{|", "{|\n|+Proposals"),
    "a row across the table": USUAL + table(LINK, head="Name!!Format!!Status\n|-\n!colspan=3|Gone"),
    "a note below": f"{USUAL}==Premium==\n{table(LINK)}None of this holds any more.",
    "a note above the date": f"This list is outdated.\n{DATE}{table(LINK)}",
    "a notice in a box": f"{DATE}{{|\n|Fan-made rules\n|}}\n{table(LINK)}",
    "a label of lifted bans": f"{USUAL}'''Removed Restrictions'''\n{table(LINK)}",
    "a year as a heading": f"{USUAL}==2019==\n{table(LINK)}",
    "an older list": f"==Premium==\n{USUAL}==Premium==\nEffective from May 2019.\n{table(LINK)}",
    "a frame": f"{DATE}{{|\n!Now!!Before\n|-\n|\n{table('[[Other]]')}|\n{table(LINK)}|}}",
    "a struck heading": f"{USUAL}==<s>Premium</s>==\n{table(LINK)}",
    "a struck date": f"<s>{DATE}</s>\n{table(LINK)}",
}


def shared_pages():
    lines = shared_file("wiki/list-pages.jsonl").read_text("utf-8").splitlines()
    return [(p["id"], p["wikitext"], p["banned_today"]) for p in map(json.loads, lines)]


def own_pages():
    return [(name, page, name in BANNED) for name, page in (BANNED | FREE).items()]


@pytest.mark.parametrize("pages", [shared_pages, own_pages])
@pytest.mark.parametrize("status", ["the right one", "none"])
def test_no_page_gives_a_wrong_verdict(wiki, judge, new_cache, pages, status):
    pages, wrong = pages(), {}
    text, ignored = deck_text(Pyre_Dragon=CARD), ["single-clan"]
    if status == "none":  # other cards could only add doubts, which are allowed then
        text, ignored = f"1 Ember Whelp\n4 {CARD}", [*ignored, "deck-size", "trigger-count"]
    for is_banned in (True, False):
        shown = "" if status == "none" else f"{BAN} (Premium)" if is_banned else "Unrestricted"
        cards = {CARD: unit(3, "BT90/013", status=shown), "Old Stag": f"#REDIRECT {LINK}"}
        some = [page for page in pages if page[2] == is_banned]
        wiki.edit(DECK_PAGES | cards | {f"List {name}": text for name, text, _ in some})
        for name, _, _ in some:

            def answer(asked, name=name):
                if asked.get("page") == LIST_PAGE or asked.get("titles", "").endswith(LIST_PAGE):
                    which = "page" if "page" in asked else "titles"
                    return wiki.ask(asked | {which: f"List {name}"})
                return None

            wiki.server.intercept = answer
            new_cache()
            wiki.server.count()
            deck = judge(text, "-f", "premium", *(f"--ignore={rule}" for rule in ignored))
            verdict = deck["verdict"]
            assert {f["rule"] for f in deck["findings"] if f["severity"] == "error"} <= {"banned"}
            right = ["illegal" if is_banned else "legal", *["unverified"] * (status == "none")]
            if verdict not in right or wiki.server.count() > 8:
                wrong[name] = verdict
    assert wrong == {}
