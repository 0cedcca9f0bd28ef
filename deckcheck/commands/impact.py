"""`impact`: judge the same decks twice, and see whose verdict changes."""

from collections.abc import Iterator

from deckcheck.check.checker import Checker, Paths
from deckcheck.model.change import Change
from deckcheck.model.errors import DeckcheckError


def changes(
    checker: Checker, paths: Paths, from_day: str | None, to_day: str | None
) -> Iterator[Change]:
    """Each deck before and after. The checker's own ban list is the new one."""
    options, library = checker.options, checker.library
    if not (options.banlist or from_day or to_day):
        raise DeckcheckError("give the new list with --banlist, or a day with --from or --to")
    other_day = options.date or (library.today if from_day or to_day else None)
    before = Checker(options._replace(date=from_day or other_day, banlist=None), library=library)
    after = Checker(options._replace(date=to_day or other_day), library=library)
    without_list = Checker(after.options._replace(banlist=None), library=library)
    applies = []
    for batch in before.read(before.deck_files(paths)):
        pairs = zip(batch, before.judge_batch(batch), after.judge_batch(batch), strict=True)
        for read, old, new in pairs:
            if new.referee:
                applies.append(new.referee.setting.banlist_fault is None)
                if options.banlist and not applies[-1]:
                    (new,) = without_list.judge_batch([read])
            yield Change(old.report, new.report)
    if options.banlist and applies and not any(applies):
        format = library.own_banlist(options.banlist, library.today).format
        raise DeckcheckError(f"{options.banlist}: format: none of the decks is in {format}")
