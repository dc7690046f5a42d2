"""Confetti, which falls over whatever is on the screen."""

from gamebox_fw.ui.surface import HEIGHT, WIDTH

FALL_MS, _FRAME_MS = 1900, 60
_FLAKES = 40
_FLUTTER = ((0, 3, 3), (1, 3, 1), (2, 2, 3), (1, 1, 3))  # how far it has swayed, and its width and height


class Confetti:
    def __init__(self) -> None:
        self._lands_at = 0

    def throw(self, now: int) -> None:
        self._lands_at = now + FALL_MS

    def stop(self) -> None:
        self._lands_at = 0

    def flakes(self, now: int) -> list[tuple[int, int, int, int]]:
        """The x, y, width and height of each. They start one after another, out of order, and all are down in time."""
        if now >= self._lands_at:
            return []
        elapsed, flakes = FALL_MS - (self._lands_at - now), []
        for flake in range(_FLAKES):
            takes_ms = 600 + flake % 4 * 100
            y = (elapsed - flake * 11 % _FLAKES * (FALL_MS - takes_ms) // _FLAKES) * HEIGHT // takes_ms
            if 0 <= y < HEIGHT:
                sway, width, height = _FLUTTER[(elapsed // (2 * _FRAME_MS) + flake) % len(_FLUTTER)]
                flakes.append((flake * (WIDTH - 4) // _FLAKES + sway, y, width, height))
        return flakes

    def wake_at(self, now: int) -> int | None:
        return min(self._lands_at, now + _FRAME_MS) if now < self._lands_at else None
