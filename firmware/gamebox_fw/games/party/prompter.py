"""Deals a guessing game its prompts, from the box's word packs."""

from gamebox_fw.games.party import slip_dealing
from gamebox_fw.parts.dealing import prompts_to_come
from gamebox_fw.parts.part import Part
from gamebox_fw.store import words
from shared_rules import events
from shared_rules.games.party.guessing import GuessingGame
from shared_rules.games.party.prompts import Prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.referee import Referee
    from shared_rules.game.answers import Undo

_MOST_SWAPS = 2  # before a turn
_MOST_PASSED_OVER = 1000  # far more than a bowl holds


class Prompter(Part):
    def __init__(self, referee: "Referee") -> None:
        self._referee = referee
        self.prompts = Prompts(referee.match)
        referee.parts.append(self)

    def follow(self, move: str) -> None:
        self.prompts.follow(move, self._referee.game)

    def undone(self, step: "Undo") -> None:
        self.prompts = Prompts(self._referee.match)
        if step.seen:
            self.prompts.put_back()  # everybody may have heard it
            self.draw()

    def draw(self) -> None:
        """See that a prompt is in hand."""
        if not self.prompts.in_hand:
            own = self._own_pack()
            pack, dealt, prompt = (own and self._from_a_pack(own)) or self._from_the_games_words()
            self._referee.note(f"{events.SECRET}{events.PROMPT} {pack} {dealt} {prompt}")
            self.prompts.take(prompt)

    def may_swap(self) -> bool:
        return self.prompts.peeks <= _MOST_SWAPS

    def swap(self) -> None:
        self.prompts.put_back()
        self.draw()

    def _own_pack(self) -> str:
        """The actor's, or else the team's. Once a bowl is full, all share it."""
        game, packs = self._referee.game, self._referee.match.own_packs
        assert isinstance(game, GuessingGame)
        return (packs.get(game.acting()) or packs.get(game.player, "")) if self.prompts.has_blank_slips() else ""

    def _from_the_phones(self) -> str:
        box, match = self._referee.box, self._referee.match
        if match.words != words.SLIPS:
            return ""
        slip = slip_dealing.deal(box.board.data, box.table.shelf.slips_path, match, self.prompts)
        if not slip:
            box.notify("No slip left for you")
        return slip

    def _from_the_games_words(self) -> tuple[str, int, str]:
        slip = self.prompts.next_slip() or self._from_the_phones()
        drawn = None if slip else self._from_a_pack(self._referee.match.words)
        return drawn or (events.FROM_THE_BOWL, 0, slip or "Your choice!")  # the pack has been cut down by hand

    def _from_a_pack(self, choice: str) -> tuple[str, int, str] | None:
        """None if all of it is in the bowl already."""
        box = self._referee.box
        packs = box.table.shelf.packs_for(choice)
        to_come = prompts_to_come(box, packs, self.prompts.pick("pack", len(packs)), _MOST_PASSED_OVER)
        return next((drawn for drawn in to_come if drawn[2] not in self.prompts.slips), None)
