"""`copydesk lint --explain` and `--list-rules`."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from copydesk import lint
from copydesk.cli.output import Styled, emit_json, one_line, say
from copydesk.lint.formats import GATE_RULE
from copydesk.page.blocks import Badge
from copydesk.workspace import Workspace

_PHRASES_SHOWN = 24


def describe(name: str | None, overrides: lint.Overrides, *, as_json: bool) -> None:
    """Explain `name`, or with None list every rule."""
    if name == GATE_RULE:
        reason = (
            "The tell score reached the threshold. It is the sum of the habits that `copydesk lint "
            "FILE` lists; --all shows each match, and --threshold moves the gate."
        )
        if as_json:
            emit_json({"rules": [{"id": name, "reason": reason}]})
        else:
            say(reason)
        return
    linter = lint.Linter(Workspace(overrides=overrides).lint_settings)
    rules = linter.known_rules if name is None else linter.explain(name)
    if as_json:
        emit_json({"rules": [{**r.to_json(), "enabled": r.id in linter.rules} for r in rules]})
    elif name is None:
        _list_rules(rules, linter.rules)
    else:
        _explain_rules(rules, linter.rules)


def _list_rules(rules: Sequence[lint.Rule], enabled: Collection[str]) -> None:
    width = max(len(rule.id) for rule in rules)
    for rule in sorted(rules, key=lambda rule: rule.id):
        level = "off" if rule.id not in enabled else "counted" if rule.quiet else rule.level
        shown = Badge(f"{level:<10}")
        say(f"{rule.id:<{width}}  ", shown, f"  {one_line(rule.reason, 110)}")


def _explain_rules(rules: Sequence[lint.Rule], enabled: Collection[str]) -> None:
    for number, rule in enumerate(rules):
        if number:
            say()
        state = "" if rule.id in enabled else ", switched off"
        say(Styled(rule.id, "bold"), f" ({rule.level}{state})")
        say(rule.reason)
        for label, value in _facts(rule).items():
            if value:
                say(Styled(f"  {label:<13}", "dim"), value.strip().replace("\n", "\n" + " " * 15))


def _facts(rule: lint.Rule) -> dict[str, str]:
    wordings = [wording.removeprefix("^") for wording in rule.wordings()]
    more = len(wordings) - _PHRASES_SHOWN
    shown = ""
    if rule.quiet:
        shown = "only with --all"
    elif rule.min_count > 1 or rule.min_rate:
        shown = f"at {rule.min_count} or more, and {rule.min_rate:g} or more per 1,000 words"
    gate = f"counts toward the habit “{rule.habit}”" if rule.habit else "a finding adds no points"
    return {
        "Caught": rule.catches,
        "Left alone": rule.allows,
        "Looks for": "; ".join(wordings[:_PHRASES_SHOWN]) + (f"; and {more} more" * (more > 0)),
        "Reported": shown,
        "Gate": "one finding fails it" if rule.level == "error" else gate,
        "Fix": ("applied by --fix" if rule.safe else "suggested only") if rule.swaps else "",
        "Defined in": rule.origin,
        "To silence": f"<!-- copydesk-ignore {rule.id} --> or --disable {rule.id}",
    }
