import json

import pytest

from tests.games.saint_seiya.made_up_box import write_box
from tests.support.places import shared_file


@pytest.fixture(scope="session")
def made_up_box(tmp_path_factory):
    return write_box(tmp_path_factory.mktemp("box") / "cards.csv")


@pytest.fixture
def all_cards(request, made_up_box):
    """The option that gives the made-up cards, or the real ones to a test marked `real_box`."""
    is_real = request.node.get_closest_marker("real_box")
    return "--cards", shared_file("saint-seiya/cards.csv") if is_real else made_up_box


@pytest.fixture
def alone(judge):
    """One player's JSON object, with the bundled cards."""
    return lambda text, *options: judge(text, "-f", "saint-seiya", *options)


@pytest.fixture
def player(alone, all_cards):
    """The same, with every card."""
    return lambda text, *options: alone(text, *all_cards, *options)


@pytest.fixture
def files(tmp_path, monkeypatch):
    """files(text, ...) writes 1.txt, 2.txt and so on, and gives their names."""
    monkeypatch.chdir(tmp_path)

    def write(*texts):
        for number, text in enumerate(texts, 1):
            (tmp_path / f"{number}.txt").write_text(text, encoding="utf-8")
        return [f"{number}.txt" for number in range(1, len(texts) + 1)]

    return write


@pytest.fixture
def table(run, files, all_cards):
    """The JSON of `deckcheck score` for some players' lists, with its exit code."""

    def score(*texts, options=()):
        result = run("score", "-o", "json", *all_cards, *options, *files(*texts))
        return json.loads(result.stdout) | {"exit": result.exit_code}

    return score


@pytest.fixture
def found():
    """Each finding's rule, severity and lines."""
    return lambda deck: [(f["rule"], f["severity"], f["lines"]) for f in deck["findings"]]
