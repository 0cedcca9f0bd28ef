"""Many files on several cores, with the results in input order.

Only the first process talks to the wiki. A worker's sources note what it would have asked for, and
the first process checks that share of the files again itself.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from deckcheck.check.pipeline import Render, Result, rendered
from deckcheck.check.run import Run, run_with, start_run
from deckcheck.check.workers import answers
from deckcheck.model.config import Options
from deckcheck.sources.banlists import ListKey
from deckcheck.sources.usual import usual_sources
from deckcheck.wiki.in_force import Published
from deckcheck.wiki.source import Wanted

_FILES_IN_A_SHARE = 100

Lists = dict[ListKey, Published | None]


class _Worker:
    def __init__(self, options: Options, today: str, lists: Lists | None, render: Render) -> None:
        """`lists` are the published ban lists. They are None if the whole run is offline."""
        self._notices: list[str] = []
        self._wanted: list[Wanted] = []
        self._lists, self._render = lists, render
        if options.locked:
            self._run = start_run(options, self._notices.append)
        else:
            sources = usual_sources(today, True, self._notices.append)
            fetch = None if lists is None else self._note_wanted
            self._run = run_with(options, sources._replace(fetch=fetch), today)

    def __call__(self, files: Sequence[str]) -> tuple[list[Result], list[str]] | None:
        """The results and the notices, or None if these files need the wiki."""
        published, handed = self._run.sources.published, self._lists
        if published and handed is not None:
            published.known = dict(handed)
        results = list(rendered(files, self._run, self._render))
        if published and handed is not None and (self._wanted or published.known != handed):
            self._wanted.clear()
            self._run.rulesets.forget()
            return None
        return results, self._notices

    def _note_wanted(self, wanted: Iterable[Wanted]) -> bool:
        self._wanted += wanted
        return False


def in_parallel(files: Sequence[str], run: Run, render: Render, jobs: int) -> Iterator[Result]:
    lists = None
    if run.sources.fetch and run.sources.published:
        # One deck shows whether the run needs the wiki's lists. If so, workers get them all.
        yield from rendered(files[:1], run, render)
        files, lists = files[1:], run.sources.published.known
        if lists:
            run.usual_settings()
    wiki = run.sources.wiki
    needs_every_page = any(one and one.page.needs_every_card for one in (lists or {}).values())
    if needs_every_page and wiki and wiki.may_fetch_cards:
        yield from rendered(files, run, render)
    else:
        yield from _shared_out(files, run, lists, render, jobs)


def _shared_out(
    files: Sequence[str], run: Run, lists: Lists | None, render: Render, jobs: int
) -> Iterator[Result]:
    run.sources.close()  # a connection must not cross into another process
    shares = [files[at : at + _FILES_IN_A_SHARE] for at in range(0, len(files), _FILES_IN_A_SHARE)]
    new_worker = partial(_Worker, run.options, run.today, lists, render)
    answered = answers(shares, new_worker, jobs, run.sources.warn)
    told: set[str] = set()
    handed_back: list[str] = []
    for share, answer in zip(shares, answered, strict=True):
        if answer is None:
            handed_back += share
            continue
        results, notices = answer
        for notice in dict.fromkeys(notice for notice in notices if notice not in told):
            run.sources.warn(notice)
        told.update(notices)
        yield from rendered(handed_back, run, render)
        handed_back = []
        yield from results
        run.progress.advance(len(share))
    yield from rendered(handed_back, run, render)
