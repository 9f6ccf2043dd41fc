"""CPU time and peak memory to index a folder of PDFs, and to search it again.

Prints Markdown. Exits with 1 if a warm search takes a second of CPU. Run `copydesk models fetch`
first: the rows with the embedding model use that copy.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from run import _LAUNCHER, _RSS_PER_MEGABYTE, COPYDESK

from copydesk.sources.embeddings import fetched_folder

QUESTION = "What happens when a machine stops answering?"
WARM_SECONDS, REPEATS = 1.0, 5


def cost(command: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """CPU seconds, with those of child processes, and the megabytes of the largest process."""
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, "7200"]
    ran = subprocess.run([*launcher, *command], env=environment, capture_output=True, text=True)
    status, cpu, _, peak = map(float, ran.stdout.split())
    if status:
        sys.exit(ran.stderr)
    return cpu, peak / _RSS_PER_MEGABYTE


def measure(folder: Path, environment: dict[str, str]) -> dict[str, tuple[float, float]]:
    search = [*COPYDESK, "search", QUESTION, "--sources", str(folder)]
    last = max(folder.iterdir())
    aside = last.rename(folder.parent / last.name)
    costs = {"index all but one": cost(search, environment)}
    aside.rename(last)
    costs["add the last"] = cost(search, environment)
    warm = sorted(cost(search, environment) for _ in range(REPEATS))
    return costs | {"warm search (median)": warm[REPEATS // 2]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="A folder of PDFs.")
    parser.add_argument("--files", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="Keep the indexes here, to profile a search.")
    options = parser.parse_args()
    files, slowest = sorted(options.folder.glob("*.pdf"))[: options.files], 0.0
    print(f"{len(files)} PDFs, {sum(each.stat().st_size for each in files) / 1e6:.0f} MB\n")
    print("| ranked by | job | CPU | memory |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "sources")
        folder.mkdir()
        for file in files:
            shutil.copy(file, folder)
        for name, model in (("words", ""), ("meaning", str(fetched_folder()))):
            environment = {
                **os.environ,
                "XDG_CACHE_HOME": str(Path(options.keep or scratch, name).absolute()),
                "COPYDESK_SOURCES_EMBEDDING_MODEL": model,
            }
            costs = measure(folder, environment)
            for job, (cpu, megabytes) in costs.items():
                print(f"| {name} | {job} | {cpu:.2f} s | {megabytes:.0f} MB |", flush=True)
            slowest = max(slowest, costs["warm search (median)"][0])
    return int(slowest >= WARM_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
