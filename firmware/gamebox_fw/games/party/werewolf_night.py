"""Werewolf's box going round: a look at each role, and each night's pointing.

Invariant: a role chooses the words and the names on offer, and nothing else. The steps, the layout, the bottom line,
the sounds and the waits are the same for all, and no press is refused.
"""

from gamebox_fw import sound
from gamebox_fw.buttons import BANK, LEFT, PICK, ROLL
from gamebox_fw.parts import cards
from gamebox_fw.parts.part import Part
from gamebox_fw.parts.secret import Secret
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW, TITLE
from gamebox_fw.ui.items import LINE, text
from shared_rules.dice import pick
from shared_rules.games.party.werewolf_village import DOCTOR, NO_WOLF, NOBODY, SEER, VILLAGER, WOLF, a_role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.werewolf_village import WerewolfVillage

_OPEN_MS = 15_000  # after the last press
_SHOWN_MS = 5000  # for what is large enough for a neighbour to read
# By role. Each card has three lines, so that none is brighter or slower to draw.
_PURPOSES = {
    WOLF: ("Each night, choose", "who is to die.", "You are the only wolf."),
    SEER: ("Each night, learn", "whether one player", "is a wolf."),
    DOCTOR: ("Each night, keep", "one player safe", "from the wolves."),
    VILLAGER: ("Find the wolves,", "and vote them out", "before they win."),
}
_QUESTIONS = {
    WOLF: "Who dies tonight?",
    SEER: "Who will you check?",
    DOCTOR: "Who will you protect?",
    VILLAGER: "Who do you suspect?",
}
_DEEDS = {
    WOLF: ("You want", "to die tonight"),
    SEER: ("You see that", "is not a wolf"),
    DOCTOR: ("You will keep", "safe tonight"),
    VILLAGER: ("You guess that", "may be a wolf"),
}


def steps_for(button: str, names: int) -> int:
    return names // 4 + 1 if button == PICK else -1 if button == LEFT else 1


def chooser(name: str) -> "list[Item]":
    """Under two lines of a question."""
    return [_banner(f"{LEFT_ARROW} {name} {RIGHT_ARROW}", 22), text(PICK_TAG + "jump ahead", 0, 43)]


def _banner(words: str, y: int) -> "Item":
    """It is lit from edge to edge, so it glows much the same whatever it says."""
    return text(words, 0, y, height=19, fonts=(LARGE,), inverted=True)


def _card(lead: str, name: str, outcome: str) -> "list[Item]":
    return [text(lead, 0, 0), text(name, 0, 12, height=19, fonts=(LARGE,)), _banner(outcome, 33)]


