"""Print the mean and standard deviation of the two measures behind reading ease.

    python scripts/reading_scale.py DIR/reading/levels.jsonl.gz

The file holds the OneStopEnglish passages, credited in docs/figures.md. No rating or level is
read: the figures only put rarity and length on one scale, so that they weigh equally.
"""

import gzip
import json
import sys
from statistics import fmean, stdev

from copydesk import readability, text


def main() -> None:
    with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines:
        passages = [row[side] for row in map(json.loads, lines) for side in ("easy", "hard")]
    eases = [readability.measure(text.parse(each, "text")).whole for each in passages]
    for name in ("rarity", "log_length"):
        values = [getattr(each, name) for each in eases]
        print(f"{name.upper()} = ({fmean(values):.3f}, {stdev(values):.3f})")


if __name__ == "__main__":
    main()
