import pytest
from hypothesis import given, strategies as st

from copydesk.errors import InputError
from copydesk.revise import Attempt, Limits, climb


def run(start, rounds, **limits):
    """Each round is a list of scores, or of (score, seen score) pairs."""

    def attempt(score):
        return Attempt(score, *(score if isinstance(score, tuple) else [score]))

    def propose(state):
        done = len(state.rounds)
        return list(map(attempt, rounds[done])) if done < len(rounds) else None

    return climb(None if start is None else attempt(start), propose, Limits(**limits))


def accepted(result):
    return [each.accepted for each in result.rounds]


def test_only_a_gain_of_min_delta_is_accepted():
    result = run(0.2, [[0.25, None], [0.3], [0.39]], min_delta=0.1)

    assert accepted(result) == [False, True, False]
    assert (result.best.score, result.stop) == (0.3, "exhausted")


def test_a_tie_is_no_gain():
    assert not run(1.0, [[1.0]]).improved


def test_without_a_start_the_first_survivor_is_the_start():
    assert accepted(run(None, [[None], [-3.0], [-4.0]])) == [False, True, False]


def test_it_stops_at_the_last_iteration():
    result = run(0, [[n] for n in range(1, 9)], iterations=3)

    assert (len(result.rounds), result.stop) == (3, "iterations")


def test_patience_counts_rounds_in_a_row():
    result = run(0, [[0], [1], [None], [1], [9]])

    assert (len(result.rounds), result.stop) == (4, "patience")


def test_divergence_twice_running_stops_it_and_outranks_patience():
    result = run(None, [[(5, 1)], [(4, 2)], [(3, 3)], [(9, 9)]])

    assert (len(result.rounds), result.stop, result.best.score) == (3, "divergence", 5)


def test_divergence_must_be_twice_running():
    rounds = [[(5, 1)], [(4, 2)], [(4.5, 3)], [(4, 4)], [None], [(3, 5)]]

    assert run(None, rounds, patience=9).stop == "iterations"


@given(st.lists(st.lists(st.none() | st.floats(-9, 9), max_size=4), max_size=8))
def test_the_best_so_far_never_gets_worse(rounds):
    bests = [0.0, *(each.best.score for each in run(0.0, rounds, patience=9).rounds)]

    assert bests == sorted(bests)


@pytest.mark.parametrize("bad", [{"iterations": 0}, {"min_delta": -1}, {"min_delta": float("nan")}])
def test_senseless_limits_are_refused(bad):
    with pytest.raises(InputError):
        Limits(**bad)
