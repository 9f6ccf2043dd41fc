import re
from dataclasses import replace
from pathlib import Path

import pytest

from copydesk import edit, text
from copydesk.edit import Options
from copydesk.errors import InputError
from copydesk.workspace import Workspace
from support.facts_judge import no_change, reporting
from support.models import CUT_OFF, REFUSED, ScriptedModel, example, in_turn, inside
from support.rewrites import editor, is_repair
from support.voices import EXAMPLES

FILLER = "It's worth noting that the"
CLAIMS = [
    "ferry carried 4,120 cars in March.",
    "harbour wall cost £90,000 to repair.",
    "crew works a shift of 9 hours.",
    "café sold 310 breakfasts on Sunday.",
    "lighthouse lamp draws 75 watts.",
]
DRAFT = "\n\n".join(f"{FILLER} {each}" for each in CLAIMS) + "\n"
EDITED = DRAFT.replace(FILLER, "The")


def plainly(draft):
    return draft.replace(FILLER, "The")


def spoiling(draft):
    return plainly(draft).replace("9 hours", "8 hours")


def run(script, source=DRAFT, limits=None, within=None, **options):
    model = ScriptedModel(script)
    client = model.client(**limits or {})
    return edit.suggest(text.parse(source), client, Options(**options), within=within), model.calls


def purposes(calls):
    return [call.request.purpose for call in calls]


def test_a_faithful_edit_costs_one_writer_call_and_one_judge_call():
    result, calls = run(editor(plainly))

    assert purposes(calls) == ["edit.rewrite", "facts.judge"]
    assert (result.text(), result.text([])) == (EDITED, DRAFT)
    first = result.suggestions[0]
    assert (first.after, first.meaning) == (f"The {CLAIMS[0]}", "judged")
    assert "“It's worth noting that”" in first.why
    assert "“It's worth noting that”" in inside("notes", calls[0].prompt)


def test_a_model_that_lies_everywhere_leaves_the_draft_as_it_is():
    result, calls = run(editor(lambda draft: re.sub(r"\d\b(?!,)", "7", plainly(draft))))

    assert (result.text(), len(result.held)) == (DRAFT, 5)
    assert "4,120" in result.held[0].faults[0]
    assert len(calls) <= 4


def test_one_spoilt_passage_in_five_is_sent_back_alone_and_mended():
    result, calls = run(editor(spoiling, repair=plainly))

    assert purposes(calls) == ["edit.rewrite", "facts.judge", "edit.repair", "facts.judge"]
    assert "9 hours" in inside("reasons", calls[2].prompt)
    assert [each in calls[2].prompt for each in CLAIMS] == [False, False, True, False, False]
    assert (result.text(), result.held) == (EDITED, ())


def test_a_passage_that_is_spoilt_twice_keeps_the_authors_words_until_another_try():
    result, calls = run(editor(spoiling))

    assert result.text() == EDITED.replace("The crew", f"{FILLER} crew")
    assert ([each.id for each in result.held], result.can_try_again) == ([3], True)
    assert len(calls) <= 4
    with pytest.raises(InputError, match="held back"):
        result.file([3])
    assert run(editor(plainly))[1] == []
    again, calls = run(editor(plainly), limits={"try_again": True})
    assert (again.text(), purposes(calls)[0]) == (EDITED, "edit.repair")


def test_a_change_that_only_the_judge_can_see_is_held_back():
    def judge(asked):
        wrong = "lorries" in inside("rewrite", asked.prompt)
        return (reporting("thing", "4,120 cars", "4,120 lorries") if wrong else no_change)(asked)

    result, _ = run(editor(lambda draft: plainly(draft).replace("cars", "lorries"), judge=judge))

    assert "lorries" not in result.text()
    assert (len(result.suggestions), "lorries" in result.held[0].faults[0]) == (4, True)


def test_a_suggestion_that_the_judge_did_not_answer_on_is_marked():
    result, _ = run(editor(plainly, judge=lambda _: REFUSED))

    assert {each.meaning for each in result.suggestions} == {"unjudged"}
    assert "not read" in result.checked
    assert result.can_try_again


def test_a_cut_off_reply_is_asked_for_again_with_more_room():
    writer = in_turn(CUT_OFF, EDITED)
    result, calls = run(lambda asked: no_change(asked) if asked.schema else writer(asked))

    assert result.text() == EDITED
    assert calls[1].request.max_tokens > calls[0].request.max_tokens


