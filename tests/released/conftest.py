import pytest

from tests.support.releases import RELEASES, environment_for, extract


class Release:
    """A released commit's source, run on this environment's dependencies and with the solver in Python."""

    def __init__(self, folder):
        self.folder = folder
        self.env = environment_for(folder, solver="python")


@pytest.fixture(scope="session", params=RELEASES)
def release(request, tmp_path_factory):
    extract(request.param, folder := tmp_path_factory.mktemp("release"))
    return Release(folder)
