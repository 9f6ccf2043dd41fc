import json
import subprocess
import zipfile
from pathlib import Path

import pytest
from lxml import html

from copydesk import text
from support import word
from support.models import answer_inbox
from support.rewrites import editor

DRAFT = (
    "It's worth noting that the café seats 40.\n\nIt's worth noting that the pier is 90 m long.\n"
)
EDITED = "The café seats 40.\n\nThe pier is 90 m long.\n"
HALF = "The café seats 40.\n\nIt's worth noting that the pier is 90 m long.\n"
FROM = ("edit", "draft.md", "--from", "rewrite.md")


@pytest.fixture(autouse=True)
def _files():
    Path("draft.md").write_text(DRAFT, encoding="utf-8")
    Path("rewrite.md").write_text(EDITED, encoding="utf-8")


def read(name):
    return Path(name).read_text(encoding="utf-8")


def test_a_rewrite_from_elsewhere_is_checked_with_no_model(cli):
    Path("rewrite.md").write_text(EDITED.replace("90", "60"), encoding="utf-8")

    ran = cli(*FROM)

    assert (ran.status, read("draft.edited.md"), read("draft.md")) == (0, HALF, DRAFT)
    assert all(each in ran.out for each in ("before", "after", "Held back", "meaning not read"))
    assert "[-" not in ran.out


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_line_ends_are_kept(cli, codec):
    Path("draft.md").write_bytes(DRAFT.replace("\n", "\r\n").encode(codec))

    cli(*FROM, "--in-place")

    assert Path("draft.md").read_bytes() == EDITED.replace("\n", "\r\n").encode(codec)


def test_a_letter_that_the_encoding_lacks_costs_one_passage(cli):
    Path("draft.md").write_bytes(DRAFT.encode("cp1252"))
    Path("rewrite.md").write_text(EDITED.replace("long.", "long ⛵."), encoding="utf-8")

    cli(*FROM)

    assert Path("draft.edited.md").read_bytes() == HALF.encode("cp1252")


def test_no_file_of_the_users_is_overwritten(cli):
    Path("draft.edited.md").write_text("Mine.")

    cli(*FROM)
    cli(*FROM)

    assert sorted(each.name for each in Path().glob("*edited*")) == [
        "draft.edited-2.md",
        "draft.edited.md",
    ]
    assert read("draft.edited.md") == "Mine."


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--out", "draft.md"), "also an input"),
        (("--html", "rewrite.md"), "also an input"),
        (("--out", "new.docx"), "not a Word file"),
        (("--out", "."), "folder"),
        (("--out", "new.md", "--in-place"), "Give one"),
        (("--interactive", "--json"), "terminal"),
    ],
)
def test_a_bad_choice_of_output_is_refused(cli, flags, cause):
    ran = cli(*FROM, *flags)

    assert (ran.status, cause in ran.err, read("draft.md")) == (2, True, DRAFT)


def test_the_diff_is_a_patch_that_applies(cli):
    patch = cli(*FROM, "--diff").out

    assert not Path("draft.edited.md").exists()
    subprocess.run(["git", "apply"], input=patch.encode(), check=True)
    assert read("draft.md") == EDITED


def test_json_places_each_suggestion_and_the_page_keeps_text_as_text(cli):
    Path("rewrite.md").write_text(EDITED.replace("long.", "long <script>x</script>."))

    record = json.loads(cli(*FROM, "--json", "--html", "page.html").out)

    first = record["suggestions"][0]
    assert (first["line"], first["quote"], first["meaning"]) == (1, first["before"], "unread")
    assert record["output"] == "draft.edited.md"
    assert "<script>x" not in read("page.html")
    assert "<del>" in read("page.html")


MARKED_UP = {
    "md": "# The pier\n\n- It's worth noting that **the café** seats 40, says [Ann][a].\n\n"
    "| Item | Cost |\n| --- | --- |\n| Tea | `£2` |\n\n```sh\nbrew tea\n```\n\n"
    "[a]: https://example.org\n",
    "html": "<h1>The pier</h1>\n<ul><li>It's worth noting that <strong>the café</strong> seats 40, "
    "says <a href='https://example.org'>Ann</a>.</li></ul>\n<table><tr><th>Item</th><th>Cost</th>"
    "</tr><tr><td>Tea</td><td><code>£2</code></td></tr></table>\n<pre>brew tea</pre>\n",
}


@pytest.mark.parametrize("suffix", MARKED_UP)
def test_the_page_shows_markup_as_formatting(cli, suffix):
    draft = MARKED_UP[suffix]
    Path(f"a.{suffix}").write_text(draft, encoding="utf-8")
    Path(f"b.{suffix}").write_text(draft.replace("It's worth noting that", "Now"), encoding="utf-8")

    cli("edit", f"a.{suffix}", "--from", f"b.{suffix}", "--html", "page.html")

    page = html.fromstring(read("page.html"))
    edited = page.xpath("//div[contains(@class, 'pair')]/div[2]/p")
    assert [(line.get("class"), [cell.text_content() for cell in line]) for line in edited] == [
        ("heading", ["The pier"]),
        ("item", ["Now the café seats 40, says Ann."]),
        ("cell", ["Item", "Cost"]),
        ("cell", ["Tea", "£2"]),
    ]
    marked = [page.xpath(f"string(//article//{tag})") for tag in ("del", "ins", "strong")]
    assert marked == ["It's worth noting that", "Now", "the café"]
    assert page.xpath("string(//pre)") == "brew tea"


