"""What scripts and programs rely on, measured in the same way on the release and on today's code.

The functions that run a command need a copy of stored/ as the working folder, with its cache.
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


def json_keys():
    runs = (run.split() for run in JSON_RUNS)
    return {key for run in runs for key in key_paths(json.loads(invoke(*run).stdout), run[0])}


def exit_codes():
    return {run: invoke(*run.split()).exit_code for run in EXIT_RUNS}


def csv_columns():
    lines = invoke("check", "-o", "csv", "team").stdout.removeprefix("\ufeff").splitlines()
    return next(csv.reader(lines))


def ids_listed_by(command):
    return sorted(set(re.findall(r"(?m)^ *([a-z][a-z-]*)  ", invoke(command).stdout)))


def ordered_names():
    """The fields of each record, and the parameters of each function."""
    functions = {name: getattr(deckcheck, name) for name in (*FUNCTIONS, *RECORDS)}
    functions |= {f"Checker.{name}": getattr(deckcheck.Checker, name) for name in METHODS}
    names = {name: list(inspect.signature(each).parameters) for name, each in functions.items()}
    # The release's further parameter of Checker was never documented, and took a private type.
    return names | {"Checker": names["Checker"][:2]}


def snapshot():
    return {
        "commands": sorted(commands()),
        "json keys": sorted(json_keys()),
        "csv columns": csv_columns(),
        "exit codes": exit_codes(),
        "rules": ids_listed_by("rules"),
        "formats": ids_listed_by("formats"),
        "python names": deckcheck.__all__,
        "ordered names": ordered_names(),
    }
