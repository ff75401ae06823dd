import pytest

from prism_server.games import limits
from tests.support.dumps import dump
from tests.support.play import names, play_daily, quick_match
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines

DAY_MS = 86_400_000
DEAL = "ABCA/BBCA/CABC/-/-"


@pytest.mark.parametrize(
    "name", ["x", "李小龍", "Zoë O'Neil", "نیم\u200cفاصله", "हिन्दी", "👩\u200d🚀", "x" * 24, "<b>'; DROP--", "[red]"]
)
async def test_a_name_in_any_script_stays_as_typed(node, guest, name):
    wire = await guest(node, name=name)
    assert (await guest(node, token=wire.token)).player["name"] == name


async def test_a_name_is_normalised(node, guest):
    assert (await guest(node, name="  Zoe\u0308 \u00a0 B ")).player["name"] == "Zoë B"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "visible"),
        ("   ", "visible"),
        ("\u200d", "visible"),
        ("\u3164", "invisible"),
        ("x" * 25, "at most 24"),
        ("a\x1b[31m", r"U+001B"),
        ("a\nb", "control"),
        ("a\x00", "control"),
        ("\u202eabc", "direction"),
        ("a\u2066b", "direction"),
        ("x" + "\u0301" * 9, "stack"),
        ("aDA", "case"),
        ("Ａｄａ", "case"),
        ("A\u200dda", "case"),
    ],
)
async def test_a_refused_name_gets_the_reason(node, connect, ada, bo, name, reason):
    for wire, request in ((await connect(node), "hello"), (bo, "rename")):
        refusal = await wire.request(request, name=name)
        assert (refusal["code"], reason in refusal["message"]) == ("bad_name", True), refusal


@pytest.mark.parametrize(
    ("one", "other"), [("Straße", "STRASSE"), ("Işık", "IŞIK"), ("İpek", "ipek"), ("ΟΔΟΣ", "οδος")]
)
async def test_case_is_compared_in_every_script(ada, bo, one, other):
    await ada.ask("rename", name=one)
    assert await bo.refusal("rename", name=other) == "bad_name"
    assert (await ada.ask("rename", name=other))["player"]["name"] == other


async def test_a_new_name_reaches_other_tabs_rivals_and_watchers(node, guest, ada, bo):
    other_tab = await guest(node, token=ada.token)
    await bo.ask("watch", game=(await ada.ask("play", size="easy"))["game"])
    await bo.ask("race_join", race=(await ada.ask("race_create"))["race"])
    renamed = (await ada.ask("rename", name="Adele"))["player"]
    await other_tab.push("account", player=renamed)
    await bo.push("game", player=renamed)
    await bo.push("race", lambda race: race["racers"][0]["player"] == renamed)


async def test_a_device_code_works_once_and_gives_a_token_of_its_own(node, guest, connect, ada):
    old, code = [(await ada.ask("device_code"))["code"] for _ in range(2)]
    phone = await guest(node, code=f" {code.lower().replace('-', ' ')}")
    assert (phone.player, phone.token != ada.token) == (ada.player, True)
    for spent in (code, old, ""):
        assert await (await connect(node)).refusal("hello", code=spent) == "bad_token"
    assert (await ada.ask("account"))["devices"] == 2


async def test_a_device_code_expires(node, connect, ada, clock):
    code = await ada.ask("device_code")
    clock.now = code["expires_at"]
    assert await (await connect(node)).refusal("hello", code=code["code"]) == "bad_token"


async def test_signing_others_out_closes_their_connections_on_any_node(node, make_node, guest, connect, ada):
    phone = await guest(await make_node(), code=(await ada.ask("device_code"))["code"])
    assert (await ada.ask("sign_out_others"))["devices"] == 1
    assert (await phone.closed(), phone.socket.close_reason) == (4001, "Signed out.")
    assert await (await connect(node)).refusal("hello", token=phone.token) == "bad_token"
    await ada.ask("play")


