"""A row in a player's history for each race, whatever has become of the game that they raced."""

from collections.abc import Mapping

from prism_protocol import Player, replies
from prism_server.daily.rules import size_of
from prism_server.games.history import row_of
from prism_server.games.hooks import HistoryRows
from prism_server.games.store import PastGame
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as
from prism_server.races import store
from prism_server.races.rules import Race, Seat
from prism_server.races.views import player_in


async def race_rows(db: Reader, player: str, before: str | None, limit: int) -> HistoryRows:
    seats = await store.past_seats(db, player, before, limit)
    races = await store.load_all(db, [seat.race for seat in seats])
    named = {seat.played_by for race in races.values() for seat in race.seats if seat.played_by is not None}
    profiles = await player_store.find_all(db, named)
    players = {each: shown_as(each, profiles.get(each)) for each in named}
    # The player may have been erased since the seats were read.
    seated = [(past, race, seat) for past in seats if (race := races.get(past.race)) and (seat := race.seat_of(player))]
    rows = {}
    for past, race, seat in seated:
        game = past.game
        if game is not None and game.moves is not None and not past.is_placed_run:
            # Sorted all the same, as after a resignation. That is practice, with a row just after the race's.
            if (later := f"{past.key}+") != before:
                rows[later] = row_of(game._replace(kind="practice", race=None))
            game = game._replace(moves=None, pours=None, hints=None, time_ms=None)
        rows[past.key] = _row(race, seat, game, players)
    return HistoryRows(rows, players)


def _row(race: Race, seat: Seat, game: PastGame | None, players: Mapping[str, Player]) -> replies.PastGame:
    assert race.starts_at is not None
    if game is not None:
        row = row_of(game)
    else:
        deal = race.shown_deal
        day = deal.day if deal else days.day_of(race.starts_at) if race.daily else None
        size = race.size or (size_of(day) if day and race.daily else None)
        row = replies.PastGame(None, "race", size, day, None, deal.par if deal else None, 0, None, None, None, None)
    row.kind, row.race, row.event, row.started_at = "race", race.code, None, race.starts_at - race.outage.ms
    row.time_ms = row.time_ms if seat.time_ms is None else seat.time_ms
    against = next((rival.kind for rival in race.seats if rival.kind != "person" and len(race.people) == 1), None)
    row.raced = replies.PastRace(
        rivals=[player_in(rival, players) for rival in race.seats if rival is not seat],
        place=seat.place,
        resigned=seat.resigned > 0,
        ghost=against == "ghost",
        against=against,
        outcome=race.outcome_of(seat),
        joint=race.shares_place(seat),
        rating=seat.rating,
        rating_change=seat.standing_change,
    )
    return row
