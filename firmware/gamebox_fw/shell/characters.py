"""What each level of the computer is like at the table. It speaks only of what everybody has seen."""

from shared_rules.game import BUST, SCORE
from shared_rules.strategy import EASY, EXPERT, FAIR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Game

_WORTH_A_REMARK = 2  # a game's `weight`


class Character:
    def __init__(self, look_ms: int, banks: tuple[str, ...], remarks: dict[str, str], ending: tuple[str, str]) -> None:
        self.look_ms = look_ms  # at each roll
        self._banks, self._remarks = banks, remarks
        self.on_winning, self.on_losing = ending

    def on_banking(self, rolls: int) -> str:
        return self._banks[rolls % len(self._banks)]

    def on_a_turn(self, game: "Game") -> str:
        """That a person has just ended."""
        return self._remarks.get(game.news[0][0], "") if game.news and game.weight() >= _WORTH_A_REMARK else ""


CHARACTERS = {
    EASY: Character(
        400,
        ("Bank! Bank!", "Ooh, I'll bank", "Eek! I bank"),
        {SCORE: "Wow! So many!", BUST: "Oh no! Poor you!"},
        ("I won? I won!", "Yay for you!"),
    ),
    FAIR: Character(
        350,
        ("I'll bank that", "That'll do: bank", "Bank, please"),
        {SCORE: "Well played!", BUST: "Hard luck!"},
        ("Good game!", "Well played!"),
    ),
    EXPERT: Character(
        250,
        ("Bank.", "Enough. Bank.", "The odds say bank."),
        {SCORE: "Luck, I assume.", BUST: "I saw that coming."},
        ("As calculated.", "Impossible."),
    ),
}
