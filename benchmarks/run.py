"""Measure start-up, throughput and memory, each against a baseline in the same run.

    python benchmarks/run.py [--showdown FOLDER]

Run it with the Python that deckcheck is installed in. It needs ../shared for the real cards, and a
POSIX system for the memory figures. FOLDER is where `npm install pokemon-showdown@0.11.11` was run;
without it, or without Node, that baseline is left out.

A change for speed stays only if it gains 5% or more, by the clock: a count of instructions misses
the system calls of the card cache. Three quarters of start-up is loading modules. In a batch, no
one function is worth tuning: reading and resolving take 30% each, and the rules a fifth.
"""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))

from benchmarks.names import with_a_slip  # noqa: E402
from deckcheck.model.names import fold  # noqa: E402
from tests.support.real_decks import SERIES, DeckBuilder  # noqa: E402

CARDS = ROOT.parent / "shared/cards/cards.jsonl"
DECKCHECK = str(Path(sysconfig.get_path("scripts"), "deckcheck"))
STARTS, BATCHES, FILES = 61, 5, 10_000
# A small parent, since a child's peak memory starts from that of the process that forks it.
PEAK_MEMORY = """
import os, sys
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
_, status, usage = os.wait4(child, 0)
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--showdown", type=Path, metavar="FOLDER")
    showdown = parser.parse_args().showdown
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(DECKCHECK_CACHE_DIR=str(folder / "cache"), DECKCHECK_OFFLINE="1")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        seconds(DECKCHECK, "cards", "import", CARDS)
        decks = random_decks(FILES)
        print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
        one_deck(folder, next(deck for deck in decks if deck.startswith("Format: premium")))
        many_files(folder, decks, showdown)
        misspelt(folder, decks[:300])
        doubts(folder, decks[:300])
        fix_event(folder, decks)
        many_dates(decks)
        long_pipe(decks)


def records():
    return [json.loads(line) for line in CARDS.read_text(encoding="utf-8").splitlines()]


def random_decks(count):
    """Different legal decks, of every format and clan in turn."""
    builder, random = DeckBuilder(records()), Random(0)
    homes = {format: builder.homes(format) for format in SERIES}
    return [
        f"Format: {format}\n{builder.text(builder.legal(random, format, home))}"
        for format in islice(cycle(SERIES), count)
        for home in [random.choice(homes[format])]
    ]


def one_deck(folder, deck):
    path = folder / "premium.txt"
    path.write_text(deck, encoding="utf-8")
    check, click = (DECKCHECK, "check", path), (sys.executable, "-c", "import click")
    seconds(*check)  # the first run parses the data files
    pairs = [(seconds(*check), seconds(*click)) for _ in range(STARTS)]
    ours, baseline = (median(times) * 1000 for times in zip(*pairs, strict=True))
    print(f"One deck: {ours:.0f} ms; import click {baseline:.0f} ms; ratio {ours / baseline:.2f}")
    print(f"One deck, peak memory: {measured(*check)[1]:.1f} MiB")


def many_files(folder, decks, showdown):
    (folder / "decks").mkdir()
    for number, deck in enumerate(decks):
        (folder / f"decks/{number:05}.txt").write_text(deck, encoding="utf-8")
    check = (DECKCHECK, "check", "-o", "jsonl", folder / "decks")
    node = showdown and shutil.which("node")
    rounds = [(seconds(*check), node and showdown_rate(node, showdown)) for _ in range(BATCHES)]
    ours = len(decks) / median(taken for taken, _ in rounds)
    one_core = len(decks) / seconds(*check, "--jobs", "1")
    print(f"{len(decks)} files: {ours:.0f} decks a second ({one_core:.0f} with --jobs 1)")
    if node:
        theirs = median(rate for _, rate in rounds)
        print(f"Pokémon Showdown: {theirs:.0f} teams a second; ratio {ours / theirs:.2f}")
    else:
        print("Pokémon Showdown: left out; it needs Node and --showdown")


def showdown_rate(node, folder):
    command = [node, ROOT / "benchmarks/showdown.js", folder.resolve(), str(FILES)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def misspelt(folder, decks):
    random, real = Random(0), {fold(record["name"]) for record in records()}

    def slipped(found):
        return found[1] + with_a_slip(found[2], random, real)

    # A name ends at its number's bracket, if it has one.
    wrong = [re.sub(r"(?m)^(\d+ )(.+?)(?= \(\S+/.*\)$|$)", slipped, deck) for deck in decks]
    slow, fast = compared(folder / "misspelt", (wrong, 3), (decks, 0))
    print(f"Misspelt decks: {slow:.2f} s; spelt right {fast:.2f} s; ratio {slow / fast:.1f}")


def doubts(folder, decks):
    """The same lists with and without a doubt on each of their first card lines."""
    cases = (
        ("10 // Japanese, in a legal deck", " // Japanese", 10, 0),
        ("10 // Japanese, in 70 cards", " // Japanese", 10, 20),
        ("9 (maybe), in a legal deck", " (maybe)", 9, 0),
        ("9 (maybe), in 120 lines", " (maybe)", 9, 100),
    )
    for number, (title, tag, tags, surplus) in enumerate(cases):
        plain = [re.sub(r"(?m)^1 .*\n", r"\g<0>" * (1 + surplus), deck, count=1) for deck in decks]
        tagged = [re.sub(r"(?m)^\d+ .*", rf"\g<0>{tag}", deck, count=tags) for deck in plain]
        codes = (1, 1) if surplus else (3, 0)
        slow, fast = compared(folder / f"doubts{number}", *zip((tagged, plain), codes, strict=True))
        print(f"{title}: {slow:.2f} s; without {fast:.2f} s; ratio {slow / fast:.1f}")


def fix_event(folder, decks):
    """`fix` on a form's export in which every player writes the crest's name short."""
    standard = (deck for deck in decks if deck.startswith("Format: d-standard"))
    lists = [deck.replace("Ride Deck\n", "Ride Deck\n1 Energy Gen\n") for deck in standard]
    path, medians = folder / "event.csv", []
    for players in (100, 1000):
        rows = zip((f"Player {number}" for number in range(players)), cycle(lists))
        table, times = [("Player", "Deck list"), *rows], []
        for _ in range(BATCHES):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(table)
            times.append(seconds(DECKCHECK, "fix", path))
        if path.read_text(encoding="utf-8").count("Energy Generator") != players:
            sys.exit("fix did not correct every list")
        medians.append(median(times))
    small, large = medians
    print(f"fix, 1000 players: {large:.2f} s; 100: {small:.2f} s; ratio {large / small:.1f}")


def compared(folder, *batches):
    """The median seconds of each batch: its lists, and the exit code that it must give."""
    for number, (texts, _) in enumerate(batches):
        (folder / str(number)).mkdir(parents=True)
        for at, text in enumerate(texts):
            (folder / f"{number}/{at:03}.txt").write_text(text, encoding="utf-8")
    check = (DECKCHECK, "check", "-j", "1", "-o", "jsonl")
    rounds = [
        [seconds(*check, folder / str(at), code=code) for at, (_, code) in enumerate(batches)]
        for _ in range(BATCHES)
    ]
    return map(median, zip(*rounds, strict=True))


def many_dates(decks):
    deck = next(deck for deck in decks if deck.startswith("Format: g"))
    peaks = []
    for count in (300, 3000):
        days = (date(2026, 1, 1) + timedelta(later) for later in range(count))
        pipe = "".join(json.dumps({"text": f"Date: {day}\n{deck}"}) + "\n" for day in days)
        peaks.append(measured(DECKCHECK, "check", "-o", "jsonl", "-", pipe=pipe)[1])
    print(
        f"3000 dates: {peaks[1]:.0f} MiB; 300: {peaks[0]:.0f} MiB; ratio {peaks[1] / peaks[0]:.2f}"
    )


def long_pipe(decks):
    results = []
    for count in (len(decks), 10 * len(decks)):
        lines = (
            json.dumps({"name": f"Deck {number}", "text": deck}) + "\n"
            for number, deck in enumerate(islice(cycle(decks), count))
        )
        results.append(measured(DECKCHECK, "check", "-o", "jsonl", "-", pipe="".join(lines)))
        print(f"{count} decks through a pipe: {results[-1][0]:.1f} s, {results[-1][1]:.0f} MiB")
    time_ratio, memory_ratio = (long / short for short, long in zip(*results, strict=True))
    print(f"Ten times the decks: {time_ratio:.1f} times the time, {memory_ratio:.2f} the memory")


def seconds(*command, code=0):
    """Any other exit code is a fault."""
    start = time.perf_counter()
    if subprocess.run(command, stdout=subprocess.DEVNULL).returncode != code:
        sys.exit(f"{command} did not exit with {code}")
    return time.perf_counter() - start


def measured(*command, pipe=""):
    """Seconds, and peak memory in MiB."""
    wrapped, content = [sys.executable, "-S", "-c", PEAK_MEMORY, *command], pipe.encode()
    start = time.perf_counter()
    result = subprocess.run(
        wrapped, input=content, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return time.perf_counter() - start, int(result.stderr.split()[-1]) / 2**20


if __name__ == "__main__":
    main()
