"""Writes docs/tables.md from the marts' YAML. With --print, prints it."""

import re
import sys
from pathlib import Path

import yaml

MODELS = Path(__file__).parents[1] / "models"
INTRODUCTION = """\
# Tables

Generated from the models' YAML by `make docs`. The same descriptions are in the published file
(`select * from duckdb_columns()`) and in `dbt docs`.
"""


def reference() -> str:
    shared = {
        name: text
        for file in MODELS.rglob("*.md")
        for name, text in re.findall(r"{% docs (\w+) %}(.*?){% enddocs %}", file.read_text("utf-8"), re.DOTALL)
    }

    def described(item: dict) -> str:
        text = re.sub(r"""{{ doc\(["'](\w+)["']\) }}""", lambda use: shared[use[1]], item["description"])
        return " ".join(text.split()).replace("|", r"\|")

    index, sections = ["| group | tables |", "|---|---|"], []
    for group in sorted((MODELS / "marts").iterdir()):
        files = sorted(group.glob("[!_]*.yml"))
        tables = [table for file in files for table in yaml.safe_load(file.read_text("utf-8")).get("models", [])]
        links = ", ".join(f"[{table['name']}](#{table['name']})" for table in tables)
        index.append(f"| {group.name.replace('_', ' ')} | {links} |")
        for table in tables:
            tests = [test["primary_key"] for test in table.get("data_tests", []) if "primary_key" in test]
            key = "".join(f" Key: `{', '.join(test['arguments']['columns'])}`." for test in tests)
            sections += ["", f"## {table['name']}", "", described(table) + key, ""]
            sections += ["| column | type | meaning |", "|---|---|---|"]
            sections += [f"| `{c['name']}` | {c['data_type']} | {described(c)} |" for c in table["columns"]]
    return "\n".join([INTRODUCTION, *index, *sections, ""])


if __name__ == "__main__":
    if "--print" in sys.argv:
        print(reference(), end="")
    else:
        Path(__file__).with_name("tables.md").write_text(reference(), "utf-8")
