"""Drafts, repair, stand-ins and review, and the command that runs them."""

from dataclasses import replace
from pathlib import Path

import pytest

from copydesk import text, voice, writer
from copydesk.writer.quote_checks import verify_written
from support.evidence import GOOD, allowed, evidence, faithful, reply, saved
from support.models import (
    CUT_OFF,
    REFUSED,
    ModelServer,
    ScriptedModel,
    answer_inbox,
    example,
    in_turn,
    inside,
)

EXAMPLES = Path(__file__).parents[2] / "examples"
WRONG = "Night ridership rose 25%."
VAGUE = "Far more folk now hop aboard after dark."


def ridership(*replies):
    """A model that gives these replies for the Ridership topic, and writes the rest well."""
    turns = in_turn(*replies)
    return ScriptedModel(
        lambda asked: turns(asked) if allowed(asked) == [1, 2] else faithful(asked)
    )


def purposes(model):
    return [call.request.purpose for call in model.calls if allowed(call) == [1, 2]]


def test_with_no_model_the_report_is_all_verbatim():
    report = writer.write(evidence())

    assert report.fallback_share == 1
    assert report.markdown.startswith("# Did the night buses pay off?\n\n## Ridership\n")
    assert "> “Night ridership rose 18% to 41,200 trips a month.” [1]" in report.markdown
    assert "- What did they cost? No source states the running cost." in report.markdown
    assert "- [1][3] Transit audit 2025, <https://example.org/audit>" in report.markdown


def test_a_part_with_no_quote_is_a_gap_even_if_the_file_does_not_say_so():
    assert "What did they cost? No source answers this." in writer.write(evidence(gaps=[])).markdown


def test_clean_first_drafts_take_one_call_a_paragraph():
    model = ScriptedModel(faithful)

    report = writer.write(evidence(), model.client())

    assert sorted(map(allowed, model.calls)) == [[1, 2], [1, 2, 3], [3]]
    assert (report.fallback_share, report.copied) == (0, 0)
    assert "reaching 41,200 trips a month [1]. Roughly 55%" in report.markdown


def test_the_schema_puts_cites_first_and_the_prompt_holds_no_answer():
    model = ScriptedModel(faithful)

    writer.write(evidence(), model.client())

    sentence = model.calls[0].schema["properties"]["sentences"]["items"]
    assert list(sentence["properties"]) == ["cites", "text"]
    prompts = [call.text for call in model.calls] + [writer.evidence_text(evidence())]
    assert not any("Secret answer" in prompt for prompt in prompts)


@pytest.mark.parametrize("first", [WRONG, VAGUE])
def test_a_defect_or_a_doubt_brings_another_draft_and_the_first_clean_one_is_taken(first):
    model = ridership(reply(([1], first)), reply(([1], GOOD[1])), reply(([2], GOOD[2])))

    report = writer.write(evidence(), model.client())

    assert purposes(model) == ["write.draft"] * 2
    assert [each.text for each in report.sections[1].sentences] == [GOOD[1]]


def test_after_the_drafts_comes_one_repair_with_the_reasons():
    model = ridership(reply(([1], WRONG)), reply(([1], WRONG)), reply(([1], GOOD[1])))

    report = writer.write(evidence(), model.client(), drafts=2)

    assert purposes(model) == ["write.draft", "write.draft", "write.repair"]
    assert "“25%” is not in the cited quotes" in inside("draft", model.calls[-1].prompt)
    assert report.fallback_share == 0


def test_when_the_repair_fails_the_quote_stands_in_for_that_sentence_alone():
    model = ridership(reply(([1], WRONG), ([2], GOOD[2])))

    report = writer.write(evidence(), model.client())

    assert len(purposes(model)) == 4
    assert [(s.origin, s.cites) for s in report.sections[1].sentences] == [
        ("quote", (1,)),
        ("model", (2,)),
    ]
    assert report.fallback_share == 1 / 6
    assert "25%" not in report.markdown


@pytest.mark.parametrize(
    "answer", [CUT_OFF, "Not JSON.", reply(([9], GOOD[1])), reply(([], GOOD[1]))]
)
def test_a_model_that_gives_nothing_usable_leaves_a_verbatim_report(answer):
    report = writer.write(evidence(), ScriptedModel(answer).client(), drafts=1)

    assert report.fallback_share == 1
    assert all(section.rejected for section in report.sections)
    assert writer.verify(text.parse(report.markdown), evidence()).passed


