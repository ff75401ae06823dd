BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',2,'pour',0,5,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',3,'pour',1,5,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',4,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',5,'pour',1,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',6,'pour',0,1,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',7,'pour',3,1,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',8,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',9,'pour',0,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',10,'pour',2,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',11,'pour',2,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',12,'pour',2,4,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',13,'pour',3,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g05tp3cegh81',14,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',2,'undo',NULL,NULL,14,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',3,'pour',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',4,'pour',0,5,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',5,'pour',1,5,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',6,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',7,'pour',1,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',8,'pour',0,1,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',9,'pour',3,1,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',10,'pour',3,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',11,'pour',0,3,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',12,'pour',2,3,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',13,'pour',2,5,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',14,'pour',2,4,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',15,'pour',3,2,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0gq6qrdw5ca',16,'pour',3,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',2,'pour',0,5,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',3,'pour',1,5,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',4,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',5,'pour',1,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',6,'pour',0,1,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',7,'pour',3,1,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',8,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',9,'pour',0,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',10,'pour',2,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',11,'pour',2,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',12,'pour',2,4,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',13,'pour',3,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m92yb17wvw',14,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',1,'hint',0,4,14,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',2,'pour',2,4,14,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',3,'pour',0,5,13,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',4,'pour',0,2,12,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',5,'pour',3,0,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',6,'pour',3,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',7,'pour',3,4,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',8,'pour',0,3,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',9,'pour',4,0,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',10,'pour',1,4,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',11,'pour',2,4,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',12,'pour',1,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',13,'pour',1,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',14,'pour',3,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',15,'pour',2,5,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vc5225d71c',16,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',1,'pour',0,4,10,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',2,'pour',0,5,9,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',3,'pour',3,0,8,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',4,'pour',1,4,7,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',5,'pour',1,5,6,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',6,'pour',2,1,5,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',7,'pour',3,1,4,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',8,'pour',2,4,3,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',9,'pour',2,0,2,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',10,'pour',3,5,1,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rg870kgz0z3',11,'pour',4,3,0,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',1,'pour',0,4,10,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',2,'pour',0,5,9,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',3,'pour',3,0,8,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',4,'pour',1,4,7,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',5,'pour',1,5,6,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',6,'pour',2,1,5,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',7,'pour',3,1,4,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',8,'pour',2,4,3,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',9,'pour',2,0,2,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rw8mnvv70cv',10,'pour',3,5,1,1799064205000);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',1,'pour',0,4,11,1799064214800);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',2,'pour',0,5,10,1799064217000);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',3,'pour',3,5,9,1799064218800);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',4,'pour',0,4,8,1799064221000);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',5,'pour',2,4,7,1799064222800);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',6,'pour',2,0,6,1799064225000);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',7,'pour',3,0,5,1799064226800);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',8,'pour',1,3,4,1799064229000);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',9,'pour',1,5,3,1799064230800);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',10,'pour',4,1,2,1799064233000);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',11,'pour',2,5,1,1799064234800);
INSERT INTO "actions" VALUES('1mbg9ang85p1wn52zcf',12,'pour',2,0,0,1799064237000);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',1,'pour',0,4,11,1799064238800);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',2,'pour',0,5,10,1799064241000);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',3,'pour',3,5,9,1799064242800);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',4,'pour',0,4,8,1799064245000);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',5,'pour',2,4,7,1799064246800);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',6,'pour',2,0,6,1799064249000);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',7,'pour',3,0,5,1799064250800);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',8,'pour',1,3,4,1799064253000);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',9,'pour',1,5,3,1799064254800);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',10,'pour',4,1,2,1799064257000);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',11,'pour',2,5,1,1799064258800);
INSERT INTO "actions" VALUES('1mbg9ang8gw0ytbxtqp',12,'pour',2,0,0,1799064261000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',1,'pour',1,4,13,1799064264450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',2,'pour',0,1,12,1799064265000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',3,'pour',1,5,11,1799064265450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',4,'pour',0,1,10,1799064266000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',5,'pour',0,4,9,1799064266450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',6,'pour',2,0,8,1799064267000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',7,'pour',3,0,7,1799064267450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',8,'pour',2,4,6,1799064268000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',9,'pour',2,5,5,1799064268450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',10,'pour',4,2,4,1799064269000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',11,'pour',3,1,3,1799064269450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',12,'pour',3,5,2,1799064270000);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',13,'pour',1,3,1,1799064270450);
INSERT INTO "actions" VALUES('1mbg9c7a0gaaeqjyseq',14,'pour',1,0,0,1799064271000);
INSERT INTO "actions" VALUES('1mbg9ch2ggk1wk06nqz',1,'pour',1,6,18,1799064274000);
INSERT INTO "actions" VALUES('1mbg9ch2ggk1wk06nqz',2,'pour',4,6,17,1799064274000);
INSERT INTO "actions" VALUES('1mbg9ch2ggk1wk06nqz',3,'pour',1,7,16,1799064274000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'4bjcxj94s6g9','player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(2,'4bjcxj94s6g9','player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(3,'4bjcxj94s6g9','player:b32c2016c625d2fd');
INSERT INTO "changes" VALUES(4,'4bjcxj94s6g9','player:b32c2016c625d2fd leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'4bjcxj94s6g9','player:fc66e3f98cc4c770');
INSERT INTO "changes" VALUES(6,'4bjcxj94s6g9','player:fc66e3f98cc4c770 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'4bjcxj94s6g9','player:fc66e3f98cc4c770');
INSERT INTO "changes" VALUES(8,'4bjcxj94s6g9','player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(9,'4bjcxj94s6g9','player:fc66e3f98cc4c770 leaderboards');
INSERT INTO "changes" VALUES(10,'4bjcxj94s6g9','blocked-words');
INSERT INTO "changes" VALUES(11,'4bjcxj94s6g9','player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(12,'4bjcxj94s6g9','player:b85f507c8e0e824b leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'4bjcxj94s6g9','player:a857823cea6bc3b0');
INSERT INTO "changes" VALUES(14,'4bjcxj94s6g9','player:a857823cea6bc3b0 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'4bjcxj94s6g9','player:f528fcb3e247480e');
INSERT INTO "changes" VALUES(16,'4bjcxj94s6g9','player:a2f3cf55b1d51394');
INSERT INTO "changes" VALUES(17,'4bjcxj94s6g9','player:a2f3cf55b1d51394 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'4bjcxj94s6g9','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:a2f3cf55b1d51394');
INSERT INTO "changes" VALUES(19,'4bjcxj94s6g9','group:3p8v0jgy3gyf player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(20,'4bjcxj94s6g9','group:3p8v0jgy3gyf player:a857823cea6bc3b0');
INSERT INTO "changes" VALUES(21,'4bjcxj94s6g9','group:3p8v0jgy3gyf player:f528fcb3e247480e');
INSERT INTO "changes" VALUES(22,'4bjcxj94s6g9','group:3p8v0jgy3gyf player:f528fcb3e247480e');
INSERT INTO "changes" VALUES(23,'4bjcxj94s6g9','group:3p8v0jgy3gyf');
INSERT INTO "changes" VALUES(24,'4bjcxj94s6g9','group:3p8v0jgy3gyf');
INSERT INTO "changes" VALUES(25,'4bjcxj94s6g9','event:Q7QSUB player:b85f507c8e0e824b player:a857823cea6bc3b0');
INSERT INTO "changes" VALUES(26,'4bjcxj94s6g9','event:K4GX3C player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(27,'4bjcxj94s6g9','player:a857823cea6bc3b0 event:K4GX3C');
INSERT INTO "changes" VALUES(28,'4bjcxj94s6g9','player:f528fcb3e247480e event:K4GX3C');
INSERT INTO "changes" VALUES(29,'4bjcxj94s6g9','event:K4GX3C event-listing:K4GX3C');
INSERT INTO "changes" VALUES(30,'4bjcxj94s6g9','event:K4GX3C');
INSERT INTO "changes" VALUES(31,'4bjcxj94s6g9','event:K4GX3C');
INSERT INTO "changes" VALUES(32,'4bjcxj94s6g9','event:K4GX3C');
INSERT INTO "changes" VALUES(33,'4bjcxj94s6g9','player:a857823cea6bc3b0 event:K4GX3C');
INSERT INTO "changes" VALUES(34,'4bjcxj94s6g9','event:K4GX3C');
INSERT INTO "changes" VALUES(35,'4bjcxj94s6g9','event:K4GX3C events:round-end event-listing:K4GX3C');
INSERT INTO "changes" VALUES(36,'4bjcxj94s6g9','player:b85f507c8e0e824b');
INSERT INTO "changes" VALUES(37,'4bjcxj94s6g9','player:a857823cea6bc3b0');
INSERT INTO "changes" VALUES(38,'4bjcxj94s6g9','player:b85f507c8e0e824b player:a857823cea6bc3b0 race:RBCEES');
INSERT INTO "changes" VALUES(39,'4bjcxj94s6g9','player:b85f507c8e0e824b player:a857823cea6bc3b0 race:RBCEES');
INSERT INTO "changes" VALUES(40,'4bjcxj94s6g9','player:b85f507c8e0e824b race:RBCEES');
INSERT INTO "changes" VALUES(41,'4bjcxj94s6g9','player:a857823cea6bc3b0 player:b85f507c8e0e824b leaderboard:rating race:RBCEES');
INSERT INTO "changes" VALUES(42,'4bjcxj94s6g9','player:f528fcb3e247480e');
INSERT INTO "changes" VALUES(43,'4bjcxj94s6g9','player:f528fcb3e247480e race:J8NWWS');
INSERT INTO "changes" VALUES(44,'4bjcxj94s6g9','player:f528fcb3e247480e race:J8NWWS');
INSERT INTO "changes" VALUES(45,'4bjcxj94s6g9','player:f528fcb3e247480e race:J8NWWS');
INSERT INTO "changes" VALUES(46,'4bjcxj94s6g9','player:b85f507c8e0e824b race:YTM9T3');
INSERT INTO "changes" VALUES(47,'4bjcxj94s6g9','player:a857823cea6bc3b0 race:YTM9T3');
INSERT INTO "changes" VALUES(48,'4bjcxj94s6g9','race:YTM9T3');
INSERT INTO "changes" VALUES(49,'4bjcxj94s6g9','race:YTM9T3');
INSERT INTO "changes" VALUES(50,'4bjcxj94s6g9','player:b85f507c8e0e824b player:a857823cea6bc3b0 race:YTM9T3');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DBCA/BCAC/DACD/BDAB/-/-',14,2.03917960144941188063e-03,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'DBCA/BCAC/DACD/BDAB/-/-',2,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('a9bvj49ex4qm','6667aa6a1cd62ab944e71573cf423903157f67a12574050ef1b570600bacf939',1799064874000);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('qbf1z3qmc87s',960,1,'mapva99y8wrj','AB/DBCA/DCDA/BCAD/B/C',12,'blocks',1000,4,0,-40);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('K4GX3C',1,'qbf1z3qmc87s','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6rg870kgz0z3","points":909,"time_ms":22000,"moves":11}}}','bo');
INSERT INTO "entrants" VALUES('K4GX3C',2,'a9bvj49ex4qm','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rw8mnvv70cv","points":60,"sorted":3,"seq":10}}}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('K4GX3C','bjz5zc266sjs');
INSERT INTO "event_hosts" VALUES('Q7QSUB','bjz5zc266sjs');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
);
INSERT INTO "events" VALUES('Q7QSUB','Q7QSUB','3p8v0jgy3gyf',0,1799064180000,1799150580000,NULL,'{"code":"Q7QSUB","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"Q7QSUB","scheduled_at":1799150580000,"version":1,"repeats":true}');
INSERT INTO "events" VALUES('K4GX3C','K4GX3C',NULL,0,1799064180000,NULL,NULL,'{"code":"K4GX3C","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"K4GX3C","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["DCCA/BBCA/DDAB/ACBD/-/-",11,"easy",null],"closed_at":1799064205000}],"is_ending":true,"entries":2}');
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g05tp3cegh81',0,'paky4wdd9842','easy','2027-01-04',14,14,14,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
14 moves (par 14) · 14 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0gq6qrdw5ca',0,'bjz5zc266sjs','easy','2027-01-04',14,14,15,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
14 moves (par 14) · 15 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg945g0m92yb17wvw',0,'7qsb0w342vfq','easy','2027-01-04',14,14,14,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
14 moves (par 14) · 14 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg96030vc5225d71c',0,'qbf1z3qmc87s','easy','2027-01-04',14,15,15,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
15 moves (par 14) · 15 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99r6rg870kgz0z3',0,'qbf1z3qmc87s','easy',NULL,11,11,11,0,22000,1799064205000,NULL,NULL);
INSERT INTO "finishes" VALUES('1mbg9ang85p1wn52zcf',0,'bjz5zc266sjs','easy',NULL,12,12,12,0,24000,1799064237000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9ang8gw0ytbxtqp',0,'qbf1z3qmc87s','easy',NULL,12,12,12,0,48000,1799064261000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9c7a0gaaeqjyseq',0,'a9bvj49ex4qm','easy',NULL,14,14,14,0,7000,1799064271000,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT);
INSERT INTO "friend_groups" VALUES('3p8v0jgy3gyf','Tuesday club','ZFERFFB6ZZUN','bjz5zc266sjs','2026-09-01','2027-06-30');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g05tp3cegh81','paky4wdd9842','daily','DBCA/BCAC/DACD/BDAB/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg945g0gq6qrdw5ca','bjz5zc266sjs','daily','DBCA/BCAC/DACD/BDAB/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg945g0m92yb17wvw','7qsb0w342vfq','daily','DBCA/BCAC/DACD/BDAB/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg96030vc5225d71c','qbf1z3qmc87s','daily','DBCA/BCAC/DACD/BDAB/-/-',14,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg99r6rg870kgz0z3','qbf1z3qmc87s','race','DCCA/BBCA/DDAB/ACBD/-/-',11,'easy',NULL,NULL,1799064183000,1,1,'K4GX3C',1,0);
INSERT INTO "games" VALUES('1mbg99r6rw8mnvv70cv','a9bvj49ex4qm','race','DCCA/BBCA/DDAB/ACBD/-/-',11,'easy',NULL,NULL,1799064183000,1,0,'K4GX3C',1,0);
INSERT INTO "games" VALUES('1mbg9ang85p1wn52zcf','bjz5zc266sjs','race','BDCD/DCAA/BCBD/AABC/-/-',12,'easy',NULL,'RBCEES',1799064213000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg9ang8gw0ytbxtqp','qbf1z3qmc87s','race','BDCD/DCAA/BCBD/AABC/-/-',12,'easy',NULL,'RBCEES',1799064213000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg9c7a0gaaeqjyseq','a9bvj49ex4qm','race','CDBA/CBAD/DADC/BABC/-/-',14,'easy',NULL,'J8NWWS',1799064264000,1,1,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg9ch2g5czen3pjpt','qbf1z3qmc87s','race','AFAB/CFDD/BCEB/ABDF/EAED/CFCE/-/-',19,'medium',NULL,'YTM9T3',1799064274000,1,0,NULL,NULL,0);
INSERT INTO "games" VALUES('1mbg9ch2ggk1wk06nqz','bjz5zc266sjs','race','AFAB/CFDD/BCEB/ABDF/EAED/CFCE/-/-',19,'medium',NULL,'YTM9T3',1799064274000,1,0,NULL,NULL,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('3p8v0jgy3gyf','bjz5zc266sjs',1799064180000);
INSERT INTO "group_members" VALUES('3p8v0jgy3gyf','qbf1z3qmc87s',1799064180000);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('3p8v0jgy3gyf','a9bvj49ex4qm',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0m92yb17wvw','7qsb0w342vfq','too_fast',1799064000000);
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2027-01-04',6);
INSERT INTO "leaderboards" VALUES('rating',2);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',6);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',6);
INSERT INTO "leaderboards" VALUES('streak:2027-01-06',6);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',6);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
);
INSERT INTO "moderation_log" VALUES('5JYETGAP',1,1798605102282,1,NULL,'appoint','bjz5zc266sjs',NULL,NULL,NULL,'yes',0);
INSERT INTO "moderation_log" VALUES('7M4DTQBS',2,1799064000000,0,'bjz5zc266sjs','rename','7qsb0w342vfq',NULL,NULL,'0 Sunny Fox','1 Renamed',0);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('6xn0ehgn5nmg',9);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('QWJ_bGtO2NQhaVBw7pRS3CLfqm7jALHZHp8T5uzDeEw','bjz5zc266sjs','http://localhost:43901','pQECAyYgASFYIMqG4x2FJrFtTsPRDo2LIUI8qhJJQ0SUuLfXMBYaI_q8IlggEXWem-bN_htNe7FQlu0YaYE1IIt4LjOWQjg-vaqdh_A',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('7qsb0w342vfq','2027-01-04','1mbg945g0m92yb17wvw',0,1799064000000,1);
INSERT INTO "player_days" VALUES('a9bvj49ex4qm','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('bjz5zc266sjs','2027-01-04','1mbg945g0gq6qrdw5ca',0,1799064060000,1);
INSERT INTO "player_days" VALUES('paky4wdd9842','2027-01-04','1mbg945g05tp3cegh81',0,1799064000000,1);
INSERT INTO "player_days" VALUES('qbf1z3qmc87s','2027-01-04','1mbg96030vc5225d71c',0,1799064120000,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "players" VALUES('7qsb0w342vfq','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1);
INSERT INTO "players" VALUES('a9bvj49ex4qm','Çelik','çelik',1,0,1,1799064000000,1799064274000,'c̦elik',0,0,0);
INSERT INTO "players" VALUES('bjz5zc266sjs','Ada','ada',0,0,1,1799064000000,1799064274000,'ada',0,1,0);
INSERT INTO "players" VALUES('paky4wdd9842','Lucid Wren','lucid wren',0,0,1,1799064000000,1799064000000,'Lucid wren',1,0,0);
INSERT INTO "players" VALUES('qbf1z3qmc87s','Bo','bo',0,0,1,1799064000000,1799064274000,'bo',0,0,0);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('a9bvj49ex4qm','6xn0ehgn5nmg');
INSERT INTO "presence" VALUES('bjz5zc266sjs','6xn0ehgn5nmg');
INSERT INTO "presence" VALUES('qbf1z3qmc87s','6xn0ehgn5nmg');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(8,'37emj5hnfvrp');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('a9bvj49ex4qm','J8NWWS');
INSERT INTO "race_mentions" VALUES('bjz5zc266sjs','RBCEES');
INSERT INTO "race_mentions" VALUES('bjz5zc266sjs','YTM9T3');
INSERT INTO "race_mentions" VALUES('qbf1z3qmc87s','RBCEES');
INSERT INTO "race_mentions" VALUES('qbf1z3qmc87s','YTM9T3');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('a9bvj49ex4qm',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('bjz5zc266sjs',2.76353894931404973087e+01,8.06590141354368,1,1799064261000,'YTM9T3','AFAB/CFDD/BCEB/ABDF/EAED/CFCE/-/-',NULL);
INSERT INTO "racers" VALUES('qbf1z3qmc87s',2.23646105068595026912e+01,8.06590141354368,1,1799064261000,'YTM9T3','AFAB/CFDD/BCEB/ABDF/EAED/CFCE/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('RBCEES',NULL,'{"code":"RBCEES","size":"easy","daily":false,"expires_at":1799065110000,"quick":true,"seats":[{"player":"bjz5zc266sjs","ready":true,"game":"1mbg9ang85p1wn52zcf","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"qbf1z3qmc87s","ready":true,"game":"1mbg9ang8gw0ytbxtqp","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064213000,"ends_at":1799064261000,"deal":["BDCD/DCAA/BCBD/AABC/-/-",12,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('J8NWWS',NULL,'{"code":"J8NWWS","size":"easy","daily":false,"expires_at":1799065161000,"seats":[{"player":"a9bvj49ex4qm","ready":true,"game":"1mbg9c7a0gaaeqjyseq","place":1,"time_ms":7000,"final":{"moves":14,"pours":14,"fewest":14,"sorted":4}},{"player":"bot-J8NWWS","kind":"bot","ready":true,"game":"J8NWWS-bot","place":2,"final":{"moves":0,"pours":0,"fewest":14,"sorted":0},"script":[[1,"pour",2,4,13,11868],[2,"pour",0,5,12,13814],[3,"pour",1,2,11,15033],[4,"pour",5,1,11,16695],[5,"pour",2,5,11,17848],[6,"undo",null,null,11,19285],[7,"pour",3,4,10,21168],[8,"pour",3,0,9,22500],[9,"pour",3,5,8,24166],[10,"pour",1,5,7,25895],[11,"pour",1,3,6,27289],[12,"pour",0,3,5,29198],[13,"pour",4,1,4,31106],[14,"pour",2,0,3,31933],[15,"pour",2,4,3,32704],[16,"pour",4,5,2,33750],[17,"undo",null,null,3,35438],[18,"undo",null,null,3,36150],[19,"pour",2,4,3,37245],[20,"undo",null,null,3,38312],[21,"pour",2,5,2,39044],[22,"pour",0,2,1,39659],[23,"pour",0,1,0,40635]]}],"revision":3,"state":"finished","starts_at":1799064264000,"ends_at":1799064271000,"deal":["CDBA/CBAD/DADC/BABC/-/-",14,"easy",null]}');
INSERT INTO "races" VALUES('YTM9T3',1799064874000,'{"code":"YTM9T3","size":"medium","daily":false,"expires_at":1799065171000,"host":"bjz5zc266sjs","seats":[{"player":"bjz5zc266sjs","ready":true,"game":"1mbg9ch2ggk1wk06nqz"},{"player":"qbf1z3qmc87s","ready":true,"game":"1mbg9ch2g5czen3pjpt"}],"revision":5,"state":"running","starts_at":1799064274000,"ends_at":1799064874000,"deal":["AFAB/CFDD/BCEB/ABDF/EAED/CFCE/-/-",19,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','bjz5zc266sjs','qbf1z3qmc87s',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('bjz5zc266sjs','30a52d6e4be47fe82954f724d8df00bf9dee38e535ee0d015f7aa41e8308b415',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'a2f3cf55b1d51394');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'a2f3cf55b1d51394');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'a2f3cf55b1d51394');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'a2f3cf55b1d51394');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'a2f3cf55b1d51394');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('7qsb0w342vfq','1mbg945g0m92yb17wvw','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('7qsb0w342vfq','1mbg945g0m92yb17wvw','appeal',1799064000000,'7qsb0w342vfq','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('7qsb0w342vfq',NULL,'report',1799064000000,'qbf1z3qmc87s',NULL,'Sunny Fox','7M4DTQBS');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('7qsb0w342vfq','2027-01-04','1mbg945g0m92yb17wvw',14,14,14,0,0,2,0);
INSERT INTO "results" VALUES('bjz5zc266sjs','2027-01-04','1mbg945g0gq6qrdw5ca',14,14,15,0,60000,3,0);
INSERT INTO "results" VALUES('paky4wdd9842','2027-01-04','1mbg945g05tp3cegh81',14,14,14,0,0,1,0);
INSERT INTO "results" VALUES('qbf1z3qmc87s','2027-01-04','1mbg96030vc5225d71c',14,15,15,1,60000,4,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('qbf1z3qmc87s','AB/DBCA/DCDA/BCAD/B/C','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('qbf1z3qmc87s','DBCA/BCAC/DACD/BDAB/-/-','second_floor',1799236920000,'DBCA/BCAC/DACD/BDAB/-/-','easy','2027-01-04');
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('a9bvj49ex4qm','J8NWWS');
INSERT INTO "seats" VALUES('bjz5zc266sjs','RBCEES');
INSERT INTO "seats" VALUES('bjz5zc266sjs','YTM9T3');
INSERT INTO "seats" VALUES('qbf1z3qmc87s','RBCEES');
INSERT INTO "seats" VALUES('qbf1z3qmc87s','YTM9T3');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('7qsb0w342vfq','day:2027-01-04','held 0 00014 00014 000000000 0000000002 0 1mbg945g0m92yb17wvw 7qsb0w342vfq',2);
INSERT INTO "standings" VALUES('7qsb0w342vfq','streak:2027-01-04','held 99998 01799064000000 7qsb0w342vfq',2);
INSERT INTO "standings" VALUES('7qsb0w342vfq','streak:2027-01-05','held 99998 01799064000000 7qsb0w342vfq',2);
INSERT INTO "standings" VALUES('7qsb0w342vfq','streak:2027-01-06','held 99998 01799064000000 7qsb0w342vfq',2);
INSERT INTO "standings" VALUES('7qsb0w342vfq','week:2027-01-04','held 6 0 00000 00014 000000000 2027-01-04 0000000002 0 7qsb0w342vfq',2);
INSERT INTO "standings" VALUES('bjz5zc266sjs','day:2027-01-04','0 00014 00015 000060000 0000000003 0 1mbg945g0gq6qrdw5ca bjz5zc266sjs',3);
INSERT INTO "standings" VALUES('bjz5zc266sjs','rating','98394 01799064261000 1 bjz5zc266sjs',2);
INSERT INTO "standings" VALUES('bjz5zc266sjs','streak:2027-01-04','99998 01799064060000 bjz5zc266sjs',3);
INSERT INTO "standings" VALUES('bjz5zc266sjs','streak:2027-01-05','99998 01799064060000 bjz5zc266sjs',3);
INSERT INTO "standings" VALUES('bjz5zc266sjs','streak:2027-01-06','99998 01799064060000 bjz5zc266sjs',3);
INSERT INTO "standings" VALUES('bjz5zc266sjs','week:2027-01-04','6 0 00000 00015 000060000 2027-01-04 0000000003 0 bjz5zc266sjs',3);
INSERT INTO "standings" VALUES('paky4wdd9842','day:2027-01-04','bot 0 00014 00014 000000000 0000000001 0 1mbg945g05tp3cegh81 paky4wdd9842',1);
INSERT INTO "standings" VALUES('paky4wdd9842','streak:2027-01-04','bot 99998 01799064000000 paky4wdd9842',1);
INSERT INTO "standings" VALUES('paky4wdd9842','streak:2027-01-05','bot 99998 01799064000000 paky4wdd9842',1);
INSERT INTO "standings" VALUES('paky4wdd9842','streak:2027-01-06','bot 99998 01799064000000 paky4wdd9842',1);
INSERT INTO "standings" VALUES('paky4wdd9842','week:2027-01-04','bot 6 0 00000 00014 000000000 2027-01-04 0000000001 0 paky4wdd9842',1);
INSERT INTO "standings" VALUES('qbf1z3qmc87s','day:2027-01-04','1 00015 00015 000060000 0000000004 1 1mbg96030vc5225d71c qbf1z3qmc87s',4);
INSERT INTO "standings" VALUES('qbf1z3qmc87s','rating','98604 01799064261000 1 qbf1z3qmc87s',1);
INSERT INTO "standings" VALUES('qbf1z3qmc87s','streak:2027-01-04','99998 01799064120000 qbf1z3qmc87s',4);
INSERT INTO "standings" VALUES('qbf1z3qmc87s','streak:2027-01-05','99998 01799064120000 qbf1z3qmc87s',4);
INSERT INTO "standings" VALUES('qbf1z3qmc87s','streak:2027-01-06','99998 01799064120000 qbf1z3qmc87s',4);
INSERT INTO "standings" VALUES('qbf1z3qmc87s','week:2027-01-04','6 1 00001 00015 000060000 2027-01-04 0000000004 1 qbf1z3qmc87s',4);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0gq6qrdw5ca',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030vc5225d71c',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg99r6rg870kgz0z3',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ang85p1wn52zcf',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ang8gw0ytbxtqp',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c7a0gaaeqjyseq',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('0686f21b486cf1aafabc16914b121b9b17521fd413d3cc3a720102a4e0d2ef21','7qsb0w342vfq',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('12d8911a471e54d5648bb564080e1a1a4be305e76ad3dff8ff701f8c029ed94c','qbf1z3qmc87s',1799064000000,NULL,1799064274000,NULL,NULL);
INSERT INTO "tokens" VALUES('31ffc587dde15a8a95c0fa348da7c9c5762bedbbaa1d94df0d03b147e6b52c32','paky4wdd9842',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('634cf9e85deaec4ce71ea598c0860cffa4a2fd5b530e261ce97d9eeb54cd6cf8','a9bvj49ex4qm',1799064000000,NULL,1799064274000,NULL,NULL);
INSERT INTO "tokens" VALUES('b32c7cfa3730425e12af43b850d5cf10a6d5d30555301b8293524c830e338515','bjz5zc266sjs',1799064000000,'Phone',1799064274000,NULL,NULL);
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
COMMIT;
