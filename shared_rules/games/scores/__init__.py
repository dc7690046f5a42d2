"""Score pads and counters, for games with real cards."""
