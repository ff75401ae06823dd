"""The lines of text around a player's own board."""

from rich.text import Text

from prism_cli import outages, race_words, seating, words
from prism_cli.client.states import is_racing
from prism_cli.saving.played_game import PlayedGame
from prism_cli.tui.palette import ACCENT, BAD, GOOD, MUTED, WARN, ball_name
from prism_cli.tui.screens.page import PageHost
from prism_protocol.replies import Leaderboard, Race

LAST_MINUTE_MS = 60_000
SHARE_ROWS = 3
WAY_BACK_KEY = "Press b to go back."


def counts(played: PlayedGame) -> list[Text]:
    game = played.saved
    figures = {"Time": words.clock(played.elapsed_ms)}
    figures |= {"Pours": str(game.pours)} if game.ranked else {}
    figures |= {"Hints": str(game.hints)} if game.hints else {}
    return [Text.assemble((f"{name:6}", MUTED), value) for name, value in figures.items()]


def standing(played: PlayedGame, host: PageHost, ranking: Leaderboard | None) -> Text:
    """What the game counts for, and what its first finish earned."""
    earned = [f"Rank {ranking.me.rank} of {ranking.total}"] if ranking and ranking.me else []
    earned += [f"Streak {host.today.streak}"] if host.today and played.share else []
    unranked = words.why_unranked(played.saved, host.session.today())
    return Text(" · ").join([*(Text(part, ACCENT) for part in earned), *([Text(unranked, MUTED)] if unranked else [])])


def share(played: PlayedGame) -> Text:
    """The rows of marks are put end to end, so that a game of any length fits `SHARE_ROWS`."""
    lines = (played.share or "").split("\n")
    return Text("\n".join([*lines[: SHARE_ROWS - 1], "".join(lines[SHARE_ROWS - 1 :])]))


def board_news(played: PlayedGame) -> Text:
    if played.unsaved:
        return Text("Sorted, but your win is not saved yet." if played.is_won else "", WARN)
    outcome, why = words.outcome(played.timed) or "", played.why(ball_name)
    if played.undos_to_sortable:
        # With its reason, the whole outcome would not fit two rows.
        banner = f" {'Dead end.' if why else outcome} {WAY_BACK_KEY} "
        return Text.assemble((banner, f"bold reverse {BAD}"), (f" {why}".rstrip(), WARN))
    if advice := words.hint(played.hint) if played.hint else why:
        return Text(advice, WARN)
    return Text(outcome, f"bold {GOOD}")


def race_news(played: PlayedGame, race: Race, me: str, now: int) -> Text:
    news = []
    if race.state == "finished":
        news += [race_words.ending(race, me)]
        news += [] if played.is_won else ["You can finish the board alone."]
    elif is_racing(race, me) and played.is_won and played.moves > played.saved.par and race.goal == "par":
        news += ["Only par wins: press r to try again."]
    elif (left_ms := (race.ends_at or 0) - now) <= LAST_MINUTE_MS:
        news += [f"The race ends in {words.clock(left_ms)}."]
    if race.rematch is not None and seating.can_ask_for_rematch(race, me):
        news += ["A rematch is on offer: press a."]
    return Text(" ".join(filter(None, [*news, outages.news(race)])), WARN)
