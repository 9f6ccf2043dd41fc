"""Small projects and drafts for the critic's tests."""

import json
from pathlib import Path

from copydesk import critic, text

PATTERNS = {
    "em-dash": "—|--",
    "antithesis-not": ", not ",
    "colon-verdict": r"\w: +[A-Za-z]",
    "ai-connectives": r"\b(however|moreover|furthermore|additionally)\b (case-insensitive)",
    "okay": r"\bokay\b (case-insensitive)",
    "you-know": r"\byou know\b (case-insensitive)",
    "right-tag": r"\bright\?",
    "kind-of": r"\bkind of\b (case-insensitive)",
    "so-initial": r"(?:^|[.!?] +)So\b,?",
    "maybe": r"\bmaybe\b (case-insensitive)",
    "i-think": r"\bI think\b",
    "sentence-length": "mean words a sentence",
    "a-lot": r"\ba lot\b (case-insensitive)",
    "articles": r"\b(the|a|an)\b (case-insensitive; a note)",
}


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())
    return path


def constitute(front_matter="", body="# My voice\n\nCuriosity, not contempt.\n"):
    settings = f"---\n{front_matter}\n---\n" if front_matter else ""
    return write("writing-voice/voice-constitution.md", settings + body)


def set_targets(targets):
    markers = [{"id": id, "regex": PATTERNS[id], "essay_target": t} for id, t in targets.items()]
    return write("writing-voice/idiolect.yaml", json.dumps({"markers": markers}))


def padded(source, words=1000):
    """A draft of exactly so many words, filled out with paragraphs that hold no marker."""
    missing = words - text.parse(source).word_count
    filler = ["The wheel went round again."] * (missing // 5) + ["Again."] * (missing % 5)
    return "\n\n".join((source, *(" ".join(filler[i : i + 20]) for i in range(0, len(filler), 20))))


def judged(source, form=None, **verdicts):
    """The report on a draft under a person's verdicts."""
    draft = text.read(write("draft.md", source))
    return critic.check(draft, form=form, verdicts=critic.parse_verdicts(verdicts))


def rules(report):
    return sorted(flag.rule for flag in report.flags if flag.fails and flag.decision != "dismissed")
