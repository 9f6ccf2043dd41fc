"""What a phase works with: the state, a way to ask the user, and a way to ask a model."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn

from copydesk.errors import CopydeskError
from copydesk.models import Client, Failure, Request
from copydesk.models.inbox import Inbox, Pending, Unanswered, as_one
from copydesk.tune.output import derived_files
from copydesk.tune.run.questions import Answer, Choice, Item, Material, Question
from copydesk.tune.storage import journal
from copydesk.tune.storage.state import Fixture, State, Trace
from copydesk.tune.storage.workspace import Workspace

AT_A_TIME = 5


class Asked(Exception):
    """The run has reached a question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Paused(Exception):
    """The user has asked the run to stop."""


@dataclass(frozen=True)
class Session:
    """A phase is entered again from its top after every question, crash and pause.

    So it changes the state only once a step's work is complete, and then saves.
    """

    workspace: Workspace
    state: State
    client: Client
    runner: Client
    """The client whose writer follows the skill."""
    auto: bool
    tell: Callable[[str], None]
    requests: list[Pending] = field(default_factory=list)
    """Put in the inbox ahead of need, to be answered along with a question."""

    @property
    def saves_commands(self) -> bool:
        """A quick run through the inbox, where each step that waits for a model costs a command."""
        quick = self.state.depth == "quick" and not self.state.validated
        return quick and isinstance(self.client.provider("writer"), Inbox)

    def meanwhile(self, step: Callable[[], object]) -> None:
        """Put in the inbox now what `step` will ask for once a question is answered."""
        try:
            step()
        except Unanswered as waiting:
            self.requests.extend(waiting.pending)

    def save(self) -> None:
        self.workspace.save(self.state)
        if self.workspace.pause_file.exists():
            raise Paused

    def publish(self) -> None:
        self.save()
        derived_files.publish(self.workspace, self.state)

    def log(self, kind: str, text: str) -> None:
        journal.record(self.workspace, self.state.cycle, kind, text)

    def warn(self, text: str) -> None:
        self.log("warning", text)
        self.tell(text)

    def ask(self, question: Question) -> Answer:
        if question.id in self.state.answers:
            return self.state.answers[question.id]
        if self.auto and question.proposed:
            self.state.answers[question.id] = Answer(question.proposed)
            return self.state.answers[question.id]
        raise Asked(question)

    def hold(self, question: Question) -> NoReturn:
        """Stop here, and put the same question again on resuming."""
        del self.state.answers[question.id]
        raise Paused

    def gather_labels(
        self,
        name: str,
        text: str,
        items: Sequence[Item],
        *,
        choices: tuple[Choice, ...] = (),
        fail_needs_note: bool = False,
    ) -> bool:
        """Ask for labels in fives. False if the user took one of `choices` and stopped early."""
        for start in range(0, len(items), AT_A_TIME):
            five = items[start : start + AT_A_TIME]
            if left := tuple(item for item in five if item.id not in self.state.labels):
                batch = f"{name}.{start // AT_A_TIME + 1}"
                if batch in self.state.answers:
                    return False
                place = f" ({start + 1} to {start + len(five)} of {len(items)})"
                shown = text + place * (len(items) > AT_A_TIME)
                question = Question(batch, "labels", shown, choices, items=left)
                raise Asked(replace(question, fail_needs_note=fail_needs_note))
        return True

    def try_draft(self, request: Request, check: Callable[[Any], str | None] | None = None) -> Any:
        """A model's structured reply, or its `Failure`."""
        reply = self.client.call(
            replace(request, seed=self.state.seed, repeat=self.state.retries, check=check)
        )
        return reply if isinstance(reply, Failure) else reply.data

    def draft(self, request: Request, check: Callable[[Any], str | None] | None = None) -> Any:
        """A reply that the run cannot go on without."""
        data = self.try_draft(request, check)
        if isinstance(data, Failure):
            self.give_up(f"{request.purpose}: {data.message}")
        return data

    def give_up(self, problem: str) -> NoReturn:
        self.state.retries += 1
        self.workspace.save(self.state)
        raise CopydeskError(
            f"{problem}\nThe run is saved. Run the command again for a fresh try, "
            "or name a stronger --model."
        )


def together(*steps: Callable[[], Any]) -> list[Any]:
    """Each step's result. One that waits for the inbox lets the others add their requests."""
    results, waiting = [], []
    for step in steps:
        try:
            results.append(step())
        except Unanswered as unanswered:
            waiting.append(unanswered)
    if waiting:
        raise as_one(waiting)
    return results


def show_trace(fixture: Fixture, trace: Trace) -> tuple[Material, ...]:
    title = "Output" if trace.source == "run" else f"Output ({trace.source})"
    result = (
        Material("The run failed", trace.error) if trace.error else Material(title, trace.output)
    )
    return Material("Input", fixture.input), result
