"""The protocol file as its author writes it, and the plan that it comes to."""

from __future__ import annotations

import datetime
import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, get_args

from copydesk import store, writer
from copydesk.errors import InputError
from copydesk.models.options import split_name
from copydesk.text import read_text
from copydesk.trial.arms import Arm, built_in
from copydesk.trial.key import Key

FORMAT = store.Format("protocol", 1)

Primary = Literal["defect-rate", "defects-a-report", "severity-3-a-report", "coverage"]
Computed = Literal[
    "invalid-ids",
    "absent-figures",
    "absent-abbreviations",
    "uncited",
    "words",
    "seconds",
    "fallback-share",
]
_EVIDENCE_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Model:
    name: str
    endpoint: str = ""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise ValueError("a model's name is empty. Name one, such as ollama:NAME.")

    def answers_to(self, name: str) -> bool:
        return split_name(self.name) == split_name(name)


@dataclass(frozen=True)
class Measures:
    """What the results show. Every measure is taken, whether or not it is listed."""

    primary: tuple[Primary, ...] = get_args(Primary)
    computed: tuple[Computed, ...] = get_args(Computed)


@dataclass(frozen=True)
class Rules:
    baseline: str = "A0"
    threshold: str = "15.4%"

    def __post_init__(self) -> None:
        written = re.fullmatch(r"(\d*[.,]?\d+)\s*(%?)", self.threshold.strip())
        share = Fraction(written[1].replace(",", ".")) if written else Fraction(0)
        share /= 100 if written and written[2] else 1
        if not 0 < share <= 1:
            raise ValueError(
                f"the threshold “{self.threshold}” is not a share. Write it as 15.4% or 0.154."
            )
        object.__setattr__(
            self, "threshold", f"{float(share * 100):.8f}".rstrip("0").rstrip(".") + "%"
        )

    @property
    def limit(self) -> Fraction:
        """Exact, so that a rate equal to the threshold is never below it by rounding."""
        return Fraction(self.threshold.removesuffix("%")) / 100


@dataclass(frozen=True)
class Declared:
    """A deviation that the author wrote into the protocol."""

    date: str
    reason: str

    def __post_init__(self) -> None:
        try:
            datetime.date.fromisoformat(self.date)
        except ValueError:
            raise ValueError(f"write the date “{self.date}” as YYYY-MM-DD.") from None
        if not self.reason.strip():
            raise ValueError("the reason is empty. Say what changed, and why.")


@dataclass(frozen=True)
class _Written:
    question: str
    inputs: tuple[str, ...]
    arms: tuple[str | Arm, ...]
    models: tuple[str | Model, ...] = ()
    seeds: tuple[int, ...] = (0, 1, 2)
    words: int = 200
    rounds: int = writer.ROUNDS
    measures: Measures = field(default_factory=Measures)
    rules: Rules = field(default_factory=Rules)
    key: Key = field(default_factory=Key)
    deviations: tuple[Declared, ...] = ()
    format: str = FORMAT.kind
    version: int = FORMAT.version


@dataclass(frozen=True)
class Plan:
    """All that a trial commits to: the protocol, with its evidence and prompts read in."""

    question: str
    inputs: Mapping[str, writer.Evidence]
    models: tuple[Model, ...]
    seeds: tuple[int, ...]
    arms: tuple[Arm, ...]
    rounds: int
    """Of review and fix, in stage 2."""
    measures: Measures
    rules: Rules
    key: Key

    @property
    def hash(self) -> str:
        """Of the content, so comments, layout and line ends do not count."""
        return digest(self)

    def arm(self, name: str) -> Arm:
        return next(arm for arm in self.arms if arm.name == name)


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=_content).encode()).hexdigest()


def _content(record: Any) -> Any:
    """Without its empty fields, so that a field added by a later release breaks no hash."""
    if isinstance(record, writer.Evidence):
        return record.to_json()
    return {name: value for name, value in vars(record).items() if value}


