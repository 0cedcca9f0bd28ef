"""The site's folder, and its bundle run by this Python. test_in_chromium.py has the browser."""

import json
import os
import re
import shutil
import sys
import zipfile
from datetime import date, timedelta
from functools import partial
from importlib import metadata
from pathlib import Path

import pytest

from deckcheck.files.card_database import CardDatabase
from deckcheck.web.bundle import LIBRARIES
from deckcheck.web.checker import PageChecker
from deckcheck.web.site import MANIFEST, PYODIDE_FILES, PYODIDE_URL, PYODIDE_VERSION
from deckcheck.wiki.cards import WikiCards
from tests.support.card_list import DECK_ITEMS
from tests.support.places import ROOT, example
from tests.support.programs import run_program
from tests.support.verdicts import FIFTH_HEAL, LEGAL
from tests.support.wiki_pages import deck_text, list_html

TODAY = date.today().isoformat()
BAN_SILENT_TOM = "format: g\nentries:\n  - {kind: banned, cards: [Silent Tom]}\n"


@pytest.fixture
def build(run, folder):
    folder({})

    def build_site(*options):
        result = run("page", "--out", "site", *options)
        assert result.exit_code == 0, result.stderr
        return result

    return build_site


@pytest.fixture
def visit(tmp_path, tmp_path_factory, monkeypatch):
    """visit() unpacks the site's bundle elsewhere, and gives a function that asks it."""

    def unpack():
        device = tmp_path_factory.mktemp("device")
        shutil.unpack_archive(tmp_path / "site/deckcheck.zip", device)
        monkeypatch.chdir(device)
        for builders in (tmp_path, os.environ["DECKCHECK_CACHE_DIR"]):
            shutil.rmtree(builders, ignore_errors=True)
        checker = PageChecker(lambda done, total: None)

        def ask(text, action="check", **more):
            usual = {"action": action, "text": text, "suffix": "", "format": "", "language": "en"}
            answer = json.loads(checker.answer(json.dumps(usual | more)))
            return answer | answer.get("decks", [{}])[0] | {"banner": answer}

        return ask

    return unpack


def rules(deck):
    return [finding["rule"] for finding in deck["findings"]]


def manifest():
    return json.loads(Path("site", MANIFEST).read_bytes())


def all_bytes():
    with zipfile.ZipFile("site/deckcheck.zip") as bundle:
        packed = [name.encode() + bundle.read(name) for name in bundle.namelist()]
    return b"".join([*packed, *(path.read_bytes() for path in Path("site").glob("*.*"))])


def test_few_cards_get_a_warning_and_all_cards_none(build, request):
    assert re.search(r"knows only \d+ cards of Cardfight!! Vanguard", build().stderr)
    request.getfixturevalue("real_cards")
    assert "knows only" not in build().stderr


def test_pyodide_comes_from_its_pinned_address_unless_a_copy_is_given(build, folder):
    folder(
        {f"npm/{name}": name for name in PYODIDE_FILES} | {"npm/package.json": '{"version": "1"}'}
    )
    assert f"is Pyodide 1; the page needs {PYODIDE_VERSION}" in build("--pyodide", "npm").stderr
    assert (manifest()["pyodide"], len(os.listdir("site/pyodide"))) == ("pyodide/", 5)
    assert PYODIDE_URL not in Path("site/offline.js").read_text("utf-8")
    build()
    assert (manifest()["pyodide"], os.listdir("site/pyodide")) == (PYODIDE_URL, [])
    assert f"{PYODIDE_URL}pyodide.asm.wasm" in Path("site/offline.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({"site/index.html": "mine"}, [], "site exists and is no earlier site"),
        ({"site": "mine"}, [], "site exists and is no earlier site"),
        ({f"site/{MANIFEST}": "[]"}, [], "site exists and is no earlier site"),
        ({f"site/{MANIFEST}": '{"version": 2}'}, [], "a later release"),
        ({}, ["--pyodide", "nowhere"], "nowhere has no pyodide.mjs; run `npm install"),
        ({}, ["--latest"], "--latest does not apply to a page"),
    ],
)
def test_a_refusal_writes_nothing(run, folder, files, options, cause):
    root = folder(files)
    result = run("page", "--out", "site", *options)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    left = {p.relative_to(root).as_posix(): p.read_text() for p in root.rglob("*") if p.is_file()}
    assert left == files


