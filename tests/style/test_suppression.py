"""What lint is told to leave alone, and what is native to the author, is no fault of craft."""

import pytest

from copydesk import lint, review, style, text, voice
from support.style import write
from support.voices import posts

DRAFT = "We rowed out in order to see the seals. It is worth noting that they utilize the rocks."
PADDING, THROAT, LONG_WORD = "in order to", "It is worth noting that", "utilize"


def quotes(source=DRAFT, linter=None, **options):
    draft = text.parse(source)
    return [draft.quote(f.span) for f in style.craft(draft, linter=linter, **options).findings]


def author_who_writes(sentence):
    return voice.teach([text.parse(f"{post.source}\n\n{sentence} {sentence}") for post in posts()])


def test_a_linter_with_default_settings_changes_nothing():
    draft = text.parse(DRAFT)

    assert quotes() == [PADDING, THROAT, LONG_WORD]
    assert style.craft(draft, linter=lint.Linter()) == style.craft(draft)


@pytest.mark.parametrize(
    ("settings", "left"),
    [
        ({"disable": ("wordiness.in-order-to",)}, [THROAT, LONG_WORD]),
        ({"disable": ("wordiness",), "enable": ("wordiness.utilize",)}, [THROAT, LONG_WORD]),
        ({"disable": ("throat-clearing",)}, [PADDING, LONG_WORD]),
        ({"allow": ("Utilize",)}, [PADDING, THROAT]),
    ],
)
def test_what_the_lint_settings_switch_off_costs_nothing(settings, left):
    linter, draft = lint.Linter(lint.LintSettings(**settings)), text.parse(DRAFT)

    assert quotes(linter=linter) == left
    assert style.craft(draft, linter=linter).score > style.craft(draft).score


def test_a_comment_that_names_a_lint_rule_covers_the_principle_that_borrows_it():
    assert quotes(f"{DRAFT} <!-- copydesk-ignore wordiness -->") == [THROAT]


def test_a_habit_of_the_author_is_not_raised_by_review_but_a_slip_of_usage_is():
    habit = "We left in order to eat, and less people came."
    linter = lint.Linter(voice=author_who_writes(habit))
    draft = text.parse(f"{DRAFT} Now less people row.")

    evaluation = review.check(draft, linter=linter).style
    found = [draft.quote(each.span) for each in evaluation.findings]

    assert found[:2] == [THROAT, LONG_WORD]
    assert found[2].startswith("less")
    assert evaluation.notices == ("The voice or the lint settings excuse 1 possible fault.",)


def test_a_house_rule_holds_whatever_lint_allows():
    write(
        ".copydesk/guides/house.yaml",
        "principles:\n  - {id: use, name: Use, category: diction, rule: Say use., detect: Look.,\n"
        "     bad: We utilize it., good: We use it., detectors: [{lint: wordiness.utilize}]}\n",
    )
    linter = lint.Linter(lint.LintSettings(disable=("wordiness",), allow=("utilize",)))

    assert quotes(linter=linter, library=style.load_library()) == [THROAT, LONG_WORD]


def test_the_command_reads_the_lint_settings(cli):
    write("copydesk.toml", '[lint]\ndisable = ["wordiness"]\n')

    ran = cli("style", write("draft.md", DRAFT), "--json")

    assert [each["quote"] for each in ran.json["findings"]] == [THROAT]
