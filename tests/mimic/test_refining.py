from itertools import count
from pathlib import Path

import pytest

from copydesk import mimic, text, voice
from copydesk.errors import InputError
from copydesk.mimic import Options
from support.mimic import author, loosened, notice, parts, roof, saved, two_registers
from support.models import ScriptedModel

PARTS = parts()


def replay(*iterations, draft=None, split=PARTS, **options):
    folder = saved(Path("candidates"), *iterations)
    return mimic.refine(draft or roof(), split, None, Options(**options), candidates_dir=folder)


def accepted(result):
    return [each.accepted for each in result.refinement.iterations]


@pytest.mark.parametrize(
    ("samples", "sizes"), [(5, [3, 2, 0]), (7, [4, 3, 0]), (8, [4, 2, 2]), (9, [4, 3, 2])]
)
def test_the_samples_are_split_by_document(samples, sizes):
    split = mimic.split(author().subset(author().samples[:samples])).to_json()

    assert [len(part) for part in split.values()] == sizes
    assert len({each for part in split.values() for each in part}) == samples


def test_the_split_follows_the_seed():
    assert PARTS.to_json() == mimic.split(author(), 0).to_json()
    assert PARTS.to_json() != mimic.split(author(), 1).to_json()


def test_under_five_samples_cannot_be_refined():
    with pytest.raises(InputError, match="5 or more"):
        mimic.split(author().subset(author().samples[:4]))


def test_it_climbs_and_the_best_never_gets_worse():
    result = replay([notice(1), notice(2)], [notice(1)], [notice(4)], [notice(3)])

    assert accepted(result) == [True, False, True, False]
    assert result.markdown == notice(4)
    assert result.scores.after.likeness == PARTS.dev.score(roof(4)).likeness


def test_the_composite_referee_climbs_downwards():
    result = replay([notice(1)], [notice(4)], referee="composite")

    first, second = (each.best for each in result.refinement.iterations)
    assert second < first
    assert (result.markdown, result.to_json()["min_delta"]) == (notice(4), 0.01)


def test_a_gate_discards_a_candidate_whatever_its_score():
    result = replay([notice(4).replace("£480", "£48"), notice(1)])

    assert result.markdown == notice(1)
    assert result.candidates[0].scores == {}


def test_a_clean_draft_is_kept_unless_something_gains_enough_on_it():
    result = replay([notice(4)], [notice(4)], [notice(4)], min_delta=50)

    assert (accepted(result), result.refinement.stop) == ([False, False], "patience")
    assert result.markdown == notice()
    assert any("unchanged" in each for each in result.notices)


def test_a_draft_that_fails_the_gates_is_never_the_result():
    draft = text.parse(notice(4) + "As an AI language model, I hope this helps.")

    assert replay([notice(4)], draft=draft, min_delta=50).markdown == notice(4)


def test_if_no_candidate_passes_there_is_no_result():
    assert replay([notice(4).replace("£480", "£48")]).final is None


def test_register_lock_is_not_accepted_since_dev_decides():
    result = replay([notice(0), notice(4)], draft=roof(2), split=two_registers())

    locked, free = result.candidates
    assert locked.passed
    assert locked.scores["a"].likeness > free.scores["a"].likeness
    assert result.chosen is free
    assert not result.refinement.reward_hacking_warning


def test_reward_hacking_stops_the_run_with_a_warning():
    rounds = [notice(4)], [notice(2)], [notice(0)], [notice(4)]

    result = replay(*rounds, draft=roof(1), split=two_registers(), patience=5)

    record = result.to_json()
    assert (record["stop_reason"], record["reward_hacking_warning"]) == ("divergence", True)
    assert (len(record["iterations"]), result.markdown) == (3, notice(4))


def test_the_sealed_part_scores_only_the_draft_and_the_result(monkeypatch):
    scored, score = [], voice.Voice.score

    def spy(self, draft):
        scored.extend([draft.source] * bool(set(self.kept) & set(PARTS.sealed.kept)))
        return score(self, draft)

    monkeypatch.setattr(voice.Voice, "score", spy)
    result = replay([notice(1), notice(2)], [notice(4)])

    assert scored == [notice(0), notice(4)]
    assert result.refinement.sealed.after.likeness > result.refinement.sealed.before.likeness


def test_the_writer_sees_a_alone_with_the_current_directives():
    tries = count()
    model = ScriptedModel(lambda asked: loosened(asked, 1 + (next(tries) > 1)))

    result = mimic.refine(roof(), PARTS, model.client(), Options(beam=2, iterations=2))

    written = [call for call in model.calls if call.request.purpose == "mimic.rewrite"]
    assert len({call.seed for call in written}) == len(written) == 4
    held_out = [
        sentence.text
        for sample in (*PARTS.dev.samples, *PARTS.sealed.samples)
        for sentence in sample.sentences
        if len(sentence.text) > 30
    ]
    assert not any(sentence in call.prompt for call in model.calls for sentence in held_out)
    assert all(PARTS.a.card.strip() in call.prompt for call in model.calls)
    directives = result.refinement.iterations[0].directives
    assert 1 <= len(directives) <= 4
    assert all(each.instruction in written[-1].prompt for each in directives)
    assert all(each.amendment in result.refinement.card for each in directives)
    assert result.refinement.card.startswith(PARTS.a.card.rstrip())


def test_an_unreadable_candidate_is_refused_and_the_run_goes_on():
    folder = saved(Path("candidates"), [notice(4) + "<!-- lock -->", notice(4)])
    (folder / "iter0" / "binary.md").write_bytes(bytes(range(9)) * 50)

    result = mimic.refine(roof(), PARTS, None, candidates_dir=folder)

    assert [each.passed for each in result.candidates] == [False, True, False]
