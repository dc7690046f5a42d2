import os
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from gamebox.virtual.box import ASSETS
from tests.conftest import ROOT
from tools import make_assets, make_docs


def test_the_generated_pages_and_pictures_are_current():
    pages, pictures = make_docs.generated()
    stale = [name for name, text in pages.items() if (make_docs.DOCS / name).read_text("utf-8") != text]
    stale += [
        name for name, image in pictures.items() if Image.open(make_docs.DOCS / name).tobytes() != image.tobytes()
    ]
    assert stale == [], "run `make docs`, and look at what changed"


def test_the_sprites_are_current():
    sprites = make_assets.sprites()
    assert {name: (ASSETS / name).read_bytes() for name in sprites} == sprites


def test_the_fonts_are_current():
    if not all((make_assets.X11_FONTS / f"{name}.pcf.gz").exists() for name in ("6x10", "spleen-8x16")):
        pytest.skip("install Debian's xfonts-base and fonts-spleen to check the fonts")
    fonts = make_assets.fonts() | make_assets.splash()
    assert {name: (ASSETS / name).read_bytes() for name in fonts} == fonts


def test_the_manuals_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]:
        for target, heading in re.findall(r"\]\(([^)#:]+)(?:#([^)]*))?\)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
            if heading:
                assert f"# {heading}\n".replace("-", " ") in (page.parent / target).read_text("utf-8").lower()


@pytest.mark.parametrize("with_its_screen", [False, True])
def test_the_example_game_works_as_its_page_says(tmp_path, with_its_screen):
    page = (ROOT / "docs/add-a-game.md").read_text("utf-8")
    rules, listing, test, screen, preset = re.findall(r"```(?:python|toml)\n(.*?)```", page, re.S)
    package = shutil.copytree(ROOT / "shared_rules", tmp_path / "shared_rules")
    (package / "games/twenty_one.py").write_text(rules)
    registry, presets = package / "registry.py", package / "presets.toml"
    registry.write_text(registry.read_text().replace("GAMES = [\n", listing.removesuffix("]\n")))
    presets.write_text(presets.read_text() + preset)
    (tmp_path / "test_twenty_one.py").write_text(test)
    if with_its_screen:
        (shutil.copytree(ROOT / "firmware/gamebox_fw", tmp_path / "gamebox_fw") / "games/twenty_one.py").write_text(
            screen
        )

    generic = [ROOT / "tests/box/test_play.py", ROOT / "tests/box/test_glass_agrees.py"]
    generic += [ROOT / "tests/rules/test_every_game.py", ROOT / "tests/rules/test_what_a_game_says.py"]
    chosen = "twenty_one or twenty-one or canasta"
    command = [sys.executable, "-m", "pytest", "-o", "pythonpath=", "-k", chosen, "test_twenty_one.py", *generic]
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=environment)
    assert result.returncode == 0, result.stdout
    assert int(re.search(r"(\d+) passed", result.stdout)[1]) > 30
