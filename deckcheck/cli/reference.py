"""The commands that show what exists: formats, rules, schemas and ban lists."""

from pathlib import Path

import click

from deckcheck.check.run import Run
from deckcheck.cli import options
from deckcheck.cli.terminal import notice, say, write
from deckcheck.files.banlist_file import banlist_yaml
from deckcheck.files.cache import cache_folder
from deckcheck.games.registry import check_rule_ids, rule_ids, rules_by_game
from deckcheck.model.banlist import BanList
from deckcheck.model.format import Setting
from deckcheck.report.wording import banlist_lines
from deckcheck.sources.usual import known_formats

_SCHEMAS = {file.stem: file for file in Path(__file__).parents[1].glob("schemas/*.json")}


@options.command("formats")
def formats() -> None:
    """List the formats."""
    formats = known_formats(cache_folder()).bundled()
    width = max(map(len, formats))
    for name, document in formats.items():
        since = f" From {document['since']}." if "since" in document else ""
        say(f"{name:{width}}  {document['title']}: {document['summary']}{since}")


@options.command("rules heal-limit")
@click.argument("id", required=False, shell_complete=options.complete_rule)
def rules(id: str | None) -> None:
    """List the rules, or explain one."""
    rules = rules_by_game()
    if id is None:
        width = max(map(len, rule_ids()))
        for title, group in rules.items():
            say("\n".join([title, *(f"  {rule.id:{width}}  {rule.summary}" for rule in group)]))
    else:
        check_rule_ids([id])
        pages = [f"{id} ({t})\n\n{r.manual}" for t, g in rules.items() for r in g if r.id == id]
        say("\n\n".join(pages))


@options.command("schema config > deckcheck.schema.json")
@click.argument("name", type=click.Choice(sorted(_SCHEMAS)))
def schema(name: str) -> None:
    """Print the JSON Schema of the JSON output, or of a file that deckcheck reads."""
    write([_SCHEMAS[name].read_text("utf-8")])


@options.command("banlist premium --date 2021-06-01")
@click.argument("format", required=False, shell_complete=options.complete_format)
@options.output_option("text", "yaml", help="yaml is a ban-list file to start your own from.")
@options.with_data_options
def banlist(run: Run, output: str) -> None:
    """Show the ban list in force for FORMAT, or for every format, and where it came from."""
    settings = [ruleset.setting for ruleset in run.rulesets_of(run.options.format)]
    for setting in settings:
        if setting.banlist_fault:
            notice(setting.banlist_fault[0])
    if output == "yaml":
        write([banlist_yaml(_only_list(settings))])
    else:
        say("\n\n".join(_page(one.format.title, one.banlist) for one in settings))


def _page(title: str, banlist: BanList | None) -> str:
    return "\n".join(banlist_lines(title, banlist)) if banlist else f"{title} has no ban list"


def _only_list(settings: list[Setting]) -> BanList:
    if len(settings) > 1:
        names = ", ".join(setting.format.name for setting in settings)
        raise click.UsageError(f"a file holds one format's list; name one of {names}")
    format, banlist = settings[0].format, settings[0].banlist
    return banlist or BanList(format.name, "en", None, complete=True, origin="file")
