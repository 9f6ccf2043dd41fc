"""The language server, which needs the `lsp` extra."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.lsp.server import serve
else:
    __getattr__ = exports(__name__, {"server": ["serve"]})

__all__ = ["serve"]
