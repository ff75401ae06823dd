"""The text that a player shares after a daily. It says nothing of the board or of which tubes were used."""

from prism_server.games.rules import Deal, Finish

CLEAN, UNDONE, KEPT = "🟩", "🟨", "🟥"
MARKS_PER_LINE = 10


def share_text(deal: Deal, finish: Finish, streak: int) -> str:
    figures = [f"{finish.moves} moves (par {deal.par})", f"{finish.pours} pours"]
    if undone := len(finish.mistakes_at) - finish.held.count(False):
        figures.append(f"{undone} mistake{'s' if undone > 1 else ''} undone")
    if finish.hints:
        figures.append(f"{finish.hints} hint{'s' if finish.hints > 1 else ''}")
    figures += [_clock(finish.time_ms), f"streak {streak}"]
    marks = "".join(_marks(finish))
    rows = [marks[start : start + MARKS_PER_LINE] for start in range(0, len(marks), MARKS_PER_LINE)]
    return "\n".join([f"Prism Sort {deal.day} · {deal.size}", " · ".join(figures), *rows])


def _marks(finish: Finish) -> list[str]:
    """One for each move. A mistake that was undone marks the move that it would have been, or else the last."""
    slips = {min(place, finish.moves - 1) for place in finish.mistakes_at}
    return [KEPT if not held else UNDONE if place in slips else CLEAN for place, held in enumerate(finish.held)]


def _clock(time_ms: int) -> str:
    minutes, seconds = divmod(time_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
