from typing import Any

import click

from deckcheck.check.run import start_run
from deckcheck.cli.options import (
    banlist_option,
    complete_format,
    date_option,
    offline_option,
    region_option,
)
from deckcheck.cli.terminal import notice, say
from deckcheck.model.config import Options
from deckcheck.report.banlist_text import banlist_lines


@click.command("banlist")
@click.argument("format", required=False, shell_complete=complete_format)
@date_option
@region_option
@banlist_option
@offline_option
def command(**options: Any) -> None:
    """Show the ban list in force for FORMAT, or for every format, and where it came from.

    \b
    Example:
      deckcheck banlist premium --date 2021-06-01
    """
    pages = []
    for title, setting in start_run(Options(**options), notice).usual_settings().items():
        if setting.banlist_fault:
            notice(setting.banlist_fault[0])
        lines = (
            banlist_lines(title, setting.banlist)
            if setting.banlist
            else [f"{title} has no ban list"]
        )
        pages.append("\n".join(lines))
    say("\n\n".join(pages))
