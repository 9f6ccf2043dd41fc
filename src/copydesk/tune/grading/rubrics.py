"""A judge's prompt, and the card that says how far to trust it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from copydesk.stats import Rate
from copydesk.store import encode
from copydesk.tune.grading import blind, scores
from copydesk.tune.grading.evals import Eval
from copydesk.tune.phases.prompts import Case
from copydesk.tune.storage.state import Agreement, State

_FEW_LABELS = 5


@dataclass(frozen=True)
class Card:
    """Its examples and blind spots come from dev. Of the test split it has only counts."""

    id: str
    criterion: str
    dev: Agreement
    test: Agreement | None
    flags: tuple[str, ...]
    examples: tuple[Case, ...]
    blind_spots: tuple[Case, ...]

    @property
    def figures(self) -> list[str]:
        splits = {"Dev": self.dev} | ({"Test": self.test} if self.test else {})
        return [
            f"{split} {name}: {rate}"
            for split, counts in splits.items()
            for name, rate in rates(counts).items()
        ] + ([f"Weight: {self.test.weight:.2f}"] if self.test else [])

    def as_text(self) -> str:
        lines = [self.criterion, *self.figures, *(f"Flag: {flag}" for flag in self.flags)]
        lines += [f"Agreed on {c.id} ({c.verdict}): {c.note}" for c in self.examples]
        lines += [
            f"Blind spot on {c.id} (labelled {c.verdict}): {c.note}" for c in self.blind_spots
        ]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        def measured(counts: Agreement) -> dict[str, Any]:
            found = {name.lower(): rate.to_json() for name, rate in rates(counts).items()}
            return {**found, "unjudged": counts.unjudged}

        return {
            "id": self.id,
            "criterion": self.criterion,
            "dev": measured(self.dev),
            "test": measured(self.test) if self.test else None,
            "weight": self.test.weight if self.test else None,
            "flags": list(self.flags),
            "examples": encode([case._asdict() for case in self.examples]),
            "blind_spots": encode([case._asdict() for case in self.blind_spots]),
        }


def rates(counts: Agreement) -> dict[str, Rate]:
    return {
        "TPR": Rate(counts.passes_agreed, counts.passes),
        "TNR": Rate(counts.fails_agreed, counts.fails),
    }


def case(state: State, fixture: str, verdict: str, note: str) -> Case:
    trace = state.traces[fixture]
    output = f"(The run failed: {trace.error})" if trace.error else trace.output
    return Case(fixture, state.fixtures[fixture].input, output, verdict, note)


def rubric_of(state: State, item: Eval, validated: bool) -> str:
    judge = state.judges.get(item.id) if validated else None
    examples = judge.examples if judge else ()
    shown = [case(state, e.fixture, e.verdict, e.critique) for e in examples]
    return blind.rubric(item, judge, shown)


def cards(state: State) -> list[Card]:
    """A card for each judge that has been tried on dev."""
    return [card for item in state.evals if (card := card_of(state, item))]


def card_of(state: State, item: Eval) -> Card | None:
    judge = state.judges.get(item.id)
    if judge is None or judge.dev is None:
        return None
    labels, verdicts = state.eval_labels(item.id, "dev"), judge.dev
    agreed, missed = {}, []
    for fixture, label in labels.items():
        result = verdicts[fixture]
        if result.verdict == label.verdict:
            agreed[label.verdict] = case(state, fixture, label.verdict, result.reason)
        else:
            note = f"The judge said {result.verdict}: {result.reason}"
            note += f" The label's note: {label.note}" * bool(label.note)
            missed.append(case(state, fixture, label.verdict, note))
    dev = scores.agreement(labels, verdicts)
    flags = _lean(dev, "dev") + (_lean(judge.test, "test") if judge.test else [])
    flags += _flags(judge.test or dev)
    every = {**labels, **state.eval_labels(item.id, "test")}.values()
    flags += ["Measured on model-labelled traces."] * any(label.by == "model" for label in every)
    examples = tuple(agreed.values())
    return Card(item.id, item.criterion, dev, judge.test, tuple(flags), examples, tuple(missed))


def _lean(counts: Agreement, split: str) -> list[str]:
    lean = "lenient" if (counts.tpr or 0) > (counts.tnr or 0) else "strict"
    flag = f"On {split}, TPR and TNR differ by more than 20 points: the judge is too {lean}."
    return [flag] if counts.lopsided else []


def _flags(counts: Agreement) -> list[str]:
    flags = []
    for kind, name, total in (("pass", "TPR", counts.passes), ("fail", "TNR", counts.fails)):
        if not total:
            flags.append(f"Nothing was labelled {kind}, so {name} is unknown and counts as 50%.")
        elif total < _FEW_LABELS:
            flags.append(f"Only {total} labelled {kind}, so {name} is a rough figure.")
    if counts.passes and counts.fails and counts.weight <= 0.5:
        flags.append("It does no better than a coin toss. Drop it.")
    if counts.unjudged:
        flags.append(f"{counts.unjudged} unjudged, and counted as disagreements.")
    return flags
