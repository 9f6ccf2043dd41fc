"""Phase 4: the user's cases, then inputs written to fill up, split into train, dev and test."""

from __future__ import annotations

from dataclasses import replace

from copydesk.tune.grading import sampling
from copydesk.tune.phases import drafting, own_cases
from copydesk.tune.phases.prompts import Brief
from copydesk.tune.run.session import Session


def run(session: Session) -> None:
    state = session.state
    if state.split("train", "dev", "test"):
        return
    own_cases.read_scripts(session)
    wanted, least = (60, 60) if state.depth == "deep" else (36, 30)
    written, own = [], len(state.cases)
    if wanted > own:
        dimensions = drafting.dimensions(session, "fixtures", state.taxonomy or [])
        tuples = sampling.tuples(dimensions, wanted - own, state.seed)
        briefs = [Brief(f"f{number:02}", values) for number, values in enumerate(tuples, 1)]
        written = drafting.write_inputs(session, briefs, "train", least - own)
    splits = sampling.split([fixture.id for fixture in written], state.seed)
    own_cases.add_to_splits(state)
    drafting.add_fixtures(session, (replace(f, split=splits[f.id]) for f in written))
