"""The outline: offline, judged, in a review, and under calibration."""

import json
import re
from pathlib import Path

import pytest

from copydesk import readability, review, style, text
from copydesk.outline import calibration, rendering
from copydesk.outline.judging import judge, sketch
from copydesk.outline.note import reordered, write_note
from support.models import REFUSED, ScriptedModel, answer_inbox, example, inside
from support.style import judge as style_judge

DRAFT = """\
# The night ferry

The night ferry has run since 1998 from the café quay.

It carries **more nurses** than any bus. A survey counted 412 of them in March.

Critics say that it costs too much <b>&</b> wakes the town.

The council should keep the night ferry. It has only ever run by day.
"""
POINT = {"part": 4, "quote": "The council should keep the night ferry", "says": "Keep the ferry."}
NOWHERE = {"part": 0, "quote": ""}


def at(part, quote):
    return {"part": part, "quote": quote}


def fault(kind, place, other=NOWHERE, weight="major"):
    return {**place, "other": other, "kind": kind, "message": f"Mend the {kind}.", "weight": weight}


def reader(faults=(), *, kind="an argument", point=POINT, links=(), moves=()):
    """A judge that outlines each part by its first words, and reports `faults` where asked."""

    def script(asked):
        fields = asked.schema["properties"]
        if "findings" in fields:
            kinds = fields["findings"]["items"]["properties"]["kind"]["enum"]
            listed = faults(asked.prompt) if callable(faults) else faults
            return {"findings": [each for each in listed if each["kind"] in kinds]}
        if "note" in fields:
            numbers = fields["note"]["items"]["properties"]["finding"]["enum"]
            note = [{"finding": n, "sentence": f"Sentence on {n}."} for n in numbers[:3]]
            return {"note": note, "moves": list(moves), "reason": "Lead with the point."}
        if "links" not in fields:
            return style_judge()(asked)
        parts = [
            {**at(int(number), quote), "says": f"Part {number}.", "role": "claim"}
            for number, quote in re.findall(r"\[¶(\d+)\] (\w+ \w+)", asked.prompt)
        ]
        return example(asked.schema, kind=kind, main_point=point, parts=parts, links=list(links))

    return script


def outlined(script, source=DRAFT):
    outline = sketch(readability.measure(text.parse(source, "markdown")))
    client = (script if isinstance(script, ScriptedModel) else ScriptedModel(script)).client()
    judge([outline], client)
    write_note(outline, client)
    return outline


def test_offline_it_shows_the_shape_and_says_that_roles_are_unjudged(cli):
    Path("draft.md").write_text(DRAFT, encoding="utf-8")

    ran = cli("outline", "draft.md")
    report = json.loads(cli("outline", "draft.md", "--json").out)

    assert ran.status == 0
    assert "unjudged" in ran.out
    assert "# The night ferry" in ran.out
    second = report["paragraphs"][1]
    assert (second["opening"], second["words"]) == ("It carries more nurses than any bus.", 15)
    assert (second["line"], second["role"]) == (5, "unjudged")


@pytest.mark.parametrize("source", ["", "# Only a title\n", "```\ncode\n```\n", "`code`\n"])
def test_a_draft_with_next_to_no_prose_is_no_error(cli, source):
    Path("draft.md").write_text(source)

    assert cli("outline", "draft.md", "--html", "page.html").status == 0


def test_the_page_may_not_overwrite_the_draft(cli):
    Path("draft.md").write_text(DRAFT, encoding="utf-8")

    assert cli("outline", "draft.md", "--html", "draft.md").status == 2
    assert Path("draft.md").read_text(encoding="utf-8") == DRAFT


