"""Jobs and labels survive what people and networks really do."""

import sys
from pathlib import Path

import oslex
from playwright.sync_api import expect

from copydesk import style, trial
from support import trials
from support.facts_judge import no_change
from support.models import ModelServer

BEFORE, AFTER = "The ferry was late because of fog.", "Fog made the ferry late."


def compare(page):
    for box, source in zip(page.locator("textarea").all(), (BEFORE, AFTER), strict=True):
        box.fill(source)
    page.locator("button.main").click()


def test_try_again_asks_afresh_for_a_reply_that_failed(serve, visit):
    mended = []
    with ModelServer(lambda asked: no_change(asked) if mended else "") as model:
        page = visit(serve(model), "/compare")
        compare(page)
        again = page.get_by_role("button", name="Try again")
        expect(page.get_by_text("That is not a pass")).to_be_visible()
        mended.append(True)
        again.click()

        expect(page.get_by_text("read every changed passage")).to_be_visible()


def compared(app):
    return app.run("/api/compare", a={"source": BEFORE}, b={"source": AFTER}, model=app.model)


def test_a_spent_budget_is_told_without_flags(serve):
    Path("copydesk.toml").write_text("[models]\nmax_calls = 0\n")
    with ModelServer(no_change) as model:
        assert compared(serve(model))["message"] == (
            "The budget is spent: the server allows a job 0 calls. Replies so far are saved: "
            "press Try again to go on, or start the server with a higher limit."
        )


def test_a_timeout_is_told_without_flags(serve):
    Path("copydesk.toml").write_text("[models]\ntimeout = 0.2\nconcurrency = 1\n")
    slow = oslex.join([sys.executable, "-c", "import time; time.sleep(9)"])

    message = compared(serve(f"cmd:{slow}"))["message"]

    assert "timed out after 0.2 seconds. Start the server with a longer timeout" in message
    assert "--" not in message


def test_a_dropped_poll_and_a_second_press_leave_one_job(serve, visit):
    page = visit(serve("inbox"), "/compare")
    polls, starts = [], []
    page.on("request", lambda r: r.method == "POST" and starts.append(r.url))
    page.route("**/api/jobs/*", lambda route: polls.append(route.abort()), times=2)

    compare(page)
    expect(page.get_by_text("Still trying")).to_be_visible()
    page.locator("button.main").first.click()

    expect(page.locator(".waiting")).to_be_visible()
    assert (len(polls), len(starts)) == (2, 1)


def test_a_typed_reply_outlasts_a_cancel_and_a_reload(serve, visit):
    page = visit(serve("inbox"), "/compare")
    compare(page)
    page.get_by_label("Reply").fill("half a reply")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Go on").click()
    page.reload()

    expect(page.get_by_label("Reply")).to_have_value("half a reply")


def test_the_chosen_model_holds_on_other_pages(serve, visit):
    page = visit(serve("inbox", other_models=["cmd:false"]), "/compare")
    page.get_by_label("Model").first.select_option("cmd:false")
    page.goto("/write")

    expect(page.get_by_label("Model").first).to_have_value("cmd:false")


def labeller(app, visit, name):
    page = visit(app, "/trial/label?trial=trial")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type(f"{name}\n")
    return page


def test_a_double_click_labels_one_item_and_back_works_after_a_reload(app, visit):
    started = trials.start()
    first = trial.Labelling(started).pending()[0]
    page = labeller(app, visit, "Ann")

    sound = page.get_by_role("button", name="It is sound")
    sound.click()
    expect(page.locator(".place")).to_contain_text("Item 2 of")
    sound.dispatch_event("click", {"detail": 2})
    page.reload()
    page.get_by_role("button", name="Back").click()

    expect(page.locator(".unit")).to_have_text(first.text)
    assert list(trial.Labelling(started).labels) == [first.id]


def test_a_second_labeller_is_told_and_any_label_can_be_reopened(app, visit):
    started = trials.start()
    ann, ben = (labeller(app, visit, name) for name in ("Ann", "Ben"))
    ann.keyboard.press("k")
    expect(ann.locator(".place")).to_contain_text("Item 2 of")

    ben.keyboard.type("o2\n")

    expect(ben.get_by_text("Ann labelled this item while you had it open")).to_be_visible()
    assert [str(each.by) for each in trial.Labelling(started).labels.values()] == ["Ann"]
    ann.get_by_text("Labels so far (1)").click()
    ann.get_by_role("button", name="Reopen").click()
    expect(ann.get_by_text("ok, by Ann")).to_be_visible()


def test_guides_are_found_by_the_names_that_writers_use():
    library = style.shipped_library()

    assert library.search("passive voice") == library.search("passive")
    assert library.search("Em-dashes")[0].id == "strunk.dash"
