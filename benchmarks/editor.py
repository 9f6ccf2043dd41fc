"""Time the language server's diagnostics for a 5,000-word draft after an edit.

A real client types into a real `copydesk lsp`. The figure is the server process's CPU time, from
the bytes of the change to the bytes of the diagnostics. Exits with 1 if a median reaches 50 ms.
It reads that time from Linux's per-process clock.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from copydesk import store, text, voice

TARGET_MS, WORDS = 50.0, 5_000
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def long_draft(paths: list[Path]) -> str:
    pieces: list[str] = []
    paragraphs = [each for path in paths for each in path.read_text("utf-8").split("\n\n")]
    for paragraph in cycle(paragraphs):
        pieces.append(paragraph)
        if text.parse(draft := "\n\n".join(pieces)).word_count >= WORDS:
            return draft
    raise ValueError("There is no example to repeat.")


def cpu_ms(pid: int) -> float:
    """What clock_getcpuclockid(3) gives, which Python does not wrap. It covers every thread."""
    return 1000 * time.clock_gettime(~pid << 3 | 2)


async def measure(folder: Path, draft: str, edits: int) -> tuple[list[float], int]:
    """The cost of each edit, and how many diagnostics the last one had."""
    client = LanguageClient("benchmark", "1")
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda p: published.put_nowait(p))
    environment = {**os.environ, "XDG_CONFIG_HOME": str(folder)}
    # Typing never pauses here, so the slower checks do not run.
    command = sys.executable, "-m", "copydesk", "lsp", "--debounce", "0", "--pause", "600000"
    await client.start_io(*command, cwd=folder, env=environment)
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    uri, pid = (folder / "draft.md").as_uri(), client._server.pid
    item = types.TextDocumentItem(uri, "markdown", 0, draft)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    last = await published.get()
    costs, middle = [], draft.index(" the ", len(draft) // 2)
    for version in range(1, edits + 1):
        typed = f"{draft[:middle]} {'a' * version}{draft[middle:]}"
        change = types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(version, uri),
            [types.TextDocumentContentChangeWholeDocument(typed)],
        )
        before = cpu_ms(pid)
        client.text_document_did_change(change)
        last = await published.get()
        costs.append(cpu_ms(pid) - before)
        if last.version != version or any(d.code == "not-checked" for d in last.diagnostics):
            sys.exit("The server did not check the edit.")
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return costs, len(last.diagnostics)


def add_voice(folder: Path, samples: list[Path]) -> None:
    voice.save(voice.teach([text.read(path) for path in samples]), "sam", store.Project(folder))
    shutil.copytree(EXAMPLES / "writing-voice", folder / "writing-voice")
    shutil.copytree(EXAMPLES / "rules", folder / "rules")
    (folder / "copydesk.toml").write_text('voice = "sam"\n[lint]\nrules = ["rules"]\n')


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=40)
    edits = parser.parse_args().edits
    samples = sorted((EXAMPLES / "samples").glob("*.md"))
    plain, dense = long_draft(samples), long_draft([EXAMPLES / "draft.md"])
    cases = (
        ("plain prose", plain, False),
        ("dense in tells", dense, False),
        ("dense, with a voice, idiolect and house rules", dense, True),
    )
    medians = []
    for name, draft, voiced in cases:
        with tempfile.TemporaryDirectory() as folder:
            if voiced:
                add_voice(Path(folder), samples)
            costs, found = asyncio.run(measure(Path(folder), draft, edits))
        medians.append(median(costs))
        print(
            f"{name}: {text.parse(draft).word_count:,} words, {found} diagnostics; "
            f"CPU ms after an edit: median {medians[-1]:.1f}, worst {max(costs):.1f} of {edits}"
        )
    return int(max(medians) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
