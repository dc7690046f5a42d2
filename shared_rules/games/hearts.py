"""The score pad for Hearts."""

from shared_rules.errors import Refused
from shared_rules.game import SCORE
from shared_rules.hands import seats_of
from shared_rules.pads import PointsPad, target_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.hands import Hand

POINTS_IN_A_HAND = 26


class Hearts(PointsPad):
    summary = "A score pad for Hearts."
    how_to_play = (
        "After each hand, enter the points that everybody took: 1 for each heart and 13 for the queen of spades.",
        "Whoever takes all 26 has shot the moon, and the others get 26 each.",
        "When somebody reaches the target, the lowest score wins.",
    )
    declared_options = (target_option(100, (25, 50, 75, 100, 150, 200, 500, 1000)),)
    min_players, max_players = 3, 5
    lowest_wins = True
    lowest_points, highest_points = 0, POINTS_IN_A_HAND

    def choices(self) -> list[str]:
        return self.hands_won_outright(POINTS_IN_A_HAND)

    def read_hand(self, arguments: str, index: int) -> "Hand":
        hand = super().read_hand(arguments, index)
        total = sum([points or 0 for points in hand])
        if total != POINTS_IN_A_HAND:
            raise Refused("bad-hand", f"the points add up to {total}, not {POINTS_IN_A_HAND}")
        return hand

    def score_hand(self, hand: "Hand") -> tuple[str, str] | None:
        if POINTS_IN_A_HAND not in hand:
            return super().score_hand(hand)
        shooter = hand.index(POINTS_IN_A_HAND)
        for seat in seats_of(hand):
            self.scores[seat] += 0 if seat == shooter else POINTS_IN_A_HAND
        return SCORE, f"{self.players[shooter]} shoots the moon"


GAME = Hearts
