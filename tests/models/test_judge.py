from dataclasses import replace

import pytest

from copydesk import text
from copydesk.models import Request, schemas
from copydesk.models.judge import (
    Question,
    Unjudged,
    Unquoted,
    ask_judge,
    keep_quoted,
    quoted,
    retry_unquoted,
)
from support.models import CUT_OFF, ScriptedModel, in_turn

BEFORE = text.parse("The ferry **can’t** sail. Tickets cost 5 euros. The ferry can’t sail.")
AFTER = text.parse("The ferry stays in port.")
ASK = Request(
    purpose="ask",
    role="judge",
    prompt="Same?",
    schema=schemas.record(old=schemas.text(), new=schemas.text()),
)
GOOD = {"old": "ferry can't sail", "new": "stays in port"}


def both(data):
    if not data["old"]:
        raise Unjudged("Unsure.")
    return quoted(data["old"], BEFORE).text, quoted(data["new"], AFTER).text


def test_unusable_replies_and_unlocated_quotes_are_counted_as_unjudged():
    replies = [GOOD, CUT_OFF, GOOD | {"new": "Tickets cost"}, GOOD | {"old": ""}]
    model = ScriptedModel(lambda asked: replies[int(asked.prompt[0])])
    questions = [Question(replace(ASK, prompt=str(n)), both) for n in range(4)]

    answers = ask_judge(model.client(), questions)

    assert [each.value for each in answers] == [
        ("ferry **can’t** sail", "stays in port"),
        *[None] * 3,
    ]
    assert (answers.unjudged, answers.dropped) == (3, 1)
    assert (answers[1].failure.kind, answers[3].why) == ("cut_off", "Unsure.")


def test_questions_that_share_a_request_cost_one_call_and_stand_or_fall_alone():
    model, heard = ScriptedModel(GOOD), []
    questions = [Question(ASK, lambda data, key=key: quoted(data[key], AFTER)) for key in GOOD]

    answers = ask_judge(model.client(no_cache=True), questions, lambda n, _: heard.append(n))

    assert [each.dropped for each in answers] == [True, False]
    assert (len(model.calls), heard) == (1, [0, 1])


def test_a_judge_can_be_asked_again_for_an_exact_quote():
    model = ScriptedModel(in_turn(GOOD | {"new": "is in port"}, GOOD))
    request = replace(ASK, check=retry_unquoted(both))

    assert ask_judge(model.client(), [Question(request, both)]).unjudged == 0
    assert len(model.calls) == 2


@pytest.mark.parametrize("source", [BEFORE, BEFORE.source])
def test_near_prefers_a_place_and_within_insists_on_it(source):
    last = text.Span(BEFORE.source.rindex("The"), len(BEFORE.source))

    assert quoted("The ferry", source, near=last).span.start == last.start
    assert quoted("5 euros", "no such words", source, near=last)[1:] == ("5 euros", 1)
    with pytest.raises(Unquoted):
        quoted("5 euros", source, within=last)


def test_listed_claims_are_kept_only_if_they_are_quoted():
    assert keep_quoted(["port", "harbour"], lambda q: quoted(q, AFTER).text) == (["port"], 1)
