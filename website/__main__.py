import sys
from pathlib import Path

from website import PROJECT
from website.build import build

folder = Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "output" / "site"
build(folder)
print(f"The site is in {folder}. To try it: python -m http.server --bind 127.0.0.1 --directory {folder}")
