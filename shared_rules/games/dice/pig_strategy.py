"""Pig. The expert works out each turn backwards, from a table of the chances with which turns end."""

from shared_rules.strategy import EASY, EXPERT, Plan, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from shared_rules.games.dice.pig import Pig
    from shared_rules.strategy import Thinking

CERTAIN = 4096  # a chance of 1 in the table
FURTHEST = 100  # the most points that the table lets a player need
_FINE = 8  # bits more, within a turn
_PAST_THE_END = 50  # how far it may pay to roll on while others have a last turn to come
_GOING_FIRST = 11
_ONE_DIE = ((2, 6), (3, 6), (4, 6), (5, 6), (6, 6))  # points, and ways in 36
_TWO_DICE = ((5, 2), (6, 2), (7, 4), (8, 4), (9, 4), (10, 2), (11, 2))
_DOUBLES = (4, 6, 8, 10, 12)


class PigPlayer(Strategy):
    _turn: tuple[int, list[int], list[int]] | None = None  # that which `_banking` and `_rolling` are of

    def weigh(self, view: "Pig", level: str) -> "Thinking":
        score, target, rival = view.scores[view.seat], view.number("target"), view.best_rival()
        total, rivals = view.total, [seat for seat in view.playing() if seat != view.seat]
        if view.short_of_winning() == 0:
            return Plan("bank", why="that wins")
        if rival >= target and score + total <= rival:
            return Plan("roll", why=f"you need {rival + 1 - score - total} more to lead")
        if level != EXPERT:
            is_enough = total >= 8 and 6 not in view.dice if level == EASY else total >= 20
            return Plan("bank" if is_enough or score + total >= target else "roll")
        if not rivals or max(target, rival) - min(score, max([view.scores[seat] for seat in rivals])) > FURTHEST:
            enough = _enough(view, rivals)
            why = f"about {enough} is worth banking here"
            return Plan("bank" if total >= enough else "roll", why=why)
        turn = (view.seat, list(view.scores), rivals)
        if turn != self._turn:
            self._turn = None
            yield from self._work_out(view, rivals)
            self._turn = turn
        place = min(total, len(self._banking) - 1)
        bank, roll = self._banking[place], self._rolling[place]
        is_exact = len(rivals) == view.dice_due() == 1 and view.options["last_turn"] == "no"
        best, other = _percents(max(bank, roll), min(bank, roll))
        why = f"{'' if is_exact else 'about '}{best} to win, {other} if you {'roll' if bank >= roll else 'bank'}"
        return Plan("bank" if bank >= roll else "roll", why=why)

    def _work_out(self, view: "Pig", rivals: list[int]) -> "Generator[None, None, None]":
        """By the turn's total, the chances to win by banking it and by rolling on."""
        score = view.scores[view.seat]
        last = max(view.number("target"), view.best_rival(), score) - score
        last += _PAST_THE_END if view.options["last_turn"] == "yes" else 0
        ended = [CERTAIN] * (last + 14)  # by total, and at the end after two 1s
        for rival in rivals:
            row = self._row(view.number("target") - view.scores[rival] + _handicap(view, rival, view.seat))
            for total in range(len(ended)):
                one, others = _against(view, rival, row, score + total if total <= last + 12 else 0), ended[total]
                ended[total] = one * others // (one + others - one * others // CERTAIN or 1)  # the odds against add up
                if total & 31 == 31:
                    yield
        wiped, two_dice = ended.pop() << _FINE, view.dice_due() == 2
        banking = self._banking = [chance << _FINE for chance in ended]
        rolling = self._rolling = [(chance * 25 + banking[0] * 11) // 36 for chance in banking]
        lost = 10 * banking[0] + wiped if two_dice else 6 * banking[0]
        for total in range(last, 0, -1):
            chance = lost
            for points, ways in _TWO_DICE if two_dice else _ONE_DIE:
                chance += ways * max(banking[total + points], rolling[total + points])
            for points in _DOUBLES if two_dice else ():
                chance += rolling[total + points]
            rolling[total] = chance // 36
            if total & 15 == 0:
                yield

    def _row(self, need: int) -> list[int]:
        """Against a rival with this need, by one's own from 1."""
        row = self.tables("pig.table")((max(1, min(need, FURTHEST)) - 1) * (FURTHEST + 1), FURTHEST + 1)
        chances = [row[0] << 8 | row[1]]
        for fall in row[2:]:
            chances.append(chances[-1] - fall)
        return chances


def _handicap(view: "Pig", seat: int, other: int) -> int:
    """With equal turns, about what it costs in points to sit before the other, who may still answer."""
    return _GOING_FIRST if seat < other and view.options["last_turn"] == "yes" else 0


def _against(view: "Pig", rival: int, row: list[int], score: int) -> int:
    """The chance to finish ahead of this rival, once the turn has ended with this score."""
    need, lead = view.number("target") - score, score - view.scores[rival]
    if need > 0:
        if view.scores[rival] >= view.number("target"):
            return 0
        need += _handicap(view, view.seat, rival)
        return row[need - 1] if need <= FURTHEST else row[-1] >> (need - FURTHEST) // 20
    if lead <= 0:
        return 0
    if rival < view.seat or view.options["last_turn"] == "no":
        return CERTAIN
    # The chance to make so many points in one turn halves with every 15.
    caught = (3560 if view.dice_due() == 1 else 2900) * (30 - lead % 15) // 30 >> min(lead // 15, 12)
    return CERTAIN - caught


def _enough(view: "Pig", rivals: list[int]) -> int:
    """Where the table does not reach: the best mean turn, more when behind and less when ahead."""
    score, target = view.scores[view.seat], view.number("target")
    need = max(1, target - score)
    enough = 20 if view.dice_due() == 1 else max(1, (200 - score) // 11)
    if not rivals:
        turns = max(1, (need + 6) // (enough + 2))
        return -(-need // turns)
    rivals_need = target - max([view.scores[seat] for seat in rivals])
    if rivals_need <= 25:
        return max(need, view.best_rival() + 1 - score)
    return min(need, max(1, enough + enough * (need - rivals_need) // (need + rivals_need)))


def _percents(best: int, other: int) -> list[str]:
    """With a decimal where whole numbers would mislead."""
    tenths = [(chance * 125 // (CERTAIN << _FINE - 4) + 1) // 2 for chance in (best, other)]
    whole = [(chance * 200 // (CERTAIN << _FINE) + 1) // 2 for chance in (best, other)]
    if 100 > whole[0] > whole[1] > 0:
        return [f"{each}%" for each in whole]
    return [f"{each // 10}.{each % 10}%" for each in tenths]


STRATEGY = PigPlayer
