"""Run the vernacular pass over the background prose, pushing each operator each way.

    python scripts/vernacular_run.py --data DIR [--show 50] [--seed 1]

DIR holds background/public-domain.jsonl.gz: posts from Digital.gov and 18F (CC0), and PEPs in
the public domain. This prints the edits made for each marker, checks the pass's guarantees on
every text, and shows a random sample of the edited sentences for reading.
"""

import argparse
import gzip
import json
import random
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from copydesk import critic, facts, text, voice

TARGETS = {"down": 0.0, "up": 60.0}


def idiolect(way: str) -> voice.Idiolect:
    shipped = voice.load_idiolect(Path(str(files("copydesk.critic") / "data" / "markers.yaml")))
    markers = (
        replace(marker, target=5.0 if marker.id == "sentence-length" else TARGETS[way])
        for marker in shipped.markers
        if way == "down" or marker.id != "sentence-length"
    )
    return replace(shipped, markers=tuple(markers))


def faults(restored: critic.Restored, wanted: voice.Idiolect) -> list[str]:
    before, after = restored.before, restored.after
    moved = facts.compare(before, after, allow_hedges=["I think", "maybe", "kind of"])
    checks = {
        "not idempotent": critic.restore_markers(after, wanted).changes,
        "replay differs": critic.replay(before, restored.to_json()) != after.source,
        "certain change of fact": moved.certain,
    }
    return [name for name, failed in checks.items() if failed]


def edited_sentences(restored: critic.Restored) -> list[tuple[str, str]]:
    """The markers and a word diff, for each sentence that was edited."""
    before = restored.before
    found = []
    for sentence in before.sentences:
        span = before.span_of(sentence)
        changes = [c for c in restored.changes if span.start <= c.edit.span.start < span.end]
        shown, position = "", span.start
        for (start, end), new in (change.edit for change in changes):
            shown += f"{before.source[position:start]}⟦{before.source[start:end]}→{new}⟧"
            position = end
        if changes:
            shown += before.source[position : max(span.end, position + 40)]
            found.append((changes[0].markers[0], " ".join(shown.split())))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--show", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with gzip.open(arguments.data / "background" / "public-domain.jsonl.gz") as lines:
        documents = [text.parse(json.loads(line)["text"], "text") for line in lines]
    edited, failures = [], Counter[str]()
    for way in TARGETS:
        wanted = idiolect(way)
        for document in documents:
            restored = critic.restore_markers(document, wanted)
            edited += [(f"{name} {way}", shown) for name, shown in edited_sentences(restored)]
            failures.update(faults(restored, wanted) if restored.changes else ())
    print(f"{len(documents)} texts, {len(edited)} sentences edited, faults: {dict(failures)}")
    for kind, count in sorted(Counter(kind for kind, _ in edited).items()):
        print(f"{count:5}  {kind}")
    sample = random.Random(arguments.seed).sample(edited, min(arguments.show, len(edited)))
    for kind, shown in sorted(sample):
        print(f"[{kind}] {shown}")


if __name__ == "__main__":
    main()