def test_a_list_is_one_paragraph_and_a_lone_paragraph_goes_by_sentence():
    listed = sketch(
        readability.measure(text.parse("Bring:\n\n- a coat\n- a hat\n\nGo.", "markdown"))
    )
    lone = sketch(readability.measure(text.parse("Bring a coat. It is cold. Go.", "markdown")))

    assert [listed.words_in(each) for each in listed.paragraphs] == [5, 1]
    assert (lone.unit, len(lone.paragraphs)) == ("sentence", 3)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_roles_the_main_point_and_links_are_located(newline):
    link = {
        "first": at(2, "A survey counted 412"),
        "relation": "supports",
        "second": at(9, "more nurses than any bus"),
    }

    outline = outlined(reader(links=[link]), DRAFT.replace("\n", newline))

    assert "first appears in paragraph 4" in outline.summary
    assert (sorted(outline.gists), outline.unjudged, outline.dropped) == ([1, 2, 3, 4], [], 0)
    [joined] = outline.to_json()["links"]
    assert (joined["from"]["quote"], joined["to"]["paragraph"]) == ("A survey counted 412", 2)


def test_a_link_or_fault_that_does_not_join_two_located_passages_is_dropped():
    survey = at(2, "A survey counted 412")
    links = [
        {"first": survey, "relation": "supports", "second": each}
        for each in (survey, at(1, "purple zeppelin"))
    ]
    faults = [fault("contradiction", survey), fault("unsupported", at(1, "purple zeppelin"))]

    outline = outlined(reader(faults, links=links))

    assert (outline.links, outline.faults, outline.dropped) == ([], [], 4)
    assert "zeppelin" not in json.dumps(outline.to_json())


def test_a_contradiction_stands_at_the_later_passage_and_names_the_earlier():
    both = at(1, "The night ferry has run"), at(4, "only ever run by day")

    outline = outlined(reader([fault("contradiction", *both)]))

    [finding] = outline.findings
    assert outline.document.quote(finding.span) == "only ever run by day"
    assert (finding.judged, finding.message) == (True, "Mend the contradiction. (See line 3.)")


@pytest.mark.parametrize(
    ("kind", "expected"),
    [("an argument", ["unsupported", "no-point"]), ("a story", []), ("a how-to", [])],
)
def test_only_a_draft_that_argues_needs_a_point_and_support(kind, expected):
    faults = [fault("unsupported", at(2, "than any bus"))]

    outline = outlined(reader(faults, kind=kind, point={**NOWHERE, "says": ""}))

    assert [each.kind for each in outline.faults] == expected


def test_a_main_point_that_cannot_be_located_is_unjudged_and_not_called_missing():
    outline = outlined(reader(point={**POINT, "quote": "purple zeppelin"}))

    assert (outline.faults, outline.unjudged) == ([], ["the main point"])


def test_a_refusal_leaves_its_questions_unjudged():
    def script(asked):
        return REFUSED if "broken-promise" in asked.prompt else reader()(asked)

    [left] = outlined(script).unjudged
    assert "broken-promise" in left
    assert "unjudged" in outlined(REFUSED, DRAFT + "\nMore.").summary


def test_a_long_draft_goes_in_sections_and_then_whole_through_its_outline():
    filler = [f"Boat{n} sails " + "on and on " * 30 + "home." for n in range(60)]
    source = "\n\n".join([*filler, f"{POINT['quote']}."])
    far_apart = fault("repetition", at(1, "Boat0 sails"), at(60, "Boat59 sails"))
    model = ScriptedModel(reader(lambda prompt: [far_apart] * ("<section>" not in prompt)))

    outline = outlined(model, source)

    asked = [each.prompt for each in model.calls if "parts" in each.schema["properties"]]
    numbers = [int(n) for each in asked for n in re.findall(r"¶(\d+)", inside("section", each))]
    assert (len(asked), sorted(numbers)) == (3, list(range(1, 62)))
    assert [(f.kind, f.at.paragraph) for f in outline.faults] == [
        ("repetition", 60),
        ("late-point", 61),
    ]


@pytest.mark.parametrize(
    ("move", "order"),
    [((4, 4, 0), [4, 1, 2, 3]), ((1, 2, 3), [3, 1, 2, 4]), ((1, 3, 2), None), ((4, 5, 0), None)],
)
def test_a_suggested_order_holds_every_paragraph_once(move, order):
    assert reordered(4, [dict(zip(("first", "last", "after"), move, strict=True))]) == order


