"""The state machine that a terminal, an agent and a page all drive."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import Busy
from copydesk.tune.grading import scripts
from copydesk.tune.original import write_back
from copydesk.tune.original.skill import Skill
from copydesk.tune.output import derived_files
from copydesk.tune.output.summary import Status, summarise
from copydesk.tune.run import last_command, plan
from copydesk.tune.run.questions import Answer, Question
from copydesk.tune.run.session import Asked, Paused, Session
from copydesk.tune.run.start import Options, open_state
from copydesk.tune.storage import location
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import Label, State
from copydesk.tune.storage.workspace import Workspace, real_path

if TYPE_CHECKING:
    from copydesk.models import Client


def status(target: Target) -> Status:
    """Where the run stands, with its pending question. It needs no lock and writes nothing."""
    path = Skill(target.skill, "").path
    if target.workspace is None:
        return Status("waiting", path, None, location.question(target))
    workspace = Workspace(target.workspace)
    if not workspace.is_ours:
        return Status("ready", path, target.workspace, notes=("The run has not started.",))
    return summarise(workspace, workspace.load())


def advance(
    target: Target,
    client: Client,
    options: Options | None = None,
    *,
    runner: Client | None = None,
    progress: Callable[[str], None] | None = None,
) -> Status:
    """Start or resume, and go on until there is a question, a pause or the end.

    `runner` follows the skill, if that is not to be `client`'s writer. `Waiting` is raised while
    a model's replies are due in the inbox.
    """
    # These load model code, which a status does not need.
    from copydesk.tune.cases.read import read_cases
    from copydesk.tune.run import preflight

    options, tell = options or Options(), progress or (lambda _: None)
    skill = preflight.check(target, client, runner or client)
    if not client.dry_run and not options.cases and (last := last_command.load(target)):
        options = replace(options, cases=last.options.cases)  # Named before there was a workspace.
    cases = [read_cases(Path(path), skill, target.project.root) for path in options.cases]
    if target.workspace is None:
        if not client.dry_run:
            location.remember(replace(target, depth=options.depth or target.depth))
            last_command.save(target, client, runner or client, options)
        return status(target)
    workspace = Workspace(target.workspace)
    with _rehearsal(workspace) if client.dry_run else workspace.lock() as workspace:
        state = open_state(workspace, skill, target, options, tell)
        if not client.dry_run:
            location.remember(replace(target, depth=None))
        workspace.pause_file.unlink(missing_ok=True)
        session = Session(workspace, state, client, runner or client, options.auto, tell)
        _phase("own_cases").take(session, cases)
        if not client.dry_run:
            last_command.save(target, client, runner or client, options)
        if plan.next_phase(state) or not state.pending:  # Else it is asking whether to run again.
            _run(session)
        requests = tuple(each.to_json() for each in session.requests)
        return replace(summarise(workspace, state), requests=requests)


def answer(
    target: Target, reply: str | Mapping[str, Any] | Answer, question: str | None = None
) -> Status:
    """Record a reply to the pending question; `advance` acts on it.

    A reply that is invalid, or that names another `question`, raises and changes nothing.
    """
    if target.workspace is None:
        asked = _pending(target, location.question(target), question)
        return status(location.settle(target, asked.read(reply)))
    workspace = opened(target)
    with workspace.lock():
        state = workspace.load()
        pending = _pending(target, state.pending, question)
        _record(state, pending, pending.read(reply))
        workspace.save(state)
        return summarise(workspace, state)


def pause(target: Target) -> Status:
    """Leave a checkpoint. A process that is working stops at its next step and leaves its own."""
    workspace = opened(target)
    workspace.pause_file.touch()
    with suppress(Busy), workspace.lock():
        derived_files.checkpoint(workspace, workspace.load())
    return status(target)


def apply_question(target: Target) -> Question:
    """The diff that `apply` would write, as a question whose id stands for that very diff."""
    state = opened(target).load()
    write_back.require_changes(state)
    return write_back.gate(state)


def apply(target: Target, approved: str) -> write_back.Applied:
    """Write the kept changes to the original. `approved` is the id from `apply_question`."""
    workspace = opened(target)
    with workspace.lock():
        state = workspace.load()
        write_back.require_changes(state)
        if approved != write_back.gate(state).id:
            raise InputError(
                "The kept changes are not those that were approved. Look at them again."
            )
        if state.mid_experiment:
            raise InputError("An experiment is under way. Decide it first, then apply.")
        applied = write_back.write_original(workspace, state)
        if state.pending and state.pending.id == approved:
            state.pending = None
        workspace.save(state)
        return applied


def opened(target: Target) -> Workspace:
    """The workspace of a run that has started."""
    if target.workspace is None or not Workspace(target.workspace).is_ours:
        raise InputError(f"This run has not started. Start it with: {status(target).resume}")
    return Workspace(target.workspace)


@contextmanager
def _rehearsal(workspace: Workspace) -> Iterator[Workspace]:
    """A throwaway copy, so that a dry run leaves no mark."""
    with tempfile.TemporaryDirectory() as folder:
        if workspace.root.exists():
            shutil.copytree(workspace.root, folder, symlinks=True, dirs_exist_ok=True)
        yield Workspace(Path(folder).resolve())


def _run(session: Session) -> None:
    state, workspace = session.state, session.workspace
    state.pending = None
    try:
        _phase("sync").run(session)
        while phase := plan.next_phase(state):
            loops = state.loops
            _phase(phase.module).run(session)
            if state.loops == loops:  # Otherwise the run has gone back to an earlier phase.
                state.done.append(phase.name)
                session.tell(f"{phase.title}: done.")
            # The state is saved last here: until then, a run that is killed is still unfinished.
            derived_files.publish(workspace, state)
            derived_files.checkpoint(workspace, state)
            workspace.save(state)
    except Asked as asked:
        state.pending = asked.question
    except Paused:
        workspace.pause_file.touch()
        derived_files.checkpoint(workspace, state)
    except Exception:
        # Work that stops for the inbox or for an error is no longer waiting for the user.
        saved = workspace.load()
        workspace.save(replace(saved, pending=None))
        raise
    workspace.save(state)
    derived_files.publish(workspace, state)


def _phase(module: str) -> Any:
    return import_module(f"copydesk.tune.phases.{module}")


def _pending(target: Target, pending: Question | None, named: str | None) -> Question:
    if pending is None:
        raise InputError(f"No question is waiting. Go on with: {status(target).resume}")
    if named not in (None, pending.id):
        raise InputError(
            f"That answers “{named}”, but the question that waits is “{pending.id}”. "
            "See it with: copydesk tune status"
        )
    return pending


def _record(state: State, question: Question, reply: Answer) -> None:
    if reply.choice:
        if question.kind == "script" and reply.choice == "approve":
            scripts.approve(question.material[0].text)
        state.answers[question.id] = _with_checked_path(state, reply)
        state.pending = None
        return
    state.labels |= {mark.item: Label(mark.verdict, mark.note, reply.by) for mark in reply.labels}
    state.supplied |= reply.outputs
    answered = {*(mark.item for mark in reply.labels), *reply.outputs}
    left = tuple(item for item in question.items if item.id not in answered)
    state.pending = replace(question, items=left) if left else None


def _with_checked_path(state: State, reply: Answer) -> Answer:
    if not reply.path:
        return reply
    path = real_path(reply.path)
    if path in (real_path(Path(state.main).parent / name) for name in state.original):
        raise InputError(
            f"{path}: only an approved apply may write to the skill. Name another file."
        )
    if path.exists():
        text.read_text(path)
    elif not path.parent.is_dir():
        raise InputError(f"{path.parent}: no such folder. Make it, or name another file.")
    return replace(reply, path=str(path))
