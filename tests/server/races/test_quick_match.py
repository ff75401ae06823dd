import asyncio

import pytest

from prism_server.races import store as race_store
from prism_server.races.matching import Ticket, pair_up
from prism_server.races.rating import Skill
from tests.support.play import finish_by_hand, finish_steadily, names, quick_match, racer_of, start_race
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines


def ticket(player, rating=1500, since=0, size=None, seen=False):
    return Ticket(f"{player}@{since}", player, size, seen, rating, since)


def paired(tickets, now=0):
    return {frozenset((one.player, other.player)) for one, other in pair_up(tickets, now)}


def test_the_closest_ratings_meet_first():
    tickets = [ticket("a", 1500), ticket("b", 1590), ticket("c", 1600), ticket("d", 1480)]
    assert paired(tickets) == {frozenset("ad"), frozenset("bc")}


def test_the_gap_allowed_widens_with_the_wait():
    tickets = [ticket("a", 1200), ticket("b", 1800)]
    assert (paired(tickets, now=1000), paired(tickets, now=9000)) == (set(), {frozenset("ab")})


def test_only_like_meets_like_and_nobody_meets_themselves():
    tickets = [ticket("a"), ticket("a", since=5), ticket("b", seen=True), ticket("c", size="easy")]
    assert paired(tickets, now=10**6) == set()


async def rival_of(wire):
    race = await wire.push("race", state="countdown")
    (rival,) = [racer["player"]["name"] for racer in race["racers"] if racer["player"] != wire.player]
    return rival


async def win(winner, loser, clock, **options):
    code, games = await quick_match([winner, loser], clock, **options)
    await finish_by_hand(winner, games[0], clock)
    await loser.finish(games[1])
    return await winner.push("race", race=code, state="finished")


async def test_two_new_players_are_paired_at_once_and_the_result_is_rated_once(ada, bo, clock):
    assert (await ada.ask("race_find"))["t"] == "queued"
    await ada.ask("race_cancel")
    result = await win(ada, bo, clock)
    gain, loss = (racer_of(result, racer)["rating_change"] for racer in (ada, bo))
    assert (result["rated"], result["host"], gain > 0, loss) == (True, None, True, -gain)
    clock.advance(3_600_000)
    board = await bo.ask("leaderboard", board="rating")
    assert [(row["rating"], row["provisional"]) for row in board["rows"]] == [(1500 + gain, True), (1500 + loss, True)]
    assert names(board) == ["Ada", "Bo"]
    assert (await ada.ask("stats"))["rated_races"] == 1


async def test_those_who_have_not_seen_today_s_board_meet_each_other(node, guest, ada, bo, cy, clock):
    di = await guest(node, name="Di")
    await ada.ask("play")
    await di.ask("reveal")
    for racer in (ada, bo, cy, di):
        await racer.ask("race_find")
    assert (await rival_of(ada), await rival_of(bo)) == ("Di", "Cy")
    clock.advance(3000)
    assert [(await racer.push("race", state="running"))["rated"] for racer in (ada, bo)] == [False, True]


async def test_looking_at_the_board_while_queued_moves_a_player_to_the_other_queue(ada, bo, cy):
    await ada.ask("race_find")
    await ada.ask("play")
    await bo.ask("race_find")
    await cy.ask("race_find")
    assert await rival_of(bo) == "Cy"


async def test_far_ratings_meet_only_after_a_wait(node, ada, bo, cy, clock):
    await node.db.write(lambda tx: race_store.set_skills(tx, {ada.player["id"]: race_store.Racer(Skill(40, 2), 1)}))
    for racer in (ada, bo, cy):
        await racer.ask("race_find", size="easy")
    assert await rival_of(bo) == "Cy"
    await cy.ask("race_resign", race=(await cy.push("race"))["race"])
    await cy.ask("race_find", size="easy")
    clock.advance(9000)
    assert await rival_of(ada) == "Cy"


async def test_one_who_cancelled_or_left_is_never_matched(node, guest, ada, bo, cy):
    await ada.ask("race_find")
    await (await guest(node, token=ada.token)).ask("race_cancel")
    await bo.ask("race_find")
    await bo.close()
    await eventually(lambda: all(session.player != bo.player["id"] for session in node.app.players.sessions.all()))
    await cy.ask("race_find")
    await (await guest(node, name="Di")).ask("race_find")
    assert await rival_of(cy) == "Di"
    assert await cy.refusal("race_cancel") == "forbidden"


async def test_a_crowd_with_two_tabs_each_is_paired_once_across_nodes(make_node, redis, guest):
    nodes = [await make_node(redis=redis.url) for _ in range(2)]
    crowd = [await guest(nodes[number % 2]) for number in range(12)]
    tabs = [await guest(nodes[1 - number % 2], token=wire.token) for number, wire in enumerate(crowd)]
    await asyncio.gather(*(wire.request("race_find", size="easy") for wire in crowd + tabs))
    rivals = {wire.player["name"]: await rival_of(wire) for wire in crowd}
    assert all(rival != name and rivals[rival] == name for name, rival in rivals.items())
    assert len({race["race"] for wire in crowd + tabs for race in wire.pushes("race")}) == 6


