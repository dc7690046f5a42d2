PRAGMA application_id = 1195528024;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE aliases (name TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE TABLE bouts (
        game INTEGER NOT NULL REFERENCES games, name TEXT NOT NULL, level TEXT NOT NULL, won INTEGER NOT NULL,
        PRIMARY KEY (game, name)) WITHOUT ROWID;
CREATE TABLE deleted (
        journal TEXT NOT NULL, opened INTEGER NOT NULL, opening TEXT NOT NULL,
        PRIMARY KEY (journal, opened, opening)) WITHOUT ROWID;
CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games, sequence INTEGER NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (game, sequence)) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,'@open twenty-one box 8d2f6f9407d33d82014210d3886fe307b0136cdb1146af2cbbadef89e57bd2d5');
INSERT INTO "events" VALUES(1,2,'~@seed');
INSERT INTO "events" VALUES(1,3,'@player Zoë');
INSERT INTO "events" VALUES(1,4,'@player Bo');
INSERT INTO "events" VALUES(1,5,'@options limit=21');
INSERT INTO "events" VALUES(1,6,'roll 4');
INSERT INTO "events" VALUES(1,7,'bank');
INSERT INTO "events" VALUES(1,8,'roll 5');
INSERT INTO "events" VALUES(1,9,'bank');
INSERT INTO "events" VALUES(1,10,'@close won 94cf2255ef681b09baa0600f4115a6ad 4 5');
INSERT INTO "events" VALUES(2,11,'@open twenty-one box 0b77bad8d720fa8a4a45ce4e736e9ae4974279353fcde9116428585424ec3e6e');
INSERT INTO "events" VALUES(2,12,'~@seed');
INSERT INTO "events" VALUES(2,13,'@player Bo');
INSERT INTO "events" VALUES(2,14,'@player Zoë');
INSERT INTO "events" VALUES(2,15,'@options limit=21');
INSERT INTO "events" VALUES(2,16,'roll 6');
CREATE TABLE faces (
        game INTEGER NOT NULL REFERENCES games, sides INTEGER NOT NULL, face INTEGER NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (game, sides, face)) WITHOUT ROWID;
INSERT INTO "faces" VALUES(1,6,4,1);
INSERT INTO "faces" VALUES(1,6,5,1);
INSERT INTO "faces" VALUES(2,6,6,1);
CREATE TABLE feats (
        game INTEGER NOT NULL REFERENCES games, title TEXT NOT NULL, variant TEXT NOT NULL, feat TEXT NOT NULL,
        name TEXT NOT NULL, rank INTEGER NOT NULL, value INTEGER NOT NULL,
        PRIMARY KEY (game, feat, name)) WITHOUT ROWID;
INSERT INTO "feats" VALUES(1,'twenty-one','','biggest turn','Bo',-5,5);
INSERT INTO "feats" VALUES(1,'twenty-one','','biggest turn','Zoë',-4,4);
INSERT INTO "feats" VALUES(1,'twenty-one','','fewest turns','Bo',1,1);
INSERT INTO "feats" VALUES(1,'twenty-one','','high','Bo',-5,5);
INSERT INTO "feats" VALUES(1,'twenty-one','','high','Zoë',-4,4);
CREATE TABLE "games" (
        id INTEGER PRIMARY KEY AUTOINCREMENT, journal TEXT NOT NULL REFERENCES journals, opened INTEGER NOT NULL,
        played_at TEXT NOT NULL DEFAULT '', approximate INTEGER NOT NULL DEFAULT 1, hidden INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '?', options TEXT NOT NULL DEFAULT '{}', over INTEGER NOT NULL DEFAULT 0,
        outcome TEXT NOT NULL DEFAULT '', problem TEXT NOT NULL DEFAULT '',
        ended_at TEXT NOT NULL DEFAULT '', ended_approximate INTEGER NOT NULL DEFAULT 1,
        lineup TEXT NOT NULL DEFAULT '', anchor INTEGER NOT NULL DEFAULT 0,
        cut_at INTEGER NOT NULL DEFAULT 0, stale INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,'8ed81e28e7679587',1,'2026-12-30T05:29:17+00:00',1,0,'twenty-one','{"limit": 21}',1,'won','','2026-12-30T05:29:17+00:00',1,'{"Bo": true, "Zo\u00eb": false}',1,0,0);
INSERT INTO "games" VALUES(2,'8ed81e28e7679587',11,'2026-12-30T05:29:17+00:00',1,0,'twenty-one','{"limit": 21}',0,'','','2026-12-30T05:29:17+00:00',1,'',1,0,0);
CREATE TABLE gaps (
        journal TEXT NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL,
        PRIMARY KEY (journal, first)) WITHOUT ROWID;
CREATE TABLE journals (
        id TEXT PRIMARY KEY, stored INTEGER NOT NULL DEFAULT 0,
        dropped INTEGER NOT NULL DEFAULT 0, damaged INTEGER NOT NULL DEFAULT 0, parted INTEGER NOT NULL DEFAULT 0, changes INTEGER NOT NULL DEFAULT 0, latest INTEGER);
INSERT INTO "journals" VALUES('8ed81e28e7679587',16,0,0,0,3,2);
CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, won INTEGER NOT NULL, stayed INTEGER NOT NULL, level TEXT NOT NULL DEFAULT '', hinted INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'Zoë',4,0,1,'',0);
INSERT INTO "seats" VALUES(1,1,'Bo',5,1,1,'',0);
INSERT INTO "seats" VALUES(2,0,'Bo',0,0,1,'',0);
INSERT INTO "seats" VALUES(2,1,'Zoë',0,0,1,'',0);
CREATE INDEX by_journal ON games (journal, opened);
CREATE INDEX by_ending ON games (ended_at);
CREATE INDEX flagged ON games (journal) WHERE problem != '';
CREATE INDEX by_rules ON games (name, options);
CREATE INDEX damaged_seats ON seats (game) WHERE typeof(score) != 'integer' OR typeof(name) != 'text';
CREATE INDEX to_sum_up ON games (id) WHERE stale;
CREATE INDEX by_rank ON feats (title, variant, feat, name, rank);
CREATE INDEX by_face ON faces (sides, face, times);
CREATE TRIGGER flag_lost_events AFTER DELETE ON events BEGIN
        UPDATE games SET problem = 'some of its events are missing from the database' WHERE id = old.game;
    END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
