"""The site's size and speed: python benchmarks/page.py PYODIDE_FOLDER [CARD_FILE]

Each visit is a first one, in a new profile of headless Chromium, from a server on loopback.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.events import write_table  # noqa: E402
from tests.web.browser import PHONE, STAY_ON_THIS_MACHINE, Visit, served  # noqa: E402
from tests.web.desk import open_export  # noqa: E402

VISITS, LATER_LISTS, SECONDS_TO_READ = 3, 5, 5
PLAYERS = 500
# From the input event to the verdict, so it includes the page's pause for more typing.
TIME_A_PASTE = """text => new Promise(resolve => {
    const list = document.getElementById("list"), main = document.querySelector("main");
    const start = performance.now();
    list.value = text;
    list.dispatchEvent(new Event("input"));
    new MutationObserver(() => resolve((performance.now() - start) / 1000))
        .observe(main, {attributeFilter: ["aria-busy"]});
})"""

WATCH_PAUSES = """() => {
    window.pauses = [0];
    new PerformanceObserver(tasks => pauses.push(...tasks.getEntries().map(task => task.duration)))
        .observe({type: "longtask"});
}"""
# From the input event to the frame after it.
TIME_A_SEARCH = """words => new Promise(resolve => {
    const box = document.getElementById("player"), start = performance.now();
    box.value = words;
    box.dispatchEvent(new Event("input", {bubbles: true}));
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
})"""


def with_three_typos(text, turn):
    """Other names and slips each turn, so that nothing is remembered."""
    lines = text.splitlines()
    cards = [at for at, line in enumerate(lines) if line[:1].isdigit()]
    for at in cards[turn::LATER_LISTS][:3]:
        lines[at] = lines[at][:3] + lines[at][4:]
    return "\n".join(lines)


def measure(browser, address, text):
    start = time.perf_counter()
    visit = Visit(browser, address, PHONE)
    assert visit.paste(text).startswith("LEGAL")
    first, later = time.perf_counter() - start, []
    time.sleep(SECONDS_TO_READ)
    for turn in range(LATER_LISTS):
        later.append(visit.page.evaluate(TIME_A_PASTE, with_three_typos(text, turn)))
        assert len(visit.texts("[data-rule=unknown-card]")) == 3
        time.sleep(1)
    visit.context.close()
    return first, later


def write_export(path):
    """The shared ordinary lists in turn. Every tenth has three typos."""
    lines = (ROOT.parent / "shared/decks/ordinary.jsonl").read_text("utf-8").splitlines()
    rows = [["Your name", "Format", "Deck list"]]
    for number, case in zip(range(PLAYERS), cycle(map(json.loads, lines))):
        text = case["text"] if number % 10 else with_three_typos(case["text"], 0)
        rows.append([f"Player {number}", case["args"][case["args"].index("-f") + 1], text])
    return write_table(path, rows)


def measure_the_desk(browser, address, export):
    page = Visit(browser, address, path="desk.html").page
    page.locator("#headline", has_text="Open the sign-ups").wait_for()
    page.evaluate(WATCH_PAUSES)
    start = time.perf_counter()
    open_export(page, export)
    seconds = time.perf_counter() - start
    assert page.locator(".deck").count() == PLAYERS
    pause = page.evaluate("Math.max(...pauses) / 1000")
    searches = [page.evaluate(TIME_A_SEARCH, words) for words in ("4", "42", "421", "42", "4", "")]
    return {
        f"seconds to check {PLAYERS} players": seconds,
        "longest pause of the page meanwhile": pause,
        "slowest search among them": max(searches),
    }


def main(pyodide, cards=ROOT.parent / "shared/cards/cards.jsonl"):
    text = (ROOT / "examples/legal/g.txt").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        site = Path(folder, "site")
        env = os.environ | {"DECKCHECK_CACHE_DIR": f"{folder}/cache", "DECKCHECK_OFFLINE": "1"}
        for words in (("cards", "import", cards), ("page", "--out", site, "--pyodide", pyodide)):
            subprocess.run([sys.executable, "-m", "deckcheck", *words], env=env, check=True)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        chromium = shutil.which("chromium")
        browser = driver.chromium.launch(executable_path=chromium, args=STAY_ON_THIS_MACHINE)
        with served(site) as address:
            visits = [measure(browser, address, text) for _ in range(VISITS)]
            desk = measure_the_desk(browser, address, write_export(Path(folder, "event.csv")))
    first, later = zip(*visits, strict=True)
    figures = {
        "megabytes": size / 1e6,
        "median seconds to the first verdict": statistics.median(first),
        "median seconds with three typos": statistics.median(s for one in later for s in one),
        **desk,
    }
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}, indent=1))


if __name__ == "__main__":
    main(*sys.argv[1:])
