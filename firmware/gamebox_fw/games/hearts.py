"""The screen for Hearts."""

from gamebox_fw.games.pads import pad_screen
from gamebox_fw.parts.form import Field
from gamebox_fw.parts.pad import Hands
from shared_rules.games.hearts import POINTS_IN_A_HAND
from shared_rules.hands import seats_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.hearts import Hearts
    from shared_rules.hands import Hand

_HEART_OR_QUEEN = (1, 13)


class HeartsHands(Hands):
    def fields(self, game: "Hearts", hand: "Hand") -> list[Field]:
        names = [game.players[seat] for seat in seats_of(hand)]
        return [Field(name, 0, POINTS_IN_A_HAND, _HEART_OR_QUEEN, out_of=POINTS_IN_A_HAND) for name in names]


SCREEN = pad_screen(HeartsHands())
