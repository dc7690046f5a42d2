"""Werewolf's screen for the whole table: the cast, dawn, the day's clock, the vote and the winners."""

from gamebox_fw import lights
from gamebox_fw.buttons import BANK, LEFT, PICK, RIGHT, ROLL
from gamebox_fw.games.party.werewolf_night import Night, chooser, steps_for
from gamebox_fw.games.party.werewolf_story import Story
from gamebox_fw.parts import cards
from gamebox_fw.parts.clock import Clock
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.ui.font import LARGE, PICK_TAG, SMALL, TITLE
from gamebox_fw.ui.items import row, text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.game import BUST
from shared_rules.games.party.werewolf_village import NOBODY, VILLAGER, WOLF, a_role

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw import sound
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.party.werewolf_village import WerewolfVillage

_TALKING, _VOTING, _ASKING, _VERDICT = range(4)
_TOLL = ((1976, 30), (988, 320), (0, 200), (1976, 30), (988, 320), (0, 200), (1976, 30), (988, 600))
_WINNERS = {WOLF: "The wolves win!", VILLAGER: "The village wins!"}


def _poster(above: str, name: str, below: str) -> "list[Item]":
    return [
        text(above, 0, 0),
        text(name, 0, 11, height=24, fonts=(TITLE, LARGE, SMALL)),
        text(below, 0, 36, height=16, fonts=(LARGE, SMALL)),
    ]


class VillageScreen(GameScreen):
    game: "WerewolfVillage"
    clock: Clock

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._night, self.clock = Night(self.referee), Clock(self.referee)
        self._step = _TALKING
        self.follow(next(self.referee.match.last_moves(), ""))

    def follow(self, move: str) -> None:
        if move != "time" or self._step == _TALKING:  # the buzzer leaves a vote that is under way alone
            self._step, self._cursor = _VERDICT if move.startswith("vote") else _TALKING, 0

    def scene(self) -> "list[Item]":
        game = self.game
        if not game.roles:
            count = len(game.seats_in())
            lopsided = 2 * game.cast_for(count).count(WOLF) >= count
            title = "Too many wolves" if lopsided else f"A village of {count}"
            return [cards.headline(title), text(game.cast_in_words(), 0, 20, height=32)]
        if self._step == _VERDICT:
            seat = game.votes[-1]
            role = "Night falls" if seat == NOBODY else "was " + a_role(game.roles[seat])
            return _poster("Voted out", self._name(seat), role)
        if self._night.goes_round():
            return self._night.scene()
        if self._step == _ASKING:
            return _poster("Vote out", self._name(self._chosen()), "Are you sure?")
        if self._step == _VOTING:
            return [cards.headline("Vote out who?")] + chooser(self._name(self._chosen()))
        alive = f"{len(game.playing())} alive"
        if game.running:
            return [row(game.headline(), alive, 0), self.clock.item(0, 12, WIDTH, 40)]
        if game.time_is_up:
            return _poster(game.headline(), "Time to vote", alive)
        return _poster(f"Dawn of day {len(game.nights)}", self._name(game.victims[-1]), "has died")

    def labels(self) -> tuple[str, str]:
        game = self.game
        if not game.roles:
            return "deal", "players"
        if self._step == _VERDICT:
            return "go on", "players"
        if self._night.goes_round():
            return self._night.labels()
        if self._step == _ASKING:
            return "yes", "back"
        if self._step == _VOTING:
            return "vote", "back"
        if game.time_is_up:
            return "vote", "players"
        return "pause" if self.clock.clock_running() else "go on" if game.running else "talk", "vote"

    def lights(self, count: int) -> "lights.Pattern":
        if self._night.goes_round():
            return []
        return self.clock.lights(count) if self.game.running else lights.solid(count, lights.WHITE)

    def tune(self) -> "sound.Melody | None":
        """A bell for a death, or for an innocent voted out. The end has the winners' fanfare."""
        return _TOLL if not self.game.over and any(kind == BUST for kind, _ in self.game.news) else None

    def result_scene(self) -> "list[Item]":
        game = self.game
        return [
            text(_WINNERS.get(game.winner, "Nobody wins"), 0, 0, height=20, fonts=(LARGE, SMALL), inverted=True),
            text(game.news[-1][1] if game.news else "", 0, 22, height=20),
            text(PICK_TAG + "roles and story" if game.roles else "", 0, 43),
        ]

    def browse_result(self, button: str) -> None:
        if self.game.roles:
            self.box.push(Story(self.box, self.game))

    def on_roll(self) -> None:
        self._take(ROLL)

    def on_bank(self) -> None:
        self._take(BANK)

    def on_pick(self) -> None:
        self._take(PICK)

    def on_step(self, direction: int) -> None:
        self._take(RIGHT if direction > 0 else LEFT)

    def _take(self, button: str) -> None:
        if self._step != _VERDICT and self._night.goes_round():
            self._night.take(button)
        elif button == ROLL:
            self._go_on()
        elif button == BANK:
            self._go_back()
        elif self.game.is_day():
            self._cursor += steps_for(button, len(self.game.playing())) if self._step != _TALKING else 0
            self._step = _VOTING

    def _go_on(self) -> None:
        game = self.game
        if not game.roles:
            self.referee.draw("deal")
        elif self._step == _ASKING:
            self.referee.submit("vote none" if self._chosen() == NOBODY else f"vote {self._chosen() + 1}")
        elif self._step != _TALKING or game.time_is_up:
            self._step = _TALKING if self._step == _VERDICT else self._step + 1
            self.box.hand_over()
        elif self.clock.clock_running():
            self.clock.pause()
        else:
            self.clock.start()

    def _go_back(self) -> None:
        if self._step in (_VOTING, _ASKING):
            self._step -= 1
        elif self.game.shows_clock():
            self._step = _VOTING
        else:
            cards.show_scores(self.box, self.game)
        self.box.guard()

    def _chosen(self) -> int:
        ballot = [NOBODY] + self.game.playing()
        return ballot[self._cursor % len(ballot)]

    def _name(self, seat: int) -> str:
        return "Nobody" if seat == NOBODY else self.game.players[seat]


SCREEN = VillageScreen
