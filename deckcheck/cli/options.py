"""The options of every command that reads a deck."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from typing import Any

import click

from deckcheck.check.inputs import STANDARD_INPUT
from deckcheck.check.run import start_run
from deckcheck.cli.terminal import notice
from deckcheck.files.cache import cache_folder
from deckcheck.games.registry import rule_ids
from deckcheck.model.config import REGIONS, Options
from deckcheck.sources.usual import known_formats

FILE = click.Path(readable=False)

Command = Callable[..., None]
Option = Callable[[Command], Command]
flag = partial(click.option, is_flag=True)
file_option = partial(click.option, type=FILE, metavar="FILE")


def complete_format(context: click.Context, parameter: click.Parameter, start: str) -> list[Any]:
    """The bundled formats that begin so, or else files."""
    from click.shell_completion import CompletionItem

    formats = known_formats(cache_folder()).bundled()
    names = [CompletionItem(n, help=d["title"]) for n, d in formats.items() if n.startswith(start)]
    return names or [CompletionItem(start, type="file")]


def complete_rule(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    return sorted(id for id in rule_ids() if id.startswith(start))


def choice(*names: str, of: Iterable[str], **more: Any) -> Option:
    """An option that takes one of some words, in any letter case."""
    return click.option(*names, type=click.Choice(list(of), case_sensitive=False), **more)


def output_option(*choices: str, help: str = "Default: text.") -> Option:
    return choice("-o", "--output", of=choices, default="text", help=help)


def repeatable(name: str, metavar: str, help: str, **more: Any) -> Option:
    return click.option(name, metavar=metavar, multiple=True, help=f"{help}; repeatable.", **more)


def command(*examples: str, **more: Any) -> Callable[[Command], Any]:
    """A command whose help ends in examples. After a backspace, click keeps lines as they are."""
    lines = ("\b", "Examples:", *(f"  deckcheck {example}" for example in examples))
    return click.command(epilog="\n".join(lines), **more)


def _or_standard_input(context: object, parameter: object, paths: Sequence[str]) -> Sequence[str]:
    """No path means standard input, unless that is a terminal that would wait in silence."""
    if not paths and sys.stdin.isatty():
        raise click.UsageError("name a deck file or a folder, or pipe a list in")
    return paths or [STANDARD_INPUT]


paths_or_pipe = click.argument("paths", nargs=-1, type=FILE, callback=_or_standard_input)
_format_option = partial(
    click.option, "-f", "--format", metavar="NAME|FILE", shell_complete=complete_format
)
offline_option = flag("--offline", help="Never touch the network.")

_DATA_OPTIONS = (
    click.option(
        "--date",
        metavar="DAY",
        help="Use the rules and ban list of that day, such as 2026-05-01 or '1 May 2026'. "
        "Default: today.",
    ),
    choice(
        "--region",
        of=REGIONS,
        help="eu (the default) and us apply the language rule; jp uses the Japanese ban list.",
    ),
    repeatable("--banlist", "FILE", "Use this ban list", type=FILE),
    repeatable("--cards", "FILE", "Extra cards for this run", type=FILE),
    offline_option,
)
_DECK_OPTIONS = (
    _format_option(
        help="A name from `deckcheck formats`, or a format file. Default: the list's header, "
        "else the config, else inferred from the cards."
    ),
    *_DATA_OPTIONS,
    flag("--trust-list", help="Take facts that the card data lacks from the list's marks."),
    flag("--accept-names", help="Judge a misspelt name as the card that it plainly means."),
    click.option("--lang", metavar="en|fr", help="The language of messages. Default: en."),
    flag("--latest", help="Judge only each player's last list."),
    repeatable("--only", "NAME", "Take only this player's or team's decks"),
    repeatable("--skip", "NAME", "Leave out this player or team, who dropped"),
    repeatable("--keep-column", "COLUMN", "Carry an event's column into the CSV and JSON"),
    flag("--deck-log", help="Fetch the Deck Log codes in cells and requests."),
    flag("--strict", help="Any warning makes a legal deck unverified."),
    repeatable("--ignore", "RULE", "Switch a rule off", shell_complete=complete_rule),
    flag("--locked", help="Use deckcheck.lock alone: no cache, no network."),
    flag("--only-decks", help="Skip a named file that is no deck, as in a folder."),
    click.option(
        "--player-column",
        metavar="COLUMN",
        help="An event's column of players: its title, letter or number.",
    ),
    click.option("--list-column", metavar="COLUMN", help="An event's column of pasted lists."),
    flag("--players-from-files", help="Take a file's name as its deck's player."),
)

_CARDS = ("format", "cards", "offline", "locked")
_RULES = ("date", "region", "banlist", "trust_list", "accept_names", "ignore")
_COLUMNS = ("player_column", "list_column", "players_from_files")
_EVENT = ("only", "skip", "latest", "deck_log", *_COLUMNS)
# What each command's help shows, if not everything. It accepts the other options too.
_IN_HELP = {
    "convert": (*_CARDS, "date", "accept_names", *_EVENT),
    "approve": (*_CARDS, *_RULES, *_EVENT, "strict", "lang"),
    "sheet": (*_CARDS, *_RULES, *_EVENT, "strict", "lang"),
    "stats": (*_CARDS, "date", "trust_list", "accept_names", "only", "lang"),
    "score": (*_CARDS, "trust_list", "accept_names", "ignore", "strict", "lang"),
    "lock": ("format", "cards", "offline", "date", "region", "banlist", "only_decks", "deck_log"),
    "impact": ("format", "cards", "offline", *_RULES, "strict", "only_decks"),
    "fix": (*_CARDS, "date", "only_decks"),
    "diff": (*_CARDS, *_RULES, "strict", "lang", "only"),
    "page": ("format", "cards", "offline", *_RULES, "strict", "lang"),
}


def with_run(function: Command, options: Sequence[Option] = _DECK_OPTIONS) -> Command:
    """Give a command these options. It gets them as its first argument, a Run."""

    @wraps(function)
    def with_options(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in Options._fields if name in arguments}
        function(start_run(Options(**given), notice), **arguments)

    for option in reversed(options):
        option(with_options)
    shown = _IN_HELP.get(function.__name__, Options._fields)
    for parameter in vars(with_options)["__click_params__"]:
        parameter.hidden = parameter.name not in shown
    return with_options


with_data_options = partial(with_run, options=_DATA_OPTIONS)
with_card_options = partial(
    with_run, options=(_format_option(help="Only this format."), *_DATA_OPTIONS)
)
