"""Intervals look like any timer."""

from gamebox_fw.games.clocks.timer import TimerScreen

SCREEN = TimerScreen
