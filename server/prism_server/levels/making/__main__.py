"""Writes list.json anew, in about six minutes."""

import json
from pathlib import Path

from prism_server.levels.making.choosing import chapters
from prism_server.levels.making.plan import LESSONS
from prism_solver import format_board


def main() -> None:
    lines = []
    for number, (lesson, levels) in enumerate(zip(LESSONS, chapters(), strict=True), start=1):
        lines += [json.dumps([format_board(level.deal), level.par]) for level in levels]
        # Each level as its colours and its routine chance.
        summary = " ".join(f"{len(set(''.join(level.deal)))}:{level.chance:.0%}" for level in levels)
        print(f"{number:2} {lesson:12} {summary}", flush=True)
    text = f'{{"lessons": {json.dumps(LESSONS)}, "levels": [\n' + ",\n".join(lines) + "\n]}\n"
    (Path(__file__).parent.parent / "list.json").write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
