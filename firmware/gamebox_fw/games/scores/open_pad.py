"""Entering hands on a pad that takes any points."""

from gamebox_fw.games.scores.pads import PadHands
from gamebox_fw.parts.card_sum import CardSum
from gamebox_fw.parts.form import CARDS, Field
from gamebox_fw.parts.pad import Question
from shared_rules.hands import seats_of
from shared_rules.options import limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.form import Form
    from shared_rules.games.scores.open_pad import OpenPad
    from shared_rules.hands import Hand

_SMALL_GAME = 100


class OpenPadHands(PadHands):
    def fields(self, game: "OpenPad", hand: "Hand") -> list[Field]:
        # Cards that count against you come in ones; most that count for you, in fives.
        in_ones = game.lowest_wins or 0 < limit(game.options, "target") <= _SMALL_GAME
        steps: tuple[int, ...] = (1, 5, 10, 100) if in_ones or game.options["turns"] == "yes" else (5, 10, 100, 1)
        if game.cards:
            steps = steps[:1] + (CARDS,) + steps[1:]
        return [Field(game.players[seat], game.lowest_points, game.highest_points, steps) for seat in seats_of(hand)]

    def prepare(self, game: "OpenPad", form: "Form") -> None:
        form.new_sum = lambda: CardSum(game.cards, game.held_cards_cost)


class Turns(OpenPadHands):
    noun = "Round"

    def title(self, game: "OpenPad") -> str:
        return f"{self.noun} {len(game.hands) + (0 if game.half_written else 1)}"

    def label(self, game: "OpenPad") -> str:
        return "score"

    def next_question(self, game: "OpenPad") -> Question:
        hand: Hand = [0 if seat == game.seat else None for seat in range(len(game.players))]
        return Question(self.fields(game, hand), [0], lambda values: f"score {values[0]}")
