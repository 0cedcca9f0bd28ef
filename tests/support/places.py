"""Where things are, and what tests do differently in CI."""

import os
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
IN_CI = os.environ.get("CI") == "true"


def need(present, what):
    """Skip the test for lack of something, or fail it in CI, where all must be installed."""
    if present:
        return
    if IN_CI:
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def tries(in_full):
    """How many random examples a test takes: all in CI, and a fifth elsewhere."""
    return in_full if IN_CI else in_full // 5


def sample(items, seed):
    """As many of a long list as `tries` says. Another seed takes others."""
    return items if IN_CI else Random(seed).sample(items, tries(len(items)))


def shared_file(name):
    """A path under ../shared, which holds the real cards, decks and wiki samples."""
    need((SHARED / name).exists(), f"../shared/{name}")
    return SHARED / name


def example(name):
    """The text of a deck under examples/."""
    return (ROOT / "examples" / name).read_text(encoding="utf-8")
