#!/usr/bin/env python3
"""Fit the weights of lint's tell score, and report how they do on texts that they have not seen.

    python scripts/calibrate_lint.py --data DIR [--docs DIR] [--write]

`--data` holds tells/ and background/; if it also holds edits/ and authorship/, those are scored
but never fitted. `--docs` is a folder of technical documentation written by people. Only numbers
are written. The sources and their credits are in docs/lint.md.
"""

from __future__ import annotations

import argparse
import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize

from copydesk import lint, stats, text
from copydesk.errors import InputError
from copydesk.lint.habits import THRESHOLD, counted, habit_models, measured
from copydesk.lint.rules import DATA

HABITS = list(habit_models())
# The gate must hold at 5% on other texts, so it is set to fail fewer of these.
HUMANS_FAILED = 0.025
# A human-only source counts for this share of a two-sided corpus.
ONE_SIDED = 0.15
PENALTY = 5.0
# Least log-odds for a unit of strength. Readers notice these habits, but the data either had its
# formatting removed or holds student essays that share them, so a free fit would ignore them.
FLOORS = {"formatting": 2.0, "triads": 0.35, "connectives": 0.25, "even-rhythm": 0.7}
FOLDS = 5


@dataclass(frozen=True)
class Texts:
    source: np.ndarray
    machine: np.ndarray
    words: np.ndarray
    strengths: np.ndarray
    values: np.ndarray
    paired: np.ndarray
    """From a corpus of the tells benchmark."""
    fitted: np.ndarray


def rows(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def documents(data: Path, docs: Path | None) -> Iterator[tuple[str, bool, text.Document]]:
    def plain(source: str) -> text.Document:
        return text.parse(source, format="text")

    for path in sorted(data.glob("tells/*.jsonl.gz")):
        name = f"tells/{path.name.split('.')[0]}"
        yield from ((name, row["label"] == "machine", plain(row["text"])) for row in rows(path))
    for path in sorted(data.glob("background/*.jsonl.gz")):
        yield from (
            (f"background/{row['source']}", False, plain(row["text"])) for row in rows(path)
        )
    for path in text.find_files(docs, gitignore=False).files if docs else ():
        try:
            yield "docs", False, text.read(path)
        except InputError as error:
            print(f"skipped {error}")
    for path in sorted(data.glob("authorship/*.impostors.jsonl.gz")):
        name = f"unseen/{path.name.split('.')[0]}"
        yield from ((name, False, plain(row["text"])) for row in rows(path))
    for path in sorted(data.glob("edits/*.jsonl.gz")):
        name = f"unseen/{path.name.split('.')[0]}"
        yield from ((name, True, plain(row["before"])) for row in rows(path))


def measure(data: Path, docs: Path | None) -> Texts:
    rules = lint.RuleSet(lint.builtin_rules())
    table = []
    for source, machine, document in documents(data, docs):
        passage = lint.Passage(document)
        found = counted(rules.matches(passage), passage) | measured(passage)
        strengths = [found[name].strength if name in found else 0.0 for name in HABITS]
        values = [found[name].value if name in found else 0.0 for name in HABITS]
        paired, fitted = source.startswith("tells/"), not source.startswith("unseen/")
        table.append((source, machine, passage.words, strengths, values, paired, fitted))
    if not any(row[1] for row in table):
        raise SystemExit(f"No texts in {data / 'tells'}. Check --data.")
    return Texts(*map(np.array, zip(*table, strict=True)))


def fit(texts: Texts, chosen: np.ndarray) -> np.ndarray:
    """Logistic regression with no negative weights, scaled so that the gate lies at THRESHOLD."""
    strengths, source = texts.strengths[chosen], texts.source[chosen]
    spread = np.maximum(strengths.std(axis=0), 0.05)
    standard = (strengths - strengths.mean(axis=0)) / spread
    sign = np.where(texts.machine[chosen], 1.0, -1.0)
    share = np.where(texts.paired[chosen], 1.0, ONE_SIDED) / [np.sum(source == s) for s in source]
    share *= len(share) / share.sum()

    def loss(terms: np.ndarray) -> tuple[float, np.ndarray]:
        margin = sign * (terms[0] + standard @ terms[1:])
        slope = -share * sign / (1 + np.exp(margin))
        total = share @ np.logaddexp(0, -margin) + PENALTY * terms[1:] @ terms[1:]
        return total, np.r_[slope.sum(), standard.T @ slope + 2 * PENALTY * terms[1:]]

    floors = [FLOORS.get(name, 0.0) for name in HABITS] * spread
    bounds = [(None, None), *((floor, None) for floor in floors)]
    weights = minimize(loss, np.r_[0.0, floors], jac=True, bounds=bounds).x[1:] / spread
    humans = texts.strengths[chosen & texts.paired & ~texts.machine] @ weights
    return weights * THRESHOLD / np.quantile(humans, 1 - HUMANS_FAILED)


def held_out(texts: Texts, groups: np.ndarray) -> np.ndarray:
    """Each text's score under weights, and a gate, fitted without its group."""
    scores = np.zeros(len(groups))
    for group in np.unique(groups):
        left_out = groups == group
        scores[left_out] = texts.strengths[left_out] @ fit(texts, texts.fitted & ~left_out)
    return scores


def report(title: str, texts: Texts, scores: np.ndarray) -> None:
    def failed(chosen: np.ndarray) -> str:
        count = int(np.sum(scores[chosen] >= THRESHOLD))
        return f"{count}/{chosen.sum()} ({count / chosen.sum():.1%})" if chosen.any() else "-"

    print(f"\n{title}\n{'':24}{'AUC':8}{'humans failed':18}machines failed")
    areas = []
    for source in np.unique(texts.source):
        here = texts.source == source
        human, machine = here & ~texts.machine, here & texts.machine
        area = ""
        if human.any() and machine.any():
            areas.append(stats.auc(scores[machine].tolist(), scores[human].tolist()))
            area = f"{areas[-1]:.3f}"
        print(f"{source:24}{area:8}{failed(human):18}{failed(machine)}")
    human, machine = texts.paired & ~texts.machine, texts.paired & texts.machine
    print(f"{'all of tells':24}{np.mean(areas):<8.3f}{failed(human):18}{failed(machine)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--docs", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped calibration")
    options = parser.parse_args()

    texts = measure(options.data, options.docs)
    folds = np.random.default_rng(0).permutation(len(texts.source)) % FOLDS
    report(f"{FOLDS}-fold cross-validation", texts, held_out(texts, folds))
    report("Leaving out each source", texts, held_out(texts, texts.source))
    weights = fit(texts, texts.fitted)
    report("Fitted on everything", texts, texts.strengths @ weights)

    humans = texts.fitted & ~texts.machine
    usual = np.average(texts.values[humans], axis=0, weights=np.minimum(texts.words[humans], 1000))
    habits = {
        name: {"weight": round(float(weight), 3), "usual": round(float(value), 1)}
        for name, weight, value in zip(HABITS, weights, usual, strict=True)
    }
    print("", *(f"{name:24}{fitted}" for name, fitted in habits.items()), sep="\n")
    if options.write:
        record = {"made_by": "scripts/calibrate_lint.py", "texts": int(texts.fitted.sum())}
        content = json.dumps({**record, "habits": habits}, indent=1) + "\n"
        (DATA / "calibration.json").write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main()
