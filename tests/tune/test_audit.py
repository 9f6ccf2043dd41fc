"""The design audit, alone and offline."""

from pathlib import Path

import pytest

from copydesk import text, tune
from copydesk.tune.design import gotchas
from support.tuning import EXAMPLE

HEAD = "---\nname: notes\ndescription: Checks notes. Use when asked to check notes.\n---\n\n"
GOOD = """# Check notes

Run the check before you edit, because its findings tell you where to look:

```sh
copydesk lint "$DRAFT" --json
```

Never run `git reset --hard` or `rm -rf $DIR`: the draft may be the only copy.
On exit status 3, write each reply, then run the same command again.
The result is in `out/final.md`; the project's own `scripts/build.py` publishes it.
See [the flags](references/flags.md#json) and <https://example.org/home/docs/>.
"""


def audit(main, **files):
    for name, body in {"SKILL.md": main, **files}.items():
        path = Path("notes", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(body, encoding="utf-8")
    return tune.audit("notes")


@pytest.mark.parametrize("rule", gotchas.rules(), ids=lambda rule: rule.id)
def test_each_gotcha_catches_its_example_and_spares_its_safe_form(rule):
    assert rule.id in [finding.rule for finding in gotchas.scan("SKILL.md", rule.catches)]
    assert list(gotchas.scan("SKILL.md", rule.spares)) == []


def test_the_gotchas_cover_six_categories():
    categories = {"shell", "paths", "state", "concurrency", "secrets", "external APIs"}
    assert {rule.category for rule in gotchas.rules()} == categories


def test_a_good_skill_has_no_finding():
    assert audit(HEAD + GOOD, **{"references/flags.md": "# Flags\n"}).findings == ()


def test_a_long_list_of_commands_is_no_program_but_a_long_loop_is():
    commands = "copydesk lint notes.md\n" * 30

    assert audit(f"{HEAD}```bash\n{commands}```\n").findings == ()
    assert audit(f"{HEAD}```bash\nfor n in 1 2; do\n{commands}done\n```\n").findings


def test_the_examples_planted_flaws_are_quoted_from_the_lines_cited(cli):
    ran = cli("tune", "audit", EXAMPLE, "--json")

    lines = (EXAMPLE / "SKILL.md").read_text(encoding="utf-8").split("\n")
    findings = ran.json["findings"]
    assert ran.status == 1 and findings[0]["rule"] == "references.dead"
    assert {f["area"] for f in findings} == {"references", "front-matter", "gotchas", "tone"}
    assert all(f["quote"] in lines[f["line"] - 1] and f["fix"] for f in findings)
    assert {f["status"] for f in findings if f["area"] == "gotchas"} == {"suspected"}
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("main", "files", "rule"),
    [
        ("# Notes\n", {}, "front-matter.missing"),
        ("---\nname: notes\ndescription: Use when: asked\n---\nGo.", {}, "front-matter.invalid"),
        ("---\nname: notes\n---\nGo.", {}, "front-matter.no-description"),
        (HEAD.replace("name: notes", "name: My--Notes"), {}, "front-matter.bad-name"),
        (HEAD.replace("Checks", "Checks " * 200), {}, "front-matter.long-description"),
        (HEAD + "See [this](guide.md).", {}, "references.dead"),
        (HEAD + "Read `notes`' `references/a.md`.", {}, "references.dead"),
        (HEAD.replace("name: notes", "name: memos"), {}, "front-matter.name-differs"),
        (HEAD + "Run a.py.", {"a.py": "os.system('wc ' + name)"}, "shell.evaluated-input"),
        (HEAD + "Run a.py.", {"a.py": "run(line, shell=True)"}, "shell.whole-command"),
        (HEAD + "Go.", {"references/old.md": "# Old"}, "references.unused"),
        (
            HEAD + "## Detail\n" + "A line of quite an ordinary length.\n" * 601,
            {},
            "disclosure.long-file",
        ),
        (HEAD + "Read FORMS.md first.", {"forms.md": "# Forms"}, "references.wrong-case"),
        (HEAD + "[Go](references/A.md)", {"references/a.md": "# A"}, "references.wrong-case"),
        (HEAD.replace("to check notes", "for anything at all"), {}, "front-matter.broad-trigger"),
        (HEAD.replace("Checks notes", "Checks <notes>"), {}, "front-matter.angle-brackets"),
        (HEAD.replace("name:", "version: 2\nname:"), {}, "front-matter.unknown-key"),
        (HEAD + "```python\n" + "x = sys.argv\n" * 30 + "```\n", {}, "scripts.inline-program"),
        (HEAD + "Run scripts/go.py.", {"scripts/go.py": "def (:"}, "scripts.broken"),
        (HEAD + "Go.", {"scripts/go.py": "#!/usr/bin/env python\nprint(1)"}, "scripts.unused"),
        (HEAD + "Run scripts/go.sh.", {"scripts/go.sh": "cd $1"}, "shell.unquoted-variable"),
        ("---\nname: notes\ndescription: Notes checker\n---\nGo.", {}, "front-matter.no-trigger"),
        (HEAD + "Do your best.", {}, "tone.vague"),
        (HEAD + "```sh\npython scripts/b.py\n```", {"scripts/a.py": ""}, "references.dead"),
        (HEAD + "MIIEowIBAAKCAQEA" + "a1" * 24, {}, "secrets.written-out"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_each_fault_of_design_is_found_alone(main, files, rule):
    assert [finding.rule for finding in audit(main, **files).findings] == [rule]


def test_a_credential_is_reported_without_being_repeated():
    report = audit(HEAD + "Use `curl -k -H 'Key: sk-" + "a1" * 15 + "' --max-time 5 $URL`.")

    assert len(report.findings) == 2 and "a1a1a1" not in str(report.to_json())


def test_advice_passes_unless_strict_and_a_prompt_file_needs_no_front_matter(cli):
    Path("prompt.txt").write_text("Feel free to add a joke.")

    assert [cli("tune", "audit", "prompt.txt", *flag).status for flag in ([], ["--strict"])] == [
        0,
        1,
    ]


def test_minor_findings_are_counted_and_listed_only_on_request(cli):
    audit(HEAD.replace("name:", "version: 2\nname:") + "Do your best. `cd $DIR`. [See](a.md).")

    plain, every, strict = (
        cli("tune", "audit", "notes", *flag).out for flag in ([], ["--all"], ["--strict"])
    )
    listed = cli("tune", "audit", "notes", "--json").json["findings"]

    assert "1 finding, apart from 3 minor" in plain and "tone.vague" not in plain
    assert every == strict and "4 findings." in every and "tone.vague" in every
    assert [f["rule"] for f in listed if not f["minor"]] == ["references.dead"]


@pytest.mark.parametrize(
    "main",
    [
        HEAD.replace("name:", "version: 2\nallowed_tools: Read\nname:"),
        HEAD + "Ask the user for their API key.",
        HEAD + "Start from `git reset --hard origin/main`.",
    ],
    ids=["a misspelt key", "a credential", "lost work"],
)
def test_what_can_do_harm_is_never_minor(main):
    assert [finding.minor for finding in audit(main).findings] == [False]


def test_a_skill_inside_another_may_have_a_name_of_its_own():
    assert audit(HEAD.replace("name: notes", "name: memos"), **{"../SKILL.md": ""}).findings == ()


PROGRAM = "if __name__ == '__main__':\n    pass\n"


@pytest.mark.parametrize(
    ("body", "files"),
    [
        ("Run `python -m scripts.sum_up`.", {"scripts/sum_up.py": PROGRAM}),
        ("Run scripts/go.py.", {"scripts/go.py": "import util", "scripts/util.py": PROGRAM}),
        ("Go.", {"scripts/schemas/a.xsd": "<x/>", "scripts/names.json": "[]"}),
        ("Pick from `references/themes/`.", {"references/themes/sea.md": "# Sea"}),
        ("Keep schemas apart, e.g. `references/schema.md`.", {}),
        ("```markdown\nSee references/api.md\n```", {}),
        ("Run scripts/go.sh.", {"scripts/go.sh": '# cd $1\necho "then cd $NAME"'}),
        ("See references/cli.md.", {"references/cli.md": "`git reset --hard` resets."}),
        ("```sh\ncurl https://example.org/issues\n```", {}),
        ("-----BEGIN PRIVATE KEY-----\n...", {}),
        ("```\nFile: references/gone.md\n```", {}),
        (
            "See `references/b.md` in other.",
            {"../other/SKILL.md": "", "../other/references/b.md": ""},
        ),
        ("Don't try to make them consecutive.", {"references/README.md": "# About"}),
        ("```powershell\n.\\scripts\\go.ps1\n```", {}),
        ("Paths are written as `references/filename.md`.", {}),
        ("See `lora-recipes`'\n`references/mapping.md` for that.", {}),
        ("Read the lora-recipes skill's references/mapping.md.", {}),
        ("Handle dates properly: pass `parse_dates`.", {}),
    ],
)
def test_what_real_skills_do_on_purpose_is_no_finding(body, files):
    assert audit(HEAD + body, **files).findings == ()


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_finding_points_into_the_file_as_it_is_saved(line_end):
    [found] = audit((HEAD + "Café.\n\nSee [this](guide.md).\n").replace("\n", line_end)).findings

    assert (found.finding.rule, found.finding.level) == ("skill.references.dead", "error")
    assert text.read("notes/SKILL.md").quote(found.finding.span) == found.quote
