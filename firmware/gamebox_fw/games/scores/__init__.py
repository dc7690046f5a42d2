"""The screens of score pads and counters, for games with real cards."""
