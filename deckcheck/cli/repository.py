"""The commands that keep a record beside the decks, and `impact`, which looks ahead for them."""

import os
import sys

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, command, output_option, with_run
from deckcheck.cli.terminal import notice, say, write
from deckcheck.commands.approve import approve_deck
from deckcheck.commands.impact import changes, impact_exit_code, impact_json, impact_lines
from deckcheck.commands.lock import lock_changes, write_lock
from deckcheck.files.lock_file import LOCK_NAME
from deckcheck.report import as_text


@command("lock decks/")
@click.argument("paths", nargs=-1, type=FILE)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if the lock is out of date.")
@with_run
def lock(run: Run, paths: tuple[str, ...], check: bool) -> None:
    """Write deckcheck.lock, so that `check --locked` gives today's result on any day.

    It holds the date, the ban lists and the cards of the decks in PATHS, by default those of the
    working folder. The decks of an earlier lock stay in it. It is written whether or not they
    are legal.
    """
    if run.options.locked:
        raise click.UsageError("--locked reads the lock file; leave it out to write one")
    if check:
        found = lock_changes(run, paths)
        for line in found:
            say(line)
        say(f"{LOCK_NAME} is " + ("out of date; run `deckcheck lock`" if found else "up to date"))
        sys.exit(1 if found else 0)
    lock, decks = write_lock(run, paths or [os.curdir])
    cards = _counted(sum(map(len, lock.cards.values())), "card version")
    banlists = _counted(len(lock.banlists), "ban list")
    say(f"Wrote {LOCK_NAME} for {_counted(decks, 'deck')} on {lock.date}: {cards}, {banlists}")


@command("impact --banlist next.yaml decks/", "impact --from 2026-04-30 --to 2026-05-01 decks/")
@click.argument("paths", nargs=-1, type=FILE)
@click.option("--from", "from_day", metavar="YYYY-MM-DD", help="The day before. Default: today.")
@click.option("--to", "to_day", metavar="YYYY-MM-DD", help="The day after. Default: today.")
@output_option("text", "json")
@with_run
def impact(
    run: Run, paths: tuple[str, ...], from_day: str | None, to_day: str | None, output: str
) -> None:
    """Name the decks whose verdict changes with a new ban list, or from one day to another.

    PATHS is the working folder by default. Exits 1 if a deck becomes illegal.
    """
    found = list(changes(run, paths or [os.curdir], from_day, to_day))
    if not found:
        notice("no decks found")
    elif output == "json":
        write([impact_json(found)])
    else:
        say("\n".join(line.replace("\n", " ") for line in impact_lines(found)))
    sys.exit(impact_exit_code(found))


@command('approve --latest --only "Player 3" --by Sam --note "saw the cards" sign-ups.csv')
@click.argument("paths", nargs=-1, type=FILE, required=True)
@click.option("--by", metavar="NAME", help="The judge's name.")
@click.option("--note", metavar="TEXT", help="What was checked, for the reports.")
@with_run
def approve(run: Run, paths: tuple[str, ...], by: str | None, note: str | None) -> None:
    """Record that a judge has settled one unverified deck.

    Give the options that you give to `check`. The approval goes in .deckcheck-approvals.yaml, and
    lapses if the list or its format changes. It never settles an error, or a later finding.
    """
    write(as_text.whole([as_text.piece(approve_deck(paths, run, by, note))]))


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
