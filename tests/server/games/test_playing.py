import csv
from pathlib import Path

import pytest

from prism_solver import SIZES, legal_pours, parse_board, pour, survey
from tests.support.dumps import dump
from tests.support.play import costly_pour
from tests.support.wire import best_line

DEAL = "ABCA/BBCA/CABC/-/-"

with (Path(__file__).parents[2] / "data" / "answers.tsv").open() as table:
    CORPUS = list(csv.DictReader(table, delimiter="\t"))


def boards(kind):
    return [row for row in CORPUS if row["kind"] == kind]


def line_to_a_dead_stop(deal):
    """Pours that lead through a dead end to a dead stop, or None."""
    start = parse_board(deal)
    table, frontier, seen = survey(start), [(start, [], False)], {tuple(sorted(start))}
    for board, line, was_dead in frontier:
        dead = table.fewest(board) is None
        if dead and was_dead and not legal_pours(board):
            return line
        for move in legal_pours(board):
            after = pour(board, *move)
            if tuple(sorted(after)) not in seen:
                seen.add(tuple(sorted(after)))
                frontier.append((after, [*line, move], dead))
    return None


@pytest.mark.parametrize("codec", ["json", "msgpack"])
async def test_a_game_is_played_to_a_win_in_either_codec(node, connect, clock, codec):
    wire = await (await connect(node, codec=codec)).hello()
    game = await wire.ask("play", deal=DEAL)
    assert (game["seq"], game["tubes"], game["moves"], game["status"]) == (0, DEAL, 0, "playing")
    assert (game["day"], game["race"], game["ranked"], game["fewest"]) == (None, None, False, game["par"])
    for moves, move in enumerate(best_line(game), 1):
        clock.advance(1000)
        game = await wire.pour(game, move)
        assert (game["moves"], game["fewest"], game["last"]) == (moves, game["par"], list(move))
    assert (game["status"], game["sorted"], game["elapsed_ms"]) == ("won", 3, 1000 * game["par"])
    clock.advance(5000)
    assert (await wire.ask("resume", game=game["game"]))["elapsed_ms"] == game["elapsed_ms"]
    await node.flush(wire)
    assert wire.pushes("game") == []


@pytest.mark.parametrize("size", SIZES)
async def test_practice_deals_have_their_size_and_a_true_par(ada, size):
    game = await ada.ask("play", size=size)
    board = parse_board(game["tubes"])
    assert [len(tube) for tube in board] == [4] * SIZES[size] + [0, 0]
    assert (await ada.finish(game))["moves"] == game["par"] == survey(board).fewest(board)


async def test_supplied_boards_get_the_corpus_s_par(ada):
    # An ending may be one of today's too.
    await ada.ask("reveal")
    for row in boards("needs_split")[:10] + boards("large")[:5] + boards("midgame")[:10]:
        if row["fewest"] not in ("-", "0"):
            assert (await ada.ask("play", deal=row["board"]))["par"] == int(row["fewest"])


@pytest.mark.parametrize("kind", ["won", "dead_end", "dead_stop", "unsortable_deal"])
async def test_a_board_that_is_sorted_or_cannot_be_is_never_served(ada, kind):
    assert await ada.refusal("play", deal=boards(kind)[0]["board"]) == "bad_board"


@pytest.mark.parametrize("deal", ["", "AAA/-", "AAAAA/-", "ABAB/ABAZ/-", "\x00", "ABAB/BABA" + "/-" * 17])
async def test_a_malformed_board_is_refused(ada, deal):
    assert await ada.refusal("play", deal=deal) == "bad_board"


async def test_a_wasted_pour_raises_fewest_and_undo_takes_it_back(ada):
    game = await ada.ask("play", deal=DEAL)
    line = costly_pour(game)
    game = await ada.pour(game, *line)
    assert game["fewest"] == game["par"] + 1
    game = await ada.act("undo", game)
    assert (game["fewest"], game["moves"], game["pours"]) == (game["par"], len(line) - 1, len(line))
    game = await ada.act("reset", game)
    assert (game["tubes"], game["moves"], game["pours"]) == (DEAL, 0, len(line))
    assert await ada.refusal("undo", game=game["game"], seq=game["seq"] + 1) == "nothing_to_undo"


