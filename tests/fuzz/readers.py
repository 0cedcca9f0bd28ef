"""Fuzz the readers: any bytes must give decks or an `unreadable` report, and never an exception.

    pip install atheris
    python -m tests.fuzz.readers corpus -max_total_time=600

The first byte picks the file's suffix, or makes the rest the sheet of a workbook.
"""

import io
import json
import sys
from pathlib import Path

SUFFIXES = ("", ".txt", ".csv", ".json", ".jsonl", ".yaml", ".ods")
TYPED = (
    "Duke\nFormat: g\n\n## Grade 0 (5)\nFV: Barcgal\n4x Elaine (Heal) [BT01/047EN] # best\n"
    "(8 Crit/4 Draw/4 Heal)\nG-Zone\nSaint Blow ×4\n1. A\n2. B\n3. C\nRide: A / B\nTokens\n-1 Plant"
)


def read_anything(data):
    from deckcheck.games.vanguard.vocabulary import VOCABULARY
    from deckcheck.read.decks import read_stream
    from deckcheck.read.raw_line import Input
    from tests.support.layouts import ods_of

    suffix, content = SUFFIXES[data[0] % len(SUFFIXES) if data else 0], data[1:]
    if suffix == ".ods":
        content = ods_of(content.decode(errors="replace"))
    results = list(read_stream(io.BytesIO(content), Input(f"deck{suffix}", lambda _: VOCABULARY)))
    assert results
    for deck in results:
        assert str(deck.fault) if deck.fault else deck.lines
        for line in deck.lines:
            assert line.readings or line.kind != "card"
            assert line.remark or line.kind != "unread"
            assert all(0 < r.copies < 1000 and (r.name or r.number) for r in line.readings)
            line.text.encode()


def seeds():
    from tests.support import layouts

    deck = {"main": [(4, "Halo Shield, Mark"), (1, "3 Apple Sisters")], "g": [(2, "Saint Blow")]}
    rows = layouts.table(deck, above=[("Format", "g")])
    trees = [{zone: shape(deck[zone]) for zone in deck} for shape in layouts.ZONE_SHAPES]
    texts = [
        TYPED,
        *(layouts.typed(deck, layout) for layout in layouts.COUNT_LAYOUTS),
        *(layouts.delimited(rows, delimiter) for delimiter in ",;\t|"),
        *(write(tree) for _, write in layouts.TREE_WRITERS for tree in (*trees, {"text": TYPED})),
        json.dumps(layouts.deck_log(deck)),
        "base: &a {Wingal: 4}  # note\nmain: {<<: *a}\n---\ng: |\n  4 Saint Blow",
        '<table:table-row table:number-rows-repeated="2"><table:table-cell '
        'office:value-type="string"><text:p>4 Wingal</text:p></table:table-cell></table:table-row>',
    ]
    contents = [*(text.encode() for text in texts), layouts.xlsx(Deck=rows), TYPED.encode("utf-16")]
    return [bytes([kind]) + content for content in contents for kind in range(len(SUFFIXES))]


def main():
    import atheris

    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    with atheris.instrument_imports(include=["deckcheck"]):
        for number, seed in enumerate(seeds()):
            read_anything(seed)  # the readers import each other as they are needed
            (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, read_anything)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
