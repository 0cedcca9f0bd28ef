"""A short, seeded run of the fuzz target, so that it keeps working between long runs."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz.readers import read_anything, seeds
from tests.support.places import tries

SEEDS = seeds()


def test_the_seeds():
    for seed in SEEDS:
        read_anything(seed)


@settings(max_examples=tries(300))
@given(st.sampled_from(SEEDS), st.integers(1, 200), st.integers(0, 20), st.text(max_size=8))
def test_a_seed_with_a_part_replaced(seed, start, length, text):
    read_anything(seed[:start] + text.encode() + seed[start + length :])
