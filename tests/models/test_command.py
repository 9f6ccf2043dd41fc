import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from copydesk.errors import InputError
from copydesk.models import ModelOptions, Request, Unreachable, connect, schemas

ASK = Request(purpose="ask", system="Be brief.", prefix="Café $(date)", prompt="When?", seed=4)


def run(program, *arguments, request=ASK, **options):
    Path("my model.py").write_text(f"import json, os, sys, time\n{program}")
    command = " ".join([shlex.join([sys.executable, "-S", "my model.py"]), *arguments])
    with connect(ModelOptions(model=f"cmd:{command}", **options)) as client:
        return client.call(request)


def test_the_prompt_goes_to_standard_input_and_the_reply_comes_from_standard_output():
    reply = run("sys.stdout.buffer.write(sys.stdin.buffer.read()); print('noise', file=sys.stderr)")

    assert reply.text == "Be brief.\n\nCafé $(date)\n\nWhen?"


def test_there_is_no_shell():
    reply = run("print(sys.argv[1:], os.environ['COPYDESK_CALL_SEED'])", "$HOME", "*", "> out")

    assert reply.text == "['$HOME', '*', '>', 'out'] 4"


def test_a_command_need_not_read_a_long_prompt_or_print_utf8():
    program = "sys.stdout.buffer.write('Café\\r\\nshut'.encode('utf-16'))"

    assert run(program, request=replace(ASK, prompt="word " * 100_000)).text == "Café\nshut"


def test_a_failing_command_says_why_without_the_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-4f9a8b7c6d5e")

    with pytest.raises(Unreachable, match=r"status 1: not logged in as \[OPENAI_API_KEY\]"):
        run("print('half a reply'); sys.exit('not logged in as ' + os.environ['OPENAI_API_KEY'])")


def test_a_failing_command_can_be_one_failed_item():
    result = run("sys.exit(4)", request=replace(ASK, tolerate_errors=True))

    assert (result.kind, "status 4" in result.message) == ("error", True)


def test_a_command_that_hangs_is_ended():
    with pytest.raises(Unreachable, match="timed out"):
        run("time.sleep(600)", timeout=0.2)


def test_a_command_that_prints_too_much_is_refused():
    with pytest.raises(Unreachable, match="over 20 MB"):
        run("print('a' * 21_000_000)")


def test_an_agents_json_envelope_is_opened():
    envelope = "dict(type='result', is_error=False, session_id='s', structured_output={'hour': 9})"
    request = replace(ASK, schema=schemas.record(hour=schemas.integer()))

    assert run(f"print(json.dumps({envelope}))", request=request).data == {"hour": 9}


def printing(**result):
    result = {"type": "result", "is_error": False, "session_id": "s", **result}
    events = [{"type": "system", "session_id": "s"}, {"type": "assistant"}, result]
    return f"print(json.dumps({events})); sys.exit({int(result['is_error'])})"


def test_an_agents_verbose_array_is_opened_but_no_other_array():
    assert run(printing(result="At nine.", stop_reason="end_turn")).text == "At nine."
    assert run("print([1, {}])", no_cache=True).text == "[1, {}]"


@pytest.mark.parametrize(
    ("result", "kind"),
    [
        ({"result": "At ni", "stop_reason": "max_tokens"}, "cut_off"),
        ({"result": "It exceeded the 32000 output token maximum.", "is_error": True}, "cut_off"),
        ({"result": "", "stop_reason": "refusal"}, "refused"),
    ],
)
def test_an_agents_unfinished_reply_is_a_failure(result, kind):
    assert run(printing(**result)).kind == kind


def test_an_agents_error_is_given_in_its_own_words():
    with pytest.raises(Unreachable, match=r"reported an error: Not logged in$"):
        run(printing(result="Not logged in", is_error=True))


def test_a_program_is_started_by_the_path_that_a_search_finds(monkeypatch):
    monkeypatch.setattr("shutil.which", {"agent": sys.executable}.get)

    with connect(ModelOptions(model="cmd:agent -c print(9)")) as client:
        assert client.call(ASK).text == "9"


def test_a_missing_program_is_unreachable_even_where_errors_are_tolerated():
    client = connect(ModelOptions(model="cmd:./absent --flag"))

    with pytest.raises(Unreachable, match="cannot be started"):
        client.call(replace(ASK, tolerate_errors=True))


@pytest.mark.parametrize("model", ["cmd:", "cmd:say 'hello"])
def test_a_malformed_command_is_refused(model):
    with pytest.raises(InputError, match="cmd:"):
        connect(ModelOptions(model=model))
