"""Makes up for what Python lacks in a browser. This must run before the rest of the package is imported."""

import gc
import os
import sys
import time
from types import ModuleType

from sheets import yaml_loader
from sheets.browser.prepared import PreparedLoader


def install() -> None:
    # These draw pictures, which are left to the installed program, but reportlab imports Pillow in any case.
    for name in ("PIL", "PIL.Image", "pypdfium2"):
        sys.modules[name] = ModuleType(name)
    time.thread_time = time.perf_counter  # there is only one thread
    yaml_loader.Loader = PreparedLoader
    gc.set_threshold(200_000)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "true"
