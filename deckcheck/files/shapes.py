"""Check parsed YAML or JSON against a shape, and name the file and key of what is wrong.

A shape is a Python literal, so that a rule can state its options without importing anything:

    str, int, bool, date     a value of that kind; an int is whole and not negative
    object                   anything
    {"a", "b"}               one of these words
    [shape]                  a list
    {str: shape}             a map with any keys
    {"key": a, "more?": b}   a map with these keys; "?" marks one that may be absent or null
    (a, b)                   either shape
"""

from datetime import date
from typing import Any

from deckcheck.model.errors import DeckcheckError, did_you_mean, unknown

Shape = Any

_KINDS = {
    str: "text",
    int: "a whole number of 0 or more",
    float: "a number",
    bool: "true or false",
    date: "a date (YYYY-MM-DD)",
}


def refuse(file: str, key: str, cause: str) -> DeckcheckError:
    """The error for a wrong value in a data file."""
    return DeckcheckError(f"{file}: {key}: {cause}" if key else f"{file}: {cause}")


def check_shape(value: Any, shape: Shape, file: str, key: str = "") -> None:
    """Raise DeckcheckError unless the value has the shape.

    The values in a map are put right where there is no doubt: `US` is `us`, and `"1"` is `1`.
    """
    if isinstance(shape, tuple):
        shape = next((option for option in shape if _is_kind(value, option)), shape)
    if not _is_kind(value, shape):
        if isinstance(shape, set) and isinstance(value, str):
            raise refuse(file, key, unknown("value", value, shape))
        raise refuse(file, key, f"expected {_describe(shape)}, found {_glimpse(value)}")
    if isinstance(shape, list):
        for index, item in enumerate(value):
            check_shape(item, shape[0], file, f"{key}[{index}]")
    elif isinstance(shape, dict):
        _check_map(value, shape, file, f"{key}." if key else "")


def check_file(document: Any, shape: Shape, file: str, newest: int = 1) -> None:
    """As `check_shape`, but first refuse a later release's file. No `version` means version 1."""
    version = document.get("version", 1) if isinstance(document, dict) else 1
    if isinstance(version, int) and version > newest:
        raise refuse(file, "version", f"{version} is newer than this deckcheck reads; upgrade it")
    check_shape(document, shape, file)


def is_day(value: object) -> bool:
    """Whether the value is a real date, written YYYY-MM-DD."""
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _check_map(value: dict[Any, Any], shape: dict[Any, Shape], file: str, prefix: str) -> None:
    for name, item in value.items():
        value[name] = item = _as_meant(item, shape.get(name, shape.get(f"{name}?")))
        if str in shape or name in shape:
            check_shape(item, shape.get(name, shape.get(str)), file, f"{prefix}{name}")
        elif f"{name}?" not in shape:
            hint = did_you_mean(str(name), (known.rstrip("?") for known in shape))
            raise refuse(file, f"{prefix}{name}", f"unknown key; {hint if shape else 'remove it'}")
        elif item is not None:
            check_shape(item, shape[f"{name}?"], file, f"{prefix}{name}")
    for name in shape:
        if name is not str and not name.endswith("?") and name not in value:
            raise refuse(file, f"{prefix}{name}", "this key is missing")


def _as_meant(value: Any, shape: Shape) -> Any:
    if shape is int and isinstance(value, (str, float)):
        digits = str(value).strip().removesuffix(".0")
        return int(digits) if digits.isdecimal() and len(digits) < 10 else value
    if isinstance(shape, set) and isinstance(value, str):
        word = value.strip().lower().replace(" ", "-")
        return word if word in shape else value
    return value


def _is_kind(value: Any, shape: Shape) -> bool:
    if isinstance(shape, type):
        if shape is date:
            return is_day(value)
        negative = isinstance(value, int) and value < 0
        return shape is object or (type(value) is shape and not negative)
    if isinstance(shape, set):
        return isinstance(value, str) and value in shape
    return type(value) is type(shape)


def _describe(shape: Shape) -> str:
    if isinstance(shape, tuple):
        return " or ".join(map(_describe, shape))
    if isinstance(shape, set):
        return f"one of {', '.join(sorted(shape))}"
    if isinstance(shape, type):
        return _KINDS[shape]
    return "a list" if isinstance(shape, list) else "a map of keys"


def _glimpse(value: Any) -> str:
    if isinstance(value, (list, dict)):
        return _describe(value)
    return "nothing" if value is None else repr(value)[:60]
