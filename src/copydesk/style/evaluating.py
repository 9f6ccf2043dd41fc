"""Orient a draft and evaluate it: by detector always, and by a judge if there is one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.style.detectors.craft import craft
from copydesk.style.detectors.report import Craft
from copydesk.style.guides.library import Library
from copydesk.style.guides.loading import load_library
from copydesk.style.guides.principles import Principle
from copydesk.style.gym import corpus
from copydesk.style.judging import fixes
from copydesk.style.judging.orientation import (
    Orientation,
    Overrides,
    language_of,
    offline_orientation,
)
from copydesk.style.judging.sections import JudgedSection, divide
from copydesk.style.results import Assessment, Evaluation, Passage
from copydesk.style.settings import StyleSettings
from copydesk.style.usefulness import detected_severity
from copydesk.text import Document, Finding, counted
from copydesk.workspace import Workspace

if TYPE_CHECKING:
    from copydesk.lint import Linter
    from copydesk.models import Client
    from copydesk.style.judging.questions import Batch

OnOrientation = Callable[[Orientation, tuple[Principle, ...]], None]
OnPrinciple = Callable[[Assessment], None]

# A detector's fix that is not always right must pass the gates, which take milliseconds each.
# Past this many, a finding comes without its fix.
_MOST_GATED = 100


@dataclass(frozen=True)
class Plan:
    """What one or more drafts will be evaluated on."""

    orientation: Orientation
    principles: tuple[Principle, ...]
    batches: tuple[Batch, ...] = ()
    notices: tuple[str, ...] = ()


class Evaluator:
    """The library, the settings and the user's choices, set up once for any number of drafts."""

    def __init__(
        self,
        client: Client | None = None,
        *,
        near: Document | None = None,
        project: Project | None = None,
        library: Library | None = None,
        overrides: Overrides | None = None,
        reorient: bool = False,
        linter: Linter | None = None,
    ) -> None:
        self.client, self._reorient, self._linter = client, reorient, linter
        self.project = project or (client.project if client else Project.find())
        path = near.path if near else None
        self.library = library or load_library(self.project, path)
        self.settings = settings = self.project.settings(path).section("style", StyleSettings)
        given = overrides or Overrides()
        asked_for = (*(given.categories or ()), *(given.primary_concerns or ()))
        skipped = given.skip_categories
        if skipped is None and settings.skip_categories is not None:
            skipped = tuple(c for c in settings.skip_categories if c not in asked_for)
        self.overrides = replace(
            given,
            effort_level=given.effort_level or settings.effort,
            audience=given.audience or settings.audience,
            skip_categories=skipped,
        )
        self.overrides.check(self.library)
        self.linters: dict[Document, Linter] = {}
        """For drafts that have a linter of their own."""
        self._crafts: dict[Document, Craft] = {}

    def language(self, document: Document) -> str:
        return self.overrides.language or language_of(document)

    def plan(
        self, drafts: Sequence[Document], lead: Document, runs: int = 1, more: int = 0
    ) -> Plan:
        """One plan for all `drafts`, oriented on `lead`.

        A dry run is told that the plan will be run `runs` times, with `more` calls besides.
        """
        language, library = self.language(lead), self.library
        detected = self._craft(lead, language)
        faults = (library.principle(finding.rule).category for finding in detected.findings)
        plain = offline_orientation(lead, library, language, faults)
        about = self.overrides.apply(plain, library)
        selected = self._select(about)
        if self.client is None or not lead.word_count:
            return Plan(about, selected)
        from copydesk.models import Failure
        from copydesk.style.judging.call_budget import BUDGETS, Planner, in_batches

        sections = max(len(self._sections(draft)) for draft in drafts)
        most = self.overrides.calls or BUDGETS[self.overrides.effort_level or "deep"]
        self.client.expect(
            1 + more + runs * len(drafts) * max(most, sections), "Effort sets the number."
        )
        planner = Planner(lead, library, self.client, self._reorient)
        notices = []
        asked = planner.orient(plain) if "orienter" in self.client.roles else plain
        if isinstance(asked, Failure):
            why = asked.message.rstrip(".")
            notices.append(f"The offline orientation stands in for an unusable reply ({why}).")
        else:
            about = self.overrides.apply(asked, library)
            selected = self._select(about)
        if self.overrides.principles:
            return Plan(about, selected, tuple(in_batches(selected)), tuple(notices))
        budget = self.overrides.calls or BUDGETS[about.effort_level]
        if sections > budget:
            notices.append(
                f"Its {sections} sections need a call each, over the budget of {budget}."
            )
        # The budget goes to what code cannot see, unless nothing else is selected.
        pool = [each for each in selected if each.key not in detected.principles] or selected
        batches = planner.batches(pool, about, max(1, budget // sections))
        return Plan(about, selected, tuple(batches), tuple(notices))

    def run(
        self,
        drafts: Sequence[Document],
        plan: Plan,
        *,
        principles_first: bool = False,
        on_principle: OnPrinciple | None = None,
    ) -> list[Evaluation]:
        """Evaluate each draft by the plan. All the calls go out together."""
        results = [self._computed(draft, plan) for draft in drafts]
        hear = on_principle or (lambda _: None)
        for assessment in (each for result in results for each in result.computed):
            hear(assessment)
        if self.client is None:
            return results
        from copydesk.style.judging.questions import PrincipleBatch, judge, own_habits

        sections = {draft: self._sections(draft) for draft in drafts}
        authors = {draft: own_habits(self.linters.get(draft, self._linter)) for draft in drafts}
        tasks = [
            PrincipleBatch(draft, plan.orientation, batch, sections[draft], author=authors[draft])
            for batch in plan.batches
            for draft in sections
        ]
        answers = judge(tasks, self.client, principles_first=principles_first, on_assessment=hear)
        judged: dict[Document, list[Assessment]] = defaultdict(list)
        for task, assessments in zip(tasks, answers, strict=True):
            judged[task.document] += assessments
        standing = corpus.standing(self.client.model_for("judge"), self.project)
        return [
            replace(
                result,
                judged=tuple(judged[draft]),
                judge=standing,
                sections=len(sections[draft]),
                notices=(*result.notices, *_limits(judged[draft], standing.warning)),
            )
            for draft, result in zip(drafts, results, strict=True)
        ]

    def _sections(self, document: Document) -> tuple[JudgedSection, ...]:
        return tuple(divide(document, self.settings.section_words))

    def _select(self, about: Orientation) -> tuple[Principle, ...]:
        if ids := self.overrides.principles:
            named = {p.key: p for p in map(self.library.principle, ids)}
            for principle in named.values():
                if not principle.holds_for(about.language):
                    raise InputError(
                        f"{principle.id} does not hold for the draft's language "
                        f"({about.language}). Leave it out, or correct that with --language."
                    )
            return tuple(named.values())
        if not (selected := about.select(self.library)):
            raise InputError(
                f"No principle for the draft's language ({about.language}) is left to judge. "
                "Choose more guides or categories."
            )
        return selected

    def _craft(self, document: Document, language: str) -> Craft:
        if language != "en":
            return Craft(document, not_checked="not English, so the detectors were not applied")
        if document not in self._crafts:
            linter = self.linters.get(document, self._linter)
            self._crafts[document] = craft(document, library=self.library, linter=linter)
        return self._crafts[document]

    def _computed(self, document: Document, plan: Plan) -> Evaluation:
        detected = self._craft(document, plan.orientation.language)
        keys = {principle.key for principle in plan.principles}
        gated = count()

        def passage(principle: Principle, finding: Finding) -> Passage:
            fix, refused = finding.fix, ""
            if fix and not finding.safe:
                within_reach = next(gated) < _MOST_GATED
                refused = fixes.refusal(document, fix) if within_reach else "It was not checked."
            severity = detected_severity(principle.id, principle.severity)
            where = (finding.span, finding.message, severity)
            kept = None if refused else fix
            return Passage(principle, "computed", "violated", *where, kept, refused, finding.safe)

        computed = (
            Assessment(
                each.principle,
                "computed",
                "violated" if each.findings else "neither",
                each.score,
                tuple(passage(each.principle, finding) for finding in each.findings),
            )
            for each in detected.principles.values()
            if each.principle.key in keys
        )
        return Evaluation(
            document,
            plan.orientation,
            computed_score=detected.score if detected.checked else None,
            computed_categories=detected.categories,
            computed=tuple(computed),
            judged=(),
            detectors=len(detected.principles),
            habits=tuple(t for t in detected.terms if t.kind == "habit" and t.points > 0),
            terms=detected.terms,
            principles=plan.principles,
            skipped=tuple(each for each in self.library.principles if each.key not in keys),
            notices=(*plan.notices, *_caveats(detected)),
        )


def evaluate(
    document: Document,
    client: Client | None = None,
    *,
    project: Project | None = None,
    library: Library | None = None,
    overrides: Overrides | None = None,
    reorient: bool = False,
    record: bool = False,
    on_orientation: OnOrientation | None = None,
    on_principle: OnPrinciple | None = None,
    linter: Linter | None = None,
) -> Evaluation:
    """Orient and evaluate a draft. With no client, only computed principles are scored.

    `on_orientation` hears the orientation and the principles that will be put to the judge;
    `on_principle` hears each assessment as it arrives. To cancel, cancel the client. The corpus
    is added to only with `record`, and without that or a client nothing is written at all.
    The detectors pass over what the `linter` has switched off, and its voice's own habits, of
    which the judge is told.
    """
    evaluator = Evaluator(
        client,
        near=document,
        project=project,
        library=library,
        overrides=overrides,
        reorient=reorient,
        linter=linter,
    )
    plan = evaluator.plan([document], document)
    if on_orientation:
        on_orientation(plan.orientation, tuple(p for batch in plan.batches for p in batch))
    [result] = evaluator.run([document], plan, on_principle=on_principle)
    return corpus.recorded(result, evaluator.project) if record else result


def evaluate_corpus(
    documents: Sequence[Document],
    client: Client | None = None,
    *,
    project: Project | None = None,
    overrides: Overrides | None = None,
    reorient: bool = False,
    record: bool = False,
    linter: Linter | None = None,
    workspace: Workspace | None = None,
) -> list[Evaluation]:
    """Evaluate several drafts, each under the settings that hold where it lies.

    Drafts with the same language and `[style]` settings share their principles, which then go
    first in every prompt, and are oriented once, on the draft of middle length. With a
    `workspace`, each draft also has its own project and linter.
    """
    lookup = workspace or Workspace(
        project=project or (client.project if client else Project.find())
    )
    evaluators: dict[tuple[Project, StyleSettings], Evaluator] = {}
    groups: dict[tuple[Evaluator, str], list[Document]] = defaultdict(list)
    for document in documents:
        own = lookup.at(document.path)
        key = own.project, own.settings.section("style", StyleSettings)
        evaluator = evaluators[key] = evaluators.get(key) or Evaluator(
            client,
            near=document,
            project=own.project,
            overrides=overrides,
            reorient=reorient,
            linter=linter,
        )
        if workspace:
            evaluator.linters[document] = own.linter
        groups[evaluator, evaluator.language(document)].append(document)
    results: dict[Document, Evaluation] = {}
    projects: dict[Document, Project] = {}
    for (evaluator, _), drafts in groups.items():
        by_length = sorted(
            drafts, key=lambda each: (each.word_count, corpus.digest(each), each.name)
        )
        plan = evaluator.plan(drafts, by_length[len(drafts) // 2])
        evaluated = evaluator.run(drafts, plan, principles_first=len(drafts) > 1)
        results |= zip(drafts, evaluated, strict=True)
        projects |= dict.fromkeys(drafts, evaluator.project)
    for document in documents if record else ():
        results[document] = corpus.recorded(results[document], projects[document])
    return [results[document] for document in documents]


def _caveats(detected: Craft) -> list[str]:
    if not detected.checked:
        return [f"There is no computed score: {detected.not_checked}."]
    excused = counted(detected.excused, "possible fault")
    return [f"The voice or the lint settings excuse {excused}."] * bool(detected.excused)


def _limits(judged: Sequence[Assessment], warning: str) -> list[str]:
    notices = [warning] if warning else []
    if dropped := sum(each.dropped for each in judged):
        notices.append(f"Dropped {counted(dropped, 'claim')} whose quote is not in the draft.")
    if failed := [each for each in judged if each.note and not each.dropped]:
        what = counted(len(failed), "principle")
        notices.append(f"The judge gave no full answer on {what}. {failed[0].note}")
    return notices
