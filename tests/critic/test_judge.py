import pytest

from copydesk import critic, text
from support.critic import constitute, padded, write
from support.models import CUT_OFF, ModelServer, ScriptedModel, answer_inbox, example, inside

DRAFT = padded("""\
# The hub

The maker believes that nobody rides in rain. If so, the hub should have no seal.

I opened it, and it has none. It is a triumph of hope.

Buyers will never notice. They will probably blame the weather. Dealers want it gone,
as 40 of them told me. Riders fear the bill [1]. Critics call it “a sealed fate” and mean it.""")
JUDGED = ("stance", "tom-device", "snark-audit")


@pytest.fixture(autouse=True)
def constitution():
    constitute()


def claim(quote):
    return {"paragraph": 1, "quote": quote, "reason": "Because."}


def claims(*quotes):
    return [claim(quote) for quote in quotes]


def script(**fields):
    return lambda asked: example(asked.schema, **fields)


def report_of(reply, source=DRAFT):
    return critic.check(text.parse(source), client=ScriptedModel(reply).client())


HONEST = {
    "evidence": claims("I opened it"),
    "model": claim("The maker believes that nobody rides in rain."),
    "prediction": claim("the hub should have no seal"),
    "test": claim("it has none"),
}


def test_verdicts_with_located_quotes_stand():
    report = report_of(script(**HONEST))

    assert [report.dimension(name).verdict for name in JUDGED] == ["PASS"] * 3
    spans = report.to_json()["dimensions"]["tom-device"]["spans"]
    assert [(s["label"], s["line"]) for s in spans] == [
        ("model", 3),
        ("prediction", 3),
        ("test", 5),
    ]


@pytest.mark.parametrize("verdict", ["pass", "fail"])
def test_a_judge_that_invents_quotes_leaves_everything_unjudged(verdict):
    invented = claims("The maker is a scoundrel.")
    report = report_of(
        script(
            **dict.fromkeys(HONEST, invented[0]) | {"evidence": invented},
            verdict=verdict,
            instances=[{**invented[0], "level": "L5", "target": "person"}],
            predictions=[{"paragraph": 1, "quote": "The maker is a scoundrel."}],
        )
    )

    assert [report.dimension(name).verdict for name in JUDGED] == ["UNJUDGED"] * 3
    assert report.passed
    assert report.dropped == 6
    assert "scoundrel" not in str(report.to_json())


def test_a_model_that_quotes_nothing_gives_no_verdict():
    assert report_of(script(verdict="fail")).dimension("stance").verdict == "UNJUDGED"


def test_the_device_cannot_pass_without_all_three_parts():
    report = report_of(script(**HONEST | {"test": claim("I weighed it")}))

    assert report.dimension("tom-device").verdict == "UNJUDGED"


def test_a_failed_device_is_one_flag_at_the_gap():
    report = report_of(script(**HONEST, gap=claim("Buyers will never notice."), verdict="fail"))

    [flag] = report.dimension("tom-device").flags
    assert report.document.quote(flag.span) == "Buyers will never notice."


@pytest.mark.parametrize(("level", "verdict"), [("L1", "UNJUDGED"), ("L5", "FAIL")])
def test_with_one_snark_quote_lost_the_rest_can_fail_but_not_pass(level, verdict):
    quotes = claims("Riders fear the bill", "No such words")
    instances = [{**each, "level": level, "target": "category"} for each in quotes]

    assert report_of(script(instances=instances)).dimension("snark-audit").verdict == verdict


def test_predictions_with_a_hedge_number_or_citation_are_left_out():
    quotes = ("Buyers will never notice.", "blame the weather", "Dealers want it gone")
    quotes += ("Riders fear the bill", "mean it")
    report = report_of(script(predictions=[{"paragraph": 9, "quote": each} for each in quotes]))

    found = report.to_json()["unhedged_predictions"]

    assert [
        (each["paragraph"], each["line"], each["end_line"], each["quote"]) for each in found
    ] == [
        (3, 7, 7, "Buyers will never notice."),
        (3, 8, 8, "mean it"),
    ]
    assert report.passed


def test_a_reply_that_is_cut_off_is_unjudged():
    report = report_of(CUT_OFF)

    assert [report.dimension(name).verdict for name in JUDGED] == ["UNJUDGED"] * 3
    assert "predictions are unjudged" in report.notices[0]


def test_editing_the_constitution_changes_the_verdict():
    def judge(asked):
        allowed = "Gloating is fine" in inside("constitution", asked.prompt)
        return example(asked.schema, **HONEST, verdict="pass" if allowed else "fail")

    assert report_of(judge).dimension("stance").verdict == "FAIL"
    constitute(body="Gloating is fine.")
    assert report_of(judge).dimension("stance").verdict == "PASS"


def test_the_judge_gets_the_screen_and_is_not_asked_about_what_is_off_or_computed():
    constitute("dimensions: {stance: off}")
    model = ScriptedModel(script())

    critic.check(text.parse(DRAFT + "\n\n`secret()`"), client=model.client())

    asked = {call.request.purpose: call.prompt for call in model.calls}
    assert set(asked) == {"critic.tom-device", "critic.snark-audit", "critic.predictions"}
    assert "model: The maker believes" in inside("candidates", asked["critic.tom-device"])
    assert "secret" not in asked["critic.tom-device"]


def test_the_command_judges_only_when_asked_and_leaves_the_draft_alone(cli):
    draft = write("draft.md", DRAFT.replace("\n", "\r\n"))
    before = draft.read_bytes()
    with ModelServer(script(**HONEST, verdict="fail")) as server:
        assert cli("critic", draft, *server.flags).status == 0
        assert not server.calls
        ran = cli("critic", draft, "--judge", *server.flags)

    assert ran.status == 1
    assert "line 5: “I opened it”" in ran.out
    assert draft.read_bytes() == before


def test_an_unreachable_judge_is_exit_2(cli):
    with ModelServer(script()) as server:
        flags = server.flags

    assert cli("critic", write("draft.md", DRAFT), "--judge", *flags, "--retries", 0).status == 2


def test_the_inbox_waits_once_for_all_four_answers(cli):
    command = ("critic", write("draft.md", DRAFT), "--judge", "--model", "inbox", "--json")

    assert cli(*command).status == 3
    assert answer_inbox(script(**HONEST)) == 4
    assert cli(*command).json["dimensions"]["stance"]["verdict"] == "PASS"
