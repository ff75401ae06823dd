"""Tells what has changed in a race since it was last told."""

from prism_cli import words
from prism_cli.client import Client
from prism_cli.plain import drawing
from prism_cli.plain.console import say
from prism_protocol.replies import Race


class Commentary:
    """Remembers the last state of a race, to print only what differs."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._told: dict[str, str] = {}

    def tell(self, race: Race) -> None:
        me = self._client.player.id
        if race.state == "lobby":
            self._tell("state", f"Lobby {len(race.racers)}/{race.seats}: {_lobby(race, me)}")
        elif race.starts_at is None:
            self._tell("state", "The lobby was abandoned.")
        elif race.state == "countdown":
            if self._tell("state", f"Racers: {', '.join(words.racer_name(racer, me) for racer in race.racers)}"):
                say(f"Starting in {max(1, round((race.starts_at - self._client.now()) / 1000))}...")
        elif race.state == "running":
            self._tell("state", f"Go! Par {race.par}, {words.race_terms(race)}.")
            for racer in race.racers:
                # My own figures come with my board.
                if racer.player.id != me or words.racer_result(racer):
                    self._tell(racer.player.id, drawing.progress(race, racer, me))
        elif self._tell("state", "Race over."):
            say(*(drawing.progress(race, racer, me) for racer in words.placed(race)))

    def _tell(self, subject: str, line: str) -> bool:
        if is_new := self._told.get(subject) != line:
            self._told[subject] = line
            say(line)
        return is_new


def _lobby(race: Race, me: str) -> str:
    return ", ".join(
        f"{words.racer_name(racer, me)} {'ready' if racer.ready else 'not ready'}" for racer in race.racers
    )
