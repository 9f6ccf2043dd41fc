"""The evidence file, finding quotes in sources, and building evidence from a folder."""

import json
import os
import shutil
import sys
from pathlib import Path

import docx
import pytest

from copydesk import store, writer
from copydesk.errors import InputError, MissingExtra
from copydesk.sources.pdf import pages as pdf_pages
from support.evidence import DATA, evidence
from support.models import REFUSED, ScriptedModel, inside
from support.pdfs import save_pdf

EXAMPLES = Path(__file__).parents[2] / "examples"
QUESTION = "Did the night buses run on time?"
DESIGN = """\
question: Did the night buses pay off?
parts:
  - {id: riders, question: How many people rode them?}
sources:
  - {id: audit, title: Transit audit 2025, url: "https://example.org/audit"}
quotes:
  - {source: audit, part: riders, topic: Ridership, text: Ridership rose 18% to 41,200 trips.}
  - {source: audit, text: In all, fares rose, then fell by 1,200,000., topic: Fares}
"""


def load(source, name="evidence.yaml", encoding="utf-8", **options):
    Path(name).write_bytes(source.encode(encoding))
    return writer.load_evidence(Path(name), **options)


def quoting(path, *texts, **options):
    sources, quotes = [{"id": "s", "path": path}], [{"text": each} for each in texts]
    source = json.dumps({"question": "Why?", "sources": sources, "quotes": quotes})
    return load(source, "evidence.json", **options).quotes


