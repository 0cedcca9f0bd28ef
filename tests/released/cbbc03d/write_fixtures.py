"""How stored/ and surface.json were made, by the released commit cbbc03d:

    cd SOME_EMPTY_FOLDER && PYTHONPATH=CLONE_OF_THE_RELEASE python PATH/TO/write_fixtures.py

The cards are made up, and the wiki is the tests' MediaWiki on loopback. The cache and the lock are
the release's own writing; the other files are ones that it accepted. Never write them again with
later code: a later release adds a folder of its own.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path
from runpy import run_path

from tests.support.command import invoke
from tests.support.mediawiki import MediaWiki
from tests.support.wiki_pages import DECK_PAGES, LIST_PAGE, deck_text, list_page
from tests.support.wiki_server import WikiServer

HERE = Path(__file__).resolve().parent


def card(name, number, **facts):
    usual = {"series": "original", "type": "normal", "grade": 1, "clans": ["Kagero"], "nations": []}
    usual |= {"trigger": "none", "sentinel": False, "numbers": [number]}
    return json.dumps({"name": name} | usual | facts, ensure_ascii=False) + "\n"


FILES = {
    "imported.jsonl": card("Soot Héraut", "BT91/001EN")
    + card("Soot Warden", "BT91/002EN", sentinel=True)
    + card("Soot Stray", "BT91/003EN", clans=["Narukami"], any_clan=True, max_copies=16),
    "imported.csv": "id,set,name,class,rank,copies,pv,pv_rule\n"
    "9001,base,Gardien d'Étain,Chevalier d'Or,Rare,2,7,\n",
    "team/.deckcheck.yaml": "version: 1\nformat: league.yaml\ndate: 2021-06-01\nregion: eu\n"
    "strict: false\ntrust_list: false\nignore: [sleeves]\nbanlist: bans.yaml\ncards: extra.jsonl\n"
    "exclude: [drafts/]\nfolders:\n  open: {ignore: [banned, deck-size]}\n",
    "team/league.yaml": "version: 1\ntitle: Shop League\nextends: premium\n"
    "rules:\n  language: false\nchanges:\n  - from: 2021-07-01\n    rules:\n"
    "      heal-limit: {at_most: 3}\n",
    "team/bans.yaml": "version: 1\nformat: premium\nedition: en\neffective: 2021-01-01\n"
    "complete: true\nsource: the shop's own list\nentries:\n"
    "  - {kind: banned, cards: [Coal Imp]}\n"
    "  - {kind: limit, limit: 2, cards: [Soot Héraut]}\n"
    "  - {kind: choice, groups: [[Soot Stray], [Pyre Tyrant]]}\n",
    "team/extra.jsonl": card("Coal Imp", "BT92/001EN"),
    "team/banned.txt": deck_text(Ash_Page="Coal Imp"),
    "team/choice.txt": deck_text(Ash_Page="Soot Stray"),
    "team/limited.json": json.dumps({"main": deck_text(Ash_Archer="Soot Héraut").splitlines()}),
    "team/legal.yaml": "player: Player 1\nmain:\n"
    + "".join(f"  - {line}\n" for line in deck_text().splitlines()),
    "team/open/banned.txt": deck_text(Ash_Page="Coal Imp"),
    "team/drafts/idea.txt": "4 Coal Imp\n",
    "lists/wiki.txt": deck_text(),
    "lists/unknown.txt": deck_text(Ash_Page="Nobody Knows"),
    "lists/imported.txt": deck_text(Ash_Page="Soot Warden", Ash_Archer="Soot Héraut").replace(
        "\n", "\r\n"
    ),
    "lists/saint-seiya.txt": "Format: saint-seiya\nStage: end\n\nMain\n2 Gardien d'Étain\n",
}
LIST_HISTORY = {
    "2020-01-05": list_page(
        ("[[Pyre Dragon]]", "Premium", "Restricted to 1"), effective="January 10th, 2020"
    ),
    "2021-01-20": list_page(("[[Cinder Monk]]", "Premium", "Banned")),
}


def run(*arguments):
    done = invoke(*arguments)
    assert done.exit_code in (0, 1), done.output
    return done.stdout


def write_stored(wiki):
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())
    wiki.edit(DECK_PAGES | {LIST_PAGE: LIST_HISTORY})
    server = WikiServer()
    server.upstream = wiki.ask
    os.environ.pop("DECKCHECK_OFFLINE", None)
    os.environ.update(DECKCHECK_CACHE_DIR=str(Path("cache").resolve()), no_proxy="*")
    os.environ["DECKCHECK_WIKI_URL"] = server.url
    run("cards", "import", "imported.jsonl")
    run("cards", "import", "imported.csv")
    for day in ("2021-06-01", "2020-06-01"):
        run("check", "-f", "premium", "--date", day, "lists/wiki.txt")
    os.environ["DECKCHECK_OFFLINE"] = "1"
    server.close()
    Path("exported.jsonl").write_bytes(run("cards", "export").encode())
    os.chdir("team")
    run("lock", "--date", "2021-06-01")
    for copy in Path("../cache/parsed").glob("cards.yaml-*"):
        copy.unlink()  # large, and only a copy of the package's own cards


if __name__ == "__main__":
    stored = HERE / "stored"
    shutil.rmtree(stored, ignore_errors=True)
    stored.mkdir()
    os.chdir(stored)
    with tempfile.TemporaryDirectory() as temporary:
        wiki = MediaWiki(Path(temporary))
        try:
            wiki.wait_until_up()
            write_stored(wiki)
        finally:
            wiki.stop()
        os.chdir(shutil.copytree(stored, Path(temporary, "copy")))
        os.environ["DECKCHECK_CACHE_DIR"] = str(Path("cache").resolve())
        surface = run_path(str(HERE.parent / "surface.py"))["snapshot"]("cbbc03d")
        (HERE / "surface.json").write_text(json.dumps(surface, indent=1) + "\n", "utf-8")
        os.chdir(HERE)
