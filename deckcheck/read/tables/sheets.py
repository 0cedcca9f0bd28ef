"""Which sheets of a workbook are decks, zones of one deck, events, or notes."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.read.raw_line import Decks, Input, RawLine, Row, with_note
from deckcheck.read.records import heading_in
from deckcheck.read.tables.table import is_a_table, read_tables
from deckcheck.read.tables.workbook import Sheet, workbook_sheets
from deckcheck.read.vocabulary import Heading, Vocabulary, folded

_MOST_ROWS_OF_NOTES = 300
_FEWEST_ROWS_OF_NAMES = 12
_NEW_SHEET = folded("sheet|feuil|feuille|foglio|tabelle|hoja|シート")
_NOTES = folded(
    "note|notes|comments|instructions|readme|help|info|about|how to|rules|cover|ideas|to do|"
    "remarques|consignes|aide|règlement|appunti|istruzioni|regolamento"
)
# These name cards, but are no deck.
_REFERENCE = folded(
    "price|prices|cost|costs|budget|collection|inventory|stats|statistics|summary|lookup|"
    "ban list|changelog|history|matchups|results|standings|pairings|"
    "prix|statistiques|résultats|prezzi|collezione|statistiche|risultati"
)


def read_workbook(content: bytes, source: Input) -> Decks:
    sheets, vocabulary = workbook_sheets(content), source.vocabulary
    shown = [sheet for sheet in sheets if sheet.rows and not sheet.is_hidden]
    if not shown:
        raise UnreadableError(tr("the workbook is empty"))
    events: dict[str, Decks] = {}
    for sheet in shown:
        own = source.part(sheet.name) if shown[1:] else source
        if decks := source.split_table(sheet.rows, own):
            events[sheet.name] = decks
    lists = [s for s in sheets if s.name in events or _is_meant_as_a_list(s, vocabulary)]
    lists = lists if any(sheet.rows for sheet in lists) else shown[:1]
    others = [sheet for sheet in sheets if sheet.rows and sheet not in lists]
    zones = _zones_of_one_deck([s for s in lists if s.name not in events], vocabulary)
    zone_tables = [_under_its_name(zone, vocabulary) for zone in zones]
    results = [sheet for sheet in lists if sheet not in zones[1:]]
    # Beside several decks, nobody can tell whose a card among the notes would be.
    searched = [s for s in others if not (results[1:] or events) and _may_add_cards(s, vocabulary)]
    notes = [raw for sheet in searched for raw in _lines_of_notes(sheet)]
    names = ", ".join(sheet.name for sheet in others if sheet not in searched)

    def read(sheet: Sheet) -> Iterable[Decklist]:
        own = source.part(sheet.name) if results[1:] else source
        tables = zone_tables if sheet in zones else [sheet.rows]
        return events.get(sheet.name) or [read_tables(own, *tables, notes=notes)]

    found = chain.from_iterable(map(read, results))
    note = tr("these sheets were not read: {names}", names=names) if names else ""
    return chain(with_note(islice(found, 1), note), found)  # once is enough


def _is_meant_as_a_list(sheet: Sheet, vocabulary: Vocabulary) -> bool:
    """A sheet with a name of its own may be a player's, so it gets a result even with no list."""
    name = fold(sheet.name).rstrip("0123456789")
    if sheet.is_hidden or name in _NOTES or name in _REFERENCE:
        return False
    if name in _NEW_SHEET:
        return _holds_a_list(sheet.rows)
    return bool(sheet.rows) or not heading_in(sheet.name, vocabulary)


def _holds_a_list(rows: list[Row]) -> bool:
    """Whether a sheet is a table, or has typed lines or a column of names."""
    texts = [line for row in rows[:100] for line in "".join(row.cells).split("\n") if line.strip()]
    counted = sum(text.strip()[0].isdecimal() or text.strip()[-1].isdecimal() for text in texts)
    names = sum(len(text.split()) < 7 for text in texts)
    is_names = names >= max(_FEWEST_ROWS_OF_NAMES, len(texts) * 0.8)
    return is_a_table(rows) or counted * 2 > len(texts) or is_names


def _zones_of_one_deck(sheets: list[Sheet], vocabulary: Vocabulary) -> list[Sheet]:
    """The sheets named after zones, and the lone other list if none of them is the main deck."""
    places = {s.name: place for s in sheets if (place := heading_in(s.name, vocabulary))}
    named = [sheet for sheet in sheets if sheet.name in places]
    rest = [sheet for sheet in sheets if sheet not in named and _holds_a_list(sheet.rows)]
    main = vocabulary.zones[0]
    mains = [p for p in places.values() if p.zone == main or not (p.zone or p.outside or p.level)]
    if len(mains) > 1:
        return []  # "Deck 1" and "Deck 2"
    zones = rest + named if len(rest) == 1 and not mains else named
    return zones if len(zones) > 1 else []


def _under_its_name(sheet: Sheet, vocabulary: Vocabulary) -> list[Row]:
    name = [Row(sheet.rows[0].number, [sheet.name])] if heading_in(sheet.name, vocabulary) else []
    return name + sheet.rows


def _may_add_cards(sheet: Sheet, vocabulary: Vocabulary) -> bool:
    """Whether a sheet that is no list holds notes, or is a zone that was hidden."""
    if sheet.is_hidden:
        return bool((heading_in(sheet.name, vocabulary) or Heading()).zone)
    return fold(sheet.name) not in _REFERENCE


def _lines_of_notes(sheet: Sheet) -> Iterator[RawLine]:
    if sheet.is_hidden:
        yield RawLine(sheet.name, "unread", remark=tr("this sheet is hidden"), number=1)
        return
    for row in sheet.rows[:_MOST_ROWS_OF_NOTES]:
        for line in filter(str.strip, " ".join(row.cells).splitlines()[:_MOST_ROWS_OF_NOTES]):
            yield RawLine(f"{sheet.name}: {' '.join(line.split())}", "prose", number=row.number)
