"""The house bots' ladder, from seeded races on fresh Medium boards."""

import random
from functools import cache
from itertools import product
from statistics import mean, median

from prism_server.games.rules import Action, Deal
from prism_server.games.solver_jobs import fresh_deal, pours_left
from prism_server.races.bots.playing import play
from prism_server.races.bots.roster import BOTS, Style
from prism_solver import format_board

# Looks for about 8 s, takes 3 s over a pour, falls for half the traps, and notices within two more pours.
CAREFUL_BEGINNER = Style(450, 3000, 0.4, 0.2, 0.5, 2, 4000, keep_chance=0.5)
STYLES = {bot.name: bot.style for bot in BOTS.values()} | {"beginner": CAREFUL_BEGINNER}

# For each board, some games on it.
Games = list[list[list[Action]]]


def simulate(boards: int, tries: int, size="medium") -> dict[str, Games]:
    rng, games = random.Random(1), {name: [] for name in STYLES}
    for _ in range(boards):
        board, par = fresh_deal(size, rng)
        deal, left = Deal(format_board(board), par, size), cache(pours_left)
        for name, style in STYLES.items():
            games[name].append([play(deal, style, left, rng) for _ in range(tries)])
    return games


def win_rate(mine: Games, theirs: Games) -> float:
    """Every game of mine races every game of theirs on its board."""
    return mean(a[-1].at < b[-1].at for both in zip(mine, theirs, strict=True) for a, b in product(*both))


def seconds_a_pour(games: Games) -> float:
    scripts = [script for tries in games for script in tries]
    return sum(script[-1].at for script in scripts) / 1000 / sum(count(script, "pour") for script in scripts)


def count(script: list[Action], kind: str) -> int:
    return sum(action.kind == kind for action in script)


def main() -> None:
    games, below = simulate(boards=1000, tries=2), "beginner"
    print("| Bot | Median time | Seconds a pour | Undos a game | Beats |\n|---|---|---|---|---|")
    for name, played in games.items():
        scripts = [script for tries in played for script in tries]
        time_s, undos = median(each[-1].at for each in scripts) / 1000, mean(count(each, "undo") for each in scripts)
        beats = f"{below}, {win_rate(played, games[below]):.0%}"
        print(f"| {name} | {time_s:.0f} s | {seconds_a_pour(played):.2f} | {undos:.1f} | {beats} |")
        below = name


if __name__ == "__main__":
    main()
