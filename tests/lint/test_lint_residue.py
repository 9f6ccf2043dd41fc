"""What a chat leaves behind is found, and comes with its removal where nothing else is lost."""

import pytest

from copydesk import lint, text


def mended(source, format="markdown"):
    draft = text.parse(source, format)
    fixes = [each.fix for each in lint.check(draft).findings if each.fix]
    return text.apply_edits(draft, fixes).source


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('We dock at \ue200entity\ue202["city","Leith",0]\ue201 soon.', "We dock at Leith soon."),
        ('Ask entity["people", "Zoë Ray", "pilot"] first.', "Ask Zoë Ray first."),
        ("The fare rose. [web:2]", "The fare rose."),
        ("The fare rose[web:2][attached_file:1].", "The fare rose."),
        ("It rose \ue200cite\ue202turn0search1\ue202turn3news2\ue201 in May.", "It rose in May."),
        ("It rose 【4:0†source】.", "It rose."),
        ("It rose [oai_citation:1‡a.org](https://a.org).", "It rose [a.org](https://a.org)."),
        ("See [it](https://a.org/?utm_source=chatgpt.com).", "See [it](https://a.org/)."),
        ("See https://a.org/?utm_source=chatgpt.com&p=2 now.", "See https://a.org/?p=2 now."),
        ("See <https://a.org/?p=2&utm_source=chatgpt.com#x>.", "See <https://a.org/?p=2#x>."),
        (
            "See [it][1].\n\n[1]: http://a.org?utm_source=openai",
            "See [it][1].\n\n[1]: http://a.org",
        ),
        ("<think>\nKeep it short.\n</think>\n\nWe open at nine.", "We open at nine."),
        ("Certainly! Here is a history of it:\r\n\r\nIt is old.\r\n", "It is old.\r\n"),
        ("Sure! Here's the notice:\n\nWe are shut.\n", "We are shut.\n"),
        ("We are shut.\n\nWould you like me to expand on this?\n", "We are shut.\n"),
        ("We are shut. I hope this helps!", "We are shut."),
        ("As of my last update, the bridge is shut.", "The bridge is shut."),
    ],
)
def test_residue_fails_the_gate_and_offers_its_removal(before, after):
    assert not lint.check(text.parse(before)).passed
    assert mended(before) == after


@pytest.mark.parametrize(
    "source",
    [
        "Sure, here is the cause: the pump leaks.",
        "As an AI language model, I cannot taste it, but it is said to be tart.",
        "Would you like me to expand on the 1936 flood?",
        "<!-- lock -->\nI hope this helps!\n<!-- /lock -->",
        "If you want, I can also draft:\n\n- a letter\n- a memo",
        "**I hope this helps!**",
    ],
)
def test_no_removal_is_offered_where_more_than_patter_would_go(source):
    assert mended(source) == source


def test_fix_unwraps_names_and_links_but_leaves_a_citation_for_the_author():
    draft = text.parse(
        '[Go](http://a.org?utm_source=chatgpt.com) to entity["city","Ayr",0]. [web:1]'
    )

    assert lint.fix(draft).report.document.source == "[Go](http://a.org) to Ayr. [web:1]"


def test_residue_in_code_or_named_in_prose_is_left_alone():
    source = 'Strip `[web:2]`, `entity["city","Ayr",0]` and utm_source=chatgpt.com from a paste.'

    assert lint.check(text.parse(source)).findings == ()
