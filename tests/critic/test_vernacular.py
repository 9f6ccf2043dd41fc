from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from copydesk import critic, facts, text
from copydesk.critic import rates
from copydesk.critic.vernacular import facts_gate, run, sites
from copydesk.errors import InputError
from support.critic import constitute, judged, padded, set_targets, write


def restore(source, **options):
    return critic.restore_markers(text.parse(source), **options)


@pytest.mark.parametrize(
    ("uses", "target", "after"),
    [(7, 10, 7), (6, 10, 10), (6, 10.9, 10), (13, 10, 13), (14, 10, 10), (14, 9.1, 10)],
)
def test_a_rate_moves_only_from_outside_the_band_and_never_past_the_target(uses, target, after):
    set_targets({"maybe": target})

    [move] = restore(padded("Maybe it will. " * uses + "Perhaps it will. " * 9)).markers

    assert move.after.count == after


def test_a_pair_of_dashes_is_not_added_where_there_is_room_for_one():
    set_targets({"em-dash": 3})

    [move] = restore(padded("The hub (an old one) was dry. " * 4)).markers

    assert move.after.count == 2


def test_a_later_change_of_length_does_not_push_an_earlier_marker_past_its_target():
    set_targets({"colon-verdict": 4, "antithesis-not": 20})
    source = (
        "The hub is dry. That is, it has no oil. " * 5 + "We use steel rather than brass. " * 12
    )

    colon, _ = restore(padded(source, 1010)).markers

    assert colon.after.count == 3
    assert colon.after.rate <= 4


def test_one_marker_is_not_mended_at_the_cost_of_another():
    set_targets({"maybe": 0, "a-lot": 5})
    write(
        "writing-voice/operators.yaml",
        "operators: {marker: a-lot, find: much, replace: maybe a lot}",
    )

    assert not restore(padded("We like it much.")).changes


def test_a_marker_with_no_operator_is_listed_as_untouched(cli):
    set_targets({"a-lot": 0, "okay": 0})

    ran = cli("vernacular", write("draft.md", "It is okay a lot."), "--json")

    assert ran.json["untouched"] == ["a-lot"]
    assert [move["outcome"] for move in ran.json["markers"]] == ["untouched", "stuck"]
    assert "a-lot" in ran.err


def test_an_operator_is_found_however_the_markers_id_is_typed():
    write("writing-voice/idiolect.yaml", "markers: [{id: So_Initial, regex: So, essay_target: 0}]")

    assert restore("So we left.").after.source == "We left."


def test_an_author_adds_an_operator_as_data():
    set_targets({"a-lot": 9})
    write(
        "writing-voice/operators.yaml",
        "operators:\n- {marker: a-lot, find: 'a great deal( of)', replace: 'a lot\\1',"
        " unless: Sir}",
    )
    source = "A great deal of it leaked. Sir had a great deal of it. “A great deal of it.”"

    assert restore(padded(source)).after.source.startswith(
        source.replace("A great deal", "A lot", 1)
    )


def test_an_authors_operator_may_delete_but_may_not_change_a_fact():
    set_targets({"a-lot": 0})
    write("writing-voice/operators.yaml", r"operators: {marker: a-lot, find: 'a lot( in \d+)?'}")

    after = restore("We rode a lot. We spent a lot in 2019.").after

    assert after.source == "We rode. We spent a lot in 2019."


@pytest.mark.parametrize(
    ("operator", "message"),
    [
        ("{marker: alot, find: x}", "Did you mean “a-lot”"),
        ("{marker: a-lot, find: '('}", r"operator 1 \(a-lot\).*broken"),
        (r"{marker: a-lot, find: lot, replace: '\3'}", "“replace” is broken"),
    ],
)
def test_a_broken_operator_is_named(operator, message):
    set_targets({"a-lot": 0})
    write("writing-voice/operators.yaml", f"operators: [{operator}]")

    with pytest.raises(InputError, match=message):
        restore("We rode a lot.")


def test_an_edit_that_would_become_markup_is_left_and_costs_no_other():
    set_targets({"okay": 0})
    write(
        "writing-voice/operators.yaml",
        "operators: {marker: okay, find: 'okay then', replace: '*then*'}",
    )
    sound, unsound = "Okay, we can go.", "It was okay then."

    for count in (1, 12):
        after = restore(f"{sound}\n\n{unsound}\n\n" * count).after.source
        assert after == f"We can go.\n\n{unsound}\n\n" * count


