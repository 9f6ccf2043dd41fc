"""Put 20 clients on the web app at once, on loopback. Exits with 1 if any request goes wrong.

Each client has a draft of its own, and every reply is checked against that draft, so a reply
that went to the wrong client counts as an error too.
"""

from __future__ import annotations

import argparse
import base64
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import httpx

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
COPYDESK = [sys.executable, "-m", "copydesk"]
PATIENCE = 180  # seconds, for any one request or job


@contextmanager
def served() -> Iterator[str]:
    """The real command, in an empty project with one voice and no model."""
    with TemporaryDirectory() as folder:
        Path(folder, ".git").mkdir()
        shutil.copytree(EXAMPLES / "writing-voice", Path(folder, "writing-voice"))
        clean = {k: v for k, v in os.environ.items() if not k.startswith("COPYDESK_")}
        there: dict[str, Any] = {"cwd": folder, "env": {**clean, "XDG_CONFIG_HOME": folder}}
        teach = ["teach", EXAMPLES / "samples", "--name", "wren"]
        subprocess.run([*COPYDESK, *teach], check=True, capture_output=True, **there)
        serve = [*COPYDESK, "serve", "--port", "0", "--json"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, **there) as server:
            try:
                yield json.loads(server.stdout.readline())["url"]
            finally:
                server.terminate()


class Writer:
    """One client: it opens a file, types, scores the draft twice over, and downloads it."""

    def __init__(self, url: str, number: int) -> None:
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE)
        self.name = f"draft-{number}.md"
        opening = f"{'🚲 ' * number}Kit {number} went out in order to be used.\n\n"
        self.source = opening + (EXAMPLES / "draft.md").read_text(encoding="utf-8")
        self.requests = 0
        self.check_seconds: list[float] = []

    def ask(self, address: str, **body: Any) -> httpx.Response:
        self.requests += 1
        response = self.http.post(address, json=body) if body else self.http.get(address)
        return response.raise_for_status()

    def work(self, edits: int) -> None:
        self.ask("/")
        self.http.headers["x-copydesk-token"] = self.ask("/api/token").json()["token"]
        saved = self.source.replace("\n", "\r\n").encode()
        original = {"name": self.name, "data": base64.b64encode(saved).decode()}
        draft = self.ask("/api/open", **original).json()
        for _ in range(edits):
            draft["source"] += "\nWe met again.\n"
            self.check(draft)
        score = self.ask("/api/voices/score", name="wren", draft=draft).json()["score"]
        require(score["path"] == self.name, "the score is another draft's")
        self.finish(self.ask("/api/style", draft=draft).json()["job"])
        self.ask("/api/guides?q=passive")
        returned = self.ask("/api/download", draft=draft, original=original).content
        require(returned == draft["source"].replace("\n", "\r\n").encode(), "the download differs")

    def check(self, draft: dict[str, Any]) -> None:
        started = time.perf_counter()
        notes = self.ask("/api/check", draft=draft, voice="wren").json()["notes"]
        self.check_seconds.append(time.perf_counter() - started)
        units = draft["source"].encode("utf-16-le")
        marked = [units[2 * n["start"] : 2 * n["end"]].decode("utf-16-le") for n in notes]
        require(marked and marked == [n["quote"] for n in notes], "a note is out of place")

    def finish(self, job: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while (status := self.ask(f"/api/jobs/{job}").json()["status"]) == "running":
            require(time.monotonic() < deadline, "a job never finished")
            time.sleep(0.5)
        require(status == "done", f"a job ended as {status}")


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ValueError(problem)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--edits", type=int, default=5, help="checks by each client")
    options = parser.parse_args()
    if options.clients < 1 or options.edits < 2:
        parser.error("give at least one client and two edits")
    together = threading.Barrier(options.clients)

    def run(writer: Writer) -> str | None:
        together.wait()
        try:
            writer.work(options.edits)
        except (httpx.HTTPError, ValueError, KeyError) as error:
            return f"{writer.name}: {error!r}"
        return None

    with served() as url, ThreadPoolExecutor(options.clients) as pool:
        writers = [Writer(url, number) for number in range(options.clients)]
        started = time.perf_counter()
        errors = list(filter(None, pool.map(run, writers)))
        seconds = time.perf_counter() - started
        alone = Writer(url, 0)
        alone.work(options.edits)
    requests = sum(writer.requests for writer in writers)
    print(f"{options.clients} clients, {requests} requests, {len(errors)} errors, {seconds:.1f} s")
    for error in errors:
        print(f"  {error}")
    if not errors:
        waits = [each for writer in writers for each in writer.check_seconds]
        worst = quantiles(waits, n=20)[-1]
        print(f"a check among them: median {median(waits):.2f} s, 95th percentile {worst:.2f} s")
        print(f"a check alone: median {median(alone.check_seconds) * 1000:.0f} ms")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
