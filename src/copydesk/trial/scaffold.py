"""Start a trial: a protocol to edit, and evidence to run it on."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from string import Template
from textwrap import indent

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.trial.key import DATA
from copydesk.trial.protocol import read_protocol
from copydesk.trial.record import DEFAULT_FOLDER, PROTOCOL, Trial

QUESTION = "Which way of writing a report puts the fewest defects in it?"
ARMS = ("A0", "A1", "A2", "A3", "A4")


def shipped_inputs() -> dict[str, Path]:
    """The invented evidence sets that come with copydesk, by name."""
    return {path.stem: path for path in sorted((DATA / "inputs").glob("*.yaml"))}


def init(
    path: Path = DEFAULT_FOLDER,
    *,
    question: str = QUESTION,
    inputs: Sequence[str] = (),
    models: Sequence[str] = (),
    arms: Sequence[str] = ARMS,
    seeds: Sequence[int] = (0, 1, 2),
) -> Trial:
    """Write a protocol in the folder `path`, or as that file if it ends in .yaml.

    Each input is an evidence file, a folder of them, or a shipped set's name. The default is
    all the shipped sets, which are copied beside the protocol.
    """
    protocol = path if path.suffix.lower() in (".yaml", ".yml") else path / PROTOCOL
    if protocol.exists():
        raise InputError(f"{protocol} exists already. Edit it, or name another folder.")
    folder, shipped = protocol.parent, shipped_inputs()
    files: dict[Path, str] = {}
    listed = []
    for name in inputs or shipped:
        if inputs and Path(name).exists():
            listed.append(Path(os.path.relpath(name, folder)).as_posix())
        elif name in shipped:
            listed.append(f"inputs/{name}.yaml")
            if not (folder / listed[-1]).exists():
                files[folder / listed[-1]] = shipped[name].read_text(encoding="utf-8")
        else:
            raise InputError(
                f"{name} is neither a file nor a shipped set. {nearest(name, shipped)}"
            )
    files[protocol] = Template((DATA / PROTOCOL).read_text(encoding="utf-8")).substitute(
        question=json.dumps(question, ensure_ascii=False),
        inputs=_block(listed),
        models=_block(models),
        arms=_block(arms if "A0" in map(str.upper, arms) else ["A0", *arms]),
        seeds=json.dumps(list(seeds)),
        key=indent((DATA / "key.yaml").read_text(encoding="utf-8"), "  ").rstrip(),
    )
    _write_if_sound(files, protocol)
    return Trial(protocol)


def _block(values: Sequence[str]) -> str:
    return "\n" + indent(store.dump_yaml(list(values)), "  ").rstrip() if values else " []"


def _write_if_sound(files: dict[Path, str], protocol: Path) -> None:
    for path, content in files.items():
        store.write_atomic(path, content)
    try:
        read_protocol(protocol)
    except InputError:
        for path in files:
            path.unlink()
        raise
