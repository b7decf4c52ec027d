"""Lets a job clear its unfinished files away when the system stops it, as it does after Ctrl-C."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def exit_on_stop_signals() -> Iterator[None]:
    with ExitStack() as restore:
        for each in _STOP_SIGNALS:
            if signal.getsignal(each) == signal.SIG_DFL:  # nohup ignores SIGHUP on purpose
                restore.callback(signal.signal, each, signal.signal(each, _exit))
        yield


def _exit(number: int, _frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second one must not cut the clearing short
    raise SystemExit(128 + number)
