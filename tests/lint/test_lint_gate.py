"""The score, the gate, and what is left out of both."""

import pytest

from copydesk import lint, text
from copydesk.errors import InputError

FRENCH = "Le train est parti sans nous, et nous avons attendu dans la gare avec les valises."


def check(source, **settings):
    return lint.check(text.parse(source), settings=lint.LintSettings(**settings))


def quotes(report):
    return [report.document.quote(finding.span) for finding in report.findings]


def test_dense_tells_fail_and_plain_prose_passes(slop, plain):
    assert not check(slop).passed
    assert check(plain).passed
    assert check(plain).findings == ()


def test_one_stock_word_is_reported_but_does_not_fail():
    report = check("We delve into it.")

    assert quotes(report) == ["delve"]
    assert report.passed


def test_the_score_is_the_sum_of_the_habits_shown(slop):
    shown = check(slop).to_json()

    assert shown["tell_score"] == pytest.approx(sum(h["points"] for h in shown["habits"]))
    assert "pivotal role" in " ".join(shown["habits"][0]["examples"])


def test_the_score_does_not_drift_with_length(slop, plain):
    page = "\n".join([plain, plain, slop, plain, plain, plain])

    short, long = (check("\n".join([page] * copies)).tell_score for copies in (1, 30))

    assert long == pytest.approx(short, rel=0.1)


def test_chat_residue_fails_alone_in_a_long_clean_text(plain):
    report = check(f"{plain}\n" * 9 + "As an AI language model, I cannot dig.")

    assert report.tell_score < report.threshold
    assert [fault.rule for fault in report.faults] == ["residue.assistant"]
    assert not report.passed


def test_wordiness_adds_no_points_but_can_be_made_to_fail():
    padded = "We dug in order to drain it due to the fact that it flooded."

    assert check(padded).tell_score == 0
    assert not check(padded, fail_on="suggestion").passed
    assert not check(padded, levels={"wordiness": "error"}).passed


def test_another_language_is_not_checked_and_has_not_passed():
    report = check(FRENCH)

    assert (report.status, report.passed) == ("not checked", False)
    assert report.to_json()["tell_score"] is None


@pytest.mark.parametrize("source", ["", "```\ndelve\n```", "# \n", "“…”"])
def test_a_text_with_no_prose_has_no_findings(source):
    assert check(source).findings == ()


def test_other_peoples_words_are_checked_only_on_request():
    source = "She wrote “a rich tapestry” on it.\n\n> We delve into it.\n"

    assert quotes(check(source)) == []
    assert quotes(check(source, check_quotes=True)) == ["rich tapestry", "delve"]


def test_a_word_inside_a_name_or_compound_is_left_alone():
    assert quotes(check("Run delve.py from tools/tapestry, or the non-pivotal délve one.")) == []


def test_innocent_words_are_counted_but_listed_only_on_request():
    source = "Numerous individuals came."

    assert quotes(check(source)) == []
    assert quotes(check(source, show_all=True)) == ["Numerous", "individuals"]
    assert check(source).habits[0].examples == ("numerous", "individuals")


def test_a_word_that_is_the_subject_counts_once():
    report = check("The tapestry is old. We cleaned the tapestry. Then we hung the tapestry.")

    assert [habit.count for habit in report.habits if habit.id == "stock-language"] == [1]


def test_a_rule_that_is_off_neither_reports_nor_scores(slop):
    families = tuple({rule.family for rule in lint.builtin_rules()})

    report = check(slop, disable=families, enable=("closer.summary",))

    assert quotes(report) == ["Ultimately,"]
    assert [habit.id for habit in report.habits] == ["stock-language"]


def test_a_misspelt_rule_is_an_error_with_the_nearest_name():
    with pytest.raises(InputError, match="Did you mean “wordiness”"):
        check("Hello.", disable=("wordyness",))


def test_a_term_of_art_can_be_allowed():
    source = "The pivotal trial was pivotal."

    assert quotes(check(source, allow=("pivotal trial",))) == ["pivotal"]


