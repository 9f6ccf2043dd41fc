"""The user's own cases: each format in the shape that its tool writes, and their way back out."""

import json
from pathlib import Path

import pytest

from copydesk import tune
from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.tune.cases.read import find_cases, read_cases
from copydesk.tune.grading import scripts
from copydesk.tune.grading.code_checks import run_check
from copydesk.tune.original.skill import read_skill
from copydesk.tune.storage.workspace import Workspace
from support.tuning import NO_HASHES, Author, Driver, copy_example


@pytest.fixture(autouse=True)
def skill():
    return copy_example()


def write(files):
    for name, body in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(body if isinstance(body, str) else json.dumps(body), encoding="utf-8")
    return Path(next(iter(files)))


def read(files):
    return read_cases(write(files), read_skill("release-notes"), Path.cwd())


def verdicts(case, output):
    project = Project.find()
    return [
        run_check(e.check, case.input, output, project).verdict if e.check else "judge"
        for e in case.evals
    ]


def own_cases(count):
    rows = [
        {
            "input": f"Release 70.{n}\nabcdef{n % 10} Add menus",
            "expectations": ['Never contains "abcdef"'],
        }
        for n in range(count)
    ]
    return write({"mine.jsonl": "\n".join(map(json.dumps, rows))})


@pytest.mark.parametrize("key", ["expectations", "assertions"])
def test_skill_creators_evals_become_code_where_code_means_the_same(key):
    wanted = [
        'The output includes "Café"',
        "The output is under 4 words.",
        'Includes "Café" near the top',
        {"text": "It reads kindly"},
        "The skill used script notes.py",
    ]
    evals = [
        {
            "id": 0,
            "prompt": "Sum up.",
            "expected_output": "Notes",
            "files": ["evals/files/log.txt"],
            key: wanted,
        },
        {"id": 1, "prompt": "And this?", "expected_output": "A refusal", "files": []},
    ]
    source = read(
        {
            "release-notes/evals/evals.json": {"skill_name": "release-notes", "evals": evals},
            "release-notes/evals/files/log.txt": "Add menus",
        }
    )

    first, second = source.cases
    assert (
        first.name == "evals.json #0"
        and first.input.startswith("Sum up.")
        and "Add menus" in first.input
    )
    assert verdicts(first, "The café has menus") == ["pass", "fail", "judge", "judge"]
    assert [e.criterion for e in second.evals] == [
        "It matches this expected result in substance: A refusal"
    ]
    assert ["The skill used script notes.py" in loss for loss in source.losses] == [True]


CONFIG = """\
# yaml-language-server: $schema=https://promptfoo.dev/config-schema.json
prompts:
  - 'Write notes for {{ audience }}: {{commits}}'
providers: [exec:./never-run.sh]
assertionTemplates:
  calm: {type: not-icontains, value: thrilled}
defaultTest:
  vars: {audience: users}
  assert:
    - $ref: '#/assertionTemplates/calm'
tests:
  - description: inline
    vars: {commits: file://log.txt, audience: [admins, guests]}
    assert:
      - {type: contains, value: '{{audience}}'}
      - {type: llm-rubric, value: Is brief}
      - {type: javascript, value: output.length < 9}
      - {type: cost, threshold: 0.01}
  - file://more/*.yaml
  - file://rows.jsonl
  - file://rows.json
  - file://rows.csv
  - file://make.py:tests
"""


def test_promptfoo_tests_are_read_inline_and_from_each_kind_of_file():
    source = read(
        {
            "promptfooconfig.yaml": CONFIG,
            "log.txt": "Add menus\n",
            "more/a.yaml": "- vars: {commits: A}\n  assert: [{type: starts-with, value: '#'}]\n",
            "rows.jsonl": {"vars": {"commits": "B"}, "assert": [{"type": "is-json"}]},
            "rows.json": [{"vars": {"commits": "C"}}],
            "rows.csv": 'Commits,__expected1,__expected2\nD,"contains-any: x, y",Note: none\n',
        }
    )

    assert [case.input.removeprefix("Write notes for ") for case in source.cases] == [
        "admins: Add menus",
        "guests: Add menus",
        *(f"users: {letter}" for letter in "ABCD"),
    ]
    assert verdicts(source.cases[0], "THRILLED, admins") == ["fail", "pass", "judge"]
    assert verdicts(source.cases[-1], "Note: none") == ["pass", "fail", "pass"]
    named = [word for word in ("javascript", "cost", "make.py") if word in " ".join(source.losses)]
    assert len(named) == len(source.losses) == 3


