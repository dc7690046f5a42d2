"""What the checks of `gamebox games add` let through, and the line that they name when they do not."""

import pytest

from gamebox.checks import blame, own_game
from gamebox.own_games import folder, reading
from shared_rules import registry
from tests.conftest import ROOT

RULES = (ROOT / "tests/twenty_one.py.txt").read_text("utf-8")
HERE = "  # here"
SECRET = '''
from shared_rules.dice_game import WithDice
from shared_rules.errors import Refused
from shared_rules.text import whole_number

class Guess(WithDice):
    """Each guess earns a clue, which is no leak."""
    verbs = ("roll", "guess")
    secret_verbs = ("roll",)

    def begin(self):
        self.hidden, self.clue = 0, ""

    def dice_due(self):
        return 1

    def choices(self):
        return ["guess %d" % face for face in range(1, 7)] if self.hidden or self.clue else ["roll"]

    def has_secret(self):
        return bool(self.hidden) and not self.over

    def forget_secrets(self, seat):
        self.hidden = -1

    def notes(self):
        return [self.clue]

    def move_roll(self, arguments):
        if self.hidden:
            raise Refused("rolled", "guess now")
        self.hidden = self.read_faces(arguments, 1)[0]

    def move_guess(self, arguments):
        face = whole_number(arguments, 1, 6, "a guess")
        if not self.hidden:
            raise Refused("roll-first", "roll first")
        self.clue = "higher" if face < self.hidden else "lower"
        self.over = face == self.hidden
        self.scores[self.seat] = int(self.over)
        self.pass_turn()

GAME = Guess
'''


def fault_in(tmp_path, text, file="dare.py"):
    (tmp_path / file).write_text(text, "utf-8")
    (game,) = reading.games_in(tmp_path / file)
    try:
        game = own_game.enlisted(game)
        for check in own_game.checks_of(game):
            check()
    except Exception as error:
        return blame.explained(game, error)[0]
    return ""


def line_marked(text):
    return text.partition(HERE)[0].count("\n") + 1


@pytest.mark.parametrize(
    ("text", "right", "wrong", "cause"),
    [
        (RULES, "self.over = True", f"self.over = 1 // 0{HERE}", "ZeroDivisionError"),
        (RULES, "def choices", "def moves", "needs a `choices` method"),
        (RULES, "BUST, SCORE", f"BUST, GOAL{HERE}", "ImportError"),
        (RULES, '("roll", "bank")', f'("roll", "bank", "pass"){HERE}', "no move_pass"),
        (RULES, 'nothing.",)', f'nothing."){HERE}', "must be a tuple"),
        (RULES, "self.over = True", f"self.over = False{HERE}", "has not ended"),
        (RULES, "self.expect_nothing(arguments)", f"int(arguments or 0){HERE}", "at the move 'bank "),
        (RULES, "self.expect_nothing(", f"self.round += 1{HERE}\n        self.expect_nothing(", "changes `round`"),
        (RULES, "self.total = 0", f"self.total = 0\n        self.seen = {{1}}{HERE}", "`seen` cannot be saved"),
        (RULES, "self.total = 0", f"self.total = 0\n        self.by = {{1: 2}}{HERE}", "`by` is not the same"),
        (RULES, ' so far"', f' so far, which is a great deal more than fits on a line"{HERE}', "cut off"),
        (SECRET, "seat):\n        self.hidden = -1", f"seat):{HERE}\n        pass", "see the secret in `hidden`"),
        (SECRET, 'secret_verbs = ("roll",)', "", "declare `secret_verbs`"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_line(tmp_path, text, right, wrong, cause):
    text = text.replace(right, wrong)
    fault = fault_in(tmp_path, text)
    assert cause in fault
    assert f"dare.py, line {line_marked(text) if HERE in text else ''}" in fault


def test_a_presets_bad_option_is_named_with_its_line(tmp_path):
    fault = fault_in(tmp_path, 'game = "farkle"\n[options]\ntable = "flat"\ntarget = -5\n', "dare.toml")
    assert "dare.toml, line 4: the preset dare: target must be" in fault


def test_a_game_may_give_clues_to_its_secret(tmp_path):
    assert fault_in(tmp_path, SECRET) == ""


def test_a_failed_check_leaves_the_game_that_was_there(run, tmp_path):
    (tmp_path / "dare.py").write_text(RULES + 'print("{ not the answer")\n')
    assert run("games", "add", tmp_path / "dare.py").returncode == 0
    before = folder.files_of("dare")
    (tmp_path / "dare.py").write_text(RULES + "raise SystemExit\n")
    result = run("games", "add", tmp_path / "dare.py", "--yes")
    assert (result.returncode, folder.files_of("dare")) == (2, before)
    assert f"dare.py, line {RULES.count(chr(10)) + 1}: SystemExit" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("body", ["pass", "self.news.append('x' * 9999 + self.player)", "sum(range(10 ** 15))"])
def test_a_game_that_never_returns_is_stopped(run, tmp_path, body):
    text = RULES.replace("self.over = True", f"while True: {body}{HERE}")
    (tmp_path / "würfel.py").write_text(text)
    result = run("games", "add", tmp_path / "würfel.py")
    assert (result.returncode, folder.names()) == (2, [])
    assert f"würfel.py, line {line_marked(text)}: it never returns" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in registry.names() if name != registry.DICE_TOWER])
def test_any_game_passes_as_a_preset(tmp_path, name):
    assert fault_in(tmp_path, f'game = "{name}"', "ours.toml") == ""
