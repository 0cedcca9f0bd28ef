"""Decks of made-up cards, for testing one rule at a time."""

import json

import pytest

from deckcheck import Checker, Options

DAY = "2026-12-24"


def card(name, **facts):
    """A normal Kagero unit of grade 1 and the original series, unless the facts say otherwise."""
    usual = {"series": "original", "type": "normal", "grade": 1, "trigger": "none"}
    if facts.get("trigger", "none") not in ("none", None):
        usual |= {"type": "trigger", "grade": 0}
    home = {"clans": ["Kagero"], "nations": []}
    if facts.get("series") == "d":
        home = {"clans": [], "nations": ["Dragon Empire"]}
    return {"name": name, **usual, **home, "sentinel": False, **facts}


def _of_each_series(name, **facts):
    return [card(name, series=series, **facts) for series in ("original", "v", "d")]


_TRIGGERS = {"Medic": "heal", "Striker A": "critical", "Striker B": "critical", "Scout": "draw"}
_UNITS = {"Chick": 0, "Rider 1": 1, "Rider 2": 2, "Rider 3": 3} | {
    f"Soldier {letter}": 1 + at % 3 for at, letter in enumerate("ABCDEFGH")
}
STOCK = [
    *(
        version
        for name, kind in _TRIGGERS.items()
        for version in _of_each_series(name, trigger=kind)
    ),
    *(version for name, grade in _UNITS.items() for version in _of_each_series(name, grade=grade)),
    *_of_each_series("Warden", sentinel=True),
    *(card(f"Titan {letter}", type="g-unit", grade=4) for letter in "ABCDE"),
]
_MAIN = {"Chick": 1, **dict.fromkeys(_TRIGGERS, 4), "Warden": 4, "Soldier A": 1}
_MAIN |= {f"Soldier {letter}": 4 for letter in "BCDEFGH"}
RIDE_DECK = ("1 Chick", "1 Rider 1", "1 Rider 2", "1 Rider 3", "1 Energy Generator")


def deck(*added, less=None, g=(), ride=(), header=()):
    """A legal main deck on lines 2 to 15, and then the `added` lines, from line 16.

    They take the place of as many plain units, unless `less` says what goes: {"Medic": 1}.
    A line whose count drops to 0 becomes a comment, so that no line number moves.
    """
    counts = dict(_MAIN)
    if less is None:
        less, spare = {}, sum(int(line.split()[0]) for line in added)
        for name in reversed(counts):
            less[name] = min(spare, counts[name])
            spare -= less[name]
    lines = ["Main Deck"]
    for name, count in counts.items():
        left = count - less.get(name, 0)
        lines.append(f"{left} {name}" if left else "# none")
    lines += [*added, *(["G Deck", *g] if g else []), *(["Ride Deck", *ride] if ride else [])]
    return "\n".join([*lines, *header]) + "\n"


def brief(report):
    """Each finding as (rule, severity, lines)."""
    return [(finding.rule, finding.severity, list(finding.lines)) for finding in report.findings]


@pytest.fixture
def check(isolated, tmp_path):
    """check(text, card(...), format="g", bans=[...]) gives a Report, under a whole ban list."""

    def check_text(text, *cards, format="g", bans=(), date=DAY, **options):
        card_file, banlist = tmp_path / "cards.jsonl", tmp_path / "bans.yaml"
        card_file.write_text("".join(json.dumps(c) + "\n" for c in (*STOCK, *cards)))
        if bans is not None:
            banlist.write_text(json.dumps({"format": format, "complete": True, "entries": bans}))
            options["banlist"] = str(banlist)
        checker = Checker(Options(format=format, date=date, cards=(str(card_file),), **options))
        (report,) = checker.check_text(text)
        return report

    return check_text
