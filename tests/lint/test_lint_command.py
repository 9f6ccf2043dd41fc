"""Files, folders, git, the cache and the output formats."""

import subprocess
import sys
from pathlib import Path

import pytest

from copydesk import lint, store

FRENCH = "Le train est parti sans nous, et nous avons attendu dans la gare avec les valises."


def statuses(ran):
    return {file["path"]: file["status"] for file in ran.json["files"]}


def test_the_exit_status_is_the_gate(cli, write, slop, plain):
    assert cli("lint", write("a.md", plain)).status == 0
    assert cli("lint", write("b.md", slop)).status == 1
    assert cli("lint", "b.md", "--threshold", "99").status == 0
    assert cli("lint", "b.md", "--threshold", "nan").status == 2


def test_a_finding_is_placed_in_code_points(cli):
    [finding] = cli("lint", "--json", "-", stdin="Hi.\r\n🚲 in order\r\nto go").json["files"][0][
        "findings"
    ]

    place = [finding[key] for key in ("line", "column", "end_line", "end_column", "quote")]
    assert place == [2, 3, 3, 3, "in order\r\nto"]


def test_bad_files_are_exit_2_and_the_others_are_still_checked(cli, write, plain):
    write("good.md", plain), write("b.md", b"\x00\x01\x02" * 9), write("c.pdf", "x")

    ran = cli("lint", "--json", "gone.md", "b.md", "c.pdf", "good.md")

    assert ran.status == 2
    assert [file["passed"] for file in ran.json["files"]] == [False, False, False, True]
    assert all(file["error"] in ran.err for file in ran.json["files"][:3])


def test_another_language_is_never_clean_but_may_lie_in_a_folder(cli, write, plain):
    write("docs/fr.md", FRENCH), write("docs/en.md", plain)

    named, walked = cli("lint", "docs/fr.md"), cli("lint", "docs")

    assert (named.status, walked.status) == (2, 0)
    assert "fr.md: not checked" in named.out
    assert "fr.md: not checked" in walked.out


def test_a_folder_with_nothing_to_check_does_not_pass(cli, write):
    write("docs/a.py", "x = 1")

    assert cli("lint", "docs").status == 2


def test_a_folder_honours_gitignore_exclude_and_nested_settings(cli, write, slop):
    for name in ("a.md", "build/b.md", "old/c.md", "loose/d.md"):
        write(name, slop)
    write(".gitignore", "build/\n")
    write("copydesk.toml", '[lint]\nexclude = ["old/"]\n')
    write("loose/copydesk.toml", "[lint]\nthreshold = 99\n")

    ran = cli("lint", "--json", ".", "a.md")

    assert statuses(ran) == {"a.md": "failed", "loose/d.md": "passed"}


def test_workers_give_the_same_results_in_the_same_order(cli, write, slop, plain):
    for number in range(6):
        write(f"docs/{number}.md", slop if number % 2 else plain)

    one, two = (cli("lint", "--json", "docs", "--jobs", jobs).json for jobs in (1, 2))

    assert one == two
    assert len(one["files"]) == 6


def test_the_cache_serves_only_what_has_not_changed(write, plain):
    paths = [write(name, f"{plain}\n" * 80) for name in ("a.md", "b.md")]

    def cached():
        return [file.cached for file in lint.check_paths(paths).files]

    first = lint.check_paths(paths)
    assert lint.check_paths(paths).to_json() == first.to_json()
    assert cached() == [True, True]
    write("b.md", f"{plain}\n" * 81)
    assert cached() == [True, False]
    write("r.yaml", "- {id: a.b, reason: x, phrases: [shed]}")
    write("copydesk.toml", '[lint]\nrules = ["r.yaml"]\n')
    assert cached() == [False, False]
    write("r.yaml", "- {id: a.b, reason: x, phrases: [gate]}")
    assert cached() == [False, False]


