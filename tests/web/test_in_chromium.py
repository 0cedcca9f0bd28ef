"""The site in Chromium, on the Pyodide that DECKCHECK_PYODIDE names. Each visit starts Python."""

import json
import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from deckcheck.model.language import speaking, tr
from deckcheck.web.site import PYODIDE_FILES
from tests.support.command import invoke
from tests.support.places import example, need, shared_file
from tests.support.programs import program
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD
from tests.web.browser import PHONE, STAY_ON_THIS_MACHINE, Visit, served

pytestmark = pytest.mark.usefixtures("real_cards")

MARKUP = "<script>document.title = 'run'</script><img src=x onerror=\"document.title = 'run'\">"


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(site):
    pyodide = os.environ.get("DECKCHECK_PYODIDE")
    need(pyodide, "DECKCHECK_PYODIDE, the folder of the npm package pyodide")

    def build_site(*options):
        result = invoke("page", "--out", site, "--pyodide", pyodide, *options)
        assert result.exit_code == 0, result.stderr

    return build_site


@pytest.fixture
def server():
    """Closing it takes the site off the network."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def open_site(build, site, server):
    chromium = program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=STAY_ON_THIS_MACHINE)
        yield lambda **options: Visit(browser, server.enter_context(served(site)), **options)
        browser.close()


def shared_lists(region):
    """The cases and the misspelt lists of a region, each with its options by name."""
    for name in ("cases", "misspelt"):
        for line in shared_file(f"decks/{name}.jsonl").read_text("utf-8").splitlines():
            case = json.loads(line)
            options = dict(zip(case["args"][::2], case["args"][1::2], strict=True))
            if not case.get("files") and options.get("--region", "eu") == region:
                yield case, options


@pytest.mark.parametrize(("region", "count"), [("eu", 75), ("jp", 7), ("other", 1)])
def test_it_gives_the_commands_verdict_and_rules(build, open_site, judge, region, count):
    build("--region", region)
    visit, on_the_page, by_the_command = open_site(), {}, {}
    for case, options in shared_lists(region):
        visit.page.locator("#format").select_option(options["-f"])
        visit.paste(f"Date: {options['--date']}\n{case['text']}")
        on_the_page[case["id"]] = visit.outcome()
        deck = judge(case["text"], *case["args"])
        findings = [[finding["rule"], finding["severity"]] for finding in deck["findings"]]
        by_the_command[case["id"]] = deck["verdict"], findings
    assert on_the_page == by_the_command
    assert (len(on_the_page), visit.faults) == (count, [])


def test_a_player_corrects_a_list_on_a_phone_and_checks_again_offline(
    build, site, open_site, server
):
    build()
    assert sum(path.stat().st_size for path in site.rglob("*")) <= 25_000_000
    visit = open_site(viewport=PHONE, has_touch=True, is_mobile=True)
    page, three_typos = visit.page, UNKNOWN_CARD.replace("Paisley", "Pasley").replace("CEO", "CE0")

    assert visit.paste(three_typos) == "UNVERIFIED in G"
    assert visit.texts("#mirror .unverified") == [
        *("4 Pasley Magus (Critical)", "3 Silent Tomm", "4 CE0 Amaterasu")
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert visit.tap("Use Silent Tom") == "UNVERIFIED in G"
    assert visit.text() == three_typos.replace("Tomm", "Tom")
    assert (visit.tap("Correct 2 names"), visit.text()) == ("LEGAL in G", LEGAL)

    page.locator("#offline").wait_for()
    server.close()
    visit.context.set_offline(True)
    page.reload()
    assert (visit.headline(), visit.text()) == ("LEGAL in G", LEGAL)
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n" * 30 + FIFTH_HEAL + "\n" * 30)
    page.locator("#list").press("ControlOrMeta+a")
    page.locator("#list").press("ControlOrMeta+v")
    visit.wait_for_another_text(LEGAL)
    assert visit.headline() == "ILLEGAL in G"
    box, mark = (page.locator(one).first.bounding_box() for one in ("#editor", "#mirror .error"))
    assert box["y"] < mark["y"] < box["y"] + box["height"]
    assert visit.faults == []


def test_markup_files_the_clean_list_scores_and_languages(build, open_site, run, tmp_path):
    build("--event", MARKUP)
    visit = open_site(locale="fr-FR")
    page = visit.page
    with speaking("fr"):
        assert page.locator("#open").inner_text() == tr("Open a file")
    assert page.locator("html").get_attribute("lang") == "fr"
    page.locator("#language").select_option("en")

    visit.paste(f"Player: {MARKUP}\n{LEGAL}1 {MARKUP}")
    assert MARKUP in visit.texts("#decks")[0]
    page.locator("#clean").wait_for()
    assert (page.locator("body script, img").count(), page.title()) == (0, MARKUP)

    table = Path(tmp_path, "deck.csv")
    table.write_text(run("convert", "-", "--to", "csv", stdin=UNKNOWN_CARD).stdout, "utf-16")
    before = visit.text()
    page.locator("#file").set_input_files(table)
    visit.wait_for_another_text(before)
    assert visit.headline() == "UNVERIFIED in G"
    before = visit.text()
    page.get_by_role("button", name="Use Silent Tom").press("Enter")
    visit.wait_for_another_text(before)
    assert visit.headline() == "LEGAL in G"

    page.get_by_role("button", name="Copy the clean list").click()
    page.get_by_role("button", name="Copied").wait_for()
    clean = run("convert", "-", stdin=visit.text()).stdout
    assert page.evaluate("navigator.clipboard.readText()") == clean
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert [page.locator(part).is_visible() for part in ("#clean-text", "#list")] == [True, False]
    page.emulate_media(media="screen")

    finished = example("saint-seiya/finished-game/player-1.txt")
    visit.paste(finished)
    (summary,) = visit.texts(".summary")
    assert "PV" in summary
    assert summary.splitlines()[0] in run("check", "-", stdin=finished).stdout
    assert visit.faults == []


def test_a_returning_player_gets_the_rebuilt_site(build, open_site, tmp_path):
    build()
    visit = open_site()
    assert visit.paste(LEGAL) == "LEGAL in G"
    visit.page.locator("#offline").wait_for()
    bans = tmp_path / "bans.yaml"
    bans.write_text("format: g\nentries:\n  - {kind: banned, cards: [Silent Tom]}\n")
    build("--banlist", bans, "--event", "Rebuilt")

    visit.page.reload()
    visit.page.get_by_role("heading", name="Rebuilt").wait_for()
    assert (visit.headline(), visit.text()) == ("ILLEGAL in G", LEGAL)
    assert (len(visit.page.evaluate("caches.keys()")), visit.faults) == (1, [])


def test_pyodide_from_another_origin_is_kept_for_offline_too(site, open_site, server, monkeypatch):
    elsewhere = server.enter_context(served(Path(os.environ["DECKCHECK_PYODIDE"]).resolve()))
    monkeypatch.setattr("deckcheck.web.site.PYODIDE_URL", elsewhere)
    assert invoke("page", "--out", site).exit_code == 0
    visit = open_site()
    visit.page.locator("#offline").wait_for()
    server.close()
    visit.context.set_offline(True)
    visit.page.reload()
    assert visit.paste(LEGAL) == "LEGAL in G"
    assert set(visit.faults) == {elsewhere + name for name in PYODIDE_FILES}


def test_it_says_so_when_python_cannot_be_loaded(build, site, open_site):
    build()
    (site / "pyodide/pyodide.asm.wasm").unlink()
    open_site().page.get_by_text("The checker could not start").wait_for(timeout=60_000)
