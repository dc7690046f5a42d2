import json
import sys
from types import SimpleNamespace

import pytest

from gamebox import cli
from gamebox.device import ports


@pytest.fixture
def run(capsys, monkeypatch):
    """The command, in this process and with no box plugged in. With --json, its answer is `data`."""
    monkeypatch.setattr(ports, "attached", list)
    monkeypatch.setenv("COLUMNS", "200")

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["gamebox", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        stdout, stderr = capsys.readouterr()
        data = json.loads(stdout) if "--json" in arguments and stdout else None
        return SimpleNamespace(returncode=ended.value.code, stdout=stdout, stderr=stderr, data=data)

    return run_command
