"""Every test runs in its own empty project, with its own home and no model configured."""

import gc
import io
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from copydesk.cli.root import run

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

gc.set_threshold(200_000)  # As the command line does. Frequent collections only cost time.

MODEL_FOLDER = Path(__file__).parents[1] / "build" / "embedding-model"
FOREIGN = ("COPYDESK_", "OLLAMA_", "OPENAI_", "ANTHROPIC_", "GEMINI_", "GOOGLE_API", "GITHUB_")


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    for name in os.environ:
        if name.startswith(FOREIGN) and not name.startswith("COPYDESK_LIVE_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def embedding_model(monkeypatch):
    """The real model. Other tests rank by words, since their cache is empty."""
    from filelock import FileLock

    from copydesk.sources.embeddings import fetch_model

    MODEL_FOLDER.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(MODEL_FOLDER.with_suffix(".lock")):
        fetch_model(MODEL_FOLDER)
    monkeypatch.setenv("COPYDESK_SOURCES_EMBEDDING_MODEL", str(MODEL_FOLDER))
    return MODEL_FOLDER


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a real command line in this process: `cli("lint", "draft.md", stdin="…")`."""

    def invoke(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return invoke
