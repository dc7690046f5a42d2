import contextlib
import os

import pytest

from tests.wasm.micropython import MicroPython, is_installed


@pytest.fixture
def micropython():
    """Starts one of a given version."""
    if not is_installed():
        how = "install Node.js, and run `npm install --prefix tests/wasm`"
        (pytest.fail if os.environ.get("GAMEBOX_REQUIRE_WASM") else pytest.skip)(f"no WebAssembly level: {how}")
    with contextlib.ExitStack() as started:
        yield lambda version="1.28": started.enter_context(MicroPython(version))
