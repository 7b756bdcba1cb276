"""The set that ships. When one of these fails after a change, docs/reference-set.md says how to make it again."""

import json
import sys

import numpy as np
import pytest
from support import ROOT, run_sabermart

import sabermart
from sabermart.errors import SabermartError
from sabermart.estimators.base import unpack
from sabermart.fits import store
from sabermart.fits.code_version import code_version
from sabermart.grading import templates
from sabermart.home import Home
from sabermart.reference import making
from sabermart.reference.shipped import SHIPPED, ReferenceSet, serving

MODELS = sorted(path.stem.removeprefix("fit_") for path in (ROOT / "python_models").rglob("fit_*.py"))
REFERENCE = ReferenceSet(SHIPPED)


def test_it_was_made_with_todays_features_and_is_small():
    assert REFERENCE.card["features_version"] == templates.features_version()
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*") if path.is_file()) < 10e6


@pytest.mark.parametrize("name", MODELS)
def test_it_has_every_model_as_todays_code_fits_it(name):
    fits = REFERENCE.fits(name).values()
    assert fits
    for fit in fits:
        defaults = json.loads(json.dumps(vars(type(fit.estimator)())))
        assert {**fit.card["settings"], "run_values": {}} == {**defaults, "run_values": {}}
        if REFERENCE.card["python"] == sys.implementation.cache_tag:
            assert fit.card["code_version"] == code_version(fit.card["code_module"])


def assert_impersonal(folder, player_ids):
    for path in folder.rglob("*.npz"):
        for name, array in unpack(path.read_bytes()).items():
            assert not set(np.ravel(array[array > 1e4]).tolist()) & player_ids, (path, name)
            assert max(array.shape, default=0) < 1_000, (path, name)
    for path in folder.rglob(store.TERMS):
        assert not {term["level"] for term in json.loads(path.read_text())} & player_ids, path
    assert not list(folder.rglob(store.GAMES))


def test_it_holds_no_player_and_no_pitch():
    assert_impersonal(SHIPPED, set(range(400_000, 850_000)))


def test_a_season_is_served_by_the_latest_that_is_no_later():
    assert [serving([2023, 2024, 2026], season) for season in (2015, 2023, 2025, 2030)] == [2023, 2023, 2024, 2026]


def test_a_set_made_from_a_warehouse_grades_as_that_warehouse_does(
    built_home, warehouse, league, tmp_path, monkeypatch
):
    with pytest.raises(SabermartError, match="simulated"):
        making.make_reference(built_home, tmp_path / "set")
    monkeypatch.setattr(making.published, "is_simulated", lambda connection: False)
    making.make_reference(built_home, tmp_path / "set")
    assert_impersonal(tmp_path / "set", set(league.players.player_id))

    monkeypatch.setenv("SABERMART_REFERENCE", str(tmp_path / "set"))
    graded = sabermart.grade(league.pitches[league.pitches.game_type == "R"], by="pitcher")
    both = graded.merge(
        warehouse.sql("from pitch_quality_pitchers where is_qualified").df(), on=["season", "pitcher_id"]
    )
    # The files have no heights.
    assert (both.stuff_pro_plus_x - both.stuff_pro_plus_y).abs().mean() < 1.5
    assert (both.stuff_pro_percentile_x - both.stuff_pro_percentile_y).abs().mean() < 5


def test_a_folder_of_other_things_is_not_replaced_or_taken_for_a_set(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds something other" in run_sabermart(Home(tmp_path / "w"), "reference", tmp_path, check=False).stderr
    assert (tmp_path / "notes.txt").exists()
    graded = run_sabermart(Home(tmp_path / "w"), "grade", "any.csv", check=False, SABERMART_REFERENCE=str(tmp_path))
    assert "SABERMART_REFERENCE names" in graded.stderr
