"""The box's own words in a guessing game: which prompt is in hand, and which comes next.

All of it follows from the game's log and seed, so an undo or a power cut brings back the same prompts.
"""

from gamebox_fw.parts.part import Part
from gamebox_fw.store import words
from shared_rules import events, registry
from shared_rules.dice import pick
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.referee import Referee
    from shared_rules.answers import Undo
    from shared_rules.game import Game


class Prompter(Part):
    def __init__(self, referee: "Referee") -> None:
        self._referee, self._box, self._match = referee, referee.box, referee.match
        self._packs = words.packs_for(self._box.board, self._match.words)
        self._catch_up()
        referee.parts.append(self)

    def follow(self, move: str) -> None:
        self._follow(move, self._referee.game)

    def undone(self, step: "Undo") -> None:
        self._catch_up()
        if step.seen:
            self._put_back()  # everybody may have heard it
            self.draw()

    def draw(self) -> None:
        """See that a prompt is in hand."""
        if not self.in_hand:
            pack, dealt, prompt = self._from_bowl() or self._from_pack()
            self._referee.note(f"{events.SECRET}{events.PROMPT} {pack} {dealt} {prompt}")
            self._take(prompt)

    def may_count_one_more(self) -> bool:
        """A slip of the box's own bowl can have been guessed only if it was shown."""
        return not self._has_bowl or bool(self._uncounted)

    @property
    def _has_bowl(self) -> bool:
        return "slips" in self._match.game.options

    def _catch_up(self) -> None:
        """Work everything out again from the log."""
        self.in_hand = ""
        self._passed_over = ""  # the last one skipped or cut short, which should not come straight out again
        self._uncounted: list[str] = []  # of the last turn: the one in hand at the buzzer, and those counted back
        self._slips: list[str] = []  # all that have been drawn, in a game with a bowl
        self._guessed: list[str] = []  # of those, in the round of the last turn
        game = registry.new_game(self._match.name, self._match.players, self._match.options)
        for line in self._match.history():
            if line.startswith(events.PROMPT):
                self._take(line.split(" ", 3)[3])
            else:
                game.play(line)
                self._follow(line, game)

    def _follow(self, move: str, game: "Game") -> None:
        verb, arguments = split_verb(move)
        if verb == "start":
            self._guessed, self._uncounted = self._out_of_the_bowl(), []
        elif verb == "got":
            self._guessed += [self.in_hand] if self._has_bowl else []
            self.in_hand = self._passed_over = ""
        elif verb in ("skip", "time") or (verb == "leave" and not game.mid_turn):
            self._uncounted = [self.in_hand] if verb == "time" and self.in_hand else []
            self._put_back()
        elif verb == "recount":
            self._recount(int(arguments) > 0)
        elif verb == "slips":  # with the box's words, only as the older way to write a recount
            self._recount(int(arguments.split()[0]) < game.number("slips") - len(self._guessed))

    def _recount(self, one_more: bool) -> None:
        if one_more:
            self._guessed.append(self._uncounted.pop() if self._uncounted else "")
        elif self._guessed:
            self._uncounted.append(self._guessed.pop())
        self.in_hand = ""

    def _out_of_the_bowl(self) -> list[str]:
        """When all are out they go back, but a recount can still take that back until the next turn starts."""
        return [] if len(self._guessed) == self._match.game.options.get("slips") else self._guessed

    def _put_back(self) -> None:
        self._passed_over, self.in_hand = self.in_hand, ""

    def _take(self, prompt: str) -> None:
        self.in_hand = prompt
        if self._has_bowl and prompt not in self._slips:
            self._slips.append(prompt)

    def _pick(self, what: str, count: int) -> int:
        return pick(self._match.seed, f"{what} {self._match.prompts_drawn}", count)

    def _from_bowl(self) -> tuple[str, int, str] | None:
        """A slip gets its words the first time that it is drawn; None asks for those."""
        if not self._slips:
            return None
        blank = self._match.game.number("slips") - len(self._slips)
        guessed = self._out_of_the_bowl()
        written = [slip for slip in self._slips if slip not in guessed]
        if self._passed_over in written and len(written) + blank > 1:
            written.remove(self._passed_over)
        index = self._pick("slip", max(1, len(written) + blank))
        return (events.FROM_THE_BOWL, 0, written[index]) if index < len(written) else None

    def _from_pack(self) -> tuple[str, int, str]:
        box = self._box
        first = self._pick("pack", len(self._packs))
        for pack in self._packs[first:] + self._packs[:first]:
            prompts = words.Pack(box.board, pack)
            dealt = max(box.settings.dealt.get(pack, 0), self._match.dealt.get(pack, 0))
            for skipped in range(2 * len(prompts)):  # two passes hold every prompt, wherever they begin
                prompt = words.prompt_at(prompts, f"{box.table.journal.id} {pack}", dealt + skipped)
                if prompt not in self._slips:
                    return pack, dealt + skipped + 1, prompt
        return events.FROM_THE_BOWL, 0, "Your choice!"  # the pack has shrunk since the game began
