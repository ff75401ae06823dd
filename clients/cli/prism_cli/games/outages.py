"""Time in which no server ran, which a contest leaves out. Both clients tell it the same way."""

from typing import Protocol

from prism_cli.client import Client
from prism_cli.client.states import racer_of
from prism_protocol.replies import Event, Game, Race


class Contest(Protocol):
    """Anything that is played against a clock."""

    outage_ms: int


def news(contest: Contest) -> str | None:
    if not contest.outage_ms:
        return None
    rating = ", and the race is unrated" if isinstance(contest, Race) else ""
    return f"The server was away for {round(contest.outage_ms / 1000)} s. That time does not count{rating}."


def time_that_counts(client: Client, game: Game) -> int | None:
    """In my race or round, if it has had an outage. The game's own clock ran on through that."""
    race, event = client.latest_race(game.race or ""), client.latest_event(game.event or "")
    contest: Race | Event
    if race is not None and race.outage_ms and (racer := racer_of(race, client.player.id)) and not racer.resigned:
        contest, finish_ms = race, racer.time_ms
    elif event is not None and event.outage_ms and event.round == game.round:
        contest, finish_ms = event, event.score.time_ms if event.score else None
    else:
        return None
    if finish_ms is not None:
        return finish_ms if game.status == "won" and game.run == 0 else None
    return client.now() - (contest.starts_at or 0) if contest.state == "running" else None
