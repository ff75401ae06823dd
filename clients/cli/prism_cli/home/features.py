"""The wiring: which features make up the terminal."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

# Lowest first. Each may have `commands.py`, `mode.py`, `styles.tcss`, and a `routes.py` in `plain/` and in `screens/`.
FEATURES = (
    "players",
    "games",
    "leaderboards",
    "daily",
    "levels",
    "rush",
    "races",
    "watching",
    "groups",
    "friends",
    "events",
    "coach",
    "moderation",
)


def load(part: str) -> list[ModuleType]:
    """Import this part of every feature that has it, which registers what it holds."""
    names = (f"prism_cli.{feature}.{part}" for feature in FEATURES)
    return [import_module(name) for name in names if find_spec(name.rpartition(".")[0]) and find_spec(name)]