@pytest.mark.parametrize("long_draft", [20_000, 0])
def test_the_facts_gate_reads_a_long_draft_as_it_does_a_short_one(monkeypatch, long_draft):
    monkeypatch.setattr(facts_gate, "_LONG_DRAFT", long_draft)
    source = "We run `ls` daily.\n\nI think it cost 40 pounds."
    before = text.parse(source)

    assert facts_gate.keeps_facts(
        before, text.parse(source.replace("I think it", "It")), ["I think"]
    )
    assert not facts_gate.keeps_facts(before, text.parse(source.replace("40", "45")), ["I think"])


def test_if_the_whole_result_fails_the_facts_gate_each_pass_is_checked(monkeypatch):
    set_targets({"okay": 0, "ai-connectives": 0})
    source = "Okay, we can go.\n\nHowever, it rained."

    def refusing_but_in_the_whole_draft(before, after, hedges):
        return len(after.blocks) == 1 or "But" not in after.source

    for module in (run, sites):
        monkeypatch.setattr(module, "keeps_facts", refusing_but_in_the_whole_draft)

    assert restore(source).after.source == "We can go.\n\nHowever, it rained."


def hedged(source, *quotes, target=50):
    constitute()
    set_targets({"i-think": target})
    report = judged(padded(source), unhedged_predictions=list(quotes or [source]))
    restored = critic.restore_markers(report.document, flags=critic.CriticFlags.of(report))
    return restored.after.source.split("\n\n")[0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("They will hate it.", "I think they will hate it."),
        ("The buyers want less.", "I think the buyers want less."),
        ("Managers will skip it.", "I think managers will skip it."),
        ("But they will hate it.", "But I think they will hate it."),
        ("When it rains, they will hate it.", "When it rains, I think they will hate it."),
        ("Odette will hate it.", "I think Odette will hate it."),
        ("NASA wants it.", "I think NASA wants it."),
        ("Rose Tyler wants it.", "I think Rose Tyler wants it."),
        ("Will believes it will hold.", "Will believes it will hold, I think."),
        ("Waters believes it.", "Waters believes it, I think."),
    ],
)
def test_i_think_is_restored_and_no_name_loses_its_capital(before, after):
    assert hedged(before) == after


@pytest.mark.parametrize(
    "source",
    [
        "They will hate all 12 of them.",
        "They will hate its “sealed for life” label.",
        "They will probably hate it.",
        "Will they hate it?",
        "Expect them to hate it.",
        "<!-- lock -->They will hate it.<!-- /lock -->",
    ],
)
def test_i_think_is_kept_off_receipts_hedges_questions_commands_and_locks(source):
    assert hedged(source, "hate") == source


def test_i_think_is_restored_only_where_flagged_and_never_past_the_target():
    source = "It is red. They want it. She fears it. He hates it."

    after = hedged(source, "They want it", "She fears it", "He hates it", target=2.5)

    assert after.count("I think") == 2
    assert after.startswith("It is red.")


def test_flags_from_a_report_are_used_only_on_the_draft_that_it_describes(cli):
    constitute()
    set_targets({"i-think": 5, "okay": 0})
    source = padded("They will hate it. Okay, we can go.")
    draft = write("draft.md", source)
    write("v.yaml", "unhedged-predictions: [They will hate it]")
    cli("critic", draft, "--verdicts", "v.yaml", "--report", "report.json")

    fresh = cli("vernacular", draft, "--critic-flags", "report.json")
    stale = cli("vernacular", write("draft.md", source + " More."), "--critic-flags", "report.json")

    assert fresh.out.startswith("I think they will hate it. We can go.")
    assert stale.out.startswith("They will hate it. We can go.")
    assert "changed since" in stale.err
    assert cli("vernacular", draft, "--critic-flags", write("x.json", "{}")).status == 2


def test_only_in_place_writes_and_it_keeps_the_encoding(cli):
    set_targets({"ai-connectives": 0})
    source = "# Café\r\n\r\nIt held. However,\r\nit bent 🚲.\r\n"
    result = source.replace("However,", "But")
    draft = Path("draft.md")
    draft.write_bytes(source.encode("utf-16"))

    assert cli("vernacular", draft).out == result
    assert "+It held. But" in cli("vernacular", draft, "--diff").out
    assert draft.read_bytes() == source.encode("utf-16")
    assert cli("vernacular", draft, "--in-place").status == 0
    assert draft.read_bytes() == result.encode("utf-16")


