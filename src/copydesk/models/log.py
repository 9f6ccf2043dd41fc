"""One SQLite file that is both the log of every call and the cache of every reply."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from typing import Any

from copydesk.errors import CopydeskError, InputError
from copydesk.models.calls import Usage
from copydesk.models.providers.base import Call
from copydesk.models.secrets import without_keys
from copydesk.models.validation import storable
from copydesk.store import Format, Project

_FORMAT = Format("call log", 1)
_TABLES = (
    """CREATE TABLE calls (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL, reusable INTEGER NOT NULL,
        time TEXT, model TEXT, role TEXT, purpose TEXT, seed TEXT, repeat INTEGER,
        status TEXT, detail TEXT, input_tokens INTEGER, output_tokens INTEGER, seconds REAL,
        system TEXT, prompt TEXT, schema TEXT, reply TEXT
    )""",
    "CREATE INDEX calls_by_key ON calls (key)",
)
# These were paid for and would come out the same, so a resumed run must not ask again.
_REUSABLE = ("ok", "invalid", "cut_off", "refused")


@dataclass(frozen=True)
class Entry:
    """One call, as it was logged."""

    id: int
    time: str
    model: str
    role: str
    purpose: str
    seed: int
    repeat: int
    status: str
    """“ok”, a kind of failure, or “unusable” for a valid reply that its caller turned down."""
    detail: str
    input_tokens: int
    output_tokens: int
    seconds: float
    system: str
    prompt: str
    schema: dict[str, Any] | None
    reply: str

    @property
    def cost(self) -> Usage:
        return Usage(1, 0, self.input_tokens, self.output_tokens, self.seconds)

    def to_json(self, *, full: bool = True) -> dict[str, Any]:
        long = () if full else ("system", "prompt", "schema", "reply")
        return {key: value for key, value in asdict(self).items() if key not in long}


_COLUMNS = [field.name for field in fields(Entry)]
_NUMERIC = ("id", "repeat", "input_tokens", "output_tokens", "seconds")
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM calls"
_FILTER = (
    "(:model IS NULL OR model IN (:model, 'ollama:' || :model)) AND NOT (:failed AND status = 'ok')"
)


class CallLog:
    """Each operation has its own connection and transaction, so any thread or process may use it.

    Reading never creates the file.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self.path = project.state / "calls.sqlite"

    def entries(
        self, limit: int | None = None, *, model: str | None = None, failed: bool = False
    ) -> list[Entry]:
        """Past calls, newest first."""
        values = {"model": model, "failed": failed, "limit": -1 if limit is None else limit}
        rows = self._read(f"{_SELECT} WHERE {_FILTER} ORDER BY id DESC LIMIT :limit", values)
        return [self._entry(row) for row in rows]

    def entry(self, number: int) -> Entry:
        if abs(number) < 2**63 and (rows := self._read(f"{_SELECT} WHERE id = ?", [number])):
            return self._entry(rows[0])
        raise InputError(f"There is no call {number}. `copydesk models log` lists them.")

    def totals(self, *, model: str | None = None, failed: bool = False) -> Usage:
        sums = "count(*), total(input_tokens), total(output_tokens), total(seconds)"
        values = {"model": model, "failed": failed}
        rows = self._read(f"SELECT {sums} FROM calls WHERE {_FILTER}", values)
        calls, sent, received, seconds = rows[0] if rows else (0, 0, 0, 0.0)
        return Usage(calls, 0, int(sent), int(received), seconds)

    def forget(
        self, numbers: Sequence[int] = (), *, model: str | None = None, failed: bool = False
    ) -> int:
        """Take replies out of the cache, so that they are asked for again. The log keeps them."""
        chosen = [self.entry(number).id for number in numbers]
        if not self.path.exists():
            return 0
        among = f"AND id IN ({', '.join(map(str, chosen))})" if chosen else ""
        with self._open() as database:
            return database.execute(
                "UPDATE calls SET reusable = 0 WHERE reusable AND key IN "
                f"(SELECT key FROM calls WHERE reusable AND {_FILTER} {among})",
                {"model": model, "failed": failed},
            ).rowcount

    def cached(self, key: str) -> Entry | None:
        rows = self._read(f"{_SELECT} WHERE key = ? AND reusable ORDER BY id DESC LIMIT 1", [key])
        return self._entry(rows[0]) if rows else None

    def mark_unusable(self, number: int, why: str) -> None:
        with self._open() as database:
            database.execute(
                "UPDATE calls SET status = 'unusable', detail = ? WHERE id = ? AND status = 'ok'",
                [_clean(why), number],
            )

    def forgotten_failures(self, key: str) -> int:
        """How many failed replies to a call have been taken out of the cache."""
        failed = "status NOT IN ('ok', 'error', 'too_long')"
        return len(
            self._read(f"SELECT id FROM calls WHERE key = ? AND NOT reusable AND {failed}", [key])
        )

    def prepare(self) -> None:
        """Find out that the log cannot be written before a call is paid for, not after."""
        self._project.ensure_state()
        with self._open() as database:
            database.execute("UPDATE calls SET reusable = 0 WHERE id < 0")

    def record(
        self,
        key: str,
        call: Call,
        model: str,
        *,
        status: str,
        cost: Usage,
        reply: str = "",
        detail: str = "",
    ) -> None:
        request = call.request
        row = {
            "key": key,
            "reusable": status in _REUSABLE,
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "model": _clean(model),
            "role": request.role,
            "purpose": _clean(request.purpose),
            "seed": str(request.seed),  # A seed made from a hash may not fit SQLite's integers.
            "repeat": request.repeat,
            "status": status,
            "detail": _clean(detail),
            "input_tokens": cost.input_tokens,
            "output_tokens": cost.output_tokens,
            "seconds": round(cost.seconds, 3),
            "system": _clean(request.system),
            "prompt": _clean(call.prompt),
            "schema": _clean(json.dumps(request.schema)),
            "reply": _clean(reply),
        }
        marks = ", ".join(f":{name}" for name in row)
        with self._open() as database:
            database.execute(f"INSERT INTO calls ({', '.join(row)}) VALUES ({marks})", row)

    def _read(self, query: str, values: Any) -> list[Any]:
        if not self.path.exists():
            return []
        with self._open() as database:
            return database.execute(query, values).fetchall()

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        # SQLite's default journal, unlike its write-ahead log, also works on a network drive.
        try:
            with closing(sqlite3.connect(self.path, timeout=60, isolation_level=None)) as database:
                _FORMAT.check(_version(database) or _create(database), str(self.path))
                yield database
        except sqlite3.OperationalError as error:
            if str(error).startswith(("no such", "Could not decode")):
                raise self._damaged(error) from None
            raise CopydeskError(
                f"{self.path}: the call log cannot be used ({error}). "
                "Check the folder's permissions and free space, then try again."
            ) from None
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from None

    def _entry(self, row: Sequence[Any]) -> Entry:
        values = dict(zip(_COLUMNS, row, strict=True))
        if all(isinstance(v, int | float if k in _NUMERIC else str) for k, v in values.items()):
            with suppress(ValueError):
                values.update(seed=int(values["seed"]), schema=json.loads(values["schema"]))
                return Entry(**values)
        raise self._damaged(f"call {values['id']} cannot be read")

    def _damaged(self, cause: object) -> InputError:
        return InputError(
            f"{self.path}: the call log is damaged ({cause}). Restore it, or move it away "
            "to start an empty one; calls that it held will then be made again."
        )


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _create(database: sqlite3.Connection) -> int:
    database.execute("BEGIN IMMEDIATE")
    if not _version(database):  # Another process may have won the race.
        for statement in (*_TABLES, f"PRAGMA user_version = {_FORMAT.version}"):
            database.execute(statement)
    database.execute("COMMIT")
    return _version(database)


def _clean(text: str) -> str:
    return without_keys(storable(text), prose=True)