@pytest.mark.parametrize(
    "reply",
    [CUT_OFF, REFUSED, "I can't help.", f"<!-- lock -->{EDITED}", "word " * 400_000],
    ids=["cut off", "refused", "declined", "unreadable", "2 MB"],
)
def test_an_unusable_reply_is_never_judged_and_costs_nothing_of_the_draft(reply):
    result, calls = run(reply)

    assert (result.text(), result.passages, result.can_try_again) == (DRAFT, (), True)
    assert "was not edited" in result.notices[0]
    assert purposes(calls) == ["edit.rewrite"] * 2


def test_a_spent_budget_keeps_what_has_passed():
    result, _ = run(editor(spoiling), limits={"max_calls": 2})

    assert (len(result.suggestions), len(result.held)) == (4, 1)
    assert "budget" in result.notices[0]


@pytest.mark.parametrize(
    ("kept", "damage"),
    [
        ("Run `make all` first.", lambda d: d.replace("[[KEEP1]]", "`make`")),
        ("<!-- lock -->Keep out.<!-- /lock -->", lambda d: d.replace("[[KEEP1]]", "Keep off.")),
        ("```\nmake\n```", lambda d: d.replace("[[KEEP1]]", "")),
        ("See [the map](https://a.example).", lambda d: d.replace("a.example", "b.example")),
        ("| Pier | Open |\n| --- | --- |\n| East | daily |", lambda d: d.replace("daily", "often")),
        ("> We sail in any weather.", lambda d: d.replace("any weather", "all seasons")),
        ('She said "we sail in any weather".', lambda d: d.replace("any weather", "all seasons")),
        ("The gulls are loud.", lambda d: d.replace("The gulls", "```\nThe gulls")),
        ("The gulls are loud.", lambda d: d.replace("loud", "a testament to our rich tapestry")),
    ],
)
def test_what_may_never_change_stays_and_the_rest_is_edited(kept, damage):
    result, calls = run(editor(lambda draft: damage(plainly(draft))), f"{DRAFT}\n{kept}\n")

    assert result.text().endswith(f"\n\n{kept}\n")
    assert result.text().startswith(EDITED[:130])
    assert not any("Keep out" in call.prompt for call in calls if not call.schema)


def test_a_claim_is_not_stranded_when_the_passage_that_it_moved_to_is_held_back():
    draft = f"{FILLER} {CLAIMS[0]} Tickets cost £5.\n\n{FILLER} {CLAIMS[2]}\n"
    rewrite = f"The {CLAIMS[0]}\n\nThe crew works a shift of 8 hours. Tickets cost £5.\n"

    assert edit.suggest(text.parse(draft), rewrite=text.parse(rewrite)).text() == draft


def test_a_claim_is_not_repeated_when_the_passage_that_it_left_is_held_back():
    draft = f"{FILLER} {CLAIMS[2]} Dogs ride free.\n\n{FILLER} {CLAIMS[0]}\n"
    rewrite = f"The crew works a shift of 8 hours.\n\nThe {CLAIMS[0]} Dogs ride free.\n"

    result = edit.suggest(text.parse(draft), rewrite=text.parse(rewrite))

    assert result.text().count("Dogs ride free") == 1


def test_cuts_that_the_brief_asks_for_are_listed_and_are_no_fault():
    def halved(draft):
        return "\n\n".join(plainly(draft).split("\n\n")[:3])

    result, calls = run(editor(halved), brief="For a board, and half the length.")
    unasked, _ = run(editor(halved, repair=lambda _: ""), brief="For a board.")

    assert "For a board, and half the length." in calls[0].prompt
    assert (result.held, "watts" in result.text()) == ((), False)
    assert any(CLAIMS[4] in each for each in result.to_json()["left_out"])
    assert "75 watts" in unasked.text()


@pytest.mark.parametrize(
    ("brief", "cuts"),
    [
        ("make it shorter", True),
        ("under 1,200 words please", True),
        ("not so formal, and cut it down", True),
        ("warmer, but don't cut anything", False),
        ("use shorter sentences", False),
        ("cut the jargon", False),
        ("twice the length", False),
    ],
)
def test_a_brief_is_read_for_whether_it_asks_for_cuts(brief, cuts):
    assert Options(brief=brief).allows_cuts is cuts


