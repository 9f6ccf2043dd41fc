"""`write --sources`: what is quoted, what the reader may do, and what the report claims."""

import os
import shutil
from pathlib import Path

import pytest

from copydesk import facts, writer
from copydesk.writer.reader import TURNS
from support.models import REFUSED, ScriptedModel, inside

EXAMPLES = Path(__file__).parents[2] / "examples" / "sources"
FILLER = "The client sends each of them to the leader of the group and waits for its reply. " * 3
STORE = f"""\
# The store

## Transactions

Reads within read-write transactions use locks. {FILLER}A wounded reader aborts and starts again.

The following are not supported:

- Nested savepoints in a long transaction.
- Cursors that outlive their own session.
"""


@pytest.fixture
def sources():
    return Path(shutil.copytree(EXAMPLES, "sources"))


def number_of(words, asked):
    lines = inside("passages", asked.prompt).splitlines()
    return next((n for n, line in enumerate(lines, 1) if words in line), None)


def written(cli, question, folder="sources", out="report.md"):
    """The report, once it and its saved evidence have passed `verify`."""
    ran = cli("write", "--sources", folder, "--question", question, "--out", out)
    assert ran.status == 0, ran
    checked = cli("verify", out, "--evidence", "report.evidence.yaml")
    assert checked.status == 0, checked
    return Path(out).read_text(encoding="utf-8"), ran.out


@pytest.mark.parametrize("out", ["report.md", "report.html"])
def test_an_offline_report_claims_only_the_closest_passages(cli, sources, out):
    report, said = written(cli, "What did the night buses cost?", out=out)

    assert "closest passages" in report and "closest passages" in said
    assert "gap" not in said and "%" not in said


def test_with_the_embedding_model_other_words_are_answered(cli, sources, embedding_model):
    report, _ = written(cli, "Is the cafeteria shut?")

    assert "canteen" in report and "Route N2" not in report


@pytest.mark.parametrize(
    ("question", "quote"),
    [
        ("Who is wounded?", "Reads within read-write transactions use locks. … The client"),
        ("Cursors?", "The following are not supported: … Cursors that outlive"),
        ("Savepoints?", "The following are not supported: Nested savepoints"),
    ],
)
def test_a_quote_carries_the_context_that_limits_it(cli, question, quote):
    Path("store.md").write_text(STORE)
    flags = ("--question", question, "--max-quotes", 1, "--out", "report.md")

    assert cli("write", "--sources", "store.md", *flags).status == 0

    [saved] = writer.load_evidence(Path("report.evidence.yaml")).quotes
    assert saved.text.startswith(quote)
    assert "(The store › Transactions)" in writer.evidence_text(
        writer.gather(Path("store.md"), question).evidence
    )
    assert cli("verify", "report.md", "--evidence", "report.evidence.yaml").status == 0


@pytest.mark.parametrize("odd", ["\x07", "\x1b[1m", "\xad", "\u200b", "\x9b", "e\u0301", "\u202e"])
def test_saved_evidence_verifies_whatever_a_source_holds(cli, odd):
    lines = f"The{odd} depot {odd} opened. " + "Staff came. " * 30 + f"\nThe ferry ra{odd}n late."
    Path("notes.md").write_text(lines, encoding="utf-8")

    report, _ = written(cli, "Was the ferry late?", "notes.md")

    assert "The ferry ra" in report


def test_a_repeated_passage_keeps_its_own_line(cli):
    same = "It ran late on most days."
    Path("notes.md").write_text(f"# Notes\n\n## Buses\n\n{same}\n\n## Ferry\n\n{same}\n")

    assert "line 9" in written(cli, "Was the ferry late?", "notes.md")[0]


@pytest.mark.parametrize("name", [b"caf\xe9.md", b"50%25 off.md", b"two\nlines.md", b"a\\b.md"])
def test_any_file_name_can_be_cited(cli, name):
    Path("sources").mkdir()
    Path("sources", os.fsdecode(name)).write_text("The canteen remains closed for now.")

    assert "canteen remains closed" in written(cli, "Is the canteen closed?")[0]
    assert "canteen" in cli("search", "canteen", "--sources", "sources").out


