"""The rules of every game: pure, and the same files on the Pico and the host.

Nothing here draws a random number, reads a clock or, but for `preset_file`, does I/O.
Import from the modules themselves: this file stays empty so that the Pico loads only what it plays.
"""
