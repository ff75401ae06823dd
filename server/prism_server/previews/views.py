"""The words of each preview. They tell no more than the link's page tells anyone, and never a ball or a pour."""

from prism_protocol.fields import Player
from prism_server.events.rules import Event
from prism_server.games.rules import Deal, Header
from prism_server.groups.rules import Group
from prism_server.platform.previews import Preview, named
from prism_server.races.rules import Race

_GOALS = {"sort": "first to sort it", "par": "first to sort it on par"}


def of_race(race: Race, shown: dict[str, Player]) -> Preview:
    """`shown` has the racers whom strangers may see."""
    board = "Today's board" if race.daily else _size(race.size)
    terms = f"{_board(race.shown_deal) if race.shown_deal else board}, {_GOALS[race.goal]}."
    if race.state == "lobby" and len(race.seats) < race.capacity and not race.invited:
        host = shown.get(race.host or "")
        return Preview(f"{named(host)} invites you to a race" if host else "You are invited to a race", terms)
    if race.state == "finished" and race.starts_at is None:
        return Preview("This race is off", "It closed before the start.")
    if race.state != "finished":
        return Preview(f"Watch a race of {len(race.seats)}", terms)
    winner = next((shown.get(seat.player) for seat in race.seats if seat.place == 1 and not seat.held), None)
    title = f"{named(winner)} won a race" if winner else "The result of a race"
    return Preview(f"{title} of {len(race.seats)}", terms)


def of_event(event: Event) -> Preview:
    settings = event.settings
    if event.state == "finished" and not event.rounds:
        return Preview(f"{settings.name} is off", "It ended before any round was played.")
    if event.state == "finished":
        return Preview(f"Results of {settings.name}", f"The standings after {_count(event.round, 'round')}.")
    words = f"{_count(len(settings.rounds), 'round')} of a ball-sort puzzle, with everyone on the same boards."
    if event.state == "lobby" and event.scheduled_at is not None:
        start = settings.local_time(event.scheduled_at)
        words += f" It starts on {start.day} {start:%B %Y at %H:%M} ({settings.time_zone})."
    return Preview(f"{'Watch' if event.locked else 'Join'} {settings.name}", words)


def of_group(group: Group) -> Preview:
    words = f"A group of {_count(group.members, 'player')}, who rank among themselves on the daily board."
    return Preview(f"Join {group.name}", words)


def of_friend(player: Player) -> Preview:
    return Preview(f"Add {named(player)} as a friend", "Race each other at a ball-sort puzzle, and keep the score.")


def of_challenge(header: Header, moves: int, hints: int) -> Preview:
    words = f"{_board(header.info.deal)}, sorted in {_moves(moves, hints)}. Race their replay."
    return Preview(f"{named(header.player)} challenges you", words)


def of_result(header: Header, board_name: str | None, moves: int, hints: int) -> Preview:
    deal = header.info.deal
    against_par = f"{moves - deal.par} over par" if moves > deal.par else "on par"
    title = f"{named(header.player)} sorted it in {_moves(moves, hints)}, {against_par}"
    title += f" ({header.mark})" * (header.mark in ("held", "removed"))
    return Preview(title, f"{board_name or _board(deal)}. See the game, move by move.")


def _board(deal: Deal) -> str:
    return f"The {deal.size} daily of {deal.day}" if deal.day else _size(deal.size)


def _size(size: str | None) -> str:
    return f"{'An' if size[0] == 'e' else 'A'} {size} board" if size else "A player's own board"


def _moves(moves: int, hints: int) -> str:
    return _count(moves, "move") + (f" with {_count(hints, 'hint')}" if hints else "")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
