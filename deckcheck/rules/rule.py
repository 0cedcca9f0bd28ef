"""A rule is a module: its docstring is its manual page, and it is found by being in the folder.

    ID = "heal-limit"
    OPTIONS = {"at_most": int}      the shape of its options in a format file; see data/shapes.py

    def check(deck, options, setting) -> Iterable[Problem]

A rule with OPTIONS runs in the formats that name it. A rule without runs in all that do not
switch it off.
"""

import os
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from deckcheck.model.deck import Deck
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.rules.problem import Problem

COMMON_RULES = "deckcheck.rules.common"


class Rule(NamedTuple):
    id: str
    manual: str
    options: dict[Any, Any] | None
    check: Callable[[Deck, RuleOptions, Setting], Iterable[Problem]]

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]

    def applies_to(self, format: Format) -> bool:
        return format.rules.get(self.id, {} if self.options is None else None) is not None


@cache
def rules_in(package: str) -> tuple[Rule, ...]:
    """The rule of each module in a package."""
    (folder,) = import_module(package).__path__
    files = sorted(name for name in os.listdir(folder) if name.endswith(".py"))
    modules = (import_module(f"{package}.{name[:-3]}") for name in files if name[0].isalpha())
    return tuple(
        Rule(
            module.ID,
            (module.__doc__ or "").strip(),
            getattr(module, "OPTIONS", None),
            module.check,
        )
        for module in modules
    )