async def test_dead_ends_and_dead_stops_say_so_and_a_hint_counts_the_way_back(ada):
    deal, line = next((row["board"], line) for row in boards("hard") if (line := line_to_a_dead_stop(row["board"])))
    game = await ada.pour(await ada.ask("play", deal=deal), *line[:-1])
    assert (game["status"], game["fewest"]) == ("dead_end", None)
    game = await ada.act("hint", await ada.pour(game, line[-1]))
    assert (game["status"], game["fewest"], game["hint"]) == ("dead_stop", None, {"undos": game["undos"]})
    for _ in range(game["undos"]):
        assert game["fewest"] is None
        game = await ada.act("undo", game)
    assert game["status"] == "playing"


async def test_a_hint_on_a_dead_board_is_free(ada):
    deal, line = next((row["board"], line) for row in boards("hard") if (line := line_to_a_dead_stop(row["board"])))
    game = await ada.act("hint", await ada.pour(await ada.ask("play", deal=deal), *line))
    won = await ada.finish(await ada.act("reset", game))
    (stored,) = (await ada.ask("history"))["games"]
    assert (game["hints"], won["hints"], stored["hints"]) == (0, 0, 0)


async def test_a_hint_is_still_there_after_a_reload_until_the_next_action(node, guest, ada):
    game = await ada.act("hint", await ada.ask("play", deal=DEAL))
    reloaded = await guest(node, token=ada.token)
    resumed = await reloaded.ask("resume", game=game["game"])
    assert (resumed["hint"], resumed["hints"]) == (game["hint"], 1)
    await ada.pour(game, (0, 3))
    assert "hint" not in await reloaded.ask("resume", game=game["game"])


@pytest.mark.parametrize("choice", [{}, {"size": "medium"}, {"deal": DEAL}])
async def test_following_hints_sorts_the_board_on_par(ada, choice):
    game = await ada.ask("play", **choice)
    while game["status"] != "won":
        game = await ada.act("hint", game)
        assert game["hint"]["remaining"] == game["par"] - game["moves"]
        game = await ada.pour(game, (game["hint"]["src"], game["hint"]["dst"]))
    assert game["moves"] == game["hints"] == game["par"]


@pytest.mark.parametrize("tubes", [(0, 0), (0, 1), (3, 4), (-1, 3), (0, -1), (0, 5), (2**31 - 1, 0)])
async def test_an_illegal_pour_changes_nothing_and_uses_no_number(ada, tubes):
    game = await ada.ask("play", deal=DEAL)
    assert await ada.refusal("pour", game=game["game"], seq=1, src=tubes[0], dst=tubes[1]) == "illegal_pour"
    assert (await ada.pour(game, (0, 3)))["seq"] == 1


async def test_a_resent_undo_applies_once(ada, node, guest):
    game = await ada.ask("play", deal=DEAL)
    game = await ada.pour(game, *best_line(game)[:3])
    undo = {"game": game["game"], "seq": 4}
    again = await guest(node, token=ada.token)
    sent = [(wire, await wire.send("undo", **undo)) for wire in (ada, again, ada, again)]
    assert [(await wire.reply(number))["moves"] for wire, number in sent] == [2, 2, 2, 2]
    assert (await ada.ask("resume", game=game["game"]))["seq"] == 4


