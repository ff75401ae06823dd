BEGIN TRANSACTION;
CREATE TABLE actions (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq)
) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',4,'pour',1,5,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',5,'pour',0,1,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',6,'pour',2,4,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',7,'pour',2,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',8,'pour',2,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',9,'pour',0,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',10,'pour',4,0,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',11,'pour',3,2,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',12,'pour',3,1,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',13,'pour',3,5,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0r7359tz0qh',14,'pour',3,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',2,'pour',3,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',3,'pour',0,5,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',4,'pour',0,3,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',5,'pour',0,4,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',6,'pour',2,0,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',7,'pour',5,0,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',8,'pour',2,4,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',9,'pour',2,0,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',10,'pour',4,2,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',11,'pour',1,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',12,'pour',3,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',13,'pour',3,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030zmsxm4b9z4',14,'pour',3,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',1,'pour',1,4,9,1799064150000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',2,'pour',1,5,8,1799064152000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',3,'pour',2,1,7,1799064154000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',4,'pour',0,2,6,1799064156000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',5,'pour',0,5,5,1799064158000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',6,'pour',0,4,4,1799064160000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',7,'pour',1,0,3,1799064162000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',8,'pour',3,5,2,1799064164000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',9,'pour',3,4,1,1799064166000);
INSERT INTO "actions" VALUES('1mbg982g0k39c4ks5bd',10,'pour',3,2,0,1799064168000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',1,'pour',1,4,9,1799064130000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',2,'pour',1,5,8,1799064132000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',3,'pour',2,1,7,1799064134000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',4,'pour',0,2,6,1799064136000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',5,'pour',0,5,5,1799064138000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',6,'pour',0,4,4,1799064140000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',7,'pour',1,0,3,1799064142000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',8,'pour',3,5,2,1799064144000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',9,'pour',3,4,1,1799064146000);
INSERT INTO "actions" VALUES('1mbg982g0qe6wjstjwh',10,'pour',3,2,0,1799064148000);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',1,'pour',2,4,10,1799064171500);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',2,'pour',3,4,9,1799064172000);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',3,'pour',0,2,8,1799064172500);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',4,'pour',2,3,7,1799064173000);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',5,'pour',1,2,6,1799064173500);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',6,'pour',1,0,5,1799064174000);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',7,'pour',1,5,4,1799064174500);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',8,'pour',0,1,3,1799064175000);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',9,'pour',2,0,2,1799064175500);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',10,'pour',3,5,1,1799064176000);
INSERT INTO "actions" VALUES('1mbg99cfrdg9mk12hb0',11,'pour',4,3,0,1799064176500);
INSERT INTO "actions" VALUES('1mbg99mscgrvp7gdz3z',1,'pour',0,6,18,1799064179500);
INSERT INTO "actions" VALUES('1mbg99mscgrvp7gdz3z',2,'pour',4,6,17,1799064179500);
INSERT INTO "actions" VALUES('1mbg99mscgrvp7gdz3z',3,'pour',3,0,16,1799064179500);
CREATE TABLE boards (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "boards" VALUES('day:2027-01-04',2);
INSERT INTO "boards" VALUES('rating',2);
INSERT INTO "boards" VALUES('streak:2027-01-04',2);
INSERT INTO "boards" VALUES('streak:2027-01-05',2);
INSERT INTO "boards" VALUES('week:2027-01-04',2);
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'9s428zn7jea2','board:streak:2027-01-04 board:streak:2027-01-05 board:day:2027-01-04 board:week:2027-01-04 player:e74mp7eks491');
INSERT INTO "changes" VALUES(2,'9s428zn7jea2','board:streak:2027-01-04 board:streak:2027-01-05 board:day:2027-01-04 board:week:2027-01-04 player:ysq85dds08dp');
INSERT INTO "changes" VALUES(3,'9s428zn7jea2','player:jmrgvwef8ptg');
INSERT INTO "changes" VALUES(4,'9s428zn7jea2','boards');
INSERT INTO "changes" VALUES(5,'9s428zn7jea2','boards');
INSERT INTO "changes" VALUES(6,'9s428zn7jea2','player:e74mp7eks491');
INSERT INTO "changes" VALUES(7,'9s428zn7jea2','player:ysq85dds08dp');
INSERT INTO "changes" VALUES(8,'9s428zn7jea2','player:e74mp7eks491 player:ysq85dds08dp race:BZRFCU');
INSERT INTO "changes" VALUES(9,'9s428zn7jea2','player:e74mp7eks491 player:ysq85dds08dp race:BZRFCU');
INSERT INTO "changes" VALUES(10,'9s428zn7jea2','player:e74mp7eks491 race:BZRFCU');
INSERT INTO "changes" VALUES(11,'9s428zn7jea2','player:ysq85dds08dp player:e74mp7eks491 board:rating race:BZRFCU');
INSERT INTO "changes" VALUES(12,'9s428zn7jea2','player:jmrgvwef8ptg');
INSERT INTO "changes" VALUES(13,'9s428zn7jea2','player:jmrgvwef8ptg race:BSH3AN');
INSERT INTO "changes" VALUES(14,'9s428zn7jea2','player:jmrgvwef8ptg race:BSH3AN');
INSERT INTO "changes" VALUES(15,'9s428zn7jea2','player:jmrgvwef8ptg race:BSH3AN');
INSERT INTO "changes" VALUES(16,'9s428zn7jea2','player:e74mp7eks491 race:JZBRMG');
INSERT INTO "changes" VALUES(17,'9s428zn7jea2','player:ysq85dds08dp race:JZBRMG');
INSERT INTO "changes" VALUES(18,'9s428zn7jea2','race:JZBRMG');
INSERT INTO "changes" VALUES(19,'9s428zn7jea2','race:JZBRMG');
INSERT INTO "changes" VALUES(20,'9s428zn7jea2','player:e74mp7eks491 player:ysq85dds08dp race:JZBRMG');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','BCAB/ADDD/CBCB/ADAC/-/-',12,6.37312449690881615421e-03,2);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'BCAB/ADDD/CBCB/ADAC/-/-',3,4,1);
CREATE TABLE device_codes (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL);
INSERT INTO "device_codes" VALUES('jmrgvwef8ptg','190051bc9704674c7f2e6dabcc8e2fef785eeb8a029512e45092a0ebcb8edd3b',1799064779500);
CREATE TABLE finishes (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0r7359tz0qh',0,'e74mp7eks491','easy','2027-01-04',12,12,13,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 13 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030zmsxm4b9z4',0,'ysq85dds08dp','easy','2027-01-04',12,13,13,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
13 moves (par 12) · 13 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg982g0k39c4ks5bd',0,'ysq85dds08dp','easy',NULL,10,10,10,0,40000,1799064168000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg982g0qe6wjstjwh',0,'e74mp7eks491','easy',NULL,10,10,10,0,20000,1799064148000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg99cfrdg9mk12hb0',0,'jmrgvwef8ptg','easy',NULL,11,11,11,0,5500,1799064176500,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "friend_groups" VALUES('GH7M2RR63CW4','Tuesday club');
CREATE TABLE games (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0r7359tz0qh','e74mp7eks491','daily','BCAB/ADDD/CBCB/ADAC/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1);
INSERT INTO "games" VALUES('1mbg96030zmsxm4b9z4','ysq85dds08dp','daily','BCAB/ADDD/CBCB/ADAC/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1);
INSERT INTO "games" VALUES('1mbg982g0k39c4ks5bd','ysq85dds08dp','race','BADC/BDAA/CCBB/CADD/-/-',10,'easy',NULL,'BZRFCU',1799064128000,1,1);
INSERT INTO "games" VALUES('1mbg982g0qe6wjstjwh','e74mp7eks491','race','BADC/BDAA/CCBB/CADD/-/-',10,'easy',NULL,'BZRFCU',1799064128000,1,1);
INSERT INTO "games" VALUES('1mbg99cfrdg9mk12hb0','jmrgvwef8ptg','race','DAAB/ABAD/DDBC/CBCC/-/-',11,'easy',NULL,'BSH3AN',1799064171000,1,1);
INSERT INTO "games" VALUES('1mbg99msc2k27hb3qmf','ysq85dds08dp','race','BCED/FEFB/CADA/ACDE/BFCD/EFBA/-/-',19,'medium',NULL,'JZBRMG',1799064179500,1,0);
INSERT INTO "games" VALUES('1mbg99mscgrvp7gdz3z','e74mp7eks491','race','BCED/FEFB/CADA/ACDE/BFCD/EFBA/-/-',19,'medium',NULL,'JZBRMG',1799064179500,1,0);
CREATE TABLE group_members (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player)) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('GH7M2RR63CW4','e74mp7eks491');
INSERT INTO "group_members" VALUES('GH7M2RR63CW4','ysq85dds08dp');
CREATE TABLE player_days (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day)
) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('e74mp7eks491','2027-01-04','1mbg945g0r7359tz0qh',0,1799064060000,1);
INSERT INTO "player_days" VALUES('jmrgvwef8ptg','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('ysq85dds08dp','2027-01-04','1mbg96030zmsxm4b9z4',0,1799064120000,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_finished BIGINT NOT NULL DEFAULT 0,
    mu DOUBLE PRECISION NOT NULL, sigma DOUBLE PRECISION NOT NULL,
    rated_races BIGINT NOT NULL DEFAULT 0, rated_at BIGINT NOT NULL DEFAULT 0,
    race TEXT, racing_deal TEXT, ticket TEXT, created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "players" VALUES('e74mp7eks491','Ada','ada',0,0,1,2.76353894931404973087e+01,8.06590141354368,1,1799064168000,'JZBRMG','BCED/FEFB/CADA/ACDE/BFCD/EFBA/-/-',NULL,1799064000000,1799064000000);
INSERT INTO "players" VALUES('jmrgvwef8ptg','Çelik','çelik',1,0,1,25.0,8.33333333333333392545e+00,0,0,NULL,NULL,NULL,1799064000000,1799064000000);
INSERT INTO "players" VALUES('ysq85dds08dp','Bo','bo',0,0,1,2.23646105068595026912e+01,8.06590141354368,1,1799064168000,'JZBRMG','BCED/FEFB/CADA/ACDE/BFCD/EFBA/-/-',NULL,1799064000000,1799064000000);
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(1,'9sv1my573yv3');
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('BZRFCU',NULL,'{"code":"BZRFCU","size":"easy","daily":false,"expires_at":1799065025000,"quick":true,"seats":[{"player":"e74mp7eks491","ready":true,"game":"1mbg982g0qe6wjstjwh","place":1,"time_ms":20000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"rating":1605,"rating_change":105},{"player":"ysq85dds08dp","ready":true,"game":"1mbg982g0k39c4ks5bd","place":2,"time_ms":40000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064128000,"ends_at":1799064168000,"deal":["BADC/BDAA/CCBB/CADD/-/-",10,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('BSH3AN',NULL,'{"code":"BSH3AN","size":"easy","daily":false,"expires_at":1799065068000,"seats":[{"player":"jmrgvwef8ptg","ready":true,"game":"1mbg99cfrdg9mk12hb0","place":1,"time_ms":5500,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"bot-BSH3AN","kind":"bot","ready":true,"game":"BSH3AN-bot","place":2,"final":{"moves":2,"pours":2,"fewest":11,"sorted":0},"script":[[1,"pour",3,4,10,2679],[2,"pour",0,5,9,4301],[3,"pour",2,4,8,7713],[4,"pour",2,5,7,8955],[5,"pour",3,5,6,11506],[6,"pour",1,2,5,12909],[7,"pour",3,4,4,14961],[8,"pour",1,0,3,16694],[9,"pour",1,5,2,17805],[10,"pour",0,3,2,18759],[11,"undo",null,null,2,22617],[12,"pour",0,1,1,23367],[13,"pour",0,2,0,24837]]}],"revision":3,"state":"finished","starts_at":1799064171000,"ends_at":1799064176500,"deal":["DAAB/ABAD/DDBC/CBCC/-/-",11,"easy",null]}');
INSERT INTO "races" VALUES('JZBRMG',1799064779500,'{"code":"JZBRMG","size":"medium","daily":false,"expires_at":1799065076500,"host":"e74mp7eks491","seats":[{"player":"e74mp7eks491","ready":true,"game":"1mbg99mscgrvp7gdz3z"},{"player":"ysq85dds08dp","ready":true,"game":"1mbg99msc2k27hb3qmf"}],"revision":5,"state":"running","starts_at":1799064179500,"ends_at":1799064779500,"deal":["BCED/FEFB/CADA/ACDE/BFCD/EFBA/-/-",19,"medium",null]}');
CREATE TABLE rated_pairs (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high)
) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','e74mp7eks491','ysq85dds08dp',1);
CREATE TABLE results (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    flagged BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day)
) WITHOUT ROWID;
INSERT INTO "results" VALUES('e74mp7eks491','2027-01-04','1mbg945g0r7359tz0qh',12,12,13,0,60000,1,0,0);
INSERT INTO "results" VALUES('ysq85dds08dp','2027-01-04','1mbg96030zmsxm4b9z4',12,13,13,1,60000,2,0,0);
CREATE TABLE seats (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race)) WITHOUT ROWID;
INSERT INTO "seats" VALUES('e74mp7eks491','BZRFCU');
INSERT INTO "seats" VALUES('e74mp7eks491','JZBRMG');
INSERT INTO "seats" VALUES('jmrgvwef8ptg','BSH3AN');
INSERT INTO "seats" VALUES('ysq85dds08dp','BZRFCU');
INSERT INTO "seats" VALUES('ysq85dds08dp','JZBRMG');
CREATE TABLE standings (
    player TEXT NOT NULL, board TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, board)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES('e74mp7eks491','day:2027-01-04','0 00012 00013 000060000 0000000001 0 1mbg945g0r7359tz0qh e74mp7eks491',1);
