import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import pytest

from copydesk import store
from copydesk.errors import InputError
from copydesk.store import sheets


@dataclass(frozen=True)
class Entry:
    title: str
    weight: float = 1.0
    level: Literal["minor", "major"] = "minor"
    tags: tuple[str, ...] = ()
    strict: bool = False


@dataclass(frozen=True)
class Section:
    limit: int = 1
    rules: tuple[Path, ...] = ()
    endpoint: str = field(default="", metadata={"needs_trust": bool})


def entries(source):
    return store.decode(list[Entry], store.parse_yaml(source, "a.yaml"), "a.yaml")


def test_data_is_read_as_people_type_it():
    source = "- {Title: 1.50, WEIGHT: '2', level: Major, tags: no, strict: yes}\n"
    source += "- title: 2025-01-02\n  tags:"

    assert entries(source) == [Entry("1.50", 2.0, "major", ("no",), True), Entry("2025-01-02")]


def test_a_comma_in_braces_stays_in_its_value():
    assert entries("- {title: It rose to 41,200 trips, at last., weight: 2}") == [
        Entry("It rose to 41,200 trips, at last.", 2.0)
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("- title: a\n  wieght: 2", r"a.yaml:2: unknown key .*Did you mean “weight”"),
        ("- title: a\n- weight: 2", r"a.yaml:2: \[2\] has no “title”"),
        ("- title: a\n  weight: 1,5", r"a.yaml:2: \[1\].weight should be a number"),
        ("- title: a\n  title: b", "a.yaml:2: “title” is given twice"),
        ("- title: a: b", "a.yaml:1: not valid YAML"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 500}]", "aliases multiply"),
        ("[" * 5000, "nested more than 100 deep"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases multiply",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_bad_data_names_the_line_and_the_cause(source, message):
    with pytest.raises(InputError, match=message):
        entries(source)


@pytest.mark.parametrize(
    ("name", "pasted"),
    [
        ("a.yaml", "\n```yaml\nentry:\n\u00a0\u00a0title:\u00a05\u00a0km\n```\n"),
        ("a.json", '```json\n{\n"entry":\u00a0{"title": "5\u00a0km"}}\n```'),
        ("a.toml", '```\n[entry]\ntitle\u00a0=\u00a0"5\u00a0km"\n```\n'),
    ],
)
def test_a_file_pasted_from_a_chat_reads_as_a_clean_one(name, pasted):
    Path(name).write_text(pasted, encoding="utf-8")

    assert store.load_data(Path(name)) == {"entry": {"title": "5\u00a0km"}}


def test_a_number_with_too_many_digits_is_refused():
    with pytest.raises(InputError, match="too many digits"):
        store.parse_json("9" * 5000, "a.json")


def test_a_tilde_that_names_no_user_is_an_ordinary_path():
    assert store.decode(Section, {"rules": "~no-one/a"}, "a").rules == (Path("~no-one/a"),)


def test_the_environment_beats_the_project_which_beats_the_user(monkeypatch):
    store.write_atomic(store.user_file(), 'voice = "u"\n[lint]\nlimit = 2\nendpoint = "mine"')
    Path("pyproject.toml").write_text('[tool.copydesk.lint]\nlimit = 3\nrules = "house.yaml"')
    Path("docs").mkdir()
    settings = store.Project.find(Path("docs")).settings()

    assert settings.voice == "u"
    assert settings.section("lint", Section) == Section(3, (Path.cwd() / "house.yaml",), "mine")
    monkeypatch.setenv("COPYDESK_LINT_LIMIT", "4")
    assert settings.section("lint", Section).limit == 4


@pytest.mark.parametrize(
    ("content", "message"),
    [('[lint]\nendpoint = "x"', "may not set lint.endpoint"), ("[lnit]", "Did you mean “lint”")],
)
def test_a_projects_file_is_checked(content, message):
    Path("copydesk.toml").write_text(content)

    with pytest.raises(InputError, match=message):
        store.Project.find().settings().section("lint", Section)


def test_a_path_may_not_leave_the_project_even_by_a_link(tmp_path_factory):
    Path("out").symlink_to(tmp_path_factory.mktemp("elsewhere"))
    project = store.Project(Path.cwd())

    assert project.inside("a/../b.md") == Path.cwd() / "b.md"
    for path in ("../b.md", "out/b.md"):
        with pytest.raises(InputError, match="outside the project"):
            project.inside(path)


def test_old_formats_are_migrated_and_newer_ones_refused():
    first = store.Format("note", 1)
    second = store.Format("note", 2, {1: lambda old: {"words": old["text"].split()}})
    first.save(Path("old.json"), {"text": "a b"})
    second.save(Path("new.json"), {"words": []})

    assert second.load(Path("old.json")) == {"words": ["a", "b"]}
    with pytest.raises(store.NewerFormat, match="Upgrade copydesk"):
        first.load(Path("new.json"))


def test_a_line_torn_by_a_crash_costs_no_other_line():
    log, path = store.Format("log", 1), Path("log.jsonl")
    log.append(path, {"n": 1})
    path.write_bytes(path.read_bytes() + b'{"format": "lo')
    log.append(path, {"n": 2})

    assert list(log.records(path)) == [{"n": 1}, {"n": 2}]


def test_a_full_disk_leaves_the_old_file_and_no_litter(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("a.md").write_text("old")
    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(store.WriteError, match="No space left"):
        store.write_atomic(Path("a.md"), "new")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a.md": "old"}


def test_a_held_lock_refuses_a_second_holder():
    with store.locked(Path("lock")), pytest.raises(store.Busy), store.locked(Path("lock"), wait=0):
        pass


def test_a_formula_is_written_as_text_and_read_back_whole():
    sheets.write_sheet(Path("a.csv"), ["id", "note"], [[-1, '=HYPERLINK("x")'], [2, "é,\nb"]])

    assert "'=HYPERLINK" in Path("a.csv").read_text(encoding="utf-8")
    assert [row.cells for row in sheets.read_sheet(Path("a.csv"), ["id"])] == [
        {"id": "-1", "note": '=HYPERLINK("x")'},
        {"id": "2", "note": "é,\nb"},
    ]


@pytest.mark.parametrize(("separator", "encoding"), [(";", "cp1252"), ("\t", "utf-16")])
def test_a_sheet_is_read_as_a_spreadsheet_saves_it(separator, encoding):
    saved = "My labels;\r\n;\r\n ID ;Note\r\n1;café, hot\r\n;\r\n2\r\n".replace(";", separator)
    Path("a.csv").write_bytes(saved.encode(encoding))

    assert sheets.read_sheet(Path("a.csv"), ["id", "note"]) == [
        (4, {"id": "1", "note": "café, hot"}),
        (6, {"id": "2", "note": ""}),
    ]
