"""The `gamebox` command as a program meets it: its parameters, and its answers in JSON and CSV."""

import csv
import io
import json
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

import typer

from gamebox.cli import app_with

_PROSE = ("detail", "summary")
_QUESTIONS = (
    "history --json",
    "history --json --hidden",
    "history --json --game pig --limit 1",
    "show 2 --json",
    "stats --json",
    "verify --json",
    "export --format json --id 1",
    "players --json --port virtual",
    "players --json --teams --port virtual",
    "words --json --port virtual",
    "words holiday --json --port virtual",
    "settings --json --port virtual",
)


@cache
def _group() -> Any:
    return typer.main.get_command(app_with())


def run(*arguments: str) -> str:
    """What it prints. In this process, since the tests ask hundreds of times."""
    printed = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with redirect_stdout(printed):
        status = _group().main(list(arguments), "gamebox", standalone_mode=False)
    if status:
        raise RuntimeError(f"gamebox {' '.join(arguments)} ended with status {status}")
    printed.seek(0)
    return printed.read()


def answer(question: str) -> Any:
    return json.loads(run(*question.split()), object_hook=_without_prose)


def _without_prose(found: dict[str, Any]) -> dict[str, Any]:
    return {key: "..." if key in _PROSE else value for key, value in found.items()}


def csv_columns() -> list[str]:
    return next(csv.reader(run("export", "--format", "csv").removeprefix("\ufeff").splitlines()))


def replay(record: str, folder: Path) -> Any:
    (folder / "record.txt").write_text(record, "utf-8")
    return json.loads(run("replay", str(folder / "record.txt"), "--json"))


def answers() -> dict[str, object]:
    """About the database and the virtual box in GAMEBOX_HOME."""
    return {"json": {question: answer(question) for question in _QUESTIONS}, "csv_columns": csv_columns()}


def parameters() -> dict[str, dict[str, Any]]:
    found = {}
    for name, command in _group().commands.items():
        options = [each for each in command.params if each.param_type_name == "option"]
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        found[name] = {
            "arguments": ["one" if each.nargs == 1 else "many" for each in arguments],
            "required": [each.opts[0] if each in options else "argument" for each in command.params if each.required],
            "flags": [spelling for each in options if each.is_flag for spelling in each.opts + each.secondary_opts],
            "options": [spelling for each in options if not each.is_flag for spelling in each.opts],
        }
    return found
