"""The MCP server, which needs the `mcp` extra."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.mcp.server import serve
else:
    __getattr__ = exports(__name__, {"server": ["serve"]})

__all__ = ["serve"]
