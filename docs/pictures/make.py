"""Makes the manual's pictures from the product itself. Run by `make pictures`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

GAP = 24


def pages(*arguments):
    with TemporaryDirectory() as folder:
        path = Path(folder, "pages.pdf")
        subprocess.run([sys.executable, "-m", "sheets", *arguments, "-o", path], check=True)
        return [page.render(scale=1.6).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]


def save(name, images):
    framed = [ImageOps.expand(image, 1, "#b0b0b0") for image in images]
    width = sum(image.width + GAP for image in framed) - GAP
    strip = Image.new("RGB", (width, max(image.height for image in framed)), "white")
    left = 0
    for image in framed:
        strip.paste(image, (left, 0))
        left += image.width + GAP
    strip.quantize(64).save(Path(__file__).with_name(name), optimize=True)


kit = pages("kit", "ragnar")
save("kit.png", [kit[0], kit[2], kit[11]])
cortex = pages("kit", "hold-the-line")
save("cortex.png", [cortex[4], cortex[5], cortex[8]])
sfb = pages("print", "sfb/pegasus", "asteroid-ship")
save("sfb.png", [sfb[0], sfb[2], *pages("counters", "rock-hunt")])
