"""Timers and game clocks."""
