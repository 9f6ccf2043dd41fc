"""Listen on a port and run the app."""

from __future__ import annotations

import socket
from collections.abc import Sequence

from copydesk.errors import InputError, MissingExtra
from copydesk.models import ModelOptions
from copydesk.store import Project

try:
    import uvicorn

    from copydesk.web.access import Access
    from copydesk.web.app import create_app
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("uvicorn", "fastapi", "starlette", "pydantic"):
        raise
    raise MissingExtra("The web app", "web") from None

DEFAULT_PORT = 8765


class Server:
    """It listens as soon as it is made, so that `url` is right when `port` is 0."""

    def __init__(
        self,
        project: Project | None = None,
        *,
        host: str = "127.0.0.1",
        port: int = DEFAULT_PORT,
        access_token: str | None = None,
        host_names: Sequence[str] = (),
        models: ModelOptions | None = None,
        other_models: Sequence[str] = (),
    ) -> None:
        access = Access(host, access_token, tuple(host_names))
        app = create_app(project, access=access, models=models, other_models=other_models)
        self._desk = app.state.site
        self._socket = _listen(host, port)
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            lifespan="off",
            ws="none",
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        self._server = uvicorn.Server(config)
        shown = f"[{host}]" if ":" in host else host
        self.url = f"http://{shown}:{self._socket.getsockname()[1]}/"
        self.models: tuple[str, ...] = tuple(self._desk.models)
        """The choices that pages offer."""

    def run(self) -> None:
        """Serve until interrupted, or until another thread calls `stop`."""
        try:
            self._server.run(sockets=[self._socket])
        finally:
            self._desk.jobs.cancel_all()
            self._socket.close()

    def stop(self) -> None:
        self._server.should_exit = True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}, port {port} ({error.strerror}). "
            "Name another with --port, or let --port 0 choose."
        ) from None
    # Without this, each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
