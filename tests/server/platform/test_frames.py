"""Whatever arrives, the connection gets one coded answer and stays usable."""

import asyncio
import json
import typing

import msgpack
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from prism_protocol import ErrorCode, Refusal
from prism_protocol.codec import REQUESTS
from prism_server.platform import limits
from tests.support.nodes import FakeClock, local_server
from tests.support.wire import Wire

FIELDS = sorted({field for request in REQUESTS.values() for field in request.__struct_fields__})
LIKELY = ["easy", "par", "week", "tv", "2027-01-04", "0000-00-00", "ABAB/BABA/-", "\x00", "é" * 65, "", "GAME", "RACE"]
scalars = st.one_of(
    st.sampled_from(LIKELY),
    st.integers(-2, 8),
    st.none(),
    st.booleans(),
    st.integers(-(2**63), 2**64 - 1),
    st.floats(),
    st.text(max_size=20),
)
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner))


def requests_of(tag):
    own = dict.fromkeys(REQUESTS[tag].__struct_fields__, scalars)
    return st.fixed_dictionaries({"t": st.just(tag)}, optional=own)


frames = st.one_of(
    st.sampled_from(sorted(set(REQUESTS) - {"delete_me", "hello"})).flatmap(requests_of),
    st.dictionaries(st.sampled_from(["t", "id", *FIELDS]), values, max_size=5),
    st.binary(max_size=40),
    st.text(max_size=40),
    values,
)


def encoded(frame, codec, known):
    if isinstance(frame, bytes | str):
        return frame
    if isinstance(frame, dict):
        frame = {name: known.get(value, value) if isinstance(value, str) else value for name, value in frame.items()}
    return json.dumps(frame) if codec == "json" else msgpack.packb(frame)


async def answer_to(wire, frame):
    since = len(wire.frames)
    await wire.socket.send(frame)
    await wire.ask("account")
    return wire.frames[since:-1]


@pytest.mark.parametrize("codec", ["json", "msgpack"])
@pytest.mark.slow
async def test_arbitrary_frames_raise_nothing(tmp_path, caplog, codec):
    loop = asyncio.get_running_loop()
    async with local_server(tmp_path / "prism.db", FakeClock()) as server:
        wire = await (await Wire.open(server.ws_url, codec)).hello()
        known = {"GAME": (await wire.ask("play"))["game"], "RACE": (await wire.ask("race_create"))["race"]}

        @settings(max_examples=600, suppress_health_check=list(HealthCheck))
        @given(frames)
        def send(frame):
            data = encoded(frame, codec, known)
            if len(data) < limits.FRAME_BYTES // 4:
                wire.frames.clear()
                answers = asyncio.run_coroutine_threadsafe(answer_to(wire, data), loop).result()
                codes = {answer["code"] for answer in answers if answer["t"] == "error"}
                assert answers
                assert codes <= set(typing.get_args(ErrorCode)) - {"busy", "internal_error"}
                for error in (answer for answer in answers if answer["t"] == "error"):
                    assert error["message"] == Refusal[error["reason"].upper()].template.format(**error["params"])

        await asyncio.to_thread(send)
        await wire.close()
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


@pytest.mark.parametrize(
    ("codec", "frame"),
    [
        ("json", "[" * 4000),
        ("json", '{"t":"rename","name":' + "[" * 2000 + "]" * 2000 + "}"),
        ("json", '{"t":"rename","name":"\\ud800"}'),
        ("json", '{"t":"undo","game":"x","seq":' + "9" * 4000 + "}"),
        ("json", '{"t":"ping","id":true}'),
        ("json", b"\xff"),
        ("msgpack", b"\x91" * 4000),
        ("msgpack", b"\xdd\xff\xff\xff\xff"),
        ("msgpack", b"\x81\x90\x01"),
        ("msgpack", b"\x81\xa1t\xa2\xff\xfe"),
        ("msgpack", b"\xd7\xff" + b"\xff" * 8),
        ("msgpack", '{"t":"ping"}'),
    ],
    ids=lambda value: repr(value)[:24],
)
async def test_a_frame_that_cannot_be_read_is_a_bad_frame_without_re(node, connect, codec, frame):
    wire = await (await connect(node, codec=codec)).hello()
    (answer,) = await answer_to(wire, frame)
    assert (answer["code"], "re" in answer) == ("bad_frame", False)


@pytest.mark.parametrize(
    ("request_", "reason", "field"),
    [
        ({"t": "dance"}, "unknown_request", None),
        ({"t": "pour", "game": "g", "seq": 1, "src": 0}, "missing_field", "dst"),
        ({"t": "pour", "game": "g", "seq": 1.5, "src": 0, "dst": 1}, "bad_field", "seq"),
        ({"t": "pour", "game": "g", "seq": True, "src": 0, "dst": 1}, "bad_field", "seq"),
        ({"t": "play", "size": "huge"}, "bad_field", "size"),
        ({"t": "leaderboard", "limit": -1}, "bad_field", "limit"),
        ({"t": "resume", "game": "a\x00"}, "bad_field", "game"),
    ],
)
async def test_a_wrong_field_is_a_bad_frame_with_re_that_names_it(ada, request_, reason, field):
    error = await ada.request(**request_)
    assert (error["code"], error["reason"], error["params"].get("field")) == ("bad_frame", reason, field)


async def test_an_unexpected_exception_is_logged_and_is_not_busy(node, ada, monkeypatch, caplog):
    game = await ada.ask("play", size="easy")
    monkeypatch.setattr(node.app.games.solver, "best_line", lambda *_, **__: 1 / 0)
    error = await ada.request("hint", game=game["game"], seq=1)
    assert (error["code"], error["reason"], "division" in error["message"]) == (
        "internal_error",
        "internal_error",
        False,
    )
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    await ada.ask("account")


async def test_a_frame_may_come_in_fragments_and_bad_utf_8_does_not_close_the_connection(node, connect):
    wire = await connect(node, codec="json")
    await wire.socket.send(['{"t":"he', 'llo","id":90,', '"name":"Zoë"}'])
    assert (await wire.reply(90))["player"]["name"] == "Zoë"
    await wire.socket.send(b'{"t":"rename","name":"\xff"}', text=True)
    await wire.push("error", code="bad_frame")
    await wire.ask("account")


async def test_a_frame_that_is_sent_along_with_the_handshake_is_answered(node):
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    upgrade = (
        b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    writer.write(upgrade + Frame(Opcode.TEXT, b'{"t":"hello"}').serialize(mask=True))
    assert (await reader.readuntil(b'"t":"welcome"')).startswith(b"HTTP/1.1 101")
    writer.close()
    await writer.wait_closed()
