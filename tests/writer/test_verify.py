"""Verifying reports that anyone wrote."""

import io
from pathlib import Path

import docx
import pytest

from copydesk import text, writer
from copydesk.writer import quote_checks
from support.evidence import evidence, saved
from support.models import REFUSED, ModelServer, ScriptedModel

RIDERS = "Night ridership rose 18%"
GAP = "No source states the running cost."
DOUBTED = f"{RIDERS} [1]. Far more folk now hop aboard after dark [1]. {GAP}"


def check(source, form="markdown", **options):
    return writer.verify(text.parse(source, form), evidence(), **options)


def found(checked, faults=None):
    faults = checked.defects if faults is None else faults
    return [(fault.kind, checked.document.quote(fault.span)) for fault in faults]


def units(source, form="markdown"):
    return [(u.text, u.cites) for u in writer.split_units(text.parse(source, form), evidence())]


@pytest.mark.parametrize(
    ("ending", "cites"),
    [
        (" [1].", (1,)),
        (".[1]", (1,)),
        (". [1]", (1,)),
        (" [1, 2].", (1, 2)),
        (". [1,2]", (1, 2)),
        (" [1][2].", (1, 2)),
        (".[1][2]", (1, 2)),
        (". [1] [2]", (1, 2)),
        (" [1], [2].", (1, 2)),
        (" [1-3].", (1, 2, 3)),
        (".[1–3]", (1, 2, 3)),
        (" [1]–[3].", (1, 2, 3)),
        (" ([1]).", (1,)),
        (" \\[1\\].", (1,)),
        (" [1, p. 4].", (1,)),
        (" [1](https://example.org/audit).", (1,)),
        (" [[1]](https://example.org/audit).", (1,)),
        (".<sup>[1]</sup>", (1,)),
        (".[^1]", (1,)),
    ],
)
def test_a_citation_belongs_to_the_sentence_before_it(ending, cites):
    source = f"{RIDERS}{ending} Assaults may have fallen [3].\n\n[^1]: Transit audit 2025"

    assert units(source) == [(f"{RIDERS}.", cites), ("Assaults may have fallen.", (3,))]


def test_citations_that_markdown_reads_as_reference_links_still_count():
    source = f"{RIDERS} [1][2].\n\n[1]: https://example.org/a\n[2]: https://example.org/b\n"

    assert units(source) == [(f"{RIDERS}.", (1, 2))]


def test_a_footnote_mark_at_the_end_of_a_paragraph_stays_with_that_paragraph():
    source = f"{RIDERS}.[^1]\n\nIt was a triumph.\n\n[^1]: Transit audit 2025"

    assert units(source) == [(f"{RIDERS}.", (1,)), ("It was a triumph.", ())]


REPORTS = {
    "markdown": f"""# Night buses in 2031\n\n- {RIDERS} [1]\n\n| Measure | Value | Quote |\n|-|-|-|
| Night ridership | 41,200 trips | [1] |\n| Passengers travelling to work | about 65% | [2] |
\n{GAP}\n\n## References\n\n1. Transit audit 2025, 3rd edition\n2. [9] Someone Else, 1999\n""",
    "html": f"""<h1>Night buses</h1><ul><li>{RIDERS} <a href="#q1">[1]</a></ul><table>
<tr><th>Measure<th>Value<tr><td>Night ridership<td>41,200 trips [1]</tr><tr>
<td>Passengers travelling to work</td>\n<td>about 65% [2]</td></tr></table><p>{GAP}
<h2>Sources</h2><ol><li>Transit audit 2025, 3rd edition</ol>""",
    "text": f"""NIGHT BUSES\r\n\r\n{RIDERS}. [1] Passengers travelling to work were\r
about 65%. [2]\r\n\r\n{GAP}\r\n\r\nSources:\r\n[1] Transit audit 2025\r\n[2] Survey\r\n""",
    "rst": f"""Night buses\n===========\n\n{RIDERS} [1]_. About 65% of passengers were
travelling to work [2]_.\n\n{GAP}\n\nSources\n-------\n\n.. [1] Transit audit 2025\n""",
    "latex": r"""\section{Night buses} Night ridership rose 18\%~\cite{1}.
\begin{tabular}{ll} Measure & Value \\ Night ridership & 41,200 trips [1] \\
Passengers travelling to work & about 65\% [2] \\ \end{tabular}

No source states the running cost.""",
}


