"""A check that no front end knows of. As a script, it is copydesk with this check registered."""

import re

from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.checks import CHECKS
from copydesk.review.protocol import Check, Priority, Result, places
from copydesk.text import Finding


class Count:
    def __init__(self, found):
        self.found = found

    def to_json(self):
        return {"llamas": len(self.found)}


def llamas(document, workspace, request):
    spans = [document.span(*each.span()) for each in re.finditer("llama", document.prose)]
    found = tuple(
        Finding("toy.llama", span, "Say alpaca.", fix=document.edit(*at, "alpaca"))
        for span, at in zip(spans, map(document.prose_range, spans), strict=True)
    )
    yield Result(
        Status.of_gate(not found),
        f"llamas: {len(found)}",
        found,
        advice=(Priority("toy", "The herd is mixed.", "Keep to one animal.", places(found)),),
        unjudged=("whether it spits",),
        reasons={"toy.llama": "Llamas spit."},
        report=Count(found),
        section=lambda: b.Table(["Animal", "Heads"], [["Llama", len(found)]]),
    )


TOY = Check("toy", "Livestock", llamas)

if __name__ == "__main__":
    from copydesk.cli import main

    CHECKS.append(TOY)
    main()