@pytest.fixture
def sources():
    return Path(shutil.copytree(EXAMPLES / "sources", "sources"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_yaml_and_json_give_the_same_evidence_however_they_are_saved(encoding):
    data = DATA | {"question": "Did the café’s buses pay off?"}
    as_yaml = store.dump_yaml(data).replace("\n", "\r\n").replace("source: audit", "Source: Audit")
    as_json = json.dumps(data, ensure_ascii=False)

    wanted = evidence(question=data["question"])
    assert load(as_yaml, encoding=encoding) == load(as_json, "e.json", encoding) == wanted


def test_commas_in_an_unquoted_one_line_entry_stay_in_its_text():
    assert [quote.text for quote in load(DESIGN).quotes] == [
        "Ridership rose 18% to 41,200 trips.",
        "In all, fares rose, then fell by 1,200,000.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{source: audit, part", "{source: audt, part", "yaml:7: quote 1 .* Did you mean “audit”"),
        ("part: riders", "part: rider", "yaml:7: quote 1 names the unknown part"),
        ("topic: Ridership", "topik: Ridership", "yaml:7: unknown key .* “topic”"),
        ("text: Ridership rose 18% to 41,200 trips.", "text: ' '", "yaml:7: .*“text” is empty"),
        ("sources:", "  - {id: Riders}\nsources:", "yaml:4: part 2 repeats the id"),
        ("question: Did the night buses pay off?", "", "has no “question”"),
        ("sources:", "disagreements: [[1, 5]]\nsources:", "from 1 to 2"),
        ("sources:", "version: 9\nsources:", "Upgrade copydesk"),
        (DESIGN, "- a list", "not an evidence file"),
        (DESIGN, "question: Why?", "no quotes"),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_line(old, new, message):
    with pytest.raises(InputError, match=message):
        load(DESIGN.replace(old, new))


def test_quotes_are_located_from_the_evidence_files_own_folder():
    loaded = writer.load_evidence(EXAMPLES / "evidence.yaml")

    assert [quote.line for quote in loaded.quotes] == [7, 4, 13, 7, 18, 18]


def test_a_quote_is_found_through_wraps_markup_code_and_an_ellipsis():
    Path("notes.md").write_text(
        "# Notes\n\nRun `make all`\nfirst.\n\nIt’s **very** slow, we hear, at night.\n"
    )

    found = quoting(
        "notes.md", "Run make all first.", "It's very slow", "It's very slow … at night."
    )

    assert [quote.line for quote in found] == [3, 6, 6]


@pytest.mark.parametrize("quote", ["Night ridership rose 19% to 41,200 trips", "rose 18% to 41"])
def test_a_quote_that_is_not_in_its_source_is_an_error(sources, quote):
    with pytest.raises(
        InputError, match=r"quote 1 is not in sources/audit\.md\. The nearest wording"
    ):
        quoting("sources/audit.md", quote)


def test_a_missing_source_is_an_error():
    with pytest.raises(InputError, match=r"source 1: gone\.md: no such file"):
        quoting("gone.md", "Anything.")


def test_a_server_can_confine_sources_to_its_project(sources):
    Path("project").mkdir()
    Path("project/link.md").symlink_to((sources / "audit.md").resolve())
    Path("project/own.md").write_text("The canteen remains closed.")
    project = store.Project(Path("project").resolve())

    assert quoting("project/own.md", "The canteen", confine=project)[0].line == 1
    for path in ("project/../sources/audit.md", "project/link.md"):
        with pytest.raises(InputError, match="outside the project"):
            quoting(path, "The canteen", confine=project)
    gathered = writer.gather(Path("project"), "Is the canteen closed?", confine=project)
    assert [source.id for source in gathered.evidence.sources] == ["own"]


def test_a_pdf_quote_is_located_by_page_across_lines_and_hyphens():
    lines = [
        "Night buses ran on time on most trips, and rider-",
        "ship rose 18% in the first year.",
    ]
    save_pdf("audit.pdf", ["The depot roof was replaced."], lines)

    found = quoting("audit.pdf", "depot roof", "and ridership rose 18%")

    assert [(quote.page, quote.line) for quote in found] == [("1", None), ("2", None)]


def test_a_pdf_without_the_extra_says_how_to_install_it(monkeypatch):
    save_pdf("audit.pdf", ["The depot roof was replaced."])
    monkeypatch.setitem(sys.modules, "pypdfium2", None)

    with pytest.raises(MissingExtra, match=r"\[pdf\]"):
        writer.gather(Path(), QUESTION)


def test_gathering_reads_every_format_and_says_what_it_skipped(sources):
    save_pdf(sources / "minutes.pdf", ["Cover"], ["Night buses seldom ran on time in winter."])
    save_pdf(sources / "scan.pdf", [])
    (sources / "broken.pdf").write_bytes(b"%PDF-1.4 nothing")
    (sources / "map.png").write_bytes(b"\x89PNG")
    memo = docx.Document()
    memo.add_paragraph("Drivers say that night buses run on time.")
    memo.save(sources / "memo.docx")

    gathered = writer.gather(sources, QUESTION)

    report = writer.write(gathered.evidence).markdown
    for place in ("minutes.pdf, page 2", "memo.docx, paragraph 1", "audit 2025, line 13"):
        assert place in report
    assert "canteen" not in report
    assert [name in " ".join(gathered.notices) for name in ("scan", "broken", "map")] == [True] * 3


def test_a_part_that_no_passage_bears_on_becomes_a_gap(sources):
    parts = ["Did they run on time?", "What did they cost?"]

    gathered = writer.gather(sources, "Did the night buses pay off?", parts=parts).evidence

    assert [gap.part for gap in gathered.open_gaps] == ["cost"]
    assert [each.first.number for each in writer.write(gathered).disagreements] == [1]


def test_a_model_chooses_passages_but_cannot_word_them_or_put_a_figure_in_a_heading(sources):
    def script(asked):
        lines = inside("passages", asked.prompt).splitlines()
        numbers = [n for n, line in enumerate(lines, 1) if "ran on time" in line]
        numbers.sort(key=lambda n: "74%" in lines[n - 1])
        topics = ("punctuality", "Up 99 percent")
        return {
            "chosen": [{"passage": n, "topic": t} for n, t in zip(numbers, topics, strict=True)]
        }

    gathered = writer.gather(sources, QUESTION, ScriptedModel(script).client())

    assert [(quote.topic, quote.text[:38]) for quote in gathered.evidence.quotes] == [
        ("Punctuality", "Night buses ran on time on 87% of trip"),
        (gathered.evidence.sources[1].title, "Night buses ran on time on 74% of trip"),
    ]


def test_if_the_model_will_not_choose_the_ranking_does_and_says_so(sources):
    gathered = writer.gather(sources, QUESTION, ScriptedModel(REFUSED).client())

    assert gathered.evidence == writer.gather(sources, QUESTION).evidence
    assert "so the ranking did" in gathered.notices[0]


def test_gathered_evidence_is_saved_and_an_edited_file_is_never_lost(cli, sources):
    flags = ("write", "--sources", sources, "--question", QUESTION, "--out", "out/report.md")
    saved = Path("out/report.evidence.yaml")

    assert cli(*flags).status == 0
    assert cli("write", saved).out == Path("out/report.md").read_text()
    assert cli("verify", "out/report.md", "--evidence", saved).status == 0
    assert cli(*flags, "--max-quotes", 1).status == 0
    saved.write_text(edited := saved.read_text() + "gaps: [{text: No source gives the cost.}]\n")
    refused = cli(*flags)
    assert (refused.status, saved.read_text()) == (2, edited)
    assert cli(*flags, "--force").status == 0


def test_the_report_may_not_replace_a_source(cli, sources):
    before = (sources / "audit.md").read_bytes()

    ran = cli("write", "--sources", sources, "--question", "Picnic?", "--out", sources / "audit.md")

    assert (ran.status, (sources / "audit.md").read_bytes()) == (2, before)


def test_a_question_that_nothing_answers_gives_a_gap(cli, sources):
    ran = cli("write", "--sources", sources, "--question", "Do penguins migrate?")

    assert ran.status == 0
    assert "No source bears on this question." in ran.out


def test_a_loop_of_links_among_the_sources_is_named_and_passed_over(sources):
    (sources / "a.md").symlink_to("b.md")
    (sources / "b.md").symlink_to("a.md")

    gathered = writer.gather(sources, "Did the night buses run on time?", exclude=[Path("out.md")])

    assert gathered.evidence.quotes
    assert any("a.md: skipped" in notice for notice in gathered.notices)


@pytest.mark.parametrize(("path", "problem"), [("pipe", "is a pipe"), ("~no-one/a.md", "no such")])
def test_a_source_that_is_no_file_is_refused_without_waiting(path, problem):
    os.mkfifo("pipe")

    with pytest.raises(InputError, match=f"source 1: .*{problem}"):
        quoting(path, "Ridership rose.")


@pytest.mark.parametrize(("limit", "value"), [("MOST_CHARACTERS", 10), ("_SECONDS", 0)])
def test_a_pdf_over_a_limit_is_refused(monkeypatch, limit, value):
    save_pdf("audit.pdf", ["The depot roof was replaced."])
    monkeypatch.setattr(pdf_pages, limit, value)

    with pytest.raises(InputError, match="too large or too damaged"):
        quoting("audit.pdf", "depot roof")


def test_reading_a_pdf_imports_nothing_from_the_current_folder():
    save_pdf("audit.pdf", ["The depot roof was replaced."])
    Path("pypdfium2.py").write_text("raise SystemExit(1)")

    assert quoting("audit.pdf", "depot roof")[0].page == "1"


def test_text_pasted_from_a_terminal_loses_its_colours():
    assert writer.Quote("\x1b[1;32mRidership\x1b[0m rose.").text == "Ridership rose."
