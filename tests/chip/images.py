"""The .uf2 files that the chip runs."""

from functools import cache
from pathlib import Path

import gamebox_fw
from gamebox import places
from gamebox.image import build, compiler, micropython

MAIN = (Path(gamebox_fw.__path__[0]) / "pico" / "main.py").read_text("utf-8")


@cache
def stock():
    return micropython.read(places.pico_image())


@cache
def firmware():
    return build.build(stock())


@cache
def with_main(source):
    """A frozen main.py wins over any file, so another one has to be linked in."""
    _, modules = build.program(stock())
    return build.freeze(stock(), modules | {"main.py": compiler.compiled(source, "main.py")})


def with_hook(code):
    """It runs just before the loop, and has `app` and `board`."""
    return with_main(MAIN.replace("    app.run()", f"    exec({code!r})\n    app.run()"))
