"""Phase 6: measure each judge against the user's labels, on dev and then once on test. Gate 2."""

from __future__ import annotations

from copydesk.errors import CopydeskError
from copydesk.text import counted
from copydesk.tune.grading import bench, scores
from copydesk.tune.grading.evals import Eval, EvalResult
from copydesk.tune.grading.rubrics import Card, card_of, cards
from copydesk.tune.phases import build_evals, drafting, prompts
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import Split


def run(session: Session) -> None:
    state = session.state
    judged = [item for item in build_evals.unlocked(state) if item.check is None]
    if judged:
        bench.keep_traces(session, state.split("test"))
    # Every label comes first: a verdict that the user had seen would sway the rest.
    for item in judged:
        build_evals.gather(session, item, "dev")
        build_evals.gather(session, item, "test")
    for item in judged:
        _settle_on_dev(session, item)
    for item in judged:
        if state.judges[item.id].test is None:
            look_at_test(session, item)
    _gate(session)


def look_at_test(session: Session, item: Eval) -> None:
    """A judge's one look at the test split."""
    judge = session.state.judges[item.id]
    if judge.test is not None:
        raise CopydeskError(
            f"The judge {item.id} has had its one look at the test split. A second would make "
            "that a dev split. Drop the judge at gate 2, or start a new workspace."
        )
    labels = session.state.eval_labels(item.id, "test")
    judge.test = scores.agreement(labels, _verdicts(session, item, "test"))
    session.log("judge", f"{item.id} weighs {judge.test.weight:.2f} after the test split.")
    session.publish()


def _verdicts(session: Session, item: Eval, split: Split) -> dict[str, EvalResult]:
    state = session.state
    fixtures = [state.fixtures[name] for name in state.eval_labels(item.id, split)]
    results = bench.evaluate(session, [item], fixtures, state.traces, True)
    return {fixture: verdicts[item.id] for fixture, verdicts in results.items()}


def _settle_on_dev(session: Session, item: Eval) -> None:
    state = session.state
    judge = state.judges[item.id]
    while not judge.settled:
        card = card_of(state, item)
        if card is None:
            judge.dev = _verdicts(session, item, "dev")
            session.publish()
            continue
        answer = session.ask(_dev_question(card, judge.revision, f"{judge.passes}\n{judge.fails}"))
        if answer.choice == "accept":
            judge.settled = True
        else:
            missed = card.blind_spots[:6]
            drafted = session.draft(prompts.revise_judge(item, judge, missed, answer.note))
            session.log(
                "judge", f"{item.id} was revised after {counted(len(missed), 'disagreement')}."
            )
            judge.passes, judge.fails = drafted["passes"], drafted["fails"]
            judge.revision, judge.dev = judge.revision + 1, None
        session.save()


def _dev_question(card: Card, revision: int, definitions: str) -> Question:
    disagreements = (
        Material(
            f"Disagreement on {case.id}, which you marked {case.verdict}",
            f"Input:\n{case.input}\n\nOutput:\n{case.output}\n\n{case.note}",
        )
        for case in card.blind_spots
    )
    return Question(
        f"judge.{card.id}.{revision}",
        "choice",
        f"The judge {card.id} disagreed with {len(card.blind_spots)} of your dev labels. Once "
        "accepted it is frozen, and takes the test split once.",
        (Choice("accept", "Accept it"), Choice("revise", "Revise it; a note helps")),
        (
            Material("Pass, then fail", definitions),
            Material("Agreement", "\n".join([*card.figures, *card.flags])),
            *disagreements,
        ),
    )


def _gate(session: Session) -> None:
    state = session.state
    while 2 not in state.gates:
        droppable = build_evals.unlocked(state) if len(state.evals) > 1 else []
        question = Question(
            f"gate-2.{state.drafts}",
            "choice",
            "Gate 2. Do you trust these evals to decide which changes are kept?",
            (
                Choice("approve", "Approve, and start the experiments"),
                *(Choice(f"drop:{item.id}", f"Drop {item.id}") for item in droppable),
                Choice("hold", "Not yet: pause here"),
            ),
            (
                *(Material(f"Judge {card.id}", card.as_text()) for card in cards(state)),
                *drafting.show_evals(item for item in state.evals if item.check),
            ),
        )
        choice = session.ask(question).choice
        if choice == "hold":
            session.hold(question)
        if choice == "approve":
            state.gates.append(2)
            state.locked = [item.id for item in state.evals]
            session.log("gate", f"Gate 2 approved: {', '.join(state.locked)}.")
        else:
            dropped = choice.removeprefix("drop:")
            state.evals = [item for item in state.evals if item.id != dropped]
            drafting.log_override(session, f"Gate 2: dropped {dropped}")
        state.drafts += 1
        session.save()
