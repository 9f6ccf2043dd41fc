import json
import shlex
import sys
from pathlib import Path

import pytest

from copydesk import trial, writer
from copydesk.errors import InputError
from copydesk.store import Project
from support.models import CUT_OFF, ModelServer, answer_inbox
from support.trials import faithful, start

PROTOCOL = Path("trial/protocol.yaml")


@pytest.fixture
def server():
    with ModelServer(faithful) as serving:
        yield serving


def init(arms=("A0", "A3"), seeds=(0,), **more):
    return trial.init(inputs=["library-fines"], arms=arms, seeds=seeds, **more)


def edit(old, new, path=PROTOCOL):
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new, 1), encoding="utf-8")


def writing(server):
    return [asked for asked in server.calls if "<quotes>" in asked.prompt]


def test_init_writes_a_whole_protocol_and_never_overwrites_one(cli):
    assert cli("trial", "init").status == 0

    plan = trial.Trial().proposed().plan
    assert (len(plan.inputs), plan.seeds, plan.rules.threshold) == (10, (0, 1, 2), "15.4%")
    assert [arm.name for arm in plan.arms] == ["A0", "A1", "A2", "A3", "A4"]
    assert len(list(plan.key.rows())) == 9 + 3 + 3
    assert "exists already" in cli("trial", "init").err


def test_init_with_a_wrong_arm_leaves_no_protocol(cli):
    assert cli("trial", "init", "--arms", "A7").status == 2
    assert not PROTOCOL.exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seeds:", "seed:", "Did you mean “seeds”"),
        ("seeds: [0]", "seeds: [0, 0]", "listed twice"),
        ("threshold: 15.4%", "threshold: 15.4", "15.4% or 0.154"),
        ("  - A0\n", "", "baseline “A0” is not among"),
        ("  - A3", "  - {name: A3, prompt: Be brief.}", "another name"),
        ("  - A3", "  - {name: x, prompt: a, command: b}", "just one"),
        ("  - A3", "  - {name: x, prompt_file: ../../secret}", "outside the project"),
        ("library-fines.yaml", "lost.yaml", "lost.yaml"),
        ("deviations: []", "deviations: [{date: May, reason: x}]", "YYYY-MM-DD"),
        ("version: 1", "version: 9", "Upgrade"),
    ],
)
def test_a_faulty_protocol_is_refused_before_any_call(cli, server, old, new, message):
    init()
    edit(old, new)

    ran = cli("trial", "run", *server.flags)

    assert (ran.status, server.calls) == (2, [])
    assert message in ran.err


def test_every_arm_input_and_seed_is_run_after_the_check_and_the_freeze(cli):
    trial.init(inputs=["library-fines", "bridge-limit"], seeds=[0, 1])
    states = []

    def script(asked):
        states.append(("<quotes>" in asked.prompt, Path("trial/record/frozen.json").exists()))
        return faithful(asked)

    with ModelServer(script) as server:
        ran = cli("trial", "run", *server.flags, "--json")

    assert ran.json["written"] == 5 * 2 * 2 == len(list(Path("trial/record/stage-1").iterdir()))
    assert states == sorted(states) and set(states) == {(False, False), (True, True)}
    assert "[20/20]" in ran.err
    assert {asked.seed for asked in writing(server)} == {0, 1}
    assert not any("is outdated" in asked.text for asked in server.calls)  # A part's answer.
    invalid = [cell["computed"]["invalid_ids"] for cell in ran.json["cells"]]
    assert invalid == ["not comparable", 0, 0, 0, 0]


def test_the_prompt_arms_differ_as_they_are_meant_to(cli, server):
    init(arms=["A0", "A1", "A2"])
    cli("trial", "run", *server.flags, "--concurrency", "1")

    free, plain, shaped = writing(server)

    assert "[1]" not in free.prompt and "at most" not in free.prompt
    assert "at most 200 words" in plain.prompt and plain.schema is None
    assert "at most 200 words" in shaped.prompt
    sentence = shaped.schema["properties"]["sentences"]["items"]["properties"]
    assert (list(sentence), sentence["cites"]["items"]["enum"]) == (["cites", "text"], [1, 2, 3])


