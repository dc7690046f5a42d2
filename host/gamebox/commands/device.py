"""`gamebox flash` and `gamebox test`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamebox.commands.shared import Port
from gamebox.errors import UserError
from gamebox.terminal import agreed, progress, say, warn

if TYPE_CHECKING:
    from gamebox.device.repl import Repl
    from gamebox.device.report import Report


def flash(
    port: Port = None,
    uf2: Annotated[Path | None, typer.Option(help="Use this stock MicroPython, and download nothing.")] = None,
    drive: Annotated[Path | None, typer.Option(help="The BOOTSEL drive, if it is not found by itself.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Answer yes to every question.")] = False,
) -> None:
    """Put the firmware, and your own games, on a Pico. A box keeps its games, names and words.

    Anybody else's files are saved to this computer, after asking.
    """
    from gamebox.flashing.owner import Owner
    from gamebox.flashing.steps import Flashing
    from gamebox.image import micropython
    from gamebox.own_games import adding, loading

    adding.keep_only_those_for_a_pico(warn)
    owner = Owner(say, lambda question: yes or agreed(question), progress)
    stock = micropython.read(uf2) if uf2 else None
    version = Flashing(owner, port, drive, stock).run(list(loading.listed.values()))
    say(f"The box is running {version}. Next: gamebox test")


def test(
    port: Port = None,
    auto: Annotated[bool, typer.Option("--auto", help="Only the checks that need no person.")] = False,
) -> None:
    """Check a box, from its rules to each button. Stored games are left alone. Exit status 1 means a failure.

    It ends with a report to paste into a bug report.
    """
    from gamebox.device import ports, repl
    from gamebox.device.report import Report

    if not auto and not sys.stdin.isatty():
        raise UserError("the guided test needs a terminal; --auto does the checks that need no person")
    port = ports.find(port)
    report = Report(port)
    with ports.Turns(port).borrow(), repl.connect(port) as pico:
        try:
            _check(pico, report, auto)
        except UserError as error:
            # What the Pico reports may quote its files, so only the kind of error is kept.
            report.stopped = str(error).partition(": ")[0]
            raise
        except (KeyboardInterrupt, typer.Abort):
            report.stopped = "by Ctrl-C"
            raise
        finally:
            say()
            say("For a bug report, paste this. It has no names in it.")
            for line in report.lines():
                say(line)
    raise typer.Exit(0 if all(result.passed for result in report.results) else 1)


def _check(pico: "Repl", report: "Report", auto: bool) -> None:
    from gamebox.device.checks import Checks, Result
    from gamebox.device.pico import Pico

    def tell(result: Result) -> None:
        report.results.append(result)
        say(f"{'ok' if result.passed else 'FAIL':4}  {result.part}: {result.detail}")

    found = Pico(pico)
    report.read_board(pico, found.files, found.firmware)
    if not found.firmware:
        raise UserError("this Pico has no gamebox firmware, or an older one; run `gamebox flash`")
    pico.run("from gamebox_fw.pico.selftest import SelfTest; tester = SelfTest()")
    checks = Checks(lambda method, *arguments: pico.call("tester." + method, *arguments))
    for result in checks.automatic():
        tell(result)
    report.measure(pico)
    with progress("Playing worked games") as advance:
        tell(checks.rules(advance))
    if auto:
        report.skipped = "picture, ring, buzzer and each button (--auto)"
    else:
        for result in checks.guided(lambda question: typer.confirm(question, default=True), say):
            tell(result)
        if all(result.part != "picture" for result in report.results):
            report.skipped = "picture (no panel)"
    pico.call("tester.finish")
    failed, count = sum(not result.passed for result in report.results), len(report.results)
    say(f"{failed} of {count} checks failed." if failed else f"All {count} checks passed.")
