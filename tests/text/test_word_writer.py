"""Changes go into a Word file word by word, and rejecting them gives the draft."""

import pytest
from hypothesis import given, strategies as st

from copydesk import text
from copydesk.text import Edit, Span
from copydesk.text.edits import edits_to
from copydesk.text.word.changes import CannotEdit, Note
from copydesk.text.word.view import View
from copydesk.text.word.writer import write
from support.word import ANN, NOTE_MARK, PICTURE, W, field, p, part, r, rejected, table, word

BOLD = "<w:b/>"
ITEM = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
CITATION = field("ADDIN ZOTERO_ITEM {}", "(Okafor 2019)")


def swap(draft, old, new):
    start = draft.source.index(old)
    return Edit(Span(start, start + len(old)), new)


def made(draft, changes):
    """The tracked file's XML and the clean document, once all that must always hold is checked."""
    changes = list(changes)
    tracked, refused = write(draft, changes)
    clean = text.from_bytes(write(draft, changes, tracked=False).data, "docx")
    assert not refused
    assert rejected(tracked) == rejected(draft.package)
    assert View(text.from_bytes(tracked, "docx")).markdown == View(clean).markdown
    ids = [node.get(f"{W}id") for node in part(tracked).iter() if node.get(f"{W}author")]
    assert len(ids) == len(set(ids))
    return part(tracked), clean


def said(root, tag):
    return [words for node in root.iter(W + tag) if (words := "".join(node.itertext()))]


def rewritten(draft, old, new, **options):
    view = View(draft)
    start = view.markdown.index(old)
    return made(draft, [view.rewrite(Span(start, start + len(old)), new, **options)])


def test_changes_are_whole_words_by_copydesk():
    draft = word(p("The old ferry runs daily."))
    root, clean = made(draft, edits_to(draft, "The older ferry runs twice daily."))
    assert (said(root, "del"), said(root, "ins")) == (["old"], ["older", " twice"])
    assert {node.get(f"{W}author") for node in root.iter(f"{W}ins", f"{W}del")} == {"copydesk"}
    assert b"copydesk" not in b"".join(map(str.encode, part(clean.package).xpath("//@*")))


def test_a_bold_word_that_gains_a_capital_stays_bold_throughout():
    draft = word(p("Basically, ", r("helmets", BOLD), " help."))
    _, clean = made(draft, [swap(draft, "Basically, h", "H")])
    assert View(clean).markdown == "**Helmets** help.\n"


def test_text_typed_after_a_footnote_mark_goes_after_it():
    draft = word(p("They drove vans.", NOTE_MARK), note="Two.")
    _, clean = made(draft, edits_to(draft, "They drove vans. We walked.\nTwo."))
    assert View(clean).markdown == "They drove vans.[^1] We walked.\n\n[^1]: Two.\n"


def test_an_empty_cell_among_others_can_be_filled():
    draft = word(table(["", ""], ["", "b"]), p("End."))
    _, clean = made(draft, edits_to(draft, "\nx\n\nb\nEnd."))
    assert View(clean).blocks[0].markdown == "|  | x |\n| --- | --- |\n|  | b |"


def test_a_removed_paragraph_takes_its_note_and_its_citation():
    draft = word(p("One."), p("Two ", CITATION, ".", NOTE_MARK), p("Three."), note="Why.")
    _, clean = made(draft, [swap(draft, "Two (Okafor 2019).\n", "")])
    assert clean.source == "One.\nThree."
    assert not part(clean.package).findall(f".//{W}fldChar")
    assert not len(part(clean.package, "footnotes"))


def test_removing_a_heading_leaves_the_next_paragraph_as_it_was():
    draft = word(p("The plan", style="Heading1"), p("The vans left."))
    _, clean = made(draft, edits_to(draft, "The vans left early."))
    assert View(clean).markdown == "The vans left early.\n"


