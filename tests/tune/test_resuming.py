"""Kills, locks, lost files and bad answers: nothing that the user gave is ever lost."""

import json
import pickle
import re
import shutil
import threading
from pathlib import Path

import pytest

from copydesk import tune
from copydesk.errors import CopydeskError, InputError
from copydesk.store import Busy, NewerFormat, Project, files, locked
from copydesk.tune.storage import workspace
from support.tuning import HARMFUL, NO_HASHES, Author, Driver, copy_example, user

TIME = re.compile(r"\d{8}T\d{6}|\d{4}-\d\d-\d\dT[\d:+]+")
STATE = Path("work/state.json")


class Killed(BaseException):
    """Nothing catches this, as nothing catches a kill."""


def outcome(folder):
    """Every file that a run leaves, less its times and its place."""
    found = {}
    for path in folder.rglob("*"):
        if path.is_file() and not {".copydesk", "backups"} & set(path.parts):
            body = path.read_text(encoding="utf-8").replace(str(folder), "")
            found[TIME.sub("", str(path.relative_to(folder)))] = TIME.sub("", body)
    # A kill between writing the original and logging it may cost the log that one line.
    log = json.loads(found.pop("work/session-log.json"))["entries"]
    return found, [entry for entry in log if entry["kind"] != "apply"]


@pytest.fixture
def reading_each_state_once(monkeypatch):
    """Hundreds of restarts read the same states, and checking each again is slow."""
    read, known = workspace._read, {}

    def remembering(path):
        if not path.exists():
            return read(path)
        if (saved := path.read_bytes()) not in known:
            known[saved] = pickle.dumps(read(path))
        return pickle.loads(known[saved])

    monkeypatch.setattr(workspace, "_read", remembering)


@pytest.mark.usefixtures("reading_each_state_once")
@pytest.mark.parametrize("depth", ["quick", "standard"])
def test_killed_at_every_step_in_turn_a_run_ends_the_same(depth, tmp_path, monkeypatch):
    script, choices = Author(HARMFUL, NO_HASHES), {"apply": "apply", "breaker": "stop"}
    for name in ("calm", "killed"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "calm")
    calm = Driver(script, **choices)
    calm.run(depth=depth)

    monkeypatch.chdir(tmp_path / "killed")
    seen, write = set(), files._replace

    def kill_once(step):
        if step not in seen:
            seen.add(step)
            raise Killed

    def dying_write(path, data):
        kill_once(TIME.sub("", f"{path} {data.decode()}"))
        write(path, data)

    def dying_model(asked):
        kill_once((asked.request.purpose, asked.system))
        return script(asked)

    monkeypatch.setattr(files, "_replace", dying_write)
    driver, status, labels = Driver(dying_model, **choices), None, set()
    while status is None or status.status != "done":
        try:
            status = driver.step(depth=depth)
            if status.question:
                reply = user(status.question.to_json(), **choices)
                assert not labels & {item.id for item in status.question.items}
                tune.answer(driver.target, reply)
                labels |= {item.id for item in status.question.items}
        except Killed:
            status = None

    print(f"Interrupted {len(seen)} times.")
    assert len(seen) > 100
    assert labels == set(json.loads(STATE.read_bytes())["labels"])
    assert outcome(tmp_path / "killed") == outcome(tmp_path / "calm")


@pytest.fixture
def labelling():
    """A quick run that waits for its five labels."""
    driver = Driver(Author(NO_HASHES))
    driver.run("quick-review", "quick", auto=True)
    return driver


@pytest.mark.parametrize(
    ("reply", "question", "problem"),
    [
        ("keep", None, "does not answer"),
        ({"labels": [{"item": "q1-1", "verdict": "pass"}]}, "gate-1.0", "the question that waits"),
        ({"labels": [{"item": "q1-1", "verdict": "maybe"}]}, None, "one of pass, fail"),
        ({"labels": [{"item": "q1-1", "verdict": "fail"}]}, None, "needs a note"),
        ({"labels": [{"item": "q1-1", "verdict": "pass"}] * 2}, None, "twice"),
        ({"labels": [{"item": i, "verdict": "pass"} for i in ("q1-1", "x")]}, None, "not waiting"),
        ({"lables": []}, None, "Did you mean “labels”"),
        ({"drop": ["calm"]}, None, "takes no “drop”"),
    ],
)
def test_an_invalid_or_stale_answer_changes_nothing(labelling, reply, question, problem):
    before = STATE.read_bytes()

    with pytest.raises(InputError, match=problem):
        tune.answer(labelling.target, reply, question)

    assert STATE.read_bytes() == before


