BEGIN TRANSACTION;
CREATE TABLE actions (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq)
) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',4,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',5,'pour',0,1,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',6,'pour',2,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',7,'pour',2,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',8,'pour',2,5,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',9,'pour',1,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',10,'pour',0,1,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',11,'pour',4,0,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',12,'pour',3,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',13,'pour',3,5,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g02hss653hwy',14,'pour',3,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',3,'pour',0,5,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',4,'pour',1,4,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',5,'pour',1,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',6,'pour',0,1,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',7,'pour',4,0,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',8,'pour',3,5,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',9,'pour',2,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',10,'pour',2,1,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',11,'pour',2,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',12,'pour',5,2,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',13,'pour',3,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030krq4vph6sy',14,'pour',3,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',1,'pour',3,4,11,1799064130000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',2,'pour',2,3,10,1799064132000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',3,'pour',1,2,9,1799064134000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',4,'pour',1,4,8,1799064136000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',5,'pour',1,3,7,1799064138000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',6,'pour',0,1,6,1799064140000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',7,'pour',0,4,5,1799064142000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',8,'pour',0,1,4,1799064144000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',9,'pour',3,0,3,1799064146000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',10,'pour',2,3,2,1799064148000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',11,'pour',2,1,1,1799064150000);
INSERT INTO "actions" VALUES('1mbg982g0janphg9b88',12,'pour',3,2,0,1799064152000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',1,'pour',3,4,11,1799064154000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',2,'pour',2,3,10,1799064156000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',3,'pour',1,2,9,1799064158000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',4,'pour',1,4,8,1799064160000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',5,'pour',1,3,7,1799064162000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',6,'pour',0,1,6,1799064164000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',7,'pour',0,4,5,1799064166000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',8,'pour',0,1,4,1799064168000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',9,'pour',3,0,3,1799064170000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',10,'pour',2,3,2,1799064172000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',11,'pour',2,1,1,1799064174000);
INSERT INTO "actions" VALUES('1mbg982g0yhhadq2mvk',12,'pour',3,2,0,1799064176000);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',1,'pour',3,4,11,1799064179500);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',2,'pour',1,3,10,1799064180000);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',3,'pour',1,4,9,1799064180500);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',4,'pour',2,1,8,1799064181000);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',5,'pour',0,2,7,1799064181500);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',6,'pour',0,4,6,1799064182000);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',7,'pour',1,0,5,1799064182500);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',8,'pour',3,1,4,1799064183000);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',9,'pour',2,3,3,1799064183500);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',10,'pour',2,0,2,1799064184000);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',11,'pour',3,2,1,1799064184500);
INSERT INTO "actions" VALUES('1mbg99m9r459prkwnk1',12,'pour',3,1,0,1799064185000);
INSERT INTO "actions" VALUES('1mbg99x30383ggs5nhy',1,'pour',0,6,14,1799064188000);
INSERT INTO "actions" VALUES('1mbg99x30383ggs5nhy',2,'pour',1,6,13,1799064188000);
INSERT INTO "actions" VALUES('1mbg99x30383ggs5nhy',3,'pour',0,7,12,1799064188000);
CREATE TABLE boards (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "boards" VALUES('day:2027-01-04',2);
INSERT INTO "boards" VALUES('rating',2);
INSERT INTO "boards" VALUES('streak:2027-01-04',2);
INSERT INTO "boards" VALUES('streak:2027-01-05',2);
INSERT INTO "boards" VALUES('week:2027-01-04',2);
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'s021sfb21rhr','board:streak:2027-01-04 board:streak:2027-01-05 board:day:2027-01-04 board:week:2027-01-04 player:rb035y0kc9fn');
INSERT INTO "changes" VALUES(2,'s021sfb21rhr','board:streak:2027-01-04 board:streak:2027-01-05 board:day:2027-01-04 board:week:2027-01-04 player:mz164ztgy359');
INSERT INTO "changes" VALUES(3,'s021sfb21rhr','player:cypf30d2vcpm');
INSERT INTO "changes" VALUES(4,'s021sfb21rhr','boards');
INSERT INTO "changes" VALUES(5,'s021sfb21rhr','boards');
INSERT INTO "changes" VALUES(6,'s021sfb21rhr','player:rb035y0kc9fn');
INSERT INTO "changes" VALUES(7,'s021sfb21rhr','player:mz164ztgy359');
INSERT INTO "changes" VALUES(8,'s021sfb21rhr','player:rb035y0kc9fn player:mz164ztgy359 race:KRDJ9N');
INSERT INTO "changes" VALUES(9,'s021sfb21rhr','player:rb035y0kc9fn player:mz164ztgy359 race:KRDJ9N');
INSERT INTO "changes" VALUES(10,'s021sfb21rhr','player:rb035y0kc9fn race:KRDJ9N');
INSERT INTO "changes" VALUES(11,'s021sfb21rhr','player:mz164ztgy359 player:rb035y0kc9fn board:rating race:KRDJ9N');
INSERT INTO "changes" VALUES(12,'s021sfb21rhr','player:cypf30d2vcpm');
INSERT INTO "changes" VALUES(13,'s021sfb21rhr','player:cypf30d2vcpm race:RZ7R9J');
INSERT INTO "changes" VALUES(14,'s021sfb21rhr','player:cypf30d2vcpm race:RZ7R9J');
INSERT INTO "changes" VALUES(15,'s021sfb21rhr','player:cypf30d2vcpm race:RZ7R9J');
INSERT INTO "changes" VALUES(16,'s021sfb21rhr','player:rb035y0kc9fn race:GN258R');
INSERT INTO "changes" VALUES(17,'s021sfb21rhr','player:mz164ztgy359 race:GN258R');
INSERT INTO "changes" VALUES(18,'s021sfb21rhr','race:GN258R');
INSERT INTO "changes" VALUES(19,'s021sfb21rhr','race:GN258R');
INSERT INTO "changes" VALUES(20,'s021sfb21rhr','player:rb035y0kc9fn player:mz164ztgy359 race:GN258R');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DCAD/CCAD/ABCB/DBBA/-/-',12,8.70563462975210665406e-03,2);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'DCA/CCAD/ABCB/DBBA/D/-',0,5,1);
CREATE TABLE device_codes (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL);
INSERT INTO "device_codes" VALUES('cypf30d2vcpm','d3ea9366e1fe5e13351cee249ed44523ec69d64fd5ab066f072f789b8b124a9c',1799064788000);
CREATE TABLE finishes (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g02hss653hwy',0,'rb035y0kc9fn','easy','2027-01-04',12,12,13,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 13 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030krq4vph6sy',0,'mz164ztgy359','easy','2027-01-04',12,13,13,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
13 moves (par 12) · 13 pours · 1 hint · 1:00 · streak 1
🟩🟥🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg982g0janphg9b88',0,'rb035y0kc9fn','easy',NULL,12,12,12,0,24000,1799064152000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg982g0yhhadq2mvk',0,'mz164ztgy359','easy',NULL,12,12,12,0,48000,1799064176000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg99m9r459prkwnk1',0,'cypf30d2vcpm','easy',NULL,12,12,12,0,6000,1799064185000,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "friend_groups" VALUES('ZF7KZ4PX5WQ7','Tuesday club');
CREATE TABLE games (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g02hss653hwy','rb035y0kc9fn','daily','DCAD/CCAD/ABCB/DBBA/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1);
INSERT INTO "games" VALUES('1mbg96030krq4vph6sy','mz164ztgy359','daily','DCAD/CCAD/ABCB/DBBA/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1);
INSERT INTO "games" VALUES('1mbg982g0janphg9b88','rb035y0kc9fn','race','DBCB/BDCA/ABAD/ADCC/-/-',12,'easy',NULL,'KRDJ9N',1799064128000,1,1);
INSERT INTO "games" VALUES('1mbg982g0yhhadq2mvk','mz164ztgy359','race','DBCB/BDCA/ABAD/ADCC/-/-',12,'easy',NULL,'KRDJ9N',1799064128000,1,1);
INSERT INTO "games" VALUES('1mbg99m9r459prkwnk1','cypf30d2vcpm','race','ADDC/BADB/CACA/BCBD/-/-',12,'easy',NULL,'RZ7R9J',1799064179000,1,1);
INSERT INTO "games" VALUES('1mbg99x30383ggs5nhy','rb035y0kc9fn','race','CBFB/DDBB/CCEF/ADEF/AACF/EEDA/-/-',15,'medium',NULL,'GN258R',1799064188000,1,0);
INSERT INTO "games" VALUES('1mbg99x30tvsr51pc4c','mz164ztgy359','race','CBFB/DDBB/CCEF/ADEF/AACF/EEDA/-/-',15,'medium',NULL,'GN258R',1799064188000,1,0);
CREATE TABLE group_members (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player)) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('ZF7KZ4PX5WQ7','mz164ztgy359');
INSERT INTO "group_members" VALUES('ZF7KZ4PX5WQ7','rb035y0kc9fn');
CREATE TABLE player_days (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day)
) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('cypf30d2vcpm','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('mz164ztgy359','2027-01-04','1mbg96030krq4vph6sy',0,1799064120000,0);
INSERT INTO "player_days" VALUES('rb035y0kc9fn','2027-01-04','1mbg945g02hss653hwy',0,1799064060000,1);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_finished BIGINT NOT NULL DEFAULT 0,
    mu DOUBLE PRECISION NOT NULL, sigma DOUBLE PRECISION NOT NULL,
    rated_races BIGINT NOT NULL DEFAULT 0, rated_at BIGINT NOT NULL DEFAULT 0,
    race TEXT, racing_deal TEXT, ticket TEXT, created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "players" VALUES('cypf30d2vcpm','Çelik','çelik',1,0,1,25.0,8.33333333333333392545e+00,0,0,NULL,NULL,NULL,1799064000000,1799064000000);
INSERT INTO "players" VALUES('mz164ztgy359','Bo','bo',0,0,1,2.23646105068595026912e+01,8.06590141354368,1,1799064176000,'GN258R','CBFB/DDBB/CCEF/ADEF/AACF/EEDA/-/-',NULL,1799064000000,1799064000000);
INSERT INTO "players" VALUES('rb035y0kc9fn','Ada','ada',0,0,1,2.76353894931404973087e+01,8.06590141354368,1,1799064176000,'GN258R','CBFB/DDBB/CCEF/ADEF/AACF/EEDA/-/-',NULL,1799064000000,1799064000000);
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(1,'zx4gaw16m499');
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('KRDJ9N',NULL,'{"code":"KRDJ9N","size":"easy","daily":false,"expires_at":1799065025000,"quick":true,"seats":[{"player":"rb035y0kc9fn","ready":true,"game":"1mbg982g0janphg9b88","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"mz164ztgy359","ready":true,"game":"1mbg982g0yhhadq2mvk","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064128000,"ends_at":1799064176000,"deal":["DBCB/BDCA/ABAD/ADCC/-/-",12,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('RZ7R9J',NULL,'{"code":"RZ7R9J","size":"easy","daily":false,"expires_at":1799065076000,"seats":[{"player":"cypf30d2vcpm","ready":true,"game":"1mbg99m9r459prkwnk1","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-RZ7R9J","kind":"bot","ready":true,"game":"RZ7R9J-bot","place":2,"final":{"moves":2,"pours":2,"fewest":12,"sorted":0},"script":[[1,"pour",3,5,11,3944],[2,"pour",1,3,10,5842],[3,"pour",1,5,9,7674],[4,"pour",2,1,8,9270],[5,"pour",0,2,7,11803],[6,"pour",0,5,6,13188],[7,"pour",1,0,5,14950],[8,"pour",3,1,4,16626],[9,"pour",2,3,3,17828],[10,"pour",2,4,3,18375],[11,"undo",null,null,3,19267],[12,"pour",2,0,2,20428],[13,"pour",3,2,1,21258],[14,"pour",1,3,0,22155]]}],"revision":3,"state":"finished","starts_at":1799064179000,"ends_at":1799064185000,"deal":["ADDC/BADB/CACA/BCBD/-/-",12,"easy",null]}');
INSERT INTO "races" VALUES('GN258R',1799064788000,'{"code":"GN258R","size":"medium","daily":false,"expires_at":1799065085000,"host":"rb035y0kc9fn","seats":[{"player":"rb035y0kc9fn","ready":true,"game":"1mbg99x30383ggs5nhy"},{"player":"mz164ztgy359","ready":true,"game":"1mbg99x30tvsr51pc4c"}],"revision":5,"state":"running","starts_at":1799064188000,"ends_at":1799064788000,"deal":["CBFB/DDBB/CCEF/ADEF/AACF/EEDA/-/-",15,"medium",null]}');
CREATE TABLE rated_pairs (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high)
) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','mz164ztgy359','rb035y0kc9fn',1);
CREATE TABLE results (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    flagged BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day)
) WITHOUT ROWID;
INSERT INTO "results" VALUES('mz164ztgy359','2027-01-04','1mbg96030krq4vph6sy',12,13,13,1,60000,2,0,0);
INSERT INTO "results" VALUES('rb035y0kc9fn','2027-01-04','1mbg945g02hss653hwy',12,12,13,0,60000,1,0,0);
CREATE TABLE seats (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race)) WITHOUT ROWID;
INSERT INTO "seats" VALUES('cypf30d2vcpm','RZ7R9J');
INSERT INTO "seats" VALUES('mz164ztgy359','GN258R');
INSERT INTO "seats" VALUES('mz164ztgy359','KRDJ9N');
INSERT INTO "seats" VALUES('rb035y0kc9fn','GN258R');
INSERT INTO "seats" VALUES('rb035y0kc9fn','KRDJ9N');
CREATE TABLE standings (
    player TEXT NOT NULL, board TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, board)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES('mz164ztgy359','day:2027-01-04','1 00013 00013 000060000 0000000002 1 1mbg96030krq4vph6sy mz164ztgy359',2);
