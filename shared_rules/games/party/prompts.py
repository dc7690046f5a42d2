"""The box's own words in a guessing game: which is in hand, and which are in the bowl.

They are secret, so they are no part of the game's state or views. All of this follows from the log and the seed,
so an undo or a power cut brings back the same prompts.
"""

from shared_rules import events
from shared_rules.dice import pick
from shared_rules.kinds import bowl_size
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Game
    from shared_rules.match import Match


class Prompts:
    def __init__(self, match: "Match") -> None:
        self._match = match
        self._bowl_size = bowl_size(type(match.game), match.game.options)
        self.in_hand = ""
        self.slips: list[str] = []  # all that have been drawn for the bowl
        self._guessed: list[str] = []  # of those, in the round of the last turn
        self.got: list[str] = []  # in the last turn
        self.uncounted: list[str] = []  # of that turn: the one in hand at the buzzer, and those counted back
        self.peeks = 0  # how many have been drawn since the clock last ran
        self._passed_over = ""  # the last one skipped or cut short, which should not come straight out again
        game = match.new_game()
        for line in match.history():
            if line.startswith(events.PROMPT):
                self.take(line.split(" ", 3)[3])
            else:
                game.play(line)
                self.follow(line, game)

    def follow(self, move: str, game: "Game") -> None:
        """Call after each move."""
        verb, arguments = split_verb(move)
        if verb in ("got", "skip", "time"):
            self.peeks = 0
        if verb == "start":
            self._guessed, self.got, self.uncounted = self._out_of_the_bowl(), [], []
        elif verb == "got":
            self.got.append(self.in_hand)
            self._guessed += [self.in_hand] if self._bowl_size else []
            self.in_hand = self._passed_over = ""
        elif verb in ("skip", "time") or (verb == "leave" and not game.mid_turn):
            self.uncounted = [self.in_hand] if verb == "time" and self.in_hand else []
            self.put_back()
        elif verb == "recount" or (verb == "adjust" and not self._bowl_size):
            self._recount(int(arguments) > 0)
        elif verb == "slips":  # with the box's words, only as the older way to write a recount
            self._recount(int(arguments.split()[0]) < self._bowl_size - len(self._guessed))

    def take(self, prompt: str) -> None:
        self.in_hand = prompt
        self.peeks += 1
        if self._bowl_size and prompt not in self.slips:
            self.slips.append(prompt)

    def put_back(self) -> None:
        self._passed_over, self.in_hand = self.in_hand, ""

    def may_count_one_more(self) -> bool:
        """Nobody has seen any other."""
        return bool(self.uncounted)

    def has_blank_slips(self) -> bool:
        return not self._bowl_size or len(self.slips) < self._bowl_size

    def next_slip(self) -> str:
        """A slip gets its words the first time that it is drawn, so this may be nothing: take a new prompt then."""
        guessed = self._out_of_the_bowl()
        written, blank = [slip for slip in self.slips if slip not in guessed], self._bowl_size - len(self.slips)
        if self._passed_over in written and len(written) + blank > 1:
            written.remove(self._passed_over)
        index = self.pick("slip", max(1, len(written) + blank))
        return written[index] if index < len(written) else ""

    def pick(self, what: str, count: int) -> int:
        return pick(self._match.seed, f"{what} {self._match.prompts_drawn}", count)

    def _recount(self, one_more: bool) -> None:
        if one_more:
            word = self.uncounted.pop() if self.uncounted else ""
            self._guessed += [word] if self._bowl_size else []
            self.got.append("" if self._bowl_size else word)  # the table must not see a slip that may yet go back
        elif self._bowl_size and self._guessed:
            self.got, self.uncounted = self.got[:-1], self.uncounted + [self._guessed.pop()]
        elif self.got:
            self.uncounted.append(self.got.pop())
        self.in_hand = ""

    def _out_of_the_bowl(self) -> list[str]:
        """When all are out they go back, but a recount can still take that back until the next turn starts."""
        return [] if len(self._guessed) == self._bowl_size else self._guessed
