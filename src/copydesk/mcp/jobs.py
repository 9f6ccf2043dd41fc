"""The tools that need a model. The host agent is that model, and answers through the inbox."""

import json
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from copydesk import edit, mimic, models, style, voice as voices, writer
from copydesk.edit.saving import save_beside
from copydesk.errors import InputError, Waiting, nearest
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
from copydesk.models.inbox import with_other_steps
from copydesk.text import Document, read_text
from copydesk.text.reading import typed_format
from copydesk.workspace.confined import workspace_inside
from copydesk.writer.from_sources import gather_from, require_question
from copydesk.writer.quote_checks import verify_written

RequestId = Annotated[str, Field(description="A request's id.")]
TryAgain = Annotated[
    bool, Field(description="Ask afresh for the replies that could not be used last time.")
]

Judge = Annotated[
    bool,
    Field(
        description="Have every changed passage read for meaning. If you can, give each such "
        "request to a fresh agent that did not write the rewrite."
    ),
]

_ANSWER = (
    "For each of `requests`, call inbox_read and then inbox_answer. "
    "Then call this tool again with the same arguments."
)


class Jobs(Tools):
    def edit(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        voice: Annotated[str | None, Field(description="A taught voice to write in.")] = None,
        brief: Annotated[str, Field(description="The user's own instruction, if any.")] = "",
        depth: Annotated[
            Literal["light", "line", "full"] | None,
            Field(description="Only what review finds; any sentence (default); or the shape too."),
        ] = None,
        rewrite_path: FilePath = None,
        rewrite_text: Text = None,
        judge: Judge = True,
        save: Annotated[
            bool,
            Field(description="Write NAME.edited.EXT beside `path`; for Word, tracked changes."),
        ] = False,
        limit: Limit = LIMIT,
        try_again: TryAgain = False,
    ) -> results.Job:
        """Make a draft stop sounding like a chatbot, without changing what it says.

        You are the writer, or you give a finished rewrite. Call it until `status` is done.
        `result.text` is the edited text. Each of `result.held` failed a check, so the author's
        words stay there. The draft is never changed.
        """
        draft, workspace = self._open(path, text, format, voice)
        rewrite = None
        if rewrite_path is not None or rewrite_text is not None:
            given = None if rewrite_path else typed_format(draft)
            rewrite, _ = self._open(rewrite_path, rewrite_text, given, role="rewrite")
        if save and draft.path is None:
            raise InputError("`save` writes beside the draft's file. Give `path`, or leave it out.")
        options = edit.Options(depth=depth, brief=brief, judge=judge)

        def job(client: models.Client) -> Mapping[str, Any]:
            done = edit.suggest(draft, client, options, rewrite=rewrite, workspace=workspace)
            saved = save and draft.path and save_beside(draft.path, done.file(), self._project)
            return done.to_json() | {"output": self._project.name_of(saved) if saved else None}

        return self._run(job, limit, try_again)

    def mimic(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        voice: VoiceName = None,
        refine: Annotated[
            bool, Field(description="Climb, keeping what gains on held-out samples.")
        ] = False,
        beam: Annotated[int, Field(ge=1, description="When refining: tries in a round.")] = 2,
        iterations: Annotated[int, Field(ge=1, description="When refining: the most rounds.")] = 3,
        seed: Annotated[int, Field(ge=0, description="Change it to start afresh.")] = 0,
        limit: Limit = LIMIT,
        try_again: TryAgain = False,
        judge: Judge = False,
    ) -> results.Job:
        """Rewrite a draft in a taught voice, with you as the writer. Code refuses moved facts.

        Call it until `status` is done. `result.text` is the rewrite, or null if none passed.
        """
        draft, workspace = self._open(path, text, format, voice)
        author, linter = workspace.require_voice(), workspace.voiced().linter
        options = mimic.Options(seed=seed, beam=beam, iterations=iterations, judge=judge)

        def job(client: models.Client) -> Mapping[str, Any]:
            run = mimic.refine if refine else mimic.mimic
            done = run(draft, author, client, options, linter=linter)
            # Every candidate's text and a word diff would be most of the answer.
            record = _without(done.to_json(), "diff", "iterations", "split")
            record["candidates"] = [
                {"name": each.name, "passed": each.passed, "reasons": list(each.ruling.reasons)}
                for each in done.candidates
            ]
            return record

        return self._run(job, limit, try_again)

    def referee(
        self,
        draft_path: FilePath = None,
        draft_text: Text = None,
        rewrite_path: FilePath = None,
        rewrite_text: Text = None,
        format: Format = None,
        voice: VoiceName = None,
        limit: Limit = LIMIT,
        judge: Judge = False,
        try_again: TryAgain = False,
    ) -> results.Refereed:
        """Referee your own rewrite of a draft: every gate, the voice score, and directives.

        Mend each of `reasons`, follow `directives`, and call again with the same original draft.
        Only `judge` has the meaning read: then call it until `status` is done.
        In a project with no voice there is no score, and the gates that need one are not applied.
        """
        draft, workspace = self._open(draft_path, draft_text, format, voice, role="draft")
        # As a string, a rewrite with a broken lock fails a gate. As a document it is an error.
        rewrite: Document | str
        if rewrite_text is not None and rewrite_path is None:
            rewrite = rewrite_text
        else:
            rewrite, _ = self._open(rewrite_path, rewrite_text, format, role="rewrite")
        if voice or voices.names(self._project):
            workspace = workspace.voiced()

        def ruled(client: models.Client | None) -> dict[str, Any]:
            voiced, linter = workspace.voice, workspace.linter
            done = mimic.referee(draft, rewrite, voiced, linter=linter, judge=client)
            # The changes are already among the reasons of the facts gate.
            record, moved = _without(done.to_json(), "facts"), done.ruling.facts
            doubts = [moved.describe(each) for each in moved.open_doubts] if moved else []
            record["notices"] += moved.notices if moved else ()
            return record | {"doubts": doubts, "meaning": moved.meaning if moved else "unread"}

        if not judge:
            return results.Refereed.of(ruled(None) | {"status": "done"}, limit)
        run = self._attempt(ruled, try_again)
        if run["status"] == "done":
            return results.Refereed.of(run["result"] | {"status": "done"}, limit)
        # Until the judge has answered, what the other gates say is no pass.
        return results.Refereed.of(ruled(None) | _without(run, "result") | {"passed": False}, limit)

    def judge_critic(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        form: Form = None,
        limit: Limit = LIMIT,
        try_again: TryAgain = False,
    ) -> results.Job:
        """Hold a draft to its author's constitution, with you as the judge of stance and snark.

        Call it until `status` is done. A claim whose quote is not in the draft is dropped.
        """
        draft, workspace = self._open(path, text, format)
        return self._run(
            lambda client: workspace.criticise(draft, form=form, client=client).to_json(),
            limit,
            try_again,
        )

    def judge_style(
        self,
        path: FilePath = None,
        text: Text = None,
        format: Format = None,
        effort: Annotated[
            Literal["light", "standard", "deep"] | None,
            Field(description="About 4, 10 or 24 requests. By default the draft decides."),
        ] = None,
        limit: Limit = LIMIT,
        try_again: TryAgain = False,
    ) -> results.Job:
        """Evaluate a draft against the classic style guides, with you as the judge.

        Call it until `status` is done. The computed score and the judged one stay apart.
        """
        draft, workspace = self._open(path, text, format)
        overrides, linter = style.Overrides(effort_level=effort), workspace.linter

        def job(client: models.Client) -> Mapping[str, Any]:
            done = style.evaluate(
                draft,
                client,
                project=self._project,
                overrides=overrides,
                linter=linter,
                record=True,
            )
            judged = [each.to_json(draft) for each in done.judged]
            return {**_without(done.to_json(), "unjudged"), "principles": judged}

        return self._run(job, limit, try_again)

    def write(
        self,
        evidence: EvidenceOrPath = None,
        voice: Annotated[str | None, Field(description="A taught voice to write in.")] = None,
        drafts: Annotated[int, Field(ge=1, description="The most tries for a paragraph.")] = 2,
        quotes_only: Annotated[
            bool, Field(description="Compile from verbatim quotes, and ask you nothing.")
        ] = False,
        limit: Limit = LIMIT,
        try_again: TryAgain = False,
        sources: Annotated[
            str | None, Field(description="In place of evidence: a folder of documents and PDFs.")
        ] = None,
        question: Annotated[
            str | None, Field(description="With `sources`: what the report answers.")
        ] = None,
        parts: Annotated[
            tuple[str, ...], Field(description="With `sources`: what a full answer covers.")
        ] = (),
        judge: Annotated[
            bool, Field(description="Keep a paraphrase that code doubts if a judge supports it.")
        ] = False,
    ) -> results.Job:
        """Compile a cited report, from evidence or from a folder of sources and a question.

        You choose the passages and write the connecting sentences. Call it until `status` is done.
        `result.text` is the report, as Markdown, and `result.passed` says whether it passed
        `verify`. From sources, `result.evidence` is what it rests on, for `verify` or `write`.
        """
        if (evidence is None) == (sources is None) or (sources is None) != (question is None):
            raise InputError("Give either evidence, or sources with a question.")
        workspace = workspace_inside(self._project, voice_name=voice)
        author = workspace.voice if voice else None

        def quotes(model: models.Client | None) -> tuple[writer.Evidence, dict[str, Any]]:
            if evidence is not None:
                return self._evidence(evidence), {}
            assert sources is not None and question is not None
            require_question(question, *parts)
            index, root = self._index(sources), self._project.root
            found = gather_from(index, question, model, parts=parts, relative_to=root)
            return found.evidence, {"evidence": found.evidence.to_json(), "notices": found.notices}

        def job(client: models.Client) -> Mapping[str, Any]:
            model = None if quotes_only else client
            given, gathered = quotes(model)
            report = writer.write(given, model, drafts=drafts, voice=author, judge=judge)
            checked = verify_written(report)
            verified = {"passed": checked.passed, "verification": checked.to_json()}
            return {"text": report.markdown, **report.to_json(), **verified, **gathered}

        return self._run(job, limit, try_again)

    def inbox_list(self) -> results.Waitlist:
        """List the requests that wait for your reply, including those of `--model inbox`."""
        return results.Waitlist(requests=list(map(_listed, self._inbox().pending())))

    def inbox_read(self, id: RequestId) -> results.Request:
        """Read a request, then give your reply to inbox_answer."""
        pending = {each.id: each for each in self._inbox().pending()}
        if id not in pending:
            raise InputError(f"No request “{id}” is waiting. {nearest(id, pending)}")
        page = read_text(self._project.inside(pending[id].request))
        page = with_other_steps(
            page,
            f"as the `reply` of inbox_answer, with the id {id}.\n\nAnswer from this request alone. "
            "Once every request has its reply, repeat the call or command that asked.",
        )
        return results.Request(**_listed(pending[id]).model_dump(), request=page)

    def inbox_answer(
        self,
        id: RequestId,
        reply: Annotated[
            str | dict[str, Any],
            Field(description="The text, or the JSON object, that the request asks for."),
        ],
    ) -> results.Waitlist:
        """Reply to a request. When none is left, call the tool that asked again, to be checked."""
        written = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        if not written.strip():
            raise InputError("The reply is empty. Give what the request asks for.")
        inbox = self._inbox()
        for path in inbox.folder.glob("*"):
            self._project.inside(path)
        inbox.answer(id, written)
        return self.inbox_list()

    def _inbox(self) -> models.Inbox:
        return models.Inbox(self._project, self._project.inside(self._project.state / "inbox"))

    def _run(
        self, job: Callable[[models.Client], Mapping[str, Any]], limit: int, try_again: bool
    ) -> results.Job:
        return results.Job.of(self._attempt(job, try_again), limit)

    def _attempt(
        self, job: Callable[[models.Client], Mapping[str, Any]], try_again: bool
    ) -> dict[str, Any]:
        record: dict[str, Any] = {"requests": [], "problems": [], "result": None}
        # The host agent takes every role, whatever models the settings name.
        options = models.ModelOptions(
            model="inbox",
            writer="inbox",
            judge="inbox",
            orienter="inbox",
            inbox=self._inbox().folder,
            try_again=try_again,
        )
        try:
            with models.connect(options, self._project) as client:
                record["result"] = dict(job(client))
            record |= {"status": "done", "next_step": "Read `result`. No draft was changed."}
        except Waiting as waiting:
            record["requests"] = [each["id"] for each in waiting.details["requests"]]
            record["problems"] = waiting.details["problems"]
            record |= {"status": "waiting", "next_step": _ANSWER}
        return record


def _listed(item: models.Pending) -> results.Pending:
    return results.Pending(id=item.id, reply_is="json" if item.reply.suffix == ".json" else "text")


def _without(record: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in keys}
