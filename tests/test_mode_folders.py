"""Levels and Rush are each one folder in the server, the page and the terminal."""

import re

import pytest

from tests.support.processes import ROOT

SERVER, TERMINAL = ROOT / "server/prism_server", ROOT / "clients/cli/prism_cli"
PAGE = ROOT / "clients/web/prism_web/static/app"
# These hold every mode's steps or messages, or know only the levels of a pasted pack.
SHARED_FOLDERS = "schema", "client", "solving", "own-board"
FOLDERS = {"rush": "rush", "level": "levels"}
WIRING = SERVER / "app.py", PAGE / "app.js", PAGE / "app.css", TERMINAL / "home/features.py"
# A sentence for players may mention a mode, since none is built from parts.
SENTENCE = re.compile(r'"(?:"")?[A-Za-z][a-z]* [a-z][^"\n]*"')
OTHER_LEVELS = re.compile(r"\b(isolation|animation|log|prism_log|mem|top)[-_ ]?level|level with", re.IGNORECASE)
EXCEPTIONS = {
    # The dictionary with which stored entries were compressed.
    "rush": {SERVER / "leaderboards/packed_entries.py"},
    "level": {
        # `prism play --level` and `--continue`. With `--deal`, the first picks from a pack, as the server's job does.
        TERMINAL / "games/commands.py",
        SERVER / "games/reader_job.py",
        # Of logs.
        SERVER / "platform/logs.py",
    },
}


def code_of(file):
    """Without its sentences, but for the values in them."""
    code = SENTENCE.sub(lambda sentence: " ".join(re.findall("{.*?}", sentence[0])), file.read_text("utf-8"))
    return OTHER_LEVELS.sub("", code).lower()


@pytest.mark.parametrize("mode", EXCEPTIONS)
def test_no_code_outside_a_mode_s_folder_names_it(mode):
    files = [
        file
        for root in (SERVER, PAGE, TERMINAL)
        for file in root.rglob("*")
        if file.suffix in (".py", ".js", ".css", ".tcss")
        and file not in WIRING
        and not {FOLDERS[mode], *SHARED_FOLDERS} & set(file.relative_to(root).parts)
    ]
    assert {file for file in files if mode in code_of(file)} == EXCEPTIONS[mode]
