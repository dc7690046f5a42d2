"""The screen for Spades. The bids are a move of their own, so that a power cut in the hand does not lose them."""

from gamebox_fw import sound
from gamebox_fw.screens.form import Field
from gamebox_fw.screens.pad_play import PadScreen
from shared_rules.games.spades import BLIND, NIL, TRICKS, bid_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.spades import Spades
    from shared_rules.hands import Hand

_USUAL_BID = 3


class SpadesScreen(PadScreen):
    game: "Spades"

    def fields(self, hand: "Hand") -> list[Field]:
        names = [f"{self.game.players[seat % 2][:8].strip()} {'AB'[seat // 2]}" for seat in range(4)]
        bids = [Field(name + " bids", BLIND, TRICKS, words=(bid_text(BLIND), bid_text(NIL))) for name in names]
        return bids + [Field(name + " took", 0, TRICKS, out_of=TRICKS) for name in names]

    def words(self, values: list[int]) -> str:
        return " ".join([f"{bid_text(bid)}/{tricks}" for bid, tricks in zip(values, values[4:])])

    def turn_labels(self) -> tuple[str, str]:
        return "tricks" if self.game.bids else "bids", super().turn_labels()[1]

    def on_roll(self) -> None:
        bids, fields = self.game.bids, self.fields([])
        title = f"Hand {len(self.game.hands) + 1}"
        if bids:
            expected: list[int] = []
            for bid in bids:
                expected.append(max(0, min(bid, TRICKS - sum(expected))))
            self.ask(title, fields[4:], expected, lambda taken: self.write("hand", bids + taken))
        else:
            self.ask(title, fields[:4], [_USUAL_BID] * 4, self._bid)

    def _bid(self, bids: list[int]) -> None:
        self.play("bids " + " ".join([bid_text(bid) for bid in bids]))
        self.box.pop_to(self)
        self.box.play(sound.POINT)
        self.box.hand_over()


SCREEN = SpadesScreen
