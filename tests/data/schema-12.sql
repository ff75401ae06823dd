BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',2,'pour',2,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',3,'pour',3,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',4,'pour',2,3,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',5,'pour',0,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',6,'pour',0,1,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',7,'pour',0,2,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',8,'pour',3,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',9,'pour',3,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',10,'pour',1,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0368bpahxan',11,'pour',1,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',2,'pour',2,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',3,'pour',3,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',4,'pour',2,3,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',5,'pour',0,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',6,'pour',0,1,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',7,'pour',0,2,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',8,'pour',3,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',9,'pour',3,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',10,'pour',1,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kjab10mzzd',11,'pour',1,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',2,'undo',NULL,NULL,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',3,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',4,'pour',2,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',5,'pour',3,4,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',6,'pour',2,3,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',7,'pour',0,2,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',8,'pour',0,1,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',9,'pour',0,2,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',10,'pour',3,0,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',11,'pour',3,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',12,'pour',1,3,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0vdfp4kweje',13,'pour',1,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',1,'hint',1,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',3,'pour',1,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',4,'pour',2,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',5,'pour',3,5,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',6,'pour',0,1,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',7,'pour',0,4,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',8,'pour',0,2,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',9,'pour',3,2,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',10,'pour',3,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',11,'pour',1,3,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',12,'pour',2,1,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pf9tfr9zj7',13,'pour',4,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',1,'pour',2,3,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',2,'pour',0,2,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',3,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',4,'pour',1,0,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',5,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',6,'pour',2,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',7,'pour',2,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp095zba8hrnp',8,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',1,'pour',3,4,7,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',2,'pour',0,3,6,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',3,'pour',2,0,5,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',4,'pour',2,4,4,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',5,'pour',1,2,3,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',6,'pour',1,3,2,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',7,'pour',1,2,1,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6r05c83xdabs',8,'pour',4,1,0,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',1,'pour',3,4,7,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',2,'pour',0,3,6,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',3,'pour',2,0,5,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',4,'pour',2,4,4,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',5,'pour',1,2,3,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',6,'pour',1,3,2,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rpmww8ggyfx',7,'pour',1,2,1,1799064199000);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',1,'pour',0,4,11,1799064232800);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',2,'pour',2,4,10,1799064235000);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',3,'pour',3,4,9,1799064236800);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',4,'pour',2,3,8,1799064239000);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',5,'pour',1,2,7,1799064240800);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',6,'pour',1,3,6,1799064243000);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',7,'pour',0,1,5,1799064244800);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',8,'pour',0,2,4,1799064247000);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',9,'pour',1,0,3,1799064248800);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',10,'pour',3,1,2,1799064251000);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',11,'pour',2,3,1,1799064252800);
INSERT INTO "actions" VALUES('1mbg9afmraz9jfz54vn',12,'pour',2,0,0,1799064255000);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',1,'pour',0,4,11,1799064208800);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',2,'pour',2,4,10,1799064211000);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',3,'pour',3,4,9,1799064212800);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',4,'pour',2,3,8,1799064215000);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',5,'pour',1,2,7,1799064216800);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',6,'pour',1,3,6,1799064219000);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',7,'pour',0,1,5,1799064220800);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',8,'pour',0,2,4,1799064223000);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',9,'pour',1,0,3,1799064224800);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',10,'pour',3,1,2,1799064227000);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',11,'pour',2,3,1,1799064228800);
INSERT INTO "actions" VALUES('1mbg9afmrgdvrm1thvy',12,'pour',2,0,0,1799064231000);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',1,'pour',0,4,11,1799064258450);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',2,'pour',0,5,10,1799064259000);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',3,'pour',1,4,9,1799064259450);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',4,'pour',1,0,8,1799064260000);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',5,'pour',2,1,7,1799064260450);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',6,'pour',2,5,6,1799064261000);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',7,'pour',4,2,5,1799064261450);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',8,'pour',3,1,4,1799064262000);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',9,'pour',3,0,3,1799064262450);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',10,'pour',3,2,2,1799064263000);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',11,'pour',1,3,1,1799064263450);
INSERT INTO "actions" VALUES('1mbg9c1eggkfnrfs4x7',12,'pour',1,0,0,1799064264000);
INSERT INTO "actions" VALUES('1mbg9ca7r152gw6me22',1,'pour',3,6,20,1799064267000);
INSERT INTO "actions" VALUES('1mbg9ca7r152gw6me22',2,'pour',0,7,19,1799064267000);
INSERT INTO "actions" VALUES('1mbg9ca7r152gw6me22',3,'pour',2,7,18,1799064267000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'7dpdngw5420m','player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(2,'7dpdngw5420m','player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(3,'7dpdngw5420m','player:9dc52fa1d3f04033');
INSERT INTO "changes" VALUES(4,'7dpdngw5420m','player:9dc52fa1d3f04033 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'7dpdngw5420m','player:803dc6f7d3b5e56e');
INSERT INTO "changes" VALUES(6,'7dpdngw5420m','player:803dc6f7d3b5e56e leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'7dpdngw5420m','player:803dc6f7d3b5e56e');
INSERT INTO "changes" VALUES(8,'7dpdngw5420m','player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(9,'7dpdngw5420m','player:803dc6f7d3b5e56e leaderboards');
INSERT INTO "changes" VALUES(10,'7dpdngw5420m','blocked-words');
INSERT INTO "changes" VALUES(11,'7dpdngw5420m','player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(12,'7dpdngw5420m','player:b2df5c1105abea97 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'7dpdngw5420m','player:5dce37ba98f49c82');
INSERT INTO "changes" VALUES(14,'7dpdngw5420m','player:5dce37ba98f49c82 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'7dpdngw5420m','player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(16,'7dpdngw5420m','player:4a41ed0b946277c7');
INSERT INTO "changes" VALUES(17,'7dpdngw5420m','player:e28cb377e2546904');
INSERT INTO "changes" VALUES(18,'7dpdngw5420m','player:e28cb377e2546904 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(19,'7dpdngw5420m','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:e28cb377e2546904');
INSERT INTO "changes" VALUES(20,'7dpdngw5420m','group:14fnkw5y7gp3 player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(21,'7dpdngw5420m','group:14fnkw5y7gp3 player:5dce37ba98f49c82');
INSERT INTO "changes" VALUES(22,'7dpdngw5420m','group:14fnkw5y7gp3 player:4a41ed0b946277c7');
INSERT INTO "changes" VALUES(23,'7dpdngw5420m','group:14fnkw5y7gp3 player:4a41ed0b946277c7');
INSERT INTO "changes" VALUES(24,'7dpdngw5420m','group:14fnkw5y7gp3');
INSERT INTO "changes" VALUES(25,'7dpdngw5420m','group:14fnkw5y7gp3');
INSERT INTO "changes" VALUES(26,'7dpdngw5420m','event:YV9Y2Y player:b2df5c1105abea97 player:5dce37ba98f49c82');
INSERT INTO "changes" VALUES(27,'7dpdngw5420m','event:HGU7AG player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(28,'7dpdngw5420m','player:5dce37ba98f49c82 event:HGU7AG');
INSERT INTO "changes" VALUES(29,'7dpdngw5420m','player:4a41ed0b946277c7 event:HGU7AG');
INSERT INTO "changes" VALUES(30,'7dpdngw5420m','event:HGU7AG event-listing:HGU7AG');
INSERT INTO "changes" VALUES(31,'7dpdngw5420m','event:HGU7AG');
INSERT INTO "changes" VALUES(32,'7dpdngw5420m','event:HGU7AG');
INSERT INTO "changes" VALUES(33,'7dpdngw5420m','event:HGU7AG');
INSERT INTO "changes" VALUES(34,'7dpdngw5420m','player:5dce37ba98f49c82 event:HGU7AG');
INSERT INTO "changes" VALUES(35,'7dpdngw5420m','event:HGU7AG');
INSERT INTO "changes" VALUES(36,'7dpdngw5420m','event:HGU7AG events:round-end event-listing:HGU7AG');
INSERT INTO "changes" VALUES(37,'7dpdngw5420m','player:b2df5c1105abea97');
INSERT INTO "changes" VALUES(38,'7dpdngw5420m','player:5dce37ba98f49c82');
INSERT INTO "changes" VALUES(39,'7dpdngw5420m','player:b2df5c1105abea97 player:5dce37ba98f49c82 race:FN2CYP');
INSERT INTO "changes" VALUES(40,'7dpdngw5420m','player:b2df5c1105abea97 player:5dce37ba98f49c82');
INSERT INTO "changes" VALUES(41,'7dpdngw5420m','player:b2df5c1105abea97 player:5dce37ba98f49c82 race:FN2CYP');
INSERT INTO "changes" VALUES(42,'7dpdngw5420m','player:b2df5c1105abea97 race:FN2CYP');
INSERT INTO "changes" VALUES(43,'7dpdngw5420m','player:5dce37ba98f49c82 player:b2df5c1105abea97 leaderboard:rating race:FN2CYP');
INSERT INTO "changes" VALUES(44,'7dpdngw5420m','player:4a41ed0b946277c7');
INSERT INTO "changes" VALUES(45,'7dpdngw5420m','player:4a41ed0b946277c7 race:RWX5GQ');
INSERT INTO "changes" VALUES(46,'7dpdngw5420m','player:4a41ed0b946277c7 race:RWX5GQ');
INSERT INTO "changes" VALUES(47,'7dpdngw5420m','player:4a41ed0b946277c7 race:RWX5GQ');
INSERT INTO "changes" VALUES(48,'7dpdngw5420m','player:b2df5c1105abea97 race:77CFTQ');
INSERT INTO "changes" VALUES(49,'7dpdngw5420m','player:5dce37ba98f49c82 race:77CFTQ');
INSERT INTO "changes" VALUES(50,'7dpdngw5420m','race:77CFTQ');
INSERT INTO "changes" VALUES(51,'7dpdngw5420m','race:77CFTQ');
INSERT INTO "changes" VALUES(52,'7dpdngw5420m','player:b2df5c1105abea97 player:5dce37ba98f49c82 race:77CFTQ');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064267000,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','BDCD/BCCA/DBAA/CDBA/-/-',11,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'BDCD/BCCA/DBAA/CDBA/-/-',0,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('51s7ydyqk4jp','459ef5eed4f5a725f8de2c74918c66071ee129e55f626e25ac03d151fb556e54',1799064867000);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('r634c7kv62m8',957,1,'hszn9qqkywgt','BAB/DCAB/CAD/DDBC/C/A',11,'blocks',970,1,0,-43);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('HGU7AG',1,'r634c7kv62m8','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6r05c83xdabs","points":934,"time_ms":16000,"moves":8}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('HGU7AG',2,'51s7ydyqk4jp','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rpmww8ggyfx","points":60,"sorted":3,"seq":7}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('HGU7AG','tk7bvvgve4qe');
INSERT INTO "event_hosts" VALUES('YV9Y2Y','tk7bvvgve4qe');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('YV9Y2Y','YV9Y2Y','14fnkw5y7gp3',0,1799064180000,1799150580000,NULL,'{"code":"YV9Y2Y","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"YV9Y2Y","scheduled_at":1799150580000,"version":1,"repeats":true}','tk7bvvgve4qe','YV9Y2Y',NULL);
INSERT INTO "events" VALUES('HGU7AG','HGU7AG',NULL,0,1799064180000,NULL,NULL,'{"code":"HGU7AG","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"HGU7AG","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["BBBA/CDAD/DDCB/AACC/-/-",8,"easy",null],"closed_at":1799064199000}],"is_ending":true,"entries":2}','tk7bvvgve4qe','HGU7AG',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0368bpahxan',0,'ajy84g46gaa3','easy','2027-01-04',11,11,11,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0kjab10mzzd',0,'bmmjrrpswf4c','easy','2027-01-04',11,11,11,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0vdfp4kweje',0,'tk7bvvgve4qe','easy','2027-01-04',11,11,12,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg96030pf9tfr9zj7',0,'r634c7kv62m8','easy','2027-01-04',11,12,12,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp095zba8hrnp',0,'tk7bvvgve4qe',NULL,NULL,8,8,8,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg99r6r05c83xdabs',0,'r634c7kv62m8','easy',NULL,8,8,8,0,16000,1799064199000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9afmraz9jfz54vn',0,'r634c7kv62m8','easy',NULL,12,12,12,0,48000,1799064255000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9afmrgdvrm1thvy',0,'tk7bvvgve4qe','easy',NULL,12,12,12,0,24000,1799064231000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9c1eggkfnrfs4x7',0,'51s7ydyqk4jp','easy',NULL,12,12,12,0,6000,1799064264000,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('14fnkw5y7gp3','Tuesday club','Q5Y9UAX7WE6G','tk7bvvgve4qe','2026-09-01','2027-06-30','tk7bvvgve4qe');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0368bpahxan','ajy84g46gaa3','daily','BDCD/BCCA/DBAA/CDBA/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0kjab10mzzd','bmmjrrpswf4c','daily','BDCD/BCCA/DBAA/CDBA/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0vdfp4kweje','tk7bvvgve4qe','daily','BDCD/BCCA/DBAA/CDBA/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030pf9tfr9zj7','r634c7kv62m8','daily','BDCD/BCCA/DBAA/CDBA/-/-',11,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp095zba8hrnp','tk7bvvgve4qe','level','CCBA/AABC/CBAB/-/-',8,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6r05c83xdabs','r634c7kv62m8','event','BBBA/CDAD/DDCB/AACC/-/-',8,'easy',NULL,NULL,1799064183000,1,1,'HGU7AG',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6rpmww8ggyfx','51s7ydyqk4jp','event','BBBA/CDAD/DDCB/AACC/-/-',8,'easy',NULL,NULL,1799064183000,1,0,'HGU7AG',1,0,0);
INSERT INTO "games" VALUES('1mbg9afmraz9jfz54vn','r634c7kv62m8','race','ACAB/DADC/ACDB/CDBB/-/-',12,'easy',NULL,'FN2CYP',1799064207000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9afmrgdvrm1thvy','tk7bvvgve4qe','race','ACAB/DADC/ACDB/CDBB/-/-',12,'easy',NULL,'FN2CYP',1799064207000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c1eggkfnrfs4x7','51s7ydyqk4jp','race','DBBC/DADC/CBBA/ACDA/-/-',12,'easy',NULL,'RWX5GQ',1799064258000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ca7r152gw6me22','tk7bvvgve4qe','race','AFBD/AEFE/BEAD/BCFC/CDDC/AEFB/-/-',21,'medium',NULL,'77CFTQ',1799064267000,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ca7r90nejgqsb6','r634c7kv62m8','race','AFBD/AEFE/BEAD/BCFC/CDDC/AEFB/-/-',21,'medium',NULL,'77CFTQ',1799064267000,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('14fnkw5y7gp3','r634c7kv62m8',1799064180000,NULL);
INSERT INTO "group_members" VALUES('14fnkw5y7gp3','tk7bvvgve4qe',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('14fnkw5y7gp3','51s7ydyqk4jp',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0kjab10mzzd','bmmjrrpswf4c','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('tk7bvvgve4qe','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('WSWFYX8W',1,1798758813208,1,NULL,'appoint','tk7bvvgve4qe',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('BCMUS2QD',2,1799064000000,0,'tk7bvvgve4qe','rename','bmmjrrpswf4c',NULL,NULL,'0 Quick Finch','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('4jy03gpdvz05',12);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('TEcuELIbVQbFI3eCrFqebAubeDEBFeU3rxTsCosdGaY','tk7bvvgve4qe','http://localhost:42851','pQECAyYgASFYIFHvaAfX9ECefkkt82Gm7rQMsJLIF2YYQ1fYvyoLM16_IlggsRZwG6mv_e5ztHGoQu61IXWs-xbhbgVCBF4HLhN6ax8',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('51s7ydyqk4jp','2027-01-04',NULL,1,NULL);
INSERT INTO "player_days" VALUES('ajy84g46gaa3','2027-01-04','1mbg945g0368bpahxan',0,1799064000000);
INSERT INTO "player_days" VALUES('bmmjrrpswf4c','2027-01-04','1mbg945g0kjab10mzzd',0,1799064000000);
INSERT INTO "player_days" VALUES('r634c7kv62m8','2027-01-04','1mbg96030pf9tfr9zj7',0,1799064120000);
INSERT INTO "player_days" VALUES('tk7bvvgve4qe','2027-01-04','1mbg945g0vdfp4kweje',0,1799064060000);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('51s7ydyqk4jp','Çelik','çelik',1,0,1,1799064000000,1799064267000,'c̦elik',0,0,0,'f39zsh7nr6g6',NULL);
INSERT INTO "players" VALUES('ajy84g46gaa3','Brisk Puffin','brisk puffin',0,0,1,1799064000000,1799064000000,'brisk puffin',1,0,0,'6e53nzhhqzjv',NULL);
INSERT INTO "players" VALUES('bmmjrrpswf4c','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'p7zxbb89adh1','Quick Finch');
INSERT INTO "players" VALUES('r634c7kv62m8','Bo','bo',0,0,1,1799064000000,1799064267000,'bo',0,0,0,'tq2y51pbhrag',NULL);
INSERT INTO "players" VALUES('tk7bvvgve4qe','Ada','ada',0,0,1,1799064000000,1799064267000,'ada',0,1,0,'3e90ecem6xg0',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('51s7ydyqk4jp','4jy03gpdvz05');
INSERT INTO "presence" VALUES('r634c7kv62m8','4jy03gpdvz05');
INSERT INTO "presence" VALUES('tk7bvvgve4qe','4jy03gpdvz05');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(12,'d7djtvz2ja16');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('r634c7kv62m8','77CFTQ');
INSERT INTO "race_mentions" VALUES('tk7bvvgve4qe','77CFTQ');
INSERT INTO "race_mentions" VALUES('r634c7kv62m8','FN2CYP');
INSERT INTO "race_mentions" VALUES('tk7bvvgve4qe','FN2CYP');
INSERT INTO "race_mentions" VALUES('51s7ydyqk4jp','RWX5GQ');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('51s7ydyqk4jp',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('r634c7kv62m8',2.23646105068595026912e+01,8.06590141354368,1,1799064255000,'77CFTQ','AFBD/AEFE/BEAD/BCFC/CDDC/AEFB/-/-',NULL);
INSERT INTO "racers" VALUES('tk7bvvgve4qe',2.76353894931404973087e+01,8.06590141354368,1,1799064255000,'77CFTQ','AFBD/AEFE/BEAD/BCFC/CDDC/AEFB/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('FN2CYP',NULL,'{"code":"FN2CYP","size":"easy","daily":false,"expires_at":1799065104000,"quick":true,"seats":[{"player":"tk7bvvgve4qe","ready":true,"game":"1mbg9afmrgdvrm1thvy","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"r634c7kv62m8","ready":true,"game":"1mbg9afmraz9jfz54vn","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064207000,"ends_at":1799064255000,"deal":["ACAB/DADC/ACDB/CDBB/-/-",12,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('RWX5GQ',NULL,'{"code":"RWX5GQ","size":"easy","daily":false,"expires_at":1799065155000,"last_joined_at":1799064255000,"seats":[{"player":"51s7ydyqk4jp","ready":true,"game":"1mbg9c1eggkfnrfs4x7","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-RWX5GQ","kind":"bot","ready":true,"game":"RWX5GQ-bot","place":2,"final":{"moves":1,"pours":1,"fewest":12,"sorted":0},"script":[[1,"pour",3,5,11,3440],[2,"pour",3,4,11,6498],[3,"pour",2,5,10,9332],[4,"pour",1,3,9,12641],[5,"pour",0,3,8,14682],[6,"pour",1,4,7,16339],[7,"pour",1,5,6,18302],[8,"pour",4,1,5,20130],[9,"pour",2,4,4,25397],[10,"pour",3,2,3,28138],[11,"pour",3,5,2,30035],[12,"pour",0,3,2,30739],[13,"pour",0,1,1,31558],[14,"pour",4,3,0,32580]]}],"revision":3,"state":"finished","starts_at":1799064258000,"ends_at":1799064264000,"deal":["DBBC/DADC/CBBA/ACDA/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('77CFTQ',1799064867000,'{"code":"77CFTQ","size":"medium","daily":false,"expires_at":1799065164000,"host":"tk7bvvgve4qe","last_joined_at":1799064264000,"seats":[{"player":"tk7bvvgve4qe","ready":true,"game":"1mbg9ca7r152gw6me22"},{"player":"r634c7kv62m8","ready":true,"game":"1mbg9ca7r90nejgqsb6"}],"revision":5,"state":"running","starts_at":1799064267000,"ends_at":1799064867000,"deal":["AFBD/AEFE/BEAD/BCFC/CDDC/AEFB/-/-",21,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','r634c7kv62m8','tk7bvvgve4qe',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('tk7bvvgve4qe','8f95059624a66e1a4d253556657d33d81cf821f77ee41432800d47b0a633064f',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'se3b52dzcjbr');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'se3b52dzcjbr');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'se3b52dzcjbr');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'se3b52dzcjbr');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'se3b52dzcjbr');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('bmmjrrpswf4c','1mbg945g0kjab10mzzd','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('bmmjrrpswf4c','1mbg945g0kjab10mzzd','appeal',1799064000000,'bmmjrrpswf4c','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('bmmjrrpswf4c',NULL,'report',1799064000000,'r634c7kv62m8',NULL,'Quick Finch','BCMUS2QD');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('ajy84g46gaa3','2027-01-04','1mbg945g0368bpahxan',11,11,11,0,0,1,0);
INSERT INTO "results" VALUES('bmmjrrpswf4c','2027-01-04','1mbg945g0kjab10mzzd',11,11,11,0,0,2,0);
INSERT INTO "results" VALUES('r634c7kv62m8','2027-01-04','1mbg96030pf9tfr9zj7',11,12,12,1,60000,4,0);
INSERT INTO "results" VALUES('tk7bvvgve4qe','2027-01-04','1mbg945g0vdfp4kweje',11,11,12,0,60000,3,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('r634c7kv62m8','BAB/DCAB/CAD/DDBC/C/A','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('r634c7kv62m8','BDCD/BCCA/DBAA/CDBA/-/-','second_floor',1799236920000,'BDCD/BCCA/DBAA/CDBA/-/-','easy','2027-01-04');
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('51s7ydyqk4jp','RWX5GQ','1mbg9c1eggkfnrfs4x7','1mbg9c1eggkfnrfs4x7',0);
INSERT INTO "seats" VALUES('r634c7kv62m8','77CFTQ','1mbg9ca7r90nejgqsb6','1mbg9ca7r90nejgqsb6',NULL);
INSERT INTO "seats" VALUES('r634c7kv62m8','FN2CYP','1mbg9afmraz9jfz54vn','1mbg9afmraz9jfz54vn',0);
INSERT INTO "seats" VALUES('tk7bvvgve4qe','77CFTQ','1mbg9ca7r152gw6me22','1mbg9ca7r152gw6me22',NULL);
INSERT INTO "seats" VALUES('tk7bvvgve4qe','FN2CYP','1mbg9afmrgdvrm1thvy','1mbg9afmrgdvrm1thvy',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g0368bpahxan',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0kjab10mzzd',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0vdfp4kweje',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030pf9tfr9zj7',1,0,'200000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('ajy84g46gaa3','day:2027-01-04','bot 0 00011 00011 000000000 0000000001 0 1mbg945g0368bpahxan ajy84g46gaa3',1);
INSERT INTO "standings" VALUES('ajy84g46gaa3','streak:2027-01-04','bot 99998 01799064000000 ajy84g46gaa3',1);
INSERT INTO "standings" VALUES('ajy84g46gaa3','streak:2027-01-05','bot 99998 01799064000000 ajy84g46gaa3',1);
INSERT INTO "standings" VALUES('ajy84g46gaa3','streak:2027-01-06','bot 99998 01799064000000 ajy84g46gaa3',1);
INSERT INTO "standings" VALUES('ajy84g46gaa3','week:2027-01-04','bot 6 0 00000 00011 000000000 2027-01-04 0000000001 0 ajy84g46gaa3',1);
INSERT INTO "standings" VALUES('bmmjrrpswf4c','day:2027-01-04','held 0 00011 00011 000000000 0000000002 0 1mbg945g0kjab10mzzd bmmjrrpswf4c',2);
INSERT INTO "standings" VALUES('bmmjrrpswf4c','streak:2027-01-04','held 99998 01799064000000 bmmjrrpswf4c',2);
INSERT INTO "standings" VALUES('bmmjrrpswf4c','streak:2027-01-05','held 99998 01799064000000 bmmjrrpswf4c',2);
INSERT INTO "standings" VALUES('bmmjrrpswf4c','streak:2027-01-06','held 99998 01799064000000 bmmjrrpswf4c',2);
INSERT INTO "standings" VALUES('bmmjrrpswf4c','week:2027-01-04','held 6 0 00000 00011 000000000 2027-01-04 0000000002 0 bmmjrrpswf4c',2);
INSERT INTO "standings" VALUES('r634c7kv62m8','day:2027-01-04','1 00012 00012 000060000 0000000004 1 1mbg96030pf9tfr9zj7 r634c7kv62m8',4);
INSERT INTO "standings" VALUES('r634c7kv62m8','rating','98604 01799064255000 1 r634c7kv62m8',2);
INSERT INTO "standings" VALUES('r634c7kv62m8','streak:2027-01-04','99998 01799064120000 r634c7kv62m8',4);
INSERT INTO "standings" VALUES('r634c7kv62m8','streak:2027-01-05','99998 01799064120000 r634c7kv62m8',4);
INSERT INTO "standings" VALUES('r634c7kv62m8','streak:2027-01-06','99998 01799064120000 r634c7kv62m8',4);
INSERT INTO "standings" VALUES('r634c7kv62m8','week:2027-01-04','6 1 00001 00012 000060000 2027-01-04 0000000004 1 r634c7kv62m8',4);
INSERT INTO "standings" VALUES('tk7bvvgve4qe','day:2027-01-04','0 00011 00012 000060000 0000000003 0 1mbg945g0vdfp4kweje tk7bvvgve4qe',3);
INSERT INTO "standings" VALUES('tk7bvvgve4qe','rating','98394 01799064255000 1 tk7bvvgve4qe',1);
INSERT INTO "standings" VALUES('tk7bvvgve4qe','streak:2027-01-04','99998 01799064060000 tk7bvvgve4qe',3);
INSERT INTO "standings" VALUES('tk7bvvgve4qe','streak:2027-01-05','99998 01799064060000 tk7bvvgve4qe',3);
INSERT INTO "standings" VALUES('tk7bvvgve4qe','streak:2027-01-06','99998 01799064060000 tk7bvvgve4qe',3);
INSERT INTO "standings" VALUES('tk7bvvgve4qe','week:2027-01-04','6 0 00000 00012 000060000 2027-01-04 0000000003 0 tk7bvvgve4qe',3);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0vdfp4kweje',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030pf9tfr9zj7',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp095zba8hrnp',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg99r6r05c83xdabs',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9afmraz9jfz54vn',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9afmrgdvrm1thvy',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c1eggkfnrfs4x7',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('06a58d88f6d87e0475b68a1d3fc0d2564b826b7020cff4ef6951026f54605e9e','r634c7kv62m8',1799064000000,NULL,1799064267000,NULL,NULL);
INSERT INTO "tokens" VALUES('2f1ad1b0689a6b7ec49769504948e87f321ae7195e8eeed059c8c5a011e56cf4','tk7bvvgve4qe',1799064000000,'Phone',1799064267000,NULL,NULL);
INSERT INTO "tokens" VALUES('54a61bb6eff39bcc400ce3e404fd34e2945be42e3445e6ec7278a6f8f5cd4e46','51s7ydyqk4jp',1799064000000,NULL,1799064267000,NULL,NULL);
INSERT INTO "tokens" VALUES('c72e56c22b7c94d4cedf43544a26f636a113d891522f414b9fbf859897484dd4','ajy84g46gaa3',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('fbda1986a7f3bdefaf060cfa69446ca16edc32ac3442dc722ea13ebc31a484d6','bmmjrrpswf4c',1799064000000,NULL,1799064000000,NULL,NULL);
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
COMMIT;
