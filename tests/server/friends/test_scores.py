import pytest

from prism_server.schema import v13_friends
from tests.support.events import event_with, start_round
from tests.support.friends import befriend, friends, notices, race_ghost, score
from tests.support.play import finish_by_hand, finish_steadily, start_race

pytestmark = pytest.mark.both_engines


async def race(clock, *finishers, others=()):
    code, games = await start_race([*finishers, *others], clock, size="easy")
    for racer, game in zip(finishers, games, strict=False):
        await finish_by_hand(racer, game, clock)
    clock.advance(60_000)
    await finishers[0].push("race", race=code, state="finished")


async def test_each_pair_in_a_race_scores_and_a_shared_place_is_no_win(ada, bo, cy, clock):
    await race(clock, ada, bo)
    await race(clock, bo, ada)
    await race(clock, ada, others=[bo, cy])
    assert [await score(*pair) for pair in ((ada, bo), (bo, ada), (cy, ada), (bo, cy))] == [
        (2, 1),
        (1, 2),
        (0, 1),
        (0, 0),
    ]
    await befriend(ada, bo)
    assert (await friends(ada))["Bo"].items() >= {"wins": 2, "losses": 1}.items()
    await bo.ask("set_private", private=True)
    assert (await ada.ask("profile", name="Bo"))["score"] == {"wins": 2, "losses": 1}
    assert "score" not in await ada.ask("profile", name="Ada")


async def test_a_winner_need_not_wait_for_the_end_to_see_the_score(ada, bo, clock):
    _, games = await start_race([ada, bo], clock, size="easy")
    assert await score(ada, bo) == (0, 0)
    for racer, game in zip((ada, bo), games, strict=True):
        await finish_by_hand(racer, game, clock)
        assert (await score(ada, bo), await score(bo, ada)) == ((1, 0), (0, 1))


async def test_a_challenge_is_told_to_its_sender_and_counts_once(ada, bo, clock):
    hers = await finish_steadily(ada, await ada.ask("play", size="easy"), clock)
    tries = []
    for racer, pace_ms in ((bo, 2500), (bo, 500), (ada, 500)):
        tries.append(await race_ghost(racer, hers, clock))
        await finish_steadily(racer, tries[-1][1], clock, pace_ms)
    (told,) = await notices(ada)
    assert (told["kind"], told["by"], told["won"]) == ("result", bo.player, True)
    assert (told["race"], await score(ada, bo), await notices(bo)) == (tries[0][0], (1, 0), [])


async def test_a_board_that_has_been_learnt_wins_no_point(ada, bo, clock):
    hers = await finish_steadily(ada, await ada.ask("play", size="easy"), clock)
    his = await finish_steadily(bo, (await race_ghost(bo, hers, clock))[1], clock, pace_ms=1500)
    await finish_by_hand(ada, (await race_ghost(ada, his, clock))[1], clock)
    assert await score(ada, bo) == (0, 1)


async def test_neither_an_event_nor_a_ghost_that_the_server_offered_leaves_a_score(ada, bo, clock):
    games = await start_round(ada, await event_with(ada, ada, bo), [ada, bo], clock)
    for racer, game in zip((ada, bo), games, strict=True):
        await finish_by_hand(racer, game, clock)
    await finish_steadily(ada, await ada.ask("play", size="easy"), clock)
    await bo.ask("race_find", size="easy")
    clock.advance(10_000)
    _, game = await race_ghost(bo, await bo.push("offer", kind="ghost"), clock)
    await finish_by_hand(bo, game, clock)
    assert (await score(ada, bo), await notices(ada)) == ((0, 0), [])


async def test_the_upgrade_finds_the_same_score_in_the_stored_races(node, ada, bo, cy, guest, clock):
    gone = await guest(node)
    await race(clock, ada, bo, gone, others=[cy])
    await race(clock, bo, ada)
    await gone.ask("delete_me")
    hers = await finish_steadily(ada, await ada.ask("play", size="easy"), clock)
    for racer, pace_ms in ((bo, 2500), (bo, 500), (ada, 500)):
        won = await finish_steadily(racer, (await race_ghost(racer, hers, clock))[1], clock, pace_ms)
    await finish_by_hand(bo, (await race_ghost(bo, won, clock))[1], clock)
    await finish_by_hand(cy, (await race_ghost(cy, hers, clock))[1], clock)
    await finish_by_hand(ada, (await race_ghost(ada, (await cy.ask("history"))["games"][0], clock))[1], clock)
    await ada.ask("race_resign", race=(await ada.ask("race_bot", size="easy"))["race"])
    await start_race([ada, cy], clock, size="easy")

    async def stored(db):
        return [
            sorted(map(tuple, await db.rows(f"SELECT * FROM {each}"))) for each in ("head_to_head", "answered_ghosts")
        ]

    async def upgrade_again(tx):
        for table in ("friendships", "blocks", "head_to_head", "answered_ghosts", "duels", "notices"):
            await tx.rows(f"DROP TABLE {table}")
        await v13_friends.upgrade(tx)
        return await stored(tx)

    assert await score(ada, bo) == (2, 1)
    assert await stored(node.db) == await node.db.write(upgrade_again)
