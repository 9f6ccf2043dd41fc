"""What the next experiment may try, and when to stop trying."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from copydesk.tune.original.changes import NEW_SECTION
from copydesk.tune.storage.state import Cause, ChangeKind, Depth, Experiment, ExperimentRound, Trip

KINDS: tuple[ChangeKind, ...] = ("add", "change", "delete")
BREAKER = 3
CEILING, NEAR = 0.80, 0.05

_ADVICE: dict[Cause, str] = {
    "wrong_target": "The failures may come from something that the skill never mentions, or from "
    "a script. Read the failing outputs again before going on.",
    "wrong_params": "The right sections are being changed in ways that do not take. Try writing "
    "one worked example into the skill yourself.",
    "wrong_type": "Instructions may be pulling against each other. Look for one to remove.",
}


@dataclass(frozen=True)
class Steer:
    """The limits on the next proposal. Code enforces `sections` and `kinds`."""

    sections: tuple[str, ...]
    kinds: tuple[ChangeKind, ...]
    advice: tuple[str, ...]


def budget(depth: Depth, experiments: Sequence[Experiment]) -> int:
    """A deep run gets up to two more than its eight, for as long as changes are being kept."""
    if depth != "deep":
        return 3 if depth == "quick" else 5
    keeping = any(experiment.decision == "keep" for experiment in experiments[-2:])
    return 10 if keeping else 8


def steer(
    titles: Sequence[str], experiments: Sequence[Experiment], blamed: Sequence[str] = ()
) -> Steer:
    """`blamed` are the files that the user's notes name."""
    tried = {experiment.change.section for experiment in experiments}
    untried = [title for title in titles if title not in tried]
    sections = [*untried, *(title for title in titles if title in tried), NEW_SECTION]
    kinds, advice = list(KINDS), []
    last = experiments[-1] if experiments else None
    cause = last.autopsy.cause if last and last.autopsy else None
    if last and cause == "wrong_target":
        sections = [title for title in sections if title != last.change.section] or sections
        advice.append(f"The last change aimed at the wrong place. Leave “{last.change.section}”.")
    elif last and cause == "wrong_params" and last.change.section in sections:
        sections = [last.change.section]
        advice.append("The last change had the right section. Try another approach there.")
    elif last and cause == "wrong_type":
        kinds.remove(last.change.kind)
        advice.append(f"The last change was of the wrong kind. Do not {last.change.kind} again.")
    # An autopsy's lead is followed first, which can put the deletion off by one addition.
    if _additions(experiments) >= (3 if cause else 2) and "delete" in kinds:
        kinds = ["delete"]
        sections = [title for title in sections if title != NEW_SECTION] or list(titles)
        advice.append("The skill has been growing. Delete something that does harm or nothing.")
    if "add" not in kinds:
        sections = [title for title in sections if title != NEW_SECTION] or list(titles)
    favoured = [title for title in untried if title in sections]
    if blamed:
        advice.append(f"The author's notes name {', '.join(blamed)}. Look there first.")
    elif favoured and experiments and len(titles) - len(untried) < len(titles) / 2:
        advice.append(f"Most sections are unexplored. Favour one of: {'; '.join(favoured[:12])}.")
    return Steer(tuple(sections), tuple(kinds), tuple(advice))


def trip(current: ExperimentRound, baseline: float) -> Trip | None:
    """The breaker's report, if the last three experiments since any earlier trip were discarded."""
    since = current.trips[-1].after if current.trips else 0
    streak = current.experiments[since:][-BREAKER:]
    if len(streak) < BREAKER or any(experiment.decision != "discard" for experiment in streak):
        return None
    lines = ["The breaker has tripped a second time; more of the same is unlikely to help."]
    lines = lines if current.trips else []
    near = all(e.difference and round(abs(e.difference.mean), 9) <= NEAR for e in streak)
    if round(baseline, 9) > CEILING and near:
        lines.append(
            f"The baseline was {baseline:.0%}, and three changes running stayed within 5 points. "
            "Wording has given what it can: write harder evals, or try another model."
        )
        return Trip(len(current.experiments), "content ceiling", "\n".join(lines))
    causes = Counter(experiment.autopsy.cause for experiment in streak if experiment.autopsy)
    sections = len({experiment.change.section for experiment in streak})
    kinds = len({experiment.change.kind for experiment in streak})
    lines += [
        f"Autopsies: {', '.join(f'{cause} ×{count}' for cause, count in causes.most_common())}.",
        f"Diversity: the three tried {sections} section(s) and {kinds} kind(s) of change.",
        *(f"Advice: {_ADVICE[cause]}" for cause, _ in causes.most_common(1)),
    ]
    return Trip(len(current.experiments), "strategy review", "\n".join(lines))


def _additions(experiments: Sequence[Experiment]) -> int:
    """Additions tried since the last deletion was."""
    count = 0
    for experiment in experiments:
        kind = experiment.change.kind
        count = 0 if kind == "delete" else count + (kind == "add")
    return count
