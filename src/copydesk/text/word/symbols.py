"""What a character shows as when it is set in a symbol font, or raised or lowered."""

from __future__ import annotations

import re

from copydesk.text.readers.builder import SCRIPTS

# Adobe's Symbol encoding, from 0x20 and from 0xA0. Its mu is the micro sign, as in “µg”.
_SYMBOL = dict(
    enumerate(
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
        "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
        0x20,
    )
) | dict(
    enumerate(
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
        0xA0,
    )
) | {0xF1: "⟩", 0xF2: "∫"}  # fmt: skip
# The Wingdings that AutoCorrect and checklists put into prose.
_WINGDINGS = dict(
    zip(bytes.fromhex("4A4C6C6E6FA7A8D8DFE0E1E2E7E8F3FBFCFDFE"), "☺☹●■□▪☐➢←→↑↓←→⇔✗✓☒☑", strict=True)
)
FONTS = {"symbol": _SYMBOL, "symbolmt": _SYMBOL, "symbol mt": _SYMBOL, "wingdings": _WINGDINGS}

_SHIFTS = {"superscript": SCRIPTS["sup"], "subscript": SCRIPTS["sub"]}
SHIFTED = "".join(chr(code) for table in _SHIFTS.values() for code in table.values())
_ENDS_A_NUMBER = re.compile(r"\d[.,%)]?$")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|e|er|re|ème|o)\W*$", re.I)
_NUMBERS = re.compile(r"[-+−–,\s]*\d[-+−–,.\s\d]*$")


def in_font(text: str, font: str) -> str:
    """Word stores a symbol as its place in the font, with or without 0xF000 added."""
    table = FONTS.get(font.lower(), {})
    return "".join(
        table.get(code - 0xF000 * (code >= 0xF000), chr(code)) for code in map(ord, text)
    )


def shifted(text: str, shift: str, before: str, after: str) -> str:
    """Raised or lowered text, spelt so that it cannot be read as part of a figure beside it.

    It keeps its length. “1st” and “CO2” stay as people type them.
    """
    if _ENDS_A_NUMBER.search(before):
        spell = not _ORDINAL.match(text)
    else:
        spell = bool(_NUMBERS.match(text)) and (shift == "superscript" or after[:1].isdigit())
    return text.translate(_SHIFTS[shift]) if spell else text
