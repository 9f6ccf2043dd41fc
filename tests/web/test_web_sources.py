"""Sources are kept in the project, and evidence is edited without YAML."""

from pathlib import Path

from playwright.sync_api import expect

from copydesk import voice
from support.mimic import CASUAL, FORMAL, author, loosened
from support.models import ModelServer
from support.web import EXAMPLES, upload, uploads
from support.web_desk import word_file

QUESTION = "Did the night buses run on time?"


def test_an_upload_never_replaces_a_file_or_leaves_the_folder(app):
    for content in ("First.", "First.", "Second."):
        app.call("/api/sources", documents=[upload("../a.md", content)])

    assert {each.read_text() for each in Path("sources").iterdir()} == {"First.", "Second."}
    assert "cannot be a source" in app.refusal("/api/sources", documents=[upload("a.py", "1")])


def test_evidence_made_from_uploads_can_be_given_back(app):
    job = app.run("/api/write/documents", question=QUESTION, documents=uploads("sources"))
    given = {"source": app.http.get(f"/api/jobs/{job['id']}/files/report.evidence.yaml").text}

    assert app.run("/api/write", evidence=given)["status"] == "done"
    assert "Clear one" in app.refusal("/api/write", evidence=given, path="other.yaml")


def test_quotes_are_dropped_searched_for_and_ticked(app, visit):
    page = visit(app, "/write/documents", viewport={"width": 900, "height": 400})
    page.get_by_label("What should the report answer?").fill(QUESTION)
    page.reload()
    page.locator("input[type=file]").set_input_files([*(EXAMPLES / "sources").iterdir()])
    page.get_by_role("button", name="Write the report").click()
    page.get_by_role("link", name="Edit the evidence").click()
    expect(page.get_by_role("heading", name=QUESTION)).to_be_visible()

    for box in page.locator("input[name=kept]").all()[1:]:
        box.uncheck()
    page.get_by_label("Search the sources").fill("assaults")
    page.get_by_role("button", name="Search").click()
    page.locator("input[name=added]").first.check()
    page.get_by_role("button", name="Write the report").click()

    report = page.frame_locator("iframe")
    expect(report.locator("main blockquote")).to_have_count(2)
    expect(report.locator("main")).to_contain_text("ssaults")
    report.locator("a.cite").last.click()
    expect(report.locator("dialog")).to_be_in_viewport()
    assert QUESTION in app.http.get("/write/documents").text


def test_a_sentence_of_a_report_opens_its_passage(app, visit):
    app.call("/api/sources", documents=uploads("sources"))
    page = visit(app, "/sources/check")
    page.locator("textarea").fill("Night ridership rose 81% to 41,200 trips a month.")
    page.get_by_role("button", name="Check the report").click()

    page.locator(".claims a[href^='#claim']").first.click()

    expect(page.locator(":target")).to_contain_text("18%")


def test_other_writers_are_added_to_those_that_a_voice_has(app):
    others = uploads("impostors")
    app.call("/api/voices/teach", name="wren", samples=uploads("samples"), impostors=others[:6])

    app.call("/api/voices/teach", name="wren", add=True, impostors=others[4:])
    app.teach("all")

    assert voice.load("wren").impostors.passages == voice.load("all").impostors.passages


def test_an_html_drafts_rewrite_downloads_as_html(serve):
    voice.save(author(), "wren")
    draft = {"source": "".join(f"<p>{each}</p>\n" for each in FORMAL), "format": "html"}

    with ModelServer(loosened) as model:
        app = serve(model)
        job = app.run("/api/voices/mimic", name="wren", draft=draft, model=app.model)

    downloaded = app.http.get(f"/api/jobs/{job['id']}/files/final.html").text
    assert downloaded == "".join(f"<p>{each}</p>\n" for each in CASUAL)


def test_a_passage_is_placed_as_its_reader_would_find_it(app):
    app.call("/api/sources", documents=[upload("depot.docx", word_file())])
    found = app.run("/api/sources/search", question="What is the fee?")["result"]["html"]
    checked = app.run("/api/sources/check", draft={"source": "The fee is £640 a year."})

    assert ", paragraph " in found and ", line " not in found
    assert "sources/depot.docx, paragraph" in checked["result"]["html"]
    assert str(Path.cwd()) not in checked["result"]["html"]
