"""Validate Cardfight!! Vanguard and Saint Seiya DeckBuilding decks.

The names in `__all__` are the public API; docs/python.md describes them. They are imported on first
use, so that the command pays only for what it runs.
"""

from deckcheck.version import __version__

TYPE_CHECKING = False  # importing typing takes long enough for a Ctrl-C to land in it
if TYPE_CHECKING:
    from typing import Any

    from deckcheck.commands.checker import (
        Checker,
        check_many,
        check_path,
        check_text,
        deck_stats,
        diff_decks,
        look_up_card,
        player_message,
    )
    from deckcheck.model.banlist import BanList
    from deckcheck.model.config import Options
    from deckcheck.model.errors import DeckcheckError
    from deckcheck.model.figures import CardChange, CardInfo, CardRestriction, DeckDiff, Stats
    from deckcheck.model.report import Answer, Finding, ListedCard, Report
    from deckcheck.report.as_json import deck_object

__all__ = [
    "Answer",
    "BanList",
    "CardChange",
    "CardInfo",
    "CardRestriction",
    "Checker",
    "DeckDiff",
    "DeckcheckError",
    "Finding",
    "ListedCard",
    "Options",
    "Report",
    "Stats",
    "__version__",
    "check_many",
    "check_path",
    "check_text",
    "deck_object",
    "deck_stats",
    "diff_decks",
    "look_up_card",
    "player_message",
]
_HOMES = ("model.report", "model.figures", "model.errors", "commands.checker", "report.as_json")


def __getattr__(name: str) -> "Any":
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module 'deckcheck' has no attribute {name!r}")
    modules = (import_module(f"deckcheck.{home}") for home in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))
