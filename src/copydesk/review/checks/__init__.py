"""Every check, in the order of a report. To add one, write its module and list it here."""

from copydesk.review.checks import (
    constitution,
    craft,
    evidence,
    load,
    outline,
    sources,
    tells,
    voice,
)
from copydesk.review.protocol import Check

# Gates come first, in the order that settles a conflict: facts, then voice, then style.
CHECKS = [
    Check("evidence", "Evidence", evidence.run),
    Check("sources", "Sources", sources.run),
    Check("critic", "Constitution", constitution.run),
    Check("lint", "Tells", tells.run, quick=True),
    Check("voice", "Voice", voice.run),
    Check("style", "Craft", craft.run),
    Check("load", "Reading ease", load.run),
    Check("outline", "Outline", outline.run),  # Last, since its note draws on the others.
]
