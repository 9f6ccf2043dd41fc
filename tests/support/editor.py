"""The real language server, and a draft that is open in it."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager

from lsprotocol import types
from pytest_lsp import client_capabilities, make_test_lsp_client

EVERYWHERE = types.Range(types.Position(0, 0), types.Position(9999, 0))


@asynccontextmanager
async def editor(home, *flags, program=("-m", "copydesk")):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("COPYDESK_")}
    client = make_test_lsp_client()
    await client.start_io(
        *(sys.executable, *program, "lsp", "--stdio", *flags),
        cwd=home,
        env={**environment, "XDG_CONFIG_HOME": str(home)},
    )
    abilities = client_capabilities("visual-studio-code")
    abilities.general = types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"])
    started = await client.initialize_session(types.InitializeParams(abilities))
    client.offered = started.capabilities
    try:
        yield client
    finally:
        await client.shutdown_session()
        await client.stop()


class Tab:
    """One open draft, as an editor holds it."""

    def __init__(self, client, uri, text):
        self.client, self.uri, self.text, self.version = client, uri, text, 0
        self.id = types.TextDocumentIdentifier(uri)

    async def open(self, language="markdown"):
        item = types.TextDocumentItem(self.uri, language, 0, self.text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        await self.published()
        return self

    async def hover(self, where):
        asked = types.HoverParams(self.id, where.start)
        return (await self.client.text_document_hover_async(asked)).contents.value

    async def published(self):
        waiting = self.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        self.last = await asyncio.wait_for(waiting, 60)
        assert self.last.uri == self.uri
        return self.diagnostics

    async def until(self, settled):
        """The server may see files that are half written, and publish more than once."""
        while not settled():
            await self.published()

    @property
    def diagnostics(self):
        return list(self.last.diagnostics)

    @property
    def codes(self):
        return [each.code for each in self.diagnostics]

    def type(self, text):
        self.text, self.version = text, self.version + 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(self.version, self.uri),
                [types.TextDocumentContentChangeWholeDocument(text)],
            )
        )

    async def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))
        return await self.published()

    async def actions(self, where=EVERYWHERE, only=None):
        context = types.CodeActionContext([], only=only)
        asked = types.CodeActionParams(self.id, where, context)
        return list(await self.client.text_document_code_action_async(asked))

    async def choose(self, title, where=EVERYWHERE):
        action = next(each for each in await self.actions(where) if each.title.startswith(title))
        units = self.text.encode("utf-16-le")
        [change] = action.edit.document_changes
        assert (change.text_document.uri, change.text_document.version) == (self.uri, self.version)
        edits = change.edits
        for edit in sorted(edits, key=lambda each: each.range.start, reverse=True):
            start, end = self._bytes(edit.range.start), self._bytes(edit.range.end)
            units = units[:start] + edit.new_text.encode("utf-16-le") + units[end:]
        self.type(units.decode("utf-16-le"))
        await self.published()

    def under(self, where):
        units = self.text.encode("utf-16-le")
        return units[self._bytes(where.start) : self._bytes(where.end)].decode("utf-16-le")

    def _bytes(self, position):
        lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", self.text)
        return len("".join(lines[: position.line]).encode("utf-16-le")) + 2 * position.character
