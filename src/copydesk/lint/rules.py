"""What a rule is, and the rules that ship with copydesk."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.lint.phrases import expand
from copydesk.text.spans import BlockKind, Level

RuleKind = Literal["phrase", "structure", "wordiness", "residue"]

DATA = Path(__file__).parent / "data"
_ID = re.compile(r"[\w-]+(?:\.[\w-]+)*")


@dataclass(frozen=True, eq=False)
class Rule:
    """One thing to look for, by `phrases` and `swaps`, by `pattern` or by `detector`."""

    id: str
    """“family.name”."""
    reason: str
    catches: str = ""
    """Markdown in which the rule finds something."""
    allows: str = ""
    """Markdown that it leaves alone."""
    level: Level = "warning"
    """An error fails the gate alone."""
    message: str = ""
    """What to do; by default, the reason. It may hold {match}, {replacement} and {count}."""
    kind: RuleKind = "phrase"

    phrases: tuple[str, ...] = ()
    """Whole words in any case. “(a|b)” is a choice, and a leading “^” starts a sentence."""
    swaps: Mapping[str, str] = field(default_factory=dict)
    """Phrases with a replacement each. An empty one cuts the phrase."""
    before: str = ""
    """A pattern that must end where the phrase starts."""
    after: str = ""
    """A pattern that must follow the phrase. What it matches becomes part of the finding."""
    unless_before: str = ""
    unless_after: str = ""
    pattern: str = ""
    """A regular expression over the prose. A group named `at` narrows the finding."""
    match_case: bool = False
    skip_names: bool = False
    """Pass over a phrase with a capital inside a sentence, as in “the Bayeux Tapestry”."""
    detector: str = ""
    """The name of a function that finds what no pattern can. It is given `options`."""
    options: Mapping[str, Any] = field(default_factory=dict)
    scope: tuple[BlockKind, ...] = ()
    """The kinds of block to search; all, if empty."""

    safe: bool = False
    """Whether the swaps are always right, so that `--fix` may apply them."""
    unsafe_before: str = ""
    """A pattern after which a swap is only suggested."""

    min_count: int = 1
    min_rate: float = 0.0
    """Matches become findings only from `min_count` of them and this many per 1,000 words."""
    quiet: bool = False
    """Matches are counted but never become findings: each is innocent alone."""
    habit: str = ""
    """The habit of the tell score that matches count toward, if any."""
    weight: float = 1.0
    """How much each match counts there."""
    markers: tuple[str, ...] = ()
    """Ids of the idiolect markers that ask for this very thing."""

    origin: str = field(default="", init=False)
    """The user's file that holds the rule. Its patterns then run under a time limit."""

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id):
            raise ValueError(f"“{self.id}” cannot be an id. Use a form such as house.no-jargon.")
        ways = bool(self.phrases or self.swaps) + bool(self.pattern) + bool(self.detector)
        if ways != 1:
            raise ValueError(
                f"rule {self.id} needs phrases or swaps, or else a pattern, or else a detector."
            )
        if self.weight < 0:
            raise ValueError(f"rule {self.id} has a negative weight. Use 0 or more.")

    @property
    def family(self) -> str:
        return self.id.partition(".")[0]

    @property
    def structural(self) -> bool:
        """Whether it is about the shape of sentences and paragraphs, whatever their words."""
        return self.kind == "structure"

    @cached_property
    def has_context(self) -> bool:
        """Whether a phrase matches only in some surroundings."""
        return bool(self.before or self.after or self.unless_before or self.unless_after)

    def wordings(self) -> dict[str, str | None]:
        """Every phrase spelt out, with its replacement if it has one."""
        spelt: dict[str, str | None] = dict.fromkeys(chain.from_iterable(map(expand, self.phrases)))
        for phrase, replacement in self.swaps.items():
            spelt.update(dict.fromkeys(expand(phrase), replacement))
        return spelt

    def to_json(self) -> dict[str, Any]:
        return {**store.encode(self), "family": self.family}


def rules_from(records: Iterable[Mapping[str, Any]]) -> tuple[Rule, ...]:
    """Rules that ship with copydesk. Tests check their form, so it is not checked at each start."""

    def frozen(record: Mapping[str, Any]) -> dict[str, Any]:
        return {key: tuple(v) if isinstance(v, list) else v for key, v in record.items()}

    return tuple(Rule(**frozen(record)) for record in records)


@cache
def builtin_rules() -> tuple[Rule, ...]:
    paths = sorted((DATA / "rules").glob("*.yaml"))
    return rules_from(record for path in paths for record in store.load_shipped(path))


def with_level(rule: Rule, level: Level) -> Rule:
    changed = replace(rule, level=level)
    object.__setattr__(changed, "origin", rule.origin)
    return changed


class UnknownRule(InputError):
    """No rule or family has this name."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


def named(rules: Iterable[Rule], name: str) -> tuple[Rule, ...]:
    """The rule with this id, or the rules of this family."""
    rules = tuple(rules)
    wanted = name.strip().lower()
    if found := tuple(r for r in rules if wanted in (r.id.lower(), r.family.lower())):
        return found
    known = {name for rule in rules for name in (rule.id, rule.family)}
    raise UnknownRule(f"No rule or family is called “{name}”. {nearest(name, known)}", name)
