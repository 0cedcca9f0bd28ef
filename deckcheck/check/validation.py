"""Refuse wrong options and config values at once, before any deck is blamed for them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from deckcheck.check.library import Library
from deckcheck.check.options import Options
from deckcheck.files.shapes import is_day
from deckcheck.games.registry import check_rule_ids
from deckcheck.model.config import REGIONS, Config
from deckcheck.model.errors import DeckcheckError, did_you_mean


def check_options(options: Options, library: Library) -> None:
    if options.date is not None and not is_day(options.date):
        raise DeckcheckError(f"the date {options.date[:40]!r} is no day written YYYY-MM-DD")
    if options.region is not None and options.region not in REGIONS:
        hint = did_you_mean(options.region, REGIONS)
        raise DeckcheckError(f"unknown region {options.region[:40]!r}; {hint}")
    if options.format is not None:
        library.formats.on(options.format, options.date or library.today)
    if options.banlist is not None:
        library.own_banlist(options.banlist, library.today)
    for path in options.cards:
        library.card_file(path)
    check_rule_ids(options.ignore)


def check_settings(configs: Mapping[str, Config], library: Library, file: str) -> None:
    """Each group of a config's settings, by the start of its keys' names."""
    for key, config in configs.items():
        with _blaming(f"{file}: {key}format"):
            if config.format is not None:
                library.formats.on(config.format, library.today)
    for key, config in configs.items():
        with _blaming(f"{file}: {key}ignore"):
            check_rule_ids(config.ignore)
        with _blaming(f"{file}: {key}banlist"):
            for banlist in library.config_banlists(config, library.today):
                with _blaming(f"{banlist.source}: format"):
                    library.formats.check_name(banlist.format)
        with _blaming(f"{file}: {key}cards"):
            for path in library.config_cards(config):
                library.card_file(path)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except DeckcheckError as error:
        raise DeckcheckError(f"{place}: {error}") from error
