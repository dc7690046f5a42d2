"""Deals the cards of a talk deck, which stays in flash.

Invariant: each `deal` is followed by a prompt, which counts the card as used and holds what the table has not seen.
"""

from gamebox_fw import sound
from gamebox_fw.parts.part import Part
from gamebox_fw.store import words
from shared_rules import events
from shared_rules.games.party.deck import LADDER, LONGEST_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.referee import Referee
    from shared_rules.game.answers import Undo
    from shared_rules.games.party.deck import Deck


class Dealer(Part):
    def __init__(self, referee: "Referee") -> None:
        self._referee = referee
        self._name = "decks/" + self._game.deck  # which no word pack can be called
        self._pack = words.Pack(words.reader_of(referee.box.board.assets[self._name + ".txt"]))
        referee.parts.append(self)
        self._recall()

    @property
    def _game(self) -> "Deck":
        return self._referee.game  # type: ignore[return-value]  # only a deck has a dealer

    def undone(self, step: "Undo") -> None:
        self._recall()

    def deal(self) -> None:
        card, used = self._next_card()
        if card == self._game.card:  # letters come more than once in their deck
            card, used = self._next_card(1)
        shown = "" if self._game.deals_in_secret() else card
        if self._game.deck == LADDER:
            rungs = card.split()
            shown = f"{rungs[0]} to {rungs[-1]} in {len(rungs) - 1} steps"
        self._referee.submit(f"deal {shown}".strip(), melody=sound.POINT)
        self._take(card, used)

    def _next_card(self, skipped: int = 0) -> tuple[str, int]:
        """And how many of the deck will then have been used."""
        box, name = self._referee.box, self._name
        used = max(box.settings.dealt.get(name, 0), self._referee.match.dealt.get(name, 0)) + skipped
        return words.prompt_at(self._pack, f"{box.table.journal.id} {name}", used, LONGEST_CARD), used + 1

    def _take(self, card: str, used: int) -> None:
        self.hidden = card if self._game.has_more_to_show() else "-"
        self._referee.note(f"{events.SECRET}{events.PROMPT} {self._name} {used} {self.hidden}")

    def _recall(self) -> None:
        self.hidden = ""
        for line in self._referee.match.history():
            if line.startswith(events.PROMPT):
                self.hidden = line.split(" ", 3)[3]
            elif line.startswith("deal"):
                self.hidden = ""
        if self._game.dealt and not self.hidden:  # the power went between the two
            self._take(*self._next_card())
