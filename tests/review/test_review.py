import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import html

from copydesk import critic, review, text
from copydesk.review.notes import merge, underlined
from copydesk.text import Finding, Span
from support.models import ModelServer
from support.style import DRAFT, asked_about, judge, judging, violated

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def taught(cli):
    for name in ("draft.md", "rewrite.md"):
        shutil.copy(EXAMPLES / name, name)
    assert cli("teach", EXAMPLES / "samples", "--name", "me").status == 0


def test_a_machine_draft_fails_and_its_rewrite_passes_and_sounds_more_alike(cli, taught):
    before = Path("draft.md").read_bytes()

    draft, rewrite = (
        cli("review", n, "--voice", "me", "--json") for n in ("draft.md", "rewrite.md")
    )

    assert (draft.status, rewrite.status) == (1, 0)
    assert draft.json["voice"]["likeness"] < rewrite.json["voice"]["likeness"]
    assert {"lint", "voice"} <= {each["check"] for each in draft.json["priorities"][:2]}
    assert Path("draft.md").read_bytes() == before


def test_it_reports_every_finding_that_lint_does(cli, taught):
    linted = cli("lint", "draft.md", "--json").json["files"][0]["findings"]

    notes = cli("review", "draft.md", "--json").json["findings"]

    merged = [each["rule"] for n in notes for each in (n, *n["also"]) if each["check"] == "lint"]
    assert sorted(merged) == sorted(each["rule"] for each in linted)


def test_what_fails_alone_comes_first(cli, taught):
    source = Path("draft.md").read_text() + "\nAs an AI language model, I cannot ride.\n"

    ran = cli("review", "-", "--json", stdin=source)

    first = ran.json["priorities"][0]
    assert first["fails"] and "AI language model" in first["places"][0]["quote"]


def test_without_a_voice_it_says_that_the_voice_was_not_checked(cli):
    ran = cli("review", "-", stdin="The shop opens at nine.")

    assert ran.status == 0
    assert "Voice not checked" in " ".join(ran.out.split())


def test_a_draft_in_another_language_does_not_pass(cli):
    ran = cli("review", "-", "--json", stdin="Nous sommes partis tôt pour voir la mer et le port.")

    assert (ran.status, ran.json["passed"]) == (2, False)
    assert ran.json["checks"][0]["status"] == "not checked"


def test_the_page_is_self_contained_and_every_link_lands(cli, taught):
    hostile = "\n\nType `<img src=x>` in order to see &lt;script&gt;alert(1)&lt;/script&gt;.\n"
    Path("draft.md").write_text(Path("draft.md").read_text() + hostile)

    cli("review", "draft.md", "--voice", "me", "--html", "out/review.html")

    tree = html.parse("out/review.html").getroot()
    assert tree.xpath("//*[@src] | //link") == []
    assert len(tree.xpath("//script")) == 1
    assert "Type <img src=x> in order to see <script>alert(1)</script>." in tree.text_content()
    assert {link[1:] for link in tree.xpath("//@href")} <= set(tree.xpath("//@id"))
    assert "Sentence rhythm" in tree.text_content() and "Voice map" in tree.text_content()


def test_the_page_may_not_replace_the_draft(cli, taught):
    ran = cli("review", "draft.md", "--html", "draft.md")

    assert ran.status == 2 and "also an input" in ran.err


def test_findings_on_one_place_become_one_note_with_the_gravest_first():
    def finding(rule, start, end, level):
        return Finding(rule, Span(start, end), "", level)

    notes = merge(
        [
            finding("sentence", 0, 80, "suggestion"),
            finding("mild", 10, 20, "suggestion"),
            finding("grave", 12, 22, "error"),
        ]
    )

    assert [(note.span, [each.finding.rule for each in note.remarks]) for note in notes] == [
        ((0, 80), ["sentence"]),
        ((10, 22), ["grave", "mild"]),
    ]


def test_an_empty_draft_has_a_page():
    assert "Nothing stands out" in review.to_html(review.check(text.parse("")))


def test_a_constitution_adds_the_critic_and_its_failure_comes_first(cli, taught):
    shutil.copytree(EXAMPLES / "writing-voice", "writing-voice")

    report = cli("review", "draft.md", "--json").json

    assert report["critic"]["dimensions"]["marker-profile"]["verdict"] == "FAIL"
    assert [each["check"] for each in report["priorities"] if each["fails"]] == ["critic"]


def test_evidence_adds_what_verify_finds(cli):
    given = (shutil.copy(EXAMPLES / "report.md", "."), "--evidence", EXAMPLES / "evidence.yaml")

    ran = cli("review", *given, "--json", "--html", "review.html")

    assert ran.status == 1
    assert ran.json["evidence"] == cli("verify", *given, "--json").json
    assert ran.json["priorities"][0]["check"] == "evidence"
    assert "There is no quote 7" in Path("review.html").read_text(encoding="utf-8")


