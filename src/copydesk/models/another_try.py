"""`--try-again`: which cached failures a run asks for afresh."""

from __future__ import annotations

from pathlib import Path

from copydesk.models.log import CallLog
from copydesk.store import Format, Project, write_atomic

_FORMAT = Format("try in progress", 1)


class AnotherTry:
    """Each failure that was logged before the run began gets one more try, and no later one does.

    Through the inbox one run is several commands. So a run that stops to wait saves where it
    began, and the next command that opens with the same request goes on from there. Otherwise
    repeating `--try-again` would ask for ever about a passage that always fails.
    """

    def __init__(self, project: Project, wanted: bool) -> None:
        self._project, self._wanted = project, wanted
        self._saved: Path | None = None
        self.last_call = 0
        """The newest call whose failure is asked for again; 0 for none."""

    def begin(self, first_key: str) -> None:
        if self._saved:
            return
        self._saved = self._project.state / "tries" / f"{first_key[:16]}.json"
        saved = _FORMAT.load(self._saved).get("last_call") if self._saved.is_file() else None
        if isinstance(saved, int):
            self.last_call = saved
            self._saved.unlink(missing_ok=True)
        elif self._wanted:
            self.last_call = max(
                (entry.id for entry in CallLog(self._project).entries(1)), default=0
            )

    def pause(self) -> None:
        if self._saved and (self._wanted or self.last_call):
            write_atomic(self._saved, _FORMAT.dumps({"last_call": self.last_call}))
