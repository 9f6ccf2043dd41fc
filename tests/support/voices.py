"""The example writer and their impostors, taught once for all the tests that only read."""

from functools import cache
from pathlib import Path

from copydesk import text, voice

EXAMPLES = Path(__file__).parents[2] / "examples"
HELD_OUT = "wilf.md"


def plain(source):
    return text.parse(source, format="text")


def example(name):
    return text.read(EXAMPLES / name)


def posts():
    """The writer's posts, less the one that is held out."""
    paths = sorted((EXAMPLES / "samples").glob("*.md"))
    return [text.read(path) for path in paths if path.name != HELD_OUT]


def held_out():
    return example(f"samples/{HELD_OUT}")


def impostors():
    return [text.read(path) for path in sorted((EXAMPLES / "impostors").glob("*.md"))]


@cache
def calibrated():
    return voice.teach(posts(), impostors())


@cache
def uncalibrated():
    return voice.teach(posts())


def stored(folder):
    """Every file of a saved voice, by its path inside the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
