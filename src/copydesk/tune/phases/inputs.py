"""The inputs that score a quick run, and those kept back for a final comparison."""

from __future__ import annotations

from itertools import cycle

from copydesk.tune.phases import drafting, own_cases
from copydesk.tune.phases.prompts import Brief
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import ExperimentRound, Fixture, Split, State, UserCase

SCORING, FEWEST_SCORING = 6, 5
MOST_OWN = 20
"""Of the user's cases on each side of a quick run. A standard run uses them all."""


def scoring_names(state: State) -> list[str]:
    return _names(state, "s", max(SCORING, min(len(own_cases.seen(state)), MOST_OWN)))


def scoring(session: Session) -> list[Fixture]:
    state = session.state
    return _fresh(session, scoring_names(state), own_cases.seen(state), "scoring", FEWEST_SCORING)


def held_out(session: Session, current: ExperimentRound) -> list[Fixture]:
    """The test split, once. A later run, or a quick one, has inputs of its own."""
    state = session.state
    if current.validated and not any(earlier.split == "test" for earlier in state.conclusions):
        return state.split("test")
    own = own_cases.unspent(state)
    count = max(16 if current.validated else 10, min(len(own), MOST_OWN))
    # Under six pairs, no result can reach p < 0.05.
    return _fresh(session, _names(state, "h", count), own, "held-out", 6)


def _names(state: State, prefix: str, count: int) -> list[str]:
    return [f"{prefix}{state.cycle}-{number:02}" for number in range(1, count + 1)]


def _fresh(
    session: Session, names: list[str], own: list[UserCase], split: Split, least: int
) -> list[Fixture]:
    """The user's cases first, and the rest written by a model. This cycle alone uses them."""
    state, prefix = session.state, names[0].partition("-")[0] + "-"
    if not any(name.startswith(prefix) for name in state.fixtures):
        mine = own_cases.as_fixtures(own, names, split)
        evals = state.evals if state.validated else state.bootstrap or []
        # Every third is ordinary, so that a change which harms the usual case is noticed.
        aims = cycle(item.failure or f"missing this: {item.criterion}" for item in evals)
        briefs = [
            Brief(name, {}, "" if n % 3 == 2 else next(aims, ""))
            for n, name in enumerate(names[len(mine) :])
        ]
        written = drafting.write_inputs(session, briefs, split, least - len(mine))
        drafting.add_fixtures(session, [*mine, *written])
    return [fixture for name, fixture in state.fixtures.items() if name.startswith(prefix)]
