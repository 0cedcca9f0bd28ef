import click

from deckcheck.cli.options import offline_option
from deckcheck.cli.terminal import say
from deckcheck.commands.doctor import diagnosis


@click.command("doctor")
@offline_option
def command(offline: bool) -> None:
    """Show the cache, the age of each ban list, whether the wiki answers, and what of it was not
    understood. Paste the output into a bug report.

    \b
    Example:
      deckcheck doctor
    """
    for line in diagnosis(offline):
        say(line)
