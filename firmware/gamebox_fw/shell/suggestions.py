"""What shall we play? Three questions, and then the games that suit the answers, one at a time."""

from gamebox_fw import sound
from gamebox_fw.parts.dialogs import Dialog, page_number, show_text
from gamebox_fw.parts.form import Field, Form
from gamebox_fw.screen import Screen
from gamebox_fw.shell.setup import SetUp
from gamebox_fw.store import ideas
from gamebox_fw.store.settings import PLAYERS
from gamebox_fw.ui.font import LARGE, PICK_TAG, SMALL
from gamebox_fw.ui.items import row, text
from shared_rules import registry
from shared_rules.dice import pick
from shared_rules.options import parse_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item


def ask(box: "Box", title: str) -> None:
    def answered(values: list[int]) -> None:
        place, thing, people = values
        listed = ideas.all_of(box.board.assets)
        using, others = ideas.suited(listed, ideas.PLACES[place], ideas.THINGS[thing], people, box.settings.hidden)
        box.play(sound.CLICK)
        if using or others:
            box.push(Suggestions(box, listed, _shuffled(using, box.now) + _shuffled(others, box.now), people))
        else:
            box.push(Dialog(box, "All hidden", "See Hide games in Settings.", ("back", box.pop), ("back", box.pop)))
        box.guard()

    fields = [
        Field("Where are you?", 0, 2, words=("at a table", "in the car", "outdoors")),
        Field("What have you?", 0, 2, words=ideas.THINGS),
        Field("How many play?", 1, ideas.MOST_PEOPLE),
    ]
    ticked = fields[2].within(len(box.settings.playing[PLAYERS]))
    box.push(Form(box, title, fields, [0, 0, ticked], answered, lambda _: box.pop()))


def _shuffled(offsets: list[int], moment: int) -> list[int]:
    key, left = str(moment).encode(), list(offsets)
    return [left.pop(pick(key, str(count), count)) for count in range(len(left), 0, -1)]


class Suggestions(Screen):
    def __init__(self, box: "Box", listed: bytes, offsets: list[int], people: int) -> None:
        self.box = box
        self._listed, self._offsets, self._people = listed, offsets, people
        self._at = 0
        self.on_step(0)

    def scene(self) -> "list[Item]":
        idea = self.idea
        return [
            text(idea.title or registry.title_of(idea.game), 0, 0, height=18, fonts=(LARGE, SMALL)),
            text(idea.pitch, 0, 19, height=22),
            row(PICK_TAG + " how to play", page_number(self._at, len(self._offsets)), 43),
        ]

    def labels(self) -> tuple[str, str]:
        return registry.title_of(self.idea.game).lower() if self.idea.title else "play", "back"

    def on_step(self, direction: int) -> None:
        self._at = (self._at + direction) % len(self._offsets)
        self.idea = ideas.Idea(self._listed, self._offsets[self._at])

    def on_pick(self) -> None:
        self.box.play(sound.CLICK)
        paragraphs = self.idea.paragraphs()
        if not paragraphs:
            rules = self.box.turn_to(self.idea.game)
            paragraphs = rules.explain()[: -1 if rules.declared_options else None]  # the last lists the options
        show_text(self.box, "How to play", paragraphs)

    def on_roll(self) -> None:
        box, game = self.box, self.idea.game
        box.play(sound.CLICK)
        box.push(SetUp(box, game, parse_options(self.idea.options) if self.idea.title else None, self._people))
        box.guard()

    def on_bank(self) -> None:
        self.box.pop()
