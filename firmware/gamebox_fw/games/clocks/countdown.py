"""A countdown is the plain timer."""

from gamebox_fw.games.clocks.timer import TimerScreen

SCREEN = TimerScreen
