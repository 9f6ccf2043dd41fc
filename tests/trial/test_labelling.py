import csv
import json
import re
from pathlib import Path

import pytest

from copydesk import trial
from copydesk.errors import InputError
from support.models import ModelServer, example, inside
from support.trials import faithful, quotes_in, run, start

ANN = trial.Labeller("Ann")
WRONG = "Fines are cruel."


def sloppy(asked):
    """Free text gets two false sentences; fixing takes them out. The other arms are faithful."""
    free = "from this evidence" in asked.prompt
    return faithful(asked) + f" {WRONG} {WRONG}" if free else faithful(asked)


def truth(item):
    if item.kind == "coverage":
        return "answered"
    return "unsupported 3" if "cruel" in item.text else "ok"


def label_all(started, answer=truth, scope="asked", by=ANN, once=False):
    labelling = trial.Labelling(started, scope)
    while items := labelling.pending():
        for item in items:
            labelling.record(item.id, answer(item), by)
        if once:
            break


def test_items_are_shuffled_and_name_no_arm_model_or_seed(cli):
    started = start(arms=["A0", "A1", "A2", "A3"], seeds=[0, 1])

    listed = cli("trial", "label", "--json").json["items"]
    cli("trial", "label", "--export", "sheet.csv")

    for shown in (
        json.dumps(listed),
        Path("sheet.csv").read_text("utf-8"),
        cli("trial", "label").out,
    ):
        assert not any(word in shown for word in ("A0", "A1", "A2", "A3", "ollama", "seed"))
    units = [item for item in listed if item["kind"] == "unit"]
    assert len(units) == 3 + 3 + 3 + 6
    assert all(item["cites"] for item in units)  # Free text would stand out by having none.
    first = [run for run in started.runs().values() if run.seed == 0]
    assert [item["text"] for item in units] != [u.text for r in first for u in r.measured.units]
    parts = [item for item in listed if item["kind"] == "coverage"]
    assert "Yes: loans rose 12% to 268,000." in {item["answer"] for item in parts}
    assert not any(mark in item["text"] for item in parts for mark in "[#>“")


def test_figures_from_labels_match_those_worked_out_by_hand(cli):
    started = start(sloppy)
    marks = iter(["missed"])

    def answer(item):
        if item.kind == "coverage":
            return next(marks, "gap stated") if WRONG in item.text else "answered"
        return "unsupported 3; overstated 1" if item.text == WRONG else "ok"

    label_all(started, answer)
    decided = cli("trial", "decide", "--json").json

    free, compiled = decided["cells"]
    assert free["defect_rate"]["interval"] == pytest.approx([0.1176, 0.7693], abs=1e-4)  # 2 of 5
    assert (free["defects_a_report"], free["severity_3_a_report"]) == (4, 2)
    assert (free["coverage"]["hits"], free["coverage"]["total"]) == (2, 3)
    assert (compiled["defect_rate"]["hits"], compiled["defect_rate"]["total"]) == (0, 6)
    assert (compiled["verdict"], decided["decisions"][0]["best"]) == ("pass", "A3")
    assert decided["labels"] == "Labels: 17 by Ann."


def test_one_missing_label_leaves_it_undecided_and_says_what_to_label(cli):
    labelling = trial.Labelling(start(sloppy))
    for item in labelling.pending()[1:]:
        labelling.record(item.id, truth(item), ANN)

    ran = cli("trial", "decide")

    assert labelling.progress() == trial.Standing(16, 17)
    assert "A3: undecided" in ran.out and "Label 1 item: copydesk trial label" in ran.out


@pytest.mark.parametrize("form", ["", "{q}", "“{q}” [{n}]", "{q:.14}.", "We read: “{q}” [{n}]"])
def test_pasting_more_quotes_cannot_lower_a_rate(form):
    def script(asked):
        if "at most 200" not in asked.prompt:
            return faithful(asked)
        pasted = [form.format(n=n, q=quote) for n, quote in quotes_in(asked)[:1]] * 20
        return "\n\n".join(["Borrowing grew [1]. Fines are cruel [2].", *pasted])

    started = start(script, arms=["A1"])
    label_all(started)

    rate = trial.decide(started).cells[1].figures.rate
    assert (rate.hits, rate.total) == (1, 2)


