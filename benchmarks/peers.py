"""The other linters that the benchmark runs beside ours."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from pathlib import Path

from copydesk import lint


def find(program: str) -> str | None:
    """A program beside this interpreter or on PATH, or the one at a given path."""
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ.get("PATH", "")))
    found = shutil.which(program, path=path)
    return str(Path(found).absolute()) if found else None


def write_vale_style(folder: Path) -> Path:
    """Our phrase rules as Vale's `existence` rules. Returns the settings file.

    Vale gets less to do than lint: no patterns, detectors or conditions, and no rule that only
    counts its matches or needs what follows the phrase.
    """
    style = folder / "styles" / "Copydesk"
    style.mkdir(parents=True)
    for rule in lint.builtin_rules():
        if (phrases := (*rule.phrases, *rule.swaps)) and not (rule.quiet or rule.after):
            record = {
                "extends": "existence",
                "message": "%s",
                "level": rule.level,
                "ignorecase": True,
                "tokens": [_token(phrase) for phrase in phrases],
            }
            # JSON is YAML, and Vale reads a dot in a rule's name as the end of the style's.
            path = style / f"{rule.id.replace('.', '-')}.yml"
            path.write_text(json.dumps(record, indent=1), encoding="utf-8")
    settings = folder / "vale.ini"
    settings.write_text(
        "StylesPath = styles\nMinAlertLevel = suggestion\n\n[*.md]\nBasedOnStyles = Copydesk\n",
        encoding="utf-8",
    )
    return settings


def _token(phrase: str) -> str:
    """Choices stay choices, since spelling each wording out would slow Vale down."""
    literal = re.sub(r"[.?*+\[\]{}$\\]", r"\\\g<0>", phrase.removeprefix("^"))
    return literal.replace("(", "(?:")