def test_the_last_paragraph_can_go_and_another_can_follow_it():
    draft = word(p("Title", style="Heading1"), p("Body."))
    assert View(made(draft, edits_to(draft, "Title"))[1]).markdown == "# Title\n"
    _, clean = rewritten(draft, "Body.", "Body.\n\n## More")
    assert View(clean).markdown == "# Title\n\nBody.\n\n## More\n"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("2019", "2020", "paragraph 1 (“2019”) changes a field"),
        (" 2019", "", "changes a field"),
        ("a\nb", "a b", "paragraph 2 (“a b”) joins text across the edge of a table cell"),
        ("Photo\n", "", "holds a picture"),
        ("£3", "£4", "changes locked text"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused_by_itself(old, new, reason):
    draft = word(
        p("See ", CITATION),
        table(["a", "b"]),
        p("Photo", PICTURE),
        p(r("<!-- lock -->£3<!-- /lock --> End.")),
    )
    bad = swap(draft, old, new)
    data, [refusal] = write(draft, [bad, swap(draft, "End", "Stop")])
    assert refusal.change == bad and reason in refusal.reason
    assert text.from_bytes(data, "docx").source == draft.source.replace("End", "Stop")


@pytest.mark.parametrize("tracked", [True, False])
def test_no_words_are_put_into_someone_elses_insertion(tracked):
    draft = word(p("We ", f"<w:ins {ANN}>{r('took the slow road')}</w:ins>"))
    root = part(write(draft, [swap(draft, "slow", "fast")], tracked=tracked).data)
    assert [(n.get(f"{W}author"), "".join(n.itertext())) for n in root.iter(f"{W}ins")] == [
        ("Ann", "took the slow"),
        ("copydesk", "fast"),
        ("Ann", " road"),
    ]
    assert said(root, "del") == ["slow"]


def test_both_copies_of_a_text_box_change():
    box = f"<w:txbxContent>{p('Old sign')}</w:txbxContent>"
    both = (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )
    draft = word(p("Host", both))
    _, clean = made(draft, [swap(draft, "Old", "New")])
    assert said(part(clean.package), "txbxContent") == ["New sign", "New sign"]


def test_a_drop_cap_gets_the_new_first_letter():
    draft = word(p("I", settings='<w:framePr w:dropCap="drop"/>'), p("n order to win, train."))
    _, clean = made(draft, [swap(draft, "In order to", "To")])
    assert said(part(clean.package), "p") == ["T", "o win, train."]


def test_notes_become_comments_on_their_words_and_join_those_already_there():
    draft = word(p("The old ferry runs."))
    once = write(draft, [swap(draft, "old", "new")], [Note(Span(4, 13), "Why <so>?")]).data
    twice = write(text.from_bytes(once, "docx"), notes=[Note(Span(0, 3), "Again.")]).data
    assert said(part(twice, "comments"), "comment") == ["Why <so>?", "Again."]
    inside = "//*[local-name()='commentRangeStart']/following::text()"
    inside += "[following::*[local-name()='commentRangeEnd']]"
    assert "".join(part(once).xpath(inside)) == "oldnew ferry"
    assert rejected(twice) == rejected(draft.package)


REPORT = (
    p("Key points", style="Heading2"),
    p(r("Speed:", BOLD), " it is ", r("fast", "<w:i/>"), " ", CITATION, ".", settings=ITEM),
    p(r("Cost:", BOLD), " it is low.", NOTE_MARK, settings=ITEM),
    p(),
    p(PICTURE),
    table(["Year", "A|B"], ["2020", "5 * 3"]),
    p("1. Not a list, but plain body text."),
)
LIST = "- **Speed:** it is *fast* [(Okafor 2019)](#field-1).\n- **Cost:** it is low.[^1]"


def test_the_view_shows_structure_and_tokens():
    assert View(word(*REPORT, note="In 2020.")).markdown == (
        f"## Key points\n\n{LIST}\n\n![](#object-1)\n\n"
        "| Year | A\\|B |\n| --- | --- |\n| 2020 | 5 \\* 3 |\n\n"
        "1\\. Not a list, but plain body text.\n\n[^1]: In 2020.\n"
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (LIST, "It is *fast* [(Okafor 2019)](#field-1), and its cost is low.[^1]"),
        (LIST, "It is cheap,[^1] and it is *fast* [(Okafor 2019)](#field-1)."),
        (LIST, "\n".join(reversed(LIST.split("\n")))),
        (f"{LIST}\n\n![](#object-1)", f"![](#object-1)\n\n{LIST}"),
        ("**Cost:**", "Cost:"),
        ("## Key points\n\n", ""),
        ("## Key points", "Two things matter."),
        ("## Key points", "An opening.\n\n## Key points"),
        ("list, but plain", "list.\n\n> But **plain**"),
        ("| 2020 |", "| Last year |"),
        ("5 \\* 3 |", "5 \\* 3 |\n\nAfter the table.\n\n1. First\n    1. Inner"),
        ("In 2020.", "That year."),
    ],
)
def test_a_rewrite_of_the_view_reads_back_as_it_was_written(old, new):
    draft = word(*REPORT, note="In 2020.")
    _, clean = rewritten(draft, old, new)
    assert View(clean).markdown == View(draft).markdown.replace(old, new)


