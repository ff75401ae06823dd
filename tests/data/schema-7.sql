BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',2,'pour',2,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',3,'pour',3,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',4,'pour',0,3,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',5,'pour',1,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',6,'pour',1,5,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',7,'pour',2,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',8,'pour',0,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',9,'pour',3,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',10,'pour',2,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',11,'pour',3,4,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c7g9wncj1m',12,'pour',3,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',2,'pour',2,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',3,'pour',3,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',4,'pour',0,3,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',5,'pour',1,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',6,'pour',1,5,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',7,'pour',2,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',8,'pour',0,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',9,'pour',3,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',10,'pour',2,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',11,'pour',3,4,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0c8xbhqvm5q',12,'pour',3,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',4,'pour',2,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',5,'pour',3,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',6,'pour',0,3,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',7,'pour',1,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',8,'pour',1,5,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',9,'pour',2,5,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',10,'pour',0,1,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',11,'pour',3,0,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',12,'pour',2,1,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',13,'pour',3,4,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0rp8ntt9469',14,'pour',3,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',2,'pour',1,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',3,'pour',0,5,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',4,'pour',2,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',5,'pour',3,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',6,'pour',0,3,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',7,'pour',0,4,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',8,'pour',3,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',9,'pour',3,5,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',10,'pour',3,0,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',11,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',12,'pour',4,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',13,'pour',2,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030py5cqj780a',14,'pour',2,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',1,'pour',0,4,10,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',2,'pour',0,5,9,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',3,'pour',2,0,8,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',4,'pour',4,0,7,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',5,'pour',3,5,6,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',6,'pour',1,2,5,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',7,'pour',1,0,4,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',8,'pour',1,5,3,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',9,'pour',2,1,2,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',10,'pour',3,2,1,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6r1p6nyhzn5n',11,'pour',3,1,0,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',1,'pour',0,4,10,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',2,'pour',0,5,9,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',3,'pour',2,0,8,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',4,'pour',4,0,7,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',5,'pour',3,5,6,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',6,'pour',1,2,5,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',7,'pour',1,0,4,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',8,'pour',1,5,3,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',9,'pour',2,1,2,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6r45d5ccj6be',10,'pour',3,2,1,1799064205000);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',1,'pour',0,4,10,1799064236800);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',2,'pour',1,4,9,1799064239000);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',3,'pour',0,5,8,1799064240800);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',4,'pour',0,1,7,1799064243000);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',5,'pour',2,0,6,1799064244800);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',6,'pour',2,5,5,1799064247000);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',7,'pour',2,4,4,1799064248800);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',8,'pour',2,0,3,1799064251000);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',9,'pour',3,5,2,1799064252800);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',10,'pour',3,4,1,1799064255000);
INSERT INTO "actions" VALUES('1mbg9ang8734601cx4n',11,'pour',3,0,0,1799064257000);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',1,'pour',0,4,10,1799064214800);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',2,'pour',1,4,9,1799064217000);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',3,'pour',0,5,8,1799064218800);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',4,'pour',0,1,7,1799064221000);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',5,'pour',2,0,6,1799064222800);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',6,'pour',2,5,5,1799064225000);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',7,'pour',2,4,4,1799064226800);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',8,'pour',2,0,3,1799064229000);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',9,'pour',3,5,2,1799064230800);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',10,'pour',3,4,1,1799064233000);
INSERT INTO "actions" VALUES('1mbg9ang8hc9ad8faan',11,'pour',3,0,0,1799064235000);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',1,'pour',0,4,11,1799064260450);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',2,'pour',2,4,10,1799064261000);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',3,'pour',1,0,9,1799064261450);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',4,'pour',1,5,8,1799064262000);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',5,'pour',3,5,7,1799064262450);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',6,'pour',3,4,6,1799064263000);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',7,'pour',3,5,5,1799064263450);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',8,'pour',0,3,4,1799064264000);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',9,'pour',0,4,3,1799064264450);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',10,'pour',1,0,2,1799064265000);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',11,'pour',2,0,1,1799064265450);
INSERT INTO "actions" VALUES('1mbg9c3d08dap4cvpew',12,'pour',3,2,0,1799064266000);
INSERT INTO "actions" VALUES('1mbg9cc682ya2bjqhd7',1,'pour',0,6,19,1799064269000);
INSERT INTO "actions" VALUES('1mbg9cc682ya2bjqhd7',2,'pour',3,7,18,1799064269000);
INSERT INTO "actions" VALUES('1mbg9cc682ya2bjqhd7',3,'pour',3,6,17,1799064269000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'m7ry9s4z59w8','player:944af78e171df516');
INSERT INTO "changes" VALUES(2,'m7ry9s4z59w8','player:944af78e171df516');
INSERT INTO "changes" VALUES(3,'m7ry9s4z59w8','player:a4c9a501d21b2814');
INSERT INTO "changes" VALUES(4,'m7ry9s4z59w8','player:a4c9a501d21b2814 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'m7ry9s4z59w8','player:9b5da83c1d8d7692');
INSERT INTO "changes" VALUES(6,'m7ry9s4z59w8','player:9b5da83c1d8d7692 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'m7ry9s4z59w8','player:9b5da83c1d8d7692');
INSERT INTO "changes" VALUES(8,'m7ry9s4z59w8','player:944af78e171df516');
INSERT INTO "changes" VALUES(9,'m7ry9s4z59w8','player:9b5da83c1d8d7692 leaderboards');
INSERT INTO "changes" VALUES(10,'m7ry9s4z59w8','blocked-words');
INSERT INTO "changes" VALUES(11,'m7ry9s4z59w8','player:944af78e171df516');
INSERT INTO "changes" VALUES(12,'m7ry9s4z59w8','player:944af78e171df516 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'m7ry9s4z59w8','player:4307b27d43781caf');
INSERT INTO "changes" VALUES(14,'m7ry9s4z59w8','player:4307b27d43781caf leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'m7ry9s4z59w8','player:e97c400d58b4b50b');
INSERT INTO "changes" VALUES(16,'m7ry9s4z59w8','player:e7a138142fcd08c8');
INSERT INTO "changes" VALUES(17,'m7ry9s4z59w8','player:e7a138142fcd08c8 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'m7ry9s4z59w8','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:e7a138142fcd08c8');
INSERT INTO "changes" VALUES(19,'m7ry9s4z59w8','group:b4n1dk4jwfk7 player:944af78e171df516');
INSERT INTO "changes" VALUES(20,'m7ry9s4z59w8','group:b4n1dk4jwfk7 player:4307b27d43781caf');
INSERT INTO "changes" VALUES(21,'m7ry9s4z59w8','group:b4n1dk4jwfk7 player:e97c400d58b4b50b');
INSERT INTO "changes" VALUES(22,'m7ry9s4z59w8','group:b4n1dk4jwfk7 player:e97c400d58b4b50b');
INSERT INTO "changes" VALUES(23,'m7ry9s4z59w8','group:b4n1dk4jwfk7');
INSERT INTO "changes" VALUES(24,'m7ry9s4z59w8','group:b4n1dk4jwfk7');
INSERT INTO "changes" VALUES(25,'m7ry9s4z59w8','event:HA4DB9 player:944af78e171df516 player:4307b27d43781caf');
INSERT INTO "changes" VALUES(26,'m7ry9s4z59w8','event:HBK3Z5 player:944af78e171df516');
INSERT INTO "changes" VALUES(27,'m7ry9s4z59w8','player:4307b27d43781caf event:HBK3Z5');
INSERT INTO "changes" VALUES(28,'m7ry9s4z59w8','player:e97c400d58b4b50b event:HBK3Z5');
INSERT INTO "changes" VALUES(29,'m7ry9s4z59w8','event:HBK3Z5 event-listing:HBK3Z5');
INSERT INTO "changes" VALUES(30,'m7ry9s4z59w8','event:HBK3Z5');
INSERT INTO "changes" VALUES(31,'m7ry9s4z59w8','event:HBK3Z5');
INSERT INTO "changes" VALUES(32,'m7ry9s4z59w8','event:HBK3Z5');
INSERT INTO "changes" VALUES(33,'m7ry9s4z59w8','player:4307b27d43781caf event:HBK3Z5');
INSERT INTO "changes" VALUES(34,'m7ry9s4z59w8','event:HBK3Z5');
INSERT INTO "changes" VALUES(35,'m7ry9s4z59w8','event:HBK3Z5 events:round-end event-listing:HBK3Z5');
INSERT INTO "changes" VALUES(36,'m7ry9s4z59w8','player:944af78e171df516');
INSERT INTO "changes" VALUES(37,'m7ry9s4z59w8','player:4307b27d43781caf');
INSERT INTO "changes" VALUES(38,'m7ry9s4z59w8','player:944af78e171df516 player:4307b27d43781caf race:599P45');
INSERT INTO "changes" VALUES(39,'m7ry9s4z59w8','player:4307b27d43781caf player:944af78e171df516');
INSERT INTO "changes" VALUES(40,'m7ry9s4z59w8','player:944af78e171df516 player:4307b27d43781caf race:599P45');
INSERT INTO "changes" VALUES(41,'m7ry9s4z59w8','player:944af78e171df516 race:599P45');
INSERT INTO "changes" VALUES(42,'m7ry9s4z59w8','player:4307b27d43781caf player:944af78e171df516 leaderboard:rating race:599P45');
INSERT INTO "changes" VALUES(43,'m7ry9s4z59w8','player:e97c400d58b4b50b');
INSERT INTO "changes" VALUES(44,'m7ry9s4z59w8','player:e97c400d58b4b50b race:ZBN4G3');
INSERT INTO "changes" VALUES(45,'m7ry9s4z59w8','player:e97c400d58b4b50b race:ZBN4G3');
INSERT INTO "changes" VALUES(46,'m7ry9s4z59w8','player:e97c400d58b4b50b race:ZBN4G3');
INSERT INTO "changes" VALUES(47,'m7ry9s4z59w8','player:944af78e171df516 race:3ZSBWB');
INSERT INTO "changes" VALUES(48,'m7ry9s4z59w8','player:4307b27d43781caf race:3ZSBWB');
INSERT INTO "changes" VALUES(49,'m7ry9s4z59w8','race:3ZSBWB');
INSERT INTO "changes" VALUES(50,'m7ry9s4z59w8','race:3ZSBWB');
INSERT INTO "changes" VALUES(51,'m7ry9s4z59w8','player:944af78e171df516 player:4307b27d43781caf race:3ZSBWB');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CDCB/DAAD/DAAB/CBCB/-/-',12,4.32656131350431152199e-03,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'CDCB/DAAD/DAAB/CBCB/-/-',1,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('s1537a9gaqz2','99bab93e6b160379a7e1075c4511e8ac817cd0dbc9a7bc6360fec731858af771',1799064869000);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('HBK3Z5',1,'19vf78ykgp62','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6r1p6nyhzn5n","points":909,"time_ms":22000,"moves":11}}}','bo');
INSERT INTO "entrants" VALUES('HBK3Z5',2,'s1537a9gaqz2','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6r45d5ccj6be","points":60,"sorted":3,"seq":10}}}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('HA4DB9','tc87fv03c3jz');
INSERT INTO "event_hosts" VALUES('HBK3Z5','tc87fv03c3jz');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
);
INSERT INTO "events" VALUES('HA4DB9','HA4DB9','b4n1dk4jwfk7',0,1799064180000,1799150580000,NULL,'{"code":"HA4DB9","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"HA4DB9","scheduled_at":1799150580000,"version":1,"repeats":true}');
INSERT INTO "events" VALUES('HBK3Z5','HBK3Z5',NULL,0,1799064180000,NULL,NULL,'{"code":"HBK3Z5","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"HBK3Z5","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["DAAD/BADB/CCBD/BCCA/-/-",11,"easy",null],"closed_at":1799064205000}],"is_ending":true,"entries":2}');
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0c7g9wncj1m',0,'rr8afpwhdaqy','easy','2027-01-04',12,12,12,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 12 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0c8xbhqvm5q',0,'qef4gz0qwewy','easy','2027-01-04',12,12,12,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 12 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0rp8ntt9469',0,'tc87fv03c3jz','easy','2027-01-04',12,12,13,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 13 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030py5cqj780a',0,'19vf78ykgp62','easy','2027-01-04',12,13,13,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
13 moves (par 12) · 13 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99r6r1p6nyhzn5n',0,'19vf78ykgp62','easy',NULL,11,11,11,0,22000,1799064205000,NULL,NULL);
INSERT INTO "finishes" VALUES('1mbg9ang8734601cx4n',0,'19vf78ykgp62','easy',NULL,11,11,11,0,44000,1799064257000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9ang8hc9ad8faan',0,'tc87fv03c3jz','easy',NULL,11,11,11,0,22000,1799064235000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9c3d08dap4cvpew',0,'s1537a9gaqz2','easy',NULL,12,12,12,0,6000,1799064266000,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT);
INSERT INTO "friend_groups" VALUES('b4n1dk4jwfk7','Tuesday club','EBYJGY98X4H2','tc87fv03c3jz','2026-09-01','2027-06-30');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0c7g9wncj1m','rr8afpwhdaqy','daily','CDCB/DAAD/DAAB/CBCB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg945g0c8xbhqvm5q','qef4gz0qwewy','daily','CDCB/DAAD/DAAB/CBCB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg945g0rp8ntt9469','tc87fv03c3jz','daily','CDCB/DAAD/DAAB/CBCB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg96030py5cqj780a','19vf78ykgp62','daily','CDCB/DAAD/DAAB/CBCB/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg99r6r1p6nyhzn5n','19vf78ykgp62','race','DAAD/BADB/CCBD/BCCA/-/-',11,'easy',NULL,NULL,1799064183000,1,1,'HBK3Z5',1);
INSERT INTO "games" VALUES('1mbg99r6r45d5ccj6be','s1537a9gaqz2','race','DAAD/BADB/CCBD/BCCA/-/-',11,'easy',NULL,NULL,1799064183000,1,0,'HBK3Z5',1);
INSERT INTO "games" VALUES('1mbg9ang8734601cx4n','19vf78ykgp62','race','BDAC/DDDC/BCAB/BCAA/-/-',11,'easy',NULL,'599P45',1799064213000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9ang8hc9ad8faan','tc87fv03c3jz','race','BDAC/DDDC/BCAB/BCAA/-/-',11,'easy',NULL,'599P45',1799064213000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9c3d08dap4cvpew','s1537a9gaqz2','race','BCDC/BAAD/DBBC/DACA/-/-',12,'easy',NULL,'ZBN4G3',1799064260000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cc682ya2bjqhd7','tc87fv03c3jz','race','DEDB/FBCF/BEFC/FDBE/ADAC/CAEA/-/-',20,'medium',NULL,'3ZSBWB',1799064269000,1,0,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cc68rtv4rysgha','19vf78ykgp62','race','DEDB/FBCF/BEFC/FDBE/ADAC/CAEA/-/-',20,'medium',NULL,'3ZSBWB',1799064269000,1,0,NULL,NULL);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('b4n1dk4jwfk7','19vf78ykgp62',1799064180000);
INSERT INTO "group_members" VALUES('b4n1dk4jwfk7','tc87fv03c3jz',1799064180000);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('b4n1dk4jwfk7','s1537a9gaqz2',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0c7g9wncj1m','rr8afpwhdaqy','too_fast',1799064000000);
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
INSERT INTO "moderation_log" VALUES('DK848ZTG',1,1798593570526,1,NULL,'appoint','tc87fv03c3jz',NULL,NULL,NULL,'yes',0);
INSERT INTO "moderation_log" VALUES('AXAF3665',2,1799064000000,0,'tc87fv03c3jz','rename','rr8afpwhdaqy',NULL,NULL,'0 Swift Otter','1 Renamed',0);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('nz0gjwy62n0c',8);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('I7LlmneWiKsPqjYt50sEfKGIad0e8HbfGeiw-oDgHLM','tc87fv03c3jz','http://localhost:36945','pQECAyYgASFYIFL47sDQWT8kIp9MiVOuWzzW55aFmvMv7L1kwV3rcZqfIlggcynetRcV8W3ZS-CaEotDHpOuN-QYNgm7vCTIOmgdvSQ',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('19vf78ykgp62','2027-01-04','1mbg96030py5cqj780a',0,1799064120000,0);
INSERT INTO "player_days" VALUES('qef4gz0qwewy','2027-01-04','1mbg945g0c8xbhqvm5q',0,1799064000000,1);
INSERT INTO "player_days" VALUES('rr8afpwhdaqy','2027-01-04','1mbg945g0c7g9wncj1m',0,1799064000000,1);
INSERT INTO "player_days" VALUES('s1537a9gaqz2','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('tc87fv03c3jz','2027-01-04','1mbg945g0rp8ntt9469',0,1799064060000,1);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "players" VALUES('19vf78ykgp62','Bo','bo',0,0,1,1799064000000,1799064269000,'bo',0,0,0);
INSERT INTO "players" VALUES('qef4gz0qwewy','Deft Falcon','deft falcon',0,0,1,1799064000000,1799064000000,'deft falcon',1,0,0);
INSERT INTO "players" VALUES('rr8afpwhdaqy','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1);
INSERT INTO "players" VALUES('s1537a9gaqz2','Çelik','çelik',1,0,1,1799064000000,1799064269000,'c̦elik',0,0,0);
INSERT INTO "players" VALUES('tc87fv03c3jz','Ada','ada',0,0,1,1799064000000,1799064269000,'ada',0,1,0);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('19vf78ykgp62','nz0gjwy62n0c');
INSERT INTO "presence" VALUES('s1537a9gaqz2','nz0gjwy62n0c');
INSERT INTO "presence" VALUES('tc87fv03c3jz','nz0gjwy62n0c');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(7,'yyrtwxaz1wxn');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('19vf78ykgp62','3ZSBWB');
INSERT INTO "race_mentions" VALUES('19vf78ykgp62','599P45');
INSERT INTO "race_mentions" VALUES('s1537a9gaqz2','ZBN4G3');
INSERT INTO "race_mentions" VALUES('tc87fv03c3jz','3ZSBWB');
INSERT INTO "race_mentions" VALUES('tc87fv03c3jz','599P45');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('19vf78ykgp62',2.23646105068595026912e+01,8.06590141354368,1,1799064257000,'3ZSBWB','DEDB/FBCF/BEFC/FDBE/ADAC/CAEA/-/-',NULL);
INSERT INTO "racers" VALUES('s1537a9gaqz2',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('tc87fv03c3jz',2.76353894931404973087e+01,8.06590141354368,1,1799064257000,'3ZSBWB','DEDB/FBCF/BEFC/FDBE/ADAC/CAEA/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('599P45',NULL,'{"code":"599P45","size":"easy","daily":false,"expires_at":1799065110000,"quick":true,"seats":[{"player":"tc87fv03c3jz","ready":true,"game":"1mbg9ang8hc9ad8faan","place":1,"time_ms":22000,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"19vf78ykgp62","ready":true,"game":"1mbg9ang8734601cx4n","place":2,"time_ms":44000,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064213000,"ends_at":1799064257000,"deal":["BDAC/DDDC/BCAB/BCAA/-/-",11,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('ZBN4G3',NULL,'{"code":"ZBN4G3","size":"easy","daily":false,"expires_at":1799065157000,"seats":[{"player":"s1537a9gaqz2","ready":true,"game":"1mbg9c3d08dap4cvpew","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-ZBN4G3","kind":"bot","ready":true,"game":"ZBN4G3-bot","place":2,"final":{"moves":1,"pours":1,"fewest":13,"sorted":0},"script":[[1,"pour",1,4,12,5688],[2,"undo",null,null,12,7433],[3,"pour",0,5,11,10036],[4,"pour",3,4,10,12069],[5,"pour",2,3,9,14306],[6,"pour",3,5,8,16492],[7,"pour",1,0,7,18147],[8,"pour",4,1,7,19929],[9,"pour",3,4,6,22008],[10,"pour",1,4,5,23584],[11,"pour",1,2,4,25750],[12,"pour",0,3,3,26968],[13,"pour",0,5,2,27679],[14,"pour",2,0,1,29609],[15,"pour",2,3,0,30677]]}],"revision":3,"state":"finished","starts_at":1799064260000,"ends_at":1799064266000,"deal":["BCDC/BAAD/DBBC/DACA/-/-",12,"easy",null]}');
INSERT INTO "races" VALUES('3ZSBWB',1799064869000,'{"code":"3ZSBWB","size":"medium","daily":false,"expires_at":1799065166000,"host":"tc87fv03c3jz","seats":[{"player":"tc87fv03c3jz","ready":true,"game":"1mbg9cc682ya2bjqhd7"},{"player":"19vf78ykgp62","ready":true,"game":"1mbg9cc68rtv4rysgha"}],"revision":5,"state":"running","starts_at":1799064269000,"ends_at":1799064869000,"deal":["DEDB/FBCF/BEFC/FDBE/ADAC/CAEA/-/-",20,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','19vf78ykgp62','tc87fv03c3jz',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('tc87fv03c3jz','6a818fa4490fe812520299c424707d3bd85145edfb5cb32f3ad10dfc0964dfff',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'e7a138142fcd08c8');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'e7a138142fcd08c8');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'e7a138142fcd08c8');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'e7a138142fcd08c8');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'e7a138142fcd08c8');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('rr8afpwhdaqy','1mbg945g0c7g9wncj1m','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('rr8afpwhdaqy','1mbg945g0c7g9wncj1m','appeal',1799064000000,'rr8afpwhdaqy','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('rr8afpwhdaqy',NULL,'report',1799064000000,'19vf78ykgp62',NULL,'Swift Otter','AXAF3665');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('19vf78ykgp62','2027-01-04','1mbg96030py5cqj780a',12,13,13,1,60000,4,0);
INSERT INTO "results" VALUES('qef4gz0qwewy','2027-01-04','1mbg945g0c8xbhqvm5q',12,12,12,0,0,1,0);
INSERT INTO "results" VALUES('rr8afpwhdaqy','2027-01-04','1mbg945g0c7g9wncj1m',12,12,12,0,0,2,0);
INSERT INTO "results" VALUES('tc87fv03c3jz','2027-01-04','1mbg945g0rp8ntt9469',12,12,13,0,60000,3,0);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('19vf78ykgp62','3ZSBWB');
INSERT INTO "seats" VALUES('19vf78ykgp62','599P45');
INSERT INTO "seats" VALUES('s1537a9gaqz2','ZBN4G3');
INSERT INTO "seats" VALUES('tc87fv03c3jz','3ZSBWB');
INSERT INTO "seats" VALUES('tc87fv03c3jz','599P45');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('19vf78ykgp62','day:2027-01-04','1 00013 00013 000060000 0000000004 1 1mbg96030py5cqj780a 19vf78ykgp62',4);
INSERT INTO "standings" VALUES('19vf78ykgp62','rating','98604 01799064257000 1 19vf78ykgp62',2);
INSERT INTO "standings" VALUES('19vf78ykgp62','streak:2027-01-04','99998 01799064120000 19vf78ykgp62',4);
INSERT INTO "standings" VALUES('19vf78ykgp62','streak:2027-01-05','99998 01799064120000 19vf78ykgp62',4);
INSERT INTO "standings" VALUES('19vf78ykgp62','streak:2027-01-06','99998 01799064120000 19vf78ykgp62',4);
INSERT INTO "standings" VALUES('19vf78ykgp62','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000004 1 19vf78ykgp62',4);
INSERT INTO "standings" VALUES('qef4gz0qwewy','day:2027-01-04','bot 0 00012 00012 000000000 0000000001 0 1mbg945g0c8xbhqvm5q qef4gz0qwewy',1);
INSERT INTO "standings" VALUES('qef4gz0qwewy','streak:2027-01-04','bot 99998 01799064000000 qef4gz0qwewy',1);
INSERT INTO "standings" VALUES('qef4gz0qwewy','streak:2027-01-05','bot 99998 01799064000000 qef4gz0qwewy',1);
INSERT INTO "standings" VALUES('qef4gz0qwewy','streak:2027-01-06','bot 99998 01799064000000 qef4gz0qwewy',1);
INSERT INTO "standings" VALUES('qef4gz0qwewy','week:2027-01-04','bot 6 0 00000 00012 000000000 2027-01-04 0000000001 0 qef4gz0qwewy',1);
INSERT INTO "standings" VALUES('rr8afpwhdaqy','day:2027-01-04','held 0 00012 00012 000000000 0000000002 0 1mbg945g0c7g9wncj1m rr8afpwhdaqy',2);
INSERT INTO "standings" VALUES('rr8afpwhdaqy','streak:2027-01-04','held 99998 01799064000000 rr8afpwhdaqy',2);
INSERT INTO "standings" VALUES('rr8afpwhdaqy','streak:2027-01-05','held 99998 01799064000000 rr8afpwhdaqy',2);
INSERT INTO "standings" VALUES('rr8afpwhdaqy','streak:2027-01-06','held 99998 01799064000000 rr8afpwhdaqy',2);
INSERT INTO "standings" VALUES('rr8afpwhdaqy','week:2027-01-04','held 6 0 00000 00012 000000000 2027-01-04 0000000002 0 rr8afpwhdaqy',2);
INSERT INTO "standings" VALUES('tc87fv03c3jz','day:2027-01-04','0 00012 00013 000060000 0000000003 0 1mbg945g0rp8ntt9469 tc87fv03c3jz',3);
INSERT INTO "standings" VALUES('tc87fv03c3jz','rating','98394 01799064257000 1 tc87fv03c3jz',1);
INSERT INTO "standings" VALUES('tc87fv03c3jz','streak:2027-01-04','99998 01799064060000 tc87fv03c3jz',3);
INSERT INTO "standings" VALUES('tc87fv03c3jz','streak:2027-01-05','99998 01799064060000 tc87fv03c3jz',3);
INSERT INTO "standings" VALUES('tc87fv03c3jz','streak:2027-01-06','99998 01799064060000 tc87fv03c3jz',3);
INSERT INTO "standings" VALUES('tc87fv03c3jz','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000003 0 tc87fv03c3jz',3);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('059a51c2f7560aa2c43f70e79c29312235e921311400beac8379d3abc106b775','19vf78ykgp62',1799064000000,NULL,1799064269000,NULL,NULL);
INSERT INTO "tokens" VALUES('8cef08fb327fe133655ff10fb4257b8bf14b9010772985b7875c9bf837e6f04e','rr8afpwhdaqy',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('a05ca8cae571a2f8bb40fa40af283e21a8c47a49665b06d82e35735f03a1577c','tc87fv03c3jz',1799064000000,'Phone',1799064269000,NULL,NULL);
INSERT INTO "tokens" VALUES('ad01d4ae842c4c39ac8ba5c4a7e13586feb94a3ab7cb6d02315294ef4350c177','qef4gz0qwewy',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('fd3d11aaa01b6ecbbceea83ae0765a2695df8035a3a835e276c5036655625ddf','s1537a9gaqz2',1799064000000,NULL,1799064269000,NULL,NULL);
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
