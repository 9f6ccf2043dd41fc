"""The language server: keeps the open drafts, and publishes lint's findings as they change."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Generator
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from copydesk import __version__
from copydesk.errors import CopydeskError
from copydesk.lint import Linter
from copydesk.lsp import actions
from copydesk.lsp.buffers import Buffer, Checked, NotChecked
from copydesk.workspace import Workspace

# Not every editor can watch files, so the server looks for changed settings itself.
_POLL_SECONDS = 1.0

_log = logging.getLogger(__name__)


def serve(*, voice_name: str | None = None, debounce_ms: int) -> bool:
    """Speak on standard input and output. True if the editor shut the server down in order."""
    server = Server(voice_name=voice_name, debounce_ms=debounce_ms)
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
    def __init__(self, *, voice_name: str | None = None, debounce_ms: int) -> None:
        # A check reads the whole draft anyway, and a whole text cannot drift out of step.
        super().__init__(
            "copydesk", __version__, types.TextDocumentSyncKind.Full, protocol_cls=_Utf16Only
        )
        self.stopped = False
        self._voice_name = voice_name
        self._delay = debounce_ms / 1000
        self._buffers: dict[str, Buffer] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._published_with: dict[str, Linter | str] = {}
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
        for uri in list(self._timers):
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
        checked = buffer.check(self._linter(buffer.folder)) if buffer else None
        return checked if isinstance(checked, Checked) else None

    def _linter(self, folder: Path) -> Linter | str:
        """The linter, or why there is none. It is the same object until something changes."""
        try:
            return Workspace(folder, voice_name=self._voice_name).linter
        except (CopydeskError, OSError) as error:
            return str(error)

    def _poll(self, _: object = None) -> None:
        if not self.stopped:
            asyncio.get_running_loop().call_later(_POLL_SECONDS, self._poll)
            self._refresh()

    def _refresh(self, _: object = None) -> None:
        """Publish again for each draft whose settings, rules, idiolect or voice have changed."""
        folders = {buffer.folder for buffer in self._buffers.values()}
        linters = {folder: self._linter(folder) for folder in folders}
        for uri, buffer in self._buffers.items():
            if uri not in self._timers and linters[buffer.folder] != self._published_with.get(uri):
                self._publish(uri)

    def _publish(self, uri: str) -> None:
        self._cancel(uri)
        buffer = self._buffers[uri]
        try:
            linter = self._linter(buffer.folder)
            if isinstance(linter, str) and linter not in self._published_with.values():
                message = f"copydesk cannot check this draft. {linter}"
                self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))
            self._published_with[uri] = linter
            diagnostics = buffer.check(linter).diagnostics()
        except Exception as error:  # Left alone, the old diagnostics would pass for current.
            _log.exception("could not check %s", uri)
            fault = f"a fault in copydesk ({type(error).__name__}: {error}). Please report it."
            diagnostics = NotChecked(fault).diagnostics()
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, diagnostics, buffer.version)
        )

    def _cancel(self, uri: str) -> None:
        if timer := self._timers.pop(uri, None):
            timer.cancel()