def test_a_review_with_a_model_opens_with_a_located_note_and_an_order():
    faults = [
        fault("dropped-objection", at(3, "Critics say that")),
        fault("unsupported", at(2, "any bus")),
    ]
    script = reader(faults, moves=[{"first": 4, "last": 4, "after": 0}])
    document = text.parse(DRAFT, "markdown")

    result = review.check(document, client=ScriptedModel(script).client())

    *sentences, order = result.opening
    quotes = [document.quote(each.span) for each in sentences]
    assert quotes == [POINT["quote"], "Critics say that", "any bus"]
    assert order.message == "Suggested order of paragraphs: 4, 1–3. Lead with the point."
    assert result.notes and result.passed


def test_the_page_joins_a_claim_to_its_support_and_keeps_text_as_text():
    link = {
        "first": at(2, "A survey counted"),
        "relation": "supports",
        "second": at(4, "should keep"),
    }
    point = {**POINT, "says": "<script>alert(1)</script>"}

    page = rendering.to_html(outlined(reader(links=[link], point=point)))

    rails = re.findall(r'class="([a-z ]*supports[a-z ]*)"><i>', page)
    assert rails == ["down from supports", "down supports up", "supports to up"]
    assert "<script>alert" not in page
    assert not {*re.findall(r'href="#([^"]+)"', page)} - {*re.findall(r'id="([^"]+)"', page)}


def test_through_the_inbox_it_takes_two_rounds(cli):
    Path("draft.md").write_text(DRAFT, encoding="utf-8")
    command = "outline", "draft.md", "--model", "inbox"

    for requests in (4, 1):
        assert cli(*command).status == 3
        assert answer_inbox(reader()) == requests

    assert "Main point: Keep the ferry." in cli(*command).out


def noticing(prompt, *, sound_too=False):
    """What a careful judge would report of a calibration essay."""
    shown = re.sub(r"\[¶\d+\] ", "", inside("draft", prompt)).split("\n\n")
    essay = next(each for each in calibration.sound_essays() if each.paragraphs[0] in shown)
    first = at(1, essay.paragraphs[0])
    if len(shown) < len(essay.paragraphs) or sound_too:
        yield fault("unsupported", at(0, essay.claim))
    if shown[0] != essay.paragraphs[0]:
        yield fault("out-of-order", first)
    if essay.contradiction in prompt:
        yield fault("contradiction", at(0, essay.contradiction), first)


@pytest.mark.parametrize(
    ("faults", "problem"),
    [
        (noticing, ""),
        ((), "it missed missing evidence and shuffled paragraphs and a contradiction"),
        (lambda p: noticing(p, sound_too=True), "it reported missing evidence in a sound essay"),
    ],
)
def test_calibration_passes_only_a_judge_that_tells_damaged_essays_from_sound(faults, problem):
    script = reader(faults, kind="an explanation", point={**NOWHERE, "says": ""})
    client = ScriptedModel(script).client()

    result = style.calibrate(client, categories=["argument"])

    assert (result.argument.problem, result.passed) == (problem, not problem)
    notices = style.evaluate(text.parse(DRAFT, "markdown"), client).notices
    assert any("failed calibration in argument" in each for each in notices) == bool(problem)


def test_the_author_is_given_lines_and_not_the_judges_marks():
    said = fault("out-of-order", at(3, "Critics say that")) | {
        "message": "Put it after ¶4 or [¶9]."
    }

    [finding] = outlined(reader([said])).findings

    assert finding.message == "Put it after line 9 or paragraph 9."


def test_a_line_with_no_words_is_no_paragraph():
    outline = outlined(reader(), DRAFT + "\n--\n\n<https://example.org>\n")

    assert (len(outline.paragraphs), outline.unjudged) == (4, [])
