"""The page's own copy of the rules, held against the board corpus and the solver's rules."""

import pytest

from prism_solver import format_board, legal_pours, pour
from tests.solver.boards import ANSWERS

pytestmark = pytest.mark.asyncio(loop_scope="session")

PREDICT = """async boards => {
    const rules = await import("/app/games/rules.js");
    return boards.map(board => {
        const tubes = rules.parseBoard(board);
        const pours = {};
        for (const src of tubes.keys()) for (const dst of tubes.keys()) {
            if (rules.whyNot(tubes, src, dst)) continue;
            pours[`${src} ${dst}`] = rules.pour(tubes, src, dst).map(tube => tube || "-").join("/");
        }
        return { pours, won: rules.isWon(tubes) };
    });
}"""


async def test_every_pour_on_every_corpus_board_is_predicted_exactly(server, visit):
    assert len(ANSWERS) > 500
    tab = await visit(server, "/help")
    predictions = await tab.page.evaluate(PREDICT, [format_board(answer.board) for answer in ANSWERS])
    for answer, predicted in zip(ANSWERS, predictions, strict=True):
        board = answer.board
        pours = {f"{src} {dst}": format_board(pour(board, src, dst)) for src, dst in legal_pours(board)}
        assert predicted == {"pours": pours, "won": answer.fewest == 0}, board
        assert len(predicted["pours"]) == answer.legal_pours
