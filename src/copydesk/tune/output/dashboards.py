"""The dashboard: one self-contained page of phases, scores, evals, diffs and judge cards."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from copydesk import page
from copydesk.errors import InputError
from copydesk.page import Child, Html, el
from copydesk.store import write_atomic
from copydesk.tune.grading import rubrics, scores
from copydesk.tune.original.write_back import kept_diff
from copydesk.tune.output import wording
from copydesk.tune.output.summary import Status, summarise
from copydesk.tune.run.machine import opened
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import Experiment, Round, Run, State

_CSS = """
.steps { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: 0 2.2rem; padding: 0; list-style: none; }
.steps li { display: flex; justify-content: space-between; align-items: center; gap: 1rem;
  padding: .4rem 0; border-bottom: 1px solid var(--line); }
.name { white-space: nowrap; }
"""
_TONES: dict[str, page.Tone] = {
    **dict.fromkeys(("done", "passed", "kept", "pass"), "good"),
    **dict.fromkeys(("discarded", "fail"), "bad"),
    **dict.fromkeys(("undecided", "unjudged"), "warn"),
}


def dashboard(target: Target) -> Html:
    workspace = opened(target)
    state = workspace.load()
    status = summarise(workspace, state)
    cards = rubrics.cards(state)
    lede = status.summary or (status.question.text if status.question else "The run is under way.")
    return page.whole(
        f"Tuning {state.name}",
        page.masthead(f"tune · {state.depth} · {status.mode}", state.name, lede),
        _tiles(state, status),
        (el("p", note, class_="notice") for note in status.notes),
        page.section(
            "Phases",
            el(
                "ul",
                (el("li", s.title, _badge(s.status)) for s in (*status.phases, *status.gates)),
                class_="steps",
            ),
        ),
        (_round(current, len(state.rounds) > 1) for current in reversed(state.rounds)),
        page.section("Kept, and not yet applied", _diff(kept_diff(state)))
        if status.unapplied
        else None,
        page.section("Judges", el("div", map(_card, cards), class_="columns")) if cards else None,
        page.section("Design audit", _findings(state)) if state.findings else None,
        css=_CSS,
    )


def write_dashboard(target: Target, out: Path | None = None) -> Path:
    """Save the page, by default as dashboard.html in the workspace."""
    workspace = opened(target)
    path = out or workspace.root / "dashboard.html"
    if path.resolve() in (target.skill.resolve(), workspace.state_file):
        raise InputError(f"{path} is an input of this run. Name another file for the dashboard.")
    write_atomic(path, dashboard(target))
    return path


def _badge(word: str) -> Html:
    return page.badge(word, _TONES.get(word.split()[0], "plain"))


def _diff(unified: str) -> Html:
    """Without the two lines that name the file, which would look like changes."""
    return page.line_diff(unified.split("\n", 2)[2])


def _tiles(state: State, status: Status) -> Child:
    if status.baseline is None or status.score is None:
        return None
    decisions = [entry.decision for entry in state.rounds[-1].experiments]
    final = status.result.difference if status.result else None
    return page.tiles(
        page.tile("Baseline", f"{status.baseline:.0%}", "on the scoring fixtures"),
        page.tile("Best", f"{status.score:.0%}", "on the same, which the proposer saw"),
        page.tile("Kept", f"{decisions.count('keep')} of {len(decisions)}", "experiments"),
        page.tile(
            "On unseen fixtures",
            f"{final.mean * 100:+.0f} points" if final else "not compared",
            f"95% {final.low * 100:+.0f} to {final.high * 100:+.0f}" if final else None,
        ),
    )


def _round(current: Round, named: bool) -> Iterator[Html]:
    if current.baseline is None:
        return
    runs = {"Baseline": current.baseline} | {
        str(e.number): e.run for e in current.experiments if e.run
    }
    tried = [scores.score(run, current.weights) for run in runs.values()]
    kept = {str(entry.number) for entry in current.experiments if entry.decision == "keep"}
    best = [tried[0]]
    for label, score in list(zip(runs, tried, strict=True))[1:]:
        best.append(score if label in kept else best[-1])
    series = [page.Series("Best so far", best), page.Series("This experiment", tried)]
    estimates = [
        page.Estimate(f"Experiment {entry.number}", d.mean, d.low, d.high)
        for entry in current.experiments
        if (d := entry.difference)
    ]
    plots = (
        page.line_plot("Score by experiment", list(runs), series, include=(0, 1), percent=True),
        page.interval_plot(
            "Paired change, with 95% interval", estimates, reference=("no change", 0), percent=True
        )
        if estimates
        else None,
    )
    suffix = f": {current.id}" if named else ""
    yield page.section(
        f"Scores{suffix}",
        el("p", f"On {len(current.fixtures)} scoring fixtures; {current.mode}.", class_="soft"),
        el("div", plots, class_="columns"),
    )
    yield page.section(f"Evals{suffix}", _evals(current, runs))
    if current.experiments:
        yield page.section(f"Experiments{suffix}", map(_experiment, current.experiments))


def _evals(current: Round, runs: dict[str, Run]) -> Iterator[Html]:
    def passes(run: Run, name: str) -> str:
        rate = scores.pass_rate(run, name)
        return f"{rate.hits}/{rate.total}"

    rows = [
        [
            el("span", e.id, class_="name"),
            f"{current.weights[e.id]:.2f}",
            *(passes(run, e.id) for run in runs.values()),
        ]
        for e in current.evals
    ]
    yield page.table(["Passes", "Weight", *runs], rows, numeric=range(1, len(runs) + 2))
    standing = current.standing or runs["Baseline"]
    for item in current.evals:
        results = [(fixture, by_eval[item.id]) for fixture, by_eval in standing.results.items()]
        results.sort(key=lambda pair: pair[1].verdict == "pass")
        yield page.details(
            [el("strong", item.id), " ", item.criterion],
            el("p", f"Decided by {item.method}. The best version's results:", class_="soft"),
            page.table(
                ("Fixture", "Verdict", "Reason"),
                (
                    (el("span", name, class_="name"), _badge(r.verdict), r.reason)
                    for name, r in results
                ),
            ),
        )


def _experiment(entry: Experiment) -> Html:
    change = entry.change
    return el(
        "article",
        el(
            "h3",
            f"{entry.number}. {change.kind.capitalize()} in “{change.section}” ",
            _badge(wording.decision(entry)),
        ),
        el("p", entry.refused or change.hypothesis),
        _diff(entry.diff) if entry.diff else None,
        (el("p", fact, class_="soft") for fact in wording.particulars(entry)),
        class_="card",
    )


def _card(card: rubrics.Card) -> Html:
    splits = {"Dev": card.dev} | ({"Test": card.test} if card.test else {})
    rows = [
        (el("span", f"{split} {name}", class_="name"), str(rate))
        for split, counts in splits.items()
        for name, rate in rubrics.rates(counts).items()
    ]
    return el(
        "article",
        el(
            "h3",
            card.id,
            " ",
            page.badge(f"weight {card.test.weight:.2f}" if card.test else "not yet tested"),
        ),
        el("p", card.criterion),
        page.table(("Against the labels", "Agreement"), rows),
        (el("p", flag, class_="notice") for flag in card.flags),
        (
            page.details(
                f"{title}: {case.id}, labelled {case.verdict}",
                el("pre", case.output),
                el("p", case.note),
            )
            for title, cases in (("Example", card.examples), ("Blind spot", card.blind_spots))
            for case in cases
        ),
        class_="card",
    )


def _findings(state: State) -> Iterator[Html]:
    for finding in state.findings or ():
        tags = filter(None, (f"{finding.priority} priority", finding.status))
        yield page.details(
            [
                el("code", finding.where),
                " ",
                finding.problem,
                [[" ", page.badge(tag)] for tag in tags],
            ],
            el("pre", finding.quote),
            el("p", finding.fix),
        )
