"""Settings from the user-level file, the project's file and the environment, in rising order.

Each part declares its own section as a dataclass and asks for it by name. Flags are laid over
the result by the command that has them.
"""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.text.encoding import read_text

T = TypeVar("T")

# The readers are reached through `store`, so that with no settings file none of them is loaded.

IDIOLECT_FILE = Path("writing-voice", "idiolect.yaml")
SECTIONS = ("critic", "lint", "models", "readability", "sources", "style", "tune")


@dataclass(frozen=True)
class Layer:
    """One settings file."""

    path: Path
    values: Mapping[str, Any]
    trusted: bool
    """False for a project's file, which may come from a stranger's repository."""

    def where(self, *keys: str) -> str:
        """The file and line of a key, such as “lint”, “disable”, for an error."""
        table, line = self.values, 0
        for wanted in keys:
            key = next(key for key in table if store.plain_key(key) == store.plain_key(wanted))
            table, line = table[key], getattr(table, "lines", {}).get(key, line)
        return f"{self.path}:{line}" if line else str(self.path)


@dataclass(frozen=True)
class Settings:
    layers: tuple[Layer, ...] = ()
    """Weakest first."""

    @property
    def voice(self) -> str | None:
        """The voice to use when no flag names one."""
        named = [
            store.decode(str, layer.values["voice"], layer.where("voice"), key="voice")
            for layer in self.layers
            if "voice" in layer.values
        ]
        return os.environ.get("COPYDESK_VOICE") or (named[-1] if named else None)

    def where_voice_is_named(self) -> str | None:
        """The variable, or the file and line, that `voice` comes from."""
        if os.environ.get("COPYDESK_VOICE"):
            return "COPYDESK_VOICE"
        naming = (layer for layer in reversed(self.layers) if "voice" in layer.values)
        return next((layer.where("voice") for layer in naming), None)

    def where_listed(self, section: str, value: str) -> str | None:
        """The file and line of the key in `section` that holds `value`, if a file has one."""
        for layer in reversed(self.layers):
            for key, given in layer.values.get(section, {}).items():
                if value in (given if isinstance(given, list) else [given]):
                    return layer.where(section, key)
        return None

    def section(self, name: str, kind: type[T]) -> T:
        """The `[name]` table as `kind`, a dataclass whose fields all have defaults.

        `COPYDESK_<NAME>_<KEY>` in the environment sets a key. A field whose metadata has
        `needs_trust` (a function of the value) is refused from a project's file when it is true.
        """
        fields = {field.name: field for field in dataclasses.fields(cast(Any, kind))}
        chosen: dict[str, Any] = {}
        for layer in self.layers:
            table = layer.values.get(name, {})
            file = layer.path if isinstance(table, Mapping) else layer.where(name)
            decoded = store.decode(kind, table, file, key=name, folder=layer.path.parent)
            for key in map(store.plain_key, table):
                chosen[key] = getattr(decoded, key)
                needs_trust = fields[key].metadata.get("needs_trust")
                if needs_trust and not layer.trusted and needs_trust(chosen[key]):
                    raise InputError(
                        f"{layer.where(name, key)}: a project's file may not set {name}.{key} to "
                        "this value, since the file could come from anyone. "
                        f"Move it to {user_file()}, or give it as a flag."
                    )
        for key, field in fields.items():
            variable = f"COPYDESK_{name}_{key}".upper()
            if value := os.environ.get(variable):
                listed = isinstance(field.default, tuple)
                given = [item.strip() for item in value.split(",")] if listed else value
                chosen[key] = getattr(store.decode(kind, {key: given}, variable), key)
        return kind(**chosen)


def user_file() -> Path:
    base = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA")
    return (Path(base) if base else Path.home() / ".config") / "copydesk" / "copydesk.toml"


def project_layer(folder: Path) -> Layer | None:
    """The settings that stand in this very folder, if any."""
    own, shared = folder / "copydesk.toml", folder / "pyproject.toml"
    if own.is_file():
        return _layer(own, store.load_data(own), trusted=False)
    if shared.is_file() and "tool.copydesk" in read_text(shared):
        values = store.load_data(shared).get("tool", {}).get("copydesk")
        if values is not None:
            return _layer(shared, values, trusted=False)
    return None


def upward(start: Path) -> tuple[Path, ...]:
    """`start` and each folder above it, nearest first."""
    here = Path(os.path.abspath(start))  # noqa: PTH100 (resolve would follow links)
    return here, *here.parents


def find_above(file: Path, near: Path | None) -> Path | None:
    """The nearest such file in `near` or a folder above it."""
    # A broken link counts, so that it is reported and no file further up stands in for it.
    return next(filter(os.path.lexists, (each / file for each in upward(near or Path()))), None)


def load_settings(*starts: Path) -> Settings:
    """The user's settings, under the first project file found by walking up from `starts`."""
    user = user_file()
    layers = [_layer(user, store.load_data(user), trusted=True)] if user.is_file() else []
    for start in starts:
        if found := next(filter(None, map(project_layer, upward(start))), None):
            return Settings((*layers, found))
    return Settings(tuple(layers))


def _layer(path: Path, values: Mapping[str, Any], *, trusted: bool) -> Layer:
    from copydesk.store.datafiles import Table

    known = ("voice", *SECTIONS)
    if not isinstance(values, Table):
        raise InputError(f"{path}: tool.copydesk should be a table. Write [tool.copydesk].")
    plain = Table()
    for key, value in values.items():
        name, line = store.plain_key(key), values.lines[key]
        if name not in known:
            raise InputError(f"{path}:{line}: unknown key “{key}”. {nearest(key, known)}")
        plain[name], plain.lines[name] = value, line
    return Layer(path, plain, trusted)