def test_removing_bold_retypes_nothing():
    root, _ = rewritten(word(*REPORT, note="A."), "**Cost:**", "Cost:")
    assert not said(root, "del") and len(root.findall(f".//{W}rPrChange")) == 1


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("[^1]", "", r"loses \[\^1\]"),
        ("Okafor 2019", "Okafor 2020", "Okafor"),
        ("| 2020 |", "| 2020 | 1 |", "rows or columns"),
    ],
)
def test_a_rewrite_must_bring_back_the_tokens_and_the_table(old, new, reason):
    with pytest.raises(CannotEdit, match=reason):
        rewritten(word(*REPORT, note="A."), old, new)


def test_a_rewrite_from_elsewhere_needs_no_tokens():
    new = "It is quick (Okafor 2019). The cost is low."
    _, clean = rewritten(word(*REPORT, note="A."), LIST, new, strict=False)
    assert "It is quick [(Okafor 2019)](#field-1). The cost is low.[^1]" in View(clean).markdown


WORDS = st.lists(st.sampled_from(["the", "van", "left", " ", " ", ".", "é", "🚲"]), max_size=8)
LINES = st.lists(WORDS, min_size=1, max_size=4)


@given(before=LINES, after=LINES)
def test_any_retyping_reads_back_and_can_be_rejected(before, after):
    draft = word(*(p(*(r(w, BOLD * (w == "van")) for w in line)) for line in before))
    source = "\n".join(map("".join, after))
    assert made(draft, edits_to(draft, source))[1].source == source


def test_words_that_take_the_place_of_a_moved_link_are_no_link():
    link = f'<w:hyperlink w:anchor="top">{r("Above")}</w:hyperlink>'
    new = "So it left,[^1] as [Above](#field-1) says."
    draft = word(p(link, " it left.", NOTE_MARK), note="A.")
    _, clean = rewritten(draft, "[Above](#field-1) it left.[^1]", new)
    assert View(clean).blocks[0].markdown == new


def test_an_equation_beside_an_edit_is_untouched():
    draft = word(p("Old ", "<m:oMath><m:r><m:t>max</m:t></m:r><m:r><m:t>x</m:t></m:r></m:oMath>"))
    _, clean = made(draft, [swap(draft, "Old", "New")])
    assert [node.text for node in part(clean.package).iter("{*}t")] == ["New ", "max", "x"]


def test_words_after_a_link_with_a_comment_on_it_are_no_link():
    draft = word(p(f'<w:hyperlink w:anchor="top">{r("Above")}</w:hyperlink>'))
    data = write(draft, [Edit(Span(5, 5), " it")], [Note(Span(0, 5), "Where?")]).data
    assert said(part(data), "hyperlink") == ["Above"]


def test_a_comment_on_a_cut_paragraph_is_cut_with_it():
    draft = word(p("Looking ahead", style="Heading1"), p("Two routes open soon."))
    changes = [swap(draft, "Looking ahead\n", ""), swap(draft, " soon", "")]
    data = write(draft, changes, [Note(each.span, "Filler.") for each in changes]).data
    marks = part(data).iter(f"{W}commentReference")
    assert [mark.getparent().getparent().tag for mark in marks] == [f"{W}del", f"{W}p"]
    assert [len(each.findall(f".//{W}commentRangeStart")) for each in part(data)[0]] == [0, 1]


def test_a_comment_that_starts_in_a_cut_heading_moves_to_the_text_that_stays():
    draft = word(p("Looking ahead", style="Heading1"), p("Two routes open soon."))
    note = Note(Span(0, len(draft.source.strip())), "Filler.")
    root = part(write(draft, [swap(draft, "Looking ahead\n", "")], [note]).data)
    assert [len(each.findall(f".//{W}commentRangeStart")) for each in root[0]] == [0, 1]


def test_a_stop_that_joins_two_paragraphs_ends_the_first():
    draft = word(p("The pier is long"), p("The ferry is late."))
    root, clean = rewritten(draft, "long\n\nThe", "long. The")
    assert said(root, "p") == ["The pier is long. ", "The ferry is late."]
    assert clean.source.strip() == "The pier is long. The ferry is late."
