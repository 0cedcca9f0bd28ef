"""The commands that ask the wiki and the publisher outside a check."""

from deckcheck.cli.options import choice, command, flag, offline_option
from deckcheck.cli.terminal import notice, progress, say
from deckcheck.commands.doctor import diagnosis
from deckcheck.commands.update import Updater
from deckcheck.model.errors import DeckcheckError


@command("update --cards")
@flag("--cards", help="Fetch every card too. A run that was cut short resumes.")
@flag("--force", help="Accept a list page that has lost most of its entries.")
@choice(
    "--source",
    of=["wiki", "publisher"],
    help="Take the cards from there alone. Default: the wiki, or the publisher if that fails.",
)
def update(cards: bool, source: str | None, force: bool) -> None:
    """Fetch the ban lists from the wiki now, and print what changed."""
    updater = Updater(notice)
    failure = None
    try:
        say("\n".join(updater.update_lists(force)))
    except DeckcheckError as error:
        failure = DeckcheckError(f"the ban lists were not updated: {error}")
    if cards or source:
        with progress("Fetching cards") as advance:
            done = updater.update_cards(source, advance)
        say(done)
    if failure:
        raise failure


@command("doctor")
@offline_option
@flag("--canary", help="Read a few known cards too. Exit 1 if anything is amiss.")
def doctor(offline: bool, canary: bool) -> None:
    """Show the cache, the age of each ban list, whether the wiki and the publisher answer, and what
    was not understood. Paste the output into a bug report.
    """
    lines, has_drifted = diagnosis(offline, canary)
    say("\n".join(lines))
    if has_drifted:
        raise SystemExit(1)