def test_a_model_adds_the_oriented_principles_and_its_finding_joins_lints(cli):
    Path("ferry.md").write_text(DRAFT)
    opening = "It is important to note that"

    with ModelServer(judge(lambda id, draft: violated(opening))) as server:
        report = cli("review", "ferry.md", "--json", *server.flags).json

    given = {id for call in judging(server.calls) for id in asked_about(call)}
    assert {each["id"] for each in report["language"]["style_principles"]} == given != set()
    [note] = [note for note in report["findings"] if note["quote"].startswith(opening)]
    assert {("lint", False), ("style", True)} <= {
        (each["check"], each["judged"]) for each in (note, *note["also"])
    }


def test_effort_sets_how_many_calls_judge_the_style(cli):
    Path("ferry.md").write_text(DRAFT)
    made = []
    for effort in ("light", "deep"):
        with ModelServer(judge(lambda id, draft: violated("It is important"))) as server:
            cli("review", "ferry.md", "--effort", effort, *server.flags)
        made.append(len(judging(server.calls)))

    assert made[0] <= 4 < made[1]


def test_offline_nothing_is_judged_or_stored(cli):
    report = cli("review", "-", "--json", stdin=DRAFT).json

    assert report["language"]["style_principles"] == []
    assert list(Path().iterdir()) == []


def test_an_earlier_revision_is_compared(cli, taught):
    ran = cli("review", "rewrite.md", "--compare", "draft.md", "--json", "--html", "review.html")

    assert (
        ran.json["comparison"] == cli("style", "compare", "draft.md", "rewrite.md", "--json").json
    )
    assert html.parse("review.html").xpath("//section[@id='comparison']//table")


@pytest.mark.parametrize(("multiple", "advised"), [(1.1, False), (3, True)])
def test_an_unmarked_habit_is_advised_on_only_well_above_the_usual_rate(multiple, advised):
    checked = review.check(text.parse((EXAMPLES / "draft.md").read_text("utf-8")))
    habit, *others = checked.lint.habits
    habit = replace(habit, id="unmarked", value=multiple * habit.usual, examples=("utilize",))

    ranked = replace(checked, lint=replace(checked.lint, habits=(habit, *others))).priorities

    assert any(each.advice.endswith("Here: utilize.") for each in ranked) == advised


def test_a_voice_is_skipped_on_a_draft_that_is_all_table_and_the_rest_still_run(cli, taught):
    table = "| Step | Why |\n| --- | --- |\n| Meet | In order to talk about the roof |\n"

    ran = cli("review", "-", "--voice", "me", "--json", stdin=table)

    [skipped] = [each for each in ran.json["checks"] if each["check"] == "voice"]
    assert (ran.status, skipped["kind"], ran.json["voice"]) == (0, "not run", None)
    assert "no sentences of its own" in skipped["summary"]
    assert ran.json["findings"][0]["quote"] == "In order to"


def test_a_pass_names_what_was_unjudged(cli):
    shutil.copytree(EXAMPLES / "writing-voice", "writing-voice")

    report = cli("review", "-", "--json", stdin=(EXAMPLES / "rewrite.md").read_text("utf-8")).json

    dimensions = report["critic"]["dimensions"]
    left = [name for name, each in dimensions.items() if each["verdict"] == "UNJUDGED"]
    principles = len(report["language"]["unjudged"])
    assert left and report["summary"].endswith(
        f"every gate passed. Unjudged: the constitution's {', '.join(left)}; "
        f"{principles} principles of style; the argument."
    )


def test_a_review_put_together_from_its_reports_says_the_same(taught):
    shutil.copytree(EXAMPLES / "writing-voice", "writing-voice")
    ran = review.check(text.read("draft.md"), voice_name="me", earlier=text.read("rewrite.md"))

    assert replace(ran).to_json() == ran.to_json()


def test_a_dismissal_holds_from_outside_the_project(cli, monkeypatch):
    home = shutil.copytree(EXAMPLES, "project")
    Path("project/.git").mkdir()
    monkeypatch.chdir(home)
    report = critic.check(text.read("draft.md"))
    for flag in report.flags:
        critic.decide(report, flag.id, "dismissed")
    monkeypatch.chdir("..")

    checked = cli("review", "project/draft.md", "--json").json["critic"]

    assert checked["passed"] and checked["dismissed"] == len(report.flags) > 0


def test_a_paragraphs_note_does_not_underline_it_or_take_the_underline_from_another():
    document = text.parse("The roof leaks again. " * 10)
    whole = Finding("whole", Span(0, 219), "", "suggestion")
    most = Finding("most", Span(22, 219), "", "suggestion")

    [alone], [joined] = merge([whole]), merge([whole, most])

    assert (underlined(document, alone), underlined(document, joined)) == (None, most.span)
