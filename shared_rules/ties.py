"""What a tie at the end of a game to a target comes to."""

from shared_rules.game import ROUND
from shared_rules.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Game

SHARE, PLAY_ON = "share", "play-on"


def ties_option(suggested: str = SHARE) -> Option:
    return Option("ties", "A tie", "Share the win, or play on until one leads", (SHARE, PLAY_ON)).later(suggested)


def plays_on(game: "Game") -> bool:
    """Whether a game that would end now must go on."""
    if game.options.get("ties") != PLAY_ON:
        return False
    ranked = game.standings()
    return len(ranked) > 1 and game.ranking_key(ranked[0]) == game.ranking_key(ranked[1])


def tie_rule(options: dict[str, int | str]) -> list[str]:
    """For how to play."""
    return ["If the best are tied at the end, all play on until one leads."] if options.get("ties") == PLAY_ON else []


def announce_tie(game: "Game") -> None:
    game.announce(ROUND, "A tie: play on")