SHAPED = f"## Sailings\n\nThe boat is painted blue.\n\n{FILLER} {CLAIMS[0]}\n"


@pytest.mark.parametrize(
    ("depth", "wanted"),
    [
        ("light", f"## Sailings\n\nThe boat is painted blue.\n\nThe {CLAIMS[0]}\n"),
        ("line", f"## Sailings\n\nThe boat is blue.\n\nThe {CLAIMS[0]}\n"),
        ("full", f"The boat is blue.\n\nThe {CLAIMS[0]}\n"),
    ],
)
def test_the_depth_limits_what_is_taken(depth, wanted):
    def everything(draft):
        return plainly(draft).replace("painted ", "").replace("## Sailings", "")

    assert run(editor(everything), SHAPED, depth=depth)[0].text() == wanted


def test_chatbot_formatting_may_go_at_any_depth():
    items = ["Boats leave hourly.", "Dogs ride free.", "Prams fold flat."]
    source = "## 🚀 Key Takeaways\n\n" + "".join(f"- ✅ **Note:** {each}\n" for each in items)

    result, _ = run(editor(lambda _: " ".join(items)), source, depth="light")

    assert result.text() == " ".join(items) + "\n"


def with_outline(asked):
    """Also a judge of the outline, who would open with the last paragraph."""
    if not asked.request.purpose.startswith("outline."):
        return editor(plainly)(asked)
    point = {"part": 5, "quote": "lighthouse lamp", "says": "The lamp matters."}
    parts = [{"part": 5, "quote": "lighthouse lamp", "says": "The lamp.", "role": "claim"}]
    moves = [{"first": 5, "last": 5, "after": 0}]
    return example(asked.schema, main_point=point, parts=parts, moves=moves, sentence="Lamp first.")


def test_a_full_edit_is_given_the_editors_note_and_order_within_its_budget():
    assert purposes(run(with_outline, depth="full")[1]) == ["edit.rewrite", "facts.judge"]

    _, paid = run(with_outline, outline=True)
    _, cached = run(with_outline, depth="full", brief="For the harbour master.")

    assert "outline.note" in purposes(paid)
    assert purposes(cached) == ["edit.rewrite"]
    note = inside("editors-note", cached[0].prompt)
    assert all(each in note for each in ("Lamp first.", "5, 1–4", "Paragraph 5 begins"))


def test_a_voice_gives_the_writer_its_card_and_may_not_be_copied(cli):
    cli("teach", EXAMPLES / "samples", "--name", "me")
    workspace = Workspace(voice_name="me")
    sample = workspace.voice.samples[0]
    copied = max(map(sample.text, sample.paragraphs), key=len)
    model = ScriptedModel(editor(lambda d: plainly(d).replace("watts.", f"watts. {copied}")))

    result = edit.suggest(text.parse(DRAFT), model.client(), workspace=workspace)

    assert inside("voice-card", model.calls[0].prompt) == workspace.voice.card.strip()
    assert "<sample>" in model.calls[0].prompt
    assert result.text() == EDITED.replace("The lighthouse", f"{FILLER} lighthouse")


def test_stock_headings_may_be_reworded_in_a_draft_that_fails_lint():
    def renamed(draft):
        return plainly(draft).replace("Looking Ahead", "The ferry").replace("Fares", "Prices")

    result, _ = run(editor(renamed), f"## Looking Ahead\n\n{DRAFT}\n## Fares\n\nAsk on board.\n")

    assert result.text() == f"## The ferry\n\n{EDITED}\n## Fares\n\nAsk on board.\n"


def test_a_long_draft_goes_in_sections_and_resumes_from_the_cache():
    filler = "The tide came in over the sand and the boats rose on it. " * 45
    source = "".join(f"## Day {n}\n\n{FILLER} {c}\n\n{filler}\n\n" for n, c in enumerate(CLAIMS))

    result, calls = run(editor(spoiling, repair=plainly), source)

    assert result.text() == plainly(source)
    assert [purposes(calls).count(each) for each in ("edit.rewrite", "edit.repair")] == [5, 1]
    assert run(editor(plainly), source)[1] == []


