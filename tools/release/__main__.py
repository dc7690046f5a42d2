"""Export a revision, and have its code write tests/releases/REVISION: `make release-fixtures REV=...`."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]


def git(*arguments: str) -> bytes:
    result = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True)
    if result.returncode:
        sys.exit(f"git {' '.join(arguments)}: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout


def main(revision: str) -> None:
    commit = git("rev-parse", "--short=7", "--verify", "--end-of-options", revision + "^{commit}").decode().strip()
    destination = ROOT / "tests" / "releases" / commit
    if destination.exists():
        sys.exit(f"{destination} is there already, and a release's fixtures never change")
    with TemporaryDirectory() as scratch:
        release = Path(scratch).resolve()
        archive = git("archive", "--format=zip", commit, "shared_rules", "firmware", "host", "tools", "docs")
        zipfile.ZipFile(io.BytesIO(archive)).extractall(release)
        path = os.pathsep.join(str(release / folder) for folder in ("", "firmware", "host"))
        command = [sys.executable, "-m", "tools.release.fixtures", "made"]
        if subprocess.run(command, cwd=release, env=os.environ | {"PYTHONPATH": path}).returncode:
            sys.exit(f"the code of {commit} could not make the fixtures, and nothing was written")
        shutil.copytree(release / "made", destination)
    print(f"Wrote {destination}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("name one git revision, as in: make release-fixtures REV=main")
    main(sys.argv[1])
