import pytest

from support.critic import constitute, judged, padded, rules, write

JAB = "It is a triumph of hope."


@pytest.fixture(autouse=True)
def constitution():
    constitute()


def audit(source, level="L2", target="artifact", form=None):
    jab = {"quote": JAB, "level": level, "target": target}
    return judged(padded(source), form, snark_audit=[jab])


@pytest.mark.parametrize(
    "source",
    [
        f"It broke 14 times. {JAB}",
        f"It broke twelve times. {JAB}",
        f"Sales fell 9%.\n\nWe looked. {JAB}",
        f"It broke, says [the review](https://example.org). {JAB}",
        f"It broke.[^a] {JAB}\n\n[^a]: A review.",
        f"It broke [@smith]. {JAB}",
        f"The box says “fits every frame”. {JAB}",
        f"> Fits every frame.\n\n{JAB}",
        f"- It costs £40.\n- It is blue.\n\n{JAB}",
        f"It broke 14 times.\n\n## Verdict\n\n{JAB}",
    ],
)
def test_a_receipt_earlier_in_the_paragraph_or_in_the_one_before_passes(source):
    assert audit(source).dimension("snark-audit").verdict == "PASS"


@pytest.mark.parametrize(
    "source",
    [
        JAB,
        f"{JAB} It broke 14 times.",
        f"{JAB}\n\nIt broke 14 times.",
        f"It broke 14 times.\n\nWe went home.\n\n{JAB}",
        f"## 3. The hub\n\n{JAB}",
        f"One can buy the S3 hub, which is “smart”. {JAB}",
        f"It runs `make -j4`. {JAB}",
    ],
)
def test_a_receipt_that_is_late_far_or_no_evidence_fails(source):
    report = audit(source)

    assert rules(report) == ["snark.receipt"]
    assert not report.passed


@pytest.mark.parametrize(
    ("level", "target", "form", "breaches"),
    [
        ("L0", "person", "essay", []),
        ("L1", "artifact", "essay", []),
        ("L2", "institution", "essay", []),
        ("L2", "category", "essay", []),
        ("L2", "The dead", "essay", []),
        (2, "one's past self", "essay", []),
        ("L1", "person", "essay", ["snark.target"]),
        ("L3", "artifact", "polemic", []),
        ("L3", "artifact", "essay", ["snark.mockery"]),
        ("L3", "artifact", "how-to", ["snark.mockery"]),
        ("L4", "category", "essay", []),
        ("L4", "group", "polemic", ["snark.target"]),
        ("L5", "the dead", "polemic", ["snark.person"]),
    ],
)
def test_levels_and_targets(level, target, form, breaches):
    assert rules(audit(f"It broke 14 times. {JAB}", level, target, form)) == breaches


def test_the_constitution_changes_the_targets_but_never_allows_l5():
    constitute("safe-targets: [person]")
    source = f"It broke 14 times. {JAB}"

    assert rules(audit(source, "L2", "person")) == []
    assert rules(audit(source, "L2", "artifact")) == ["snark.target"]
    assert rules(audit(source, "L5", "person")) == ["snark.person"]


def dense(count, words, form=None):
    jabs = [{"quote": JAB, "level": "L1", "target": "artifact"}] * count
    return judged(padded(f"It broke 14 times. {JAB}\n\n" * count, words), form, snark_audit=jabs)


@pytest.mark.parametrize(("form", "cap"), [("how-to", 1), (None, 2), ("essay", 2), ("polemic", 3)])
def test_density_passes_at_the_cap_and_fails_one_word_or_one_jab_beyond(form, cap):
    assert rules(dense(cap, 1000, form)) == []
    assert rules(dense(cap, 999, form)) == ["snark.density"]
    assert rules(dense(cap + 1, 1000, form)) == ["snark.density"]


def test_the_constitution_changes_the_cap_and_the_settings_change_the_form():
    constitute("caps: {how-to: 4}")
    write("copydesk.toml", '[critic]\nform = "how-to"')

    assert rules(dense(4, 1000)) == []
    assert rules(dense(4, 1000, "essay")) == ["snark.density"]


def test_one_jab_quoted_twice_counts_once_at_the_higher_level():
    jabs = [
        {"quote": JAB, "level": "L1", "target": "artifact"},
        {"quote": "a triumph", "level": "L3", "target": "artifact"},
    ]

    report = judged(padded(f"It broke 14 times. {JAB}"), "how-to", snark_audit=jabs)

    assert rules(report) == ["snark.mockery"]


def test_the_hard_rules_run_on_a_verdicts_file(cli):
    draft = write("draft.md", padded(JAB))
    write("v.yaml", f"stance: pass\nsnark-audit:\n- quote: {JAB}\n  level: 2\n  target: artifact")

    ran = cli("critic", draft, "--verdicts", "v.yaml", "--json")

    verdicts = [each["verdict"] for each in ran.json["dimensions"].values()]
    assert ran.status == 1
    assert verdicts == ["PASS", "UNJUDGED", "NOTE", "NOT CHECKED", "FAIL"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("stanse: pass", "Did you mean “stance”"),
        ("stance: maybe", "pass, fail"),
        ("snark-audit:\n- {quote: x, level: 7, target: artifact}", "v.yaml:2"),
        ("snark-audit:\n- {quote: x, level: 2}", "target"),
        ("", "no verdicts"),
    ],
)
def test_a_mistake_in_a_verdicts_file_is_named(cli, content, message):
    ran = cli("critic", write("draft.md", JAB), "--verdicts", write("v.yaml", content))

    assert ran.status == 2
    assert message in ran.err
