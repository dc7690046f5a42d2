"""The `gamebox` command."""

import io
import sys
from collections.abc import Iterable
from importlib import import_module, metadata
from typing import Annotated

import typer

from gamebox.errors import UserError
from gamebox.own_games import loading
from gamebox.terminal import harmless, say, warn
from shared_rules.errors import Refused

COMMANDS = (
    *("play", "rules", "replay", "coach", "simulate", "flash", "test", "build", "log", "web"),
    *("history", "show", "stats", "verify", "export", "rename", "hide", "delete", "backup", "restore"),
    *("players", "words", "settings", "roll", "rolls", "games"),
)
_WITH_NOTATION = ("roll", "rolls")  # the -1 of `d20 -1` is no option


def app_with(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_gamebox)
    for name in commands:
        command = vars(import_module("gamebox.commands." + name))[name]
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(context_settings={"ignore_unknown_options": name in _WITH_NOTATION})(command)
    return app


def _tell_the_version(is_asked: bool) -> None:
    if is_asked:
        say("gamebox " + metadata.version("gamebox"))
        raise typer.Exit


def _gamebox(
    _version: Annotated[bool, typer.Option("--version", callback=_tell_the_version, help="Print the version.")] = False,
) -> None:
    """An electronic dice tower and game timer. Try `gamebox play`."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that cannot show Zoë shows Zo?
    loading.list_installed()
    try:
        asked_for = [name for name in COMMANDS if [name] == sys.argv[1:2]]  # loading them all takes a second
        app_with(asked_for or COMMANDS)(prog_name="gamebox")
    except UserError as error:
        _fail(str(error), error.picture)
    except Refused as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        if blame := loading.blame(error):
            _fail(blame)
        raise


def _fail(message: str, picture: tuple[str, ...] = ()) -> None:
    warn(message)
    for line in picture:
        print("  " + harmless(line), file=sys.stderr)
    sys.exit(2)
