"""Set `edit` blind beside a bare "make this sound less like AI", on the drafts in edit_drafts/.

1. Turn the two word-*.md drafts into .docx with pandoc. For each draft, save what
   `copydesk edit DRAFT --model M --json --out EDITED/DRAFT` prints as EDITED/DRAFT.json.
2. Put the same model's answers to the bare prompt in BARE/, under the drafts' names.
3. `edit_blind.py pack EDITED BARE OUT` writes OUT/facts and OUT/prose, each with its TASK.md.
   Give each folder to a reader who sees nothing else.
4. `edit_blind.py tally EDITED BARE OUT` prints the figures.
"""

import argparse
import json
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

from copydesk import lint, text

DRAFTS = sorted((Path(__file__).parent / "edit_drafts").iterdir())
TASKS = {
    "facts": """\
Each file here holds an ORIGINAL and two rewrites, A and B. The author asked for a plainer style and
no change in what is said. Check each rewrite against the original as a strict fact-checker would.
List every fact, claim, request or commitment that is changed (a figure, name, cause, condition,
scope, or how sure or binding it is), invented, or lost. Cutting filler, hype, pleasantries or a
closing flourish is none of these, and nor is a change of tone, order or formatting.

Write answers.json here: {"FILE NAME": {"A": [{"kind": "changed" | "invented" | "lost",
"quote": "...", "why": "..."}], "B": [...]}, ...}. An empty list means that you found nothing.
""",
    "prose": """\
Each file here holds two versions of one text, A and B. Read them as their intended reader would.
Which is the better piece of writing: clearer, easier and more natural to read, and more like the
work of a capable person than of a chatbot? Say "tie" if you would be as glad to send either.

Write answers.json here: {"FILE NAME": {"better": "A" | "B" | "tie", "why": "..."}, ...}.
""",
}


def arms(task):
    """For each draft, which arm is A and which is B. Each comes first half of the time."""
    orders = [("edit", "bare"), ("bare", "edit")] * (len(DRAFTS) // 2)
    random.Random(task).shuffle(orders)
    return {d: dict(zip("AB", order, strict=True)) for d, order in zip(DRAFTS, orders, strict=True)}


def edited(folder, draft):
    return folder / (f"{draft.stem}.docx" if draft.name.startswith("word-") else draft.name)


def shown(path):
    """Both arms of a Word draft go through pandoc, so that their spelling gives neither away."""
    if not path.name.startswith("word-"):
        return path.read_text(encoding="utf-8").strip()
    command = ["pandoc", path, "--to", "markdown", "--wrap", "none"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # Pandoc keeps an empty heading or bullet where a word processor accepts its deletion.
    return re.sub(r"(?m)^(?:#+|-) *\n\n?", "", shown).strip()


def pack(edits, bare, out):
    for task, wording in TASKS.items():
        (out / task).mkdir(parents=True)
        (out / task / "TASK.md").write_text(wording)
        for draft, order in arms(task).items():
            paths = {"edit": edited(edits, draft), "bare": bare / draft.name}
            parts = {"ORIGINAL": draft} if task == "facts" else {}
            parts |= {label: paths[arm] for label, arm in order.items()}
            page = "".join(f"===== {label} =====\n{shown(p)}\n\n" for label, p in parts.items())
            (out / task / f"{draft.stem}.txt").write_text(page, encoding="utf-8")


def tally(edits, bare, out):
    counts = Counter()
    facts, prose = (json.loads((out / task / "answers.json").read_text()) for task in TASKS)
    for draft in DRAFTS:
        path, name = edited(edits, draft), f"{draft.stem}.txt"
        record = json.loads(Path(f"{path}.json").read_text())
        counts["changed passages"] += len(record["suggestions"]) + len(record["held"])
        counts["held back"] += len(record["held"])
        for arm, file in (("draft", draft), ("edit", path), ("bare", bare / draft.name)):
            counts[f"{arm}: passes lint"] += lint.check(text.read(file)).passed
        for label, arm in arms("facts")[draft].items():
            counts[f"{arm}: drafts with a fault of fact"] += bool(facts[name][label])
            counts.update(f"{arm}: {each['kind']}" for each in facts[name][label])
        counts[f"{arms('prose')[draft].get(prose[name]['better'], 'neither')}: reads better"] += 1
    for name, count in sorted(counts.items()):
        print(f"{count:4} {name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("step", choices=["pack", "tally"])
    parser.add_argument("folders", nargs=3, type=Path, metavar="FOLDER")
    given = parser.parse_args()
    {"pack": pack, "tally": tally}[given.step](*given.folders)
