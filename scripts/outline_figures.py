"""Measure the outline judge against people's labels, or on drafts with a planted fault.

    python scripts/outline_figures.py roles FILE.jsonl.gz --model MODEL
    python scripts/outline_figures.py planted KEY.json --model MODEL

FILE holds the microtexts credited in docs/figures.md. KEY lists {"path", "kinds", "quotes"}: a
fault is found if a finding of one of those kinds touches one of those quotes. Run it in an empty
folder. With `--model inbox` it exits with 3 until every request has a reply.
"""

import argparse
import gzip
import json
import sys
from collections import Counter
from pathlib import Path

from copydesk import models, readability, text
from copydesk.errors import Waiting
from copydesk.outline.judging import judge, sketch

# The corpus has four roles, and counts an answer to an objection as a claim.
LABELS = {"objection": "objection", "evidence": "evidence", "example": "evidence"}


def roles(path: Path, client: models.Client) -> None:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    outlines = [sketch(readability.measure(text.parse(row["text"], "text"))) for row in rows]
    judge(outlines, client, asked=())
    pairs: Counter[tuple[str, str]] = Counter()
    for row, outline in zip(rows, outlines, strict=True):
        for unit in row["units"]:
            span, point = text.Span(unit["start"], unit["end"]), outline.main_point
            gist = next((g for g in outline.gists.values() if span.overlaps(g.key.span)), None)
            if point and unit["start"] <= point.key.span.start < unit["end"]:
                pairs[unit["role"], "thesis"] += 1
            else:
                pairs[unit["role"], LABELS.get(gist.role, "claim") if gist else "unjudged"] += 1
    print(f"main point found in {pairs['thesis', 'thesis']} of {len(rows)}")
    scores = {
        role: 2 * pairs[role, role] / sum(n * pair.count(role) for pair, n in pairs.items())
        for role in ("thesis", "claim", "evidence", "objection")
    }
    print(f"macro-F1 {sum(scores.values()) / 4:.3f}", {k: round(v, 2) for k, v in scores.items()})
    print(f"claims dropped: {sum(each.dropped for each in outlines)}")


def planted(path: Path, client: models.Client) -> None:
    key = json.loads(path.read_text(encoding="utf-8"))
    outlines = [sketch(readability.measure(text.read(path.parent / row["path"]))) for row in key]
    judge(outlines, client)
    for row, outline in zip(key, outlines, strict=True):
        places = [text.locate(outline.document, quote) for quote in row["quotes"]]
        found = [
            each.kind
            for each in outline.faults
            if any(p and at and p.overlaps(at.span) for p in places for at in (each.at, each.other))
        ]
        verdict = "found" if {*found} & {*row["kinds"]} else "missed"
        others = len(outline.faults) - len(found)
        print(f"{verdict}: {row['path']}, {row['kinds'][0]}; there {found}; {others} elsewhere")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("roles", "planted"))
    parser.add_argument("path", type=Path)
    parser.add_argument("--model", required=True)
    options = parser.parse_args()
    try:
        with models.connect(models.ModelOptions(model=options.model)) as client:
            (roles if options.task == "roles" else planted)(options.path, client)
    except Waiting as waiting:
        print(waiting)
        sys.exit(3)


if __name__ == "__main__":
    main()
