"""Seeded inputs of any size for the benchmark, made from a pool of real sentences."""

from __future__ import annotations

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from copydesk import text

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
SMALL_FILE_WORDS = 300

Paragraph = list[str]


class Prose:
    """Endless paragraphs. Sentences are spliced in pairs, so few repeat and no memo can flatter."""

    def __init__(self, data: Path | None, seed: int) -> None:
        self._draw = random.Random(seed)
        self._sentences = [
            words
            for document in _documents(data)
            for sentence in document.sentences
            if 5 <= len(words := sentence.text.split()) <= 60
            and sentence.text[0].isupper()
            and sentence.text[-1] in ".?!"
            and set(sentence.text).isdisjoint(f'"“”[]<>{text.OPAQUE}')
        ]
        self._endings: dict[str, list[tuple[list[str], int]]] = defaultdict(list)
        for words in self._sentences:
            for at in range(1, len(words) - 1):
                self._endings[words[at]].append((words, at))

    def paragraphs(self, words: int) -> list[Paragraph]:
        """Paragraphs of two to six sentences, ending with the sentence that reaches `words`."""
        made: list[Paragraph] = []
        room = 0
        while words > 0:
            if not room:
                made.append([])
                room = self._draw.randint(2, 6)
            sentence = self._sentence()
            made[-1].append(" ".join(sentence))
            words, room = words - len(sentence), room - 1
        return made

    def reworded(self, sentence: str) -> str:
        """A light edit: half of all sentences lose one word and have another replaced."""
        words = sentence.split()
        if len(words) > 5 and self._draw.random() < 0.5:
            del words[self._draw.randrange(1, len(words) - 1)]
            words[self._draw.randrange(1, len(words) - 1)] = self._draw.choice(self._sentences)[2]
        return " ".join(words)

    def _sentence(self) -> list[str]:
        opening = self._draw.choice(self._sentences)
        joint = self._draw.randrange(1, len(opening) - 1)
        ending, at = self._draw.choice(self._endings[opening[joint]])
        return opening[:joint] + ending[at:]


def _documents(data: Path | None) -> Iterator[text.Document]:
    if data is None:
        for name in ("samples", "impostors"):
            yield from map(text.read, text.find_files(EXAMPLES / name).files)
        yield from map(text.read, (EXAMPLES / "draft.md", EXAMPLES / "rewrite.md"))
        return
    if not (paths := sorted(data.glob("tells/*.jsonl.gz"))):
        raise SystemExit(f"No texts in {data / 'tells'}. Check --data.")
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from (text.parse(json.loads(line)["text"], format="text") for line in lines)


def save(path: Path, paragraphs: Sequence[Paragraph]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(map(" ".join, paragraphs)) + "\n", encoding="utf-8")


def write_inputs(folder: Path, prose: Prose, words: int) -> None:
    """A draft, its rewrite, the same text as samples, and as a report with its evidence."""
    draft = prose.paragraphs(words)
    rewrite = [[prose.reworded(sentence) for sentence in paragraph] for paragraph in draft]
    save(folder / "draft.md", draft)
    save(folder / "rewrite.md", rewrite)

    samples = max(5, words // 2_000)
    for number in range(samples):
        save(folder / "samples" / f"{number}.md", draft[number::samples])

    # Every sentence of the report cites a quote of its own, which it follows closely.
    quotes = [{"source": "notes", "text": sentence} for part in draft for sentence in part]
    numbers = iter(range(1, len(quotes) + 1))
    cited = [[f"{s[:-1]} [{next(numbers)}]{s[-1]}" for s in paragraph] for paragraph in rewrite]
    save(folder / "report.md", cited)
    evidence = {
        "question": "What do the notes say?",
        "sources": [{"id": "notes", "title": "Notes", "url": "https://example.org/notes"}],
        "quotes": quotes,
    }
    (folder / "evidence.json").write_text(json.dumps(evidence), encoding="utf-8")


def write_everyday(folder: Path, prose: Prose, words: int) -> None:
    """The same, with sources that hold the draft and nine times as much else, and a docs folder."""
    write_inputs(folder, prose, words)
    (folder / "samples").rename(folder / "sources")
    for number in range(9):
        save(folder / "sources" / f"other-{number}.md", prose.paragraphs(words))
    write_small_files(folder / "docs", prose, words // 100)


def write_small_files(folder: Path, prose: Prose, count: int) -> None:
    for number in range(count):
        save(folder / f"{number // 100:02}" / f"{number}.md", prose.paragraphs(SMALL_FILE_WORDS))
