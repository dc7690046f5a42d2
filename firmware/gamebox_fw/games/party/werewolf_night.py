"""Werewolf's box going round: a look at each role, and each night's pointing.

Invariant: a role chooses the words in small type, and nothing else. The steps, the layout, the list, the bottom line,
the sounds and the waits are the same for all, and no press is refused.
"""

from gamebox_fw import sound
from gamebox_fw.buttons import BANK, LEFT, PICK, ROLL
from gamebox_fw.parts import cards
from gamebox_fw.parts.part import Part
from gamebox_fw.ui.font import LEFT_ARROW, PICK_TAG, RIGHT_ARROW
from gamebox_fw.ui.items import LINE, row, text
from shared_rules.dice import pick
from shared_rules.games.party.werewolf_village import DOCTOR, NO_WOLF, NOBODY, SEER, VILLAGER, WOLF, a_role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.werewolf_village import WerewolfVillage

_SHOWN_MS = 15_000  # after the last press
_LEAP = 4
LEAP_LABEL = f"{PICK_TAG}{_LEAP} on"
# By role. Each card has three lines, so that none is brighter or slower to draw.
_PURPOSES = {
    WOLF: ("Each night, choose", "who is to die.", "You hunt alone."),
    SEER: ("Each night, learn", "whether one player", "is a wolf."),
    DOCTOR: ("Each night, keep", "one player safe", "from the wolves."),
    VILLAGER: ("Find the wolves,", "and vote them out", "before they win."),
}
_QUESTIONS = {
    WOLF: ("Wolf: who dies?", "The last wolf decides"),
    SEER: ("Seer: who is a wolf?", "You will be told"),
    DOCTOR: ("Doctor: who is safe?", "It may be yourself"),
    VILLAGER: ("Villager: any hunch?", "It changes nothing"),
}
_DEEDS = {
    WOLF: ("You have chosen", "to die tonight"),
    SEER: ("You see that", "is not a wolf"),
    DOCTOR: ("You protect", "until dawn"),
    VILLAGER: ("You suspect", "for tonight"),
}


def steps_for(button: str) -> int:
    return _LEAP if button == PICK else -1 if button == LEFT else 1


class Night(Part):
    def __init__(self, referee: "Referee") -> None:
        self._referee, self._box = referee, referee.box
        self._view: Any = None  # the holder's, while it is on show
        self._until = self._cursor = 0
        self._asking = False
        referee.parts.append(self)

    @property
    def _game(self) -> "WerewolfVillage":
        return self._referee.game  # type: ignore[return-value]  # only that game has this part

    def goes_round(self) -> bool:
        return self._game.is_night() or bool(self._game.yet_to_read())

    def scene(self) -> "list[Item]":
        game, view, seat = self._game, self._view, self._holder()
        if not view:
            title = "Your role" if self._is_deal() else f"Night {len(game.nights)}"
            return [cards.headline(title)] + cards.pass_the_box(game.players[seat], "Pass the box to")
        if game.yet_to_read():
            return self._card(f"You are {a_role(view.roles[seat])}", self._secret(seat))
        question, aside = _QUESTIONS[view.roles[seat]]
        living = game.playing()
        if self._asking:
            chosen, target = living[self._cursor], self._target()
            lead = "You point at" if chosen == target else "That is a wolf. So:"
            return self._card(question, (lead, game.players[target], "Are you sure?"))
        pack_chose = view.choice_of(WOLF)  # which only a wolf's view knows
        aside = aside if pack_chose == NOBODY else "So far: " + game.players[pack_chose]
        items = [row(question, "", 0), row(aside, "", LINE)]
        for place in range(3):
            other = living[(self._cursor + place - 1) % len(living)]
            items.append(row(game.players[other], self._mark(other), 22 + place * LINE, inverted=place == 1, margin=1))
        return items

    def labels(self) -> tuple[str, str]:
        if not self._view:
            return "look", "village"
        if self._game.yet_to_read():
            return "hide", ""
        return ("yes", "back") if self._asking else (f"point  {LEFT_ARROW}{RIGHT_ARROW}", LEAP_LABEL)

    def take(self, button: str) -> None:
        box, game = self._box, self._game
        self._until = box.now + _SHOWN_MS
        if button == ROLL:
            box.play(sound.CLICK)
            box.hand_over()
            self._go_on()
        elif not self._view:
            if button == BANK:
                cards.show_scores(box, game)
        elif button == BANK or self._asking:
            self._asking = False
        else:
            self._cursor = (self._cursor + steps_for(button)) % len(game.playing())

    def follow(self, move: str) -> None:
        self.on_pause()

    def on_pause(self) -> None:
        self._view, self._asking = None, False

    def tick(self) -> None:
        if self._view and self._box.now >= self._until:
            self.on_pause()
            self._box.hand_over()

    def wake_at(self) -> int | None:
        return self._until if self._view else None

    def _go_on(self) -> None:
        referee, game, seat = self._referee, self._game, self._holder()
        if not self._view:
            self._view = referee.match.game.view(seat)
            # From a fixed start, counting somebody's presses would tell whom they chose.
            self._cursor = pick(referee.match.seed, f"cursor {len(game.nights)} {seat}", len(game.playing()))
        elif game.yet_to_read():
            self.on_pause()
            referee.hold(game.picked() + [seat])
            if game.is_day():
                referee.break_news()
        elif self._asking:
            referee.submit_quietly(f"point {self._target() + 1}")
            if referee.game.over:
                referee.break_news()
            else:
                self._view = referee.match.game.view(seat)
        else:
            self._asking = True

    def _holder(self) -> int:
        return (self._game.yet_to_read() + [self._game.seat])[0]

    def _is_deal(self) -> bool:
        return len(self._game.readers) > 1 and bool(self._game.yet_to_read())

    def _target(self) -> int:
        """A wolf who stops on a wolf is offered the next who is not, as a refusal would give them away."""
        living = self._game.playing()
        return next(seat for seat in living[self._cursor :] + living if self._view.may_point_at(seat))

    def _mark(self, seat: int) -> str:
        view = self._view
        if seat == view.seat:
            return "you"
        return "chosen" if seat in view.nights[-1] else {WOLF: "wolf", NO_WOLF: "no wolf"}.get(view.roles[seat], "")

    def _secret(self, seat: int) -> "Sequence[str]":
        view = self._view
        role = view.roles[seat]
        if self._is_deal():
            pack = [name for other, name in enumerate(view.players) if view.roles[other] == WOLF and other != seat]
            lines = ["with " + name for name in pack] + ["Hunt by night.", "Hide by day."]
            return lines[:3] if pack else _PURPOSES[role]
        target = view.nights[-1][seat]
        before, after = _DEEDS[role]
        return before, view.players[target], "is a wolf!" if view.roles[target] == WOLF else after

    def _card(self, title: str, lines: "Sequence[str]") -> "list[Item]":
        name = row(self._game.players[self._holder()], "", 0, inverted=True, margin=1)
        return [name, text(title, 0, 11)] + [text(line, 0, 23 + place * LINE) for place, line in enumerate(lines)]
