"""`gamebox test`."""

import sys
from typing import Annotated

import typer

from gamebox.commands.options import Port
from gamebox.device import ports, repl
from gamebox.device.checks import Checks, Result
from gamebox.device.pico import Pico
from gamebox.device.repl import Repl
from gamebox.device.report import Report
from gamebox.errors import UserError
from gamebox.terminal import progress, say


def test(
    port: Port = None,
    auto: Annotated[bool, typer.Option("--auto", help="Only the checks that need no person.")] = False,
) -> None:
    """Check a box, from its rules to each button. Stored games are left alone. Exit status 1 means a failure.

    It ends with a report to paste into a bug report.
    """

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
