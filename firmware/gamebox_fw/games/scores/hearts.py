"""The screen for Hearts."""

from gamebox_fw.games.scores.pads import PadHands, PadScreen
from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE
from gamebox_fw.parts.form import Field
from shared_rules.games.scores.hearts import POINTS_IN_A_HAND
from shared_rules.hands import seats_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from shared_rules.games.scores.hearts import Hearts
    from shared_rules.hands import Hand

_HEART_OR_QUEEN = (1, 13)
_BESIDE_A_PAGE_NUMBER = 9  # letters of a name


class HeartsHands(PadHands):
    def fields(self, game: "Hearts", hand: "Hand") -> list[Field]:
        names = [game.players[seat] for seat in seats_of(game.taken(hand))]
        return [Field(name, 0, POINTS_IN_A_HAND, _HEART_OR_QUEEN, out_of=POINTS_IN_A_HAND) for name in names]

    def lines(self, game: "Hearts", index: int) -> list[tuple[str, str]]:
        hand = game.hands[index]
        scored, lines = game.scored(hand), []
        for seat in seats_of(scored):
            why = "moon" if seat == game.shooter(hand) else "jack" if hand[len(scored) :] == [seat] else ""
            lines.append((game.players[seat], f"{why} {scored[seat]}".strip()))
        return lines


class WithTheJack(HeartsHands):
    def fields(self, game: "Hearts", hand: "Hand") -> list[Field]:
        return super().fields(game, hand) + [Field("Jack of diamonds", 0, len(game.players) - 1, words=game.players)]

    def new_hand(self, game: "Hearts") -> "Hand":
        return super().new_hand(game) + [game.seats_in()[0]]

    def words(self, values: list[int]) -> str:
        return f"{super().words(values[:-1])} jack {values[-1] + 1}"


class HeartsScreen(PadScreen):
    game: "Hearts"

    def __init__(self, box: "Box") -> None:
        super().__init__(box, WithTheJack() if box.table.match.game.options["jack"] == "yes" else HeartsHands())

    def heading(self) -> str:
        game, dealer = self.game, -1
        for hand in game.hands:  # each has the seats that were in at the time
            dealer = ([seat for seat in seats_of(game.taken(hand)) if seat > dealer] or seats_of(hand))[0]
        name = game.players[game.seat_after(dealer)]
        if len(game.seats_in()) > LINES_ON_A_PAGE and len(name) > _BESIDE_A_PAGE_NUMBER:
            name = name[: _BESIDE_A_PAGE_NUMBER - 1] + "…"
        return game.status() or name + " deals"


SCREEN = HeartsScreen
