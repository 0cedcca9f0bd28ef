"""Rebuild the sheet's fonts from Debian's packages fonts-noto-core and fonts-noto-cjk.

    python scripts/write_fonts.py /usr/share/fonts

reportlab embeds only TrueType outlines, so the Japanese font is converted. Hints and layout
tables, which it does not use, are left out.
"""

import gzip
import io
import sys
import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.filterPen import DecomposingFilterPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

OUT = Path(__file__).resolve().parents[1] / "deckcheck/report/sheet/noto"
SMALL_FONTS = (
    "NotoSans-Regular",
    "NotoSans-Bold",
    "NotoSansThai-Regular",
    "NotoSansGeorgian-Regular",
)
CURVE_ERROR = 1.5  # in thousandths of a letter's height
ASCENT, DESCENT = 800, -200  # Noto's own are so tall that readers of PDFs mix up our lines
COPYRIGHT, LICENCE = 0, 13  # a font's numbers for these texts


def is_japanese_or_a_sign(letter):
    """The kanji of JIS X 0213 and of Windows, which hold those of names, and all but Korean."""
    name = unicodedata.name(letter, "")
    if name.startswith(("CJK UNIFIED", "CJK COMPATIBILITY IDEOGRAPH")):
        return any(letter.encode(code, "ignore") for code in ("euc_jis_2004", "cp932"))
    return "HANGUL" not in name


def write(name, path, is_wanted=lambda letter: True):
    source = TTFont(path, fontNumber=0)
    outlines = source.getGlyphSet()
    letters = {code: glyph for code, glyph in source.getBestCmap().items() if is_wanted(chr(code))}
    glyphs = {}
    for glyph in dict.fromkeys((source.getGlyphName(0), *letters.values())):
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, CURVE_ERROR, reverse_direction="CFF " in source)
        outlines[glyph].draw(DecomposingFilterPen(curves, outlines))
        glyphs[glyph] = pen.glyph()

    font = FontBuilder(source["head"].unitsPerEm)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(letters)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({glyph: source["hmtx"][glyph] for glyph in glyphs})
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    font.setupNameTable(
        {
            "copyright": source["name"].getDebugName(COPYRIGHT),
            "licenseDescription": source["name"].getDebugName(LICENCE),
            "familyName": name.partition("-")[0],
            "styleName": name.partition("-")[2],
            "psName": name,
        }
    )
    font.setupOS2(sTypoAscender=ASCENT, sTypoDescender=DESCENT, fsType=0)
    font.setupPost(keepGlyphNames=False)
    content = io.BytesIO()
    font.save(content)
    (OUT / f"{name}.ttf.gz").write_bytes(gzip.compress(content.getvalue(), mtime=0))


def main(folder):
    for name in SMALL_FONTS:
        write(name, f"{folder}/truetype/noto/{name}.ttf")
    japanese = f"{folder}/opentype/noto/NotoSansCJK-Regular.ttc"
    write("NotoSansJP-Regular", japanese, is_japanese_or_a_sign)


if __name__ == "__main__":
    main(*sys.argv[1:])
