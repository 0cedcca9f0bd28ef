"""The checker page in Chromium. Each visit starts Python."""

import json
import re
import shutil
from pathlib import Path

import pytest

from deckcheck.web.site import MANIFEST, PYODIDE_FILES
from tests.support.command import invoke
from tests.support.places import ROOT, shared_file
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD
from tests.web.browser import PHONE, served

pytestmark = pytest.mark.usefixtures("real_cards")

MARKUP = "<script>document.title = 'run'</script><img src=x onerror=\"document.title = 'run'\">"
# The second tap of a double tap, on the button that has just moved into the first one's place.
# The page's timers are held meanwhile, so that a busy machine cannot make it a slow tap.
TAP_THE_NEXT_BUTTON_TOO = """() => {
    const usual = setTimeout, held = [];
    window.setTimeout = (act, wait) => (wait > 500 ? held.push(act) : usual(act, wait));
    new MutationObserver((_, observer) => {
        const next = [...document.querySelectorAll(".suggestions button")].at(-1);
        window.tappedNext = next.textContent;
        next.click();
        observer.disconnect();
        window.setTimeout = usual;
        held.forEach((act) => act());
    }).observe(document.getElementById("decks"), {childList: true});
}"""


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(site, pyodide):
    def build_site(*options):
        result = invoke("page", "--out", site, "--pyodide", pyodide, *options)
        assert result.exit_code == 0, result.stderr
        return site

    return build_site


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
    visit, on_the_page, by_the_command = open_site(build("--region", region)), {}, {}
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
    usual_site, open_site, server
):
    assert sum(path.stat().st_size for path in usual_site.rglob("*")) <= 25_000_000
    visit = open_site(usual_site, viewport=PHONE, has_touch=True, is_mobile=True)
    page, three_typos = visit.page, UNKNOWN_CARD.replace("Paisley", "Pasley").replace("CEO", "CE0")

    assert visit.paste(three_typos) == "UNVERIFIED in G"
    assert visit.texts("#mirror .unverified") == [
        *("4 Pasley Magus (Critical)", "3 Silent Tomm", "4 CE0 Amaterasu")
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.evaluate(TAP_THE_NEXT_BUTTON_TOO)
    assert visit.tap("Use Silent Tom") == "UNVERIFIED in G"
    one_corrected = three_typos.replace("Tomm", "Tom")
    assert (visit.text(), page.evaluate("tappedNext")) == (one_corrected, "Use CEO Amaterasu")
    assert visit.texts("#change li") == ["line 19: 3 Silent Tomm → 3 Silent Tom"]
    assert visit.low_targets() == []
    assert (visit.tap("Correct 2 names"), visit.text()) == ("LEGAL in G", LEGAL)

    assert (visit.tap("Undo"), visit.text()) == ("UNVERIFIED in G", one_corrected)
    for keys, text in (("z", three_typos), ("Shift+z", one_corrected), ("Shift+z", LEGAL)):
        page.locator("#list").press(f"ControlOrMeta+{keys}")
        assert visit.text() == text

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


def test_markup_files_and_the_clean_list(build, open_site, run, tmp_path):
    visit = open_site(build("--event", MARKUP))
    page, marked_up = visit.page, f"Player: {MARKUP}\n{LEGAL}1 {MARKUP}"
    visit.paste(marked_up)
    assert MARKUP in visit.texts("#decks")[0]
    page.locator("#clean").wait_for()
    assert (page.locator("body script, img").count(), page.title()) == (0, MARKUP)

    table = Path(tmp_path, "deck.csv")
    table.write_text(run("convert", "-", "--to", "csv", stdin=UNKNOWN_CARD).stdout, "utf-16")
    assert (visit.open(table), visit.texts("#change li")) == (
        "UNVERIFIED in G",
        ["Opened deck.csv"],
    )
    visit.tap("Undo")
    assert visit.text() == marked_up
    visit.open(table)
    assert visit.tap("Use Silent Tom") == "LEGAL in G"
    assert visit.copy() == run("convert", "-", stdin=visit.text()).stdout
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert [page.locator(part).is_visible() for part in ("#clean-text", "#list")] == [True, False]
    page.emulate_media(media="screen")

    players = sorted((ROOT / "examples/saint-seiya/finished-game").iterdir())
    assert visit.open(*players) == "3 decks: 3 legal"
    assert visit.texts("#outlook, #ranking th") == [
        *("Player 1 wins with 16 PV.", "Player 1", "Player 2", "Player 3")
    ]
    visit.open(players[2])
    assert visit.paste(LEGAL) == "LEGAL in G"  # and no longer read as YAML
    assert visit.faults == []


def test_a_french_player_returns_with_a_format_that_the_last_release_stored(usual_site, open_site):
    visit = open_site(usual_site, viewport=PHONE, locale="en-GB")
    page, off_clan = visit.page, LEGAL.replace("Silent Tom", "Blaster Blade")
    stored = {"version": 1, "text": off_clan, "suffix": "", "format": "extreme-fight"}
    stored["language"] = "fr"
    page.evaluate("kept => localStorage.setItem('deckcheck /site/', kept)", json.dumps(stored))
    page.reload()

    assert (visit.headline(), visit.text()) == ("LÉGAL en Extreme Fight", off_clan)
    said = "La liste est prévue pour G, mais a été vérifiée en Extreme Fight."
    assert visit.texts("#status[data-overruled] #overruled") == [said]
    assert "extreme-fight" in visit.copy("Copier la liste")
    page.get_by_role("button", name="Vérifier en G").click()
    assert (visit.headline(), visit.texts("#overruled")) == ("ILLÉGAL en G", [""])

    page.locator("#clean summary").click()
    shown = " ".join(page.locator("header, #status, .bar, .actions, #results").all_inner_texts())
    assert page.locator("html").get_attribute("lang") == "fr"
    assert "Deck principal\n" in visit.texts("#clean-text")[0]
    assert not re.search(r"single-clan|\b(is|list|line|error|Main Deck|G Deck)\b", shown)


def test_a_returning_player_gets_the_rebuilt_site(build, open_site, tmp_path):
    visit = open_site(build())
    assert visit.paste(LEGAL) == "LEGAL in G"
    visit.page.locator("#offline").wait_for()
    bans = tmp_path / "bans.yaml"
    bans.write_text("format: g\nentries:\n  - {kind: banned, cards: [Silent Tom]}\n")
    build("--banlist", bans, "--event", "Rebuilt")

    visit.page.reload()
    visit.page.get_by_role("heading", name="Rebuilt").wait_for()
    assert (visit.headline(), visit.text()) == ("ILLEGAL in G", LEGAL)
    assert (len(visit.page.evaluate("caches.keys()")), visit.faults) == (1, [])


def test_pyodide_from_another_origin_is_kept_for_offline_too(
    site, open_site, server, pyodide, monkeypatch
):
    elsewhere = server.enter_context(served(Path(pyodide).resolve()))
    monkeypatch.setattr("deckcheck.web.site.PYODIDE_URL", elsewhere)
    assert invoke("page", "--out", site).exit_code == 0
    visit = open_site(site)
    visit.page.locator("#offline").wait_for()
    server.close()
    visit.context.set_offline(True)
    visit.page.reload()
    assert visit.paste(LEGAL) == "LEGAL in G"
    assert set(visit.faults) == {elsewhere + name for name in PYODIDE_FILES}


def test_it_says_so_when_a_download_fails(usual_site, site, open_site):
    shutil.copytree(usual_site, site)
    for name in (MANIFEST, "worker.js", "deckcheck.zip", *(f"pyodide/{n}" for n in PYODIDE_FILES)):
        (site / name).rename(site / "away")
        visit = open_site(site)
        visit.page.get_by_text("The checker could not start").wait_for(timeout=60_000)
        visit.context.close()
        (site / "away").rename(site / name)
