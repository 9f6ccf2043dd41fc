"""Models for tests, driven by a Python function: one in this process, one on loopback.

The function is given an `Asked`. It returns text, a dict (sent as JSON), or `CUT_OFF`,
`REFUSED` or `TOO_LONG`. A plain value stands for a function that always returns it.
"""

import json
import re
from pathlib import Path

from copydesk.models import Client, Inbox, ModelOptions
from copydesk.models.calls import ROLES
from copydesk.models.providers.base import Completion, Provider
from copydesk.store import Project
from support.model_server import CUT_OFF, REFUSED, TOO_LONG, Asked, ModelServer, as_completion

__all__ = [
    "CUT_OFF",
    "REFUSED",
    "TOO_LONG",
    "Asked",
    "ModelServer",
    "ScriptedModel",
    "answer_inbox",
    "example",
    "in_turn",
    "inside",
]


class ScriptedModel(Provider):
    """`calls` holds every `Asked` that got past the cache."""

    def __init__(self, script, name="scripted"):
        self.script, self.name = script, name
        self.calls = []

    def client(self, project=None, *, progress=None, cancel=None, **options):
        """A real client, with its real cache and budget, in the test's own project."""
        project = project or Project(Path.cwd())
        providers = dict.fromkeys(ROLES, self)
        return Client(providers, project, ModelOptions(**options), progress=progress, cancel=cancel)

    def send(self, call, max_tokens) -> Completion:
        request = call.request
        asked = Asked(request.system, call.prompt, request.schema, call.seed, max_tokens, request)
        self.calls.append(asked)
        return as_completion(self.script(asked) if callable(self.script) else self.script)


def in_turn(*replies):
    """A script that gives these replies in order, then keeps giving the last."""
    left = list(replies)
    return lambda asked: left.pop(0) if len(left) > 1 else left[0]


def inside(tag, prompt):
    """The text that `tagged(tag, …)` put in a prompt."""
    match = re.search(rf"<({tag}(?:-\d+)?)(?: [^>\n]*)?>\n(.*?)\n</\1>", prompt, re.DOTALL)
    assert match, f"the prompt has no <{tag}>"
    return match[2]


def example(schema, **fields):
    """The plainest value that fits a schema, with `fields` set wherever their names occur."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {
            name: fields[name] if name in fields else example(part, **fields)
            for name, part in schema["properties"].items()
        }
    if schema["type"] == "array":
        return [example(schema["items"], **fields)] * schema.get("minItems", 0)
    return {"string": "", "boolean": False}.get(schema["type"], schema.get("minimum", 0))


def answer_inbox(script, project=None):
    """Answer every open request as an agent would, from its file alone. Returns how many."""
    pending = Inbox(project or Project.find()).pending()
    for item in pending:
        page = item.request.read_text(encoding="utf-8")
        prompt, marked, fenced = page.rpartition("\n## Schema of the reply\n")
        schema = json.loads(fenced.strip().strip("`").removeprefix("json")) if marked else None
        asked = Asked("", prompt or page, schema)
        reply = as_completion(script(asked) if callable(script) else script)
        item.reply.write_text(reply.text, encoding="utf-8")
    return len(pending)
