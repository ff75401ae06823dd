"""Races in words, the same in both clients."""

from prism_cli.client.states import racer_of
from prism_cli.games.words import kind_of_rival
from prism_cli.platform.words import clock, count, named, ordinal
from prism_cli.races import bots
from prism_protocol import Player, RefusedError
from prism_protocol.replies import Game, Offer, Queued, Race, Racer

ALL_THE_SAME = "Race all the same?"
LOOKING = "Looking for a rival"
FINISH_ALONE = "You can finish the board alone."
REMATCH_KEYS = "A rematch is on offer: press a, or d to decline."
WHY_UNRATED = {
    "seen": "Unrated: one of you had seen this board.",
    "bot": "Unrated: a program is racing.",
    "held": "Unrated: the winner's result is held.",
    "daily": "Unrated: a race against a bot is rated only on a fresh board.",
    "met_often": "Unrated: you two have had all your rated races for today.",
}
WHY_NO_MORE = {
    "rival_left": "No rating gained: your rival made fewer than three pours.",
    "provisional": "Beating a newcomer lifts a rating only to {cap}.",
    "daily": "A win on today's board lifts a rating only to {cap}.",
    "bot": "Beating this bot lifts a rating only to {cap}.",
    "expected": "This result was expected, so your rating stays.",
    "reversed": "The change to your rating was taken back.",
}
GOALS = {"sort": "first to sort it wins", "par": "first to sort it on par wins"}


def terms(race: Race) -> str:
    board = "today's board" if race.daily else f"{race.size} board" if race.size else "a player's board"
    marks = ["a duel"] if race.duel else ["friendly"] * (race.friendly and not race.unrated)
    return ", ".join([board, GOALS.get(race.goal, f"goal: {race.goal}"), *marks, rated(race.rated)])


def rated(is_rated: bool) -> str:
    return "rated" if is_rated else "unrated"


def stakes(queued: Queued) -> str:
    return f"The race will be {rated(queued.unrated is None)}."


def rating_note(race: Race, me: str) -> str | None:
    """Why my quick match, or race on the ladder, is unrated or gave no more. An outage has words of its own."""
    if (racer := racer_of(race, me)) is None:
        return None
    return (
        WHY_UNRATED.get(race.unrated or "")
        or WHY_NO_MORE.get(racer.rating_reason or "", "").format(cap=racer.rating_cap)
        or None
    )


def state(race: Race) -> str:
    states = {"lobby": "Waiting for the racers.", "countdown": "About to start.", "finished": "Race over."}
    return states.get(race.state, f"Race: {race.state}.")


def invitation(race: Race) -> str:
    host = racer_of(race, race.host or "")
    return f"{f'{named(host.player)} invites you' if host else 'You are invited'} to a race: {terms(race)}."


def racer_name(racer: Racer, me: str) -> str:
    label = "you" if racer.player.id == me else None if racer.kind == "person" else kind_of_rival(racer.kind)
    return named(racer.player, label, racer.mark)


def result(racer: Racer) -> str | None:
    """How the race went for them, once that is known. The part before the first comma can stand alone."""
    place = [] if racer.place is None else [_place(racer)]
    if racer.resigned:
        parts = ["resigned", *place]
    elif racer.place is None:
        return None
    elif racer.time_ms is not None:
        parts = [*place, count(racer.moves, "move"), clock(racer.time_ms)]
    elif is_last_left(racer):
        parts = [*place, "the last one left"]
    else:
        parts = ["did not finish", "a draw" if racer.outcome == "draw" else _place(racer)]
    return ", ".join(parts if racer.rating_change is None else [*parts, f"rating {racer.rating_change:+}"])


def _place(racer: Racer) -> str:
    return "joint " * racer.joint + ordinal(racer.place or 0)


def is_last_left(racer: Racer) -> bool:
    return racer.outcome == "won" and racer.time_ms is None


def walkover(race: Race, me: str) -> str | None:
    if (racer := racer_of(race, me)) is None or not is_last_left(racer):
        return None
    return f"You win: {'your rival has' if len(race.racers) == 2 else 'all your rivals have'} resigned."


def ending(race: Race, me: str) -> str:
    racer = racer_of(race, me)
    if racer is not None and racer.outcome == "draw":
        return "Race over: a draw."
    place = "" if racer is None or racer.place is None else f": you came {_place(racer)}"
    return walkover(race, me) or f"Race over{place}."


