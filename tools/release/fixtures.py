"""Write one release's fixtures. It runs at the top of that release's export, and imports the code there."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import gamebox
import gamebox_fw
import shared_rules
from tools.release import commands, evening, household, pages, records

MANUAL = ("add-a-game", "testing")  # the pages whose examples are programs


def write_fixtures(out: Path) -> None:
    def write(name: str, text: str) -> None:
        (out / name).write_text(text, "utf-8", newline="\n")

    def write_json(name: str, value: object) -> None:
        write(name, json.dumps(value, indent=1, ensure_ascii=False) + "\n")

    (out / "manual").mkdir(parents=True)
    home = _new_home("evening")
    write("records.jsonl", "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records.of_every_game(home)))

    box = evening.play(home)
    write_json("box.json", box)
    write_json("link.json", evening.log(box["files"], home / "games.sqlite"))
    commands.run("rename", "José", "Pepe")
    commands.run("hide", "1")
    write("database.sql", _dump(home / "games.sqlite"))

    write_json("answers.json", commands.answers())
    write_json("commands.json", commands.parameters())
    write_json("routes.json", pages.visit(home))
    write_json("options.json", records.option_values())

    home = _new_home("household")
    write_json("household.json", household.keep(home))
    write("household.sql", _dump(home / "games.sqlite"))
    shutil.copy(home / "backup.zip", out)
    for page in MANUAL:  # as .txt, so that no formatter changes them
        shutil.copy(f"docs/{page}.md", out / f"manual/{page}.txt")


def _new_home(name: str) -> Path:
    home = Path(name).resolve()
    home.mkdir()
    os.environ["GAMEBOX_HOME"] = str(home)
    return home


def _dump(database: Path) -> str:
    with closing(sqlite3.connect(database)) as sql:
        pragmas = [
            f"PRAGMA {name} = {sql.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        return "\n".join([*pragmas, *sql.iterdump(), ""])


if __name__ == "__main__":
    for package in (gamebox, gamebox_fw, shared_rules):
        if not Path(str(package.__file__)).is_relative_to(Path.cwd()):
            sys.exit(f"{package.__name__} was imported from {package.__file__}, which is not the release")
    write_fixtures(Path(sys.argv[1]).resolve())