@pytest.mark.parametrize("form", REPORTS)
def test_only_the_wrong_figure_is_faulted_in_every_format(form):
    checked = check(REPORTS[form], form)

    assert [(kind, quote[:2]) for kind, quote in found(checked)] == [("figure", "65")]
    assert not checked.doubts


def test_a_word_table_is_checked_row_by_row():
    document = docx.Document()
    rows = [
        ("Measure", "Quote", "Value"),
        ("Night ridership", "[1]", "41,200 trips"),
        ("Better lighting may have reduced assaults [3]", "", ""),
        ("Passengers travelling to work", "[2]", "about 65%"),
    ]
    table = document.add_table(4, 3)
    for row, cells in zip(table.rows, rows, strict=True):
        for cell, words in zip(row.cells, cells, strict=True):
            cell.text = words
    document.add_paragraph(GAP)
    document.save(data := io.BytesIO())

    checked = writer.verify(text.from_bytes(data.getvalue(), "docx"), evidence())

    assert found(checked) == [("figure", "65%")]
    assert [unit.cites for unit in checked.units if unit.kind == "row"] == [(1,), (3,), (2,)]


@pytest.mark.parametrize(
    ("sentence", "faults"),
    [
        (f"{RIDERS} [4].", [("invalid-citation", "[4]")]),
        (f"{RIDERS} [0, 1].", [("invalid-citation", "[0, 1]")]),
        (f"{RIDERS} [1-999999999].", [("invalid-citation", "[1-999999999]")]),
        (f"{RIDERS} [2].", [("figure", "18%")]),
        (f"{RIDERS}.", [("uncited", f"{RIDERS}.")]),
        ("The buses were a triumph.", [("uncited", "The buses were a triumph.")]),
        ("Ridership rose 90%", [("uncited", "Ridership rose 90%"), ("figure", "90%")]),
        ("- The buses were a triumph", [("uncited", "The buses were a triumph")]),
        ("Night ridership rose `19%` [1].", [("figure", "`19%`")]),
        ("Night ridership **fell** 18% [1].", [("direction", "fell")]),
        ("No source confirms the cost of £2m.", [("figure", "£2m")]),
        ("> “Night ridership leapt 18%.” [1]", [("misquote", "Night ridership leapt 18%.")]),
        ("## Sources\n\nNight ridership rose 19% [1].", [("figure", "19%")]),
        (
            "## Sources\n\n- Union survey\n\n## Verdict\n\nFares soared.",
            [("uncited", "Fares soared.")],
        ),
    ],
)
def test_a_defect_is_placed_in_the_source(sentence, faults):
    assert found(check(f"{RIDERS} [1]. {GAP}\n\n{sentence}")) == faults


@pytest.mark.parametrize(
    "block",
    [
        "## What 300 riders told Lisbon",
        "**Key findings**",
        "This report reviews the night buses. Did they pay off?",
        "The main points are these:",
        "The audit does not give the running cost [1].",
        "The cost of the service is unknown.",
        "None of the sources says what the buses cost.",
        "We could not determine the cost.",
        "We found no figure for the running cost.",
        "Cost figures were not available.",
        "## Gaps\n\n- Running cost, fares and staffing.",
        "> Night ridership rose 18% to 41,200 trips a month.\n>\n> — Transit audit 2025 [1]",
        "The audit found [1]:\n\n- night ridership rose 18%\n- 41,200 trips a month",
        "[1] Transit audit 2025, https://example.org/audit",
        "Sources: Transit audit 2025; Union survey.",
        "```\nrides[7] = 99\n```",
    ],
)
def test_headings_signposts_gaps_and_source_lists_are_not_faulted(block):
    checked = check(f"{RIDERS} [1]. {GAP}\n\n{block}")

    assert found(checked, checked.defects + checked.doubts) == []


