import json

import pytest

from copydesk import mimic, text
from copydesk.errors import InputError
from copydesk.mimic import Options
from copydesk.models import BudgetSpent
from support.facts_judge import clearing, no_change, reporting
from support.mimic import CASUAL, FORMAL, author, loosened, notice, roof, two_registers
from support.models import CUT_OFF, REFUSED, TOO_LONG, ScriptedModel, in_turn, inside
from support.voices import impostors

LOCK = "<!-- lock -->Entry is at your own risk after 6 pm.<!-- /lock -->"
CODE = "```sh\nprintf 'closed' > sign.txt\n```"
WRONG = notice(4).replace("£480", "£840")
ADDED = notice(1) + "\nThe neighbours have offered their garage for storage.\n"


def run(script, draft=None, limits=None, **options):
    model = ScriptedModel(script)
    client = model.client(**limits or {})
    return mimic.mimic(draft or roof(), author(), client, Options(**options)), model.calls


def test_a_rewrite_with_nothing_to_mend_takes_one_call():
    result, calls = run(notice(1))

    assert (result.markdown, len(calls)) == (notice(1), 1)


def test_the_result_has_a_diff_and_the_score_before_and_after():
    result, _ = run(loosened)

    record = json.loads(json.dumps(result.to_json()))
    assert record["after"]["likeness"] > record["before"]["likeness"]
    assert record["after"]["verdict"] == "provisional"
    assert "".join(part.text for part in result.diff if part.kind != "removed") == notice(4)


def shown(prompt):
    return [each for each in author().samples if each.source.strip() in prompt]


@pytest.mark.parametrize("baseline", ["zero", "few", "retrieval"])
def test_the_baseline_chooses_the_samples(baseline):
    wanted = {"zero": (), "few": author().samples[:2], "retrieval": author().nearest(roof())}

    _, calls = run(loosened, baseline=baseline)

    assert set(shown(calls[0].prompt)) == set(wanted[baseline])
    assert inside("voice-card", calls[0].prompt) == author().card.strip()


def test_only_the_sheets_that_the_draft_needs_are_sent():
    _, calls = run(loosened)

    sent = {name for name in author().sheets if f'<sheet name="{name}">' in calls[0].prompt}
    assert sent == set(author().sheets_for(roof())) != set(author().sheets)


def test_a_register_that_no_sample_shows_is_not_forced():
    model = ScriptedModel(notice(4))
    result = mimic.mimic(roof(4), two_registers().a, model.client())

    assert "do not force the samples' register" in model.calls[0].prompt
    assert any("No sample shows" in each for each in result.notices)


def test_a_refused_candidate_gets_one_repair_with_the_exact_reasons():
    result, calls = run(in_turn(WRONG, f'<passage number="1">{CASUAL[1]}</passage>'))

    first = result.candidates[0].ruling
    assert first.failed == ("facts",)
    assert first.gate("facts").reasons[0].message in inside("reasons", calls[1].prompt)
    assert inside("draft", calls[1].prompt) == FORMAL[1]
    assert result.markdown == notice(4)


def test_there_is_no_second_repair():
    result, calls = run(WRONG)

    assert (result.passed, result.final, len(calls)) == (False, None, 2)


def test_a_doubt_prompts_one_repair_and_stays_in_the_report():
    result, calls = run(ADDED)

    assert (result.passed, len(calls)) == (True, 2)
    assert "garage" in inside("doubts", calls[1].prompt)
    assert "garage" in json.dumps(result.to_json()["facts"]["doubts"])


@pytest.mark.parametrize(
    ("repair", "final"), [("The garage costs £9.", ADDED), (notice(1), notice(1))]
)
def test_the_repair_of_a_doubt_is_taken_only_if_it_is_better(repair, final):
    assert run(in_turn(ADDED, repair))[0].markdown == final


def test_a_spent_budget_keeps_a_passing_rewrite_but_not_a_refused_one():
    result, _ = run(ADDED, limits={"max_calls": 1})

    assert result.passed
    assert "budget" in result.notices[0]
    with pytest.raises(BudgetSpent):
        run(WRONG, limits={"max_calls": 1}, seed=1)


def test_doubts_that_the_judge_clears_need_no_repair():
    extra = "The neighbours have offered their garage for storage."
    answer = {"original_quote": "The list of volunteers", "rewrite_quote": extra}

    def script(asked):
        if asked.schema:
            return clearing(**answer)(asked)
        return f"{notice()}\n{extra}\n"

    result, calls = run(script, judge=True)

    assert [call.request.role for call in calls] == ["writer", "judge"]
    assert [each["judged"] for each in result.to_json()["facts"]["cleared"]] == [True]


