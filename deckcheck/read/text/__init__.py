"""Typed lists. The other readers use `line` and `passes` for the text in a cell or a value."""
