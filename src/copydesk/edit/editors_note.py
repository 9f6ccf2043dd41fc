"""The editor's note on the whole draft, and its suggested order, for a full edit."""

from __future__ import annotations

from copydesk.models import BudgetSpent, Client, ModelOptions
from copydesk.outline.judging import judge, sketch
from copydesk.outline.note import write_note
from copydesk.readability.load import measure_in
from copydesk.text import Document
from copydesk.text.phrasing import one_line
from copydesk.workspace import Workspace


def editors_note(document: Document, workspace: Workspace, client: Client, *, ask: bool) -> str:
    """The note takes more calls than the whole edit. Without `ask`, only cached replies are used.

    The requests are those of `copydesk outline`, so that its replies serve.
    """
    outline = sketch(measure_in(workspace, document))
    if "judge" not in client.roles or not outline.paragraphs:
        return ""
    if not ask:
        cache = ModelOptions(max_calls=0)
        client = Client({"judge": client.provider("judge")}, client.project, cache)
    try:
        judge([outline], client)
        write_note(outline, client, outline.load.findings)
    except BudgetSpent:
        if ask:
            raise
    lines = [each.message for each in outline.note]
    if lines:
        # The note speaks of parts by number, and the writer's copy has none.
        for number, part in enumerate(outline.paragraphs, 1):
            opening = one_line(document.quote(part.span), 40)
            lines.append(f"{outline.unit.capitalize()} {number} begins “{opening}”")
    lines += (f"“{one_line(document.quote(f.span), 80)}”: {f.message}" for f in outline.findings)
    return "\n".join(lines)
