"""The screen for Spades. The bids are a move of their own, so that a power cut in the hand does not lose them."""

from gamebox_fw.games.scores.pads import PadHands, pad_screen
from gamebox_fw.parts.form import Field
from gamebox_fw.parts.pad import Question
from shared_rules.games.scores.spades import BLIND, NIL, TRICKS, bid_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.scores.spades import Spades
    from shared_rules.hands import Hand

_USUAL_BID = 3


class SpadesHands(PadHands):
    def fields(self, game: "Spades", hand: "Hand") -> list[Field]:
        names = [game.partner(seat) for seat in range(4)]
        bids = [Field(name + " bids", BLIND, TRICKS, words=(bid_text(BLIND), bid_text(NIL))) for name in names]
        return bids + [Field(name + " took", 0, TRICKS, out_of=TRICKS) for name in names]

    def lines(self, game: "Spades", index: int) -> list[tuple[str, str]]:
        """A page for each team."""
        hand, lines = game.hands[index], []
        for team in (0, 1):
            before, after = game.score_before(team, index), game.score_before(team, index + 1)
            lines.append((game.players[team], f"{after - before:+d}"))
            for seat in (team, team + 2):
                lines.append((f"{'AB'[seat // 2]} bid {bid_text(hand[seat] or 0)}", f"took {hand[4 + seat]}"))
            lines.append(("Total", str(after)))
        return lines

    def words(self, values: list[int]) -> str:
        return " ".join([f"{bid_text(bid)}/{tricks}" for bid, tricks in zip(values, values[4:])])

    def label(self, game: "Spades") -> str:
        return "tricks" if game.bids else "bids"

    def next_question(self, game: "Spades") -> Question:
        fields = self.fields(game, [])
        if not game.bids:
            return Question(fields[:4], [_USUAL_BID] * 4, lambda bids: "bids " + " ".join(map(bid_text, bids)))
        expected: list[int] = []
        for bid in game.bids:
            expected.append(max(0, min(bid, TRICKS - sum(expected))))
        return Question(fields[4:], expected, lambda taken: "hand " + self.words(game.bids + taken))


SCREEN = pad_screen(SpadesHands())