async def test_a_repeat_is_known_at_any_earlier_number_even_after_the_win(ada):
    game = await ada.act("hint", await ada.ask("play", deal=DEAL))
    assert (await ada.ask("hint", game=game["game"], seq=1))["hint"] == game["hint"]
    src, dst = best_line(game)[0]
    won = await ada.finish(game)
    for repeat in (
        await ada.ask("pour", game=game["game"], seq=2, src=src, dst=dst),
        await ada.ask("hint", game=game["game"], seq=1),
    ):
        assert (repeat["seq"], repeat["status"], repeat["hints"], "hint" in repeat) == (won["seq"], "won", 1, False)
    assert await ada.refusal("undo", game=game["game"], seq=won["seq"] + 1) == "game_over"
    assert (await ada.act("reset", won))["run"] == 1


@pytest.mark.parametrize("seq", [-1, 0, 1, 3])
async def test_another_action_with_a_wrong_number_is_stale(ada, seq):
    game = await ada.pour(await ada.ask("play", deal=DEAL), (0, 3))
    assert await ada.refusal("pour", game=game["game"], seq=seq, src=0, dst=4) == "stale_seq"


@pytest.mark.parametrize("bad", [{"src": 0, "dst": 1}, {"src": "x", "dst": 1}])
async def test_actions_sent_behind_a_refused_one_are_refused_until_resume(ada, node, guest, bad):
    game = await ada.ask("play", deal=DEAL)
    await ada.refusal("pour", game=game["game"], seq=1, **bad)
    other_tab = await guest(node, token=ada.token)
    await other_tab.pour(game, (0, 3))
    assert await ada.refusal("pour", game=game["game"], seq=2, src=1, dst=3) == "stale_seq"
    assert (await ada.pour(await ada.ask("resume", game=game["game"]), (1, 3)))["moves"] == 2


async def test_requests_sent_without_waiting_apply_in_order(ada):
    game = await ada.ask("play", size="hard")
    line = enumerate(best_line(game), 1)
    numbers = [await ada.send("pour", game=game["game"], seq=seq, src=src, dst=dst) for seq, (src, dst) in line]
    assert (await ada.reply(numbers[-1]))["status"] == "won"
    assert [frame["re"] for frame in ada.frames[-len(numbers) :]] == numbers


async def test_two_tabs_of_one_player_stay_in_step(ada, node, guest):
    tabs = [ada, await guest(node, token=ada.token)]
    game, same = [await tab.ask("play") for tab in tabs]
    assert game["game"] == same["game"]
    for turn, move in enumerate(best_line(game)):
        game = await tabs[turn % 2].pour(game, move)
        pushed = await tabs[1 - turn % 2].push("game", seq=game["seq"])
        assert (pushed["tubes"], len(pushed["line"])) == (game["tubes"], turn + 1)
    assert pushed["share"] == game["share"]


@pytest.mark.parametrize("request_", ["resume", "pour", "undo", "reset", "hint"])
async def test_only_a_game_s_player_can_act_in_it(ada, bo, request_):
    game = await ada.ask("play", size="easy")
    await bo.ask("watch", game=game["game"])
    assert await bo.refusal(request_, game=game["game"], seq=1, src=0, dst=4) == "forbidden"
    assert await bo.refusal(request_, game="nothing", seq=1, src=0, dst=4) == "not_found"
    assert (await ada.ask("resume", game=game["game"]))["seq"] == 0


async def test_tokens_are_stored_hashed_and_bring_a_player_back(ada, node, guest, connect, database):
    assert (await guest(node, token=ada.token)).player == ada.player
    stranger = await connect(node)
    assert await stranger.refusal("play") == "hello_first"
    assert await stranger.refusal("hello", token=ada.token + "x") == "bad_token"
    stored = "\n".join(await dump(database))
    assert ada.player["id"] in stored
    assert ada.token not in stored


async def test_a_second_hello_starts_the_connection_afresh(ada):
    game = await ada.ask("play", deal=DEAL)
    await ada.hello(name="Another")
    assert await ada.refusal("pour", game=game["game"], seq=1, src=0, dst=3) == "forbidden"


async def test_play_takes_only_one_choice(ada):
    assert await ada.refusal("play", size="easy", deal=DEAL) == "bad_frame"
