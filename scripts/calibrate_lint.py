#!/usr/bin/env python3
"""Refit the shipped weights of lint's tell score: `copydesk refit`, on the benchmark corpora.

    python scripts/calibrate_lint.py --data DIR [--docs DIR] [--write]

`--data` holds tells/, current/ and background/. `--docs` holds documentation and blogs by people,
a subfolder for each source. Only numbers are written. The credits are in docs/figures.md.
"""

from __future__ import annotations

import argparse
import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from copydesk import lint, text
from copydesk.cli.checks.refit import show_refit
from copydesk.lint.calibration import write_calibration
from copydesk.lint.refit import LabelledText, figures, labelled_texts, refit
from copydesk.lint.rules import DATA

# Every habit starts level, so that the shipped weights owe nothing to earlier ones.
STARTING_WEIGHT = 4.0
SHORT = 300


def benchmark(data: Path, linter: lint.Linter) -> Iterator[tuple[str, LabelledText]]:
    """Each text with its corpus. A source is a repository, site or author, where one is known."""
    for name in ("tells", "current", "background"):
        if not (paths := sorted(data.glob(f"{name}/*.jsonl.gz"))):
            raise SystemExit(f"No texts in {data / name}. Check --data.")
        for path in paths:
            with gzip.open(path, "rt", encoding="utf-8") as lines:
                for row in map(json.loads, lines):
                    document = text.parse(row["text"], format=row.get("format", "text"))
                    source = row.get("author") or re.split("[:#]", row["id"])[0]
                    machine, readings = row.get("label") == "machine", linter.readings(document)
                    labelled = LabelledText(name, source, machine, document.word_count, readings)
                    yield f"{name}/{path.name.partition('.')[0]}", labelled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--docs", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped calibration")
    options = parser.parse_args()

    linter = lint.Linter()
    corpora, texts = map(list, zip(*benchmark(options.data, linter), strict=True))
    if options.docs:
        texts += labelled_texts(options.docs, linter, machine=False, skipped=[])
    start = {name: each._replace(weight=STARTING_WEIGHT) for name, each in linter.habits.items()}
    result = refit(texts, start)
    show_refit(result, start)

    rows = list(zip(corpora, texts, result.held_out, strict=False))
    parts = {name: [row for row in rows if row[0] == name] for name in dict.fromkeys(corpora)}
    parts["current, short"] = [r for r in rows if r[1].set == "current" and r[1].words < SHORT]
    for name, part in parts.items():
        auc, humans, machines = figures(row[1:] for row in part)
        failed = (f"{rate.hits}/{rate.total}" for rate in (humans, machines))
        print(f"{name:28}{'' if auc is None else f'{auc:.3f}':8}", *failed, sep="\t")
    if options.write:
        write_calibration(DATA / "calibration.json", result.habits, len(texts))


if __name__ == "__main__":
    main()
