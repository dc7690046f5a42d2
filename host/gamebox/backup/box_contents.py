"""A box's files on their way into a backup, and a backup's merged into them.

Invariant: whatever of the backup's is not taken is named.
"""

from collections.abc import Callable

from gamebox.contents import packs, rolls
from gamebox.contents.files import BoxFiles, settings_in
from gamebox.errors import UserError
from gamebox.terminal import warn
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw import pins
from gamebox_fw.store import documents, saved_rolls, settings, words
from gamebox_fw.store.settings import MAX_BESTS, MAX_OWN_VALUES, MAX_ROSTER, SETTINGS, Settings, is_stand_in
from shared_rules.solo_bests import Feat
from shared_rules.text import counted

FeatFor = Callable[[str], Feat | None]  # by the key of a best, which does not tell whether more or less is better
_DOCUMENTS = (settings.PATH, pins.PATH, saved_rolls.PATH)


def copy_out(files: BoxFiles) -> dict[str, bytes]:
    paths = [*_DOCUMENTS, *(f"{words.FOLDER}/{name}" for name in files.names(words.FOLDER))]
    return {path: data for path in paths if (data := files.read(path))}


def merge_in(files: BoxFiles, saved: dict[str, bytes], feat_for: FeatFor) -> list[str]:
    """It adds what the box lacks, and says what that was. What the box has stands."""
    added = _add_packs(files, saved)
    for path in (path for path in _DOCUMENTS if path in saved):
        if len(saved[path]) > documents.MAX_BYTES:
            warn(f"left out {path}, which is over the limit of {documents.MAX_BYTES // 1024} KiB")
        elif path == settings.PATH:
            added += _add_settings(files, saved, feat_for)
        elif path == saved_rolls.PATH:
            added += _add_rolls(files, saved)
        elif not files.size(path):
            files.put(path, saved[path])
            added.append(f"{path} (for when it is next switched on)")
        elif files.read(path) != saved[path]:
            warn(f"kept the box's own {path}, which differs from the backup's")
    return added


def _add_packs(files: BoxFiles, saved: dict[str, bytes]) -> list[str]:
    added = []
    for path in sorted(path for path in saved if path.startswith(words.FOLDER + "/")):
        name = path.removeprefix(words.FOLDER + "/").removesuffix(".txt")
        if files.size(path):
            if files.read(path) != saved[path]:
                warn(f"kept the box's own pack {name}, which differs from the backup's")
        elif reason := packs.why_no_room(files, name, saved[path]):
            warn(f"left out the pack {name}, as {reason}")
        else:
            files.put(path, saved[path])
            added.append(f"the pack {name}")
    return added


def _add_rolls(files: BoxFiles, saved: dict[str, bytes]) -> list[str]:
    whose = "backup's"
    try:
        offered = rolls.load(MemoryFiles(saved))
        whose = "box's own"
        own = {name.casefold(): notation for name, notation in rolls.load(files)}
    except UserError:
        warn(f"left out the backup's rolls, as the {whose} {saved_rolls.PATH} is damaged")
        return []
    for name, notation in offered:
        if own.get(name.casefold(), notation) != notation:
            warn(f"kept the box's own roll {name}, which differs from the backup's")
    lacking = [name for name, _ in offered if name.casefold() not in own]
    new = _as_many_as_fit(lacking, len(own), saved_rolls.MAX_SAVED, "rolls")
    if new:
        rolls.add(files, [roll for roll in offered if roll[0] in new])
    return [counted(len(new), "roll")] if new else []


def _add_settings(files: BoxFiles, saved: dict[str, bytes], feat_for: FeatFor) -> list[str]:
    faults: list[str] = []
    offered = settings_in(MemoryFiles(saved), faults.append)
    if faults:
        warn("left out the backup's names and settings, which are damaged")
        return []
    if not files.size(settings.PATH):
        files.put(settings.PATH, saved[settings.PATH])
        return ["names and settings"]

    def merge(own: Settings) -> list[str]:
        before = str(own.as_document())
        _merge_choices(own, offered)
        _merge_own_values(own, offered)
        _merge_bests(own, offered, feat_for)
        return [] if str(own.as_document()) == before else ["names and settings"]

    return files.edit_settings(merge)


def _merge_choices(own: Settings, offered: Settings) -> None:
    """A setting that is at its default takes the backup's value."""
    for kind, roster in list(own.roster.items()):
        known = {name.casefold() for name in roster}
        lacking = [name for name in offered.roster[kind] if name.casefold() not in known and not is_stand_in(name)]
        if new := _as_many_as_fit(lacking, len(roster), MAX_ROSTER, "names"):
            own.set_roster(kind, sorted(roster + new, key=is_stand_in), own.playing[kind])
    for setting in SETTINGS:
        if own.values[setting.name] == setting.default:
            own.values[setting.name] = offered.values[setting.name]
    for key, options in offered.options.items():
        if own.options.setdefault(key, options) != options and ":" in key:
            warn(f"kept the box's own set-up {key.partition(':')[2]}, which differs from the backup's")
    own.hidden = " ".join(dict.fromkeys(own.hidden.split() + offered.hidden.split()))


def _merge_own_values(own: Settings, offered: Settings) -> None:
    def by_whose(entries: list[str]) -> dict[str, str]:
        parts = [entry.split(" ", 3) for entry in entries if entry.count(" ") >= 3]
        return {f"{name}'s '{verb}' in {game}": f"{game} {verb} {value} {name}" for game, verb, value, name in parts}

    here, there = by_whose(own.own_values), by_whose(offered.own_values)
    for whose in (whose for whose in there if here.get(whose, there[whose]) != there[whose]):
        warn(f"kept the box's own head start or time, which differs from the backup's: {whose}")
    lacking = [whose for whose in there if whose not in here]
    own.own_values += map(there.__getitem__, _as_many_as_fit(lacking, len(here), MAX_OWN_VALUES, "head starts"))


def _merge_bests(own: Settings, offered: Settings, feat_for: FeatFor) -> None:
    left_out = 0
    for key in (entry.partition(" ")[0] for entry in offered.bests):
        here, there = own.best(key), offered.best(key)
        if there is None or here == there:
            continue
        if here is None and len(own.bests) < MAX_BESTS:
            own.bests.append(f"{key} {there}")
        elif here is None or not (feat := feat_for(key)):
            left_out += 1
        else:
            feat.value = there
            if feat.beats(here):
                own.set_best(key, there)
    if left_out:
        why = f"the box holds {MAX_BESTS}, or has its own for a game that is not in the history"
        warn(f"left out {counted(left_out, 'solo best')}, as {why}")


def _as_many_as_fit(new: list[str], held: int, most: int, what: str) -> list[str]:
    room = max(0, most - held)
    if new[room:]:
        warn(f"left out {', '.join(new[room:])}, as the box holds {most} {what}")
    return new[:room]
