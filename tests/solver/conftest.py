import importlib

import pytest

from prism_solver import reference
from tests.support.programs import missing


@pytest.fixture
def native():
    try:
        return importlib.import_module("prism_solver.native")
    except ImportError:
        return missing("the C core is not built; on Debian: apt-get install gcc python3-dev, then install again")


@pytest.fixture(params=["native", "python"])
def backend(request):
    """Each backend in turn: a module with solve(board, budget) and survey(board, budget)."""
    return reference if request.param == "python" else request.getfixturevalue("native")