def read_protocol(
    path: Path, confine: store.Project | None = None
) -> tuple[Plan, tuple[Declared, ...]]:
    data = store.load_data(path)
    if isinstance(data, Mapping) and isinstance(version := data.get("version"), int):
        FORMAT.check(version, str(path))
    written = store.decode(_Written, data, path)
    try:
        return _plan(written, path.parent, confine), written.deviations
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _plan(written: _Written, folder: Path, confine: store.Project | None) -> Plan:
    arms = tuple(_arm(each, written.words, folder) for each in written.arms)
    models = tuple(Model(each) if isinstance(each, str) else each for each in written.models)
    files = [file for name in written.inputs for file in _files(name, folder, confine)]
    _once("arm", (arm.name.upper() for arm in arms))
    _once("model", (":".join(split_name(model.name)) for model in models))
    _once("seed", written.seeds)
    _once("input", (file.stem for file in files))
    named = [arm.name for arm in arms if arm.name.upper() == written.rules.baseline.strip().upper()]
    for holds, problem in (
        (written.question.strip(), "the question is empty. Say what the trial should settle."),
        (files, "there are no inputs. List some evidence files under “inputs”."),
        (written.seeds and min(written.seeds) >= 0, "list seeds of 0 or more, such as [0, 1, 2]."),
        (named, f"the baseline “{written.rules.baseline}” is not among the arms. Add it."),
        (len(arms) > 1, "there is no arm to compare with the baseline. Add one, such as A3."),
        (written.words > 0 and written.rounds > 0, "words and rounds must be at least 1."),
    ):
        if not holds:
            raise ValueError(problem)
    return Plan(
        unicodedata.normalize("NFC", " ".join(written.question.split())),
        {file.stem: _evidence(file, confine) for file in files},
        models,
        written.seeds,
        arms,
        written.rounds,
        written.measures,
        replace(written.rules, baseline=named[0]),
        written.key.completed(),
    )


def _once(kind: str, names: Iterable[Any]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"the {kind} “{name}” is listed twice. Remove or rename one.")


def _arm(written: str | Arm, words: int, folder: Path) -> Arm:
    arm = Arm(written) if isinstance(written, str) else written
    if not arm.is_defined:
        standard = built_in(arm.name, words)
        if (arm.schema and not standard.schema) or (standard.citations and not arm.citations):
            raise ValueError(f"of the built-in arm {standard.name}, only max_tokens can be set.")
        return replace(standard, max_tokens=arm.max_tokens)
    if re.fullmatch("a[0-4]", arm.name, re.IGNORECASE):
        raise ValueError(f"{arm.name} is a built-in arm. Give yours another name.")
    if not arm.prompt_file:
        return arm
    # The file is sent to a model, so a stranger's protocol may not reach outside the project.
    file = store.Project.find(folder).inside(_path(arm.prompt_file, folder).absolute())
    if not (prompt := "\n".join(read_text(file).splitlines()).strip()):
        raise ValueError(f"{arm.prompt_file} is empty. Write the prompt in it.")
    return replace(arm, prompt=prompt, prompt_file="")


def _path(name: str, folder: Path) -> Path:
    if "\0" in name:
        raise ValueError("a path holds a character that no path may hold.")
    return folder / name.strip().replace("\\", "/")


def _files(name: str, folder: Path, confine: store.Project | None) -> Iterator[Path]:
    path = _path(name, folder)
    if confine:
        confine.inside(path.absolute())
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.iterdir()):
        if file.suffix.lower() in _EVIDENCE_SUFFIXES and not file.name.startswith("."):
            yield file


def _evidence(file: Path, confine: store.Project | None) -> writer.Evidence:
    if confine:
        confine.inside(file.absolute())
    evidence = writer.load_evidence(file, confine=confine)
    if not evidence.quotes:
        raise InputError(f"{file}: a trial's input needs at least one quote. Add some.")
    return evidence
