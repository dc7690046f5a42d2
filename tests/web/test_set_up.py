import base64
import contextlib
import json
import threading

import pytest
from websockets.exceptions import InvalidStatus

from gamebox import places
from gamebox.device import ports, remote_files, repl
from gamebox.errors import UserError
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.disk_files import DiskFiles
from gamebox.virtual.memory_files import MemoryFiles
from gamebox.web.plugged_box import PluggedBox
from tests.bowls import WRITTEN, bowl_of
from tests.box.little_files import LittleFiles
from tests.web.conftest import Guest
from tests.web.test_server import feed, until_it_says

OWNERS = [f"/setup/{name}" for name in ("read", "pack", "names", "words", "rolls", "settings")]
OWNERS += [f"/slips/{name}" for name in ("teams", "send", "empty")]


def test_changing_needs_the_owners_token_and_a_guest_can_only_write_slips(serve):
    server = serve("play", "--web", "--seed", 1)
    ann, bo = Guest(server), Guest(server)
    as_owner = ann.guests.replace("guest", "token")
    for query in ("", ann.guests, as_owner):
        assert {server.post(path + query, Cookie=ann.cookie).status for path in OWNERS} == {403}
        assert {server.get(path + query).status for path in ("/setup", "/slips")} == {403}
    assert server.get("/write?guest=").status == server.post("/write/add", Cookie=ann.cookie).status == 403
    with pytest.raises(InvalidStatus), feed(server, "/feed/slips"):
        pass
    for headers in ({"Origin": "http://box.example"}, {"Host": "box.example"}):
        refused = server.post("/slips/empty" + server.owners, **headers)
        assert (refused.status, refused.headers["Set-Cookie"]) == (403, None)
    for path in ("/", "/box", "/history", "/write" + ann.guests):
        response = server.get(path)
        assert server.owners[7:] not in response.text + str(response.headers)
        assert ann.guests[7:] not in response.text

    assert ann.ask("add", text="Moon walk", team="Red") == {"slips": ["Moon walk"], "team": "Red"}
    assert bo.ask("check", text="Moon walk") == {"fault": ""}
    assert bo.ask("back", text="Moon walk") == {"slips": [], "team": ""}
    assert ann.ask("own")["slips"] == ["Moon walk"]
    for body, status in ((b" " * 5000, 413), (b"[" * 4000, 400), (b"[]", 400), (b'{"text": 1}', 400)):
        assert server.post("/write/add" + ann.guests, body, Cookie=ann.cookie).status == status
    assert "not text" in ann.ask("add", text="\ud800")["error"]


def test_the_page_changes_the_virtual_box_at_once_and_the_commands_agree(serve, gamebox):
    server = serve("play", "--web")

    def save(form, **values):
        answer = json.loads(server.post(f"/setup/{form}{server.owners}", values).text)
        return " ".join([answer.get("said") or answer.get("error") or answer["question"], *answer.get("notes", [])])

    assert "next: Zoë, Bo. Read 2" in save("names", text="Zoë\nBo\n猫", remove=["Player 8"])
    assert "holds 30" in save("names", text="\n".join(f"Guest {number}" for number in range(25)), remove=["Bo"])
    table = base64.b64encode("Year;Title\r\n1975;Jaws\r\n2001;Amélie\r\n".encode("utf-16")).decode()
    assert "The pack films has 2 prompts" in save("words", file_name="Films.csv", file=table)
    assert "Replace it?" in save("words", name="Films", text="Up")
    assert save("pack", name="films") == "The pack films: Jaws Amélie"
    assert "no pack named" in save("pack", name="../settings")
    assert save("rolls", name="Sword", notation="1d8 + 3") == "Saved Sword: d8+3."
    assert "Saved" not in save("rolls", name="Axe", notation="d")
    assert "1 to 5" in save("settings", values={"volume": 9, "tumble": "off"})
    assert save("settings", values={"volume": 2}) == "Saved."
    with feed(server, "/feed/box") as box:
        for line in ("down menu", "up menu", "down roll", "up roll"):
            box.send(line)
        assert until_it_says(box, "Zoë, Bo")
    server.stop()

    def stored(command):
        return json.loads(gamebox(command, "--port", "virtual", "--json").stdout)

    assert stored("players") == ["Zoë", "Bo", *(f"Player {number}" for number in range(1, 8))]
    assert stored("rolls") == [{"name": "Sword", "notation": "d8+3"}]
    settings = CheckedBox(data=DiskFiles(places.virtual_box_folder())).app.box.settings
    assert (settings.values["volume"], settings.values["tumble"]) == (2, "on")


def test_with_no_box_the_page_says_so_and_the_slips_are_kept(serve, evening):
    server = serve(*evening.web)
    ann = Guest(server)
    ann.ask("add", text="Moon walk")
    for path in ("/setup/read", "/slips/send"):
        assert "leave out --serial" in server.post(path + server.owners, {"game": "fishbowl"}).text
    assert ann.ask("own")["slips"] == ["Moon walk"]
    assert "gamebox web --host 0.0.0.0" in server.get("/slips" + server.owners).text


def test_a_real_box_is_borrowed_from_its_logger_and_comes_back_in_its_game(monkeypatch, tmp_path):
    port, flash, steps = str(tmp_path / "port"), LittleFiles(blocks=200), []
    box = CheckedBox(1, flash)
    box.start("pig", ["Ann", "Bo"])
    box.set_next_roll(4)
    box.press("roll 2000")

    @contextlib.contextmanager
    def connect(_port):
        steps.append("stopped")
        try:
            yield
        finally:
            box.power_cycle()

    def log():
        with turns.log():
            logging.set()
            while not turns.is_wanted():
                threading.Event().wait(0.01)
            steps.append("lent")

    monkeypatch.setattr(repl, "connect", connect)
    monkeypatch.setattr(
        remote_files, "RemoteFiles", lambda _, folder="": flash if folder else MemoryFiles({"/data": b""})
    )
    turns, logging, plugged = ports.Turns(port), threading.Event(), PluggedBox(port)
    threading.Thread(target=log, daemon=True).start()
    assert logging.wait(20)
    plugged.with_files(bowl_of(WRITTEN).for_game("charades").put_on, changes=True)
    assert (steps, box.game.total) == (["lent", "stopped"], 4)
    assert box.app.box.settings.options["charades"] == {"words": "our slips", "turns": 3}

    monkeypatch.setattr(ports, "attached", list)
    with pytest.raises(UserError, match="no box found"):
        PluggedBox(None).with_files(lambda files: None, changes=False)
