"""docs/programmers/protocol.md and the generated files say what the message types say."""

import json
import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from jsonschema import Draft202012Validator

from prism_protocol import JSON, MSGPACK, CloseCode, ErrorCode, Player, RefusedError
from prism_protocol.codec import REPLIES, REQUESTS, parse_request, request_id
from prism_protocol.fields import Message
from prism_protocol.generate import generated_files
from prism_protocol.replies import Error
from prism_protocol.schema import json_schema
from tests.support.events import event_with, start_round
from tests.support.mistakes import pours_to
from tests.support.passkeys import on_localhost
from tests.support.play import costly_pour, play_daily
from tests.support.rush import play_rush

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs" / "programmers"
PAGE = (DOCS / "protocol.md").read_text(encoding="utf-8")


def section(heading):
    return re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", PAGE, re.M | re.S)[1]


def table(heading):
    """The cells of each row that begins with a name or a number."""
    return [row.split(" | ") for row in re.findall(r"^\| ([`\d].*) \|$", section(heading).replace("| |", "|  |"), re.M)]


def names(text):
    return set(re.findall(r"`(\w+)`", text))


def field_names(kind, described_elsewhere):
    """Of a type and of the records inside it."""
    if isinstance(kind, msgspec.inspect.StructType):
        if kind.cls in described_elsewhere:
            return set()
        inner = (field_names(field.type, described_elsewhere) for field in kind.fields)
        return {field.encode_name for field in kind.fields}.union(*inner)
    parts = getattr(kind, "types", None) or ([kind.item_type] if hasattr(kind, "item_type") else [])
    return set().union(*(field_names(part, described_elsewhere) for part in parts))


def validator(direction):
    return Draft202012Validator({"$ref": f"#/$defs/{direction}", "$defs": json_schema()["$defs"]})


@pytest.mark.parametrize("path", generated_files())
def test_a_generated_file_is_the_one_that_the_types_give(path):
    assert (ROOT / path).read_text(encoding="utf-8") == generated_files()[path], "run: make generate"


def test_the_schema_is_a_json_schema():
    Draft202012Validator.check_schema(json.loads((DOCS / "protocol.schema.json").read_text()))


def test_the_page_lists_each_request_with_its_fields_and_marks_the_optional_ones():
    listed = {
        name.strip("`"): {field: bool(star) for star, field in re.findall(r"(\*?)`(\w+)`", fields)}
        for name, fields, *_ in table("Requests")
    }
    assert listed == {
        tag: {field.encode_name: not field.required for field in msgspec.structs.fields(kind)}
        for tag, kind in REQUESTS.items()
    }


def test_the_page_names_the_replies_that_each_request_declares():
    for name, _, replies, *_ in table("Requests"):
        assert {REPLIES[tag] for tag in names(replies)} == set(REQUESTS[name.strip("`")].answered_by), name


def test_the_page_lists_the_requests_that_are_unsafe_to_send_again():
    listed = names(section("Sending again").partition("unsafe:")[2].partition("\n\n")[0]) & set(REQUESTS)
    assert listed == {tag for tag, kind in REQUESTS.items() if kind.once_only}


def test_the_page_has_a_section_for_each_reply_and_no_other():
    assert set(re.findall(r"^### `(\w+)`$", PAGE, re.M)) == set(REPLIES)


@pytest.mark.parametrize("tag", REPLIES)
def test_a_replys_section_names_all_its_fields(tag):
    elsewhere = {Player, *REPLIES.values()} - {REPLIES[tag]}
    as_in = {"export": ["history", "friends", "notices"], "mod_player": ["mod_queue"], "league_change": ["league"]}
    described = {name for each in (tag, *as_in.get(tag, [])) for name in names(section(f"`{each}`"))}
    assert field_names(msgspec.inspect.type_info(REPLIES[tag]), elsewhere) - described == set()


def test_the_page_lists_the_error_and_close_codes():
    assert {row[0].strip("`") for row in table("`error`")} - set(Error.__struct_fields__) == set(get_args(ErrorCode))
    assert {int(row[0]) for row in table("Closing")} >= set(CloseCode)


