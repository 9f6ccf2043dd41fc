"""CPU time and peak memory of the offline commands as their input grows, beside other linters.

Prints Markdown. Exits with 1 if a command fails, needs over 1 GB, or costs more than eleven times
as much for ten times the words.
"""

from __future__ import annotations

import argparse
import math
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import peers
import workloads

COPYDESK = (sys.executable, "-m", "copydesk")
JOBS = {
    "lint": "lint draft.md",
    "teach": "teach samples --name large",
    "score": "score draft.md --voice demo",
    "facts": "facts draft.md rewrite.md",
    "verify": "verify report.md --evidence evidence.json",
    "review": "review draft.md --voice demo",
}
# These run at a usual size and at ten times it. Their folders grow with the words.
EVERYDAY = {
    "edit": "edit draft.md --from rewrite.md --diff",
    "sources": "verify rewrite.md --sources sources",
    "reviews": "review docs",
}
USUAL_WORDS = (2_000, 20_000)
PEERS = ("proselint", "vale")
MOST_GROWTH, MOST_MEGABYTES = 11, 1_000
# A run this long is not repeated: noise matters little there, and waiting does.
LONG_SECONDS = 15

# A child's peak memory starts from its parent's, so a small process starts each command.
_LAUNCHER = """
import os, resource, sys, time
limit = int(sys.argv[1])
resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ, file_actions=quiet)
_, status, used = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime,
      time.perf_counter() - start, used.ru_maxrss)
"""
_RSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    """The peak of the largest process."""
    failure: str = ""

    def __str__(self) -> str:
        return "failed" if self.failure else f"{self.cpu:.2f} s, {self.megabytes:,.0f} MB"


Costs = dict[str, dict[int, Cost]]
"""By program, then by words."""


class Bench:
    """Runs commands with a scratch cache and settings, so that the user's own take no part."""

    def __init__(self, scratch: Path, options: argparse.Namespace) -> None:
        self.scratch, self.options = scratch, options
        self.prose = workloads.Prose(options.data, options.seed)
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith("COPYDESK_")},
            "XDG_CACHE_HOME": str(scratch / "cache"),
            "XDG_CONFIG_HOME": str(scratch / "config"),
            # An installed package has its bytecode, so the first run leaves some here.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        }
        self.peers: dict[str, list[str]] = {}
        self.notes: list[str] = []
        for name in (name for name in PEERS if name in options.only):
            if not (program := peers.find(getattr(options, name))):
                self.notes.append(f"{name} was not found: put it on PATH, or give --{name}.")
            elif name == "vale":
                settings = peers.write_vale_style(scratch / "vale")
                self.peers[name] = [program, f"--config={settings}", "--output=JSON"]
            else:
                # By default it stops at its thousandth finding, and so skips most of a long text.
                settings = scratch / "proselint.json"
                settings.write_text('{"max_errors": 1000000000}', encoding="utf-8")
                self.peers[name] = [program, "check", "--config", str(settings)]

    def once(self, command: Sequence[str], folder: Path) -> Cost:
        launched = subprocess.run(
            [sys.executable, "-S", "-c", _LAUNCHER, str(self.options.limit), *command],
            cwd=folder,
            env=self.environment,
            capture_output=True,
            text=True,
            check=True,
        )
        status, cpu, wall, peak = map(float, launched.stdout.split())
        failure = ""
        if status < 0:
            failure = f"stopped by signal {-status:.0f} after {cpu:.0f} CPU seconds"
        elif status > 1 or "Traceback" in launched.stderr:
            failure = launched.stderr.strip().rpartition("\n")[2] or f"exit status {status:.0f}"
        return Cost(cpu, wall, peak / _RSS_PER_MEGABYTE, failure)

    def least(self, command: Sequence[str], folder: Path, *, cached: bool = False) -> Cost:
        """The cheapest of several runs. Unless `cached`, lint forgets its results before each."""
        costs = []
        for _ in range(self.options.runs):
            for results in () if cached else self.scratch.glob("cache/copydesk/lint-results*"):
                results.unlink()
            costs.append(cost := self.once(command, folder))
            if cost.failure or cost.cpu > LONG_SECONDS:
                break
        return cost if cost.failure else min(costs)

    def by_size(self) -> Costs:
        jobs = [name for name in JOBS if name in self.options.only]
        commands = {name: [*COPYDESK, *JOBS[name].split(), "--json"] for name in jobs}
        commands |= {name: [*command, "draft.md"] for name, command in self.peers.items()}
        costs: Costs = {name: {} for name in commands}
        for index, words in enumerate(self.options.sizes if commands else ()):
            folder = self.scratch / f"words-{words}"
            workloads.write_inputs(folder, self.prose, words)
            if "score" in jobs or "review" in jobs:
                samples = str(workloads.EXAMPLES / "samples")
                self.once([*COPYDESK, "teach", samples, "--name", "demo"], folder)
            for name, command in commands.items():
                if not index:
                    self.once(command, folder)  # Fills the caches of bytecode and shipped data.
                costs[name][words] = self.least(command, folder)
                print(f"{name}, {words:,} words: {costs[name][words]}", file=sys.stderr)
        return costs

    def everyday(self) -> Costs:
        costs: Costs = {name: {} for name in EVERYDAY if name in self.options.only}
        for words in USUAL_WORDS if costs else ():
            folder = self.scratch / f"everyday-{words}"
            workloads.write_everyday(folder, self.prose, words)
            for name, row in costs.items():
                command = [*COPYDESK, *EVERYDAY[name].split(), "--json"]
                self.once(command, folder)  # Fills the caches, and so indexes the sources.
                row[words] = self.least(command, folder)
        return {EVERYDAY[name]: row for name, row in costs.items()}

    def by_folder(self) -> dict[str, Cost]:
        home = self.scratch / "folder"
        workloads.write_small_files(home / "docs", self.prose, self.options.files)
        ours = [*COPYDESK, "lint", "docs", "--json"]
        costs = {"lint, first run": self.least(ours, home)}
        costs["lint, unchanged"] = self.least(ours, home, cached=True)
        for name, command in self.peers.items():
            costs[name] = self.least([*command, "docs"], home)
        return costs


