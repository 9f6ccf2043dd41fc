"""Fuzz the readers with shuffled markup and damaged Word files. Not part of CI.

    python scripts/fuzz_readers.py --seconds 600

A failure is cut down to the fewest fragments that still fail, and printed to become a test.
"""

import argparse
import io
import random
import sys
import time
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import docx

from copydesk import text
from copydesk.errors import InputError

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.markup import FRAGMENTS, TEXT_FORMATS, check_mapping, notebook


def fault(read: Callable[[], text.Document]) -> str | None:
    try:
        check_mapping(read())
    except InputError:
        return None
    except BaseException as error:  # A panic in a compiled library is not an Exception.
        if isinstance(error, KeyboardInterrupt):
            raise
        place = error.__traceback__
        while place and place.tb_next:
            place = place.tb_next
        return f"{type(error).__name__} at line {place and place.tb_lineno}"
    return None


def parse(source: str, format: str) -> text.Document:
    if format == "notebook":
        source = notebook(source, ("code", source), source, ensure_ascii=len(source) % 2)
    return text.parse(source, format)


def shrink(pieces: list[str], format: str, wanted: str) -> str:
    for index in [*reversed(range(len(pieces)))] * 2:
        fewer = pieces[:index] + pieces[index + 1 :]
        if fault(partial(parse, "".join(fewer), format)) == wanted:
            pieces = fewer
    return "".join(pieces)


def word_file(rng: random.Random) -> bytes:
    """A real document with a few bytes changed, in the archive or in its main part."""
    document, saved = docx.Document(), io.BytesIO()
    for style in ("Heading 1", "Normal", "List Bullet", "Quote"):
        words = (piece for piece in rng.choices(FRAGMENTS, k=8) if piece != "\x0c")
        document.add_paragraph("".join(words), style)
    document.save(saved)

    def damage(data: bytes) -> bytes:
        changed = bytearray(data)
        for _ in range(rng.randrange(3)):
            changed[rng.randrange(len(changed))] = rng.randrange(256)
        return bytes(changed)

    if rng.random() < 0.5:
        return damage(saved.getvalue())
    repacked = io.BytesIO()
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(repacked, "w") as new:
        new.writestr("word/document.xml", damage(old.read("word/document.xml")))
    return repacked.getvalue()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, stop = random.Random(options.seed), time.monotonic() + options.seconds
    seen: set[tuple[str, str]] = set()
    runs = 0
    while time.monotonic() < stop:
        runs += 1
        if runs % 200 == 0:
            found = fault(partial(text.from_bytes, word_file(rng), "docx"))
            if found and ("docx", found) not in seen:
                seen.add(("docx", found))
                print(f"docx: {found}: run {runs} of seed {options.seed}", flush=True)
        # A small alphabet for each draft makes matching pairs of markup likely.
        pieces = rng.choices(rng.sample(FRAGMENTS, rng.randint(3, 25)), k=rng.randint(1, 50))
        format = rng.choice([*TEXT_FORMATS, "notebook"])
        found = fault(partial(parse, "".join(pieces), format))
        if found and (format, found) not in seen:
            seen.add((format, found))
            print(f"{format}: {found}: {shrink(pieces, format, found)!r}", flush=True)
    print(f"{runs:,} drafts, {len(seen)} kinds of failure")
    return bool(seen)


if __name__ == "__main__":
    sys.exit(main())
