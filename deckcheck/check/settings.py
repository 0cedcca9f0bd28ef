"""What one list is judged by, and the notes that tell the reader of its report.

Options override the list's header, which overrides the config.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckcheck.files.formats import Formats
from deckcheck.games.registry import DEFAULT_GAME, game_named
from deckcheck.model.causes import translated_cause
from deckcheck.model.config import Config, Options
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Decklist
from deckcheck.model.envelope import Envelope
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.model.report import Finding
from deckcheck.read.vocabulary import Vocabulary
from deckcheck.rules.engine import verdict_of

_NOTHING_ASKED = Envelope()


class Settings(NamedTuple):
    options: Options  # with the config's values filled in, apart from the format and the date
    config: Config
    format: Format | None  # as it was named; None leaves it to the cards
    day: str
    usual_day: str  # the day of a list that has no Date header


def settings_for(
    decklist: Decklist | None, options: Options, config: Config, formats: Formats, today: str
) -> Settings:
    """Raises UnreadableError for a header that names no format or no single day."""
    headers = decklist.headers if decklist else {}
    day = usual_day = options.date or config.date or today
    if (dated := headers.get("date")) and not options.date:
        from deckcheck.files.days import day_written

        day = day_written(dated.value, dated.line)
    named = headers.get("format")
    try:
        format = _format_named(named.value if named else None, options, config, formats, day)
    except DeckcheckError as error:
        cause = translated_cause(str(error))
        raise UnreadableError(cause, named.line if named else None) from error
    if decklist and (asked := decklist.envelope) != _NOTHING_ASKED:
        config = config._replace(
            region=asked.region or config.region,
            strict=config.strict if asked.strict is None else asked.strict,
            accept_names=config.accept_names if asked.accept_names is None else asked.accept_names,
        )
    return Settings(_with_config(options, config), config, format, day, usual_day)


def vocabulary_for(
    options: Options, config: Config, formats: Formats, today: str, header: str | None
) -> Vocabulary:
    """The words of the game in which a list with this Format header will be judged."""
    try:
        format = _format_named(header, options, config, formats, today)
    except DeckcheckError:
        format = None  # the header's fault is reported with its line, once the list is read
    return game_named(format.game if format else DEFAULT_GAME).vocabulary


def notes_on(
    deck: Deck, findings: Sequence[Finding], settings: Settings, format: Format, formats: Formats
) -> Iterator[str]:
    """Each way in which the deck was not judged as a reader would assume."""
    options, config, asked, day = settings.options, settings.config, settings.format, settings.day
    usual = config.format and formats.on(config.format, day).name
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
        yield tr("--strict: a warning makes the deck unverified")


@lru_cache(maxsize=64)
def _with_config(options: Options, config: Config) -> Options:
    return options._replace(
        region=options.region or config.region,
        cards=(*config.cards, *options.cards),
        trust_list=options.trust_list or config.trust_list,
        strict=options.strict or config.strict,
        accept_names=options.accept_names or config.accept_names,
        lang=options.lang or config.lang,
        ignore=tuple(dict.fromkeys((*options.ignore, *config.ignore))),
    )


def _format_named(
    header: str | None, options: Options, config: Config, formats: Formats, day: str
) -> Format | None:
    if options.format:
        return formats.on(options.format, day)
    default = formats.on(config.format, day) if config.format else None
    if not header or (default and fold(header) in (fold(default.name), fold(default.title))):
        return default
    # By name only: a list must never make deckcheck open a file.
    return formats.on(formats.name_of(header), day)
