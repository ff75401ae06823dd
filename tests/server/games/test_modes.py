"""A mode takes part in games through one interface, with no change to `games/`."""

from typing import NamedTuple

from prism_protocol import Refusal
from prism_server.games import store
from prism_server.games.mode import Mode
from prism_server.games.rules import Action
from tests.support.wire import best_line


class Round(NamedTuple):
    number: int

    def add_to(self, frame):
        frame.round = self.number


class Secretive(Mode):
    def __init__(self):
        self.finished = []

    async def check_hint(self, db, player, deal, game=None):
        raise Refusal.NO_HINTS_IN_RACE.error()

    async def blind_viewers(self, db, viewers, deal, game=None):
        return set(viewers)

    async def describe(self, db, headers):
        for header in headers:
            header.labels += (Round(7),)

    async def on_finish(self, tx, wins):
        self.finished += [win.info.id for win in wins]


async def test_a_new_mode_bars_help_blinds_watchers_labels_frames_and_hears_of_finishes(node, ada, bo):
    node.app.games.modes.add(mode := Secretive())
    game = await ada.ask("play", size="easy")
    assert await ada.reason("hint", game=game["game"], seq=1) == "no_hints_in_race"
    assert await ada.reason("solution", deal=game["deal"]) == "no_hints_in_race"
    watched = await bo.ask("watch", game=game["game"])
    assert (watched["tubes"], watched["round"]) == (None, 7)
    await ada.finish(await ada.ask("resume", game=game["game"]))
    assert mode.finished == [game["game"]]


async def test_a_hint_that_another_node_has_stored_is_a_repeat_though_hints_are_barred_since(node, ada):
    game = await ada.ask("play", size="easy")
    hint = Action(1, "hint", *best_line(game)[0], game["par"], node.node.now())
    node.app.games.modes.add(Secretive())
    await store.append_action(node.db, game["game"], hint)
    assert (await ada.ask("hint", game=game["game"], seq=1))["hints"] == 1
