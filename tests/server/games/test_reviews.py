from prism_solver import is_won, parse_board, pour, survey
from tests.support.play import costly_pour, play_daily


def played(board, line):
    for move in line:
        board = pour(board, *move)
    return board


async def a_deal_with_both_mistakes(wire):
    while True:
        game = await wire.ask("play", size="hard")
        try:
            return game, costly_pour(game, None), costly_pour(game, 1)
        except AssertionError:
            continue


async def test_a_review_names_each_mistake_its_cost_and_a_better_pour(ada, clock):
    game, deadly, wasteful = await a_deal_with_both_mistakes(ada)
    deal = parse_board(game["tubes"])
    assert await ada.refusal("review", game=game["game"]) == "forbidden"
    game = await ada.act("reset", await ada.pour(game, *deadly))
    clock.advance(4000)
    game = await ada.finish(await ada.pour(game, *wasteful))
    review = await ada.ask("review", game=game["game"])
    steps, table = review["steps"], survey(deal)

    died, wasted = len(deadly) - 1, len(deadly) + len(wasteful)
    assert [(index, step.get("cost"), step.get("fatal")) for index, step in enumerate(steps) if "best" in step] == [
        (died, None, True),
        (wasted, 1, None),
    ]
    for index, line in ((died, deadly), (wasted, wasteful)):
        before = played(deal, line[:-1])
        assert table.fewest(pour(before, *steps[index]["best"])) == table.fewest(before) - 1
    graph = [steps[index]["fewest"] - game["par"] for index in review["line"]]
    assert graph == [0] * (len(wasteful) - 1) + [1] * (game["moves"] - len(wasteful) + 1)
    assert played(deal, [steps[index]["pour"] for index in review["line"]]) == parse_board(game["tubes"])
    assert (len(review["perfect"]), is_won(played(deal, review["perfect"]))) == (game["par"], True)
    assert ({step["at_ms"] for step in steps}, review["time_ms"], review["daily"]) == ({0, 4000}, 4000, None)


async def test_each_run_has_its_own_review(ada, clock):
    first = await play_daily(ada, clock, slips=2)
    second = await ada.act("reset", first)
    assert await ada.refusal("review", game=first["game"], run=1) == "forbidden"
    clock.advance(5000)
    await ada.finish(second)
    reviews = [await ada.ask("review", game=first["game"], run=run) for run in (0, 1)]
    assert [(each["pours"] - first["par"], each["time_ms"], each["runs"]) for each in reviews] == [
        (2, 60_000, 2),
        (0, 5000, 2),
    ]


async def test_a_daily_s_review_says_where_most_players_left_the_perfect_line(node, guest, ada, clock):
    mistake = costly_pour(await ada.ask("play"))
    for _ in range(2):
        await play_daily(await guest(node), clock, wasted=True)
    review = await ada.ask("review", game=(await play_daily(ada, clock))["game"])
    daily, deal = review["daily"], parse_board(review["deal"])
    departure = daily["departure"]
    assert (daily["players"], departure["players"], departure["move"]) == (3, 2, len(mistake))
    assert (parse_board(departure["tubes"]), tuple(departure["pour"])) == (played(deal, mistake[:-1]), mistake[-1])
