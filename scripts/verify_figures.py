"""How many planted errors `verify --sources` catches, and how many true sentences it accuses.

    python scripts/verify_figures.py DATA [--model inbox]

DATA holds docs/ and reports.jsonl, whose rows are {"text", "sentences": [{"text", "kind"}]}. A true
sentence has no kind. With the inbox, run it again until nothing waits.
"""

import argparse
import json
from collections import defaultdict
from contextlib import nullcontext
from pathlib import Path

from copydesk import claims, models, sources, text
from copydesk.errors import Waiting

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path)
parser.add_argument("--model")
options = parser.parse_args()
index, flagged, waiting = sources.open_index(options.data / "docs"), defaultdict(list), 0
judging = options.model and models.connect(models.ModelOptions(model=options.model))
with judging or nullcontext() as judge:
    for line in (options.data / "reports.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        try:
            checked = claims.check_report(text.parse(row["text"], "markdown"), index, judge=judge)
        except Waiting as error:
            waiting += 1
            print(error)
            continue
        for sentence in row["sentences"]:
            start = row["text"].index(sentence["text"])
            span = text.Span(start, start + len(sentence["text"]))
            fails = any(claim.span.overlaps(span) for claim in checked.failing)
            for kind in (sentence["kind"], "all errors") if sentence["kind"] else ("true",):
                flagged[kind].append(fails)
for kind, results in sorted(flagged.items()) if not waiting else ():
    print(f"{kind}\t{sum(results)}/{len(results)}")
