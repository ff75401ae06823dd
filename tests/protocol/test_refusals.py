"""Each refusal can be worded from its reason and params alone."""

import ast
import string
from pathlib import Path

import pytest

from prism_protocol import JSON, Refusal, replies
from prism_solver import BoardError, IllegalPourError, parse_board, pour

FOLDERS = [Path(__file__).parents[2] / folder for folder in ("server", "solver/prism_reader")]
SOURCES = [ast.parse(path.read_text("utf-8")) for folder in FOLDERS for path in folder.rglob("*.py")]
NODES = [node for source in SOURCES for node in ast.walk(source)]
BAD_BOARDS = ["", "AAAA//-", "-/-", "/".join("-" * 19), "AAAAB/BBB", "AAAz", "AAA\x1b", "AAA/BBBB/B"]
BAD_POURS = [(0, 9), (0, 0), (3, 0), (1, 0), (1, 3), (1, 2)]


def refusal_named(node):
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "Refusal":
        return Refusal[node.attr]
    return None


def params_of(refusal):
    return {name for _, name, _, _ in string.Formatter().parse(refusal.template) if name}


def solver_errors():
    for text in BAD_BOARDS:
        with pytest.raises(BoardError) as raised:
            parse_board(text)
        yield raised.value
    for tubes in BAD_POURS:
        with pytest.raises(IllegalPourError) as raised:
            pour(parse_board("AAAB/A/BBB/-"), *tubes)
        yield raised.value


def test_each_refusal_is_raised_with_exactly_the_params_of_its_message():
    calls = [node for node in NODES if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)]
    raised = [(refusal_named(call.func.value), {each.arg for each in call.keywords}) for call in calls]
    by_the_reader = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "refused"]
    for call in by_the_reader:
        raised += [(refusal_named(node), {each.arg for each in call.keywords}) for node in ast.walk(call.args[0])]
    raised = [(refusal, params) for refusal, params in raised if refusal]
    raised += [(Refusal[error.reason.upper()], set(error.params)) for error in solver_errors()]
    assert len(raised) > len(Refusal) / 2
    assert [(refusal, params) for refusal, params in raised if params != params_of(refusal)] == []


def test_every_refusal_is_in_use():
    used = set(map(refusal_named, NODES)) | {Refusal[error.reason.upper()] for error in solver_errors()}
    assert set(Refusal) - used == set()


def test_the_server_words_no_refusal_outside_the_catalogue():
    made = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "RefusedError"]
    assert made
    assert [ast.unparse(call) for call in made if isinstance(call.args[0], ast.Constant)] == []


def test_reason_and_params_survive_the_wire():
    _, error = JSON.decode_reply(JSON.encode(replies.Error.of(Refusal.GROUP_FULL.error(most=200))))
    refusal = error.as_exception()
    assert (refusal.code, refusal.reason, refusal.params) == ("forbidden", "group_full", {"most": 200})
