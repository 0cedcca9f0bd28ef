"""Run a released commit and the working tree on the same decks, and show every difference.

    python scripts/compare_with_release.py [REVISION]

Each side is one offline process with its own folder and cache. It needs ../shared, and exits 1 if
any output, exit code or written file differs.
"""

import difflib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from runpy import run_path

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
RELEASE = "cbbc03d"
OUTPUTS = ("text", "json", "jsonl", "github", "sarif", "junit", "csv", "html")
FORMATS = ("g", "v-premium", "premium", "d-standard")
DAY = "--date=2026-12-24"


def records(name):
    return [json.loads(line) for line in (SHARED / name).read_bytes().splitlines()]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def random_decks(count):
    """Legal, faulty and misspelt lists, with and without numbers, headings and headers."""
    cards, random = records("cards/cards.jsonl"), Random(1)
    builder = run_path(str(ROOT / "tests/support/real_decks.py"))["DeckBuilder"](cards)
    homes = {format: builder.homes(format) for format in FORMATS}
    for number in range(count):
        format = random.choice(FORMATS)
        deck = builder.legal(random, format, random.choice(homes[format]))
        line, fault = random.choice(deck), random.randrange(6)
        if fault == 0:
            line[1] += random.choice((-1, 1, 2))
        elif fault == 1:
            line[2] = random.choice(cards)
        elif fault == 2:
            name = line[2]["name"]
            at = random.randrange(len(name))
            line[2] = line[2] | {"name": name[:at] + name[at + 1 :]}
        bare = "".join(f"{copies} {card['name']}\n" for _, copies, card in deck)
        numbered = "".join(f"{n}x {c['name']} ({c['numbers'][0]})\n" for _, n, c in deck)
        header = f"Player: Player {number}\nFormat: {random.choice((format, format, 'standard'))}\n"
        header = random.choice(("", header, header, header + "Date: 2022-01-01\nSleeves: 3\n"))
        yield header + random.choice((builder.text(deck), builder.text(deck), bare, numbered))


def prepare(folder):
    """Write the decks into the folder, and give the commands to run there."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(SHARED / "decks/real", folder / "real")
    for number, text in enumerate(random_decks(1000)):
        write(folder / f"random/{number // 100}/{number:03}.txt", text)
    for path in (folder / "examples/saint-seiya/finished-game").glob("*.txt"):
        write(folder / "dated-game" / path.name, "Date: 2022-01-01\n" + path.read_text("utf-8"))
    write(folder / "next.yaml", "format: g\nentries: [{kind: banned, cards: [Silent Tom]}]\n")
    cases = {}
    for case in records("decks/cases.jsonl"):
        group = cases.setdefault(tuple(case["args"]), f"cases/{len(cases)}")
        write(folder / group / f"{case['id']}.txt", case["text"])

    batches = [[*options, group] for options, group in cases.items()]
    batches += [[DAY, name] for name in ("real", "examples", "random")]
    commands = [["cards", "import", str(SHARED / "cards/cards.jsonl")]]
    commands += [["check", "-o", kind, *batch] for batch in batches for kind in OUTPUTS]
    # The slower commands get the first hundred random decks, and `convert` the first thirty.
    batches[-1] = [DAY, "random/0"]
    commands += [["stats", "-o", kind, *batch] for batch in batches for kind in ("text", "json")]
    commands += [["sheet", f"--out={n}.pdf", *batch] for n, batch in enumerate(batches)]
    for pattern in ("real/*", "examples/*legal/*", "examples/*/setup.txt", "random/0/0[012]*"):
        for path in sorted(folder.glob(pattern)):
            deck = str(path.relative_to(folder))
            commands += [["convert", DAY, "-t", to, deck] for to in ("text", "yaml", "json", "csv")]
    decks = ["real", "examples", "random/0"]
    for kind in ("text", "json"):
        commands += [
            ["score", "-o", kind, "examples/saint-seiya/finished-game"],
            ["score", "-o", kind, "dated-game"],
            ["impact", "-o", kind, DAY, "--banlist=next.yaml", *decks],
            ["impact", "-o", kind, "--from=2019-01-01", "--to=2026-12-24", *decks],
        ]
    for day in ("--date=2018-06-01", "--date=2021-06-01", DAY):
        commands += [["banlist", day, "--region", region] for region in ("eu", "jp")]
    return [*commands, ["lock", DAY, *decks], ["check", "--locked", *decks]]


def run_side(tree):
    """In the side's own process: run each command, and print all that it gave, as JSON."""
    from click.testing import CliRunner

    import deckcheck.cli

    assert Path(deckcheck.cli.__file__).is_relative_to(tree), deckcheck.cli.__file__
    results = {}
    for command in json.loads(Path("../commands.json").read_bytes()):
        before = set(Path().iterdir())
        done = CliRunner().invoke(deckcheck.cli.cli, command, catch_exceptions=False)
        parts = {"exit code": str(done.exit_code), "stdout": done.stdout, "stderr": done.stderr}
        for path in set(Path().iterdir()) - before:
            parts[path.name] = path.read_bytes().decode("utf-8", "backslashreplace")
        for part, text in parts.items():
            results[f"{' '.join(command)}: {part}"] = text.replace(str(Path.cwd().parent), "")
    json.dump(results, sys.stdout)


def start_side(tree, folder, inputs, commands):
    shutil.copytree(inputs, folder / "decks")
    write(folder / "commands.json", json.dumps(commands))
    settings = {"PYTHONPATH": tree, "DECKCHECK_CACHE_DIR": folder / "cache", "DECKCHECK_OFFLINE": 1}
    settings["SOURCE_DATE_EPOCH"] = 0  # or a font in a PDF is stamped with the time
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    command = [sys.executable, Path(__file__).resolve(), "--side", tree]
    return subprocess.Popen(command, cwd=folder / "decks", env=environment, stdout=subprocess.PIPE)


def short_diff(old, new):
    diff = difflib.unified_diff(old.splitlines(True), new.splitlines(True), n=0)
    lines = [line for line in diff if not line.startswith("@@")][2:]
    # A whole JSON report is one line, so start near where the lines part.
    pairs = zip(lines[0][1:], lines[1][1:], strict=False) if len(lines) > 1 else ()
    start = max(0, next((at for at, (a, b) in enumerate(pairs) if a != b), 0) - 60)
    shown = [f"{line[0]} {line[1 + start :] or line[1:]!r:.160}" for line in lines[:8]]
    return shown + [f"and {len(lines) - 8} more lines"] * (len(lines) > 8)


def compare(revision=RELEASE):
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary).resolve()
        subprocess.run(["git", "archive", "-o", top / "old.zip", revision], cwd=ROOT, check=True)
        shutil.unpack_archive(top / "old.zip", top / "release")
        commands = prepare(top / "inputs")
        trees = {"old": top / "release", "new": ROOT}
        sides = [start_side(tree, top / n, top / "inputs", commands) for n, tree in trees.items()]
        printed = [side.communicate()[0] for side in sides]
    if any(side.returncode for side in sides):
        sys.exit("A side crashed: see its traceback above.")
    old, new = map(json.loads, printed)
    differing = [key for key in old | new if old.get(key) != new.get(key)]
    for key in differing:
        print(key, *short_diff(old.get(key, "(none)"), new.get(key, "(none)")), sep="\n  ")
    print(f"{len(differing)} of {len(old | new)} results differ, from {len(commands)} commands")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(run_side(sys.argv[2]) if sys.argv[1:2] == ["--side"] else compare(*sys.argv[1:]))
