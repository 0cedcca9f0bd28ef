"""Keep a spreadsheet from taking the text of a cell for a formula."""

import re

# Where decimals have a comma, a spreadsheet cuts at semicolons, so a cell can start there too.
_START = "(^|;)"
_FORMULA = r"""(?=[\s"\u200b\ufeff]{0,99}[=+\-@＝＋－＠])"""


def escaped(cell: str) -> str:
    """An apostrophe makes a spreadsheet take what follows as text."""
    return re.sub(_START + _FORMULA, r"\1'", cell)


def unescaped(cell: str) -> str:
    return re.sub(f"{_START}'{_FORMULA}", r"\1", cell) if "'" in cell else cell
