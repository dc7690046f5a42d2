"""The named rolls that a box keeps."""

from collections.abc import Callable

from gamebox.contents.files import BoxFiles
from gamebox.errors import UserError
from gamebox.terminal import warn
from gamebox_fw.board import Files, ReadableFiles
from gamebox_fw.store import documents, saved_rolls
from shared_rules.text import listed

Rolls = list[tuple[str, str]]
_SET_ASIDE = saved_rolls.PATH + documents.DAMAGED


def load(files: ReadableFiles) -> Rolls:
    try:
        return saved_rolls.load(files)
    except ValueError as error:
        fault = f"the box's {saved_rolls.PATH} is damaged or from a later release ({error})"
        raise UserError(f"{fault}; `gamebox rolls --reset` keeps it as {_SET_ASIDE} and starts anew") from None


def set_aside_if_damaged(files: BoxFiles) -> None:
    try:
        saved_rolls.load(files)
    except ValueError:
        files.edit(saved_rolls.PATH, lambda copy: copy.rename(saved_rolls.PATH, _SET_ASIDE))
        warn(f"kept the damaged file as {_SET_ASIDE}")


def question_before_adding(stored: Rolls, new: Rolls) -> str:
    coming = {name.casefold(): dice for name, dice in new}
    going = [f"{name}: {dice}" for name, dice in stored if coming.get(name.casefold(), dice) != dice]
    return f"The box has {listed(going)}. Replace {'them' if going[1:] else 'it'}?" if going else ""


def add(files: BoxFiles, new: Rolls) -> None:
    """A new roll takes the place of one of its name."""

    def merged(stored: Rolls) -> Rolls:
        waiting = {each[0].casefold(): each for each in new}
        return [waiting.pop(each[0].casefold(), each) for each in stored] + list(waiting.values())

    _edit(files, merged)


def remove(files: BoxFiles, name: str) -> None:
    _edit(files, lambda stored: [each for each in stored if each[0].casefold() != name.casefold()])


def _edit(files: BoxFiles, change: Callable[[Rolls], Rolls]) -> None:
    def change_the_file(copy: Files) -> None:
        rolls = change(load(copy))
        if len(rolls) > saved_rolls.MAX_SAVED:
            raise UserError(f"that makes {len(rolls)} rolls, and the box holds {saved_rolls.MAX_SAVED}; remove some")
        saved_rolls.save(copy, rolls)

    files.edit(saved_rolls.PATH, change_the_file)
