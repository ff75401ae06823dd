BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',1,'pour',0,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',2,'pour',0,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',3,'pour',2,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',4,'pour',2,4,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',5,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',6,'pour',0,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',7,'pour',1,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',8,'pour',1,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',9,'pour',3,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',10,'pour',2,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g04bz30cn0ya',11,'pour',4,2,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',1,'pour',0,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',2,'pour',0,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',3,'pour',2,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',4,'pour',2,4,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',5,'pour',3,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',6,'pour',0,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',7,'pour',1,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',8,'pour',1,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',9,'pour',3,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',10,'pour',2,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0abwnsw5526',11,'pour',4,2,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',1,'pour',0,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',2,'undo',NULL,NULL,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',3,'pour',0,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',4,'pour',0,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',5,'pour',2,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',6,'pour',2,4,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',7,'pour',3,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',8,'pour',0,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',9,'pour',1,3,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',10,'pour',1,5,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',11,'pour',3,1,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',12,'pour',2,3,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ph81ns1801',13,'pour',4,2,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',1,'hint',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',2,'pour',1,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',3,'pour',0,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',4,'pour',1,0,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',5,'pour',4,1,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',6,'pour',0,4,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',7,'pour',2,4,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',8,'pour',2,5,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',9,'pour',3,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',10,'pour',3,1,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',11,'pour',2,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',12,'pour',3,0,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg960301andf9v172',13,'pour',5,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',1,'pour',0,4,13,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',2,'pour',0,5,12,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',3,'pour',2,5,11,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',4,'pour',2,4,10,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',5,'pour',1,2,9,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',6,'pour',1,5,8,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',7,'pour',1,4,7,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',8,'pour',0,1,6,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',9,'pour',2,0,5,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',10,'pour',3,0,4,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',11,'pour',2,1,3,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',12,'pour',3,5,2,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rtf171wefw6',13,'pour',3,1,1,1799064211000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',1,'pour',0,4,13,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',2,'pour',0,5,12,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',3,'pour',2,5,11,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',4,'pour',2,4,10,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',5,'pour',1,2,9,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',6,'pour',1,5,8,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',7,'pour',1,4,7,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',8,'pour',0,1,6,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',9,'pour',2,0,5,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',10,'pour',3,0,4,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',11,'pour',2,1,3,1799064204800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',12,'pour',3,5,2,1799064207000);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',13,'pour',3,1,1,1799064208800);
INSERT INTO "actions" VALUES('1mbg99r6rze1y9hdss7',14,'pour',4,3,0,1799064211000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',1,'pour',1,4,12,1799064220800);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',2,'pour',1,5,11,1799064223000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',3,'pour',4,1,10,1799064224800);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',4,'pour',3,5,9,1799064227000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',5,'pour',2,3,8,1799064228800);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',6,'pour',0,2,7,1799064231000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',7,'pour',0,1,6,1799064232800);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',8,'pour',0,5,5,1799064235000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',9,'pour',2,0,4,1799064236800);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',10,'pour',2,5,3,1799064239000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',11,'pour',3,2,2,1799064240800);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',12,'pour',3,0,1,1799064243000);
INSERT INTO "actions" VALUES('1mbg9avbrnx86qfxvzq',13,'pour',3,2,0,1799064245000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',1,'pour',1,4,12,1799064246800);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',2,'pour',1,5,11,1799064249000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',3,'pour',4,1,10,1799064250800);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',4,'pour',3,5,9,1799064253000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',5,'pour',2,3,8,1799064254800);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',6,'pour',0,2,7,1799064257000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',7,'pour',0,1,6,1799064258800);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',8,'pour',0,5,5,1799064261000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',9,'pour',2,0,4,1799064262800);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',10,'pour',2,5,3,1799064265000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',11,'pour',3,2,2,1799064266800);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',12,'pour',3,0,1,1799064269000);
INSERT INTO "actions" VALUES('1mbg9avbrpm2xx0ykfw',13,'pour',3,2,0,1799064271000);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',1,'pour',1,4,10,1799064274450);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',2,'pour',3,4,9,1799064275000);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',3,'pour',0,3,8,1799064275450);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',4,'pour',1,0,7,1799064276000);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',5,'pour',2,1,6,1799064276450);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',6,'pour',2,4,5,1799064277000);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',7,'pour',3,2,4,1799064277450);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',8,'pour',3,1,3,1799064278000);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',9,'pour',0,3,2,1799064278450);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',10,'pour',1,0,1,1799064279000);
INSERT INTO "actions" VALUES('1mbg9ch2gcb571kf2eq',11,'pour',4,1,0,1799064279500);
INSERT INTO "actions" VALUES('1mbg9csc4dab5dm855s',1,'pour',3,6,18,1799064282500);
INSERT INTO "actions" VALUES('1mbg9csc4dab5dm855s',2,'pour',5,6,17,1799064282500);
INSERT INTO "actions" VALUES('1mbg9csc4dab5dm855s',3,'pour',3,5,16,1799064282500);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(2,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(3,'6mbyp7b5jw0h','player:9b5fa8ae49b7b9ae');
INSERT INTO "changes" VALUES(4,'6mbyp7b5jw0h','player:9b5fa8ae49b7b9ae leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'6mbyp7b5jw0h','player:fd5a34ccd12982bf');
INSERT INTO "changes" VALUES(6,'6mbyp7b5jw0h','player:fd5a34ccd12982bf leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'6mbyp7b5jw0h','player:fd5a34ccd12982bf');
INSERT INTO "changes" VALUES(8,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(9,'6mbyp7b5jw0h','player:fd5a34ccd12982bf leaderboards');
INSERT INTO "changes" VALUES(10,'6mbyp7b5jw0h','blocked-words');
INSERT INTO "changes" VALUES(11,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(12,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'6mbyp7b5jw0h','player:01d68cad1fae1846');
INSERT INTO "changes" VALUES(14,'6mbyp7b5jw0h','player:01d68cad1fae1846 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'6mbyp7b5jw0h','player:07d9a8636cef47c3');
INSERT INTO "changes" VALUES(16,'6mbyp7b5jw0h','player:4d2490f9753f984d');
INSERT INTO "changes" VALUES(17,'6mbyp7b5jw0h','player:4d2490f9753f984d leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'6mbyp7b5jw0h','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:4d2490f9753f984d');
INSERT INTO "changes" VALUES(19,'6mbyp7b5jw0h','group:syv4amyf3pgz player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(20,'6mbyp7b5jw0h','group:syv4amyf3pgz player:01d68cad1fae1846');
INSERT INTO "changes" VALUES(21,'6mbyp7b5jw0h','group:syv4amyf3pgz player:07d9a8636cef47c3');
INSERT INTO "changes" VALUES(22,'6mbyp7b5jw0h','group:syv4amyf3pgz player:07d9a8636cef47c3');
INSERT INTO "changes" VALUES(23,'6mbyp7b5jw0h','group:syv4amyf3pgz');
INSERT INTO "changes" VALUES(24,'6mbyp7b5jw0h','group:syv4amyf3pgz');
INSERT INTO "changes" VALUES(25,'6mbyp7b5jw0h','event:QHSS3V player:b1ba9c7017f6bfcd player:01d68cad1fae1846');
INSERT INTO "changes" VALUES(26,'6mbyp7b5jw0h','event:FUNFRT player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(27,'6mbyp7b5jw0h','player:01d68cad1fae1846 event:FUNFRT');
INSERT INTO "changes" VALUES(28,'6mbyp7b5jw0h','player:07d9a8636cef47c3 event:FUNFRT');
INSERT INTO "changes" VALUES(29,'6mbyp7b5jw0h','event:FUNFRT event-listing:FUNFRT');
INSERT INTO "changes" VALUES(30,'6mbyp7b5jw0h','event:FUNFRT');
INSERT INTO "changes" VALUES(31,'6mbyp7b5jw0h','event:FUNFRT');
INSERT INTO "changes" VALUES(32,'6mbyp7b5jw0h','event:FUNFRT');
INSERT INTO "changes" VALUES(33,'6mbyp7b5jw0h','player:01d68cad1fae1846 event:FUNFRT');
INSERT INTO "changes" VALUES(34,'6mbyp7b5jw0h','event:FUNFRT');
INSERT INTO "changes" VALUES(35,'6mbyp7b5jw0h','event:FUNFRT events:round-end event-listing:FUNFRT');
INSERT INTO "changes" VALUES(36,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd');
INSERT INTO "changes" VALUES(37,'6mbyp7b5jw0h','player:01d68cad1fae1846');
INSERT INTO "changes" VALUES(38,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd player:01d68cad1fae1846 race:ZMEJ8A');
INSERT INTO "changes" VALUES(39,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd player:01d68cad1fae1846 race:ZMEJ8A');
INSERT INTO "changes" VALUES(40,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd race:ZMEJ8A');
INSERT INTO "changes" VALUES(41,'6mbyp7b5jw0h','player:01d68cad1fae1846 player:b1ba9c7017f6bfcd leaderboard:rating race:ZMEJ8A');
INSERT INTO "changes" VALUES(42,'6mbyp7b5jw0h','player:07d9a8636cef47c3');
INSERT INTO "changes" VALUES(43,'6mbyp7b5jw0h','player:07d9a8636cef47c3 race:JWAU9T');
INSERT INTO "changes" VALUES(44,'6mbyp7b5jw0h','player:07d9a8636cef47c3 race:JWAU9T');
INSERT INTO "changes" VALUES(45,'6mbyp7b5jw0h','player:07d9a8636cef47c3 race:JWAU9T');
INSERT INTO "changes" VALUES(46,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd race:4DP2S8');
INSERT INTO "changes" VALUES(47,'6mbyp7b5jw0h','player:01d68cad1fae1846 race:4DP2S8');
INSERT INTO "changes" VALUES(48,'6mbyp7b5jw0h','race:4DP2S8');
INSERT INTO "changes" VALUES(49,'6mbyp7b5jw0h','race:4DP2S8');
INSERT INTO "changes" VALUES(50,'6mbyp7b5jw0h','player:b1ba9c7017f6bfcd player:01d68cad1fae1846 race:4DP2S8');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064282500,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CAAB/DDAD/BCBA/CCDB/-/-',11,2.44642298069478042465e-02,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'CAAB/DDAD/BCBA/CCDB/-/-',1,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('r8cs2aaxrjyr','3511a23eee568500c75e06f81f3c6776531f9e0c81bf3bd0880d63fc4a55b197',1799064882500);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('y4n4h6pgvetc',962,1,'kcz6gjesyb0f','DDC/CBC/BADB/ACDB/AA/-',10,'blocks',1020,0,1,-38);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('FUNFRT',1,'y4n4h6pgvetc','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6rze1y9hdss7","points":884,"time_ms":28000,"moves":14}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('FUNFRT',2,'r8cs2aaxrjyr','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rtf171wefw6","points":60,"sorted":3,"seq":13}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('FUNFRT','8c60rf78yg2h');
INSERT INTO "event_hosts" VALUES('QHSS3V','8c60rf78yg2h');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('QHSS3V','QHSS3V','syv4amyf3pgz',0,1799064180000,1799150580000,NULL,'{"code":"QHSS3V","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"QHSS3V","scheduled_at":1799150580000,"version":1,"repeats":true}','8c60rf78yg2h','QHSS3V',NULL);
INSERT INTO "events" VALUES('FUNFRT','FUNFRT',NULL,0,1799064180000,NULL,NULL,'{"code":"FUNFRT","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"FUNFRT","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["BDAC/DCAB/DBCA/CDAB/-/-",14,"easy",null],"closed_at":1799064211000}],"is_ending":true,"entries":2}','8c60rf78yg2h','FUNFRT',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g04bz30cn0ya',0,'s0jzb1zag6ax','easy','2027-01-04',11,11,11,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 11 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0abwnsw5526',0,'v1dhp42c5wn0','easy','2027-01-04',11,11,11,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 11 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0ph81ns1801',0,'8c60rf78yg2h','easy','2027-01-04',11,11,12,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 12 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg960301andf9v172',0,'y4n4h6pgvetc','easy','2027-01-04',11,12,12,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
12 moves (par 11) · 12 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99r6rze1y9hdss7',0,'y4n4h6pgvetc','easy',NULL,14,14,14,0,28000,1799064211000,NULL,NULL);
INSERT INTO "finishes" VALUES('1mbg9avbrnx86qfxvzq',0,'8c60rf78yg2h','easy',NULL,13,13,13,0,26000,1799064245000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9avbrpm2xx0ykfw',0,'y4n4h6pgvetc','easy',NULL,13,13,13,0,52000,1799064271000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9ch2gcb571kf2eq',0,'r8cs2aaxrjyr','easy',NULL,11,11,11,0,5500,1799064279500,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('syv4amyf3pgz','Tuesday club','PA2B3P6XBN2E','8c60rf78yg2h','2026-09-01','2027-06-30','8c60rf78yg2h');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g04bz30cn0ya','s0jzb1zag6ax','daily','CAAB/DDAD/BCBA/CCDB/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0abwnsw5526','v1dhp42c5wn0','daily','CAAB/DDAD/BCBA/CCDB/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0ph81ns1801','8c60rf78yg2h','daily','CAAB/DDAD/BCBA/CCDB/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg960301andf9v172','y4n4h6pgvetc','daily','CAAB/DDAD/BCBA/CCDB/-/-',11,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6rtf171wefw6','r8cs2aaxrjyr','race','BDAC/DCAB/DBCA/CDAB/-/-',14,'easy',NULL,NULL,1799064183000,1,0,'FUNFRT',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6rze1y9hdss7','y4n4h6pgvetc','race','BDAC/DCAB/DBCA/CDAB/-/-',14,'easy',NULL,NULL,1799064183000,1,1,'FUNFRT',1,0,0);
INSERT INTO "games" VALUES('1mbg9avbrnx86qfxvzq','8c60rf78yg2h','race','BCDB/DCDD/ACBA/ABAC/-/-',13,'easy',NULL,'ZMEJ8A',1799064219000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9avbrpm2xx0ykfw','y4n4h6pgvetc','race','BCDB/DCDD/ACBA/ABAC/-/-',13,'easy',NULL,'ZMEJ8A',1799064219000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ch2gcb571kf2eq','r8cs2aaxrjyr','race','DCCA/BDCB/AABD/CDAB/-/-',11,'easy',NULL,'JWAU9T',1799064274000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9csc4dab5dm855s','8c60rf78yg2h','race','BAFA/ABFB/DCDB/DCEE/CEDF/AFCE/-/-',19,'medium',NULL,'4DP2S8',1799064282500,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9csc4h2gxn9z1nk','y4n4h6pgvetc','race','BAFA/ABFB/DCDB/DCEE/CEDF/AFCE/-/-',19,'medium',NULL,'4DP2S8',1799064282500,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('syv4amyf3pgz','8c60rf78yg2h',1799064180000,NULL);
INSERT INTO "group_members" VALUES('syv4amyf3pgz','y4n4h6pgvetc',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('syv4amyf3pgz','r8cs2aaxrjyr',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0abwnsw5526','v1dhp42c5wn0','too_fast',1799064000000);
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
, event TEXT);
INSERT INTO "moderation_log" VALUES('QGXG6JGN',1,1798705368186,1,NULL,'appoint','8c60rf78yg2h',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('VBHKWHDC',2,1799064000000,0,'8c60rf78yg2h','rename','v1dhp42c5wn0',NULL,NULL,'0 Brisk Quail','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('wy1z5r53nwwk',9);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('KwpwLPr9QWQa5O9TTjDozVFfrkcZ5nyLO0wiwyyOPos','8c60rf78yg2h','http://localhost:37355','pQECAyYgASFYIB0mpcLu-SXHIuJW2Il0wEL9G_bwmSE_5w8g4x85ju28Ilgg4IVDSkyRsEhLerPmy8WwWSIKkL8zoMGlGtFRQa_t7As',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('8c60rf78yg2h','2027-01-04','1mbg945g0ph81ns1801',0,1799064060000,1);
INSERT INTO "player_days" VALUES('r8cs2aaxrjyr','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('s0jzb1zag6ax','2027-01-04','1mbg945g04bz30cn0ya',0,1799064000000,1);
INSERT INTO "player_days" VALUES('v1dhp42c5wn0','2027-01-04','1mbg945g0abwnsw5526',0,1799064000000,1);
INSERT INTO "player_days" VALUES('y4n4h6pgvetc','2027-01-04','1mbg960301andf9v172',0,1799064120000,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '') WITHOUT ROWID;
INSERT INTO "players" VALUES('8c60rf78yg2h','Ada','ada',0,0,1,1799064000000,1799064282500,'ada',0,1,0,'gtbdrsa8x0ca');
INSERT INTO "players" VALUES('r8cs2aaxrjyr','Çelik','çelik',1,0,1,1799064000000,1799064282500,'c̦elik',0,0,0,'zsn59bnmzj0c');
INSERT INTO "players" VALUES('s0jzb1zag6ax','Sage Gecko','sage gecko',0,0,1,1799064000000,1799064000000,'sage gecko',1,0,0,'w53phee2sfj8');
INSERT INTO "players" VALUES('v1dhp42c5wn0','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'p8xs4mrgqmav');
INSERT INTO "players" VALUES('y4n4h6pgvetc','Bo','bo',0,0,1,1799064000000,1799064282500,'bo',0,0,0,'95my3adxwkxk');
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('8c60rf78yg2h','wy1z5r53nwwk');
INSERT INTO "presence" VALUES('r8cs2aaxrjyr','wy1z5r53nwwk');
INSERT INTO "presence" VALUES('y4n4h6pgvetc','wy1z5r53nwwk');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(9,'jfp2qdns3b0p');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('8c60rf78yg2h','4DP2S8');
INSERT INTO "race_mentions" VALUES('y4n4h6pgvetc','4DP2S8');
INSERT INTO "race_mentions" VALUES('r8cs2aaxrjyr','JWAU9T');
INSERT INTO "race_mentions" VALUES('8c60rf78yg2h','ZMEJ8A');
INSERT INTO "race_mentions" VALUES('y4n4h6pgvetc','ZMEJ8A');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('8c60rf78yg2h',2.76353894931404973087e+01,8.06590141354368,1,1799064271000,'4DP2S8','BAFA/ABFB/DCDB/DCEE/CEDF/AFCE/-/-',NULL);
INSERT INTO "racers" VALUES('r8cs2aaxrjyr',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('y4n4h6pgvetc',2.23646105068595026912e+01,8.06590141354368,1,1799064271000,'4DP2S8','BAFA/ABFB/DCDB/DCEE/CEDF/AFCE/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('ZMEJ8A',NULL,'{"code":"ZMEJ8A","size":"easy","daily":false,"expires_at":1799065116000,"quick":true,"seats":[{"player":"8c60rf78yg2h","ready":true,"game":"1mbg9avbrnx86qfxvzq","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"y4n4h6pgvetc","ready":true,"game":"1mbg9avbrpm2xx0ykfw","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064219000,"ends_at":1799064271000,"deal":["BCDB/DCDD/ACBA/ABAC/-/-",13,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('JWAU9T',NULL,'{"code":"JWAU9T","size":"easy","daily":false,"expires_at":1799065171000,"seats":[{"player":"r8cs2aaxrjyr","ready":true,"game":"1mbg9ch2gcb571kf2eq","place":1,"time_ms":5500,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"bot-JWAU9T","kind":"bot","ready":true,"game":"JWAU9T-bot","place":2,"final":{"moves":1,"pours":1,"fewest":11,"sorted":0},"script":[[1,"pour",3,4,10,4222],[2,"pour",0,3,9,6350],[3,"pour",1,4,8,9611],[4,"pour",1,0,7,14633],[5,"pour",2,1,6,18469],[6,"pour",2,4,5,21721],[7,"pour",3,2,4,25652],[8,"pour",3,1,3,27058],[9,"pour",0,5,3,28813],[10,"undo",null,null,3,29599],[11,"pour",0,3,2,30145],[12,"pour",1,0,1,31458],[13,"pour",1,4,0,32183]]}],"revision":3,"state":"finished","starts_at":1799064274000,"ends_at":1799064279500,"deal":["DCCA/BDCB/AABD/CDAB/-/-",11,"easy",null]}',NULL);
INSERT INTO "races" VALUES('4DP2S8',1799064882500,'{"code":"4DP2S8","size":"medium","daily":false,"expires_at":1799065179500,"host":"8c60rf78yg2h","seats":[{"player":"8c60rf78yg2h","ready":true,"game":"1mbg9csc4dab5dm855s"},{"player":"y4n4h6pgvetc","ready":true,"game":"1mbg9csc4h2gxn9z1nk"}],"revision":5,"state":"running","starts_at":1799064282500,"ends_at":1799064882500,"deal":["BAFA/ABFB/DCDB/DCEE/CEDF/AFCE/-/-",19,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','8c60rf78yg2h','y4n4h6pgvetc',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('8c60rf78yg2h','671ce6c7cfc3237b502f8848d491c65d5a0513dae3366c8b9de47e2fef2f78cc',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'75be90dppa3x');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'75be90dppa3x');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'75be90dppa3x');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'75be90dppa3x');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'75be90dppa3x');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('v1dhp42c5wn0','1mbg945g0abwnsw5526','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('v1dhp42c5wn0','1mbg945g0abwnsw5526','appeal',1799064000000,'v1dhp42c5wn0','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('v1dhp42c5wn0',NULL,'report',1799064000000,'y4n4h6pgvetc',NULL,'Brisk Quail','VBHKWHDC');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('8c60rf78yg2h','2027-01-04','1mbg945g0ph81ns1801',11,11,12,0,60000,3,0);
INSERT INTO "results" VALUES('s0jzb1zag6ax','2027-01-04','1mbg945g04bz30cn0ya',11,11,11,0,0,1,0);
INSERT INTO "results" VALUES('v1dhp42c5wn0','2027-01-04','1mbg945g0abwnsw5526',11,11,11,0,0,2,0);
INSERT INTO "results" VALUES('y4n4h6pgvetc','2027-01-04','1mbg960301andf9v172',11,12,12,1,60000,4,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('y4n4h6pgvetc','CAAB/DDAD/BCBA/CCDB/-/-','second_floor',1799236920000,'CAAB/DDAD/BCBA/CCDB/-/-','easy','2027-01-04');
INSERT INTO "returning_mistakes" VALUES('y4n4h6pgvetc','DDC/CBC/BADB/ACDB/AA/-','blocks',1799236920000,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('8c60rf78yg2h','4DP2S8');
INSERT INTO "seats" VALUES('8c60rf78yg2h','ZMEJ8A');
INSERT INTO "seats" VALUES('r8cs2aaxrjyr','JWAU9T');
INSERT INTO "seats" VALUES('y4n4h6pgvetc','4DP2S8');
INSERT INTO "seats" VALUES('y4n4h6pgvetc','ZMEJ8A');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('8c60rf78yg2h','day:2027-01-04','0 00011 00012 000060000 0000000003 0 1mbg945g0ph81ns1801 8c60rf78yg2h',3);
INSERT INTO "standings" VALUES('8c60rf78yg2h','rating','98394 01799064271000 1 8c60rf78yg2h',1);
INSERT INTO "standings" VALUES('8c60rf78yg2h','streak:2027-01-04','99998 01799064060000 8c60rf78yg2h',3);
INSERT INTO "standings" VALUES('8c60rf78yg2h','streak:2027-01-05','99998 01799064060000 8c60rf78yg2h',3);
INSERT INTO "standings" VALUES('8c60rf78yg2h','streak:2027-01-06','99998 01799064060000 8c60rf78yg2h',3);
INSERT INTO "standings" VALUES('8c60rf78yg2h','week:2027-01-04','6 0 00000 00012 000060000 2027-01-04 0000000003 0 8c60rf78yg2h',3);
INSERT INTO "standings" VALUES('s0jzb1zag6ax','day:2027-01-04','bot 0 00011 00011 000000000 0000000001 0 1mbg945g04bz30cn0ya s0jzb1zag6ax',1);
INSERT INTO "standings" VALUES('s0jzb1zag6ax','streak:2027-01-04','bot 99998 01799064000000 s0jzb1zag6ax',1);
INSERT INTO "standings" VALUES('s0jzb1zag6ax','streak:2027-01-05','bot 99998 01799064000000 s0jzb1zag6ax',1);
INSERT INTO "standings" VALUES('s0jzb1zag6ax','streak:2027-01-06','bot 99998 01799064000000 s0jzb1zag6ax',1);
INSERT INTO "standings" VALUES('s0jzb1zag6ax','week:2027-01-04','bot 6 0 00000 00011 000000000 2027-01-04 0000000001 0 s0jzb1zag6ax',1);
INSERT INTO "standings" VALUES('v1dhp42c5wn0','day:2027-01-04','held 0 00011 00011 000000000 0000000002 0 1mbg945g0abwnsw5526 v1dhp42c5wn0',2);
INSERT INTO "standings" VALUES('v1dhp42c5wn0','streak:2027-01-04','held 99998 01799064000000 v1dhp42c5wn0',2);
INSERT INTO "standings" VALUES('v1dhp42c5wn0','streak:2027-01-05','held 99998 01799064000000 v1dhp42c5wn0',2);
INSERT INTO "standings" VALUES('v1dhp42c5wn0','streak:2027-01-06','held 99998 01799064000000 v1dhp42c5wn0',2);
INSERT INTO "standings" VALUES('v1dhp42c5wn0','week:2027-01-04','held 6 0 00000 00011 000000000 2027-01-04 0000000002 0 v1dhp42c5wn0',2);
INSERT INTO "standings" VALUES('y4n4h6pgvetc','day:2027-01-04','1 00012 00012 000060000 0000000004 1 1mbg960301andf9v172 y4n4h6pgvetc',4);
INSERT INTO "standings" VALUES('y4n4h6pgvetc','rating','98604 01799064271000 1 y4n4h6pgvetc',2);
INSERT INTO "standings" VALUES('y4n4h6pgvetc','streak:2027-01-04','99998 01799064120000 y4n4h6pgvetc',4);
INSERT INTO "standings" VALUES('y4n4h6pgvetc','streak:2027-01-05','99998 01799064120000 y4n4h6pgvetc',4);
INSERT INTO "standings" VALUES('y4n4h6pgvetc','streak:2027-01-06','99998 01799064120000 y4n4h6pgvetc',4);
INSERT INTO "standings" VALUES('y4n4h6pgvetc','week:2027-01-04','6 1 00001 00012 000060000 2027-01-04 0000000004 1 y4n4h6pgvetc',4);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0ph81ns1801',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg960301andf9v172',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg99r6rze1y9hdss7',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9avbrnx86qfxvzq',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9avbrpm2xx0ykfw',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ch2gcb571kf2eq',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('0a8fc1edcd2a3ecaa9952a265eec81473469d718b7c133b80b3d7701d16c4eb4','r8cs2aaxrjyr',1799064000000,NULL,1799064282500,NULL,NULL);
INSERT INTO "tokens" VALUES('487afb0d9c4006c0a397baf218d4df7d9237187dc0ce936102dc9b111ca53c23','s0jzb1zag6ax',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('6b6d93d068e77bf52cb1f8d230b347d104339dbbf5cbd7385fc18a7fdc3e89e4','8c60rf78yg2h',1799064000000,'Phone',1799064282500,NULL,NULL);
INSERT INTO "tokens" VALUES('967da4dd58666c300d8b0ff21e02de02519f7dd9708097948e38484f96e0e9b0','y4n4h6pgvetc',1799064000000,NULL,1799064282500,NULL,NULL);
INSERT INTO "tokens" VALUES('c5762a70baf37de59e48bb405704fb3a6f08b65d9c434eead29e286a9466e472','v1dhp42c5wn0',1799064000000,NULL,1799064000000,NULL,NULL);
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
COMMIT;
