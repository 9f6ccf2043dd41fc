"""A small real trial: A0 and A3, three inputs, seed 0. Run with -s to see its measures."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.live

INPUTS = ("library-fines", "bridge-limit", "orchard-frost")


def test_a_real_model_runs_a_trial_that_waits_for_its_labels(cli, live_flags):
    inputs = [word for name in INPUTS for word in ("--input", name)]
    assert cli("trial", "init", "--arms", "A0,A3", "--seeds", "0", *inputs).status == 0

    # One call at a time, so that no call's seconds include its wait for another.
    ran = cli("trial", "run", *live_flags, "--concurrency", "1", "--json")

    assert ran.status == 0, ran.err
    free, compiled = ran.json["cells"]
    assert [len(cell["reports"]) for cell in (free, compiled)] == [3, 3]
    assert free["computed"]["invalid_ids"] == "not comparable"
    assert free["computed"]["words"] > 0
    for measure in ("invalid_ids", "absent_figures", "unbacked", "uncited", "broken_quotes"):
        assert compiled["computed"][measure] == 0
    assert compiled["computed"]["rendered_quotes"] == 9

    assert cli("trial", "run", *live_flags, "--max-calls", "0", "--json").json["written"] == 0
    decided = cli("trial", "decide", "--json").json
    assert decided["cells"][1]["verdict"] == "undecided"
    assert decided["to_label"] > 0
    print(Path("trial/results.md").read_text(encoding="utf-8"))
