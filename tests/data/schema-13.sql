BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',2,'undo',NULL,NULL,14,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',3,'pour',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',4,'pour',1,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',5,'pour',3,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',6,'pour',0,5,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',7,'pour',2,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',8,'pour',0,3,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',9,'pour',1,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',10,'pour',2,0,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',11,'pour',1,5,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',12,'pour',2,1,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',13,'pour',3,1,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',14,'pour',4,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',15,'pour',3,5,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0m6p1gmv0z4',16,'pour',3,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',2,'pour',1,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',3,'pour',3,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',4,'pour',0,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',5,'pour',2,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',6,'pour',0,3,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',7,'pour',1,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',8,'pour',2,0,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',9,'pour',1,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',10,'pour',2,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',11,'pour',3,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',12,'pour',4,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',13,'pour',3,5,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0qh57t63zkc',14,'pour',3,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',2,'pour',1,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',3,'pour',3,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',4,'pour',0,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',5,'pour',2,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',6,'pour',0,3,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',7,'pour',1,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',8,'pour',2,0,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',9,'pour',1,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',10,'pour',2,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',11,'pour',3,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',12,'pour',4,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',13,'pour',3,5,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xpm9ezc254',14,'pour',3,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',1,'hint',0,4,14,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',2,'pour',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',3,'pour',1,5,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',4,'pour',3,4,12,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',5,'pour',5,4,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',6,'pour',0,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',7,'pour',2,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',8,'pour',0,3,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',9,'pour',1,0,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',10,'pour',2,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',11,'pour',1,5,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',12,'pour',2,1,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',13,'pour',3,1,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',14,'pour',4,2,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',15,'pour',3,5,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030dwpxv5f5at',16,'pour',3,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0fabtsvjhkr',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0fabtsvjhkr',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0fabtsvjhkr',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0fabtsvjhkr',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0fabtsvjhkr',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0fabtsvjhkr',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',1,'pour',1,4,11,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',2,'pour',0,5,10,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',3,'pour',3,5,9,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',4,'pour',3,4,8,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',5,'pour',3,1,7,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',6,'pour',0,3,6,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',7,'pour',2,3,5,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',8,'pour',2,1,4,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',9,'pour',0,5,3,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',10,'pour',3,0,2,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rf55fb9pvtg',11,'pour',2,5,1,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',1,'pour',1,4,11,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',2,'pour',0,5,10,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',3,'pour',3,5,9,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',4,'pour',3,4,8,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',5,'pour',3,1,7,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',6,'pour',0,3,6,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',7,'pour',2,3,5,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',8,'pour',2,1,4,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',9,'pour',0,5,3,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',10,'pour',3,0,2,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',11,'pour',2,5,1,1799064204800);
INSERT INTO "actions" VALUES('1mbg99r6ryk49hw9afr',12,'pour',4,2,0,1799064207000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',1,'pour',0,4,12,1799064216800);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',2,'pour',0,5,11,1799064219000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',3,'pour',1,5,10,1799064220800);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',4,'pour',1,4,9,1799064223000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',5,'pour',3,5,8,1799064224800);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',6,'pour',2,1,7,1799064227000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',7,'pour',2,4,6,1799064228800);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',8,'pour',0,2,5,1799064231000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',9,'pour',3,1,4,1799064232800);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',10,'pour',3,5,3,1799064235000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',11,'pour',2,3,2,1799064236800);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',12,'pour',1,2,1,1799064239000);
INSERT INTO "actions" VALUES('1mbg9aqer5v6cpvp3jp',13,'pour',3,1,0,1799064241000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',1,'pour',0,4,12,1799064242800);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',2,'pour',0,5,11,1799064245000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',3,'pour',1,5,10,1799064246800);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',4,'pour',1,4,9,1799064249000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',5,'pour',3,5,8,1799064250800);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',6,'pour',2,1,7,1799064253000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',7,'pour',2,4,6,1799064254800);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',8,'pour',0,2,5,1799064257000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',9,'pour',3,1,4,1799064258800);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',10,'pour',3,5,3,1799064261000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',11,'pour',2,3,2,1799064262800);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',12,'pour',1,2,1,1799064265000);
INSERT INTO "actions" VALUES('1mbg9aqerc5tsj4c9at',13,'pour',3,1,0,1799064267000);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',1,'pour',0,4,10,1799064268800);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',2,'pour',1,0,9,1799064271000);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',3,'pour',1,5,8,1799064272800);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',4,'pour',3,5,7,1799064275000);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',5,'pour',1,4,6,1799064276800);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',6,'pour',3,1,5,1799064279000);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',7,'pour',2,4,4,1799064280800);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',8,'pour',2,5,3,1799064283000);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',9,'pour',0,2,2,1799064284800);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',10,'pour',0,1,1,1799064287000);
INSERT INTO "actions" VALUES('1mbg9ca7rpyzfddeyjz',11,'pour',4,0,0,1799064289000);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',1,'pour',0,4,10,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',2,'pour',1,0,9,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',3,'pour',1,5,8,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',4,'pour',3,5,7,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',5,'pour',1,4,6,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',6,'pour',3,1,5,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',7,'pour',2,4,4,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',8,'pour',2,5,3,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',9,'pour',0,2,2,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',10,'pour',0,1,1,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d2n0vt8e5mpyj9',11,'pour',4,0,0,1799064295750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',1,'pour',0,4,12,1799064297550);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',2,'pour',1,4,11,1799064299750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',3,'pour',2,4,10,1799064301550);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',4,'pour',3,1,9,1799064303750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',5,'pour',2,3,8,1799064305550);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',6,'pour',0,2,7,1799064307750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',7,'pour',3,0,6,1799064309550);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',8,'pour',2,3,5,1799064311750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',9,'pour',0,2,4,1799064313550);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',10,'pour',3,0,3,1799064315750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',11,'pour',1,3,2,1799064317550);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',12,'pour',1,4,1,1799064319750);
INSERT INTO "actions" VALUES('1mbg9d6a6gc98jrw469',13,'pour',3,1,0,1799064321750);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',1,'pour',0,4,10,1799064325200);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',2,'pour',1,4,9,1799064325750);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',3,'pour',1,5,8,1799064326200);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',4,'pour',2,5,7,1799064326750);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',5,'pour',0,2,6,1799064327200);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',6,'pour',0,5,5,1799064327750);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',7,'pour',1,0,4,1799064328200);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',8,'pour',3,0,3,1799064328750);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',9,'pour',3,5,2,1799064329200);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',10,'pour',3,0,1,1799064329750);
INSERT INTO "actions" VALUES('1mbg9e2meqxf714hn1d',11,'pour',4,3,0,1799064330250);
INSERT INTO "actions" VALUES('1mbg9eay27v1p5c6adc',1,'pour',1,6,18,1799064333250);
INSERT INTO "actions" VALUES('1mbg9eay27v1p5c6adc',2,'pour',2,6,17,1799064333250);
INSERT INTO "actions" VALUES('1mbg9eay27v1p5c6adc',3,'pour',0,7,16,1799064333250);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('9yd0ndhpcn5a','vxk3kqsgnr9m','DBAD/BDCA/AACD/BBCC/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('zdgy3a70jttf','9yd0ndhpcn5a');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'pey1tjhetzdn','presence:3611e01b69035d4a');
INSERT INTO "changes" VALUES(2,'pey1tjhetzdn','presence:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(3,'pey1tjhetzdn','presence:a92480752ae0187e presence:9ba3b2cb42967e2c player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(4,'pey1tjhetzdn','presence:3611e01b69035d4a');
INSERT INTO "changes" VALUES(5,'pey1tjhetzdn','player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(6,'pey1tjhetzdn','presence:db317758cffe1920');
INSERT INTO "changes" VALUES(7,'pey1tjhetzdn','player:6b12300529407d38');
INSERT INTO "changes" VALUES(8,'pey1tjhetzdn','presence:6b12300529407d38');
INSERT INTO "changes" VALUES(9,'pey1tjhetzdn','player:6b12300529407d38 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(10,'pey1tjhetzdn','player:db317758cffe1920');
INSERT INTO "changes" VALUES(11,'pey1tjhetzdn','player:db317758cffe1920 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(12,'pey1tjhetzdn','player:db317758cffe1920');
INSERT INTO "changes" VALUES(13,'pey1tjhetzdn','player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(14,'pey1tjhetzdn','player:db317758cffe1920 leaderboards');
INSERT INTO "changes" VALUES(15,'pey1tjhetzdn','blocked-words');
INSERT INTO "changes" VALUES(16,'pey1tjhetzdn','presence:db317758cffe1920');
INSERT INTO "changes" VALUES(17,'pey1tjhetzdn','player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(18,'pey1tjhetzdn','presence:6b12300529407d38');
INSERT INTO "changes" VALUES(19,'pey1tjhetzdn','player:3611e01b69035d4a leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(20,'pey1tjhetzdn','player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(21,'pey1tjhetzdn','player:e671ce7c2ca45474 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(22,'pey1tjhetzdn','player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(23,'pey1tjhetzdn','player:a92480752ae0187e');
INSERT INTO "changes" VALUES(24,'pey1tjhetzdn','player:9ba3b2cb42967e2c');
INSERT INTO "changes" VALUES(25,'pey1tjhetzdn','player:9ba3b2cb42967e2c leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(26,'pey1tjhetzdn','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:9ba3b2cb42967e2c');
INSERT INTO "changes" VALUES(27,'pey1tjhetzdn','group:qhvs94eh7dtb player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(28,'pey1tjhetzdn','presence:9ba3b2cb42967e2c');
INSERT INTO "changes" VALUES(29,'pey1tjhetzdn','group:qhvs94eh7dtb player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(30,'pey1tjhetzdn','group:qhvs94eh7dtb player:a92480752ae0187e');
INSERT INTO "changes" VALUES(31,'pey1tjhetzdn','group:qhvs94eh7dtb player:a92480752ae0187e');
INSERT INTO "changes" VALUES(32,'pey1tjhetzdn','group:qhvs94eh7dtb');
INSERT INTO "changes" VALUES(33,'pey1tjhetzdn','group:qhvs94eh7dtb');
INSERT INTO "changes" VALUES(34,'pey1tjhetzdn','event:B8RZHX player:3611e01b69035d4a player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(35,'pey1tjhetzdn','event:R24KTF player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(36,'pey1tjhetzdn','player:e671ce7c2ca45474 event:R24KTF');
INSERT INTO "changes" VALUES(37,'pey1tjhetzdn','player:a92480752ae0187e event:R24KTF');
INSERT INTO "changes" VALUES(38,'pey1tjhetzdn','event:R24KTF event-listing:R24KTF');
INSERT INTO "changes" VALUES(39,'pey1tjhetzdn','event:R24KTF');
INSERT INTO "changes" VALUES(40,'pey1tjhetzdn','event:R24KTF');
INSERT INTO "changes" VALUES(41,'pey1tjhetzdn','event:R24KTF');
INSERT INTO "changes" VALUES(42,'pey1tjhetzdn','player:e671ce7c2ca45474 event:R24KTF');
INSERT INTO "changes" VALUES(43,'pey1tjhetzdn','event:R24KTF');
INSERT INTO "changes" VALUES(44,'pey1tjhetzdn','event:R24KTF events:round-end event-listing:R24KTF');
INSERT INTO "changes" VALUES(45,'pey1tjhetzdn','player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(46,'pey1tjhetzdn','player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(47,'pey1tjhetzdn','player:3611e01b69035d4a player:e671ce7c2ca45474 race:CSBBZ6');
INSERT INTO "changes" VALUES(48,'pey1tjhetzdn','player:3611e01b69035d4a player:e671ce7c2ca45474 race:CSBBZ6');
INSERT INTO "changes" VALUES(49,'pey1tjhetzdn','player:3611e01b69035d4a race:CSBBZ6');
INSERT INTO "changes" VALUES(50,'pey1tjhetzdn','player:e671ce7c2ca45474 player:3611e01b69035d4a leaderboard:rating race:CSBBZ6');
INSERT INTO "changes" VALUES(51,'pey1tjhetzdn','player:e671ce7c2ca45474 player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(52,'pey1tjhetzdn','player:3611e01b69035d4a player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(53,'pey1tjhetzdn','player:a92480752ae0187e');
INSERT INTO "changes" VALUES(54,'pey1tjhetzdn','player:3611e01b69035d4a player:a92480752ae0187e');
INSERT INTO "changes" VALUES(55,'pey1tjhetzdn','player:3611e01b69035d4a player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(56,'pey1tjhetzdn','player:3611e01b69035d4a player:e671ce7c2ca45474');
INSERT INTO "changes" VALUES(57,'pey1tjhetzdn','player:e671ce7c2ca45474 race:CZ97TN');
INSERT INTO "changes" VALUES(58,'pey1tjhetzdn','player:e671ce7c2ca45474 race:CZ97TN');
INSERT INTO "changes" VALUES(59,'pey1tjhetzdn','player:e671ce7c2ca45474 player:3611e01b69035d4a race:CZ97TN');
INSERT INTO "changes" VALUES(60,'pey1tjhetzdn','player:e671ce7c2ca45474 player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(61,'pey1tjhetzdn','player:e671ce7c2ca45474 player:3611e01b69035d4a');
INSERT INTO "changes" VALUES(62,'pey1tjhetzdn','player:a92480752ae0187e');
INSERT INTO "changes" VALUES(63,'pey1tjhetzdn','player:a92480752ae0187e race:TD2DRW');
INSERT INTO "changes" VALUES(64,'pey1tjhetzdn','player:a92480752ae0187e race:TD2DRW');
INSERT INTO "changes" VALUES(65,'pey1tjhetzdn','player:a92480752ae0187e race:TD2DRW');
INSERT INTO "changes" VALUES(66,'pey1tjhetzdn','player:3611e01b69035d4a race:R5XPFK');
INSERT INTO "changes" VALUES(67,'pey1tjhetzdn','player:e671ce7c2ca45474 race:R5XPFK');
INSERT INTO "changes" VALUES(68,'pey1tjhetzdn','race:R5XPFK');
INSERT INTO "changes" VALUES(69,'pey1tjhetzdn','race:R5XPFK');
INSERT INTO "changes" VALUES(70,'pey1tjhetzdn','player:3611e01b69035d4a player:e671ce7c2ca45474 race:R5XPFK');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064333250,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DBAC/BADC/CBDA/DABC/-/-',14,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'DBA/BADC/CBDA/DABC/C/-',1,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('zdgy3a70jttf','8cffa7907ede7b1d70882785b444c3f5ca0c107f3c1b81efac877dc81333747c',1799064933250);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('9yd0ndhpcn5a',955,1,'xxx4prmtm94n','BBBC/CCDA/BCA/ADDA/D/-',8,'blocks',960,1,2,-45);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('9yd0ndhpcn5a','vxk3kqsgnr9m','1mbg9d6a6gc98jrw469','DADC/BCBC/ADAC/BDAB/-/-','easy',1,1799669121750);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('R24KTF',1,'9yd0ndhpcn5a','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6ryk49hw9afr","points":900,"time_ms":24000,"moves":12}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('R24KTF',2,'zdgy3a70jttf','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rf55fb9pvtg","points":60,"sorted":3,"seq":11}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('B8RZHX','vxk3kqsgnr9m');
INSERT INTO "event_hosts" VALUES('R24KTF','vxk3kqsgnr9m');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('B8RZHX','B8RZHX','qhvs94eh7dtb',0,1799064180000,1799150580000,NULL,'{"code":"B8RZHX","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"B8RZHX","scheduled_at":1799150580000,"version":1,"repeats":true}','vxk3kqsgnr9m','B8RZHX',NULL);
INSERT INTO "events" VALUES('R24KTF','R24KTF',NULL,0,1799064180000,NULL,NULL,'{"code":"R24KTF","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"R24KTF","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["CBCB/DDAA/ABDC/CDAB/-/-",12,"easy",null],"closed_at":1799064207000}],"is_ending":true,"entries":2}','vxk3kqsgnr9m','R24KTF',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0m6p1gmv0z4',0,'vxk3kqsgnr9m','easy','2027-01-04',14,14,15,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg945g0qh57t63zkc',0,'bm0pkmvwcqmm','easy','2027-01-04',14,14,14,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0xpm9ezc254',0,'fzb3bsz266nb','easy','2027-01-04',14,14,14,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg96030dwpxv5f5at',0,'9yd0ndhpcn5a','easy','2027-01-04',14,15,15,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0fabtsvjhkr',0,'vxk3kqsgnr9m',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg99r6ryk49hw9afr',0,'9yd0ndhpcn5a','easy',NULL,12,12,12,0,24000,1799064207000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9aqer5v6cpvp3jp',0,'vxk3kqsgnr9m','easy',NULL,13,13,13,0,26000,1799064241000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9aqerc5tsj4c9at',0,'9yd0ndhpcn5a','easy',NULL,13,13,13,0,52000,1799064267000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9ca7rpyzfddeyjz',0,'vxk3kqsgnr9m','easy',NULL,11,11,11,0,22000,1799064289000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9d2n0vt8e5mpyj9',0,'9yd0ndhpcn5a','easy',NULL,11,11,11,0,3750,1799064295750,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9d6a6gc98jrw469',0,'9yd0ndhpcn5a','easy',NULL,13,13,13,0,26000,1799064321750,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9e2meqxf714hn1d',0,'zdgy3a70jttf','easy',NULL,11,11,11,0,5500,1799064330250,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('qhvs94eh7dtb','Tuesday club','TXVCFSGZ4TKK','vxk3kqsgnr9m','2026-09-01','2027-06-30','vxk3kqsgnr9m');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('9yd0ndhpcn5a','vxk3kqsgnr9m',1,1799064267000);
INSERT INTO "friendships" VALUES('vxk3kqsgnr9m','9yd0ndhpcn5a',1,1799064267000);
INSERT INTO "friendships" VALUES('zdgy3a70jttf','vxk3kqsgnr9m',0,1799064267000);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0m6p1gmv0z4','vxk3kqsgnr9m','daily','DBAC/BADC/CBDA/DABC/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0qh57t63zkc','bm0pkmvwcqmm','daily','DBAC/BADC/CBDA/DABC/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0xpm9ezc254','fzb3bsz266nb','daily','DBAC/BADC/CBDA/DABC/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030dwpxv5f5at','9yd0ndhpcn5a','daily','DBAC/BADC/CBDA/DABC/-/-',14,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0fabtsvjhkr','vxk3kqsgnr9m','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6rf55fb9pvtg','zdgy3a70jttf','event','CBCB/DDAA/ABDC/CDAB/-/-',12,'easy',NULL,NULL,1799064183000,1,0,'R24KTF',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6ryk49hw9afr','9yd0ndhpcn5a','event','CBCB/DDAA/ABDC/CDAB/-/-',12,'easy',NULL,NULL,1799064183000,1,1,'R24KTF',1,0,0);
INSERT INTO "games" VALUES('1mbg9aqer5v6cpvp3jp','vxk3kqsgnr9m','race','BADD/BCDA/CBDC/BACA/-/-',13,'easy',NULL,'CSBBZ6',1799064215000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9aqerc5tsj4c9at','9yd0ndhpcn5a','race','BADD/BCDA/CBDC/BACA/-/-',13,'easy',NULL,'CSBBZ6',1799064215000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ca7rpyzfddeyjz','vxk3kqsgnr9m','duel','DBAD/BDCA/AACD/BBCC/-/-',11,'easy',NULL,NULL,1799064267000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9d2n0vt8e5mpyj9','9yd0ndhpcn5a','race','DBAD/BDCA/AACD/BBCC/-/-',11,'easy',NULL,'CZ97TN',1799064292000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9d6a6gc98jrw469','9yd0ndhpcn5a','duel','DADC/BCBC/ADAC/BDAB/-/-',13,'easy',NULL,NULL,1799064295750,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e2meqxf714hn1d','zdgy3a70jttf','race','CBDA/CBAA/DDDB/ACBC/-/-',11,'easy',NULL,'TD2DRW',1799064324750,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9eay27v1p5c6adc','vxk3kqsgnr9m','race','FBCD/BEFF/ADEF/CDBA/CBEA/ECDA/-/-',19,'medium',NULL,'R5XPFK',1799064333250,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9eay2s5m75w6t70','9yd0ndhpcn5a','race','FBCD/BEFF/ADEF/CDBA/CBEA/ECDA/-/-',19,'medium',NULL,'R5XPFK',1799064333250,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('qhvs94eh7dtb','9yd0ndhpcn5a',1799064180000,NULL);
INSERT INTO "group_members" VALUES('qhvs94eh7dtb','vxk3kqsgnr9m',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('qhvs94eh7dtb','zdgy3a70jttf',1799064180000);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('9yd0ndhpcn5a','vxk3kqsgnr9m',1,1);
INSERT INTO "head_to_head" VALUES('vxk3kqsgnr9m','9yd0ndhpcn5a',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0xpm9ezc254','fzb3bsz266nb','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('vxk3kqsgnr9m','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('35XHJXM4',1,1798769268732,1,NULL,'appoint','vxk3kqsgnr9m',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('4GWH79DD',2,1799064000000,0,'vxk3kqsgnr9m','rename','fzb3bsz266nb',NULL,NULL,'0 Steady Owl','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('dzb88vsgcwp2',10);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('9yd0ndhpcn5a','vxk3kqsgnr9m','result','CZ97TN','n4084skgyy1s',1799064295750,1801656295750,1,NULL,0,'CZ97TN','1mbg9d2n0vt8e5mpyj9','easy',1,1);
INSERT INTO "notices" VALUES('vxk3kqsgnr9m','9yd0ndhpcn5a','duel','','5znsaj131czz',1799064321750,1799669121750,0,NULL,0,NULL,'1mbg9d6a6gc98jrw469','easy',NULL,0);
INSERT INTO "notices" VALUES('vxk3kqsgnr9m','9yd0ndhpcn5a','friend','','v431e9wjq035',1799064267000,1801656267000,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('vxk3kqsgnr9m','9yd0ndhpcn5a','result','CZ97TN','05pzpgnr28jm',1799064295750,1801656295750,0,NULL,0,'CZ97TN','1mbg9d2n0vt8e5mpyj9','easy',0,1);
INSERT INTO "notices" VALUES('vxk3kqsgnr9m','zdgy3a70jttf','friend','','4j8mw6zx0dw4',1799064267000,1801656267000,0,NULL,1,NULL,NULL,NULL,NULL,0);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('y0bjlm2Hlkb8w0nmNOQtOVGkMDc6NlvHDkCsP55L9iA','vxk3kqsgnr9m','http://localhost:39587','pQECAyYgASFYIIYEwNN9mLb8GqpXU0tj1WujX3HhHfhYGotjiTHZ8l3cIlgg5dsoyDGpcs1mj1wI8n8PSICWHveIRfTqvCG8iAuVUCg',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('9yd0ndhpcn5a','2027-01-04','1mbg96030dwpxv5f5at',0,1799064120000);
INSERT INTO "player_days" VALUES('bm0pkmvwcqmm','2027-01-04','1mbg945g0qh57t63zkc',0,1799064000000);
INSERT INTO "player_days" VALUES('fzb3bsz266nb','2027-01-04','1mbg945g0xpm9ezc254',0,1799064000000);
INSERT INTO "player_days" VALUES('vxk3kqsgnr9m','2027-01-04','1mbg945g0m6p1gmv0z4',0,1799064060000);
INSERT INTO "player_days" VALUES('zdgy3a70jttf','2027-01-04',NULL,1,NULL);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('9yd0ndhpcn5a','Bo','bo',0,0,1,1799064000000,1799064333250,'bo',0,0,0,'zcm99vvjg482',NULL);
INSERT INTO "players" VALUES('bm0pkmvwcqmm','Brisk Heron','brisk heron',0,0,1,1799064000000,1799064000000,'brisk heron',1,0,0,'w87wk8zhagjd',NULL);
INSERT INTO "players" VALUES('fzb3bsz266nb','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'6mpd3e7nwvc2','Steady Owl');
INSERT INTO "players" VALUES('vxk3kqsgnr9m','Ada','ada',0,0,1,1799064000000,1799064333250,'ada',0,1,0,'zf7cc5j79zjw',NULL);
INSERT INTO "players" VALUES('zdgy3a70jttf','Çelik','çelik',1,0,1,1799064000000,1799064333250,'c̦elik',0,0,0,'4ckyb15kvc0w',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('9yd0ndhpcn5a','dzb88vsgcwp2');
INSERT INTO "presence" VALUES('vxk3kqsgnr9m','dzb88vsgcwp2');
INSERT INTO "presence" VALUES('zdgy3a70jttf','dzb88vsgcwp2');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(13,'ftgvge05sajm');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('9yd0ndhpcn5a','CSBBZ6');
INSERT INTO "race_mentions" VALUES('vxk3kqsgnr9m','CSBBZ6');
INSERT INTO "race_mentions" VALUES('9yd0ndhpcn5a','CZ97TN');
INSERT INTO "race_mentions" VALUES('vxk3kqsgnr9m','CZ97TN');
INSERT INTO "race_mentions" VALUES('9yd0ndhpcn5a','R5XPFK');
INSERT INTO "race_mentions" VALUES('vxk3kqsgnr9m','R5XPFK');
INSERT INTO "race_mentions" VALUES('zdgy3a70jttf','TD2DRW');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('9yd0ndhpcn5a',2.23646105068595026912e+01,8.06590141354368,1,1799064267000,'R5XPFK','FBCD/BEFF/ADEF/CDBA/CBEA/ECDA/-/-',NULL);
INSERT INTO "racers" VALUES('vxk3kqsgnr9m',2.76353894931404973087e+01,8.06590141354368,1,1799064267000,'R5XPFK','FBCD/BEFF/ADEF/CDBA/CBEA/ECDA/-/-',NULL);
INSERT INTO "racers" VALUES('zdgy3a70jttf',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('CSBBZ6',NULL,'{"code":"CSBBZ6","size":"easy","daily":false,"expires_at":1799065112000,"quick":true,"seats":[{"player":"vxk3kqsgnr9m","ready":true,"game":"1mbg9aqer5v6cpvp3jp","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"9yd0ndhpcn5a","ready":true,"game":"1mbg9aqerc5tsj4c9at","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064215000,"ends_at":1799064267000,"deal":["BADD/BCDA/CBDC/BACA/-/-",13,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('CZ97TN',NULL,'{"code":"CZ97TN","size":"easy","daily":false,"expires_at":1799065189000,"last_joined_at":1799064289000,"seats":[{"player":"9yd0ndhpcn5a","ready":true,"game":"1mbg9d2n0vt8e5mpyj9","place":1,"time_ms":3750,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"ghost-CZ97TN","kind":"ghost","ready":true,"game":"CZ97TN-ghost","place":2,"final":{"moves":1,"pours":1,"fewest":11,"sorted":0},"ghost_of":"vxk3kqsgnr9m","script":[[1,"pour",0,4,10,1800],[2,"pour",1,0,9,4000],[3,"pour",1,5,8,5800],[4,"pour",3,5,7,8000],[5,"pour",1,4,6,9800],[6,"pour",3,1,5,12000],[7,"pour",2,4,4,13800],[8,"pour",2,5,3,16000],[9,"pour",0,2,2,17800],[10,"pour",0,1,1,20000],[11,"pour",4,0,0,22000]]}],"revision":3,"state":"finished","starts_at":1799064292000,"ends_at":1799064295750,"deal":["DBAD/BDCA/AACD/BBCC/-/-",11,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('TD2DRW',NULL,'{"code":"TD2DRW","size":"easy","daily":false,"expires_at":1799065221750,"last_joined_at":1799064321750,"seats":[{"player":"zdgy3a70jttf","ready":true,"game":"1mbg9e2meqxf714hn1d","place":1,"time_ms":5500,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"bot-TD2DRW","kind":"bot","ready":true,"game":"TD2DRW-bot","place":2,"final":{"moves":0,"pours":0,"fewest":11,"sorted":0},"script":[[1,"pour",2,5,10,5570],[2,"pour",3,4,9,8934],[3,"pour",3,5,8,12224],[4,"pour",4,3,8,15310],[5,"pour",1,4,7,18416],[6,"undo",null,null,8,21793],[7,"undo",null,null,8,22890],[8,"pour",3,4,7,26246],[9,"pour",0,3,6,29347],[10,"pour",1,3,5,32806],[11,"pour",0,2,4,36140],[12,"pour",1,0,3,39124],[13,"pour",1,4,2,42351],[14,"pour",0,5,1,45358],[15,"pour",4,0,0,48621]]}],"revision":3,"state":"finished","starts_at":1799064324750,"ends_at":1799064330250,"deal":["CBDA/CBAA/DDDB/ACBC/-/-",11,"easy",null]}',NULL);
INSERT INTO "races" VALUES('R5XPFK',1799064933250,'{"code":"R5XPFK","size":"medium","daily":false,"expires_at":1799065230250,"host":"vxk3kqsgnr9m","last_joined_at":1799064330250,"seats":[{"player":"vxk3kqsgnr9m","ready":true,"game":"1mbg9eay27v1p5c6adc"},{"player":"9yd0ndhpcn5a","ready":true,"game":"1mbg9eay2s5m75w6t70"}],"revision":5,"state":"running","starts_at":1799064333250,"ends_at":1799064933250,"deal":["FBCD/BEFF/ADEF/CDBA/CBEA/ECDA/-/-",19,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','9yd0ndhpcn5a','vxk3kqsgnr9m',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('vxk3kqsgnr9m','28c74aa53022e9446f2e525c9b9f3f2cb9c7d81a0a3fb2c4635af13ddc1e0e92',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'zv05z9hnwma6');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'zv05z9hnwma6');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'zv05z9hnwma6');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'zv05z9hnwma6');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'zv05z9hnwma6');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('fzb3bsz266nb','1mbg945g0xpm9ezc254','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('fzb3bsz266nb','1mbg945g0xpm9ezc254','appeal',1799064000000,'fzb3bsz266nb','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('fzb3bsz266nb',NULL,'report',1799064000000,'9yd0ndhpcn5a',NULL,'Steady Owl','4GWH79DD');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('9yd0ndhpcn5a','2027-01-04','1mbg96030dwpxv5f5at',14,15,15,1,60000,4,0);
INSERT INTO "results" VALUES('bm0pkmvwcqmm','2027-01-04','1mbg945g0qh57t63zkc',14,14,14,0,0,1,0);
INSERT INTO "results" VALUES('fzb3bsz266nb','2027-01-04','1mbg945g0xpm9ezc254',14,14,14,0,0,2,0);
INSERT INTO "results" VALUES('vxk3kqsgnr9m','2027-01-04','1mbg945g0m6p1gmv0z4',14,14,15,0,60000,3,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('9yd0ndhpcn5a','BBBC/CCDA/BCA/ADDA/D/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('9yd0ndhpcn5a','DBA/BADC/CBDA/DABC/C/-','second_floor',1799236920000,'DBAC/BADC/CBDA/DABC/-/-','easy','2027-01-04');
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('9yd0ndhpcn5a','CSBBZ6','1mbg9aqerc5tsj4c9at','1mbg9aqerc5tsj4c9at',0);
INSERT INTO "seats" VALUES('9yd0ndhpcn5a','CZ97TN','1mbg9d2n0vt8e5mpyj9','1mbg9d2n0vt8e5mpyj9',0);
INSERT INTO "seats" VALUES('9yd0ndhpcn5a','R5XPFK','1mbg9eay2s5m75w6t70','1mbg9eay2s5m75w6t70',NULL);
INSERT INTO "seats" VALUES('vxk3kqsgnr9m','CSBBZ6','1mbg9aqer5v6cpvp3jp','1mbg9aqer5v6cpvp3jp',0);
INSERT INTO "seats" VALUES('vxk3kqsgnr9m','R5XPFK','1mbg9eay27v1p5c6adc','1mbg9eay27v1p5c6adc',NULL);
INSERT INTO "seats" VALUES('zdgy3a70jttf','TD2DRW','1mbg9e2meqxf714hn1d','1mbg9e2meqxf714hn1d',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g0m6p1gmv0z4',1,0,'00000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0qh57t63zkc',1,0,'00000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0xpm9ezc254',1,0,'00000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030dwpxv5f5at',1,0,'020000000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('9yd0ndhpcn5a','day:2027-01-04','1 00015 00015 000060000 0000000004 1 1mbg96030dwpxv5f5at 9yd0ndhpcn5a',4);
INSERT INTO "standings" VALUES('9yd0ndhpcn5a','rating','98604 01799064267000 1 9yd0ndhpcn5a',2);
INSERT INTO "standings" VALUES('9yd0ndhpcn5a','streak:2027-01-04','99998 01799064120000 9yd0ndhpcn5a',4);
INSERT INTO "standings" VALUES('9yd0ndhpcn5a','streak:2027-01-05','99998 01799064120000 9yd0ndhpcn5a',4);
INSERT INTO "standings" VALUES('9yd0ndhpcn5a','streak:2027-01-06','99998 01799064120000 9yd0ndhpcn5a',4);
INSERT INTO "standings" VALUES('9yd0ndhpcn5a','week:2027-01-04','6 1 00001 00015 000060000 2027-01-04 0000000004 1 9yd0ndhpcn5a',4);
INSERT INTO "standings" VALUES('bm0pkmvwcqmm','day:2027-01-04','bot 0 00014 00014 000000000 0000000001 0 1mbg945g0qh57t63zkc bm0pkmvwcqmm',1);
INSERT INTO "standings" VALUES('bm0pkmvwcqmm','streak:2027-01-04','bot 99998 01799064000000 bm0pkmvwcqmm',1);
INSERT INTO "standings" VALUES('bm0pkmvwcqmm','streak:2027-01-05','bot 99998 01799064000000 bm0pkmvwcqmm',1);
INSERT INTO "standings" VALUES('bm0pkmvwcqmm','streak:2027-01-06','bot 99998 01799064000000 bm0pkmvwcqmm',1);
INSERT INTO "standings" VALUES('bm0pkmvwcqmm','week:2027-01-04','bot 6 0 00000 00014 000000000 2027-01-04 0000000001 0 bm0pkmvwcqmm',1);
INSERT INTO "standings" VALUES('fzb3bsz266nb','day:2027-01-04','held 0 00014 00014 000000000 0000000002 0 1mbg945g0xpm9ezc254 fzb3bsz266nb',2);
INSERT INTO "standings" VALUES('fzb3bsz266nb','streak:2027-01-04','held 99998 01799064000000 fzb3bsz266nb',2);
INSERT INTO "standings" VALUES('fzb3bsz266nb','streak:2027-01-05','held 99998 01799064000000 fzb3bsz266nb',2);
INSERT INTO "standings" VALUES('fzb3bsz266nb','streak:2027-01-06','held 99998 01799064000000 fzb3bsz266nb',2);
INSERT INTO "standings" VALUES('fzb3bsz266nb','week:2027-01-04','held 6 0 00000 00014 000000000 2027-01-04 0000000002 0 fzb3bsz266nb',2);
INSERT INTO "standings" VALUES('vxk3kqsgnr9m','day:2027-01-04','0 00014 00015 000060000 0000000003 0 1mbg945g0m6p1gmv0z4 vxk3kqsgnr9m',3);
INSERT INTO "standings" VALUES('vxk3kqsgnr9m','rating','98394 01799064267000 1 vxk3kqsgnr9m',1);
INSERT INTO "standings" VALUES('vxk3kqsgnr9m','streak:2027-01-04','99998 01799064060000 vxk3kqsgnr9m',3);
INSERT INTO "standings" VALUES('vxk3kqsgnr9m','streak:2027-01-05','99998 01799064060000 vxk3kqsgnr9m',3);
INSERT INTO "standings" VALUES('vxk3kqsgnr9m','streak:2027-01-06','99998 01799064060000 vxk3kqsgnr9m',3);
INSERT INTO "standings" VALUES('vxk3kqsgnr9m','week:2027-01-04','6 0 00000 00015 000060000 2027-01-04 0000000003 0 vxk3kqsgnr9m',3);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0m6p1gmv0z4',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030dwpxv5f5at',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp0fabtsvjhkr',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg99r6ryk49hw9afr',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9aqer5v6cpvp3jp',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9aqerc5tsj4c9at',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ca7rpyzfddeyjz',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9d2n0vt8e5mpyj9',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9d6a6gc98jrw469',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e2meqxf714hn1d',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('686a9ca3167e955b919c775282f24d4603eda8477c329e824270870d380d8ac5','zdgy3a70jttf',1799064000000,NULL,1799064333250,NULL,NULL);
INSERT INTO "tokens" VALUES('8a3771b0f30c2711e6c0d332a9492ae3895257a759d26e3b2c0175fa91bf7c88','9yd0ndhpcn5a',1799064000000,NULL,1799064333250,NULL,NULL);
INSERT INTO "tokens" VALUES('a2bae8625cde3485ccba8fc54da5d08840d723f04f97379484d67986e9d837dd','bm0pkmvwcqmm',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('bbeed1293fe0c1486f318e735fe2766b20969f2ed2754df38a14869fa3240276','vxk3kqsgnr9m',1799064000000,'Phone',1799064333250,NULL,NULL);
INSERT INTO "tokens" VALUES('e92e40a8ce098854e47b18eb36a8232461aaa6d8f93e52258968114f5a88f8bc','fzb3bsz266nb',1799064000000,NULL,1799064000000,NULL,NULL);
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
