"""Parse YAML safely: no code, no endless nesting, no exploding aliases, no key lost."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

import yaml

from deckcheck.files.limits import ALIASED_VALUES, NESTING, too_deep, too_many
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class YamlSyntaxError(UnreadableError):
    """The text is not YAML at all, as opposed to YAML that is past a limit."""


class _PlainLoader(_SafeLoader):  # type: ignore[misc]
    """Makes only what JSON could hold."""


_PlainLoader.add_constructor(f"{_TAG}timestamp", _PlainLoader.construct_scalar)
for _kind in ("binary", "set", "omap", "pairs"):
    _PlainLoader.add_constructor(_TAG + _kind, _PlainLoader.construct_undefined)


def load_yaml(text: str) -> Any:
    """The one document of a text, with dates as they were written. None if there is none."""
    documents = compose_yaml(text)
    if len(documents) > 1:
        raise UnreadableError("a second YAML document starts here", _line_of(documents[1]))
    for node in each_node(documents):
        if isinstance(node, yaml.MappingNode):
            _refuse_repeated_keys(node)
    with _yaml_faults():
        return _PlainLoader("").construct_document(documents[0]) if documents else None


def compose_yaml(text: str) -> list[yaml.Node]:
    """Each document as a tree that knows its lines and keeps a key that is written twice."""
    with _yaml_faults():
        _check_nesting(text)
        documents = list(yaml.compose_all(text, _PlainLoader))
    _check_aliases(documents)
    return documents


def _line_of(node: yaml.Node | yaml.Event) -> int:
    return node.start_mark.line + 1 if node.start_mark else 1


@contextmanager
def _yaml_faults() -> Iterator[None]:
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in (error.problem or ""):  # the scanner looks ahead, to its own limit
            raise too_deep(line) from None
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise YamlSyntaxError(tr("not valid YAML: {cause}", cause=cause), line) from None
    # The last three come from a value that does not fit its tag, such as `!!bool maybe`.
    except (yaml.YAMLError, ValueError, LookupError, TypeError) as error:
        cause = str(error).partition("\n")[0][:100]
        raise YamlSyntaxError(tr("not valid YAML: {cause}", cause=cause)) from None


def _check_nesting(text: str) -> None:
    """Measure the depth from the parser's events, before anything recurses into it."""
    depth = 0
    for event in yaml.parse(text, _PlainLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > NESTING:
            raise too_deep(_line_of(event))


def each_node(nodes: Iterable[yaml.Node], depth: int = 0) -> Iterator[yaml.Node]:
    """These nodes and all inside them. An alias gives the nodes of its anchor once more."""
    for node in nodes:
        yield node
        if isinstance(node, yaml.CollectionNode):
            if depth == NESTING:
                raise too_deep(_line_of(node))
            is_map = isinstance(node, yaml.MappingNode)
            yield from each_node(chain(*node.value) if is_map else node.value, depth + 1)


def _check_aliases(documents: list[yaml.Node]) -> None:
    seen, aliased = set(), 0
    for node in each_node(documents):
        aliased += 1 + len(node.value) // 100 if node in seen else 0
        seen.add(node)
        if aliased > ALIASED_VALUES:
            raise too_many("aliases", ALIASED_VALUES, _line_of(node))


def _refuse_repeated_keys(mapping: yaml.MappingNode) -> None:
    seen: dict[str, int] = {}
    for key, _ in mapping.value:
        if not isinstance(key, yaml.ScalarNode):
            raise UnreadableError("a key must be text, not a list or a map", _line_of(key))
        if key.value in seen:
            cause = f"the key {key.value[:60]!r} is already on line {seen[key.value]}"
            raise UnreadableError(cause, _line_of(key))
        seen[key.value] = _line_of(key)
