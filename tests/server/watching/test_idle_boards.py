from prism_server.watching.rules import IDLE_AFTER_MS, TV_WAITS_MS
from tests.support.watching import listed
from tests.support.wire import best_line


async def tuned_to(viewer, game):
    await listed(viewer, lambda live: live["games"])
    assert (await viewer.ask("tv"))["game"] == game["game"]


async def test_tv_leaves_an_idle_board_for_one_that_is_played(node, ada, bo, cy, clock):
    expert = await ada.ask("play", size="expert")
    await tuned_to(cy, expert)
    clock.advance(IDLE_AFTER_MS - 1)
    easy = await bo.ask("play", size="easy")
    await node.flush(cy)
    assert {tv["game"] for tv in cy.pushes("tv")} <= {expert["game"]}
    clock.advance(1)
    await cy.push("tv", game=easy["game"])
    live = await cy.ask("live")
    assert [(row["game"], row.get("idle")) for row in live["games"]] == [(easy["game"], None), (expert["game"], True)]


async def test_with_nothing_else_on_tv_waits_for_a_thinker_and_returns_at_their_next_pour(node, ada, bo, clock):
    game = await ada.ask("play", size="easy")
    await tuned_to(bo, game)
    clock.advance(TV_WAITS_MS - 1)
    await node.flush(bo)
    assert "bots" not in [tv["mode"] for tv in bo.pushes("tv")]
    clock.advance(1)
    await bo.push("tv", mode="bots")
    since = len(bo.frames)
    await ada.pour(game, best_line(game)[0])
    await bo.push("tv", game=game["game"], since=since)


async def test_tv_does_not_wait_for_a_player_who_has_left_or_gone_private(ada, bo, cy):
    await tuned_to(cy, await ada.ask("play", size="easy"))
    await ada.close()
    await cy.push("tv", mode="bots")
    await cy.push("tv", game=(await bo.ask("play", size="easy"))["game"])
    since = len(cy.frames)
    await bo.ask("set_private", private=True)
    await cy.push("tv", mode="bots", since=since)
