"""How `simulate` scales with workers and with deals.

Each run is a new process, and its CPU time includes its workers'. The runs take turns, round after round, and
a ratio is the median of the rounds' ratios.
"""

from __future__ import annotations

import json
import resource
import statistics
import subprocess
import sys
import time

import woodpile
from woodpile.lab.running import cores

ROUNDS = 9
FEW = 100_000
MANY = 10 * FEW
#: A machine is idle if two busy processes each get this much of a core.
IDLE = 0.9

Run = dict[str, float]


def cpu_time() -> float:
    usages = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def measure(deals: int, workers: int) -> Run:
    game = woodpile.load("tien-gow")
    cpu, wall = cpu_time(), time.perf_counter()
    woodpile.simulate(game, deals, seed=1, workers=workers)
    cpu, wall = cpu_time() - cpu, time.perf_counter() - wall
    peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return {"cpu": cpu, "wall": wall, "memory": peak / (2**20 if sys.platform == "darwin" else 2**10)}


def run(deals: int, workers: int) -> Run:
    found: Run = json.loads(subprocess.check_output([sys.executable, __file__, str(deals), str(workers)]))
    return found


def mean_of(runs: list[Run]) -> Run:
    """One short run feels less of the machine's changing load than a long one does."""
    return {key: statistics.mean(each[key] for each in runs) for key in runs[0]}


def free_share() -> float:
    """The share of a core that each of two busy processes gets. It does not depend on Woodpile."""
    code = (
        "import time\nwall, cpu = time.perf_counter(), time.process_time()\n"
        "while time.perf_counter() < wall + 0.5: pass\nprint((time.process_time() - cpu) / 0.5)"
    )
    spinners = [subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) for _ in range(2)]
    return statistics.mean(float(spinner.communicate()[0]) for spinner in spinners)


def judge(title: str, ours: list[Run], base: list[Run], key: str, most: float, fair: bool = True) -> bool:
    ratio = statistics.median(a[key] / b[key] for a, b in zip(ours, base, strict=True))
    a, b = (statistics.median(each[key] for each in runs) for runs in (ours, base))
    verdict = "met" if ratio <= most else "MISSED" if fair else "not judged: two cores were not free"
    print(f"{title:<44}{a:>8.2f}{b:>8.2f}{ratio:>8.2f}×{most:>7g}×  {verdict}")
    return ratio <= most or not fair


def main() -> int:
    if not woodpile.COMPILED:
        print("The rules are not compiled, so there is nothing to measure.", file=sys.stderr)
        return 1
    shares, rounds = [], []
    for _ in range(ROUNDS):
        shares.append(free_share())
        rounds.append((mean_of([run(FEW, 1) for _ in range(5)]), run(MANY, 1), run(MANY, 2), run(FEW, 2)))
    few, many, many_on_two, few_on_two = map(list, zip(*rounds, strict=True))
    idle = cores() >= 2 and statistics.median(shares) >= IDLE
    print(f"\n{f'simulate, {MANY:,} deals of Tien Gow':<44}{'this':>8}{'that':>8}{'ratio':>9}{'at most':>8}")
    met = [
        judge("two workers against one: CPU seconds", many_on_two, many, "cpu", 1.15),
        judge("  seconds on the clock", many_on_two, many, "wall", 0.6, idle),
        judge("against a tenth of the deals: CPU seconds", many, few, "cpu", 11),
        judge("  peak MB, one worker", many, few, "memory", 1.05),
        judge("  peak MB of any process, two workers", many_on_two, few_on_two, "memory", 1.05),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print(json.dumps(measure(int(sys.argv[1]), int(sys.argv[2]))))
    else:
        sys.exit(main())
