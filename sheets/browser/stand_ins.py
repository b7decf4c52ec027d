"""Makes up for what Python lacks in a browser. This must run before the rest of the package is imported."""

import gc
import os
import sys
import time
from types import ModuleType


def install() -> None:
    # These are imported, but only pictures would use the first three, and only Beautiful Soup's selectors the last.
    for name in ("PIL", "PIL.Image", "pypdfium2", "soupsieve"):
        sys.modules[name] = ModuleType(name)
    time.thread_time = time.perf_counter  # there is only one thread
    gc.set_threshold(200_000)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "true"
