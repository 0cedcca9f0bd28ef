"""Parse YAML safely: no code, no endless nesting, no exploding aliases, no key lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from deckcheck.files.limits import ALIASED_VALUES, NESTING, too_deep
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class YamlSyntaxError(UnreadableError):
    """The text is not YAML at all, as opposed to YAML that is past a limit."""


class _PlainLoader(_SafeLoader):  # type: ignore[misc]
    """Makes only what JSON could hold."""

    def refuse_tag(self, node: yaml.Node) -> None:
        raise UnreadableError(f"the YAML tag {node.tag} is not supported", line_of(node))


_PlainLoader.add_constructor(f"{_TAG}timestamp", _PlainLoader.construct_scalar)
for _kind in ("binary", "set", "omap", "pairs"):
    _PlainLoader.add_constructor(_TAG + _kind, _PlainLoader.refuse_tag)


def load_yaml(text: str) -> Any:
    """The one document of a text, with dates as they were written. None if there is none."""
    documents = compose_yaml(text)
    if not documents:
        return None
    if len(documents) > 1:
        raise UnreadableError("a second YAML document starts here", line_of(documents[1]))
    _refuse_repeated_keys(documents[0])
    with _yaml_faults():
        return _PlainLoader("").construct_document(documents[0])


def compose_yaml(text: str) -> list[yaml.Node]:
    """Each document as a tree that knows its lines and keeps a key that is written twice."""
    with _yaml_faults():
        _check_limits(text)
        return list(yaml.compose_all(text, _PlainLoader))


def line_of(node: yaml.Node | yaml.Event) -> int:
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


def _check_limits(text: str) -> None:
    """Measure the document from its events, before anything recurses into it."""
    anchors: dict[str | None, tuple[int, int]] = {}  # how many values, and how deep
    opened: list[tuple[str | None, int]] = []
    deepest: list[int] = [0]
    values = aliased = 0
    for event in yaml.parse(text, _PlainLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            # An alias inside its own anchor would never end.
            anchors[event.anchor] = (ALIASED_VALUES + 1, 0)
            opened.append((event.anchor, values))
            deepest.append(len(opened))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), deepest.pop()
            anchors[anchor] = (values - before, depth - len(opened))
            deepest[-1] = max(deepest[-1], depth)
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            anchors[event.anchor] = (size, 0)
            values += size
        elif isinstance(event, yaml.AliasEvent):
            size, depth = anchors.get(event.anchor, (1, 0))
            values, aliased = values + size, aliased + size
            deepest[-1] = max(deepest[-1], len(opened) + depth)
        if deepest[-1] > NESTING:
            raise too_deep(line_of(event))
        if aliased > ALIASED_VALUES:
            cause = tr(
                "YAML aliases repeat more than the limit of {limit} values",
                limit=f"{ALIASED_VALUES:,}",
            )
            raise UnreadableError(cause, line_of(event))


def _refuse_repeated_keys(node: yaml.Node) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen: dict[str, int] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise UnreadableError("a key must be text, not a list or a map", line_of(key))
            if key.value in seen:
                cause = f"the key {key.value[:60]!r} is already on line {seen[key.value]}"
                raise UnreadableError(cause, line_of(key))
            seen[key.value] = line_of(key)
            _refuse_repeated_keys(value)
