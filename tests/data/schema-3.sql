BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',4,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',5,'pour',1,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',6,'pour',4,1,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',7,'pour',2,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',8,'pour',2,5,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',9,'pour',3,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',10,'pour',3,1,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',11,'pour',2,3,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',12,'pour',0,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',13,'pour',0,5,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0h0rrawanp5',14,'pour',2,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',3,'pour',0,5,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',4,'pour',2,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',5,'pour',0,2,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',6,'pour',5,0,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',7,'pour',1,4,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',8,'pour',1,5,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',9,'pour',4,1,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',10,'pour',2,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',11,'pour',3,2,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',12,'pour',3,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',13,'pour',2,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pp8ss7c0db',14,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',1,'pour',0,4,9,1799064210000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',2,'pour',1,5,8,1799064212000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',3,'pour',0,1,7,1799064214000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',4,'pour',2,0,6,1799064216000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',5,'pour',3,0,5,1799064218000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',6,'pour',2,1,4,1799064220000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',7,'pour',3,5,3,1799064222000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',8,'pour',2,3,2,1799064224000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',9,'pour',2,0,1,1799064226000);
INSERT INTO "actions" VALUES('1mbg99x3045gh7bqrzt',10,'pour',4,3,0,1799064228000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',1,'pour',0,4,9,1799064190000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',2,'pour',1,5,8,1799064192000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',3,'pour',0,1,7,1799064194000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',4,'pour',2,0,6,1799064196000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',5,'pour',3,0,5,1799064198000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',6,'pour',2,1,4,1799064200000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',7,'pour',3,5,3,1799064202000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',8,'pour',2,3,2,1799064204000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',9,'pour',2,0,1,1799064206000);
INSERT INTO "actions" VALUES('1mbg99x30n9bng9jtpb',10,'pour',4,3,0,1799064208000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',1,'pour',0,4,12,1799064231500);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',2,'pour',1,5,11,1799064232000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',3,'pour',2,0,10,1799064232500);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',4,'pour',2,5,9,1799064233000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',5,'pour',1,2,8,1799064233500);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',6,'pour',0,1,7,1799064234000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',7,'pour',0,4,6,1799064234500);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',8,'pour',3,4,5,1799064235000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',9,'pour',3,5,4,1799064235500);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',10,'pour',2,0,3,1799064236000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',11,'pour',3,0,2,1799064236500);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',12,'pour',1,2,1,1799064237000);
INSERT INTO "actions" VALUES('1mbg9b72rs0mdmtf6z3',13,'pour',4,1,0,1799064237500);
INSERT INTO "actions" VALUES('1mbg9bgbm76qkm3vj8p',1,'pour',1,6,18,1799064240500);
INSERT INTO "actions" VALUES('1mbg9bgbm76qkm3vj8p',2,'pour',1,7,17,1799064240500);
INSERT INTO "actions" VALUES('1mbg9bgbm76qkm3vj8p',3,'pour',3,1,16,1799064240500);
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'jttgtdxgde68','player:246925ba3224d5ca');
INSERT INTO "changes" VALUES(2,'jttgtdxgde68','leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 player:246925ba3224d5ca');
INSERT INTO "changes" VALUES(3,'jttgtdxgde68','player:2e7cc5d9875613bd');
INSERT INTO "changes" VALUES(4,'jttgtdxgde68','leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 player:2e7cc5d9875613bd');
INSERT INTO "changes" VALUES(5,'jttgtdxgde68','player:594377fc6ff77f4c');
INSERT INTO "changes" VALUES(6,'jttgtdxgde68','player:cff0dc4cd12e3472');
INSERT INTO "changes" VALUES(7,'jttgtdxgde68','leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 player:cff0dc4cd12e3472');
INSERT INTO "changes" VALUES(8,'jttgtdxgde68','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:cff0dc4cd12e3472');
INSERT INTO "changes" VALUES(9,'jttgtdxgde68','leaderboards player:246925ba3224d5ca');
INSERT INTO "changes" VALUES(10,'jttgtdxgde68','leaderboards player:2e7cc5d9875613bd');
INSERT INTO "changes" VALUES(11,'jttgtdxgde68','player:246925ba3224d5ca');
INSERT INTO "changes" VALUES(12,'jttgtdxgde68','player:2e7cc5d9875613bd');
INSERT INTO "changes" VALUES(13,'jttgtdxgde68','player:246925ba3224d5ca player:2e7cc5d9875613bd race:XQ8QKF');
INSERT INTO "changes" VALUES(14,'jttgtdxgde68','player:246925ba3224d5ca player:2e7cc5d9875613bd race:XQ8QKF');
INSERT INTO "changes" VALUES(15,'jttgtdxgde68','player:246925ba3224d5ca race:XQ8QKF');
INSERT INTO "changes" VALUES(16,'jttgtdxgde68','player:2e7cc5d9875613bd player:246925ba3224d5ca leaderboard:rating race:XQ8QKF');
INSERT INTO "changes" VALUES(17,'jttgtdxgde68','player:594377fc6ff77f4c');
INSERT INTO "changes" VALUES(18,'jttgtdxgde68','player:594377fc6ff77f4c race:FGZSMW');
INSERT INTO "changes" VALUES(19,'jttgtdxgde68','player:594377fc6ff77f4c race:FGZSMW');
INSERT INTO "changes" VALUES(20,'jttgtdxgde68','player:594377fc6ff77f4c race:FGZSMW');
INSERT INTO "changes" VALUES(21,'jttgtdxgde68','player:246925ba3224d5ca race:3K6TWV');
INSERT INTO "changes" VALUES(22,'jttgtdxgde68','player:2e7cc5d9875613bd race:3K6TWV');
INSERT INTO "changes" VALUES(23,'jttgtdxgde68','race:3K6TWV');
INSERT INTO "changes" VALUES(24,'jttgtdxgde68','race:3K6TWV');
INSERT INTO "changes" VALUES(25,'jttgtdxgde68','player:246925ba3224d5ca player:2e7cc5d9875613bd race:3K6TWV');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','ADAC/CDDC/ABDA/BCBB/-/-',12,4.44786334346660133104e-03,3);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'ADA/CDDC/ABDA/BCBB/C/-',0,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('wjb86f15tadk','f36b410157b740f79f907ccb9b3b641492fbfba2f9dffd0abde2bddf39c7f9af',1799064840500);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0h0rrawanp5',0,'edqeh5njda2v','easy','2027-01-04',12,12,13,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 13 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030pp8ss7c0db',0,'81ag834shk9d','easy','2027-01-04',12,13,13,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
13 moves (par 12) · 13 pours · 1 hint · 1:00 · streak 1
🟩🟥🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99x3045gh7bqrzt',0,'81ag834shk9d','easy',NULL,10,10,10,0,40000,1799064228000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg99x30n9bng9jtpb',0,'edqeh5njda2v','easy',NULL,10,10,10,0,20000,1799064208000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9b72rs0mdmtf6z3',0,'wjb86f15tadk','easy',NULL,13,13,13,0,6500,1799064237500,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "friend_groups" VALUES('4JY6Q3EDJA8J','Tuesday club');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0h0rrawanp5','edqeh5njda2v','daily','ADAC/CDDC/ABDA/BCBB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1);
INSERT INTO "games" VALUES('1mbg96030pp8ss7c0db','81ag834shk9d','daily','ADAC/CDDC/ABDA/BCBB/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1);
INSERT INTO "games" VALUES('1mbg99x3045gh7bqrzt','81ag834shk9d','race','CDDA/DBBB/CADC/AABC/-/-',10,'easy',NULL,'XQ8QKF',1799064188000,1,1);
INSERT INTO "games" VALUES('1mbg99x30n9bng9jtpb','edqeh5njda2v','race','CDDA/DBBB/CADC/AABC/-/-',10,'easy',NULL,'XQ8QKF',1799064188000,1,1);
INSERT INTO "games" VALUES('1mbg9b72rs0mdmtf6z3','wjb86f15tadk','race','CADA/ADCB/DCBD/CBBA/-/-',13,'easy',NULL,'FGZSMW',1799064231000,1,1);
INSERT INTO "games" VALUES('1mbg9bgbm76qkm3vj8p','edqeh5njda2v','race','BECB/AAEF/CFED/DEFA/BFCD/ACDB/-/-',19,'medium',NULL,'3K6TWV',1799064240500,1,0);
INSERT INTO "games" VALUES('1mbg9bgbmkrzzgppaaz','81ag834shk9d','race','BECB/AAEF/CFED/DEFA/BFCD/ACDB/-/-',19,'medium',NULL,'3K6TWV',1799064240500,1,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('4JY6Q3EDJA8J','81ag834shk9d');
INSERT INTO "group_members" VALUES('4JY6Q3EDJA8J','edqeh5njda2v');
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2027-01-04',4);
INSERT INTO "leaderboards" VALUES('rating',2);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',4);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',4);
INSERT INTO "leaderboards" VALUES('streak:2027-01-06',4);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',4);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('gympwpe0kamt',4);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('81ag834shk9d','2027-01-04','1mbg96030pp8ss7c0db',0,1799064120000,0);
INSERT INTO "player_days" VALUES('edqeh5njda2v','2027-01-04','1mbg945g0h0rrawanp5',0,1799064060000,1);
INSERT INTO "player_days" VALUES('wjb86f15tadk','2027-01-04',NULL,1,NULL,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "players" VALUES('81ag834shk9d','Bo','bo',0,0,1,1799064000000,1799064000000);
INSERT INTO "players" VALUES('edqeh5njda2v','Ada','ada',0,0,1,1799064000000,1799064000000);
INSERT INTO "players" VALUES('wjb86f15tadk','Çelik','çelik',1,0,1,1799064000000,1799064000000);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('81ag834shk9d','gympwpe0kamt');
INSERT INTO "presence" VALUES('edqeh5njda2v','gympwpe0kamt');
INSERT INTO "presence" VALUES('wjb86f15tadk','gympwpe0kamt');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(3,'ghhy34e2xpj9');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('81ag834shk9d','3K6TWV');
INSERT INTO "race_mentions" VALUES('81ag834shk9d','XQ8QKF');
INSERT INTO "race_mentions" VALUES('edqeh5njda2v','3K6TWV');
INSERT INTO "race_mentions" VALUES('edqeh5njda2v','XQ8QKF');
INSERT INTO "race_mentions" VALUES('wjb86f15tadk','FGZSMW');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('81ag834shk9d',2.23646105068595026912e+01,8.06590141354368,1,1799064228000,'3K6TWV','BECB/AAEF/CFED/DEFA/BFCD/ACDB/-/-',NULL);
INSERT INTO "racers" VALUES('edqeh5njda2v',2.76353894931404973087e+01,8.06590141354368,1,1799064228000,'3K6TWV','BECB/AAEF/CFED/DEFA/BFCD/ACDB/-/-',NULL);
INSERT INTO "racers" VALUES('wjb86f15tadk',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('XQ8QKF',NULL,'{"code":"XQ8QKF","size":"easy","daily":false,"expires_at":1799065085000,"quick":true,"seats":[{"player":"edqeh5njda2v","ready":true,"game":"1mbg99x30n9bng9jtpb","place":1,"time_ms":20000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"81ag834shk9d","ready":true,"game":"1mbg99x3045gh7bqrzt","place":2,"time_ms":40000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064188000,"ends_at":1799064228000,"deal":["CDDA/DBBB/CADC/AABC/-/-",10,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('FGZSMW',NULL,'{"code":"FGZSMW","size":"easy","daily":false,"expires_at":1799065128000,"seats":[{"player":"wjb86f15tadk","ready":true,"game":"1mbg9b72rs0mdmtf6z3","place":1,"time_ms":6500,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4}},{"player":"bot-FGZSMW","kind":"bot","ready":true,"game":"FGZSMW-bot","place":2,"final":{"moves":2,"pours":2,"fewest":13,"sorted":0},"script":[[1,"pour",2,4,12,3256],[2,"pour",2,5,11,4479],[3,"pour",1,5,10,7478],[4,"pour",1,2,9,9443],[5,"pour",1,4,8,11732],[6,"pour",3,1,7,13818],[7,"pour",3,5,6,16257],[8,"pour",3,2,5,19842],[9,"pour",0,1,4,21190],[10,"pour",0,4,3,21803],[11,"pour",0,1,2,23695],[12,"pour",2,0,1,25018],[13,"pour",4,2,0,25700]]}],"revision":3,"state":"finished","starts_at":1799064231000,"ends_at":1799064237500,"deal":["CADA/ADCB/DCBD/CBBA/-/-",13,"easy",null]}');
INSERT INTO "races" VALUES('3K6TWV',1799064840500,'{"code":"3K6TWV","size":"medium","daily":false,"expires_at":1799065137500,"host":"edqeh5njda2v","seats":[{"player":"edqeh5njda2v","ready":true,"game":"1mbg9bgbm76qkm3vj8p"},{"player":"81ag834shk9d","ready":true,"game":"1mbg9bgbmkrzzgppaaz"}],"revision":5,"state":"running","starts_at":1799064240500,"ends_at":1799064840500,"deal":["BECB/AAEF/CFED/DEFA/BFCD/ACDB/-/-",19,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','81ag834shk9d','edqeh5njda2v',1);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',4,'cff0dc4cd12e3472');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',4,'cff0dc4cd12e3472');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',4,'cff0dc4cd12e3472');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',4,'cff0dc4cd12e3472');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',4,'cff0dc4cd12e3472');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    flagged BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('81ag834shk9d','2027-01-04','1mbg96030pp8ss7c0db',12,13,13,1,60000,2,0,0);
INSERT INTO "results" VALUES('edqeh5njda2v','2027-01-04','1mbg945g0h0rrawanp5',12,12,13,0,60000,1,0,0);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('81ag834shk9d','3K6TWV');
INSERT INTO "seats" VALUES('81ag834shk9d','XQ8QKF');
INSERT INTO "seats" VALUES('edqeh5njda2v','3K6TWV');
INSERT INTO "seats" VALUES('edqeh5njda2v','XQ8QKF');
INSERT INTO "seats" VALUES('wjb86f15tadk','FGZSMW');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('81ag834shk9d','day:2027-01-04','1 00013 00013 000060000 0000000002 1 1mbg96030pp8ss7c0db 81ag834shk9d',2);
INSERT INTO "standings" VALUES('81ag834shk9d','rating','98604 01799064228000 1 81ag834shk9d',2);
INSERT INTO "standings" VALUES('81ag834shk9d','streak:2027-01-04','99998 01799064120000 81ag834shk9d',2);
INSERT INTO "standings" VALUES('81ag834shk9d','streak:2027-01-05','99998 01799064120000 81ag834shk9d',2);
INSERT INTO "standings" VALUES('81ag834shk9d','streak:2027-01-06','99998 01799064120000 81ag834shk9d',2);
INSERT INTO "standings" VALUES('81ag834shk9d','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000002 1 81ag834shk9d',2);
INSERT INTO "standings" VALUES('edqeh5njda2v','day:2027-01-04','0 00012 00013 000060000 0000000001 0 1mbg945g0h0rrawanp5 edqeh5njda2v',1);
INSERT INTO "standings" VALUES('edqeh5njda2v','rating','98394 01799064228000 1 edqeh5njda2v',1);
INSERT INTO "standings" VALUES('edqeh5njda2v','streak:2027-01-04','99998 01799064060000 edqeh5njda2v',1);
INSERT INTO "standings" VALUES('edqeh5njda2v','streak:2027-01-05','99998 01799064060000 edqeh5njda2v',1);
INSERT INTO "standings" VALUES('edqeh5njda2v','streak:2027-01-06','99998 01799064060000 edqeh5njda2v',1);
INSERT INTO "standings" VALUES('edqeh5njda2v','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000001 0 edqeh5njda2v',1);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('3b4ac9da80a3e9ebc3c2f4723119b3fbf3a3a4a8ff621d001d47ab284962be85','edqeh5njda2v',1799064000000);
INSERT INTO "tokens" VALUES('810d7530cf3969a5dc48d9055c5981f99430520922104a78ce7970798eccc3df','wjb86f15tadk',1799064000000);
INSERT INTO "tokens" VALUES('b51020657ea434f3d8682aaef648b6b3f76c7455e818716433ec6581ff9ac5c2','81ag834shk9d',1799064000000);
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
