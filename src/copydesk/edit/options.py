"""The choices that an edit takes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import get_args

from copydesk.errors import InputError, nearest
from copydesk.revise.prompts import Depth

DEPTHS: tuple[Depth, ...] = get_args(Depth)

_CUT = (
    r"short(?:er|en)|cut(?:ting)?|trim|halve|condense|abridge|summari[sz]e|omit|leav(?:e|ing) out"
    r"|(?:half|third|quarter|\d+ ?%) (?:of )?(?:the|its|as) (?:length|size|long|words)"
    r"|(?:under|within|at most|no more than|max(?:imum)?|to|in|fit) (?:about |on )?"
    r"(?:[\d,]+|a|one|two|three|four|five) (?:words|pages?|paragraphs?|sentences?|characters)"
    r"|(?:drop|remove|delete) the \w* ?(?:part|section|paragraph|details?|examples?)"
    r"|only the (?:essentials|main|key)|briefer|more concise"
)
_FORBIDDEN = r"(?:not|n['’]t|never|no|without|nothing)\b"


@dataclass(frozen=True, kw_only=True)
class Options:
    depth: Depth | None = None
    """By default “line”. A rewrite made elsewhere may by default go as deep as it likes."""
    brief: str = ""
    """The user's own instruction."""
    cuts: bool | None = None
    """Whether claims may be left out. By default, if the brief asks for a shorter text."""
    judge: bool = True
    """Whether a model, if there is one, reads each passage for changes of meaning."""
    outline: bool = False
    """For a full edit: have the argument judged first, though that takes about five more calls."""

    def __post_init__(self) -> None:
        if self.outline and self.depth not in (None, "full"):
            raise InputError("The outline is for a full edit. Leave out it or the depth.")
        if self.depth is not None and self.depth not in DEPTHS:
            raise InputError(f"“{self.depth}” is not a depth. {nearest(self.depth, DEPTHS)}")

    @property
    def allows_cuts(self) -> bool:
        if self.cuts is not None:
            return self.cuts
        return any(
            not re.search(_FORBIDDEN, clause[: found.start()]) and "nothing" not in clause
            for clause in re.split(r"[,;.](?!\d)|\bbut\b", self.brief.lower())
            if (
                found := re.search(
                    rf"\b(?:{_CUT})\b(?! (?:the )?(?:sentences|words|jargon))", clause
                )
            )
        )