def growth(costs: dict[int, Cost], small: int, large: int) -> float:
    """How many times the CPU time grows for each ten times the words."""
    if costs[small].failure or costs[large].failure:
        return math.nan
    return math.pow(costs[large].cpu / costs[small].cpu, 1 / math.log10(large / small))


def lead(ours: Cost, theirs: Cost) -> float:
    return math.nan if ours.failure or theirs.failure else theirs.cpu / ours.cpu


def times(ratio: float) -> str:
    return "" if math.isnan(ratio) else f"{ratio:.1f}×"


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (head, ["---"] * len(head), *rows)
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def size_tables(costs: Costs, sizes: Sequence[int]) -> Iterator[str]:
    columns, steps = [f"{words:,} words" for words in sizes], list(pairwise(sizes))
    yield table(
        ["CPU time, peak memory", *columns, *(f"Per 10× words, to {to:,}" for _, to in steps)],
        (
            [name, *row.values(), *(times(growth(row, *step)) for step in steps)]
            for name, row in costs.items()
        ),
    )
    if "lint" in costs and (rivals := [name for name in PEERS if name in costs]):
        yield table(
            ["lint is faster than", *columns],
            (
                [name, *(times(lead(costs["lint"][n], costs[name][n])) for n in sizes)]
                for name in rivals
            ),
        )


def folder_table(costs: dict[str, Cost], files: int) -> str:
    title = f"{files:,} files of {workloads.SMALL_FILE_WORDS} words"
    first = costs["lint, first run"]
    return table(
        [title, "CPU time, peak memory", "Elapsed", "CPU time against lint's first run"],
        ([name, c, f"{c.wall:.2f} s", times(lead(first, c))] for name, c in costs.items()),
    )


def faults(label: str, cost: Cost) -> Iterator[str]:
    if cost.failure:
        yield f"{label}: {cost.failure}"
    elif cost.megabytes > MOST_MEGABYTES:
        yield f"{label}: over 1 GB."


def size_faults(name: str, costs: dict[int, Cost]) -> Iterator[str]:
    for words, cost in costs.items():
        yield from faults(f"{name}, {words:,} words", cost)
    for small, large in pairwise(costs):
        if (ratio := growth(costs, small, large)) > MOST_GROWTH:
            yield f"{name}, {large:,} words: {times(ratio)} the time for ten times the words."


def parse_options() -> argparse.Namespace:
    everything = [*JOBS, *EVERYDAY, *PEERS, "folder"]
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--data", type=Path, metavar="DIR", help="take sentences from DIR/tells, not examples/")
    add("--only", nargs="+", choices=everything, default=everything, help="what to run")
    add("--sizes", nargs="+", type=int, default=[1_000, 100_000, 1_000_000], metavar="WORDS")
    add("--files", type=int, default=2_000, help="how many small files the folder holds")
    add("--runs", type=int, default=3, help="report the cheapest of this many runs")
    add("--limit", type=int, default=600, metavar="SECONDS", help="CPU time allowed for one run")
    add("--seed", type=int, default=0)
    for name in PEERS:
        add(f"--{name}", default=name, metavar="PROGRAM", help="where it is, if not on PATH")
    options = parser.parse_args()
    if min(*options.sizes, options.files, options.runs, options.limit) < 1:
        parser.error("sizes, files, runs and the limit must be 1 or more.")
    options.sizes = sorted(set(options.sizes))
    return options


def main() -> int:
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options)
        sized, everyday = bench.by_size(), bench.everyday()
        folder = bench.by_folder() if "folder" in options.only else {}
    parts = [
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores. Whole "
        f"commands, start-up included; the cheapest of up to {options.runs} runs. Text spliced "
        f"from {'the tells corpora' if options.data else 'examples/'}."
    ]
    parts += size_tables(sized, options.sizes) if sized else ()
    parts += size_tables(everyday, USUAL_WORDS) if everyday else ()
    parts += [folder_table(folder, options.files)] if folder else ()
    found = {name: list(size_faults(name, costs)) for name, costs in (sized | everyday).items()}
    for name, cost in folder.items():
        found.setdefault(name, []).extend(faults(f"{name}, folder", cost))
    missed = [f"Missed: {line}" for name in found if name not in PEERS for line in found[name]]
    notes = [*bench.notes, *(line for name in PEERS for line in found.get(name, ())), *missed]
    print(*parts, *notes, sep="\n\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
