"""What every reader of cases needs: the files that cases may name, and a place to put results."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import shorten

from copydesk.errors import InputError
from copydesk.tune.cases.assertions import Assertion
from copydesk.tune.grading.evals import Eval
from copydesk.tune.original.skill import Skill, digest
from copydesk.tune.storage.state import UserCase
from copydesk.tune.storage.workspace import real_path


@dataclass
class CaseFile:
    """One file of cases as it is read."""

    path: Path
    skill: Skill
    root: Path
    """The project's."""
    cases: list[UserCase] = field(default_factory=list)
    lost: dict[str, list[str]] = field(default_factory=dict)
    """What could not be carried over, and the cases that had it."""

    def add(
        self, name: str, given: str, assertions: Iterable[Assertion], expected: str = ""
    ) -> None:
        if not (given := given.strip()):
            self.lose(name, "a case with no input")
            return
        # Named for their content, so that a case that is edited is never taken for the old one.
        evals = tuple(
            Eval(f"own-{digest(given + repr(each))[:6]}", each.criterion, check=each.check)
            for each in dict.fromkeys(assertions)
        )
        self.cases.append(UserCase(f"{self.path.name} {name}", given, evals, expected.strip()))

    def lose(self, name: str, what: str) -> None:
        self.lost.setdefault(what, []).append(name)

    @property
    def losses(self) -> list[str]:
        def where(names: list[str]) -> str:
            first, *others = dict.fromkeys(names)
            return shorten(first, 50, placeholder="…") + f" and {len(others)} more" * bool(others)

        return [
            f"Not carried over: {what} ({self.path.name}, {where(names)})."
            for what, names in self.lost.items()
        ]

    def named_file(self, name: str, *folders: Path) -> Path:
        """A file that a case names. Cases may be a stranger's, and the file goes to a model."""
        found = [real_path(folder / name) for folder in (*folders, self.path.parent)]
        path = next((each for each in found if each.exists()), found[0])
        homes = map(real_path, (self.path.parent, self.skill.main.parent, self.root))
        inside = (path.relative_to(home).parts for home in homes if path.is_relative_to(home))
        if not any(all(part[0] != "." for part in parts) for parts in inside):
            raise InputError(
                f"{self.path}: {name} is hidden or outside the project, so it was not read. "
                "Copy it beside the cases."
            )
        return path
