"""An evening on a virtual box, by button: what it leaves in flash, and what a logger then hears."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from gamebox.virtual.autoplay import play_to_the_end, short_options
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from shared_rules import registry
from shared_rules.dice_game import WithDice
from shared_rules.game import Game
from tools.release import commands

OWN_PACK = "holiday"
OWN_WORDS = ("Tent", "Crème brûlée", "Sandcastle", "Ferry", "Postcard", "Sunburn")
_PLAYERS, _TEAMS = ("Zoë", "José", "Ann"), ("Owls", "Foxes")
_MOST_PRESSES = 500
_IDLE_MS = 5000  # for the box's housekeeping


def box_with(files: dict[str, str], seed: int = 2) -> CheckedBox:
    return CheckedBox(seed, MemoryFiles({path: text.encode() for path, text in files.items()}))


def write_folder(files: dict[str, str], folder: Path) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())


def position(game: Game) -> dict[str, object]:
    return {
        "players": list(game.players),
        "options": dict(game.options),
        "scores": list(game.scores),
        "turn": game.turn,
        "mid_turn": game.mid_turn,
        "dice": list(game.dice) if isinstance(game, WithDice) else [],
        "dice_due": game.dice_due() if isinstance(game, WithDice) else 0,
        "over": game.over,
    }


def play(home: Path) -> dict[str, Any]:
    """The box's files, which are left in `home` too, and where each unfinished game stands."""
    folder = home / "virtual-box"
    flash = MemoryFiles(_prepared_files(home, folder))
    box = CheckedBox(1, flash)
    saved = []

    def save(name: str, players: tuple[str, ...], wanted: Callable[[str], bool], **options: int | str) -> None:
        box.start(name, players, **short_options(name) | options)
        _play_until(box, wanted)
        saved.append({"game": name, "title": registry.title_of(name), "position": position(box.game)})
        box.press("menu")
        box.choose("Save for later")

    def holds_dice(move: str) -> bool:
        return move.startswith("keep ") and box.game.mid_turn and any(box.game.scores)

    def finish(name: str) -> None:
        box.start(name, _PLAYERS, **short_options(name))
        list(play_to_the_end(box, 0))
        box.press("bank")

    finish("ship-captain-crew")
    save("yahtzee", _PLAYERS[:2], holds_dice)
    save("liars-dice", _PLAYERS, lambda move: move.startswith("bid "))
    save("fishbowl", _TEAMS, lambda _: sum(box.game.scores) >= 2, words="animals", slips=5)
    save("charades", _TEAMS, lambda _: sum(box.game.scores) >= 2, words=OWN_PACK)
    save("hearts", (*_PLAYERS, "Bo"), lambda _: any(box.game.scores))
    # Three more, so that the list's recent games have none of the saved games' titles.
    finish("pig")
    finish("threes")
    box.start("farkle", _PLAYERS)
    box.press("roll menu")
    box.choose("Take back")
    box.press("roll")
    _play_until(box, holds_dice)
    box.advance(_IDLE_MS)

    files = {path: content.decode() for path, content in sorted(flash.contents.items())}
    write_folder(files, folder)
    return {"in_play": {"game": "farkle", "position": position(box.game)}, "saved": saved, "files": files}


def _prepared_files(home: Path, folder: Path) -> dict[str, bytes]:
    (home / "words.txt").write_text("\n".join(OWN_WORDS), "utf-8")
    commands.run("words", OWN_PACK, str(home / "words.txt"), "--port", "virtual")
    commands.run("settings", "volume=2", "tumble=off", "--port", "virtual")
    stored = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in stored}


def _play_until(box: CheckedBox, wanted: Callable[[str], bool]) -> None:
    """Until a press makes a wanted move, and the game goes on."""
    seen = len(box.events)
    for _ in islice(play_to_the_end(box, 0), _MOST_PRESSES):
        events = box.events
        if any(map(wanted, events[seen:])) and not box.game.over:
            return
        seen = len(events)
    raise RuntimeError("the game never came to the position that is to be kept")


def log(files: dict[str, str], path: Path) -> list[dict[str, str]]:
    """Collect from a box with these files. Returns each request with its answer, as they were on the wire."""
    box = box_with(files)
    exchange, conversation = box.exchange, []

    def overheard(data: bytes = b"") -> bytes:
        if data:
            conversation.append({"request": data.decode(), "answer": ""})
        answer = exchange(data)
        if answer:
            conversation[-1]["answer"] += answer.decode()
        return answer

    box.exchange = overheard  # type: ignore[method-assign]
    with open_database(path, create=True) as database:
        VirtualLogger(box, database).finish()
    return [each for each in conversation if each["answer"]]
