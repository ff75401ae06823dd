"""A node's one copy of an event.

A race sends every racer to every racer on each pour, which for a thousand would be hundreds of megabytes. So a pour
does no work for its event: twice a second each node reads how far the round has got, and sends a summary of bounded
size.
"""

import asyncio

from prism_server.events.audience import Audience
from prism_server.events.rules import Event, Neighbours
from prism_server.events.standings import RoundOrder, Standings
from prism_server.events.store import Changes
from prism_server.events.views import EventView
from prism_server.games.solving import Surveyed
from prism_server.platform.session import Session


class EventFeed:
    """Takes in what is stored, and tells the audience."""

    def __init__(self, stored: Changes, neighbours: Neighbours, tick_s: float, now: int) -> None:
        self.event, self.loaded_at = stored.event, now
        self.standings = Standings(stored.event.limit_ms)
        for entrant in stored.entrants:
            self.standings.take(entrant)
        self.order = self._new_order()
        self.neighbours = neighbours
        self.view = EventView(self.event, stored.hosts, self.standings, self.order, neighbours)
        self.audience = Audience(self.view, tick_s)
        # The connections that have joined, each with the last game that it was handed.
        self.playing: dict[Session, str | None] = {}
        # Those of them that are owed the board of the round that is running.
        self.undealt: set[Session] = set()
        # Since when the round has waited only for players who are away.
        self.deserted_at: int | None = None
        # The solver uses it for as long as it is held here.
        self.survey: Surveyed | None = None
        self.timer: asyncio.TimerHandle | None = None

    def take(self, stored: Changes, neighbours: Neighbours) -> None:
        before, self.event = self.event, stored.event
        for entrant in stored.entrants:
            self.standings.take(entrant)
            self.order.take(entrant)
        if before.round != self.event.round or (before.state == "countdown" and self.event.state != "countdown"):
            self.order = self._new_order()
        self.view = EventView(self.event, stored.hosts, self.standings, self.order, neighbours)
        if _course(before) != _course(self.event) or neighbours != self.neighbours:
            self.neighbours = neighbours
            self.audience.tell_everyone(self.view)
        elif before.version != self.event.version or stored.is_ahead:
            self.audience.tell(self.view, [entrant.player for entrant in stored.entrants if entrant.player])

    def _new_order(self) -> RoundOrder:
        deal = self.event.rounds[-1].deal if self.event.rounds else None
        return RoundOrder(self.event.round, 0 if deal is None else deal.par, self.standings.entrants.values())


def _course(event: Event) -> tuple[object, ...]:
    return (
        event.state,
        event.round,
        event.due_at,
        event.next_at,
        event.paused_at,
        event.locked,
        event.again,
        event.settings,
    )
