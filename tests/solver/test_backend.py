"""Which backend a new process gets, and what it loads."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import prism_solver

REPORT = """
import prism_solver as p
board = p.parse_board("ABCA/BBCA/CABC/-/-")
print(p.BACKEND, type(p.survey(board)).__name__, len(p.solve(board)))
"""


def run_python(code, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PRISM_SOLVER"} | variables
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).strip()


def test_the_core_is_the_default(native):
    assert run_python(REPORT) == "native NativeSurvey 10"


def test_the_environment_can_force_the_reference():
    assert run_python(REPORT, PRISM_SOLVER="python") == "python ReferenceSurvey 10"


def test_without_the_core_the_reference_takes_over():
    assert run_python("import sys; sys.modules['prism_solver._core'] = None" + REPORT) == "python ReferenceSurvey 10"


def test_the_solver_imports_nothing_else_of_ours():
    code = "import sys, prism_solver; print({m.split('.')[0] for m in sys.modules if m.startswith('prism_')})"
    assert run_python(code) == "{'prism_solver'}"


def test_the_examples_in_the_manual_are_true():
    page = (Path(__file__).parents[2] / "docs/programmers/solver.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    manual = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "solver.md", None, 0))
    for result in (manual, doctest.testmod(prism_solver)):
        assert result.attempted > 0
        assert result.failed == 0
