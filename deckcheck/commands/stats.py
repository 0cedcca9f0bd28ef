"""`stats`: a deck in figures, and the formats in which it is legal."""

from collections.abc import Iterator

from deckcheck.check.checker import Checker, Paths
from deckcheck.check.referee import Referee
from deckcheck.model.figures import Stats


def stats(checker: Checker, paths: Paths) -> Iterator[Stats]:
    """The figures of each deck in these files and folders."""
    checkers: dict[tuple[str, str | None], Checker] = {}
    for batch in checker.read(checker.deck_files(paths)):
        for read, (report, deck, referee) in zip(batch, checker.judge_batch(batch), strict=True):
            if deck is None or referee is None:
                yield Stats(report)
                continue
            reports = []
            for format, banlist in _formats(checker, referee).items():
                if (format, banlist) not in checkers:
                    options = checker.options._replace(format=format, banlist=banlist)
                    checkers[format, banlist] = Checker(options, library=checker.library)
                reports.append(checkers[format, banlist].judge_batch([read])[0].report)
            # An event's own format file stands beside the bundled ones.
            if all(other.format != report.format for other in reports):
                reports.append(report)
            yield Stats(report, referee.game.figures(deck), tuple(reports))


def _formats(checker: Checker, referee: Referee) -> dict[str, str | None]:
    """The game's formats on the deck's day, each with the user's ban list if that is for it."""
    library, day, path = checker.library, referee.format.day, checker.options.banlist
    own = library.own_banlist(path, day) if path else None
    formats = (library.formats.on(name, day) for name in library.formats.bundled())
    return {
        format.name: path if own and library.formats.covers(own.format, format) else None
        for format in formats
        if format.game == referee.game.name and (format.since or day) <= day
    }
