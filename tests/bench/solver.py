"""The C core beside the Python reference, in CPU time: python -m tests.bench.solver"""

import random
import statistics
import sys
import time

from prism_solver import BACKEND, SIZES, Budget, reference, shuffle_deal, solve, survey
from tests.solver.boards import answers_of, wander

DEALS = 200
LOOK_UPS = 20_000


def time_each(work, boards):
    """Results, and µs for each board. Each is met once, as the server meets it."""
    results, costs = [], []
    for board in boards:
        start = time.process_time()
        results.append(work(board))
        costs.append((time.process_time() - start) * 1e6)
    return results, costs


def report(label, costs, remark=""):
    figures = (statistics.median(costs), statistics.fmean(costs), max(costs))
    print(f"{label:<30}" + "".join(f"{figure:>10,.0f}" for figure in figures) + f"   {remark}".rstrip())


def length(line):
    return None if line is None else len(line)


def summary(deal):
    table = survey(deal)
    return table.fewest(deal), table.positions, table.nbytes


def look_up_micros(deal, rng):
    table = survey(deal)
    boards = [wander(deal, rng, rng.randrange(20)) for _ in range(LOOK_UPS // 10)] * 10
    start = time.process_time()
    for board in boards:
        table.fewest(board)
    return (time.process_time() - start) * 1e6 / len(boards)


def main():
    if BACKEND != "native":
        sys.exit("The C core is not in use, so there is nothing to compare.")
    rng = random.Random(2024)
    deals = [shuffle_deal(SIZES["expert"], rng) for _ in range(DEALS)]
    slow_lines, slow = time_each(lambda deal: reference.solve(deal, Budget()), deals)
    lines, solving = time_each(solve, deals)
    summaries, surveying = time_each(summary, deals)
    verdicts, proving = time_each(solve, [answer.board for answer in answers_of("unsortable_deal")])
    pars, positions, nbytes = zip(*summaries, strict=True)
    if not list(map(length, slow_lines)) == list(map(length, lines)) == list(pars) or any(verdicts):
        sys.exit("The searches disagree.")

    unit = statistics.fmean(slow)
    print(f"{f'{DEALS} Expert deals, µs':<30}{'median':>10}{'mean':>10}{'most':>10}")
    report("solve, Python reference", slow)
    report("solve", solving, f"{unit / statistics.fmean(solving):.0f}x the reference")
    report("survey", surveying, f"{statistics.fmean(surveying) / unit:.2f} reference solves")
    report("solve, dead 15-colour deals", proving, f"at most {max(proving) / unit:.2f} reference solves")
    print(f"A table has {statistics.fmean(positions):,.0f} positions of {sum(nbytes) / sum(positions):.1f} bytes.")
    print(f"A look-up takes {look_up_micros(deals[0], rng):.2f} µs.")


if __name__ == "__main__":
    main()