async def test_resigning_is_a_rated_loss_and_the_rival_wins_at_once(ada, bo, clock):
    code, (game, _) = await quick_match([ada, bo], clock, size="easy")
    await ada.pour(game, *best_line(game)[:3])
    result = await ada.ask("race_resign", race=code)
    assert await bo.refusal("race_resign", race=code) == "game_over"
    assert (result["state"], racer_of(result, ada)["place"], racer_of(result, bo)["place"]) == ("finished", 2, 1)
    assert racer_of(result, ada)["rating_change"] < 0 < racer_of(result, bo)["rating_change"]


async def test_the_same_two_are_rated_three_times_a_day(ada, bo, clock):
    results = [await win(*pair, clock, size="easy") for pair in [(ada, bo), (bo, ada)] * 2]
    assert [race["rated"] for race in results] == [True, True, True, False]
    assert racer_of(results[-1], ada)["rating_change"] is None
    clock.advance(86_400_000)
    assert (await win(ada, bo, clock, size="easy"))["rated"] is True


async def test_queueing_gives_up_a_lobby_seat_and_sitting_gives_up_the_queue(ada, bo, cy):
    code = (await bo.ask("race_create"))["race"]
    await ada.ask("race_join", race=code)
    await ada.ask("race_find")
    assert await ada.refusal("race_ready", race=code) == "forbidden"
    await ada.ask("race_join", race=code)
    for racer in (cy, bo):
        await racer.ask("race_find")
    assert await rival_of(cy) == "Bo"


async def test_resigning_in_the_countdown_is_a_rated_loss_that_leaves_both_dailies_covered(ada, bo):
    for racer in (ada, bo):
        await racer.ask("race_find")
    result = await ada.ask("race_resign", race=(await ada.push("race", state="countdown"))["race"])
    assert (result["state"], racer_of(result, bo)["place"], result["par"]) == ("finished", 1, None)
    assert racer_of(result, ada)["rating_change"] < 0 == racer_of(result, bo)["rating_change"]
    assert [(await racer.ask("today"))["game"] for racer in (ada, bo)] == [None, None]


async def test_resigning_in_the_countdown_of_a_friendly_costs_nothing(ada, bo):
    for racer in (ada, bo):
        await racer.ask("reveal")
        await racer.ask("race_find")
    result = await ada.ask("race_resign", race=(await ada.push("race", state="countdown"))["race"])
    assert (result["friendly"], result["rated"], (await ada.ask("account"))["rating"]) == (True, False, 1500)


@pytest.mark.parametrize("request_", ["race_cancel", "race_find", "race_create"])
async def test_a_tab_is_told_when_another_ends_its_wait(node, guest, ada, request_):
    await ada.ask("race_find")
    tab = await guest(node, token=ada.token)
    reply = await tab.ask(request_)
    await ada.push("unqueued", race=reply.get("race"), searching=request_ == "race_find")
    await node.flush(tab)
    assert tab.pushes("unqueued") == []


async def test_a_race_resigned_before_the_wait_is_not_named_as_its_end(node, guest, ada, bo, cy, clock):
    code, _ = await start_race([ada, bo, cy], clock, size="easy")
    await ada.ask("race_resign", race=code)
    await ada.ask("race_find")
    await (await guest(node, token=ada.token)).ask("race_cancel")
    assert (await ada.push("unqueued"))["race"] is None


async def test_a_match_is_shown_that_ended_before_the_node_looked(node, ada, bo, monkeypatch):
    await ada.ask("race_find", size="easy")
    await node.flush()
    rechecking, resigned = node.app.players.hooks.rechecking, asyncio.Event()

    async def run_late_for_ada(session, run=rechecking.run):
        if session.player == ada.player["id"]:
            await resigned.wait()
        await run(session)

    monkeypatch.setattr(rechecking, "run", run_late_for_ada)
    await bo.ask("race_find", size="easy")
    code = (await bo.ask("race_resign", race=(await bo.push("race"))["race"]))["race"]
    resigned.set()
    await ada.push("unqueued", race=code, searching=False)
    assert (await ada.push("race"))["state"] == "finished"


async def test_changing_the_size_does_not_end_the_wait_however_soon_the_node_rechecks_it(node, ada, monkeypatch):
    await ada.ask("race_find")
    write, (session,) = node.db.write, node.app.players.sessions.all()

    async def write_then_recheck(job):
        result = await write(job)
        await node.app.players.hooks.rechecking.run(session)
        return result

    monkeypatch.setattr(node.db, "write", write_then_recheck)
    await ada.ask("race_find", size="easy")
    await node.flush(ada)
    assert ada.pushes("unqueued") == []


async def test_two_who_cannot_meet_on_today_s_board_are_offered_a_size_on_which_they_can(ada, bo, clock):
    await ada.ask("play")
    await ada.ask("race_find")
    clock.advance(10_000)
    assert "meet_on" not in await ada.push("offer")
    await bo.ask("race_find")
    clock.advance(10_000)
    for racer in (ada, bo):
        await racer.push("offer", meet_on="easy")
    await ada.ask("race_find", size="medium")
    await bo.push("offer", meet_on="medium")
    await bo.ask("race_find", size="medium")
    assert await rival_of(ada) == "Bo"


async def test_at_midnight_the_offer_of_a_ghost_on_yesterday_s_board_is_replaced(ada, bo, clock):
    clock.set("2027-01-04T23:58:00Z")
    await finish_steadily(bo, await bo.ask("play"), clock)
    await ada.ask("race_find")
    clock.advance(10_000)
    await ada.push("offer", kind="ghost", day="2027-01-04")
    clock.set("2027-01-05T00:00:00Z")
    await ada.push("offer", kind="bot", day="2027-01-05")