def test_a_saved_log_replays_to_the_same_diff_and_on_no_other_draft(cli):
    set_targets({"okay": 0, "so-initial": 0, "maybe": 0})
    draft = write("draft.md", "Okay, so, maybe we can go. It rained.\n")

    made = cli("vernacular", draft, "--diff", "--log", "log.json")

    assert "+Perhaps we can go." in made.out
    assert cli("vernacular", draft, "--diff", "--replay", "log.json").out == made.out
    assert cli("vernacular", write("other.md", "Other."), "--replay", "log.json").status == 2
    assert cli("vernacular", draft, "--log", draft).status == 2


def test_without_an_idiolect_the_command_points_to_init(cli):
    ran = cli("vernacular", write("draft.md", "Fine."))

    assert ran.status == 2
    assert "critic init" in ran.err


PIECES = (
    "Okay, so we left at 9.",
    "So, you know, it was kind of late, right?",
    "However, the hub (an old one) was dry.",
    "Moreover, Zoë — who rides daily — agreed.",
    "Perhaps we use steel rather than brass.",
    "I think it takes weeks, not months.",
    "The hub is dry. That is, it has no oil.",
    "The rim is true: maybe it\nwill last.",
    "We stripped the frame and washed every bearing in paraffin before the others had arrived; "
    "however, nobody in the workshop could remember which of the trays held the cones for it.",
    "It says <!-- lock -->However, maybe — or not — it is okay, right?<!-- /lock --> on the box.",
    "She said “Okay, so perhaps (or not) we go.”",
    "Run `so, maybe -- x` or read [However, perhaps](https://example.org/a--b).",
    "\n\n",
    "\n\n- ",
)
MARKERS = ("em-dash", "antithesis-not", "colon-verdict", "ai-connectives", "okay", "you-know")
MARKERS += ("right-tag", "kind-of", "so-initial", "maybe", "i-think", "sentence-length")


@given(
    pieces=st.lists(st.sampled_from(PIECES), min_size=3, max_size=12),
    targets=st.fixed_dictionaries(dict.fromkeys(MARKERS, st.sampled_from([0, 4, 15, 40, None]))),
    newline=st.sampled_from(["\n", "\r\n"]),
)
def test_the_guarantees_hold_for_any_draft_and_targets(pieces, targets, newline):
    set_targets(targets)
    before = text.parse(" ".join(pieces).replace("\n", newline))

    restored = critic.restore_markers(before)

    after = restored.after
    assert not critic.restore_markers(after).changes
    assert critic.replay(before, restored.to_json()) == after.source
    assert untouchable(after) == untouchable(before)
    assert not facts.compare(before, after, allow_hedges=["I think", "kind of"]).certain
    for move in restored.markers:
        if move.outcome == "moved" and move.before.marker.id != "sentence-length":
            was, now = (rates.gap(r.marker, r.count, r.words) for r in (move.before, move.after))
            assert was * now >= -1e-6 or rates.standing_of(move.before) == "within"


def untouchable(document):
    spans = [*document.locks, *(mark.span for mark in document.marks)]
    quotations = [document.prose[start:end] for start, end in document.quotations]
    return [document.quote(span) for span in spans], quotations


def test_a_pattern_that_takes_in_the_full_stop_before_it_is_still_moved():
    write(
        "writing-voice/idiolect.yaml",
        r"markers: [{id: so-initial, regex: '\. So\b', essay_target: 0}]",
    )

    assert restore("It rained. So we left.").after.source == "It rained. We left."


ASIDE = "We measured the mean (and variance) of each run. "


@pytest.mark.parametrize("dash", [" - ", " -- ", "—", " – "])
def test_a_new_dash_is_the_one_that_the_author_types(dash):
    critic.init(Path(), [text.parse(f"It rained{dash}hard{dash}all day long. " * 30)])

    restored = critic.restore_markers(text.parse(ASIDE * 30))

    assert f"the mean{dash}and variance{dash}of each" in restored.after.source


def test_one_stray_rule_is_not_taken_for_the_authors_dash():
    set_targets({"em-dash": 100})

    restored = critic.restore_markers(text.parse(f"Notes --- draft two.\n\n{ASIDE * 5}"))

    assert "mean — and variance — of" in restored.after.source
    assert restored.after.source.count("---") == 1


def test_a_marker_that_is_on_target_is_not_named(cli):
    set_targets({"a-lot": 0, "okay": 0})

    ran = cli("vernacular", write("draft.md", "It is fine."))

    assert ran.err == "No marker is far from its target.\n0 edits.\n"
