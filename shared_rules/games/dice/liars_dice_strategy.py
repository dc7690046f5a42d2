"""Liar's Dice, from its own cup and the bid that stands.

`easy` bids what it holds, and calls too soon. `fair` counts on a share of the unseen dice, and bluffs now and then.
`expert` works out the odds, allows for what a bid says of its maker, and hides its cup. It opens on any face, and
then leans to those that tell least: the one that was just bid, and those of which it has only one.
"""

from shared_rules.games.dice.liars_dice import bid_text
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from shared_rules.games.dice.liars_dice import LiarsDice
    from shared_rules.strategy import Thinking

    Spreads = tuple[list[int], list[int], list[int]]

_SURE = 10_000
# These were tuned against the reader in tests/strength/liars_dice.py. From _WHIM on they are for two
# players, and shrink with more.
_BLUFF = 5000  # a hopeless bid is taken to be a third as likely as a sure one
_DOUBT = 4500  # the next player is taken to call more often, the further a bid's chance looks below this
_WHIM = 1500
_FOLLOWS = 3000
_HAS_ONE = 1600
_WAVER = 3200  # or its calls could be foreseen
_PATIENCE = 1400  # a call must be this much better than a bid
_LATER_LOSS = 3800  # the chance of losing the round after a bid that is not called


