"""Regenerate the files that derive from state.json. It is idempotent."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.page.blocks import Bullets, Group, Verbatim
from copydesk.store import append_line, encode
from copydesk.store.sheets import tsv_line
from copydesk.tune.grading import rubrics, scores
from copydesk.tune.original.skill import Texts, digest
from copydesk.tune.output import reports, wording
from copydesk.tune.output.summary import summarise
from copydesk.tune.storage.state import ExperimentRound, ScoredRun, State
from copydesk.tune.storage.workspace import Workspace

_COLUMNS = (
    "run",
    "experiment",
    "score",
    "change",
    "low",
    "high",
    "regressions",
    "decision",
    "mode",
    "kind",
    "section",
    "hypothesis",
)


def publish(workspace: Workspace, state: State) -> None:
    write_copy(workspace, state)
    for name, content in _pages(state):
        workspace.write(name, content)
    if made := state.split("train", "dev", "test"):
        listed = [{**encode(fixture), "sha256": digest(fixture.input)} for fixture in made]
        manifest = {
            "seed": state.seed,
            "dimensions": state.dimensions.get("fixtures", []),
            "fixtures": listed,
        }
        workspace.write_json("traces/manifest.json", "manifest", manifest)
    for current in state.rounds:
        _iterations(workspace, state, current)
    workspace.write_json("results.json", "results", results(state))
    _append_rows(workspace, state)


def checkpoint(workspace: Workspace, state: State) -> None:
    """A copy of the state to fall back on, and a note that lets anyone take the run up."""
    status = summarise(workspace, state)
    steps = "\n".join(f"- {step.title}: {step.status}" for step in status.steps)
    going_on = (
        "The run is finished. To see the result: copydesk tune status"
        if status.status == "done"
        else f"To go on, run this with the same --model:\n\n    {status.resume} --json\n\n"
        "Exit status 3 means that it waits. Put its question to the user, give their reply to\n"
        "`copydesk tune answer`, and run the command again. Labels and gates are the user's to\n"
        "decide. Do not edit the skill or the workspace to move the run along."
    )
    workspace.checkpoint(state)
    workspace.write(
        "resume-prompt.txt",
        f"The skill {status.skill} is being tuned with copydesk ({state.depth}).\n"
        f"The workspace is {workspace.root}.\n\n{steps}\n\n{going_on}\n",
    )


def results(state: State) -> dict[str, Any]:
    def describe(current: ExperimentRound) -> dict[str, Any]:
        return {
            "id": current.id,
            "mode": current.mode,
            "weights": current.weights,
            "baseline": _scored(current.baseline, current),
            "experiments": [
                {**_decision(current, entry.number), **(_scored(entry.run, current) or {})}
                for entry in current.experiments
            ],
            "breaker": current.trips,
            "stopped": current.stopped,
        }

    return {
        "skill": state.name,
        "depth": state.depth,
        "gates": state.gates,
        "labels": "model-labelled" if state.model_labelled else "the user's",
        "outputs": state.source,
        "judges": [card.to_json() for card in rubrics.cards(state)],
        "runs": [describe(current) for current in state.rounds],
        "result": state.conclusion,
        "summary": wording.outcome(state) if state.conclusion else None,
        "earlier_results": [entry for entry in state.conclusions if entry.cycle != state.cycle],
    }


def write_copy(workspace: Workspace, state: State) -> None:
    """Write the best version, first setting aside any edit that the user made to the copy."""
    main = workspace.copy_of(state)
    versions = [state.best, state.original, *(current.skill for current in state.rounds)]
    tried = {entry.skill for current in state.rounds for entry in current.experiments}
    for name in state.best:
        if (path := main.parent / name).is_file():
            found = text.read_bytes(path)
            if found.decode("utf-8", "replace") not in {v.get(name) for v in versions} | tried:
                workspace.write(f"backups/copy-{digest(found)[:8]}-{path.name}", found)
    workspace.mirror(state.skill, main)


def _pages(state: State) -> Iterator[tuple[str, str]]:
    yield "changelog.md", reports.changelog(state)
    yield "eval-suite.md", reports.eval_suite(state)
    if state.findings is not None:
        yield "reports/1-design-audit.md", reports.design_audit(state, state.findings)
    if "quick-start" in state.done:
        yield "reports/quick-start.md", reports.quick_start(state)
    if state.taxonomy is not None:
        yield "reports/3-error-analysis.md", reports.error_analysis(state)
    if state.split("train"):
        yield "reports/4-fixtures.md", reports.fixtures(state)
    if "evals" in state.done:
        yield "reports/5-evals.md", reports.eval_suite(state, "Evals and judges")
    if state.rounds:
        yield "reports/7-experiments.md", reports.experiments(state)
    for split in dict.fromkeys(state.fixtures[name].split for name in state.traces):
        shown = [fixture for fixture in state.split(split) if fixture.id in state.traces]
        yield f"traces/{split}.md", reports.traces(state, split, shown)
    for item in state.evals:
        if item.check is None and item.id in state.judges:
            rubric = Verbatim(rubrics.rubric_of(state, item, True))
            yield f"judges/{item.id}.md", reports.page(f"Judge {item.id}", rubric)
        elif item.check and item.check.script:
            yield f"judges/{item.id}.py", item.check.script
    cards = {card.id: Bullets(card.as_text().split("\n")) for card in rubrics.cards(state)}
    for name, card in cards.items():
        yield f"judges/{name}.card.md", reports.page(f"Confidence card: {name}", card)
    if cards or 2 in state.gates:
        parts = [Group(name, card) for name, card in cards.items()]
        gate = f"Gate 2: {'approved' if 2 in state.gates else 'not yet approved'}."
        body = parts or "Every eval is decided by code, so there is no judge to validate."
        yield "reports/6-judge-validation.md", reports.page("Judge validation", gate, body)


def _scored(run: ScoredRun | None, current: ExperimentRound) -> dict[str, Any] | None:
    if run is None:
        return None
    return {
        "score": scores.score(run, current.weights),
        "evals": {item.id: scores.pass_rate(run, item.id).to_json() for item in current.evals},
        "own_assertions": scores.own_rate(run).to_json(),
        "unjudged": scores.count(run, "unjudged"),
    }


def _decision(current: ExperimentRound, number: int) -> dict[str, Any]:
    entry = current.experiments[number - 1]
    names = (
        "number",
        "change",
        "refused",
        "difference",
        "regressions",
        "proposed",
        "decision",
        "note",
        "autopsy",
    )
    return {name: getattr(entry, name) for name in names} | {
        "judge_gap": entry.overridden,
        "mode": current.mode,
    }


def _iterations(workspace: Workspace, state: State, current: ExperimentRound) -> None:
    """A finished iteration never changes, and the file that is written last marks it so."""

    def write(folder: Path, texts: Texts, run: ScoredRun | None) -> None:
        traces, verdicts = (run.traces, run.results) if run else ({}, {})
        scored = {"mode": current.mode, **(_scored(run, current) or {}), "results": verdicts}
        for name, body in texts.items():
            workspace.write(folder / name, body)
        workspace.write_json(folder / "outputs.json", "outputs", {"outputs": traces})
        workspace.write_json(folder / "results.json", "iteration", scored)

    runs, main = workspace.root / "runs" / current.id, state.main_name
    if current.baseline and not (runs / "iteration_000" / "results.json").exists():
        write(runs / "iteration_000", {main: current.skill[main]}, current.baseline)
    for entry in current.experiments:
        folder = runs / f"iteration_{entry.number:03}"
        if (entry.run or entry.refused) and not (folder / "decision.json").exists():
            write(folder, {entry.change.file or main: entry.skill}, entry.run)
            workspace.write(folder / "change.diff", entry.diff)
            if entry.decision:
                decision = _decision(current, entry.number)
                workspace.write_json(folder / "decision.json", "decision", decision)


def _append_rows(workspace: Workspace, state: State) -> None:
    path = workspace.root / "results.tsv"
    lines = text.read_text(path).splitlines() if path.exists() else []
    # A spreadsheet may have saved the file again, so rows are known by their first two cells.
    # One that a full disk cut off before its mode is written again.
    rows = (line.replace('"', "").split("\t") for line in lines)
    written = {tuple(cells[:2]) for cells in rows if len(cells) > _COLUMNS.index("mode")}
    for row in (_COLUMNS, *(row for current in state.rounds for row in _rows(current))):
        if (row[0], str(row[1])) not in written:
            append_line(path, tsv_line(row))


def _rows(current: ExperimentRound) -> Iterator[tuple[object, ...]]:
    if current.baseline:
        score = round(scores.score(current.baseline, current.weights), 4)
        yield current.id, 0, score, "", "", "", 0, "baseline", current.mode, "", "", ""
    for entry in current.experiments:
        if entry.decision:
            d, change = entry.difference, entry.change
            figures = [round(x, 4) for x in (d.after, d.mean, d.low, d.high)] if d else [""] * 4
            about = (current.mode, change.kind, change.section, change.hypothesis)
            yield current.id, entry.number, *figures, len(entry.regressions), entry.decision, *about
