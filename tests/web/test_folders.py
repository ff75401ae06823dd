"""The page has the server's folders, and imports go only down their list."""

import re
import tomllib

from prism_cli.home.features import FEATURES
from tests.support.page_files import STATIC
from tests.support.processes import ROOT

APP = (STATIC / "app").resolve()
ORDER = ["platform", *re.findall(r'^import "\./(\w+)/feature\.js";', (APP / "app.js").read_text("utf-8"), re.MULTILINE)]
# Static and lazy imports, types named in JSDoc, and the imports of style sheets.
IMPORT = re.compile(r'(?:\bfrom |\bimport[ (])"([^"]+\.(?:js|css))"')


def test_only_the_entry_points_are_loose():
    assert {entry.name for entry in APP.iterdir()} == {*ORDER, "app.js", "app.css", "boot.js"}


def test_the_server_the_page_and_the_terminal_list_their_features_in_one_order():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    for contract in (each for each in contracts if "containers" in each):
        names = [name for layer in reversed(contract["layers"]) for name in layer.split(" | ")]
        assert [name for name in names if name in ORDER] == ORDER == ["platform", *FEATURES]


def test_a_feature_imports_only_those_below_it():
    def rank(file):
        return ORDER.index(file.resolve().relative_to(APP).parts[0])

    imports = [
        (file, file.parent / name) for file in APP.glob("*/**/*.*") for name in IMPORT.findall(file.read_text("utf-8"))
    ]
    imports += [
        (file, APP / f"{name}.css")
        for file in APP.glob("*/**/*.js")
        for name in re.findall(r'loadStyles\("([^"]+)"', file.read_text("utf-8"))
    ]
    assert len(imports) > 500
    assert [(file, target) for file, target in imports if not target.exists() or rank(target) > rank(file)] == []
