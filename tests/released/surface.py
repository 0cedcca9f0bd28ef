"""What scripts and programs rely on, measured in the same way on the release and on today's code.

The functions that run a command need a copy of a release's stored/ as the working folder.
"""

import csv
import inspect
import json
import re

import click

import deckcheck
from deckcheck.cli import cli
from tests.support.command import invoke

RECORDS = ("Options", "Report", "Finding", "ListedCard", "BanList")
FUNCTIONS = ("check_text", "check_path", "check_many", "deck_object", "Checker")
METHODS = ("check_text", "check_paths")
JSON_RUNS = (
    "check -o json team lists missing.txt",
    "stats -o json team",
    "score -o json lists/saint-seiya.txt",
    "impact -o json -f premium --from 2019-06-01 --to 2021-06-01 lists/wiki.txt",
)
EXIT_RUNS = (
    "check team/legal.yaml",
    "check team/banned.txt",
    "check missing.txt",
    "check --no-such-option",
    "check -f premium --date 2021-06-01 --ignore banned lists/unknown.txt",
    "check -f premium --date 2021-06-01 lists/unknown.txt",
    "check -f g --date 2021-06-01 --banlist missing.yaml lists/wiki.txt",
    "check team/legal.yaml team/banned.txt",
    "check team/banned.txt missing.txt",
    "convert team/banned.txt",
    "stats team/banned.txt",
    "stats missing.txt",
    "sheet --out sheet.pdf team/banned.txt",
    "lock team",
    "update",
    "banlist premium",
    "cards import missing.jsonl",
    "formats",
    "rules no-such-rule",
    "schema config",
    "--version",
    *JSON_RUNS,
)
# What e13a2dc added.
LATER_RECORDS = ("CardChange", "CardInfo", "CardRestriction", "DeckDiff", "Stats")
LATER_FUNCTIONS = ("deck_stats", "diff_decks", "look_up_card", "player_message")
LATER_JSON_RUNS = (
    "check -o json --deck-log --keep-column Table event/sign-ups.csv lists/requests.jsonl",
    "diff -o json team/legal.yaml team/banned.txt",
    "cards search -o json Ember",
    "cards show -o json BT90/012EN",
)
LATER_EXIT_RUNS = (
    "diff team/legal.yaml team/legal.yaml",
    "diff team/legal.yaml missing.txt",
    "fix --diff lists/misspelt.txt",
    "fix --diff lists/wiki.txt",
    "check --latest --only Nobody event/sign-ups.csv",
    "check -f premium --date 2021-06-01 --ignore banned --accept-names lists/misspelt.txt",
    "check decklog:ZZ99Z",
    "page --out site",
    "page --out team",
    *LATER_JSON_RUNS,
)


def commands(command=cli, path="deckcheck"):
    """Each command's flags and arguments, hidden or not, with what each takes and its choices."""
    context = click.Context(command, help_option_names=cli.context_settings["help_option_names"])
    found = {path}
    for parameter in command.get_params(context):
        if isinstance(parameter, click.Argument):
            names = ["ARGUMENT", *(["ARGUMENT..."] if parameter.nargs < 0 else [])]
        else:
            value = "" if parameter.is_flag else " VALUE"
            names = [flag + value for flag in (*parameter.opts, *parameter.secondary_opts)]
            names += [f"{name}..." for name in names if parameter.multiple]
        choices = ["", *(f"={choice}" for choice in getattr(parameter.type, "choices", ()))]
        found |= {f"{path} {name}{choice}" for name in names for choice in choices}
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def key_paths(value, path):
    if isinstance(value, list):
        return {path}.union(*(key_paths(item, f"{path}[]") for item in value))
    if isinstance(value, dict):
        return {path}.union(*(key_paths(item, f"{path}.{key}") for key, item in value.items()))
    return {path}


def of_release(release, first, later):
    return first if release == "cbbc03d" else (*first, *later)


def json_keys(release):
    runs = (run.split() for run in of_release(release, JSON_RUNS, LATER_JSON_RUNS))
    return {key for run in runs for key in key_paths(json.loads(invoke(*run).stdout), run[0])}


def exit_codes(runs):
    return {run: invoke(*run.split()).exit_code for run in runs}


def csv_columns():
    lines = invoke("check", "-o", "csv", "team").stdout.removeprefix("\ufeff").splitlines()
    return next(csv.reader(lines))


def ids_listed_by(command):
    return sorted(set(re.findall(r"(?m)^ *([a-z][a-z-]*)  ", invoke(command).stdout)))


def ordered_names(release):
    """The fields of each record, and the parameters of each function."""
    public = of_release(release, (*FUNCTIONS, *RECORDS), (*LATER_FUNCTIONS, *LATER_RECORDS))
    methods = of_release(release, METHODS, LATER_FUNCTIONS)
    functions = {name: getattr(deckcheck, name) for name in public}
    functions |= {f"Checker.{name}": getattr(deckcheck.Checker, name) for name in methods}
    names = {name: list(inspect.signature(each).parameters) for name, each in functions.items()}
    # Never documented: Checker's further parameter, and BanList's fields for the wiki's use.
    return names | {"Checker": names["Checker"][:2], "BanList": names["BanList"][:10]}


def snapshot(release):
    return {
        "commands": sorted(commands()),
        "json keys": sorted(json_keys(release)),
        "csv columns": csv_columns(),
        "exit codes": exit_codes(of_release(release, EXIT_RUNS, LATER_EXIT_RUNS)),
        "rules": ids_listed_by("rules"),
        "formats": ids_listed_by("formats"),
        "python names": deckcheck.__all__,
        "ordered names": ordered_names(release),
    }
