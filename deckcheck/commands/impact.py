"""`impact`: judge the same decks twice, and see whose verdict changes."""

from collections.abc import Iterator

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batches_of_files
from deckcheck.check.run import Run
from deckcheck.files.banlist_file import file_banlist
from deckcheck.model.change import Change
from deckcheck.model.errors import DeckcheckError


def changes(run: Run, paths: Paths, from_day: str | None, to_day: str | None) -> Iterator[Change]:
    """Each deck before and after. The list of `--banlist` is the new one."""
    options = run.options
    if not (options.banlist or from_day or to_day):
        raise DeckcheckError("give the new list with --banlist, or a day with --from or --to")
    other_day = options.date or (run.today if from_day or to_day else None)
    before = run.with_options(options._replace(date=from_day or other_day, banlist=None))
    after = run.with_options(options._replace(date=to_day or other_day))
    without_list = run.with_options(after.options._replace(banlist=None))
    applies = []
    for batch in batches_of_files(deck_files(paths, run), before):
        pairs = zip(batch, check_batch(batch, before), check_batch(batch, after), strict=True)
        for read, old, new in pairs:
            if new.ruleset:
                applies.append(new.ruleset.setting.banlist_fault is None)
                if options.banlist and not applies[-1]:
                    (new,) = check_batch([read], without_list)
            yield Change(old.report, new.report)
    if options.banlist and applies and not any(applies):
        format = file_banlist(options.banlist, run.today, run.sources.cache).format
        raise DeckcheckError(f"{options.banlist}: format: none of the decks is in {format}")