def test_a_damaged_cache_is_started_afresh(write, plain, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write(store.cache_folder() / "lint-results-1.sqlite", b"rubbish" * 99)
    paths = [write("a.md", f"{plain}\n" * 160)]

    runs = [lint.check_paths(paths).files[0] for _ in range(3)]

    assert [(run.status, run.cached) for run in runs] == [("passed", False)] * 2 + [
        ("passed", True)
    ]


def git(*arguments):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


@pytest.fixture
def repository(write, slop):
    git("init")
    write("old.md", f"{slop}\nWe sat in order to eat.\n"), write("same.md", slop + "Same.")
    git("add", ".")
    git("commit", "-m", "First")


def test_changed_checks_only_new_lines_and_new_files(cli, write, repository):
    git("mv", "old.md", "café.md")
    write("café.md", Path("café.md").read_text() + "\nWe rose in order to go.\n")
    write("new.md", "We delve.\n")

    ran = cli("lint", "--json", "--changed", "HEAD")

    lines = {file["path"]: [f["line"] for f in file["findings"]] for file in ran.json["files"]}
    assert lines == {"café.md": [5], "new.md": [1]}
    assert ran.status == 0


def test_fix_with_changed_leaves_old_lines_alone(cli, write, repository):
    write("old.md", Path("old.md").read_text() + "We rose in order to go.\n")

    cli("lint", "--fix", "--changed", "HEAD", "old.md")

    assert Path("old.md").read_text().endswith("We sat in order to eat.\nWe rose to go.\n")


@pytest.mark.parametrize("ref", ["nowhere", "--output=x"])
def test_an_unknown_revision_is_an_error(cli, repository, ref):
    ran = cli("lint", f"--changed={ref}", ".")

    assert ran.status == 2
    assert f"no revision “{ref}”" in ran.err


def test_sarif_holds_findings_the_gate_and_unread_files(cli, write, slop):
    write("my post.md", f"We ran in order to win.\n\n{slop}")

    [run] = cli("lint", "--format", "sarif", "my post.md", "gone.md").json["runs"]

    gate, first, *_ = run["results"]
    assert (gate["ruleId"], gate["level"]) == ("gate.tell-score", "error")
    place = first["locations"][0]["physicalLocation"]
    assert place["artifactLocation"]["uri"] == "my%20post.md"
    assert (place["region"]["startColumn"], place["region"]["endColumn"]) == (8, 19)
    rules = run["tool"]["driver"]["rules"]
    assert all(rules[result["ruleIndex"]]["id"] == result["ruleId"] for result in run["results"])
    assert run["invocations"][0]["executionSuccessful"] is False


def test_github_annotations_escape_what_would_end_them(cli, write):
    write("r.yaml", '- {id: a.b, reason: "100%\\n::error::", phrases: [shed]}')

    ran = cli("lint", "--format", "github", "--rules", "r.yaml", write("a,b.md", "The shed."))

    assert ran.out == (
        "::warning file=a%2Cb.md,line=1,endLine=1,col=5,endColumn=8,title=a.b::"
        "a,b.md:1: 100%25%0A::error::\n"
    )


def test_explain_gives_the_reason_and_both_examples(cli):
    [rule] = lint.Linter().explain("closer.summary")

    shown = cli("lint", "--explain", "closer.summary").out

    assert all(part in shown for part in (rule.reason, rule.catches, rule.allows))
    assert "Did you mean “closer.summary”" in cli("lint", "--explain", "closer.sumary").err
    assert len(cli("lint", "--list-rules", "--json").json["rules"]) == len(lint.builtin_rules())


def test_plain_lint_loads_nothing_heavy(write, slop):
    write("a.md", slop), write("writing-voice/idiolect.yaml", "markers: []")
    program = (
        "import sys; from copydesk.cli.root import run; run(['lint', 'a.md']);"
        "print({'numpy', 'py3langid', 'sqlite3', 'multiprocessing'} & set(sys.modules))"
    )

    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)

    assert ran.stdout.endswith("set()\n")


def test_explain_knows_the_habits_and_the_gate_that_reports_name(cli):
    rules = cli("lint", "--explain", "dashes", "--json").json["rules"]

    assert {r["id"] for r in rules} == {"punctuation.dash-density", "punctuation.label-dashes"}
    assert "--threshold" in cli("lint", "--explain", "gate.tell-score").out
