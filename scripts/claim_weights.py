"""Fit the weights by which `facts` doubts a claim in a free rewrite.

A logistic regression sets the claims planted in benchmarks/rewrites/tuned.jsonl.gz against every
sentence of the faithful rewrites. Copy the weights, rounded, to facts/comparison/claims.py. Then
choose the threshold there with `facts_figures.py pairs`, for under three doubts on a rewrite.
"""

import numpy as np
from facts_figures import TUNED, load

from copydesk import text
from copydesk.facts.comparison.claims import candidates
from copydesk.facts.comparison.texts import check_statements, sheets

# One planted claim counts for several faithful sentences, of which there are far more.
IMPORTANCE = {"omitted": 4, "invented": 4, "scope": 1.5}
RIDGE = 2


def signs(before: str, after: str) -> dict[tuple[bool, str], dict[str, float]]:
    """By whether a run of words is the original's, and by its text."""
    side, _ = check_statements(*sheets(*(text.parse(each, "markdown") for each in (before, after))))
    return {
        (each.side.is_before, " ".join(map(each.sheet.text, each.run))): each.signs(freedom)
        for each, freedom in candidates(side)
        if freedom
    }


def main() -> None:
    rows: list[tuple[dict[str, float], bool, float]] = []
    for pair in load(TUNED):
        faithful = signs(pair["before"], pair["after"])
        rows += ((each, False, 1) for each in faithful.values())
        for change in (each for each in pair["changes"] if each["kind"] in IMPORTANCE):
            found = signs(pair["before"], pair["after"].replace(change["find"], change["put"]))
            new = [
                key for key in found.keys() - faithful if key[0] == (change["kind"] != "invented")
            ]
            if new:
                longest = max(sorted(new), key=lambda key: len(key[1]))
                rows.append((found[longest], True, IMPORTANCE[change["kind"]]))
    x = np.array([[*each.values(), 1] for each, _, _ in rows], dtype=float)
    y, importance = (np.array([row[n] for row in rows], dtype=float) for n in (1, 2))
    weights = np.zeros(x.shape[1])
    for _ in range(25):  # Newton's method
        p = 1 / (1 + np.exp(-x @ weights))
        curve = (x.T * importance * p * (1 - p)) @ x + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, x.T @ (importance * (y - p)) - RIDGE * weights)
    print(dict(zip([*rows[0][0], "intercept"], weights.round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main()
