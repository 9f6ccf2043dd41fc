"""The command line. It translates arguments into library calls and renders their results."""

import gc
import os

__all__ = ["main"]


def main() -> None:
    # Imports and commands make many small objects and few cycles, so frequent collections only
    # cost time. That is why nothing is imported before this line.
    gc.set_threshold(200_000)
    # numpy's idle threads otherwise spin, which costs more than a short command's arithmetic.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    from copydesk.cli import root

    root.main()