def test_one_passage_can_be_edited_alone():
    at = DRAFT.index("crew")

    result, calls = run(editor(plainly), within=text.Span(at, at + 4))

    assert inside("draft", calls[0].prompt) == f"{FILLER} {CLAIMS[2]}"
    assert result.text() == DRAFT.replace(f"{FILLER} crew", "The crew")


def test_the_users_rewording_is_checked():
    result, _ = run(editor(plainly))

    good = edit.reword(result, 3, "A shift for the crew is 9 hours.")
    bad = edit.reword(result, 3, "A shift for the crew is 7 hours.")

    assert "A shift for the crew is 9 hours." in good.text()
    assert (good.get(3).meaning, [each.id for each in bad.held]) == ("unread", [3])
    assert len(edit.reword(result, 3, result.get(3).before).passages) == 4


def test_asking_again_sends_one_passage_with_the_users_note():
    result, _ = run(editor(spoiling))
    model = ScriptedModel(editor(plainly))

    again = edit.ask_again(result, 3, model.client(), "Keep the hours.")

    assert (again.text(), purposes(model.calls)) == (EDITED, ["edit.repair", "facts.judge"])
    assert is_repair(model.calls[0])
    assert "Keep the hours." in model.calls[0].prompt
    assert "ferry" not in model.calls[0].prompt


def test_a_try_that_gives_nothing_new_says_so_last_and_keeps_the_other_notices():
    result = replace(run(editor(plainly))[0], notices=("Part 2 was not edited.",))
    client = ScriptedModel(editor(plainly)).client()

    again = result
    for id in (3, 2, 3):
        again = edit.ask_again(again, id, client)

    assert again.passages == result.passages
    assert again.notices == (
        "Part 2 was not edited.",
        "The model gave nothing new for suggestion 2.",
        "The model gave nothing new for suggestion 3.",
    )


def test_a_result_is_stored_and_reopened():
    result, _ = run(editor(spoiling), DRAFT.replace("\n", "\r\n"))

    result.save(Path("edit.json"))
    opened = edit.EditResult.load(Path("edit.json"))

    assert opened == result
    assert (opened.to_json(), opened.file([2])) == (result.to_json(), result.file([2]))


def test_new_words_take_the_drafts_quotation_marks():
    source = f"{FILLER} crew’s shift isn’t long.\n"

    result, _ = run(editor(lambda _: "The crew's shift isn't long."), source)

    assert result.text() == "The crew’s shift isn’t long.\n"


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        (
            "Certainly! Here's a polished version:\n\n---\n\nWe met in order to vote.\n\n---\n\n"
            "I hope this helps! Let me know if you'd like me to shorten it to 2 lines.\n",
            "We met to vote.\n",
        ),
        ("The dam opened in 1936 【4:0†source】.\n", "The dam opened in 1936.\n"),
        ("Sure! Here is the total: 40 seats sold.\n", "40 seats sold.\n"),
        ("As of my last knowledge update, 40 seats were sold.\n", None),
        ("Hi Al,\n\nLet me know if you need the keys.\n\nJo\n", None),
    ],
)
def test_with_no_model_the_safe_fixes_are_made_and_residue_goes(source, wanted):
    assert edit.suggest(text.parse(source)).text() == (wanted or source)


def test_an_html_item_never_ends_up_outside_its_list():
    first, second, third = (f"{FILLER} {each}" for each in CLAIMS[:3])
    source = f"<p>{first}</p>\n<ul>\n<li>{second}</li>\n<li>{third}</li>\n</ul>\n"
    moved = plainly(f"<p>{first}</p>\n<li>{second}</li>\n<ul>\n<li>{third}</li>\n</ul>\n")

    result = edit.suggest(
        text.parse(source, "html"), options=Options(depth="full"), rewrite=text.parse(moved, "html")
    )

    edited = result.text(None)
    assert result.held and edited.index("<ul>") < edited.index("<li>")


def test_a_plain_rewrite_gains_no_backslash_after_the_drafts_markup():
    draft = text.parse("**Summary**: We met in order to talk about the *roof*!\n")
    rewrite = text.parse("Summary: We met to talk about the roof!\n", "text")

    result = edit.suggest(draft, rewrite=rewrite)

    assert result.text() == "**Summary**: We met to talk about the *roof*!\n"