def test_a_judged_change_is_refused_and_its_repair_is_told_why():
    writer = in_turn(notice(1), notice(1).replace("had a look at", "looked at"))
    old, new = (" ".join(each[0].split()[:5]) for each in (FORMAL, CASUAL))
    judge = in_turn(reporting("scope", old, new, "Some became all."), no_change)

    result, calls = run(lambda a: judge(a)(a) if a.schema else writer(a), judge=True)

    assert [call.request.role for call in calls] == ["writer", "judge", "writer", "judge"]
    assert [each.ruling.failed for each in result.candidates] == [("facts",), ()]
    assert "Some became all." in calls[2].prompt
    assert "Some became all." not in calls[3].text
    assert result.facts.meaning == "judged"


def test_a_candidate_that_the_judge_could_not_read_is_no_pass_and_costs_no_repair():
    result, calls = run(lambda asked: CUT_OFF if asked.schema else notice(1), judge=True)

    assert [call.request.role for call in calls] == ["writer", "judge"]
    assert not result.passed
    assert "unjudged" in result.candidates[0].ruling.reasons[0]


@pytest.mark.parametrize(("failure", "count"), [(CUT_OFF, 2), (REFUSED, 2), (TOO_LONG, 1)])
def test_an_unusable_reply_refuses_its_candidate(failure, count):
    result, _ = run(failure)

    assert [each.ruling.failed for each in result.candidates] == [("reply",)] * count


def test_a_cut_off_reply_is_asked_for_again_with_more_room():
    result, calls = run(in_turn(CUT_OFF, notice(1)))

    assert result.passed
    assert calls[1].request.max_tokens > calls[0].request.max_tokens


def guarded():
    return text.parse(f"---\ntitle: Roof\n---\n{notice()}\n{LOCK}\n\n{CODE}\n")


def test_the_model_never_sees_locks_or_code_and_they_survive():
    result, calls = run(loosened, guarded())

    assert result.markdown == f"---\ntitle: Roof\n---\n{notice(4)}\n{LOCK}\n\n{CODE}\n"
    assert not any(word in call.prompt for call in calls for word in ("6 pm", "printf", "title:"))


def test_a_lost_token_is_refused_and_its_repair_does_not_reveal_the_lock():
    result, calls = run(lambda asked: loosened(asked).replace("[[KEEP1]]", ""), guarded())

    assert "locks" in result.candidates[-1].ruling.failed
    assert "[[KEEP1]] is missing" in calls[1].prompt
    assert "own risk" not in calls[1].prompt


@pytest.mark.parametrize("wrapping", ["```markdown\n{}```", "<rewrite>\n{}</rewrite>", "\n\n{}\n"])
def test_a_wrapped_reply_is_unwrapped(wrapping):
    assert run(wrapping.format(notice(1)))[0].markdown == notice(1)


def test_windows_line_ends_are_kept():
    result, _ = run(loosened, text.parse(notice().replace("\n", "\r\n")))

    assert result.markdown == notice(4).replace("\n", "\r\n")


def test_a_short_draft_is_rewritten_with_a_warning():
    result, _ = run(CASUAL[0], text.parse(FORMAL[0]))

    assert result.markdown == CASUAL[0]
    assert any("unreliable" in each for each in result.notices)


@pytest.mark.parametrize(
    ("source", "cause"), [("# Only a heading\n", "no prose"), (LOCK, "locked")]
)
def test_a_draft_with_nothing_to_rewrite_costs_no_call(source, cause):
    with pytest.raises(InputError, match=cause):
        run(lambda asked: pytest.fail("called"), text.parse(source))


def long_draft():
    return text.parse("\n".join(each.source for each in impostors()) + "\n" + notice())


def test_a_long_draft_goes_section_by_section_and_only_the_faulty_one_is_repaired():
    draft = long_draft()

    def script(asked):
        reply = loosened(asked, 1)
        return reply if "<reasons>" in asked.prompt else reply.replace("£480", "£840")

    result, calls = run(script, draft)

    purposes = [call.request.purpose for call in calls]
    assert purposes.count("mimic.rewrite") > 2
    assert purposes.count("mimic.repair") == 1
    assert len({call.request.prefix for call in calls}) == 1
    assert result.markdown == draft.source.replace(FORMAL[0], CASUAL[0])


def test_the_referee_gives_gates_scores_and_directives_with_no_model():
    verdict = mimic.referee(roof(), notice(1).replace("£480", "£840"), author())

    record = json.loads(json.dumps(verdict.to_json()))
    assert (record["passed"], record["failed_gates"]) == (False, ["facts"])
    assert record["after"]["likeness"] > record["before"]["likeness"]
    assert [each["rank"] for each in record["directives"]] == [1, 2, 3, 4]


def test_the_referee_needs_no_voice_and_survives_any_text():
    assert mimic.referee(roof(), notice(4)).passed
    for rubbish in ("", "<!-- lock -->", "# The roof"):
        assert not mimic.referee(roof(), rubbish, author()).to_json()["passed"]