@pytest.mark.parametrize(
    ("frame", "is_valid"),
    [
        ({"t": "hello"}, True),
        ({"t": "pour", "id": 7, "game": "g", "seq": 1, "src": 0, "dst": 3, "from_a_later_release": 1}, True),
        ({"t": "leaderboard", "board": "week", "follow": True}, True),
        ({}, False),
        ({"t": "spill"}, False),
        ({"t": "ping", "id": "7"}, False),
        ({"t": "pour", "game": "g", "seq": 1, "src": 0}, False),
        ({"t": "play", "size": "huge"}, False),
        ({"t": "race_create", "seats": 9}, False),
    ],
)
def test_the_schema_and_the_codec_agree_on_a_request(frame, is_valid):
    try:
        request_id(frame)
        accepted = parse_request(frame) is not None
    except RefusedError:
        accepted = False
    assert validator("request").is_valid(frame) == accepted == is_valid


async def test_what_a_server_sends_matches_the_schema(server, connect, guest):
    ada = await (await connect(on_localhost(server), origin=on_localhost(server).url)).hello()
    game = await play_daily(ada, server, hint=True)
    for request in ("ping", "today", "leaderboard", "stats", "history", "live", "tv", "device_code", "race_cancel"):
        await ada.ask(request)
    await ada.finish(await ada.ask("play", level=1))
    await ada.ask("levels")
    await ada.ask("ladder")
    await play_rush(ada, server)
    for request in ("review", "challenge"):
        await ada.ask(request, game=game["game"])
    group = (await ada.ask("group_create", name="Friends"))["group"]
    for request in ("league", "league_csv"):
        await ada.ask(request, group=group, follow=True, changes=True)
    await ada.ask("profile", player=ada.player["id"])
    await ada.ask("try_again", game=game["game"], step=1)
    for request in ("progress", "event_presets", "read_board", "solution"):
        await ada.ask(request, text="RRRB BBBR - -", deal="AAAB/BBBA/-/-")
    drill = await ada.ask("drill")
    src, dst = pours_to(drill, "blocks")[0]
    await ada.ask("drill_answer", drill=drill["drill"], src=src, dst=dst)
    await ada.ask("qr", link=server.url)
    for request in ("account", "export", "race_find", "race_create"):
        await ada.ask(request)
    await ada.push("unqueued")
    bo = await guest(server)
    await bo.ask("friend_add", player=ada.player["id"])
    for request in ("notices", "friend_add", "friends_today", "head_to_head", "duel", "friends"):
        await ada.ask(request, player=bo.player["id"])
    await ada.ask("watch", game=(await bo.ask("play"))["game"])
    await ada.push("audience")
    await bo.ask("set_private", private=True)
    await ada.push("gone")
    await ada.ask("review", game=game["game"], follow=True)
    await ada.ask("rename", name="Ida")
    await ada.push("outdated")
    await ada.push("league_change")
    await ada.refusal("resume", game="none")
    code = await event_with(ada, ada)
    await ada.ask("watch", event=code, screen=True)
    (game,) = await start_round(ada, code, [ada], server)
    await ada.finish(await ada.pour(game, *costly_pour(game)))
    await ada.told("event", state="finished")
    for request in (
        "event_standings",
        "event_recap",
        "event_host_key",
        "event_entrants",
        "events",
        "export",
        "history",
    ):
        await ada.ask(request, event=code, round=1, past=True)
    await server.admin("moderator", ada.player["id"])
    hasty = await bo.finish(await bo.ask("play"))
    await ada.ask("mod_queue")
    await ada.ask("mod_act", action="hold", game=hasty["game"])
    for request in ("mod_search", "mod_player", "mod_log", "recovery_key", "passkey_challenge", "devices", "export"):
        await ada.ask(request, text="a", player=bo.player["id"])

    await ada.ask("delete_me")
    await ada.push("signed_out")

    assert {frame["t"] for frame in ada.frames} == set(REPLIES)
    replies = validator("reply")
    assert [frame for frame in ada.frames if not replies.is_valid(frame)] == []


@pytest.mark.parametrize("codec", [JSON, MSGPACK])
@pytest.mark.parametrize("fields", [0, 13, 14, 15, 16, 300])
def test_a_frame_of_any_width_takes_its_id_and_re(codec, fields):
    message = msgspec.defstruct("Wide", [f"f{n}" for n in range(fields)], bases=(Message,))(*range(fields))
    plain = codec.read_fields(codec.encode(message))
    assert codec.read_fields(codec.encode(message, id=-(2**63), re=0)) == plain | {"id": -(2**63), "re": 0}
    assert len(plain) == fields + 1
