"""The app as a writer uses it, in Chromium."""

import codecs
import shutil
from pathlib import Path

from playwright.sync_api import expect

from copydesk import trial, tune
from copydesk.web.layout import PAGES
from support import trials, tuning
from support.models import ModelServer, answer_inbox
from support.style import DRAFT, judge, violated
from support.web import EXAMPLES, example, upload
from support.web_desk import downloaded, expect_text, settled, write

WORDY = "🚲 We met in order to talk about the roof.\n\nIt leaks 🌧 due to the fact that it is old.\n"
FIXED = "🚲 We met to talk about the roof.\n\nIt leaks 🌧 because it is old.\n"
HOSTILE = (
    "<script>alert(1)</script> We met in order to talk about <img src=x onerror=alert(2)>.\n\n"
    "It's worth noting that </textarea></mark><script>alert(3)</script> is a testament to it.\n"
)


def test_paste_fix_undo_dismiss_reload_and_download(app, visit):
    page = visit(app)
    draft, marks = page.get_by_label("Draft", exact=True), page.locator("#draft mark")
    write(page, WORDY)
    expect(marks).to_have_text(["in order to", "due to the fact that"])

    for key in ("Control+Home", "Escape", "a"):
        page.keyboard.press(key)
    expect_text(page, WORDY.replace("in order to", "to"))
    page.keyboard.press("u")
    expect_text(page, WORDY)
    settled(page)

    page.locator(".note").first.click()
    page.get_by_role("button", name="Dismiss").click()
    expect(marks).to_have_text(["due to the fact that"])
    draft.focus()
    page.keyboard.press("Control+Home")
    page.keyboard.type("Yes. ")
    page.reload()
    expect_text(page, "Yes. " + WORDY)
    expect(marks).to_have_text(["due to the fact that"])

    page.get_by_role("button", name="Restore 1 dismissed").click()
    page.get_by_role("button", name="Accept 2 safe fixes").click()
    expect(page.get_by_text("No notes")).to_be_visible()
    assert downloaded(page) == ("untitled.md", f"Yes. {FIXED}".encode())


