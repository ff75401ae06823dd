"""Reports, appeals, the queue, and what moderators may do and undo."""

from functools import partial
from typing import get_args

import pytest

from prism_protocol import requests
from prism_protocol.fields import ModAction, ModEventAction
from prism_server.moderation import limits
from prism_server.platform.days import DAY_MS
from prism_server.platform.errors import OperatorError
from tests.support.dumps import dump
from tests.support.events import event_with
from tests.support.play import names, play_daily
from tests.support.players import insert_player

pytestmark = pytest.mark.both_engines


async def waiting(mod):
    cases = (await mod.ask("mod_queue"))["cases"]
    return [(case["player"]["name"], [report["cause"] for report in case["reports"]]) for case in cases]


async def looks(wire):
    return [each["look"] for each in (await wire.ask("account")).get("held", [])]


@pytest.mark.parametrize("asker", ["stranger", "player", "former moderator", "signed-out moderator"])
async def test_only_a_moderator_may_ask(make_node, connect, guest, ada, bo, mod, operator, clock, database, asker):
    game = (await play_daily(ada, clock, seconds=0))["game"]
    entry = (await mod.ask("mod_act", action="rename", player=ada.player["id"]))["entry"]
    # This node hears of no change, so it can only know by asking SQL.
    deaf = await make_node(tick_s=3600)
    wire = await connect(deaf)
    if asker == "player":
        await wire.hello(token=bo.token)
    elif asker != "stranger":
        await wire.hello(code=(await mod.ask("device_code"))["code"])
        await wire.ask("mod_queue")
        await deaf.node.tasks.close()
        await (
            operator.about_player("retire", "Mod", None) if asker == "former moderator" else mod.ask("sign_out_others")
        )
    fields = {"text": "a", "player": ada.player["id"], "entry": entry}
    asked = [
        (kind.__struct_config__.tag, fields)
        for kind in get_args(requests.ModeratorsRequest)
        if kind is not requests.ModAct
    ]
    subjects = {"game": game}, {"player": ada.player["id"]}
    asked += [("mod_act", {"action": action, **subject}) for action in get_args(ModAction) for subject in subjects]
    reasons = {await wire.reason(t, **fields) for t, fields in asked}
    assert reasons == {"hello_first" if asker == "stranger" else "not_moderator"}
    assert len((await ada.ask("export"))["moderation"]) == 1


async def test_a_held_player_asks_for_a_look_and_hears_the_answer(ada, bo, cy, mod, clock):
    game = (await play_daily(ada, clock, seconds=0))["game"]
    await play_daily(bo, clock, seconds=1)
    assert (await looks(ada), await bo.reason("appeal", game=game)) == (["not_asked"], "not_your_game")
    for _ in range(2):
        await ada.ask("appeal", game=game, note="I am\njust \x1b[31mfast\u202e")
    assert await waiting(mod) == [("Ada", ["appeal", "too_fast"]), ("Bo", ["too_fast"])]
    case = (await mod.ask("mod_queue"))["cases"][1]
    assert case["result"]["pauses_ms"] == [1000] + [0] * (case["result"]["pours"] - 1)
    assert (await mod.ask("mod_queue"))["cases"][0]["reports"][0]["note"] == "I am just [31mfast"

    await ada.ask("account", follow=True)
    await mod.ask("mod_act", action="hold", game=game)
    await ada.push("account", lambda account: account["held"][0]["look"] == "upheld")
    await ada.ask("appeal", game=game)
    assert await waiting(mod) == [("Bo", ["too_fast"])]
    await mod.ask("mod_act", action="release", game=game)
    await ada.push("game", lambda frame: frame["status"] == "won" and "mark" not in frame)
    assert (await looks(ada), await ada.reason("appeal", game=game)) == ([], "not_held")
    clock.advance(1000)
    await mod.ask("mod_act", action="hold", game=game)
    assert await looks(ada) == ["not_asked"]
    await ada.ask("appeal", game=game)
    assert await looks(ada) == ["asked"]


