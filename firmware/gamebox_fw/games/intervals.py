"""Intervals look like any countdown."""

from gamebox_fw.games.countdown import CountdownScreen

SCREEN = CountdownScreen
