"""Install the Agent Skills that ship with copydesk."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.store.json_fields import json_fields
from copydesk.text import read_text

_SHIPPED = Path(__file__).parent / "skills"
_MAIN = "SKILL.md"
# What was installed, so that an older release's skill can be told from one that the user edited.
_RECEIPT, _RECEIPT_FORMAT = ".copydesk.json", store.Format("skill-receipt", 1)

Action = Literal["installed", "updated", "unchanged", "kept", "replaced"]


@dataclass(frozen=True)
class InstalledSkill:
    name: str
    path: Path
    action: Action
    """An edited skill is “kept”, or by force “replaced”."""
    backup: Path | None = None

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "name path action backup")


def skill_names() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{_MAIN}"))


def install_skills(
    folder: Path | None = None, names: Sequence[str] = (), *, force: bool = False
) -> tuple[InstalledSkill, ...]:
    """Install the skills named, or all, in `folder`, or else wherever the project's agents look."""
    folders = [folder] if folder else _agent_folders(store.Project.find().root)
    known = skill_names()
    chosen = [name if name in known else f"copydesk-{name}" for name in names] or known
    for given, name in zip(names, chosen, strict=False):
        if name not in known:
            raise InputError(f"There is no skill “{given}”. {nearest(name, known)}")
    targets = [each / name for each in folders for name in dict.fromkeys(chosen)]
    for path in (*folders, *targets):
        if path.exists() and not path.is_dir():
            raise InputError(f"{path} is not a folder. Move it, or name another with --to.")
    return tuple(_install(target, force) for target in targets)


def _agent_folders(root: Path) -> list[Path]:
    """Claude Code's folder, the one that other agents share, or both if the project has both."""
    present = [root / name / "skills" for name in (".agents", ".claude") if (root / name).is_dir()]
    once = {folder.resolve(): folder for folder in present}  # One is often a link to the other.
    return list(once.values()) or [root / ".claude" / "skills"]


def _install(folder: Path, force: bool) -> InstalledSkill:
    path, shipped = folder / _MAIN, read_text(_SHIPPED / folder.name / _MAIN)
    action: Action = "installed"
    backup = None
    if path.exists():
        present = _fingerprint(path)
        if present == _digest(shipped):
            action = "unchanged"
        elif present and present == _recorded(folder):
            action = "updated"
        elif force:
            action, backup = "replaced", _back_up(path)
        else:
            return InstalledSkill(folder.name, path, "kept")
    if action != "unchanged":
        store.write_atomic(path, shipped)
    if _recorded(folder) != _digest(shipped):
        _RECEIPT_FORMAT.save(folder / _RECEIPT, {"sha256": _digest(shipped)})
    return InstalledSkill(folder.name, path, action, backup)


def _digest(content: str) -> str:
    """git or an editor may change the line ends, which is not an edit."""
    return sha256(content.replace("\r\n", "\n").encode()).hexdigest()


def _fingerprint(path: Path) -> str | None:
    try:
        return _digest(read_text(path))
    except InputError:
        return None


def _recorded(folder: Path) -> object:
    try:
        return _RECEIPT_FORMAT.load(folder / _RECEIPT).get("sha256")
    except store.NewerFormat:
        raise
    except InputError:
        return None


def _back_up(path: Path) -> Path:
    number = 1
    while (backup := path.with_name(f"{path.name}.{number}.bak")).exists():
        number += 1
    store.write_atomic(backup, path.read_bytes())
    return backup
