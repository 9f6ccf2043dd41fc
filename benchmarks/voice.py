"""Measure voices on the authorship corpora: speed, or the rest with --quality or --machine.

Exits with 1 if teaching 5,000 words takes 2 CPU seconds, or scoring 1,000 takes 20 ms.
"""

from __future__ import annotations

import argparse
import gzip
import json
import random
import runpy
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

from copydesk import stats, text, voice
from copydesk.voice.crowd import Crowd
from copydesk.voice.features import MASKED, extract
from copydesk.voice.prose import joined, own_sentences, passages
from copydesk.voice.scorer import Scorer
from copydesk.voice.tally import Tally

TEACH_SECONDS, SCORE_MILLISECONDS = 2.0, 20.0

Row = dict[str, Any]


def rows(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def corpora(data: Path) -> Iterator[tuple[str, list[Row], list[str]]]:
    """Each corpus's name, authors and impostor texts."""
    paths = sorted((data / "authorship").glob("*.impostors.jsonl.gz"))
    if not paths:
        sys.exit(f"There is no corpus in {data / 'authorship'}.")
    for path in paths:
        name = path.name.split(".")[0]
        yield name, rows(path.with_name(f"{name}.jsonl.gz")), [row["text"] for row in rows(path)]


def parsed(sources: Sequence[str]) -> list[text.Document]:
    return [text.parse(source, format="text") for source in sources]


def in_paragraphs(source: str, size: int = 50) -> str:
    """The same sentences in paragraphs of a little over `size` words."""
    paragraphs = [""]
    for sentence in text.split_sentences(" ".join(source.split())):
        paragraphs[-1] += f"{sentence} "
        if len(paragraphs[-1].split()) > size:
            paragraphs.append("")
    return "\n\n".join(paragraphs)


def cpu_seconds(job: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def speed(data: Path) -> bool:
    _, authors, impostors = next(corpora(data))
    words = [word for row in authors for source in row["teach"] for word in source.split()]

    def stretch(start: int, length: int) -> str:
        return in_paragraphs(" ".join(islice(cycle(words), start, start + length)))

    def teach(others: Sequence[str] | None) -> None:
        """Everything up to the first score, which is when the model is fitted."""
        samples = parsed([stretch(at, 625) for at in range(0, 5_000, 625)])
        taught[:] = [voice.teach(samples, None if others is None else parsed(others))]
        _ = taught[0].profile, taught[0].card, taught[0].score(samples[0]).paragraphs

    taught: list[voice.Voice] = []
    # The first run also pays for importing numpy and unpacking the default impostors.
    teaching = {"default": cpu_seconds(teach, None), "100 given": cpu_seconds(teach, impostors)}
    for label, seconds in teaching.items():
        print(f"teach 5,000 words, {label} impostors: {seconds:.2f} CPU s")

    def milliseconds(job: Callable[[text.Document], object]) -> float:
        drafts = parsed([stretch(at, 1_000) for at in range(5_000, 35_000, 1_000)])
        return 1000 * median(cpu_seconds(job, draft) for draft in drafts)

    def with_map(draft: text.Document) -> object:
        return taught[0].score(draft).paragraphs

    scoring = milliseconds(taught[0].score)
    print(f"score 1,000 words: {scoring:.1f} ms; with the map, {milliseconds(with_map):.1f} ms")
    for length in (100_000, 1_000_000):
        [draft] = parsed([stretch(0, length)])
        print(f"score {length:,} words, with the map: {cpu_seconds(with_map, draft):.2f} CPU s")
    return max(teaching.values()) < TEACH_SECONDS and scoring < SCORE_MILLISECONDS


class Quality:
    """What the threshold, the guard, the map and the composite do on texts of known authorship."""

    def __init__(self, seed: int) -> None:
        self.draw = random.Random(seed)
        self.outcomes: dict[str, list[bool]] = defaultdict(list)
        # By impostors, corpus and whether the text is the author's: its likeness and composite.
        self.scores: dict[tuple[str, str, bool], list[tuple[float, float]]] = defaultdict(list)

    def measure(self, name: str, authors: Sequence[Row], impostors: Sequence[str]) -> None:
        for label, others in (("given", parsed(impostors)), ("default", None)):
            for row in authors:
                taught = voice.teach(parsed(row["teach"]), others)
                theirs = [t for other in authors if other is not row for t in other["test"]]
                for own, sources in ((True, row["test"]), (False, self.draw.sample(theirs, 20))):
                    for draft in parsed([in_paragraphs(source) for source in sources]):
                        self._natural(taught.score(draft), label, name, own)
                self._altered(taught, label, row["test"])

    def _natural(self, result: voice.Score, label: str, name: str, own: bool) -> None:
        whose = f"{label}: {'own' if own else 'other authors’'}"
        self.scores[label, name, own].append((result.likeness, result.composite))
        self.outcomes[f"{whose} texts called stuffed"].append(result.verdict == "stuffed")
        if label == "default":
            given = result.leaning != "cannot tell"
            self.outcomes[f"{whose} texts with a leaning"].append(given)
            right = [(result.leaning == "like") == own] * given
            self.outcomes[f"{whose} leanings that are right, {name}"] += right
        else:
            self.outcomes[f"{whose} texts called alike"].append(result.verdict == "alike")
        judged = (each for each in result.paragraphs if each.status != "short")
        self.outcomes[f"{whose} paragraphs that slip"] += [each.slips for each in judged]

    def _altered(self, taught: voice.Voice, label: str, sources: Sequence[str]) -> None:
        for words in (source.split() for source in sources[:3]):
            [draft] = parsed([" ".join(self.draw.sample(words, len(words)))])
            refused = taught.score(draft).verdict in ("stuffed", "unlike")
            self.outcomes[f"{label}: shuffled texts refused"].append(refused)
        [book] = parsed(["\n\n".join(sources)])
        stuffed = taught.score(book).verdict == "stuffed"
        self.outcomes[f"{label}: own texts, joined, called stuffed"].append(stuffed)

    def report(self) -> Iterator[str]:
        for label, outcomes in sorted(self.outcomes.items()):
            yield f"{label}: {fmean(outcomes):.1%} of {len(outcomes):,}"
        for label, name in sorted({key[:2] for key in self.scores}):
            sides = ([-each[1] for each in self.scores[label, name, own]] for own in (True, False))
            yield f"{label}: {name} composite AUC {stats.auc(*sides):.3f}"
        names = sorted({key[1] for key in self.scores})
        if len(names) > 1:
            yield from map(self._held_out, names)

    def _held_out(self, name: str) -> str:
        """The threshold that passes 5% of other authors in the other corpora, tried on this one."""
        strangers = sorted(
            likeness
            for (label, corpus, own), scores in self.scores.items()
            if label == "given" and corpus != name and not own
            for likeness, _ in scores
        )
        bar = strangers[int(0.95 * len(strangers))]
        own, others = (
            fmean(likeness >= bar for likeness, _ in self.scores["given", name, side])
            for side in (True, False)
        )
        return f"{name} held out: threshold {bar:.2f} passes own {own:.1%}, others {others:.1%}"


def machine(data: Path) -> Iterator[str]:
    """Teach each technical blog, and score each source of machine prose with that source left out.

    The shipped machine prose is made from these same texts, so scoring them with it would flatter.
    """
    derive = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "derive_background.py"))
    blogs, sources = defaultdict(list), defaultdict(list)
    for row in derive["rows"](data / "current"):
        if row["label"] == "human" and row["domain"] == "blog":
            blogs[row["id"].split(":")[0]].append(derive["parsed"](row))
    bags = []
    for row in derive["machine_rows"](data):
        source, draft = row["id"].split(":")[0].split("#")[0], derive["parsed"](row)
        bags += [(source, extract(joined(each))[MASKED]) for each in passages(own_sentences(draft))]
        if "format" in row and len(row["text"].split()) >= 250:
            sources[source].append(draft)
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for name, posts in blogs.items():
        others = [post for other, more in blogs.items() if other != name for post in more]
        taught = voice.teach(posts[:8], others)
        whole = Tally([sentence for sample in taught.kept for sentence in sample.sentences])
        own = (taught.score(post) for post in posts[8:])
        outcomes["own texts alike"] += [s.verdict == "alike" for s in own if not s.too_short]
        for source, drafts in sources.items():
            rest = Crowd.of([bag for other, bag in bags if other != source], MASKED)
            scorer = Scorer(taught, whole, rest)
            for result in (scorer.score(draft, ()) for draft in drafts):
                outcomes["machine texts stuffed"].append(result.verdict == "stuffed")
                outcomes["machine texts alike"].append(result.verdict == "alike")
    yield f"{len(sources)} sources, each left out in turn"
    yield from (f"{label}: {fmean(each):.1%} of {len(each)}" for label, each in outcomes.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    parser.add_argument("--quality", action="store_true")
    parser.add_argument("--machine", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.machine:
        print(*machine(options.data), sep="\n")
        return 0
    if options.quality:
        quality = Quality(options.seed)
        for corpus in corpora(options.data):
            quality.measure(*corpus)
        print(*quality.report(), sep="\n")
        return 0
    return 0 if speed(options.data) else 1


if __name__ == "__main__":
    sys.exit(main())
