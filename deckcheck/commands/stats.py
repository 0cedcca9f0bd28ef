"""`stats`: a deck in figures, and the formats in which it is legal."""

from collections.abc import Iterator

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batches_of_files
from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.files.banlist_file import file_banlist
from deckcheck.model.config import Options
from deckcheck.model.figures import Stats


def deck_stats(run: Run, paths: Paths) -> Iterator[Stats]:
    """The figures of each deck in these files and folders."""
    for batch in batches_of_files(deck_files(paths, run), run):
        for read, (report, deck, ruleset) in zip(batch, check_batch(batch, run), strict=True):
            if deck is None or ruleset is None:
                yield Stats(report)
                continue
            reports = [
                check_batch([read], run._replace(options=options))[0].report
                for options in _each_format(run, ruleset)
            ]
            # An event's own format file stands beside the bundled ones.
            if all(other.format != report.format for other in reports):
                reports.append(report)
            yield Stats(report, ruleset.game.figures(deck), tuple(reports))


def _each_format(run: Run, ruleset: Ruleset) -> Iterator[Options]:
    """The options for each of the game's formats. `--banlist` stays only with its own format."""
    formats, day, path = run.sources.formats, ruleset.format.day, run.options.banlist
    own = file_banlist(path, day, run.sources.cache) if path else None
    for format in (formats.on(name, day) for name in formats.bundled()):
        if format.game == ruleset.game.name and (format.since or day) <= day:
            banlist = path if own and formats.covers(own.format, format) else None
            yield run.options._replace(format=format.name, banlist=banlist)
