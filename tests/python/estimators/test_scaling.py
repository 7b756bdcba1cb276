import numpy as np
import pytest

from sabermart.estimators.scaling import completed, scales_of, standardised


@pytest.fixture
def values():
    """Simulated: the second column follows the first, the third is noise, and the last was never measured."""
    rng = np.random.default_rng(0)
    first = rng.normal(90, 5, 5000)
    return np.column_stack([first, 2 * first + rng.normal(0, 1, 5000), rng.normal(size=5000), first * np.nan])


def test_a_gap_is_estimated_from_whatever_was_measured(values):
    rows = np.array([[100, np.nan, 0, 7], [np.nan, 160, np.nan, np.nan], [np.nan] * 4])
    expected = [[100, 200, 0, 7], [80, 160, 0, 0], [90, 180, 0, 0]]
    np.testing.assert_allclose(completed(rows, scales_of(values)), expected, atol=0.3)


def test_a_row_ignores_its_batch_and_a_wild_value_is_held_in(values):
    scales, rows = scales_of(values), values.copy()
    rows[::3, 0], rows[::5, 1], rows[1, 0] = np.nan, np.nan, 1e9
    together = standardised(rows, scales)
    np.testing.assert_allclose(together[:20], np.vstack([standardised(row[None], scales) for row in rows[:20]]))
    assert np.abs(together).max() <= 8
