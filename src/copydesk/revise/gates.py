"""The gates that every rewrite passes. Each can refuse it, whatever it scores."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from copydesk import facts, text
from copydesk.errors import InputError, nearest
from copydesk.lint import Linter
from copydesk.revise import shape, tells
from copydesk.revise.borrowing import Samples
from copydesk.revise.rulings import GateResult, Reason, Ruling, facts_gate
from copydesk.revise.tells import Linted
from copydesk.text import Document
from copydesk.voice import MIN_DRAFT_WORDS, Voice

GATES = (
    "locks",
    "structure",
    "facts",
    "lint",
    "stock-phrases",
    "structural-tells",
    "copying",
    "topic-bleed",
    "stuffing",
    "length",
)

_NEED_SAMPLES = ("copying", "topic-bleed")
_NEED_ENGLISH = ("lint", "stock-phrases", "structural-tells", "topic-bleed", "stuffing")
_LEAST_SHARE = 1 / 3  # of the draft's words; cutting every tell from a bad draft leaves over half


class _Pair(NamedTuple):
    draft: Document
    rewrite: Document
    before: Linted
    after: Linted
    facts: facts.Comparison | None


class Gates:
    """The gates, set up once, to check any number of rewrites.

    `only` chooses among `GATES`. `linter` brings a project's settings and idiolect, and is
    calibrated to `voice` here. `samples` are what may not be copied: by default the voice's.
    With `inherit_tells`, a draft that fails lint may have a rewrite that fails by no more, as
    when it is mended a passage at a time.
    """

    def __init__(
        self,
        voice: Voice | None = None,
        *,
        only: Collection[str] = GATES,
        linter: Linter | None = None,
        samples: Sequence[Document] | None = None,
        inherit_tells: bool = False,
    ) -> None:
        for name in only:
            if name not in GATES:
                raise InputError(f"There is no gate “{name}”. {nearest(name, GATES)}")
        self.voice, self.names = voice, tuple(name for name in GATES if name in only)
        self._inherit = inherit_tells
        self._copied = (voice.samples if voice else ()) if samples is None else samples
        self._samples = Samples(self._copied)
        base = linter or Linter()
        sparse, exhaustive = (
            Linter(
                replace(base.settings, show_all=show_all),
                voice=voice or base.voice,
                idiolect=base.idiolect,
            )
            for show_all in (False, True)
        )
        self._linted = lru_cache(maxsize=4)(lambda document: Linted(document, sparse, exhaustive))

    def check(self, draft: Document, rewrite: Document | str) -> Ruling:
        """Apply every chosen gate. A string is read in the draft's format."""
        if isinstance(rewrite, str):
            try:
                rewrite = text.parse(rewrite, draft.format, name="the rewrite")
            except InputError as error:
                gate = "locks" if "lock" in str(error) else "structure"
                return self.refuse(draft, gate, [Reason(str(error))])
        moved = facts.compare(draft, rewrite) if "facts" in self.names else None
        pair = _Pair(draft, rewrite, self._linted(draft), self._linted(rewrite), moved)
        return Ruling(draft, rewrite, tuple(self._apply(name, pair) for name in self.names), moved)

    def refuse(self, draft: Document, gate: str, reasons: Sequence[Reason]) -> Ruling:
        """The ruling on a rewrite that `gate` refused before it could be read."""
        others = (name for name in self.names if name != gate)
        rest = (GateResult.skipped(name, "there is no rewrite to read") for name in others)
        return Ruling(draft, None, (GateResult.of(gate, reasons), *rest))

    def tells(self, draft: Document) -> tuple[text.Finding, ...]:
        """What lint finds in a draft, outside its locks."""
        return self._linted(draft).report.findings

    def _apply(self, name: str, pair: _Pair) -> GateResult:
        if (name in _NEED_SAMPLES and not self._copied) or (name == "stuffing" and not self.voice):
            return GateResult.skipped(name, "no voice was given")
        if name in _NEED_ENGLISH and not pair.draft.is_english:
            return GateResult.skipped(name, "the draft is not in English")
        gate: Callable[[_Pair], GateResult] = getattr(self, f"_{name.replace('-', '_')}")
        return gate(pair)

    def _locks(self, pair: _Pair) -> GateResult:
        return GateResult.of("locks", shape.damaged_locks(pair.draft, pair.rewrite))

    def _structure(self, pair: _Pair) -> GateResult:
        draft = pair.draft
        # A heading that is itself a tell has to be free to change.
        spans = (f.span for f in pair.before.report.findings if f.level != "suggestion")
        telling = {draft.block_at(draft.prose_range(span)[0]) for span in spans}
        return GateResult.of("structure", shape.damaged_structure(draft, pair.rewrite, telling))

    def _facts(self, pair: _Pair) -> GateResult:
        assert pair.facts is not None
        return facts_gate(pair.facts)

    def _lint(self, pair: _Pair) -> GateResult:
        report = pair.after.report
        if report.not_checked:
            return GateResult.of("lint", [Reason("It is not in English, as the draft is.")])
        if self._inherit:
            reasons = tells.lint_regressions(pair.before, pair.after)
        else:
            reasons = tells.lint_failures(pair.after)
        return GateResult.of("lint", reasons, report.summary)

    def _stock_phrases(self, pair: _Pair) -> GateResult:
        return GateResult.of("stock-phrases", tells.added_phrases(pair.before, pair.after))

    def _structural_tells(self, pair: _Pair) -> GateResult:
        return GateResult.of("structural-tells", tells.added_patterns(pair.before, pair.after))

    def _copying(self, pair: _Pair) -> GateResult:
        return self._samples.copying(pair.draft, pair.rewrite)

    def _topic_bleed(self, pair: _Pair) -> GateResult:
        return GateResult.of("topic-bleed", self._samples.bleed(pair.draft, pair.rewrite))

    def _stuffing(self, pair: _Pair) -> GateResult:
        try:
            sign = self.voice.score(pair.rewrite).stuffing if self.voice else None
        except InputError:
            return GateResult.skipped("stuffing", "it has no prose of its own")
        message = f"It is stuffed: {sign}. Use the author's habits only where they belong."
        return GateResult.of("stuffing", [Reason(message)] if sign else [])

    def _length(self, pair: _Pair) -> GateResult:
        before, after = pair.draft.word_count, pair.rewrite.word_count
        if before < MIN_DRAFT_WORDS and after:
            why = f"the draft has under {MIN_DRAFT_WORDS} words, so its voice score is unreliable"
            return GateResult.skipped("length", why)
        least = max(min(before, MIN_DRAFT_WORDS), round(_LEAST_SHARE * before))
        short = f"It has {after} words and needs {least}. Say all that the draft says."
        return GateResult.of("length", [Reason(short)] if after < least else [], f"{after} words")
