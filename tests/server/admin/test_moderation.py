import pytest

from tests.support.nodes import MONDAY, prism
from tests.support.play import names, play_daily

pytestmark = pytest.mark.both_engines


async def test_a_result_too_fast_for_a_person_is_flagged_ranks_last_and_can_be_removed(ada, bo, clock, database):
    await play_daily(ada, clock, seconds=1)
    await play_daily(bo, clock, seconds=40)
    _, flagged, _ = await prism("admin", "flagged", "--db", database)
    assert ("Ada" in flagged, "Bo" in flagged.split()) == (True, False)
    assert names(await bo.ask("leaderboard", follow=True)) == ["Bo", "Ada"]

    assert (await prism("admin", "remove-result", "ada", "--day", MONDAY, "--db", database))[0] == 0
    assert (await bo.push("leaderboard", total=1))["me"]["rank"] == 1
    assert names(await bo.ask("leaderboard", board="week")) == ["Bo"]
    await ada.push("game", ranked=False, unranked="removed")
    await ada.finish(await ada.act("reset", await ada.ask("play")))
    assert names(await bo.ask("leaderboard")) == ["Bo"]


async def test_a_ban_takes_effect_on_a_running_server_and_can_be_lifted(node, connect, ada, bo, clock, database):
    await play_daily(ada, clock)
    await prism("admin", "ban", ada.player["id"], "--db", database)
    assert await ada.closed() == 4003
    again = await connect(node)
    assert await again.refusal("hello", token=ada.token) == "forbidden"
    boards = ("day", "week", "streak")
    assert [names(await bo.ask("leaderboard", board=kind)) for kind in boards] == [[]] * 3
    await prism("admin", "ban", "Ada", "--lift", "--db", database)
    await again.hello(token=ada.token)
    assert [names(await bo.ask("leaderboard", board=kind)) for kind in boards] == [["Ada"]] * 3


async def test_a_rename_reaches_the_player_and_the_leaderboard(ada, clock, database):
    await play_daily(ada, clock)
    await ada.ask("leaderboard", follow=True)
    await prism("admin", "rename", "Ada", "Player 7", "--db", database)
    assert (await ada.push("account"))["player"]["name"] == "Player 7"
    await ada.push("leaderboard", lambda board: names(board) == ["Player 7"])
    assert await ada.reason("rename", name="Ada") == "name_locked"
    await prism("admin", "free-name", "player 7", "--db", database)
    await ada.ask("rename", name="Ada")


async def test_the_operator_works_through_the_queue_and_takes_it_back(ada, bo, clock, database):
    async def admin(*arguments):
        status, output, errors = await prism("admin", *arguments, "--db", database)
        assert status == 0, errors
        return output

    game = (await play_daily(ada, clock, seconds=1))["game"]
    await ada.ask("report", player=bo.player["id"], note="Rude")
    queue = await admin("queue")
    assert [
        part for part in (game, "held as too fast", "▄▁▁", "reported by Ada as Bo: Rude") if part not in queue
    ] == []
    entry = (await admin("release", game, "--note", "Known to me")).split()[-1]
    await admin("dismiss", "Bo")
    assert ((await ada.ask("leaderboard"))["me"]["mark"], await admin("queue")) == (None, "Cases waiting: 0.\n")
    assert "Nothing changed" in await admin("release", "Ada", "--day", MONDAY)
    await admin("undo", entry.lower())
    assert f"game {game}: Known to me (undone)" in await admin("log", "Ada")
    assert ", held" in await admin("player", "Ada")
    await admin("moderator", "Bo")
    assert await admin("moderator") == await admin("player", "o") == f"{bo.player['id']}  Bo\n"
    await admin("moderator", "Bo", "--retire")
    assert await bo.reason("mod_queue") == "not_moderator"


async def test_a_mistake_gets_one_line_and_changes_nothing(ada, bo, database, tmp_path):
    for arguments, reason in (
        (("ban", "Nobody", "--db", database), "No player"),
        (("rename", "Ada", "BO", "--db", database), "Another player"),
        (("remove-result", "Ada", "--db", database), "no ranked result"),
        (("ban", "Ada", "--db", tmp_path / "typo.db"), "no database"),
    ):
        status, _, errors = await prism("admin", *arguments)
        assert (status, reason in errors, len(errors.splitlines())) == (1, True, 1), errors
    assert not (tmp_path / "typo.db").exists()
