"""Show a tuning run, and put its questions to someone at a terminal."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import click
import oslex

from copydesk import tune
from copydesk.cli.output import Styled, notice, say, show, verdict
from copydesk.errors import InputError
from copydesk.page.blocks import Badge, Verbatim
from copydesk.store import dump_yaml, encode, parse_yaml

_QUIT = tune.Choice("quit", "Stop for now; everything is saved")


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def show_status(status: tune.Status) -> None:
    if not status.phases:
        return
    # The mode, and the result, are each said once on a screen.
    asked = status.question
    below = "".join([asked.text, *(part.text for part in asked.material)]) if asked else ""
    mode = f", {status.mode}" * (status.mode not in below + status.summary)
    say(Styled(status.skill.name, "bold"), f": {status.depth}{mode}")
    say(Styled(f"Workspace: {status.workspace}", "dim"))
    for step in status.steps:
        say(f"  {step.title:<30}", Badge(step.status))
    for line in status.experiments:
        say(line)
    if status.baseline is not None and status.score is not None:
        scores = f"baseline {status.baseline:.1%}, best {status.score:.1%}"
        say(f"On the scoring fixtures: {scores}.")
    for note in status.notes:
        if note not in below:
            say(Styled(note, "yellow"))
    if status.summary not in below:
        say(Styled(status.summary, "bold"))


def show_next_step(status: tune.Status) -> None:
    if status.status != "done":
        say(f"{'Paused. ' * (status.status == 'paused')}Go on, with your --model: {status.resume}")
        return
    if status.unapplied:
        say("The original is unchanged. To write the kept changes: copydesk tune apply")
    say("For the dashboard: copydesk tune dashboard. For another run here, give --depth.")


def show_material(material: Iterable[tune.Material]) -> None:
    for part in material:
        say(Styled(part.title, "cyan"))
        show(Verbatim(part.text, part.format))


def show_question(question: tune.Question) -> None:
    """The whole question, for someone who will reply with `tune answer`."""
    _introduce(question)
    for item in question.items:
        _show_item(item)
    say()
    for choice in question.choices:
        say(f"  {choice.value}{f' --{choice.needs} …' if choice.needs else ''}: {choice.label}")
    if question.kind == "labels":
        say(f"Reply with: copydesk tune answer fail --item {question.items[0].id} --note '…'")
    elif question.choices:
        say("Reply with: copydesk tune answer CHOICE")
    if question.kind not in ("choice", "script"):
        shape = oslex.quote(json.dumps(question.example, ensure_ascii=False))
        say(f"In full:    copydesk tune answer {shape}")


def show_requests(requests: Sequence[dict[str, Any]]) -> None:
    if requests:
        say("\nThese inbox requests are ready too. Replying before you answer saves a command.")
    for item in requests:
        say(f"  request: {item['request']}\n  reply:   {item['reply']}")


def show_audit(report: tune.Audit, passed: bool, *, every: bool) -> None:
    shown = [finding for finding in report.findings if every or not finding.minor]
    for finding in shown:
        tags = ", ".join(filter(None, (finding.rule, finding.status)))
        priority = Badge(f"{finding.priority} priority")
        say(Styled(finding.where, "bold"), "  ", priority, "  ", Styled(tags, "dim"))
        say(f"  > {finding.quote}\n  {finding.problem}\n  Fix: {finding.fix}\n")
    count, minor = len(shown), len(report.findings) - len(shown)
    rest = f", apart from {minor} minor that --all lists" if minor else ""
    say(f"{count or 'No'} finding{'s' * (count != 1)}{rest}. The audit ", verdict(passed), ".")


def converse(target: tune.Target, question: tune.Question) -> bool:
    """Ask until the question is answered, saving each item at once. False if the user quits."""
    _introduce(question)
    waiting: tune.Question | None = question
    while waiting:
        try:
            reply = _ask_item(waiting) if waiting.items else _ask_choice(waiting)
            if reply.get("choice") == _QUIT.value:
                return False
            waiting = tune.answer(target, reply, question.id).question
        except InputError as error:
            notice(Styled(str(error), "red"))
    return True


def _introduce(question: tune.Question) -> None:
    say()
    show_material(question.material)
    for line in question.lines:
        say(f"- {line}")
    say(Styled(question.text, "bold"), Styled(f"  [{question.id}]", "dim"))


def _show_item(item: tune.Item) -> None:
    say()
    say(Styled(item.title, "bold"), Styled(f"  [{item.id}]" * (item.id not in item.title), "dim"))
    show_material(item.material)


def _pick(choices: Sequence[tune.Choice], default: str | None = None) -> tune.Choice:
    """A choice, by its number or by any start of its name that no other shares."""
    offered = [*choices, _QUIT]
    for number, choice in enumerate(offered, 1):
        say(f"  {number}. ", Styled(choice.value, "bold"), f": {choice.label}" * bool(choice.label))
    while True:
        typed = click.prompt("Your choice", default=default).strip().lower()
        exact = [c for number, c in enumerate(offered, 1) if typed in (c.value, str(number))]
        found = exact or [choice for choice in offered if choice.value.startswith(typed)]
        if len(found) == 1:
            return found[0]
        notice("Type one of those names or numbers.")


def _ask_item(question: tune.Question) -> dict[str, Any]:
    item = question.items[0]
    _show_item(item)
    if question.kind == "outputs":
        say("Paste the output, then a line that holds only a full stop.")
        lines = []
        while (line := sys.stdin.readline()).rstrip("\r\n") != ".":
            if not line:
                return {"choice": _QUIT.value}
            lines.append(line)
        return {"outputs": {item.id: "".join(lines).strip()}}
    choice = _pick([tune.Choice("pass", ""), tune.Choice("fail", ""), *question.choices]).value
    if choice not in ("pass", "fail"):
        return {"choice": choice}
    needed = choice == "fail" and question.fail_needs_note
    note = click.prompt("What is wrong") if needed else _optional("Note")
    return {"labels": [{"item": item.id, "verdict": choice, "note": note}]}


def _ask_choice(question: tune.Question) -> dict[str, Any]:
    editable = question.kind in ("evals", "lines")
    edit = tune.Choice("edit", "Edit them first, in your editor")
    reply: dict[str, Any] = {}
    while (choice := _pick([*question.choices, *[edit] * editable], question.proposed)) is edit:
        reply = _edit_evals(question) if question.kind == "evals" else _edit_lines(question)
        say("Your edits go with the choice that you make now.")
    if choice.needs:
        reply[choice.needs] = click.prompt(choice.needs.capitalize())
    elif choice.value == "revise":
        reply["note"] = _optional("Note")
    return {"choice": choice.value, **reply}


def _optional(name: str) -> str:
    return str(click.prompt(f"{name} (optional)", default="", show_default=False))


def _edit_lines(question: tune.Question) -> dict[str, Any]:
    edited = click.edit("\n".join(question.lines) + "\n")
    return {} if edited is None else {"lines": [x for x in edited.splitlines() if x.strip()]}


def _edit_evals(question: tune.Question) -> dict[str, Any]:
    hint = "# Remove, change or add entries. “check: null” means a model judge.\n"
    edited = click.edit(hint + dump_yaml(encode(question.evals)), extension=".yaml")
    if edited is None:
        return {}
    entries = parse_yaml(edited, "the evals") or []
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError("The evals should be a list, each entry starting with “- id:”.")
    known = [item.id for item in question.evals]
    return {
        "drop": [name for name in known if all(entry.get("id") != name for entry in entries)],
        "change": [entry for entry in entries if entry.get("id") in known],
        "add": [entry for entry in entries if entry.get("id") not in known],
    }
