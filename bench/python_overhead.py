"""Times Python's Solver.solve_many beside `c4 solve` on a file of Connect Four positions, with and without the book.

    python bench/python_overhead.py build/bin/c4 POSITIONS.txt

`c4` is timed as a whole process. Python is timed from reading the file to closing the solver, in an interpreter that
has imported c4engine; what that start-up costs is printed apart. The two take turns, and the best time of each counts.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import c4engine

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    started = time.perf_counter()
    outcome = work()
    return time.perf_counter() - started, outcome


def solve_in_c(options: argparse.Namespace, book: bool) -> str:
    command = [options.c4, "solve", "--threads", str(options.threads), "--input", options.positions]
    result = subprocess.run(command + ([] if book else ["--no-book"]), capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(result.stderr.rstrip())
    return result.stdout


def solve_in_python(options: argparse.Namespace, book: bool) -> list[int | None]:
    positions = [line.split()[0] for line in options.positions.read_text().splitlines() if line.strip()]
    with c4engine.Solver(threads=options.threads, book=book) as solver:
        return solver.solve_many(positions)


def compare(options: argparse.Namespace, book: bool) -> str:
    c_times, python_times = [], []
    for _ in range(options.runs):
        c_time, output = timed(lambda: solve_in_c(options, book))
        python_time, scores = timed(lambda: solve_in_python(options, book))
        if scores != [int(line.split()[-1]) for line in output.splitlines()]:
            sys.exit("c4 and Python disagree about the scores")
        c_times.append(c_time)
        python_times.append(python_time)
    c_best, python_best = min(c_times), min(python_times)
    return f"| {'yes' if book else 'no'} | {c_best:.4f} s | {python_best:.4f} s | {python_best / c_best - 1:+.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("c4", type=Path, help="the command, built from the same sources as the package")
    parser.add_argument("positions", type=Path, help="lines of MOVES or MOVES SCORE")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    print("| book | `c4 solve` | `solve_many` | overhead |\n|---|---|---|---|")
    for book in True, False:
        print(compare(options, book), flush=True)
    start_up, _ = timed(lambda: subprocess.run([sys.executable, "-c", "import c4engine"], check=True))
    print(f"\nStarting Python and importing c4engine takes {start_up:.3f} s more.")


if __name__ == "__main__":
    main()
