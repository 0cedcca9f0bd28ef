"""Bytes to Decklist. This stage knows the shapes of files, and no rule or card.

`decks` picks the reader for a file: `text`, `tables` or `structured`. Each reader gives RawLines,
and `outline` makes a Decklist of them. `events` splits a table of many players' decks.

A new kind of line goes in `text/line.py` if it can be told on its own, and in `text/passes.py` if
that takes its neighbours. A new spelling of a heading or a mark goes in the game's Vocabulary.
"""
