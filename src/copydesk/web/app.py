"""The application: every page's routes, behind the guards."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles

from copydesk import style
from copydesk.errors import CopydeskError, InputError
from copydesk.models import ModelOptions
from copydesk.page import el
from copydesk.page.html import STYLESHEET
from copydesk.store import Project
from copydesk.web import layout
from copydesk.web.access import Access
from copydesk.web.guards import Guard
from copydesk.web.jobs import fault
from copydesk.web.pages import (
    compare,
    critic,
    desk,
    drafts,
    editing,
    guides,
    scoring,
    shared,
    sources,
    trial,
    tune,
    voices,
    write,
)
from copydesk.web.site import Site, offered_models
from copydesk.web.wording import for_page

_PAGES = (
    shared,
    desk,
    drafts,
    editing,
    scoring,
    guides,
    voices,
    compare,
    sources,
    write,
    critic,
    trial,
    tune,
)


def create_app(
    project: Project | None = None,
    *,
    access: Access | None = None,
    models: ModelOptions | None = None,
    other_models: Sequence[str] = (),
) -> FastAPI:
    """The ASGI application for one project. No model is contacted until a page asks."""
    project, models = project or Project.find(), models or ModelOptions()
    if models.dry_run:
        raise InputError("--dry-run plans one job, and the web app runs many. Leave it out.")
    site = Site(project, access or Access(), offered_models(models, other_models, project))
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    app.state.site = site
    app.add_middleware(Guard, access=site.access)
    for kind in (CopydeskError, OSError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _explain)
    for module in _PAGES:
        app.include_router(module.router)
    _add_stylesheet(app, "desk", STYLESHEET.read_text(encoding="utf-8"))
    _add_stylesheet(app, "style", style.stylesheet())
    app.mount("/static", _Static(directory=Path(__file__).with_name("static")))
    return app


class _Static(StaticFiles):
    def file_response(self, full_path, *args, **kwargs) -> Response:  # type: ignore[no-untyped-def]
        response = super().file_response(full_path, *args, **kwargs)
        if str(full_path).endswith(".js"):  # Windows may have them registered as plain text.
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        response.headers["cache-control"] = "no-cache"
        return response


def _add_stylesheet(app: FastAPI, name: str, css: str) -> None:
    """The reports' own stylesheets, so that the app and the reports look alike."""
    app.add_route(f"/static/{name}.css", lambda _: Response(css, media_type="text/css"))


def _explain(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException(status_code=404):
            status, message = 404, "There is no such page."
        case HTTPException():
            status, message = error.status_code, error.detail
        case RequestValidationError():
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            status, message = 422, f"The request is not valid at {where}: {first['msg']}."
        case CopydeskError():
            status, message = 400, for_page(str(error))
        case OSError():
            status, message = 400, f"{error.strerror or error}. Check the path and the free space."
        case _:
            status, message = 500, fault(error)
    message = message.encode(errors="replace").decode()
    if request.url.path.startswith(("/api/", "/static/")):
        return JSONResponse({"error": message}, status)
    body = layout.empty(
        "That could not be shown", message, " ", el("a", "Back to the desk", href="/")
    )
    return layout.shell(request.app.state.site, "Error", body, status=status)
