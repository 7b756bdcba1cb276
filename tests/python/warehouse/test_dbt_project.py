"""The shape of the dbt project, and its unit tests, which `sabermart build` leaves out."""

import json

from support import copy_of, run_dbt


def test_the_unit_tests_pass_and_data_flows_one_way(built_home, tmp_path, subtests):
    home = copy_of(built_home, tmp_path / "home")
    assert "PASS=0" not in run_dbt(home, "test", "--select", "test_type:unit").stdout
    nodes = json.loads((home.work / "target/manifest.json").read_text())["nodes"]
    models = {name: node for name, node in nodes.items() if node["resource_type"] == "model"}
    for model in models.values():
        layer, parents = model["fqn"][1], model["depends_on"].get("nodes", [])
        with subtests.test(model["name"]):
            assert model["description"]
            assert model["config"]["materialized"] in ("view", "table", "incremental")
            assert layer == "staging" or not model["sources"]
            assert layer == "marts" or "marts" not in {models[name]["fqn"][1] for name in parents if name in models}
            assert model["config"]["materialized"] != "incremental" or "model.sabermart.stale_seasons" in parents
