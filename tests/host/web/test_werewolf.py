import pytest

from tests.firmware.games.test_werewolf import DEALS, dealt
from tests.host.history.test_werewolf import NAMES, first_night


@pytest.mark.slow
def test_the_replay_tells_the_nights_only_after_the_end(evening, serve):
    dealt(DEALS[0], NAMES, *first_night(DEALS[0]), "vote 1", box=evening.box)
    evening.press("menu")
    server = serve(*evening.web)
    assert "seer" not in server.get("/games/1").text
    evening.box.choose("Finish now")
    evening.press("roll")
    assert "Night 1: Ann, a wolf, chose Gus. Ed, a wolf, chose Gus." in server.get("/games/1").text
