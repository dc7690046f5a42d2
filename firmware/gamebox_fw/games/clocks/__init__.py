"""The screens of timers and game clocks."""
