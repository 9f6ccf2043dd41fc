"""Derive the default impostors from public-domain prose.

Reads DIR/background/public-domain.jsonl.gz: 300 texts from GSA's digitalgov.gov and 18f.gsa.gov
(both CC0) and from Python Enhancement Proposals placed in the public domain. The result holds
counts of hashed n-grams and style figures, and none of the text.
"""

import argparse
import gzip
import json
from pathlib import Path

from copydesk import text
from copydesk.store import write_atomic
from copydesk.voice.impostors import BACKGROUND, gather


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    parser.add_argument("--out", type=Path, default=BACKGROUND, metavar="FILE")
    options = parser.parse_args()

    source = options.data / "background" / "public-domain.jsonl.gz"
    with gzip.open(source, "rt", encoding="utf-8") as lines:
        impostors = gather(text.parse(json.loads(line)["text"], format="text") for line in lines)
    write_atomic(options.out, impostors.to_bytes())
    print(f"{options.out}: {len(impostors)} passages, {options.out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
