"""A reply that failed is not final because it is cached."""

from dataclasses import replace

import pytest

from copydesk.errors import Waiting
from copydesk.models import CallLog, DryRun, Failure, ModelOptions, Request, connect
from support.models import CUT_OFF, REFUSED, ScriptedModel, answer_inbox, in_turn

ASK = Request(purpose="ask", prompt="When did the café shut?")
OTHER = replace(ASK, prompt="And the bar?")


@pytest.mark.parametrize("bad", [REFUSED, CUT_OFF, "", "I can't help with that."])
@pytest.mark.parametrize("role", ["writer", "judge"])
def test_a_failure_is_asked_for_with_a_new_seed_and_a_good_reply_is_kept(bad, role):
    model = ScriptedModel(lambda asked: "At nine." if asked.seed or "bar" in asked.prompt else bad)
    requests = [replace(ASK, role=role), OTHER]
    assert isinstance(model.client().batch(requests)[0], Failure)
    assert model.client().batch(requests)[0].cached
    before = len(model.calls)

    assert model.client(try_again=True).batch(requests)[0].text == "At nine."
    assert model.client().batch(requests)[0].text == "At nine."
    assert len(model.calls) == before + 1


def test_each_run_makes_one_new_try_and_no_two_share_a_seed():
    model = ScriptedModel(REFUSED)
    for _ in range(3):
        model.client(try_again=True).batch([ASK, ASK])

    assert len({asked.seed for asked in model.calls}) == len(model.calls) == 3


def test_a_reply_that_was_mended_on_its_second_try_is_kept():
    model = ScriptedModel(in_turn("", "At nine.", "At ten."))
    model.client().call(ASK)

    assert model.client(try_again=True).call(ASK).text == "At nine."


def test_a_reply_that_its_caller_turned_down_is_replayed_until_another_try():
    model = ScriptedModel(in_turn("At ten.", "At nine."))
    client = model.client()
    client.call(ASK)
    client.mark_unusable(ASK, "The hour changed.")

    assert model.client().call(ASK).text == "At ten."
    assert CallLog(client.project).entries(failed=True)[0].detail == "The hour changed."
    with pytest.raises(DryRun) as plan:
        model.client(try_again=True, dry_run=True).call(ASK)
    assert not plan.value.calls[0].cached
    assert model.client(try_again=True).call(ASK).text == "At nine."


def write_then_repair(**options):
    client = connect(ModelOptions(model="inbox", **options))
    draft = client.call(ASK).text
    client.mark_unusable(ASK, "The hour changed.")
    return draft, client.call(replace(ASK, prompt=f"Repair: {draft}")).text


@pytest.mark.parametrize("flag_repeated", [True, False])
def test_through_the_inbox_another_try_is_asked_once_and_comes_to_an_end(flag_repeated):
    for round_ in range(3):
        for step in range(2):
            with pytest.raises(Waiting):
                write_then_repair(try_again=round_ > 0 and (flag_repeated or not step))
            assert answer_inbox(f"{round_}.{step}") == 1

        done = write_then_repair(try_again=round_ > 0 and flag_repeated)
        assert done == (f"{round_}.0", f"{round_}.1")
