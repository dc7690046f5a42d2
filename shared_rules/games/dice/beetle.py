"""Beetle: one roll a turn, for one part of a beetle."""

from shared_rules.dice_game import DiceGame
from shared_rules.game import BUST, SCORE

TITLE = "Beetle"
GROUP = "Dice"
PLACE = 110
IDEA = {"places": "table car", "needs": "nothing", "people": "1-8", "pitch": "Roll for a body, a head and six legs."}


EYE, ANTENNA, LEG, TAIL, HEAD, BODY = 1, 2, 3, 4, 5, 6
PART_NAMES = ("", "an eye", "a feeler", "a leg", "the tail", "the head", "the body")
NEEDED = (0, 2, 2, 6, 1, 1, 1)  # by face


class Beetle(DiceGame):
    summary = "Roll for the parts of a beetle; the box draws it."
    how_to_play = (
        "Roll one die a turn. A 6 is the body, 5 the head, 4 the tail, 3 one of six legs, 2 one of two feelers and "
        "1 one of two eyes.",
        "You need the body first, and the head before eyes and feelers. The first whole beetle wins.",
    )
    scores_add_up = False  # they count parts
    verbs = ("roll",)

    def begin(self) -> None:
        self.beetles = [[0] * len(NEEDED) for _ in range(self.max_players)]
        self.roller = 0  # the seat that rolled last

    def choices(self) -> list[str]:
        return ["roll"]

    def outlook(self) -> str:
        return f"{super().outlook()} of {sum(NEEDED)} parts"

    def move_roll(self, arguments: str) -> None:
        (face,) = self.throw(arguments)
        self.roller, parts = self.seat, self.beetles[self.seat]
        first = BODY if not parts[BODY] else HEAD if face <= ANTENNA and not parts[HEAD] else face
        if face != first:
            self.announce(BUST, f"{self.player} needs {PART_NAMES[first]}")
        elif parts[face] == NEEDED[face]:
            part = PART_NAMES[face]
            has = f"has enough {part.split()[1]}s" if NEEDED[face] > 1 else "already has " + part
            self.announce(BUST, f"{self.player} {has}")
        else:
            parts[face] += 1
            self.scores[self.seat] += 1
            self.announce(SCORE, f"{self.player} gets {PART_NAMES[face]}")
        self.over = self.scores[self.seat] == sum(NEEDED)
        if not self.over:
            self.pass_turn()


GAME = Beetle