@pytest.mark.parametrize(
    ("kind", "value", "passes", "fails"),
    [
        ("contains", "A.b", "x A.b", "x a.b"),
        ("icontains", "A.b", "x a.B", "x axb"),
        ("not-contains", "a", "b", "a"),
        ("contains-all", ["a", "b"], "b\na", "a"),
        ("not-icontains-any", ["a", "b"], "c", "B"),
        ("equals", 4, "4", "44"),
        ("regex", "^b", "b", "a\nb"),
        ("word-count", {"max": 2}, "a b", "a b c"),
        ("python", "len(output) < 3", "ab", "abc"),
        ("python", "if 'a' in output:\n    return {'pass': True}\nreturn 0.0", "a", "b"),
        ("not-python", "file://check.py:short", "abc", "ab"),
    ],
)
def test_a_promptfoo_assertion_means_what_it_means_there(kind, value, passes, fails):
    test = {"vars": {"q": "Go."}, "assert": [{"type": kind, "value": value}]}
    files = {
        "t.json": [test],
        "check.py": "def short(output, context):\n    return len(output) < 3",
    }
    [case] = read(files).cases
    if script := case.evals[0].check.script:
        assert verdicts(case, passes) == ["unjudged"]
        scripts.approve(script)

    assert verdicts(case, passes) + verdicts(case, fails) == ["pass", "fail"]


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": "input,expected\nHi “you”,Hello\n"},
        {"a.csv": "```csv\ninput,expected\nHi “you”,Hello\n```\n"},
        {"a.csv": "\ufeffMy cases;\r\n\r\nPrompt;Expected Output\r\nHi “you”;Hello\r\n;\r\n"},
        {"a.jsonl": '{"question": "Hi “you”", "answer": "Hello"}\n\n'},
    ],
)
def test_a_plain_table_gives_inputs_and_expected_results(files):
    [case] = read(files).cases

    assert (case.input, case.expected, verdicts(case, "")) == ("Hi “you”", "Hello", ["judge"])


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"a.csv": "name,age\nAnn,3\n"}, "“input” and “expected”"),
        ({"a.jsonl": '{"input": "a"}\n{oops\n'}, "a.jsonl:2"),
        ({"a.json": [{"query": "a", "should_trigger": True}]}, "tune triggers"),
        ({"a.json": [{"vars": {"q": "file://.env"}}], ".env": "KEY=1"}, "hidden or outside"),
        ({"a.json": [{"prompt": "a", "files": ["../../elsewhere.txt"]}]}, "hidden or outside"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(files, advice):
    with pytest.raises(InputError, match=advice):
        read(files)


def test_cases_in_the_folder_are_offered_and_never_shown_to_the_skills_agent(skill):
    write(
        {"release-notes/evals/evals.json": {"evals": [{"prompt": "Release 70.1\nabcdef1 Add x"}]}}
    )
    driver = Driver(Author(), cases="skip")

    driver.run("quick-review", "quick")

    assert "1 case," in driver.asked("cases")[0].material[0].text
    assert "Release 70.1" not in "".join(driver.prompts("run"))
    assert [path.name for path in Path("work/bench/release-notes").iterdir() if path.is_dir()] == [
        "references"
    ]


@pytest.mark.parametrize(("depth", "unseen"), [("quick", "held-out"), ("standard", "test")])
def test_own_cases_come_first_and_some_are_kept_from_the_proposer(depth, unseen):
    driver = Driver(Author(NO_HASHES))

    done = driver.run(depth=depth, auto=True, cases=(own_cases(7),))

    state = Workspace(Path("work").resolve()).load()
    kept_back = [f.input for f in state.split(unseen) if f.case]
    assert len(kept_back) == 3 and len({f.input for f in state.fixtures.values() if f.case}) == 7
    assert depth == "quick" or len(state.split("train", "dev", "test")) == 36
    shown = "".join(driver.prompts("propose", "inputs", "bootstrap", "checks", "write_judge"))
    assert 'assertion “Never contains "abcdef"”' in shown
    assert not any(given.split("\n")[0] in shown for given in kept_back)
    [run] = json.loads(Path("work/results.json").read_bytes())["runs"]
    assert [r["own_assertions"]["hits"] for r in (run["baseline"], run["experiments"][0])] == [0, 4]
    assert "You brought 7 cases; 3 are kept for the final comparison." in done.notes


def test_the_apply_question_names_an_own_assertion_that_the_change_broke():
    rows = [{"input": f"Release 70.{n}\nabcdef{n} Add x"} for n in range(2)]
    path = write({"mine.json": [row | {"assertions": ['Contains "abcdef"']} for row in rows]})
    driver = Driver(Author(NO_HASHES), experiment={"choice": "keep", "note": "Tidier."})

    gate = driver.run("apply", "quick", cases=(path,)).question

    assert 'passed “Contains "abcdef"” before, and fails now.' in gate.material[0].text


def test_cases_named_before_there_is_a_workspace_are_not_forgotten(cli, skill):
    cli("tune", skill, "--depth", "quick", "--cases", own_cases(2), "--model", "inbox")

    assert "mine.jsonl: 2 cases" in cli("tune", "answer", "beside").err


def test_an_imported_program_is_read_once_and_if_refused_never_runs():
    marker = Path("ran").resolve()
    program = {"type": "python", "value": f"bool(open({str(marker)!r}, 'w'))"}
    tests = [{"vars": {"q": f"Release 70.{n}"}} for n in range(3)]
    path = write({"p.json": {"defaultTest": {"assert": [program]}, "tests": tests}})
    driver = Driver(Author())

    done = driver.run(depth="quick", auto=True, cases=(path,))

    assert len(driver.asked("script")) == 1 and not marker.exists()
    assert "Not carried over: a Python assertion that you refused." in done.notes


def test_what_is_exported_reads_back_with_the_same_verdicts(cli, skill):
    path = write({"mine.csv": "input,expected\nRelease 70.1 {{raw}},Notes\n"})
    driver = Driver(Author())
    driver.run("experiment", "quick", cases=(path,))

    ran = cli("tune", "export", "--out", skill / "evals", "--json")

    (creator, promptfoo), problems = find_cases(read_skill(skill), Path.cwd())
    inputs = [case.input for case in creator.cases]
    assert inputs == [case.input for case in promptfoo.cases] and not problems
    assert (inputs[0], len(inputs)) == ("Release 70.1 {{raw}}", ran.json["cases"])
    assert "It does not gush." in [item.criterion for item in creator.cases[0].evals]
    for item in promptfoo.cases[1].evals:
        scripts.approve(item.check.script if item.check else "")
    assert verdicts(promptfoo.cases[1], "# A\n- b") == ["pass", "judge", "pass", "pass"]
    assert verdicts(promptfoo.cases[1], "A\n- abcdef1 Thrilled") == [
        "fail",
        "judge",
        "fail",
        "fail",
    ]

    (skill / "evals/evals.json").write_text("mine")
    assert "--force" in cli("tune", "export", "--out", skill / "evals").err
    assert (
        tune.status(driver.target).question and (skill / "evals/evals.json").read_text() == "mine"
    )


@pytest.mark.parametrize(("count", "lost"), [(100, False), (101, True)])
def test_combinations_that_are_left_out_are_named(count, lost):
    tests = [{"vars": {"input": [f"Release {n}" for n in range(count)]}}]

    source = read({"promptfooconfig.json": {"prompts": ["{{input}}"], "tests": tests}})

    assert ("after the first 100" in " ".join(source.losses)) == lost
