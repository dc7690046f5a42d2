"""What a game played alone comes to: the turns that a race took, or else the score."""

import binascii

from shared_rules.options import format_options, stated
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.match import Match


class Feat:
    """Feats with the same `key` are of one player at one game, under the same options."""

    def __init__(self, match: "Match") -> None:
        game = match.game
        helped = game.unranked or match.computers or match.hinted
        self.counts = bool(game.winners()) and game.is_contest and not (game.cut_short or game.endless or helped)
        self._is_race = game.takes_turns and not game.cut_short and bool(game.goal() or not game.scores_add_up)
        self._less_is_better = self._is_race or game.lowest_wins
        self.value = game.whole_rounds + 1 if self._is_race else game.scores[0]
        self._unit = ("turn", "turns") if self._is_race else game.score_unit
        options = format_options(stated(game.declared_options, game.options))  # so that a new option changes no key
        self.key = hex(binascii.crc32(f"{match.name} {options} {game.players[0]}".encode()))[2:]

    def beats(self, best: int | None) -> bool:
        return best is None or (self.value < best if self._less_is_better else self.value > best)

    def as_text(self, value: int) -> str:
        return counted(value, *self._unit)
