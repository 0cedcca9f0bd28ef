"""Text from a deck or from the wiki, made safe for a terminal and a CI log."""

import json
import re
from typing import Any

_DIRECTION_MARKS = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_UNPRINTABLE = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *_DIRECTION_MARKS)
_ESCAPES = {code: ascii(chr(code)).strip("'") for code in _UNPRINTABLE} | {ord("\t"): " "}


def printable(text: str) -> str:
    """One line, with control characters spelt out and workflow commands broken up."""
    if not text.isprintable():
        # A file name that is not valid UTF-8 holds lone surrogates, which cannot be written.
        text = text.translate(_ESCAPES).encode(errors="backslashreplace").decode()
    if text.lstrip().startswith("::"):
        text = text.replace("::", ": :", 1)
    return text.replace("##[", "## [").replace("##vso[", "## vso[")


def printable_lines(text: str) -> str:
    """The same for text that is meant to have several lines."""
    return "\n".join(map(printable, text.split("\n")))


def shell_word(path: str) -> str:
    """A path as it can be pasted into a command."""
    if re.fullmatch(r"[\w./\\:+=-]+", path):
        return f"./{path}" if path.startswith("-") and path != "-" else path
    if re.search(r'["$`!]', path):
        return "'" + path.replace("'", r"'\''") + "'"
    return f'"{path}"'  # the only quotes that every shell knows


def json_text(value: Any) -> str:
    # GitHub and Azure obey "##[...]" and "##vso[...]" anywhere in a line.
    return json.dumps(value).replace("##", r"#\u0023")
