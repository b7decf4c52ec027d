"""Runs `serve` and `play` in processes that are forked from a warm one, which saves over a second each time.

To test how the program itself starts or ends, use `tests.server`.
"""

import multiprocessing
import os
from contextlib import contextmanager, redirect_stdout

from tests import server


def _run(arguments, folder, environment, output):
    from tests.warm_start import main

    multiprocessing.set_start_method(None, force=True)  # its own workers start as usual
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with open(output.fileno(), "w", closefd=False) as printed, redirect_stdout(printed):
        main(arguments)


@contextmanager
def _forked(arguments, cwd=None):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.warm_start"])
    reading, writing = context.Pipe(duplex=False)
    process = context.Process(target=_run, args=[arguments, cwd or os.getcwd(), dict(os.environ), writing])
    with writing:
        process.start()
    with reading, open(reading.fileno(), encoding="utf-8", closefd=False) as lines:
        try:
            yield process, lines
        finally:
            process.terminate()
            process.join()


_start = _forked if "forkserver" in multiprocessing.get_all_start_methods() else server.new_process


def serving(*arguments, **options):
    return server.serving(*arguments, start=_start, **options)


def playing(*arguments, **options):
    return server.playing(*arguments, start=_start, **options)
