"""The tools that only read. Each docstring is the description that an agent sees."""

from typing import Annotated, Literal

from pydantic import Field

from copydesk import claims, facts, lint, style, voice as voices, writer
from copydesk.claims.folder import configured_folder, index_for
from copydesk.errors import InputError, nearest
from copydesk.mcp import results
from copydesk.mcp.arguments import (
    LIMIT,
    EvidenceOrPath,
    FilePath,
    Form,
    Format,
    Limit,
    Text,
    VoiceName,
)
from copydesk.mcp.tools import Tools
from copydesk.review.protocol import Request
from copydesk.review.run import review_draft
from copydesk.text.reading import typed_format
from copydesk.workspace.confined import workspace_inside

_PASSAGES_SHOWN = 2
_IN_BRIEF = ("id", "name", "category", "severity", "rule")


class Checks(Tools):
    def lint(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        voice: VoiceName = None,
        fix: Annotated[
            bool,
            Field(description="Return `text` with the safe fixes made, and report on that text."),
        ] = False,
        limit: Limit = LIMIT,
    ) -> results.Linted:
        """Find machine-writing tells and wordiness in a draft. The gate is their density.

        A voice's own habits are left alone. No file is changed, even with `fix`.
        """
        draft, workspace = self._open(path, text, format, voice)
        linter = workspace.linter
        if not fix:
            return results.Linted.of(linter.check(draft).to_json(), limit)
        report, fixes = lint.fix(draft, linter)
        fixed = {"fixed": fixes, "text": report.document.source}
        return results.Linted.of(report.to_json() | fixed, limit)

    def review(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        voice: VoiceName = None,
        evidence: Annotated[
            str | None, Field(description="The path of an evidence file, to check citations.")
        ] = None,
        limit: Limit = LIMIT,
    ) -> results.Reviewed:
        """Run every offline check on a draft, and say what to change first. Start here.

        It covers tells, voice, the author's constitution, craft and, with evidence, citations.
        """
        draft, workspace = self._open(path, text, format, voice)
        request = Request(evidence=self._evidence(evidence) if evidence else None)
        return results.Reviewed.of(review_draft(draft, workspace, request).overview(), limit)

    def score(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        voice: VoiceName = None,
        limit: Limit = LIMIT,
    ) -> results.Scored:
        """Measure how much a draft sounds like a taught voice, and which habits differ."""
        draft, workspace = self._open(path, text, format, voice)
        author = workspace.require_voice()
        score = author.score(draft)
        slips = [row.to_json(draft) for row in score.paragraphs if row.slips]
        record = {"voice": author.name, **score.to_json(), "slipping_paragraphs": slips}
        return results.Scored.of(record, limit, without=("paragraphs", "composite_parts"))

    def voice_card(
        self,
        voice: VoiceName = None,
        sheet: Annotated[
            str | None, Field(description="One of `sheets`, to read in place of the card.")
        ] = None,
    ) -> results.Card:
        """Read how an author writes. Do so before you write or rewrite in their voice."""
        author = workspace_inside(self._project, voice_name=voice).require_voice()
        if sheet and sheet not in author.sheets:
            hint = nearest(sheet, author.sheets)
            raise InputError(f"{author.name} has no sheet “{sheet}”. {hint}")
        pages = author.portrait, author.card
        return results.Card(
            **author.to_json(),
            card=author.sheets[sheet] if sheet else "\n".join(filter(None, pages)),
            sheets=list(author.sheets),
            voices=voices.names(self._project),
        )

    def facts(
        self,
        before_path: FilePath = None,
        before_text: Text = None,
        after_path: FilePath = None,
        after_text: Text = None,
        format: Format = None,
        allow_hedges: Annotated[
            tuple[str, ...], Field(description="Hedges that may come or go, such as “I think”.")
        ] = (),
        limit: Limit = LIMIT,
    ) -> results.Compared:
        """Show which facts a rewrite (after) lost, changed or invented, against its draft (before).

        A certain change fails the gate. A doubt is for you to read. This compares words alone:
        `referee` with `judge` has the meaning read.
        """
        before, _ = self._open(before_path, before_text, format, role="before")
        after_format = format if after_text is None else typed_format(before)
        after, _ = self._open(after_path, after_text, after_format, role="after")
        comparison = facts.compare(before, after, allow_hedges=allow_hedges)
        return results.Compared.of(comparison.to_json(), limit)

    def critic(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        form: Form = None,
        limit: Limit = LIMIT,
    ) -> results.Criticised:
        """Hold a draft to its author's constitution, in writing-voice/.

        The dimensions that need a judge stay UNJUDGED here: `judge_critic` settles them.
        """
        draft, workspace = self._open(path, text, format)
        return results.Criticised.of(workspace.criticise(draft, form=form).to_json(), limit)

    def verify(
        self,
        evidence: EvidenceOrPath = None,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        allow_uncited: Annotated[
            bool, Field(description="Hold a sentence with no citation to all of the quotes.")
        ] = False,
        limit: Limit = LIMIT,
        sources: Annotated[
            str | None, Field(description="In place of evidence: a folder of documents and PDFs.")
        ] = None,
    ) -> results.Verified:
        """Check a report against a folder of sources, or against quotes that it cites as [1], [2].

        With sources it may cite in any style, or not at all. Only what words can prove gets a
        verdict: read each `unchecked` claim beside its `passages` yourself.
        """
        report, workspace = self._open(path, text, format)
        if evidence is not None and sources is None:
            quotes = self._evidence(evidence)
            checked = writer.verify(report, quotes, require_citations=not allow_uncited)
            return results.Verified.of(checked.to_json(), limit)
        folder = self._project.inside(sources) if sources else configured_folder(workspace)
        if evidence is not None or folder is None:
            raise InputError("Give either evidence or sources, and not both.")
        index = index_for(report.path, folder, workspace, confined=True)
        record = claims.check_report(report, index, confine=self._project).to_json()
        root = f"{self._project.root.as_posix()}/"
        for claim in record["claims"]:
            # An agent can `search` for more, and a long result costs it room.
            claim["passages"] = claim["passages"][:_PASSAGES_SHOWN]
            for passage in claim["passages"]:
                passage["path"] = passage["path"].removeprefix(root)
                del passage["context"]
        return results.Verified.of(record, limit)

    def search(
        self,
        question: Annotated[str, Field(description="A question, or a sentence to look for.")],
        sources: Annotated[str, Field(description="A folder of documents and PDFs, or one file.")],
        limit: Annotated[int, Field(ge=1, description="How many passages to return.")] = 8,
    ) -> results.Searched:
        """Find the passages in a folder of sources that come closest to a question.

        Each has its place and the text before and after it. No score tells whether one answers:
        read them, and search again in the words that a source would use before you give up.
        """
        from copydesk.sources.results import search

        found = search(self._index(sources), question, limit).to_json()
        for passage in found["passages"]:
            passage["path"] = passage["path"].removeprefix(f"{self._project.root.as_posix()}/")
        return results.Searched.of(found, max(limit, LIMIT))

    def guides(
        self,
        query: Annotated[str | None, Field(description="Words to search for.")] = None,
        id: Annotated[
            str | None, Field(description="A guide, for its principles; or one principle.")
        ] = None,
        category: Annotated[style.Category | None, Field(description="Only this one.")] = None,
        severity: Annotated[
            style.Severity | None, Field(description="Only this severe or more.")
        ] = None,
        language: Annotated[str | None, Field(description="A code such as en or fr.")] = None,
        detail: Annotated[
            Literal["brief", "full"],
            Field(description="Full adds examples. A lone principle is always in full."),
        ] = "brief",
        limit: Limit = LIMIT,
    ) -> results.Principles:
        """Browse the principles of the classic style guides. With no argument, list the guides."""
        library = style.load_library(workspace_inside(self._project).project)
        if not (query or id or category or severity or language):
            return results.Principles.of({**library.to_json(), "principles": []}, limit)
        named = library.find(id) if id else None
        found = library.filter(
            guides=[named.id] if isinstance(named, style.Guide) else None,
            categories=[category] if category else None,
            severity=severity,
            language=language,
        )
        if isinstance(named, style.Principle):
            found = (named,)
        described = [
            library.describe(p) for p in (library.search(query, found) if query else found)
        ]
        if detail == "brief" and len(described) > 1:
            described = [{key: each[key] for key in _IN_BRIEF} for each in described]
        return results.Principles.of({"guides": [], "principles": described}, limit)