def test_progress_hears_of_every_file_once_even_if_it_is_indexed(sources):
    for _ in range(2):
        told = []
        writer.gather(sources, "Buses?", progress=told.append)
        assert sorted(each.name for each in told) == ["audit.md", "survey.txt"]


def test_the_reader_rewords_a_question_that_finds_nothing(sources):
    def script(asked):
        if number := number_of("canteen", asked):
            return {"chosen": [{"passage": number, "topic": "Meals"}]}
        return {"missing": "lunch", "search": ["The canteen is open."]}

    gathered = writer.gather(sources, "Is there lunch?", ScriptedModel(script).client())

    [quote] = gathered.evidence.quotes
    assert "canteen" in quote.text and gathered.searches == ("The canteen is open.",)
    assert not gathered.evidence.closest and not gathered.evidence.gaps
    assert "— Harwick transit audit 2025, Depot, line" in writer.write(gathered.evidence).markdown


def test_the_reader_can_look_around_a_passage(sources):
    def script(asked):
        if number := number_of("canteen", asked):
            return {"chosen": [{"passage": number, "topic": "Depot"}]}
        return {"chosen": [], "look_around": [1]}

    model = ScriptedModel(script)
    gathered = writer.gather(sources, "Assaults?", model.client())

    assert len(model.calls) == 2 and "canteen" in gathered.evidence.quotes[0].text


def test_the_searches_are_bounded_and_end_in_a_gap(sources):
    searches = iter(["canteen", "picnic", "taxi"])

    def script(asked):
        more = {"search": [next(searches)]} if "search" in asked.schema["properties"] else {}
        return {"chosen": [], "missing": "the cost", **more}

    model = ScriptedModel(script)
    evidence = writer.gather(sources, "What did assaults cost?", model.client()).evidence

    assert len(model.calls) == TURNS
    assert (evidence.quotes, len(evidence.gaps)) == ((), 1)


@pytest.mark.parametrize(
    ("missing", "gap"),
    [
        ("what assaults cost", "Not found in the sources: what assaults cost."),
        ("the 9 million bill", "The passages that were found do not answer all of the question."),
    ],
)
def test_half_an_answer_has_a_gap_that_brings_in_no_figure(sources, missing, gap):
    model = ScriptedModel({"chosen": [{"passage": 1, "topic": "Safety"}], "missing": missing})

    evidence = writer.gather(sources, "Did assaults fall, at what cost?", model.client()).evidence

    assert (len(evidence.quotes), evidence.gaps) == (1, (writer.Gap(gap),))


def test_a_reader_that_fails_later_keeps_what_it_chose(sources):
    first = {"chosen": [{"passage": 1, "topic": "Safety"}], "search": ["canteen"]}
    model = ScriptedModel(lambda asked: REFUSED if "<searched>" in asked.prompt else first)

    gathered = writer.gather(sources, "Assaults?", model.client())

    assert "31 to 22" in gathered.evidence.quotes[0].text
    assert "stopped reading early" in gathered.notices[0]


def test_only_figures_for_the_same_thing_disagree(sources):
    question = "Did night ridership rise, and did trips run on time?"

    [(one, other)] = writer.write(writer.gather(sources, question).evidence).disagreements

    assert {one.words, other.words} == {
        f"Night buses ran on time on {n}% of trips" for n in (74, 87)
    }


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Night buses ran on time on 74% of trips.", "Night ridership rose 18% to 41,200 trips."),
        ("Night buses ran on time on 74% of trips.", "Night buses were full on 18% of trips."),
        ("About 55% of night passengers were travelling to work.", "Night passengers rose 18%."),
        ("Night buses cost $2 million.", "Night buses earned $3 million."),
        ("Night ridership rose 18%.", "Night fares fell 3%."),
    ],
)
def test_different_measures_do_not_disagree(one, other):
    assert (facts.find_conflict(one, other), facts.find_conflict(other, one)) == (None, None)
