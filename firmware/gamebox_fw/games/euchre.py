"""The screen for Euchre."""

from gamebox_fw.screens.form import Field
from gamebox_fw.screens.pad_play import PadScreen
from shared_rules.games.euchre import TRICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.hands import Hand


class EuchreScreen(PadScreen):
    def fields(self, hand: "Hand") -> list[Field]:
        return [
            Field("Trump by", 0, 1, words=self.game.players),
            Field("Their tricks", 0, TRICKS),
            Field("Went alone", 0, 1, words=("no", "yes")),
        ]

    def new_hand(self) -> "Hand":
        return [0, 3, 0]

    def words(self, values: list[int]) -> str:
        return f"{values[0] + 1} {values[1]}" + " alone" * values[2]


SCREEN = EuchreScreen