async def test_history_and_export_page_through_every_game(ada, clock):
    games = []
    for _ in range(limits.HISTORY_GAMES + 1):
        games.append((await ada.ask("play", deal=DEAL))["game"])
        clock.advance(1)
    won = await play_daily(ada, clock, slips=1)
    for request, cursor in (("history", "before"), ("export", "after")):
        page = await ada.ask(request)
        found = page["games"]
        while page["next"]:
            page = await ada.ask(request, **{cursor: page["next"]})
            found += page["games"]
        summaries = [game.get("summary", game) for game in found]
        assert [game["game"] for game in summaries] == [won["game"], *reversed(games)]
        assert [game["moves"] for game in summaries[:2]] == [won["moves"], None]
    assert [action["kind"] for action in found[0]["actions"]] == ["pour", "undo"] + ["pour"] * won["par"]
    assert (page["account"]["player"], page["stats"]["solved"]) == (ada.player, 1)


async def test_stats_keep_personal_bests_by_size(ada, clock):
    await play_daily(ada, clock, seconds=50, wasted=True)
    for size, seconds in (("hard", 90), ("easy", 30)):
        game = await ada.ask("play", size=size)
        clock.advance(seconds * 1000)
        await ada.finish(game)
    easy, hard = (await ada.ask("stats"))["sizes"]
    assert list(easy.values()) == ["easy", 2, 1, 0, 30_000, 40_000]
    assert (hard["size"], hard["finished"], hard["best_time_ms"]) == ("hard", 1, 90_000)


async def test_deleting_me_erases_me_everywhere_even_in_mid_race(node, guest, connect, ada, bo, clock, database):
    await play_daily(ada, clock)
    await bo.ask("group_join", group=(await ada.ask("group_create", name="Club"))["group"])
    code, (hers, his) = await quick_match([ada, bo], clock, size="easy")
    await ada.pour(hers, *best_line(hers)[:3])
    await ada.ask("delete_me")
    assert (await ada.closed(), ada.socket.close_reason) == (4001, "Deleted.")
    assert await (await connect(node)).refusal("hello", token=ada.token) == "bad_token"
    await bo.finish(his)
    result = await bo.push("race", race=code, state="finished")
    assert {racer["player"]["name"]: racer["place"] for racer in result["racers"]} == {"Bo": 1, "Deleted player": 2}
    assert (await bo.ask("stats"))["rating"] > 1500
    for kind in ("day", "week", "streak"):
        assert names(await bo.ask("leaderboard", board=kind)) == []
    assert await bo.refusal("watch", game=hers["game"]) == "not_found"
    stored = await dump(database)
    assert [row for row in stored if "'Ada'" in row or ada.player["id"] in row] == []
    assert (await guest(node, name="Ada")).player != ada.player


async def test_idle_guests_and_abandoned_practice_expire_but_results_never_do(node, guest, connect, ada, bo, clock):
    won = await play_daily(ada, clock)
    abandoned, finished = await ada.ask("play", deal=DEAL), await ada.finish(await ada.ask("play", deal=DEAL))
    await bo.close()
    await eventually(lambda: len(node.app.players.sessions.all()) == 1)
    clock.advance(limits.ABANDONED_PRACTICE_DAYS * DAY_MS + 1)

    async def gone(wire, request, **fields):
        return (await wire.request(request, **fields))["t"] == "error"

    await eventually(lambda: gone(ada, "resume", game=abandoned["game"]))
    assert await node.db.rows("SELECT 1 FROM players WHERE name = 'Bo'")
    returning = await guest(node)
    clock.advance(70 * DAY_MS)
    stranger = await connect(node)

    async def bo_is_gone():
        return not await node.db.rows("SELECT 1 FROM players WHERE name = 'Bo'")

    await eventually(bo_is_gone)
    assert await gone(stranger, "hello", token=bo.token)
    await returning.ask("stats")
    await ada.ask("review", game=finished["game"])
    assert names(await ada.ask("leaderboard", day=won["day"])) == ["Ada"]
