BEGIN TRANSACTION;
CREATE TABLE aliases (name TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games, sequence INTEGER NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (game, sequence)) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,'@open pig box 8d2f6f9407d33d82014210d3886fe307b0136cdb1146af2cbbadef89e57bd2d5');
INSERT INTO "events" VALUES(1,2,'~@seed');
INSERT INTO "events" VALUES(1,3,'@player Zoë');
INSERT INTO "events" VALUES(1,4,'@player José');
INSERT INTO "events" VALUES(1,5,'@options dice=1, target=2');
INSERT INTO "events" VALUES(1,6,'roll 4');
INSERT INTO "events" VALUES(1,7,'bank');
INSERT INTO "events" VALUES(1,8,'@close won 94cf2255ef681b09baa0600f4115a6ad 4 0');
INSERT INTO "events" VALUES(2,9,'@open charades box 453e5748351e58efb29de06bf667f6ca7cbebdcd5a347878a1aff7d9f46ed673');
INSERT INTO "events" VALUES(2,10,'~@seed');
INSERT INTO "events" VALUES(2,11,'@player Red');
INSERT INTO "events" VALUES(2,12,'@player Blue');
INSERT INTO "events" VALUES(2,13,'@words ours');
INSERT INTO "events" VALUES(2,14,'@options prompts=one, seconds=120, skips=any, turns=5');
INSERT INTO "events" VALUES(2,15,'~@prompt ours 1 Tent');
INSERT INTO "events" VALUES(2,16,'start');
INSERT INTO "events" VALUES(2,17,'@clock 116000');
INSERT INTO "events" VALUES(2,18,'@clock 114400 paused');
INSERT INTO "events" VALUES(2,19,'@aside');
INSERT INTO "events" VALUES(3,20,'@open pig box a4d697fc27d8fa260459fff1b52bbb684e3d4cf7e73bbe11946d4d94ba4d9aa7');
INSERT INTO "events" VALUES(3,21,'~@seed');
INSERT INTO "events" VALUES(3,22,'@player Zoë');
INSERT INTO "events" VALUES(3,23,'@player José');
INSERT INTO "events" VALUES(3,24,'@options dice=1, target=100');
INSERT INTO "events" VALUES(3,25,'roll 6');
CREATE TABLE games (
        id INTEGER PRIMARY KEY, journal TEXT NOT NULL REFERENCES journals, opened INTEGER NOT NULL,
        played_at TEXT NOT NULL, approximate INTEGER NOT NULL, hidden INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '?', options TEXT NOT NULL DEFAULT '{}', over INTEGER NOT NULL DEFAULT 0,
        outcome TEXT NOT NULL DEFAULT '', problem TEXT NOT NULL DEFAULT '', UNIQUE (journal, opened));
INSERT INTO "games" VALUES(1,'8ed81e28e7679587',1,'2026-12-25T05:36:17+00:00',1,0,'pig','{"target": 2, "dice": 1}',1,'won','');
INSERT INTO "games" VALUES(2,'8ed81e28e7679587',9,'2026-12-25T05:36:17+00:00',1,0,'charades','{"seconds": 120, "turns": 5, "prompts": "one", "skips": "any"}',0,'','');
INSERT INTO "games" VALUES(3,'8ed81e28e7679587',20,'2026-12-25T05:36:17+00:00',1,0,'pig','{"target": 100, "dice": 1}',0,'','');
CREATE TABLE journals (
        id TEXT PRIMARY KEY, stored INTEGER NOT NULL DEFAULT 0,
        dropped INTEGER NOT NULL DEFAULT 0, damaged INTEGER NOT NULL DEFAULT 0);
INSERT INTO "journals" VALUES('8ed81e28e7679587',25,0,0);
CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, won INTEGER NOT NULL, stayed INTEGER NOT NULL,
        PRIMARY KEY (game, seat)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'Zoë',4,1,1);
INSERT INTO "seats" VALUES(1,1,'José',0,0,1);
INSERT INTO "seats" VALUES(2,0,'Red',0,0,1);
INSERT INTO "seats" VALUES(2,1,'Blue',0,0,1);
INSERT INTO "seats" VALUES(3,0,'Zoë',0,0,1);
INSERT INTO "seats" VALUES(3,1,'José',0,0,1);
COMMIT;
PRAGMA application_id = 1195528024;
PRAGMA user_version = 1;
