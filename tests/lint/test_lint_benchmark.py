"""The benchmark runs without outside data. Its figures are not tested."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("resource")

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "run.py"


def test_the_benchmark_prints_its_tables_and_names_a_missing_peer():
    options = "--only lint vale folder --vale nowhere --sizes 100 1000 --files 3 --runs 1"

    ran = subprocess.run(
        [sys.executable, SCRIPT, *options.split()], capture_output=True, text=True, check=True
    )

    assert "| 100 words | 1,000 words | Per 10× words, to 1,000 |" in ran.stdout
    assert "| lint, unchanged |" in ran.stdout
    assert "vale was not found" in ran.stdout
