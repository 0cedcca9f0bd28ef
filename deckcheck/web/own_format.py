"""The game and format that a list is for, whatever the page's menu says."""

from collections.abc import Sequence

from deckcheck.check.judging import Judged
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run
from deckcheck.games.game import Game
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.language import tr


def in_its_game(content: bytes, path: str, run: Run) -> tuple[Run, Game | None]:
    """The first game that knows over a third of the cards, and a run with it as the default."""
    for name in game_names():
        # The default game's format is inferred. Any other has a format of its own name.
        its_own = run._replace(default_format=None if name == DEFAULT_GAME else name)
        free = its_own.with_options(format=its_own.default_format)
        catalog = run.rulesets_of(its_own.default_format)[0].catalog
        lines = (line for one in batch_of_bytes(content, path, free) for line in one.decklist.lines)
        cards = [line.readings[-1].name for line in lines if line.kind == "card"]
        # Short and misspelt names count too, where there are few enough names to search quickly.
        knows = catalog.named if name == DEFAULT_GAME else catalog.nearly
        if 3 * sum(bool(catalog.named(card) or knows(card)) for card in cards) > len(cards):
            return its_own, game_named(name)
    return run, None


def overruled_format(decks: Sequence[Judged], game: Game | None, run: Run) -> dict[str, str] | None:
    """What to say if a list was judged in another format than its own, and a button's label."""
    for report, deck, ruleset in decks:
        if not (deck and ruleset and run.options.format):
            continue
        header = deck.decklist.header("format") or ""
        readings = run.with_options(format=None).readings(ruleset.settings.config, header)
        named = [one.format for one in readings if one.format and one.format_names]
        covered = {one.name for format in named for one in (format, *format.stands_for)}
        if named and covered.isdisjoint((report.format, report.ruleset)):
            own = named[0].title
        elif game and game is not ruleset.game and not named:
            own = game.title
        else:
            continue
        said = tr("The list is for {own}, but was checked in {used}.", own=own, used=report.title)
        return {"said": said, "button": tr("Check it in {format}", format=own)}
    return None
