BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',2,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',3,'pour',0,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',4,'pour',2,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',5,'pour',3,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',6,'pour',1,0,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',7,'pour',1,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',8,'pour',0,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',9,'pour',4,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',10,'pour',2,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',11,'pour',2,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g009rvaberpn',12,'pour',2,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',2,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',3,'pour',0,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',4,'pour',2,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',5,'pour',3,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',6,'pour',1,0,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',7,'pour',1,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',8,'pour',0,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',9,'pour',4,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',10,'pour',2,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',11,'pour',2,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0862gxv5hza',12,'pour',2,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',4,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',5,'pour',0,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',6,'pour',2,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',7,'pour',3,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',8,'pour',1,0,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',9,'pour',1,3,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',10,'pour',0,1,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',11,'pour',4,0,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',12,'pour',2,1,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',13,'pour',2,3,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0sz7tryepmd',14,'pour',2,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',3,'pour',1,5,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',4,'pour',5,4,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',5,'pour',0,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',6,'pour',2,5,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',7,'pour',3,5,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',8,'pour',1,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',9,'pour',1,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',10,'pour',0,1,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',11,'pour',4,0,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',12,'pour',2,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',13,'pour',2,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030ja00x16bad',14,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01a9ctknw1f',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01a9ctknw1f',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01a9ctknw1f',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01a9ctknw1f',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01a9ctknw1f',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp01a9ctknw1f',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',1,'pour',1,4,10,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',2,'pour',3,4,9,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',3,'pour',0,1,8,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',4,'pour',2,3,7,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',5,'pour',2,0,6,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',6,'pour',2,4,5,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',7,'pour',3,2,4,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',8,'pour',3,0,3,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',9,'pour',1,3,2,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r2486dxf4kv',10,'pour',0,1,1,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',1,'pour',1,4,10,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',2,'pour',3,4,9,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',3,'pour',0,1,8,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',4,'pour',2,3,7,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',5,'pour',2,0,6,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',6,'pour',2,4,5,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',7,'pour',3,2,4,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',8,'pour',3,0,3,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',9,'pour',1,3,2,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',10,'pour',0,1,1,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6r8dskf422sc',11,'pour',2,0,0,1799064205000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',1,'pour',0,4,12,1799064214800);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',2,'pour',2,4,11,1799064217000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',3,'pour',3,4,10,1799064218800);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',4,'pour',2,5,9,1799064221000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',5,'pour',3,5,8,1799064222800);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',6,'pour',0,3,7,1799064225000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',7,'pour',0,5,6,1799064226800);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',8,'pour',1,0,5,1799064229000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',9,'pour',2,0,4,1799064230800);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',10,'pour',1,3,3,1799064233000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',11,'pour',1,0,2,1799064234800);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',12,'pour',3,1,1,1799064237000);
INSERT INTO "actions" VALUES('1mbg9ang8nhrtnftxda',13,'pour',4,3,0,1799064239000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',1,'pour',0,4,12,1799064240800);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',2,'pour',2,4,11,1799064243000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',3,'pour',3,4,10,1799064244800);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',4,'pour',2,5,9,1799064247000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',5,'pour',3,5,8,1799064248800);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',6,'pour',0,3,7,1799064251000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',7,'pour',0,5,6,1799064252800);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',8,'pour',1,0,5,1799064255000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',9,'pour',2,0,4,1799064256800);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',10,'pour',1,3,3,1799064259000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',11,'pour',1,0,2,1799064260800);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',12,'pour',3,1,1,1799064263000);
INSERT INTO "actions" VALUES('1mbg9ang8th12rzzcfw',13,'pour',4,3,0,1799064265000);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',1,'pour',0,4,11,1799064268450);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',2,'pour',1,4,10,1799064269000);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',3,'pour',3,4,9,1799064269450);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',4,'pour',0,5,8,1799064270000);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',5,'pour',3,5,7,1799064270450);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',6,'pour',0,3,6,1799064271000);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',7,'pour',2,1,5,1799064271450);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',8,'pour',2,5,4,1799064272000);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',9,'pour',2,3,3,1799064272450);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',10,'pour',1,2,2,1799064273000);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',11,'pour',3,1,1,1799064273450);
INSERT INTO "actions" VALUES('1mbg9cb709e4q9p2y3x',12,'pour',4,3,0,1799064274000);
INSERT INTO "actions" VALUES('1mbg9cm08r45bkzffyz',1,'pour',1,6,17,1799064277000);
INSERT INTO "actions" VALUES('1mbg9cm08r45bkzffyz',2,'pour',0,1,16,1799064277000);
INSERT INTO "actions" VALUES('1mbg9cm08r45bkzffyz',3,'pour',1,7,15,1799064277000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'ab3vh5rz8298','player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(2,'ab3vh5rz8298','player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(3,'ab3vh5rz8298','player:a0812402fe608fa6');
INSERT INTO "changes" VALUES(4,'ab3vh5rz8298','player:a0812402fe608fa6 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'ab3vh5rz8298','player:1df7c1b1f26eb891');
INSERT INTO "changes" VALUES(6,'ab3vh5rz8298','player:1df7c1b1f26eb891 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'ab3vh5rz8298','player:1df7c1b1f26eb891');
INSERT INTO "changes" VALUES(8,'ab3vh5rz8298','player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(9,'ab3vh5rz8298','player:1df7c1b1f26eb891 leaderboards');
INSERT INTO "changes" VALUES(10,'ab3vh5rz8298','blocked-words');
INSERT INTO "changes" VALUES(11,'ab3vh5rz8298','player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(12,'ab3vh5rz8298','player:bf54282f026f5bda leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'ab3vh5rz8298','player:23047704087bb980');
INSERT INTO "changes" VALUES(14,'ab3vh5rz8298','player:23047704087bb980 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'ab3vh5rz8298','player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(16,'ab3vh5rz8298','player:f0ee593292d637a8');
INSERT INTO "changes" VALUES(17,'ab3vh5rz8298','player:6d812efbf2b08e21');
INSERT INTO "changes" VALUES(18,'ab3vh5rz8298','player:6d812efbf2b08e21 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(19,'ab3vh5rz8298','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:6d812efbf2b08e21');
INSERT INTO "changes" VALUES(20,'ab3vh5rz8298','group:dfppg6vzzknr player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(21,'ab3vh5rz8298','group:dfppg6vzzknr player:23047704087bb980');
INSERT INTO "changes" VALUES(22,'ab3vh5rz8298','group:dfppg6vzzknr player:f0ee593292d637a8');
INSERT INTO "changes" VALUES(23,'ab3vh5rz8298','group:dfppg6vzzknr player:f0ee593292d637a8');
INSERT INTO "changes" VALUES(24,'ab3vh5rz8298','group:dfppg6vzzknr');
INSERT INTO "changes" VALUES(25,'ab3vh5rz8298','group:dfppg6vzzknr');
INSERT INTO "changes" VALUES(26,'ab3vh5rz8298','event:6CED9F player:bf54282f026f5bda player:23047704087bb980');
INSERT INTO "changes" VALUES(27,'ab3vh5rz8298','event:VK4F3A player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(28,'ab3vh5rz8298','player:23047704087bb980 event:VK4F3A');
INSERT INTO "changes" VALUES(29,'ab3vh5rz8298','player:f0ee593292d637a8 event:VK4F3A');
INSERT INTO "changes" VALUES(30,'ab3vh5rz8298','event:VK4F3A event-listing:VK4F3A');
INSERT INTO "changes" VALUES(31,'ab3vh5rz8298','event:VK4F3A');
INSERT INTO "changes" VALUES(32,'ab3vh5rz8298','event:VK4F3A');
INSERT INTO "changes" VALUES(33,'ab3vh5rz8298','event:VK4F3A');
INSERT INTO "changes" VALUES(34,'ab3vh5rz8298','player:23047704087bb980 event:VK4F3A');
INSERT INTO "changes" VALUES(35,'ab3vh5rz8298','event:VK4F3A');
INSERT INTO "changes" VALUES(36,'ab3vh5rz8298','event:VK4F3A events:round-end event-listing:VK4F3A');
INSERT INTO "changes" VALUES(37,'ab3vh5rz8298','player:bf54282f026f5bda');
INSERT INTO "changes" VALUES(38,'ab3vh5rz8298','player:23047704087bb980');
INSERT INTO "changes" VALUES(39,'ab3vh5rz8298','player:bf54282f026f5bda player:23047704087bb980 race:QMFUYF');
INSERT INTO "changes" VALUES(40,'ab3vh5rz8298','player:bf54282f026f5bda player:23047704087bb980 race:QMFUYF');
INSERT INTO "changes" VALUES(41,'ab3vh5rz8298','player:bf54282f026f5bda race:QMFUYF');
INSERT INTO "changes" VALUES(42,'ab3vh5rz8298','player:23047704087bb980 player:bf54282f026f5bda leaderboard:rating race:QMFUYF');
INSERT INTO "changes" VALUES(43,'ab3vh5rz8298','player:f0ee593292d637a8');
INSERT INTO "changes" VALUES(44,'ab3vh5rz8298','player:f0ee593292d637a8 race:KSJZ2Y');
INSERT INTO "changes" VALUES(45,'ab3vh5rz8298','player:f0ee593292d637a8 race:KSJZ2Y');
INSERT INTO "changes" VALUES(46,'ab3vh5rz8298','player:f0ee593292d637a8 race:KSJZ2Y');
INSERT INTO "changes" VALUES(47,'ab3vh5rz8298','player:bf54282f026f5bda race:44J7CQ');
INSERT INTO "changes" VALUES(48,'ab3vh5rz8298','player:23047704087bb980 race:44J7CQ');
INSERT INTO "changes" VALUES(49,'ab3vh5rz8298','race:44J7CQ');
INSERT INTO "changes" VALUES(50,'ab3vh5rz8298','race:44J7CQ');
INSERT INTO "changes" VALUES(51,'ab3vh5rz8298','player:bf54282f026f5bda player:23047704087bb980 race:44J7CQ');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064277000,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CADC/ABAC/CBAD/BBDD/-/-',12,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'CAD/ABAC/CBAD/BBDD/C/-',1,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('y6mhvv57192w','3feeb1a30742650a235b399e173eb25bc4edff2af45f54a8b78dde04bbf5448b',1799064877000);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('kz5pp6bfq74a',955,1,'j6aavxjb7s7j','DCBB/ADBD/DA/BAA/CCC/-',8,'blocks',960,2,3,-45);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('VK4F3A',1,'kz5pp6bfq74a','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6r8dskf422sc","points":909,"time_ms":22000,"moves":11}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('VK4F3A',2,'y6mhvv57192w','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6r2486dxf4kv","points":60,"sorted":3,"seq":10}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('6CED9F','mvpm4ejsre1t');
INSERT INTO "event_hosts" VALUES('VK4F3A','mvpm4ejsre1t');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('6CED9F','6CED9F','dfppg6vzzknr',0,1799064180000,1799150580000,NULL,'{"code":"6CED9F","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"6CED9F","scheduled_at":1799150580000,"version":1,"repeats":true}','mvpm4ejsre1t','6CED9F',NULL);
INSERT INTO "events" VALUES('VK4F3A','VK4F3A',NULL,0,1799064180000,NULL,NULL,'{"code":"VK4F3A","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"VK4F3A","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["ADBB/DBCC/ACDA/BDAC/-/-",11,"easy",null],"closed_at":1799064205000}],"is_ending":true,"entries":2}','mvpm4ejsre1t','VK4F3A',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g009rvaberpn',0,'f4vbk98p6n9j','easy','2027-01-04',12,12,12,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0862gxv5hza',0,'cwrge2z7vvgs','easy','2027-01-04',12,12,12,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0sz7tryepmd',0,'mvpm4ejsre1t','easy','2027-01-04',12,12,13,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg96030ja00x16bad',0,'kz5pp6bfq74a','easy','2027-01-04',12,13,13,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp01a9ctknw1f',0,'mvpm4ejsre1t',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg99r6r8dskf422sc',0,'kz5pp6bfq74a','easy',NULL,11,11,11,0,22000,1799064205000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9ang8nhrtnftxda',0,'mvpm4ejsre1t','easy',NULL,13,13,13,0,26000,1799064239000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9ang8th12rzzcfw',0,'kz5pp6bfq74a','easy',NULL,13,13,13,0,52000,1799064265000,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9cb709e4q9p2y3x',0,'y6mhvv57192w','easy',NULL,12,12,12,0,6000,1799064274000,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('dfppg6vzzknr','Tuesday club','9DEKY25E6GZB','mvpm4ejsre1t','2026-09-01','2027-06-30','mvpm4ejsre1t');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g009rvaberpn','f4vbk98p6n9j','daily','CADC/ABAC/CBAD/BBDD/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0862gxv5hza','cwrge2z7vvgs','daily','CADC/ABAC/CBAD/BBDD/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0sz7tryepmd','mvpm4ejsre1t','daily','CADC/ABAC/CBAD/BBDD/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030ja00x16bad','kz5pp6bfq74a','daily','CADC/ABAC/CBAD/BBDD/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp01a9ctknw1f','mvpm4ejsre1t','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6r2486dxf4kv','y6mhvv57192w','event','ADBB/DBCC/ACDA/BDAC/-/-',11,'easy',NULL,NULL,1799064183000,1,0,'VK4F3A',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6r8dskf422sc','kz5pp6bfq74a','event','ADBB/DBCC/ACDA/BDAC/-/-',11,'easy',NULL,NULL,1799064183000,1,1,'VK4F3A',1,0,0);
INSERT INTO "games" VALUES('1mbg9ang8nhrtnftxda','mvpm4ejsre1t','race','BDAC/ABAB/BDDC/CADC/-/-',13,'easy',NULL,'QMFUYF',1799064213000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ang8th12rzzcfw','kz5pp6bfq74a','race','BDAC/ABAB/BDDC/CADC/-/-',13,'easy',NULL,'QMFUYF',1799064213000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9cb709e4q9p2y3x','y6mhvv57192w','race','CDDB/CAAB/ACDA/BCDB/-/-',12,'easy',NULL,'KSJZ2Y',1799064268000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9cm08m805bsr2x5','kz5pp6bfq74a','race','FFED/CEDB/ACBF/BFAD/ACCE/EABD/-/-',18,'medium',NULL,'44J7CQ',1799064277000,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9cm08r45bkzffyz','mvpm4ejsre1t','race','FFED/CEDB/ACBF/BFAD/ACCE/EABD/-/-',18,'medium',NULL,'44J7CQ',1799064277000,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('dfppg6vzzknr','kz5pp6bfq74a',1799064180000,NULL);
INSERT INTO "group_members" VALUES('dfppg6vzzknr','mvpm4ejsre1t',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('dfppg6vzzknr','y6mhvv57192w',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0862gxv5hza','cwrge2z7vvgs','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('mvpm4ejsre1t','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('K7Q9X6VU',1,1798761143964,1,NULL,'appoint','mvpm4ejsre1t',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('ZD9JY54W',2,1799064000000,0,'mvpm4ejsre1t','rename','cwrge2z7vvgs',NULL,NULL,'0 Amber Koala','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('2khe4re21xhm',12);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('URgNoiDFnuwdsv0xYlrT36rQvApr6583X5NMfe3W-9o','mvpm4ejsre1t','http://localhost:37007','pQECAyYgASFYIN5-rAQ3ECYKQx6mmxUAZ-6iZIdxxfYAtryzC3cQ9lngIlgg4ECCa3VIP33yqPamqCH3KxvA8ZZq4wKXrmputjlpatA',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('cwrge2z7vvgs','2027-01-04','1mbg945g0862gxv5hza',0,1799064000000);
INSERT INTO "player_days" VALUES('f4vbk98p6n9j','2027-01-04','1mbg945g009rvaberpn',0,1799064000000);
INSERT INTO "player_days" VALUES('kz5pp6bfq74a','2027-01-04','1mbg96030ja00x16bad',0,1799064120000);
INSERT INTO "player_days" VALUES('mvpm4ejsre1t','2027-01-04','1mbg945g0sz7tryepmd',0,1799064060000);
INSERT INTO "player_days" VALUES('y6mhvv57192w','2027-01-04',NULL,1,NULL);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('cwrge2z7vvgs','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'9ek10wngee6e','Amber Koala');
INSERT INTO "players" VALUES('f4vbk98p6n9j','Eager Orca','eager orca',0,0,1,1799064000000,1799064000000,'eager orca',1,0,0,'7g5ajx7zth3r',NULL);
INSERT INTO "players" VALUES('kz5pp6bfq74a','Bo','bo',0,0,1,1799064000000,1799064277000,'bo',0,0,0,'s2cv1rfppzwh',NULL);
INSERT INTO "players" VALUES('mvpm4ejsre1t','Ada','ada',0,0,1,1799064000000,1799064277000,'ada',0,1,0,'4sbb1ec0zyha',NULL);
INSERT INTO "players" VALUES('y6mhvv57192w','Çelik','çelik',1,0,1,1799064000000,1799064277000,'c̦elik',0,0,0,'fe7vh619jsjh',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('kz5pp6bfq74a','2khe4re21xhm');
INSERT INTO "presence" VALUES('mvpm4ejsre1t','2khe4re21xhm');
INSERT INTO "presence" VALUES('y6mhvv57192w','2khe4re21xhm');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(12,'vat3j3n3ej4r');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('kz5pp6bfq74a','44J7CQ');
INSERT INTO "race_mentions" VALUES('mvpm4ejsre1t','44J7CQ');
INSERT INTO "race_mentions" VALUES('y6mhvv57192w','KSJZ2Y');
INSERT INTO "race_mentions" VALUES('kz5pp6bfq74a','QMFUYF');
INSERT INTO "race_mentions" VALUES('mvpm4ejsre1t','QMFUYF');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('kz5pp6bfq74a',2.23646105068595026912e+01,8.06590141354368,1,1799064265000,'44J7CQ','FFED/CEDB/ACBF/BFAD/ACCE/EABD/-/-',NULL);
INSERT INTO "racers" VALUES('mvpm4ejsre1t',2.76353894931404973087e+01,8.06590141354368,1,1799064265000,'44J7CQ','FFED/CEDB/ACBF/BFAD/ACCE/EABD/-/-',NULL);
INSERT INTO "racers" VALUES('y6mhvv57192w',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('QMFUYF',NULL,'{"code":"QMFUYF","size":"easy","daily":false,"expires_at":1799065110000,"quick":true,"seats":[{"player":"mvpm4ejsre1t","ready":true,"game":"1mbg9ang8nhrtnftxda","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"kz5pp6bfq74a","ready":true,"game":"1mbg9ang8th12rzzcfw","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064213000,"ends_at":1799064265000,"deal":["BDAC/ABAB/BDDC/CADC/-/-",13,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('KSJZ2Y',NULL,'{"code":"KSJZ2Y","size":"easy","daily":false,"expires_at":1799065165000,"last_joined_at":1799064265000,"seats":[{"player":"y6mhvv57192w","ready":true,"game":"1mbg9cb709e4q9p2y3x","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-KSJZ2Y","kind":"bot","ready":true,"game":"KSJZ2Y-bot","place":2,"final":{"moves":0,"pours":0,"fewest":12,"sorted":0},"script":[[1,"pour",3,4,11,6248],[2,"pour",1,4,10,8380],[3,"pour",0,4,9,10632],[4,"pour",3,5,8,11569],[5,"pour",0,5,7,13201],[6,"pour",0,3,6,15473],[7,"pour",2,1,5,18706],[8,"pour",2,5,4,20769],[9,"pour",2,3,3,22091],[10,"pour",1,2,2,23349],[11,"pour",3,1,1,25623],[12,"pour",4,3,0,28580]]}],"revision":3,"state":"finished","starts_at":1799064268000,"ends_at":1799064274000,"deal":["CDDB/CAAB/ACDA/BCDB/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('44J7CQ',1799064877000,'{"code":"44J7CQ","size":"medium","daily":false,"expires_at":1799065174000,"host":"mvpm4ejsre1t","last_joined_at":1799064274000,"seats":[{"player":"mvpm4ejsre1t","ready":true,"game":"1mbg9cm08r45bkzffyz"},{"player":"kz5pp6bfq74a","ready":true,"game":"1mbg9cm08m805bsr2x5"}],"revision":5,"state":"running","starts_at":1799064277000,"ends_at":1799064877000,"deal":["FFED/CEDB/ACBF/BFAD/ACCE/EABD/-/-",18,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','kz5pp6bfq74a','mvpm4ejsre1t',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('mvpm4ejsre1t','6295c2eb7568c82a4e2c8cd1fd94cdaa1faf4fb831744a9d52ccbf9bd8807251',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'gydxhg6mxq02');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'gydxhg6mxq02');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'gydxhg6mxq02');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'gydxhg6mxq02');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'gydxhg6mxq02');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('cwrge2z7vvgs','1mbg945g0862gxv5hza','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('cwrge2z7vvgs','1mbg945g0862gxv5hza','appeal',1799064000000,'cwrge2z7vvgs','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('cwrge2z7vvgs',NULL,'report',1799064000000,'kz5pp6bfq74a',NULL,'Amber Koala','ZD9JY54W');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('cwrge2z7vvgs','2027-01-04','1mbg945g0862gxv5hza',12,12,12,0,0,2,0);
INSERT INTO "results" VALUES('f4vbk98p6n9j','2027-01-04','1mbg945g009rvaberpn',12,12,12,0,0,1,0);
INSERT INTO "results" VALUES('kz5pp6bfq74a','2027-01-04','1mbg96030ja00x16bad',12,13,13,1,60000,4,0);
INSERT INTO "results" VALUES('mvpm4ejsre1t','2027-01-04','1mbg945g0sz7tryepmd',12,12,13,0,60000,3,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('kz5pp6bfq74a','CAD/ABAC/CBAD/BBDD/C/-','second_floor',1799236920000,'CADC/ABAC/CBAD/BBDD/-/-','easy','2027-01-04');
INSERT INTO "returning_mistakes" VALUES('kz5pp6bfq74a','DCBB/ADBD/DA/BAA/CCC/-','blocks',1799236920000,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('kz5pp6bfq74a','44J7CQ','1mbg9cm08m805bsr2x5','1mbg9cm08m805bsr2x5',NULL);
INSERT INTO "seats" VALUES('kz5pp6bfq74a','QMFUYF','1mbg9ang8th12rzzcfw','1mbg9ang8th12rzzcfw',0);
INSERT INTO "seats" VALUES('mvpm4ejsre1t','44J7CQ','1mbg9cm08r45bkzffyz','1mbg9cm08r45bkzffyz',NULL);
INSERT INTO "seats" VALUES('mvpm4ejsre1t','QMFUYF','1mbg9ang8nhrtnftxda','1mbg9ang8nhrtnftxda',0);
INSERT INTO "seats" VALUES('y6mhvv57192w','KSJZ2Y','1mbg9cb709e4q9p2y3x','1mbg9cb709e4q9p2y3x',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g009rvaberpn',1,0,'000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0862gxv5hza',1,0,'000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0sz7tryepmd',1,0,'000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030ja00x16bad',1,0,'0200000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('cwrge2z7vvgs','day:2027-01-04','held 0 00012 00012 000000000 0000000002 0 1mbg945g0862gxv5hza cwrge2z7vvgs',2);
INSERT INTO "standings" VALUES('cwrge2z7vvgs','streak:2027-01-04','held 99998 01799064000000 cwrge2z7vvgs',2);
INSERT INTO "standings" VALUES('cwrge2z7vvgs','streak:2027-01-05','held 99998 01799064000000 cwrge2z7vvgs',2);
INSERT INTO "standings" VALUES('cwrge2z7vvgs','streak:2027-01-06','held 99998 01799064000000 cwrge2z7vvgs',2);
INSERT INTO "standings" VALUES('cwrge2z7vvgs','week:2027-01-04','held 6 0 00000 00012 000000000 2027-01-04 0000000002 0 cwrge2z7vvgs',2);
INSERT INTO "standings" VALUES('f4vbk98p6n9j','day:2027-01-04','bot 0 00012 00012 000000000 0000000001 0 1mbg945g009rvaberpn f4vbk98p6n9j',1);
INSERT INTO "standings" VALUES('f4vbk98p6n9j','streak:2027-01-04','bot 99998 01799064000000 f4vbk98p6n9j',1);
INSERT INTO "standings" VALUES('f4vbk98p6n9j','streak:2027-01-05','bot 99998 01799064000000 f4vbk98p6n9j',1);
INSERT INTO "standings" VALUES('f4vbk98p6n9j','streak:2027-01-06','bot 99998 01799064000000 f4vbk98p6n9j',1);
INSERT INTO "standings" VALUES('f4vbk98p6n9j','week:2027-01-04','bot 6 0 00000 00012 000000000 2027-01-04 0000000001 0 f4vbk98p6n9j',1);
INSERT INTO "standings" VALUES('kz5pp6bfq74a','day:2027-01-04','1 00013 00013 000060000 0000000004 1 1mbg96030ja00x16bad kz5pp6bfq74a',4);
INSERT INTO "standings" VALUES('kz5pp6bfq74a','rating','98604 01799064265000 1 kz5pp6bfq74a',1);
INSERT INTO "standings" VALUES('kz5pp6bfq74a','streak:2027-01-04','99998 01799064120000 kz5pp6bfq74a',4);
INSERT INTO "standings" VALUES('kz5pp6bfq74a','streak:2027-01-05','99998 01799064120000 kz5pp6bfq74a',4);
INSERT INTO "standings" VALUES('kz5pp6bfq74a','streak:2027-01-06','99998 01799064120000 kz5pp6bfq74a',4);
INSERT INTO "standings" VALUES('kz5pp6bfq74a','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000004 1 kz5pp6bfq74a',4);
INSERT INTO "standings" VALUES('mvpm4ejsre1t','day:2027-01-04','0 00012 00013 000060000 0000000003 0 1mbg945g0sz7tryepmd mvpm4ejsre1t',3);
INSERT INTO "standings" VALUES('mvpm4ejsre1t','rating','98394 01799064265000 1 mvpm4ejsre1t',2);
INSERT INTO "standings" VALUES('mvpm4ejsre1t','streak:2027-01-04','99998 01799064060000 mvpm4ejsre1t',3);
INSERT INTO "standings" VALUES('mvpm4ejsre1t','streak:2027-01-05','99998 01799064060000 mvpm4ejsre1t',3);
INSERT INTO "standings" VALUES('mvpm4ejsre1t','streak:2027-01-06','99998 01799064060000 mvpm4ejsre1t',3);
INSERT INTO "standings" VALUES('mvpm4ejsre1t','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000003 0 mvpm4ejsre1t',3);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0sz7tryepmd',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030ja00x16bad',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp01a9ctknw1f',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg99r6r8dskf422sc',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ang8nhrtnftxda',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ang8th12rzzcfw',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9cb709e4q9p2y3x',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('3bcc47304a5c228040251175b4ded7bde64419c0dbf9b3859df105580226de29','mvpm4ejsre1t',1799064000000,'Phone',1799064277000,NULL,NULL);
INSERT INTO "tokens" VALUES('81936169c1b3dbbf1064be8c2516d3c0452e2be540a8005fad674cec727d3816','kz5pp6bfq74a',1799064000000,NULL,1799064277000,NULL,NULL);
INSERT INTO "tokens" VALUES('a9230516e471c7093cefa6e0906856066c90cedb136d6b76c30acaedc478cd12','f4vbk98p6n9j',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('b1c320ec05fa474953c51cc057653aad0420866653796397a04d85b90ba7ff18','y6mhvv57192w',1799064000000,NULL,1799064277000,NULL,NULL);
INSERT INTO "tokens" VALUES('f32a51869916c298f86a13aeccfe7723baa6e10db2baa26a254fe966a6a4c654','cwrge2z7vvgs',1799064000000,NULL,1799064000000,NULL,NULL);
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
