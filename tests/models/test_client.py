import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from copydesk.errors import InputError
from copydesk.models import (
    BudgetSpent,
    CallLog,
    Cancelled,
    DryRun,
    Failure,
    Request,
    Unreachable,
    schemas,
)
from copydesk.models.providers.base import Completion
from copydesk.store import NewerFormat, Project
from support.models import CUT_OFF, REFUSED, TOO_LONG, ModelServer, ScriptedModel, in_turn

ASK = Request(purpose="ask", prompt="When does the ferry leave?")
VERDICT = replace(ASK, schema=schemas.record(verdict=schemas.choice(["pass", "fail"])))


def several(count, **changes):
    return [replace(ASK, prompt=f"Ferry {n}", **changes) for n in range(count)]


def echo(asked):
    return asked.prompt


def logged():
    return CallLog(Project(Path.cwd())).entries()[::-1]


def test_a_second_run_is_answered_from_the_cache_and_reports_the_same_cost():
    model = ScriptedModel("At nine, from Tórshavn ⛴")
    first = model.client().call(ASK)

    again = (client := model.client()).call(ASK)

    assert (again.text, again.cached, again.cost) == ("At nine, from Tórshavn ⛴", True, first.cost)
    assert (len(model.calls), client.usage.calls, client.usage.cached) == (1, 0, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"prompt": "When does it return?"},
        {"system": "Be brief."},
        {"prefix": "The timetable."},
        {"schema": VERDICT.schema},
        {"seed": 2**70},
        {"repeat": 1},
        {"scope": "one trial"},
        {"temperature": 0.1},
        {"max_tokens": 99},
    ],
)
def test_whatever_could_change_the_reply_is_in_the_cache_key(change):
    model = ScriptedModel({"verdict": "pass"})

    model.client().batch([ASK, replace(ASK, **change), replace(ASK, **change)])

    assert len(model.calls) == 2


def test_another_model_does_not_share_the_cache():
    ScriptedModel("Nine.", "one").client().call(ASK)

    assert ScriptedModel("Ten.", "two").client().call(ASK).text == "Ten."


def test_no_cache_asks_again_and_the_new_reply_is_the_one_kept():
    model = ScriptedModel(in_turn("Nine.", "Ten."))

    texts = [model.client(no_cache=fresh).call(ASK).text for fresh in (False, True, False)]

    assert texts == ["Nine.", "Ten.", "Ten."]


def test_each_repeat_has_its_own_seed():
    model = ScriptedModel("Nine.")

    model.client().batch([replace(ASK, seed=s, repeat=r) for s in range(3) for r in range(3)])

    assert len({asked.seed for asked in model.calls}) == 9


def test_an_invalid_reply_is_logged_and_asked_for_again_with_the_reason():
    model = ScriptedModel(in_turn({"verdict": "maybe"}, {"verdict": "fail"}))

    reply = model.client().call(VERDICT)

    assert reply.data == {"verdict": "fail"}
    assert "verdict: 'maybe' is not one of" in model.calls[1].prompt
    assert [entry.status for entry in logged()] == ["invalid", "ok"]


def test_a_reply_that_is_invalid_twice_fails_its_item_and_the_run_goes_on():
    model = ScriptedModel(lambda asked: "I liked it!" if asked.schema else "Nine.")

    for _ in range(2):
        failed, fine = model.client().batch([VERDICT, ASK])

    assert (failed.kind, fine.text, len(model.calls)) == ("invalid", "Nine.", 3)


def test_the_callers_check_can_reject_a_reply():
    model = ScriptedModel(in_turn("Soon.", "At 9."))
    request = replace(ASK, check=lambda text: None if "9" in text else "give the hour")

    assert model.client().call(request).text == "At 9."
    assert "give the hour" in model.calls[1].prompt


@pytest.mark.parametrize("stopped", [CUT_OFF, REFUSED, TOO_LONG])
def test_an_unfinished_reply_is_a_failure_even_when_it_parses(stopped):
    model = ScriptedModel(replace(stopped, text='{"verdict": "pass"}'))

    result = model.client().call(VERDICT)

    assert isinstance(result, Failure)
    assert (result.kind, len(model.calls)) == (stopped.stop, 1)


def test_a_refusal_in_plain_words_is_a_failure_unless_the_draft_itself_declines():
    client = ScriptedModel("I’m sorry, but I can’t help with that request.").client()

    assert client.call(ASK).kind == "refused"
    assert client.call(replace(ASK, prompt="Soften: I will not assist you.")).text
    assert ScriptedModel("I can't help but love ferries.", "keen").client().call(ASK).text


def test_results_keep_their_order_and_are_heard_as_they_arrive():
    second_heard, heard = threading.Event(), []

    def script(asked):
        assert asked.prompt != "Ferry 0" or second_heard.wait(20)
        return asked.prompt

    def hear(index, result):
        heard.append((index, threading.current_thread()))
        second_heard.set()

    results = ScriptedModel(script).client(concurrency=2).batch(several(2), hear)

    assert [result.text for result in results] == ["Ferry 0", "Ferry 1"]
    assert heard == [(1, threading.current_thread()), (0, threading.current_thread())]


