"""Tune's page keeps the user's choices, and lets them look back."""

from playwright.sync_api import expect

from copydesk import tune
from copydesk.tune.run.labels import labels_so_far
from support import tuning
from support.models import ModelServer

RUN = "/tune/run?skill=release-notes"


def test_the_depth_outlasts_a_look_at_the_dashboard_and_a_reload_hides_go_on(serve, visit):
    tuning.copy_example()
    page = visit(serve("inbox"), f"{RUN}&depth=quick")
    for view in ("Dashboard", "Run"):
        page.get_by_role("link", name=view, exact=True).click()
    expect(page.locator("input[name=depth]")).to_have_value("quick")

    waiting = page.locator(".waiting")
    while not waiting.count():
        page.locator(".item button.main, .waiting").first.click()
        page.locator(".item, .waiting").first.wait_for()
    page.reload()

    expect(waiting).to_be_visible()
    expect(page.locator("#advance")).to_have_count(0)


def test_a_finished_run_reopens_a_label_says_what_it_wrote_and_starts_another(serve, visit):
    author = tuning.Author(tuning.NO_HASHES)
    driver = tuning.Driver(author)
    driver.run(depth="quick")
    for question in driver.asked("experiment."):
        assert question.choices[0].value == question.proposed
    with ModelServer(author) as model:
        page = visit(serve(model), RUN)
        page.get_by_text("Labels so far (5)").click()
        page.get_by_role("button", name="Reopen").first.click()
        page.get_by_label("Note").fill("Too long after all.")
        page.get_by_role("button", name="Fail").click()
        expect(page.locator("#toast")).to_contain_text("Changed.")
        assert labels_so_far(driver.target)[0].label.note == "Too long after all."

        page.locator("form[action$=apply] button").click()
        expect(page.locator(".card", has_text="Applied")).to_contain_text("The backup is")
        page.get_by_role("button", name="Start another").click()

        expect(page.locator("form.item")).to_be_visible()
        assert tune.status(driver.target).status == "waiting"
