import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from sabermart.estimators.base import NotConverged
from sabermart.estimators.mixed_model import FIXED_EFFECT_SD, MixedModel, fit_and_evaluate, fit_mixed_model

ROWS = 40_000


@pytest.fixture(scope="module")
def sample():
    rng = np.random.default_rng(0)
    planted = {"batter": rng.normal(0, 0.6, 120), "pitcher": rng.normal(0, 0.25, 150)}
    groups = {name: rng.integers(len(effects), size=ROWS) for name, effects in planted.items()}
    covariates = rng.normal(size=(ROWS, 1))
    log_odds = -0.5 + 0.8 * covariates[:, 0] + sum(planted[name][ids] for name, ids in groups.items())
    return rng.random(ROWS) < expit(log_odds), covariates, groups, planted


@pytest.fixture(scope="module")
def model(sample):
    happened, covariates, groups, _ = sample
    return fit_mixed_model(happened, np.zeros(ROWS), covariates, groups)


def test_recovers_slope_spreads_and_effects(sample, model):
    assert model.coefficients[1] == pytest.approx(0.8, abs=0.04)
    for name, planted in sample[3].items():
        assert model.groups[name].sd == pytest.approx(planted.std(), rel=0.12)
        assert np.corrcoef(model.groups[name].effects, planted)[0, 1] > 0.8


def test_equals_ridge_regression_at_its_own_variances(sample, model):
    happened, covariates, groups, planted = sample
    indicators = [np.eye(len(planted[name]))[ids] * model.groups[name].sd for name, ids in groups.items()]
    design = np.hstack([FIXED_EFFECT_SD * np.column_stack([np.ones(ROWS), covariates]), *indicators])
    ridge = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-8).fit(design, happened)
    assert model.log_odds(np.zeros(ROWS), covariates, groups) == pytest.approx(
        ridge.decision_function(design), abs=0.005
    )


def test_a_stored_model_takes_strangers_as_average_and_uncertain(model):
    batters = MixedModel.from_bytes(model.to_bytes()).groups["batter"]
    ids = np.array([7, 7.5, -1, 9_999, np.nan])
    assert batters.of(ids).tolist() == [model.groups["batter"].effects[7], 0, 0, 0, 0]
    assert batters.std_error_of(ids)[1:].tolist() == [batters.sd] * 4
    assert batters.std_error_of(ids)[0] < batters.sd / 2


def test_a_group_with_nobody_in_it_changes_nothing(sample, model):
    happened, covariates, groups, _ = sample
    with_nobody = fit_mixed_model(happened, np.zeros(ROWS), covariates, groups | {"umpire": np.full(ROWS, np.nan)})
    assert with_nobody.groups["batter"].effects == pytest.approx(model.groups["batter"].effects)
    assert with_nobody.groups["umpire"].of(np.array([3.0])) == 0


@pytest.mark.parametrize(("rate", "offset"), [(0, 0), (0.5, -12)], ids=["never happens", "offset far off"])
def test_converges_from_awkward_starts(rate, offset):
    rng = np.random.default_rng(1)
    inputs = np.full(2_000, float(offset)), np.empty((2_000, 0)), {"batter": rng.integers(20, size=2_000)}
    fitted = fit_mixed_model(rng.random(2_000) < rate, *inputs)
    assert expit(fitted.log_odds(*inputs)).mean() == pytest.approx(rate, abs=0.03)


def test_the_evaluation_has_not_seen_its_games():
    rng = np.random.default_rng(2)
    game_pk = np.repeat(np.arange(100), 50)
    # A game's rows all go one way, which only a model that had seen the game could know.
    happened = (rng.random(100) < 0.5)[game_pk]
    _, [evaluation] = fit_and_evaluate("hit", game_pk, happened, np.zeros(5_000), np.empty((5_000, 0)), {"g": game_pk})
    assert evaluation.held_out_rows == 1_000
    assert evaluation.loss >= evaluation.constant_loss


def test_a_fit_that_runs_out_of_steps_says_so(monkeypatch):
    rng = np.random.default_rng(0)
    players = rng.integers(20, size=2000)
    monkeypatch.setattr("sabermart.estimators.mixed_model.MAX_STEPS", 1)
    with pytest.raises(NotConverged, match="did not converge"):
        fit_mixed_model(rng.random(2000) < players / 20, np.zeros(2000), np.empty((2000, 0)), {"player": players})


def test_one_members_rows_alone_give_his_effect_against_a_lent_league(sample, model):
    happened, covariates, groups, planted = sample
    best, league = planted["batter"].argmax(), model.without_members()
    assert league.groups["batter"].of(np.array([best])) == 0
    his = groups["batter"] == best
    own = {name: ids[his] for name, ids in groups.items()}
    alone = league.with_members(happened[his], np.zeros(his.sum()), covariates[his], own).groups["batter"]
    assert alone.effects == pytest.approx(model.groups["batter"].of(np.array([best])), abs=0.1)
    assert alone.std_errors == pytest.approx(model.groups["batter"].std_error_of(np.array([best])), rel=0.2)
