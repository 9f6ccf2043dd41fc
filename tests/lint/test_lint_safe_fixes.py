"""Fixes are safe, keep everything else as it was, and settle."""

import docx
import pytest
from hypothesis import given, strategies as st

from copydesk import lint, style, text


def fixed(source, format="markdown"):
    return lint.fix(text.parse(source, format)).report.document.source


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("In order to win, train.", "To win, train."),
        ("PUSH IN ORDER TO OPEN.", "PUSH TO OPEN."),
        ("# Save In Order To Spend", "# Save To Spend"),
        ("Café 🚲 shut *due to the fact that* it rained.", "Café 🚲 shut *because* it rained."),
        ("We rose in order\r\nto catch it.", "We rose\r\nto catch it."),
        ("- We rose in\n  order to catch it.", "- We rose\n  to catch it."),
        ("We ran in order in order to win.", "We ran to win."),
        ("This is due to the fact that ice expands.", "This is because ice expands."),
        ("Despite the fact that it rained, we went.", "Although it rained, we went."),
        (
            "It was moved due to the fact that it had flooded.",
            "It was moved because it had flooded.",
        ),
        ("At this point in time, we wait.", "At this point, we wait."),
        ("Put salt down in order to melt it.", "Put salt down to melt it."),
    ],
)
def test_a_safe_fix_keeps_case_and_layout(before, after):
    assert fixed(before) == after


@pytest.mark.parametrize(
    "source",
    [
        "Put the cards in order to find the gap.",
        "Everything is in order to proceed.",
        "These are the tools you need in order to dig.",
        "Come in *order* to sit.",
        "He said “in order to win”.",
        "Type `in order to` there.",
        "<!-- lock -->\nWe ran in order to win.\n<!-- /lock -->",
        "Here are words to avoid (utilize, myriad, in order to).",
        "Avoid these phrases: at this point in time, each and every, due to the fact that.",
        "| Wordy | Plain |\n|-|-|\n| due to the fact that | because |\n| each and every | every |",
        "Replace *at this point in time* with *now*.",
        "Delays due to the fact that it rained are common.",
        "We think delays due to the fact that it rained annoy riders.",
        "Damage owing to the fact that it froze costs a lot.",
        "The delay was due to the fact that it rained.",
        "Despite the fact that it rained and the lack of buses, we went.",
        "We stayed because of the fact that it rained or of the cost.",
        "The motion is not in order to be debated.",
        "The motion isn't in order to be debated.",
        "We utilize a pump, and it's worth noting that it leaks.",
    ],
)
def test_what_is_not_certain_or_not_ours_is_not_fixed(source):
    assert fixed(source) == source


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It's worth noting that buses stop.", "Buses stop."),
        ("It is worth noting that iPhones float.", "iPhones float."),
        ("The vast majority of managers agree.", "Most managers agree."),
        ("The vast majority of our managers agree.", "Most of our managers agree."),
        ("A large number of them left.", "Many of them left."),
        ("We have come to the conclusion that it leaks.", "We have concluded that it leaks."),
        ("It was an unexpected surprise.", "It was a surprise."),
    ],
)
def test_a_suggestion_mends_the_capital_or_article_beside_it(before, after):
    draft = text.parse(before)

    [finding] = lint.check(draft).findings

    assert text.apply_edits(draft, [finding.fix]).source == after
    assert not finding.safe


@pytest.mark.parametrize(
    "source",
    [
        "Staff would have the ability to leave early.",
        "Does the pump have the ability to reverse?",
        "They came to the conclusion of the play.",
        "Make an attempt at the summit.",
        "We are in the midst of moving house.",
        "Add a prior to the model.",
    ],
)
def test_no_swap_is_offered_where_it_would_break_the_grammar(source):
    assert not lint.check(text.parse(source)).findings


@pytest.mark.parametrize(
    ("before", "after"),
    [("Works have already commenced.", "begun"), ("Works commenced in May.", "began")],
)
def test_an_offered_verb_takes_the_form_that_its_helper_needs(before, after):
    [finding] = [each for each in style.craft(text.parse(before)).findings if each.fix]

    assert finding.fix.replacement == after
    assert f"“{after}”" in finding.message


PIECES = ["in order to", "In order", "to", "due to the fact that", "each and", "every", "win"]
PIECES += ["the", "é🚲", "*", "`", "\n", "\r\n", "\n\n", "- ", "> ", '"', ".", ", offering", "—"]


@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from(["markdown", "text", "rst"]))
def test_fixing_twice_is_fixing_once(pieces, format):
    once = fixed(" ".join(pieces), format)

    assert fixed(once, format) == once


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_its_encoding_line_ends_and_mode(cli, write, encoding):
    path = write("a.txt", "The café shut.\r\nWe left in order to eat.\r\n", encoding)
    path.chmod(0o640)

    ran = cli("lint", "--fix", path)

    assert path.read_bytes() == "The café shut.\r\nWe left to eat.\r\n".encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640
    assert "Made 1 fix." in ran.out


def test_a_word_file_is_fixed_across_runs(cli):
    document = docx.Document()
    paragraph = document.add_paragraph("We left in or")
    paragraph.add_run("der to eat ")
    paragraph.add_run("early").bold = True
    document.save("a.docx")

    assert cli("lint", "--fix", "a.docx").status == 0

    [saved] = docx.Document("a.docx").paragraphs
    assert saved.text == "We left to eat early"
    assert saved.runs[-1].bold


def test_diff_prints_a_patch_and_changes_nothing(cli, write):
    path = write("a.md", "We left in order to eat.\n")

    ran = cli("lint", "--diff", path)

    assert ran.out == (
        "--- a/a.md\n+++ b/a.md\n@@ -1 +1 @@\n-We left in order to eat.\n+We left to eat.\n"
    )
    assert path.read_text() == "We left in order to eat.\n"


def test_fixing_standard_input_prints_the_text(cli):
    assert cli("lint", "--fix", "-", stdin="Go in order to eat.\n").out == "Go to eat.\n"


def test_swaps_that_undo_each_other_are_refused(cli, write):
    write("r.yaml", "- {id: h.a, reason: x, safe: true, swaps: {grey: gray, gray: grey}}")
    path = write("a.md", "The sky is grey.")

    ran = cli("lint", "--fix", "--rules", "r.yaml", path)

    assert (ran.status, path.read_text()) == (2, "The sky is grey.")
    assert "h.a never settle" in ran.err
