"""A list, its locked check and its clean copy get one verdict, on all the lists of ../shared.

Outside CI, each test takes its own seeded fifth of them.
"""

import json
from itertools import groupby
from random import Random

import pytest

from tests.support.command import invoke
from tests.support.places import sample, shared_file

KINDS = ("txt", "yaml", "json", "csv")
# What tournament reports have under a list. None of it is a card, though some of it is like one.
REMARKS = ("R1 Varga W", "R2 Gancelot L", "Went 4-1 at locals", "Beat 2 Kagero Players", "Top Cut")


def rows(name):
    return list(map(json.loads, shared_file(f"decks/{name}.jsonl").read_bytes().splitlines()))


def shared_lists():
    """The options, file name and content of each, with any files that the options name."""
    for case in (*rows("cases"), *rows("ordinary"), *rows("misspelt")):
        yield case["args"], f"{case['id']}.txt", case["text"].encode(), case.get("files") or {}
    for trap in rows("traps"):
        content = shared_file(f"decks/traps/{trap['file']}").read_bytes()
        yield trap["args"], trap["file"], content, {}
    for name, real in json.loads(shared_file("decks/real.json").read_bytes()).items():
        yield ["-f", real["format"]], name, shared_file(f"decks/real/{name}").read_bytes(), {}


@pytest.fixture
def check(corrected_cards, monkeypatch):
    monkeypatch.setenv("DECKCHECK_CACHE_DIR", corrected_cards["DECKCHECK_CACHE_DIR"])
    return lambda *arguments: json.loads(invoke("check", "-o", "json", *arguments).stdout)["decks"]


def verdicts(decks):
    """A clean copy leaves out what holds no list and names no player."""
    kept = [deck for deck in decks if deck["verdict"] != "unreadable" or deck["player"]]
    return [(deck["player"], deck["verdict"], deck["ruleset"]) for deck in kept]


def findings(decks):
    """Without the wording, which may give the day of the card data. A lock has no such day."""
    unworded = {"message": None, "fix": None}
    return {d["source"]: (d["verdict"], [f | unworded for f in d["findings"]]) for d in decks}


def without_format(options):
    at = options.index("-f") if "-f" in options else len(options)
    return options[:at] + options[at + 2 :]


def test_each_list_has_the_verdict_of_its_own_lock_and_of_its_copy(check, folder):
    random = Random(0)
    for options, name, content, files in sample(list(shared_lists()), "alone"):
        here = folder({name: content, **files})
        plain, copy = check(name, *options), f"copy.{random.choice(KINDS)}"
        if not verdicts(plain):
            continue
        (here / "deckcheck.lock").unlink(missing_ok=True)
        invoke("lock", name, *options)
        invoke("convert", name, *options, "--lang", random.choice(["en", "fr"]), "--out", copy)

        assert findings(check("--locked", name)) == findings(plain)
        assert verdicts(check(copy, *without_format(options))) == verdicts(plain), name
        (here / copy).unlink()


@pytest.mark.parametrize("options", [[], ["--accept-names"]])
def test_one_lock_repeats_the_findings_of_a_whole_repository(check, folder, options):
    random = Random(0)
    for _, name, content, _ in sample(list(shared_lists()), f"repository{options}"):
        remarks = "\n".join(["", *random.sample(REMARKS, 2)]) if name.endswith(".txt") else ""
        folder({name: content + remarks.encode()})
    plain = check(".", *options)
    invoke("lock", *options)

    assert findings(check("--locked", ".")) == findings(plain)


@pytest.mark.parametrize("kind", KINDS)
def test_a_copy_of_many_lists_reads_back_as_those_lists(check, folder, kind):
    lists = sorted(one for one in sample(list(shared_lists()), kind) if not one[3])
    for options, group in groupby(lists, lambda one: one[0]):
        files = {name: content for _, name, content, _ in group}
        folder(files)
        invoke("convert", *files, *options, "--lang", "fr", "--out", f"copy.{kind}", "--force")

        copied = check(f"copy.{kind}", *without_format(options))
        assert verdicts(copied) == verdicts(check(*files, *options)), list(files)
