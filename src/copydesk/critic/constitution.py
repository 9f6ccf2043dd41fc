"""`writing-voice/voice-constitution.md`: the author's taste, and the settings that code reads."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Literal, TypeVar, get_args

from copydesk.critic.stated import Stated, stated_settings
from copydesk.errors import InputError
from copydesk.store import decode, parse_yaml, plain_key
from copydesk.store.settings import find_above
from copydesk.text import read_text, words

CONSTITUTION_FILE = Path("writing-voice", "voice-constitution.md")

T = TypeVar("T")
Form = Literal["how-to", "essay", "polemic"]
DimensionName = Literal["stance", "tom-device", "disproportion", "marker-profile", "snark-audit"]
FORMS: tuple[Form, ...] = get_args(Form)
DIMENSIONS: tuple[DimensionName, ...] = get_args(DimensionName)
TITLES: Mapping[DimensionName, str] = {
    "stance": "stance",
    "tom-device": "guessing a maker's mind and testing the guess (tom-device)",
    "disproportion": "one passage that is long on purpose (disproportion)",
    "marker-profile": "habits of wording and punctuation (marker-profile)",
    "snark-audit": "sarcasm and mockery (snark-audit)",
}
"""The dimensions as a report names them: in plain words, then as the constitution does."""

CAPS: Mapping[Form, float] = {"how-to": 1.0, "essay": 2.0, "polemic": 3.0}
SAFE_TARGETS = ("artifact", "institution", "category", "the-dead", "past-self")

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_MOST_NOTICES = 3
_KEYS = ("caps", "safe_targets", "dimensions")
_OUR_KEY = re.compile(r"^[^\w\n]*(?:caps|safe.targets|dimensions)[^\w\n]*:", re.I | re.M)
_TARGET_SPELLINGS = {
    "artefact": "artifact",
    "artefacts": "artifact",
    "artifacts": "artifact",
    "institutions": "institution",
    "categories": "category",
    "dead": "the-dead",
    **dict.fromkeys(("one's-past-self", "my-past-self", "your-past-self"), "past-self"),
}


class NoConstitution(InputError):
    """There is no constitution at or above the draft."""


@dataclass(frozen=True)
class CriticSettings:
    """The `[critic]` table of the settings file."""

    form: Form = "essay"


@dataclass(frozen=True)
class _FrontMatter:
    caps: Mapping[Form, float] = field(default_factory=dict)
    safe_targets: tuple[str, ...] = SAFE_TARGETS
    dimensions: Mapping[DimensionName, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for form, cap in self.caps.items():
            if cap < 0:
                raise ValueError(f"the cap for {form} is below zero. Give 0 or more.")


@dataclass(frozen=True)
class Constitution:
    path: Path
    text: str
    """The whole file, which is what a judge is given."""
    caps: Mapping[Form, float] = field(default_factory=lambda: CAPS)
    """The most snark, of L1 and above, in 1,000 words."""
    safe_targets: tuple[str, ...] = SAFE_TARGETS
    off: frozenset[DimensionName] = frozenset()
    """Dimensions that are not this author's."""
    notices: tuple[str, ...] = ()
    """Lines that seem meant as settings, but that code could not read."""

    @property
    def home(self) -> Path:
        """The folder that holds `writing-voice/`."""
        return self.path.parent.parent


def target_name(spelling: str) -> str:
    """One name for a kind of target, however it was typed: “The dead”, “past_self”."""
    name = "-".join(words(spelling.lower().replace("_", " ").replace("’", "'")))
    return _TARGET_SPELLINGS.get(name, name)


def find_constitution(near: Path | None = None) -> Constitution | None:
    """The nearest one at or above `near`, a draft or a folder (by default the current one)."""
    path = find_above(CONSTITUTION_FILE, near)
    return load_constitution(path) if path else None


