import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(*arguments, python=sys.executable, **popen):
    """The address of a companion that runs meanwhile."""
    command = [python, "-m", "sheets", "serve", "--port", "0", "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **{"text": True} | popen) as server:
        try:
            yield next(line for line in server.stdout if line.startswith("The table companion")).split()[-1]
        finally:
            server.terminate()
