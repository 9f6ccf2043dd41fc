"""On resuming, and between experiments: take in edits to the original, losing no kept change."""

from __future__ import annotations

from pathlib import Path

from copydesk import text
from copydesk.models import Failure
from copydesk.page import markdown
from copydesk.tune.original import merge
from copydesk.tune.original.skill import digest, read_skill
from copydesk.tune.phases import prompts
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import NEW_BASELINE, Preference
from copydesk.tune.storage.workspace import append_once

SMALL_EDIT = 20


def run(session: Session) -> None:
    state = session.state
    if state.mid_experiment:
        return
    skill = read_skill(state.main)
    if skill.source == state.best:  # Applied by hand, or by a run that was killed as it applied.
        state.original = skill.source
    elif skill.source != state.original:
        _take_in(session, skill.source)
    session.workspace.mirror(skill, session.workspace.copy_of(state))


def _take_in(session: Session, edited: str) -> None:
    state = session.state
    name = f"edit.{state.syncs + 1}.{digest(edited)[:6]}"
    diff = text.unified_diff(state.original, edited, Path(state.main).name)
    changed = merge.changed_lines(state.original, edited)
    meaning = "baseline"
    if changed <= len(state.original.splitlines()) / 2:
        meaning = session.ask(_question(name, changed, diff)).choice
    if meaning in ("learn", "preference"):
        _learn(session, name, diff)
    best = _merge(session, name, edited)
    if state.best != state.original:
        session.workspace.write(f"backups/before-{name}-{Path(state.main).name}", state.best)
    state.original, state.best, state.preferences = edited, best, None
    state.syncs += 1
    if meaning == "baseline":
        if state.open_round:
            state.open_round.stopped = NEW_BASELINE
        session.warn(f"The original has changed in {changed} line(s), and is now the baseline.")
    else:
        session.log("sync", f"Edit {state.syncs}: merged {changed} line(s) from the original.")
    session.publish()


def _question(name: str, changed: int, diff: str) -> Question:
    shown = (Material("Your edit", diff, "diff"),)
    if changed <= SMALL_EDIT:
        asking = f"You changed {changed} line(s) of the original. Learn preferences from the edit?"
        choices = (Choice("learn", "Learn from it"), Choice("skip", "Just merge it"))
        return Question(name, "choice", asking, choices, shown, proposed="skip")
    asking = f"You changed {changed} lines of the original. Is that a preference or a new baseline?"
    choices = (
        Choice("preference", "A preference: learn from it"),
        Choice("baseline", "A new baseline: score it afresh"),
    )
    return Question(name, "choice", asking, choices, shown, proposed="baseline")


def _learn(session: Session, name: str, diff: str) -> None:
    state = session.state
    if name not in state.steps:
        drafted = session.try_draft(prompts.preferences(diff))
        changed = "\n".join(line[1:] for line in diff.splitlines()[2:] if line[:1] in ("+", "-"))
        state.preferences = [
            Preference(edit["rule"], edit["evidence"], edit["confidence"])
            for edit in ([] if isinstance(drafted, Failure) else drafted["edits"])
            if edit["kind"] == "preference" and text.find_quote(changed, edit["evidence"])
        ]
        state.steps.append(name)
        session.save()
    for number, preference in enumerate(state.preferences or (), 1):
        question = Question(
            f"{name}.preference.{number}",
            "choice",
            f"This is a guess. Is it a preference of yours? {preference.rule}",
            (Choice("yes", "Keep it"), Choice("no", "Forget it")),
            (Material("Evidence", preference.evidence),),
            proposed="no",
        )
        unsure = preference.confidence == "low"
        if not unsure or session.ask(question).choice == "yes":
            append_once(
                session.workspace.root / "preferences.md",
                f"- Rule: {markdown.escape(preference.rule)}\n"
                f"  - Evidence: {markdown.escape(preference.evidence)}\n"
                f"  - Confidence: {preference.confidence}{', confirmed' * unsure}\n",
            )


def _merge(session: Session, name: str, edited: str) -> str:
    state = session.state
    merged = merge.merge(state.original, edited, state.best)
    if not merged.conflicts:
        return merged.text
    sides: dict[merge.Side, str] = {
        "both": "Keep both, mine first",
        "yours": "Mine; the kept change stays in backups/",
        "kept": "The kept change",
    }
    question = Question(
        f"{name}.conflict",
        "choice",
        "You edited lines that a kept change also touches. Which should the copy have there?",
        tuple(Choice(*pair) for pair in sides.items()),
        tuple(
            Material(title, passage or "(deleted)")
            for conflict in merged.conflicts
            for title, passage in zip(("Yours", "Kept change"), conflict, strict=True)
        ),
    )
    choice = session.ask(question).choice
    side = next(side for side in sides if side == choice)
    return merge.merge(state.original, edited, state.best, side).text
