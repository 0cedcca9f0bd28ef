"""Lettering for the sheet: the Noto fonts in noto/, with their licence, and then the user's own."""

import gzip
import hashlib
import io
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.filterPen import DecomposingFilterPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from deckcheck.model.errors import DeckcheckError
from deckcheck.report.printable import printable

_REGULAR, _BOLD = "NotoSans-Regular", "NotoSans-Bold"
_BUILT_IN = (_REGULAR, "NotoSansJP-Regular", "NotoSansThai-Regular", "NotoSansGeorgian-Regular")
_STAND_IN = "□"
_NARROWEST = 0.78  # of a letter's own width
_SMALLEST = 4.5  # in points; a text that still does not fit is cut


class Lettering:
    """Writes any text on a canvas. `font_files` are tried for the letters that ours lack."""

    def __init__(self, canvas: Canvas, font_files: Sequence[str] = ()) -> None:
        self._canvas, self._own_fonts = canvas, list(map(_opened, font_files))
        self.font_of = cache(self._find_font)
        self.undrawn: list[str] = []  # the texts in which a letter became a box
        _built_in(_BOLD)  # registers it

    def write(
        self,
        text: str,
        x: float,
        y: float,
        room: float,
        size: float,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """One line, made narrower and then smaller until it fits. `align` 1 is to the right."""
        whole = unicodedata.normalize("NFC", printable(text))
        shown = "".join(letter if self.font_of(letter) else _STAND_IN for letter in whole)
        if shown != whole:
            self.undrawn.append(text)
        while (width := self._width(shown, bold)) * _SMALLEST * _NARROWEST > room and shown[1:]:
            shown = shown[: len(shown) * 9 // 10 - 1] + "…"
        if not width:
            return
        size = min(size, room / width / _NARROWEST)
        across = min(size, room / width)
        canvas = self._canvas
        line = canvas.beginText(x + (room - width * across) * align, y)
        line.setHorizScale(100 * across / size)
        for font, run in self._runs(shown, bold):
            line.setFont(font, size)
            line.textOut(run)
        if shown == whole:
            canvas.drawText(line)
        else:
            # Searching and copying still find what could not be written.
            canvas.addLiteral(f"/Span <</ActualText <FEFF{whole.encode('utf-16-be').hex()}>>> BDC")
            canvas.drawText(line)
            canvas.addLiteral("EMC")

    def _find_font(self, letter: str) -> str:
        """The name of the first font that has the letter. Empty if it cannot be written."""
        # Right-to-left and Indic scripts would come out in the wrong order, one letter at a time.
        if unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter < "\u0e00":
            return ""
        code = ord(letter)
        ours = (name for name in _BUILT_IN if _built_in(name).get(code))
        theirs = (
            _font_of_one(code, font) for font in self._own_fonts if code in font.getBestCmap()
        )
        return next(ours, "") or next(theirs, "")

    def _runs(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """Each stretch of the text with its font."""
        runs = groupby(text, self.font_of)
        return [(_BOLD if bold and font == _REGULAR else font, "".join(run)) for font, run in runs]

    def _width(self, text: str, bold: bool) -> float:
        return sum(pdfmetrics.stringWidth(run, font, 1) for font, run in self._runs(text, bold))


@cache
def _built_in(name: str) -> dict[int, int]:
    packed = Path(__file__).with_name("noto") / f"{name}.ttf.gz"
    return _registered(name, gzip.decompress(packed.read_bytes()))


def _registered(name: str, content: bytes) -> dict[int, int]:
    """Register a font under this name, and give the glyph of each of its letters."""
    font = TTFont(name, io.BytesIO(content))
    # reportlab would take two fonts that call themselves the same for one.
    font.face.name = name.encode()
    pdfmetrics.registerFont(font)
    return dict(font.face.charToGlyph)


def _opened(path: str) -> ttLib.TTFont:
    try:
        font = ttLib.TTFont(io.BytesIO(Path(path).read_bytes()), fontNumber=0)
        font.getGlyphSet()[next(iter(font.getBestCmap().values()))]  # it has letters, as outlines
    except Exception as error:  # fontTools has no one error for a damaged font
        cause = getattr(error, "strerror", None) or "it is no TrueType or OpenType font"
        raise DeckcheckError(f"the font {path} cannot be read: {cause}") from error
    return font


def _font_of_one(code: int, source: ttLib.TTFont) -> str:
    """Copy one letter into a TrueType font, the only kind that reportlab embeds. Gives its name."""
    outlines, glyph, pen = source.getGlyphSet(), source.getBestCmap()[code], TTGlyphPen(None)
    outlines[glyph].draw(DecomposingFilterPen(Cu2QuPen(pen, max_err=1), outlines))
    font = FontBuilder(source["head"].unitsPerEm)
    font.updateHead(created=0, modified=0)  # so that the same deck gives the same bytes
    font.setupGlyphOrder([".notdef", "letter"])
    font.setupCharacterMap({code: "letter"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "letter": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (0, 0), "letter": source["hmtx"][glyph]})
    font.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    font.setupNameTable({"psName": "Letter"})
    font.setupPost()
    font.save(content := io.BytesIO())
    name = "Letter" + hashlib.sha256(content.getvalue()).hexdigest()[:12]
    _registered(name, content.getvalue())
    return name