def test_a_paragraph_is_split_into_sentences_and_cut_to_length():
    said = f"{GOOD[1]} Ridership rose [1]. Night trips rose. Ridership grew. {WRONG}"

    report = writer.write(evidence(), ridership(reply(([1], said))).client())

    assert [s.text for s in report.sections[1].sentences] == [
        GOOD[1],
        "Ridership rose.",
        "Night trips rose.",
    ]


def test_copying_is_counted():
    model = ridership(reply(([1], evidence().quote(1).text)))

    assert writer.write(evidence(), model.client()).copied == 1


def test_review_rounds_are_bounded_and_each_fix_is_verified():
    stubborn = ridership(reply(([1], WRONG)))
    mended = ridership(*[reply(([1], WRONG))] * 3, reply(([1], GOOD[1])))

    never = writer.write(evidence(), stubborn.client(), drafts=1, review_rounds=2)
    late = writer.write(evidence(), mended.client(), drafts=1, review_rounds=5, seed=1)

    assert purposes(stubborn) == ["write.draft", "write.repair", "write.fix", "write.fix"]
    assert "25%" not in never.markdown
    assert late.rounds == (writer.Round(1, 1, 1), writer.Round(2, 1, 0))
    assert late.fallback_share == 0


def test_a_judge_can_keep_a_doubted_sentence_but_never_a_defect():
    def script(asked):
        if asked.request.role == "judge":
            return example(asked.schema, quote="ridership rose", verdict="supported")
        return reply(([1], VAGUE), ([1], WRONG)) if allowed(asked) == [1, 2] else faithful(asked)

    report = writer.write(evidence(), ScriptedModel(script).client(), drafts=1, judge=True)

    assert report.sections[1].sentences[0] == writer.Sentence(VAGUE, (1,), judged=True)
    assert [each.text for each in report.sections[1].rejected] == [WRONG]


def test_the_voice_card_is_in_the_prompt_and_facts_outrank_it():
    mine = voice.teach([text.read(path) for path in sorted((EXAMPLES / "samples").iterdir())[:2]])
    model = ridership(reply(([1], "Wilf says night ridership rose 18%.")))

    report = writer.write(evidence(), model.client(), voice=mine, drafts=1)

    assert inside("voice", model.calls[0].prompt) == mine.card
    assert "Wilf" not in report.markdown


def test_code_states_a_disagreement_unless_the_file_rules_it_out():
    quotes = [
        {"source": "audit", "topic": "Ridership", "text": "Night ridership rose 18%."},
        {"source": "survey", "topic": "Ridership", "text": "Night ridership rose 11%, we found."},
    ]
    report = writer.write(evidence(quotes=quotes))

    assert (
        "- Transit audit 2025 says “Night ridership rose 18%” [1], but Union survey says “Night "
    ) in report.markdown
    assert not writer.write(evidence(quotes=quotes, disagreements=[])).disagreements
    assert len(writer.write(evidence(disagreements=[[1, 3]])).disagreements) == 1
    altered = text.parse(
        report.markdown.replace("- Transit audit 2025 says “Night", "- It says “Day")
    )
    assert not writer.verify(altered, report.evidence).passed


def test_in_html_each_citation_links_to_its_quote():
    from lxml import html

    page = html.fromstring(writer.write(evidence(), ScriptedModel(faithful).client()).html)

    for link in page.find_class("cite"):
        quote = evidence().quote(int(link.text.strip("[]")))
        assert quote.text in page.get_element_by_id(link.get("href")[1:]).text_content()
    assert len(page.find_class("cite")) == 12


FREE = "Night ridership rose 25% [1]. No source states the running cost.\n"


def test_a_free_report_is_reviewed_and_fixed():
    model = ScriptedModel(f"```markdown\n{FREE.replace('25', '18')}```")

    done = writer.review_and_fix(text.parse(FREE), evidence(), model.client())

    assert done.source == FREE.replace("25", "18")
    assert done.rounds == (writer.Round(1, 1, 0),)
    assert "“25%”" in inside("review", model.calls[0].prompt)


@pytest.mark.parametrize(
    "fix", [FREE.replace("25", "30"), "No source states the running cost.", "# Buses", CUT_OFF]
)
def test_a_fix_that_is_no_better_or_drops_a_part_is_not_kept(fix):
    model = ScriptedModel(fix)

    done = writer.review_and_fix(text.parse(FREE), evidence(), model.client(), rounds=2)

    assert (done.source, len(done.rounds)) == (FREE, 2)


