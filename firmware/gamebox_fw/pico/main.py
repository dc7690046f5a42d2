"""Frozen as main.py. After Ctrl-C, `app` and `board` are there to be looked at from the REPL."""

import sys

# Each import of one of these would first search the whole path for a module to stand in for it, which takes 2 ms.
sys.path.clear()
for name in ("array", "binascii", "errno", "hashlib", "io", "json", "machine", "os", "select", "struct", "time"):
    sys.modules[name] = __import__(name)
sys.path.append(".frozen")

from gamebox_fw.pico.board import PicoBoard

board = PicoBoard()  # which puts up the splash, to look at while the rest loads
try:
    board.start_watchdog()

    from gamebox_fw.app import App
    from gamebox_fw.pico import own_games

    board.notices += own_games.register_all()
    board.keep_loaded_modules()
    app = App(board)
    app.run()
finally:  # at Ctrl-C: a computer is about to work on the box
    board.shut_down()
