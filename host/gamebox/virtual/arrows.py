"""A keyboard has Up and Down, and the box has not. They go up and down a list, and make a number more or less."""

from gamebox.virtual.box import VirtualBox
from gamebox_fw.buttons import LEFT, PICK, RIGHT
from gamebox_fw.parts.face_entry import FaceEntry
from gamebox_fw.parts.form import Form
from gamebox_fw.parts.menu import ValueEditor
from gamebox_fw.shell.name_editor import NameEditor
from gamebox_fw.shell.playing import Playing
from gamebox_fw.shell.tower.builder import Builder
from gamebox_fw.shell.tower.home import TowerScreen

UP, DOWN = ARROWS = ("up", "down")


def buttons_for(box: VirtualBox, key: str) -> list[str]:
    """The presses that an arrow comes to on the screen that is showing. A button stands for itself."""
    if key not in ARROWS:
        return [key]
    screen = box.screen if box.screens else None
    if isinstance(screen, NameEditor):
        return []  # LEFT and RIGHT would spell
    if isinstance(screen, Builder):  # there LEFT and RIGHT change a line, and PICK goes round the lines
        return [PICK] * (1 if key == DOWN else len(screen._lines()) - 1)
    if isinstance(screen, Playing):
        runs_downwards = bool(box.selected or box.game.view().grids() or screen.own.shows_result())
    else:
        runs_downwards = not isinstance(screen, ValueEditor | Form | FaceEntry | TowerScreen)
    return [RIGHT if key == (DOWN if runs_downwards else UP) else LEFT]
