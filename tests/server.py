import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def new_process(arguments, python=sys.executable, **popen):
    """The process, and the lines that it prints."""
    command = [python, "-m", "sheets", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **{"text": True} | popen) as process:
        try:
            yield process, process.stdout
        finally:
            process.terminate()


@contextmanager
def _running(command, announcement, start=new_process, **options):
    with start([*command, "--port", "0", "--no-browser"], **options) as (server, lines):
        yield next(line for line in lines if line.startswith(announcement)).split()[-1], server


@contextmanager
def serving(*arguments, **options):
    """The address of a companion that runs meanwhile."""
    with _running(["serve", *arguments], "The table companion", **options) as (address, _):
        yield address


def playing(*arguments, **options):
    """The address of a battle, and the process that serves it."""
    return _running(["play", *arguments], "The battle is at", **options)
