BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',2,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',3,'pour',1,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',4,'pour',1,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',5,'pour',3,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',6,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',7,'pour',1,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',8,'pour',2,0,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',9,'pour',2,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',10,'pour',2,3,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',11,'pour',0,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0357k8f6b67',12,'pour',3,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',2,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',3,'pour',1,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',4,'pour',1,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',5,'pour',3,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',6,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',7,'pour',1,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',8,'pour',2,0,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',9,'pour',2,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',10,'pour',2,3,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',11,'pour',0,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04tdtsg6wkg',12,'pour',3,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',4,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',5,'pour',1,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',6,'pour',1,4,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',7,'pour',3,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',8,'pour',3,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',9,'pour',1,3,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',10,'pour',2,0,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',11,'pour',2,5,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',12,'pour',2,3,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',13,'pour',0,2,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0e0hjq3wqp0',14,'pour',3,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',2,'pour',2,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',3,'pour',0,5,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',4,'pour',1,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',5,'pour',0,4,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',6,'pour',1,2,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',7,'pour',1,5,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',8,'pour',0,1,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',9,'pour',2,0,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',10,'pour',3,0,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',11,'pour',3,5,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',12,'pour',2,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',13,'pour',3,1,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030s7nwzry3p8',14,'pour',4,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',1,'pour',0,4,12,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',2,'pour',2,4,11,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',3,'pour',1,2,10,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',4,'pour',1,4,9,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',5,'pour',1,5,8,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',6,'pour',2,5,7,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',7,'pour',3,2,6,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',8,'pour',0,1,5,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',9,'pour',3,1,4,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',10,'pour',3,4,3,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',11,'pour',3,2,2,1799064204800);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',12,'pour',0,5,1,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6r3cgsdbdf4t',13,'pour',1,0,0,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',1,'pour',0,4,12,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',2,'pour',2,4,11,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',3,'pour',1,2,10,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',4,'pour',1,4,9,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',5,'pour',1,5,8,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',6,'pour',2,5,7,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',7,'pour',3,2,6,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',8,'pour',0,1,5,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',9,'pour',3,1,4,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',10,'pour',3,4,3,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',11,'pour',3,2,2,1799064209000);
INSERT INTO "actions" VALUES('1mbg99r6rgszsf8edqg',12,'pour',0,5,1,1799064209000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',1,'pour',0,4,12,1799064218800);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',2,'pour',0,5,11,1799064221000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',3,'pour',1,0,10,1799064222800);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',4,'pour',3,0,9,1799064225000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',5,'pour',2,5,8,1799064226800);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',6,'pour',1,3,7,1799064229000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',7,'pour',1,2,6,1799064230800);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',8,'pour',3,1,5,1799064233000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',9,'pour',2,4,4,1799064234800);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',10,'pour',2,1,3,1799064237000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',11,'pour',4,2,2,1799064238800);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',12,'pour',3,5,1,1799064241000);
INSERT INTO "actions" VALUES('1mbg9asd855me982x7v',13,'pour',3,0,0,1799064243000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',1,'pour',0,4,12,1799064244800);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',2,'pour',0,5,11,1799064247000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',3,'pour',1,0,10,1799064248800);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',4,'pour',3,0,9,1799064251000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',5,'pour',2,5,8,1799064252800);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',6,'pour',1,3,7,1799064255000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',7,'pour',1,2,6,1799064256800);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',8,'pour',3,1,5,1799064259000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',9,'pour',2,4,4,1799064260800);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',10,'pour',2,1,3,1799064263000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',11,'pour',4,2,2,1799064264800);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',12,'pour',3,5,1,1799064267000);
INSERT INTO "actions" VALUES('1mbg9asd8twxe8m8j1c',13,'pour',3,0,0,1799064269000);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',1,'pour',0,4,9,1799064272450);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',2,'pour',1,4,8,1799064273000);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',3,'pour',2,4,7,1799064273450);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',4,'pour',0,2,6,1799064274000);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',5,'pour',1,0,5,1799064274450);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',6,'pour',3,1,4,1799064275000);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',7,'pour',3,0,3,1799064275450);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',8,'pour',1,3,2,1799064276000);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',9,'pour',0,1,1,1799064276450);
INSERT INTO "actions" VALUES('1mbg9cf40x77f3r683c',10,'pour',4,0,0,1799064277000);
INSERT INTO "actions" VALUES('1mbg9cpy0dhgses19q0',1,'pour',2,6,16,1799064280000);
INSERT INTO "actions" VALUES('1mbg9cpy0dhgses19q0',2,'pour',4,7,15,1799064280000);
INSERT INTO "actions" VALUES('1mbg9cpy0dhgses19q0',3,'pour',3,4,14,1799064280000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'haytm7da9e08','player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(2,'haytm7da9e08','player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(3,'haytm7da9e08','player:147f06ce94af4f41');
INSERT INTO "changes" VALUES(4,'haytm7da9e08','player:147f06ce94af4f41 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'haytm7da9e08','player:bf799a59780eb1de');
INSERT INTO "changes" VALUES(6,'haytm7da9e08','player:bf799a59780eb1de leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'haytm7da9e08','player:bf799a59780eb1de');
INSERT INTO "changes" VALUES(8,'haytm7da9e08','player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(9,'haytm7da9e08','player:bf799a59780eb1de leaderboards');
INSERT INTO "changes" VALUES(10,'haytm7da9e08','blocked-words');
INSERT INTO "changes" VALUES(11,'haytm7da9e08','player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(12,'haytm7da9e08','player:8d8afa8f1c96f480 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'haytm7da9e08','player:8e10462df3649f89');
INSERT INTO "changes" VALUES(14,'haytm7da9e08','player:8e10462df3649f89 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'haytm7da9e08','player:ba326bdee41adb22');
INSERT INTO "changes" VALUES(16,'haytm7da9e08','player:309e856c5429b2b2');
INSERT INTO "changes" VALUES(17,'haytm7da9e08','player:309e856c5429b2b2 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'haytm7da9e08','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:309e856c5429b2b2');
INSERT INTO "changes" VALUES(19,'haytm7da9e08','group:e1edard2hsaz player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(20,'haytm7da9e08','group:e1edard2hsaz player:8e10462df3649f89');
INSERT INTO "changes" VALUES(21,'haytm7da9e08','group:e1edard2hsaz player:ba326bdee41adb22');
INSERT INTO "changes" VALUES(22,'haytm7da9e08','group:e1edard2hsaz player:ba326bdee41adb22');
INSERT INTO "changes" VALUES(23,'haytm7da9e08','group:e1edard2hsaz');
INSERT INTO "changes" VALUES(24,'haytm7da9e08','group:e1edard2hsaz');
INSERT INTO "changes" VALUES(25,'haytm7da9e08','event:N2EY67 player:8d8afa8f1c96f480 player:8e10462df3649f89');
INSERT INTO "changes" VALUES(26,'haytm7da9e08','event:C7NNSE player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(27,'haytm7da9e08','player:8e10462df3649f89 event:C7NNSE');
INSERT INTO "changes" VALUES(28,'haytm7da9e08','player:ba326bdee41adb22 event:C7NNSE');
INSERT INTO "changes" VALUES(29,'haytm7da9e08','event:C7NNSE event-listing:C7NNSE');
INSERT INTO "changes" VALUES(30,'haytm7da9e08','event:C7NNSE');
INSERT INTO "changes" VALUES(31,'haytm7da9e08','event:C7NNSE');
INSERT INTO "changes" VALUES(32,'haytm7da9e08','event:C7NNSE');
INSERT INTO "changes" VALUES(33,'haytm7da9e08','player:8e10462df3649f89 event:C7NNSE');
INSERT INTO "changes" VALUES(34,'haytm7da9e08','event:C7NNSE');
INSERT INTO "changes" VALUES(35,'haytm7da9e08','event:C7NNSE events:round-end event-listing:C7NNSE');
INSERT INTO "changes" VALUES(36,'haytm7da9e08','player:8d8afa8f1c96f480');
INSERT INTO "changes" VALUES(37,'haytm7da9e08','player:8e10462df3649f89');
INSERT INTO "changes" VALUES(38,'haytm7da9e08','player:8d8afa8f1c96f480 player:8e10462df3649f89 race:C9FF9C');
INSERT INTO "changes" VALUES(39,'haytm7da9e08','player:8d8afa8f1c96f480 player:8e10462df3649f89 race:C9FF9C');
INSERT INTO "changes" VALUES(40,'haytm7da9e08','player:8d8afa8f1c96f480 race:C9FF9C');
INSERT INTO "changes" VALUES(41,'haytm7da9e08','player:8e10462df3649f89 player:8d8afa8f1c96f480 leaderboard:rating race:C9FF9C');
INSERT INTO "changes" VALUES(42,'haytm7da9e08','player:ba326bdee41adb22');
INSERT INTO "changes" VALUES(43,'haytm7da9e08','player:ba326bdee41adb22 race:GD8F4Q');
INSERT INTO "changes" VALUES(44,'haytm7da9e08','player:ba326bdee41adb22 race:GD8F4Q');
INSERT INTO "changes" VALUES(45,'haytm7da9e08','player:ba326bdee41adb22 race:GD8F4Q');
INSERT INTO "changes" VALUES(46,'haytm7da9e08','player:8d8afa8f1c96f480 race:YQJT7S');
INSERT INTO "changes" VALUES(47,'haytm7da9e08','player:8e10462df3649f89 race:YQJT7S');
INSERT INTO "changes" VALUES(48,'haytm7da9e08','race:YQJT7S');
INSERT INTO "changes" VALUES(49,'haytm7da9e08','race:YQJT7S');
INSERT INTO "changes" VALUES(50,'haytm7da9e08','player:8d8afa8f1c96f480 player:8e10462df3649f89 race:YQJT7S');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DBBC/DCAC/BDAB/DCAA/-/-',12,8.4274410044072323167e-03,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'DBBC/DCAC/BDAB/DCAA/-/-',2,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('y9gdf51q6j2s','dc77cd1e2b4e38f0215e3dfb58e90d2f49d72a133ee798d3070aa428f4a3cf61',1799064880000);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('C7NNSE',1,'6shcg0gn69m7','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6r3cgsdbdf4t","points":892,"time_ms":26000,"moves":13}}}','bo');
INSERT INTO "entrants" VALUES('C7NNSE',2,'y9gdf51q6j2s','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rgszsf8edqg","points":60,"sorted":3,"seq":12}}}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('C7NNSE','1evxfes91kdq');
INSERT INTO "event_hosts" VALUES('N2EY67','1evxfes91kdq');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
);
INSERT INTO "events" VALUES('N2EY67','N2EY67','e1edard2hsaz',0,1799064180000,1799150580000,NULL,'{"code":"N2EY67","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"N2EY67","scheduled_at":1799150580000,"version":1,"repeats":true}');
INSERT INTO "events" VALUES('C7NNSE','C7NNSE',NULL,0,1799064180000,NULL,NULL,'{"code":"C7NNSE","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"C7NNSE","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["DBDA/DBAB/CCBA/CADC/-/-",13,"easy",null],"closed_at":1799064209000}],"is_ending":true,"entries":2}');
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0357k8f6b67',0,'d7bfjmh71a11','easy','2027-01-04',12,12,12,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 12 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g04tdtsg6wkg',0,'grpf1bf3s4nh','easy','2027-01-04',12,12,12,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 12 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0e0hjq3wqp0',0,'1evxfes91kdq','easy','2027-01-04',12,12,13,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
12 moves (par 12) · 13 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030s7nwzry3p8',0,'6shcg0gn69m7','easy','2027-01-04',12,13,13,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
13 moves (par 12) · 13 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99r6r3cgsdbdf4t',0,'6shcg0gn69m7','easy',NULL,13,13,13,0,26000,1799064209000,NULL,NULL);
INSERT INTO "finishes" VALUES('1mbg9asd855me982x7v',0,'1evxfes91kdq','easy',NULL,13,13,13,0,26000,1799064243000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9asd8twxe8m8j1c',0,'6shcg0gn69m7','easy',NULL,13,13,13,0,52000,1799064269000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9cf40x77f3r683c',0,'y9gdf51q6j2s','easy',NULL,10,10,10,0,5000,1799064277000,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT);
INSERT INTO "friend_groups" VALUES('e1edard2hsaz','Tuesday club','EEN2P8TZ96SD','1evxfes91kdq','2026-09-01','2027-06-30');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0357k8f6b67','d7bfjmh71a11','daily','DBBC/DCAC/BDAB/DCAA/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg945g04tdtsg6wkg','grpf1bf3s4nh','daily','DBBC/DCAC/BDAB/DCAA/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg945g0e0hjq3wqp0','1evxfes91kdq','daily','DBBC/DCAC/BDAB/DCAA/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg96030s7nwzry3p8','6shcg0gn69m7','daily','DBBC/DCAC/BDAB/DCAA/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg99r6r3cgsdbdf4t','6shcg0gn69m7','race','DBDA/DBAB/CCBA/CADC/-/-',13,'easy',NULL,NULL,1799064183000,1,1,'C7NNSE',1);
INSERT INTO "games" VALUES('1mbg99r6rgszsf8edqg','y9gdf51q6j2s','race','DBDA/DBAB/CCBA/CADC/-/-',13,'easy',NULL,NULL,1799064183000,1,0,'C7NNSE',1);
INSERT INTO "games" VALUES('1mbg9asd855me982x7v','1evxfes91kdq','race','BDDA/CACB/ACAD/BDCB/-/-',13,'easy',NULL,'C9FF9C',1799064217000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9asd8twxe8m8j1c','6shcg0gn69m7','race','BDDA/CACB/ACAD/BDCB/-/-',13,'easy',NULL,'C9FF9C',1799064217000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cf40x77f3r683c','y9gdf51q6j2s','race','ABCA/BDBA/CCCA/DDBD/-/-',10,'easy',NULL,'GD8F4Q',1799064272000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cpy0dhgses19q0','1evxfes91kdq','race','EFEA/CFBE/CCBB/ADDF/CFDD/EABA/-/-',17,'medium',NULL,'YQJT7S',1799064280000,1,0,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cpy0t1km2w1kev','6shcg0gn69m7','race','EFEA/CFBE/CCBB/ADDF/CFDD/EABA/-/-',17,'medium',NULL,'YQJT7S',1799064280000,1,0,NULL,NULL);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('e1edard2hsaz','1evxfes91kdq',1799064180000);
INSERT INTO "group_members" VALUES('e1edard2hsaz','6shcg0gn69m7',1799064180000);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('e1edard2hsaz','y9gdf51q6j2s',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g04tdtsg6wkg','grpf1bf3s4nh','too_fast',1799064000000);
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
INSERT INTO "moderation_log" VALUES('SRZYER2Q',1,1798589240183,1,NULL,'appoint','1evxfes91kdq',NULL,NULL,NULL,'yes',0);
INSERT INTO "moderation_log" VALUES('55YUMYUK',2,1799064000000,0,'1evxfes91kdq','rename','grpf1bf3s4nh',NULL,NULL,'0 Indigo Ferret','1 Renamed',0);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('av7awzbp3f07',8);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('r8hRcWPIn_ntjISDnmMyjv6frajwhA6bs4MU2pEmBl8','1evxfes91kdq','http://localhost:45373','pQECAyYgASFYII3PuyQykyfvawzEcMjECwEE4ZIz6bx5wxwu3lr1FS7WIlgg86HIxAKaQhfw4W8ChhntdPNKo-snFPl1HFvNaDTFPP4',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('1evxfes91kdq','2027-01-04','1mbg945g0e0hjq3wqp0',0,1799064060000,1);
INSERT INTO "player_days" VALUES('6shcg0gn69m7','2027-01-04','1mbg96030s7nwzry3p8',0,1799064120000,0);
INSERT INTO "player_days" VALUES('d7bfjmh71a11','2027-01-04','1mbg945g0357k8f6b67',0,1799064000000,1);
INSERT INTO "player_days" VALUES('grpf1bf3s4nh','2027-01-04','1mbg945g04tdtsg6wkg',0,1799064000000,1);
INSERT INTO "player_days" VALUES('y9gdf51q6j2s','2027-01-04',NULL,1,NULL,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "players" VALUES('1evxfes91kdq','Ada','ada',0,0,1,1799064000000,1799064280000,'ada',0,1,0);
INSERT INTO "players" VALUES('6shcg0gn69m7','Bo','bo',0,0,1,1799064000000,1799064280000,'bo',0,0,0);
INSERT INTO "players" VALUES('d7bfjmh71a11','Opal Badger','opal badger',0,0,1,1799064000000,1799064000000,'opal badger',1,0,0);
INSERT INTO "players" VALUES('grpf1bf3s4nh','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1);
INSERT INTO "players" VALUES('y9gdf51q6j2s','Çelik','çelik',1,0,1,1799064000000,1799064280000,'c̦elik',0,0,0);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('1evxfes91kdq','av7awzbp3f07');
INSERT INTO "presence" VALUES('6shcg0gn69m7','av7awzbp3f07');
INSERT INTO "presence" VALUES('y9gdf51q6j2s','av7awzbp3f07');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(7,'smqyf9pcjrb8');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('1evxfes91kdq','C9FF9C');
INSERT INTO "race_mentions" VALUES('1evxfes91kdq','YQJT7S');
INSERT INTO "race_mentions" VALUES('6shcg0gn69m7','C9FF9C');
INSERT INTO "race_mentions" VALUES('6shcg0gn69m7','YQJT7S');
INSERT INTO "race_mentions" VALUES('y9gdf51q6j2s','GD8F4Q');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('1evxfes91kdq',2.76353894931404973087e+01,8.06590141354368,1,1799064269000,'YQJT7S','EFEA/CFBE/CCBB/ADDF/CFDD/EABA/-/-',NULL);
INSERT INTO "racers" VALUES('6shcg0gn69m7',2.23646105068595026912e+01,8.06590141354368,1,1799064269000,'YQJT7S','EFEA/CFBE/CCBB/ADDF/CFDD/EABA/-/-',NULL);
INSERT INTO "racers" VALUES('y9gdf51q6j2s',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('C9FF9C',NULL,'{"code":"C9FF9C","size":"easy","daily":false,"expires_at":1799065114000,"quick":true,"seats":[{"player":"1evxfes91kdq","ready":true,"game":"1mbg9asd855me982x7v","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"6shcg0gn69m7","ready":true,"game":"1mbg9asd8twxe8m8j1c","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064217000,"ends_at":1799064269000,"deal":["BDDA/CACB/ACAD/BDCB/-/-",13,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('GD8F4Q',NULL,'{"code":"GD8F4Q","size":"easy","daily":false,"expires_at":1799065169000,"seats":[{"player":"y9gdf51q6j2s","ready":true,"game":"1mbg9cf40x77f3r683c","place":1,"time_ms":5000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4}},{"player":"bot-GD8F4Q","kind":"bot","ready":true,"game":"GD8F4Q-bot","place":2,"final":{"moves":0,"pours":0,"fewest":10,"sorted":0},"script":[[1,"pour",1,4,9,9131],[2,"pour",0,4,8,11327],[3,"pour",2,4,7,13613],[4,"pour",0,5,7,15396],[5,"undo",null,null,7,16900],[6,"pour",0,2,6,18734],[7,"pour",1,0,5,21854],[8,"pour",3,1,4,29418],[9,"pour",3,0,3,31651],[10,"pour",1,3,2,33002],[11,"pour",0,5,2,34148],[12,"undo",null,null,2,36871],[13,"pour",0,1,1,38281],[14,"pour",4,0,0,40449]]}],"revision":3,"state":"finished","starts_at":1799064272000,"ends_at":1799064277000,"deal":["ABCA/BDBA/CCCA/DDBD/-/-",10,"easy",null]}');
INSERT INTO "races" VALUES('YQJT7S',1799064880000,'{"code":"YQJT7S","size":"medium","daily":false,"expires_at":1799065177000,"host":"1evxfes91kdq","seats":[{"player":"1evxfes91kdq","ready":true,"game":"1mbg9cpy0dhgses19q0"},{"player":"6shcg0gn69m7","ready":true,"game":"1mbg9cpy0t1km2w1kev"}],"revision":5,"state":"running","starts_at":1799064280000,"ends_at":1799064880000,"deal":["EFEA/CFBE/CCBB/ADDF/CFDD/EABA/-/-",17,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','1evxfes91kdq','6shcg0gn69m7',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('1evxfes91kdq','cad1b7ebe2f44cd83556000c08ad9debb32b7a530365c62b1340a8346ed45201',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'309e856c5429b2b2');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'309e856c5429b2b2');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'309e856c5429b2b2');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'309e856c5429b2b2');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'309e856c5429b2b2');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('grpf1bf3s4nh','1mbg945g04tdtsg6wkg','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('grpf1bf3s4nh','1mbg945g04tdtsg6wkg','appeal',1799064000000,'grpf1bf3s4nh','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('grpf1bf3s4nh',NULL,'report',1799064000000,'6shcg0gn69m7',NULL,'Indigo Ferret','55YUMYUK');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('1evxfes91kdq','2027-01-04','1mbg945g0e0hjq3wqp0',12,12,13,0,60000,3,0);
INSERT INTO "results" VALUES('6shcg0gn69m7','2027-01-04','1mbg96030s7nwzry3p8',12,13,13,1,60000,4,0);
INSERT INTO "results" VALUES('d7bfjmh71a11','2027-01-04','1mbg945g0357k8f6b67',12,12,12,0,0,1,0);
INSERT INTO "results" VALUES('grpf1bf3s4nh','2027-01-04','1mbg945g04tdtsg6wkg',12,12,12,0,0,2,0);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('1evxfes91kdq','C9FF9C');
INSERT INTO "seats" VALUES('1evxfes91kdq','YQJT7S');
INSERT INTO "seats" VALUES('6shcg0gn69m7','C9FF9C');
INSERT INTO "seats" VALUES('6shcg0gn69m7','YQJT7S');
INSERT INTO "seats" VALUES('y9gdf51q6j2s','GD8F4Q');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('1evxfes91kdq','day:2027-01-04','0 00012 00013 000060000 0000000003 0 1mbg945g0e0hjq3wqp0 1evxfes91kdq',3);
INSERT INTO "standings" VALUES('1evxfes91kdq','rating','98394 01799064269000 1 1evxfes91kdq',1);
INSERT INTO "standings" VALUES('1evxfes91kdq','streak:2027-01-04','99998 01799064060000 1evxfes91kdq',3);
INSERT INTO "standings" VALUES('1evxfes91kdq','streak:2027-01-05','99998 01799064060000 1evxfes91kdq',3);
INSERT INTO "standings" VALUES('1evxfes91kdq','streak:2027-01-06','99998 01799064060000 1evxfes91kdq',3);
INSERT INTO "standings" VALUES('1evxfes91kdq','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000003 0 1evxfes91kdq',3);
INSERT INTO "standings" VALUES('6shcg0gn69m7','day:2027-01-04','1 00013 00013 000060000 0000000004 1 1mbg96030s7nwzry3p8 6shcg0gn69m7',4);
INSERT INTO "standings" VALUES('6shcg0gn69m7','rating','98604 01799064269000 1 6shcg0gn69m7',2);
INSERT INTO "standings" VALUES('6shcg0gn69m7','streak:2027-01-04','99998 01799064120000 6shcg0gn69m7',4);
INSERT INTO "standings" VALUES('6shcg0gn69m7','streak:2027-01-05','99998 01799064120000 6shcg0gn69m7',4);
INSERT INTO "standings" VALUES('6shcg0gn69m7','streak:2027-01-06','99998 01799064120000 6shcg0gn69m7',4);
INSERT INTO "standings" VALUES('6shcg0gn69m7','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000004 1 6shcg0gn69m7',4);
INSERT INTO "standings" VALUES('d7bfjmh71a11','day:2027-01-04','bot 0 00012 00012 000000000 0000000001 0 1mbg945g0357k8f6b67 d7bfjmh71a11',1);
INSERT INTO "standings" VALUES('d7bfjmh71a11','streak:2027-01-04','bot 99998 01799064000000 d7bfjmh71a11',1);
INSERT INTO "standings" VALUES('d7bfjmh71a11','streak:2027-01-05','bot 99998 01799064000000 d7bfjmh71a11',1);
INSERT INTO "standings" VALUES('d7bfjmh71a11','streak:2027-01-06','bot 99998 01799064000000 d7bfjmh71a11',1);
INSERT INTO "standings" VALUES('d7bfjmh71a11','week:2027-01-04','bot 6 0 00000 00012 000000000 2027-01-04 0000000001 0 d7bfjmh71a11',1);
INSERT INTO "standings" VALUES('grpf1bf3s4nh','day:2027-01-04','held 0 00012 00012 000000000 0000000002 0 1mbg945g04tdtsg6wkg grpf1bf3s4nh',2);
INSERT INTO "standings" VALUES('grpf1bf3s4nh','streak:2027-01-04','held 99998 01799064000000 grpf1bf3s4nh',2);
INSERT INTO "standings" VALUES('grpf1bf3s4nh','streak:2027-01-05','held 99998 01799064000000 grpf1bf3s4nh',2);
INSERT INTO "standings" VALUES('grpf1bf3s4nh','streak:2027-01-06','held 99998 01799064000000 grpf1bf3s4nh',2);
INSERT INTO "standings" VALUES('grpf1bf3s4nh','week:2027-01-04','held 6 0 00000 00012 000000000 2027-01-04 0000000002 0 grpf1bf3s4nh',2);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('14d4ebeb84c67146afa8da59efee9825a56045b9df767880af03ce40e9b8b520','1evxfes91kdq',1799064000000,'Phone',1799064280000,NULL,NULL);
INSERT INTO "tokens" VALUES('3a952a54baf850518ab7a4dbc8bd3af977cc947c766ce047cac3e0533ebf19d9','d7bfjmh71a11',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('7de632362d051d0569d669f586361a2a10894c9bff57e6113afd52f581209d54','y9gdf51q6j2s',1799064000000,NULL,1799064280000,NULL,NULL);
INSERT INTO "tokens" VALUES('d36f5ed58e40cc2217c346ba72e840c88ed4762ea59222fbbc12470b5afac88b','grpf1bf3s4nh',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('e0c82d1577b570480502d1e053f1a37786962bcd17392003f2244ac40fab7ab4','6shcg0gn69m7',1799064000000,NULL,1799064280000,NULL,NULL);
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
