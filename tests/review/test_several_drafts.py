import shutil
from pathlib import Path

import pytest
from lxml import html

from copydesk import voice

EXAMPLES = Path(__file__).parents[2] / "examples"
WORDY = "We met in order to talk about the roof.\n"
FRENCH = "Nous sommes partis tôt pour voir la mer et le port.\n"


@pytest.fixture(autouse=True)
def docs(isolated):
    Path("docs/café").mkdir(parents=True)
    Path("docs/index.md").write_text(WORDY)
    shutil.copy(EXAMPLES / "draft.md", "docs/café/index.md")


def test_each_draft_gets_the_review_that_it_gets_alone_under_its_own_settings(cli):
    Path("docs/café/copydesk.toml").write_text("[lint]\nthreshold = 99\n")

    ran = cli("review", "docs", "docs/index.md", "--json")

    alone = [cli("review", n, "--json").json for n in ("docs/café/index.md", "docs/index.md")]
    assert (ran.status, ran.json) == (0, {"passed": True, "files": alone})


def test_the_voice_is_loaded_once(cli, monkeypatch):
    cli("teach", EXAMPLES / "samples", "--name", "me")
    load, loads = voice.load, []
    monkeypatch.setattr(voice, "load", lambda *given: loads.append(given) or load(*given))

    files = cli("review", "docs", "--voice", "me", "--json").json["files"]

    assert [bool(each["voice"]) for each in files] == [True, True] and len(loads) == 1


def test_a_missing_voice_is_said_once(cli):
    ran = cli("review", "docs", "--voice", "nobody")

    assert ran.status == 2 and ran.err.count("error:") == 1


def test_a_bad_file_is_named_and_the_rest_are_reviewed(cli):
    Path("docs/broken.docx").write_text("not a Word file")

    ran = cli("review", "docs")

    assert ran.status == 2 and "broken.docx" in ran.err
    assert ran.out.endswith("3 drafts: 1 could not be read, 1 failed, 1 passed.\n")


def test_a_translation_in_a_folder_is_passed_over_but_a_named_one_is_not(cli):
    Path("docs/café/index.md").write_text(FRENCH, encoding="utf-8")

    assert cli("review", "docs").status == 0
    named = cli("review", "docs/index.md", "docs/café/index.md", "--format", "github")
    assert named.status == 2
    assert "::warning file=docs/café/index.md::docs/café/index.md: Not checked" in named.out


def test_sarif_holds_all_that_lint_gives_and_the_other_checks_without_repeats(cli):
    def results(command):
        [run] = cli(command, "docs", "--format", "sarif").json["runs"]
        rules = run["tool"]["driver"]["rules"]
        assert all(rules[each.pop("ruleIndex")]["id"] == each["ruleId"] for each in run["results"])
        return run["results"]

    linted, reviewed = results("lint"), results("review")

    assert [each for each in linted if each not in reviewed] == []
    rules = {each["ruleId"] for each in reviewed}
    assert "orwell.dying-metaphors" in rules and "strunk.needless-words" not in rules


def test_each_draft_has_a_page_which_the_next_run_does_not_review(cli):
    first, second = (cli("review", ".", "--html", "pages") for _ in range(2))

    assert (first.status, first.out) == (1, second.out)
    links = html.parse("pages/index.html").xpath("//table//a/@href")
    assert links == ["caf%C3%A9/index.md.html", "index.md.html"]
    assert "in order to" in Path("pages/index.md.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--html", "all.html"), "Give --html a folder"),
        (("--html", "docs"), "Give --html another folder"),
        (("--compare", "docs/index.md"), "takes one draft"),
    ],
)
def test_what_suits_only_one_draft_is_refused(cli, flags, said):
    ran = cli("review", "docs", *flags)

    assert ran.status == 2 and said in ran.err
