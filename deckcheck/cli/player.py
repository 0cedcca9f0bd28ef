"""The commands for a player: mend a list, compare two, and give a deck's figures or score."""

import sys
from collections.abc import Callable, Sequence

import click

from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.pipeline import check_paths, only_deck
from deckcheck.check.run import Run
from deckcheck.cli.options import FILE, command, output_option, paths_or_pipe, repeatable, with_run
from deckcheck.cli.terminal import notice, say, write
from deckcheck.commands.diff import compare
from deckcheck.commands.fix import Asked, Correction, DeckFile, fix_content, is_editable
from deckcheck.commands.score import score_game
from deckcheck.commands.stats import deck_stats
from deckcheck.files.decoding import read_bytes, read_rest
from deckcheck.files.writing import check_rewritable, rewrite
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import speaking
from deckcheck.model.report import Answer, Report
from deckcheck.report.changes import diff_json, diff_text, unified_diff
from deckcheck.report.charts import stats_json, stats_text, verdict_line
from deckcheck.report.printable import printable_lines
from deckcheck.report.standings import WRITERS
from deckcheck.report.unknown_names import outcome

_TOO_FEW_NAMES = (
    "too few card names are at hand to correct any; run `deckcheck update --cards`, "
    "or `deckcheck cards import FILE`"
)


@command("fix --diff my-deck.txt", "fix -i decks/")
@paths_or_pipe
@click.option("--diff", "preview", is_flag=True, help="Show the changes, and write nothing.")
@click.option("-i", "--interactive", is_flag=True, help="Ask each question, and write its answer.")
@with_run
def fix(run: Run, paths: tuple[str, ...], preview: bool, interactive: bool) -> None:
    """Correct the misspelt card names in typed lists, YAML and CSV, in place.

    Only a name with one plain meaning is changed, and no other byte; -i asks about the others, and
    about versions, remarks and the format. Exits 3 if a name stays unknown or -i leaves a question,
    2 if a file cannot be read or written, 1 if --diff shows a change, and else 0.
    """
    files = deck_files(paths, run)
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
    def ask(question: Asked) -> Answer | None:
        if not preview:
            check_rewritable(path)  # or the answers would be typed in vain
        return ask_which(question)

    is_pipe = path == STANDARD_INPUT
    source = "<stdin>" if is_pipe else path
    old = read_rest(sys.stdin.buffer, b"") if is_pipe else read_bytes(path)
    fixed = fix_content(old, source, run, ask if interactive else None)
    if preview and fixed.made:
        say(unified_diff(source, old, fixed.content))
    elif is_pipe and not preview:
        write([fixed.content])
    elif fixed.made:
        rewrite(path, old, fixed.content)
    _tell(fixed, notice if is_pipe or preview else say, preview)
    can_be_asked = any(not one.meant for one in fixed.left) or any(map(_questions, fixed.reports))
    if fixed.left and not all(report.has_all_names for report in fixed.reports):
        notice(_TOO_FEW_NAMES)
    elif can_be_asked and not interactive and is_editable(old, source):
        notice("`deckcheck fix -i` asks about what has no one plain meaning")
    if any(report.verdict == "unreadable" for report in fixed.reports):
        return 2
    is_open = fixed.left or (interactive and any(map(_questions, fixed.reports)))
    return 1 if preview and fixed.made else 3 if is_open else 0


def _tell(fixed: DeckFile, tell: Callable[[str], None], preview: bool) -> None:
    def place(one: Correction) -> str:
        return f"{fixed.reports[one.deck].source}:{one.line}: {one.written}"

    for one in sorted([] if preview else fixed.made, key=lambda one: one[:2]):
        tell(f"{place(one)} -> {one.meant}")
    for one in fixed.left:
        if one.meant:
            tell(f"{place(one)} cannot be changed to {one.meant} in place; change it by hand")
        else:
            offer = "; it may be " + " or ".join(one.suggestions) if one.suggestions else ""
            tell(f"{place(one)} was left{offer}")
    touched = {one.deck for one in (*fixed.made, *fixed.left)}
    for at, report in enumerate(fixed.reports):
        if at in touched or report.verdict == "unreadable" or _questions(report):
            reasons = report.errors if report.verdict == "illegal" else _questions(report)
            tell("\n  ".join((verdict_line(report), *reasons)))


