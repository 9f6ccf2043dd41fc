import codecs
import io
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml

from copydesk import store, text
from copydesk.errors import InputError

SENTENCE = "The café’s owner paid €40.\r\n"
SAVED = {
    "UTF-8": SENTENCE.encode(),
    "UTF-8 with BOM": SENTENCE.encode("utf-8-sig"),
    "UTF-16": SENTENCE.encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + SENTENCE.encode("utf-16-be"),
    "UTF-16 without BOM": "The cafés owner paid 40.\r\n".encode("utf-16-le"),
    "Windows-1252": SENTENCE.encode("cp1252"),
}
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def replace(document, old, new):
    start = document.prose.index(old)
    return document.edit(start, start + len(old), new)


@pytest.mark.parametrize("name", SAVED)
def test_an_edit_keeps_the_encoding_line_ends_and_mode(name):
    path = Path("Note.TXT")
    path.write_bytes(SAVED[name])
    path.chmod(0o640)
    document = text.read(path)

    edited = store.save_edits(document, [replace(document, "paid", "owed")])
    store.save_edits(edited, [replace(edited, "owed", "paid")])

    assert edited.prose.startswith("The café") and "owed" in edited.prose
    assert path.read_bytes() == SAVED[name]
    assert path.stat().st_mode & 0o777 == 0o640
    assert bool(document.notices) == (name == "Windows-1252")


def test_a_file_changed_meanwhile_is_left_alone():
    path = Path("a.md")
    path.write_text("One two.")
    document = text.read(path)
    path.write_text("The writer's newer words.")

    with pytest.raises(InputError, match="changed while"):
        store.save_edits(document, [replace(document, "two", "three")])
    assert path.read_text() == "The writer's newer words."


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.md", None, "no such file"),
        ("a.md", b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        ("a.txt", b"text\0with\0zeros and more", "binary"),
        ("a.odt", b"x", "not a supported format"),
        ("a.docx", b"plain words", "not a readable .docx"),
        ("a.md", b"a " * 10_000_001, "20 MB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_cannot_be_read_names_the_cause(name, content, cause):
    if content is not None:
        Path(name).write_bytes(content)

    with pytest.raises(InputError, match=cause):
        text.read(name)


@pytest.fixture
def word_file():
    document = docx.Document()
    document.add_heading("Hall", 1)
    paragraph = document.add_paragraph("We moved in or")
    paragraph.add_run("der").bold = True
    for change in (
        "<w:del {}><w:r><w:delText> not</w:delText></w:r></w:del>",
        '<w:ins {}><w:r><w:t xml:space="preserve"> to dance.</w:t></w:r></w:ins>',
    ):
        paragraph._p.append(parse_xml(change.format(W)))
    document.add_paragraph()
    document.add_table(1, 2).cell(0, 1).text = "Ninety seats"
    document.add_paragraph("Their words.", style="Quote")
    document.save("hall.docx")
    return Path("hall.docx")


def test_word_reads_tables_and_insertions_with_a_paragraph_a_line(word_file):
    document = text.read(word_file)

    assert [
        (document.position(document.span_of(block).start)[0], block.kind, document.text(block))
        for block in document.blocks
    ] == [
        (1, "heading", "Hall"),
        (2, "paragraph", "We moved in order to dance."),
        (5, "cell", "Ninety seats"),
        (6, "paragraph", "Their words."),
    ]
    assert "Their" not in document.own


def test_an_edit_across_runs_is_saved_into_the_word_file(word_file):
    document = text.read(word_file)

    store.save_edits(document, [replace(document, "in order to", "to")])

    assert text.read(word_file).source == document.source.replace("in order to", "to")
    assert docx.Document(str(word_file)).paragraphs[0].style.name == "Heading 1"


def test_a_word_file_that_unpacks_too_large_is_refused():
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        for _ in range(201):
            part.write(b" " * 1_000_000)

    with pytest.raises(InputError, match="200 MB unpacked"):
        text.from_bytes(packed.getvalue(), "docx")


def test_a_folder_honours_gitignore_and_survives_a_link_loop():
    for name in (
        ".git/x.md",
        "docs/a.md",
        "docs/old.md",
        "docs/keep.md",
        "docs/out/b.md",
        "docs/c.png",
    ):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    Path(".gitignore").write_text("out/\r\n[ok]*.md\r\n")
    Path("docs/.gitignore").write_text("!keep.md\n")
    Path("docs/up").symlink_to("..")
    Path("docs/self.md").symlink_to("self.md")

    found = text.find_files(Path("docs"))

    assert [path.name for path in found.files] == ["a.md", "keep.md"]
    assert [path.name for path, _ in found.skipped] == ["c.png", "self.md", "up"]
    assert text.find_files(Path("docs/out")).files == [Path("docs/out/b.md")]
