"""Running an event from a test, on a clock that the test moves."""

from tests.support.wire import eventually


async def event_with(host, *players, rounds=("easy",), **settings):
    """Give the code of an event that these players have joined, each with their name as their nickname."""
    code = (await host.ask("event_create", name="Friday quiz", rounds=list(rounds), **settings))["event"]
    for player in players:
        await player.ask("event_join", event=code, nickname=player.player["name"])
    return code


async def entrant_id(host, code, nickname):
    entrants = (await host.ask("event_entrants", event=code))["entrants"]
    (found,) = [each["player"]["id"] for each in entrants if each["player"]["name"] == nickname]
    return found


def board_of(player, code, number=1, since=0):
    return player.push("game", event=code, round=number, since=since)


async def start_round(host, code, players, clock, number=1):
    """From the lobby, or the break before that round. Gives each player's game."""
    if number == 1:
        await host.ask("event_start", event=code)
    else:
        await host.told("event", event=code, state="break", round=number - 1)
        await host.ask("event_end_break", event=code, round=number - 1)
    clock.advance(3000)
    await host.told("event", event=code, state="running", round=number)
    return [await board_of(player, code, number) for player in players]


def event_as_stored(wire, code):
    return wire.ask("watch", event=code)


async def latest_event(wire, where):
    """Wait until the last `event` frame that the connection got is as wanted."""

    def found():
        frames = [frame for frame in wire.frames if frame["t"] == "event"]
        return frames and where(frames[-1]) and frames[-1]

    return await eventually(found)


def table(rows):
    return [(row["player"]["name"], row["points"]) for row in rows]
