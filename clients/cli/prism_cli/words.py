"""The game's figures and news in words, the same in both clients."""

from prism_protocol.replies import (
    DailyReview,
    DeviceCode,
    Game,
    Hint,
    Leaderboard,
    Offer,
    Race,
    Racer,
    Review,
    Step,
    Tv,
)

DASH = "-"
FIRST_UNDO = "Undo is free, but Pours still counts that pour, and fewer pours rank higher."
BLIND = "The tubes are hidden while seeing them could help you."
GOALS = {"sort": "first to sort it wins", "par": "first to sort it on par wins"}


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
    return f"{game.kind.capitalize()}: {board_name(game.size, game.day)}"


def player_of(game: Game) -> str:
    return f"{game.player.name} ({game.recorded})" if game.recorded else game.player.name


def outcome(game: Game) -> str | None:
    """Why the game stands still, if it does."""
    back = f" {count(game.undos, 'undo')} will save it." if game.undos else ""
    match game.status:
        case "won":
            moves = count(game.moves, "move")
            return f"Sorted in {moves}, {against_par(game.moves - game.par)}, in {clock(game.elapsed_ms)}."
        case "dead_end":
            return f"Dead end: no pours from here sort the board.{back}"
        case "dead_stop":
            return f"Dead stop: no pour is legal.{back}"
    return None


def hint(advice: Hint) -> str:
    if advice.src is None or advice.dst is None:
        return f"Hint: undo {count(advice.undos or 0, 'time')} to reach a board that can be sorted."
    return f"Hint: pour {pour((advice.src, advice.dst))}; {count(advice.remaining or 0, 'move')} left."


def race_terms(race: Race) -> str:
    board = "today's board" if race.daily else f"{race.size} board" if race.size else "a player's board"
    marks = [mark for mark, holds in (("friendly", race.friendly), ("rated", race.rated)) if holds]
    return ", ".join([board, GOALS[race.goal], *marks])


def racer_name(racer: Racer, me: str) -> str:
    label = "you" if racer.player.id == me else None if racer.kind == "person" else racer.kind
    return f"{racer.player.name} ({label})" if label else racer.player.name


def racer_result(racer: Racer) -> str | None:
    """How the race went for them, once that is known."""
    if racer.resigned:
        result = "resigned"
    elif racer.place is None:
        return None
    elif racer.time_ms is None:
        result = "did not finish"
    else:
        result = f"{ordinal(racer.place)}, {count(racer.moves, 'move')}, {clock(racer.time_ms)}"
    return result if racer.rating_change is None else f"{result}, rating {racer.rating_change:+}"


def placed(race: Race) -> list[Racer]:
    return sorted(race.racers, key=lambda racer: racer.place or len(race.racers) + 1)


def offer(rival: Offer) -> str:
    if rival.player is None or rival.kind == "bot":
        return "a bot"
    return f"the ghost of {rival.player.name} ({count(rival.moves or 0, 'move')} in {clock(rival.time_ms)})"


def tv(programme: Tv) -> str:
    if programme.following is not None:
        return f"Following {programme.following.name}" + (", who is not playing now" if programme.game is None else "")
    return {"live": "TV: live", "replay": "TV: a replay", "idle": "TV: nobody is playing"}[programme.mode]


def leaderboard_title(page: Leaderboard) -> str:
    titles = {"day": f"Daily {page.day}", "week": f"Week of {page.day}", "streak": "Streaks", "rating": "Ratings"}
    par = "" if page.par is None else f", par {page.par}"
    return f"{titles[page.board]}{par}, {count(page.total, 'player')}"


def my_standing(page: Leaderboard) -> str | None:
    if page.me is None:
        return None
    ahead = f", ahead of {page.percentile}% of the others" if page.total > 1 and page.percentile else ""
    return f"You are {ordinal(page.me.rank)} of {page.total}{ahead}."


def review_summary(review: Review) -> str:
    hints = f", {count(review.hints, 'hint')}" if review.hints else ""
    moves = f"{count(review.moves, 'move')}, {against_par(review.moves - review.par)}"
    return f"{moves}; {count(review.pours, 'pour')}{hints}; {clock(review.time_ms)}"


def step(action: Step) -> str:
    if action.kind != "pour":
        return "race began" if action.kind == "enter" else action.kind
    return "pour" if action.pour is None else pour(action.pour)


def verdict(action: Step) -> str:
    """What a pour cost, or nothing if Fewest held."""
    if not (action.fatal or action.cost):
        return ""
    damage = "killed the board" if action.fatal else f"cost {count(action.cost or 0, 'move')}"
    return damage if action.best is None else f"{damage}; best was {pour(action.best)}"


def daily_review(daily: DailyReview) -> list[str]:
    odds = f"1 time in {round(1 / daily.par_chance):,}" if daily.par_chance > 1e-300 else "almost never"
    lines = [f"Random pours land on par {odds}."]
    if (left := daily.departure) is not None:
        lines.append(
            f"{left.players} of {count(daily.players, 'player')} first left the perfect line on move {left.move}, "
            f"with {pour(left.pour)}; best was {pour(left.best)}."
        )
    return lines


def device_code_use(code: DeviceCode, now: int) -> str:
    minutes = count(max(1, round((code.expires_at - now) / 60_000)), "minute")
    return f"Enter it on the page or with `prism account link`. It works once, for {minutes}."
