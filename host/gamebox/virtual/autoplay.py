"""Plays whatever game is on a virtual box to its end, by button."""

from shared_rules import registry
from shared_rules.dice import pick
from shared_rules.options import Number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox.virtual.hands import Hands

# In proportion to how often they are pressed. MENU is left out, or few games would reach their end.
_STEPS = ("roll",) * 9 + ("bank",) * 4 + ("right", "right", "left", "pick", "pick", "3000")
_MAX_STEPS, _PATIENT_STEPS, _ENDLESS_STEPS = 5000, 150, 30


def short_options(game: str) -> dict[str, int | str]:
    """Options that make for a quick game: the second-smallest number that the box offers."""
    options: dict[str, int | str] = {}
    for option in registry.rules_of(game).declared_options:
        if isinstance(option, Number):
            second = [value for value in option.values if isinstance(value, int)][:2][-1]
            options[option.name] = min(second, option.default) if isinstance(option.default, int) else second
        elif len(option.values) > 3 and all(isinstance(value, int) for value in option.values):  # a board's size
            options[option.name] = sorted(option.values)[1]
    return options


def play_to_the_end(hands: "Hands", seed: int) -> "Iterator[str]":
    """Yields each step after making it. It stops on the winner's screen."""
    screen = hands.screen
    steady = False
    for count in range(_MAX_STEPS):
        game, on_top = hands.match.game, hands.screen
        step = _STEPS[pick(b"autoplay", f"{seed} {count}", len(_STEPS))]
        tired_of_hands = count >= _PATIENT_STEPS and "hand" in game.verbs
        steady |= tired_of_hands and on_top is screen
        if steady and not game.over:
            step = "roll"  # the hand that the form suggests: random ones could lose points for ever
        elif on_top is not screen:
            step = "bank" if game.takes_turns or tired_of_hands else step  # out of the scores, or on through a form
        elif game.over and screen.labels()[1] == "done":
            hands.settle()
            return
        elif count >= _PATIENT_STEPS and screen.clock_running():
            step = "3000"  # or an increment could keep a turn clock going for ever
        elif game.endless and count >= _ENDLESS_STEPS:
            step = _finishing(hands) if game.players or game.is_aid else "bank"
        elif game.is_aid and step == "bank":
            step = "roll"  # BANK would go home, past the end
        elif not game.players and not game.endless and "answer" not in game.verbs:
            step = ("bank" if "stop" in game.verbs else "3000") if screen.clock_running() else "roll"
        hands.press(step)
        yield step
    raise AssertionError("the game does not end")


def _finishing(hands: "Hands") -> str:
    """The presses that choose Finish now, which comes after Resume, any Scores and any Undo, and agree to it."""
    match = hands.match
    return "menu right " + ("right " if match.players else "") + ("right " if any(match.moves()) else "") + "roll roll"
