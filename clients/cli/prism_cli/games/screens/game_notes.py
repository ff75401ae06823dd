"""The lines of text around a player's own board."""

from rich.text import Text

from prism_cli.games import words as game_words
from prism_cli.games.saving.played_game import PlayedGame
from prism_cli.games.screens.balls import ball_name
from prism_cli.platform import words
from prism_cli.platform.screens.page import PageHost
from prism_cli.platform.screens.palette import ACCENT, BAD, GOOD, MUTED, WARN
from prism_protocol.replies import Leaderboard

SHARE_ROWS = 3
WAY_BACK_KEY = "Press b to go back."


def clock(played: PlayedGame, *, is_shown: bool) -> list[Text]:
    time = [Text.assemble(("Time ", MUTED), words.clock(played.elapsed_ms))] if is_shown else []
    return time + [Text("k hides it" if is_shown else "k clock", MUTED)] * played.may_hide_clock


def standing(played: PlayedGame, host: PageHost, ranking: Leaderboard | None, friends: Leaderboard | None) -> Text:
    """What the game counts for, and what its first finish earned."""
    earned = [f"Rank {ranking.me.rank} of {ranking.total}"] if ranking and ranking.me else []
    earned += [f"Streak {host.today.streak}"] if host.today and played.share else []
    unranked = game_words.why_unranked(played.saved, host.session.client.now())
    parts = [
        *((part, ACCENT) for part in earned),
        (unranked, MUTED),
        (friends and game_words.among_friends(friends), GOOD),
    ]
    return Text(" · ").join(Text(part, colour) for part, colour in parts if part)


def share(played: PlayedGame) -> Text:
    """The rows of marks are put end to end, so that a game of any length fits `SHARE_ROWS`."""
    lines = (played.share or "").split("\n")
    return Text("\n".join([*lines[: SHARE_ROWS - 1], "".join(lines[SHARE_ROWS - 1 :])]))


def board_news(played: PlayedGame, *, with_time: bool = True) -> Text:
    if played.unsaved:
        if played.is_dead_stop:
            return Text.assemble((f" {game_words.DEAD_STOP} Press z to undo. ", f"bold reverse {BAD}"))
        return Text("Sorted, but your win is not saved yet." if played.is_won else "", WARN)
    outcome, why = game_words.outcome(played.timed, with_time=with_time) or "", played.why(ball_name)
    if played.undos_to_sortable:
        # With its reason, the whole outcome would not fit two rows.
        banner = f" {'Dead end.' if why else outcome} {WAY_BACK_KEY} "
        return Text.assemble((banner, f"bold reverse {BAD}"), (f" {why}".rstrip(), WARN))
    if advice := game_words.hint(played.hint) if played.hint else why:
        return Text(advice, WARN)
    return Text(outcome, f"bold {GOOD}")
