"""Several processes give what one deck at a time gives."""

import json
from random import Random

import pytest

from deckcheck.check import parallel
from tests.support.places import ROOT, example, tries
from tests.support.real_decks import SERIES, DeckBuilder


def random_lists(builder, count):
    """Legal, illegal, misspelt, ambiguous and unreadable ones, with and without a format."""
    random = Random(1)
    for _ in range(count):
        format = random.choice(list(SERIES))
        deck = builder.legal(random, format, random.choice(builder.homes(format)))
        random.choice(deck)[1] += random.choice([0, 0, 1])
        lines = builder.text(deck).splitlines()
        if random.random() < 0.3:
            lines = [line.partition(" (")[0] for line in lines]
        if random.random() < 0.1:
            lines[3] += "q"
        header = random.choice([f"Format: {format}", "", "Date: 2021-06-01", "Format: chess"])
        yield "\n".join([header, *lines]) if random.random() < 0.9 else header


def test_a_batch_gives_the_results_of_single_decks(run, folder, pool_cards, records, monkeypatch):
    monkeypatch.setattr(parallel, "_FILES_IN_A_SHARE", tries(100))
    lists = random_lists(DeckBuilder(records), tries(240))
    files = {f"decks/{number:03}.txt": text for number, text in enumerate(lists)}
    folder(files)

    singly = [run("check", "-o", "jsonl", name).stdout for name in files]

    verdicts = {json.loads(line)["verdict"] for line in singly}
    assert verdicts == {"legal", "illegal", "unverified", "unreadable"}
    for jobs in (1, 3):
        assert run("check", "-o", "jsonl", "--jobs", jobs, *files).stdout == "".join(singly)


def test_workers_use_the_wikis_list_and_leave_requests_to_the_first_process(
    run, folder, wiki_server
):
    wiki_server.show_list(
        "<p>Effective from January 29th, 2021.</p><table>"
        "<tr><th>Name</th><th>Format</th><th>Description</th></tr>"
        "<tr><td>Silent Tom</td><td>Premium</td><td>Cannot be used</td></tr></table>"
    )
    premium = example("legal/premium.txt")
    files = {f"decks/{number:03}.txt": premium for number in range(250)}
    folder(files | {"decks/150.txt": premium.replace("Silent Tom", "Mystery")})

    result = run("check", "-o", "jsonl", "--jobs", 2, "decks")

    verdicts = [json.loads(line)["verdict"] for line in result.stdout.splitlines()]
    assert verdicts == ["illegal"] * 150 + ["unverified"] + ["illegal"] * 99
    assert sum(asked.get("page") is not None for asked in wiki_server.requests) == 1
    assert any("Mystery" in str(asked) for asked in wiki_server.requests)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_wrong_format_file_stops_the_run_with_its_message(run, folder, jobs):
    folder({"a.txt": "", "b/.deckcheck.yaml": "format: chess", "b/b.txt": example("legal/g.txt")})
    result = run("check", "--jobs", jobs, "a.txt", "b/b.txt")
    assert result.exit_code == 2
    assert "format: unknown format 'chess'" in result.stderr


def test_a_batch_of_the_other_game_never_contacts_the_wiki(run, wiki_server):
    assert run("check", "--jobs", 2, ROOT / "examples/saint-seiya").exit_code == 0
    assert wiki_server.requests == []
