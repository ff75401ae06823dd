"""The turns of a race that a watcher should not miss. They come from its figures, so a blind view may have them."""

from collections.abc import Iterator

from prism_protocol.replies import Moment, Race, Racer

_KEPT = 3


class Moments:
    """Finds them by comparing each state of a race with the one before."""

    def __init__(self) -> None:
        self._latest: list[Moment] = []
        self._racers: dict[str, Racer] = {}
        # It outlasts a tie, so that pulling ahead again is no news.
        self._leader: str | None = None

    def of(self, race: Race) -> list[Moment]:
        """Not those of a racer who has been erased, and whose id has left the race."""
        return [each for each in self._latest if each.player in race.order]

    def note(self, race: Race, now: int) -> None:
        if race.par is None or race.starts_at is None:
            return
        if found := list(self._found_in(race, max(0, now - race.starts_at))):
            self._latest = [*self._latest, *found][-_KEPT:]
        self._racers = {racer.player.id: racer for racer in race.racers}
        self._leader = race.leader or self._leader

    def _found_in(self, race: Race, at_ms: int) -> Iterator[Moment]:
        known = [(self._racers[racer.player.id], racer) for racer in race.racers if racer.player.id in self._racers]
        for before, racer in known:
            if before.fewest is None or racer.pours <= before.pours:
                continue
            if racer.fewest is None:
                yield Moment("dead_end", racer.player.id, at_ms)
            elif racer.fewest > before.fewest:
                yield Moment("mistake", racer.player.id, at_ms, racer.fewest - before.fewest)
        for before, racer in known:
            if racer.outcome == "won" and before.outcome != "won":
                yield Moment("win", racer.player.id, at_ms)
            elif racer.place is None and racer.player.id == race.leader and self._leader not in (None, race.leader):
                yield Moment("lead", racer.player.id, at_ms)
