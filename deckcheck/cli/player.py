"""The commands that mend a list and compare two."""

import sys
from collections.abc import Callable

import click

from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.pipeline import check_paths
from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, output_option, paths_or_pipe, with_run
from deckcheck.cli.terminal import notice, say, write
from deckcheck.commands.check import only_deck
from deckcheck.commands.diff import compare
from deckcheck.commands.fix import COMMENT, Fixed, Misspelling, fix_content, unified_diff
from deckcheck.files.decoding import read_bytes, read_rest
from deckcheck.files.writing import rewrite
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import speaking
from deckcheck.report.changes import diff_json, diff_text
from deckcheck.report.charts import verdict_line
from deckcheck.report.printable import printable_lines

_TOO_FEW_NAMES = (
    "too few card names are at hand to correct any; run `deckcheck update --cards`, "
    "or `deckcheck cards import FILE`"
)


@click.command()
@click.argument("paths", nargs=-1, type=FILE)
@click.option("--diff", "preview", is_flag=True, help="Show the changes, and write nothing.")
@click.option("-i", "--interactive", is_flag=True, help="Ask about each name that is not plain.")
@with_run
def fix(run: Run, paths: tuple[str, ...], preview: bool, interactive: bool) -> None:
    """Correct the misspelt card names in typed lists, YAML and CSV, in place.

    Only a name with one plain meaning is changed, and no other byte. Exits 0 if every name is then
    known, 3 if not, 2 if a file cannot be read or written, and 1 if --diff shows a change.

    \b
    Examples:
      deckcheck fix --diff my-deck.txt
      deckcheck fix -i decks/
    """
    files = deck_files(paths_or_pipe(paths), run)
    if interactive and STANDARD_INPUT in files:
        raise click.UsageError("-i reads your answers from standard input, so name a file")
    if not files and not run.options.only_decks:
        raise DeckcheckError("no decks found")
    codes = set()
    for path in files:
        try:
            codes.add(_fix_file(path, run, preview, interactive))
        except DeckcheckError as error:
            notice(f"{path}: {error}" if isinstance(error, UnreadableError) else str(error))
            codes.add(2)
    sys.exit(next((code for code in (2, 1, 3) if code in codes), 0))


def _fix_file(path: str, run: Run, preview: bool, interactive: bool) -> int:
    is_pipe = path == STANDARD_INPUT
    source = "<stdin>" if is_pipe else path
    old = read_rest(sys.stdin.buffer, b"") if is_pipe else read_bytes(path)
    fixed = fix_content(old, source, run, _ask if interactive else None)
    if preview and fixed.made:
        say(unified_diff(source, old, fixed.content))
    elif is_pipe and not preview:
        write([fixed.content])
    elif fixed.made:
        rewrite(path, old, fixed.content)
    _tell(fixed, notice if is_pipe or preview else say, preview, interactive)
    if any(report.verdict == "unreadable" for report in fixed.reports):
        return 2
    return 1 if preview and fixed.made else 3 if fixed.left else 0


def _tell(fixed: Fixed, tell: Callable[[str], None], preview: bool, has_asked: bool) -> None:
    for one in sorted([] if preview else fixed.made, key=lambda one: (one.deck, one.line.number)):
        tell(f"{_place(one)} -> {'a comment' if one.name == COMMENT else one.name}")
    for one in fixed.left:
        if one.obstacle:
            new = "a comment" if one.name == COMMENT else one.name
            tell(f"{_place(one)} was not changed to {new}: {one.obstacle}")
        else:
            offer = "; it may be " + " or ".join(one.suggestions) if one.suggestions else ""
            tell(f"{_place(one)} was left{offer}")
    touched = {one.deck for one in fixed.made + fixed.left}
    for at, report in enumerate(fixed.reports):
        if at in touched or report.verdict == "unreadable":
            tell(verdict_line(report))
    if fixed.left and not all(report.has_all_names for report in fixed.reports):
        notice(_TOO_FEW_NAMES)
    elif not has_asked and any(not one.obstacle for one in fixed.left):
        notice("`deckcheck fix -i` asks about the names that have no one plain meaning")


def _place(one: Misspelling) -> str:
    return f"{one.source}:{one.line.number}: {one.written}"


def _ask(one: Misspelling, card_named: Callable[[str], str | None]) -> str | None:
    """At the end of the input every further name is left, and the answers so far are kept."""
    choices = {str(number): name for number, name in enumerate(one.suggestions, 1)}
    lines = [f"{one.source}:{one.line.number}: {one.line.text.strip()}"]
    lines += [f"  {number}. {name}" for number, name in choices.items()]
    click.echo(printable_lines("\n".join(lines)), err=True)
    prompt = f"{'A number, a' if choices else 'A'} card's name, # for a comment, or Enter to skip: "
    while True:
        click.echo(prompt, err=True, nl=False)
        answer = sys.stdin.readline().strip()
        if answer in ("", COMMENT):
            return answer or None
        if name := card_named(choices.get(answer, answer)):
            return name
        notice(f"{answer} is not a known card")


@click.command()
@click.argument("a", type=FILE)
@click.argument("b", type=FILE)
@output_option("text", "json")
@with_run
def diff(run: Run, a: str, b: str, output: str) -> None:
    """Show what changed from deck A to deck B, by card and zone, with both verdicts.

    Exits 0 if nothing did, 1 if something did, and 2 if a deck cannot be read.

    \b
    Examples:
      deckcheck diff old.txt new.yaml
      deckcheck diff --only "Player 1" friday.csv saturday.csv
    """
    if a == b == STANDARD_INPUT:
        raise click.UsageError("only one deck can come from standard input")
    found = compare(*(only_deck(check_paths(p, run), p, "pick one with --only") for p in (a, b)))
    with speaking(found.after.lang):
        say(diff_json(found) if output == "json" else diff_text(found))
    sys.exit(2 if found.changed is None else int(found.changed))
