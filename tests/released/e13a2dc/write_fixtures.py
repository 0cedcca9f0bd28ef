"""How stored/ and surface.json were made, by the released commit e13a2dc:

    cd SOME_EMPTY_FOLDER && PYTHONPATH=CLONE_OF_THE_RELEASE python PATH/TO/write_fixtures.py

It stores all that the release before it did, and then what was new. Never write the files again
with later code.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path
from runpy import run_path

from tests.support.command import invoke
from tests.support.deck_log import reply_for
from tests.support.events import write_table
from tests.support.mediawiki import MediaWiki
from tests.support.wiki_pages import LIST_PAGE, deck_text, list_page
from tests.support.wiki_server import Answer, WikiServer

HERE = Path(__file__).resolve().parent
EARLIER = run_path(str(HERE.parent / "cbbc03d" / "write_fixtures.py"))
PREMIUM = ("-f", "premium", "--date", "2021-06-01")
FILES = {
    "event/.deckcheck.yaml": "version: 1\nformat: trios.yaml\ndate: 2021-06-01\nlang: fr\n"
    "accept_names: true\nnames: {Big Fire: Pyre Tyrant}\nbanlist: [bans.yaml]\n",
    "event/trios.yaml": "version: 1\ntitle: Trios\nextends: premium\nteam: {size: 3}\n",
    "event/bans.yaml": "version: 1\nformat: premium\nedition: en\neffective: 2021-05-01\n"
    "extends: published\nentries:\n  - {kind: banned, cards: [Soot Stray]}\n",
    "lists/misspelt.txt": deck_text(Pyre_Tyrant="Pyre Tyrrant"),
    "lists/requests.jsonl": json.dumps({"id": 7, "text": deck_text(), "format": "premium"}) + "\n",
}
FREE = {"Cinder_Monk": "Soot Héraut"}
SIGN_UPS = [
    ["Name", "Team", "Table", "Deck list"],
    ["Player 1", "Reds", "1", deck_text(**FREE, Pyre_Tyrant="Big Fire")],
    ["Player 2", "Reds", "2", deck_text(**FREE, Pyre_Tyrant="Pyre Tyrrant", Ash_Page="Soot Stray")],
    ["Player 3", "Reds", "3", "https://decklog-en.bushiroad.com/view/AB12C"],
]


def run(*arguments):
    done = invoke(*arguments)
    assert done.exit_code in (0, 1, 3), done.output


def write_event_with_its_lock():
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())
    write_table(Path("event/sign-ups.csv"), SIGN_UPS)
    deck_log = WikiServer()
    deck_log.fail_with(Answer(reply_for(deck_text(), "P")))
    os.environ["DECKCHECK_DECKLOG_URL"] = deck_log.url.removesuffix("/api.php")
    os.environ["DECKCHECK_WIKI_URL"] = "http://127.0.0.1:9/api.php"
    del os.environ["DECKCHECK_OFFLINE"]
    run("convert", "decklog:AB12C")
    deck_log.close()
    os.environ["DECKCHECK_OFFLINE"] = "1"
    Path("cache/wiki-failures.json").unlink(missing_ok=True)
    os.chdir("event")
    run("lock", "--deck-log", "--date", "2021-06-01", "sign-ups.csv")
    os.chdir("..")


def write_site():
    run("page", "--out", "site")
    for file in Path("site").iterdir():
        if file.name != "deckcheck-site.json":
            file.write_bytes(b"")  # large, and replaced without being read


def write_emptied_cache(wiki):
    """The release took no row from a page with an opening sentence that it did not know."""
    page = list_page(("[[Cinder Monk]]", "Premium", "Banned"))
    wiki.edit({LIST_PAGE: f"Some cards are restricted.\n\n{page}"})
    server = WikiServer()
    server.upstream = wiki.ask
    del os.environ["DECKCHECK_OFFLINE"]
    os.environ["DECKCHECK_WIKI_URL"] = server.url
    os.environ["DECKCHECK_CACHE_DIR"] = str(Path("emptied-cache").resolve())
    run("check", "-f", "premium", "lists/wiki.txt")
    server.close()
    os.environ["DECKCHECK_OFFLINE"] = "1"


if __name__ == "__main__":
    stored = HERE / "stored"
    shutil.rmtree(stored, ignore_errors=True)
    stored.mkdir()
    os.chdir(stored)
    with tempfile.TemporaryDirectory() as temporary:
        wiki = MediaWiki(Path(temporary))
        try:
            wiki.wait_until_up()
            EARLIER["write_stored"](wiki)
            os.chdir(stored)
            write_event_with_its_lock()
            write_site()
            write_emptied_cache(wiki)
        finally:
            wiki.stop()
        for copy in stored.glob("*cache/parsed/cards.yaml-*"):
            copy.unlink()
        os.chdir(shutil.copytree(stored, Path(temporary, "copy")))
        os.environ["DECKCHECK_CACHE_DIR"] = str(Path("cache").resolve())
        surface = run_path(str(HERE.parent / "surface.py"))["snapshot"]("e13a2dc")
        (HERE / "surface.json").write_text(json.dumps(surface, indent=1) + "\n", "utf-8")
        os.chdir(HERE)
