"""Decks with many open questions: few readings are judged, and the verdict is that of them all."""

import json
from itertools import product
from random import Random

import pytest

from deckcheck import Options
from deckcheck.check.pipeline import check_paths
from deckcheck.check.run import start_run
from deckcheck.model.deck import Question
from deckcheck.rules.doubt import answered
from deckcheck.rules.engine import Engine
from deckcheck.rules.found import verdict_of
from tests.support.decks import DAY, RIDE_DECK, STOCK, card, deck
from tests.support.places import tries

EXTRAS = [f"Recruit {letter}{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]


@pytest.fixture
def resolved(tmp_path):
    """resolved(text) gives the deck, and a function from a deck to its findings."""
    cards = [card(name, series=series) for name in EXTRAS for series in ("original", "d")]
    (tmp_path / "cards.jsonl").write_text("".join(json.dumps(c) + "\n" for c in STOCK + cards))
    runs = {}

    def resolve(text, format="g"):
        options = Options(format=format, date=DAY, cards=(str(tmp_path / "cards.jsonl"),))
        if format not in runs:
            runs[format] = start_run(options, pytest.fail)
        (tmp_path / "deck.txt").write_text(text)
        ((_, one, ruleset),) = check_paths([tmp_path / "deck.txt"], runs[format])
        return one, ruleset.engine_for(one).findings

    return resolve


def doubt(entry, other):
    return Question("unread-line", "?", "", (entry.line,), (), [{entry.position: other}])


def maybe(entry):
    return doubt(entry, None)


def marked(entry, language="JP"):
    match = entry.match.narrowed(entry.match.versions)
    match.marks = {"language": language}
    return doubt(entry, entry._replace(match=match))


def extras(copies, lines):
    return [f"{copies} {name}" for name in EXTRAS[:lines]]


def gravest(findings):
    return [(f.rule, f.severity) for f in findings if f.severity != "warning"]


@pytest.mark.parametrize(
    ("text", "ask", "lines", "errors"),
    [
        (deck(*extras(1, 20), less={}), marked, 20, ["deck-size"]),
        (deck(*extras(2, 20), less={}), maybe, 15, ["deck-size"]),
        (deck(*extras(2, 20), less={"Soldier A": 1}), maybe, 20, ["deck-size"]),
        (deck(*extras(1, 20), less={"Medic": 1}), maybe, 20, ["deck-size", "trigger-count"]),
    ],
    ids=["70 cards", "60 at the least", "always odd", "no trigger is in doubt"],
)
def test_an_error_that_no_answer_mends_is_reported(resolved, text, ask, lines, errors):
    one, findings = resolved(text)
    one = one.changed({}, *map(ask, one.entries[-lines:]))
    assert gravest(findings(one)) == [(rule, "error") for rule in errors]


def test_doubts_in_the_main_deck_hide_no_missing_ride_deck(resolved):
    one, findings = resolved(deck(*extras(1, 20)), "d-standard")
    one = one.changed({}, *map(maybe, one.entries[-20:]))
    assert gravest(findings(one)) == [("ride-deck", "error")]


def test_an_error_that_only_all_answers_together_mend_is_asked_about(resolved):
    one, findings = resolved(deck(*extras(1, 20), less={}))
    one = one.changed({}, *map(maybe, one.entries[-20:]))
    assert gravest(findings(one)) == [("unread-line", "unverified")] * 20


@pytest.mark.parametrize("lines", [2, 12])
def test_answers_that_only_do_harm_together_are_asked_about(resolved, lines):
    """Each doubt may add one G unit, and all of them are one too many."""
    g = [f"1 Titan {'ABCDE'[at % 5]}" for at in range(17)]
    one, findings = resolved(deck(g=g))
    open_lines = one.entries[-lines:]
    one = one.changed({e.position: None for e in open_lines}, *(doubt(e, e) for e in open_lines))
    assert gravest(findings(one)) == [("unread-line", "unverified")] * lines


def test_many_harmless_marks_are_judged_once_each(resolved, monkeypatch):
    one, findings = resolved(deck())
    one = one.changed({}, *(marked(entry, "IT") for entry in one.entries))
    runs, run = [], Engine._run
    monkeypatch.setattr(Engine, "_run", lambda *args: runs.append(1) or run(*args))
    assert (gravest(findings(one)), len(runs)) == ([], 1 + len(one.entries))


@pytest.mark.parametrize("format", ["g", "d-standard"])
def test_the_verdict_is_that_of_judging_every_reading(resolved, format):
    random, seen = Random(0), set()
    for _ in range(tries(60)):
        added = [f"{random.randint(1, 2)} {random.choice(['Recruit AA', 'Medic', 'Chick'])}"]
        less = {random.choice(["Soldier B", "Scout", "Chick"]): random.randint(0, 1)}
        zone = {"g": ["4 Titan A", "3 Titan B"]} if format == "g" else {"ride": RIDE_DECK}
        one, findings = resolved(deck(*added[: random.randint(0, 1)], less=less, **zone), format)
        kinds = [
            maybe,
            marked,
            lambda e: marked(e, "IT"),
            lambda e: doubt(e, e._replace(copies=random.randint(1, 4))),
            lambda e: doubt(e, e._replace(zone=random.choice(["main", "g", "ride"]))),
        ]
        questions = [random.choice(kinds)(e) for e in random.sample(one.entries[-8:], 4)]
        doubts = [[{}, *question.other_answers] for question in questions]
        readings = product((0, 1), repeat=len(doubts))
        verdict, *others = {verdict_of(findings(answered(one, doubts, r))) for r in readings}
        expected = "unverified" if others else verdict
        assert verdict_of(findings(one.changed({}, *questions))) == expected
        seen.add(expected)
    assert seen >= {"illegal", "unverified"}
