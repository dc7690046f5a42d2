"""The computer's turns, at a pace that people can follow: it looks, shows what it will do, and does it."""

from gamebox_fw.parts.part import Part
from gamebox_fw.shell.characters import CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.game_screen import GameScreen
    from gamebox_fw.shell.characters import Character
    from shared_rules.strategy import Plan

_SHOW_MS, _BANK_MS, _HURRIED_MS = 800, 500, 200
_HURRYING_GAP_MS = 1200  # presses that come closer together than this are still meant for the computer


class Computer(Part):
    """It plays through the game's own screen, as a person does."""

    def __init__(self, screen: "GameScreen") -> None:
        self._screen, self._referee, self._box = screen, screen.referee, screen.box
        self._thinker = self._referee.thinker()
        self._referee.parts.append(self)
        self._due: int | None = None  # unless it is hurried, counted from the next tick, which is after any tumble
        self._was_hurried = False
        self.follow("")

    def is_playing(self) -> bool:
        return self._referee.is_computers_turn() and not self._screen.waits_for_people()

    def hurry(self) -> None:
        """For the rest of this turn."""
        self._referee.hurried = self._was_hurried = True
        self._due = self._box.now

    def follow(self, move: str) -> None:
        match = self._referee.match
        self._thinker.stop()
        self._plan: Plan | None = None
        self._shown = False
        self._due = None
        self._has_the_last_word = bool(move and match.computers and match.game.winners() and match.people())

    def on_pause(self) -> None:
        self._thinker.stop()
        self._due, self._was_hurried = None, False

    def tick(self) -> None:
        box, referee = self._box, self._referee
        if self._due is None and not (referee.game.mid_turn and referee.is_computers_turn()):
            referee.hurried = False
        if not self.is_playing():
            if self._has_the_last_word:
                self._say_the_last_word()
            if self._was_hurried:
                self._was_hurried = False
                box.presses.guard(box.presses.last_press_at, _HURRYING_GAP_MS)
        elif self._due is None:
            self._look()
        elif not self._plan:
            if box.sound.wake_at is None:  # or the tune would stumble
                self._plan = self._thinker.go_on(referee.match.computers[referee.game.seat])
        elif box.now >= self._due and not box.board.buttons.has_press():
            self._carry_on(self._plan)

    def wake_at(self) -> int | None:
        if not self.is_playing():
            return self._box.now if self._has_the_last_word or self._was_hurried else None
        return self._due if self._plan and self._due else self._box.sound.wake_at or self._box.now

    def _character(self) -> "Character":
        return CHARACTERS[self._referee.match.computers[self._referee.game.seat]]

    def _look(self) -> None:
        box, game, character = self._box, self._referee.game, self._character()
        self._wait(character.look_ms if game.mid_turn else self._screen.reading_ms())
        box.presses.drop_guard()  # a press can only hurry it
        if not self._referee.match.computer_moves and (remark := character.on_a_turn(game)):
            box.notify(f'"{remark}"', self._screen.reading_ms())

    def _say_the_last_word(self) -> None:
        match, self._has_the_last_word = self._referee.match, False
        winners = [seat for seat in match.game.winners() if seat in match.computers]
        character = CHARACTERS[match.computers[(winners + sorted(match.computers))[0]]]
        self._box.notify(f'Bot: "{character.on_winning if winners else character.on_losing}"')

    def _wait(self, duration_ms: int) -> None:
        self._due = self._box.now + (_HURRIED_MS if self._referee.hurried else duration_ms)

    def _carry_on(self, plan: "Plan") -> None:
        referee, box = self._referee, self._box
        holds_others = plan.picks is not None and sorted(plan.picks) != sorted(referee.game.picked())
        if self._shown or (plan.move in referee.game.chance_verbs and not plan.picks and not holds_others):
            box.notice = ""
            self._due = None  # real dice may be asked for, and whoever backs out of that must have time for MENU
            self._screen.play_planned(plan)
            return
        self._shown = True
        if holds_others:
            referee.hold(plan.picks or [])
        self._screen.point_at(plan.move)
        just_banks = plan.move == "bank" and not plan.picks
        box.notify(self._character().on_banking(referee.match.rolls) if just_banks else plan.what, _SHOW_MS)
        self._wait(_BANK_MS if just_banks else _SHOW_MS)
