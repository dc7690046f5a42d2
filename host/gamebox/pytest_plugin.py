"""The fixtures that pytest finds wherever gamebox is installed. docs/testing.md describes them."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from gamebox.errors import UserError
from gamebox.own_games import loading
from gamebox.virtual.checked import CheckedBox


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "own_game(file, screen=None): `box` has this game, as it is in that file now")


@pytest.fixture
def box(request: pytest.FixtureRequest) -> Iterator[CheckedBox]:
    """A new virtual box with seed 1, switched on and showing the dice tower. It has the games that you have added."""
    loading.list_installed()
    try:
        for mark in request.node.iter_markers("own_game"):
            _enlist(*_beside_the_test(request, *mark.args, **mark.kwargs))
        yield CheckedBox(seed=1)
    finally:
        loading.forget_all()


@pytest.fixture
def check_game(request: pytest.FixtureRequest) -> Iterator[Callable[..., None]]:
    """A function that fails the test where `gamebox games add` would refuse a file. It adds nothing."""
    from gamebox.checks import adding
    from gamebox.own_games import reading

    def check(file: str | Path, screen: str | Path | None = None) -> None:
        try:
            for game in reading.games_in(*_beside_the_test(request, file, screen)):
                adding.checked(game)
        except UserError as error:
            raise pytest.fail.Exception("\n".join([str(error), *error.picture]), pytrace=False) from None

    if not loading.listed:
        loading.list_installed()
    yield check
    loading.forget_all()


def _beside_the_test(
    request: pytest.FixtureRequest, file: str | Path, screen: str | Path | None = None
) -> tuple[Path, Path | None]:
    return request.path.parent / file, request.path.parent / screen if screen else None


def _enlist(file: Path, screen: Path | None) -> None:
    from gamebox.checks import adding
    from gamebox.checks.own_game import enlisted
    from gamebox.own_games import reading

    for game in reading.games_in(file, screen):
        adding.refuse_a_taken_name(game)
        enlisted(game)
