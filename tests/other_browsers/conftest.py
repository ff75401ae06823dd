import pytest

from tests.other_browsers import launching


def _window(launch, server, folder):
    """Any script error fails the test, and the last thing on screen is kept."""
    with launch(folder, server.port) as window:
        yield window
        window.screenshot().save(folder / "end.png")
        assert not window.faults()


@pytest.fixture
def firefox(server, tmp_path):
    yield from _window(launching.firefox, server, tmp_path)


@pytest.fixture
def webkit(server, tmp_path):
    yield from _window(launching.webkit, server, tmp_path)