def test_a_dropped_file_downloads_as_it_came_even_after_a_reload(app, visit):
    def saved(text):
        return codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le")

    page = visit(app)
    settled(page)
    dropped = page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "roof.txt"));
            return transfer;
        }""",
        list(saved(WORDY)),
    )
    page.dispatch_event("#draft", "drop", {"dataTransfer": dropped})
    page.get_by_role("button", name="Accept 2 safe fixes").click()
    page.reload()
    expect_text(page, FIXED)
    assert downloaded(page) == ("roof.txt", saved(FIXED))


def test_a_draft_outlives_its_server(serve, visit):
    app = serve()
    page = visit(app)
    settled(page)
    app.stop()
    write(page, WORDY)
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    serve(port=int(app.url.rsplit(":")[-1].strip("/")))
    expect(page.locator("#draft mark")).to_have_count(2)
    expect(page.locator("#kept")).to_have_text("Kept")


def test_a_draft_full_of_script_tags_stays_text(app, visit):
    app.call("/api/voices/teach", name="wren", samples=[upload("a.txt", HOSTILE)])
    page = visit(app)
    settled(page)
    page.locator("#menu summary").click()
    page.get_by_label("Format").select_option("text")
    write(page, HOSTILE)
    page.locator("#name").fill("<img src=x onerror=alert(4)>.txt")
    page.locator(".note", has_text="in order to").click()
    expect_text(page, HOSTILE)
    page.get_by_role("tab", name="Judge").click()
    page.get_by_role("button", name="Score the style").click()
    expect(page.get_by_text("Download the report")).to_be_visible()
    planted = page.locator("main script, main img")
    expect(planted).to_have_count(0)

    page.goto("/voices/wren/samples")
    expect(page.locator("td q")).to_contain_text("<script>alert(1)</script>")
    for address, run in (("/voices/wren/draft", "Score"), ("/compare", "Compare")):
        page.goto(address)
        for box in page.locator(".box").all():
            box.get_by_label("Use a draft").select_option(index=1)
            expect(box.locator("textarea")).to_have_value(HOSTILE)
        page.get_by_role("button", name=run, exact=True).click()
        expect(page.locator(".result")).to_contain_text("<script>alert(3)</script>")
        expect(planted).to_have_count(0)

    page.goto("/compare/history")
    expect(page.locator("h2").first).to_have_text("<img src=x onerror=alert(4)>.txt")
    page.goto("/write")
    page.locator("textarea").fill(
        "question: Why?\nquotes:\n  - text: <script>alert(5)</script> So."
    )
    page.get_by_role("button", name="Write the report").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("<script>alert(5)")


def test_a_judge_in_the_inbox_is_waited_for_and_its_fix_accepted(serve, visit):
    quote = "The crew, in a manner of speaking, is tired."
    script = judge(lambda *_: violated(quote, "The crew is tired."))
    page = visit(serve("inbox"))
    write(page, DRAFT)
    page.get_by_role("tab", name="Judge").click()
    page.get_by_role("button", name="Score the style").click()
    for waiting_for in ("style-orient", "style-judge"):
        expect(page.locator(".waiting")).to_contain_text(waiting_for)
        answer_inbox(script)
        page.get_by_role("button", name="Go on").click()
    expect(page.get_by_text("Judged principles")).to_be_visible()
    page.get_by_role("tab", name="Notes").click()
    settled(page)
    page.locator(".note", has_text="This slows the reader.").first.click()
    page.get_by_role("button", name="Accept", exact=True).click()
    expect_text(page, DRAFT.replace(quote, "The crew is tired."))


def test_teach_a_voice_and_score_a_draft(app, visit):
    page = visit(app, "/voices")
    page.get_by_label("Name").fill("wren")
    page.get_by_label("The author's writing").set_input_files([*(EXAMPLES / "samples").iterdir()])
    page.get_by_label("Other writers").set_input_files([*(EXAMPLES / "impostors").iterdir()])
    page.get_by_role("button", name="Teach").click()
    page.get_by_role("link", name="Read the card").click()
    expect(page.get_by_text("A typical sentence has")).to_be_visible()
    page.get_by_role("link", name="Score and mimic").click()
    page.wait_for_load_state()
    for name, verdict in (("draft.md", "unlike"), ("rewrite.md", "alike")):
        page.locator("textarea").fill(example(name))
        page.keyboard.press("Control+Enter")
        expect(page.locator(".verdict .badge")).to_have_text(verdict)


def test_label_a_trial_blind_by_keyboard(app, visit):
    started = trials.start()
    first, second = trial.Labelling(started).pending()[:2]
    page = visit(app, "/trial")
    page.get_by_role("link", name="trial", exact=True).click()
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ann\n")
    expect(page.locator(".unit")).to_have_text(first.text)
    assert not any(name in page.content() for name in ("A0", "A3", "ollama"))

    for place in (2, 3):
        page.keyboard.press("k")
        expect(page.locator(".place")).to_contain_text(f"Item {place} of")
    page.keyboard.press("b")
    expect(page.get_by_text("ok, by Ann")).to_be_visible()
    page.keyboard.type("o2d3\n")
    expect(page.get_by_text("ok, by Ann")).to_have_count(0)

    labels = trial.Labelling(started).labels
    answers = {name: str(label.answer) for name, label in labels.items()}
    assert answers == {first.id: "ok", second.id: "overstated 2; outdated 3"}


def test_the_critics_gate_is_remembered_by_the_command_line(app, visit, cli):
    shutil.copytree(EXAMPLES / "writing-voice", "writing-voice")
    shutil.copy(EXAMPLES / "draft.md", ".")
    assert cli("critic", "draft.md").status == 1
    page = visit(app, "/critic")
    page.locator("input[type=file]").set_input_files("draft.md")
    expect(page.locator("textarea")).to_have_value(example("draft.md"))
    page.get_by_role("button", name="Run the critic").click()
    total = int(page.locator(".place progress").get_attribute("max"))
    for number in range(1, total + 1):
        expect(page.locator(".place")).to_contain_text(f"Flag {number} of")
        page.keyboard.press("n")
    expect(page.get_by_text("Every flag is decided")).to_be_visible()
    assert cli("critic", "draft.md").status == 0


def test_review_traces_and_pass_a_gate_by_keyboard(serve, visit):
    with ModelServer(tuning.Author(tuning.NO_HASHES)) as model:
        app = serve(model)
        driver = tuning.Driver(tuning.Author(tuning.NO_HASHES))
        first, second = driver.run(until="review").question.items[:2]
        page = visit(app, "/tune/run?skill=release-notes")
        expect(page.locator(".place")).to_contain_text(first.title)
        page.keyboard.press("p")
        expect(page.locator(".place")).to_contain_text(second.title)
        page.keyboard.type("fHashes, and a removal is easy to miss.\n")
        expect(page.locator(".place")).to_contain_text("3 left")

        gate = driver.run(until="gate-1").question
        page.reload()
        page.locator(".eval input").first.fill("It shows no commit hash at all.")
        page.keyboard.press("Escape")
        page.keyboard.press("1")
        expect(page.locator(".steps li", has_text="Gate 1").locator(".badge")).to_have_text(
            "passed"
        )
        expect(page.locator("form.item")).to_be_visible()
    assert tune.status(driver.target).question.id != gate.id
    assert "no commit hash at all" in Path("work/state.json").read_text(encoding="utf-8")
    page.get_by_role("link", name="Dashboard").click()
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("release-notes")


def test_every_page_fits_a_phone(app, visit):
    page = visit(app, viewport={"width": 390, "height": 800}, color_scheme="dark")
    for address in PAGES.values():
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, address
    for link in page.locator(".banner nav a").all():
        expect(link).to_be_in_viewport(ratio=1)
    page.goto("/guides")
    page.keyboard.type("/passive")
    expect(page.locator(".principle").first).to_contain_text("passive")
