"""Rules that users write, and the engine on a rule set of its own."""

import pytest

from copydesk import lint, text

HOUSE = """\
rules:
  - id: house.names
    reason: We spell it one way.
    message: Write “{replacement}”.
    swaps: {e-mail: email, "web (site|page)": website}
    safe: true
  - id: house.ticket
    reason: Readers cannot open our tickets.
    level: error
    pattern: 'OPS-\\d+'
    match_case: true
  - id: house.simply
    reason: It is never simple.
    phrases: simply
    after: ' (?:run|click)'
    unless_before: 'not '
"""


def found(ran):
    return [(f["rule"], f["quote"]) for f in ran.json["files"][0]["findings"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_rules_named_in_the_settings_are_run(cli, write, encoding):
    write("style/house.yaml", HOUSE.replace("\n", "\r\n"), encoding)
    write("copydesk.toml", '[lint]\nrules = ["style"]\n')
    write("docs/a.md", "E-mail us about OPS-12, ops-13. Simply run it; do not simply click.")

    ran = cli("lint", "--json", "docs/a.md")

    assert found(ran) == [
        ("house.names", "E-mail"),
        ("house.ticket", "OPS-12"),
        ("house.simply", "Simply run"),
    ]
    assert ran.status == 1


def test_a_users_rule_replaces_the_one_with_its_id(cli, write):
    write("r.yaml", "- {id: vocabulary.stock-word, reason: Ours., phrases: [moist]}")

    ran = cli("lint", "--json", "--rules", "r.yaml", "-", stdin="A moist tapestry.")

    assert found(ran) == [("vocabulary.stock-word", "moist")]


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("{id: a.b, reason: x, phrase: [y]}", "Did you mean “phrases”"),
        ("{id: a.b, reason: x}", "needs phrases"),
        ("{id: a.b, phrases: [y]}", "has no “reason”"),
        ("{id: a.b, reason: x, pattern: '('}", "rule a.b: the pattern is broken"),
        ("{id: a.b, reason: x, phrases: ['(a|b']}", "Write choices as (a|b)"),
        ("{id: a.b, reason: x, phrases: [y], habit: dashs}", "Did you mean “dashes”"),
        ("{id: a.b, reason: x, detector: triad}", "Did you mean “triads”"),
        ("{id: a.b, reason: x, detector: triads, options: {z: 1}}", "options do not fit"),
        ("{id: a.b, reason: x, pattern: '(a|aa)+$'}", "was stopped"),
        ("{id: a.b, reason: x, phrases: [x], catches: y}", "does not catch its own example"),
        ("{id: a.b, reason: x, phrases: [x], allows: x}", "should leave alone"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_file_and_cause(cli, write, rule, said):
    write("r.yaml", f"- {rule}")

    ran = cli("lint", "--rules", "r.yaml", "-", stdin="a" * 60 + "!")

    assert ran.status == 2
    assert "r.yaml" in ran.err
    assert said in ran.err


def test_the_engine_runs_any_rules_with_detectors_of_their_own():
    def shouts(passage, marks):
        at = passage.text.find("!" * marks)
        yield lint.Hit(at, at + marks, {"marks": marks})

    rules = [
        lint.Rule("x.shout", "Calm.", message="{marks} marks", detector="s", options={"marks": 2}),
        lint.Rule("x.so", "Cut it.", phrases=("^so",), scope=("heading",)),
        lint.Rule("x.arrow", "Use words.", phrases=("→", "αβ")),
    ]
    draft = text.parse("# So it goes, so\n\nSo a → αβ, αβγ!!")

    findings = lint.RuleSet(rules, {"s": shouts}).run(draft)

    assert [draft.quote(finding.span) for finding in findings] == ["So", "→", "αβ", "!!"]
    assert findings[-1].message == "2 marks"
