import pytest

from gamebox.history import queries
from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from tests import evening
from tests.wasm.twins import WasmTwins

pytestmark = pytest.mark.wasm


@pytest.mark.parametrize("computers", [(), ("expert", "fair", "easy")], ids=["people", "computers"])
@pytest.mark.slow
def test_a_whole_evening_is_the_same_and_is_logged(micropython, tmp_path, computers):
    box = WasmTwins(micropython(), evening.flash_before_the_evening(computers))
    games = evening.AGAINST_THE_COMPUTER if computers else evening.GAMES
    with open_database(tmp_path / "db", create=True) as database:
        logger = VirtualLogger(box, database)
        list(evening.play_the_evening(box, logger, None, games))
        logger.finish()
        assert [(each["game"], each["problem"]) for each in queries.games(database)] == [(name, "") for name in games]
