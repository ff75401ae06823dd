BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',2,'undo',NULL,NULL,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',3,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',4,'pour',1,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',5,'pour',3,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',6,'pour',1,3,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',7,'pour',2,1,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',8,'pour',4,1,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',9,'pour',2,5,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',10,'pour',2,1,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',11,'pour',0,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',12,'pour',0,3,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swd87azsk8',13,'pour',2,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',1,'hint',1,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',3,'pour',1,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',4,'pour',2,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',5,'pour',1,2,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',6,'pour',0,1,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',7,'pour',4,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',8,'pour',2,4,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',9,'pour',3,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',10,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',11,'pour',2,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',12,'pour',2,0,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030y4f22jbw3x',13,'pour',5,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',1,'pour',0,4,11,1799064190000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',2,'pour',3,4,10,1799064192000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',3,'pour',0,5,9,1799064194000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',4,'pour',1,0,8,1799064196000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',5,'pour',3,0,7,1799064198000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',6,'pour',3,5,6,1799064200000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',7,'pour',1,3,5,1799064202000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',8,'pour',2,3,4,1799064204000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',9,'pour',1,5,3,1799064206000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',10,'pour',3,1,2,1799064208000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',11,'pour',2,5,1,1799064210000);
INSERT INTO "actions" VALUES('1mbg99x30b0va5mys1d',12,'pour',4,2,0,1799064212000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',1,'pour',0,4,11,1799064214000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',2,'pour',3,4,10,1799064216000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',3,'pour',0,5,9,1799064218000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',4,'pour',1,0,8,1799064220000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',5,'pour',3,0,7,1799064222000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',6,'pour',3,5,6,1799064224000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',7,'pour',1,3,5,1799064226000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',8,'pour',2,3,4,1799064228000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',9,'pour',1,5,3,1799064230000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',10,'pour',3,1,2,1799064232000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',11,'pour',2,5,1,1799064234000);
INSERT INTO "actions" VALUES('1mbg99x30vxfxyh5x3k',12,'pour',4,2,0,1799064236000);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',1,'pour',0,4,10,1799064239500);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',2,'pour',0,5,9,1799064240000);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',3,'pour',1,5,8,1799064240500);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',4,'pour',2,1,7,1799064241000);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',5,'pour',0,2,6,1799064241500);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',6,'pour',1,0,5,1799064242000);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',7,'pour',3,4,4,1799064242500);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',8,'pour',3,2,3,1799064243000);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',9,'pour',3,4,2,1799064243500);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',10,'pour',2,3,1,1799064244000);
INSERT INTO "actions" VALUES('1mbg9bewr7m3d41yk6t',11,'pour',4,2,0,1799064244500);
INSERT INTO "actions" VALUES('1mbg9bq6cjnhg577fee',1,'pour',1,6,17,1799064247500);
INSERT INTO "actions" VALUES('1mbg9bq6cjnhg577fee',2,'pour',3,6,16,1799064247500);
INSERT INTO "actions" VALUES('1mbg9bq6cjnhg577fee',3,'pour',3,7,15,1799064247500);
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'v7h86ybt2jjj','player:c0b587ccb4cc0f76');
INSERT INTO "changes" VALUES(2,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04');
INSERT INTO "changes" VALUES(3,'v7h86ybt2jjj','player:97bd8c20fe9bf2e1');
INSERT INTO "changes" VALUES(4,'v7h86ybt2jjj','player:97bd8c20fe9bf2e1 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04');
INSERT INTO "changes" VALUES(5,'v7h86ybt2jjj','player:89e16d470b69d937');
INSERT INTO "changes" VALUES(6,'v7h86ybt2jjj','player:d6c07bc009a5d06a');
INSERT INTO "changes" VALUES(7,'v7h86ybt2jjj','player:d6c07bc009a5d06a leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04');
INSERT INTO "changes" VALUES(8,'v7h86ybt2jjj','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:d6c07bc009a5d06a');
INSERT INTO "changes" VALUES(9,'v7h86ybt2jjj','group:J3SE2ZHUU22G player:c0b587ccb4cc0f76');
INSERT INTO "changes" VALUES(10,'v7h86ybt2jjj','group:J3SE2ZHUU22G player:97bd8c20fe9bf2e1');
INSERT INTO "changes" VALUES(11,'v7h86ybt2jjj','player:c0b587ccb4cc0f76');
INSERT INTO "changes" VALUES(12,'v7h86ybt2jjj','player:97bd8c20fe9bf2e1');
INSERT INTO "changes" VALUES(13,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 player:97bd8c20fe9bf2e1 race:WBZGCT');
INSERT INTO "changes" VALUES(14,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 player:97bd8c20fe9bf2e1');
INSERT INTO "changes" VALUES(15,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 player:97bd8c20fe9bf2e1 race:WBZGCT');
INSERT INTO "changes" VALUES(16,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 race:WBZGCT');
INSERT INTO "changes" VALUES(17,'v7h86ybt2jjj','player:97bd8c20fe9bf2e1 player:c0b587ccb4cc0f76 leaderboard:rating race:WBZGCT');
INSERT INTO "changes" VALUES(18,'v7h86ybt2jjj','player:89e16d470b69d937');
INSERT INTO "changes" VALUES(19,'v7h86ybt2jjj','player:89e16d470b69d937 race:XQS4TM');
INSERT INTO "changes" VALUES(20,'v7h86ybt2jjj','player:89e16d470b69d937 race:XQS4TM');
INSERT INTO "changes" VALUES(21,'v7h86ybt2jjj','player:89e16d470b69d937 race:XQS4TM');
INSERT INTO "changes" VALUES(22,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 race:6MBZUM');
INSERT INTO "changes" VALUES(23,'v7h86ybt2jjj','player:97bd8c20fe9bf2e1 race:6MBZUM');
INSERT INTO "changes" VALUES(24,'v7h86ybt2jjj','race:6MBZUM');
INSERT INTO "changes" VALUES(25,'v7h86ybt2jjj','race:6MBZUM');
INSERT INTO "changes" VALUES(26,'v7h86ybt2jjj','player:c0b587ccb4cc0f76 player:97bd8c20fe9bf2e1 race:6MBZUM');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','BABB/DACD/BDCD/AACC/-/-',11,9.56614447141489361581e-03,3);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'BABB/DACD/BDCD/AACC/-/-',0,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('hv3h14dgpppn','a5f0a15b99c2ced7455867948f147d3a724a165a8c7c73ac20627f29fb31cee6',1799064847500);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0swd87azsk8',0,'f5vgn6w43zwy','easy','2027-01-04',11,11,12,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 12 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030y4f22jbw3x',0,'prmdn15e3msa','easy','2027-01-04',11,12,12,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
12 moves (par 11) · 12 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99x30b0va5mys1d',0,'f5vgn6w43zwy','easy',NULL,12,12,12,0,24000,1799064212000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg99x30vxfxyh5x3k',0,'prmdn15e3msa','easy',NULL,12,12,12,0,48000,1799064236000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9bewr7m3d41yk6t',0,'hv3h14dgpppn','easy',NULL,11,11,11,0,5500,1799064244500,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "friend_groups" VALUES('J3SE2ZHUU22G','Tuesday club');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0swd87azsk8','f5vgn6w43zwy','daily','BABB/DACD/BDCD/AACC/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1);
INSERT INTO "games" VALUES('1mbg96030y4f22jbw3x','prmdn15e3msa','daily','BABB/DACD/BDCD/AACC/-/-',11,'easy','2027-01-04',NULL,1799064060000,1,1);
INSERT INTO "games" VALUES('1mbg99x30b0va5mys1d','f5vgn6w43zwy','race','CCAB/DADC/BBAD/DACB/-/-',12,'easy',NULL,'WBZGCT',1799064188000,1,1);
INSERT INTO "games" VALUES('1mbg99x30vxfxyh5x3k','prmdn15e3msa','race','CCAB/DADC/BBAD/DACB/-/-',12,'easy',NULL,'WBZGCT',1799064188000,1,1);
INSERT INTO "games" VALUES('1mbg9bewr7m3d41yk6t','hv3h14dgpppn','race','BDAC/BAAA/CDBB/DCDC/-/-',11,'easy',NULL,'XQS4TM',1799064239000,1,1);
INSERT INTO "games" VALUES('1mbg9bq6cd97yj2958n','prmdn15e3msa','race','CACD/ABFB/CFFD/DAEB/ADBE/FCEE/-/-',18,'medium',NULL,'6MBZUM',1799064247500,1,0);
INSERT INTO "games" VALUES('1mbg9bq6cjnhg577fee','f5vgn6w43zwy','race','CACD/ABFB/CFFD/DAEB/ADBE/FCEE/-/-',18,'medium',NULL,'6MBZUM',1799064247500,1,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('J3SE2ZHUU22G','f5vgn6w43zwy');
INSERT INTO "group_members" VALUES('J3SE2ZHUU22G','prmdn15e3msa');
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2027-01-04',4);
INSERT INTO "leaderboards" VALUES('rating',2);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',4);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',4);
INSERT INTO "leaderboards" VALUES('streak:2027-01-06',4);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',4);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('rfdxr513jg3w',4);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('f5vgn6w43zwy','2027-01-04','1mbg945g0swd87azsk8',0,1799064060000,1);
INSERT INTO "player_days" VALUES('hv3h14dgpppn','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('prmdn15e3msa','2027-01-04','1mbg96030y4f22jbw3x',0,1799064120000,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "players" VALUES('f5vgn6w43zwy','Ada','ada',0,0,1,1799064000000,1799064000000);
INSERT INTO "players" VALUES('hv3h14dgpppn','Çelik','çelik',1,0,1,1799064000000,1799064000000);
INSERT INTO "players" VALUES('prmdn15e3msa','Bo','bo',0,0,1,1799064000000,1799064000000);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('f5vgn6w43zwy','rfdxr513jg3w');
INSERT INTO "presence" VALUES('hv3h14dgpppn','rfdxr513jg3w');
INSERT INTO "presence" VALUES('prmdn15e3msa','rfdxr513jg3w');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(4,'8c0xbdsgthhs');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('f5vgn6w43zwy','6MBZUM');
INSERT INTO "race_mentions" VALUES('f5vgn6w43zwy','WBZGCT');
INSERT INTO "race_mentions" VALUES('hv3h14dgpppn','XQS4TM');
INSERT INTO "race_mentions" VALUES('prmdn15e3msa','6MBZUM');
INSERT INTO "race_mentions" VALUES('prmdn15e3msa','WBZGCT');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('f5vgn6w43zwy',2.76353894931404973087e+01,8.06590141354368,1,1799064236000,'6MBZUM','CACD/ABFB/CFFD/DAEB/ADBE/FCEE/-/-',NULL);
INSERT INTO "racers" VALUES('hv3h14dgpppn',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('prmdn15e3msa',2.23646105068595026912e+01,8.06590141354368,1,1799064236000,'6MBZUM','CACD/ABFB/CFFD/DAEB/ADBE/FCEE/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('WBZGCT',NULL,'{"code":"WBZGCT","size":"easy","daily":false,"expires_at":1799065085000,"quick":true,"seats":[{"player":"f5vgn6w43zwy","ready":true,"game":"1mbg99x30b0va5mys1d","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"prmdn15e3msa","ready":true,"game":"1mbg99x30vxfxyh5x3k","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064188000,"ends_at":1799064236000,"deal":["CCAB/DADC/BBAD/DACB/-/-",12,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('XQS4TM',NULL,'{"code":"XQS4TM","size":"easy","daily":false,"expires_at":1799065136000,"seats":[{"player":"hv3h14dgpppn","ready":true,"game":"1mbg9bewr7m3d41yk6t","place":1,"time_ms":5500,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"bot-XQS4TM","kind":"bot","ready":true,"game":"XQS4TM-bot","place":2,"final":{"moves":0,"pours":0,"fewest":11,"sorted":0},"script":[[1,"pour",1,5,10,7004],[2,"pour",2,1,9,8455],[3,"pour",3,4,8,11956],[4,"pour",3,2,7,14060],[5,"pour",0,4,6,17935],[6,"pour",3,4,5,20130],[7,"pour",0,5,4,22280],[8,"pour",0,3,3,23433],[9,"pour",1,0,2,25030],[10,"pour",2,3,1,25716],[11,"pour",4,2,0,27171]]}],"revision":3,"state":"finished","starts_at":1799064239000,"ends_at":1799064244500,"deal":["BDAC/BAAA/CDBB/DCDC/-/-",11,"easy",null]}');
INSERT INTO "races" VALUES('6MBZUM',1799064847500,'{"code":"6MBZUM","size":"medium","daily":false,"expires_at":1799065144500,"host":"f5vgn6w43zwy","seats":[{"player":"f5vgn6w43zwy","ready":true,"game":"1mbg9bq6cjnhg577fee"},{"player":"prmdn15e3msa","ready":true,"game":"1mbg9bq6cd97yj2958n"}],"revision":5,"state":"running","starts_at":1799064247500,"ends_at":1799064847500,"deal":["CACD/ABFB/CFFD/DAEB/ADBE/FCEE/-/-",18,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','f5vgn6w43zwy','prmdn15e3msa',1);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',4,'d6c07bc009a5d06a');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',4,'d6c07bc009a5d06a');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',4,'d6c07bc009a5d06a');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',4,'d6c07bc009a5d06a');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',4,'d6c07bc009a5d06a');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    flagged BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('f5vgn6w43zwy','2027-01-04','1mbg945g0swd87azsk8',11,11,12,0,60000,1,0,0);
INSERT INTO "results" VALUES('prmdn15e3msa','2027-01-04','1mbg96030y4f22jbw3x',11,12,12,1,60000,2,0,0);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('f5vgn6w43zwy','6MBZUM');
INSERT INTO "seats" VALUES('f5vgn6w43zwy','WBZGCT');
INSERT INTO "seats" VALUES('hv3h14dgpppn','XQS4TM');
INSERT INTO "seats" VALUES('prmdn15e3msa','6MBZUM');
INSERT INTO "seats" VALUES('prmdn15e3msa','WBZGCT');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('f5vgn6w43zwy','day:2027-01-04','0 00011 00012 000060000 0000000001 0 1mbg945g0swd87azsk8 f5vgn6w43zwy',1);
INSERT INTO "standings" VALUES('f5vgn6w43zwy','rating','98394 01799064236000 1 f5vgn6w43zwy',1);
INSERT INTO "standings" VALUES('f5vgn6w43zwy','streak:2027-01-04','99998 01799064060000 f5vgn6w43zwy',1);
INSERT INTO "standings" VALUES('f5vgn6w43zwy','streak:2027-01-05','99998 01799064060000 f5vgn6w43zwy',1);
INSERT INTO "standings" VALUES('f5vgn6w43zwy','streak:2027-01-06','99998 01799064060000 f5vgn6w43zwy',1);
INSERT INTO "standings" VALUES('f5vgn6w43zwy','week:2027-01-04','6 0 00000 00012 000060000 2027-01-04 0000000001 0 f5vgn6w43zwy',1);
INSERT INTO "standings" VALUES('prmdn15e3msa','day:2027-01-04','1 00012 00012 000060000 0000000002 1 1mbg96030y4f22jbw3x prmdn15e3msa',2);
INSERT INTO "standings" VALUES('prmdn15e3msa','rating','98604 01799064236000 1 prmdn15e3msa',2);
INSERT INTO "standings" VALUES('prmdn15e3msa','streak:2027-01-04','99998 01799064120000 prmdn15e3msa',2);
INSERT INTO "standings" VALUES('prmdn15e3msa','streak:2027-01-05','99998 01799064120000 prmdn15e3msa',2);
INSERT INTO "standings" VALUES('prmdn15e3msa','streak:2027-01-06','99998 01799064120000 prmdn15e3msa',2);
INSERT INTO "standings" VALUES('prmdn15e3msa','week:2027-01-04','6 1 00001 00012 000060000 2027-01-04 0000000002 1 prmdn15e3msa',2);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('2083eadd08cd115900c6de013b4c0a2bb9bbc46411157a795e1baa0adee3575a','f5vgn6w43zwy',1799064000000);
INSERT INTO "tokens" VALUES('8b0a5e233db9d2e642e3843f73621d9f7ef240c930ad968f54ca162a42de80e4','hv3h14dgpppn',1799064000000);
INSERT INTO "tokens" VALUES('bf36e2a7964aa540296de528dfdbba215e263e5c4e8acf9a9f23b9eaa2886526','prmdn15e3msa',1799064000000);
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
CREATE INDEX standings_order ON standings (leaderboard, entry);
COMMIT;