def test_a_claim_beside_a_gap_is_doubted():
    checked = check(f"{RIDERS} [1]. No source gives the cost, but the buses were a triumph.")

    assert found(checked, checked.doubts) == [("uncited", "the buses were a triumph.")]


@pytest.mark.parametrize(
    ("source", "statuses", "defects", "doubts"),
    [
        (f"{RIDERS} [1]. {GAP}", ["answered", "gap"], [], []),
        (f"{RIDERS} [1].\n\n## Cost\n\nThe sources are silent.", ["answered", "gap"], [], []),
        (f"{RIDERS} [1].", ["answered", "missed"], ["missed-part"], []),
        (GAP, ["missed", "gap"], ["missed-part"], []),
        (
            f"{GAP}\n\n## Sources\n\n- [1] Transit audit 2025",
            ["missed", "gap"],
            ["missed-part"],
            [],
        ),
        (
            f"Assaults may have fallen [3]. {RIDERS} [1].",
            ["answered", "missed"],
            ["missed-part"],
            [],
        ),
        (f"{GAP} No source says how many people rode.", ["gap", "gap"], [], ["false-gap"]),
        (
            f"{RIDERS} [1]. No source gives the outgoings.",
            ["answered", "missed"],
            [],
            ["missed-part"],
        ),
    ],
)
def test_each_part_is_answered_stated_as_a_gap_or_missed(source, statuses, defects, doubts):
    checked = check(source)

    assert [part.status for part in checked.parts] == statuses
    assert [fault.kind for fault in checked.defects] == defects
    assert [fault.kind for fault in checked.doubts] == doubts


def test_without_citations_a_sentence_is_held_to_all_of_the_quotes():
    checked = check(f"{RIDERS}. About 60% travelled to work. {GAP}", require_citations=False)

    assert found(checked) == [("figure", "60%")]
    assert checked.parts[0].status == "answered"


def test_a_sources_own_bracket_inside_a_quotation_is_no_citation():
    quoted = writer.parse_evidence(
        {"question": "Why?", "quotes": [{"text": "Fares rose.[7] Sadly."}]}
    )
    report = text.parse('The page says "Fares rose.[7] Sadly" [1]. Fares rose [7].')

    assert found(writer.verify(report, quoted)) == [("invalid-citation", "[7]")]
    assert writer.verify(report, quoted).defects[0].span.start > 40


def test_the_text_checked_grows_in_step_with_the_report(monkeypatch):
    sizes = []
    support = quote_checks.facts.support

    def counting(sentence, quotes, **options):
        sizes.append(len(sentence) + sum(map(len, quotes)))
        return support(sentence, quotes, **options)

    monkeypatch.setattr(quote_checks.facts, "support", counting)
    totals = []
    for times in (20, 200):
        sizes.clear()
        assert len(check(f"{RIDERS}. [1] " * times).units) == times
        totals.append(sum(sizes))

    assert totals[1] == 10 * totals[0]


@pytest.mark.parametrize(
    ("answer", "verdict", "dropped"),
    [
        (
            {"quote": "ridership rose 18%", "reason": "Same.", "verdict": "supported"},
            "supported",
            0,
        ),
        (
            {"quote": "Far more", "reason": "Too strong.", "verdict": "unsupported"},
            "unsupported",
            0,
        ),
        ({"quote": "Far more", "reason": "Itself.", "verdict": "supported"}, "unjudged", 1),
        (REFUSED, "unjudged", 0),
    ],
)
def test_a_judge_settles_a_doubt_only_with_a_quote_that_is_found(answer, verdict, dropped):
    fine = {"quote": "ridership rose 18%", "reason": "Same.", "verdict": "supported"}
    model = ScriptedModel(lambda asked: answer if "folk" in asked.prompt else fine)

    checked = check(DOUBTED, judge=model.client())

    [doubt] = checked.doubts
    assert (doubt.judgement.verdict, checked.dropped) == (verdict, dropped)
    assert bool(checked.open_doubts) == (verdict != "supported")
    assert checked.passed == (verdict != "unsupported")


