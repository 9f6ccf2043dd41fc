"""The desk, as a writer in a browser and as its script."""

import io
import json
import zipfile
from pathlib import Path

import docx

from support.web import upload

_TEXT = "[...document.querySelector('#draft').children].map(line => line.textContent).join('\\n')"
_W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_NOTES = (
    f'<w:footnotes {_W}><w:footnote w:id="2"><w:p><w:r><w:footnoteRef/></w:r>'
    "<w:r><w:t>Counted in May.</w:t></w:r></w:p></w:footnote></w:footnotes>"
)
VANS = "We met in order to count the vans."
QUOTED = "They came in order to help."


def word_file():
    """A heading, a footnote after “vans.”, a quotation, a list and a table with an empty cell."""
    document = docx.Document()
    document.add_heading("The depot", 1)
    mark = document.add_paragraph(VANS).add_run()._r
    mark.append(docx.oxml.parse_xml(f'<w:footnoteReference {_W} w:id="2"/>'))
    document.add_paragraph(QUOTED, style="Quote")
    document.add_paragraph("The roof is ").add_run("very old").bold = True
    document.add_paragraph("Bring a ladder", style="List Bullet")
    cells = document.add_table(2, 2)._cells
    for cell, words in zip(cells, ("Item", "Cost", "Slates", ""), strict=True):
        cell.text = words
    document.add_paragraph("The fee is £64 a year.")
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.footnotes+xml"
    name = docx.opc.packuri.PackURI("/word/footnotes.xml")
    notes = docx.opc.part.Part(name, kind, _NOTES.encode(), document.part.package)
    document.part.relate_to(notes, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def xml_of(data, part="document"):
    return zipfile.ZipFile(io.BytesIO(data)).read(f"word/{part}.xml").decode()


class Tab:
    """One editor on one draft, through the routes that the page uses."""

    def __init__(self, app, key="", *, file=None, writer="one"):
        self.app, self.writer = app, writer
        self._adopt(self.call("add", **upload(*file)) if file else self.call("open", key=key))

    def _adopt(self, opened):
        self.opened = opened
        self.key, self.work, self.revision = opened["key"], opened["work"], opened["revision"]

    def call(self, route, **body):
        return self.app.call(f"/api/drafts/{route}", **body)

    def ask(self, route, **more):
        return self.call(route, key=self.key, work=self.work, **more)

    @property
    def source(self):
        return self.work["source"]

    def type(self, source):
        self.work = {**self.work, "source": source}
        reply = self.ask("keep", revision=self.revision, writer=self.writer)
        self.revision = reply.get("revision", self.revision)
        return reply

    def replace(self, old, new):
        assert old in self.source
        return self.type(self.source.replace(old, new))

    def save(self, to=""):
        self._adopt(self.call("save", key=self.key, to=to))

    def finish(self, route, **asked):
        job = self.app.settle(self.ask(route, **asked))
        assert job["status"] == "done", job["message"]
        return job["result"]

    def suggest(self, **asked):
        begun = self.ask("begin", round=self.finish("suggest", **asked)["round"])
        self.work = begun["work"]
        return begun["suggestions"]

    def take(self, *suggestions):
        reply, source = self.ask("take", ids=[each["id"] for each in suggestions]), self.source
        for edit in reversed(reply["edits"]):
            source = source[: edit["start"]] + edit["replacement"] + source[edit["end"] :]
        self.work = {**self.work, "rounds": reply["rounds"]}
        self.type(source)

    def download(self, **more):
        return self.app.post("/api/drafts/download", key=self.key, work=self.work, **more)


def settled(page):
    page.locator("#notes[aria-busy=false]").wait_for(state="attached")


def write(page, source):
    page.locator("#draft[contenteditable]").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)


def text_of(page):
    return page.evaluate(_TEXT)


def expect_text(page, source):
    for _ in range(400):
        if page.evaluate(f"{_TEXT} === {json.dumps(source)}"):
            return
        page.wait_for_timeout(50)
    assert text_of(page) == source


def downloaded(page, label=None):
    with page.expect_download() as download:
        if label:
            page.locator("#menu summary").click()
            page.locator("#menu").get_by_role("button", name=label, exact=True).click()
        else:
            page.keyboard.press("Control+s")
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()
