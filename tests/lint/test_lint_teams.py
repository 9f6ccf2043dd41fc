"""Baselines, house terms, proofreading and what GitHub needs."""

import sys
from pathlib import Path

import pytest

from copydesk import lint, text
from copydesk.lint import formats

DRAFT = (Path(__file__).parents[2] / "examples" / "draft.md").read_text(encoding="utf-8")
RESIDUE = "As an AI language model, I cannot ride.\n\n"


def save(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(content, encoding="utf-8")
    return name


def test_a_baseline_accepts_failing_pages_even_when_lines_move(cli, monkeypatch):
    save("docs/a.md", DRAFT)
    assert cli("lint", "docs").status == 1
    assert cli("lint", "docs", "--write-baseline", "known.json").status == 0

    save("docs/a.md", f"\n\n\n{DRAFT}")
    monkeypatch.chdir("docs")
    ran = cli("lint", ".", "--baseline", "../known.json", "--json")

    assert (ran.status, ran.json["files"][0]["findings"]) == (0, [])
    assert cli("lint", ".", "--baseline", "../known.json", "--format", "github").out == ""


def test_only_the_new_finding_is_shown_and_it_fails(cli):
    save("a.md", f"We went in order to ride.\n\n{RESIDUE}")
    cli("lint", "a.md", "--write-baseline", "known.json")

    save("a.md", f"{RESIDUE}We went in order to ride.\n\n{RESIDUE}")
    ran = cli("lint", "a.md", "--baseline", "known.json", "--json")

    assert ran.status == 1
    assert {each["line"] for each in ran.json["files"][0]["findings"]} == {1}


def test_an_accepted_page_fails_when_it_gets_worse_and_a_new_page_fails(cli):
    cli("lint", save("a.md", DRAFT), "--write-baseline", "known.json")
    save("a.md", DRAFT + "\nLet us delve into this rich tapestry — a testament to synergy.\n" * 4)

    ran = cli("lint", "a.md", save("b.md", DRAFT), "--baseline", "known.json", "--json")

    assert [each["status"] for each in ran.json["files"]] == ["failed", "failed"]


def test_recording_one_page_keeps_the_others(cli):
    for name in ("a.md", "b.md"):
        cli("lint", save(name, DRAFT), "--write-baseline", "known.json")

    assert cli("lint", ".", "--baseline", "known.json").status == 0


def test_a_baseline_never_replaces_another_file_and_must_exist(cli):
    save("a.md", DRAFT)

    assert cli("lint", "a.md", "--write-baseline", "a.md").status == 2
    assert Path("a.md").read_text(encoding="utf-8") == DRAFT
    assert "--write-baseline" in cli("lint", "a.md", "--baseline", "none.json").err


def test_a_house_term_fixes_the_wrong_case_and_leaves_the_right_one(cli):
    swaps = "{MacOS: macOS, github: GitHub, Internet: internet}"
    save("house.yaml", f"- {{id: house.terms, reason: Ours., safe: true, swaps: {swaps}}}")
    save("a.md", "MacOS and macOS, GITHUB and GitHub. Internet is the Internet.")

    first = cli("lint", "a.md", "--rules", "house.yaml", "--json").json["files"][0]["findings"][0]
    cli("lint", "a.md", "--rules", "house.yaml", "--fix")

    assert first["message"] == "Write “macOS”, not “MacOS”. Ours."
    assert (
        Path("a.md").read_text() == "macOS and macOS, GitHub and GitHub. Internet is the internet."
    )


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        ("We rode to the\nthe coast.", "We rode to the coast."),
        ("The the results results stand.", "The results stand."),
        ("He had had plan A a year, and sat on on-call duty in Walla Walla.", None),
        ("# Setup\n\nSetup takes 5 5 times.", None),
    ],
)
def test_doubled_words(source, mended):
    draft = text.parse(source, format="markdown")

    fixes = [f.fix for f in lint.check(draft).findings if f.rule == "proofreading.doubled-word"]

    assert text.apply_edits(draft, fixes).source == (mended or source)


def test_grammar_finds_slips_but_no_names_or_terms_and_never_fails():
    draft = text.parse(
        "We recieve a apple from Okonkwo, whose colour and derailer suit the `fooo` file.",
        format="markdown",
    )
    settings = lint.LintSettings(grammar=True, allow=("derailer",), fail_on="suggestion")

    report = lint.check(draft, settings=settings)

    assert [(draft.quote(f.span), f.fix.replacement) for f in report.findings] == [
        ("recieve", "receive"),
        ("a", "an"),
    ]
    assert report.findings[1].message.startswith("“a”: ")
    assert report.passed
    assert lint.check(draft).findings == ()


def test_grammar_without_its_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "harper", None)
    save("copydesk.toml", "[lint]\ngrammar = true\n")

    ran = cli("lint", save("a.md", "We rode."))

    assert (ran.status, ".[grammar]" in ran.err) == (2, True)


def test_an_annotation_names_its_place_in_the_log(cli):
    ran = cli("lint", save("a.md", f"We rode.\n\n{RESIDUE}"), "--format", "github")

    assert "::a.md:3: " in ran.out


def test_sarif_fingerprints_differ_and_survive_moved_lines(cli):
    def fingerprints(source):
        [run] = cli("lint", save("a.md", source), "--format", "sarif").json["runs"]
        assert all(rule["fullDescription"]["text"] for rule in run["tool"]["driver"]["rules"])
        return [each["partialFingerprints"]["primaryLocationLineHash"] for each in run["results"]]

    before = fingerprints(DRAFT)

    assert len(set(before)) == len(before) > 5
    assert fingerprints(f"\n\n{DRAFT}") == before


def test_sarif_over_the_cap_keeps_the_errors_and_says_so(cli, monkeypatch):
    monkeypatch.setattr(formats, "_MOST_RESULTS", 2)

    [run] = cli("lint", save("a.md", f"{DRAFT}\n{RESIDUE}"), "--format", "sarif").json["runs"]

    assert [each["level"] for each in run["results"]] == ["error", "error"]
    assert "left out" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_a_patch_counts_its_fixes_of_accepted_findings_too(cli):
    cli("lint", save("a.md", "We went in order to ride."), "--write-baseline", "known.json")

    assert "can mend 1 finding" in cli("lint", "a.md", "--baseline", "known.json", "--diff").err
