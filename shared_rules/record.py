"""A game as text: header lines, then one move a line, with `#` for remarks."""

from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.options import format_options, parse_options, resolve
from shared_rules.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from shared_rules.game import Game

FORMAT = 1
_HEADERS = ("format", "game", "rules", "players", "options")


class RecordError(Refused):
    """A refusal, with the line of the record that caused it."""

    def __init__(self, line: int, refusal: Refused) -> None:
        super().__init__(refusal.reason, f"line {line}: {refusal.message}")
        self.line = line


class Record:
    """A checked header, and moves that `replay` will check."""

    def __init__(self, name: str, players: list[str], options: dict[str, int | str]) -> None:
        self.name = name
        self.players = players
        self.options = options
        self.moves: list[tuple[int, str]] = []  # (line, text)

    def replay(self, watch: "Callable[[Game, int | None, str], None] | None" = None) -> "Game":
        """Play every move. `watch` is called after each with the game, whose turn it was, and the move."""
        game = registry.new_game(self.name, self.players, self.options)
        for line, move in self.moves:
            turn = game.turn
            try:
                if _split_header(move)[0] in _HEADERS:
                    raise Refused("late-header", "headers come before moves")
                game.play(move)
            except Refused as refusal:
                raise RecordError(line, refusal) from None
            if watch:
                watch(game, turn, move)
        return game


def parse_record(lines: "Iterable[str]") -> Record:
    headers: dict[str, tuple[int, str]] = {}
    moves: list[tuple[int, str]] = []
    header_end = 1
    for number, line in enumerate(lines, 1):
        text = line.split("#", 1)[0].strip()
        if not text:
            continue
        if not moves:
            header_end = number
        key, value = _split_header(text)
        if moves or not key:
            moves.append((number, text))
        elif key not in _HEADERS:
            message = f"unknown header {quoted(key)}; write game:, players: or options: NAME=VALUE"
            raise RecordError(number, Refused("unknown-header", message))
        elif key in headers:
            raise RecordError(number, Refused("repeated-header", f"'{key}:' is given twice"))
        else:
            headers[key] = (number, value)
    record = _check_headers(headers, header_end)
    record.moves = moves
    return record


def outcome(lines: "Iterable[str]") -> object:
    """The state that a record ends in, or the reason for which it is refused: to compare one Python with another."""
    try:
        return parse_record(lines).replay().state()
    except RecordError as refusal:
        return [refusal.reason, refusal.line]


def format_record(name: str, players: list[str], options: dict[str, int | str], moves: "Iterable[str]") -> str:
    name, _, version = name.partition(registry.OF_VERSION)
    lines = [f"format: {FORMAT}", "game: " + name]
    if version := version or registry.versions.get(name, ""):
        lines.append("rules: " + version)
    if players:
        lines.append("players: " + ", ".join(players))
    if options:
        lines.append("options: " + format_options(options))
    return "\n".join(lines + list(moves)) + "\n"


def _split_header(text: str) -> tuple[str, str]:
    """(key, value), or no key where the line is a move."""
    parts = text.split(":", 1)
    if len(parts) == 2 and len(parts[0].split()) == 1:
        key = parts[0].strip().lower()
        if key != "join":  # a name may begin with a colon
            return key, parts[1].strip()
    return "", text


def _check_headers(headers: dict[str, tuple[int, str]], header_end: int) -> Record:
    """A header that is missing is blamed on the line where the headers end."""
    absent = (header_end, "")
    line, text = headers.get("format", (header_end, str(FORMAT)))
    try:
        if text != str(FORMAT):
            raise Refused("unknown-format", f"this gamebox reads format {FORMAT}, not {quoted(text)}")
        line, text = headers.get("game", absent)
        if not text:
            raise Refused("no-game", "a record begins with a line such as 'game: pig'")
        line, version = headers.get("rules", (line, ""))
        name = registry.as_played(text, version) if version else registry.find(text)
        if not registry.knows(name):
            raise Refused("unknown-game", "those rules are not here; without this line it takes the game as it is now")
        rules = registry.rules_of(name)

        line, text = headers.get("players", absent)
        if not text and rules.min_players:
            raise Refused("too-few", "the moves need a line such as 'players: Ann, Bo' above them")
        players = [player.strip() for player in text.rstrip(", ").split(",")] if text else []
        rules.check_players(players)

        line, text = headers.get("options", absent)
        return Record(name, players, resolve(rules.declared_options, parse_options(text)))
    except Refused as refusal:
        raise RecordError(line, refusal) from None
