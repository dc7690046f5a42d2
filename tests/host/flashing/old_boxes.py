"""The files of a box that a release before 0.2 has flashed, and that a family has used."""

import functools
import itertools
import json

from gamebox.virtual.memory_files import MemoryFiles
from tests.file_systems import file_system, files_in, on_a_pico
from tests.firmware.store.little_files import LittleFiles
from tests.releases import old_link

ARCHIVE = "data/journal-1/archive"
_OTHERS = {"pins.json": b'{"leds": 24}', "words/big.txt": b"# gamebox words 1\n" + b"Otter\n" * 1500}
_SINCE_18339D6 = {
    "rolls.json": b'{"format": 1, "rolls": [["Fireball", "8d6"]]}',
    "slips.txt": "# gamebox slips 1\nZoë's cat\n".encode(),
}


def code_of(release):
    """As large as the release's."""
    sizes = release.json("flash.json")["code"]
    return {path: b"code" * (size // 4) for path, size in sizes.items()} | {"main.py": b'open("/code.txt")'}


def data_of(release):
    """With a game in play, five saved ones, and finished ones that no computer has logged."""
    stored = {path: text.encode() for path, text in release.json("box.json")["files"].items()}
    return on_a_pico(stored | _OTHERS | ({} if release.folder.name == "3e9f344" else _SINCE_18339D6))


def only_files(contents):
    return {path: content for path, content in contents.items() if not path.endswith("/")}


def data_in(files):
    return MemoryFiles({path[5:]: content for path, content in only_files(files).items() if path.startswith("data/")})


def _renumbered(lines, by):
    fields = (line[:-9].split(" ", 2) for line in lines)
    return "".join(old_link.sealed(f"{int(number) + by} {int(game) + by} {event}") for number, game, event in fields)


def with_more_games(data, archive_bytes, segment_bytes=32 * 1024):
    """Its finished games over and over, and then all that it had, numbered on."""
    journal = {path: data[path].decode().splitlines() for path in only_files(data) if path.count("/") == 3}
    finished = [line for path in sorted(journal) if ARCHIVE in path for line in journal[path]]
    games = [list(game) for _, game in itertools.groupby(finished, lambda line: line.split()[1])]
    games = [game for game in games if int(game[-1].split()[0]) - int(game[0].split()[0]) == len(game) - 1]
    more, segment, last = {}, "", 0
    for game in itertools.cycle(games):
        if sum(map(len, more.values())) >= archive_bytes:
            break
        lines, last = _renumbered(game, last + 1 - int(game[0].split()[0])), last + len(game)
        if not segment or len(more[segment]) >= segment_bytes:
            segment = f"{ARCHIVE}/{last:010d}"
        more[segment] = more.get(segment, b"") + lines.encode()
    for path, lines in journal.items():
        folder, _, name = path.rpartition("/")
        more[f"{folder}/{int(name) + last:0{len(name) if ARCHIVE in path else 1}d}"] = _renumbered(lines, last).encode()
    head = {"format": 1, "id": json.loads(data["data/journal-1/head.json"])["id"]}
    head |= {"acknowledged": 0, "dropped": 0, "damaged": 0}
    kept = {path: content for path, content in data.items() if path not in journal and path != "data/landmark"}
    return kept | more | {"data/journal-1/head.json": json.dumps(head).encode()}


def brim_full(code, data, size, free_bytes=0):
    """Of games, and then a pack that takes the last blocks."""
    return _brim_full(tuple(code.items()), tuple(data.items()), size, free_bytes)


@functools.cache
def _brim_full(code, data, size, free_bytes):
    def free_with(files):
        return LittleFiles(file_system(files, size)).free_bytes() - free_bytes

    code, data = dict(code), dict(data)
    files = code | with_more_games(data, max(0, free_with(code | data) * 7 // 8 - 16 * 1024))
    files["data/words/last.txt"] = b"# gamebox words 1\n".ljust(free_with(files) // 4096 * 4088, b"x")
    assert free_with(files) == 0
    assert files_in(file_system(files, size)) == only_files(files)
    return files
