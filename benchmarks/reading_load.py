"""What reading load adds to the CPU time of an offline `review` of one draft.

    python benchmarks/reading_load.py DRAFT

Both times come from one run of the real command. Exits with 1 if load adds over a tenth.
"""

from __future__ import annotations

import contextlib
import io
import sys
import time

from copydesk.cli.root import run
from copydesk.review.checks import CHECKS

MOST = 0.1


def main() -> int:
    index = [each.name for each in CHECKS].index("load")
    load, spent = CHECKS[index], []

    def timed(*arguments):
        start = time.process_time()
        results = list(load.run(*arguments))
        spent.append(time.process_time() - start)
        return results

    CHECKS[index] = load._replace(run=timed)
    with contextlib.redirect_stdout(io.StringIO()):
        run(["review", sys.argv[1]])
    [own] = spent
    rest = time.process_time() - own
    print(f"load {own:.3f} s, the rest {rest:.3f} s: it adds {own / rest:.1%}")
    return int(own / rest > MOST)


if __name__ == "__main__":
    sys.exit(main())
