import json

import pytest

from gamebox.opponents import playing
from shared_rules.games.pencil import cracking
from shared_rules.games.pencil.codes import every_code
from tests.conftest import ROOT
from tests.wasm.micropython import VERSIONS

pytestmark = pytest.mark.wasm

SCRIPT = """
import gc, json
from shared_rules.games.pencil.codes import bulls_and_cows
from shared_rules.games.pencil.cracking import next_guess

table, collect = bytes.fromhex({table!r}), gc.collect

def guesses(code):
    clues = []
    while not clues or clues[-1][0] != code:
        guess = next_guess(lambda at, count: table[at : at + count], clues)
        clues.append([guess] + list(bulls_and_cows(code, guess)))
        assert guess
    return json.dumps(len(clues))
"""


@pytest.mark.slow
def test_micropython_cracks_every_code_in_seven(micropython):
    theirs = micropython(VERSIONS[-1])
    sources = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.glob("shared_rules/**/*.py")}
    theirs.start({name: source.encode() for name, source in sources.items()})
    theirs.run(SCRIPT.format(table=playing.tables(cracking.TABLE)(0, 16 * 1024).hex()))
    counts = []
    for code in every_code(4):
        counts.append(json.loads(theirs.call("guesses", code)))
        theirs.call("collect")
    assert (len(counts), max(counts)) == (5040, 7)
