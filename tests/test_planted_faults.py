"""Random decks: legal as built, and with one fault illegal by just its rule."""

from functools import cache
from random import Random

import pytest

from deckcheck import Checker, Options
from tests.support.card_pools import records_of
from tests.support.places import tries
from tests.support.real_decks import SERIES, DeckBuilder, home_of, role_of

DECKS = tries(50)
OUTSIDE = {"g": {"v"}, "v-premium": {"original"}}


@cache
def builder_for(pool):
    return DeckBuilder(records_of(pool))


def line_of(deck, role, zone="main"):
    return next(line for line in reversed(deck) if line[0] == zone and role_of(line[2]) == role)


def faults(builder, random, format, deck):
    """Each rule that this format has, with a change that breaks it alone."""
    home = home_of(deck[0][2])

    def add(role, zone="main", series=SERIES[format], home=home):
        deck.append([zone, 1, builder.pick(random, deck, series, home, role)])

    def swap(old, new, zone="main", **whence):
        line_of(deck, old, zone)[1] -= 1
        add(new, zone, **whence)

    def fifth_copy():
        line_of(deck, "grade 1")[1] -= 1
        deck.append(["main", 1, line_of(deck, "grade 2")[2]])

    stranger = random.choice([other for other in builder.homes(format) if other != home])
    identity = "single-nation" if format == "d-standard" else "single-clan"
    yield "deck-size", lambda: add("grade 2")
    yield "copy-limit", fifth_copy
    yield "heal-limit", lambda: swap("draw", "heal")
    yield "sentinel-limit", lambda: swap("grade 1", "sentinel")
    yield "trigger-count", lambda: swap("draw", "grade 1")
    yield identity, lambda: swap("grade 2", "grade 2", home=stranger)
    if format in OUTSIDE:
        yield "card-pool", lambda: swap("grade 2", "grade 2", series=OUTSIDE[format])
    if format in ("g", "premium"):
        yield "g-deck-size", lambda: add("g-unit", "g")
        yield "wrong-zone", lambda: swap("grade 3", "g-unit")
    if format == "d-standard":
        yield "trigger-limit", lambda: swap("draw", "critical")
        yield "ride-deck", lambda: swap("grade 2", "grade 1", "ride")


def shuffled_and_split(random, deck):
    halves = [
        [zone, part, card]
        for zone, count, card in deck
        for cut in [random.randint(0, count)]
        for part in (cut, count - cut)
    ]
    return random.sample(halves, len(halves))


@pytest.mark.parametrize(
    ("asked", "format"),
    [*zip(SERIES, SERIES, strict=True), ("standard", "v-premium"), ("standard", "d-standard")],
)
def test_one_fault_breaks_one_rule_in_any_order_of_lines(pool, pool_cards, asked, format):
    builder = builder_for(pool)
    checker = Checker(Options(format=asked, date="2026-12-24"))

    def problems(deck):
        (report,) = checker.check_text(builder.text(deck))
        return {(f.rule, f.severity) for f in report.findings if f.severity != "warning"}

    homes, planted = builder.homes(format), set()
    for seed in range(DECKS):
        random = Random(seed)
        deck = builder.legal(random, format, homes[seed % len(homes)])
        assert problems(deck) == problems(shuffled_and_split(random, deck)) == set(), seed

        choices = list(faults(builder, random, format, deck))
        rule, plant = choices[seed % len(choices)]
        plant()
        planted.add(rule)
        expected = {(rule, "error")}
        assert problems(deck) == problems(shuffled_and_split(random, deck)) == expected, seed
    assert len(planted) == len(choices)
