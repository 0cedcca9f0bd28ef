"""Fixtures that fill a test's cache with cards: the real ones of ../shared, or made-up ones."""

import json
import os
import shutil
from functools import cache, lru_cache
from pathlib import Path

import pytest

from tests.support import cases
from tests.support.command import invoke
from tests.support.made_up_cards import made_up_cards
from tests.support.places import shared_file


@cache
def records_of(pool):
    if pool == "made-up":
        return [*made_up_cards(), *cases.CARDS]
    with shared_file("cards/cards.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


@pytest.fixture(scope="session")
def names_are_indexed_once():
    """Each run that meets a misspelt name indexes all names, which is slow with the real cards."""
    from deckcheck.resolve import name_index

    index = name_index.NameIndex
    index_of = lru_cache(maxsize=4)(lambda spellings: index(dict(spellings)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(name_index, "NameIndex", lambda names: index_of(tuple(names.items())))
        yield


@pytest.fixture(scope="session")
def cache_with(tmp_path_factory, names_are_indexed_once):
    """cache_with("real") is a cache folder with that pool imported, to copy and not to change."""

    @cache
    def imported(pool):
        folder = tmp_path_factory.mktemp("pool")
        file = folder / "cards.jsonl"
        if pool == "made-up":
            file.write_text("\n".join(map(json.dumps, records_of(pool))), encoding="utf-8")
        else:
            file = shared_file("cards/cards.jsonl")
        result = invoke("cards", "import", file, env={"DECKCHECK_CACHE_DIR": str(folder / "cache")})
        assert result.exit_code == 0, result.stderr
        shutil.rmtree(folder / "cache/parsed", ignore_errors=True)
        return folder / "cache"

    return imported


@pytest.fixture
def import_pool(isolated, cache_with):
    """import_pool("real") puts that pool in this test's own cache, and gives the folder."""

    def copy(pool):
        folder = Path(os.environ["DECKCHECK_CACHE_DIR"])
        return shutil.copytree(cache_with(pool), folder, dirs_exist_ok=True)

    return copy


@pytest.fixture(params=["made-up", "real"])
def pool(request):
    """The test runs once for each pool."""
    return request.param


@pytest.fixture
def records(pool):
    return records_of(pool)


@pytest.fixture
def pool_cards(pool, import_pool):
    return import_pool(pool)


@pytest.fixture
def pool_cases(pool, pool_cards):
    """The cases that go with the pool, which is imported."""
    return cases.own_cases() if pool == "made-up" else cases.shared_cases()


@pytest.fixture
def real_records():
    return records_of("real")


@pytest.fixture(scope="session")
def corrected_cards(tmp_path_factory, cache_with):
    """The environment of a cache with the real cards and their corrections."""
    folder = shutil.copytree(cache_with("real"), tmp_path_factory.mktemp("corrected") / "cache")
    env = {"DECKCHECK_CACHE_DIR": str(folder)}
    result = invoke("cards", "import", shared_file("cards/corrections.jsonl"), env=env)
    assert result.exit_code == 0, result.stderr
    return env


@pytest.fixture
def real_cards(import_pool):
    return import_pool("real")