def _spread(dice: int, ways: int) -> "Generator[None, None, list[int]]":
    """The chance that none, one, two and so on of these dice match, where `ways` of a die's faces do."""
    chances = [_SURE * 100] + [0] * dice
    for die in range(dice):
        for count in range(die + 1, 0, -1):
            chances[count] = (chances[count] * (6 - ways) + chances[count - 1] * ways) // 6
        chances[0] = chances[0] * (6 - ways) // 6
        yield
    return [(chance + 50) // 100 for chance in chances]


def _at_least(spread: list[int], count: int) -> int:
    return _SURE if count <= 0 else min(_SURE, sum(spread[count:]))


def _worth_of_a_bid(count: int, own: int, spreads: "Spreads", players: int) -> tuple[int, int]:
    """And the chance that it is true. The next player calls or raises by what is in their cup."""
    cup, rest, theirs = spreads
    worth = true = 0
    passed_on = _SURE - _LATER_LOSS * 2 // players
    for held, chance in enumerate(cup):
        stands, looks = _at_least(rest, count - own - held), _at_least(theirs, count - held)
        called = max(0, min(100, (_DOUBT - looks) // 38))  # percent
        worth += chance * ((called * stands + (100 - called) * passed_on) // 100)
        true += chance * stands
    return worth // _SURE, true // _SURE


class LiarsStrategy(Strategy):
    def think(self, view: "Any", level: str) -> "Thinking":
        """Without asking the game whether there is a choice: listing every bid takes longer than choosing one."""
        return (yield from self.weigh(view, level)) if view.in_play else Plan("roll")

    def weigh(self, view: "LiarsDice", level: str) -> "Thinking":
        cup = view.cups[view.seat] if view.cups else []  # real dice are not known
        is_wild = view.options["wild"] == "yes"
        self._ways, self._unseen = 2 if is_wild else 1, view.in_play - len(cup)
        self._held = [cup.count(face) + (cup.count(1) if is_wild else 0) for face in range(7)]
        count, face = view.bid[:2] or (0, 6)
        worthwhile = max(1, view.in_play * self._ways // 6 - 1)  # or a large table would take all night
        lowest = [(max(worthwhile, count if each > face else count + 1), each) for each in range(self._ways, 7)]
        raises = [bid for bid in lowest if bid[0] <= view.in_play]
        if level == EXPERT:
            return (yield from self._by_the_odds(view, cup, raises))
        return self._by_rule_of_thumb(view, raises, level == EASY)

    def _by_rule_of_thumb(self, view: "LiarsDice", raises: list[tuple[int, int]], is_easy: bool) -> Plan:
        """In sixths of a die: how far a bid is within what it expects."""
        expected = self._unseen * self._ways
        slack = [6 * (self._held[face] - count) + expected for count, face in raises]
        if view.bid:
            short = view.bid[0] - self._held[view.bid[1]]
            if not raises or short > self._unseen:
                return self._call(view)
            if 6 * short - expected > (-2 if is_easy else 4 if max(slack) < -2 else 7):
                return self._call(view)
        if self.happens(15 if is_easy else 30):
            bluffs = [bid for bid in raises if 6 * bid[0] <= view.in_play * self._ways + 3]
            if bluffs:
                return self._bid(self.any_of(bluffs))
        liking = [self._held[face] for _, face in raises] if is_easy else slack
        return self._bid(self.any_of([bid for bid, liked in zip(raises, liking) if liked == max(liking)]))

    def _by_the_odds(self, view: "LiarsDice", own: list[int], raises: list[tuple[int, int]]) -> "Thinking":
        """A move is worth the chance of not losing a die in this round."""
        call, believed, players = 0, [], len(view.playing())
        if view.bid:
            count, face, bidder = view.bid
            short = count - self._held[face]
            if short > self._unseen:
                return self._call(view, "there cannot be so many")
            cup, rest, theirs = yield from self._spreads(view, bidder)
            # Whoever bids is likelier to hold the face, and to have seen a fair chance of it.
            believed = [
                chance * (_BLUFF + _at_least(theirs, count - held)) // _SURE * (held + 1)
                for held, chance in enumerate(cup)
            ]
            believed = [chance * _SURE // sum(believed) for chance in believed]
            call = _SURE - sum([each * _at_least(rest, short - held) for held, each in enumerate(believed)]) // _SURE
            call = call if short > 0 else 0
        else:
            raises = [self.any_of(raises)]

        following = view.seat_after(view.seat)
        cup, rest, theirs = yield from self._spreads(view, following)
        best, weighed = 0, []
        for count, face in raises:
            follows = view.bid[1:2] == [face]
            spread = believed if follows and view.bid[2] == following else cup
            worth, true = _worth_of_a_bid(count, self._held[face], (spread, rest, theirs), players)
            liking = self._up_to(_WHIM) + _FOLLOWS * follows + _HAS_ONE * (own.count(face) == 1)
            liking = liking * self._ways // players  # a bluff costs more without wild 1s
            best = max(best, worth)
            weighed.append((worth + liking, count, face, true))
            yield
        whim = self._up_to(2 * _WAVER) - _WAVER - _PATIENCE
        if not raises or (call and call + whim * 2 // players >= best):
            return self._call(view, f"about {min(99, call // 100)}% that there are fewer")
        _, count, face, true = max(weighed)
        why = f"about {(true + 50) // 100}% to be true"
        return self._bid((count, face), why if true >= _SURE // 2 else "a bluff, " + why)

    def _up_to(self, most: int) -> int:
        return most * self.any_of(range(33)) // 32

    def _spreads(self, view: "LiarsDice", seat: int) -> "Generator[None, None, Spreads]":
        """Of that seat's cup, of the dice that neither of the two can see, and of those that it cannot."""
        dice = view.scores[seat]
        cup = yield from _spread(dice, self._ways)
        rest = yield from _spread(self._unseen - dice, self._ways)
        return cup, rest, (yield from _spread(view.in_play - dice, self._ways))

    def _bid(self, bid: tuple[int, int], why: str = "") -> Plan:
        return Plan(f"bid {bid[0]} {bid[1]}", "Bid " + bid_text(bid[0], bid[1]), why)

    def _call(self, view: "LiarsDice", why: str = "") -> Plan:
        """With real dice only the table can count, so the number is no more than a guess."""
        return Plan("liar" if view.cups else f"liar {view.in_play * self._ways // 6}", "Call liar", why)


STRATEGY = LiarsStrategy
