"""Today's habits earn points, ordinary formatting earns none, and only dense habits are shown."""

import pytest

from copydesk import lint, text

SLIDES = """\
## 1. Cost: the short version

- **Rent** — up ~12% → less margin
- **Heat** — boiler + radiators due
- **Wages** — flat for now

---

## 2. Risk: what could go wrong

**The lease ends in May.** That is a deadline, not a suggestion.
"""
MANUAL = """\
# Pump settings

## Step 1: Drain it

## Step 2: Set it

Click **Save**, then choose File → Print. Bring these:

- a ring spanner
- a dry rag
- two new washers

| Setting | Range |
| --- | --- |
| Speed | ≥ 5 → fast |

- `speed` — how fast it turns
- `mode` - **str**

**Default:** 5

**Default:** off

**Default:** none
"""


def check(source, **settings):
    return lint.check(text.parse(source), settings=lint.LintSettings(**settings))


def test_notes_dressed_as_a_document_fail_and_every_habit_has_a_place():
    report = check(SLIDES)
    lines = {habit.id: habit.lines for habit in report.habits if habit.points}

    assert not report.passed
    assert all(lines.values())
    assert (lines["bold"], lines["headings"]) == ((3, 4, 5, 11), (1, 9))
    assert (lines["shorthand"], lines["contrasts"]) == ((3, 4), (11,))


def test_a_manuals_headings_lists_tables_and_fields_earn_nothing():
    report = check(MANUAL)

    assert [habit.id for habit in report.habits if habit.points] == []
    assert report.findings == ()


def test_a_changelogs_emoji_and_clipped_entries_earn_nothing():
    release = (
        "## Version 1.{}\n\n- ✨ Add a bell (#1)\n- 🐛 Mend the lid (#2)\n- 📚 Say more (#3)\n\n"
    )

    assert check("".join(release.format(n) for n in range(9))).tell_score == 0


def test_a_subject_earns_nothing():
    assert check("The agent runs the pipeline. A prompt starts the audit.").tell_score == 0


@pytest.mark.parametrize(
    ("source", "rule"),
    [
        ("There's a certain sort of dread in a Sunday.", "throat-clearing.particular-kind"),
        ("There is something oddly soothing about ironing.", "throat-clearing.particular-kind"),
        ("It wasn't anger, really. It was hunger.", "contrast.not-exactly"),
        ("The order matters more than you might think.", "stock.more-than-it-seems"),
        ("Here’s what we noticed at the till.", "throat-clearing.heres-what"),
        ("Whether you need one chair or fifty, we deliver.", "puffery.whether-you"),
        ("Say hello to Pip, your new porter.", "puffery.meet-the"),
    ],
)
def test_a_move_is_caught_in_other_words(source, rule):
    assert rule in {finding.rule for finding in check(source).findings}


@pytest.mark.parametrize(
    "habit",
    [
        "The shed is not only dry but also warm.",
        "It is efficient, reliable, and scalable.",
        "We met. We argued for an hour. We left.",
        "- **Speed:** it starts.\n- **Size:** it fits.\n- **Price:** a pound.",
        "## 🚀 Launch\n\n## 💡 Ideas\n\n## ✅ Done\n\n## 🎉 Party\n\n## 📦 Post",
    ],
)
def test_a_habit_is_shown_only_where_it_is_dense(habit, plain):
    page = "\n".join([plain] * 10 + [habit])

    assert check(habit).findings
    assert check(page).findings == ()
    assert check(page, show_all=True).findings


def test_a_failing_text_shows_the_sparser_habits_that_add_to_its_score(slop, plain):
    dashes = "We dug—twice—and left—cold. " + plain * 2

    def shown(source):
        return "punctuation.dash-density" in {each.rule for each in check(source).findings}

    assert shown(f"{slop}\n{slop}\n{dashes}{plain}")
    assert not shown(f"{plain}\n{plain}\n{dashes}{plain}")


def test_a_score_just_under_the_gate_is_not_rounded_up_to_it(slop):
    score = check(slop).tell_score
    habit = lint.Habit("dashes", "dashes", "", 1, "", 1, 9.96, 1, ())

    assert lint.Report(text.parse(slop), habits=(habit,)).summary.startswith("tell score 9.96 (")
    assert check(slop).summary.startswith(f"tell score {score:.1f} (")


def test_text_output_collapses_repeats_and_sums_by_rule_but_json_keeps_all(cli, write):
    write("log.md", "".join(f"- 🚀 Release {n} is out.\n" for n in range(40)) + "\nWe delve.\n")

    shown = cli("lint", "log.md").out

    assert shown.count("[formatting.emoji-lead-ins]") == 1
    assert "  and 39 more like it, on lines 2, 3, 4, 5, 6, 7, 8, 9…\n" in shown
    assert shown.endswith(
        "by rule:\n     40  formatting.emoji-lead-ins\n      1  vocabulary.stock-word\n"
    )
    assert len(cli("lint", "--json", "log.md").json["files"][0]["findings"]) == 41
    assert cli("lint", "--all", "log.md").out.count("[formatting.emoji-lead-ins]") == 40