def placed(race: Race) -> list[Racer]:
    """Those who are still playing keep their seats' order, so that rows hold still beside a board."""
    last = len(race.racers) + 1
    return sorted(race.racers, key=lambda racer: racer.place or last + racer.resigned)


def resigning(race: Race) -> str:
    rating = ", and your rating falls" if race.rated else ""
    return f"You lose to everyone who has not resigned{rating}. {FINISH_ALONE}"


def is_open_to_all(race: Race) -> bool:
    """Whether its link is worth sending: a quick match or a rematch has no seat for anyone else."""
    return race.host is not None and not race.invited


def waiting_for(race: Race, *, was_counting: bool) -> str | None:
    """Who holds up a lobby, where the seats alone do not make that plain."""
    if away := [racer.player.name for racer in race.racers if racer.away]:
        absence = f"{' and '.join(away)} {'is' if len(away) == 1 else 'are'} away"
        absence += ", so the countdown was stopped" if was_counting else ""
        if race.host is None:
            return f"{absence}. The race is called off unless they are back within 30 seconds."
        return f"{absence}. A seat is freed after a minute away, or sooner by the host."
    if race.invited:
        awaited = " and ".join(player.name for player in race.invited)
        return f"{_declined(race)} Waiting for {awaited} to accept the rematch.".lstrip()
    return None


def _declined(race: Race) -> str:
    return f"{' and '.join(player.name for player in race.declined)} declined the rematch." if race.declined else ""


def lost_seat(race: Race, me: str) -> str:
    if me in race.left_out:
        return "The host started the race without you, because you were away or not ready."
    if me in race.freed:
        return "You lost your seat: you were away for a minute, or the host freed it."
    if race.state == "finished" and race.declined:
        return _declined(race)
    if race.state == "finished" and race.host is None:
        return "The race was called off, because a racer left before the start."
    return "The lobby has closed." if race.state == "finished" else "You no longer have a seat in this race."


def is_alone(race: Race) -> bool:
    return sum(racer.kind == "person" for racer in race.racers) == 1


def leaving_lobby(race: Race) -> str:
    if is_alone(race) or race.host is None:
        return f"You give up your seat in race {race.race}, which closes its lobby."
    return f"You give up your seat in race {race.race}."


def offers(made: Offer, verb: str) -> list[str]:
    """`verb` is how this client takes a key: "press" or "type"."""
    lines = [f"Nobody yet. {verb.capitalize()} o to race {stand_in(made)}, or go on waiting."]
    if bot := made.house_bot:
        about = f"{bots.character(bot).way} {bots.RATED if made.day is None else 'The race is unrated.'}".lstrip()
        lines.append(about if made.kind == "bot" else f"Or {verb} y to race {bots.titled(bot)}. {about}")
    lines += [f"{_meeting(made.meet_on)}: {verb} m."] if made.meet_on else []
    return lines + ([f"{_declared_bot(made.declared_bot)}, {verb} p."] if made.declared_bot else [])


def stand_in(rival: Offer) -> str:
    if rival.player is None or rival.kind != "ghost":
        return bots.titled(rival.house_bot) if rival.house_bot and rival.kind == "bot" else f"a {rival.kind}"
    shortened = "" if rival.shortened_ms is None else f", or {clock(rival.shortened_ms)} with its long pauses cut"
    figures = f"{count(rival.moves or 0, 'move')} in {clock(rival.time_ms)}{shortened}"
    return f"a replay of {rival.player.name} ({figures}{f', on attempt {rival.run + 1}' * (rival.run > 0)})"


def _meeting(size: str) -> str:
    return f"Someone else is waiting, whom you can meet on a fresh {size} board"


def _declared_bot(bot: Player) -> str:
    return f"{named(bot)}, another player's program, is waiting. To race it, unrated"


def running_order(race: Race) -> list[Racer]:
    return sorted(race.racers, key=lambda racer: race.order.index(racer.player.id))


def since_the_race(race: Race, game: Game) -> str | None:
    """A racer's figures stop when they are placed, but their game may go on."""
    racer = next((racer for racer in race.racers if racer.game == game.game), None)
    if racer is None or racer.place is None or game.recorded or (game.moves, game.pours) == (racer.moves, racer.pours):
        return None
    return f"{racer.player.name}'s board is from after the race."


def lead(race: Race) -> str | None:
    """Who is ahead of all the others, while nobody has won."""
    leader = racer_of(race, race.leader or "")
    return f"{named(leader.player)} leads." if leader and race.state == "running" and leader.place is None else None


def watching_instead(refusal: RefusedError) -> str:
    return f"{refusal} Watching instead."