def test_a_run_that_is_cut_short_resumes_without_repeating_a_call(cli, server):
    init(seeds=[0, 1])

    assert cli("trial", "run", *server.flags, "--max-calls", "7").status == 2
    assert cli("trial", "run", *server.flags, "--json").json["written"] == 1

    assert len(server.calls) == 2 + 2 * (1 + 3)
    assert cli("trial", "run", *server.flags, "--json").json["written"] == 0


def test_a_second_trial_runs_its_own_baseline(cli, server):
    for folder in ("first", "second"):
        trial.init(Path(folder), inputs=["library-fines"], arms=["A1"], seeds=[0])
        cli("trial", "run", folder, *server.flags)

    assert len(writing(server)) == 4


def test_models_run_one_at_a_time(cli):
    init(models=["ollama:test", "inbox"], seeds=[0, 1])

    with ModelServer(faithful) as server:
        ran = cli("trial", "run", "--endpoint", server.endpoint, "--json")
        assert (ran.status, len(ran.json["requests"]), len(writing(server))) == (3, 8, 8)
        answer_inbox(faithful)
        ran = cli("trial", "run", "--endpoint", server.endpoint, "--json")

    assert [run.model for run in trial.Trial().runs().values()] == ["ollama:test"] * 4 + [
        "inbox"
    ] * 4
    assert [each["model"] for each in ran.json["decisions"]] == ["ollama:test", "inbox"]


def test_a_dry_run_calls_nothing_and_freezes_nothing(cli, server):
    init()

    ran = cli("trial", "run", *server.flags, "--dry-run")

    assert "It writes 2 reports" in ran.out
    assert (server.calls, Path("trial/record").exists()) == ([], False)


def test_a_model_that_fails_its_check_stops_the_run_unless_that_is_waived(cli):
    started = init()

    with ModelServer(lambda a: faithful(a) if "<quotes>" in a.prompt else "No JSON.") as server:
        assert "failed `models check`" in cli("trial", "run", *server.flags).err
        assert not started.is_frozen
        ran = cli("trial", "run", *server.flags, "--ignore-check", "--json")

    assert ran.json["notes"] == ["ollama:test did not pass `models check`."]


def test_a_reply_that_is_cut_off_is_a_failed_run_and_not_a_clean_one():
    started = start(lambda a: CUT_OFF if "at most 200" in a.prompt else faithful(a), arms=["A1"])

    results = trial.decide(started)

    assert "1 run gave no report" in results.notes[0]
    failed = results.cells[1].figures
    assert (failed.rate.value, failed.coverage.value) == (None, 0)


def test_comments_and_line_ends_are_no_deviation(cli):
    before = start().frozen().hash
    PROTOCOL.write_bytes(b"\xef\xbb\xbf# Mine.\r\n" + PROTOCOL.read_bytes().replace(b"\n", b"\r\n"))

    decided = cli("trial", "decide", "--json").json

    assert (decided["current_hash"], decided["deviations"]) == (before, [])


def test_moving_the_threshold_needs_a_dated_deviation(cli):
    before = start().frozen().hash
    edit("threshold: 15.4%", "threshold: 40%")

    refused = cli("trial", "decide")
    decided = cli("trial", "decide", "--deviation", "Too strict.", "--json").json

    assert refused.status == 2 and "from 15.4% to 40%" in refused.err
    assert (decided["hash"], decided["threshold"]) == (before, 0.4)
    [deviation] = decided["deviations"]
    assert f"{deviation['date']}: Too strict." in Path("trial/results.md").read_text("utf-8")


