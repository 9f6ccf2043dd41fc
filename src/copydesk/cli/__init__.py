"""The command line. It translates arguments into library calls and renders their results."""

from copydesk.cli.root import main

__all__ = ["main"]
