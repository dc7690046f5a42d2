"""A stopwatch is a countdown, read the other way."""

from gamebox_fw.games.countdown import CountdownScreen

SCREEN = CountdownScreen
