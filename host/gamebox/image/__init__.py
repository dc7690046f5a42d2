"""The one file that goes on a Pico: stock MicroPython with the firmware frozen in."""
