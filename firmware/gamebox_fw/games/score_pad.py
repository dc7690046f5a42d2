"""The general score pad's screen."""

from gamebox_fw.games.pads import pad_screen
from gamebox_fw.parts.form import Field
from gamebox_fw.parts.pad import Hands
from shared_rules.hands import seats_of
from shared_rules.word_or_number import limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.score_pad import ScorePad
    from shared_rules.hands import Hand

_SMALL_GAME = 100


class ScorePadHands(Hands):
    def fields(self, game: "ScorePad", hand: "Hand") -> list[Field]:
        # Cards that count against you come in ones; most that count for you, in fives.
        in_ones = game.lowest_wins or 0 < limit(game.options, "target") <= _SMALL_GAME
        steps = (1, 5, 10, 100) if in_ones else (5, 10, 100, 1)
        return [Field(game.players[seat], game.lowest_points, game.highest_points, steps) for seat in seats_of(hand)]


SCREEN = pad_screen(ScorePadHands())
