"""The box's own words in a guessing game: which prompt is in hand, and which comes next.

All of it follows from the game's log and seed, so an undo or a power cut brings back the same prompts.
"""

from gamebox_fw.store import words
from shared_rules import events, registry
from shared_rules.dice import pick
from shared_rules.text import split_verb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from shared_rules.game import Game


class Prompter:
    def __init__(self, box: "Box") -> None:
        self._box = box
        self._match = box.table.match
        self._packs = words.packs_for(box.board, self._match.words)
        self.catch_up()

    def catch_up(self) -> None:
        """Work everything out again from the log."""
        self.in_hand = ""
        self._put_back = ""  # the last one skipped or cut short, which should not come straight out again
        self._cut_short = ""  # the one in hand at the last buzzer
        self._slips: list[str] = []  # all that have been drawn, in a game with a bowl
        self._guessed: list[str] = []  # of those, in this round
        game = registry.new_game(self._match.name, self._match.players, self._match.options)
        for line in self._match.history():
            if line.startswith(events.PROMPT):
                self._take(line.split(" ", 3)[3], game)
            else:
                game.play(line)
                self.follow(line, game)

    def follow(self, move: str, game: "Game") -> None:
        """Call after each move."""
        verb, arguments = split_verb(move)
        if verb == "got":
            self._guess(self.in_hand)
            self.in_hand = self._put_back = ""
        elif verb in ("skip", "time") or (verb == "leave" and not game.mid_turn):
            self.put_back()
        elif verb == "slips":  # a corrected count: the slip in hand at the buzzer was guessed, or the last was not
            if int(arguments.split()[0]) < game.number("slips") - len(self._guessed):
                self._guess(self._cut_short)
            elif self._guessed:
                self._cut_short = self._guessed.pop()
            self.in_hand = ""
        if verb == "time":
            self._cut_short = self._put_back
        if len(self._guessed) == game.options.get("slips"):
            self._guessed = []

    def put_back(self) -> None:
        self._put_back, self.in_hand = self.in_hand, ""

    def _guess(self, slip: str) -> None:
        if "slips" in self._match.options:
            self._guessed.append(slip)

    def draw(self) -> None:
        """See that a prompt is in hand."""
        if self.in_hand:
            return
        pack, dealt, prompt = self._from_bowl() or self._from_pack()
        self._box.table.record(f"{events.SECRET}{events.PROMPT} {pack} {dealt} {prompt}")
        self._take(prompt, self._match.game)

    def _take(self, prompt: str, game: "Game") -> None:
        self.in_hand = prompt
        if "slips" in game.options and prompt not in self._slips:
            self._slips.append(prompt)

    def _pick(self, what: str, count: int) -> int:
        return pick(self._match.seed, f"{what} {self._match.prompts_drawn}", count)

    def _from_bowl(self) -> tuple[str, int, str] | None:
        """A slip gets its words the first time that it is drawn; None asks for those."""
        if not self._slips:
            return None
        blank = self._match.game.number("slips") - len(self._slips)
        written = [slip for slip in self._slips if slip not in self._guessed]
        if self._put_back in written and len(written) + blank > 1:
            written.remove(self._put_back)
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