@pytest.mark.parametrize("action", [each for each in get_args(ModAction) if each not in get_args(ModEventAction)])
async def test_each_action_is_logged_done_once_and_undone_whole(node, guest, ada, bo, mod, operator, clock, action):
    game = (await play_daily(ada, clock, seconds=0 if action == "release" else 20))["game"]
    await play_daily(bo, clock)
    subject = {"game": game} if action in ("hold", "release", "remove", "restore") else {"player": ada.player["id"]}
    if first := {"restore": "remove", "unban": "ban", "free_name": "rename"}.get(action):
        await mod.ask("mod_act", action=first, **subject)
    await bo.ask("report", **subject)

    async def state():
        pages = [(await bo.ask("leaderboard", board=kind))["rows"] for kind in ("day", "week", "streak")]
        return pages, await waiting(mod), await mod.ask("mod_player", player=ada.player["id"]) | {"re": 0, "seen_at": 0}

    before = await state()
    entry = await mod.ask("mod_act", action=action, name="Player 7", note="Why", **subject)
    assert await state() != before
    assert await mod.reason("mod_act", action=action, name="Player 7", **subject) == "already_done"
    await mod.ask("mod_undo", entry=entry["entry"])
    assert (await state(), await mod.reason("mod_undo", entry=entry["entry"])) == (before, "already_done")
    undoing, logged, *_ = (await mod.ask("mod_log", player=ada.player["id"]))["entries"]
    assert (logged["action"], logged["by"], logged["note"], logged["undone"]) == (action, mod.player, "Why", True)
    assert (undoing["undoes"], await mod.reason("mod_undo", entry=undoing["entry"])) == (action, "cannot_undo")


async def test_a_rename_sticks_until_it_is_freed_and_is_undone_only_in_order(node, guest, ada, mod):
    me = {"player": ada.player["id"]}
    first, second = [await mod.ask("mod_act", action="rename", name=name, **me) for name in ("One", None)]
    assert await ada.reason("rename", name="Ada") == "name_locked"
    assert await mod.reason("mod_undo", entry=first["entry"]) == "undo_later_first"
    await mod.ask("mod_undo", entry=second["entry"])
    await guest(node, name="Ada")
    assert await mod.reason("mod_undo", entry=first["entry"]) == "name_taken"
    await mod.ask("mod_act", action="free_name", **me)
    assert (await ada.ask("rename", name="Two"))["player"]["name"] == "Two"


async def test_a_rename_sticks_in_events_too(ada, bo, mod):
    joined, later = await event_with(bo, ada), await event_with(bo)
    await mod.ask("mod_act", action="rename", player=ada.player["id"], name="Polite")
    await ada.push("event", lambda event: event["me"]["player"]["name"] not in ("Ada", "Polite"), event=joined)
    assert await ada.reason("event_join", event=later, nickname="Ada") == "name_locked"
    assert (await ada.ask("event_join", event=later, nickname="Polite"))["me"]["player"]["name"] == "Polite"


async def test_the_operator_is_not_misled_by_a_name_that_is_another_s_id(node, ada, operator, clock):
    game = (await play_daily(ada, clock))["game"]
    for name, act in (
        (game, partial(operator.about_result, "remove", game, None)),
        (ada.player["id"], partial(operator.about_player, "ban", ada.player["id"])),
    ):
        # Not by `hello`, since a random id may spell a blocked word.
        await node.db.write(partial(insert_player, player=f"namesake-{len(name)}", name=name))
        with pytest.raises(OperatorError, match="also the name"):
            await act(None)


async def test_a_moderator_judges_no_moderator_and_appoints_nobody(ada, mod, operator, clock):
    game = (await play_daily(mod, clock, seconds=0))["game"]
    await ada.ask("report", game=game)
    assert (await waiting(mod), "reported by Ada" in await operator.queue(0)) == ([], True)
    await operator.about_player("appoint", "Ada", None)
    assert await mod.reason("mod_act", action="release", game=game) == "about_a_moderator"
    assert await mod.reason("mod_act", action="ban", player=ada.player["id"]) == "about_a_moderator"
    await operator.about_player("retire", "Ada", None)
    retired = (await mod.ask("mod_log"))["entries"][0]
    assert (retired["can_undo"], await mod.reason("mod_undo", entry=retired["entry"])) == (False, "about_a_moderator")
    assert await mod.reason("mod_act", action="appoint", player=ada.player["id"]) == "bad_field"


async def test_a_moderator_sees_a_private_result_but_no_practice_and_no_board_that_they_can_rank_on(
    ada, mod, operator, clock
):
    await ada.ask("set_private", private=True)
    game = (await play_daily(ada, clock))["game"]
    practice = (await ada.finish(await ada.ask("play", size="easy")))["game"]
    assert await mod.reason("review", game=practice) == "game_private"
    assert (await mod.ask("review", game=game))["deal"] is None
    await play_daily(mod, clock)
    assert (await mod.ask("watch", game=game))["tubes"]
    await operator.about_player("retire", "Mod", None)
    await mod.push("gone", game=game)
    assert await mod.reason("review", game=game) == "game_private"


