BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',2,'undo',NULL,NULL,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',3,'pour',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',4,'pour',1,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',5,'pour',0,5,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',6,'pour',3,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',7,'pour',1,3,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',8,'pour',1,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',9,'pour',3,1,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',10,'pour',3,5,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',11,'pour',0,3,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',12,'pour',1,0,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',13,'pour',2,3,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',14,'pour',2,4,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ky7r2rcx8k',15,'pour',3,2,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',1,'hint',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',2,'pour',2,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',3,'pour',0,2,12,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',4,'pour',0,5,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',5,'pour',3,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',6,'pour',0,4,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',7,'pour',3,0,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',8,'pour',3,5,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',9,'pour',4,3,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',10,'pour',1,4,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',11,'pour',1,0,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',12,'pour',2,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',13,'pour',3,2,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',14,'pour',1,5,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030nf9wdpyn3f',15,'pour',1,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',1,'pour',1,4,10,1799064212000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',2,'pour',3,5,9,1799064214000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',3,'pour',0,3,8,1799064216000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',4,'pour',0,5,7,1799064218000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',5,'pour',0,4,6,1799064220000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',6,'pour',1,0,5,1799064222000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',7,'pour',2,3,4,1799064224000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',8,'pour',2,4,3,1799064226000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',9,'pour',2,5,2,1799064228000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',10,'pour',3,2,1,1799064230000);
INSERT INTO "actions" VALUES('1mbg99x302e2zjnpkcg',11,'pour',3,0,0,1799064232000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',1,'pour',1,4,10,1799064190000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',2,'pour',3,5,9,1799064192000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',3,'pour',0,3,8,1799064194000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',4,'pour',0,5,7,1799064196000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',5,'pour',0,4,6,1799064198000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',6,'pour',1,0,5,1799064200000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',7,'pour',2,3,4,1799064202000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',8,'pour',2,4,3,1799064204000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',9,'pour',2,5,2,1799064206000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',10,'pour',3,2,1,1799064208000);
INSERT INTO "actions" VALUES('1mbg99x3032dqhd7jyc',11,'pour',3,0,0,1799064210000);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',1,'pour',2,4,8,1799064235500);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',2,'pour',3,2,7,1799064236000);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',3,'pour',3,4,6,1799064236500);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',4,'pour',1,3,5,1799064237000);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',5,'pour',0,1,4,1799064237500);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',6,'pour',0,5,3,1799064238000);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',7,'pour',2,0,2,1799064238500);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',8,'pour',3,5,1,1799064239000);
INSERT INTO "actions" VALUES('1mbg9bazrygdpa7qe1w',9,'pour',4,3,0,1799064239500);
INSERT INTO "actions" VALUES('1mbg9bja4cceqr6hfks',1,'pour',0,6,17,1799064242500);
INSERT INTO "actions" VALUES('1mbg9bja4cceqr6hfks',2,'pour',1,6,16,1799064242500);
INSERT INTO "actions" VALUES('1mbg9bja4cceqr6hfks',3,'pour',0,1,15,1799064242500);
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'npc72dzzysqs','leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 player:426d2ad5e4f9d491');
INSERT INTO "changes" VALUES(2,'npc72dzzysqs','leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 player:e4cb8785cbd90073');
INSERT INTO "changes" VALUES(3,'npc72dzzysqs','player:d12599a207c8f3c9');
INSERT INTO "changes" VALUES(4,'npc72dzzysqs','leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 player:2e3b74fe7c69a717');
INSERT INTO "changes" VALUES(5,'npc72dzzysqs','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:week:2027-01-04 player:2e3b74fe7c69a717');
INSERT INTO "changes" VALUES(6,'npc72dzzysqs','leaderboards');
INSERT INTO "changes" VALUES(7,'npc72dzzysqs','leaderboards');
INSERT INTO "changes" VALUES(8,'npc72dzzysqs','player:426d2ad5e4f9d491');
INSERT INTO "changes" VALUES(9,'npc72dzzysqs','player:e4cb8785cbd90073');
INSERT INTO "changes" VALUES(10,'npc72dzzysqs','player:426d2ad5e4f9d491 player:e4cb8785cbd90073 race:43BHGV');
INSERT INTO "changes" VALUES(11,'npc72dzzysqs','player:426d2ad5e4f9d491 player:e4cb8785cbd90073 race:43BHGV');
INSERT INTO "changes" VALUES(12,'npc72dzzysqs','player:426d2ad5e4f9d491 race:43BHGV');
INSERT INTO "changes" VALUES(13,'npc72dzzysqs','player:e4cb8785cbd90073 player:426d2ad5e4f9d491 leaderboard:rating race:43BHGV');
INSERT INTO "changes" VALUES(14,'npc72dzzysqs','player:d12599a207c8f3c9');
INSERT INTO "changes" VALUES(15,'npc72dzzysqs','player:d12599a207c8f3c9 race:6KBNGK');
INSERT INTO "changes" VALUES(16,'npc72dzzysqs','player:d12599a207c8f3c9 race:6KBNGK');
INSERT INTO "changes" VALUES(17,'npc72dzzysqs','player:d12599a207c8f3c9 race:6KBNGK');
INSERT INTO "changes" VALUES(18,'npc72dzzysqs','player:426d2ad5e4f9d491 race:YY2DPP');
INSERT INTO "changes" VALUES(19,'npc72dzzysqs','player:e4cb8785cbd90073 race:YY2DPP');
INSERT INTO "changes" VALUES(20,'npc72dzzysqs','race:YY2DPP');
INSERT INTO "changes" VALUES(21,'npc72dzzysqs','race:YY2DPP');
INSERT INTO "changes" VALUES(22,'npc72dzzysqs','player:426d2ad5e4f9d491 player:e4cb8785cbd90073 race:YY2DPP');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','BCDA/BDBA/CAAC/CDBD/-/-',13,9.66870245310783200942e-03,3);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'BCDA/BDBA/CAAC/CDBD/-/-',2,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('jcschnk8z4er','a96ec3ffcfed69f03e49b22f26d13f49417a9dd00d149f4c1956df06dcbcc974',1799064842500);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0ky7r2rcx8k',0,'d5hxsqmjj154','easy','2027-01-04',13,13,14,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
13 moves (par 13) · 14 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030nf9wdpyn3f',0,'eeh9b90vsgmp','easy','2027-01-04',13,14,14,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
14 moves (par 13) · 14 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99x302e2zjnpkcg',0,'eeh9b90vsgmp','easy',NULL,11,11,11,0,44000,1799064232000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg99x3032dqhd7jyc',0,'d5hxsqmjj154','easy',NULL,11,11,11,0,22000,1799064210000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9bazrygdpa7qe1w',0,'jcschnk8z4er','easy',NULL,9,9,9,0,4500,1799064239500,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "friend_groups" VALUES('AXABU5KTS24S','Tuesday club');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0ky7r2rcx8k','d5hxsqmjj154','daily','BCDA/BDBA/CAAC/CDBD/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1);
INSERT INTO "games" VALUES('1mbg96030nf9wdpyn3f','eeh9b90vsgmp','daily','BCDA/BDBA/CAAC/CDBD/-/-',13,'easy','2027-01-04',NULL,1799064060000,1,1);
INSERT INTO "games" VALUES('1mbg99x302e2zjnpkcg','eeh9b90vsgmp','race','BCAD/BBCC/DACD/BDAA/-/-',11,'easy',NULL,'43BHGV',1799064188000,1,1);
INSERT INTO "games" VALUES('1mbg99x3032dqhd7jyc','d5hxsqmjj154','race','BCAD/BBCC/DACD/BDAA/-/-',11,'easy',NULL,'43BHGV',1799064188000,1,1);
INSERT INTO "games" VALUES('1mbg9bazrygdpa7qe1w','jcschnk8z4er','race','DCAA/AACC/DDBB/BCBD/-/-',9,'easy',NULL,'6KBNGK',1799064235000,1,1);
INSERT INTO "games" VALUES('1mbg9bja4cceqr6hfks','d5hxsqmjj154','race','BCFA/ECFA/CABC/FADB/EFEB/EDDD/-/-',18,'medium',NULL,'YY2DPP',1799064242500,1,0);
INSERT INTO "games" VALUES('1mbg9bja4nhsx9x3k12','eeh9b90vsgmp','race','BCFA/ECFA/CABC/FADB/EFEB/EDDD/-/-',18,'medium',NULL,'YY2DPP',1799064242500,1,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('AXABU5KTS24S','d5hxsqmjj154');
INSERT INTO "group_members" VALUES('AXABU5KTS24S','eeh9b90vsgmp');
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2027-01-04',4);
INSERT INTO "leaderboards" VALUES('rating',2);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',4);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',4);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',4);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('d5hxsqmjj154','2027-01-04','1mbg945g0ky7r2rcx8k',0,1799064060000,1);
INSERT INTO "player_days" VALUES('eeh9b90vsgmp','2027-01-04','1mbg96030nf9wdpyn3f',0,1799064120000,0);
INSERT INTO "player_days" VALUES('jcschnk8z4er','2027-01-04',NULL,1,NULL,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "players" VALUES('d5hxsqmjj154','Ada','ada',0,0,1,1799064000000,1799064000000);
INSERT INTO "players" VALUES('eeh9b90vsgmp','Bo','bo',0,0,1,1799064000000,1799064000000);
INSERT INTO "players" VALUES('jcschnk8z4er','Çelik','çelik',1,0,1,1799064000000,1799064000000);
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(2,'6mwfseb290p4');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('d5hxsqmjj154','43BHGV');
INSERT INTO "race_mentions" VALUES('d5hxsqmjj154','YY2DPP');
INSERT INTO "race_mentions" VALUES('eeh9b90vsgmp','43BHGV');
INSERT INTO "race_mentions" VALUES('eeh9b90vsgmp','YY2DPP');
INSERT INTO "race_mentions" VALUES('jcschnk8z4er','6KBNGK');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('d5hxsqmjj154',2.76353894931404973087e+01,8.06590141354368,1,1799064232000,'YY2DPP','BCFA/ECFA/CABC/FADB/EFEB/EDDD/-/-',NULL);
INSERT INTO "racers" VALUES('eeh9b90vsgmp',2.23646105068595026912e+01,8.06590141354368,1,1799064232000,'YY2DPP','BCFA/ECFA/CABC/FADB/EFEB/EDDD/-/-',NULL);
INSERT INTO "racers" VALUES('jcschnk8z4er',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('43BHGV',NULL,'{"code":"43BHGV","size":"easy","daily":false,"expires_at":1799065085000,"quick":true,"seats":[{"player":"d5hxsqmjj154","ready":true,"game":"1mbg99x3032dqhd7jyc","place":1,"time_ms":22000,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"eeh9b90vsgmp","ready":true,"game":"1mbg99x302e2zjnpkcg","place":2,"time_ms":44000,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064188000,"ends_at":1799064232000,"deal":["BCAD/BBCC/DACD/BDAA/-/-",11,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('6KBNGK',NULL,'{"code":"6KBNGK","size":"easy","daily":false,"expires_at":1799065132000,"seats":[{"player":"jcschnk8z4er","ready":true,"game":"1mbg9bazrygdpa7qe1w","place":1,"time_ms":4500,"final":{"moves":9,"pours":9,"fewest":9,"sorted":4}},{"player":"bot-6KBNGK","kind":"bot","ready":true,"game":"6KBNGK-bot","place":2,"final":{"moves":1,"pours":1,"fewest":9,"sorted":0},"script":[[1,"pour",2,4,8,2395],[2,"pour",3,5,8,4507],[3,"pour",4,3,8,7239],[4,"undo",null,null,8,8153],[5,"pour",4,3,8,9547],[6,"pour",2,5,7,10423],[7,"pour",3,4,6,11567],[8,"pour",1,3,5,13814],[9,"pour",0,1,4,15445],[10,"pour",3,2,3,16165],[11,"pour",0,2,2,17091],[12,"pour",0,5,1,17877],[13,"pour",3,4,0,18902]]}],"revision":3,"state":"finished","starts_at":1799064235000,"ends_at":1799064239500,"deal":["DCAA/AACC/DDBB/BCBD/-/-",9,"easy",null]}');
INSERT INTO "races" VALUES('YY2DPP',1799064842500,'{"code":"YY2DPP","size":"medium","daily":false,"expires_at":1799065139500,"host":"d5hxsqmjj154","seats":[{"player":"d5hxsqmjj154","ready":true,"game":"1mbg9bja4cceqr6hfks"},{"player":"eeh9b90vsgmp","ready":true,"game":"1mbg9bja4nhsx9x3k12"}],"revision":5,"state":"running","starts_at":1799064242500,"ends_at":1799064842500,"deal":["BCFA/ECFA/CABC/FADB/EFEB/EDDD/-/-",18,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','d5hxsqmjj154','eeh9b90vsgmp',1);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',4,'2e3b74fe7c69a717');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',4,'2e3b74fe7c69a717');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',4,'2e3b74fe7c69a717');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',4,'2e3b74fe7c69a717');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    flagged BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('d5hxsqmjj154','2027-01-04','1mbg945g0ky7r2rcx8k',13,13,14,0,60000,1,0,0);
INSERT INTO "results" VALUES('eeh9b90vsgmp','2027-01-04','1mbg96030nf9wdpyn3f',13,14,14,1,60000,2,0,0);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('d5hxsqmjj154','43BHGV');
INSERT INTO "seats" VALUES('d5hxsqmjj154','YY2DPP');
INSERT INTO "seats" VALUES('eeh9b90vsgmp','43BHGV');
INSERT INTO "seats" VALUES('eeh9b90vsgmp','YY2DPP');
INSERT INTO "seats" VALUES('jcschnk8z4er','6KBNGK');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('d5hxsqmjj154','day:2027-01-04','0 00013 00014 000060000 0000000001 0 1mbg945g0ky7r2rcx8k d5hxsqmjj154',1);
INSERT INTO "standings" VALUES('d5hxsqmjj154','rating','98394 01799064232000 1 d5hxsqmjj154',1);
INSERT INTO "standings" VALUES('d5hxsqmjj154','streak:2027-01-04','99998 01799064060000 d5hxsqmjj154',1);
INSERT INTO "standings" VALUES('d5hxsqmjj154','streak:2027-01-05','99998 01799064060000 d5hxsqmjj154',1);
INSERT INTO "standings" VALUES('d5hxsqmjj154','week:2027-01-04','6 0 00000 00014 000060000 2027-01-04 0000000001 0 d5hxsqmjj154',1);
INSERT INTO "standings" VALUES('eeh9b90vsgmp','day:2027-01-04','1 00014 00014 000060000 0000000002 1 1mbg96030nf9wdpyn3f eeh9b90vsgmp',2);
INSERT INTO "standings" VALUES('eeh9b90vsgmp','rating','98604 01799064232000 1 eeh9b90vsgmp',2);
INSERT INTO "standings" VALUES('eeh9b90vsgmp','streak:2027-01-04','99998 01799064120000 eeh9b90vsgmp',2);
INSERT INTO "standings" VALUES('eeh9b90vsgmp','streak:2027-01-05','99998 01799064120000 eeh9b90vsgmp',2);
INSERT INTO "standings" VALUES('eeh9b90vsgmp','week:2027-01-04','6 1 00001 00014 000060000 2027-01-04 0000000002 1 eeh9b90vsgmp',2);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('1377a291d95277a925331c7e69a2e2f0ab1bf31f3c1c94babca75f70cc598875','jcschnk8z4er',1799064000000);
INSERT INTO "tokens" VALUES('714769b71e460749851926ad13198657de66d15d3257aec87a6cd5e87318fb0b','eeh9b90vsgmp',1799064000000);
INSERT INTO "tokens" VALUES('a6b2e8d3143725f82c75451abcfe2e4ef5107cd1463e2823db6373d3b3dab568','d5hxsqmjj154',1799064000000);
CREATE INDEX players_idle ON players (seen_at) WHERE has_results = 0 AND banned = 0;
CREATE INDEX races_due ON races (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tokens_player ON tokens (player);
CREATE INDEX games_player ON games (player, id);
CREATE INDEX games_abandoned ON games (started_at) WHERE finished = 0 AND kind = 'practice';
CREATE INDEX finishes_player ON finishes (player);
CREATE INDEX finishes_ghosts ON finishes (ghost_pool, finished_at) WHERE ghost_pool IS NOT NULL;
CREATE INDEX results_flagged ON results (day, serial) WHERE flagged = 1 AND removed = 0;
CREATE INDEX standings_changes ON standings (leaderboard, version);
CREATE INDEX rated_pairs_low ON rated_pairs (low);
CREATE INDEX rated_pairs_high ON rated_pairs (high);
CREATE INDEX group_members_player ON group_members (player);
COMMIT;
