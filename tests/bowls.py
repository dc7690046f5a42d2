"""Bowls of slips, and playing them, for a box at any level."""

from gamebox.contents.files import BoxFiles
from gamebox.virtual.memory_files import MemoryFiles
from gamebox.web.bowl import MAX_EACH, Bowl

WRITTEN = {"Red": ["Zoë's cat", "Moon walk", "Tax return"], "Blue": ["Otter pie", "# one fan", "1. FC Köln"]}


def bowl_of(written):
    bowl = Bowl()
    bowl.set_teams(list(written))
    for team, texts in written.items():
        for number, text in enumerate(texts):
            bowl.add(f"{team} {number // MAX_EACH}", text, team)
    return bowl


def flash_with(written, game):
    flash = MemoryFiles()
    bowl_of(written).for_game(game).put_on(BoxFiles.switched_off(flash))
    return flash


def in_hand(box):
    return [event.split(" ", 3)[3] for event in box.events if event.startswith("~@prompt")][-1]


def act_one(box):
    """A turn of Charades: the team, and what it was dealt."""
    team = box.game.player
    box.press("roll")
    slip = in_hand(box)
    box.press("roll 1000 roll")
    return team, slip
