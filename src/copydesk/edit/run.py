"""Make checked suggestions: from a model, from a rewrite made elsewhere, or by rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from copydesk import text
from copydesk.edit import offline, prompt, reasons
from copydesk.edit.editors_note import editors_note
from copydesk.edit.elsewhere import in_format_of
from copydesk.edit.headings import stock_headings
from copydesk.edit.options import Options
from copydesk.edit.results import EditResult, Source, Suggestion, Tells
from copydesk.errors import InputError
from copydesk.models import BudgetSpent, Client
from copydesk.review.run import review_draft
from copydesk.revise.borrowing import other_texts
from copydesk.revise.checker import Checked, Checker, Fault, Settled
from copydesk.revise.forms import Form, form_of
from copydesk.revise.gates import Gates
from copydesk.revise.passage_rules import free_to_reshape
from copydesk.revise.prompts import Instructions
from copydesk.revise.proposals import (
    Proposal,
    after_of,
    before_of,
    proposals_from,
    reworded,
    whole_units,
)
from copydesk.revise.rewriter import Rewriter, Written
from copydesk.revise.rulings import excerpt
from copydesk.revise.sections import sections_of
from copydesk.text import Document, Span, counted
from copydesk.workspace import Workspace

# Locks and structure are checked for each passage alone. Lint's own gate is on the whole text,
# and to fail it is no reason to go back to a draft that fails by more.
_GATES = ("facts", "stock-phrases", "structural-tells", "copying", "topic-bleed", "stuffing")
_MOST_REMAINING = 3


def suggest(
    document: Document,
    client: Client | None = None,
    options: Options | None = None,
    *,
    rewrite: Document | None = None,
    within: Span | None = None,
    workspace: Workspace | None = None,
    progress: Callable[[str], None] | None = None,
) -> EditResult:
    """Suggestions on a draft, or on the paragraphs that `within` touches in its source.

    They come from `rewrite` if it is given, and `client` then only judges. With neither, they are
    the safe fixes and the removal of chat residue. The voice, if any, is the `workspace`'s.
    """
    options, form = options or Options(), form_of(document)
    source: Source = "rewrite" if rewrite else "model" if client else "offline"
    deep = options.outline or source != "model"
    options = replace(options, depth=options.depth or ("full" if deep else "line"))
    if not form.draft.word_count:
        raise InputError(f"{document.name} has no prose to edit. Check the file and its format.")
    editor = _Editor(form, source, options, client, workspace)
    part = whole_units(form.draft, form.in_draft(within)) if within else None
    if client and not rewrite:
        return editor.result(editor.written(client, part, progress))
    other = in_format_of(form, rewrite) if rewrite else offline.mended(form.draft, editor.linter)
    found = proposals_from(form.draft, other)
    [checked] = editor.checker.check([editor.wanted(found, part)])
    return editor.result(editor.checker.settle(checked, readings=1))


def reword(
    result: EditResult,
    id: int,
    after: str,
    client: Client | None = None,
    *,
    workspace: Workspace | None = None,
) -> EditResult:
    """The result with the user's own words for one suggestion, checked like any other.

    `client` judges them. If they fail, that suggestion is held back and its `faults` say why.
    """
    editor = _Editor(result.form, result.source, result.options, client, workspace, by_hand=True)
    old = result.get(id)
    proposal = reworded(result.draft, old.edits, after)
    if not proposal or after.strip() == old.before.strip():
        return editor.replacing(result, old, None)
    new = editor.alone(old, proposal)
    return editor.replacing(result, old, replace(new, why="Your wording."))


def ask_again(
    result: EditResult,
    id: int,
    client: Client,
    note: str = "",
    *,
    workspace: Workspace | None = None,
) -> EditResult:
    """The result with another try at one passage, which may be one that was held back.

    `note` is what the user wants from it. It costs one writer call and one judge call.
    If the model gives nothing new, the passages are the same and the last notice says so.
    """
    editor = _Editor(result.form, "model", result.options, client, workspace)
    old, draft = result.get(id), result.draft
    hull = Span(old.edits[0].span.start, old.edits[-1].span.end)
    rewriter = Rewriter(draft, sections_of(draft, whole_units(draft, hull)), client)
    wish = f"The author wants another version, not this one and not the draft's. {note}".strip()
    faults = {old.edits: [Fault("author", each) for each in (*old.faults, wish)]}
    plan = rewriter.plan_repair(editor.told, Written(0, (old.edits,)), faults)
    [written] = rewriter.ask(editor.told, [plan])
    if written.proposals in ((), (old.edits,)):
        rewriter.give_up(written, [old.edits])
        same = f"The model gave nothing new for suggestion {id}."
        earlier = (each for each in result.notices if each != same)
        return replace(result, notices=(*earlier, same), can_try_again=True)
    return editor.replacing(result, old, editor.alone(old, written.proposals[0]))


class _Editor:
    """One draft, with all that its suggestions are made and checked by."""

    def __init__(
        self,
        form: Form,
        source: Source,
        options: Options,
        client: Client | None,
        workspace: Workspace | None,
        *,
        by_hand: bool = False,
    ) -> None:
        self.form, self.draft, self.source, self.options = form, form.draft, source, options
        self.workspace = workspace or Workspace(
            self.draft.path, project=client.project if client else None
        )
        self.linter, self.voice = self.workspace.linter, self.workspace.voice
        self.review = review_draft(self.draft, self.workspace)
        self.notices: list[str] = []
        self.can_try_again, self.note = False, ""
        tells = self.review.lint.findings
        # A paper's “Conclusion” is a convention, so these count only among other tells.
        headings = () if self.review.lint.passed else tuple(stock_headings(self.draft))
        self.findings = (*self.review.findings, *headings)
        self._free = free_to_reshape(self.draft, (*tells, *headings))
        judged = client and options.judge and "judge" in client.roles
        self.checker = Checker(
            self.draft,
            self._gates(("facts",) if by_hand else _GATES),
            client if judged else None,
            cuts=options.allows_cuts,
            keeps_outline=lambda proposal: not by_hand and self._keeps_outline(proposal),
            form=form,
            disposable=offline.residue(self.draft, tells),
            thrifty=True,
        )

    @cached_property
    def told(self) -> Instructions:
        return prompt.instructions(self.review, self.findings, self.options, self.voice, self.note)

    def written(
        self, client: Client, part: Span | None, progress: Callable[[str], None] | None
    ) -> Settled:
        say, checker = progress or (lambda _: None), self.checker
        sections = sections_of(self.draft, part)
        if self.options.depth == "light":
            sections = tuple(each for each in sections if self._is_noted(each.span))
        if not sections:
            return checker.settle(checker.check([[]])[0])
        rewriter, count = Rewriter(self.draft, sections, client), len(sections)
        client.expect(count * (4 if checker.judge else 2), "That allows for a repair of each part.")
        say(f"Editing {self.draft.name}{f' in {count} sections' * (count > 1)}.")
        if self.options.depth == "full" and not part:
            document, ask = self.form.document, self.options.outline
            self.note = editors_note(document, self.workspace, client, ask=ask)
        [written] = rewriter.write(self.told)
        written = replace(written, proposals=self.wanted(written.proposals, part))
        [checked] = checker.check([written.proposals])
        plan, readings = rewriter.plan_repair(self.told, written, checked.faults), 1
        if plan.requests:
            if sent := sum(map(len, plan.passages.values())):
                say(f"Asking for a repair of {counted(sent, 'passage')}.")
            try:
                [written] = rewriter.ask(self.told, [plan])
            except BudgetSpent:
                self.notices.append("The budget left no room for a repair.")
            if (proposals := self.wanted(written.proposals, part)) != checked.proposals:
                checked, readings = self._best_of(checked, checker.check([proposals])[0]), 0
        settled = checker.settle(checked, readings=readings)
        rewriter.give_up(written, settled.held)
        for index, failure in written.failures.items():
            line = self.form.document.position(self.form.in_document(sections[index].span).start)[0]
            where = f"The part from line {line}" if count > 1 else "The draft"
            self.notices.append(f"{where} was not edited. {failure.message}")
        self.can_try_again = bool(written.failures or settled.held)
        return settled

    def wanted(self, proposals: Iterable[Proposal], part: Span | None) -> tuple[Proposal, ...]:
        """Without what the user did not ask for, which needs no repair and no note."""

        def is_wanted(proposal: Proposal) -> bool:
            spans = [edit.span for edit in proposal]
            if (part and not all(map(part.contains, spans))) or not self.form.shows(proposal):
                return False
            return self.options.depth != "light" or any(map(self._is_noted, spans))

        return tuple(filter(is_wanted, proposals))

    def alone(self, old: Suggestion, proposal: Proposal) -> Suggestion:
        """One new proposal, checked against the draft with nothing else changed."""
        [checked] = self.checker.check([[proposal]])
        settled = Settled(checked, checked.refused, {proposal: checked.meaning(proposal)})
        return self._suggestion(old.id, proposal, settled)

    def replacing(self, result: EditResult, old: Suggestion, new: Suggestion | None) -> EditResult:
        passages = (new if each is old else each for each in result.passages)
        return self._measured(replace(result, passages=tuple(filter(None, passages))))

    def result(self, settled: Settled) -> EditResult:
        proposals = sorted([*settled.kept.proposals, *settled.held])
        passages = tuple(self._suggestion(n, p, settled) for n, p in enumerate(proposals, 1))
        moved = settled.kept.ruling.facts
        notices = (*self.notices, *self.checker.notices, *(moved.notices if moved else ()))
        again = self.can_try_again or any(each.meaning == "unjudged" for each in passages)
        result = EditResult(self.form, self.source, self.options, passages, can_try_again=again)
        name = self.voice.name if self.voice else None
        return self._measured(replace(result, voice=name, notices=tuple(dict.fromkeys(notices))))

    def _best_of(self, first: Checked, second: Checked) -> Checked:
        """A repair that is refused gives way to a first try that was only doubted."""
        passed = {p[0].span: p for p in first.proposals if p not in first.refused}
        back = {p: passed[p[0].span] for p in second.refused if passed.get(p[0].span, p) != p}
        if not back:
            return second
        checked = self.checker.recheck([back.get(p, p) for p in second.proposals], first, second)
        checked.faults.update((p, why) for p, why in second.refused.items() if p not in back)
        return checked

    def _suggestion(self, id: int, proposal: Proposal, settled: Settled) -> Suggestion:
        draft, kept, moved = self.draft, settled.kept, settled.kept.ruling.facts
        faults = [each.message for each in settled.held.get(proposal, ())]
        doubts, cut = (moved.open_doubts, moved.left_out) if moved and not faults else ((), ())
        claims = (self._sentence(each.before) for each in cut if kept.makes(proposal, each))
        otherwise = {"model": "Reworded.", "rewrite": "From the rewrite.", "offline": "A safe fix."}
        return Suggestion(
            id,
            proposal,
            before_of(draft, proposal),
            after_of(draft, proposal),
            reasons.why(draft, proposal, self.findings, otherwise[self.source]),
            settled.meanings.get(proposal, "unread"),
            tuple(dict.fromkeys(faults)),
            tuple(dict.fromkeys(each.message for each in doubts if kept.makes(proposal, each))),
            tuple(dict.fromkeys(claims)),
        )

    def _sentence(self, span: Span) -> str:
        start, end = self.draft.prose_range(span)
        said = (
            s.text for s in self.draft.sentences if s.start < max(end, start + 1) and start < s.end
        )
        return excerpt(" ".join(said).replace(text.OPAQUE, "…"))

    def _measured(self, result: EditResult) -> EditResult:
        edited = review_draft(text.reparse(self.draft, result.text()), self.workspace)
        before, after = (
            None if each.not_checked else Tells(each.tell_score, each.passed, len(each.findings))
            for each in (self.review.lint, edited.lint)
        )
        remaining = tuple(each.problem for each in edited.priorities[:_MOST_REMAINING])
        return replace(result, before=before, after=after, remaining=remaining)

    def _gates(self, names: Sequence[str]) -> Gates:
        samples = other_texts(self.voice.samples, self.draft) if self.voice else []
        gates = Gates(self.voice, only=names, linter=self.linter, samples=samples)
        # A gate that the draft fails by itself says nothing of a suggestion.
        if self.voice and (failed := gates.check(self.draft, self.draft).failed):
            return self._gates([name for name in names if name not in failed])
        return gates

    def _is_noted(self, span: Span) -> bool:
        noted = (*(each.span for each in self.findings), *self._free)
        return any(map(span.overlaps, noted))

    def _keeps_outline(self, proposal: Proposal) -> bool:
        if self.options.depth == "full" or self.options.allows_cuts:
            return False
        free = (*self._free, *self.checker.disposable)
        return not any(edit.span.overlaps(span) for edit in proposal for span in free)
