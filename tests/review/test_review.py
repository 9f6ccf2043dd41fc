import shutil
from pathlib import Path

import pytest
from lxml import html

from copydesk import review, text
from copydesk.review.notes import merge
from copydesk.text import Finding, Span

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

    merged = [each["rule"] for note in notes for each in (note, *note["also"])]
    assert sorted(merged) == sorted(each["rule"] for each in linted)


def test_what_fails_alone_comes_first(cli, taught):
    source = Path("draft.md").read_text() + "\nAs an AI language model, I cannot ride.\n"

    ran = cli("review", "-", "--json", stdin=source)

    first = ran.json["priorities"][0]
    assert first["fails"] and "AI language model" in first["places"][0]["quote"]


def test_without_a_voice_it_says_that_the_voice_was_not_checked(cli):
    ran = cli("review", "-", stdin="The shop opens at nine.")

    assert ran.status == 0
    assert "Voice        not checked" in ran.out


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
    def remark(rule, start, end, level):
        return review.Remark("lint", Finding(rule, Span(start, end), "", level))

    notes = merge(
        [
            remark("sentence", 0, 80, "suggestion"),
            remark("mild", 10, 20, "suggestion"),
            remark("grave", 12, 22, "error"),
        ]
    )

    assert [(note.span, [each.finding.rule for each in note.remarks]) for note in notes] == [
        ((0, 80), ["sentence"]),
        ((10, 22), ["grave", "mild"]),
    ]


def test_an_empty_draft_has_a_page():
    assert "Nothing stands out" in review.to_html(review.check(text.parse("")))
