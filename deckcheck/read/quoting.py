"""Where a table or YAML file has quotes, and how a new text must be written in each place."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import yaml

from deckcheck.files.decoding import plain_lines
from deckcheck.model.errors import UnreadableError
from deckcheck.read import recognise
from deckcheck.read.tables.delimited import delimited_rows
from deckcheck.read.tables.table import is_a_table

Style = Literal["typed", "cell", "yaml '", 'yaml "', "yaml block", "yaml flow"]
"""A `cell` is in a table's quotes. `yaml block` and `yaml flow` are values without quotes."""


class Value(NamedTuple):
    """A stretch of the file that is written in one style. Its own quotes are outside it."""

    start: int
    end: int
    style: Style


class Quoting(NamedTuple):
    values: tuple[Value, ...] = ()  # in order; what lies between them is `typed`
    delimiter: str = ""  # of a table
    is_sure: bool = False  # else the file may be a typed list that only looks so

    def value_around(self, start: int, end: int) -> Value | None:
        return next((v for v in self.values if v.start <= start and end <= v.end), None)


def quoting_of(text: str, suffix: str) -> Quoting:
    plain, is_table = plain_lines(text), suffix in ("csv", "tsv")
    if (is_yaml := suffix in ("yaml", "yml")) or (not is_table and recognise.is_like_yaml(plain)):
        with suppress(yaml.YAMLError):
            values = tuple(_yaml_values(re.sub(r"```\w*", lambda fence: " " * len(fence[0]), text)))
            # To YAML, the lines of a typed list under "main:" are one long value.
            is_typed = any(
                v.style == "yaml block" and "\n" in text[v.start : v.end] for v in values
            )
            return Quoting(values, is_sure=is_yaml or not is_typed)
    if plain[:1] == '"' and recognise.without_quotes(plain) != plain:
        return Quoting((Value(text.index('"') + 1, text.rindex('"'), "cell"),), is_sure=True)
    if is_table or recognise.is_like_a_table(plain):
        with suppress(UnreadableError, csv.Error):
            return _table(text, plain, is_table)
    return Quoting()


def escaped(text: str, style: Style) -> str:
    if style == 'yaml "':
        return text.replace("\\", "\\\\").replace('"', '\\"')
    quote = {"cell": '"', "yaml '": "'"}.get(style)
    return text.replace(quote, 2 * quote) if quote else text


def is_plain_in_yaml(text: str, style: Style) -> bool:
    """Whether YAML reads this text as itself without quotes."""
    try:
        read = yaml.load(f"[{text}]" if style == "yaml flow" else f"- {text}", yaml.BaseLoader)
    except yaml.YAMLError:
        return False
    return bool(read == [text])


def repeated_keys(text: str) -> int:
    """How many keys of a YAML text are there again in their map."""
    maps: list[list[str] | None] = []
    repeated = 0
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.BaseLoader):
            if isinstance(event, yaml.NodeEvent) and maps and maps[-1] is not None:
                maps[-1].append(getattr(event, "value", ""))
            if isinstance(event, yaml.CollectionStartEvent):
                maps.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            elif isinstance(event, yaml.CollectionEndEvent):
                keys = (maps.pop() or [])[::2]
                repeated += len(keys) - len(set(keys))
    return repeated


def _yaml_values(text: str) -> Iterator[Value]:
    depth = 0
    for token in yaml.scan(text, yaml.BaseLoader):
        depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
        depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.plain:
                yield Value(start, end, "yaml flow" if depth else "yaml block")
            elif token.style in ("'", '"'):
                yield Value(start + 1, end - 1, "yaml '" if token.style == "'" else 'yaml "')


def _table(text: str, plain: str, is_named: bool) -> Quoting:
    rows = delimited_rows(plain)
    widest = max((row.cells for row in rows), key=len, default=[])
    for delimiter in ",;\t":
        if widest in csv.reader(plain.splitlines(True), delimiter=delimiter):
            cells = re.finditer(rf'(?<![^{delimiter}\r\n\ufeff])"([^"]*(?:""[^"]*)*)"', text)
            values = tuple(Value(*cell.span(1), "cell") for cell in cells)
            return Quoting(values, delimiter, is_named or (delimiter != "\t" and is_a_table(rows)))
    return Quoting()