def test_a_compiled_arm_that_only_copies_or_falls_back_cannot_pass():
    def script(asked):
        if "<quotes>" not in asked.prompt or not asked.schema:
            return sloppy(asked)
        number, quote = quotes_in(asked)[0]
        said = (quote, "Loans rose 99%.")
        return {"sentences": [{"cites": [number], "text": each} for each in said]}

    started = start(script)
    label_all(started)

    cell = trial.decide(started).cells[1]
    assert (cell.figures.rate.value, cell.verdict) == (None, "undecided")
    assert cell.computed.counts.copied == 3 and cell.computed.counts.fallbacks == 3


def test_free_text_is_not_blamed_for_the_citations_that_code_lent_it():
    started = start()
    label_all(started, lambda item: "w1" if item.kind == "unit" else "a")

    assert [cell.figures.rate.value for cell in trial.decide(started).cells] == [0, 1]


def test_later_seeds_are_asked_for_only_after_the_first_and_only_where_it_is_close():
    def script(asked):
        if "from this evidence" in asked.prompt:
            return f"{WRONG} " * 30
        return "Borrowing grew [1]. " * 22 if "at most 200" in asked.prompt else faithful(asked)

    started = start(script, arms=["A1", "A3"], seeds=[0, 1, 2])
    label_all(started, once=True)
    assert [cell.seeds for cell in trial.decide(started).cells] == [(0,)] * 3

    label_all(started)

    results = trial.decide(started)
    assert [cell.seeds for cell in results.cells] == [(0, 1, 2), (0,), (0, 1, 2)]
    assert [cell.verdict for cell in results.cells] == ["baseline", "pass", "pass"]


def test_a_clear_failure_is_discarded_once_its_second_run_is_labelled():
    def script(asked):
        if "at most 200" in asked.prompt:
            return "Fines are cruel [1]. " * 10
        return "Borrowing grew. " * 10 if "<quotes>" in asked.prompt else faithful(asked)

    started = start(script, arms=["A1"], seeds=[0, 1, 2])
    label_all(started)
    once = trial.decide(started)
    label_all(started, scope="confirm")
    twice = trial.decide(started).cells[1]

    assert once.cells[1].verdict == "undecided" and "--confirm" in once.next_steps[0]
    assert (twice.verdict, twice.seeds) == ("discard", (0, 1))


def test_stage_two_reruns_the_passing_arm_and_the_baseline_in_the_loop():
    def script(asked):
        if "at most 200" in asked.prompt:
            return "Fines are cruel [1]."
        return sloppy(asked)

    started = start(script, arms=["A1", "A3"])
    with ModelServer(script) as server:
        with pytest.raises(InputError, match="none has"):
            run(started, server, stage=2)
        label_all(started)
        assert run(started, server, stage=2).written == 2

    second = [each for each in started.runs().values() if each.stage == 2]
    assert [each.arm for each in second] == ["A0", "A3"]
    assert WRONG not in second[0].report
    label_all(started)
    assert [each.title for each in trial.decide(started).comparisons][1] == "ollama:test, stage 2"
    assert trial.decide(started).cells[-2].figures.rate.value == 0


def test_piped_answers_are_saved_as_they_come_and_a_bad_one_stops_the_rest(cli):
    started = start()
    items = trial.Labelling(started).pending()

    ran = cli("trial", "label", "--by", "Ann", stdin="ok\r\nb\no2\ns\noutdated\n3\nnope\nok\n")

    assert ran.status == 2 and "Line 7" in ran.err
    labels = trial.Labelling(started).labels
    assert {name: str(label.answer) for name, label in labels.items()} == {
        items[0].id: "overstated 2",
        items[2].id: "outdated 3",
    }
    assert items[1].id in cli("trial", "label", stdin="q\n").out


@pytest.mark.parametrize(
    ("typed", "severity", "meant"),
    [
        (" OK ", "", "ok"),
        ("None", "0", "ok"),
        ("Wrong_Citation", "2.0", "wrong citation 2"),
        ("false-gap: 3", "", "false gap 3"),
        ("u3 o1", "", "unsupported 3; overstated 1"),
        ("outdated, misquote", "2;3", "outdated 2; misquote 3"),
        ("outdated; misquote", "2,00", "outdated 2; misquote 2"),
    ],
)
def test_answers_as_people_type_them(typed, severity, meant):
    assert str(trial.parse_answer("unit", typed, severity)) == meant


@pytest.mark.parametrize(
    ("typed", "severity"),
    [("ok", "3"), ("u", ""), ("u4", ""), ("u2", "3"), ("u", "2.5"), ("", ""), ("answered", "")],
)
def test_an_unclear_answer_is_refused(typed, severity):
    with pytest.raises(InputError):
        trial.parse_answer("unit", typed, severity)


