"""Measure the facts check: on free rewrites, on single edits to the long rewrites, and for speed.

python scripts/facts_figures.py pairs [--file PAIRS]
python scripts/facts_figures.py edits
python scripts/facts_figures.py speed --words 100000 1000000

PAIRS is gzipped, and holds a JSON object a line: before, after, and changes, each with kind, find
and put. benchmarks/rewrites/README.md describes the two sets that are kept.
"""

import argparse
import gzip
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from copydesk import facts, text

ROOT = Path(__file__).parent.parent
REWRITES = ROOT / "tests" / "facts" / "rewrites"
TUNED, UNSEEN = (ROOT / "benchmarks" / "rewrites" / f"{n}.jsonl.gz" for n in ("tuned", "unseen"))
NEGATION = re.compile(
    r"\b(?:can[’']t|cannot|won[’']t)|(?<=\w)n[’']t\b| not\b(?! only| just)| never\b"
)
STUMPS = {"ca": "can", "wo": "will"}
HEDGE = re.compile(r" (?:may|might|probably|usually|often|sometimes|typically|perhaps|roughly)\b")
OPPOSITES = {"rose": "fell", "increased": "decreased", "grew": "shrank", "higher": "lower"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()} | {"dropped": "climbed"}
DIRECTION = re.compile(rf"\b(?:{'|'.join(OPPOSITES)})\b")
NEAR = 150  # Characters between two figures that are swapped.


def pairs() -> list[tuple[str, str]]:
    return [(read(number, "before"), read(number, "after")) for number in range(1, 21)]


def read(number: int, side: str) -> str:
    return (REWRITES / f"{number:02}-{side}.md").read_text("utf-8")


def compare(before: str, after: str) -> facts.Comparison:
    return facts.compare(*(text.parse(source, format="markdown") for source in (before, after)))


def edits(source: str) -> Iterator[tuple[str, str]]:
    """Every edit of each kind that the text allows, whether or not it makes sense."""
    for kind, pattern in (("negation dropped", NEGATION), ("hedge dropped", HEDGE)):
        for match in pattern.finditer(source):
            left = STUMPS.get(match[0].lower()[:2], "")
            yield kind, source[: match.start()] + left + source[match.end() :]
    for match in DIRECTION.finditer(source):
        flipped = OPPOSITES[match[0]]
        yield "direction reversed", source[: match.start()] + flipped + source[match.end() :]
    figures = [figure for figure in facts.find_figures(source) if figure.form == "digits"]
    for figure in figures[::4]:
        written = re.sub(
            r"\d", lambda d: str(int(d[0]) % 9 + 1), source[figure.start : figure.end], count=1
        )
        yield "figure changed", source[: figure.start] + written + source[figure.end :]
    for one, two in pairwise(figures):
        if one.unit == two.unit != "" and one.value != two.value and two.start - one.end < NEAR:
            first, second = source[one.start : one.end], source[two.start : two.end]
            middle = second + source[one.end : two.start] + first
            yield "figures of one unit swapped", source[: one.start] + middle + source[two.end :]


def load(file: Path) -> list[dict[str, Any]]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def measure_pairs(file: Path) -> None:
    rows, passed, doubts = load(file), 0, 0
    made, certain, flagged = Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        faithful = compare(row["before"], row["after"])
        passed, doubts = passed + faithful.passed, doubts + len(faithful.doubts)
        for change in row["changes"]:
            result = compare(row["before"], row["after"].replace(change["find"], change["put"]))
            proved = len(result.certain) > len(faithful.certain)
            for kind in ("all", change["kind"]):
                made[kind] += 1
                certain[kind] += proved
                flagged[kind] += proved or len(result.doubts) > len(faithful.doubts)
    print(f"{passed} of {len(rows)} pass, with {doubts / len(rows):.1f} doubts each")
    for kind, count in sorted(made.items()):
        print(
            f"{kind}: {count} changes, {certain[kind]} certain, {flagged[kind]} certain or doubted"
        )


def measure_edits() -> None:
    made: Counter[str] = Counter()
    certain: Counter[str] = Counter()
    doubted: Counter[str] = Counter()
    for before, after in pairs():
        faithful = compare(before, after)
        for kind, edited in edits(after):
            result = compare(before, edited)
            made[kind] += 1
            if len(result.certain) > len(faithful.certain):
                certain[kind] += 1
            elif len(result.doubts) > len(faithful.doubts):
                doubted[kind] += 1
    for kind, count in made.items():
        print(f"{kind}: {count} made, {certain[kind]} certain, {doubted[kind]} only doubted")


def measure_speed(sizes: list[int]) -> None:
    before, after = ("\n\n".join(side) + "\n\n" for side in zip(*pairs(), strict=True))
    compare(before, after)  # Loads the word lists.
    for size in sizes:
        copies = round(size / len(before.split()))
        source = before * copies
        for name, rewrite in (
            ("one word", source.replace(" the ", " a ", 1)),
            ("all", after * copies),
        ):
            start = time.process_time()
            compare(source, rewrite)
            seconds = time.process_time() - start
            print(f"{len(source.split())} words, {name} rewritten: {seconds:.1f} CPU s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("pairs", "edits", "speed"))
    parser.add_argument("--file", type=Path, metavar="PAIRS", default=UNSEEN)
    parser.add_argument("--words", type=int, nargs="+", default=[100_000])
    options = parser.parse_args()
    if options.task == "speed":
        measure_speed(options.words)
    elif options.task == "edits":
        measure_edits()
    else:
        measure_pairs(options.file)
