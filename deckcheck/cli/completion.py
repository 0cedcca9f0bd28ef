"""What the shell offers for a format or a rule. Click completes commands, options and choices."""

from typing import TYPE_CHECKING

import click

from deckcheck.api.library import Library
from deckcheck.games.registry import rule_ids

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def complete_format(
    context: click.Context, parameter: click.Parameter, start: str
) -> "list[CompletionItem]":
    """The bundled formats that begin so, or else files."""
    from click.shell_completion import CompletionItem

    formats = Library(offline=True, warn=lambda message: None).formats.bundled()
    names = [CompletionItem(n, help=d["title"]) for n, d in formats.items() if n.startswith(start)]
    return names or [CompletionItem(start, type="file")]


def complete_rule(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    return sorted(id for id in rule_ids() if id.startswith(start))
