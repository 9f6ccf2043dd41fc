import io
from pathlib import Path

import docx
import pytest
from hypothesis import given, strategies as st

from copydesk import mimic, text
from copydesk.errors import InputError
from copydesk.revise.rendition import as_markdown
from copydesk.revise.sections import sections_of
from support.markup import FRAGMENTS
from support.mimic import CASUAL, FORMAL, author, loosened
from support.models import ScriptedModel

PAGES = {
    "html": "<html><head><title>The roof</title><style>p {{}}</style></head><body>\n"
    "<p>{}</p>\n<p>{}</p>\n<p>{}</p>\n<p>{}</p>\n"
    '<ul><li>Read <a href="https://example.org/a">the plan</a></li>'
    "<li>Run <code>make</code></li></ul>\n</body></html>\n",
    "latex": "\\documentclass{{article}}\n\\begin{{document}}\n\\section{{The roof}}\n\n"
    "{}\n\n{}\n\n{}\n\n{}\n\n\\begin{{itemize}}\n"
    "\\item Read \\href{{https://example.org/a}}{{the plan}}\n\\item Run \\verb|make|\n"
    "\\end{{itemize}}\n\\end{{document}}\n",
    "rst": "The roof\n========\n\n{}\n\n{}\n\n{}\n\n{}\n\n"
    "- Read `the plan <https://example.org/a>`_\n- Run ``make``\n",
}
SUFFIXES = {"html": "html", "latex": "tex", "rst": "rst"}


def rewritten(draft):
    result = mimic.mimic(draft, author(), ScriptedModel(loosened).client())
    assert result.passed, result.candidates[-1].ruling.reasons
    mimic.save(result, Path("out"))
    return Path("out/final.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("format", PAGES)
def test_markup_is_rewritten_as_itself_and_final_md_is_its_markdown(format):
    final = rewritten(text.parse(PAGES[format].format(*FORMAL), format))

    own = Path(f"out/final.{SUFFIXES[format]}").read_text(encoding="utf-8")
    assert own == PAGES[format].format(*CASUAL)
    heading, *body = final.split("\n\n")
    assert heading.lstrip("#") == " The roof"
    assert body == [*CASUAL, "- Read [the plan](https://example.org/a)\n- Run `make`\n"]


def test_a_word_file_comes_back_as_markdown_and_as_word_with_its_headings_lists_and_locks():
    word, data = docx.Document(), io.BytesIO()
    word.add_heading("The roof", 2)
    for paragraph in FORMAL:
        word.add_paragraph(paragraph)
    word.add_paragraph("Mind the *step*", style="List Bullet")
    word.add_paragraph("We say <!-- lock -->keep out<!-- /lock --> for now.")
    word.save(data)

    final = rewritten(text.from_bytes(data.getvalue(), "docx"))

    assert final.split("\n\n")[:6] == ["## The roof", *CASUAL, r"- Mind the \*step\*"]
    read = text.parse(final)
    assert ["keep out" in read.quote(lock) for lock in read.locks] == [True]
    assert text.read("out/final.docx").source.split("\n")[1:5] == CASUAL


@pytest.mark.parametrize(
    ("format", "shape"),
    [
        ("markdown", "## Part\n\n{0}\n\n```\na\n\nb\n```\n\n- {0}\n- {0}\n\n"),
        ("markdown", "{0}\n\n<!-- lock -->\n{0}\n\n{0}\n<!-- /lock -->\n\n"),
        ("text", "{0} "),
        ("text", "{0}\r\n"),
        ("html", "<p>{0}</p>"),
        ("rst", "====\nPart\n====\n\n{0}\n\n"),
    ],
)
def test_sections_are_bounded_and_join_up_exactly(format, shape):
    draft = text.parse(shape.format(FORMAL[1]) * 100, format)

    sections = sections_of(draft)

    texts = [each.shielded.text for each in sections]
    assert len(sections) > 2
    assert max(len(text.words(each)) for each in texts) < 1_700
    assert [each.restored(each.shielded.text) for each in sections] == [
        draft.quote(each.span) for each in sections
    ]
    assert "".join("".join(draft.quote(e.span) for e in sections).split()) == "".join(
        draft.source.split()
    )
    for each in sections:  # It would not parse if a lock were divided.
        assert text.parse(draft.quote(each.span), format).source.startswith(
            {"html": "<p>", "rst": "====\nPart"}.get(format, "")
        )


@given(st.sampled_from(list(PAGES)), st.lists(st.sampled_from(FRAGMENTS), max_size=30))
def test_a_rendition_loses_no_letter_of_any_document(format, fragments):
    try:
        document = text.parse("".join(fragments), format)
    except InputError:
        return

    letters = iter(as_markdown(document))
    assert all(letter in letters for letter in document.prose if letter.isalnum())
