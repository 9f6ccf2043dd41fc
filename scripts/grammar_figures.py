"""Count what the grammar extra reports in published prose, where nearly all of it is a false alarm.

python scripts/grammar_figures.py --data DIR
"""

import argparse
import gzip
import json
from collections import Counter
from pathlib import Path

from copydesk import lint, text

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
linter = lint.Linter(lint.LintSettings(grammar=True))
words, found = 0, Counter()
with gzip.open(parser.parse_args().data / "background/public-domain.jsonl.gz", "rt") as lines:
    for line in lines:
        report = linter.check(text.parse(json.loads(line)["text"], format="text"))
        words += report.words
        found.update(f.rule for f in report.findings if f.rule.startswith(("grammar.", "proof")))
print(f"{words:,} words")
for rule, count in found.most_common():
    print(f"{rule}: {count}, or {1000 * count / words:.2f} in 1,000 words")
