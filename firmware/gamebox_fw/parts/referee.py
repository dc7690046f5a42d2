"""The one path of every move: the rules take it, the journal gets it, and then it is heard, lit and guarded.

Invariants:
- A game's screen changes the game only through here, and sees only `game`, which is the table's view.
- How long presses are kept off follows from what a move did, never from which game it was in.
"""

from gamebox_fw import lights, sound
from gamebox_fw.parts.thinker import Thinker
from gamebox_fw.ui.confetti import Confetti
from shared_rules import events, registry
from shared_rules.chance import Throw
from shared_rules.dice_game import with_dice
from shared_rules.game import BUST, TIME
from shared_rules.match import holding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from gamebox_fw.box import Box
    from gamebox_fw.parts.part import Part
    from shared_rules.game.answers import Undo

    class Cues(Protocol):
        """What the game's screen has to say about a move."""

        def shows_result(self) -> bool: ...
        def tune(self) -> sound.Melody | None: ...
        def light_show(self) -> lights.Effect | None: ...


# Beyond a hand-over's wait: for whoever was about to press when the buzzer went, or when the game ended.
_AFTER_A_BUZZER_MS, _AFTER_THE_END_MS = 1000, 1500


class Referee:
    def __init__(self, box: "Box", screen: "Cues") -> None:
        self.box = box
        self.match = box.table.match
        self.title = registry.title_of(self.match.name)
        self.game = self.match.game.view()
        self.parts: list[Part] = []  # each is told of every change
        self.flash = lights.Flash()
        self.hurried = False  # the computer is, for the rest of its turn
        self.confetti = Confetti()
        self._screen = screen
        self._thinker: Thinker | None = None

    def is_computers_turn(self) -> bool:
        return self.game.turn in self.match.computers

    def lone_seat(self) -> int | None:
        """That of the only person at the table, who has nobody to hide anything from."""
        people = self.match.people()
        return people[0] if len(people) == 1 else None

    def thinker(self) -> Thinker:
        """Its strategy is loaded when it is first asked for."""
        self._thinker = self._thinker or Thinker(self.box)
        return self._thinker

    def end_hint(self) -> None:
        if self._thinker:
            self._thinker.stop()

    def submit(self, *moves: str, melody: "sound.Melody | None" = None) -> None:
        """Raises `Refused`. The melody is for a move that brings no news."""
        turn, from_a_menu = self.game.turn, len(self.box.screens) > 1
        for move in moves:
            self.box.table.record(move)
            self._follow(move)
        if from_a_menu:
            self.box.close_menus()
            self.box.hand_over()
        self._answer(turn, melody)

    def submit_quietly(self, move: str) -> None:
        """What it brings about is neither heard nor lit until `break_news`."""
        self.box.table.record(move)
        self._follow(move)

    def break_news(self) -> None:
        self._answer(None, None)

    def roll(self, first: list[str], faces: list[int] | None = None) -> "Callable[[], None]":
        """Make some moves and then a roll, of the seed's faces unless these are given. Call the result on landing."""
        turn, table = self.game.turn, self.box.table
        for move in first:
            table.record(move)
        table.roll(len(faces) if faces else with_dice(self.match.game).next_throw().count, faces)
        self._follow("roll")
        return lambda: self._answer(turn, None)

    def draw(self, verb: str) -> None:
        """Leave such a move to chance, with nothing to watch."""
        chance = next(each for each in self.match.game.chances() if each.verb == verb)
        if isinstance(chance, Throw):
            self.roll([])()
        else:
            self.submit(chance.draw(self.match.seed, self.match.rolls))
        self.box.play(sound.RATTLE)
        self.box.hand_over()

    def hold(self, picks: list[int]) -> None:
        self.box.table.record(holding(picks))
        self.game = self.match.game.view()
        self.box.play(sound.CLICK)

    def note(self, event: str) -> None:
        """One of the table's events, which changes nothing in the game."""
        self.box.table.record(event)

    def undo(self, step: "Undo") -> None:
        """With all that the computer has played since."""
        if self.match.computer_moves:
            self.box.table.record(f"{events.TAKE_BACK} {self.match.computer_moves}")
            step = self.match.undo_step() or step
        self.box.table.record(f"{events.TAKE_BACK if step.seen else events.UNDO} {step.moves}")
        self.game = self.match.game.view()
        self.confetti.stop()
        for part in self.parts:
            part.undone(step)
        self.box.close_menus()
        self.box.play(sound.SKIPPED)
        self.box.hand_over()

    def celebrate(self) -> None:
        box = self.box
        if self.match.is_lost_to_the_computer():
            box.play(sound.DEFEAT)
        else:
            box.play(sound.FANFARE)
            self.flash.begin(lights.rainbow, box.now, lights.CELEBRATION_MS)
            self.confetti.throw(box.now)
        box.hand_over(_AFTER_THE_END_MS)

    def colour(self, seat: int | None = None) -> "lights.Colour":
        seat = self.game.seat if seat is None else seat
        return lights.colour_of(seat, self.game.players[seat]) if self.game.players else lights.GREEN

    def _follow(self, move: str) -> None:
        self.game = self.match.game.view()
        for part in self.parts:
            part.follow(move)

    def _answer(self, turn: int | None, melody: "sound.Melody | None") -> None:
        box, game = self.box, self.game
        kinds = [kind for kind, _ in game.news]
        if game.winners() and self._screen.shows_result():
            self.celebrate()
        elif kinds or game.over:
            weight = game.weight()
            usual = sound.BUZZER if TIME in kinds else (sound.LOSSES if BUST in kinds else sound.GAINS)[weight]
            box.play(self._screen.tune() or usual)
            colour = lights.WHITE if turn is None else self.colour(turn)
            self.flash.begin(lights.of_news(kinds, colour, weight), box.now, lights.NEWS_MS[weight])
            box.hand_over(_AFTER_A_BUZZER_MS if TIME in kinds else _AFTER_THE_END_MS if game.over else 0)
        else:
            if melody := self._screen.tune() or melody:
                box.play(melody)
            clock_runs = any(part.clock_running() for part in self.parts)
            if game.turn != turn and not clock_runs:
                box.hand_over()
            elif game.turn is not None or clock_runs:  # a tally takes presses however quick
                box.guard()
        if effect := self._screen.light_show():
            self.flash.begin(effect, box.now, lights.NEWS_MS[-1])
