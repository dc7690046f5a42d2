name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  all-levels:
    runs-on: ubuntu-latest
    env:
      GAMEBOX_MICROPYTHON_UF2: /tmp/RPI_PICO.uf2
      GAMEBOX_REQUIRE_CHIP: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Download MicroPython for the emulated chip
        run: >
          curl --fail --location --output "$GAMEBOX_MICROPYTHON_UF2"
          https://micropython.org/resources/firmware/RPI_PICO-20260406-v1.28.0.uf2
      - run: bash .ci/run

  cpython-level:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      - run: python -m pytest --numprocesses auto -m "not wasm and not chip and not browser and not slow"
