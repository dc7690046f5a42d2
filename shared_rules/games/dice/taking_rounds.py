"""What the players of Ship-Captain-Crew and Poker Dice share: the chance to win the round, with a tie as a half."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.rounds import WinsGame

SURE = 32000  # in a table; its square is still a small int
_FINER = 4096  # so that means of chances lose next to nothing, and six still add up to a small int


def still_to_play(view: "WinsGame") -> int:
    return len([seat for seat in view.playing() if seat != view.seat and seat not in view.played])


def round_chances(view: "WinsGame", holds: bytes, to_beat: int) -> list[int]:
    """With each result, numbered from the worst. `holds` has the chance of each against one later player."""
    later = still_to_play(view) if len(view.playing()) > 1 else 1  # alone, it plays as if to be beaten
    chances = []
    for result in range(len(holds) // 2):
        chance = SURE if result > to_beat else SURE // 2 if result == to_beat else 0
        held = holds[2 * result] << 8 | holds[2 * result + 1]
        for _ in range(later):
            chance = chance * held // SURE
        chances.append(chance * _FINER)
    return chances


def _percent(chance: int) -> int:
    """Only what is certain is 0 or 100."""
    percent = (chance // (SURE * _FINER // 200) + 1) // 2
    return min(max(percent, 1), 99) if 0 < chance < SURE * _FINER else percent


def reason(view: "WinsGame", chance: int, otherwise: int, verb: str) -> str:
    about = "about " if still_to_play(view) > 1 else ""
    aim = "win the round" if len(view.playing()) > 1 else "beat a rival"
    return f"{about}{_percent(chance)}% to {aim}, {_percent(otherwise)}% if you {verb}"
