"""`inbox`: requests as files, answered by a person or a coding agent."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk.errors import InputError, Waiting, nearest
from copydesk.models.providers.base import Call, Completion, Provider
from copydesk.models.secrets import without_keys
from copydesk.models.validation import storable, unfenced
from copydesk.page.markdown import fenced
from copydesk.store import Project, write_atomic
from copydesk.text.encoding import read_text
from copydesk.text.phrasing import counted

_REQUEST = ".request.md"
# The request names one of these, but an editor or an agent may prefer another.
_REPLIES = (".reply.md", ".reply.json", ".reply.txt", ".reply.md.txt", ".reply.json.txt")
_STAMP = "<!-- copydesk inbox request, format 1, reply: {} -->"
_FILE_STEPS = re.compile(r"to this file:\n.*?run the same copydesk command again\.", re.DOTALL)


@dataclass(frozen=True)
class Pending:
    """A request that waits for its reply."""

    id: str
    request: Path
    reply: Path

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "request": str(self.request), "reply": str(self.reply)}


class Unanswered(Waiting):
    """Requests are in the inbox; the same call goes on once their replies are."""

    def __init__(self, pending: Sequence[Pending], problems: Sequence[str] = ()) -> None:
        self.pending, self.problems = tuple(pending), tuple(problems)
        count = counted(len(pending), "reply", "replies")
        lines = [
            *problems,
            f"Waiting for {count} in the inbox. Read each request, write its reply, "
            "then run the same command again.",
            *(f"  request: {item.request}\n  reply:   {item.reply}" for item in pending),
        ]
        details = {
            "inbox": str(pending[0].request.parent),
            "requests": [item.to_json() for item in pending],
            "problems": list(problems),
        }
        super().__init__("\n".join(lines), details)


def as_one(waits: Sequence[Unanswered]) -> Unanswered:
    """Several waits together, with each request and problem named once."""
    return Unanswered(
        list(dict.fromkeys(item for each in waits for item in each.pending)),
        list(dict.fromkeys(problem for each in waits for problem in each.problems)),
    )


class Inbox(Provider):
    name = "inbox"

    def __init__(self, project: Project, folder: Path | None = None) -> None:
        self._project = project
        self.folder = (folder or project.state / "inbox").absolute()

    def pending(self) -> list[Pending]:
        """The requests that have no reply yet."""
        return [item for item in self._requests() if self._reply(item.id) is None]

    def answer(self, request_id: str, reply: str) -> None:
        """Write a reply. It is validated when the command that asked runs again."""
        requests = {item.id: item for item in self._requests()}
        if request_id not in requests:
            raise InputError(f"No request “{request_id}” is open. {nearest(request_id, requests)}")
        write_atomic(requests[request_id].reply, storable(reply))

    def clear(self) -> int:
        """Withdraw the requests that have no reply, and count them."""
        pending = self.pending()
        for item in pending:
            item.request.unlink(missing_ok=True)
        return len(pending)

    def send(self, call: Call, max_tokens: int) -> Completion:
        name = self._id(call)
        if (reply := self._reply(name)) is not None:
            return Completion(unfenced(read_text(reply), ("", "text", "txt", "markdown", "md")))
        suffix = ".reply.md" if call.request.schema is None else ".reply.json"
        item = Pending(name, self.folder / (name + _REQUEST), self.folder / (name + suffix))
        self._project.ensure_state()
        page = _page(call, item.reply, suffix)
        write_atomic(item.request, without_keys(storable(page), prose=True))
        rejected = f"The reply to {name} was not accepted: {call.problem}"
        raise Unanswered([item], [rejected] if call.problem else [])

    def stored(self, call: Call) -> None:
        """Move the exchange aside, so that the folder shows only what is still to do."""
        name = self._id(call)
        answered = self.folder / "answered"
        answered.mkdir(exist_ok=True)
        for suffix in (*_REPLIES, _REQUEST):
            with suppress(FileNotFoundError):
                kept = answered / f"{name}{'.second' * bool(call.problem)}{suffix}"
                (self.folder / (name + suffix)).replace(kept)

    def _id(self, call: Call) -> str:
        """The same for a second try, so that a mended reply goes where the first one went."""
        label = re.sub(r"[^a-z0-9]+", "-", call.request.purpose.lower()).strip("-")[:40]
        return f"{label or 'call'}-{Call(call.request).key(self)[:10]}"

    def _reply(self, name: str) -> Path | None:
        """An empty file is a reply that someone has yet to write."""
        paths = (self.folder / (name + suffix) for suffix in _REPLIES)
        return next((path for path in paths if path.is_file() and read_text(path).strip()), None)

    def _requests(self) -> list[Pending]:
        found = []
        for path in sorted(self.folder.glob("*" + _REQUEST)):
            name, page = path.name.removesuffix(_REQUEST), read_text(path)
            for suffix in _REPLIES:
                if page.startswith(_STAMP.format(suffix)):
                    found.append(Pending(name, path, self.folder / (name + suffix)))
        return found


def _page(call: Call, reply: Path, suffix: str) -> str:
    request = call.request
    form = "the text" if request.schema is None else "one JSON object that fits the schema below"
    parts = [
        _STAMP.format(suffix),
        f"# Request: {request.purpose}",
        f"You are the {request.role}. Write {form}, and nothing else, to this file:",
        f"    {reply}",
        "Answer from this request alone. Once every request has its reply, "
        "run the same copydesk command again.",
    ]
    if request.seed or request.repeat:
        parts.append(
            f"This is seed {request.seed}, repeat {request.repeat}. "
            "If another request reads the same, answer each afresh."
        )
    if call.earlier_tries:
        parts.append("An earlier reply to this request could not be used. Answer it afresh.")
    if call.problem:
        parts += [
            "## Your first reply was not accepted",
            f"What is wrong: {call.problem}",
            "You have one more try. This is what you wrote:",
            fenced(call.rejected),
        ]
    if request.system:
        parts += ["## Instructions", request.system]
    parts += ["## Prompt", *filter(None, (request.prefix, request.prompt))]
    if request.schema is not None:
        schema = json.dumps(request.schema, ensure_ascii=False, indent=2)
        parts += ["## Schema of the reply", fenced(schema, "json")]
    return "\n\n".join(parts) + "\n"


def with_other_steps(page: str, steps: str) -> str:
    """A request's page for a reader who replies some other way than by writing the file."""
    return _FILE_STEPS.sub(lambda _: steps, page.partition("\n")[2].lstrip(), count=1)
