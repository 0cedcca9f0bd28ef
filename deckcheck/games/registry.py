"""Finding a game by its name, and importing only the one that is played."""

import os
from collections.abc import Iterable
from functools import cache
from importlib import import_module

from deckcheck.games.game import Game
from deckcheck.model.errors import DeckcheckError, unknown
from deckcheck.rules.engine import COMMON_RULES, Rule, rules_in

DEFAULT_GAME = "vanguard"


def game_names() -> list[str]:
    """The default game, then the others."""
    here = os.path.dirname(__file__)
    folders = (f for f in os.listdir(here) if os.path.isfile(os.path.join(here, f, "game.py")))
    names = (folder.replace("_", "-") for folder in folders)
    return sorted(names, key=lambda name: (name != DEFAULT_GAME, name))


@cache
def game_named(name: str) -> Game:
    if name != DEFAULT_GAME and name not in game_names():
        raise DeckcheckError(unknown("game", name, game_names()))
    game: Game = import_module(f"deckcheck.games.{name.replace('-', '_')}.game").GAME
    return game


def rules_by_game() -> dict[str, tuple[Rule, ...]]:
    """Each game's own rules under its title, and then those that all share."""
    own = {game.title: rules_in(game.rules_package) for game in map(game_named, game_names())}
    return own | {"Every game": rules_in(COMMON_RULES)}


def rule_ids() -> set[str]:
    return {rule.id for rules in rules_by_game().values() for rule in rules}


def check_rule_ids(ids: Iterable[str]) -> None:
    """Raise DeckcheckError for an id that no game has. With no ids, no game is imported."""
    for id in ids:
        if id not in (known := rule_ids()):
            raise DeckcheckError(unknown("rule", id, known))
