"""The screen for Bid Whist. A hand of plain points is entered and corrected as on the general pad."""

from gamebox_fw.games.scores.open_pad import OpenPadHands, Turns
from gamebox_fw.games.scores.pads import PadScreen
from gamebox_fw.parts.form import Field
from gamebox_fw.parts.pad import Question
from shared_rules.games.scores.bid_whist import BID, BOOK, BOOKS, HIGHEST_BID, WAYS, is_bid, points_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from shared_rules.games.scores.open_pad import OpenPad
    from shared_rules.hands import Hand

_USUAL_BID = 4
_WAY_WORDS = ("uptown", "downtown", "no trump")


class Bids(OpenPadHands):
    def question(self, game: "OpenPad", hand: "Hand", start: str) -> Question:
        if not is_bid(hand):
            return super().question(game, hand, start)
        fields = [
            Field("Who won the bid", 0, len(game.players) - 1, words=game.players),
            Field("Their bid", 1, HIGHEST_BID),
            Field("Which way", 0, len(WAYS) - 1, words=_WAY_WORDS),
            Field("Books, with the kitty", 0, BOOKS),
        ]
        fields[1].leads = 3

        def move(values: list[int]) -> str:
            team, bid, way, books = values
            return f"{start} {team + 1} {bid} {WAYS[way]} {books}"

        return Question(fields, self.values(hand)[1:], move)

    def dealer(self, game: "OpenPad") -> int | None:
        return len(game.hands) % 4 if game.seats_in() == [0, 1] else None

    def next_question(self, game: "OpenPad") -> Question:
        if game.options["entry"] == "points":
            return super().next_question(game)
        return self.question(game, [BID, game.seats_in()[0], _USUAL_BID, 0, BOOK + _USUAL_BID], "bid")

    def lines(self, game: "OpenPad", index: int) -> list[tuple[str, str]]:
        hand = game.hands[index]
        if not is_bid(hand):
            return super().lines(game, index)
        _, team, bid, way, books = self.values(hand)
        return [
            ("Bid", f"{bid} {_WAY_WORDS[way]}"),
            ("Books", str(books)),
            (game.players[team], f"{points_of(hand):+d}"),
        ]


def _screen(box: "Box") -> PadScreen:
    return PadScreen(box, Turns() if box.table.match.game.options["turns"] == "yes" else Bids())


SCREEN = _screen
