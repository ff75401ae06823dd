"""Games and reviews in words, the same in both clients."""

from datetime import datetime

from prism_cli.games.mode import MODES, AnyGame, ask_each, ask_modes
from prism_cli.platform.words import DASH, clock, count, named, ordinal
from prism_protocol import Refusal, RefusedError
from prism_protocol.replies import (
    CatchUp,
    DailyReview,
    Game,
    Hint,
    Leaderboard,
    PastGame,
    PastRace,
    Profile,
    Result,
    Review,
    Stats,
    Step,
)

MOST_STARS = 3
# The best so many, in the day's result.
FRIENDS_NAMED = 3
HINT_COST = "With a hint, you rank below everyone who finishes without one."
HINT_OFFLINE = "A hint needs the connection. You can go on pouring."
DEAD_STOP = "Dead end: no pour is possible."
UNRANKED = {
    "late": "this board's day is over",
    "revealed": "you gave up your rank",
    "removed": "a moderator removed this result",
    "practice": "only your first game on this board ranks",
}


def pour(tubes: tuple[int, int]) -> str:
    return f"{tubes[0] + 1} into {tubes[1] + 1}"


def against_par(over: int) -> str:
    return "on par" if over == 0 else f"{over} over par"


def board_name(size: str | None, day: str | None) -> str:
    return f"{day} {size}" if day and size else day or size or "own board"


def board_of(game: AnyGame) -> str:
    return ask_modes(lambda mode: mode.board_name(game)) or board_name(game.size, game.day)


def has_ghost(game: Game | PastGame) -> bool:
    """Of a finished run. An event's has none, since that would lead from the nickname to the account.

    A duel's is for one friend alone. No replay is raced on a mode's own board.
    """
    on_a_modes_board = ask_modes(lambda mode: mode.board_name(game))
    return not (game.mark or game.head_start or on_a_modes_board or game.kind in ("event", "duel"))


def game_title(game: Game) -> str:
    board = board_of(game)
    return board[0].upper() + board[1:] if game.kind in MODES else f"{game.kind.capitalize()}: {board}"


def star_marks(stars: int | None) -> str:
    return DASH if stars is None else ("★" * stars).ljust(MOST_STARS, "☆")


def bests(of: Stats | Profile) -> str | None:
    return "  ".join(ask_each(lambda mode: mode.bests(of))) or None


def shows_time(game: AnyGame) -> bool:
    return not ask_modes(lambda mode: mode.hides_time(game))


def time_of(game: Game | Review | PastGame | Result) -> str | None:
    return clock(game.elapsed_ms if isinstance(game, Game) else game.time_ms) if shows_time(game) else None


def first_undo(game: Game) -> str | None:
    if game.kind in MODES:
        return MODES[game.kind].first_undo
    return "Undo is free, but it costs the third star, and fewer pours rank higher." if game.ranked else None


def _finish(game: Game | Review, *, with_time: bool = True) -> str:
    parts = [count(game.moves, "move"), against_par(game.moves - game.par)]
    parts += [f"{game.pours - game.moves} taken back"] * (game.pours > game.moves)
    parts += [count(game.hints, "hint")] * (game.hints > 0)
    parts += [f"in {time}"] if with_time and (time := time_of(game)) else []
    return ", ".join(parts)


def _stars(stars: int | None) -> str:
    return "" if stars is None else f" {count(stars, 'star')}{': perfect!' if stars == MOST_STARS else '.'}"


def kind_of_rival(kind: str | None) -> str | None:
    """What the protocol calls a ghost, a player knows as a replay."""
    return "replay" if kind == "ghost" else kind


def player_of(game: Game) -> str:
    return named(game.player, kind_of_rival(game.recorded) or game.mark, "head start" if game.head_start else None)


def outcome(game: Game, *, with_time: bool = True) -> str | None:
    """Why the game stands still, if it does."""
    back = f" {count(game.undos, 'undo')} will save it." if game.undos else ""
    match game.status:
        case "won":
            return f"Sorted in {_finish(game, with_time=with_time)}.{_stars(game.stars)}"
        case "dead_end":
            return f"Dead end: no way to sort it.{back}"
        case "dead_stop":
            return f"{DEAD_STOP}{back}"
    return None


def hint(advice: Hint) -> str:
    if advice.src is None or advice.dst is None:
        return f"Hint: undo {count(advice.undos or 0, 'time')} to reach a board that can be sorted."
    return f"Hint: pour {pour((advice.src, advice.dst))}; {count(advice.remaining or 0, 'move')} left."


def way_back(undos: int) -> str:
    return f"{hint(Hint(undos=undos))} This hint is free."


def reset_cost(moves: int) -> str:
    return f"This takes back your {count(moves, 'move')}, and cannot be undone. The clock runs on."


