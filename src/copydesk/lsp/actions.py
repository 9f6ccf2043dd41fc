"""What the editor offers at the cursor: fixes, ways to ignore a finding, and its reason."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from lsprotocol import types

from copydesk import lint, text
from copydesk.errors import InputError
from copydesk.lsp.buffers import Checked
from copydesk.lsp.comments import ignore_here, ignore_in_file
from copydesk.page import markdown
from copydesk.review.protocol import reason_for
from copydesk.text.phrasing import one_line

QUICK_FIX, FIX_ALL = types.CodeActionKind.QuickFix, types.CodeActionKind.SourceFixAll
# Each offer to ignore costs a check of the draft, and a selection can hold every finding.
_MOST_IGNORES = 4
_LONGEST_QUOTE = 40


def code_actions(
    checked: Checked, params: types.CodeActionParams, version: int | None = None
) -> list[types.CodeAction]:
    """With the draft's `version`, an editor refuses an edit that was made for older text."""

    def wanted(kind: str) -> bool:
        only = params.context.only
        return not only or any(f"{kind}.".startswith(f"{each}.") for each in _names(only))

    offers = _Offers(checked, params.text_document.uri, version)
    findings = checked.findings_in(checked.positions.span(params.range))
    actions: list[types.CodeAction] = []
    if wanted(QUICK_FIX.value):
        linted = [each for each in findings if each.check == "lint"]
        actions += (*offers.fixes(findings), *offers.ignores(linted[:_MOST_IGNORES]))
    if wanted(FIX_ALL.value):
        actions += offers.fix_all()
    return actions


def hover(checked: Checked, position: types.Position, *, plain: bool) -> types.Hover | None:
    offset = checked.positions.offset(position)
    findings = sorted(
        checked.findings_in(text.Span(offset, offset)), key=lambda f: f.span.end - f.span.start
    )
    if not findings:
        return None
    show = str if plain else markdown.escape
    paragraphs = []
    for finding in findings:
        name = finding.rule if plain else f"`{finding.rule}`"
        paragraphs.append(f"{name}: {show(finding.message)}")
        if (reason := reason_for(finding, checked.results)) != finding.message:
            paragraphs.append(show(reason))
    paragraphs.append(
        show(f"This draft {checked.report.status} on tells: {checked.report.summary}.")
    )
    kind = types.MarkupKind.PlainText if plain else types.MarkupKind.Markdown
    content = types.MarkupContent(kind, "\n\n".join(paragraphs))
    return types.Hover(content, checked.positions.range(findings[0].span))


class _Offers:
    def __init__(self, checked: Checked, uri: str, version: int | None) -> None:
        self._checked, self._uri, self._version = checked, uri, version
        self._document = checked.document

    def fixes(self, findings: Sequence[text.Finding]) -> Iterator[types.CodeAction]:
        for finding in findings:
            if fix := finding.fix:
                old = one_line(self._document.quote(fix.span), _LONGEST_QUOTE)
                new = one_line(fix.replacement, _LONGEST_QUOTE)
                title = f"Replace “{old}” with “{new}”" if new else f"Cut “{old}”"
                yield self._action(title, [fix], finding, preferred=finding.safe)

    def ignores(self, findings: Sequence[text.Finding]) -> Iterator[types.CodeAction]:
        linter, document = self._checked.linter, self._document
        for finding in findings:
            if edits := ignore_here(linter, document, finding):
                yield self._action(f"Ignore this {finding.rule}", edits, finding)
        for finding in {each.rule: each for each in findings}.values():
            if edits := ignore_in_file(linter, document, finding):
                yield self._action(f"Ignore {finding.rule} in this file", edits, finding)

    def fix_all(self) -> Iterator[types.CodeAction]:
        document, first_pass = self._document, self._checked.report.safe_fixes
        if not first_pass:
            return
        title = "Apply all safe fixes"
        try:
            fixed = lint.fix(document, self._checked.linter)
        except InputError as error:
            why = types.CodeActionDisabled(str(error))
            yield types.CodeAction(title, kind=FIX_ALL, disabled=why)
            return
        source = fixed.report.document.source
        edited = text.apply_edits(document, first_pass)
        # Small edits keep the editor's cursor and folds; but one fix can uncover another.
        whole = (text.Edit(text.Span(0, len(document.source)), source),)
        edits = edited.applied if edited.source == source else whole
        yield self._action(f"{title} ({fixed.fixes})", edits)

    def _action(
        self,
        title: str,
        edits: Iterable[text.Edit],
        finding: text.Finding | None = None,
        *,
        preferred: bool = False,
    ) -> types.CodeAction:
        changes = [self._checked.positions.edit(edit) for edit in edits]
        if self._version is None:
            edit = types.WorkspaceEdit(changes={self._uri: changes})
        else:
            draft = types.OptionalVersionedTextDocumentIdentifier(self._uri, self._version)
            edit = types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(draft, changes)])
        return types.CodeAction(
            title,
            kind=QUICK_FIX if finding else FIX_ALL,
            diagnostics=[self._checked.diagnostic(finding)] if finding else None,
            is_preferred=preferred,
            edit=edit,
        )


def _names(kinds: Iterable[types.CodeActionKind | str]) -> Iterator[str]:
    return (kind.value if isinstance(kind, types.CodeActionKind) else kind for kind in kinds)