@pytest.mark.parametrize(
    ("most_bytes", "cause"),
    [(100_000, "the site cannot be prepared in"), (500_000, "deckcheck.zip cannot be written")],
)
def test_a_full_disk_is_one_error_and_the_site_can_be_built_later(run, folder, most_bytes, cause):
    resource = pytest.importorskip("resource")
    cards = (json.dumps({"name": f"Made-up Knight {number}"}) for number in range(1000))
    folder({"cards.jsonl": "\n".join(cards)})
    assert run("cards", "import", "cards.jsonl").exit_code == 0
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    result = run_program("deckcheck", "page", "--out", "site", preexec_fn=limit)

    assert (result.returncode, "Traceback" in result.stdout) == (2, False)
    assert cause in result.stdout.splitlines()[-1]
    assert run("page", "--out", "site").exit_code == 0


def test_a_rebuild_keeps_added_files_and_removes_nothing_outside(build, folder):
    build()
    claimed = manifest() | {"files": ["../deck.txt", "old.js"]}
    folder({"site/CNAME": "", "site/old.js": "", "deck.txt": ""})
    folder({f"site/{MANIFEST}": json.dumps(claimed)})
    build()
    assert [*map(os.path.exists, ("site/CNAME", "deck.txt", "site/old.js"))] == [True, True, False]


def test_the_bundle_holds_every_library_that_reading_needs_with_its_licence(build, folder):
    build()
    shutil.unpack_archive("site/deckcheck.zip", "device")
    folder({"a.yaml": "date: 24 Dec 2026\nmain:\n  Pégase: 3\n  Wingall: 1\n".encode("cp1252")})
    script = """if True:
        import json, sys
        sys.path.insert(0, "lib")
        from deckcheck.web.checker import PageChecker
        page, usual = PageChecker(print), {"format": "", "language": "fr"}
        ask = lambda **asked: json.loads(page.answer(json.dumps(usual | asked)))
        opened = ask(action="open", files=[("a.yaml", list(open("../a.yaml", "rb").read()))])
        ask(action="check", **opened), ask(action="correct", choice={})
        print(ascii(ask(action="clean")["text"]))
    """
    result = run_program(sys.executable, "-I", "-S", "-c", script, cwd="device")
    assert r"3 P\xe9gase" in result.stdout, result.stdout
    licences = Path("site/licences.txt").read_text("utf-8")
    for library in map(metadata.distribution, LIBRARIES):
        assert f"{library.name} {library.version}\n\n" in licences


def test_the_desks_bundle_holds_every_library_that_a_zipped_export_needs(build):
    build()
    for name in ("deckcheck.zip", "desk.zip"):
        shutil.unpack_archive(f"site/{name}", "device")
    with zipfile.ZipFile("device/form.zip", "w") as export:
        export.writestr("form.csv", f'Player,Deck list\nAnn,"{LEGAL}"\nBob,"{LEGAL}"')
    script = """if True:
        import json, sys
        sys.path.insert(0, "lib")
        from deckcheck.web.desk import Desk
        asked = dict.fromkeys(("format", "title", "approvals", "dropped"), "")
        asked |= {"action": "check", "name": "form.zip", "language": "en", "options": {}}
        print(Desk(print).answer(json.dumps(asked)))
    """
    result = run_program(sys.executable, "-I", "-S", "-c", script, cwd="device")
    assert "2 decks, by the rules of" in result.stdout, result.stdout


def test_the_title_stays_text(build):
    build("--event", "<script>$x</script>")
    assert "<title>&lt;script&gt;$x&lt;/script&gt;" in Path("site/index.html").read_text("utf-8")


def test_the_manifest_translates_each_text_of_the_markup_and_the_scripts(build):
    build()
    pages = (path for path in Path("site").iterdir() if path.suffix in (".html", ".js"))
    text = "".join(path.read_text("utf-8") for path in pages)
    # Looser than the build's own search, so that a text which that would miss fails here.
    marked = re.findall(r"<[^<>]* data-tr\b[^>]*>([^<]*)", text)
    called = [literal for _, literal in re.findall(r"""\btr\(\s*(["'`])(.*?)\1""", text)]
    french = manifest()["words"]["fr"]["texts"]
    assert [english for english in (*marked, *called) if english not in french] == []
    assert (french["Undo"], french["Copied"]) == ("Annuler", "Copié")
    assert french["This page needs JavaScript, as the check runs on your own device."][:20] in text


