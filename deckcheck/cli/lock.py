import os

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, with_run
from deckcheck.cli.terminal import say
from deckcheck.commands.lock import write_lock
from deckcheck.files.lock_file import LOCK_NAME
from deckcheck.rules.problem import counted


@click.command("lock")
@click.argument("paths", nargs=-1, type=FILE)
@with_run
def command(run: Run, paths: tuple[str, ...]) -> None:
    """Write deckcheck.lock, so that `check --locked` gives today's result on any day.

    It holds the date, the ban lists and the cards of the decks in PATHS, by default those of the
    working folder. It is written whether or not they are legal.

    \b
    Example:
      deckcheck lock decks/
    """
    if run.options.locked:
        raise click.UsageError("--locked reads the lock file; leave it out to write one")
    lock, decks = write_lock(run, paths or [os.curdir])
    cards = counted(sum(map(len, lock.cards.values())), "card version")
    banlists = counted(len(lock.banlists), "ban list")
    say(f"Wrote {LOCK_NAME} for {counted(decks, 'deck')} on {lock.date}: {cards}, {banlists}")