@pytest.mark.parametrize(
    ("source", "left"),
    [
        ("We delve. <!-- copydesk-ignore -->\nA tapestry.", ["tapestry"]),
        ("<!-- copydesk-ignore-next-line -->\nWe delve.\nA tapestry.", ["tapestry"]),
        ("<!-- copydesk-ignore-next-line -->\n\nWe delve.\nA tapestry.", ["tapestry"]),
        ("A tapestry. <!-- copydesk-disable-next-line -->\nWe delve.", ["tapestry"]),
        ("We delve in order to dig. <!-- copydesk-ignore wordiness -- a quip -->", ["delve"]),
        (
            "<!-- copydesk-disable -->\n\nWe delve.\n\n<!-- copydesk-enable -->\n\nA tapestry.",
            ["tapestry"],
        ),
        (
            "We delve in order to dig.\n\n<!-- copydesk-ignore-file vocabulary.stock-word -->",
            ["in order to"],
        ),
        ("We delve. `<!-- copydesk-ignore -->`", ["delve"]),
    ],
)
def test_comments_switch_rules_off(source, left):
    assert quotes(check(source)) == left


@pytest.mark.parametrize(
    ("format", "comment"),
    [("rst", ".. {}\n"), ("latex", "% {}"), ("mdx", "{{/* {} */}}\n"), ("html", "<!-- {} -->")],
)
def test_each_formats_own_comments_work(format, comment):
    source = comment.format("copydesk-ignore-next-line") + "\nWe delve.\nA tapestry.\n"

    assert quotes(lint.check(text.parse(source, format))) == ["tapestry"]


def test_an_ignored_stretch_counts_for_nothing(slop, plain):
    report = check(f"{plain}\n<!-- copydesk-disable -->\n\n{slop}")

    assert (report.words, report.tell_score) == (check(plain).words, check(plain).tell_score)


def test_a_misspelt_rule_in_a_comment_earns_a_notice():
    [notice] = check("We delve. <!-- copydesk-ignore vocabulry -->").notices

    assert "line 1" in notice
    assert "“vocabulary”" in notice


def test_a_name_is_not_a_stock_word_but_a_heading_can_hold_one():
    source = "# A Seamless Day\n\nWe saw the Bayeux Tapestry with Ms Garner."

    assert quotes(check(source)) == ["Seamless"]


def test_a_repeated_stock_phrase_counts_every_time(plain):
    stock = "It's worth noting that this is a testament to our vibrant tapestry. Let's dive in! "

    once, often = (check(f"{plain}\n{plain}\n{stock * copies}") for copies in (1, 5))

    assert once.passed
    assert not often.passed


@pytest.mark.parametrize("format", ["markdown", "text"])
def test_lines_that_open_with_emoji_need_not_be_a_list(format):
    post = text.parse("What I learnt:\n1️⃣ Ask first\n👩‍🔧 Mend it\n→ Go home 🚲\n\n🎉", format)

    assert quotes(lint.check(post)) == ["1️⃣", "👩‍🔧", "→"]


def test_a_bold_label_may_follow_an_emoji():
    report = check("- 🚀 **Quick:** it starts\n- **Small:** it fits\n- ⚙️ **Cheap:** a pound")

    assert quotes(report) == ["Quick:", "Small:", "Cheap:"]


def test_a_heading_breaks_a_run_of_openers():
    entries = [f"Raised when the {part} fails." for part in ("disk", "main pump", "old net", "fan")]

    assert quotes(check("\n\n".join(entries))) == ["Raised"]
    assert quotes(check("\n\n## Next\n\n".join(entries))) == []


def test_a_noun_that_ends_like_a_participle_can_be_denied():
    assert quotes(check("The trouble isn't speed. It's rust.")) == ["isn't speed. It's"]


def test_a_word_that_is_mentioned_is_not_used():
    assert quotes(check("Avoid the word *delve*, and cut the phrase in order to.")) == []


@pytest.mark.parametrize(
    ("slot", "level"),
    [("[Your Name]", "error"), ("[Your Job Title]", "error"), ("[your token]", "warning")],
)
def test_only_a_slot_that_the_writer_should_have_filled_fails_alone(slot, level):
    assert [finding.level for finding in check(f"Put {slot} in the box.").findings] == [level]
