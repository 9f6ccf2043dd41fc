"""List checksums of everyday English stems, which tell “Sales rose” from “Sayles rose”.

    python scripts/common_words.py --data DIR > src/copydesk/facts/data/common.txt

DIR holds the `background`, `authorship` and `tells` corpora, credited in docs/figures.md.
"""

import argparse
import gzip
import json
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from copydesk.facts.extract.lexicon import checksum, stem
from copydesk.text import words

MIN_TEXTS = 3


def texts(data: Path) -> Iterator[str]:
    for folder in ("background", "authorship", "tells"):
        for path in sorted((data / folder).glob("*.jsonl.gz")):
            with gzip.open(path, "rt", encoding="utf-8") as lines:
                for row in map(json.loads, lines):
                    yield from [row["text"]] if "text" in row else row["teach"] + row["test"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    lower: Counter[str] = Counter()
    upper: Counter[str] = Counter()
    for text in texts(parser.parse_args().data):
        seen = {word for word in words(text) if word.isalpha() and word.isascii()}
        lower.update({stem(word) for word in seen if word.islower()})
        upper.update({stem(word) for word in seen if not word.islower()})
    # People write names in lower case too, so a stem must not mostly have a capital.
    common = [root for root, count in lower.items() if count >= max(MIN_TEXTS, upper[root] / 2)]
    print(f"# CRC-32 of each stem seen in lower case in {MIN_TEXTS} or more texts.")
    print("# From scripts/common_words.py, on the corpora credited in docs/figures.md.")
    print(textwrap.fill(" ".join(sorted(checksum(root) for root in common if len(root) > 1)), 100))


if __name__ == "__main__":
    main()