def test_a_judge_reads_a_sentence_that_code_does_not_doubt():
    report = f"Night ridership rose 18% [1]. {GAP}"
    model = ScriptedModel({"quote": "rose 18%", "reason": "Not so.", "verdict": "unsupported"})

    offline, judged = check(report), check(report, judge=model.client())

    assert offline.passed and not offline.doubts
    [finding] = judged.findings
    assert (finding.rule, finding.judged, judged.passed) == ("evidence.meaning", True, False)
    verdicts = [each.to_json()["claims"][0]["verdict"] for each in (offline, judged)]
    assert verdicts == ["unchecked", "unsupported"]


def test_a_judge_is_not_asked_about_a_defect():
    model = ScriptedModel({"quote": "rose", "reason": "Fine.", "verdict": "supported"})

    checked = check(f"Far more folk hop aboard, up 19% [1]. {GAP}", judge=model.client())

    assert not checked.passed
    assert not model.calls


def test_a_defect_is_exit_1_with_its_line_and_column(cli):
    Path("report.md").write_text(f"# Buses\n\nNight ridership rose 19% [1]. {GAP}\n")

    ran = cli("verify", "report.md", "--evidence", saved(), "--json")

    [defect] = ran.json["defects"]
    assert ran.status == 1
    assert (defect["line"], defect["column"], defect["quote"]) == (3, 22, "19%")
    assert "report.md:3:22" in cli("verify", "report.md", "--evidence", saved()).out


def test_a_doubt_is_listed_and_is_exit_0(cli):
    ran = cli("verify", "-", "--evidence", saved(), stdin=DOUBTED)

    assert ran.status == 0
    assert "do not cover" in ran.out


def test_a_judged_doubt_is_marked_as_judged(cli):
    answer = {"quote": "Far more", "reason": "Too strong.", "verdict": "unsupported"}
    with ModelServer(answer) as server:
        flags = ("verify", "-", "--evidence", saved(), "--judge", *server.flags)
        shown, data = cli(*flags, stdin=DOUBTED), cli(*flags, "--json", stdin=DOUBTED).json

    assert "judged unsupported" in shown.out
    assert data["doubts"][0]["judged"] is True


def test_an_empty_report_and_a_judge_with_no_model_cannot_run(cli):
    empty = cli("verify", "-", "--evidence", saved(), stdin="")
    unset = cli("verify", "-", "--evidence", saved(), "--judge", stdin=DOUBTED)

    assert (empty.status, unset.status) == (2, 2)
    assert "no text" in empty.err
    assert "No model is configured" in unset.err


def test_an_uncited_sentence_meets_only_the_likely_quotes_among_very_many(monkeypatch):
    texts = [f"Depot {n} ran {n + 5000} night trips in the winter." for n in range(1, 601)]
    many = evidence(quotes=[{"source": "audit", "text": each} for each in texts], parts=[], gaps=[])
    sizes, support = [], quote_checks.facts.support

    def counting(sentence, quotes, **options):
        sizes.append(len(quotes))
        return support(sentence, quotes, **options)

    monkeypatch.setattr(quote_checks.facts, "support", counting)
    report = text.parse("Depot 590 ran 5,590 night trips. Depot 591 ran 9,999 night trips.")

    checked = writer.verify(report, many, require_citations=False)

    assert found(checked) == [("figure", "9,999")]
    assert max(sizes) < 40


@pytest.mark.parametrize(
    "gap",
    [
        "Aucune source ne donne le coût.",
        "Keine Quelle nennt den Preis.",
        "## Offene Fragen\n\nDer Preis des Betriebs fehlt.",
    ],
)
def test_a_gap_stated_in_french_or_german_needs_no_citation(gap):
    assert check(f"{RIDERS} [1].\n\n{gap}").passed
