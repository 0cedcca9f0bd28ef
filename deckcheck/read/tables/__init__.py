"""CSV, TSV and workbooks, in two steps: a file to rows, then rows to a deck."""
