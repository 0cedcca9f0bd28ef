import json
import sys
from collections.abc import Iterator

import click

from deckcheck.check.run import start_run
from deckcheck.cli.options import FILE, cards_option, offline_option
from deckcheck.cli.terminal import notice, say, write
from deckcheck.commands.cards import cached_records, import_cards, look_up, names_like
from deckcheck.files.writing import refuse_existing, write_output
from deckcheck.model.config import Options
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.records import Record
from deckcheck.rules.common.unknown_card import NOT_KNOWN
from deckcheck.rules.problem import counted


@click.group()
def cards() -> None:
    """Import, export and look up cards.

    \b
    Example:
      deckcheck cards show "Blaster Blade"
    """


@cards.command("import")
@click.argument("file", type=FILE)
def import_(file: str) -> None:
    """Load a card file into the cache. A wrong file changes nothing.

    \b
    Example:
      deckcheck cards import cards.jsonl
    """
    count = import_cards(file, notice)
    say(f"Imported {counted(count, 'card')} from {file}")


@cards.command()
@click.argument("file", type=FILE, default="-")
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
def export(file: str, force: bool) -> None:
    """Write the cache's Vanguard cards as a card file, or to standard output.

    \b
    Example:
      deckcheck cards export cards.jsonl
    """
    records = cached_records(notice)
    if not records:
        raise DeckcheckError("the cache holds no cards; run `deckcheck update --cards` first")
    content = "".join(json.dumps(record) + "\n" for record in records)
    if file == "-":
        write([content])
    else:
        if not force:
            refuse_existing(file)
        write_output(file, content.encode())
        notice(f"wrote {len(records)} cards to {file}")


@cards.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@cards_option
@offline_option
def show(words: tuple[str, ...], cards: tuple[str, ...], offline: bool) -> None:
    """Show every version of a name, or the card with a number. Exits 3 if it is not known.

    \b
    Example:
      deckcheck cards show "Halo Shield, Mark"
    """
    run, text = start_run(Options(cards=cards, offline=offline), notice), " ".join(words)
    if records := look_up(text, run):
        say("\n\n".join("\n".join(_described(record)) for record in records))
        return
    near = " or ".join(f'"{name}"' for name in names_like(text, run))
    notice(NOT_KNOWN.format(text) + (f"; did you mean {near}?" if near else ""))
    sys.exit(3)


def _described(record: Record) -> Iterator[str]:
    yield record["name"]
    for key, fact in record.items():
        if isinstance(fact, bool):
            fact = "yes" if fact else "no"
        elif isinstance(fact, list):
            fact = ", ".join(map(str, fact)) or "none"
        if key != "name":
            yield f"  {key.replace('_', ' '):11} {'not known' if fact is None else fact}"
