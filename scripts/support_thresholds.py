#!/usr/bin/env python3
"""Cross-validate the two coverage allowances of `facts.support`, and count its false alarms.

DIR/support holds the labelled sentences of ExpertQA, WiCE and FaithBench; docs/figures.md gives
their credit. The allowances are chosen on four fifths of the sentences and scored on the rest.
"""

import argparse
import gzip
import json
import random
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from copydesk.facts.evidence.coverage import ALLOWANCE, PER_QUOTE, Coverage, measure
from copydesk.facts.evidence.passages import Passage, read_quote
from copydesk.facts.evidence.sentences import support

GRID = list(product((0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65), (0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3)))
FOLDS, REPEATS = 5, 10


class Case(NamedTuple):
    corpus: str
    supported: bool
    defect: bool
    other_doubt: bool
    coverage: Coverage

    def accepted(self, allowances: tuple[float, float]) -> bool:
        return not self.defect and not self.other_doubt and self.coverage.margin(*allowances) >= 0


def load(folder: Path) -> list[Case]:
    cases = []
    for path in sorted(folder.glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                checked = support(row["sentence"], row["evidence"])
                quotes = [read_quote(text) for text in dict.fromkeys(row["evidence"])]
                doubted = any(doubt.kind != "coverage" for doubt in checked.doubts)
                coverage = measure(Passage(row["sentence"]), quotes)
                name = path.name.split(".")[0]
                cases.append(Case(name, row["supported"], bool(checked.defects), doubted, coverage))
    return cases


def balanced(verdicts: list[tuple[Case, bool]]) -> float:
    """Balanced accuracy, as a mean over the corpora."""
    cells: dict[tuple[str, bool], list[bool]] = {}
    for case, accepted in verdicts:
        cells.setdefault((case.corpus, case.supported), []).append(accepted == case.supported)
    return fmean(map(fmean, cells.values()))


def accuracy(cases: list[Case], allowances: tuple[float, float]) -> float:
    return balanced([(case, case.accepted(allowances)) for case in cases])


def cross_validate(cases: list[Case], seed: int) -> float:
    shuffled = random.Random(seed).sample(cases, len(cases))
    verdicts = []
    for fold in range(FOLDS):
        training = [case for at, case in enumerate(shuffled) if at % FOLDS != fold]
        _, best = max((accuracy(training, each), each) for each in GRID)
        verdicts += [(case, case.accepted(best)) for case in shuffled[fold::FOLDS]]
    return balanced(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    cases = load(parser.parse_args().data / "support")
    for allowances in GRID:
        end = "\n" if allowances[1] == GRID[-1][1] else "  "
        print(
            f"{allowances[0]:.2f}+{allowances[1]:.2f}: {accuracy(cases, allowances):.3f}", end=end
        )
    shipped = ALLOWANCE, PER_QUOTE
    print(f"shipped {shipped}: {accuracy(cases, shipped):.3f}")
    print(f"cross-validated: {fmean(cross_validate(cases, seed) for seed in range(REPEATS)):.3f}")
    for side, name in ((True, "supported"), (False, "unsupported")):
        some = [case for case in cases if case.supported == side]
        defects = fmean(case.defect for case in some)
        doubts = fmean(not case.defect and not case.accepted(shipped) for case in some)
        print(f"{len(some)} {name} sentences: {defects:.1%} a defect, {doubts:.1%} only a doubt")


if __name__ == "__main__":
    main()
