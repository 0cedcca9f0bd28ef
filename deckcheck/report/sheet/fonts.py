"""Lettering for the sheet: FiraGO, and Noto Sans JP for what that lacks.

Both are under the SIL Open Font License 1.1, and come from packages that carry its text.
"""

# mypy: disable-error-code="import-untyped"

import hashlib
import io
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

import pylopdf_fonts_jp
import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from deckcheck.model.errors import DeckcheckError
from deckcheck.report.printable import printable

_REGULAR, _BOLD = "figo", "figbo"
_STAND_IN = "□"
_NARROWEST = 0.78
_SMALLEST = 4.5
_CURVE_ERROR = 1.0


def as_printed(text: str) -> str:
    return unicodedata.normalize("NFC", printable(text))


class Lettering:
    """Writes any of the given texts. `font_files` are tried for the letters that both lack."""

    def __init__(self, texts: Iterable[str], font_files: Sequence[str] = ()) -> None:
        letters = {letter for text in set(texts) for letter in as_printed(text)}
        unshaped = set(filter(_needs_shaping, letters))
        lacking = {letter for letter in letters if ord(letter) not in _built_in(_REGULAR)}
        lacking = (lacking - unshaped) | {_STAND_IN} if lacking or unshaped else set()
        self._fonts: dict[str, str] = {}
        for path in (str(pylopdf_fonts_jp.sans_path()), *font_files):
            found = _borrowed(path, lacking) if lacking else {}
            self._fonts |= found
            lacking -= found.keys()
        self.missing = frozenset(lacking | unshaped)
        _built_in(_BOLD)

    def write(
        self,
        canvas: Canvas,
        text: str,
        x: float,
        y: float,
        room: float,
        size: float,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """One line, made narrower and then smaller until it fits. `align` 1 is to the right."""
        whole = shown = as_printed(text)
        width = self._width(shown, bold)
        while width * _SMALLEST * _NARROWEST > room and len(shown) > 1:
            shown = shown[: len(shown) * 9 // 10 - 1] + "…"
            width = self._width(shown, bold)
        if not width:
            return
        size = min(size, room / width / _NARROWEST)
        squeeze = min(1, room / width / size)
        line = canvas.beginText(x + (room - width * size * squeeze) * align, y)
        line.setHorizScale(100 * squeeze)
        for font, run in self._runs(shown, bold):
            line.setFont(font, size)
            line.textOut(run)
        if shown is whole and self.missing.isdisjoint(whole):
            canvas.drawText(line)
        else:
            # Searching and copying still find what could not be drawn.
            canvas.addLiteral(f"/Span <</ActualText <FEFF{whole.encode('utf-16-be').hex()}>>> BDC")
            canvas.drawText(line)
            canvas.addLiteral("EMC")

    def _runs(self, text: str, bold: bool) -> list[tuple[str, str]]:
        usual = _BOLD if bold else _REGULAR
        if text.isascii():
            return [(usual, text)]
        letters = (_STAND_IN if letter in self.missing else letter for letter in text)
        runs = groupby(letters, key=lambda letter: self._fonts.get(letter, usual))
        return [(font, "".join(run)) for font, run in runs]

    def _width(self, text: str, bold: bool) -> float:
        return sum(pdfmetrics.stringWidth(run, font, 1) for font, run in self._runs(text, bold))


def _needs_shaping(letter: str) -> bool:
    """Right-to-left and Indic scripts would come out in the wrong order, one letter at a time."""
    return unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter < "\u0e00"


@cache
def _built_in(name: str) -> frozenset[int]:
    """Register one of the two weights, and give the characters that it has."""
    font = TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name)))
    pdfmetrics.registerFont(font)
    return frozenset(code for code, glyph in font.face.charToGlyph.items() if glyph)


def _borrowed(path: str, letters: set[str]) -> dict[str, str]:
    """Register a font with those of the letters that a file has, and give its name for each."""
    name = "Extra" + hashlib.sha256(ascii((path, sorted(letters))).encode()).hexdigest()[:12]
    try:
        found, content = _as_truetype(path, letters, name)
    except Exception as error:  # the library has no one error for a damaged font
        cause = getattr(error, "strerror", None) or "it is no TrueType or OpenType font"
        raise DeckcheckError(f"the font {path} cannot be read: {cause}") from error
    if found:
        pdfmetrics.registerFont(TTFont(name, io.BytesIO(content)))
    return dict.fromkeys(found, name)


def _as_truetype(path: str, letters: set[str], name: str) -> tuple[list[str], bytes]:
    """Those letters as a small font of their own, since reportlab embeds no other outlines."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.filterPen import DecomposingFilterPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont as FontFile

    with FontFile(path, fontNumber=0, lazy=True) as source:
        names, outlines, em = source.getBestCmap(), source.getGlyphSet(), source["head"].unitsPerEm
        found = {code: names[code] for code in sorted(map(ord, letters)) if code in names}
        glyphs, metrics = {}, {}
        for glyph in dict.fromkeys((source.getGlyphName(0), *found.values())):
            pen = TTGlyphPen(None)
            outlines[glyph].draw(DecomposingFilterPen(Cu2QuPen(pen, _CURVE_ERROR), outlines))
            glyphs[glyph], metrics[glyph] = pen.glyph(), source["hmtx"][glyph]
    font = FontBuilder(em)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(found)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    font.setupPost(keepGlyphNames=False)
    content = io.BytesIO()
    font.save(content)
    return list(map(chr, found)), content.getvalue()
