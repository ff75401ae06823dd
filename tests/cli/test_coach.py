"""Reasons, trying again and drills, in the plain client and in the full-screen game."""

import re

from prism_cli.coach import destinations as to_coach
from prism_cli.games import destinations as to_games
from prism_solver import parse_board, solve
from tests.cli.command import best_lines, best_pours
from tests.support.mistakes import EVERY_MISTAKE, pours_to

SENTENCES = {
    "blocks": "E from tube 4 into 8 looks right, but it takes room that is needed later.",
    "split": "Tube 4 had room for only 1 of the 2 B balls on tube 2, so they are split.",
    "second_floor": "F is at the bottom of tube 2 already, so empty tube 1 is wasted on it.",
    "left_floor": "C gave up its own tube, 8, to lie on other colours in tube 1.",
}
PAR = len(solve(parse_board(EVERY_MISTAKE)))


def to_mistake(kind, fatal=False):
    return pours_to({"tubes": EVERY_MISTAKE}, kind, fatal=fatal)


def typed(pours):
    return [f"{src + 1} {dst + 1}" for src, dst in pours]


async def test_plain_practice_and_its_review_say_why_and_one_plays_on_from_a_mistake(server, run):
    lines = [line for kind in SENTENCES for line in [*typed(to_mistake(kind)), "r"]]
    played = await run(server, "play", "--deal", EVERY_MISTAKE, lines=lines + best_lines(EVERY_MISTAKE))
    assert [line for line in played.output.splitlines() if line in SENTENCES.values()] == list(SENTENCES.values())
    review = (await run(server, "review")).output
    assert f"Mistake 4, on move 3: {SENTENCES['left_floor']}\n" in review
    assert re.search(rf"Mistake 1, on move 2: {SENTENCES['blocks']} .* has no good place", review)
    assert "--try-again NUMBER" in review
    assert f"Moves 2  Par {PAR}  Fewest {PAR}" in (await run(server, "review", "--try-again", "4")).output
    assert (
        "has 4 mistakes, so there is no mistake 5" in (await run(server, "review", "--try-again", "5", status=1)).errors
    )


async def test_drills_say_when_one_s_own_mistakes_come_and_a_pack_s_level_is_played(server, run):
    assert "two or more days ago" in " ".join((await run(server, "drill", "--help")).output.split())
    pack = '[{"deal": "AAAB/BBBA/-"}, {"deal": "CCCB/BBBC/-"}]'
    assert "Board CCCB/BBBC/-" in (await run(server, "play", "--deal", pack, "--level", "2")).output


async def test_plain_share_text_ends_with_the_link(server, start):
    command = await start(server, "play")
    await command.type(*best_lines((await command.sees(r"^Board (\S+)"))[1]))
    await command.sees(rf"^🟩+\n{re.escape(server.url)}$")


async def test_a_plain_set_of_drills(server, start):
    command = await start(server, "drill", "--why", "split")
    for number in range(1, 6):
        tubes = (await command.sees(rf"^Drill {number} of 5: rated \d+\nBoard (\S+)"))[1]
        if number == 3:
            await command.type("1 1", "99 1", *typed(pours_to({"tubes": tubes}, "split")))
            await command.sees(r"^! Tube 1 cannot.*\n! There is no such tube.*\nNo: .* Better: .*\n.*they are split")
        else:
            await command.type(best_lines(tubes)[0])
            await command.sees(r"^Right: .* Rating \d+ \(\+\d+\)")
    await command.sees(r"^4 of 5 right.*comes back in 2 days")
    await command.type("1 2", "n")
    await command.sees(r"^! No drill is open.*\nDrill 1 of 5")
    assert await command.finish() == 0


async def test_the_screens_say_why_by_colour_and_symbol_and_try_again(server, screens):
    async with screens(server, to_games.Play(deal=EVERY_MISTAKE)) as ada:
        await ada.sees("z Undo")
        await ada.pour(*to_mistake("blocks", fatal=True))
        await ada.reads("Purple ▲ from tube 2 into 3 looks right, but it takes room that is needed later.")
        await ada.press("b")
        await ada.until(lambda: "looks right" not in ada.text)
        before = ada.tubes
        await ada.sort()
        await ada.press("v")
        await ada.sees("Review: Ada")
        assert "Retry" not in ada.text
        await ada.press("m")
        await ada.reads("no pour makes progress.")
        await ada.sees("t Retry", "q Quit")
        await ada.press("t")
        await ada.sees("Practice: own board")
        await ada.until(lambda: (ada.tubes, ada.figures()) == (before, ["2", str(PAR), str(PAR)]))


async def test_a_set_of_drills_on_the_screens(server, screens):
    async with screens(server, to_coach.Drills()) as ada:
        for number in range(1, 6):
            await ada.sees(f"Drill {number} of 5", "Find the best move")
            move = pours_to({"tubes": ada.tubes}, "blocks")[0] if number == 1 else best_pours(ada.tubes)[0]
            await ada.pour(move, move)
            await ada.reads("looks right" if number == 1 else "Right: ")
            await ada.press(*"nn" * (number < 5))
        await ada.sees("4 of 5 right")
        assert (await ada.client.progress()).drills == 5
        await ada.press("n")
        await ada.sees("Drill 1 of 5")