@pytest.mark.parametrize("out", ["report.md", "report.html"])
def test_what_the_command_writes_passes_verify(cli, out):
    with ModelServer(faithful) as server:
        ran = cli("write", saved(), "--out", out, "--review", *server.flags)

    assert ran.status == 0
    assert "0 of 6 sentences are direct quotes" in ran.out
    assert cli("verify", out, "--evidence", saved(), "--json").json["defects"] == []


def test_without_out_the_report_alone_goes_to_standard_output(cli):
    ran = cli("write", saved())

    assert ran.out == writer.write(evidence()).markdown
    assert "all verbatim" in ran.err
    assert cli("write", saved(), "--json").json["fallback_share"] == 1


def test_the_inbox_waits_and_then_goes_on(cli):
    flags = ("write", saved(), "--out", "report.md", "--model", "inbox", "--json")

    assert cli(*flags).status == 3
    assert not Path("report.md").exists()
    assert answer_inbox(faithful) == 3
    assert cli(*flags).json["fallback_share"] == 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--out", "evidence.json"], "also the evidence"),
        (["--out", "report.docx"], "Markdown or HTML"),
        (["--sources", "."], "not both"),
        (["--voice", "nobody"], "nobody"),
        (["--judge"], "No model is configured"),
    ],
)
def test_bad_flags_cannot_run_and_change_nothing(cli, flags, message):
    before = Path(saved()).read_bytes()

    ran = cli("write", "evidence.json", *flags)

    assert ran.status == 2
    assert message in ran.err
    assert Path("evidence.json").read_bytes() == before


def test_an_overview_of_one_sentence_is_sent_back_for_a_second():
    def script(asked):
        numbers = allowed(asked)[: 2 if "only one sentence" in asked.prompt else 1]
        return reply(*(([number], GOOD[number]) for number in numbers))

    overview, *topics = writer.write(evidence(), ScriptedModel(script).client()).sections

    assert [each.text for each in overview.sentences] == [GOOD[1], GOOD[2]]
    assert [section.attempts for section in (overview, *topics)] == [2, 1, 1]


def test_an_overview_that_stays_short_is_kept_and_said_to_be(cli):
    with ModelServer(lambda asked: reply(([n := allowed(asked)[0]], GOOD[n]))) as server:
        ran = cli("write", saved(), "--out", "report.md", *server.flags)

    assert "0 of 3 sentences are direct quotes" in ran.out
    assert "The overview has only one sentence" in ran.out


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_a_compiled_report_is_read_back_and_verified(form):
    report = writer.write(writer.load_evidence(EXAMPLES / "evidence.yaml"))
    first, *rest = report.sections
    invented = replace(first.sentences[0], text="Fares rose by 77%.", origin="model")
    spoiled = replace(report, sections=(replace(first, sentences=(invented,)), *rest))

    assert verify_written(report, form).passed
    assert not verify_written(spoiled, form).passed


@pytest.mark.parametrize("answer", [reply(([1], WRONG)), REFUSED])
def test_each_further_draft_is_told_why_the_last_was_refused(answer):
    model = ridership(answer)

    writer.write(evidence(), model.client())

    prompts = [each.prompt for each in model.calls if "<topic>\nRidership" in each.prompt][:3]
    why = "could not be used" if answer is REFUSED else "“25%” is not in the cited quotes"
    assert [why in each for each in prompts] == [False, True, True]
    assert len(set(prompts)) == 3


@pytest.mark.parametrize("verdict", ["supported", "unsupported"])
def test_a_judge_can_keep_a_true_paraphrase_that_code_takes_for_a_denial(verdict):
    said = "Night buses did not run late on 87% of trips."
    quotes = [{"source": "audit", "text": "Night buses ran on time on 87% of trips."}]

    def script(asked):
        if asked.request.role == "judge":
            return example(asked.schema, quote="87% of trips", verdict=verdict)
        return reply(([1], said))

    given = evidence(quotes=quotes, parts=[], gaps=[])
    report = writer.write(given, ScriptedModel(script).client(), drafts=1, judge=True)

    assert (said[:-1] in report.markdown) == (verdict == "supported")
    assert verify_written(report).passed
