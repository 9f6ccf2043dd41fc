"""Measure how often a blind reader would act on `review`'s notes.

    python scripts/note_usefulness.py sheet OUT DRAFT...   # each draft's top ten notes
    python scripts/note_usefulness.py score OUT            # acted on, by draft
    python scripts/note_usefulness.py count OUT... > src/copydesk/style/usefulness.json

`sheet` writes OUT/notes.md for the reader, in shuffled order, and OUT/key.json, which the reader
must not see. The reader writes OUT/verdicts.tsv: a note's number, a tab, and `act` or `leave`.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from copydesk import models, review, text


def sheet(out: Path, drafts: list[Path], most: int, client: models.Client | None) -> None:
    key: list[dict[str, Any]] = []
    lines = []
    for path in drafts:
        document = text.read(path)
        notes = list(review.check(document, client=client).ranked_notes[:most])
        random.Random(0).shuffle(notes)
        lines.append(f"# {path.name}")
        for note in notes:
            key.append({"draft": path.name, "rules": [each.finding.rule for each in note.remarks]})
            start, end = document.prose_range(note.span)
            prose, line = document.prose, document.position(note.span.start)[0]
            marked = f"{prose[max(0, start - 150) : start]}«{prose[start:end]}»{prose[end:][:150]}"
            lines += f"## {len(key)} (line {line})", marked, f"Note: {' '.join(note.messages)}"
    out.mkdir(parents=True, exist_ok=True)
    (out / "notes.md").write_text("\n\n".join(lines).replace(text.OPAQUE, "[…]"), encoding="utf-8")
    (out / "key.json").write_text(json.dumps(key), encoding="utf-8")


def verdicts(out: Path) -> Iterator[tuple[dict[str, Any], bool]]:
    key = json.loads((out / "key.json").read_text(encoding="utf-8"))
    for line in (out / "verdicts.tsv").read_text(encoding="utf-8").splitlines():
        number, verdict, *_ = line.split("\t")
        yield key[int(number) - 1], verdict.strip() == "act"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("sheet", "score", "count"))
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--most", type=int, default=10, help="notes from each draft")
    parser.add_argument("--model", help="review with this model, and not offline")
    options = parser.parse_args()
    if options.task == "sheet":
        named = models.ModelOptions(model=options.model)
        with models.connect(named) if options.model else nullcontext() as client:
            sheet(options.paths[0], options.paths[1:], options.most, client)
        return
    acted: dict[str, list[bool]] = defaultdict(list)
    for out in options.paths:
        for note, verdict in verdicts(out):
            for name in set(note["rules"]) if options.task == "count" else [note["draft"]]:
                acted[name].append(verdict)
    rows = (f'  "{name}": [{sum(each)}, {len(each)}]' for name, each in sorted(acted.items()))
    print("{", ",\n".join(rows), "}", sep="\n")


if __name__ == "__main__":
    main()
