import sys
import threading
import tracemalloc

import pytest

from prism_solver import BoardError, Budget, OverBudgetError, parse_board, reference
from tests.solver.boards import SMALL, answers_of, checked_length

DEAD = answers_of("unsortable_deal")[0].board
# A third spare tube gives it millions of positions.
VAST = parse_board("HJHJ/CNGC/EBCG/FDOI/FGCA/EJGM/HBNB/ILIF/LKAJ/HNBD/ELDO/IOKM/ALDN/EFMK/OMKA/-/-/-")


@pytest.fixture(params=["solve", "survey"])
def search(request, backend):
    return getattr(backend, request.param)


@pytest.mark.parametrize("max_bytes", [0, 1000, 256 * 1024])
def test_running_out_of_memory_never_reads_as_a_dead_end(search, max_bytes):
    with pytest.raises(OverBudgetError, match=f"{max_bytes:,} bytes"):
        search(DEAD, Budget(max_bytes=max_bytes))


@pytest.mark.parametrize("max_seconds", [0, 1e-5])
def test_running_out_of_time_never_reads_as_a_dead_end(search, max_seconds):
    with pytest.raises(OverBudgetError, match="seconds"):
        search(DEAD, Budget(max_seconds=max_seconds))


def test_a_small_budget_is_enough_for_a_small_board(search):
    assert search(SMALL, Budget(max_bytes=256 * 1024)) is not None


def test_a_budget_may_be_boundless(search):
    assert search(SMALL, Budget(max_bytes=10**30, max_seconds=float("inf"))) is not None


def test_every_memory_budget_gives_the_true_answer_or_none_at_all(native):
    outcomes = set()
    for answer in answers_of("expert")[:30]:
        for max_bytes in range(0, 120_000, 4000):
            try:
                line = native.solve(answer.board, Budget(max_bytes=max_bytes))
            except OverBudgetError:
                outcomes.add("stopped")
            else:
                outcomes.add("answered")
                assert checked_length(answer.board, line) == answer.fewest
    assert outcomes == {"stopped", "answered"}


@pytest.mark.parametrize("search", [reference.solve, reference.survey], ids=["solve", "survey"])
def test_the_reference_stays_within_the_memory_it_is_given(search):
    tracemalloc.start()
    try:
        with pytest.raises(OverBudgetError):
            search(DEAD, Budget(max_bytes=2_000_000))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 400_000 < peak <= 2_000_000


@pytest.mark.parametrize("limits", [{"max_bytes": -1}, {"max_seconds": -1}, {"max_seconds": float("nan")}])
def test_a_senseless_budget_is_refused(limits):
    with pytest.raises(ValueError, match="zero or more"):
        Budget(**limits)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("AAAA/-", "tuple of tubes"),
        (["AAAA", ""], "tuple of tubes"),
        ((), "no balls"),
        (("", ""), "no balls"),
        (("AAAA", None), "Tube 2 must be a string"),
        (("AAAA", b""), "Tube 2 must be a string"),
        (("AAAA", "-"), "Tube 2 holds '-'"),
        (("AAA\0", "A"), r"U\+0000"),
        (("AAA\ud800", "A"), r"U\+D800"),
        (("PPPP", ""), "Tube 1 holds 'P'"),
        (("AAAAB", "BBB"), "Tube 1 has 5 balls"),
        (("AAA", ""), "A has 3"),
        (("AAAA", "AAAA"), "A has 8"),
        (("AAAA",) + ("",) * 18, "19 tubes"),
    ],
)
def test_a_hand_made_board_is_checked_before_any_budget(search, board, cause):
    for budget in (Budget(), Budget(0, 0)):
        with pytest.raises(BoardError, match=cause):
            search(board, budget)


def test_other_threads_run_while_the_core_searches(native):
    """With switching put off, this thread can only get its turn if the search lets go of the GIL."""
    stopped = []

    def survey():
        try:
            native.survey(VAST, Budget(max_seconds=0.5))
        except OverBudgetError as error:
            stopped.append(error)

    searcher = threading.Thread(target=survey)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(60)
    try:
        searcher.start()
        ran_during_search = not stopped
    finally:
        sys.setswitchinterval(interval)
        searcher.join()
    assert ran_during_search
    assert stopped


def test_the_default_budget_covers_a_deal_bred_to_be_large(native):
    bred = parse_board("HJHN/CMGC/EBFI/FDOG/FGCA/EJGK/HBNB/ILIF/LKAA/HNBK/ELDO/ICJM/KLDN/EOJM/OMDA/-/-")
    assert native.survey(bred, Budget()).positions == 1_315_087
