"""Tell a file's shape from its content, cheaply: most files are typed lists."""

from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.vocabulary import is_header, pattern

_HEAD = 4_000


def without_fences(text: str) -> str:
    """Blank the ``` lines that a chat puts around a paste. Line numbers do not change."""
    return pattern(r"(?m)^ *```\w* *$").sub("", text) if "```" in text else text


def without_quotes(text: str) -> str:
    """A spreadsheet puts quotes around a cell of several lines that is copied from it."""
    inside = text.rstrip()[1:] if text[:1] == '"' else ""
    is_one_cell = inside.endswith('"') and '"' not in inside[:-1].replace('""', "")
    return inside[:-1].replace('""', '"') if is_one_cell and "\n" in inside else text


def without_comments(text: str) -> str:
    """JSON has no comments, yet people write a line of one."""
    has_one = "{" in text and ("//" in text or "#" in text)
    return pattern(r"(?m)^[ \t]*(?://|#).*").sub("", text) if has_one else text


def is_like_json(text: str) -> bool:
    """Typed lists start with brackets too: "[4] Wingal", "[b]Grade 3[/b]"."""
    start = without_comments(text[:_HEAD]).lstrip()
    return start[:1] in ("[", "{") and bool(
        pattern(r'(?:\[\s*)+(?:$|[]{"]|\d+\s*,)|\[{9}|\{\s*(?:["\'}{]|\w+\s*:|[^}]*$)').match(start)
    )


def is_like_yaml(text: str) -> bool:
    """Whether a lower-case key opens a block, a flow collection, an anchor or a whole text."""
    head = text[:_HEAD]
    return ":" in head and bool(
        pattern(
            r"(?m)^[a-z][\w ]*:(?: *(?:#.*)?\n(?:#.*\n|\n)*(?: +\S|- )| +[\[{|&])"
            r"|^text: |^- +\{?(?i:name|count|number|qty|quantity): "
        ).search(head)
    )


def is_like_a_table(text: str) -> bool:
    """Whether the text has delimiters. A comma before a space is usually part of a name."""
    head = text[:_HEAD]
    if "\t" in head or ";" in head or "|" in head or head.count(",") > head.count(", "):
        return True
    top = (line for line in head.split("\n", 8)[:8] if ", " in line and not line[0].isdecimal())
    return any(is_header(line.split(",")) for line in top)


def private_ids() -> UnreadableError:
    cause = tr(
        "this is a simulator's deck (.ydk, .prfl, Cardfight Connect), "
        "which holds only that program's own card ids; export the list with card names"
    )
    return UnreadableError(cause)


def refuse_other_programs(text: str, suffix: str) -> None:
    """Raise UnreadableError for a web page, or a simulator's file of ids."""
    if text[:200].lstrip().lower().startswith(("<!doctype", "<html", "<?xml")):
        raise UnreadableError(tr("this is a web page or XML; paste the list as plain text"))
    words = [line.strip() for line in text[:200].replace(",", "\n").split("\n", 12)]
    ids = sum(len(word) > 2 and word.isdecimal() for word in words)
    if suffix in ("ydk", "prfl") or ids > max(2, len(words) / 2):
        raise private_ids()
