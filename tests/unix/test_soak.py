import pytest

from gamebox import build
from tests.conftest import ROOT

pytestmark = pytest.mark.unix

HEAP = "560K"  # objects are twice the Pico's size here, and every game is loaded at once
SCREENS = """CategoriesScreen CharadesScreen CountdownScreen Dialog FishbowlScreen Form GameList LivesScreen NameEditor
    Pages PauseMenu PigScreen Roster ScorePadScreen Sheet StopwatchScreen TallyScreen TurnClockScreen"""


# In the short run the roster and the list of saved games are still filling up.
@pytest.mark.parametrize(("presses", "leeway"), [(10_000, 14_000), pytest.param(100_000, 3000, marks=pytest.mark.slow)])
def test_random_presses_raise_nothing_and_the_heap_does_not_grow(micropython, tmp_path, presses, leeway):
    for package in (ROOT / "shared_rules", ROOT / "firmware/gamebox_fw"):
        for name, compiled in build.modules(package).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(compiled)
    *used, seen = micropython("soak.py", presses, tmp_path, heap=HEAP, first=tmp_path).splitlines()
    used = list(map(int, used))
    print(used)
    assert set(SCREENS.split()) <= set(seen.split())
    # What is loaded and cached varies from sample to sample, so the halves are compared.
    assert max(used[5:]) <= max(used[:5]) + leeway