def test_standard_input_goes_to_standard_output(cli):
    assert cli("edit", "-", "--from", "rewrite.md", stdin=DRAFT).out == EDITED


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("y\nn\n", HALF),
        ("?\ny\n", HALF),
        ("a\n", EDITED),
        ("q\n", DRAFT),
        ("y\ne\nThe pier runs for 90 m.\ny\n", EDITED.replace("is 90 m long", "runs for 90 m")),
        ("y\ne\nThe pier runs for 10 m.\ny\nn\n", HALF),
    ],
)
def test_suggestions_are_taken_left_or_reworded_in_turn(cli, keys, wanted):
    cli(*FROM, "--interactive", stdin=keys)

    assert read("draft.edited.md") == wanted


def test_with_no_model_it_says_what_is_left_and_how_to_set_one_up(cli):
    ran = cli("edit", "draft.md")

    assert (ran.status, "Still to mend" in ran.out, "--model inbox" in ran.err) == (0, True, True)


def test_an_agent_edits_through_the_inbox(cli):
    script = editor(lambda draft: draft.replace("It's worth noting that the", "The"))
    statuses = []
    for _ in range(3):
        statuses.append(cli("edit", "draft.md", "--model", "inbox").status)
        answer_inbox(script)

    assert (statuses, read("draft.edited.md")) == ([3, 3, 0], EDITED)


def part(name, path):
    with zipfile.ZipFile(path) as file:
        return (
            file.read(f"word/{name}.xml").decode() if f"word/{name}.xml" in file.namelist() else ""
        )


@pytest.fixture
def _word_draft():
    cited = word.field("CITATION Oka19", "(Okafor 2019)")
    body = word.p("It's worth noting that the café seats ", word.r("40", "<w:b/>"), " ", cited, ".")
    body += word.p("It's worth noting that the pier is 90 m long.")
    Path("draft.docx").write_bytes(word.word(body).package)
    Path("rewrite.md").write_text("The café seats 40 (Okafor 2019).\n\nThe pier is 60 m long.\n")


@pytest.mark.usefixtures("_word_draft")
def test_a_word_file_comes_back_with_tracked_changes_and_comments(cli):
    cli("edit", "draft.docx", "--from", "rewrite.md")
    cli("edit", "draft.docx", "--from", "rewrite.md", "--clean", "--out", "clean.docx")

    tracked, clean = (part("document", each) for each in ("draft.edited.docx", "clean.docx"))
    assert all(each in tracked for each in ('w:author="copydesk"', "CITATION Oka19", "<w:b/>"))
    assert "Your words stay" in part("comments", "draft.edited.docx")
    assert ("copydesk" in clean, part("comments", "clean.docx")) == (False, "")
    wanted = "The café seats 40 (Okafor 2019).\nIt's worth noting that the pier is 90 m long."
    assert text.read("clean.docx").source == text.read("draft.edited.docx").source == wanted


@pytest.mark.usefixtures("_word_draft")
def test_review_puts_its_notes_in_a_word_file_as_comments(cli):
    cli("review", "draft.docx", "--out", "notes.docx")

    assert "worth noting" in part("comments", "notes.docx")
    assert text.read("notes.docx").source == text.read("draft.docx").source
    assert cli("review", "draft.md", "--out", "notes.docx").status == 2


@pytest.mark.parametrize("name", ["rewrite.md", "rewrite.txt"])
@pytest.mark.parametrize("labels", ["A) B)", "a. b.", "(i) (ii)", "(1) (2)", "1. 2."])
def test_a_word_list_that_is_spelt_another_way_is_no_change(cli, name, labels):
    items = ["Pins stand on a flat surface.", "A ball knocks them down."]
    lettered = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="upperLetter"/>'
        '</w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = (word.p(each, settings='<w:numPr><w:numId w:val="1"/></w:numPr>') for each in items)
    Path("draft.docx").write_bytes(word.word(*body, numbering=lettered).package)
    Path(name).write_text("\n\n".join(map("{}  {}".format, labels.split(), items)))

    record = cli("edit", "draft.docx", "--from", name, "--json").json

    assert (record["suggestions"], record["held"]) == ([], [])


def test_choices_outlast_a_wait_for_the_inbox(cli):
    command = (*FROM, "--interactive", "--model", "inbox")
    cli(*command)
    answer_inbox(editor(str))
    assert cli(*command, stdin="y\ne\nThe pier runs for 90 m.\n").status == 3
    answer_inbox(editor(str))

    ran = cli(*command, stdin="y\n")

    assert (ran.status, "2 earlier choices" in ran.err) == (0, True)
    assert read("draft.edited.md") == "The café seats 40.\n\nThe pier runs for 90 m.\n"
    assert "earlier" not in cli(*command, stdin="q\n").err
