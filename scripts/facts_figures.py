"""Measure the facts check on the long rewrites: how many single edits it sees, and how fast.

python scripts/facts_figures.py gate --pairs 41 50
python scripts/facts_figures.py edits --pairs 41 50
python scripts/facts_figures.py speed --words 100000 1000000
"""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import yaml

from copydesk import facts, text

REWRITES = Path(__file__).parent.parent / "tests" / "facts" / "rewrites"
NEGATION = re.compile(
    r"\b(?:can[’']t|cannot|won[’']t)|(?<=\w)n[’']t\b| not\b(?! only| just)| never\b"
)
STUMPS = {"ca": "can", "wo": "will"}
HEDGE = re.compile(r" (?:may|might|probably|usually|often|sometimes|typically|perhaps|roughly)\b")
OPPOSITES = {"rose": "fell", "increased": "decreased", "grew": "shrank", "higher": "lower"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()} | {"dropped": "climbed"}
DIRECTION = re.compile(rf"\b(?:{'|'.join(OPPOSITES)})\b")
NEAR = 150  # Characters between two figures that are swapped.


def pairs(numbers: range) -> list[tuple[str, str]]:
    return [(read(number, "before"), read(number, "after")) for number in numbers]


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


def measure_gate(numbers: range) -> None:
    changes = yaml.safe_load((REWRITES / "changes.yaml").read_text("utf-8"))
    passed = caught = made = doubts = 0
    for number, (before, after) in zip(numbers, pairs(numbers), strict=True):
        faithful = compare(before, after)
        passed, doubts = passed + faithful.passed, doubts + len(faithful.doubts)
        for change in changes[f"{number:02}"]:
            result = compare(before, after.replace(change["old"], change["new"]))
            made, caught = made + 1, caught + (len(result.certain) > len(faithful.certain))
    print(f"{passed} of {len(numbers)} pass, with {doubts / len(numbers):.1f} doubts each")
    print(f"{caught} of {made} changes are certain")


def measure_edits(numbers: range) -> None:
    made: Counter[str] = Counter()
    certain: Counter[str] = Counter()
    doubted: Counter[str] = Counter()
    for before, after in pairs(numbers):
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
    before, after = ("\n\n".join(side) + "\n\n" for side in zip(*pairs(range(1, 21)), strict=True))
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
    parser.add_argument("task", choices=("gate", "edits", "speed"))
    parser.add_argument("--pairs", type=int, nargs=2, default=[1, 60], metavar=("FIRST", "LAST"))
    parser.add_argument("--words", type=int, nargs="+", default=[100_000])
    options = parser.parse_args()
    if options.task == "speed":
        measure_speed(options.words)
    else:
        measure = measure_gate if options.task == "gate" else measure_edits
        measure(range(options.pairs[0], options.pairs[1] + 1))
