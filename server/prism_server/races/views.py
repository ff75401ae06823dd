"""The `race` frame. It holds nothing of the board, so every viewer gets the same."""

from collections.abc import Mapping
from typing import Protocol

from msgspec.structs import replace

from prism_protocol import Player, replies
from prism_server.daily.rules import size_of
from prism_server.games.rules import Action, Game, GameInfo, mark_of
from prism_server.games.views import colours_in
from prism_server.platform import days
from prism_server.races.bots.roster import BOTS
from prism_server.races.order import pours_to_go, running_order
from prism_server.races.rules import Progress, Race, Seat
from prism_solver import SIZES

# In the races of earlier releases.
_NAMELESS_BOT = "Prism bot"
_EMPTY_TUBES = 2
# More than all the racers' actions together, so that a new revision always makes a higher version.
_VERSIONS_PER_REVISION = 1_000_000


class LiveGame(Protocol):
    """A game, and whether its player has no connection."""

    game: Game
    away: bool


def race_frame(
    race: Race, players: Mapping[str, Player], games: Mapping[str, LiveGame], rematch: str | None
) -> replies.Race:
    """`games` has the racers' games by id."""
    racers, actions, deal = [], 0, race.shown_deal
    must_be_on = deal.par if deal and race.goal == "par" else None
    for seat in race.seats:
        progress, feed = seat.final or Progress(), games.get(seat.game or "")
        if seat.final is None and feed:
            progress = Progress.of(feed.game)
            actions += feed.game.seq
        away = feed.away if feed else seat.away and race.is_gathering
        racers.append(_racer(race, seat, player_in(seat, players), progress, must_be_on, away=away))
    colours, tube_count = _rack(race)
    awaited = [player for player in race.invited if race.state == "lobby" and not race.seat_of(player)]
    order, leader = running_order(racers)
    return replies.Race(
        race=race.code,
        version=race.revision * _VERSIONS_PER_REVISION + actions,
        state=race.state,
        starts_at=race.starts_at,
        ends_at=race.ends_at,
        friendly=race.friendly,
        rated=race.rated,
        goal=race.goal,
        seats=race.capacity,
        host=race.host,
        daily=race.daily,
        day=deal.day if deal else None,
        size=race.size,
        colours=colours,
        par=deal.par if deal else None,
        racers=racers,
        order=order,
        leader=leader,
        rematch=rematch,
        tube_count=tube_count,
        left_out=race.left_out,
        invited=[players[player] for player in awaited],
        outage_ms=race.outage.ms,
        freed=race.freed,
        declined=[players[player] for player in race.declined],
        unrated=race.unrated,
        duel=race.answers == "duel",
        ladder=race.ladder,
    )


def _rack(race: Race) -> tuple[int | None, int | None]:
    """How many colours and tubes the board has. Today's is that of the day on which the race starts."""
    if race.deal is not None:
        return colours_in(race.deal.tubes), race.deal.tubes.count("/") + 1
    size = race.size or (None if race.starts_at is None else size_of(days.day_of(race.starts_at)))
    return (None, None) if size is None else (SIZES[size], SIZES[size] + _EMPTY_TUBES)


def player_in(seat: Seat, players: Mapping[str, Player]) -> Player:
    if seat.played_by is None:
        bot = BOTS.get(seat.strength or 0)
        return bot.as_player(seat.player) if bot else Player(seat.player, _NAMELESS_BOT, bot=True)
    shown = players[seat.played_by]
    return shown if seat.kind == "person" else Player(seat.player, shown.name)


def scripted_info(race: Race, seat: Seat) -> GameInfo:
    assert race.deal is not None
    assert race.starts_at is not None
    return GameInfo(seat.game or "", seat.player, "race", race.deal, race.code, race.starts_at)


def scripted_progress(race: Race, seat: Seat, at: int) -> Progress:
    """How far a ghost or bot has got at a moment."""
    info, pours = scripted_info(race, seat), 0
    # Only the pours that stand are made on the board, which for a long script is far quicker than playing it.
    line: list[Action] = []
    for action in seat.script:
        if info.started_at + action.at > at:
            break
        if action.kind == "pour":
            line.append(action)
            pours += 1
        else:
            del line[-1 if action.kind == "undo" else 0 :]
    return replace(Progress.of(Game(info, line)), pours=pours)


def _racer(
    race: Race, seat: Seat, player: Player, progress: Progress, must_be_on: int | None, *, away: bool
) -> replies.Racer:
    return replies.Racer(
        player=player,
        kind=seat.kind,
        ready=seat.ready,
        game=seat.game,
        moves=progress.moves,
        pours=progress.pours,
        fewest=progress.fewest,
        to_go=pours_to_go(progress.moves, progress.fewest, must_be_on),
        sorted=progress.sorted,
        place=seat.place,
        resigned=seat.resigned > 0,
        time_ms=seat.time_ms,
        rating=seat.rating,
        rating_change=seat.standing_change,
        away=away,
        mark=mark_of(bot=player.bot and seat.kind == "person", held=seat.held),
        outcome=race.outcome_of(seat),
        joint=race.shares_place(seat),
        ghost_of=seat.ghost_of,
        rating_reason="reversed" if seat.reversed else seat.rating_reason,
        rating_cap=None if seat.reversed else seat.rating_cap,
    )
