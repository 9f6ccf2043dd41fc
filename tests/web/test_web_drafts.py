"""The same findings as the command line, and files that go out as they came in."""

import codecs
import io
import shutil
from pathlib import Path

import docx
import pytest
from hypothesis import given, strategies as st

from copydesk.web.drafts import Upload, as_saved, as_typed
from support.web import EXAMPLES, example, upload

WORDY = "The café 🚲 opened.\n\nWe met 👩‍👩‍👧 in order to talk about the roof, and then we left.\n"


def utf16(source, note):
    return source.encode("utf-16-le")[2 * note["start"] : 2 * note["end"]].decode("utf-16-le")


def word_file():
    document = docx.Document()
    paragraph = document.add_paragraph("We met in order to talk about ")
    paragraph.add_run("the roof").bold = True
    document.add_paragraph("It leaks.")
    document.save(saved := io.BytesIO())
    return upload("minutes.docx", saved.getvalue())


def test_the_notes_are_the_command_lines(app, cli):
    shutil.copytree(EXAMPLES / "writing-voice", "writing-voice")
    Path("copydesk.toml").write_text('[lint]\nallow = ["a testament to"]\n')
    Path("draft.md").write_text(example("draft.md"), encoding="utf-8")
    app.teach()

    notes = app.call("/api/check", draft={"source": example("draft.md")}, voice="wren")["notes"]

    def shared(note):
        return {key: value for key, value in note.items() if key not in ("start", "end", "fix")}

    reviewed = cli("review", "draft.md", "--voice", "wren", "--json").json["findings"]
    assert len(notes) > 20 and list(map(shared, notes)) == list(map(shared, reviewed))
    linted = cli("lint", "draft.md", "--voice", "wren", "--json").json["files"][0]["findings"]
    remarks = [each for note in notes for each in (note, *note["also"]) if each["check"] == "lint"]
    assert sorted(each["rule"] for each in remarks) == sorted(each["rule"] for each in linted)


@pytest.mark.parametrize("source", [WORDY, WORDY.replace("\n", "\r\n"), "\ufeff" + WORDY])
def test_positions_count_as_a_browser_does(app, source):
    notes = app.call("/api/check", draft={"source": source})["notes"]
    [note] = [each for each in notes if each["quote"] == "in order to"]
    assert utf16(source, note) == utf16(source, note["fix"]) == "in order to"


def test_a_change_of_settings_needs_no_restart(app):
    def rules():
        notes = app.call("/api/check", draft={"source": WORDY})["notes"]
        return [each["rule"] for note in notes for each in (note, *note["also"])]

    assert "wordiness.in-order-to" in rules()
    Path("copydesk.toml").write_text('[lint]\ndisable = ["wordiness"]\n')
    assert "wordiness.in-order-to" not in rules()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF16_BE + text.replace("\n", "\r").encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252", "ignore"),
    ],
)
def test_a_file_downloads_in_the_form_it_came_in(app, save):
    def revised(text):
        return text.replace("in order to", "to") + "\nÇa suffit.\n"

    original = upload("notes.md", save(WORDY))
    opened = app.call("/api/open", **original)
    assert "\r" not in opened["source"]
    draft = {"source": revised(opened["source"])}
    assert app.post("/api/download", draft=draft, original=original).content == save(revised(WORDY))


def test_mixed_line_ends_and_the_authors_edit_of_a_lock_are_kept():
    original = Upload(**upload("a.md", "One.\r\nA <!-- lock -->£3<!-- /lock --> fee.\nEnd.\r\n"))
    saved = as_saved(original, "One.\nA <!-- lock -->£4<!-- /lock --> fee.\nEnd.\n")
    assert saved.decode() == "One.\r\nA <!-- lock -->£4<!-- /lock --> fee.\nEnd.\r\n"


PIECES = st.lists(st.sampled_from(["roof", "the", " ", "\n", "\r\n", "🚲", ".", "é"])).map("".join)


@given(before=PIECES, after=PIECES)
def test_any_edit_reads_back_as_it_was_typed(before, after):
    saved = as_saved(Upload(**upload("a.txt", before)), as_typed(after))
    assert as_typed(saved.decode()) == as_typed(after)


def test_a_word_file_keeps_its_formatting(app):
    original = word_file()
    source = app.call("/api/open", **original)["source"]
    source = source.replace("in order to", "to").replace("leaks.", "leaks. Badly.")
    saved = app.post("/api/download", draft={"source": source}, original=original).content
    first, second = docx.Document(io.BytesIO(saved)).paragraphs
    assert [(run.text, run.bold) for run in first.runs] == [
        ("We met to talk about ", None),
        ("the roof", True),
    ]
    assert second.text == "It leaks. Badly."


def test_paragraphs_of_a_word_file_can_be_split_and_removed(app):
    draft = {"source": "We met.\nWe spoke about the roof"}
    saved = app.post("/api/download", draft=draft, original=word_file()).content
    assert [p.text for p in docx.Document(io.BytesIO(saved)).paragraphs] == [
        "We met.",
        "We spoke about the roof",
    ]


def test_what_a_file_cannot_hold_is_refused_and_not_dropped(app):
    bell = {"source": "We met in order to talk about the roof\nIt leaks.\a"}
    refusal = app.refusal("/api/download", draft=bell, original=word_file())
    assert "paragraph 2 (“It leaks.”)" in refusal
    old = upload("a.txt", "Café.".encode("cp1252"))
    assert "UTF-8" in app.refusal("/api/download", draft={"source": "Café 🚲."}, original=old)
