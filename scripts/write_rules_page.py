"""Write docs/rules.md from the rules' docstrings and the bundled formats' options.

A test fails if the page is behind.
"""

import math
from functools import cache
from pathlib import Path

import yaml

from deckcheck.games.registry import rules_by_game

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/rules.md"
INTRODUCTION = """\
# Rules

<!-- Written by scripts/write_rules_page.py from the rules' docstrings. -->

`deckcheck rules ID` prints the same text, and `--ignore ID` switches a rule off. The numbers are
those of the bundled formats. [Your own format](formats.md#your-own-format) can change a rule's
options; the examples come from [formats/](../formats), with `…` where they are cut short.
"""
MORE = "…"
LONGEST_LIST = 30  # characters, beyond which an example shows one item


def rules_page():
    parts = [INTRODUCTION]
    for game, rules in rules_by_game().items():
        parts.append(f"## {game}\n")
        for rule in rules:
            parts.append(f"### {rule.id}\n\n{rule.manual}\n")
            if rule.options and any(uses(rule.id)):
                parts.append("".join(f"- {example}\n" for example in examples(rule)))
    return "\n".join(parts)


def examples(rule):
    """Each option once, as the first format that gives it a value writes it."""
    if str in rule.options:  # its keys are data, such as card names
        name, options = next(uses(rule.id))
        yield example(name, rule.id, shortened(options, rule.options))
        return
    left = {key.rstrip("?"): shape for key, shape in rule.options.items()}
    for name, options in uses(rule.id):
        new = [key for key, value in options.items() if key in left and value != []]
        if new:
            yield example(name, rule.id, {k: shortened(options[k], left.pop(k)) for k in new})
    if left:
        yield "No bundled format sets " + " or ".join(f"`{key}`" for key in left)


@cache
def bundled_formats():
    """Each format's file name and content, with the one that the others extend first."""
    paths = sorted((ROOT / "formats").glob("*.yaml"))
    formats = [(path.name, yaml.safe_load(path.read_text(encoding="utf-8"))) for path in paths]
    return sorted(formats, key=lambda named: not named[1].get("base"))


def uses(rule_id):
    """Each set of options that a format gives the rule, after the name of its file."""
    for name, format in bundled_formats():
        for part in (format, *format.get("changes", ())):
            if isinstance(options := part.get("rules", {}).get(rule_id), dict):
                yield name, options


def example(name, rule_id, options):
    text = yaml.safe_dump(
        options, default_flow_style=True, sort_keys=False, allow_unicode=True, width=math.inf
    )
    return f"{name}: `{rule_id}: {text.strip().replace(f'{MORE}: {MORE}', MORE)}`"


def shortened(value, shape):
    """The value, with only as much of each list and table as shows its form."""
    if isinstance(shape, dict) and str in shape:
        first, *others = value
        return {first: shortened(value[first], shape[str])} | ({MORE: MORE} if others else {})
    if isinstance(shape, dict):
        shapes = {key.rstrip("?"): inner for key, inner in shape.items()}
        return {key: shortened(inner, shapes[key]) for key, inner in value.items()}
    if isinstance(shape, list) and len(", ".join(map(str, value))) > LONGEST_LIST:
        by_form = {}
        for item in value:
            by_form.setdefault(tuple(item) if isinstance(item, dict) else (), item)
        kept = [shortened(item, shape[0]) for item in by_form.values()]
        return kept + [MORE] * (len(kept) < len(value))
    return value


if __name__ == "__main__":
    PAGE.write_text(rules_page(), encoding="utf-8")
