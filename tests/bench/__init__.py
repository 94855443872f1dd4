"""Benchmarks. Each `bench_*.py` has a `run()` that reports its figures."""

import subprocess
import sys
import time
from pathlib import Path

SCUFFLE = str(Path(sys.executable).with_name("scuffle"))


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def process_seconds(*argv, stdin=None):
    return seconds(lambda: subprocess.run(argv, input=stdin, check=True, capture_output=True))


def report(what, ours, baseline, ratio, *, at_most=None, at_least=None):
    """One figure beside its baseline, both as text, with their ratio against the target."""
    met = ratio <= at_most if at_least is None else ratio >= at_least
    target = f"at most {at_most}" if at_least is None else f"at least {at_least}"
    print(f"{'met   ' if met else 'MISSED'} {what}: {ours} against {baseline}; ratio {ratio:.2f}, target {target}")
