"""The shape of the dbt project, and its unit tests, which `sabermart build` leaves out."""

import json
import subprocess
import sys

from support import ROOT, copy_of, run_dbt


def test_the_unit_tests_pass_and_data_flows_one_way(built_home, tmp_path):
    home = copy_of(built_home, tmp_path / "home")
    assert "PASS=0" not in run_dbt(home, "test", "--select", "test_type:unit").stdout
    nodes = json.loads((home.work / "target/manifest.json").read_text())["nodes"]
    models = {name: node for name, node in nodes.items() if node["resource_type"] == "model"}
    for model in models.values():
        layer, parents = model["fqn"][1], model["depends_on"].get("nodes", [])
        name, materialized = model["name"], model["config"]["materialized"]
        assert model["description"], name
        assert materialized in ("view", "table", "incremental"), name
        assert layer == "staging" or not model["sources"], name
        assert layer == "marts" or "marts" not in {models[up]["fqn"][1] for up in parents if up in models}, name
        assert materialized != "incremental" or "model.sabermart.stale_seasons" in parents, name
        if "tracking" in model["fqn"]:
            read = {models[up]["fqn"][-2] for up in parents if up in models and "int_club_codes" not in up}
            assert read <= {"staging", "refresh", "tracking"}, name


def test_no_model_is_left_to_import_a_numerical_library_on_its_own_thread():
    script = f"""
import runpy, sys
from pathlib import Path
from sabermart.warehouse.hooks import import_estimators
import_estimators()
before = set(sys.modules)
for path in Path({str(ROOT)!r}, "python_models").rglob("*.py"):
    runpy.run_path(path)
print([name for name in set(sys.modules) - before if name.startswith(("scipy", "sklearn", "xgboost", "catboost"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
