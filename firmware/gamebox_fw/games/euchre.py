"""The screen for Euchre."""

from gamebox_fw.games.pads import pad_screen
from gamebox_fw.parts.form import Field
from gamebox_fw.parts.pad import Hands
from shared_rules.games.euchre import TRICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.euchre import Euchre
    from shared_rules.hands import Hand


class EuchreHands(Hands):
    verb = "hand"

    def fields(self, game: "Euchre", hand: "Hand") -> list[Field]:
        return [
            Field("Trump by", 0, 1, words=game.players),
            Field("Their tricks", 0, TRICKS),
            Field("Went alone", 0, 1, words=("no", "yes")),
        ]

    def new_hand(self, game: "Euchre") -> "Hand":
        return [0, 3, 0]

    def words(self, values: list[int]) -> str:
        return f"{values[0] + 1} {values[1]}" + (" alone" if values[2] else "")


SCREEN = pad_screen(EuchreHands())