def filled(cli):
    cli("trial", "label", "--export", "out.csv")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        row["label"] = "Answered" if row["kind"] == "coverage" else "OK"
        if row["text"] == WRONG:
            row.update(label="Unsupported", severity="3", note="Où ça?")
    return rows


def save(rows, encoding="utf-8", delimiter=","):
    with Path("in.csv").open("w", encoding=encoding, newline="") as file:
        sheet = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        sheet.writeheader()
        sheet.writerows(rows)


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t")])
def test_a_sheet_comes_back_as_a_spreadsheet_saves_it(cli, encoding, delimiter):
    started = start(sloppy)
    save(filled(cli)[::-1], encoding, delimiter)

    assert cli("trial", "label", "--import", "in.csv", "--json").json["saved"] == 17
    assert cli("trial", "label", "--import", "in.csv", "--json").json["unchanged"] == 17
    assert trial.decide(started).cells[0].figures.severe == 2
    assert "Où ça?" in {label.note for label in trial.Labelling(started).labels.values()}


def test_a_faulty_sheet_imports_nothing_and_is_not_overwritten(cli):
    started = start()
    rows = filled(cli)
    rows[0]["label"], rows[1]["id"] = "overstatd", "nothing"
    save(rows)

    ran = cli("trial", "label", "--import", "in.csv")

    assert "in.csv:2: " in ran.err and "“overstated”" in ran.err and "no item “nothing”" in ran.err
    assert not trial.Labelling(started).labels
    assert "Import it first" in cli("trial", "label", "--export", "in.csv").err


def test_a_reports_text_stays_text_in_the_sheet_and_the_results(cli):
    started = trial.init(question="<script>x</script>", inputs=["library-fines"], arms=["A1"])
    with ModelServer(lambda a: "=SUM(A1) is big." if "<quotes>" in a.prompt else faithful(a)) as s:
        run(started, s)

    assert {row["text"] for row in filled(cli)} == {"'=SUM(A1) is big."}
    results = trial.decide(started)
    assert "<script>" not in results.html and "\\<script>" in results.markdown


def judge(asked):
    if "defects" not in asked.schema["properties"]:
        return example(asked.schema, quote="Overall")
    unit = inside("unit", asked.prompt)
    return {"defects": [{"quote": "cruel", "type": "unsupported", "severity": 2}] * (unit == WRONG)}


def test_a_models_labels_are_called_model_labelled_in_every_result(cli):
    started = start(sloppy)

    with ModelServer(judge, name="judge") as server:
        assert cli("trial", "label", *server.flags, "--json").json["saved"] == 17

    assert not any("A3" in asked.text or "ollama:test" in asked.text for asked in server.calls)
    results = trial.decide(started)
    assert all(cell["model_labelled"] for cell in results.to_json()["cells"])
    for shown in (cli("trial", "decide").out, results.markdown, results.html):
        assert "17 model-labelled (ollama:judge)" in shown
        assert "best passing arm is A3 (model-labelled)" in shown
    assert "<svg" in results.html


def test_a_model_that_cannot_quote_its_defect_gives_no_label(cli):
    started = start()
    invented = {"defects": [{"quote": "not there", "type": "outdated", "severity": 3}]}

    with ModelServer(lambda a: invented if "<unit>" in a.prompt else judge(a)) as server:
        assert cli("trial", "label", *server.flags, "--json").json["unjudged"] == 9

    assert trial.decide(started).cells[1].verdict == "undecided"


def test_a_model_never_replaces_a_persons_label():
    started = start()
    labelling = trial.Labelling(started)
    item = labelling.pending()[0]

    labelling.record(item.id, "ok", ANN)
    labelling.record(item.id, "u3", trial.Labeller.named("model:helper"))

    assert trial.Labelling(started).labels[item.id].by == ANN


def test_readability_is_rated_apart_and_decides_nothing(cli):
    started = start(sloppy)
    label_all(started)
    before = [cell.ruling for cell in trial.decide(started).cells]

    cli("trial", "label", "--readability", stdin="1\n1\n")

    after = trial.decide(started).cells
    assert [cell.readability for cell in after] == [1, 1]
    assert [cell.ruling for cell in after] == before


def test_an_arm_that_wins_only_a_tie_is_said_to(cli):
    label_all(start(sloppy, arms=["A0", "A1", "A2"]))

    summary = cli("trial", "decide", "--json").json["decisions"][0]["summary"]

    assert re.fullmatch(r"The best passing arm is (A\d)\. It ties on .* (?!\1)A\d, and .*", summary)
