"""The language server: keeps the open drafts, and publishes their findings as they change."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from copydesk import __version__
from copydesk.errors import CopydeskError
from copydesk.lint import Linter
from copydesk.lsp import actions
from copydesk.lsp.buffers import Buffer, Checked, NotChecked, linter_of
from copydesk.workspace import Workspace

# Not every editor can watch files, so the server looks for changed settings itself.
_POLL_SECONDS = 1.0

_log = logging.getLogger(__name__)


def serve(*, voice_name: str | None = None, debounce_ms: int, pause_ms: int = 1000) -> bool:
    """Speak on standard input and output. True if the editor shut the server down in order."""
    server = Server(voice_name=voice_name, debounce_ms=debounce_ms, pause_ms=pause_ms)
    server.start_io()
    return server.stopped


class _Utf16Only(LanguageServerProtocol):
    @lsp_method(types.INITIALIZE)
    def lsp_initialize(
        self, params: types.InitializeParams
    ) -> Generator[Any, Any, types.InitializeResult]:
        """Every client must accept UTF-16, and pygls would agree to the client's first choice."""
        if params.capabilities.general:
            params.capabilities.general.position_encodings = None
        return (yield from super().lsp_initialize(params))


class Server(LanguageServer):
    def __init__(self, *, voice_name: str | None = None, debounce_ms: int, pause_ms: int) -> None:
        # A check reads the whole draft anyway, and a whole text cannot drift out of step.
        super().__init__(
            "copydesk", __version__, types.TextDocumentSyncKind.Full, protocol_cls=_Utf16Only
        )
        self.stopped = False
        self._voice_name = voice_name
        self._delay, self._pause = debounce_ms / 1000, pause_ms / 1000
        self._buffers: dict[str, Buffer] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._published_with: dict[str, Linter | str] = {}
        self._slow_runs: dict[str, asyncio.Task[None]] = {}
        self._slow_inputs: dict[str, object] = {}
        # One at a time, off the thread that answers the editor.
        self._worker = ThreadPoolExecutor(1)
        self._register()

    def _register(self) -> None:
        kinds = types.CodeActionOptions(code_action_kinds=[actions.QUICK_FIX, actions.FIX_ALL])
        handlers: dict[str, Any] = {
            types.INITIALIZE: self._initialize,
            types.INITIALIZED: self._poll,
            types.SHUTDOWN: self._stop,
            types.TEXT_DOCUMENT_DID_OPEN: self._open,
            types.TEXT_DOCUMENT_DID_CHANGE: self._change,
            types.TEXT_DOCUMENT_DID_SAVE: self._refresh,
            types.TEXT_DOCUMENT_DID_CLOSE: self._close,
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES: self._refresh,
            types.WORKSPACE_DID_CHANGE_CONFIGURATION: self._refresh,
            types.TEXT_DOCUMENT_HOVER: self._hover,
            types.TEXT_DOCUMENT_CODE_ACTION: self._code_actions,
        }
        for method, handler in handlers.items():
            options = kinds if method == types.TEXT_DOCUMENT_CODE_ACTION else None
            # pygls sets attributes on a handler, which a bound method cannot take.
            self.feature(method, options)(lambda params, handler=handler: handler(params))

    def _initialize(self, params: types.InitializeParams) -> None:
        options = params.initialization_options
        if isinstance(options, dict) and isinstance(options.get("voice"), str):
            self._voice_name = self._voice_name or options["voice"]

    def _stop(self, _: None) -> None:
        self.stopped = True
        for uri in self._buffers:
            self._cancel(uri)

    def _open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        self._buffers[item.uri] = Buffer(item, Path(self.workspace.root_path or Path.cwd()))
        self._publish(item.uri)

    def _change(self, params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        if uri in self._buffers and params.content_changes:
            self._buffers[uri].replace(
                params.content_changes[-1].text, params.text_document.version
            )
            self._cancel(uri)
            loop = asyncio.get_running_loop()
            self._timers[uri] = loop.call_later(self._delay, self._publish, uri)

    def _close(self, params: types.DidCloseTextDocumentParams) -> None:
        uri = params.text_document.uri
        self._cancel(uri)
        self._buffers.pop(uri, None)
        self._published_with.pop(uri, None)
        self._slow_inputs.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def _hover(self, params: types.HoverParams) -> types.Hover | None:
        checked = self._current(params.text_document.uri)
        abilities = self.client_capabilities.text_document
        formats = abilities and abilities.hover and abilities.hover.content_format
        plain = types.MarkupKind.Markdown not in (formats or ())
        return actions.hover(checked, params.position, plain=plain) if checked else None

    def _code_actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, abilities = params.text_document.uri, self.client_capabilities.workspace
        if not (checked := self._current(uri)):
            return []
        edits = abilities.workspace_edit if abilities else None
        version = self._buffers[uri].version if edits and edits.document_changes else None
        return actions.code_actions(checked, params, version)

    def _current(self, uri: str) -> Checked | None:
        """The text as last sent, even if its diagnostics are still to be published."""
        buffer = self._buffers.get(uri)
        checked = buffer.check(self._workspace_of(buffer)) if buffer else None
        return checked if isinstance(checked, Checked) else None

    def _workspace_of(self, buffer: Buffer) -> Workspace:
        return Workspace(buffer.near, voice_name=self._voice_name)

    def _poll(self, _: object = None) -> None:
        if not self.stopped:
            asyncio.get_running_loop().call_later(_POLL_SECONDS, self._poll)
            self._refresh()

    def _refresh(self, _: object = None) -> None:
        """Check again each draft for which a file that the checks read has changed."""
        for uri, buffer in self._buffers.items():
            if uri in self._timers:
                continue
            workspace = self._workspace_of(buffer)
            if linter_of(workspace) != self._published_with.get(uri):
                self._publish(uri)
            elif uri in self._slow_inputs and _slow_inputs(workspace) != self._slow_inputs[uri]:
                self._start_slow(uri)

    def _publish(self, uri: str) -> None:
        """Show what the quick checks find, and leave the others until typing has paused."""
        self._cancel(uri)
        buffer = self._buffers[uri]
        try:
            workspace = self._workspace_of(buffer)
            linter = linter_of(workspace)
            if isinstance(linter, str) and linter not in self._published_with.values():
                message = f"copydesk cannot check this draft. {linter}"
                self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))
            self._published_with[uri] = linter
            diagnostics = buffer.check(workspace).diagnostics()
            self._start_slow(uri)
        except Exception as error:  # Left alone, the old diagnostics would pass for current.
            diagnostics = _fault(uri, error)
        self._send(buffer, diagnostics)

    def _start_slow(self, uri: str) -> None:
        self._cancel(uri)
        self._slow_inputs.pop(uri, None)
        self._slow_runs[uri] = asyncio.create_task(self._publish_slow(self._buffers[uri]))

    async def _publish_slow(self, buffer: Buffer) -> None:
        await asyncio.sleep(self._pause)
        workspace = self._workspace_of(buffer)
        checked = buffer.check(workspace)
        if not isinstance(checked, Checked):
            return
        shown, loop = checked.diagnostics(), asyncio.get_running_loop()
        try:
            self._slow_inputs[buffer.uri] = _slow_inputs(workspace)
            whole = await loop.run_in_executor(self._worker, checked.with_slow_checks, workspace)
            diagnostics = whole.diagnostics() if buffer.complete(whole) else shown
        except Exception as error:
            diagnostics = [*shown, *_fault(buffer.uri, error)]
        if diagnostics != shown:
            self._send(buffer, diagnostics)

    def _send(self, buffer: Buffer, diagnostics: list[types.Diagnostic]) -> None:
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(buffer.uri, diagnostics, buffer.version)
        )

    def _cancel(self, uri: str) -> None:
        for waiting in (self._timers.pop(uri, None), self._slow_runs.pop(uri, None)):
            if waiting:
                waiting.cancel()


def _slow_inputs(workspace: Workspace) -> object:
    """What the slower checks read besides the text and the linter."""
    try:
        return workspace.settings, workspace.constitution, workspace.dismissals
    except (CopydeskError, OSError) as error:
        return str(error)


def _fault(uri: str, error: Exception) -> list[types.Diagnostic]:
    _log.error("could not check %s", uri, exc_info=error)
    fault = f"a fault in copydesk ({type(error).__name__}: {error}). Please report it."
    return NotChecked(fault).diagnostics()
