"""What holds for any draft, in every format."""

import io
import re

import docx
import pytest
from hypothesis import given, strategies as st

from copydesk import lint, text
from support.markup import FRAGMENTS, TEXT_FORMATS, notebook

TELLS = [
    *(" in order to ", " In order to ", " due to the\nfact that ", " utilize ", " prior to "),
    *(" We delve into it. ", " It's not just tea, it's a way of life. ", " The result? "),
    *(" It is worth noting that ", "[Your Name]", "\n\n✅ Done", "\n- **Speed:** it is quick"),
    *(" Certainly! Here is ", ", highlighting the need", "<think>Hm.</think>", " a—b "),
]
PIECES = st.lists(st.sampled_from(FRAGMENTS) | st.sampled_from(TELLS), min_size=4, max_size=30)
EVERYTHING = lint.Linter(lint.LintSettings(show_all=True))


def read(pieces, format):
    if format == "notebook":
        return text.parse(notebook("".join(pieces)), format)
    if format != "docx":
        return text.parse("".join(pieces), format)
    word, saved = docx.Document(), io.BytesIO()
    paragraph = word.add_paragraph()
    for piece in pieces:
        if piece == "\n\n":
            paragraph = word.add_paragraph()
        else:
            paragraph.add_run(piece.replace("\x0c", ""))
    word.save(saved)
    return text.from_bytes(saved.getvalue(), format)


@pytest.mark.parametrize("format", [*TEXT_FORMATS, "notebook", "docx"])
@given(pieces=PIECES)
def test_findings_and_fixes_keep_to_their_spans(format, pieces):
    draft = read(pieces, format)

    check_places(draft)
    check_fixing(draft)


def check_places(draft):
    """A finding's lines and columns lead to its quote."""
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", draft.source)

    def offset(line, column):
        return sum(map(len, lines[: line - 1])) + column - 1

    for found in EVERYTHING.check(draft).to_json()["findings"]:
        start = offset(found["line"], found["column"])
        end = offset(found["end_line"], found["end_column"])
        assert draft.source[start:end] == found["quote"] != ""


def check_fixing(draft):
    """Fixes change their spans, which hold no markup, and a second run changes nothing."""
    expected = draft
    while fixes := lint.check(expected).safe_fixes:
        source, position = "", 0
        for (start, end), replacement in fixes:
            if start >= position:  # Of two that share a space, the second waits a pass.
                source, position = source + expected.source[position:start] + replacement, end
        expected = text.reparse(expected, source + expected.source[position:])

    fixed = lint.fix(draft).report.document

    assert fixed.source == expected.source
    assert lint.fix(fixed).fixes == 0
    for span, _ in lint.check(draft).safe_fixes:
        assert re.fullmatch(r"[\w\s>'’]+", draft.quote(span))
