#!/usr/bin/env python3
"""Measure `style.craft`: against editors, across kinds of prose, under damage and by length.

    python scripts/calibrate_craft.py --data DIR

`--data` holds edits/, tells/ and background/. Nothing is fitted to the edits. The script prints the
value of HALVING that the background implies, and how far the figures hang on the principles'
weight, the one setting chosen by judgement. The sources and their credits are in docs/craft.md.
"""

from __future__ import annotations

import argparse
import gzip
import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any

from copydesk import stats, style, text

TYPICAL_SCORE = 7.5
Pair = tuple[style.Craft, style.Craft]


def inserted(sentence: str) -> Callable[[str], str]:
    return lambda source: f"{source.rstrip()} {sentence}"


def swapped(pattern: str, replacement: str) -> Callable[[str], str]:
    return lambda source: re.sub(pattern, replacement, source, count=2)


# A whole added sentence is the hard case, since its clean words dilute every other rate.
DAMAGE = {
    "passive": inserted("The plan was rejected by the board."),
    "nominalisation": inserted("They began the examination of the plan."),
    "hedge": swapped(r" (?:is|was) (?=an? |the )", " may possibly be "),
    "redundant pair": swapped(r" (?:each|every|all) (?=[a-z]+ )", " each and every "),
    "cliché": inserted("It was the tip of the iceberg."),
}


def rows(folder: Path) -> Iterable[tuple[str, list[dict[str, Any]]]]:
    paths = sorted(folder.glob("*.jsonl.gz"))
    if not paths:
        raise SystemExit(f"No data in {folder}. Check --data.")
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield path.name.split(".")[0], [json.loads(line) for line in lines]


def craft(source: str) -> style.Craft:
    return style.craft(text.parse(source, format="text"))


def points(result: style.Craft, principles: float = 1.0, habits: float = 1.0) -> float:
    scale = {"principle": principles, "habit": habits}
    return sum(scale[term.kind] * term.points for term in result.terms)


def preferred(pairs: Sequence[Pair], principles: float = 1.0, habits: float = 1.0) -> float:
    gains = [points(a, principles, habits) - points(b, principles, habits) for a, b in pairs]
    return fmean(0.5 if gain == 0 else gain > 0 for gain in gains)


def report_edits(data: Path) -> None:
    for name, corpus in rows(data / "edits"):
        pairs = [(craft(row["before"]), craft(row["after"])) for row in corpus]
        wins = sum(after.score > before.score for before, after in pairs)
        print(f"{name}: {preferred(pairs):.3f} of {len(pairs)}", stats.wilson(wins, len(pairs)))
        longer = [(before, after) for before, after in pairs if after.words >= before.words]
        print(f"  revision not shorter: {preferred(longer):.3f} of {len(longer)}")
        print(f"  principles alone: {preferred(pairs, habits=0):.3f}")
        for scale in (0, 0.5, 1, 1.5, 2):
            print(f"  principles' weight times {scale}: {preferred(pairs, scale):.3f}")


def report_tells(data: Path) -> list[str]:
    """Returns the machine texts."""
    drafts = []
    for name, corpus in rows(data / "tells"):
        scores: dict[str, list[float]] = {"human": [], "machine": []}
        for row in corpus:
            scores[row["label"]].append(craft(row["text"]).score)
        human, machine = scores.values()
        area = fmean(h > m for h in human for m in machine)
        print(f"{name}: human {median(human):.1f}, machine {median(machine):.1f}, AUC {area:.3f}")
        drafts += [row["text"] for row in corpus if row["label"] == "machine"]
    return drafts


def report_background(sources: Sequence[str]) -> None:
    results = [craft(source) for source in sources]
    typical = median(result.points for result in results)
    print(f"background: median score {median(result.score for result in results):.1f}")
    print(f"  HALVING for {TYPICAL_SCORE}: {typical / math.log2(10 / TYPICAL_SCORE):.1f}")
    words = sum(result.words for result in results) / 1000
    found = Counter(finding.rule for result in results for finding in result.findings)
    print(f"  findings per 1,000 words: {found.total() / words:.1f}")
    for rule, count in found.most_common(5):
        print(f"    {rule} {count / words:.2f}")


def report_length(sources: Sequence[str]) -> None:
    doubled, cut = [], []
    for source in sources:
        whole, paragraphs = craft(source).score, source.split("\n\n")
        doubled.append(craft(f"{source}\n\n{source}").score - whole)
        middle = len(paragraphs) // 2
        for half in (paragraphs[:middle], paragraphs[middle:]) if middle else ():
            cut.append(craft("\n\n".join(half)).score - whole)
    for name, changes in (("doubled", doubled), ("halved", cut)):
        print(f"  {name}: mean change {fmean(changes):+.2f}, size {fmean(map(abs, changes)):.2f}")


def report_damage(title: str, sources: Sequence[str]) -> None:
    print(f"damage to {title}, score fell:")
    scores = [craft(source).score for source in sources]
    for name, damage in DAMAGE.items():
        fell = [
            craft(damaged).score < score
            for source, score in zip(sources, scores, strict=True)
            if (damaged := damage(source)) != source
        ]
        print(f"  {name}: {sum(fell)} of {len(fell)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    report_edits(data)
    drafts = report_tells(data)
    background = [row["text"] for _, corpus in rows(data / "background") for row in corpus]
    report_background(background)
    report_length(background)
    report_damage("human prose", background[::3])
    report_damage("machine drafts", drafts[::4])


if __name__ == "__main__":
    main()
