"""The text that a player shares after a daily. It says nothing of the board or of which tubes were used."""

from prism_server.games.rules import Deal, Finish

HELD, ROSE = "🟩", "🟥"
MARKS_PER_LINE = 10


def share_text(deal: Deal, finish: Finish, streak: int) -> str:
    figures = [f"{finish.moves} moves (par {deal.par})", f"{finish.pours} pours"]
    if finish.hints:
        figures.append(f"{finish.hints} hint{'s' if finish.hints > 1 else ''}")
    figures += [_clock(finish.time_ms), f"streak {streak}"]
    marks = "".join(HELD if held else ROSE for held in finish.held)
    rows = [marks[start : start + MARKS_PER_LINE] for start in range(0, len(marks), MARKS_PER_LINE)]
    return "\n".join([f"Prism Sort {deal.day} · {deal.size}", " · ".join(figures), *rows])


def _clock(time_ms: int) -> str:
    minutes, seconds = divmod(time_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
