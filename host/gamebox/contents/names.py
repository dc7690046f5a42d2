"""A box's lists of players and teams."""

from gamebox import lists
from gamebox.contents.files import BoxFiles, settings_in
from gamebox.errors import UserError
from gamebox.textfiles import as_typed
from gamebox_fw.store.settings import MAX_ROSTER, PLAYERS, Settings, is_stand_in
from shared_rules.text import listed


def question_before_setting(files: BoxFiles, names: list[str], kind: str) -> str:
    staying = set(map(str.casefold, names))
    going = [name for name in settings_in(files).roster[kind] if not (is_stand_in(name) or name.casefold() in staying)]
    return f"That takes {listed(going)} off the box, which --add would not. Go on?" if going else ""


def set_roster(files: BoxFiles, names: list[str], kind: str = PLAYERS, add: bool = False) -> list[str]:
    """`kind` is the settings' PLAYERS or TEAMS. Returns the roster as the box now has it."""
    names = checked_roster(names)

    def change(stored: Settings) -> list[str]:
        kept = stored.roster[kind] if add else []
        roster = [name for name in names if name.casefold() not in map(str.casefold, kept)] + kept
        check_roster_size(roster)
        stored.set_roster(kind, roster, stored.playing[kind] if add else roster if len(roster) <= 4 else None)
        return roster

    return files.edit_settings(change)


def checked_roster(names: list[str]) -> list[str]:
    kept, left_out = lists.sift(enumerate(map(as_typed, names), 1), lists.name_fault, "name")
    if left_out or not kept:
        raise UserError(left_out[0] if left_out else "there are no names to use")
    check_roster_size(kept)
    return kept


def check_roster_size(names: list[str]) -> None:
    if len(names) > MAX_ROSTER:
        raise UserError(f"that makes {len(names)} names, and the box holds {MAX_ROSTER}")
