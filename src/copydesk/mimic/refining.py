"""Climb toward a voice: write a beam, gate it, and keep only what gains on held-out samples."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from copydesk import text
from copydesk.errors import InputError
from copydesk.lint import Linter
from copydesk.mimic.candidates import Candidate
from copydesk.mimic.directives import Directive, amended, directives_from
from copydesk.mimic.options import Options
from copydesk.mimic.prompts import Brief
from copydesk.mimic.results import Iteration, Refinement, Rewrite, Scores
from copydesk.mimic.rewriting import Progress, expectation, notices, prepared
from copydesk.mimic.splitting import FEWEST_FOR_SEALING, Split, split
from copydesk.mimic.writing import Writer
from copydesk.models import Client, NoModel
from copydesk.revise import Attempt, Climb, Gates, Reason, Round, climb
from copydesk.revise.meaning import could_pass, judge_rulings
from copydesk.text import Document
from copydesk.voice import Voice

Source = Callable[[int, Sequence[Directive]], Sequence[Candidate] | None]
"""Gives an iteration's candidates, from its index and the current directives."""


class Bench:
    """One draft, set up to be rewritten from A and judged on DEV."""

    def __init__(
        self, draft: Document, parts: Split, options: Options, linter: Linter | None
    ) -> None:
        self.given, self.draft = draft, prepared(draft)
        self.parts, self.options = parts, options
        # The sealed samples may not be copied either, but they calibrate nothing.
        self.gates = Gates(parts.unsealed, linter=linter, samples=parts.whole.samples)
        self.brief = Brief.of(parts.a, self.draft, options)
        self.before = parts.dev.score(self.draft)

    def writer(self, client: Client) -> Writer:
        return Writer(self.draft, self.gates, client, self.options)

    def attempt(self, candidate: Candidate) -> Attempt[Candidate]:
        candidate = candidate.scored({"dev": self.parts.dev, "a": self.parts.a})
        if not candidate.eligible:
            return Attempt(candidate, None)
        merit = self.options.merit
        return Attempt(candidate, merit(candidate.scores["dev"]), merit(candidate.scores["a"]))

    def start(self) -> Attempt[Candidate] | None:
        """The draft is the one to beat, if it passes the gates itself."""
        ruling = self.gates.check(self.draft, self.draft)
        return self.attempt(Candidate("the draft, unchanged", ruling)) if ruling.passed else None

    def generated(self, client: Client) -> Source:
        writer, brief, beam = self.writer(client), self.brief, self.options.beam

        def write(index: int, directives: Sequence[Directive]) -> list[Candidate]:
            nonlocal brief
            brief = brief.directed(directives)
            return writer.write(
                brief, {index * beam + n: f"iter{index}/{n + 1}" for n in range(beam)}
            )

        return write

    def refine(self, source: Source, progress: Progress | None = None) -> Rewrite:
        """Climb. The sealed samples are not scored here."""
        iterations: list[Iteration] = []
        derived = [directives_from(self.before)]

        def propose(state: Climb[Candidate]) -> list[Attempt[Candidate]] | None:
            candidates = source(len(state.rounds), derived[-1])
            return None if candidates is None else list(map(self.attempt, candidates))

        def record(done: Round[Candidate]) -> None:
            best = done.best.item.scores["dev"] if done.best else None
            derived.append(directives_from(best or self.before))
            candidates = tuple(each.item for each in done.attempts)
            top = done.top.item if done.top else None
            figure = self.options.figure(best) if best else None
            iterations.append(
                Iteration(done.index, candidates, top, done.accepted, figure, derived[-1])
            )
            if progress:
                progress(iterations[-1].summary)

        result = climb(self.start(), propose, self.options.limits, on_round=record)
        card = amended(self.brief.card, (each for ranked in derived for each in ranked))
        refined = Refinement(self.parts, tuple(iterations), result.stop or "iterations", card)
        candidates = tuple(each for done in iterations for each in done.candidates)
        chosen = result.best.item if result.best and any(c.passed for c in candidates) else None
        scores = Scores(self.before, chosen.scores["dev"] if chosen else None)
        notes = (
            *_warnings(refined, kept_draft=chosen is not None and not result.improved),
            # DEV is small by design, so its own notes would say nothing of the voice.
            *notices(self.given, _without_notes(scores), self.options, self.brief.uncovered),
        )
        name = self.parts.whole.name
        return Rewrite(
            self.draft, name, self.options, candidates, chosen, scores, notes, refined, self.given
        )