INSERT INTO "standings" VALUES('mz164ztgy359','rating','98604 01799064176000 1 mz164ztgy359',2);
INSERT INTO "standings" VALUES('mz164ztgy359','streak:2027-01-04','99998 01799064120000 mz164ztgy359',2);
INSERT INTO "standings" VALUES('mz164ztgy359','streak:2027-01-05','99998 01799064120000 mz164ztgy359',2);
INSERT INTO "standings" VALUES('mz164ztgy359','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000002 1 mz164ztgy359',2);
INSERT INTO "standings" VALUES('rb035y0kc9fn','day:2027-01-04','0 00012 00013 000060000 0000000001 0 1mbg945g02hss653hwy rb035y0kc9fn',1);
INSERT INTO "standings" VALUES('rb035y0kc9fn','rating','98394 01799064176000 1 rb035y0kc9fn',1);
INSERT INTO "standings" VALUES('rb035y0kc9fn','streak:2027-01-04','99998 01799064060000 rb035y0kc9fn',1);
INSERT INTO "standings" VALUES('rb035y0kc9fn','streak:2027-01-05','99998 01799064060000 rb035y0kc9fn',1);
INSERT INTO "standings" VALUES('rb035y0kc9fn','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000001 0 rb035y0kc9fn',1);
CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('134487e5d261842a8e64e813f43716adfef639b2469adfee16c95a9ddd918fa4','mz164ztgy359',1799064000000);
INSERT INTO "tokens" VALUES('3acbf947e867107f344e9fcf53b09fc03727c03ea2e5bfb993d7ad52e86ce6fa','rb035y0kc9fn',1799064000000);
INSERT INTO "tokens" VALUES('decfdc484adbf6794ad6f7a3a3c3b7745b9746eee68bb90d7471c09d7c4c4122','cypf30d2vcpm',1799064000000);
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
