"""CSV and TSV: written so that a spreadsheet runs nothing, and read as spreadsheets save them."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.store.files import write_atomic
from copydesk.store.schema import plain_key
from copydesk.text.encoding import read_text

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class NoHeader(InputError):
    """No row names the columns that were asked for."""


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Trimmed text under each column's `plain_key`; a cell that is left off is empty."""


def cell(value: object) -> str:
    """A value as a cell. Text that a spreadsheet would run as a formula gets a leading `'`."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip(" '").startswith(_FORMULA_STARTS) else value
    return "" if value is None else str(value)


def tsv_line(values: Iterable[object]) -> str:
    """One line of an append-only TSV log, whatever tabs, line ends or quotes the text holds."""
    flat = (cell(" ".join(v.split()) if isinstance(v, str) else v) for v in values)
    buffer = io.StringIO()
    csv.writer(buffer, delimiter="\t", lineterminator="").writerow(flat)
    return buffer.getvalue()


def dump_sheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """CSV with a byte-order mark, without which Excel garbles accents."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows([header, *([cell(value) for value in row] for row in rows)])
    return buffer.getvalue().encode("utf-8-sig")


def write_sheet(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    write_atomic(path, dump_sheet(header, rows))


def read_sheet(path: Path, required: Sequence[str]) -> list[Row]:
    """The rows under the header that has the `required` columns.

    Any common separator and encoding will do. Titles above the header, empty rows and repeats of
    the header are passed over.
    """
    source = read_text(path)
    wanted = {plain_key(name) for name in required}
    csv.field_size_limit(max(csv.field_size_limit(), len(source)))
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(source), delimiter=separator, skipinitialspace=True)
        header: list[str] = []
        rows, next_line = [], 1
        for record in reader:
            line, next_line = next_line, reader.line_num + 1
            names = [plain_key(value) for value in record]
            if wanted <= set(names):
                header = _header(names, f"{path}:{line}")
            elif header and any(names):
                if any(names[len(header) :]):
                    raise InputError(
                        f"{path}:{line}: this row has more cells than the header. "
                        f"Put quotes around a cell that holds “{separator}”."
                    )
                values = [*map(_uncell, record), *[""] * len(header)]
                rows.append(Row(line, dict(zip(header, values, strict=False))))
        if header:
            return rows
    raise NoHeader(
        f"{path}: no header row names the columns {', '.join(required)}. Put that row back."
    )


def _header(names: list[str], where: str) -> list[str]:
    for name in filter(None, names):
        if names.count(name) > 1:
            raise InputError(f"{where}: two columns are named “{name}”. Rename or remove one.")
    return names


def _uncell(value: str) -> str:
    guarded = value.startswith("'") and value.lstrip(" '").startswith(_FORMULA_STARTS)
    return value[guarded:].strip()
