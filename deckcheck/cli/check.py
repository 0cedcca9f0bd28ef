import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import click

from deckcheck.check.inputs import STANDARD_INPUT, deck_files
from deckcheck.check.pipeline import Render, Result, rendered
from deckcheck.check.reading import can_be_shared_out
from deckcheck.check.run import Run
from deckcheck.cli.options import choice, command, file_option, flag, paths_or_pipe, with_run
from deckcheck.cli.terminal import notice, progress, write
from deckcheck.model.language import speaking
from deckcheck.model.report import Verdict, exit_code
from deckcheck.report.outputs import OUTPUTS, Output, output_for
from deckcheck.report.wording import totals

_FILES_WORTH_A_PROCESS = 300
_MOST_PROCESSES = 8


@command(
    "check -f premium my-deck.txt",
    "check --date 2018-06-01 -o json decks/",
    'check sign-ups.csv --latest --event "Winter Cup" --out event.html',
)
@paths_or_pipe
@choice("-o", "--output", of=OUTPUTS, help="Default: what the name of --out says, else text.")
@file_option("--out", help="Write the report here, in UTF-8.")
@file_option(
    "--summary",
    help="Also add every deck's result to this Markdown file, such as $GITHUB_STEP_SUMMARY.",
)
@flag("-q", "--quiet", help="Print only the decks that need attention.")
@flag("--explain", help="Show how each line was read.")
@click.option("--event", metavar="TITLE", help="The page's title. Default: the file's name.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1, 60),
    help="Default: one process per 300 files, up to the number of cores.",
)
@with_run
def check(
    run: Run,
    paths: Sequence[str],
    out: str | None,
    summary: str | None,
    jobs: int | None,
    **choices: Any,
) -> None:
    """Judge decks: files, folders, or - for standard input.

    Exits 0 if all are legal, 1 if one is illegal, 2 if one cannot be read, and 3 if one could
    not be decided.
    """
    output = _chosen_output(paths, out, **choices)
    files = deck_files(paths, run)
    if summary:
        from deckcheck.commands.report_file import refuse_an_input, summarised, with_text

        refuse_an_input(summary, files, run, "--summary")
        results = summarised(_results(files, run, partial(with_text, output.piece), jobs), summary)
    else:
        results = _results(files, run, output.piece, jobs)
    verdicts: list[Verdict] = []

    def pieces() -> Iterator[Any]:
        for verdict, piece in results:
            verdicts.append(verdict)
            yield piece

    to_file = out if out != "-" else None
    chunks = output.whole(pieces())
    # The totals are in the language of the first deck's folder.
    with speaking(run.language(run.config_in(os.path.dirname(files[0]) if files else ""))):
        if to_file:
            from deckcheck.commands.report_file import refuse_an_input, save_report

            refuse_an_input(to_file, files, run)
            with progress("Checking") as run.progress.show:
                save_report(to_file, chunks)
        elif not sys.stdout.isatty():
            with progress("Checking") as run.progress.show:
                write(chunks)
        elif STANDARD_INPUT in files:
            write(chunks)  # each answer at once, with no bar in its way
        else:
            with progress("Checking") as run.progress.show:
                finished = list(chunks)
            write(finished)  # only when the bar has left the terminal
    if not verdicts:
        if run.options.only_decks:
            return
        notice("no decks found")
    elif to_file:
        notice(f"wrote {to_file}, with {totals(verdicts)}")
    sys.exit(exit_code(verdicts))


def _chosen_output(
    paths: Sequence[str],
    out: str | None,
    output: str | None,
    quiet: bool,
    explain: bool,
    event: str | None,
) -> Output:
    if not output and (out or "").lower().endswith((".pdf", ".xlsx", ".ods")):
        raise click.UsageError(
            "check writes no PDF or workbook: --out FILE.csv opens in a spreadsheet, "
            "and `deckcheck sheet` writes a PDF"
        )
    name = output or output_for(out)
    if explain and name != "text":
        raise click.UsageError(f"--explain is part of the text output, not of {name}")
    if event is None and len(paths) == 1 and os.path.isfile(paths[0]):
        event = os.path.splitext(os.path.basename(paths[0]))[0]
    return Output(name, quiet, explain, event or "")


def _results(files: Sequence[str], run: Run, render: Render, jobs: int | None) -> Iterator[Result]:
    if jobs is None:
        jobs = min(os.cpu_count() or 1, len(files) // _FILES_WORTH_A_PROCESS, _MOST_PROCESSES)
    if jobs > 1 and len(files) > 1 and can_be_shared_out(files, run):
        from deckcheck.check.parallel import in_parallel

        return in_parallel(files, run, render, jobs)
    return rendered(files, run, render)
