"""The stats, sorted by whom they are about: a person, or a team."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby

from gamebox.history.feats import BIGGEST_TURN, FEWEST_TURNS
from gamebox.stats.tables import Counted, Result, Row, Rows, rules_of_feat, worth_showing
from shared_rules import registry
from shared_rules.options import parse_options
from shared_rules.text import counted

FORM_GAMES = 10


@dataclass
class Record:
    """The best that anybody has done."""

    feat: Row
    holders: list[str]


@dataclass
class Profile:
    name: str
    is_team: bool
    played: int = 0  # as for wins: not alone, and not with the computer
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    form: list[Result] = field(default_factory=list)
    games: Rows = field(default_factory=list)  # those won often and surely first
    rivals: Rows = field(default_factory=list)  # the most often met first
    records: list[Record] = field(default_factory=list)
    bests: Rows = field(default_factory=list)  # their own, where somebody else has the record
    against_computer: Rows = field(default_factory=list)
    scores_only: Rows = field(default_factory=list)

    @property
    def closest_rival(self) -> Row | None:
        """Somebody with whom wins have gone both ways, often and evenly."""
        both_ways = [row for row in self.rivals if row["wins"] and row["losses"]]
        return min(both_ways, key=_gap, default=None)


@dataclass
class League:
    profiles: dict[str, Profile]  # the most wins first
    records: list[Record]


def league(games: Counted, teams: bool) -> League:
    tables = worth_showing(games.tables(teams))
    profiles = {row["player"]: _ranked(row, teams) for row in tables["players"]}
    by_name: dict[str, dict[str, Rows]] = defaultdict(lambda: defaultdict(list))
    for title, rows in tables.items():
        for row in rows:
            by_name[row["player"]][title].append(row)
    records, form = _records(tables["feats"]), games.latest(teams, FORM_GAMES)
    holders = {_contest(record.feat): record.holders for record in records}
    for name, own in sorted(by_name.items()):
        profile = profiles.setdefault(name, Profile(name, teams))
        profile.form, profile.rivals = form[name], own["head_to_head"]
        profile.games = sorted(own["games"], key=lambda row: (-(row["wins"] ** 2) / row["played"], -row["played"]))
        for feat in own["feats"]:
            if name in holders[_contest(feat)]:
                profile.records.append(Record(feat, holders[_contest(feat)]))
            else:
                profile.bests.append(feat)
        profile.against_computer, profile.scores_only = own["against_computer"], own["scores_only"]
    return League(profiles, records)


def _gap(pair: Row) -> float:
    return float(abs(pair["wins"] - pair["losses"]) + 1) / int(pair["wins"] + pair["losses"])


def _ranked(row: Row, teams: bool) -> Profile:
    return Profile(row["player"], teams, row["played"], row["wins"], row["streak"], row["longest_streak"])


def _contest(feat: Row) -> tuple[str, str, str]:
    return feat["game"], feat["options"], feat["feat"]


def _records(feats: Rows) -> list[Record]:
    records = []
    for _, contest in groupby(feats, _contest):
        best, *others = contest
        records.append(Record(best, [row["player"] for row in (best, *others) if row["value"] == best["value"]]))
    return sorted(records, key=lambda record: registry.title_of(record.feat["game"]))


def feat_in_words(feat: Row) -> str:
    if feat["feat"] == FEWEST_TURNS:
        return "a win in " + counted(feat["value"], "turn")
    if feat["feat"] == BIGGEST_TURN:
        return f"{feat['value']} in one turn"
    rules = rules_of_feat(feat)
    return f"a {'low ' if rules and rules.lowest_wins else ''}score of {feat['value']}"


def variant_in_words(feat: Row) -> str:
    """The options that were not the usual ones."""
    rules = rules_of_feat(feat)
    if not rules:
        return str(feat["options"])
    chosen = parse_options(feat["options"])
    options = [option for option in rules.declared_options if option.name in chosen]
    return ", ".join(f"{option.label}: {option.shown(chosen[option.name])}" for option in options)
