"""What one list is judged by, and the notes that tell the reader of its report.

Options override the list's header, which overrides the config.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from deckcheck.files.formats import Formats
from deckcheck.files.shapes import is_day
from deckcheck.games.registry import game_named
from deckcheck.model.config import Config, Options
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import DeckcheckError, nearest
from deckcheck.model.format import Format
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.model.report import Finding
from deckcheck.rules.found import verdict_of
from deckcheck.rules.problem import either

STRICT_NOTE = translatable("--strict: a warning makes the deck unverified")


class Settings(NamedTuple):
    options: Options  # with the config's values filled in, apart from the format and the date
    config: Config
    format: Format | None  # as it was named; None leaves it to the cards
    day: str
    usual_day: str  # the day of a list that has no Date header
    # All that the Date and Format headers may mean. An option leaves its header no meaning.
    days: tuple[str, ...]
    format_names: tuple[str, ...]

    @property
    def edition(self) -> str:
        return "jp" if self.options.region == "jp" else "en"


@lru_cache(maxsize=64)
def each_reading(
    options: Options, config: Config, formats: Formats, today: str, named: str, dated: str
) -> list[Settings]:
    """The settings for each way to read these Format and Date headers, the likeliest first."""
    usual_day, usual = options.date or config.date or today, options.format or config.format
    days = _days_meant(dated, usual_day) if dated and not options.date else ()
    names = _formats_meant(named, usual, formats, usual_day) if named and not options.format else ()
    options = options._replace(
        region=options.region or config.region,
        cards=(*config.cards, *options.cards),
        trust_list=options.trust_list or config.trust_list,
        strict=options.strict or config.strict,
        accept_names=options.accept_names or config.accept_names,
        ignore=tuple(dict.fromkeys((*options.ignore, *config.ignore))),
    )
    readings = []
    for day, name in product(days or [usual_day], names or [usual]):
        format = formats.on(name, day) if name else None
        readings.append(Settings(options, config, format, day, usual_day, days, names))
    return readings


def one_day(text: str) -> str:
    """An option's date as ISO. Raises DeckcheckError unless it can mean just one day."""
    if len(days := _days_in(text)) != 1:
        raise DeckcheckError(tr("; ").join((_doubt_about(text), tr("write it YYYY-MM-DD"))))
    return days[0]


def _days_in(text: str) -> tuple[str, ...]:
    if is_day(text):
        return (text,)
    from deckcheck.files.days import days_written

    return days_written(text)


def _doubt_about(text: str) -> str:
    """Why a text names no single day."""
    days, written = _days_in(text), repr(text[:40])
    if not days:
        return tr("the date {text} is not understood", text=written)
    return tr("the date {text} can be {days}", text=written, days=either(days))


def _days_meant(header: str, usual_day: str) -> tuple[str, ...]:
    """The nearest to the usual day comes first."""
    days, usual = _days_in(header), date.fromisoformat(usual_day)
    if usual_day in days:
        return (usual_day,)
    return tuple(sorted(days, key=lambda day: abs(date.fromisoformat(day) - usual)))


def _formats_meant(header: str, usual: str | None, formats: Formats, day: str) -> tuple[str, ...]:
    """The config's format, or bundled ones: a list can never name a file to open."""
    if usual:
        default = formats.on(usual, day)
        if fold(header) in (fold(default.name), fold(default.title)):
            return (usual,)
    if name := formats.find(header):
        return (name,)
    misspelt = nearest(header.lower(), formats.bundled(), cutoff=0.8)
    return formats.named_in(header) or ((misspelt,) if misspelt else ())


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
    options, asked, day = settings.options, settings.format, settings.day
    dated, named = decklist.header("date"), decklist.header("format")
    if dated and not options.date and len(settings.days) != 1:
        yield tr("{doubt}; the list was judged as of {day}", doubt=_doubt_about(dated), day=day)
    if named and not options.format:
        if not (asked and settings.format_names):
            yield tr("the format {text} is not known, and was left aside", text=repr(named[:60]))
        elif settings.format_names != (settings.config.format,) and not formats.find(named):
            yield tr("the format {text} was read as {name}", text=repr(named[:60]), name=asked.name)
