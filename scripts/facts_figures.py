"""Measure the facts check on the long rewrites: how many single edits it sees, and how fast.

python scripts/facts_figures.py edits
python scripts/facts_figures.py speed --words 100000 1000000
"""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from copydesk import facts, text

REWRITES = Path(__file__).parent.parent / "tests" / "facts" / "rewrites"
NEGATION = re.compile(r"(?<=\w)n[’']t\b| not\b| never\b")
HEDGE = re.compile(r" (?:may|might|probably|usually|often|sometimes|typically|perhaps|roughly)\b")
OPPOSITES = {"rose": "fell", "increased": "decreased", "grew": "shrank", "higher": "lower"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()} | {"dropped": "climbed"}
DIRECTION = re.compile(rf"\b(?:{'|'.join(OPPOSITES)})\b")
NEAR = 150  # Characters between two figures that are swapped.


def pairs() -> list[tuple[str, str]]:
    befores = sorted(REWRITES.glob("*-before.md"))
    afters = sorted(REWRITES.glob("*-after.md"))
    return [
        (b.read_text("utf-8"), a.read_text("utf-8")) for b, a in zip(befores, afters, strict=True)
    ]


def compare(before: str, after: str) -> facts.Comparison:
    return facts.compare(*(text.parse(source, format="markdown") for source in (before, after)))


def edits(source: str) -> Iterator[tuple[str, str]]:
    """Every edit of each kind that the text allows, whether or not it makes sense."""
    for kind, pattern in (("negation dropped", NEGATION), ("hedge dropped", HEDGE)):
        for match in pattern.finditer(source):
            yield kind, source[: match.start()] + source[match.end() :]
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
        start = time.process_time()
        compare(before * copies, after * copies)
        print(
            f"{copies * len(before.split())} words: {time.process_time() - start:.1f} CPU seconds",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("edits", "speed"))
    parser.add_argument("--words", type=int, nargs="+", default=[100_000])
    options = parser.parse_args()
    measure_edits() if options.task == "edits" else measure_speed(options.words)
