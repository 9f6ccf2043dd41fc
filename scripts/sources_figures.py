"""How often a search, or a model as the reader, finds the passage that answers a question.

    python scripts/sources_figures.py ranking DATA
    python scripts/sources_figures.py reader DATA --model inbox

DATA holds docs/ and questions.jsonl, whose rows are {"question", "answers": [{"text"}], "wording"}.
With the inbox, run it again until nothing waits.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np

from copydesk import models, sources
from copydesk.errors import Waiting
from copydesk.sources import ranking
from copydesk.sources.embeddings import Embedder, fetched_folder
from copydesk.writer.from_sources import MOST_QUOTES, gather_from


def answers(row, texts):
    phrases = [" ".join(each["text"].split()).casefold() for each in row["answers"]]
    return any(phrase in text.casefold() for phrase in phrases for text in texts)


def compare_joins(index, rows):
    embedder = Embedder(fetched_folder())
    texts = [file.passage(n).text for file in index.files for n in range(len(file.cuts))]
    found = defaultdict(lambda: defaultdict(list))
    for row in (row for row in rows if row["answers"]):
        words = index._words.scores(row["question"])
        meaning = ranking.by_meaning(index._vectors, embedder.embed([row["question"]])[0])
        ranks = [np.argsort(np.argsort(-each)) for each in (words, meaning)]
        joins = {
            "words": words,
            "meaning": meaning,
            "rank fusion": sum(1 / (60 + each) for each in ranks),
            "weighted sum": meaning + 0.2 * words / words.max(),
            "shipped": ranking.joined(words, meaning),
        }
        for name, scores in joins.items():
            best = [texts[at] for at in np.argsort(-scores)[:MOST_QUOTES]]
            found[name][row["wording"]].append(answers(row, best))
    for name, kinds in found.items():
        print(name, *(f"{kind} {sum(hits)}/{len(hits)}" for kind, hits in kinds.items()), sep="\t")


def run_reader(index, rows, model):
    found, waiting = defaultdict(list), []
    with models.connect(models.ModelOptions(model=model)) as client:
        for row in (row for row in rows if row.get("wording") != "close"):
            try:
                gathered = gather_from(index, row["question"], client)
            except Waiting as error:
                waiting += error.details["requests"]
                continue
            quotes, gaps = gathered.evidence.quotes, gathered.evidence.gaps
            kind = row.get("wording", "unanswerable")
            found[f"{kind}: has a gap"].append(bool(gaps))
            found[f"{kind}: a gap and no quote"].append(not quotes)
            found[f"{kind}: searched again"].append(bool(gathered.searches))
            if row["answers"]:
                found[f"{kind}: answered"].append(answers(row, [each.text for each in quotes]))
    for each in waiting:
        print("REQUEST", each["request"], "REPLY", each["reply"])
    for name, results in sorted(found.items()) if not waiting else ():
        print(f"{name}\t{sum(results)}/{len(results)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["ranking", "reader"])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="inbox")
    options = parser.parse_args()
    lines = (options.data / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    opened, questions = sources.open_index(options.data / "docs"), list(map(json.loads, lines))
    if options.task == "ranking":
        compare_joins(opened, questions)
    else:
        run_reader(opened, questions, options.model)
