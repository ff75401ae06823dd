BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',2,'pour',2,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',3,'pour',3,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',4,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',5,'pour',0,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',6,'pour',1,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',7,'pour',1,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',8,'pour',2,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',9,'pour',3,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03j3g6hp8cb',10,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',2,'undo',NULL,NULL,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',3,'pour',0,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',4,'pour',2,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',5,'pour',3,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',6,'pour',3,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',7,'pour',0,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',8,'pour',1,3,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',9,'pour',1,5,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',10,'pour',2,1,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',11,'pour',3,2,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0c1e6sjrby5',12,'pour',3,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',2,'pour',2,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',3,'pour',3,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',4,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',5,'pour',0,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',6,'pour',1,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',7,'pour',1,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',8,'pour',2,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',9,'pour',3,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vasn7qssmc',10,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',1,'hint',0,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',2,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',3,'pour',0,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',4,'pour',2,1,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',5,'pour',0,2,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',6,'pour',1,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',7,'pour',3,0,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',8,'pour',3,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',9,'pour',1,2,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',10,'pour',3,4,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',11,'pour',2,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030j3tygenk4x',12,'pour',4,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01rs392r2tf',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01rs392r2tf',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01rs392r2tf',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01rs392r2tf',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01rs392r2tf',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01rs392r2tf',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',1,'pour',0,4,7,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',2,'pour',0,5,6,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',3,'pour',4,0,5,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',4,'pour',3,5,4,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',5,'pour',2,3,3,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',6,'pour',2,0,2,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',7,'pour',1,2,1,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6r4wnfgs0vwh',8,'pour',3,1,0,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',1,'pour',0,4,7,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',2,'pour',0,5,6,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',3,'pour',4,0,5,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',4,'pour',3,5,4,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',5,'pour',2,3,3,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',6,'pour',2,0,2,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rf5g6d04qpp',7,'pour',1,2,1,1799064199000);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',1,'pour',0,4,9,1799064208800);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',2,'pour',2,4,8,1799064211000);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',3,'pour',3,4,7,1799064212800);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',4,'pour',0,3,6,1799064215000);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',5,'pour',0,2,5,1799064216800);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',6,'pour',3,0,4,1799064219000);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',7,'pour',3,2,3,1799064220800);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',8,'pour',1,3,2,1799064223000);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',9,'pour',2,1,1,1799064224800);
INSERT INTO "actions" VALUES('1mbg9afmrc34rxgw0zy',10,'pour',2,0,0,1799064227000);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',1,'pour',0,4,9,1799064228800);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',2,'pour',2,4,8,1799064231000);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',3,'pour',3,4,7,1799064232800);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',4,'pour',0,3,6,1799064235000);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',5,'pour',0,2,5,1799064236800);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',6,'pour',3,0,4,1799064239000);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',7,'pour',3,2,3,1799064240800);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',8,'pour',1,3,2,1799064243000);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',9,'pour',2,1,1,1799064244800);
INSERT INTO "actions" VALUES('1mbg9afmrdzgncj8w54',10,'pour',2,0,0,1799064247000);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',1,'pour',0,4,11,1799064248800);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',2,'pour',1,5,10,1799064251000);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',3,'pour',3,5,9,1799064252800);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',4,'pour',3,4,8,1799064255000);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',5,'pour',3,5,7,1799064256800);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',6,'pour',0,3,6,1799064259000);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',7,'pour',0,1,5,1799064260800);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',8,'pour',2,1,4,1799064263000);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',9,'pour',2,4,3,1799064264800);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',10,'pour',2,3,2,1799064267000);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',11,'pour',1,2,1,1799064268800);
INSERT INTO "actions" VALUES('1mbg9bpprxme3s9vrbs',12,'pour',3,1,0,1799064271000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',1,'pour',0,4,11,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',2,'pour',1,5,10,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',3,'pour',3,5,9,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',4,'pour',3,4,8,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',5,'pour',3,5,7,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',6,'pour',0,3,6,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',7,'pour',0,1,5,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',8,'pour',2,1,4,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',9,'pour',2,4,3,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',10,'pour',2,3,2,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',11,'pour',1,2,1,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2g8m3a2rp3zm',12,'pour',3,1,0,1799064278000);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',1,'pour',1,4,11,1799064279800);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',2,'pour',3,4,10,1799064282000);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',3,'pour',0,1,9,1799064283800);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',4,'pour',0,4,8,1799064286000);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',5,'pour',0,3,7,1799064287800);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',6,'pour',1,0,6,1799064290000);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',7,'pour',2,1,5,1799064291800);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',8,'pour',2,0,4,1799064294000);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',9,'pour',2,4,3,1799064295800);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',10,'pour',3,2,2,1799064298000);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',11,'pour',1,3,1,1799064299800);
INSERT INTO "actions" VALUES('1mbg9cmzgrz6p6e71qw',12,'pour',2,1,0,1799064302000);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',1,'pour',1,4,10,1799064305450);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',2,'pour',0,1,9,1799064306000);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',3,'pour',0,4,8,1799064306450);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',4,'pour',2,0,7,1799064307000);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',5,'pour',2,1,6,1799064307450);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',6,'pour',2,0,5,1799064308000);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',7,'pour',1,2,4,1799064308450);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',8,'pour',0,1,3,1799064309000);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',9,'pour',3,0,2,1799064309450);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',10,'pour',3,4,1,1799064310000);
INSERT INTO "actions" VALUES('1mbg9dfb8fdg4eh1873',11,'pour',3,0,0,1799064310500);
INSERT INTO "actions" VALUES('1mbg9dqmwk69ssb25zn',1,'pour',0,6,19,1799064313500);
INSERT INTO "actions" VALUES('1mbg9dqmwk69ssb25zn',2,'pour',2,7,18,1799064313500);
INSERT INTO "actions" VALUES('1mbg9dqmwk69ssb25zn',3,'pour',5,7,17,1799064313500);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('kgqpb2sycz4a','djkhv3f6x60p','ACDD/CABB/ACDA/CBDB/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('qe0svdegqcx4','kgqpb2sycz4a');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('qe0svdegqcx4',3,'1mbg9dfb8fdg4eh1873');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'p1zxk454w7j2','presence:8e9e2533885e5629');
INSERT INTO "changes" VALUES(2,'p1zxk454w7j2','presence:462b5f3605fcd0bf presence:ac34582cd895cd40');
INSERT INTO "changes" VALUES(3,'p1zxk454w7j2','player:8e9e2533885e5629 presence:e6f88fe5b9605c1f');
INSERT INTO "changes" VALUES(4,'p1zxk454w7j2','presence:8e9e2533885e5629');
INSERT INTO "changes" VALUES(5,'p1zxk454w7j2','player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(6,'p1zxk454w7j2','presence:ba9722bd745ad3b3');
INSERT INTO "changes" VALUES(7,'p1zxk454w7j2','player:bf343b151feb6c5f');
INSERT INTO "changes" VALUES(8,'p1zxk454w7j2','presence:bf343b151feb6c5f');
INSERT INTO "changes" VALUES(9,'p1zxk454w7j2','player:bf343b151feb6c5f leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(10,'p1zxk454w7j2','player:ba9722bd745ad3b3');
INSERT INTO "changes" VALUES(11,'p1zxk454w7j2','player:ba9722bd745ad3b3 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(12,'p1zxk454w7j2','player:ba9722bd745ad3b3');
INSERT INTO "changes" VALUES(13,'p1zxk454w7j2','player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(14,'p1zxk454w7j2','player:ba9722bd745ad3b3 leaderboards');
INSERT INTO "changes" VALUES(15,'p1zxk454w7j2','blocked-words');
INSERT INTO "changes" VALUES(16,'p1zxk454w7j2','presence:ba9722bd745ad3b3');
INSERT INTO "changes" VALUES(17,'p1zxk454w7j2','player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(18,'p1zxk454w7j2','presence:bf343b151feb6c5f');
INSERT INTO "changes" VALUES(19,'p1zxk454w7j2','player:8e9e2533885e5629 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(20,'p1zxk454w7j2','player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(21,'p1zxk454w7j2','player:ac34582cd895cd40 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(22,'p1zxk454w7j2','player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(23,'p1zxk454w7j2','player:462b5f3605fcd0bf');
INSERT INTO "changes" VALUES(24,'p1zxk454w7j2','player:e6f88fe5b9605c1f');
INSERT INTO "changes" VALUES(25,'p1zxk454w7j2','player:e6f88fe5b9605c1f leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(26,'p1zxk454w7j2','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:e6f88fe5b9605c1f');
INSERT INTO "changes" VALUES(27,'p1zxk454w7j2','group:hs1znrjcqfeq player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(28,'p1zxk454w7j2','presence:e6f88fe5b9605c1f');
INSERT INTO "changes" VALUES(29,'p1zxk454w7j2','group:hs1znrjcqfeq player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(30,'p1zxk454w7j2','group:hs1znrjcqfeq player:462b5f3605fcd0bf');
INSERT INTO "changes" VALUES(31,'p1zxk454w7j2','group:hs1znrjcqfeq player:462b5f3605fcd0bf');
INSERT INTO "changes" VALUES(32,'p1zxk454w7j2','group:hs1znrjcqfeq');
INSERT INTO "changes" VALUES(33,'p1zxk454w7j2','group:hs1znrjcqfeq');
INSERT INTO "changes" VALUES(34,'p1zxk454w7j2','event:W3CPHY player:8e9e2533885e5629 player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(35,'p1zxk454w7j2','event:368HYE player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(36,'p1zxk454w7j2','player:ac34582cd895cd40 event:368HYE');
INSERT INTO "changes" VALUES(37,'p1zxk454w7j2','player:462b5f3605fcd0bf event:368HYE');
INSERT INTO "changes" VALUES(38,'p1zxk454w7j2','event:368HYE event-listing:368HYE');
INSERT INTO "changes" VALUES(39,'p1zxk454w7j2','event:368HYE');
INSERT INTO "changes" VALUES(40,'p1zxk454w7j2','event:368HYE');
INSERT INTO "changes" VALUES(41,'p1zxk454w7j2','event:368HYE');
INSERT INTO "changes" VALUES(42,'p1zxk454w7j2','player:ac34582cd895cd40 event:368HYE');
INSERT INTO "changes" VALUES(43,'p1zxk454w7j2','event:368HYE');
INSERT INTO "changes" VALUES(44,'p1zxk454w7j2','event:368HYE events:round-end event-listing:368HYE');
INSERT INTO "changes" VALUES(45,'p1zxk454w7j2','player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(46,'p1zxk454w7j2','player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(47,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40 race:T7D7HV');
INSERT INTO "changes" VALUES(48,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(49,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40 race:T7D7HV');
INSERT INTO "changes" VALUES(50,'p1zxk454w7j2','player:8e9e2533885e5629 race:T7D7HV');
INSERT INTO "changes" VALUES(51,'p1zxk454w7j2','player:ac34582cd895cd40 player:8e9e2533885e5629 leaderboard:rating race:T7D7HV');
INSERT INTO "changes" VALUES(52,'p1zxk454w7j2','player:ac34582cd895cd40 player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(53,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(54,'p1zxk454w7j2','player:462b5f3605fcd0bf');
INSERT INTO "changes" VALUES(55,'p1zxk454w7j2','player:8e9e2533885e5629 player:462b5f3605fcd0bf');
INSERT INTO "changes" VALUES(56,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(57,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40');
INSERT INTO "changes" VALUES(58,'p1zxk454w7j2','player:ac34582cd895cd40 race:CJ4ACU');
INSERT INTO "changes" VALUES(59,'p1zxk454w7j2','player:ac34582cd895cd40 race:CJ4ACU');
INSERT INTO "changes" VALUES(60,'p1zxk454w7j2','player:ac34582cd895cd40 player:8e9e2533885e5629 race:CJ4ACU');
INSERT INTO "changes" VALUES(61,'p1zxk454w7j2','player:ac34582cd895cd40 player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(62,'p1zxk454w7j2','player:ac34582cd895cd40 player:8e9e2533885e5629');
INSERT INTO "changes" VALUES(63,'p1zxk454w7j2','player:462b5f3605fcd0bf');
INSERT INTO "changes" VALUES(64,'p1zxk454w7j2','player:462b5f3605fcd0bf race:UZBMA6');
INSERT INTO "changes" VALUES(65,'p1zxk454w7j2','player:462b5f3605fcd0bf race:UZBMA6');
INSERT INTO "changes" VALUES(66,'p1zxk454w7j2','player:462b5f3605fcd0bf race:UZBMA6');
INSERT INTO "changes" VALUES(67,'p1zxk454w7j2','player:8e9e2533885e5629 race:BZS8KN');
INSERT INTO "changes" VALUES(68,'p1zxk454w7j2','player:ac34582cd895cd40 race:BZS8KN');
INSERT INTO "changes" VALUES(69,'p1zxk454w7j2','race:BZS8KN');
INSERT INTO "changes" VALUES(70,'p1zxk454w7j2','race:BZS8KN');
INSERT INTO "changes" VALUES(71,'p1zxk454w7j2','player:8e9e2533885e5629 player:ac34582cd895cd40 race:BZS8KN');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064313500,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DCCC/DABB/BDAA/DBCA/-/-',10,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'DCCC/DABB/BDAA/DBCA/-/-',1,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('qe0svdegqcx4','1b8d2c2f0a8728a7ffc283b955db3aa8508194d017f5359f8ed587045f6e6183',1799064913500);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('kgqpb2sycz4a',969,1,'hws0qmcqh5tw','CADC/ADA/ADC/BDBC/BB/-',12,'blocks',1080,3,2,-31);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('kgqpb2sycz4a','djkhv3f6x60p','1mbg9cmzgrz6p6e71qw','ADCA/DBAC/DCAB/BBDC/-/-','easy',1,1799669102000);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('368HYE',1,'kgqpb2sycz4a','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6r4wnfgs0vwh","points":934,"time_ms":16000,"moves":8}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('368HYE',2,'qe0svdegqcx4','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rf5g6d04qpp","points":60,"sorted":3,"seq":7}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('368HYE','djkhv3f6x60p');
INSERT INTO "event_hosts" VALUES('W3CPHY','djkhv3f6x60p');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('W3CPHY','W3CPHY','hs1znrjcqfeq',0,1799064180000,1799150580000,NULL,'{"code":"W3CPHY","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"W3CPHY","scheduled_at":1799150580000,"version":1,"repeats":true}','djkhv3f6x60p','W3CPHY',NULL);
INSERT INTO "events" VALUES('368HYE','368HYE',NULL,0,1799064180000,NULL,NULL,'{"code":"368HYE","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"368HYE","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["ACAA/BBDD/DDAB/BCCC/-/-",8,"easy",null],"closed_at":1799064199000}],"is_ending":true,"entries":2}','djkhv3f6x60p','368HYE',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g03j3g6hp8cb',0,'cw8vrbjzr7ys','easy','2027-01-04',10,10,10,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0c1e6sjrby5',0,'djkhv3f6x60p','easy','2027-01-04',10,10,11,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg945g0vasn7qssmc',0,'9wyq83acmkrm','easy','2027-01-04',10,10,10,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg96030j3tygenk4x',0,'kgqpb2sycz4a','easy','2027-01-04',10,11,11,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp01rs392r2tf',0,'djkhv3f6x60p',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg99r6r4wnfgs0vwh',0,'kgqpb2sycz4a','easy',NULL,8,8,8,0,16000,1799064199000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9afmrc34rxgw0zy',0,'djkhv3f6x60p','easy',NULL,10,10,10,0,20000,1799064227000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9afmrdzgncj8w54',0,'kgqpb2sycz4a','easy',NULL,10,10,10,0,40000,1799064247000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9bpprxme3s9vrbs',0,'djkhv3f6x60p','easy',NULL,12,12,12,0,24000,1799064271000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9ch2g8m3a2rp3zm',0,'kgqpb2sycz4a','easy',NULL,12,12,12,0,4000,1799064278000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9cmzgrz6p6e71qw',0,'kgqpb2sycz4a','easy',NULL,12,12,12,0,24000,1799064302000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9dfb8fdg4eh1873',0,'qe0svdegqcx4','easy',NULL,11,11,11,0,5500,1799064310500,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('hs1znrjcqfeq','Tuesday club','8VC6RVDAPH3Z','djkhv3f6x60p','2026-09-01','2027-06-30','djkhv3f6x60p');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('djkhv3f6x60p','kgqpb2sycz4a',1,1799064247000);
INSERT INTO "friendships" VALUES('kgqpb2sycz4a','djkhv3f6x60p',1,1799064247000);
INSERT INTO "friendships" VALUES('qe0svdegqcx4','djkhv3f6x60p',0,1799064247000);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g03j3g6hp8cb','cw8vrbjzr7ys','daily','DCCC/DABB/BDAA/DBCA/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0c1e6sjrby5','djkhv3f6x60p','daily','DCCC/DABB/BDAA/DBCA/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0vasn7qssmc','9wyq83acmkrm','daily','DCCC/DABB/BDAA/DBCA/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030j3tygenk4x','kgqpb2sycz4a','daily','DCCC/DABB/BDAA/DBCA/-/-',10,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp01rs392r2tf','djkhv3f6x60p','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6r4wnfgs0vwh','kgqpb2sycz4a','event','ACAA/BBDD/DDAB/BCCC/-/-',8,'easy',NULL,NULL,1799064183000,1,1,'368HYE',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6rf5g6d04qpp','qe0svdegqcx4','event','ACAA/BBDD/DDAB/BCCC/-/-',8,'easy',NULL,NULL,1799064183000,1,0,'368HYE',1,0,0);
INSERT INTO "games" VALUES('1mbg9afmrc34rxgw0zy','djkhv3f6x60p','race','ACAB/CDDD/ACBB/DCAB/-/-',10,'easy',NULL,'T7D7HV',1799064207000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9afmrdzgncj8w54','kgqpb2sycz4a','race','ACAB/CDDD/ACBB/DCAB/-/-',10,'easy',NULL,'T7D7HV',1799064207000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9bpprxme3s9vrbs','djkhv3f6x60p','duel','ACDD/CABB/ACDA/CBDB/-/-',12,'easy',NULL,NULL,1799064247000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ch2g8m3a2rp3zm','kgqpb2sycz4a','race','ACDD/CABB/ACDA/CBDB/-/-',12,'easy',NULL,'CJ4ACU',1799064274000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9cmzgrz6p6e71qw','kgqpb2sycz4a','duel','ADCA/DBAC/DCAB/BBDC/-/-',12,'easy',NULL,NULL,1799064278000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9dfb8fdg4eh1873','qe0svdegqcx4','race','ADBC/DCBB/CDCD/AABA/-/-',11,'easy',NULL,'UZBMA6',1799064305000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9dqmwfz31jzm240','kgqpb2sycz4a','race','BFDC/BCCF/BABA/DFAE/EFED/DCEA/-/-',20,'medium',NULL,'BZS8KN',1799064313500,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9dqmwk69ssb25zn','djkhv3f6x60p','race','BFDC/BCCF/BABA/DFAE/EFED/DCEA/-/-',20,'medium',NULL,'BZS8KN',1799064313500,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('hs1znrjcqfeq','djkhv3f6x60p',1799064180000,NULL);
INSERT INTO "group_members" VALUES('hs1znrjcqfeq','kgqpb2sycz4a',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('hs1znrjcqfeq','qe0svdegqcx4',1799064180000);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('djkhv3f6x60p','kgqpb2sycz4a',1,1);
INSERT INTO "head_to_head" VALUES('kgqpb2sycz4a','djkhv3f6x60p',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g03j3g6hp8cb','cw8vrbjzr7ys','too_fast',1799064000000);
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2027-01-04',6);
INSERT INTO "leaderboards" VALUES('rating',2);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',6);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',6);
INSERT INTO "leaderboards" VALUES('streak:2027-01-06',6);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',6);
CREATE TABLE level_stars (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    stars TEXT NOT NULL, last_level BIGINT NOT NULL, stars_before BIGINT NOT NULL
);
INSERT INTO "level_stars" VALUES('djkhv3f6x60p','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('MGRCRHHD',1,1798769480651,1,NULL,'appoint','djkhv3f6x60p',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('CS6AWUU6',2,1799064000000,0,'djkhv3f6x60p','rename','cw8vrbjzr7ys',NULL,NULL,'0 Gentle Ferret','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('w72g92g5fk6k',10);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('djkhv3f6x60p','kgqpb2sycz4a','duel','','111kj98m3579',1799064302000,1799669102000,0,NULL,0,NULL,'1mbg9cmzgrz6p6e71qw','easy',NULL,0);
INSERT INTO "notices" VALUES('djkhv3f6x60p','kgqpb2sycz4a','friend','','2jezvjhrt9bv',1799064247000,1801656247000,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('djkhv3f6x60p','kgqpb2sycz4a','result','CJ4ACU','h8gb9kt593cj',1799064278000,1801656278000,0,NULL,0,'CJ4ACU','1mbg9ch2g8m3a2rp3zm','easy',0,1);
INSERT INTO "notices" VALUES('djkhv3f6x60p','qe0svdegqcx4','friend','','px8q1vwev7wk',1799064247000,1801656247000,0,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('kgqpb2sycz4a','djkhv3f6x60p','result','CJ4ACU','ddy5ss7xqtza',1799064278000,1801656278000,1,NULL,0,'CJ4ACU','1mbg9ch2g8m3a2rp3zm','easy',1,1);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('8MNGKePg9aUqUVoQlw_KLd7Nl6PGGYX4PkAQ2hWE-Zo','djkhv3f6x60p','http://localhost:42663','pQECAyYgASFYIJIBt-BFN5KSVZ_6kt7hAzE7BiLmkjpSLYkW3nPH8egTIlggPVWkQsvwlybtp5qEVnVNhxFXjwlGJUeII55QauGAJYs',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('9wyq83acmkrm','2027-01-04','1mbg945g0vasn7qssmc',0,1799064000000);
INSERT INTO "player_days" VALUES('cw8vrbjzr7ys','2027-01-04','1mbg945g03j3g6hp8cb',0,1799064000000);
INSERT INTO "player_days" VALUES('djkhv3f6x60p','2027-01-04','1mbg945g0c1e6sjrby5',0,1799064060000);
INSERT INTO "player_days" VALUES('kgqpb2sycz4a','2027-01-04','1mbg96030j3tygenk4x',0,1799064120000);
INSERT INTO "player_days" VALUES('qe0svdegqcx4','2027-01-04',NULL,1,NULL);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('9wyq83acmkrm','Amber Koala','amber koala',0,0,1,1799064000000,1799064000000,'arnber koala',1,0,0,'7r8ymc148xak',NULL);
INSERT INTO "players" VALUES('cw8vrbjzr7ys','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'3cfwkh8h4m4f','Gentle Ferret');
INSERT INTO "players" VALUES('djkhv3f6x60p','Ada','ada',0,0,1,1799064000000,1799064313500,'ada',0,1,0,'zvs6febpyj9p',NULL);
INSERT INTO "players" VALUES('kgqpb2sycz4a','Bo','bo',0,0,1,1799064000000,1799064313500,'bo',0,0,0,'sftf93g1ppxz',NULL);
INSERT INTO "players" VALUES('qe0svdegqcx4','Çelik','çelik',1,0,1,1799064000000,1799064313500,'c̦elik',0,0,0,'aya7j055gjcx',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('djkhv3f6x60p','w72g92g5fk6k');
INSERT INTO "presence" VALUES('kgqpb2sycz4a','w72g92g5fk6k');
INSERT INTO "presence" VALUES('qe0svdegqcx4','w72g92g5fk6k');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(14,'sm4mm1dja8pa');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('djkhv3f6x60p','BZS8KN');
INSERT INTO "race_mentions" VALUES('kgqpb2sycz4a','BZS8KN');
INSERT INTO "race_mentions" VALUES('djkhv3f6x60p','CJ4ACU');
INSERT INTO "race_mentions" VALUES('kgqpb2sycz4a','CJ4ACU');
INSERT INTO "race_mentions" VALUES('djkhv3f6x60p','T7D7HV');
INSERT INTO "race_mentions" VALUES('kgqpb2sycz4a','T7D7HV');
INSERT INTO "race_mentions" VALUES('qe0svdegqcx4','UZBMA6');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('djkhv3f6x60p',2.76353894931404973087e+01,8.06590141354368,1,1799064247000,'BZS8KN','BFDC/BCCF/BABA/DFAE/EFED/DCEA/-/-',NULL);
INSERT INTO "racers" VALUES('kgqpb2sycz4a',2.23646105068595026912e+01,8.06590141354368,1,1799064247000,'BZS8KN','BFDC/BCCF/BABA/DFAE/EFED/DCEA/-/-',NULL);
INSERT INTO "racers" VALUES('qe0svdegqcx4',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('T7D7HV',NULL,'{"code":"T7D7HV","size":"easy","daily":false,"expires_at":1799065104000,"quick":true,"seats":[{"player":"djkhv3f6x60p","ready":true,"game":"1mbg9afmrc34rxgw0zy","place":1,"time_ms":20000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"kgqpb2sycz4a","ready":true,"game":"1mbg9afmrdzgncj8w54","place":2,"time_ms":40000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064207000,"ends_at":1799064247000,"deal":["ACAB/CDDD/ACBB/DCAB/-/-",10,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('CJ4ACU',NULL,'{"code":"CJ4ACU","size":"easy","daily":false,"expires_at":1799065171000,"last_joined_at":1799064271000,"seats":[{"player":"kgqpb2sycz4a","ready":true,"game":"1mbg9ch2g8m3a2rp3zm","place":1,"time_ms":4000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"ghost-CJ4ACU","kind":"ghost","ready":true,"game":"CJ4ACU-ghost","place":2,"final":{"moves":2,"pours":2,"fewest":12,"sorted":0},"ghost_of":"djkhv3f6x60p","script":[[1,"pour",0,4,11,1800],[2,"pour",1,5,10,4000],[3,"pour",3,5,9,5800],[4,"pour",3,4,8,8000],[5,"pour",3,5,7,9800],[6,"pour",0,3,6,12000],[7,"pour",0,1,5,13800],[8,"pour",2,1,4,16000],[9,"pour",2,4,3,17800],[10,"pour",2,3,2,20000],[11,"pour",1,2,1,21800],[12,"pour",3,1,0,24000]]}],"revision":3,"state":"finished","starts_at":1799064274000,"ends_at":1799064278000,"deal":["ACDD/CABB/ACDA/CBDB/-/-",12,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('UZBMA6',NULL,'{"code":"UZBMA6","size":"easy","daily":false,"expires_at":1799065202000,"last_joined_at":1799064302000,"seats":[{"player":"qe0svdegqcx4","ready":true,"game":"1mbg9dfb8fdg4eh1873","place":1,"time_ms":5500,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"bot-UZBMA6-3","kind":"bot","ready":true,"game":"UZBMA6-bot3","place":2,"final":{"moves":4,"pours":4,"fewest":11,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",1,5,10,1616],[2,"pour",0,1,9,2560],[3,"pour",0,5,8,3563],[4,"pour",2,0,7,4538],[5,"pour",2,1,6,5526],[6,"pour",2,0,5,6420],[7,"pour",1,2,4,7346],[8,"pour",0,1,3,8282],[9,"pour",3,0,2,9149],[10,"pour",3,5,1,9959],[11,"pour",3,0,0,10873]]}],"revision":3,"state":"finished","starts_at":1799064305000,"ends_at":1799064310500,"deal":["ADBC/DCBB/CDCD/AABA/-/-",11,"easy",null]}',NULL);
INSERT INTO "races" VALUES('BZS8KN',1799064913500,'{"code":"BZS8KN","size":"medium","daily":false,"expires_at":1799065210500,"host":"djkhv3f6x60p","last_joined_at":1799064310500,"seats":[{"player":"djkhv3f6x60p","ready":true,"game":"1mbg9dqmwk69ssb25zn"},{"player":"kgqpb2sycz4a","ready":true,"game":"1mbg9dqmwfz31jzm240"}],"revision":5,"state":"running","starts_at":1799064313500,"ends_at":1799064913500,"deal":["BFDC/BCCF/BABA/DFAE/EFED/DCEA/-/-",20,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','djkhv3f6x60p','kgqpb2sycz4a',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('djkhv3f6x60p','5d6bfa05c8554ace599adce501edd965b8adb697cf0403db44d476e33265bab3',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'3cffag921005');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'3cffag921005');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'3cffag921005');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'3cffag921005');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'3cffag921005');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('cw8vrbjzr7ys','1mbg945g03j3g6hp8cb','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('cw8vrbjzr7ys','1mbg945g03j3g6hp8cb','appeal',1799064000000,'cw8vrbjzr7ys','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('cw8vrbjzr7ys',NULL,'report',1799064000000,'kgqpb2sycz4a',NULL,'Gentle Ferret','CS6AWUU6');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('9wyq83acmkrm','2027-01-04','1mbg945g0vasn7qssmc',10,10,10,0,0,1,0);
INSERT INTO "results" VALUES('cw8vrbjzr7ys','2027-01-04','1mbg945g03j3g6hp8cb',10,10,10,0,0,2,0);
INSERT INTO "results" VALUES('djkhv3f6x60p','2027-01-04','1mbg945g0c1e6sjrby5',10,10,11,0,60000,3,0);
INSERT INTO "results" VALUES('kgqpb2sycz4a','2027-01-04','1mbg96030j3tygenk4x',10,11,11,1,60000,4,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('kgqpb2sycz4a','CADC/ADA/ADC/BDBC/BB/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('kgqpb2sycz4a','DCCC/DABB/BDAA/DBCA/-/-','second_floor',1799236920000,'DCCC/DABB/BDAA/DBCA/-/-','easy','2027-01-04');
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('djkhv3f6x60p','BZS8KN','1mbg9dqmwk69ssb25zn','1mbg9dqmwk69ssb25zn',NULL);
INSERT INTO "seats" VALUES('djkhv3f6x60p','T7D7HV','1mbg9afmrc34rxgw0zy','1mbg9afmrc34rxgw0zy',0);
INSERT INTO "seats" VALUES('kgqpb2sycz4a','BZS8KN','1mbg9dqmwfz31jzm240','1mbg9dqmwfz31jzm240',NULL);
INSERT INTO "seats" VALUES('kgqpb2sycz4a','CJ4ACU','1mbg9ch2g8m3a2rp3zm','1mbg9ch2g8m3a2rp3zm',0);
INSERT INTO "seats" VALUES('kgqpb2sycz4a','T7D7HV','1mbg9afmrdzgncj8w54','1mbg9afmrdzgncj8w54',0);
INSERT INTO "seats" VALUES('qe0svdegqcx4','UZBMA6','1mbg9dfb8fdg4eh1873','1mbg9dfb8fdg4eh1873',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g03j3g6hp8cb',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0c1e6sjrby5',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0vasn7qssmc',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030j3tygenk4x',1,0,'20000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('9wyq83acmkrm','day:2027-01-04','bot 0 00010 00010 000000000 0000000001 0 1mbg945g0vasn7qssmc 9wyq83acmkrm',1);
INSERT INTO "standings" VALUES('9wyq83acmkrm','streak:2027-01-04','bot 99998 01799064000000 9wyq83acmkrm',1);
INSERT INTO "standings" VALUES('9wyq83acmkrm','streak:2027-01-05','bot 99998 01799064000000 9wyq83acmkrm',1);
INSERT INTO "standings" VALUES('9wyq83acmkrm','streak:2027-01-06','bot 99998 01799064000000 9wyq83acmkrm',1);
INSERT INTO "standings" VALUES('9wyq83acmkrm','week:2027-01-04','bot 6 0 00000 00010 000000000 2027-01-04 0000000001 0 9wyq83acmkrm',1);
INSERT INTO "standings" VALUES('cw8vrbjzr7ys','day:2027-01-04','held 0 00010 00010 000000000 0000000002 0 1mbg945g03j3g6hp8cb cw8vrbjzr7ys',2);
INSERT INTO "standings" VALUES('cw8vrbjzr7ys','streak:2027-01-04','held 99998 01799064000000 cw8vrbjzr7ys',2);
INSERT INTO "standings" VALUES('cw8vrbjzr7ys','streak:2027-01-05','held 99998 01799064000000 cw8vrbjzr7ys',2);
INSERT INTO "standings" VALUES('cw8vrbjzr7ys','streak:2027-01-06','held 99998 01799064000000 cw8vrbjzr7ys',2);
INSERT INTO "standings" VALUES('cw8vrbjzr7ys','week:2027-01-04','held 6 0 00000 00010 000000000 2027-01-04 0000000002 0 cw8vrbjzr7ys',2);
INSERT INTO "standings" VALUES('djkhv3f6x60p','day:2027-01-04','0 00010 00011 000060000 0000000003 0 1mbg945g0c1e6sjrby5 djkhv3f6x60p',3);
INSERT INTO "standings" VALUES('djkhv3f6x60p','rating','98394 01799064247000 1 djkhv3f6x60p',2);
INSERT INTO "standings" VALUES('djkhv3f6x60p','streak:2027-01-04','99998 01799064060000 djkhv3f6x60p',3);
INSERT INTO "standings" VALUES('djkhv3f6x60p','streak:2027-01-05','99998 01799064060000 djkhv3f6x60p',3);
INSERT INTO "standings" VALUES('djkhv3f6x60p','streak:2027-01-06','99998 01799064060000 djkhv3f6x60p',3);
INSERT INTO "standings" VALUES('djkhv3f6x60p','week:2027-01-04','6 0 00000 00011 000060000 2027-01-04 0000000003 0 djkhv3f6x60p',3);
INSERT INTO "standings" VALUES('kgqpb2sycz4a','day:2027-01-04','1 00011 00011 000060000 0000000004 1 1mbg96030j3tygenk4x kgqpb2sycz4a',4);
INSERT INTO "standings" VALUES('kgqpb2sycz4a','rating','98604 01799064247000 1 kgqpb2sycz4a',1);
INSERT INTO "standings" VALUES('kgqpb2sycz4a','streak:2027-01-04','99998 01799064120000 kgqpb2sycz4a',4);
INSERT INTO "standings" VALUES('kgqpb2sycz4a','streak:2027-01-05','99998 01799064120000 kgqpb2sycz4a',4);
INSERT INTO "standings" VALUES('kgqpb2sycz4a','streak:2027-01-06','99998 01799064120000 kgqpb2sycz4a',4);
INSERT INTO "standings" VALUES('kgqpb2sycz4a','week:2027-01-04','6 1 00001 00011 000060000 2027-01-04 0000000004 1 kgqpb2sycz4a',4);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0c1e6sjrby5',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030j3tygenk4x',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp01rs392r2tf',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg99r6r4wnfgs0vwh',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9afmrc34rxgw0zy',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9afmrdzgncj8w54',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9bpprxme3s9vrbs',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ch2g8m3a2rp3zm',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9cmzgrz6p6e71qw',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9dfb8fdg4eh1873',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('513d1584f2a454a69c9fd0b7306dfcad3d80d48a113bcda18d2a014189a20e4f','kgqpb2sycz4a',1799064000000,NULL,1799064313500,NULL,NULL);
INSERT INTO "tokens" VALUES('53abb7a2e1e5c0cda013104d45c407d295a4595c971459f428e209d0f899dd67','djkhv3f6x60p',1799064000000,'Phone',1799064313500,NULL,NULL);
INSERT INTO "tokens" VALUES('7fcde3058749622d35267c9e27be41b8f21472286d59ffda2ba73a444845aaba','cw8vrbjzr7ys',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('b496dacffa5d052be2dc357f2ff0abc59edaf66beda4ec13a0d26f23ace6af92','qe0svdegqcx4',1799064000000,NULL,1799064313500,NULL,NULL);
INSERT INTO "tokens" VALUES('d0cdbd62bf0b6dd34907a3d5580c0a3436f38d84afd7945215150f27ca7ff691','9wyq83acmkrm',1799064000000,NULL,1799064000000,NULL,NULL);
CREATE INDEX players_idle ON players (seen_at) WHERE has_results = 0 AND banned = 0;
CREATE INDEX races_due ON races (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tokens_player ON tokens (player);
CREATE INDEX games_player ON games (player, id);
CREATE INDEX games_abandoned ON games (started_at) WHERE finished = 0 AND kind = 'practice';
CREATE INDEX finishes_player ON finishes (player);
CREATE INDEX finishes_ghosts ON finishes (ghost_pool, finished_at) WHERE ghost_pool IS NOT NULL;
CREATE INDEX standings_changes ON standings (leaderboard, version);
CREATE INDEX rated_pairs_low ON rated_pairs (low);
CREATE INDEX rated_pairs_high ON rated_pairs (high);
CREATE INDEX group_members_player ON group_members (player);
CREATE INDEX standings_order ON standings (leaderboard, entry);
CREATE UNIQUE INDEX friend_groups_link ON friend_groups (link);
CREATE INDEX friend_groups_owner ON friend_groups (owner);
CREATE INDEX group_removals_player ON group_removals (player)
;
CREATE INDEX events_series ON events (series);
CREATE INDEX events_group ON events (group_code, due_at);
CREATE INDEX events_public ON events (public, due_at);
CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_running ON events (running_deal) WHERE running_deal IS NOT NULL;
CREATE UNIQUE INDEX entrants_player ON entrants (player, event);
CREATE INDEX entrants_name ON entrants (event, name_key);
CREATE INDEX entrants_version ON entrants (event, version);
CREATE INDEX event_hosts_player ON event_hosts (player);
CREATE INDEX passkeys_player ON passkeys (player);
CREATE INDEX holds_player ON holds (player, at);
CREATE INDEX reports_player ON reports (player);
CREATE INDEX reports_game ON reports (game);
CREATE INDEX reports_reporter ON reports (reporter, at);
CREATE INDEX reports_open ON reports (player, game) WHERE closed_by IS NULL;
CREATE INDEX moderation_log_player ON moderation_log (player, serial);
CREATE INDEX moderation_log_moderator ON moderation_log (moderator);
CREATE INDEX players_look ON players (look_key);
CREATE INDEX entrants_look ON entrants (event, look_key);
CREATE INDEX events_family ON events (family);
CREATE INDEX events_maker ON events (made_by);
CREATE INDEX events_unused ON events (unused_since) WHERE unused_since IS NOT NULL;
CREATE INDEX races_unused ON races (unused_since) WHERE unused_since IS NOT NULL;
CREATE INDEX race_mentions_race ON race_mentions (race);
CREATE INDEX friend_groups_namer ON friend_groups (named_by);
CREATE INDEX seats_history ON seats (player, history_key)
;
CREATE INDEX games_level ON games (player, deal) WHERE kind = 'level'
;
CREATE INDEX friendships_other ON friendships (other);
CREATE INDEX friendships_asked ON friendships (at) WHERE mutual = 0;
CREATE INDEX blocks_other ON blocks (other);
CREATE INDEX head_to_head_other ON head_to_head (other);
CREATE INDEX answered_ghosts_other ON answered_ghosts (other);
CREATE INDEX duels_other ON duels (other);
CREATE INDEX notices_other ON notices (other, kind);
CREATE INDEX notices_expiry ON notices (expires_at)
;
COMMIT;
