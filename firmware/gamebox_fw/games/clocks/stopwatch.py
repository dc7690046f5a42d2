"""A stopwatch is a timer, read the other way."""

from gamebox_fw.games.clocks.timer import TimerScreen

SCREEN = TimerScreen
