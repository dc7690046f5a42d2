"""Where the owner's games are kept: a folder for each, with a listing and its modules. See docs/formats.md.

Invariants:
- A module is used only while it is what was checked, which the listing's digest tells.
- Every version that has been added stays, as NAME@VERSION: any box or database may have games that were played by it.
"""

import json
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gamebox import places
from gamebox.errors import UserError
from gamebox.own_games.game import MAX_SOURCE_BYTES, NAME_PATTERN, VERSION_PATTERN, OwnGame, Source, is_name
from gamebox.own_games.migration import brought_up_to_date
from shared_rules import registry
from shared_rules.declarations import MAX_TITLE, idea_as_text, problem_with
from shared_rules.listing import DICE, GROUP_NAMED

FORMAT, LISTING = 1, "game.json"
MAX_GAMES = 50
_MOST_BYTES = 4 * MAX_SOURCE_BYTES  # UTF-8 may be longer than what was added
_NEW, _OLD = ".new", ".old"


def root() -> Path:
    return places.data_folder() / "games"


def names() -> list[str]:
    """With any whose replacement was cut short."""
    found = root().iterdir() if root().is_dir() else ()
    return sorted({name for each in found if each.is_dir() and is_name(name := each.name.removesuffix(_OLD))})


def kept_names() -> list[str]:
    found = root().iterdir() if root().is_dir() else ()
    return sorted(each.name for each in found if re.fullmatch(NAME_PATTERN + VERSION_PATTERN, each.name))


def _folder_of(name: str) -> Path:
    return root() / (name if (root() / name).is_dir() else name + _OLD)


def files_of(name: str) -> dict[str, bytes]:
    paths = [_folder_of(name) / each for each in (LISTING, *_module_files(name))]
    return {path.name: _start_of(path) for path in paths if path.is_file()}


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES)


def _module_files(name: str) -> tuple[str, str]:
    stem = registry.without_version(name).replace("-", "_")
    return stem + ".py", stem + "_screen.py"


def read(name: str) -> OwnGame:
    files = files_of(name)
    game = from_files(name, files, lambda file: str(_folder_of(name) / file))
    if json.loads(files[LISTING]).get("digest") != game.digest():
        raise UserError(f"its code has changed since it was checked; run `gamebox games add` on {game.rules.path}")
    return brought_up_to_date(game)


def from_files(name: str, files: dict[str, bytes], path_of: Callable[[str], str]) -> OwnGame:
    """They may come from a backup, so nothing is taken on trust."""

    def source(file: str) -> Source:
        if len(files[file]) >= _MOST_BYTES:
            raise UserError(f"{file} is larger than the limit of {MAX_SOURCE_BYTES // 1024} KiB")
        return Source(path_of(file), files[file].decode().replace("\r\n", "\n"))

    try:
        listing = json.loads(files[LISTING])
        if listing["format"] > FORMAT:
            raise UserError("a newer gamebox added it; upgrade this one")
        added, tool_version = (str(listing.get(key) or "") for key in ("added", "tool_version"))
        if preset := listing.get("preset"):
            problem = problem_with(registry.without_version(name), preset)
            if not problem and preset.get("group", DICE) in GROUP_NAMED:
                game = OwnGame(name, preset["title"], source(LISTING), preset=preset)
                return game._replace(added=added, tool_version=tool_version)
        elif listing["group"] in GROUP_NAMED and 0 < len(listing["title"].strip()) <= MAX_TITLE:
            rules, screen = _module_files(name)
            idea_as_text(listing.get("idea"))  # which refuses a damaged one
            fewest, most = map(int, listing["seats"])
            game = OwnGame(name, listing["title"], source(rules), source(screen) if screen in files else None)
            has_screen = bool(listing["rules_have_screen"])
            return game._replace(
                group=listing["group"],
                seats=(fewest, most),
                idea=listing.get("idea"),
                rules_have_screen=has_screen,
                added=added,
            )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError):
        pass
    raise UserError("its files are damaged or missing; add it again")


def write(game: OwnGame) -> None:
    """The one that it replaces stays until this is whole."""
    listing: dict[str, object] = {"format": FORMAT, "digest": game.digest(), "added": game.added}
    if game.preset:
        listing |= {"preset": game.preset, "tool_version": game.tool_version}
    else:
        listing |= {key: getattr(game, key) for key in ("title", "group", "seats", "rules_have_screen", "idea")}
    texts = dict(zip(_module_files(game.name), (each.text for each in game.modules().values()), strict=False))
    folder, new, old = (root() / (game.name + suffix) for suffix in ("", _NEW, _OLD))
    shutil.rmtree(new, ignore_errors=True)
    new.mkdir(parents=True)
    for file, text in (texts | {LISTING: json.dumps(listing, indent=2) + "\n"}).items():
        (new / file).write_bytes(text.encode())
    if folder.exists():
        shutil.rmtree(old, ignore_errors=True)
        folder.rename(old)
    new.rename(folder)
    shutil.rmtree(old, ignore_errors=True)


def kept() -> list[OwnGame]:
    """Games of a version that cannot be read have scores, and no winners."""
    games = []
    for name in kept_names():
        with suppress(UserError, OSError):
            games.append(read(name))
    return games


def keep(game: OwnGame) -> None:
    """Under its version, with the earliest date that is known for that."""
    kept = game._replace(name=game.plain_name + registry.OF_VERSION + game.version())
    with suppress(UserError):
        if (read(kept.name).added or "") <= (kept.added or ""):
            return
    write(kept)


def remove(name: str) -> None:
    while name in names():
        shutil.rmtree(_folder_of(name))
