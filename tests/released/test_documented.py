"""A program that follows the last release's docs keeps working, with today's library and server."""

import inspect
import json
import re

import pytest

from prism_cli.client import Client
from prism_protocol.schema import json_schema
from tests.cli.command import Command
from tests.support.releases import RELEASES

pytestmark = pytest.mark.parametrize("release", RELEASES[-1:], indirect=True)

# Each has its upgrade step in CHANGELOG.md.
WITHDRAWN = {("DailyReview", "par_chance"), ("Game", "recorded", "replay"), ("Tv", "mode", "replay")}


def test_every_documented_call_of_the_library_takes_what_it_took(release):
    page = (release.folder / "docs" / "library.md").read_text("utf-8")
    calls = re.findall(r"`([a-z_]+|Client)\(([^)`]*)\)`", page)
    assert len(calls) > 80
    for name, arguments in calls:
        parts = [part.strip() for part in arguments.split(",") if part.strip() not in ("", "*")]
        keywords = {part.partition("=")[0]: None for part in parts if "=" in part}
        positional = [None] * (len(parts) - len(keywords) + (name != "Client"))
        inspect.signature(Client if name == "Client" else getattr(Client, name)).bind(*positional, **keywords)


def values_of(field):
    return {*field.get("enum", ()), *(value for part in field.get("anyOf", ()) for value in values_of(part))}


def test_every_message_has_the_fields_and_values_that_it_had(release):
    then = json.loads((release.folder / "docs" / "protocol.schema.json").read_text("utf-8"))["$defs"]
    now = json_schema()["$defs"]
    requests = set(re.findall(r'\$defs/(\w+)"', json.dumps(then["request"])))
    assert len(requests) > 80
    missing = set()
    for name, old in then.items():
        fields, needed = now[name].get("properties", {}), set(now[name].get("required", ()))
        missing |= {(name, field) for field in old.get("properties", {}) if field not in fields}
        for field in old.get("properties", {}).keys() & fields.keys():
            missing |= {(name, field, each) for each in values_of(old["properties"][field]) - values_of(fields[field])}
        had = set(old.get("required", ())) & fields.keys()
        assert needed <= had if name in requests else had <= needed, name
    assert missing == WITHDRAWN


async def test_its_example_bot_wins_a_race(release, server, guest):
    bot = await Command.start(server.url, program=[release.folder / "examples" / "racing_bot.py"])
    try:
        code = (await bot.sees(r"is ready in race (\w+)"))[1]
        ada = await guest(server)
        for request in ("race_join", "race_ready"):
            await ada.ask(request, race=code)
        server.advance(3000)
        await bot.sees("Sorted in")
        await ada.ask("race_resign", race=code)
        assert await bot.finish() == 0
    finally:
        await bot.stop()
