import click

from deckcheck.api.wiki.doctor import diagnosis
from deckcheck.cli.options import offline_option
from deckcheck.cli.terminal import say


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
