"""Rush in words, the same in both clients."""

from datetime import UTC, datetime

from prism_cli.platform.session import Session
from prism_cli.platform.words import clock, count, named, ordinal
from prism_protocol.replies import Leaderboard, Rush, RushFigures

MISTAKE_S = 5
RULES = "Three minutes, board after board.", f"Each move nearer to sorted scores 1, and a mistake costs {MISTAKE_S} s."
OFFLINE = "You are offline. Pours count only when they arrive, and the clock runs on."
NEXT_BOARD_OFFLINE = "Sorted. The next board comes when the connection is back."
NO_HINTS = "There are no hints in a Rush."
RUNS_ON = "Your Rush runs on."


def time_left(figures: RushFigures | Rush, now: int) -> str:
    """Rounded up, so that it shows 0:00 only when time is up."""
    return clock(figures.ends_at - now + 999)


def penalty(mistakes: int) -> str:
    return f"−{mistakes * MISTAKE_S} s"


def give_up_cost(figures: RushFigures) -> str:
    return f"This ends your Rush now, with a score of {figures.score}."


def progress(figures: RushFigures, now: int) -> str:
    if figures.finished:
        return f"Rush over. Score {figures.score}, {_mistakes(figures.mistakes)}."
    return f"Score {figures.score}  Time left {time_left(figures, now)}  Board {figures.board}"


def in_brief(figures: RushFigures | Rush, now: int) -> str:
    return f"score {figures.score}, {time_left(figures, now)} left"


def title(rush: Rush) -> str:
    return f"Rush: {named(rush.player, rush.mark)}, {rush.day}"


def tally(rush: Rush) -> str:
    return f"{count(sum(board.sorted for board in rush.boards), 'board')} sorted, {_mistakes(rush.mistakes)}."


def is_new_best(rush: Rush) -> bool:
    return rush.score > rush.best and rush.mark not in ("held", "removed")


def against_best(rush: Rush, *, is_mine: bool) -> str | None:
    """The best is the one that stood when it began."""
    whose = "your" if is_mine else "their"
    if is_new_best(rush):
        return f"A new best! It was {rush.best}." if rush.best else f"That is {whose} first score."
    if not rush.best or rush.score > rush.best:
        return None
    gap = f"{rush.best - rush.score} short of" if rush.score < rush.best else "Level with"
    return f"{gap} {whose} best, {rush.best}."


def places(rush: Rush, everyone: Leaderboard, friends: Leaderboard, now: int) -> str | None:
    """A leaderboard has my best of the day, which may be another."""
    if (me := everyone.me) is None:
        return None
    when = "today" if rush.day == datetime.fromtimestamp(now / 1000, UTC).date().isoformat() else f"on {rush.day}"
    place = f"{ordinal(me.rank)} of {count(everyone.total, 'bot') if everyone.only_bots else everyone.total}"
    line = f"{place} {when}" if me.game == rush.rush else f"Your best {when}, {me.score}, is {place}"
    if friends.me is not None and friends.total > 1:
        line += f", and {ordinal(friends.me.rank)} of {friends.total} among friends"
    return f"{line}."


def lifted(rush: Rush) -> str | None:
    if (rise := rush.lifted) is None:
        return None
    rank = f": up from {ordinal(rise.was)} to {ordinal(rise.rank)}" if rise.rank < rise.was else ""
    return f"Your daily of {rise.day} now counts as {clock(rise.counted_ms)}{rank}."


def why_unranked(rush: Rush, *, is_mine: bool) -> str | None:
    """Or why it ranks last."""
    if rush.mark == "removed":
        return "Unranked: a moderator removed this result."
    if not rush.ranked:
        return "Unranked: it did not score."
    return "Held: `prism account` says why." if rush.mark == "held" and is_mine else None


def share(session: Session, rush: Rush) -> str | None:
    """A game on this machine alone has no address that is worth sharing."""
    if rush.share is None or session.is_local:
        return rush.share
    return f"{rush.share}\n{session.share_link('rush', rush.rush)}"


def _mistakes(number: int) -> str:
    return count(number, "mistake") if number else "no mistakes"