def refine(
    draft: Document,
    voice: Voice | Split,
    client: Client | None,
    options: Options | None = None,
    *,
    candidates_dir: Path | None = None,
    linter: Linter | None = None,
    progress: Progress | None = None,
) -> Rewrite:
    """Rewrite a draft by hill-climbing. A `Split` in place of a voice chooses the parts.

    With `candidates_dir`, candidates are read from its `iter<i>/*.md`, and `client` is needed
    only to judge.
    """
    options = options or Options()
    parts = voice if isinstance(voice, Split) else split(voice, options.seed)
    bench = Bench(draft, parts, options, linter)
    if client is None and (candidates_dir is None or options.judge):
        raise NoModel
    if client and candidates_dir is None:
        sections = len(bench.writer(client).sections)
        client.expect(2 * sections * options.beam * options.iterations, expectation(options))
        source = bench.generated(client)
    else:
        source = _saved(bench, candidates_dir or Path(), client if options.judge else None)
    result = bench.refine(source, progress)
    if parts.sealed and result.final and result.refinement:
        sealed = Scores(parts.sealed.score(bench.draft), parts.sealed.score(result.final))
        return replace(result, refinement=replace(result.refinement, sealed=sealed))
    return result


def candidate_files(folder: Path, index: int) -> list[Path]:
    inner = folder / f"iter{index}"
    files = inner.iterdir() if inner.is_dir() else ()
    return sorted(
        file
        for file in files
        if file.suffix.lower() == ".md" and not file.name.startswith(".") and file.is_file()
    )


def _saved(bench: Bench, folder: Path, judge: Client | None) -> Source:
    if not candidate_files(folder, 0):
        raise InputError(
            f"{folder / 'iter0'}: no .md file is there. Put each iteration's candidates in "
            "iter0, iter1 and so on."
        )
    draft, gates = bench.draft, bench.gates

    def candidate(file: Path) -> Candidate:
        try:
            source = re.sub(r"\r\n?|\n", draft.newline, text.read_text(file))
            ruling = gates.check(draft, source)
        except InputError as error:
            ruling = gates.refuse(draft, "reply", [Reason(str(error))])
        return Candidate(f"{file.parent.name}/{file.name}", ruling)

    def read(index: int, _: Sequence[Directive]) -> list[Candidate] | None:
        found = list(map(candidate, candidate_files(folder, index)))
        if judge:
            hopeful = [each for each in found if could_pass(each.ruling)]
            read = judge_rulings([each.ruling for each in hopeful], judge)
            rulings = dict(zip(hopeful, read, strict=True))
            found = [Candidate(each.name, rulings.get(each, each.ruling)) for each in found]
        return found or None

    return read


def _warnings(refined: Refinement, *, kept_draft: bool) -> Iterator[str]:
    parts = refined.split
    if refined.reward_hacking_warning:
        yield (
            "Reward hacking: candidates grew more like the samples that the writer was shown, and "
            "less like the held-out ones. None of them was accepted in place of a better one."
        )
    if kept_draft:
        yield "No candidate gained enough on the draft, so the result is the draft, unchanged."
    if not parts.sealed:
        yield (
            f"With under {FEWEST_FOR_SEALING} samples none is sealed. The result was chosen by "
            "its score on the choosing samples, so that score flatters it."
        )
    if parts.whole.card != parts.whole.subset(parts.whole.samples).card:
        yield (
            "card.md as it stands was not used: refining writes its own card, from only the "
            "samples that it shows to the model."
        )
    if parts.whole.portrait and parts.whole.portrait != parts.a.portrait:
        yield "Of portrait.md, only the traits with snippets from two shown samples were used."
    if doubts := parts.whole.low_confidence_reasons:
        yield f"The voice is of low confidence: {'; '.join(doubts)}."


def _without_notes(scores: Scores) -> Scores:
    return Scores(
        replace(scores.before, notes=()), scores.after and replace(scores.after, notes=())
    )
