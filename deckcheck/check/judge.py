"""From lists to reports: choose each list's format and day, and hand it to their referee."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from deckcheck.check.library import Library
from deckcheck.check.options import Options
from deckcheck.check.referee import Referee
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.config import Config
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Decklist, Unreadable
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.format import Format
from deckcheck.model.names import fold
from deckcheck.model.report import Report, unreadable
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.resolve.catalog import Catalog


class Judged(NamedTuple):
    """A report, with what it was made from."""

    report: Report
    deck: Deck | None = None
    referee: Referee | None = None


class Judge:
    """Judges the decks of one config. An option wins over a list's header, and that over it."""

    def __init__(self, library: Library, options: Options, config: Config) -> None:
        self._library = library
        self._config = config
        self._options = options._replace(
            region=options.region or config.region,
            cards=(*library.config_cards(config), *options.cards),
            trust_list=options.trust_list or config.trust_list,
            strict=options.strict or config.strict,
            ignore=tuple(dict.fromkeys((*options.ignore, *config.ignore))),
        )
        self._catalogs: dict[str, Catalog] = {}
        self._referees: dict[tuple[Format | None, str], list[Referee]] = {}
        self._format = lru_cache(maxsize=256)(self._format_meant)

    @property
    def usual_day(self) -> str:
        """The day of a list that has no Date header."""
        return self._options.date or self._config.date or self._library.today

    def vocabulary_for(self, header: str | None) -> Vocabulary:
        """The words of the game that a list with this Format header will be judged in."""
        try:
            format = self._format(header, self._library.today)
        except DeckcheckError:
            format = None  # the header's fault is reported with its line, once the list is read
        return game_named(format.game if format else DEFAULT_GAME).vocabulary

    def judge(self, decklist: Decklist | Unreadable) -> Judged:
        """With the cards at hand. `finish` completes it."""
        if isinstance(decklist, Unreadable):
            report = unreadable(*decklist[:3])
            notes = (decklist.other_sign_ups,) if decklist.other_sign_ups else ()
            return Judged(report._replace(player=decklist.player, notes=notes))
        try:
            return self._judged(decklist)
        except UnreadableError as error:
            report = unreadable(decklist.source, str(error), error.line)
            return Judged(report._replace(player=decklist.header("player")))

    def forget_cards(self) -> None:
        self._catalogs.clear()
        self._referees.clear()

    def referees(self, asked: Format | None, day: str) -> list[Referee]:
        """One for each format that the cards may turn out to be in."""
        if (asked, day) not in self._referees:
            formats = (
                (asked.stands_for or [asked]) if asked else self._library.formats.inferable(day)
            )
            begun = [format for format in formats if (format.since or day) <= day] or formats[:1]
            self._referees[asked, day] = [
                Referee(
                    self._library, self._catalog(f.game), self._options, self._config, asked or f, f
                )
                for f in begun
            ]
        return self._referees[asked, day]

    def _judged(self, decklist: Decklist) -> Judged:
        day, header = self._day(decklist), decklist.headers.get("format")
        try:
            asked = self._format(header.value if header else None, day)
        except DeckcheckError as error:
            raise UnreadableError(str(error), header.line if header else None) from error
        tried = [(referee, referee.resolve(decklist)) for referee in self.referees(asked, day)]
        if not any(deck.entries for _, deck in tried):
            raise UnreadableError("the file holds no deck: no line is a card")
        results = (
            Judged(referee.judge(deck, tuple(self._notes(deck, referee, asked))), deck, referee)
            for referee, deck in _best_suited(tried)
        )
        first = next(results)
        if first.report.verdict != "illegal" or all(card.name for card in first.report.cards):
            return first
        # The unknown cards may be just those that point to another format.
        return next((other for other in results if other.report.verdict != "illegal"), first)

    def _notes(self, deck: Deck, referee: Referee, asked: Format | None) -> Iterator[str]:
        """Where the format or the day is not what the organiser may expect."""
        day, config = referee.format.day, self._config
        usual = config.format and self._library.formats.on(config.format, day).name
        if asked is None:
            any_known = any(entry.match.standing == "known" for entry in deck.entries)
            how = "inferred from the cards" if any_known else "inferred with no card known"
            name = referee.asked.name if any_known else "NAME"
            yield f"the format was {how}; give -f or `Format: {name}`"
        elif usual not in (None, asked.name) and not self._options.format:
            yield f"the list's header chose {asked.name} over the config's {usual}"
        if day != self.usual_day:
            yield f"the list's header chose the rules and ban list of {day}; --date overrules it"

    def _day(self, decklist: Decklist) -> str:
        header = decklist.headers.get("date")
        if self._options.date or not header:
            return self.usual_day
        from deckcheck.files.days import day_written

        return day_written(header.value, header.line)

    def _format_meant(self, header: str | None, day: str) -> Format | None:
        formats = self._library.formats
        if self._options.format:
            return formats.on(self._options.format, day)
        default = formats.on(self._config.format, day) if self._config.format else None
        if not header or (default and fold(header) in (fold(default.name), fold(default.title))):
            return default
        # By name only: a list must never make deckcheck open a file.
        return formats.on(formats.name_of(header), day)

    def _catalog(self, game: str) -> Catalog:
        if game not in self._catalogs:
            self._catalogs[game] = self._library.catalog(game_named(game), self._options.cards)
        return self._catalogs[game]


def finish(judged: Judged) -> Report:
    report, deck, referee = judged
    return referee.with_suggestions(deck, report) if deck and referee else report


def _best_suited(tried: list[tuple[Referee, Deck]]) -> list[tuple[Referee, Deck]]:
    if len(tried) == 1:
        return tried
    misfits = [referee.game.format_distance(deck, referee.format) for referee, deck in tried]
    return [
        one
        for one, format_distance in zip(tried, misfits, strict=True)
        if format_distance == min(misfits)
    ]
