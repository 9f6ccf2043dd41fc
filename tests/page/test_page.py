import pytest
from hypothesis import example, given, strategies as st
from lxml import html

from copydesk import page, text
from copydesk.page import markdown
from copydesk.text import Span

HOSTILE = '</title></text><script>alert("x")</script><img src=x onerror=y>'


def test_text_stays_text_in_every_part():
    series = [page.Series(HOSTILE, [1]), page.Series(HOSTILE, [None])]
    whole = page.whole(
        HOSTILE,
        page.masthead(HOSTILE, HOSTILE, HOSTILE),
        page.table([HOSTILE], [[HOSTILE]]),
        page.highlighted(HOSTILE, [page.Highlight(Span(2, 20), "error", "n1", HOSTILE)]),
        page.side_by_side(HOSTILE, HOSTILE + " more"),
        page.line_plot(HOSTILE, [HOSTILE], series),
        page.bar_plot(HOSTILE, [HOSTILE], series),
        page.interval_plot(HOSTILE, [page.Estimate(HOSTILE, 1, 0, 2)], reference=(HOSTILE, 1)),
    )

    tree = html.fromstring(str(whole))
    assert tree.xpath("//script | //img") == []
    assert tree.findtext(".//h1") == HOSTILE


@pytest.mark.parametrize("target", ["javascript:x", " JaVa\tScript:x", "data:text/html,x"])
def test_a_link_that_would_run_code_loses_its_target(target):
    assert page.el("a", "go", href=target) == "<a>go</a>"


def test_overlapping_highlights_keep_every_character_and_show_the_shortest():
    marks = [
        page.Highlight(Span(0, 11), "voice", "a", ""),
        page.Highlight(Span(4, 7), "error", "b", ""),
    ]

    tree = html.fromstring(str(page.el("p", page.highlighted("one two six.", marks))))

    assert tree.text_content() == "one two six."
    assert [(a.text, a.get("href")) for a in tree.iter("a")] == [
        ("one ", "#a"),
        ("two", "#b"),
        (" six", "#a"),
    ]


MARKUP = [
    *"\\`*_[]()<>|~#+-=!&$:{}% \n",
    "1.",
    "1)",
    "amp;",
    "a",
    "b",
    "5",
    "<b>",
    "<!--",
    "@",
    "-->",
]


@example("[ a ]")
@example("a{#id} {.b} { x=1} {-} {=html} b")
@example("{{a}} [@b] \\(c\\)")
@given(st.lists(st.sampled_from(MARKUP), min_size=1, max_size=12).map("".join))
def test_escaped_markdown_reads_as_itself(words):
    document = text.parse(markdown.escape(words))

    assert document.prose == " ".join(words.split())
    assert document.marks == ()
