"""The commands that read the database."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gamebox import story
from gamebox.commands.shared import AsJson, Db, progress
from gamebox.errors import UserError
from gamebox.log import history as stored
from gamebox.log import verify as checking
from gamebox.log.database import open_database
from gamebox.log.export import as_csv
from gamebox.log.nights import local_time
from gamebox.log.stats import stats as work_out_stats
from gamebox.terminal import console, json_text, print_json, say, table, warn
from gamebox.textfiles import as_typed
from shared_rules import registry
from shared_rules.record import parse_record
from shared_rules.text import counted

GameId = Annotated[int, typer.Argument(metavar="ID", help="A game's number in `gamebox history`.")]
OnlyGame = Annotated[str | None, typer.Option(help="Only this game, such as pig.")]
_RECENT = 20


def _when(played: stored.Played) -> str:
    return f"{'by ' if played['approximate'] else ''}{local_time(played):%Y-%m-%d %H:%M}"


def _chosen(game: str | None, hidden_too: bool = False) -> tuple[str, tuple[object, ...]]:
    return "(?1 OR NOT hidden) AND (?2 IS NULL OR games.name = ?2)", (hidden_too, game and registry.find(game))


def history(
    db: Db = None,
    game: OnlyGame = None,
    limit: Annotated[
        int | None, typer.Option(min=1, help=f"The latest so many: {_RECENT} in a table, all in JSON.")
    ] = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="Hidden games too.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the games that were logged, oldest first. A date with "by" is when the game was collected."""
    with open_database(db) as database:
        where, parameters = _chosen(game, hidden)
        numbers = [
            number for (number,) in database.sql.execute(f"SELECT id FROM games WHERE {where} ORDER BY id", parameters)
        ]
        first = numbers[-(limit or (len(numbers) if as_json else _RECENT)) :][:1] or [0]
        shown = stored.games(database, f"{where} AND id >= ?3", (*parameters, *first))
    if as_json:
        print_json(shown)
    elif not shown:
        say("No games yet. `gamebox log` collects them from a box, and `gamebox play` logs its own.")
    else:
        rows: list[list[object]] = [
            [each["id"], _when(each), registry.title_of(each["game"]), story.result(each)] for each in shown
        ]
        console().print(table(["id", "played", "game", "result"], rows))
        if len(shown) < len(numbers):
            say(f"{len(numbers) - len(shown)} earlier games: use --limit.")


def show(number: GameId, db: Db = None, as_json: AsJson = False) -> None:
    """Tell one game, move by move."""
    with open_database(db) as database:
        played = stored.game(database, number)
        events, record = stored.public_events(database, played), stored.record_of(database, played)
    if as_json:
        print_json({**played, "events": events})
        return
    say(f"Game {number}, {_when(played)}: {story.result(played)}")
    for line in story.tell(parse_record(record.splitlines())) if record and not played["problem"] else events:
        say(line)


def stats(
    db: Db = None,
    game: OnlyGame = None,
    player: Annotated[str | None, typer.Option(help="Only this player.")] = None,
    as_json: AsJson = False,
) -> None:
    """Wins, streaks, records and head-to-head. Default names and abandoned, flagged or hidden games are left out."""
    with open_database(db) as database:
        tables = work_out_stats(stored.games(database, *_chosen(game)), player and as_typed(player))
    if as_json:
        print_json(tables)
    elif not any(tables.values()):
        say("Nothing to rank. Only finished games count, under names other than the box's defaults.")
    for title, rows in tables.items():
        if rows and not as_json:
            headings = [heading.replace("_", " ") for heading in rows[0]]
            console().print(
                table(headings, [list(row.values()) for row in rows], title.replace("_", " ").capitalize()), ""
            )


def rename(
    old: Annotated[str, typer.Argument(help="A name in the history.")],
    new: Annotated[str, typer.Argument(help="Another player's name merges the two. The same name again undoes it.")],
    db: Db = None,
) -> None:
    """Rename a player in the history, or merge two."""
    with open_database(db) as database:
        stored.rename(database, as_typed(old), as_typed(new))
    say(f"{old} now counts as {new}.")


def hide(
    number: GameId, undo: Annotated[bool, typer.Option("--undo", help="Bring it back.")] = False, db: Db = None
) -> None:
    """Keep a game out of the history, the stats and exports."""
    with open_database(db) as database:
        stored.hide(database, number, not undo)
    say(f"Game {number} is {'back' if undo else 'hidden'}.")


def verify(
    number: Annotated[int | None, typer.Argument(metavar="[ID]", help="One game. Without it, all.")] = None,
    db: Db = None,
    as_json: AsJson = False,
) -> None:
    """Check each roll against its game's seed, and say how the faces fell. Exit status 1 means a failure."""
    faces, verdicts = checking.Faces(), []
    with open_database(db) as database, progress("Verifying") as advance:
        games = stored.games(database, "1") if number is None else [stored.game(database, number)]
        for count, played in enumerate(games, 1):
            verdicts.append({"id": played["id"], **checking.verify(database.log_of(played["id"]), faces)})
            advance(count, len(games))
    statuses = [verdict["status"] for verdict in verdicts]
    if as_json:
        print_json({"games": verdicts, "dice": faces.report()})
    else:
        for verdict in verdicts:
            if verdict["status"] != checking.VERIFIED or number is not None:
                say(f"Game {verdict['id']} {verdict['status']}: {verdict['detail']}.")
        say(f"{statuses.count(checking.VERIFIED)} of {counted(len(games), 'game')} verified.")
        for kind in faces.report():
            say(f"{kind['summary']} By face: {kind['counts']}")
    raise typer.Exit(1 if checking.FAILED in statuses else 0)


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"
    RECORDS = "records"


def export(
    db: Db = None,
    kind: Annotated[
        Format | None, typer.Option("--format", help="csv, json or records. Without it, --out decides, or csv.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="A file, or for records a folder. Without it, standard output.")
    ] = None,
    number: Annotated[int | None, typer.Option("--id", help="Only this game.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write the history for a spreadsheet, for a program, or as records that `replay` reads."""
    if out and out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise UserError(f"gamebox does not write {out.suffix}; name it .csv, which any spreadsheet opens")
    kind = kind or (Format.JSON if as_json or (out and out.suffix.lower() == ".json") else Format.CSV)
    with open_database(db) as database:
        if out and out.exists() and out.samefile(database.sql.execute("PRAGMA database_list").fetchone()[2]):
            raise UserError(f"{out} is the database itself")
        games = stored.games(database) if number is None else [stored.game(database, number)]
        if kind == Format.RECORDS:
            _export_records({played["id"]: stored.record_of(database, played) for played in games}, out)
            return
        if kind == Format.JSON:
            data = json_text(
                [{**played, "events": stored.public_events(database, played)} for played in games]
            ).encode()
        else:
            data = as_csv(games)
    if out:
        out.write_bytes(data)
        say(f"Wrote {counted(len(games), 'game')} to {out}")
    else:
        sys.stdout.buffer.write(data)


def _export_records(records: dict[int, str | None], out: Path | None) -> None:
    if not out and len(records) != 1:
        raise UserError("each record is a file of its own; give a folder with --out, or one game with --id")
    for number, record in records.items():
        if record is None:
            warn(f"game {number} cannot be written as a record; --format json has its events")
        elif out:
            out.mkdir(parents=True, exist_ok=True)
            (out / f"game-{number}.txt").write_text(record, "utf-8")
        else:
            sys.stdout.buffer.write(record.encode())
    if out:
        say(f"Wrote {counted(sum(map(bool, records.values())), 'record')} to {out}")
