"""The commands that read the database."""

import sys
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from gamebox import story
from gamebox.commands.shared import AsJson, Db, GameId, solving, typed_text
from gamebox.log import history as stored
from gamebox.log import verify as checking
from gamebox.log.database import open_database
from gamebox.log.export import as_json_list
from gamebox.log.nights import local_time
from gamebox.log.stats import Counted, Rows, worth_showing
from gamebox.log.stats import stats as work_out_stats
from gamebox.terminal import console, print_json, progress, say, table
from shared_rules import registry
from shared_rules.record import parse_record
from shared_rules.text import counted

if TYPE_CHECKING:
    from gamebox.coach.telling import Telling

OnlyGame = Annotated[str | None, typer.Option(help="Only this game, such as pig.")]
_RECENT = 20
_WIDTH = 78
_MOST_FACES_LISTED = 100


def _when(played: stored.Played) -> str:
    return f"{'by ' if played['ended_approximate'] else ''}{local_time(played):%Y-%m-%d %H:%M}"


def _result(played: stored.Played) -> str:
    marks = {"against the computer": played["computers"], "with hints": played["hinted"], "hidden": played["hidden"]}
    return story.result(played) + "".join(f" ({mark})" for mark, applies in marks.items() if applies)


def history(
    db: Db = None,
    game: OnlyGame = None,
    limit: Annotated[
        int | None, typer.Option(min=1, help=f"The latest so many: {_RECENT} in a table, all in JSON.")
    ] = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="Hidden games too.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the games in the order logged. A date is when the game ended, or with "by" was collected."""
    with open_database(db) as database:
        where = "(?1 OR NOT hidden) AND (?2 IS NULL OR name = ?2)"
        numbers = stored.numbers(database, where, (hidden, game and stored.find_game(database, typed_text(game))))
        if as_json:
            sys.stdout.buffer.writelines(as_json_list(stored.each_of(database, numbers[-limit:] if limit else numbers)))
            return
        shown = list(stored.each_of(database, numbers[-(limit or _RECENT) :]))
        has_others = not shown and bool(stored.numbers(database, "1"))
    if has_others:
        say("No games to show." + ("" if hidden else " --hidden lists hidden ones too."))
    elif not shown:
        say("No games yet. `gamebox log` collects them from a box, and `gamebox play` logs its own.")
    else:
        rows: list[list[object]] = [
            [each["id"], _when(each), registry.title_of(each["game"]), _result(each)] for each in shown
        ]
        console().print(table(["id", "played", "game", "result"], rows))
        if len(shown) < len(numbers):
            say(f"{counted(len(numbers) - len(shown), 'earlier game')}: use --limit.")


def show(
    number: GameId,
    db: Db = None,
    luck: Annotated[bool, typer.Option(help="Tell luck from choices. A game's first time may take a minute.")] = True,
    as_json: AsJson = False,
) -> None:
    """Tell one game, move by move, and whether it was luck or choices."""
    from gamebox.coach import telling
    from gamebox.coach.luck import Reckoning, reckon

    with open_database(db) as database:
        played = stored.game(database, number)
        events, text = stored.public_events(database, played), stored.record_of(database, played, renamed=True)
        review = database.review_of(number)
    record = parse_record(text.splitlines()) if text and not played["problem"] else None
    with solving() as report:
        reckoning = reckon(record, report) if record and luck and played["over"] else Reckoning()
    if as_json:
        print_json({**played, "events": events, "all_luck": reckoning.all_luck, "luck": telling.as_json(reckoning)})
        return
    say(f"Game {number}, {_when(played)}: {story.result(played)}")
    lines = events
    if record and review.match:
        computers = story.who_is_the_computer(list(played["scores"]), review.match.computers)
        hints = story.hints_in([event for _, event in review.log])
        lines = story.tell(record, hints, computers, _lines_of(telling.tell(reckoning)))
    for line in lines:
        say(line)


def _lines_of(told: "Telling | None") -> list[str]:
    if not told:
        return []
    lines = ["", *textwrap.wrap("Luck or choices? " + told.caption, _WIDTH)]
    if told.rows:
        figures = table(told.headings, [list(row) for row in told.rows])
        for column in figures.columns[1:]:
            column.justify = "right"
        screen = console()
        lines += ["".join(piece.text for piece in line) for line in screen.render_lines(figures, pad=False)]
    return [*lines, *(line for remark, _ in told.remarks for line in textwrap.wrap(remark, _WIDTH)), ""]


def stats(
    db: Db = None,
    game: OnlyGame = None,
    player: Annotated[str | None, typer.Option(help="Only this player.")] = None,
    as_json: AsJson = False,
) -> None:
    """Wins, streaks, records and head-to-head. Default names and abandoned, flagged or hidden games are left out."""
    with open_database(db) as database:
        name = game and stored.find_game(database, typed_text(game))
        player = player and typed_text(player)
        if as_json:
            print_json(work_out_stats(database, name, player))
            return
        games = Counted(database, name)
    shown = {
        title: [row for row in rows if not player or row["player"].casefold() == player.casefold()]
        for title, rows in _stats_to_read(games).items()
    }
    if not any(shown.values()):
        say("Nothing to rank. Only finished games count, under names other than the box's defaults.")
        say('Add names under Players on the box. `gamebox rename "Player 1" Ann` gives Ann the games played so far.')
    for title, rows in shown.items():
        if rows:
            kind = "team" if title.startswith("Team") else "player"
            headings = [kind if heading == "player" else heading.replace("_", " ") for heading in rows[0]]
            console().print(table(headings, [list(row.values()) for row in rows], title), "")


def _stats_to_read(games: Counted) -> dict[str, Rows]:
    people, teams = (worth_showing(games.tables(teams=each)) for each in (False, True))
    return {
        "Players": people["players"],
        "Wins by game": [row for row in people["games"] if row["wins"]],
        "Records": people["feats"],
        "Head to head": people["head_to_head"],
        "Against the computer": people["against_computer"],
        "Games that are not installed": people["scores_only"] + teams["scores_only"],
        "Teams": teams["players"],
        "Teams' wins by game": [row for row in teams["games"] if row["wins"]],
        "Teams' records": teams["feats"],
        "Teams head to head": teams["head_to_head"],
    }


def verify(
    number: Annotated[int | None, typer.Argument(metavar="[ID]", help="One game. Without it, all.")] = None,
    db: Db = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="Hidden games too, as JSON always has.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check each roll against its game's seed, and the history against the moves. Exit status 1 means a failure."""
    faces = checking.Faces()
    verdicts: dict[int, checking.Verdict] = {}
    with open_database(db) as database, progress("Verifying") as advance:
        passed_over = [] if hidden or as_json or number is not None else stored.numbers(database, "hidden")
        if number is None:
            numbers = stored.numbers(database, "NOT hidden" if passed_over else "1")
        else:
            numbers = [stored.game(database, number)["id"]]
        for played in stored.each_of(database, numbers):
            verdicts[played["id"]] = checking.verify_stored(database, played, faces)
            advance(len(verdicts), len(numbers))
        if number is None:
            verdicts = dict(sorted((verdicts | checking.games_gone_missing(database)).items()))
    if as_json:
        print_json({"games": [{"id": each, **verdict} for each, verdict in verdicts.items()], "dice": faces.report()})
    else:
        _tell_verdicts(verdicts, every_game=number is not None)
        if passed_over:
            say(f"Passed over {counted(len(passed_over), 'hidden game')}; --hidden checks those too.")
        for kind in faces.report():
            by_face = f" By face: {kind['counts']}" if kind["sides"] in range(_MOST_FACES_LISTED + 1) else ""
            say(f"{kind['summary']}{by_face}")
    raise typer.Exit(1 if any(verdict["status"] == checking.FAILED for verdict in verdicts.values()) else 0)


def _tell_verdicts(verdicts: dict[int, checking.Verdict], every_game: bool) -> None:
    for number, verdict in verdicts.items():
        if every_game or verdict["status"] != checking.VERIFIED or verdict["taken_back"]:
            say(f"Game {number} {verdict['status']}: {verdict['detail']}.")
    statuses = [verdict["status"] for verdict in verdicts.values()]
    others = [f", {statuses.count(each)} {each}" for each in (checking.FAILED, checking.UNCHECKED) if each in statuses]
    say(f"{statuses.count(checking.VERIFIED)} of {counted(len(statuses), 'game')} verified{''.join(others)}.")
    if taken_back := sum(verdict["taken_back"] for verdict in verdicts.values()):
        say(f"{counted(taken_back, 'roll was', 'rolls were')} seen and then taken back.")
