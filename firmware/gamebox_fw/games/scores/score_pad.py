"""The general score pad's screen."""

from gamebox_fw.games.scores.open_pad import OpenPadHands, Turns
from gamebox_fw.games.scores.pads import PadScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box


def _screen(box: "Box") -> PadScreen:
    return PadScreen(box, Turns() if box.table.match.game.options["turns"] == "yes" else OpenPadHands())


SCREEN = _screen
