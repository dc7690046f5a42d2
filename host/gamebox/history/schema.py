"""The database's tables. `events` is the record; `summary.py` works out most of the rest from it, for speed."""

APPLICATION_ID = 0x47424F58  # "GBOX"
# Each takes the schema from one version to the next. Add to the end; never change one.
MIGRATIONS = (
    """
    CREATE TABLE journals (
        id TEXT PRIMARY KEY, stored INTEGER NOT NULL DEFAULT 0,
        dropped INTEGER NOT NULL DEFAULT 0, damaged INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, journal TEXT NOT NULL REFERENCES journals, opened INTEGER NOT NULL,
        played_at TEXT NOT NULL, approximate INTEGER NOT NULL, hidden INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '?', options TEXT NOT NULL DEFAULT '{}', over INTEGER NOT NULL DEFAULT 0,
        outcome TEXT NOT NULL DEFAULT '', problem TEXT NOT NULL DEFAULT '', UNIQUE (journal, opened));
    CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games, sequence INTEGER NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (game, sequence)) WITHOUT ROWID;
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, won INTEGER NOT NULL, stayed INTEGER NOT NULL,
        PRIMARY KEY (game, seat)) WITHOUT ROWID;
    CREATE TABLE aliases (name TEXT PRIMARY KEY, player TEXT NOT NULL)
    """,
    # Copies of a box may open different games under one number, and no number is used again after a deletion.
    """
    CREATE TABLE new_games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, journal TEXT NOT NULL REFERENCES journals, opened INTEGER NOT NULL,
        played_at TEXT NOT NULL DEFAULT '', approximate INTEGER NOT NULL DEFAULT 1, hidden INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '?', options TEXT NOT NULL DEFAULT '{}', over INTEGER NOT NULL DEFAULT 0,
        outcome TEXT NOT NULL DEFAULT '', problem TEXT NOT NULL DEFAULT '',
        ended_at TEXT NOT NULL DEFAULT '', ended_approximate INTEGER NOT NULL DEFAULT 1,
        lineup TEXT NOT NULL DEFAULT '', anchor INTEGER NOT NULL DEFAULT 0,
        cut_at INTEGER NOT NULL DEFAULT 0, stale INTEGER NOT NULL DEFAULT 0);
    INSERT INTO new_games SELECT *, played_at, approximate, '', 0, 0, 1 FROM games;
    DROP TABLE games;
    ALTER TABLE new_games RENAME TO games;
    CREATE INDEX by_journal ON games (journal, opened);
    CREATE INDEX by_ending ON games (ended_at);
    CREATE INDEX flagged ON games (journal) WHERE problem != '';
    CREATE INDEX by_rules ON games (name, options);
    CREATE INDEX damaged_seats ON seats (game) WHERE typeof(score) != 'integer' OR typeof(name) != 'text';
    CREATE INDEX to_sum_up ON games (id) WHERE stale;
    ALTER TABLE journals ADD COLUMN parted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE journals ADD COLUMN changes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE journals ADD COLUMN latest INTEGER;
    UPDATE journals SET latest = (
        SELECT max(games.id) FROM games JOIN events ON game = games.id AND sequence = stored
        WHERE journal = journals.id);
    CREATE TABLE feats (
        game INTEGER NOT NULL REFERENCES games, title TEXT NOT NULL, variant TEXT NOT NULL, feat TEXT NOT NULL,
        name TEXT NOT NULL, rank INTEGER NOT NULL, value INTEGER NOT NULL,
        PRIMARY KEY (game, feat, name)) WITHOUT ROWID;
    CREATE INDEX by_rank ON feats (title, variant, feat, name, rank);
    CREATE TABLE faces (
        game INTEGER NOT NULL REFERENCES games, sides INTEGER NOT NULL, face INTEGER NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (game, sides, face)) WITHOUT ROWID;
    CREATE INDEX by_face ON faces (sides, face, times);
    CREATE TABLE deleted (
        journal TEXT NOT NULL, opened INTEGER NOT NULL, opening TEXT NOT NULL,
        PRIMARY KEY (journal, opened, opening)) WITHOUT ROWID;
    CREATE TABLE gaps (
        journal TEXT NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL,
        PRIMARY KEY (journal, first)) WITHOUT ROWID;
    CREATE TRIGGER flag_lost_events AFTER DELETE ON events BEGIN
        UPDATE games SET problem = 'some of its events are missing from the database' WHERE id = old.game;
    END
    """,
    # Computer players and hints. An earlier gamebox may have logged such games from a newer box, and flagged them.
    """
    ALTER TABLE seats ADD COLUMN level TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE bouts (
        game INTEGER NOT NULL REFERENCES games, name TEXT NOT NULL, level TEXT NOT NULL, won INTEGER NOT NULL,
        PRIMARY KEY (game, name)) WITHOUT ROWID;
    UPDATE games SET stale = 1
        WHERE id IN (SELECT game FROM events WHERE text GLOB '@computer *' OR text GLOB '@hint *')
    """,
    # An alias holds for every game, and one of these for just one.
    """
    CREATE TABLE renames (
        game INTEGER NOT NULL REFERENCES games, name TEXT NOT NULL, player TEXT NOT NULL,
        PRIMARY KEY (game, name)) WITHOUT ROWID
    """,
    # Of an owner's rules, for a game whose events do not name it and that came in a backup with them.
    "ALTER TABLE games ADD COLUMN version TEXT NOT NULL DEFAULT ''",
)
