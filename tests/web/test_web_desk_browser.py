"""The desk in Chromium: typing, suggestions, Word files, tabs, keys and phones."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from copydesk import text
from support import rewrites
from support.models import ModelServer
from support.style import DRAFT
from support.web import EXAMPLES, example, upload
from support.web_desk import (
    QUOTED,
    downloaded,
    expect_text,
    settled,
    text_of,
    word_file,
    write,
    xml_of,
)

WORDY = "We met in order to talk about the roof.\n\nIt leaks due to the fact that it is old.\n"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").click()


def kept(page):
    expect(page.locator("#kept")).to_contain_text("Kept")


def test_typing_deleting_and_composing_spell_the_text(app, visit):
    page = visit(app)
    write(page, "# Roof\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\nIt **leaks** 👩‍👩‍👧")
    settled(page)
    expect(page.locator("#draft .h1")).to_have_text("# Roof")
    expect(page.locator("#draft .row .column")).to_have_count(6)
    page.keyboard.press("Backspace")
    page.keyboard.type("a lot\n\nof caf")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "é"})
    page.keyboard.type(" rain")
    for key in ("Control+Backspace", "Home", "Backspace", "Control+Home", "Delete", "Delete"):
        page.keyboard.press(key)
    typed = "Roof\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\nIt **leaks** a lot\nof café "
    expect_text(page, typed)
    assert downloaded(page) == ("untitled.md", typed.encode())


def test_a_word_file_from_upload_to_tracked_download(app, visit):
    page = visit(app)
    settled(page)
    file = {"name": "depot.docx", "mimeType": "application/zip", "buffer": word_file()}
    page.locator("#file").set_input_files(file)
    expect(page.locator("#draft .h1")).to_have_text("The depot")
    expect(page.locator("#draft .note-mark")).to_have_attribute("data-label", "1")
    expect(page.locator("#draft .cell")).to_have_count(4)
    page.locator("#draft > div", has_text="vans.").click()
    page.keyboard.press("End")
    page.keyboard.type(" All ran.\nNone was new.")
    settled(page)
    press(page, "Accept 1 safe fix")
    page.get_by_role("tab", name="Edit").click()
    rewrite = text_of(page).replace("The fee is £64 a year.", "It costs £64 a year.")
    page.get_by_label("Or paste a rewrite").fill(rewrite)
    press(page, "Check the rewrite")
    press(page, "Take")
    expect_text(page, rewrite)
    page.locator("#name").fill("Final.md")

    name, data = downloaded(page, "Download with tracked changes")
    assert name == "Final.docx" and text.from_bytes(data, "docx").source == rewrite
    assert QUOTED in rewrite and "We met to count" in rewrite
    assert re.search("vans.*footnoteReference.*<w:ins .*All ran.*<w:del .*fee", xml_of(data))
    assert "<w:ins " not in xml_of(downloaded(page, "Download")[1])


def test_take_undo_ask_again_reword_and_reload(serve, visit):
    def first(draft):
        return draft.replace("in order to", "to").replace("due to the fact that", "because")

    def second(draft):
        return re.sub("due to the fact that|because", "since", draft)

    with ModelServer(rewrites.editor(first, repair=second)) as model:
        page = visit(serve(model))
        write(page, WORDY)
        page.get_by_role("tab", name="Edit").click()
        press(page, "Suggest edits")
        expect(page.locator("#draft .cut")).to_have_count(2)
        expect(page.locator(".note.current")).to_contain_text("a judge read the meaning")
        press(page, "Take")
        expect_text(page, WORDY.replace("in order to", "to"))
        press(page, "Ask again")
        press(page, "Ask")
        expect(page.locator("#draft .new")).to_have_attribute("data-label", "since")
        press(page, "Reword")
        page.get_by_label("Your words").fill("It leaks as it is old.")
        press(page, "Check my wording")
        expect(page.locator("#draft .new")).to_have_attribute("data-label", "as")
        press(page, "Leave")
        expect(page.locator("#draft .new")).to_have_count(0)
        press(page, "Undo")
        page.reload()
        page.locator(".note.proposed").click()
        press(page, "Take")
        expect_text(page, "We met to talk about the roof.\n\nIt leaks as it is old.\n")


def test_new_and_a_second_tab_lose_nothing(app, visit):
    page = visit(app)
    write(page, WORDY)
    kept(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect_text(other, WORDY)
    write(page, "From the first tab.")
    kept(page)
    write(other, "From the second tab.")
    press(other, "Load the other text")
    expect_text(other, "From the first tab.")
    other.get_by_role("tab", name="History").click()
    other.locator("#history li", has_text="out of date").get_by_role("button").click()
    expect_text(other, "From the second tab.")

    other.locator("#menu summary").click()
    press(other, "New draft")
    expect_text(other, "")
    other.goto("/drafts")
    other.get_by_role("link", name="untitled.md").click()
    expect_text(other, "From the second tab.")


def test_the_draft_that_the_first_release_kept_in_the_browser_is_brought_in(app, visit):
    page = visit(app, "/guides")
    note = {"rule": "strunk.vague", "start": 30, "end": 38, "message": "Which?", "level": "warning"}
    older = {"name": "roof.txt", "format": "text", "source": WORDY, "file": "7", "judged": [note]}
    older["dismissed"] = [{"rule": "wordiness.in-order-to", "start": 7, "end": 18}]
    file = {**upload("roof.txt", "Old.\r\n"), "id": "7"}
    page.evaluate(
        """async ([older, file]) => {
            const { keep, keepLarge } = await import("/static/storage.js");
            keep("draft", older);
            await keepLarge("file", file);
        }""",
        [older, file],
    )
    page.goto("/")
    expect(page.locator("#draft mark")).to_have_text(["the roof", "due to the fact that"])
    assert downloaded(page) == ("roof.txt", WORDY.replace("\n", "\r\n").encode())
    page.goto("/drafts")
    expect(page.get_by_role("link", name="roof.txt")).to_have_count(1)


def test_a_dismissed_flag_holds_for_that_path_on_the_command_line(app, visit, cli):
    shutil.copytree(EXAMPLES / "writing-voice", "posts/writing-voice")
    for folder in ("a", "b"):
        Path("posts", folder).mkdir()
        shutil.copy(EXAMPLES / "draft.md", f"posts/{folder}/index.md")

    def flags(folder):
        return len(cli("critic", f"posts/{folder}/index.md", "--json").json["flags"])

    before = flags("a")
    page = visit(app, "/?draft=posts/a/index.md")
    page.locator("#kinds [value=critic]").wait_for()
    total, *kinds = (int(e.split()[-1]) for e in page.locator("#kinds button").all_inner_texts())
    assert sum(kinds) == total
    page.locator("#kinds [value=critic]").click()
    while page.locator("#kinds [value=critic]").count():
        page.locator(".note").first.click(position={"x": 4, "y": 4})
        press(page, "Dismiss")
        settled(page)
    assert flags("a") == 0 < flags("b")
    page.locator("[data-do=restore]").click()
    settled(page)
    assert flags("a") == before


def test_a_text_pasted_over_a_latex_file_is_not_read_as_latex(app, visit):
    page = visit(app, "/compare")
    a, b = page.locator(".box").all()
    file = {"name": "a.tex", "mimeType": "text/plain", "buffer": b"Some words."}
    for box, fee in ((a, "£64"), (b, "£640")):
        box.locator("input").set_input_files(file)
        expect(box.get_by_label("Format")).to_have_value("latex")
        box.locator("textarea").fill(f"Of the members, 91% pay the fee of {fee} a year.")
    press(page, "Compare")
    expect(page.locator(".result section").first).to_contain_text("£640")


def test_a_score_keeps_a_finished_rewrite(serve, visit):
    with ModelServer(rewrites.editor(lambda draft: draft)) as model:
        app = serve(model)
        app.teach()
        page = visit(app, "/voices/wren/draft")
        page.locator("textarea").fill(example("rewrite.md"))
        page.locator("[formaction$=mimic]").click()
        expect(page.get_by_text("Download this report")).to_be_visible()
        press(page, "Score")
        expect(page.locator(".verdict").first).to_be_visible()
        expect(page.get_by_text("Download this report")).to_be_visible()


def test_old_scores_say_so_once_the_text_changes(app, visit):
    page = visit(app)
    write(page, DRAFT)
    page.get_by_role("tab", name="Judge").click()
    press(page, "Score the style")
    expect(page.get_by_text("Download the report")).to_be_visible()
    expect(page.locator("#style-stale")).to_be_hidden()
    write(page, WORDY)
    expect(page.locator("#style-stale")).to_be_visible()


def test_a_sentence_opens_its_passage_in_the_projects_sources(app, visit):
    Path("sources").mkdir()
    Path("sources/survey.md").write_text("The depot owns 14 vans. The roof was built in 1962.\n")
    page = visit(app)
    write(page, "The roof was built in 1962.\n\nThe depot owns 41 vans.")
    expect(page.locator("#kinds [value=sources]")).to_have_text("Sources 1")
    page.locator("#draft > div").first.click(position={"x": 40, "y": 12})
    expect(page.locator("#passage")).to_contain_text("survey.md")
    expect(page.locator("#passage mark")).to_contain_text("1962")


def test_letters_after_a_click_are_text_and_a_double_click_takes_one_fix(app, visit):
    page = visit(app)
    source = "We met in order to talk about the roof.\n\nShe left in order to rest.\n"
    write(page, source)
    page.locator(".note").first.click()
    page.keyboard.type(" after")
    typed = source.replace("to talk", "to after talk")
    expect_text(page, typed)
    settled(page)
    press(page, "Accept")
    settled(page)
    page.locator(".note").first.click()
    page.get_by_role("button", name="Accept", exact=True).dispatch_event("click", {"detail": 2})
    settled(page)
    expect_text(page, typed.replace("in order to", "to", 1))


def test_the_end_of_a_long_draft_is_underlined_once_it_is_near(app, visit):
    page = visit(app)
    write(page, WORDY + f"{' ' * 30}\n" * 400 + "We came prior to noon.")
    expect(page.locator("#draft mark")).to_have_text(["prior to"])
    page.keyboard.press("Control+Home")
    expect(page.locator("#draft mark")).to_have_text(["in order to", "due to the fact that"])


def test_on_a_phone_the_verdict_undo_and_close_stay_in_reach(app, visit):
    page = visit(app, viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    write(page, example("draft.md"))
    settled(page)
    page.locator("#draft mark").nth(8).tap()
    for each in (".note.current", "#verdict", "#dock [data-do=undo]"):
        expect(page.locator(each)).to_be_in_viewport()
    expect(page.locator("kbd").locator("visible=true")).to_have_count(0)
    press(page, "Close")
    expect(page.locator(".panel")).to_be_hidden()


def test_a_pasted_rewrite_calls_a_model_only_if_asked_and_a_bad_reply_shows_why(serve, visit):
    page = visit(serve("inbox"), viewport={"width": 1200, "height": 500})
    write(page, WORDY)
    page.get_by_role("tab", name="Edit").click()
    page.get_by_label("Or paste a rewrite").fill(WORDY.replace("talk about", "discuss"))
    press(page, "Check the rewrite")
    press(page, "Leave")
    assert not [*Path(".copydesk").glob("inbox/*")]

    page.get_by_role("tab", name="Edit").click()
    page.get_by_label("Have the model read").check()
    press(page, "Check the rewrite")
    press(page, "Copy the request")
    page.get_by_label("Reply").fill("no changes")
    press(page, "Go on")
    expect(page.locator("#edit-result .problem")).to_be_in_viewport()


def test_on_a_phone_a_tapped_note_comes_before_its_source(app, visit):
    app.call("/api/sources", documents=[upload("minutes.md", WORDY)])
    page = visit(app, viewport={"width": 390, "height": 780})
    write(page, WORDY)
    page.locator("#draft").get_by_text("in order to", exact=True).click()
    expect(page.locator("#passage")).to_contain_text("minutes.md")
    assert page.locator("#notes").bounding_box()["y"] < page.locator("#passage").bounding_box()["y"]
    expect(page.get_by_role("button", name="Accept", exact=True)).to_be_in_viewport()


def test_a_draft_is_not_said_to_have_no_notes_before_it_is_checked(app, visit):
    page = visit(app)
    settled(page)
    page.route("**/api/drafts/check", lambda _: None)
    write(page, WORDY)
    kept(page)
    expect(page.locator("#no-notes h3")).to_have_text("Notes appear here")
