"""The pages' own words. They are written out for each language, to show before Python starts."""

import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from deckcheck.model.banlist import BanList
from deckcheck.model.language import tr, trn
from deckcheck.model.records import Record
from deckcheck.report.wording import banlist_beside_verdict
from deckcheck.version import __version__


class About(NamedTuple):
    """What a site was built with."""

    built: str
    format: str | None  # the title, if the format is fixed
    day: str | None
    names: Mapping[str, int]  # how many cards, by the game's title
    wiki_cards: Sequence[Record]
    has_publishers_cards: bool
    banlists: Mapping[str, BanList]  # by the format's title


def of_the_page(about: About) -> dict[str, Any]:
    """By the `data-word` of an element of a page, or the name that its script uses."""
    return {
        "title": tr("Deck check"),
        "pageIntro": tr("Check your list before you hand it in. It never leaves this device."),
        "fixed": [*filter(None, (about.format, about.day and tr("Rules of {day}", day=about.day)))],
        "language": tr("Language"),
        "format": tr("Format"),
        "anyFormat": tr("As the list says"),
        "list": tr("Your list"),
        "placeholder": tr("Paste your list here, one card a line:"),
        "open": tr("Open a file"),
        "copy": tr("Copy the clean list"),
        "copied": tr("Copied"),
        "copyByHand": tr("The list could not be copied. Select it below, and copy it."),
        "toDesk": tr("For organisers: check a whole event"),
        "undo": tr("Undo"),
        "close": tr("Close"),
        "changed": tr("The list was changed."),
        "ranking": tr("Ranking"),
        "print": tr("Print"),
        "clean": tr("The clean list"),
        "loading": tr("Loading the checker…"),
        "starting": tr("Reading the cards…"),
        "checking": tr("Checking…"),
        "empty": tr("Paste a list to check it"),
        "failed": tr("The checker could not start. Check your connection, and reload the page."),
        "needsScript": tr("This page needs JavaScript, as the check runs on your own device."),
        "broke": tr("This list could not be checked."),
        "tooLarge": tr("This file is too large to be one deck list."),
        "offline": tr("This page now works with no network."),
        "about": tr("Cards, ban lists and credits"),
        "credits": list(_credits(about)),
        "licences": tr("Software licences"),
        "built": tr(
            "Built on {day} with deckcheck {version}.", day=about.built, version=__version__
        ),
    }


def of_the_desk(built: str) -> dict[str, str]:
    return {
        "deskIntro": tr("Check all the lists of your event. Nothing leaves this device."),
        "openExport": tr("Open the form's export"),
        "noExport": tr("Open the sign-ups: a CSV file, or the zip from Google Forms"),
        "day": tr("Day of the event"),
        "laterDay": tr("The ban lists here are those of {day}, and may have changed.", day=built),
        "latest": tr("Keep only each player's last list"),
        "acceptNames": tr("Accept plain misspellings of card names"),
        "dropped": tr("Left out. Untick a player to bring them back"),
        "columns": tr("Columns"),
        "chooseColumns": tr("No player was found. Choose the columns of the players and lists."),
        "playerColumn": tr("Players"),
        "listColumn": tr("Lists"),
        "anyColumn": tr("Find it for me"),
        "keptColumns": tr("Also show and save"),
        "files": tr("Files to save or open"),
        "saveHtml": tr("Save the event page"),
        "saveCsv": tr("Save the verdicts (CSV)"),
        "saveApprovals": tr("Save the approvals"),
        "openApprovals": tr("Open approvals"),
        "notKept": tr("This browser cannot keep approvals. Save them before you leave."),
        "forget": tr("Forget this event"),
        "reallyForget": tr("Remove the sign-ups and all approvals from this browser?"),
        "toChecker": tr("For players: check one list"),
        "deskBroke": tr("This file could not be checked."),
    }


def _credits(about: About) -> Iterator[str]:
    for game, count in about.names.items():
        yield trn("{game}: {n} card name.", "{game}: {n} card names.", count, game=game)
    if about.wiki_cards:
        yield tr(
            "Card facts from the Cardfight!! Vanguard Wiki (cardfight.fandom.com) are under "
            "CC BY-SA 3.0."
        )
    if fetched := max((card.get("fetched", 0) for card in about.wiki_cards), default=0):
        yield tr("The latest was fetched on {day}.", day=date.fromtimestamp(fetched).isoformat())
    if about.has_publishers_cards:
        yield tr("Card facts from the publisher's card list (en.cf-vanguard.com) are Bushiroad's.")
    yield tr(
        "Card names belong to the games' publishers. Any other cards come with "
        "deckcheck, or from the organiser's own files."
    )
    for title, banlist in about.banlists.items():
        said = tr("{format}: {banlist}.", format=title, banlist=banlist_beside_verdict(banlist))
        sources = (tr("Source: {source}.", source=source) for source in _sources(banlist))
        yield " ".join((said, *sources))
    yield tr("Translations of this page are model-made.")


def _sources(banlist: BanList) -> list[str]:
    """A file that states no source is known by its path, which must not be published."""
    of_entries = (entry.source for entry in banlist.entries if banlist.origin == "file")
    sources = dict.fromkeys((banlist.source, *of_entries))
    return [source for source in sources if source and not os.path.exists(source)]
