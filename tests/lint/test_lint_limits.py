"""Oversized and awkward input, and runs cut short, in a real process with capped resources."""

import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")

LINT = [sys.executable, "-m", "copydesk", "lint"]
MEMORY, CPU_SECONDS = 1_000_000_000, 30


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job inherits it as ignored.


def start(*arguments):
    pipe = subprocess.PIPE
    command = [*LINT, *arguments]
    return subprocess.Popen(
        command, stdout=pipe, stderr=pipe, text=True, preexec_fn=cap, start_new_session=True
    )


def finish(process):
    out, err = process.communicate(timeout=300)
    assert "Traceback" not in err
    assert "a fault in copydesk" not in err
    return process.returncode, out, err


@pytest.mark.parametrize("suffix", ["md", "txt", "rst", "html", "tex"])
def test_a_megabyte_without_spaces_is_read(write, suffix):
    write(f"line.{suffix}", "We met in order to talk. " + "a" * 500_000 + "it,b.c-d@" * 55_000)

    status, out, _ = finish(start(f"line.{suffix}"))

    assert status == 0
    assert "wordiness.in-order-to" in out


@pytest.mark.parametrize("suffix", ["md", "mdx", "txt", "rst", "html", "tex"])
def test_deep_quotes_and_brackets_finish_or_are_refused(write, suffix):
    pairs = [("> ", ""), ("[", "]"), ("(", ")"), ("{", "}"), ("“", "”"), ('"', '"'), ("*", "*")]
    pairs += [("<blockquote>", "</blockquote>"), ("![", "](a)"), ("‘a ", "’ ")]
    for number, (opener, closer) in enumerate(pairs):
        write(f"deep/{number}.{suffix}", f"It is {opener * 5_000}so{closer * 5_000}.")
        write(f"deep/{number}-first.{suffix}", f"{opener * 5_000}so{closer * 5_000}")

    status, out, err = finish(start("deep"))

    assert status in (0, 1, 2)
    assert "20 files" in out
    assert all("nested more than 100 deep" in line for line in err.splitlines())


def test_a_word_file_that_unpacks_too_large_is_refused():
    with (
        zipfile.ZipFile("big.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        for _ in range(210):
            part.write(b" " * 1_000_000)

    status, _, err = finish(start("big.docx"))

    assert status == 2
    assert "200 MB" in err


def test_aliases_that_multiply_are_refused(write, plain):
    lines = ["a0: &a0 [ha, ha]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    write("rules.yaml", "\n".join(lines))

    status, _, err = finish(start(write("a.md", plain), "--rules", "rules.yaml"))

    assert status == 2
    assert "rules.yaml" in err
    assert "alias" in err


@pytest.mark.parametrize("rule", ["pattern: '(a|aa)+$'", "phrases: [so], after: ' (a|aa)+$'"])
def test_a_pattern_that_backtracks_is_stopped(write, rule):
    write("rules.yaml", f"- {{id: house.slow, reason: Slow., {rule}}}")
    write("a.md", f"It is so {'a' * 80}!")

    status, _, err = finish(start("a.md", "--rules", "rules.yaml"))

    assert status == 2
    assert "house.slow: the pattern ran for over 1 s" in err


def test_links_that_loop_are_passed_over_unless_named(write, plain):
    write("docs/a.md", plain)
    Path("docs/again").symlink_to(".")
    Path("docs/self.md").symlink_to("self.md")

    assert finish(start("docs"))[0] == 0
    status, _, err = finish(start("docs/self.md"))
    assert status == 2
    assert "self.md: cannot be read" in err


@pytest.mark.parametrize("output", ["text", "json"])
def test_a_closed_pipe_ends_the_run_quietly(write, slop, output):
    process = start(write("a.md", slop), "--format", output)
    process.stdout.close()

    assert process.stderr.read() == ""
    assert process.wait() == 141
    process.stderr.close()


def test_ctrl_c_during_a_folder_leaves_each_file_whole(write, plain):
    before, after = (f"{plain * 30}We met {words} talk.\n" for words in ("in order to", "to"))
    paths = [write(f"docs/{number:03}.md", before) for number in range(400)]
    process = start("docs", "--fix", "--jobs", "2")
    while paths[0].read_text() == before and process.poll() is None:
        time.sleep(0.01)

    os.killpg(process.pid, signal.SIGINT)
    status, _, err = finish(process)

    assert (status, err.strip()) == (130, "Stopped.")
    assert {path.read_text() for path in Path("docs").iterdir()} == {before, after}


@pytest.mark.parametrize("obstacle", ["read-only", "a file"])
def test_a_cache_that_cannot_be_written_is_done_without(write, plain, monkeypatch, obstacle):
    if obstacle == "read-only" and os.geteuid() == 0:
        pytest.skip("root can write anywhere")
    cache = Path("cache").absolute()
    if obstacle == "a file":
        cache.touch()
    else:
        cache.mkdir(mode=0o500)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))

    status, out, err = finish(start(write("a.md", f"{plain}\n" * 200)))

    assert (status, err) == (0, "")
    assert "a.md: passed" in out


def test_two_runs_share_one_new_cache(write, slop, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    write("a.md", f"{slop}\n" * 100)

    first, second = map(finish, [start("a.md", "--json"), start("a.md", "--json")])

    assert first == second == finish(start("a.md", "--json"))
    assert first[0] == 1
