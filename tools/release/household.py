"""What a family makes beside its games: rolls, slips, a large word pack, games of its own, and a backup of it all."""

import contextlib
from pathlib import Path
from typing import Any

from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from gamebox.virtual.autoplay import play_to_the_end
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import slips
from tools.release import commands
from tools.release.evening import write_folder

LARGE_PACK = tuple(f"Prompt number {number}" for number in range(900))
SLIPS = ("Crème brûlée", "Ferry", "Postcard", "Sandcastle", "Tent")
QUESTIONS = ("history --json", "stats --json", "rolls --json --port virtual", "words large --json --port virtual")


def keep(home: Path) -> dict[str, Any]:
    """`home` is GAMEBOX_HOME, and is left with backup.zip in it. Returns its text files, and what commands answer."""
    with contextlib.chdir(home):
        Path("large.txt").write_text("\n".join(LARGE_PACK))
        Path("canasta.toml").write_text('game = "score-pad"\noptions = { target = 5000 }\nteams = true\n')
        for line in (
            "games new Twenty-One",
            "games add twenty_one.py",
            "games add canasta.toml",
            "rolls Sword d8+3 --port virtual",
            "rolls Fireball 8d6! --port virtual",
            "rolls Colour --words red,green,blue --port virtual",
            "words large large.txt --port virtual",
        ):
            commands.run(*line.split())
        _play(home)
        commands.run("backup", "backup.zip")
    stored = [*_files_in(home / "games"), *_files_in(home / "virtual-box")]
    return {
        "files": {path.relative_to(home).as_posix(): path.read_text("utf-8") for path in sorted(stored)},
        "answers": {question: commands.answer(question) for question in QUESTIONS},
    }


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]


def _play(home: Path) -> None:
    """A game of Twenty-One is logged, and another is left in its first turn."""
    folder = home / "virtual-box"
    flash = MemoryFiles({path.relative_to(folder).as_posix(): path.read_bytes() for path in _files_in(folder)})
    flash.write(slips.PATH, [slips.HEADER, "".join(slip + "\n" for slip in SLIPS).encode()])
    box = CheckedBox(1, flash)
    box.start("twenty-one", ["Zoë", "Bo"])
    list(play_to_the_end(box, 0))
    box.press("roll roll 5000")
    with open_database(home / "games.sqlite", create=True) as database:
        VirtualLogger(box, database).finish()
    write_folder({path: content.decode() for path, content in flash.contents.items()}, folder)
