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


def _dealer(index: int) -> int:
    return index % 4


def _bidders(index: int) -> list[int]:
    """The seats from the dealer's left, in the hand with this index."""
    return [(_dealer(index) + step) % 4 for step in range(1, 5)]


def _reordered(question: Question, order: list[int]) -> Question:
    """It asks for its fields in this order, and makes the same move."""
    return Question(
        [question.fields[at] for at in order],
        [question.values[at] for at in order],
        lambda answers: question.move([answers[order.index(at)] for at in range(len(order))]),
    )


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
                bid = bid_text(hand[seat] or 0)
                said = bid if hand[seat] == BLIND else "bid " + bid  # "bid blind" does not fit
                lines.append((f"Player {seat // 2 + 1} {said}", f"took {hand[4 + seat]}"))
            lines.append(("Total", str(after)))
        return lines

    def words(self, values: list[int]) -> str:
        return " ".join([f"{bid_text(bid)}/{tricks}" for bid, tricks in zip(values, values[4:])])

    def label(self, game: "Spades") -> str:
        return "tricks" if game.bids else "bids"

    def dealer(self, game: "Spades") -> int | None:
        return None if game.bids else _dealer(len(game.hands))

    def next_question(self, game: "Spades") -> Question:
        fields, seats = self.fields(game, []), _bidders(len(game.hands))
        if not game.bids:
            question = Question(fields[:4], [_USUAL_BID] * 4, lambda bids: "bids " + " ".join(map(bid_text, bids)))
            return _reordered(question, seats)
        expected = [0] * 4
        for seat in seats:
            expected[seat] = max(0, min(game.bids[seat], TRICKS - sum(expected)))
        return _reordered(Question(fields[4:], expected, lambda taken: "hand " + self.words(game.bids + taken)), seats)

    def correction(self, game: "Spades", index: int) -> Question:
        seats = _bidders(index)
        return _reordered(super().correction(game, index), seats + [4 + seat for seat in seats])


SCREEN = pad_screen(SpadesHands())
