"""The screen for Euchre."""

from gamebox_fw.games.scores.pads import PadHands, pad_screen
from gamebox_fw.parts.form import Field
from shared_rules.games.scores.euchre import RENEGE, TRICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.scores.euchre import Euchre
    from shared_rules.hands import Hand

_USUAL_TRICKS = 3
_RENEGES = 2  # where they begin among the first field's values, after the two teams


class EuchreHands(PadHands):
    verb = "hand"

    def fields(self, game: "Euchre", hand: "Hand") -> list[Field]:
        tricks = Field("Tricks they took", 0, TRICKS)
        tricks.needed = lambda values: values[0] < _RENEGES
        who = game.players + [name + " reneged" for name in game.players]
        return [
            Field("Who named trump, or reneged?", 0, 3, words=who),
            tricks,
            Field("Did one go alone?", 0, 1, words=("no", "yes")),
        ]

    def dealer(self, game: "Euchre") -> int:
        return len(game.hands) % 4

    def new_hand(self, game: "Euchre") -> "Hand":
        return [0, _USUAL_TRICKS, 0]

    def values(self, hand: "Hand") -> list[int]:
        team, tricks, alone = super().values(hand)
        return [team + _RENEGES, _USUAL_TRICKS, alone] if tricks == RENEGE else [team, tricks, alone]

    def lines(self, game: "Euchre", index: int) -> list[tuple[str, str]]:
        team, tricks, alone = super().values(game.hands[index])
        scorer, points = game.outcome(game.hands[index])
        name = game.players[team]
        lines = [(name, "reneged")] if tricks == RENEGE else [("Trump", name), ("Their tricks", str(tricks))]
        return lines + [("Went alone", "yes" if alone else "no"), (game.players[scorer], f"+{points}")]

    def words(self, values: list[int]) -> str:
        tricks = values[1] if values[0] < _RENEGES else "renege"
        return f"{values[0] % 2 + 1} {tricks}" + (" alone" if values[2] else "")


SCREEN = pad_screen(EuchreHands())