def require_constitution(near: Path | None = None) -> Constitution:
    if found := find_constitution(near):
        return found
    raise NoConstitution(
        f"There is no {CONSTITUTION_FILE.as_posix()} beside {near or 'this folder'} or in any "
        "folder above it. Run `copydesk critic init` to write one, then fill it in."
    )


def load_constitution(path: Path) -> Constitution:
    """Any Markdown file will do. Its front matter or plain lines may change the hard rules."""
    text = re.sub(r"\r\n?", "\n", read_text(path))
    if not text.strip():
        raise InputError(
            f"{path}: empty. Say in it how you write, or remove it and run `copydesk critic init`."
        )
    given = _front_matter(text, path)
    constitution = Constitution(
        path,
        text,
        caps={**CAPS, **given.caps},
        safe_targets=_target_names(_listed(given)),
        off=frozenset(name for name, on in given.dimensions.items() if not on),
    )
    head = _FRONT_MATTER.match(text)
    start = head.end() if head and _OUR_KEY.search(head[1]) else 0
    prose = "\n" * text.count("\n", 0, start) + text[start:]
    return reduce(_amended, stated_settings(prose), constitution)


def _amended(constitution: Constitution, stated: Stated) -> Constitution:
    """The template spells out the defaults, so a default gives way wherever it stands."""
    place = f"{constitution.path}:{stated.line}"

    def settled(what: str, default: T, earlier: T, now: T) -> T:
        if default not in (earlier, now) and earlier != now:
            raise InputError(f"{place}: this and an earlier line differ on {what}. Keep one.")
        return earlier if now == default else now

    if stated.kind == "cap":
        caps = {
            form: settled(f"the {form} cap", CAPS[form], constitution.caps[form], stated.cap)
            for form in FORMS
            if form in (stated.names or FORMS)
        }
        return replace(constitution, caps={**constitution.caps, **caps})
    if stated.kind == "off":
        named = {name for name in DIMENSIONS if name in stated.names}
        return replace(constitution, off=constitution.off | named)
    if stated.kind == "safe-targets":
        lists = SAFE_TARGETS, constitution.safe_targets, _target_names(stated.names)
        kept = settled("the safe targets", *map(frozenset, lists))
        return replace(constitution, safe_targets=next(each for each in lists if kept == {*each}))
    notice = (
        f"{place}: only a judge reads this line. To change a hard rule, word it as "
        "“Snark cap: essay 4” or “Safe targets: artifact, institution”."
    )
    return replace(constitution, notices=(*constitution.notices, notice)[:_MOST_NOTICES])


def _target_names(spellings: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(target_name, spellings))))


def _listed(given: _FrontMatter) -> list[str]:
    """`safe-targets: artifact, category`, without brackets, is a list too."""
    return [part for target in given.safe_targets for part in target.split(",")]


def _front_matter(text: str, path: Path) -> _FrontMatter:
    found = _FRONT_MATTER.match(text)
    if not found:
        return _FrontMatter()
    try:
        # The blank lines keep the line numbers in errors those of the whole file.
        data = parse_yaml("\n" * text.count("\n", 0, found.start(1)) + found[1], str(path))
    except InputError:
        if _OUR_KEY.search(found[1]):
            raise
        return _FrontMatter()  # Prose between two rules.
    if not isinstance(data, dict):
        return _FrontMatter()
    # A title or a date is the author's own business, but a near miss must not pass in silence.
    for key in [key for key in data if plain_key(key) not in _KEYS]:
        if plain_key(key) in map(plain_key, DIMENSIONS) and _is_switch(data[key]):
            raise InputError(f"{path}: “{key}” belongs under “dimensions:”. Move it there.")
        if not get_close_matches(plain_key(key), _KEYS, cutoff=0.8):
            del data[key]
    return decode(_FrontMatter, data, path)


def _is_switch(value: object) -> bool:
    return str(value).lower() in ("on", "off", "true", "false", "yes", "no")