def _questions(report: Report) -> list[str]:
    """Those that have answers, but for unknown names, and that the verdict still depends on."""
    asked = (f for f in report.findings if f.answers and f.rule != "unknown-card")
    return [finding.message for finding in asked] if report.verdict == "unverified" else []


def ask_which(asked: Asked) -> Answer | None:
    """At the end of the input every further question is left, and the answers so far are kept."""
    place = ":".join((asked.source, *map(str, asked.finding.lines[:1])))
    lines, choices = [f"{place}: {asked.finding.message}"], {}
    for number, one in enumerate(asked.finding.answers, 1):
        if asked.can_write(one):
            choices[str(number)] = one
            lines.append(f"  {number}. {one.label} -> {outcome(one)}")
        else:
            lines.append(f"  Only by hand: {one.label}: {one.how} -> {outcome(one)}")
    click.echo(printable_lines("\n".join(lines)), err=True)
    ways = ["a number"] * bool(choices) + ["a card's name, # for a comment"] * bool(asked.typed)
    while ways:
        click.echo(f"{', '.join(ways).capitalize()}, or Enter to skip: ", err=True, nl=False)
        if not (text := sys.stdin.readline().strip()):
            break
        if not (answer := choices.get(text) or (asked.typed(text) if asked.typed else None)):
            notice(f"{text} is not {'a known card' if asked.typed else 'one of the numbers'}")
        elif asked.can_write(answer):
            return answer
        else:
            notice(f"that cannot be written in place; by hand, {answer.how}")
    return None


@command("diff old.txt new.yaml", 'diff --only "Player 1" friday.csv saturday.csv')
@click.argument("a", type=FILE)
@click.argument("b", type=FILE)
@output_option("text", "json")
@with_run
def diff(run: Run, a: str, b: str, output: str) -> None:
    """Show what changed from deck A to deck B, by card and zone, with both verdicts.

    Exits 0 if nothing did, 1 if something did, and 2 if a deck cannot be read.
    """
    if a == b == STANDARD_INPUT:
        raise click.UsageError("only one deck can come from standard input")
    found = compare(*(only_deck(check_paths(p, run), p, "pick one with --only") for p in (a, b)))
    with speaking(found.after.lang):
        say(diff_json(found) if output == "json" else diff_text(found))
    sys.exit(2 if found.changed is None else int(found.changed))


@command("stats --card Trickstar my-deck.txt", "stats -o json decks/")
@paths_or_pipe
@output_option("text", "json")
@repeatable("--card", "NAME", "Give the odds of drawing it")
@with_run
def stats(run: Run, paths: tuple[str, ...], output: str, card: tuple[str, ...]) -> None:
    """Show a deck's grades, triggers, formats, and odds of riding and drawing.

    Exits 0 whether or not the deck is legal, and 2 if it cannot be read.
    """
    decks = list(deck_stats(run, paths, card))
    if not decks:
        raise DeckcheckError("no decks found")
    if output == "json":
        write([stats_json(decks), "\n"])
    else:
        block = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
        say("\n\n".join(stats_text(deck, block) for deck in decks))
    sys.exit(2 if any(deck.report.verdict == "unreadable" for deck in decks) else 0)


@command(
    "score examples/saint-seiya/finished-game",
    "score --cards cards.csv -o json player-1.txt player-2.txt",
)
@paths_or_pipe
@output_option(*WRITERS)
@with_run
def score(run: Run, paths: Sequence[str], output: str) -> None:
    """Rank the players of a Saint Seiya game, from a file for each.

    Settles the bonuses that compare players, and counts the box's copies over the whole table.
    Exits as `check` does, and with 3 if a score is not known.
    """
    standings = score_game(run, paths)
    write([WRITERS[output](standings)])
    sys.exit(standings.exit_code)
