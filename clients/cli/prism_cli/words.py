"""Games, results and groups in words, the same in both clients."""

from datetime import date

from prism_protocol import Player, RefusedError
from prism_protocol.replies import (
    CatchUp,
    DailyReview,
    DeviceCode,
    Game,
    Gone,
    Group,
    Hint,
    Leaderboard,
    Review,
    Step,
    Tv,
)

DASH = "-"
FIRST_UNDO = "Undo is free, but Pours still counts that pour, and fewer pours rank higher."
BLIND = "The balls are hidden, because you can still compete on this board."
HINT_COST = "With a hint, you rank below everyone who finishes without one."
OFFLINE = "You are offline. Try again when the connection is back."
HINT_OFFLINE = "A hint needs the connection. You can go on pouring."
UNRANKED = {
    "late": "this board's day is over",
    "revealed": "you gave up your rank to watch",
    "removed": "a moderator removed this result",
    "practice": "only your first game on this board ranks",
}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def figure(number: int | None) -> str:
    return DASH if number is None else str(number)


def clock(ms: int | None) -> str:
    if ms is None:
        return DASH
    minutes, seconds = divmod(max(ms, 0) // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def pour(tubes: tuple[int, int]) -> str:
    return f"{tubes[0] + 1} into {tubes[1] + 1}"


def against_par(over: int) -> str:
    return "on par" if over == 0 else f"{over} over par"


def board_name(size: str | None, day: str | None) -> str:
    return f"{day} {size}" if day and size else day or size or "own board"


def game_title(game: Game) -> str:
    kind = "event" if game.kind == "race" and (game.event or game.in_event) else game.kind
    return f"{kind.capitalize()}: {board_name(game.size, game.day)}"


def label(player: Player, *notes: str | None) -> str:
    """What follows a name. A declared bot always says so."""
    parts = dict.fromkeys(filter(None, [*notes, "bot" if player.bot else None]))
    return f" ({', '.join(parts)})" if parts else ""


def named(player: Player, *notes: str | None) -> str:
    return player.name + label(player, *notes)


def player_of(game: Game) -> str:
    return named(game.player, game.recorded or game.mark)


def outcome(game: Game) -> str | None:
    """Why the game stands still, if it does."""
    back = f" {count(game.undos, 'undo')} will save it." if game.undos else ""
    match game.status:
        case "won":
            moves = count(game.moves, "move")
            return f"Sorted in {moves}, {against_par(game.moves - game.par)}, in {clock(game.elapsed_ms)}."
        case "dead_end":
            return f"Dead end: no way to sort it.{back}"
        case "dead_stop":
            return f"Dead end: no pour is possible.{back}"
    return None


def hint(advice: Hint) -> str:
    if advice.src is None or advice.dst is None:
        return f"Hint: undo {count(advice.undos or 0, 'time')} to reach a board that can be sorted."
    return f"Hint: pour {pour((advice.src, advice.dst))}; {count(advice.remaining or 0, 'move')} left."


def way_back(undos: int) -> str:
    return f"{hint(Hint(undos=undos))} This hint is free."


def reset_cost(moves: int) -> str:
    return f"This takes back your {count(moves, 'move')}, and cannot be undone. The clock runs on."


def why_unranked(game: Game, today: date) -> str | None:
    """Or why it ranks last."""
    if game.mark == "held" and not game.run and not game.unranked:
        return "Held: `prism account` says why."
    if game.unranked == "replay" or (game.kind == "daily" and game.run):
        return "A replay is unranked: your first finish stands."
    if game.unranked in UNRANKED:
        is_in_time = game.day is not None and (today - date.fromisoformat(game.day)).days <= 1
        streak = " It counts for your streak." if is_in_time and game.unranked in ("late", "revealed") else ""
        return f"Unranked: {UNRANKED[game.unranked]}.{streak}"
    return "Unranked." if game.unranked or (game.kind == "daily" and not game.ranked) else None


def catch_up(yesterday: CatchUp) -> str:
    verb = "finish" if yesterday.game else "sort"
    return f"Yesterday's board still counts: {verb} it for a streak of {yesterday.streak}."


def unsaved(actions: int, *, is_won: bool) -> str:
    return (
        f"{'Your win' if is_won else count(actions, 'move')} {'is' if is_won or actions == 1 else 'are'} not saved yet"
    )


def kept(actions: int) -> str:
    they_are = "It is" if actions == 1 else "They are"
    return f"{unsaved(actions, is_won=False)}. {they_are} kept here, and will be sent when prism next connects."


def not_saved(actions: int, refusal: RefusedError) -> str:
    why = "The game has gone on elsewhere." if refusal.code == "stale_seq" else str(refusal)
    return f"{count(actions, 'move')} could not be saved. {why}"


def gone(news: Gone) -> str:
    reasons = {"deleted": "This game has been deleted.", "private": "This game has been made private."}
    return reasons.get(news.reason, "This game can no longer be watched.")


def group_invitation(group: Group) -> str:
    who = f"{group.inviter.name} invites you" if group.inviter else "You are invited"
    return f"{who} to the group {group.name} ({count(group.members, 'member')}), which has its own leaderboards."


def tv(programme: Tv) -> str:
    if programme.following is not None:
        absence = ", whose games are now private" if programme.private else ", who is not playing now"
        return f"Following {programme.following.name}" + (absence if programme.game is None else "")
    modes = {"replay": "a replay", "idle": "nobody is playing"}
    return f"TV: {modes.get(programme.mode, programme.mode)}"


def leaderboard_title(page: Leaderboard) -> str:
    titles = {"day": f"Daily {page.day}", "week": f"Week of {page.day}", "streak": "Streaks", "rating": "Ratings"}
    par = "" if page.par is None else f", par {page.par}"
    players = (
        count(page.total, "player") if page.members is None else f"{page.total} of {count(page.members, 'member')}"
    )
    players = count(page.total, "bot") if page.only_bots else players
    return f"{titles.get(page.board, page.board)}{par}, {players}"


def my_standing(page: Leaderboard) -> str | None:
    if page.me is None:
        return None
    if page.me.mark == "held":
        return f"You are {ordinal(page.me.rank)} of {page.total}, since a result is held. `prism account` says why."
    ahead = f", better than {page.percentile}% of the others" if page.total > 1 and page.percentile else ""
    return f"You are {ordinal(page.me.rank)} of {page.total}{ahead}."


def review_summary(review: Review) -> str:
    hints = f", {count(review.hints, 'hint')}" if review.hints else ""
    moves = f"{count(review.moves, 'move')}, {against_par(review.moves - review.par)}"
    return f"{moves}; {count(review.pours, 'pour')}{hints}; {clock(review.time_ms)}"


def review_mistakes(review: Review) -> str:
    mistakes = {index for index, action in enumerate(review.steps) if action.fatal or action.cost}
    if not mistakes:
        return "No mistakes."
    undone = len(mistakes - set(review.line))
    return count(len(mistakes), "mistake") + (f", {undone} taken back." if undone else ".")


def step(action: Step) -> str:
    if action.kind != "pour":
        return "race began" if action.kind == "enter" else action.kind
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
    lines = [] if daily.routine_chance is None else [_routine_player(daily.routine_chance)]
    if (left := daily.departure) is not None:
        lines.append(
            f"{left.players} of {count(daily.players, 'player')} first went wrong on move {left.move}, "
            f"with {pour(left.pour)}; best was {pour(left.best)}."
        )
    return lines


def device_code_use(code: DeviceCode, now: int, server_url: str) -> str:
    minutes = count(max(1, round((code.expires_at - now) / 60_000)), "minute")
    return f"Enter it at {server_url}/signin or with `prism account link`. It works once, for {minutes}."
