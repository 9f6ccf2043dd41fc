"""A Word file reads as a person would see it, with every change accepted."""

import pytest

from copydesk import lint, text
from support.word import ANN, NOTE_MARK, field, p, r, table, word

UP, DOWN = (f'<w:vertAlign w:val="{shift}"/>' for shift in ("superscript", "subscript"))
GONE = f"<w:rPr><w:del {ANN}/></w:rPr>"


def symbol(code, font="Symbol"):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def style(name, settings):
    return f'<w:style w:styleId="{name}"><w:name w:val="{name}"/>{settings}</w:style>'


@pytest.mark.parametrize(
    ("content", "prose"),
    [
        ((symbol("F02D"), "18 °C"), "−18 °C"),
        (("50 ", symbol("006D"), "g ", symbol("F0B1"), " 2"), "50 µg ± 2"),
        (("p ", r("\uf0a3", '<w:rFonts w:ascii="Symbol"/>'), " 1"), "p ≤ 1"),
        (("5 ", r("m", '<w:rFonts w:ascii="Symbol"/>'), "m"), "5 µm"),
        (("a ", symbol("F0E0", "Wingdings"), " b"), "a → b"),
        (("10", r("6", UP), " cells"), "10⁶ cells"),
        (("10", r("-", UP), r("3", UP), " m", r("2", UP)), "10⁻³ m²"),
        (("101", r("2", DOWN), " of CO", r("2", DOWN)), "101₂ of CO2"),
        (("the 1", r("st", UP), " mean, 0.45", r("a", UP)), "the 1st mean, 0.45ᵃ"),
        (("in 2019.", r("12", UP), " So"), "in 2019.¹² So"),
        (("We delve", r("3,4", UP), " in vans.", r("12", UP), " So"), "We delve in vans. So"),
        (("in 2019", NOTE_MARK, " it"), "in 2019 it"),
        (("We ", r("never ", "<w:vanish/>"), r("left", '<w:vanish w:val="0"/>')), "We left"),
        ((f"<w:moveFrom {ANN}>{r('A')}</w:moveFrom>", f"<w:moveTo {ANN}>{r('B')}</w:moveTo>"), "B"),
        (
            (
                "Dear ",
                "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
                f"<w:sdtContent>{r('Click here')}</w:sdtContent></w:sdt>",
            ),
            "Dear",
        ),
    ],
)
def test_a_paragraph_reads_as_it_shows(content, prose):
    assert word(p(*content)).prose == prose


def test_styles_can_hide_text_and_raise_a_note_mark():
    styles = style("Aside", "<w:rPr><w:vanish/></w:rPr>")
    styles += style("footnote reference", f"<w:rPr>{UP}</w:rPr>")
    typed = r("3", '<w:rStyle w:val="footnote reference"/>')
    draft = word(p("Unseen", style="Aside"), p("It cost 40", typed, "."), styles=styles)
    assert draft.prose == "It cost 40."


def test_a_hyperlink_field_is_a_link():
    draft = word(p("See ", field(r' HYPERLINK "https://example.org/a" \l "top" \o "Tip"', "this")))
    [mark] = draft.marks
    assert (draft.prose, draft.quote(mark.span)) == ("See this", "this")
    assert (mark.kind, mark.value) == ("link", "https://example.org/a#top")


@pytest.mark.parametrize("settings", [GONE, '<w:framePr w:dropCap="drop"/>'])
def test_one_paragraph_stored_as_two_is_one_line(settings):
    assert word(p("I", settings=settings), p("n order."), p("Next.")).source == "In order.\nNext."


def test_a_deleted_row_and_the_note_of_a_deleted_mark_are_gone():
    rows = table(["Old"], ["New"]).replace("<w:tr>", f"<w:tr><w:trPr><w:del {ANN}/></w:trPr>", 1)
    draft = word(rows, p("End", f"<w:del {ANN}>{NOTE_MARK}</w:del>"), note="A note.")
    assert (draft.source, draft.blocks[0].level) == ("New\nEnd", 1)


def test_list_zero_switches_a_styles_numbering_off():
    off = '<w:numPr><w:numId w:val="0"/></w:numPr>'
    styles = style("Point", f"<w:pPr>{off.replace('0', '4')}</w:pPr>")
    draft = word(p("On", style="Point"), p("Off", style="Point", settings=off), styles=styles)
    assert [block.kind for block in draft.blocks] == ["item", "paragraph"]


def test_smartart_gets_a_notice():
    [notice] = word(p("<w:r><w:drawing><dgm:relIds/></w:drawing></w:r>")).notices
    assert "SmartArt (1)" in notice


def test_a_revision_keeps_its_styles_so_a_second_pass_of_fixes_spares_code_and_quotations():
    kept = [p("Run in order to see.", style=name) for name in ("Quote", "Source Code")]
    draft = word(p("We ran in order to win."), *kept)
    assert lint.fix(draft).report.document.source == draft.source.replace("in order ", "", 1)
    longer = text.reparse(draft, "New.\n" + draft.source)
    assert [block.quoted for block in longer.blocks] == [False, False, True]


def test_no_fix_is_offered_inside_a_field():
    draft = word(p("We read ", field("REF a", "Running in order to win"), "."))
    assert lint.fix(draft).fixes == 0
