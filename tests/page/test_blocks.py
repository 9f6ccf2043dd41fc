from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from copydesk.page import blocks as b, markdown, terminal, webpage
from copydesk.page.status import Status, tone_of

AWKWARD = [
    "<b>bold</b> & more",
    "*stars* and _bars_ | [a](b) `c` ~~d~~",
    "# not a heading #",
    "1. not a list",
    "- nor this",
    "> nor a quote",
]


def everywhere(words):
    return b.Page(
        "test",
        words,
        words,
        b.Group(
            words,
            b.Line(words),
            b.Line(b.strong(words)),
            b.Notice(words),
            b.Excerpt(words),
            b.Verbatim(words),
            b.Table([words], [[b.Badge(words)], [b.Link(words, "#here")]]),
            b.Bullets([words, b.Bullet(words, words)]),
            b.Columns(b.Card(words, b.Details(words, words, open=True))),
        ),
    )


def texts(html):
    found = []
    parser = HTMLParser()
    parser.handle_data = lambda data: found.append(data.strip())
    parser.feed(html)
    return [each for each in found if each and not each.startswith("copydesk")]


@pytest.mark.parametrize("words", AWKWARD)
def test_a_users_text_stays_text_in_every_block_and_format(words):
    report = everywhere(words)
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])

    assert texts(webpage.render(report)) == [words] * 17
    assert texts(reader.render(markdown.render(report))) == [words] * 17
    assert terminal.render(report).count(words) == 17


def test_a_terminal_gets_no_codes_or_new_lines_from_a_users_text():
    assert "\x1b" not in terminal.render(everywhere("\x1b[2J"))
    assert terminal.render(b.Line("one\r\ndraft.md: passed")) == "one draft.md: passed\n"


def test_pieces_cannot_add_up_to_markdown():
    assert markdown.render(b.Line("1", b.soft(". &"), "amp;")) == "1\\. \\&amp;\n"


def test_a_report_on_a_terminal():
    report = b.Page(
        "style",
        "draft.md",
        b.Badge(Status.PASSED),
        b.Tiles([("Score", "7.5", "of 10")]),
        b.Group("Scores", b.Table(["Name", "n"], [["漢字", 5], ["Zoe\u0308", 120]], numeric=[1])),
        b.Group("Fixes", b.Bullets([b.Bullet("Wordy", b.Line(b.changes("a big cat", "a cat")))])),
        b.Details("2 more", "hidden"),
    )

    assert terminal.render(report).splitlines() == [
        "draft.md: passed",
        "Score: 7.5 (of 10)",
        "",
        "Scores",
        "  Name    n",
        "  漢字    5",
        "  Zoe\u0308   120",
        "",
        "Fixes",
        "  - Wordy",
        "    a [-big -]cat",
        "",
        "2 more",
    ]
    assert "\x1b[32mpassed\x1b[0m" in terminal.render(report, colour=True)


def test_a_terminal_unfolds_details_or_says_how_to():
    folded = b.Details("2 more", "hidden")

    assert terminal.render(folded, hint="add --all") == "2 more: add --all\n"
    assert terminal.render(folded, unfold=True, hint="add --all") == "2 more\n  hidden\n"


def test_what_has_nothing_to_show_is_left_out():
    empty = b.Group("Flags", None, b.Table(["a"], []), b.Bullets([]), b.Details("More"), "")

    assert terminal.render(empty) == webpage.render(empty) == markdown.render(empty).strip() == ""


def test_a_drawing_is_made_for_a_page_alone():
    def draw():
        drawn.append(True)
        return "plot"

    drawn = []
    report = [b.Group("Trend", b.PageOnly(draw)), b.PageOnly(draw, "in words")]

    assert terminal.render(report) == markdown.render(report) == "in words\n"
    assert not drawn
    assert texts(webpage.render(report)) == ["Trend", "plot", "plot"]


def test_only_a_passed_gate_looks_like_a_pass():
    assert [status for status in Status if tone_of(status) == "good"] == [Status.PASSED]
    assert (tone_of("FAIL"), tone_of("pass (provisional)")) == ("bad", "good")
