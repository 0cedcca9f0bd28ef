"""The command line. It parses options, calls commands/ or check/, and prints."""

import os
from importlib import import_module
from typing import Any

import click

from deckcheck.model.errors import DeckcheckError
from deckcheck.report.printable import printable, shell_word
from deckcheck.version import __version__

# Each command is the function of its name, in this module of the package.
COMMANDS = {
    "check": "check",
    **dict.fromkeys(("fix", "diff", "stats", "score"), "player"),
    **dict.fromkeys(("convert", "sheet", "page"), "export"),
    **dict.fromkeys(("approve", "lock", "impact"), "repository"),
    **dict.fromkeys(("update", "doctor"), "wiki"),
    "cards": "cards",
    **dict.fromkeys(("banlist", "formats", "rules", "schema"), "reference"),
}
_INTERRUPTED = 130  # what a shell reports for Ctrl-C. Click's 1 would read as "illegal"


class _Commands(click.Group):
    """Imports only the command that is run, and ends every expected fault without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        home = COMMANDS.get(cmd_name)
        return getattr(import_module(f"{__name__}.{home}"), cmd_name) if home else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        is_a_path = word == "-" or os.path.exists(word) or any(mark in word for mark in "./\\:")
        if word not in COMMANDS and is_a_path and not ctx.resilient_parsing:
            path = shell_word(printable(word))
            ctx.fail(f"{path} is no command. To judge a deck, run: deckcheck check {path}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(_INTERRUPTED)
        except (DeckcheckError, OSError) as error:
            from deckcheck.cli.terminal import notice

            notice(str(error))
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="deckcheck", message="%(prog)s %(version)s")
def cli() -> None:
    """Check Cardfight!! Vanguard and Saint Seiya DeckBuilding decks.

    \b
    Example:
      deckcheck check -f premium my-deck.txt
    """
