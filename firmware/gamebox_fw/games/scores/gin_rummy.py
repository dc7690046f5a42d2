"""The screen for Gin Rummy."""

from gamebox_fw.games.scores.pads import PadHands, pad_screen
from gamebox_fw.parts.form import Field
from shared_rules.games.scores.gin_rummy import MOST_DEADWOOD, MOST_TO_KNOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.scores.gin_rummy import GinRummy
    from shared_rules.hands import Hand


class GinRummyHands(PadHands):
    verb = "knock"

    def fields(self, game: "GinRummy", hand: "Hand") -> list[Field]:
        return [
            Field("Who knocked?", 0, 1, words=game.players),
            Field("Knocker's deadwood", 0, MOST_TO_KNOCK, words=("0: gin",)),
            Field("Opponent's deadwood", 0, MOST_DEADWOOD, (1, 10)),
        ]

    def new_hand(self, game: "GinRummy") -> "Hand":
        return [0, 5, 10]

    def lines(self, game: "GinRummy", index: int) -> list[tuple[str, str]]:
        knocker, own, other = self.values(game.hands[index])
        seat, points = game.outcome(game.hands[index])
        return [
            ("Knocker", game.players[knocker]),
            (game.players[knocker], f"had {own or 'gin'}"),
            (game.players[1 - knocker], f"had {other}"),
            (game.players[seat], f"+{points}"),
        ]

    def words(self, values: list[int]) -> str:
        return super().words([values[0] + 1] + values[1:])


SCREEN = pad_screen(GinRummyHands())
