"""Fishbowl's screen."""

from gamebox_fw.games.party.guessing import GuessingScreen
from shared_rules.games.party.guessing import MAX_SLIPS
from shared_rules.options import Number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box

_SLIPS_LEFT = Number("slips", "Slips left", "How many are really in the bowl?", 0, range(MAX_SLIPS + 1), lowest=0)


def _screen(box: "Box") -> GuessingScreen:
    return GuessingScreen(box, _SLIPS_LEFT)


SCREEN = _screen
