"""The notice for a file that another one pulls in, since no reader follows it there."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from copydesk.text.readers.builder import Builder

_NOTICE = "it includes “{}”, which was not checked. Name that file too, or its folder."


def note_include(builder: Builder, target: str) -> None:
    builder.notices.append(_NOTICE.format(" ".join(target.split())))


def without_checked(notices: Iterable[str], path: Path, checked: Collection[str]) -> list[str]:
    """The notices of `path`, less those for includes whose real paths are in `checked`."""

    def was_checked(notice: str) -> bool:
        named = re.fullmatch(_NOTICE.format("(.+)"), notice)
        # The folder is a variable, as in “{docs}/a.adoc” or Antora's “partial$a.adoc”.
        if named and (tail := re.fullmatch(r".*[$}]/?(.+)", named[1])):
            return any(each.endswith(os.sep + os.path.normpath(tail[1])) for each in checked)
        # LaTeX looks from the main file's folder, which may be any above this file.
        return named is not None and any(
            os.path.realpath(folder / f"{named[1]}{suffix}") in checked
            for folder in path.absolute().parents
            for suffix in ("", ".tex")
        )

    return [notice for notice in notices if not was_checked(notice)]
