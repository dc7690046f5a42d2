"""Ship-Captain-Crew's players. The only choice is what to do with a cargo."""

from shared_rules.games.dice.taking_rounds import reason, round_chances, still_to_play
from shared_rules.strategy import EASY, EXPERT, Plan, Strategy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.games.dice.ship_captain_crew import ShipCaptainCrew
    from shared_rules.strategy import Thinking

_CARGOES = 11  # from 2 to 12
_GOOD_CARGO = 9  # fair's rule of thumb, while others are still to play


def _bank(why: str = "") -> Plan:
    return Plan("bank", "", why, [])


def _roll(view: "ShipCaptainCrew", kept: int, why: str = "") -> Plan:
    """`kept` is a face, or 0."""
    if not kept:
        return Plan("roll", "Roll both", why, [])
    return Plan("roll", f"Keep {kept}", why, [view.aside + view.cargo.index(kept)])


def _rolling_chances(banked: list[int], rolls: int, may_keep: bool) -> list[int]:
    """By the face that is kept, or 0 for none."""
    chances = [0] * 7
    for _ in range(rolls):
        later, chances = chances, [0] * 7
        for kept in range(1, 7):
            for face in range(1, 7):
                chances[kept] += max(banked[kept + face - 2], later[0], later[kept], later[face])
            chances[kept] //= 6
        chances[0] = sum(chances) // 6
        if not may_keep:
            chances[1:] = [0] * 6
    return chances


class ShipStrategy(Strategy):
    def weigh(self, view: "ShipCaptainCrew", level: str) -> "Thinking":
        yield
        cargo, may_keep = sum(view.cargo), bool(view.pickable())
        if level == EXPERT:
            return self._best(view, cargo, may_keep)
        if level == EASY:  # so glad of a crew that any cargo will do
            return _bank()
        is_last = len(view.playing()) > 1 and not still_to_play(view)
        if cargo >= max(view.to_beat(), 0 if is_last else _GOOD_CARGO):
            return _bank()
        high = max(view.cargo)
        return _roll(view, high if may_keep and high >= 5 and high + 6 >= view.to_beat() else 0)

    def _best(self, view: "ShipCaptainCrew", cargo: int, may_keep: bool) -> Plan:
        holds = self.tables("ship_captain_crew.table")(2 * _CARGOES if may_keep else 0, 2 * _CARGOES)
        banked = round_chances(view, holds, view.to_beat() - 2)
        rolling = _rolling_chances(banked, view.rolls_left, may_keep)
        high = max(view.cargo)
        kept = high if rolling[high] > rolling[0] else 0
        if banked[cargo - 2] >= rolling[kept]:
            return _bank(reason(view, banked[cargo - 2], rolling[kept], "roll"))
        return _roll(view, kept, reason(view, rolling[kept], banked[cargo - 2], "bank"))


STRATEGY = ShipStrategy
