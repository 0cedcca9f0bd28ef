import json

import pytest

from tests.support.places import shared_file


@pytest.fixture
def all_cards():
    return "--cards", shared_file("saint-seiya/cards.csv")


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
