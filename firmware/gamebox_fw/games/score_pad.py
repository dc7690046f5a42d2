"""The general score pad's screen."""

from gamebox_fw.games.pads import PadHands, PadScreen
from gamebox_fw.parts.card_sum import CardSum
from gamebox_fw.parts.form import CARDS, Field
from gamebox_fw.parts.pad import Question
from shared_rules.hands import seats_of
from shared_rules.word_or_number import limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.form import Form
    from shared_rules.games.score_pad import ScorePad
    from shared_rules.hands import Hand

_SMALL_GAME = 100


class ScorePadHands(PadHands):
    def fields(self, game: "ScorePad", hand: "Hand") -> list[Field]:
        # Cards that count against you come in ones; most that count for you, in fives.
        in_ones = game.lowest_wins or 0 < limit(game.options, "target") <= _SMALL_GAME
        steps: tuple[int, ...] = (1, 5, 10, 100) if in_ones or game.options["turns"] == "yes" else (5, 10, 100, 1)
        if game.cards:
            steps = steps[:1] + (CARDS,) + steps[1:]
        return [Field(game.players[seat], game.lowest_points, game.highest_points, steps) for seat in seats_of(hand)]

    def prepare(self, game: "ScorePad", form: "Form") -> None:
        form.new_sum = lambda: CardSum(game.cards, game.held_cards_cost)


class Turns(ScorePadHands):
    noun = "Round"

    def title(self, game: "ScorePad") -> str:
        return f"{self.noun} {len(game.hands) + (0 if game.half_written else 1)}"

    def label(self, game: "ScorePad") -> str:
        return "score"

    def next_question(self, game: "ScorePad") -> Question:
        hand: Hand = [0 if seat == game.seat else None for seat in range(len(game.players))]
        return Question(self.fields(game, hand), [0], lambda values: f"score {values[0]}")


def _screen(box: "Box") -> PadScreen:
    return PadScreen(box, Turns() if box.table.match.game.options["turns"] == "yes" else ScorePadHands())


SCREEN = _screen
