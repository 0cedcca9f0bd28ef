"""A team event of 40 players, from the first sign-up to the table."""

import csv
import json

from tests.support.deck_log import reply_for
from tests.support.decks import card, deck
from tests.support.events import write_table

CLANS = ("Kagero", "Genesis", "Granblue", "Narukami")
CODES = {5: "CODE5", 6: "https://decklog-en.bushiroad.com/view/CODE6", 7: "GONE7"}
FILES = {
    "cup.yaml": "title: Cup\nextends: g\nteam: {size: 4, different: clan}",
    ".deckcheck.yaml": "cards: cards.jsonl\nnames: {Sparky: Kagero Captain}",
}
OPTIONS = ("-f", "cup.yaml", "--date", "2026-12-24", "--latest", "--deck-log")


def list_of(clan, captain=None):
    lines = deck(f"1 {captain or 'Captain'}").splitlines()
    own = [line.replace(" ", f" {clan} ", 1) if line[0].isdigit() else line for line in lines]
    return "\n".join([*own[:-1], f"1 {captain}"] if captain else own)


def cards():
    from tests.support.decks import STOCK

    usual = [c for c in (*STOCK, card("Captain")) if c["series"] == "original"]
    own = (c | {"name": f"{clan} {c['name']}", "clans": [clan]} for clan in CLANS for c in usual)
    return "\n".join(map(json.dumps, own))


def sign_ups():
    lists = {n: list_of(CLANS[n % 4]) for n in range(40)} | CODES
    lists[8] = list_of("Kagero", captain="Sparky")
    lists[13] = list_of("Kagero")  # as Player 12 of the same team has
    first = lists | {20: lists[20] + "\n1 Kagero Chick", 25: "I will send it later"}
    entries = [(1, n, text) for n, text in first.items()] + [(2, n, lists[n]) for n in (20, 25)]
    rows = [
        [f"2026-12-0{day} 10:{n:02}", f"p{n}@example.com", f"Player {n}", f"Team {n // 4}", text]
        for day, n, text in entries
    ]
    return [["Timestamp", "Email", "Your name", "Team", "Deck list"], *rows]


def test_approvals_and_a_drop_survive_a_new_export(run, folder):
    root = folder(FILES | {"cards.jsonl": cards()})
    options = ("-f", "cup.yaml", "--date", "2026-12-24", "--latest")
    lists = {n: list_of(CLANS[n % 4]) for n in range(40)}
    lists |= {n: list_of("Kagero", captain="Brand New Promo") for n in (0, 4, 8)}
    lists[12] += "\n1 Kagero Chick"

    def export(name, players):
        rows = [[f"Player {n}", f"Team {n // 4}", lists[n]] for n in players]
        write_table(root / name, [["Your name", "Team", "Deck list"], *rows])

    def approve(player):
        judge = ("--by", "Sam", "--note", "saw the card")
        return run("approve", *options, *judge, "--only", player, "first.csv")

    export("first.csv", range(40))
    assert [approve(f"Player {n}").exit_code for n in (0, 4)] == [0, 0]
    saved = (root / ".deckcheck-approvals.yaml").read_bytes()
    refused = approve("Player 12")
    assert (refused.exit_code, "is illegal" in refused.stderr) == (2, True)
    assert (root / ".deckcheck-approvals.yaml").read_bytes() == saved

    lists[4] = lists[4].replace("4 Kagero Soldier B", "3 Kagero Soldier B\n1 Kagero Rider 1")
    export("second.csv", reversed(range(40)))
    result = run("check", *options, "--skip", "Player 39", "-o", "json", "second.csv")
    decks = {int(d["player"].split()[1]): d for d in json.loads(result.stdout)["decks"]}

    open_decks = {n: [f["rule"] for f in d["findings"]] for n, d in decks.items() if d["findings"]}
    assert open_decks == {
        **{n: ["unknown-card"] for n in (4, 8)},
        12: ["deck-size"],
        **{n: ["team-size"] for n in (36, 37, 38)},
    }
    assert sorted(decks) == list(range(39))
    assert [n for n, deck in decks.items() if deck["approval"]] == [0]
    assert (decks[0]["verdict"], decks[0]["approval"]["note"]) == ("legal", "saw the card")
    assert [n for n, deck in decks.items() if "has lapsed" in " ".join(deck["notes"])] == [4]


def test_an_event_online_and_again_at_the_venue(run, folder, deck_log, wiki_server):
    wiki_server.show_list("<p>No list for this format.</p>")
    root = folder(FILES | {"cards.jsonl": cards()})
    write_table(root / "event.csv", sign_ups())
    deck_log.replies.update(
        CODE5=reply_for(list_of("Genesis")), CODE6=reply_for(list_of("Granblue"))
    )

    def check(*more):
        decks = json.loads(run("check", *OPTIONS, *more, "-o", "json", "event.csv").stdout)["decks"]
        return {
            deck["player"]: (deck["team"], deck["verdict"], [f["rule"] for f in deck["findings"]])
            for deck in decks
        }

    online = check()

    expected = {f"Player {n}": (f"Team {n // 4}", "legal", []) for n in range(40)}
    expected |= {f"Player {n}": ("Team 1", "unverified", ["team-overlap"]) for n in (4, 5, 6)}
    expected |= {"Player 7": ("Team 1", "unreadable", ["unreadable"])}
    expected |= {f"Player {n}": ("Team 3", "illegal", ["team-overlap"]) for n in range(12, 16)}
    assert online == expected
    assert len(deck_log.requests) == 3
    wiki_server.count()

    assert check("--offline") == online
    assert list(check("--offline", "--only", "Team 3")) == [f"Player {n}" for n in range(12, 16)]
    run("check", *OPTIONS, "--offline", "--keep-column", "Email", "--out", "merge.csv", "event.csv")
    with (root / "merge.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["Email"]: row for row in csv.DictReader(file)}
    assert rows["p20@example.com"]["message"].startswith("Hello Player 20,")
    assert 'by a ruling, "Sparky" is Kagero Captain' in rows["p8@example.com"]["notes"].replace(
        "By", "by"
    )
    assert (len(rows), len(deck_log.requests), wiki_server.count()) == (40, 3, 0)
