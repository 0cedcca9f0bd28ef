import json
import sys
from typing import Any

import click

from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, choice, command, output_option, with_card_options
from deckcheck.cli.terminal import notice, say, write
from deckcheck.commands import cards as card_commands
from deckcheck.files.writing import refuse_existing, write_file
from deckcheck.games.vanguard.card import TRIGGERS
from deckcheck.model.errors import DeckcheckError
from deckcheck.report.card_info import card_line, card_page, cards_json


@command("cards import cards.jsonl", name="import")
@click.argument("file", type=FILE)
def import_(file: str) -> None:
    """Load a card file into the cache. A wrong file changes nothing."""
    count = card_commands.import_cards(file, notice)
    say(f"Imported {count} card{'s' * (count != 1)} from {file}")


@command("cards export cards.jsonl")
@click.argument("file", type=FILE, default="-")
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
def export(file: str, force: bool) -> None:
    """Write the cache's Vanguard cards as a card file, or to standard output."""
    records = card_commands.cached_records(notice)
    if not records:
        raise DeckcheckError("the cache holds no cards; run `deckcheck update --cards` first")
    content = "".join(json.dumps(record) + "\n" for record in records)
    if file == "-":
        write([content])
    else:
        if not force:
            refuse_existing(file)
        write_file(file, content.encode())
        notice(f"wrote {len(records)} cards to {file}")


@command('cards show "Halo Shield, Mark"')
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@output_option("text", "json")
@with_card_options
def show(run: Run, words: tuple[str, ...], output: str) -> None:
    """Show every version of a name, or the card with a number, with its restrictions.

    Exits 3 if it is not known.
    """
    text = " ".join(words)
    found = card_commands.look_up(text, run)
    near = () if found else card_commands.names_like(text, run)
    if output == "json":
        say(cards_json(found, near))
    elif found:
        say("\n\n".join(map(card_page, found)))
    if not found:
        offer = "; did you mean " + " or ".join(f'"{name}"' for name in near) + "?" if near else ""
        notice(f"{text} is not a known card{offer}")
        sys.exit(3)


@command("cards search blaster", 'cards search -f g --clan "Gold Paladin" --trigger heal')
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--clan", metavar="NAME", help="Only this clan.")
@click.option("--nation", metavar="NAME", help="Only this nation.")
@click.option("--grade", type=click.IntRange(0), metavar="N", help="Only this grade.")
@choice("--trigger", of=[*TRIGGERS, "any", "none"], help="Only this kind of trigger.")
@click.option("--sentinel", is_flag=True, help="Only sentinels.")
@output_option("text", "json")
@with_card_options
def search(run: Run, words: tuple[str, ...], output: str, **filters: Any) -> None:
    """Find the cards at hand whose name has each word of TEXT. Exits 1 if there is none."""
    found = card_commands.search_cards(" ".join(words), card_commands.Filters(**filters), run)
    if output == "json":
        say(cards_json(found))
    elif found:
        say("\n".join(map(card_line, found)))
    if not found:
        notice("no card matches")
        sys.exit(1)


@command('cards show "Blaster Blade"', cls=click.Group, commands=[import_, export, show, search])
def cards() -> None:
    """Import, export, look up and search cards."""
