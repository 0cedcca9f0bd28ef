"""Write docs/rules.md from the rules' own docstrings and options. A test fails if it is behind."""

from datetime import date
from pathlib import Path

from deckcheck.games.registry import rules_by_game

PAGE = Path(__file__).resolve().parents[1] / "docs/rules.md"
INTRODUCTION = """\
# Rules

<!-- Written by scripts/write_rules_page.py from the rules' docstrings. -->

`deckcheck rules ID` prints the same text, and `--ignore ID` switches a rule off. The numbers are
those of the bundled formats. A [format file](formats.md) can change the options shown; `?` marks
one that may be left out.
"""
KINDS = {str: "text", int: "number", bool: "true|false", date: "date"}


def rules_page():
    parts = [INTRODUCTION]
    for game, rules in rules_by_game().items():
        parts.append(f"## {game}\n")
        for rule in rules:
            parts.append(f"### {rule.id}\n\n{rule.manual}\n")
            if rule.options:
                parts.append(f"Options: `{described(rule.options)}`\n")
    return "\n".join(parts)


def described(shape):
    if isinstance(shape, dict):
        pairs = (f"{KINDS.get(key, key)}: {described(value)}" for key, value in shape.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(shape, list):
        return f"[{described(shape[0])}]"
    if isinstance(shape, set):
        return "|".join(sorted(shape))
    return " or ".join(map(described, shape)) if isinstance(shape, tuple) else KINDS[shape]


if __name__ == "__main__":
    PAGE.write_text(rules_page(), encoding="utf-8")