class Night(Part):
    def __init__(self, referee: "Referee") -> None:
        self._referee, self._box = referee, referee.box
        self._view: Any = None  # the holder's, while it is on show
        self._until = self._cursor = 0
        self._offered: list[int] = []  # only those whom the holder may choose, as a refusal would give them away
        self._asking = False
        self._secret = Secret(referee)
        referee.parts.append(self)
        self._keep_dawn_back()

    @property
    def _game(self) -> "WerewolfVillage":
        return self._referee.game  # type: ignore[return-value]  # only that game has this part

    def goes_round(self) -> bool:
        return self._game.is_night() or bool(self._game.yet_to_read())

    def scene(self) -> "list[Item]":
        game, view = self._game, self._view
        name = game.players[self._holder()]
        if self._gathers():
            return [
                text("The night is over", 0, 2),
                text("Put the box where all can see", 0, 16, height=34, fonts=(LARGE,)),
            ]
        if not view:
            title = "Secret roles" if self._is_deal() else f"Night {len(game.nights)}"
            return [cards.headline(title)] + cards.pass_the_box(name, "Pass the box to")
        if game.yet_to_read():
            if not self._secret.showing:
                return [
                    cards.headline(name),
                    text("Your secret is hidden", 0, 24),
                    text(PICK_TAG + "look again", 0, 38),
                ]
            return self._role() if self._is_deal() else self._answer()
        target = self._target()
        if self._asking:
            return _card(_QUESTIONS[view.roles[view.seat]], game.players[target], "Are you sure?")
        first, second = self._question(target)
        return [text(first, 0, 0), text(second, 0, LINE)] + chooser(game.players[target])

    def labels(self) -> tuple[str, str]:
        if self._gathers():
            return "what happened?", ""
        if not self._view:
            return "look", "players"
        if self._game.yet_to_read():
            return "hide" if self._secret.showing else "done", ""
        return ("yes", "back") if self._asking else ("choose", "")

    def take(self, button: str) -> None:
        box, game = self._box, self._game
        self._until = box.now + _OPEN_MS
        if button == ROLL:
            box.play(sound.CLICK)
            box.hand_over()
            self._go_on()
        elif not self._view:
            if button == BANK and not self._gathers():
                cards.show_scores(box, game)
        elif game.yet_to_read():
            if button == PICK:
                self._secret.show(_SHOWN_MS)
        elif button == BANK or self._asking:
            self._asking = False
        else:
            self._cursor += steps_for(button, len(self._offered))

    def follow(self, move: str) -> None:
        self.on_pause()
        self._keep_dawn_back()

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
        if self._gathers():
            referee.hold([seat])
            referee.break_news()
        elif not self._view:
            self._show(seat)
            self._offered = [other for other in game.playing() if self._view.may_point_at(other)]
            # From a fixed start, counting somebody's presses would tell whom they chose.
            self._cursor = pick(referee.match.seed, f"cursor {len(game.nights)} {seat}", len(self._offered))
        elif game.yet_to_read():
            referee.hold([] if self._view.keeps_dawn_back() else game.picked() + [seat])
            self.follow("")
        elif self._asking:
            referee.submit_quietly(f"point {self._target() + 1}")
            self._show(seat)
        else:
            self._asking = True

    def _show(self, seat: int) -> None:
        self._view = self._referee.match.game.view(seat)
        self._secret.show(_SHOWN_MS)

    def _keep_dawn_back(self) -> None:
        """From the scores, the ring and the winners' screen too."""
        if self._game.keeps_dawn_back():
            self._referee.game = self._game.as_announced()

    def _gathers(self) -> bool:
        return self._game.picks == []

    def _holder(self) -> int:
        return (self._game.yet_to_read() + [self._game.seat])[0]

    def _is_deal(self) -> bool:
        return len(self._game.readers) > 1 and bool(self._game.yet_to_read())

    def _target(self) -> int:
        return self._offered[self._cursor % len(self._offered)]

    def _question(self, target: int) -> tuple[str, str]:
        view = self._view
        role = view.roles[view.seat]
        if (victim := view.choice_of(WOLF)) != NOBODY:  # which only a wolf's view knows
            return "Another wolf chose", view.players[victim] + ". And you?"
        if (patient := view.just_protected()) in view.playing():
            return _QUESTIONS[role], f"Not {view.players[patient]} again"
        if view.roles[target] in (WOLF, NO_WOLF):
            return "You already know:", "this is a wolf" if view.roles[target] == WOLF else "this is not a wolf"
        return f"You are {a_role(role)}.", _QUESTIONS[role]

    def _role(self) -> "list[Item]":
        view, seat = self._view, self._holder()
        role = view.roles[seat]
        lines = [f"So is {name}." for at, name in enumerate(view.players) if view.roles[at] == WOLF and at != seat]
        lines += _PURPOSES[role] if len(lines) < 2 else ("Keep it secret.",)
        name = a_role(role)
        return [text(name[0].upper() + name[1:], 0, 0, height=24, fonts=(TITLE,), inverted=True)] + [
            text(lines[at], 0, 24 + at * LINE) for at in range(3)
        ]

    def _answer(self) -> "list[Item]":
        view, seat = self._view, self._holder()
        role, target = view.roles[seat], view.nights[-1][seat]
        lead, outcome = _DEEDS[role]
        return _card(
            lead, view.players[target], "is a wolf!" if (role, view.roles[target]) == (SEER, WOLF) else outcome
        )