def why_unranked(game: Game, now: int) -> str | None:
    """Or why it ranks last, or counts for nothing."""
    if game.head_start:
        return "You have a head start, so this attempt does not count. Reset for one that does."
    if game.mark == "held" and not game.run and not game.unranked:
        return "Held: `prism account` says why."
    if game.unranked == "replay" or (game.kind == "daily" and game.run and game.mark != "removed"):
        return "Playing again is unranked: your first finish stands."
    if game.unranked in UNRANKED:
        return f"Unranked: {UNRANKED[game.unranked]}.{_for_streak(game, now)}"
    return "Unranked." if game.unranked or (game.kind == "daily" and not game.ranked) else None


def _for_streak(game: Game, now: int) -> str:
    if game.unranked not in ("late", "revealed") or game.counts_until is None or now >= game.counts_until:
        return ""
    until = "" if game.status == "won" else f" until {_deadline(game.counts_until)}"
    return f" It counts for your streak{until}."


def _deadline(moment: int) -> str:
    """By this computer's clock."""
    return f"{datetime.fromtimestamp(moment / 1000).astimezone():%a %H:%M}"


def race_outcome(raced: PastRace | Result) -> str:
    if raced.outcome in ("won", "placed"):
        return "joint " * raced.joint + ordinal(raced.place or 0)
    return {None: "racing", "unfinished": "no win"}.get(raced.outcome, raced.outcome or "")


def among_friends(page: Leaderboard) -> str | None:
    """Of a day's leaderboard that is narrowed to friends, once one of them is on it."""
    rows = page.rows + [page.me] * (page.me not in page.rows) if page.me else page.rows
    if all(row == page.me for row in rows):
        return None
    first, *others = (f"{'you' if row == page.me else named(row.player, row.mark)} {row.moves}" for row in rows)
    more = [f"and {page.total - len(rows)} more"] * (page.total > len(rows))
    return f"Friends: {', '.join([f'{first} moves', *others, *more])}"


def catch_up(yesterday: CatchUp) -> str:
    verb = "Finish" if yesterday.game else "Sort"
    return f"{verb} yesterday's board by {_deadline(yesterday.until)} for a streak of {yesterday.streak}."


def unsaved(actions: int, *, is_won: bool) -> str:
    return (
        f"{'Your win' if is_won else count(actions, 'move')} {'is' if is_won or actions == 1 else 'are'} not saved yet"
    )


def kept(actions: int) -> str:
    they_are = "It is" if actions == 1 else "They are"
    return f"{unsaved(actions, is_won=False)}. {they_are} kept here, and will be sent when prism next connects."


def not_saved(actions: int, refusal: RefusedError) -> str:
    if refusal.reason == Refusal.TIME_UP.reason:
        return f"{count(actions, 'move')} arrived after time was up, and did not count."
    why = "The game has gone on elsewhere." if refusal.code == "stale_seq" else str(refusal)
    return f"{count(actions, 'move')} could not be saved. {why}"


def review_summary(review: Review) -> str:
    if review.unsorted:
        return f"Unfinished after {count(review.moves, 'move')}, in {clock(review.time_ms)}. Par is {review.par}."
    return f"{_finish(review)}{', with a head start' * (review.head_start > 0)}.{_stars(review.stars)}"


def review_mistakes(review: Review) -> str:
    mistakes = {index for index, action in enumerate(review.steps) if action.fatal or action.cost}
    if not mistakes:
        return "No mistakes."
    undone = len(mistakes - set(review.line))
    return count(len(mistakes), "mistake") + (f", {undone} taken back." if undone else ".")


def step(action: Step) -> str:
    if action.kind != "pour":
        return {"enter": "race began", "end": "the end"}.get(action.kind, action.kind)
    return "pour" if action.pour is None else pour(action.pour)


def verdict(action: Step) -> str:
    """What a pour cost, or nothing if it was a best one."""
    if not (action.fatal or action.cost):
        return ""
    damage = "led to a dead end" if action.fatal else f"cost {count(action.cost or 0, 'move')}"
    return damage if action.best is None else f"{damage}; best was {pour(action.best)}"


def _routine_player(chance: float) -> str:
    percent = min(99, round(chance * 100))
    often = f"is on par {percent} times in 100" if percent else "is on par less than once in 100"
    return (
        f"A player who never looks ahead {({0.0: 'is never on par', 1.0: 'cannot miss par'}).get(chance, often)} here."
    )


def daily_review(daily: DailyReview) -> list[str]:
    lines = [_routine_player(daily.routine_chance)]
    if (left := daily.departure) is not None:
        lines.append(
            f"{left.players} of {count(daily.players, 'player')} first went wrong on move {left.move}, "
            f"with {pour(left.pour)}; best was {pour(left.best)}."
        )
    return lines


def blind(hidden: Game | Review) -> str:
    is_duel = hidden.kind == "duel" if isinstance(hidden, Game) else hidden.in_duel
    why = "this duel has yet to be answered" if is_duel else "you can still compete on this board"
    return f"The balls are hidden, because {why}."
