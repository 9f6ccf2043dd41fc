"""Each kind of question that tune asks, as a form that works by keyboard."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copydesk import page
from copydesk.page import Child, Html, el
from copydesk.text.phrasing import one_line
from copydesk.tune import Question
from copydesk.tune.grading.evals import Eval
from copydesk.tune.run.labels import Labelled
from copydesk.tune.run.questions import Material
from copydesk.web import layout
from copydesk.web.layout import button, labelled


def question_form(question: Question, action: str) -> Html:
    choices = [
        button(
            each.label, key=str(number), main=number == 1 and not question.items, value=each.value
        )
        for number, each in enumerate(question.choices, 1)
    ]
    return el(
        "form",
        layout.hidden(question=question.id),
        el("h3", question.text),
        map(_material, question.material),
        _item(question) if question.items else None,
        _evals(question.evals) if question.kind == "evals" else None,
        _lines(question.lines) if question.kind == "lines" else None,
        _particulars(question),
        el("div", choices, class_="bar") if choices else None,
        action=action,
        class_="item",
    )


def _material(material: Material) -> Html:
    shown = {
        "diff": page.line_diff(material.text),
        "code": el("pre", material.text, tabindex=0),
        "text": el("div", material.text, class_="material"),
    }
    return el("div", el("h4", material.title), shown[material.format])


def _item(question: Question) -> Child:
    """Only the first of those that are left: once it is answered, the question loses it."""
    item = question.items[0]
    if question.kind == "outputs":
        answer: Child = (
            labelled("What the skill produced", el("textarea", name="output", rows=8)),
            el("div", button("Save", main=True, key="s", data_item=item.id), class_="bar"),
        )
    else:
        why = "A fail needs one. " if question.fail_needs_note else ""
        note = el("input", name="note", autocomplete="off", data_key="n")
        needs = "note" if question.fail_needs_note else None
        answer = (
            labelled("Note", note, f"{why}Press n to write here, and Esc to leave."),
            el(
                "div",
                button("Pass", key="p", value="pass", data_item=item.id),
                button("Fail", key="f", value="fail", data_item=item.id, data_needs=needs),
                class_="bar",
            ),
        )
    return (
        el(
            "p", el("strong", item.title), f"{len(question.items)} left in this set", class_="place"
        ),
        map(_material, item.material[:-2]),
        el("div", map(_material, item.material[-2:]), class_="columns"),
        answer,
    )


def _evals(evals: Sequence[Eval]) -> Child:
    rows = (
        el(
            "div",
            labelled(
                each.id,
                el("input", name=f"criteria.{each.id}", value=each.criterion),
                f"Code checks that it {each.check.describe()}. Reworded, it goes to a judge."
                if each.check
                else each.failure,
            ),
            layout.checkbox("drop", "Drop", value=each.id),
            class_="eval",
        )
        for each in evals
    )
    return rows, labelled("Add criteria, one a line", el("textarea", name="add", rows=2))


def _lines(lines: Sequence[str]) -> Html:
    return labelled("One a line", el("textarea", "\n".join(lines), name="lines", rows=6))


def _particulars(question: Question) -> Iterator[Html]:
    """The note or the path that some choices need."""
    for need, title in (("note", "Note"), ("path", "Path in the project")):
        if labels := [f"“{each.label}”" for each in question.choices if each.needs == need]:
            field = el("input", name=need, autocomplete="off", data_key=need[0])
            yield labelled(title, field, f"For {' or '.join(labels)}.")


def label_list(labels: Sequence[Labelled]) -> Child:
    rows = [
        (
            one_line(each.input, 70),
            each.criterion,
            f"{each.label.verdict} {each.label.note}",
            button("Reopen", type="button", data_reopen=each.id),
        )
        for each in labels
    ]
    table = page.table(("Input", "Criterion", "Label", ""), rows)
    return page.details(f"Labels so far ({len(rows)})", table) if rows else None


def label_form(given: Labelled) -> Html:
    shown = (Material("Input", given.input), Material("Output", given.output))
    note = el("input", name="note", value=given.label.note, autocomplete="off", data_key="n")
    answers = (
        button("Pass", key="p", value="pass", data_item=given.id),
        button("Fail", key="f", value="fail", data_item=given.id),
        button("Leave it", type="button", data_reopen="none"),
    )
    return el(
        "form",
        el("h3", given.criterion or "Is this output good enough?"),
        el("p", page.badge("labelled"), f" {given.label.verdict}, by a {given.label.by}"),
        el("div", map(_material, shown), class_="columns"),
        labelled("Note", note),
        el("div", answers, class_="bar"),
        action="/api/tune/relabel",
        class_="item",
    )
