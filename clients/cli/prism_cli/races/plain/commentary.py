"""Tells what has changed in a race since it was last told."""

from prism_cli.client import Client
from prism_cli.client.states import is_racing
from prism_cli.games import outages
from prism_cli.platform import words
from prism_cli.platform.plain.console import ring, say
from prism_cli.races import words as race_words
from prism_protocol.replies import Race, Racer


class Commentary:
    """Remembers the last state of a race, to print only what differs."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._told: dict[str, str | None] = {}
        self._has_counted_down = False

    def tell(self, race: Race) -> None:
        me = self._client.player.id
        self._tell("outage", outages.news(race))
        if race.state == "lobby":
            self._tell("state", f"Lobby {len(race.racers)}/{race.seats}: {_lobby(race, me)}")
            self._tell("wait", race_words.waiting_for(race, was_counting=self._has_counted_down))
        elif race.state not in ("countdown", "running", "finished"):
            self._tell("state", race_words.state(race))
        elif race.starts_at is None:
            self._tell("state", "The lobby was abandoned.")
        elif race.state == "countdown":
            if self._tell("state", f"Racers: {', '.join(race_words.racer_name(racer, me) for racer in race.racers)}"):
                self._has_counted_down = True
                self._tell("wait", None)
                say(f"Starting in {max(1, round((race.starts_at - self._client.now()) / 1000))}...")
                if is_racing(race, me):
                    ring()
        elif race.state == "running":
            self._tell("state", f"Go! Par {race.par}, {race_words.terms(race)}.")
            self._tell("unrated", race_words.rating_note(race, me))
            for racer in race.racers:
                # My own figures come with my board.
                if racer.player.id != me or race_words.result(racer):
                    self._tell(racer.player.id, progress(race, racer, me))
        elif self._tell("state", "Race over."):
            say(*(progress(race, racer, me) for racer in race_words.placed(race)))
            say(race_words.walkover(race, me))
            self._tell("unrated", race_words.rating_note(race, me))

    def _tell(self, subject: str, line: str | None) -> bool:
        if is_new := self._told.get(subject) != line:
            self._told[subject] = line
            say(line)
        return is_new


def _lobby(race: Race, me: str) -> str:
    return ", ".join(
        f"{race_words.racer_name(racer, me)} {'ready' if racer.ready else 'not ready'}{' (away)' if racer.away else ''}"
        for racer in race.racers
    )


def progress(race: Race, racer: Racer, me: str) -> str:
    news = race_words.result(racer) or (
        f"Moves {racer.moves}  Fewest {words.figure(racer.fewest)}  Sorted {racer.sorted}/{race.colours}"
    )
    is_missed = racer.away and racer.place is None and not racer.resigned
    return f"{race_words.racer_name(racer, me)}: {news}" + ("  (away)" if is_missed else "")
