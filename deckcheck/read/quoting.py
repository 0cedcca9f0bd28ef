"""Where a table or YAML file has quotes, and how a new text must be written in each place."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import yaml

from deckcheck.files.decoding import decoded, plain_lines
from deckcheck.files.yaml_text import compose_yaml, each_node
from deckcheck.model.errors import UnreadableError
from deckcheck.read import recognise
from deckcheck.read.tables.delimited import delimited_rows, delimiter_of
from deckcheck.read.tables.table import is_a_table

Style = Literal["typed", "cell", "yaml '", 'yaml "', "yaml block", "yaml flow"]
"""A `cell` is in a table's quotes. `yaml block` and `yaml flow` are values without quotes."""


class Value(NamedTuple):
    """A stretch of the file that is written in one style. Its own quotes are outside it."""

    start: int
    end: int
    style: Style


def values_in(text: str, suffix: str) -> tuple[list[Value], str]:
    """The values of a file, and its delimiter if a cell that holds one needs quotes."""
    plain, is_table = plain_lines(text), suffix in ("csv", "tsv")
    if suffix in ("yaml", "yml") or (not is_table and recognise.is_like_yaml(plain)):
        unfenced = re.sub(r"```\w*", lambda fence: " " * len(fence[0]), text)
        with suppress(yaml.YAMLError):
            return list(_yaml_values(unfenced)), ""
    if recognise.without_quotes(plain) != plain:
        return [Value(text.index('"') + 1, text.rindex('"'), "cell")], ""
    delimiter = delimiter_of(plain)
    if delimiter == "|" or not (is_table or recognise.is_like_a_table(plain)):
        return [], ""
    with suppress(UnreadableError):
        is_table = is_table or (delimiter != "\t" and is_a_table(delimited_rows(plain)))
    cells = re.finditer(rf'(?<![^{delimiter}\r\n\ufeff])"([^"]*(?:""[^"]*)*)"', text)
    return [Value(*cell.span(1), "cell") for cell in cells], delimiter if is_table else ""


def _yaml_values(text: str) -> Iterator[Value]:
    depth = 0
    for token in yaml.scan(text, yaml.BaseLoader):
        depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
        depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("'", '"'):
                yield Value(start + 1, end - 1, "yaml '" if token.style == "'" else 'yaml "')
            elif token.plain and "\n" not in text[start:end]:  # several lines are a typed list
                yield Value(start, end, "yaml flow" if depth else "yaml block")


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


def repeated_keys(content: bytes) -> int:
    """How many keys of a YAML file are there again in their map."""
    try:
        nodes = each_node(compose_yaml(decoded(content).text))
    except UnreadableError:
        return 0
    maps = (node.value for node in nodes if isinstance(node, yaml.MappingNode))
    return sum(len(pairs) - len({str(key.value) for key, _ in pairs}) for pairs in maps)