def test_own_files_and_rulings_travel_without_the_builders_paths(build, folder, visit, tmp_path):
    cards = {"name": "Homemade Tom", "grade": 2, "clans": ["Oracle Think Tank"], "trigger": "none"}
    folder(
        {
            "private/base.yaml": "# a private remark\nextends: g\nrules: {heal-limit: false}\n",
            "private/cup.yaml": f"title: Cup\nextends: {tmp_path / 'private/base.yaml'}\n",
            "private/bans.yaml": BAN_SILENT_TOM,
            "private/more.jsonl": json.dumps(cards),
            ".deckcheck.yaml": "banlist: private/bans.yaml\nnames: {Quiet Tom: Silent Tom}\n",
        }
    )
    build("-f", tmp_path / "private/cup.yaml", "--cards", tmp_path / "private/more.jsonl")
    for secret in (tmp_path.name, "private/", "private remark", ROOT.as_posix() + "/"):
        assert secret.encode() not in all_bytes()
    assert (manifest()["formats"], manifest()["format"]) == ({}, "Cup")
    ask = visit()
    deck = ask(FIFTH_HEAL.replace("Silent Tom", "Quiet Tom"), format="premium")
    assert (deck["headline"], rules(deck)) == ("ILLEGAL in Cup", ["banned", "banlist-incomplete"])
    assert "unknown-card" not in rules(ask(LEGAL.replace("Silent Tom", "Homemade Tom")))


def test_a_given_ban_list_holds(build, folder, visit):
    folder({"bans.yaml": BAN_SILENT_TOM})
    build("--banlist", "bans.yaml", "--ignore", "banlist-incomplete")
    deck = visit()(LEGAL)
    assert (rules(deck), deck["marks"]) == (["banned"], {"19": "error"})


def test_the_wikis_list_is_fetched_for_the_site_and_credited(wiki_server, build, visit):
    wiki_server.show_list(list_html(("Silent Tom", "Premium", "Banned")))
    build("-f", "premium")
    credits = manifest()["words"]["en"]["credits"]
    assert [line for line in credits if line.startswith("Premium") and "CC BY-SA 3.0" in line]
    ask = visit()
    wiki_server.count()
    assert "banned" in rules(ask(LEGAL))
    earlier = ask(f"Date: 2019-01-01\n{LEGAL}")
    assert "banlist-incomplete" in rules(earlier)
    assert wiki_server.count() == 0


def test_the_wikis_cards_and_dates_travel_but_not_what_players_wrote(build, visit, cache):
    card = {"name": "Wiki Tom", "page": "Wiki Tom", "credit": "a page", "fetched": 1_700_050_000}
    notes = {"set BT01": {"en": "2011-12-10", "fetched": 1}, "asked 'Private Typo'": 1}
    WikiCards(str(cache), print).keep([card], notes)
    build()
    assert b"Private Typo" not in all_bytes()
    assert "CC BY-SA 3.0. The latest was fetched on 2023-11-1" in " ".join(
        manifest()["words"]["en"]["credits"]
    )
    visit()
    copy = CardDatabase("cache/vanguard-wiki.sqlite", print)
    assert (copy.records(), list(copy.notes(""))) == ({"Wiki Tom": card}, ["set BT01"])
    copy.close()


def test_a_legal_verdict_says_when_its_ban_list_may_not_be_the_events(build, visit):
    build()
    ask, later = visit(), date.today() + timedelta(days=40)
    assert (ask(LEGAL)["outlook"], ask(LEGAL)["caveats"]) == ("", [])
    deck = ask(f"Date: {later}\n{LEGAL}")
    assert [deck["verdict"], deck["outlook"], *deck["caveats"]] == [
        "legal",
        f"The list gives its own date, so it was judged by the rules of {later}.",
        f"This page was built on {TODAY}, and the ban list of {later} may be another.",
    ]


def test_no_option_or_command_is_put_to_a_player(build, visit):
    build()
    ask = visit()
    unknown = "\n".join(f"4 Unheard Of {letter}" for letter in "ABCDEFG")
    for text in (unknown, "4 Wingal", example("illegal/premium.txt"), "Format: nothing\n4 Wingal"):
        assert not re.search(r"--[a-z]|deckcheck| -f\b", json.dumps(ask(text)))


def test_no_rule_id_is_put_to_a_player(build, visit):
    build("--ignore", "sleeves")
    assert not [note for note in visit()(LEGAL)["notes"] if "sleeves" in note]


def buttons(deck):
    return [button for finding in deck["findings"] for button in finding["buttons"]]


