"""Input past each limit must be refused within 2 seconds, in 1 GB of address space."""

import resource
import subprocess
import time
from tempfile import TemporaryDirectory

from benchmarks.timing import SHEETS
from tests.over_limit import CASES

MOST_SECONDS = 2


def refusal(case):
    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    with TemporaryDirectory() as folder:
        arguments = case.set_up(folder)
        start = time.perf_counter()
        done = subprocess.run([SHEETS, *arguments], cwd=folder, capture_output=True, text=True, preexec_fn=capped)
    assert done.returncode in (1, 2), case.name
    assert case.says in done.stderr, (case.name, done.stderr[-500:])
    return time.perf_counter() - start, case.name


def main():
    seconds, name = max(map(refusal, CASES))
    met = seconds <= MOST_SECONDS
    title, verdict = f"slowest of {len(CASES)} refusals", "met" if met else "MISSED"
    print(f"{title:34} {seconds:19.2f} s           target {MOST_SECONDS}   {verdict}   ({name})")
    return [met]
