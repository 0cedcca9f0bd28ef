"""Whole decks with their right results: those of ../shared, and our own on made-up cards.

A case has an `id`, the `args` of `check`, the list's `text`, any `files` that it needs, its
`verdict`, and the `rules` that decide it. Ours are model-labelled, from the rules' wording.
"""

import json

from tests.support.decks import DAY, RIDE_DECK, STOCK, card, deck
from tests.support.places import SHARED

CARDS = [
    *STOCK,
    *(card("Nurse", series=series, trigger="heal") for series in ("original", "v", "d")),
    *(card("Keeper", series=series, sentinel=True) for series in ("original", "v", "d")),
    *(card("Stranger", series=series, clans=["Genesis"]) for series in ("original", "v")),
    card("Stranger", series="d", nations=["Stoicheia"]),
    card("Veteran"),
    card("Recruit", series="v"),
    card("Envoy", series="d"),
    card("Striker C", series="d", trigger="critical"),
    *(card(f"Marvel {letter}", series="d", trigger="over") for letter in "AB"),
    *(card(f"Relic {letter}", series="d", group="regalis-piece") for letter in "AB"),
    card("Swarm", max_copies=16),
    card("Sprite", clans=["Cray Elemental"]),
    card("Twin", clans=["Genesis", "Kagero"]),
    card("Colossus", grade=4),
    card("Egg", grade=0),
    card("Duelist", numbers=["BT80/001EN"]),
    card("Duelist", series="v", grade=2, numbers=["V-BT80/001EN"]),
    card("Duelist Liberator"),
    card("7 Plum Brothers"),
    card("Odd Wand X"),
]
_TITANS = [f"4 Titan {letter}" for letter in "ABCD"]
_BANS = [
    {"kind": "banned", "cards": ["Duelist (V Series)"]},
    {"kind": "limit", "limit": 2, "cards": ["Recruit"]},
    {"kind": "choice", "groups": [["Veteran"], ["Colossus"]]},
    {"kind": "not-first-vanguard", "cards": ["Egg"]},
]


def shared_cases():
    """Nothing but a case named "absent", if there is no ../shared."""
    path = SHARED / "decks/cases.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else ['{"id": "absent"}']
    return [json.loads(line) for line in lines]


def own_cases():
    return [*_of_every_format(), *_of_zones(), *_of_single_cards(), *_of_bans(), *_of_headers()]


def _case(id, format, text, *rules, verdict=None, day=DAY, args=()):
    return {
        "id": f"{format}.{id}",
        "args": ["-f", format, "--date", day, *args],
        "text": text,
        "verdict": verdict or ("illegal" if rules else "legal"),
        "rules": list(rules),
    }


def _of_every_format():
    for format in ("g", "v-premium", "premium", "d-standard"):
        ride, home = (RIDE_DECK, "nation") if format == "d-standard" else ((), "clan")
        for id, added, less, *rules in [
            ("none", [], {}),
            ("49-cards", [], {"Soldier B": 1}, "deck-size"),
            ("51-cards", ["1 Soldier A"], {}, "deck-size"),
            ("fifth-copy", ["1 Soldier B"], None, "copy-limit"),
            ("fifth-heal", ["1 Nurse"], {"Scout": 1}, "heal-limit"),
            ("fifth-sentinel", ["1 Keeper"], None, "sentinel-limit"),
            ("15-triggers", ["1 Soldier A"], {"Scout": 1}, "trigger-count"),
            (f"other-{home}", ["1 Stranger"], None, f"single-{home}"),
        ]:
            yield _case(id, format, deck(*added, less=less, ride=ride), *rules)
    yield _case("newer-card", "g", deck("1 Recruit"), "card-pool")
    yield _case("older-card", "v-premium", deck("1 Veteran"), "card-pool")
    yield _case("every-series", "premium", deck("1 Veteran", "1 Recruit", "1 Envoy"))
    yield _case("v-deck", "standard", deck("1 Recruit"))
    yield _case("d-deck", "standard", deck("1 Envoy", ride=RIDE_DECK))