def test_an_answer_is_a_button_that_gives_the_verdict_on_it(real_cards, build, visit):
    build()
    ask, text = visit(), LEGAL.replace("3 Silent Tom", "3 Silent Tom (+1 SP)")
    three, four = buttons(ask(text))
    assert (three["label"], three["outcome"]) == ("with 3 Silent Tom", "LEGAL")
    changed = ask("", "correct", choice=four["choice"])
    assert changed["said"] == ["line 19: 3 Silent Tom (+1 SP) → 4 Silent Tom"]
    assert ask(changed["text"])["verdict"] == four["verdict"] == "illegal"


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ('{"main": {"Silent Tomm": 3}}', []),
        ("main:\n  Silent Tomm: 3\n", ["Use Silent Tom"]),
        ("main:\n  Silent Tomm: 3\n  Silent Tom: 1\n", []),  # it would have that key twice
    ],
)
def test_no_button_is_offered_that_cannot_work(real_cards, build, visit, text, labels):
    build()
    deck = visit()(text, suffix="" if text[0] == "{" else "yaml")
    assert [button["label"] for button in buttons(deck)] == labels
    assert bool(deck["correctAll"]) == bool(labels)
    assert ('Did you mean "Silent Tom"?' in [f["advice"] for f in deck["findings"]]) != bool(labels)


def test_a_format_that_overrules_the_lists_own_is_said(real_cards, build, visit):
    build()
    ask, seiya = visit(), example("saint-seiya/setup.txt").replace("Format:", "#")
    standard = example("legal/d-standard.txt").replace("d-standard", "Standard")
    asked = ((LEGAL, "premium"), (seiya, "g"), (LEGAL, "g"), (LEGAL, ""), (standard, "d-standard"))
    assert [(ask(text, format=menu)["overruled"] or {}).get("said") for text, menu in asked] == [
        "The list is for G, but was checked in Premium.",
        "The list is for Saint Seiya DeckBuilding, but was checked in G.",
        *(None, None, None),
    ]


def test_saint_seiya_is_recognised_and_scored_together(build, visit):
    build()
    ask, game = visit(), "saint-seiya/finished-game"
    one, two = (example(f"{game}/player-{n}.txt").replace("Format:", "#") for n in (1, 2))
    assert ask(one)["banner"]["outlook"] == "Score: not known; 12 PV without Marine de l'Aigle."
    both = ask(f"{one}\n{two}")
    assert both["banner"]["outlook"] == "Player 1 wins with 16 PV."
    assert [row[:3] for row in both["points"][:2]] == [
        ["7", "Seiya de Pégase #1", "0 PV"],
        ["1", "Marine de l'Aigle #42", "4 PV"],
    ]


def test_what_the_page_cannot_check_gets_the_way_to_go_on(build, visit):
    build()
    ask = visit()
    assert "Paste the cards" in ask("https://decklog-en.bushiroad.com/view/AB12C")["notice"]
    assert ask(f'Player,Deck list\nAnn,"{LEGAL}"\nBob,"{LEGAL}"', suffix="csv")["isForTheDesk"]
    assert "text and CSV" in ask("", "open", files=[("a.xlsx", list(b"PK\x03\x04"))])["notice"]
    files = [("a.txt", list("3 Pégase".encode("utf-16"))), ("b.txt", [])]
    assert ask("", "open", files=files[:1])["text"] == "3 Pégase"
    assert ask("", "open", files=files)["notice"] == "No list was found in b.txt."


def test_the_workflow_is_sound_and_pins_the_same_pyodide():
    workflow = ROOT / ".github/workflows/page.yml"
    result = run_program("check-jsonschema", "--builtin-schema=vendor.github-workflows", workflow)
    assert result.returncode == 0, result.stdout
    for file in (workflow, ROOT / "docs/events.md"):
        assert set(re.findall(r"pyodide@([\d.]+)", file.read_text("utf-8"))) == {PYODIDE_VERSION}


def test_the_publishers_cards_are_warned_of_credited_and_served(card_list, run, build, visit):
    card_list.items = DECK_ITEMS
    run("check", "-", stdin="4 Private Words")
    run("update", "--cards")
    assert "will publish cards from the publisher's card list" in build("-f", "g").stderr
    assert [line for line in manifest()["words"]["en"]["credits"] if "Bushiroad" in line]
    with zipfile.ZipFile("site/deckcheck.zip") as bundle:
        assert b"Private" not in bundle.read("cache/vanguard-publisher.sqlite")
    assert visit()(deck_text())["verdict"] == "legal"
