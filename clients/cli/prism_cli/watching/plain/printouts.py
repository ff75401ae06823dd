"""A profile and the live list, printed once."""

from prism_cli.games import words as game_words
from prism_cli.platform import words
from prism_cli.platform.plain.console import say, say_table
from prism_cli.platform.tables import with_column
from prism_cli.watching import profile_words, tables
from prism_cli.watching import words as watch_words
from prism_protocol.replies import Live, Profile


def say_profile(profile: Profile, playing: str) -> None:
    say(f"Player {words.named(profile.player)}", f"Id {profile.player.id}", profile_words.score(profile))
    if profile.totals is None:
        say(profile_words.PRIVATE)
        return
    say(game_words.bests(profile))
    say(profile_words.totals(profile.totals), playing)
    if profile.results:
        say_table(
            with_column(profile_words.results(profile), "Game", [each.game or words.DASH for each in profile.results])
        )


def say_live(live: Live, now: int) -> None:
    if targets := tables.live_targets(live):
        say_table(with_column(tables.live(live, now), "To watch", targets))
    else:
        say(f"{watch_words.NOBODY} `prism watch` shows two house bots, and `prism play` begins a game.")
