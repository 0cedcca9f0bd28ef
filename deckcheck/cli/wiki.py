"""The commands that ask the wiki and the publisher outside a check."""

import click

from deckcheck.cli.options import choice, flag, offline_option
from deckcheck.cli.terminal import notice, progress, say
from deckcheck.commands.doctor import diagnosis
from deckcheck.commands.update import ListChange, Updater
from deckcheck.model.errors import DeckcheckError
from deckcheck.report.wording import entry_phrase


@click.command()
@flag("--cards", help="Fetch every card too. A run that was cut short resumes.")
@flag("--force", help="Accept a list page that has lost most of its entries.")
@choice(
    "--source",
    of=["wiki", "publisher"],
    help="Take the cards from there alone. Default: the wiki, or the publisher if that fails.",
)
def update(cards: bool, source: str | None, force: bool) -> None:
    """Fetch the ban lists from the wiki now, and print what changed.

    \b
    Example:
      deckcheck update --cards
    """
    updater = Updater(notice)
    failure = None
    try:
        _show(updater.update_lists(force))
    except DeckcheckError as error:
        failure = DeckcheckError(f"the ban lists were not updated: {error}")
    if cards or source:
        with progress("Fetching cards") as advance:
            done = updater.update_cards(source, advance)
        say(done)
    if failure:
        raise failure


def _show(changes: list[ListChange]) -> None:
    for banlist, against, added, removed in changes:
        day = f", effective {banlist.effective}" if banlist.effective else ""
        news = "changes against" if added or removed else "no change against"
        say(f"{banlist.format} ({banlist.edition}){day}: {news} the {against} list")
        for sign, entries in (("+", added), ("-", removed)):
            for entry in entries:
                say(f"  {sign} {entry_phrase(entry)}")
        if banlist.origin == "bundled":
            say("  the page has no row for it any more, so the bundled list applies")
        for gap in banlist.gaps:
            say(f"  incomplete: {gap}")
    for source in {change.banlist.source for change in changes if change.banlist.origin == "wiki"}:
        say(f"Source: {source}")


@click.command()
@offline_option
@flag("--canary", help="Read a few known cards too. Exit 1 if anything is amiss.")
def doctor(offline: bool, canary: bool) -> None:
    """Show the cache, the age of each ban list, whether the wiki and the publisher answer, and what
    was not understood. Paste the output into a bug report.

    \b
    Example:
      deckcheck doctor
    """
    lines, has_drifted = diagnosis(offline, canary)
    say("\n".join(lines))
    if has_drifted:
        raise SystemExit(1)