def test_calls_run_at_once_up_to_the_bound():
    together, threads = threading.Barrier(3, timeout=20), set()

    def script(asked):
        threads.add(threading.current_thread())
        together.wait()
        return "Nine."

    ScriptedModel(script).client(concurrency=3).batch(several(9))

    assert len(threads) == 3


def test_identical_requests_in_one_batch_are_one_call():
    model = ScriptedModel("Nine.")

    model.client(concurrency=4).batch([ASK] * 8)

    assert len(model.calls) == 1


def test_max_calls_is_hard_under_concurrency_and_the_next_run_goes_on():
    model = ScriptedModel(echo)

    with pytest.raises(BudgetSpent, match="--max-calls is 5"):
        model.client(max_calls=5, concurrency=8).batch(several(12))
    assert len(model.calls) == 5

    model.client(max_calls=7, concurrency=8).batch(several(12))
    assert len({asked.prompt for asked in model.calls}) == len(model.calls) == 12


@pytest.mark.parametrize("prompt_tokens", [5, 400])
def test_max_tokens_is_hard_under_concurrency_whatever_the_server_counts(prompt_tokens):
    model = ScriptedModel(
        lambda asked: Completion("Nine.", "done", prompt_tokens, asked.max_tokens)
    )
    client = model.client(max_tokens=2000, concurrency=8)

    with pytest.raises(BudgetSpent, match="--max-tokens is 2000"):
        client.batch(several(30, max_tokens=200))

    assert 1400 < client.usage.tokens <= 2000


def test_a_reply_cut_short_by_the_budget_is_not_cached():
    model = ScriptedModel(lambda asked: CUT_OFF if asked.max_tokens < 500 else "Nine.")

    with pytest.raises(BudgetSpent):
        model.client(max_tokens=300).call(ASK)

    assert model.client().call(ASK).text == "Nine."


def test_another_model_spends_from_the_same_budget():
    client = ScriptedModel("Nine.").client(max_calls=2)
    client.call(ASK)

    with ModelServer("Ten.") as server, client.using(server.model, server.endpoint) as other:
        assert other.call(ASK).text == "Ten."
        with pytest.raises(BudgetSpent):
            other.call(replace(ASK, seed=1))

    assert (client.usage.calls, other.usage.calls, client.calls_left) == (2, 1, 0)


def test_an_unreachable_model_stops_the_batch_and_keeps_what_was_paid_for():
    def script(asked):
        if asked.prompt == "Ferry 2":
            raise Unreachable("gone")
        return asked.prompt

    model = ScriptedModel(script)

    with pytest.raises(Unreachable):
        model.client().batch(several(9))

    assert [entry.status for entry in logged()] == ["ok", "ok", "error"]


def test_cancelling_does_not_wait_for_a_slow_model():
    cancel, release = threading.Event(), threading.Event()

    def script(asked):
        cancel.set()
        release.wait(20)
        raise Cancelled

    model = ScriptedModel(script)

    with pytest.raises(Cancelled):
        model.client(cancel=cancel).batch(several(5))

    release.set()
    assert len(model.calls) == 1


def test_progress_counts_the_batch_and_tells_of_failures():
    seen = []

    ScriptedModel(in_turn("Nine.", REFUSED)).client(progress=seen.append).batch(several(2))

    assert {(progress.done, progress.total) for progress in seen} == {(0, 2), (1, 2), (2, 2)}
    assert "refused" in seen[-1].note


def test_a_dry_run_calls_nothing_and_writes_nothing():
    model = ScriptedModel("Nine.")

    with pytest.raises(DryRun) as plan:
        model.client(dry_run=True).batch(several(3))

    assert plan.value.to_json()["planned_calls"] == 3
    assert (model.calls, list(Path.cwd().iterdir())) == ([], [])


def test_half_a_surrogate_pair_does_not_break_the_log():
    reply = ScriptedModel("Nine \ud83d").client().call(replace(ASK, prompt="When \udc00"))

    assert reply.text == logged()[0].reply == "Nine \ufffd"


def test_a_damaged_log_is_reported_before_any_call_and_left_alone():
    path = Project(Path.cwd()).ensure_state() / "calls.sqlite"
    path.write_text("This was never a database. " * 20)
    model = ScriptedModel("Nine.")

    with pytest.raises(InputError, match="damaged"):
        model.client().call(ASK)

    assert (model.calls, path.read_text()[:4]) == ([], "This")


def test_a_log_from_a_later_release_is_refused():
    with closing(sqlite3.connect(Project(Path.cwd()).ensure_state() / "calls.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")

    with pytest.raises(NewerFormat, match="Upgrade"):
        ScriptedModel("Nine.").client().call(ASK)
