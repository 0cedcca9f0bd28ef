"""The parameters of a page's card template, as its editors wrote them."""

import re

import mwparserfromhell

CARD_TEMPLATES = ("CardTable", "DTable")
_UNIT_PARAMETERS = {"grade", "power"}
_OTHER_PARAMETERS = {"effect", "set1", "clan", "nation"}


def card_parameters(wikitext: str) -> dict[str, str] | None:
    """The values that are not empty, by lower-case name. None if the page has no card template."""
    for template in mwparserfromhell.parse(wikitext, skip_style_tags=True).ifilter_templates():
        written = {_without_comments(p.name).lower(): p.value for p in template.params}
        name = _without_comments(template.name).lower().removeprefix("template:")
        is_known = name in map(str.lower, CARD_TEMPLATES)
        if is_known or (written.keys() & _UNIT_PARAMETERS and written.keys() & _OTHER_PARAMETERS):
            values = {key: _without_comments(value) for key, value in written.items()}
            return {key: value for key, value in values.items() if value}
    return None


def plain_text(wikitext: str) -> str:
    """The words of wikitext, a line for each line break. Templates and images are left out."""
    text = re.sub(r"<br\b[^<>]*>|</?(?:tabber|li|p|div)\b[^<>]*>|\|-\|", "\n", wikitext)
    text = re.sub(r"\[\[(?:File|Image|Category):[^\[\]]*\]\]|'{2,}", "", text)
    text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", text)
    text = re.sub("(?m)^#", "&#35;", text)  # some names begin with it: it is no numbered list
    lines = str(mwparserfromhell.parse(text).strip_code()).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _without_comments(wikitext: object) -> str:
    return re.sub(r"<!--.*?-->", "", str(wikitext), flags=re.DOTALL).strip()
