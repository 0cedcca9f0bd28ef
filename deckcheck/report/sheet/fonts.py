"""Lettering for the sheet: the Noto fonts in noto/, with their licence, and then the user's own."""

import gzip
import hashlib
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from deckcheck.model.errors import DeckcheckError
from deckcheck.report.printable import printable

_REGULAR, _BOLD = "NotoSans-Regular", "NotoSans-Bold"
_OTHER_SCRIPTS = ("NotoSansJP-Regular", "NotoSansThai-Regular", "NotoSansGeorgian-Regular")
_STAND_IN = "□"
_NARROWEST = 0.78  # of a letter's own width
_SMALLEST = 4.5  # in points; a text that still does not fit is cut
_PIXELS = 256  # a pictured letter's size: over 1,600 dots an inch in a player's name
_NO_LETTER = "\U0010ffff"


class _Picture(NamedTuple):
    """A letter of a font that reportlab cannot embed. Lengths are in units of the font's size."""

    image: ImageReader
    box: tuple[float, float, float, float]  # left, bottom, width and height
    advance: float


def as_printed(text: str) -> str:
    return unicodedata.normalize("NFC", printable(text))


class Lettering:
    """Writes any of the given texts. `font_files` are tried for the letters that ours lack."""

    def __init__(self, texts: Iterable[str], font_files: Sequence[str] = ()) -> None:
        letters = {letter for text in set(texts) for letter in as_printed(text)}
        unshaped = set(filter(_needs_shaping, letters))
        lacking = letters - _built_in(_REGULAR)
        lacking = (lacking - unshaped) | {_STAND_IN} if lacking or unshaped else set()
        self._fonts: dict[str, str] = {}
        self._pictures: dict[str, _Picture] = {}
        for name in _OTHER_SCRIPTS:
            if lacking:
                self._fonts |= dict.fromkeys(lacking & _built_in(name), name)
                lacking -= self._fonts.keys()
        for path in font_files:
            if lacking:
                self._borrow(path, lacking)
                lacking -= {*self._fonts, *self._pictures}
        self.missing = frozenset(lacking | unshaped)
        _built_in(_BOLD)  # registers it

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
        across = min(size, room / width)
        x += (room - width * across) * align
        line = canvas.beginText(x, y)
        line.setHorizScale(100 * across / size)
        for font, run in self._runs(shown, bold):
            x_after = x + self._run_width(font, run) * across
            if font:
                line.setFont(font, size)
                line.textOut(run)
            else:
                self._draw_pictures(canvas, run, x, y, across, size)
                line.setFont(_REGULAR, size)
                line.textOut(" ")  # a reader of PDFs finds no text where none is written
                line.setTextOrigin(x_after, y)
            x = x_after
        if shown is whole and self.missing.isdisjoint(whole) and not self._pictures.keys() & whole:
            canvas.drawText(line)
        else:
            # Searching and copying still find what could not be written.
            canvas.addLiteral(f"/Span <</ActualText <FEFF{whole.encode('utf-16-be').hex()}>>> BDC")
            canvas.drawText(line)
            canvas.addLiteral("EMC")

    def _borrow(self, path: str, letters: set[str]) -> None:
        try:
            content = Path(path).read_bytes()
            name = "Extra" + hashlib.sha256(content).hexdigest()[:12]
            try:
                self._fonts |= dict.fromkeys(letters & _embedded(name, content), name)
            except Exception:  # reportlab takes only TrueType outlines, and has no one error
                self._pictures |= _pictures(content, letters)
        except OSError as error:
            cause = error.strerror or "it is no TrueType or OpenType font"
            raise DeckcheckError(f"the font {path} cannot be read: {cause}") from error

    def _draw_pictures(
        self, canvas: Canvas, run: str, x: float, y: float, across: float, up: float
    ) -> None:
        for letter in run:
            image, (left, bottom, width, height), advance = self._pictures[letter]
            place = (x + left * across, y + bottom * up, width * across, height * up)
            canvas.drawImage(image, *place, mask="auto")
            x += advance * across

    def _runs(self, text: str, bold: bool) -> list[tuple[str | None, str]]:
        """Each stretch of the text with its font, which is None for pictures."""
        usual = _BOLD if bold else _REGULAR
        if text.isascii():
            return [(usual, text)]
        letters = (_STAND_IN if letter in self.missing else letter for letter in text)
        runs = groupby(
            letters, lambda one: None if one in self._pictures else self._fonts.get(one, usual)
        )
        return [(font, "".join(run)) for font, run in runs]

    def _run_width(self, font: str | None, run: str) -> float:
        if font:
            return pdfmetrics.stringWidth(run, font, 1)
        return sum(self._pictures[letter].advance for letter in run)

    def _width(self, text: str, bold: bool) -> float:
        return sum(self._run_width(font, run) for font, run in self._runs(text, bold))


def _needs_shaping(letter: str) -> bool:
    """Right-to-left and Indic scripts would come out in the wrong order, one letter at a time."""
    return unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter < "\u0e00"


@cache
def _built_in(name: str) -> frozenset[str]:
    packed = Path(__file__).with_name("noto") / f"{name}.ttf.gz"
    return _embedded(name, gzip.decompress(packed.read_bytes()))


def _embedded(name: str, content: bytes) -> frozenset[str]:
    """Register a font under this name, and give the letters that it has."""
    font = TTFont(name, io.BytesIO(content))
    # reportlab would take two fonts that call themselves the same for one.
    font.face.name = name.encode()
    pdfmetrics.registerFont(font)
    return frozenset(chr(code) for code, glyph in font.face.charToGlyph.items() if glyph)


def _pictures(content: bytes, letters: set[str]) -> Iterator[tuple[str, _Picture]]:
    """A picture of each letter that the font has. One that it lacks looks like _NO_LETTER."""
    font = ImageFont.truetype(io.BytesIO(content), _PIXELS, layout_engine=ImageFont.Layout.BASIC)

    def drawn(letter: str) -> tuple[Image.Image, tuple[float, float, float, float]]:
        left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
        image = Image.new("RGBA", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(image).text((-left, -top), letter, "black", font, "ls")
        width, height = image.size
        return image, (left / _PIXELS, -bottom / _PIXELS, width / _PIXELS, height / _PIXELS)

    absent = drawn(_NO_LETTER)
    for letter in letters:
        image, box = drawn(letter)
        if (image, box) != absent:
            yield letter, _Picture(ImageReader(image), box, font.getlength(letter) / _PIXELS)
