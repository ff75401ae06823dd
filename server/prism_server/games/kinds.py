"""How the rules differ for a kind of game. A mode whose games are unusual says so here, from its own `rules.py`."""

from collections.abc import Callable
from typing import NamedTuple

from prism_protocol.fields import GameKind


class Traits(NamedTuple):
    """A daily has none of these."""

    # It is no contest, and its player is told at once why a pour cost something.
    for_learning: bool = False
    # One game holds all of a player's tries. A reset leaves hints and pours behind, and the best run stands for it.
    retried: bool = False
    # No reset follows its win.
    played_once: bool = False
    # Its boards have no size, and yet no player supplied them.
    deals_own_boards: bool = False
    # A history shows its mode's rows in place of its games.
    has_own_rows: bool = False


USUAL = Traits()
TRAITS: dict[GameKind, Traits] = {"practice": Traits(for_learning=True)}


def traits_of(kind: GameKind) -> Traits:
    return TRAITS.get(kind, USUAL)


def sql_list(has: Callable[[Traits], bool]) -> str:
    """The kinds that have a trait, to follow `IN`."""
    return "('" + "', '".join(kind for kind, traits in TRAITS.items() if has(traits)) + "')"