async def test_a_look_up_finds_by_id_part_and_look_and_takes_no_wildcards(node, guest, ada, mod):
    await guest(node, name="Adam 100%")
    await mod.ask("mod_act", action="ban", player=ada.player["id"])
    found = {
        "ADA": ["Ada", "Adam 100%"],
        "Аda": ["Ada"],
        ada.player["id"]: ["Ada"],
        "%": ["Adam 100%"],
        "_": [],
        " ": [],
    }
    assert {
        text: [each["name"] for each in (await mod.ask("mod_search", text=text))["players"]] for text in found
    } == found


async def test_the_queue_and_the_log_come_in_pages(node, guest, ada, mod, monkeypatch):
    monkeypatch.setattr(limits, "MODERATION_ROWS", 2)
    players = [(await guest(node)).player["id"] for _ in range(3)]
    for player in players:
        await ada.ask("report", player=player)
    pages = [await mod.ask("mod_queue", offset=offset) for offset in (0, 2)]
    assert sorted(case["player"]["id"] for page in pages for case in page["cases"]) == sorted(players)
    for player in players:
        await mod.ask("mod_act", action="dismiss", player=player)
    first = await mod.ask("mod_log")
    last = await mod.ask("mod_log", before=first["next"])
    assert [each["player"]["id"] for each in first["entries"] + last["entries"]] == [*players[::-1], mod.player["id"]]
    assert last["next"] is None


async def test_reports_are_limited_and_a_repeat_is_harmless(node, guest, ada, bo, mod, clock):
    practice = (await bo.finish(await bo.ask("play", size="easy")))["game"]
    for fields, reason in (
        ({}, "name_one_subject"),
        ({"player": ada.player["id"]}, "report_of_self"),
        ({"player": "nobody"}, "no_such_player"),
        ({"game": practice}, "not_a_result"),
        ({"player": bo.player["id"], "note": "x" * 201}, "note_too_long"),
    ):
        assert await ada.reason("report", **fields) == reason
    others = [bo, *[await guest(node) for _ in range(limits.REPORTS_PER_PLAYER_AND_DAY)]]
    reasons = [await ada.reason("report", player=each.player["id"]) for each in (bo, *others)]
    assert (set(reasons[:-1]), reasons[-1]) == ({None}, "too_many_reports")
    assert {case["count"] for case in (await mod.ask("mod_queue"))["cases"]} == {1}
    clock.advance(DAY_MS + 1)
    await ada.ask("report", player=others[-1].player["id"])


async def test_new_guests_do_not_get_round_the_limit(make_node, guest):
    node = await make_node(rate_limits=True)
    target, most = (await guest(node)).player["id"], round(limits.REPORTS_PER_ADDRESS.burst)
    reasons = [await (await guest(node)).reason("report", player=target) for _ in range(most + 1)]
    assert reasons == [None] * most + ["too_many_reports_from_address"]


@pytest.mark.parametrize("leaver", ["subject", "reporter", "moderator"])
async def test_export_tells_each_their_part_and_erasure_leaves_nothing(ada, bo, mod, operator, clock, database, leaver):
    game = (await play_daily(ada, clock, seconds=0))["game"]
    await bo.ask("report", game=game, note="Bo's words")
    await bo.ask("report", player=ada.player["id"])
    await ada.ask("appeal", game=game, note="Ada's words")
    await mod.ask("mod_act", action="rename", player=ada.player["id"], name="Renamed")
    wire = {"subject": ada, "reporter": bo, "moderator": mod}[leaver]
    await wire.ask("recovery_key")
    export = await wire.ask("export")
    counts = [len(export.get(part, [])) for part in ("held", "reports", "moderation")]
    assert counts == {"subject": [1, 4, 1], "reporter": [0, 2, 0], "moderator": [0, 0, 2]}[leaver]
    if leaver == "subject":
        assert [each for each in (bo.player["id"], mod.player["id"], "Bo's words") if each in str(export)] == []
    await wire.ask("delete_me")
    traces = {"subject": ["Ada", "Renamed", game], "reporter": ["Bo''s words"], "moderator": []}[leaver]
    assert [row for row in await dump(database) if any(each in row for each in (wire.player["id"], *traces))] == []
    if leaver == "moderator":
        assert "Deleted player renamed Renamed" in await operator.log(None, None)
        assert names(await bo.ask("leaderboard")) == ["Renamed"]