def test_every_question_accepts_its_own_example():
    driver = Driver(Author(NO_HASHES))
    driver.run(depth="quick")

    assert {question.kind for question in driver.questions} == {
        "choice",
        "labels",
        "evals",
        "lines",
    }
    for question in driver.questions:
        answer = question.read(json.loads(json.dumps(question.to_json()))["example"])
        assert answer.choice or answer.labels


def test_a_second_process_is_refused_but_can_read_the_status_and_ask_for_a_pause(labelling):
    with locked(Path("work/.lock")):
        with pytest.raises(Busy):
            labelling.step()
        with pytest.raises(Busy):
            tune.answer(labelling.target, "pass")
        assert tune.pause(labelling.target).question.kind == "labels"


def test_a_pause_stops_a_working_run_at_its_next_step():
    asked = threading.Event()

    def pausing(request):
        if not asked.is_set():
            asked.set()
            tune.pause(driver.target)
        return Author()(request)

    driver = Driver(pausing)

    assert driver.step(depth="quick", auto=True).status == "paused"
    assert not driver.prompts("run")
    assert "copydesk tune" in Path("work/resume-prompt.txt").read_text(encoding="utf-8")
    assert driver.step(auto=True).question.kind == "labels"


@pytest.mark.parametrize("name", ["notes.txt", "state.json"])
def test_a_folder_that_holds_something_else_is_left_alone(name):
    Path("work").mkdir()
    Path("work", name).write_text('{"mine": true}')

    with pytest.raises(InputError, match="holds something else"):
        Driver(Author()).step()

    assert [path.name for path in Path("work").iterdir()] == [name]


def test_another_skills_workspace_is_refused_but_a_moved_project_is_followed(labelling):
    with pytest.raises(InputError, match="workspace of"):
        Driver(Author(), "other").step()

    Path("moved").mkdir()
    for name in ("release-notes", "work"):
        shutil.move(name, "moved")

    assert Driver(Author(), "moved/release-notes", "moved/work").step().question.kind == "labels"


@pytest.mark.parametrize("checkpoint", [True, False])
def test_a_workspace_that_lost_its_state_is_backed_up_first(labelling, checkpoint):
    labelling.run("experiment")
    STATE.write_text("{ torn")
    if not checkpoint:
        Path("work/checkpoint.json").unlink()

    status = labelling.step(depth="quick")

    [backup] = Path("work/backups").iterdir()
    assert (backup / "state.json").read_text() == "{ torn" and (backup / "results.tsv").exists()
    assert status.question.id == ("experiment.1.1" if checkpoint else "probe.1")


def test_state_from_a_later_release_is_never_repaired(labelling):
    STATE.write_text(STATE.read_text("utf-8").replace('"version": 2', '"version": 9', 1), "utf-8")

    with pytest.raises(NewerFormat):
        labelling.step()

    assert not Path("work/backups").exists()


def test_a_damaged_log_is_made_again_and_a_long_one_is_rotated(labelling, monkeypatch):
    Path("work/session-log.json").write_text("not JSON")
    monkeypatch.setattr("copydesk.tune.storage.journal.MAX_ENTRIES", 3)

    assert labelling.run().status == "done"

    assert len(json.loads(Path("work/session-log.1.json").read_bytes())["entries"]) == 3
    assert [path.read_text() for path in Path("work").glob("*damaged*")] == ["not JSON"]


def test_the_workspace_is_asked_for_and_a_bad_place_leaves_the_question_open():
    driver = Driver(Author(), workspace=None)

    assert driver.step().question.id == "workspace"
    with pytest.raises(InputError, match="needs a path"):
        tune.answer(tune.locate(), "custom")
    with pytest.raises(InputError, match="holds something else"):
        tune.answer(tune.locate(), {"choice": "custom", "path": "."})
    assert tune.status(tune.locate()).question.id == "workspace"

    tune.answer(tune.locate(), {"choice": "custom", "path": "here"})
    assert [target.workspace.name for target in tune.targets(Project.find())] == ["here"]


def test_after_unusable_drafts_the_next_run_tries_afresh():
    copy_example()
    same = {"inputs": [{"input": "Release 1.0", "planted_flaw": ""}] * 5}
    driver = Driver(lambda asked: Author()(asked) if asked.request.repeat else same)

    with pytest.raises(CopydeskError, match="1 distinct inputs, and 5 are needed"):
        driver.step(depth="quick", auto=True)

    assert driver.step(auto=True).question.kind == "labels"
