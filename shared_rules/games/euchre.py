"""The score pad for Euchre. A hand is the team that named trump, its tricks, and 1 if it went alone."""

from shared_rules.errors import Refused
from shared_rules.game import BUST, SCORE
from shared_rules.pads import Pad, target_option
from shared_rules.text import whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.hands import Hand

TRICKS = 5


class Euchre(Pad):
    summary = "A score pad for Euchre."
    how_to_play = (
        "After each hand, enter which team named trump and how many tricks it took.",
        "Three or four tricks are 1 point. All five are 2, or 4 for a player who went alone."
        " With fewer than three the team is euchred, and the others get 2.",
        "The first team at the target wins.",
    )
    declared_options = (target_option(10, (3, 5, 7, 10, 11, 15, 21, 50, 100)),)
    verbs = ("hand", "adjust")
    min_players = max_players = 2
    teams = True

    def choices(self) -> list[str]:
        return [
            f"hand {seat} {tricks}{alone}"
            for seat in (1, 2)
            for tricks in range(TRICKS + 1)
            for alone in ("", " alone")
        ]

    def read_hand(self, arguments: str, index: int) -> "Hand":
        words = arguments.lower().replace(",", " ").split()
        if len(words) < 2 or words[2:] not in ([], ["alone"]):
            raise Refused("bad-arguments", "give the team that named trump and its tricks, then 'alone' or nothing")
        return [
            whole_number(words[0], 1, 2, "the seat") - 1,
            whole_number(words[1], 0, TRICKS, "tricks"),
            len(words) - 2,
        ]

    def score_hand(self, hand: "Hand") -> tuple[str, str] | None:
        makers, tricks, alone = [number or 0 for number in hand]
        if tricks < 3:
            self.scores[1 - makers] += 2
            return BUST, f"{self.players[makers]} euchred"
        self.scores[makers] += 1 if tricks < TRICKS else 4 if alone else 2
        return None if tricks < TRICKS else (SCORE, f"All five for {self.players[makers]}")

    def hand_in_words(self, hand: "Hand") -> str:
        return f"{self.players[hand[0] or 0]} names trump and takes {hand[1]}" + (", alone" if hand[2] else "")

    def move_hand(self, arguments: str) -> None:
        self.write_down(arguments)


GAME = Euchre
