import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(**popen):
    """The address of a companion that runs meanwhile."""
    command = [sys.executable, "-m", "sheets", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **{"text": True} | popen) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()
