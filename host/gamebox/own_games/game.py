"""One of the owner's games, as text. Nothing here runs any of it."""

import hashlib
import json
import pkgutil
import re
import traceback
from typing import Any, NamedTuple

from shared_rules import catalogue, games, registry
from shared_rules.declarations import idea_as_text
from shared_rules.listing import LAST, Listing
from shared_rules.registry import OF_VERSION, without_version

MAX_SOURCE_BYTES, MAX_NAME = 64 * 1024, 24
NAME_PATTERN = "[a-z0-9]+(?:-[a-z0-9]+)*"
_TAKEN_STEMS = {"general", *(family.name for family in pkgutil.iter_modules(games.__path__))}
VERSION_PATTERN = OF_VERSION + "[0-9a-f]{8}"


class Source(NamedTuple):
    path: str  # as messages and tracebacks name it
    text: str

    def at(self, line: int | None) -> str:
        return f"{self.path}, line {line}" if line else self.path


class OwnGame(NamedTuple):
    """A module of `rules`, with a `screen` or without, or else a `preset`, for which `rules` is the TOML."""

    name: str
    title: str
    rules: Source
    screen: Source | None = None
    preset: dict[str, Any] | None = None
    # Unless the module declares its group, these three come from running it.
    group: str = ""
    seats: tuple[int, int] | None = None
    rules_have_screen: bool = False
    added: str | None = None  # when; empty if that was before games noted their version
    idea: dict[str, Any] | None = None
    tool_version: str = ""  # for a preset of one of the owner's games

    @property
    def stem(self) -> str:
        return stem_of(self.name)

    @property
    def plain_name(self) -> str:
        return without_version(self.name)

    @property
    def rules_module(self) -> str:
        return "shared_rules.games." + self.stem

    @property
    def screen_module(self) -> str:
        return "gamebox_fw.games." + self.stem

    def modules(self) -> dict[str, Source]:
        """Under the names that they would have as part of the package, on the computer and on the Pico alike."""
        if self.preset:
            return {}
        return {self.rules_module: self.rules} | ({self.screen_module: self.screen} if self.screen else {})

    def listing(self) -> Listing:
        if self.preset:
            return catalogue.of_a_preset(self.name, self.preset, registry.listing_of(self.preset["tool"]))
        screen = self.screen_module if self.screen else self.rules_module if self.rules_have_screen else ""
        about = (self.name, self.title, self.group, LAST, self.seats or (1, 8), idea_as_text(self.idea))
        return Listing(*about, module=self.rules_module, screen=screen, strategy="", tool=self.name, preset="")

    def digest(self) -> str:
        return hashlib.sha256("\0".join(each.text for each in self.modules().values()).encode()).hexdigest()

    def version(self) -> str:
        """The same on any computer."""
        preset = json.dumps(self.preset, sort_keys=True)
        return hashlib.sha256(f"{self.digest()} {preset} {self.tool_version}".encode()).hexdigest()[:8]

    def place_of(self, error: BaseException) -> str:
        """The last of its own lines that the error came through, if any."""
        sources = {each.path: each for each in self.modules().values()}
        lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno or 0))
        return next((sources[path].at(line) for path, line in reversed(lines) if path in sources), "")


def stem_of(name: str) -> str:
    """Of its modules, which lie beside the built-in families and the general screen."""
    stem = name.replace("-", "_").replace(OF_VERSION, "__")
    return stem + "_" if stem in _TAKEN_STEMS else stem


def with_their_tools(games: list[OwnGame]) -> list[OwnGame]:
    """A preset changes when its tool does."""
    by_name = {game.name: game for game in games}

    def tied(game: OwnGame) -> OwnGame:
        if not (game.preset and (tool := by_name.get(game.preset["tool"]))):
            return game
        return game._replace(tool_version=tool.version(), added=max(game.added or "", tool.added or ""))

    return list(map(tied, games))


def is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_NAME and bool(re.fullmatch(NAME_PATTERN, name))


def in_a_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())[:300]
