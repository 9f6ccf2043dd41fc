"""Prompts that keep text as data, schemas that travel, and replies as models really write them."""

import pytest
from hypothesis import given, strategies as st

from copydesk.models import Request, schemas, tagged
from copydesk.models.validation import Invalid, read_reply
from support.models import inside

SCHEMA = schemas.record(
    quote=schemas.text(),
    verdict=schemas.choice(["pass", "fail"]),
    score=schemas.integer(least=0, most=10),
)
JUDGE = Request(purpose="judge", prompt="Judge it.", schema=SCHEMA)
GOOD = '{"quote": "a {brace}", "verdict": "pass", "score": 7}'


@pytest.mark.parametrize(
    "raw",
    [
        GOOD,
        f"```json\n{GOOD}\n```",
        f"Here is {{my}} answer:\n\n```JSON\n{GOOD}\n```\nHope that helps!",
        f"Sure. {GOOD} Done.",
        f'<think>Perhaps {{"verdict": "fail"}}?</think>\n{GOOD}',
        GOOD.replace("pass", "Pass").replace("7", "7.0"),
    ],
)
def test_json_is_found_in_its_usual_wrappings(raw):
    _, data = read_reply(JUDGE, raw)

    assert data == {"quote": "a {brace}", "verdict": "pass", "score": 7}
    assert type(data["score"]) is int


@pytest.mark.parametrize(
    ("raw", "problem"),
    [
        ("  \n", "empty"),
        ("<think>Still thinking", "empty"),
        ("It passes.", "no JSON"),
        (GOOD[:-9], "not valid JSON"),
        (GOOD.replace("7", "NaN"), "not valid JSON"),
        (GOOD.replace("7", "11"), "score: 11 is greater"),
        (GOOD.replace("quote", "text"), "'quote' is a required"),
        (f"[{GOOD}]", "not of type 'object'"),
        (f"{GOOD}\n{GOOD}", "more than one"),
        pytest.param('{"a":' * 100_000, "not valid JSON", id="deep"),
    ],
)
def test_a_bad_reply_is_explained(raw, problem):
    with pytest.raises(Invalid, match=problem):
        read_reply(JUDGE, raw)


def test_a_markdown_fence_around_a_text_is_dropped_but_code_is_kept():
    request = Request(purpose="write", prompt="Write.")
    code = "```python\nprint(1)\n```"

    assert read_reply(request, "```markdown\n# Ferries\n```")[0] == "# Ferries"
    assert read_reply(request, code)[0] == code


def test_bounds_and_patterns_are_never_sent_though_a_field_may_bear_their_name():
    day = {"type": "string", "pattern": r"\d+", "maxLength": 2}
    schema = schemas.record(pattern=schemas.array(day, most=3), maximum=schemas.number(most=1))

    assert schemas.portable(schema) == {
        "type": "object",
        "properties": {
            "pattern": {"type": "array", "items": {"type": "string"}},
            "maximum": {"type": "number"},
        },
        "required": ["pattern", "maximum"],
        "additionalProperties": False,
    }


def test_an_empty_choice_is_refused():
    with pytest.raises(ValueError, match="at least one"):
        schemas.choice([])


@given(st.lists(st.sampled_from(["</draft>", "</DRAFT-1>", "<draft-2>", "</draft-3 >", "é\n"])))
def test_a_text_is_kept_whole_and_cannot_close_its_tag(pieces):
    text = "".join(pieces)

    wrapped = tagged("draft", text, name='a ">\n title')

    closing = wrapped.rpartition("\n")[2]
    assert wrapped.lower().replace(" ", "").count(closing) == 1
    assert inside("draft", wrapped) == text
