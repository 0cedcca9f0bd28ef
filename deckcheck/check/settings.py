"""What one list is judged by, and the notes that tell the reader of its report.

Options override the list's header, which overrides the config.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from deckcheck.files.days import days_written, doubt_about_day
from deckcheck.files.formats import Formats
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.config import Config, Options
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import nearest
from deckcheck.model.format import Format
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.model.report import Finding
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.rules.found import verdict_of
from deckcheck.sources.usual import Sources

STRICT_NOTE = translatable("--strict: a warning makes the deck unverified")


class Settings(NamedTuple):
    options: Options  # with the config's values filled in, apart from the format and the date
    config: Config
    format: Format | None  # as it was named; None leaves it to the cards
    day: str
    usual_day: str  # the day of a list that has no Date header

    @property
    def edition(self) -> str:
        return "jp" if self.options.region == "jp" else "en"


def settings_for(
    decklist: Decklist, options: Options, config: Config, sources: Sources
) -> Settings:
    """A header that can be read in several ways gives its likeliest; see check/headers.py."""
    usual_day = options.date or config.date or sources.today
    day, *_ = days_meant(decklist.header("date"), options, usual_day) or [usual_day]
    format = _format_named(decklist.header("format"), options, config, sources.formats, day)
    return Settings(_with_config(options, config), config, format, day, usual_day)


def days_meant(header: str | None, options: Options, usual_day: str) -> list[str]:
    """The days that a Date header may mean, the nearest to the usual day first."""
    if options.date or not header:
        return []
    days, usual = days_written(header), date.fromisoformat(usual_day)
    if usual_day in days:
        return [usual_day]
    return sorted(days, key=lambda day: abs(date.fromisoformat(day) - usual))


@lru_cache(maxsize=64)
def formats_meant(
    header: str | None, options: Options, config: Config, formats: Formats, day: str
) -> list[str]:
    """The formats that a Format header may mean. A list can never name a file to open."""
    if options.format or not header:
        return []
    if config.format:
        default = formats.on(config.format, day)
        if fold(header) in (fold(default.name), fold(default.title)):
            return [config.format]
    if formats.is_a_name(header):
        return [formats.name_of(header)]
    misspelt = nearest(header.lower(), formats.bundled(), cutoff=0.8)
    return formats.named_in(header) or ([misspelt] if misspelt else [])


def vocabulary_for(
    options: Options, config: Config, sources: Sources, header: str | None
) -> Vocabulary:
    """The words of the game in which a list with this Format header will be judged."""
    format = _format_named(header, options, config, sources.formats, sources.today)
    return game_named(format.game if format else DEFAULT_GAME).vocabulary


def notes_on(
    deck: Deck, findings: Sequence[Finding], settings: Settings, format: Format, formats: Formats
) -> Iterator[str]:
    """Each way in which the deck was not judged as a reader would assume."""
    options, config, asked, day = settings.options, settings.config, settings.format, settings.day
    usual = config.format and formats.on(config.format, day).name
    yield from _notes_on_headers(deck.decklist, settings, formats)
    if asked is None and any(entry.match.standing == "known" for entry in deck.entries):
        yield tr(
            "the format was inferred from the cards; give -f or `Format: {format}`",
            format=format.name,
        )
    elif asked is None:
        yield tr("the format was inferred with no card known; give -f or `Format: NAME`")
    elif usual not in (None, asked.name) and not options.format:
        yield tr(
            "the list's header chose {format} over the config's {usual}",
            format=asked.name,
            usual=usual,
        )
    if day != settings.usual_day:
        yield tr(
            "the list's header chose the rules and ban list of {day}; --date overrules it", day=day
        )
    if asked and asked is not format:
        yield tr("{asked} was applied as {format}", asked=asked.title, format=format.name)
    if options.trust_list and game_named(format.game).can_be_trusted(deck.decklist):
        yield tr("--trust-list: where the card data is silent, the list's own marks were believed")
    elif options.trust_list:
        yield tr("--trust-list was not applied: the list does not mark its triggers")
    if options.ignore:
        yield tr("ignored rules: {rules}", rules=", ".join(options.ignore))
    if options.strict and findings and verdict_of(findings) == "legal":
        yield tr(STRICT_NOTE)


def _notes_on_headers(decklist: Decklist, settings: Settings, formats: Formats) -> Iterator[str]:
    options, day = settings.options, settings.day
    dated, named = decklist.header("date"), decklist.header("format")
    if dated and not options.date and len(days_meant(dated, options, settings.usual_day)) != 1:
        yield tr("{doubt}; the list was judged as of {day}", doubt=doubt_about_day(dated), day=day)
    if named and not options.format:
        meant = formats_meant(named, options, settings.config, formats, day)
        if not meant:
            yield tr("the format {text} is not known, and was left aside", text=repr(named[:60]))
        elif meant != [settings.config.format] and not formats.is_a_name(named):
            yield tr("the format {text} was read as {name}", text=repr(named[:60]), name=meant[0])


@lru_cache(maxsize=64)
def _with_config(options: Options, config: Config) -> Options:
    return options._replace(
        region=options.region or config.region,
        cards=(*config.cards, *options.cards),
        trust_list=options.trust_list or config.trust_list,
        strict=options.strict or config.strict,
        accept_names=options.accept_names or config.accept_names,
        ignore=tuple(dict.fromkeys((*options.ignore, *config.ignore))),
    )


def _format_named(
    header: str | None, options: Options, config: Config, formats: Formats, day: str
) -> Format | None:
    named = formats_meant(header, options, config, formats, day)
    name = named[0] if named else options.format or config.format
    return formats.on(name, day) if name else None
