"""What several pages ask for: opening and saving files, and following jobs."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import JSONResponse, Response

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import configured_inbox
from copydesk.web.access import COOKIE
from copydesk.web.drafts import Draft, Upload, as_saved, as_typed
from copydesk.web.jobs import PageJob
from copydesk.web.layout import framed
from copydesk.web.site import Site, ThisSite
from copydesk.web.wording import for_page

router = APIRouter(prefix="/api")


class Saving(BaseModel):
    draft: Draft
    original: Upload | None = None


class Replies(BaseModel):
    replies: dict[str, str] = {}
    """To the inbox's requests, by id."""
    try_again: bool = False


@router.get("/token")
def token(site: ThisSite) -> dict[str, str]:
    """For a page that has outlived its server. No other site can read the reply."""
    return {"token": site.access.page_token}


@router.post("/sign-out")
def sign_out() -> Response:
    response = JSONResponse({})
    response.delete_cookie(COOKIE)
    return response


@router.post("/open")
def open_file(upload: Upload, raw: bool = False) -> dict[str, Any]:
    """`raw` is for a file that is data, not a draft."""
    if raw:
        source, _ = text.decode(upload.content, upload.name)
        return {"name": upload.name, "format": "text", "source": as_typed(source), "notices": []}
    document = upload.read()
    return {
        "name": document.name,
        "format": document.format,
        "source": as_typed(document.source),
        "notices": list(document.notices),
    }


@router.post("/download")
def download(saving: Saving) -> Response:
    source = saving.draft.source
    return _attachment(as_saved(saving.original, source) if saving.original else source.encode())


@router.get("/jobs/{id}")
def progress(site: ThisSite, id: str, seen: int = 0) -> dict[str, Any]:
    """`seen` counts the parts that the page has already."""
    job = site.jobs.get(id)
    status, outcome = job.status, job.outcome
    return {
        "status": status,
        **{name: getattr(job, name) for name in ("step", "done", "total", "spent")},
        "message": for_page(job.message),
        "unusable": job.unusable,
        "parts": job.parts[seen:],
        "requests": _requests(site, job) if status == "waiting" else [],
        "problems": job.waiting.get("problems", []),
        "result": {**outcome.data, "html": outcome.html} if outcome else None,
    }


@router.post("/jobs/{id}/cancel")
def cancel(site: ThisSite, id: str) -> dict[str, str]:
    site.jobs.get(id).cancel()
    return {"job": id}


@router.post("/jobs/{id}/resume")
def resume(site: ThisSite, id: str, given: Replies) -> dict[str, str]:
    job = site.jobs.get(id)
    for request, reply in given.replies.items():
        if reply.strip():
            configured_inbox(job.models, site.project).answer(request, reply)
    site.jobs.resume(job, try_again=given.try_again)
    return {"job": id}


@router.get("/jobs/{id}/files/{name}")
def file(site: ThisSite, id: str, name: str, show: bool = False) -> Response:
    outcome = site.jobs.get(id).outcome
    if outcome is None or name not in outcome.files:
        raise InputError("That job made no such file. Run it again.")
    content = outcome.files[name]
    return framed(content.decode()) if show and name == "report.html" else _attachment(content)


def _requests(site: Site, job: PageJob) -> list[dict[str, Any]]:
    asked = {each["id"] for each in job.waiting.get("requests", ())}
    return [
        {**each.to_json(), "text": text.read_text(each.request)}
        for each in configured_inbox(job.models, site.project).pending()
        if each.id in asked
    ]


def _attachment(content: bytes) -> Response:
    headers = {"content-disposition": "attachment"}
    return Response(content, media_type="application/octet-stream", headers=headers)
