"""A PDF is quoted in whole sentences, and cited by its title, authors and year."""

from pathlib import Path

import pytest

from copydesk import sources
from copydesk.sources.texts import Place, read_source
from support.pdfs import column, save_pdf

BEFORE = [
    "The council met in March to look at the work of",
    "the year, and heard from the people who live by",
    "the river. The inspectors found no evidence that",
]
AFTER = [
    "the new weir reduced flooding in the lower town.",
    "They will report again in the summer of next year.",
]
WHOLE = "The inspectors found no evidence that the new weir reduced flooding in the lower town."
HEAD = "Harwick River Board annual report"


def indexed(*pages, **metadata):
    save_pdf("paper.pdf", *pages, **metadata)
    return sources.open_index(Path("paper.pdf")).files[0]


def passages(*pages):
    file = indexed(*pages)
    return [file.passage(number) for number in range(len(file.cuts))]


def quotable(*pages):
    return " ".join(each.text for each in passages(*pages))


def furnished(number, body):
    return column([f"{HEAD} {number}"], y=770) + body + column([f"Page {number} of 2"], 280, 30)


NOTE = column(["^1^The board has nine members, who serve for three years."], y=60, size=8)
FIGURE = column(["Upper sluice", "Lower sluice", "0 10 20 30"], 340, 700, size=7) + column(
    ["Figure 2: the weir as it is seen from the east bank."], 320, 650
)
ROWS = "".join(
    column([left], 50, 700 - 14 * n) + column([right], 320, 700 - 14 * n)
    for n, (left, right) in enumerate(
        zip(BEFORE, [*AFTER, "No date has yet been set for that next meeting."], strict=True)
    )
)


@pytest.mark.parametrize(
    "pages",
    [
        [BEFORE, AFTER],
        [column(BEFORE, y=200) + column(AFTER, 320)],
        [furnished(1, column(BEFORE, y=700)), furnished(2, column(AFTER, y=700))],
        [column(BEFORE, y=200) + NOTE, AFTER],
        [column(BEFORE, y=200) + FIGURE + column(AFTER, 320, 600)],
        [ROWS],
    ],
    ids=["page", "column", "running heads", "footnote", "figure", "drawn row by row"],
)
def test_a_sentence_is_whole_across(pages):
    found = quotable(*pages)

    assert WHOLE in found
    assert not any(word in found for word in ("annual", "Page", "sluice", "Figure"))


def test_a_quote_is_on_the_page_where_it_starts():
    save_pdf("paper.pdf", BEFORE, AFTER)
    source = read_source(Path("paper.pdf"))

    assert source.find(WHOLE) == Place(page=1)
    assert source.find("They will report again") == Place(page=2)


def test_half_a_sentence_is_never_quoted():
    formula = column(["x = (a + b) / 2"], 150, 690)

    found = quotable(column(BEFORE) + formula + column(AFTER, y=660))

    assert "The council met" in found and "They will report" in found
    assert "inspectors" not in found and "weir" not in found


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("The pairs on the island rose to 240^3^ after that.", "rose to 240³ after"),
        ("The pairs on the island rose to 240^a^ after that.", "rose to 240^a after"),
        ("The island has room for 2^32^ pairs of them.", "for 2³² pairs"),
        ("The pairs came back on the 4^th^ of May.", "the 4th of"),
        ("The pairs have come back.^12^ Rats are gone now.", "back. Rats"),
    ],
)
def test_a_raised_mark_does_not_fuse_with_a_figure(line, read):
    assert read in quotable([line])


def test_a_figure_on_another_baseline_is_not_taken_for_a_raised_mark():
    page = column(["The gauge at the bridge is read every"]) + column(["30 minutes."], 240, 753)

    assert "every 30 minutes" in quotable(page)


def test_a_quote_copied_from_a_viewer_is_still_found():
    save_pdf("paper.pdf", ["The pairs have come back.^12^ Rats are gone now."])

    assert read_source(Path("paper.pdf")).find("come back.12 Rats") == Place(page=1)


def test_a_hyphen_at_a_line_end_is_kept_only_if_the_word_has_one():
    lines = [
        "The long-term plan is to raise the banks, and rider-",
        "ship on the ferry is to be counted as part of a long-",
        "term study of the river and of the people who use it.",
    ]

    assert "ridership on the ferry is to be counted as part of a long-term study" in quotable(lines)


def test_references_are_not_prose_but_an_appendix_is():
    page = (
        column(["1 Findings"], bold=True)
        + column(BEFORE + AFTER, y=725)
        + column(["References"], y=630, bold=True)
        + column(["[1] Ann Lee. How weirs reduce flooding in towns. Water, 2019."], y=605)
        + column(["A Methods"], y=570, bold=True)
        + column(["We read the gauge at the bridge every morning."], y=545)
    )

    found = passages(page)

    assert {each.heading for each in found} == {"Findings", "Methods"}
    assert not any("Lee" in each.text for each in found)


def test_slides_are_quoted_though_they_have_no_sentences():
    slide = column(["Flooding fell by a third in 2024"]) + column(
        ["Repairs cost two million"], y=700
    )

    assert "Flooding fell by a third in 2024" in quotable(slide)


TITLE_PAGE = (
    column(["Weirs and Flooding", "in Small Towns"], 150, 750, size=18)
    + column(["Ann Lee^1^, Bo van Dijk^2^ and C. Diaz"], 150, 690, size=12)
    + column(["Harwick University"], 150, 672, size=12)
    + column(BEFORE + AFTER, y=620)
)


@pytest.mark.parametrize("stated", ["", "Microsoft Word - final.doc", "paper.dvi", "Old Template"])
def test_the_first_page_outranks_careless_metadata(stated):
    page = TITLE_PAGE + column(["Copyright 2019 Harwick Press. doi:10.1234/weirs.5"], y=50, size=8)

    file = indexed(page, Title=stated, Author="Administrator", CreationDate="D:20240101")

    assert file.label == "Weirs and Flooding in Small Towns (Lee et al., 2019)"
    assert file.details.authors == ("Ann Lee", "Bo van Dijk", "C. Diaz")
    assert file.details.doi == "10.1234/weirs.5"


def test_metadata_serves_where_the_page_has_no_title():
    file = indexed(BEFORE + AFTER, Title="River report", Author="Lee, Ann", CreationDate="D:2021")

    assert file.label == "River report (Lee, 2021)"


def test_a_scan_is_not_dated_by_its_file():
    assert not indexed(["The weir was built in 1962 by hand."], CreationDate="D:2021").details.year


def test_an_address_is_no_part_of_the_next_authors_name():
    names = ["Ann Lee, Harwick University, NY", "Bo Cho, Harwick University, NY"]
    page = column(["Weirs and Flooding"], 150, 750, size=18) + column(names, 150, 690, size=12)

    assert indexed(page + column(BEFORE + AFTER, y=620)).details.authors == ("Ann Lee", "Bo Cho")


def test_words_that_trail_off_into_a_formula_are_not_quoted():
    assert "Solving" not in quotable(
        column(BEFORE + AFTER) + column(["Solving for the depth of it..."], y=500)
    )
