from pathlib import Path

import pytest

from support.models import ModelServer
from support.style import DRAFT, judge, judging, violated, write

SCRIPT = "<script>alert(1)</script>"


def test_a_draft_is_evaluated_with_no_model(cli):
    ran = cli("style", write("draft.md"))

    assert ran.status == 0
    assert "computed" in ran.out
    assert "other principles: that takes a model." in ran.out
    assert len(cli("style", "history", "draft.md", "--json").json["revisions"]) == 1


def test_no_record_writes_nothing(cli):
    cli("style", write("draft.md"), "--no-record")

    assert not Path(".copydesk").exists()


def test_flags_and_settings_override_the_orientation(cli):
    write("copydesk.toml", '[style]\neffort = "deep"\naudience = "crew"\n')
    flags = ["--audience", "pilots", "--guide", "orwell:honesty,tone", "--guide", "lanham"]
    with ModelServer(judge()) as server:
        report = cli("style", write("draft.md"), *flags, "--json", *server.flags).json

    about = report["orientation"]
    assert (about["audience"], about["effort_level"]) == ("pilots", "deep")
    assert list(about["relevant_guides"]) == ["orwell", "lanham"]
    assert about["relevant_guides"]["orwell"] == ["honesty", "tone"]
    assert report["scores"]["judged"] == 8


def test_a_dry_run_calls_nothing_and_stores_nothing(cli):
    with ModelServer(judge()) as server:
        ran = cli("style", write("draft.md"), "--dry-run", "--effort", "light", *server.flags)

    assert "up to 5 calls" in ran.out
    assert server.calls == []
    assert not Path(".copydesk/style").exists()


def test_a_judge_alone_is_enough(cli):
    with ModelServer(judge()) as server:
        flags = ["--judge-model", server.model, "--judge-endpoint", server.endpoint]
        ran = cli("style", write("draft.md"), "--json", *flags)

    assert ran.json["scores"]["judged"] == 8
    assert judging(server.calls)


def test_a_folder_gives_a_report_for_each_draft(cli):
    write("posts/a.md"), write("posts/b.txt", "The ferry is late.")

    report = cli("style", "posts", "--json").json

    assert [Path(each["path"]).name for each in report["files"]] == ["a.md", "b.txt"]


def test_every_page_keeps_the_draft_and_the_judge_as_text(cli):
    write("a.txt", f"The ferry {SCRIPT} is late."), write("b.txt", f"It is {SCRIPT} early.")
    answer = violated(SCRIPT) | {"explanation": SCRIPT}
    with ModelServer(judge(lambda *_: answer, audience=SCRIPT)) as server:
        cli("style", "a.txt", "--html", "1.html", *server.flags)
        cli("style", "compare", "a.txt", "b.txt", "--html", "2.html", *server.flags)
    cli("style", "history", "a.txt", "--html", "3.html")
    cli("style", "stats", "--html", "4.html")

    pages = [Path(f"{number}.html").read_text(encoding="utf-8") for number in (1, 2, 3, 4)]
    assert not any("<script" in page for page in pages)
    assert "&lt;script&gt;" in pages[0]
    assert "B less A" in pages[1]
    assert "<svg" in pages[2]
    assert 'class="heat-4"' in pages[3]
    assert Path(".copydesk/style/principle_stats.json").exists()


def test_a_constant_judge_fails_calibration_and_later_reports_say_so(cli):
    with ModelServer(judge()) as server:
        ran = cli("style", "calibrate", "--category", "tone", *server.flags)
        later = cli("style", write("draft.md"), *server.flags)

    assert ran.status == 1
    assert "8.0 → 8.0 → 8.0 → 8.0" in ran.out
    assert "is unreliable" in later.out


@pytest.mark.parametrize(("figure", "status"), [("4,120", 0), ("9,000", 1)])
def test_improve_writes_only_what_passed(cli, figure, status):
    def revise(passage, _):
        return passage.replace("It is important to note that the", "The").replace("4,120", figure)

    with ModelServer(judge(revise=revise)) as server:
        flags = ["--score", "computed", "--out", "new.md", *server.flags]
        ran = cli("style", "improve", write("draft.md"), *flags)

    assert ran.status == status
    assert Path("new.md").exists() == Path("new.md.diff").exists() == (status == 0)
    assert Path("draft.md").read_text(encoding="utf-8") == DRAFT


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["empty.md"], "no prose"),
        (["draft.md", "--html", "draft.md"], "also an input"),
        (["draft.md", "--guide", "strank"], "Did you mean “strunk”"),
        (["draft.md", "--principle", "french.dont"], "does not hold"),
        (["draft.md", "--guide", "french"], "No principle"),
        (["draft.md", "--judge"], "No model"),
        (["history", "missing.md"], "no such file"),
        (["improve", "draft.md"], "No model"),
        (["calibrate", "short.md", "--model", "inbox"], "too few sentences"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, message):
    write("draft.md"), write("empty.md", ""), write("short.md", "The ferry is late.")

    ran = cli("style", *arguments)

    assert ran.status == 2
    assert message in ran.err


@pytest.mark.parametrize("command", [["draft.md"], ["compare", "draft.md", "draft.md"]])
def test_a_model_in_the_settings_is_used_only_on_request(cli, command):
    write("draft.md"), write("copydesk.toml", '[models]\nmodel = "inbox"\n')

    assert cli("style", *command).status == 0
    assert cli("style", *command, "--judge").status == 3


@pytest.mark.parametrize("command", [["draft.md"], ["compare", "draft.md", "draft.md"]])
def test_the_result_is_shown_even_if_the_corpus_cannot_be_written(cli, command):
    write("draft.md"), write(".copydesk/style", "A file stands where the folder should be.")

    ran = cli("style", *command)

    assert ran.status == 0
    assert "was not added to the corpus" in ran.out
