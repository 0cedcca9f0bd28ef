"""`stats`: a deck in figures, and the formats in which it is legal."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.files.banlist_file import BanListFile
from deckcheck.model.config import Options
from deckcheck.model.deck import Deck
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.figures import Figures, Stats
from deckcheck.model.language import speaking
from deckcheck.model.names import fold


def deck_stats(run: Run, paths: Paths, cards: Sequence[str] = ()) -> Iterator[Stats]:
    """The figures of each deck in these files and folders."""
    for batch in batches_of_files(deck_files(paths, run), run):
        for read, judged in zip(batch, check_batch(batch, run), strict=True):
            yield stats_of(read, judged, run, cards)


def stats_of(read: Read, judged: Judged, run: Run, cards: Sequence[str]) -> Stats:
    """With the odds of drawing each of `cards`. Raises DeckcheckError for one that is no card."""
    report, deck, ruleset = judged
    if deck is None or ruleset is None:
        return Stats(report)
    reports = [
        check_batch([read], run._replace(options=options))[0].report
        for options in _each_format(run, ruleset)
    ]
    # An event's own format file stands beside the bundled ones.
    if all(other.format != report.format for other in reports):
        reports.append(report)
    names = list(dict.fromkeys(_card_meant(text, deck, ruleset) for text in cards))
    module = ruleset.game.figures_module
    with speaking(report.lang):
        figures = import_module(module).figures(deck, names) if module else Figures()
    return Stats(report, figures, tuple(reports))


def _card_meant(text: str, deck: Deck, ruleset: Ruleset) -> str:
    """A card's name or number, or a part of the name of just one of the deck's cards."""
    if records := ruleset.catalog.versions(text):
        return str(records[0]["name"])
    names = list(dict.fromkeys(entry.match.name for entry in deck.entries))
    found = [name for name in names if fold(name) == fold(text)]
    found = found or [name for name in names if fold(text) and fold(text) in fold(name)]
    if len(found) != 1:
        cause = f"may be {' or '.join(found)}" if found else "is not a known card"
        raise DeckcheckError(f"--card {text!r} {cause}")
    return found[0]


def _each_format(run: Run, ruleset: Ruleset) -> Iterator[Options]:
    """The options for each of the game's formats. `--banlist` stays only with its own format."""
    formats, day = run.sources.formats, ruleset.format.day
    files = [BanListFile(path, run.sources.cache) for path in run.options.banlists]
    for format in (formats.on(name, day) for name in formats.bundled()):
        if format.game == ruleset.game.name and format.has_begun:
            paths = tuple(file.path for file in files if formats.covers(file.format, format))
            yield run.options._replace(format=format.name, banlist=paths)