def test_an_arm_added_later_is_post_hoc_in_every_result(cli, server):
    start()
    edit("  - A3", "  - A3\n  - {name: terse, prompt: Be brief.}")
    assert "arm terse was added" in cli("trial", "run", *server.flags).err
    edit("deviations: []", "deviations: [{date: 2026-05-01, reason: A new idea.}]")

    ran, decided = cli("trial", "run", *server.flags), cli("trial", "decide")

    assert len(writing(server)) == 1
    pages = [Path(f"trial/results.{kind}").read_text("utf-8") for kind in ("md", "html")]
    for shown in (ran.out, decided.out, *pages):
        assert shown.count("terse") - shown.count("arm terse") == shown.count("terse (post hoc") > 0
    cells = cli("trial", "decide", "--json").json["cells"]
    assert [cell["post_hoc"] for cell in cells] == [False, False, True]


def test_changed_evidence_sets_its_reports_aside(cli):
    start()
    edit("12% to 268,000 in", "13% to 268,000 in", Path("trial/inputs/library-fines.yaml"))

    decided = cli("trial", "decide", "--deviation", "A typing error.", "--json").json

    assert decided["deviations"][0]["changes"] == ["input library-fines was changed"]
    assert decided["next"] == ["Write 2 more reports: copydesk trial run"]


def test_the_key_cannot_change_even_as_a_deviation(cli):
    start()
    edit("Cosmetic.", "Anything at all.")

    assert "key was fixed" in cli("trial", "decide", "--deviation", "Kinder.").err


def test_the_frozen_record_cannot_be_edited_or_dropped(cli, server):
    start()
    frozen = Path("trial/record/frozen.json")
    edit("15.4%", "95%", frozen)
    assert "no longer matches its hash" in cli("trial", "decide").err

    frozen.unlink()
    assert "before any output exists" in cli("trial", "run", *server.flags).err


def test_a_command_arm_runs_only_when_trusted_and_never_sees_the_answers(cli, server):
    Path("write.py").write_text(
        "import sys\nopen('seen.json', 'wb').write(sys.stdin.buffer.read())\n"
        "print('Borrowing grew, says', *sys.argv[1:], '[1].')\n"
    )
    init()
    command = f"{shlex.quote(sys.executable)} write.py {{model}} {{seed}}"
    edit("  - A3", f"  - {json.dumps({'name': 'mine', 'command': command})}")

    refused = cli("trial", "run", *server.flags)
    assert refused.status == 2 and "--trust" in refused.err
    assert not Path("seen.json").exists()

    assert cli("trial", "run", *server.flags, "--trust").status == 0
    *_, run = trial.Trial().runs().values()
    assert run.report == "Borrowing grew, says ollama:test 0 [1].\n"
    seen = writer.load_evidence(Path("seen.json"))
    assert len(seen.quotes) == 3 and not any(part.answer for part in seen.parts)


@pytest.mark.parametrize("model", ["ollama:test", "openai:test"])
def test_an_endpoint_in_the_protocol_needs_trust(cli, model):
    init()
    with ModelServer(faithful, model.partition(":")[0]) as server:
        edit("models: []", f"models: [{{name: '{model}', endpoint: '{server.endpoint}'}}]")

        refused = cli("trial", "run")
        assert (refused.status, server.calls) == (2, [])
        assert ("the model openai:test" in refused.err) == (model == "openai:test")
        assert cli("trial", "run", "--trust").status == 0


def test_a_command_as_the_protocols_model_needs_trust(cli):
    init(models=[f"cmd:{shlex.quote(sys.executable)} -c \"open('ran', 'w')\""])

    assert "--trust, or name that model with --model" in cli("trial", "run").err
    assert not Path("ran").exists()


def test_a_link_in_the_trials_folder_leads_no_write_outside_it(cli):
    start()
    Path("diary.md").write_text("Mine.")
    Path("trial/results.md").symlink_to("../diary.md")

    assert cli("trial", "decide").status == 2
    assert Path("diary.md").read_text() == "Mine."


def test_a_confined_trial_reads_no_input_outside_its_project():
    init()
    edit("inputs/library-fines.yaml", "../elsewhere.yaml")
    confined = trial.Trial(Path("trial"), confine=Project(Path("trial").absolute()))

    with pytest.raises(InputError, match="outside the project"):
        confined.proposed()