INSERT INTO "standings" VALUES('e74mp7eks491','rating','98394 01799064168000 1 e74mp7eks491',1);
INSERT INTO "standings" VALUES('e74mp7eks491','streak:2027-01-04','99998 01799064060000 e74mp7eks491',1);
INSERT INTO "standings" VALUES('e74mp7eks491','streak:2027-01-05','99998 01799064060000 e74mp7eks491',1);
INSERT INTO "standings" VALUES('e74mp7eks491','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000001 0 e74mp7eks491',1);
INSERT INTO "standings" VALUES('ysq85dds08dp','day:2027-01-04','1 00013 00013 000060000 0000000002 1 1mbg96030zmsxm4b9z4 ysq85dds08dp',2);
INSERT INTO "standings" VALUES('ysq85dds08dp','rating','98604 01799064168000 1 ysq85dds08dp',2);
INSERT INTO "standings" VALUES('ysq85dds08dp','streak:2027-01-04','99998 01799064120000 ysq85dds08dp',2);
INSERT INTO "standings" VALUES('ysq85dds08dp','streak:2027-01-05','99998 01799064120000 ysq85dds08dp',2);
INSERT INTO "standings" VALUES('ysq85dds08dp','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000002 1 ysq85dds08dp',2);
CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('0370eff42865fd04763c719b3d86c6c47ecbdf7b4042ad1cf9b76b5e4252f5f4','jmrgvwef8ptg',1799064000000);
INSERT INTO "tokens" VALUES('4642c12ad41bc537160fe1b2f772ee629d31d49d1eac9d1758e4dfacc28c18d4','ysq85dds08dp',1799064000000);
INSERT INTO "tokens" VALUES('740cf624f0fb2fc6af815029c24facbd0daf1e30e26eb81a6cdf038fec03db3d','e74mp7eks491',1799064000000);
CREATE INDEX players_idle ON players (seen_at) WHERE has_finished = 0 AND banned = 0;
CREATE INDEX tokens_player ON tokens (player);
CREATE INDEX games_player ON games (player, id);
CREATE INDEX games_abandoned ON games (started_at) WHERE finished = 0 AND kind = 'practice';
CREATE INDEX finishes_player ON finishes (player);
CREATE INDEX finishes_ghosts ON finishes (ghost_pool, finished_at) WHERE ghost_pool IS NOT NULL;
CREATE INDEX results_flagged ON results (day, serial) WHERE flagged = 1 AND removed = 0;
CREATE INDEX standings_changes ON standings (board, version);
CREATE INDEX races_due ON races (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX group_members_player ON group_members (player);
COMMIT;
