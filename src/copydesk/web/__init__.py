"""The web app: the same library as the command line, in a browser. Needs the `web` extra."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.web.server import Server
else:
    __getattr__ = exports(__name__, {"server": ["Server"]})

__all__ = ["Server"]