def _of_zones():
    for format in ("g", "premium"):
        yield _case("16-g-units", format, deck(g=_TITANS))
        yield _case("17-g-units", format, deck(g=[*_TITANS, "1 Titan E"]), "g-deck-size")
        yield _case("g-unit-in-main", format, deck("1 Titan A", g=["1 Titan B"]), "wrong-zone")
    nine = deck(g=[*_TITANS[:2], "1 Titan C"])
    yield _case("9-g-units-too-early", "g", nine, "g-deck-size", day="2016-05-19")
    yield _case("9-g-units", "g", nine, day="2016-05-20")
    no_grade_2 = [line.replace("Rider 2", "Soldier A") for line in RIDE_DECK]
    yield _case("no-grade-2-to-ride", "d-standard", deck(ride=no_grade_2), "ride-deck")
    of_46 = deck(less={"Soldier B": 4}, ride=RIDE_DECK[:4])
    yield _case("46-and-4", "d-standard", of_46, day="2024-01-18")
    yield _case("46-and-4-too-late", "d-standard", of_46, "deck-size", day="2024-01-19")


def _of_single_cards():
    for id, added, less, *rules in [
        ("one-over", ["1 Marvel A"], {"Scout": 1}),
        ("second-over", ["1 Marvel A", "1 Marvel B"], {"Scout": 2}, "trigger-limit"),
        ("ninth-critical", ["1 Striker C"], {"Scout": 1}, "trigger-limit"),
        ("two-regalis-pieces", ["1 Relic A", "1 Relic B"], None, "one-per-deck"),
    ]:
        yield _case(id, "d-standard", deck(*added, less=less, ride=RIDE_DECK), *rules)
    for id, added, *rules in [
        ("printed-limit", ["16 Swarm"]),
        ("over-the-printed-limit", ["17 Swarm"], "copy-limit"),
        ("cray-elemental", ["4 Sprite"]),
        ("two-clans", ["4 Twin"]),
        ("grade-4-normal-unit", ["4 Colossus"]),
        ("two-versions", ["3 Duelist (BT80/001EN)", "2 Duelist (V-BT80/001EN)"], "copy-limit"),
        ("longer-name", ["4 Duelist", "4 Duelist Liberator"]),
        ("names-like-counts", ["4 7 Plum Brothers", "4 Odd Wand X"]),
    ]:
        yield _case(id, "premium", deck(*added), *rules)
    yield _case("unknown-card", "g", deck("1 Nobody"), "unknown-card", verdict="unverified")
    yield _case("unknown-card-and-51", "g", deck("1 Nobody", less={}), "deck-size")


def _of_bans():
    files = {"bans.yaml": json.dumps({"format": "premium", "complete": True, "entries": _BANS})}
    for id, added, verdict, *rules in [
        ("banned-version", ["1 Duelist (V-BT80/001EN)"], "illegal", "banned"),
        ("free-version", ["1 Duelist (BT80/001EN)"], "legal"),
        ("version-not-said", ["1 Duelist"], "unverified", "ambiguous-card"),
        ("at-the-limit", ["2 Recruit"], "legal"),
        ("over-the-limit", ["3 Recruit"], "illegal", "restricted"),
        ("one-of-a-choice", ["4 Veteran"], "legal"),
        ("both-of-a-choice", ["1 Veteran", "1 Colossus"], "illegal", "choice-restriction"),
        ("barred-starter", ["1 Egg (FV)"], "illegal", "restricted-first-vanguard"),
        ("barred-starter-as-a-unit", ["1 Egg"], "legal"),
    ]:
        args = ("--banlist", "bans.yaml")
        case = _case(id, "premium", deck(*added), *rules, verdict=verdict, args=args)
        yield case | {"files": files}


def _of_headers():
    japanese = deck("1 Veteran (JP)")
    yield _case("japanese-card", "g", japanese, "language", args=("--region", "eu"))
    yield _case("japanese-card-in-japan", "g", japanese, args=("--region", "jp"))
    yield _case("starter-of-grade-1", "g", deck("1 Veteran (FV)"), "first-vanguard")
    yield _case("three-sleeves", "g", deck(header=["Sleeves: 3 layers"]), "sleeves")
