"""MicroPython's WebAssembly build, under Node. It is 32-bit, so its objects have the Pico's sizes."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
VERSIONS = [
    name.removeprefix("micropython-") for name in json.loads((HERE / "package.json").read_text())["dependencies"]
]


def is_installed():
    return shutil.which("node") and all((HERE / f"node_modules/micropython-{each}").is_dir() for each in VERSIONS)


class MicroPython:
    def __init__(self, version):
        command = [shutil.which("node"), HERE / "host.mjs", version]
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._node.communicate()

    def ask(self, request, argument):
        print(json.dumps([request, argument]), file=self._node.stdin, flush=True)
        answer = json.loads(self._node.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def start(self, files):
        """A new interpreter with these files. A path that ends in a slash is a folder."""
        self.ask("start", {"/" + path: base64.b64encode(content).decode() for path, content in files.items()})

    def files(self, folder):
        return {path[1:]: base64.b64decode(content) for path, content in self.ask("files", "/" + folder).items()}

    def call(self, function, *arguments):
        return self.ask("call", [function, *arguments])

    def run(self, code):
        """The lines that it prints."""
        return self.ask("run", code)
