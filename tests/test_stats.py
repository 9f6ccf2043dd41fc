import numpy as np
import pytest
from scipy import stats as oracle

from copydesk import stats

GAINS = [0.9, 0.1, -0.3, 0.45, 2.2, 0.05, 0.6, -0.1, 0.33, 1.4]


@pytest.mark.parametrize(("hits", "total"), [(0, 10), (3, 20), (77, 500), (9, 9)])
def test_wilson_agrees_with_scipy(hits, total):
    expected = oracle.binomtest(hits, total).proportion_ci(method="wilson")

    assert stats.wilson(hits, total) == pytest.approx(tuple(expected))


def test_bca_agrees_with_scipy():
    expected = oracle.bootstrap((GAINS,), np.mean, n_resamples=2000, rng=np.random.default_rng(4))

    assert stats.bca_interval(GAINS, seed=4) == pytest.approx(tuple(expected.confidence_interval))


@pytest.mark.parametrize(
    ("gains", "tolerance"), [(GAINS, 1e-12), ([*GAINS, -1, -0.7, 0.2, 0], 0.01)]
)
def test_the_sign_flip_test_agrees_with_scipys_exact_one(gains, tolerance):
    expected = oracle.permutation_test(
        (gains,), np.mean, permutation_type="samples", n_resamples=np.inf
    )

    assert stats.sign_flip_p(gains) == pytest.approx(expected.pvalue, abs=tolerance)


def test_auc_counts_a_tie_as_half():
    assert stats.auc([3, 2], [2, 1]) == (1 + 1 + 0.5 + 1) / 4


@pytest.mark.parametrize(
    ("gains", "improved"),
    [([1, 2, 3, 4, 5, 6], True), ([1, 2, 3, 4, 5], False), ([1] * 10, False), ([], False)],
    ids=["six gains: p = 2/64", "five gains: p = 2/32", "no variance", "no items"],
)
def test_a_win_needs_enough_items_and_some_variance(gains, improved):
    assert stats.paired(gains).improved is improved


def test_nothing_counted_is_no_rate():
    assert stats.Rate(0, 0).value is None
    assert str(stats.Rate(3, 20)) == "15.0% (3 of 20; 95% 5.2% to 36.0%)"
