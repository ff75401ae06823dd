BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',1,'pour',0,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',2,'pour',1,4,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',3,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',4,'pour',3,1,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',5,'pour',2,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',6,'pour',0,2,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',7,'pour',3,0,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',8,'pour',1,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0acpas440pk',9,'pour',4,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',1,'pour',0,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',2,'undo',NULL,NULL,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',3,'pour',0,4,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',4,'pour',1,4,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',5,'pour',3,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',6,'pour',3,1,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',7,'pour',2,3,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',8,'pour',0,2,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',9,'pour',3,0,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',10,'pour',1,3,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0csrrf279zk',11,'pour',4,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',1,'pour',0,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',2,'pour',1,4,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',3,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',4,'pour',3,1,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',5,'pour',2,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',6,'pour',0,2,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',7,'pour',3,0,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',8,'pour',1,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0xp6c4b4vfz',9,'pour',4,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',1,'hint',0,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',2,'pour',2,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',3,'pour',0,5,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',4,'pour',0,2,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',5,'pour',4,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',6,'pour',1,5,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',7,'pour',3,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',8,'pour',3,1,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',9,'pour',3,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',10,'pour',1,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030k34b8vgqz0',11,'pour',5,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',1,'pour',2,4,8,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',2,'pour',1,5,7,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',3,'pour',3,5,6,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',4,'pour',3,4,5,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',5,'pour',0,3,4,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',6,'pour',0,5,3,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',7,'pour',1,0,2,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',8,'pour',2,0,1,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rqbpnvn9v1k',9,'pour',4,2,0,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',1,'pour',2,4,8,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',2,'pour',1,5,7,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',3,'pour',3,5,6,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',4,'pour',3,4,5,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',5,'pour',0,3,4,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',6,'pour',0,5,3,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',7,'pour',1,0,2,1799064201000);
INSERT INTO "actions" VALUES('1mbg99r6rvwe5f1gjm0',8,'pour',2,0,1,1799064201000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',1,'pour',2,4,12,1799064210800);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',2,'pour',0,2,11,1799064213000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',3,'pour',1,5,10,1799064214800);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',4,'pour',2,5,9,1799064217000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',5,'pour',2,4,8,1799064218800);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',6,'pour',3,2,7,1799064221000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',7,'pour',3,0,6,1799064222800);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',8,'pour',3,2,5,1799064225000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',9,'pour',0,3,4,1799064226800);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',10,'pour',1,3,3,1799064229000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',11,'pour',4,1,2,1799064230800);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',12,'pour',0,5,1,1799064233000);
INSERT INTO "actions" VALUES('1mbg9ahk841cbq54zxw',13,'pour',2,0,0,1799064235000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',1,'pour',2,4,12,1799064236800);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',2,'pour',0,2,11,1799064239000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',3,'pour',1,5,10,1799064240800);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',4,'pour',2,5,9,1799064243000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',5,'pour',2,4,8,1799064244800);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',6,'pour',3,2,7,1799064247000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',7,'pour',3,0,6,1799064248800);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',8,'pour',3,2,5,1799064251000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',9,'pour',0,3,4,1799064252800);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',10,'pour',1,3,3,1799064255000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',11,'pour',4,1,2,1799064256800);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',12,'pour',0,5,1,1799064259000);
INSERT INTO "actions" VALUES('1mbg9ahk8kag72sdhtd',13,'pour',2,0,0,1799064261000);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',1,'pour',1,4,11,1799064264450);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',2,'pour',2,4,10,1799064265000);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',3,'pour',3,4,9,1799064265450);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',4,'pour',0,2,8,1799064266000);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',5,'pour',0,1,7,1799064266450);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',6,'pour',1,5,6,1799064267000);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',7,'pour',1,3,5,1799064267450);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',8,'pour',2,0,4,1799064268000);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',9,'pour',2,5,3,1799064268450);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',10,'pour',3,2,2,1799064269000);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',11,'pour',0,3,1,1799064269450);
INSERT INTO "actions" VALUES('1mbg9c7a0y1s5c85rtp',12,'pour',2,0,0,1799064270000);
INSERT INTO "actions" VALUES('1mbg9cg38xzbhza4zrw',1,'pour',0,6,18,1799064273000);
INSERT INTO "actions" VALUES('1mbg9cg38xzbhza4zrw',2,'pour',2,6,17,1799064273000);
INSERT INTO "actions" VALUES('1mbg9cg38xzbhza4zrw',3,'pour',3,6,16,1799064273000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'knwq58jmsn13','player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(2,'knwq58jmsn13','player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(3,'knwq58jmsn13','player:965830dc42921f10');
INSERT INTO "changes" VALUES(4,'knwq58jmsn13','player:965830dc42921f10 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'knwq58jmsn13','player:8382d0b53f1ea08b');
INSERT INTO "changes" VALUES(6,'knwq58jmsn13','player:8382d0b53f1ea08b leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'knwq58jmsn13','player:8382d0b53f1ea08b');
INSERT INTO "changes" VALUES(8,'knwq58jmsn13','player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(9,'knwq58jmsn13','player:8382d0b53f1ea08b leaderboards');
INSERT INTO "changes" VALUES(10,'knwq58jmsn13','blocked-words');
INSERT INTO "changes" VALUES(11,'knwq58jmsn13','player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(12,'knwq58jmsn13','player:96f498daf8d48fb2 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'knwq58jmsn13','player:7633abab48784f06');
INSERT INTO "changes" VALUES(14,'knwq58jmsn13','player:7633abab48784f06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'knwq58jmsn13','player:9d64cc2addc26a77');
INSERT INTO "changes" VALUES(16,'knwq58jmsn13','player:020a38e8615df258');
INSERT INTO "changes" VALUES(17,'knwq58jmsn13','player:020a38e8615df258 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'knwq58jmsn13','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:020a38e8615df258');
INSERT INTO "changes" VALUES(19,'knwq58jmsn13','group:c30hxd3gqaz4 player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(20,'knwq58jmsn13','group:c30hxd3gqaz4 player:7633abab48784f06');
INSERT INTO "changes" VALUES(21,'knwq58jmsn13','group:c30hxd3gqaz4 player:9d64cc2addc26a77');
INSERT INTO "changes" VALUES(22,'knwq58jmsn13','group:c30hxd3gqaz4 player:9d64cc2addc26a77');
INSERT INTO "changes" VALUES(23,'knwq58jmsn13','group:c30hxd3gqaz4');
INSERT INTO "changes" VALUES(24,'knwq58jmsn13','group:c30hxd3gqaz4');
INSERT INTO "changes" VALUES(25,'knwq58jmsn13','event:38GPHP player:96f498daf8d48fb2 player:7633abab48784f06');
INSERT INTO "changes" VALUES(26,'knwq58jmsn13','event:N955FB player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(27,'knwq58jmsn13','player:7633abab48784f06 event:N955FB');
INSERT INTO "changes" VALUES(28,'knwq58jmsn13','player:9d64cc2addc26a77 event:N955FB');
INSERT INTO "changes" VALUES(29,'knwq58jmsn13','event:N955FB event-listing:N955FB');
INSERT INTO "changes" VALUES(30,'knwq58jmsn13','event:N955FB');
INSERT INTO "changes" VALUES(31,'knwq58jmsn13','event:N955FB');
INSERT INTO "changes" VALUES(32,'knwq58jmsn13','event:N955FB');
INSERT INTO "changes" VALUES(33,'knwq58jmsn13','player:7633abab48784f06 event:N955FB');
INSERT INTO "changes" VALUES(34,'knwq58jmsn13','event:N955FB');
INSERT INTO "changes" VALUES(35,'knwq58jmsn13','event:N955FB events:round-end event-listing:N955FB');
INSERT INTO "changes" VALUES(36,'knwq58jmsn13','player:96f498daf8d48fb2');
INSERT INTO "changes" VALUES(37,'knwq58jmsn13','player:7633abab48784f06');
INSERT INTO "changes" VALUES(38,'knwq58jmsn13','player:96f498daf8d48fb2 player:7633abab48784f06 race:6NU3J7');
INSERT INTO "changes" VALUES(39,'knwq58jmsn13','player:96f498daf8d48fb2 player:7633abab48784f06');
INSERT INTO "changes" VALUES(40,'knwq58jmsn13','player:96f498daf8d48fb2 player:7633abab48784f06 race:6NU3J7');
INSERT INTO "changes" VALUES(41,'knwq58jmsn13','player:96f498daf8d48fb2 race:6NU3J7');
INSERT INTO "changes" VALUES(42,'knwq58jmsn13','player:7633abab48784f06 player:96f498daf8d48fb2 leaderboard:rating race:6NU3J7');
INSERT INTO "changes" VALUES(43,'knwq58jmsn13','player:9d64cc2addc26a77');
INSERT INTO "changes" VALUES(44,'knwq58jmsn13','player:9d64cc2addc26a77 race:FMSFQ7');
INSERT INTO "changes" VALUES(45,'knwq58jmsn13','player:9d64cc2addc26a77 race:FMSFQ7');
INSERT INTO "changes" VALUES(46,'knwq58jmsn13','player:9d64cc2addc26a77 race:FMSFQ7');
INSERT INTO "changes" VALUES(47,'knwq58jmsn13','player:96f498daf8d48fb2 race:JSQ2UA');
INSERT INTO "changes" VALUES(48,'knwq58jmsn13','player:7633abab48784f06 race:JSQ2UA');
INSERT INTO "changes" VALUES(49,'knwq58jmsn13','race:JSQ2UA');
INSERT INTO "changes" VALUES(50,'knwq58jmsn13','race:JSQ2UA');
INSERT INTO "changes" VALUES(51,'knwq58jmsn13','player:96f498daf8d48fb2 player:7633abab48784f06 race:JSQ2UA');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DDBC/CAAC/BBBD/ADAC/-/-',9,6.00198412698412813066e-05,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'DDBC/CAAC/BBBD/ADAC/-/-',2,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('jkpvk6hkpxqt','e8fdc70078433498a55d08d847f22416b787765b4751767b5058e0c7e2bc5850',1799064873000);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('eqxa3kf7avbv',959,1,'rdthe3gz0tf9','BCDD/DCB/AAB/ADBA/CC/-',9,'blocks',990,2,1,-41);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('N955FB',1,'eqxa3kf7avbv','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6rqbpnvn9v1k","points":925,"time_ms":18000,"moves":9}}}','bo');
INSERT INTO "entrants" VALUES('N955FB',2,'jkpvk6hkpxqt','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rvwe5f1gjm0","points":60,"sorted":3,"seq":8}}}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('38GPHP','44grhvd9wfqn');
INSERT INTO "event_hosts" VALUES('N955FB','44grhvd9wfqn');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
);
INSERT INTO "events" VALUES('38GPHP','38GPHP','c30hxd3gqaz4',0,1799064180000,1799150580000,NULL,'{"code":"38GPHP","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"38GPHP","scheduled_at":1799150580000,"version":1,"repeats":true}');
INSERT INTO "events" VALUES('N955FB','N955FB',NULL,0,1799064180000,NULL,NULL,'{"code":"N955FB","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"N955FB","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["CBDD/CCBB/ACAA/DDAB/-/-",9,"easy",null],"closed_at":1799064201000}],"is_ending":true,"entries":2}');
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0acpas440pk',0,'bt8bprb7ej1g','easy','2027-01-04',9,9,9,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
9 moves (par 9) · 9 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0csrrf279zk',0,'44grhvd9wfqn','easy','2027-01-04',9,9,10,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
9 moves (par 9) · 10 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg945g0xp6c4b4vfz',0,'70n81b72h9kx','easy','2027-01-04',9,9,9,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
9 moves (par 9) · 9 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg96030k34b8vgqz0',0,'eqxa3kf7avbv','easy','2027-01-04',9,10,10,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
10 moves (par 9) · 10 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99r6rqbpnvn9v1k',0,'eqxa3kf7avbv','easy',NULL,9,9,9,0,18000,1799064201000,NULL,NULL);
INSERT INTO "finishes" VALUES('1mbg9ahk841cbq54zxw',0,'44grhvd9wfqn','easy',NULL,13,13,13,0,26000,1799064235000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9ahk8kag72sdhtd',0,'eqxa3kf7avbv','easy',NULL,13,13,13,0,52000,1799064261000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9c7a0y1s5c85rtp',0,'jkpvk6hkpxqt','easy',NULL,12,12,12,0,6000,1799064270000,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT);
INSERT INTO "friend_groups" VALUES('c30hxd3gqaz4','Tuesday club','9963N456ET54','44grhvd9wfqn','2026-09-01','2027-06-30');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0acpas440pk','bt8bprb7ej1g','daily','DDBC/CAAC/BBBD/ADAC/-/-',9,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg945g0csrrf279zk','44grhvd9wfqn','daily','DDBC/CAAC/BBBD/ADAC/-/-',9,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg945g0xp6c4b4vfz','70n81b72h9kx','daily','DDBC/CAAC/BBBD/ADAC/-/-',9,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg96030k34b8vgqz0','eqxa3kf7avbv','daily','DDBC/CAAC/BBBD/ADAC/-/-',9,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg99r6rqbpnvn9v1k','eqxa3kf7avbv','race','CBDD/CCBB/ACAA/DDAB/-/-',9,'easy',NULL,NULL,1799064183000,1,1,'N955FB',1);
INSERT INTO "games" VALUES('1mbg99r6rvwe5f1gjm0','jkpvk6hkpxqt','race','CBDD/CCBB/ACAA/DDAB/-/-',9,'easy',NULL,NULL,1799064183000,1,0,'N955FB',1);
INSERT INTO "games" VALUES('1mbg9ahk841cbq54zxw','44grhvd9wfqn','race','BACA/DDCA/BDAD/CBCB/-/-',13,'easy',NULL,'6NU3J7',1799064209000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9ahk8kag72sdhtd','eqxa3kf7avbv','race','BACA/DDCA/BDAD/CBCB/-/-',13,'easy',NULL,'6NU3J7',1799064209000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9c7a0y1s5c85rtp','jkpvk6hkpxqt','race','DABA/DBBC/DBAC/ADCC/-/-',12,'easy',NULL,'FMSFQ7',1799064264000,1,1,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cg3877m73d07a1','eqxa3kf7avbv','race','FBFC/DCBE/EBAC/AFBC/EAFD/DDEA/-/-',19,'medium',NULL,'JSQ2UA',1799064273000,1,0,NULL,NULL);
INSERT INTO "games" VALUES('1mbg9cg38xzbhza4zrw','44grhvd9wfqn','race','FBFC/DCBE/EBAC/AFBC/EAFD/DDEA/-/-',19,'medium',NULL,'JSQ2UA',1799064273000,1,0,NULL,NULL);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('c30hxd3gqaz4','44grhvd9wfqn',1799064180000);
INSERT INTO "group_members" VALUES('c30hxd3gqaz4','eqxa3kf7avbv',1799064180000);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('c30hxd3gqaz4','jkpvk6hkpxqt',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0xp6c4b4vfz','70n81b72h9kx','too_fast',1799064000000);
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
INSERT INTO "moderation_log" VALUES('QD4GYQ2W',1,1798603801948,1,NULL,'appoint','44grhvd9wfqn',NULL,NULL,NULL,'yes',0);
INSERT INTO "moderation_log" VALUES('QGYT88F9',2,1799064000000,0,'44grhvd9wfqn','rename','70n81b72h9kx',NULL,NULL,'0 Deft Walrus','1 Renamed',0);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('dyw85ean4mk0',8);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('QEMyCCOAmrditod7wYDyjY-Ijwa9sIJgMvNcnmWt-W0','44grhvd9wfqn','http://localhost:33837','pQECAyYgASFYIIVIT0KtvKPcGGk9jQLaLYOZI6JSuopCexy1PtZnIgE5Ilgg1TEN6-9jLOyfIYP6BmJiS-vzDu6XzU18Iao2ZGpKPAY',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('44grhvd9wfqn','2027-01-04','1mbg945g0csrrf279zk',0,1799064060000,1);
INSERT INTO "player_days" VALUES('70n81b72h9kx','2027-01-04','1mbg945g0xp6c4b4vfz',0,1799064000000,1);
INSERT INTO "player_days" VALUES('bt8bprb7ej1g','2027-01-04','1mbg945g0acpas440pk',0,1799064000000,1);
INSERT INTO "player_days" VALUES('eqxa3kf7avbv','2027-01-04','1mbg96030k34b8vgqz0',0,1799064120000,0);
INSERT INTO "player_days" VALUES('jkpvk6hkpxqt','2027-01-04',NULL,1,NULL,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "players" VALUES('44grhvd9wfqn','Ada','ada',0,0,1,1799064000000,1799064273000,'ada',0,1,0);
INSERT INTO "players" VALUES('70n81b72h9kx','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1);
INSERT INTO "players" VALUES('bt8bprb7ej1g','Golden Bison','golden bison',0,0,1,1799064000000,1799064000000,'golden bison',1,0,0);
INSERT INTO "players" VALUES('eqxa3kf7avbv','Bo','bo',0,0,1,1799064000000,1799064273000,'bo',0,0,0);
INSERT INTO "players" VALUES('jkpvk6hkpxqt','Çelik','çelik',1,0,1,1799064000000,1799064273000,'c̦elik',0,0,0);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('44grhvd9wfqn','dyw85ean4mk0');
INSERT INTO "presence" VALUES('eqxa3kf7avbv','dyw85ean4mk0');
INSERT INTO "presence" VALUES('jkpvk6hkpxqt','dyw85ean4mk0');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(8,'6051zmqa532c');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('44grhvd9wfqn','6NU3J7');
INSERT INTO "race_mentions" VALUES('44grhvd9wfqn','JSQ2UA');
INSERT INTO "race_mentions" VALUES('eqxa3kf7avbv','6NU3J7');
INSERT INTO "race_mentions" VALUES('eqxa3kf7avbv','JSQ2UA');
INSERT INTO "race_mentions" VALUES('jkpvk6hkpxqt','FMSFQ7');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('44grhvd9wfqn',2.76353894931404973087e+01,8.06590141354368,1,1799064261000,'JSQ2UA','FBFC/DCBE/EBAC/AFBC/EAFD/DDEA/-/-',NULL);
INSERT INTO "racers" VALUES('eqxa3kf7avbv',2.23646105068595026912e+01,8.06590141354368,1,1799064261000,'JSQ2UA','FBFC/DCBE/EBAC/AFBC/EAFD/DDEA/-/-',NULL);
INSERT INTO "racers" VALUES('jkpvk6hkpxqt',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
INSERT INTO "races" VALUES('6NU3J7',NULL,'{"code":"6NU3J7","size":"easy","daily":false,"expires_at":1799065106000,"quick":true,"seats":[{"player":"44grhvd9wfqn","ready":true,"game":"1mbg9ahk841cbq54zxw","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"eqxa3kf7avbv","ready":true,"game":"1mbg9ahk8kag72sdhtd","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064209000,"ends_at":1799064261000,"deal":["BACA/DDCA/BDAD/CBCB/-/-",13,"easy",null],"rated":true}');
INSERT INTO "races" VALUES('FMSFQ7',NULL,'{"code":"FMSFQ7","size":"easy","daily":false,"expires_at":1799065161000,"seats":[{"player":"jkpvk6hkpxqt","ready":true,"game":"1mbg9c7a0y1s5c85rtp","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-FMSFQ7","kind":"bot","ready":true,"game":"FMSFQ7-bot","place":2,"final":{"moves":1,"pours":1,"fewest":13,"sorted":0},"script":[[1,"pour",0,4,12,5026],[2,"pour",2,5,11,6921],[3,"pour",4,2,10,9917],[4,"pour",3,5,9,14642],[5,"pour",0,4,8,15693],[6,"pour",1,5,7,17135],[7,"pour",2,0,6,18770],[8,"pour",1,2,5,20017],[9,"pour",2,4,4,22557],[10,"pour",3,2,3,23429],[11,"pour",2,1,2,24227],[12,"pour",0,3,1,25165],[13,"pour",0,1,0,26242]]}],"revision":3,"state":"finished","starts_at":1799064264000,"ends_at":1799064270000,"deal":["DABA/DBBC/DBAC/ADCC/-/-",12,"easy",null]}');
INSERT INTO "races" VALUES('JSQ2UA',1799064873000,'{"code":"JSQ2UA","size":"medium","daily":false,"expires_at":1799065170000,"host":"44grhvd9wfqn","seats":[{"player":"44grhvd9wfqn","ready":true,"game":"1mbg9cg38xzbhza4zrw"},{"player":"eqxa3kf7avbv","ready":true,"game":"1mbg9cg3877m73d07a1"}],"revision":5,"state":"running","starts_at":1799064273000,"ends_at":1799064873000,"deal":["FBFC/DCBE/EBAC/AFBC/EAFD/DDEA/-/-",19,"medium",null]}');
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','44grhvd9wfqn','eqxa3kf7avbv',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('44grhvd9wfqn','03a470a3878a4abc40e4a7d25a924e154e6c02f9f1d9448b010c2a0eb3199816',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'020a38e8615df258');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'020a38e8615df258');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'020a38e8615df258');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'020a38e8615df258');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'020a38e8615df258');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('70n81b72h9kx','1mbg945g0xp6c4b4vfz','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('70n81b72h9kx','1mbg945g0xp6c4b4vfz','appeal',1799064000000,'70n81b72h9kx','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('70n81b72h9kx',NULL,'report',1799064000000,'eqxa3kf7avbv',NULL,'Deft Walrus','QGYT88F9');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('44grhvd9wfqn','2027-01-04','1mbg945g0csrrf279zk',9,9,10,0,60000,3,0);
INSERT INTO "results" VALUES('70n81b72h9kx','2027-01-04','1mbg945g0xp6c4b4vfz',9,9,9,0,0,2,0);
INSERT INTO "results" VALUES('bt8bprb7ej1g','2027-01-04','1mbg945g0acpas440pk',9,9,9,0,0,1,0);
INSERT INTO "results" VALUES('eqxa3kf7avbv','2027-01-04','1mbg96030k34b8vgqz0',9,10,10,1,60000,4,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('eqxa3kf7avbv','BCDD/DCB/AAB/ADBA/CC/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('eqxa3kf7avbv','DDBC/CAAC/BBBD/ADAC/-/-','second_floor',1799236920000,'DDBC/CAAC/BBBD/ADAC/-/-','easy','2027-01-04');
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('44grhvd9wfqn','6NU3J7');
INSERT INTO "seats" VALUES('44grhvd9wfqn','JSQ2UA');
INSERT INTO "seats" VALUES('eqxa3kf7avbv','6NU3J7');
INSERT INTO "seats" VALUES('eqxa3kf7avbv','JSQ2UA');
INSERT INTO "seats" VALUES('jkpvk6hkpxqt','FMSFQ7');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('44grhvd9wfqn','day:2027-01-04','0 00009 00010 000060000 0000000003 0 1mbg945g0csrrf279zk 44grhvd9wfqn',3);
INSERT INTO "standings" VALUES('44grhvd9wfqn','rating','98394 01799064261000 1 44grhvd9wfqn',2);
INSERT INTO "standings" VALUES('44grhvd9wfqn','streak:2027-01-04','99998 01799064060000 44grhvd9wfqn',3);
INSERT INTO "standings" VALUES('44grhvd9wfqn','streak:2027-01-05','99998 01799064060000 44grhvd9wfqn',3);
INSERT INTO "standings" VALUES('44grhvd9wfqn','streak:2027-01-06','99998 01799064060000 44grhvd9wfqn',3);
INSERT INTO "standings" VALUES('44grhvd9wfqn','week:2027-01-04','6 0 00000 00010 000060000 2027-01-04 0000000003 0 44grhvd9wfqn',3);
INSERT INTO "standings" VALUES('70n81b72h9kx','day:2027-01-04','held 0 00009 00009 000000000 0000000002 0 1mbg945g0xp6c4b4vfz 70n81b72h9kx',2);
INSERT INTO "standings" VALUES('70n81b72h9kx','streak:2027-01-04','held 99998 01799064000000 70n81b72h9kx',2);
INSERT INTO "standings" VALUES('70n81b72h9kx','streak:2027-01-05','held 99998 01799064000000 70n81b72h9kx',2);
INSERT INTO "standings" VALUES('70n81b72h9kx','streak:2027-01-06','held 99998 01799064000000 70n81b72h9kx',2);
INSERT INTO "standings" VALUES('70n81b72h9kx','week:2027-01-04','held 6 0 00000 00009 000000000 2027-01-04 0000000002 0 70n81b72h9kx',2);
INSERT INTO "standings" VALUES('bt8bprb7ej1g','day:2027-01-04','bot 0 00009 00009 000000000 0000000001 0 1mbg945g0acpas440pk bt8bprb7ej1g',1);
INSERT INTO "standings" VALUES('bt8bprb7ej1g','streak:2027-01-04','bot 99998 01799064000000 bt8bprb7ej1g',1);
INSERT INTO "standings" VALUES('bt8bprb7ej1g','streak:2027-01-05','bot 99998 01799064000000 bt8bprb7ej1g',1);
INSERT INTO "standings" VALUES('bt8bprb7ej1g','streak:2027-01-06','bot 99998 01799064000000 bt8bprb7ej1g',1);
INSERT INTO "standings" VALUES('bt8bprb7ej1g','week:2027-01-04','bot 6 0 00000 00009 000000000 2027-01-04 0000000001 0 bt8bprb7ej1g',1);
INSERT INTO "standings" VALUES('eqxa3kf7avbv','day:2027-01-04','1 00010 00010 000060000 0000000004 1 1mbg96030k34b8vgqz0 eqxa3kf7avbv',4);
INSERT INTO "standings" VALUES('eqxa3kf7avbv','rating','98604 01799064261000 1 eqxa3kf7avbv',1);
INSERT INTO "standings" VALUES('eqxa3kf7avbv','streak:2027-01-04','99998 01799064120000 eqxa3kf7avbv',4);
INSERT INTO "standings" VALUES('eqxa3kf7avbv','streak:2027-01-05','99998 01799064120000 eqxa3kf7avbv',4);
INSERT INTO "standings" VALUES('eqxa3kf7avbv','streak:2027-01-06','99998 01799064120000 eqxa3kf7avbv',4);
INSERT INTO "standings" VALUES('eqxa3kf7avbv','week:2027-01-04','6 1 00001 00010 000060000 2027-01-04 0000000004 1 eqxa3kf7avbv',4);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0csrrf279zk',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030k34b8vgqz0',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg99r6rqbpnvn9v1k',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ahk841cbq54zxw',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ahk8kag72sdhtd',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c7a0y1s5c85rtp',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('13949f5db2e5197ea5c01b463e9bf29e44f48b49b844f0b389183b4c5069b614','bt8bprb7ej1g',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('44aa1ee7f6d5de7b645b72ccd4a43e9660830b961c9f41061ff20acfb15b23cb','70n81b72h9kx',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('61be9cd740b96f0c9f941f73c75603964595d7987ad98c9336bd9aa4d2c024b6','jkpvk6hkpxqt',1799064000000,NULL,1799064273000,NULL,NULL);
INSERT INTO "tokens" VALUES('7049baa36923306c92d5aa2f422e0ebb9220fb150595f770e8ef7c344b6288d9','eqxa3kf7avbv',1799064000000,NULL,1799064273000,NULL,NULL);
INSERT INTO "tokens" VALUES('805041814b0c7bd1fb9be9a77c1baf5458a1b17e802ac7e4cf7576b9d411591e','44grhvd9wfqn',1799064000000,'Phone',1799064273000,NULL,NULL);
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
