"""Messages in the language of the run. The catalogues are in locales/; English needs none."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

ENGLISH = "en"
LOCALES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")

_language = ContextVar("language", default=ENGLISH)
language = _language.get


def languages() -> list[str]:
    files = sorted(name for name in os.listdir(LOCALES) if name.endswith(".po"))
    return [ENGLISH, *(name.removesuffix(".po") for name in files)]


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Within this block, messages are in that language. Do not yield to a caller inside it."""
    token = _language.set(code or language())
    try:
        yield
    finally:
        _language.reset(token)


def tr(text: str, /, **values: object) -> str:
    """A message with its {placeholders} filled in. `text` is a literal, or `translatable`."""
    if (code := language()) != ENGLISH and text:
        text = _catalogue(code).gettext(text)
    return text.format(**values) if values else text


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """A message whose form depends on a number, which is {n}."""
    code = language()
    text = (one if n == 1 else many) if code == ENGLISH else _catalogue(code).ngettext(one, many, n)
    return text.format(n=n, **values)


def translatable(text: str) -> str:
    """Put a constant in the catalogues. Pass it to `tr` where it is used."""
    return text


def translatable_words(*words: str) -> dict[str, str]:
    """Likewise for several words. Each is under its own spelling in small letters."""
    return {word.lower(): word for word in words}


def percent(share: float) -> str:
    """As in "97.0%", with the language's decimal sign."""
    whole, tenths = f"{100 * share:.1f}".split(".")
    return tr("{whole}.{tenths}%", whole=whole, tenths=tenths)


@cache
def _catalogue(code: str) -> GNUTranslations:
    import polib

    return GNUTranslations(BytesIO(polib.pofile(os.path.join(LOCALES, f"{code}.po")).to_binary()))
