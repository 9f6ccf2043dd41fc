"""Each way of citing leads to the right file, and leaves nothing of itself in the claim."""

from pathlib import Path

import pytest

from copydesk import text
from support import word
from support.claims import check, library

SAID = "Night ridership rose 18% to 41,200 trips a month"
AUDIT, SURVEY = "audit-2025.md", "union survey.md"
ENTRIES = (
    "Müller, C. (2024). What night passengers told us.",
    "Okafor, A. (2025). Harwick transit audit.",
)
LISTED = "\n\n## References\n\n1. {}\n2. {}\n".format(*ENTRIES)
BIB = "@report{oka25, title={Harwick Transit Audit}, author={Okafor, Ann}, year={2025}}"


def cited(checked):
    return [(claim.text, [file.path.name for file in claim.files]) for claim in checked.claims]


@pytest.mark.parametrize(
    "ending",
    [
        " ([Audit 7](papers/audit-2025.md)).",
        " (see [Audit 7](../elsewhere/audit-2025.pdf#page=2), p. 4).",
        ". [Audit 7](papers/audit-2025.md)",
        ". ([harwick.example](http://www.harwick.example/reports/transit/?utm_source=chat))",
        " [[9]](https://doi.org/10.5555/HARWICK.17).",
        " (https://harwick.example/reports/transit).",
        " [source][a].\n\n[a]: papers/audit-2025.md",
        " [source](https://blog.example/2025/harwick-transit-audit/).",
        ".[^Audit]\n\n[^other]: Something else.\n[^audit]: *Harwick Transit Audit*, p. 4",
        "[^2].\n\n[^1]: Okafor and Lindqvist, 2025.\n[^2]: Ibid., p. 9.",
        ".^[See audit-2025.md.]",
        f" [2].{LISTED}",
        f".<sup>2</sup>{LISTED}",
        f".²{LISTED}",
        f".2{LISTED}",
        " [2].\n\n**Sources**\n\n1. {}\n1. {}".format(*ENTRIES),
        " [2].\n\n[1] {}\n[2] {}".format(*ENTRIES),
        " [2].\n\nCitations:\n[1] https://x.example/a\n[2] https://harwick.example/reports/transit",
        " [7].\n\n## Sources\n\n| No. | Title |\n|--|--|\n| [7] | Harwick transit audit |",
        " (Okafor & Lindqvist, 2025, p. 12).",
        " (Okafor et al. 2025).",
        " (City, 2025b).\n\n# Bibliography\n\nCity (2025a). Parks.\n"
        "City (2025b). Harwick transit audit.",
        " (Harwick Transit Audit).",
        " (Source: audit-2025.md).",
        "【4:0†audit-2025.md】.",
        " [see @oka25, p. 33].",
        " \\cite{oka25}.",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_citation_in_markdown(ending, newline):
    (library() / "refs.bib").write_text(BIB)

    checked = check((SAID + ending).replace("\n", newline))

    assert cited(checked) == [(f"{SAID}.", [AUDIT])]
    assert checked.claims[0].verdict == "supported"


@pytest.mark.parametrize(
    ("form", "report"),
    [
        ("latex", r"SAID~\citep[p.~3]{oka25}."),
        ("latex", r"SAID.\footnote{Harwick transit audit.}"),
        (
            "latex",
            "SAID \\cite{x}.\n\\begin{thebibliography}{9}\n"
            "\\bibitem{x} A. Okafor. \\emph{Harwick transit audit}.\n\\end{thebibliography}",
        ),
        ("rst", "SAID [1]_.\n\n.. [1] Harwick transit audit"),
        ("rst", "SAID :cite:p:`oka25`."),
        ("asciidoc", "SAID.footnote:[Harwick transit audit]"),
        (
            "html",
            '<p>SAID.<a href="#fn1"><sup>1</sup></a></p>'
            '<ol><li id="fn1"><p>Harwick transit audit<a href="#r1">↩︎</a></p></li></ol>',
        ),
        ("text", "SAID [1].\n\nReferences\n\n[1] Harwick transit audit."),
    ],
)
def test_a_citation_in_another_format_with_a_bib_beside_the_report(form, report):
    Path("refs.bib").write_text(BIB)
    Path("report").write_text(
        report.replace("SAID", SAID.replace("%", r"\%") if form == "latex" else SAID), "utf-8"
    )

    assert cited(check(text.read("report", form))) == [(f"{SAID}.", [AUDIT])]


RAISED = '<w:vertAlign w:val="superscript"/>'
OTHER = "About 55% of passengers were travelling to or from work."


@pytest.mark.parametrize(
    "mark",
    [
        word.NOTE_MARK,
        word.r("2", RAISED),
        word.r(" ") + word.field('HYPERLINK "papers\\audit-2025.md"', "(audit)"),
        word.r(" ") + word.field("ADDIN ZOTERO_ITEM CSL_CITATION", "(Okafor, 2025)"),
    ],
)
def test_a_citation_in_word(mark):
    report = word.word(
        word.p(f"{SAID}.", mark, f" {OTHER}"),
        word.p("References"),
        word.p(f"{ENTRIES[0]} Harwick, 2024."),
        word.p(ENTRIES[1]),
        note="Harwick transit audit, page 3.",
    )

    assert cited(check(report)) == [(f"{SAID}.", [AUDIT]), (OTHER, [])]


@pytest.mark.parametrize(
    ("report", "claim", "files"),
    [
        (
            "Ridership [rose 18%](papers/audit-2025.md) at night.",
            "Ridership rose 18% at night.",
            [AUDIT],
        ),
        ("Müller (2024) questioned 640 passengers.", "Müller questioned 640 passengers.", [SURVEY]),
        ("Ridership rose (Okafor, 2025; Müller, 2024).", "Ridership rose.", [AUDIT, SURVEY]),
        (f"Ridership rose [1, 2].{LISTED}", "Ridership rose.", [SURVEY, AUDIT]),
        ("Ridership rose ([a](papers/union%20survey.md)).", "Ridership rose.", [SURVEY]),
        ("The audit found (Okafor, 2025):\n\n- Ridership rose.", "Ridership rose.", [AUDIT]),
    ],
)
def test_the_sentence_keeps_its_own_words(report, claim, files):
    assert cited(check(report)) == [(claim, files)]


@pytest.mark.parametrize(
    "report",
    [
        "Routes were added (March 2024).",
        "Routes were added after Brexit (2020).",
        "Routes were added (up from 3 in 2019).",
        "The depot covers 400 m² of land.",
        "Routes are listed [further down](#routes) by number.",
    ],
)
def test_what_is_no_citation(report):
    assert check(report + LISTED).citations == ()


@pytest.mark.parametrize(
    "ending",
    [
        " (Smith, 2019).",
        " (Okafor, 2011).",
        " [8].",
        ".[^never-written]",
        " [@nobody].",
        " ([audit](https://elsewhere.example/audit)).",
        " [1].\n\n[1] Okafor, A. (2025). Parking charges and shop rents in small towns.",
    ],
)
def test_a_citation_that_matches_nothing_is_said_to_and_accuses_no_one(ending):
    checked = check(f"Parking charges rose 4%{ending}")

    [finding] = checked.findings
    assert (finding.rule, finding.level) == ("sources.unmatched-citation", "warning")
    assert [(c.text, c.verdict) for c in checked.claims] == [
        ("Parking charges rose 4%.", "unchecked")
    ]
