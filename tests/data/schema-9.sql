BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',1,'pour',0,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',2,'pour',0,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',3,'pour',0,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',4,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',5,'pour',2,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',6,'pour',3,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',7,'pour',1,2,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',8,'pour',0,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',9,'pour',3,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',10,'pour',1,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00mm4a1mj61',11,'pour',2,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',1,'pour',0,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',2,'pour',0,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',3,'pour',0,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',4,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',5,'pour',2,4,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',6,'pour',3,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',7,'pour',1,2,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',8,'pour',0,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',9,'pour',3,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',10,'pour',1,3,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0vh51kpb9pf',11,'pour',2,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',1,'pour',0,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',2,'undo',NULL,NULL,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',3,'pour',0,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',4,'pour',0,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',5,'pour',0,4,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',6,'pour',2,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',7,'pour',2,4,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',8,'pour',3,5,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',9,'pour',1,2,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',10,'pour',0,1,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',11,'pour',3,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',12,'pour',1,3,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0x4xryqxqr1',13,'pour',2,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',1,'hint',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',2,'pour',1,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',3,'pour',0,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',4,'pour',2,0,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',5,'pour',2,5,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',6,'pour',2,4,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',7,'pour',0,2,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',8,'pour',3,2,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',9,'pour',0,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',10,'pour',0,1,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',11,'pour',3,4,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',12,'pour',1,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030886bjxdnm2',13,'pour',4,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',1,'pour',0,4,9,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',2,'pour',3,4,8,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',3,'pour',1,0,7,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',4,'pour',1,4,6,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',5,'pour',0,1,5,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',6,'pour',2,3,4,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',7,'pour',0,2,3,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',8,'pour',3,0,2,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',9,'pour',2,3,1,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6rk5hecy71ge',10,'pour',2,1,0,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',1,'pour',0,4,9,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',2,'pour',3,4,8,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',3,'pour',1,0,7,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',4,'pour',1,4,6,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',5,'pour',0,1,5,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',6,'pour',2,3,4,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',7,'pour',0,2,3,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',8,'pour',3,0,2,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rw7jcetzzx4',9,'pour',2,3,1,1799064203000);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',1,'pour',0,4,11,1799064212800);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',2,'pour',1,4,10,1799064215000);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',3,'pour',2,0,9,1799064216800);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',4,'pour',2,5,8,1799064219000);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',5,'pour',3,5,7,1799064220800);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',6,'pour',1,2,6,1799064223000);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',7,'pour',4,1,5,1799064224800);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',8,'pour',3,2,4,1799064227000);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',9,'pour',0,3,3,1799064228800);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',10,'pour',0,5,2,1799064231000);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',11,'pour',3,0,1,1799064232800);
INSERT INTO "actions" VALUES('1mbg9akhr3pgtqgskrg',12,'pour',3,2,0,1799064235000);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',1,'pour',0,4,11,1799064236800);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',2,'pour',1,4,10,1799064239000);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',3,'pour',2,0,9,1799064240800);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',4,'pour',2,5,8,1799064243000);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',5,'pour',3,5,7,1799064244800);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',6,'pour',1,2,6,1799064247000);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',7,'pour',4,1,5,1799064248800);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',8,'pour',3,2,4,1799064251000);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',9,'pour',0,3,3,1799064252800);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',10,'pour',0,5,2,1799064255000);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',11,'pour',3,0,1,1799064256800);
INSERT INTO "actions" VALUES('1mbg9akhrmqky0psfzs',12,'pour',3,2,0,1799064259000);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',1,'pour',1,4,11,1799064262450);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',2,'pour',2,4,10,1799064263000);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',3,'pour',3,4,9,1799064263450);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',4,'pour',0,3,8,1799064264000);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',5,'pour',0,4,7,1799064264450);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',6,'pour',1,0,6,1799064265000);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',7,'pour',2,0,5,1799064265450);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',8,'pour',1,2,4,1799064266000);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',9,'pour',3,1,3,1799064266450);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',10,'pour',2,3,2,1799064267000);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',11,'pour',0,2,1,1799064267450);
INSERT INTO "actions" VALUES('1mbg9c5bg7s7zdv3m2h',12,'pour',1,0,0,1799064268000);
INSERT INTO "actions" VALUES('1mbg9ce4rh25vp7aqmt',1,'pour',1,6,17,1799064271000);
INSERT INTO "actions" VALUES('1mbg9ce4rh25vp7aqmt',2,'pour',2,6,16,1799064271000);
INSERT INTO "actions" VALUES('1mbg9ce4rh25vp7aqmt',3,'pour',1,2,15,1799064271000);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'c2pd2dw0654n','player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(2,'c2pd2dw0654n','player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(3,'c2pd2dw0654n','player:a3fd73efd793867e');
INSERT INTO "changes" VALUES(4,'c2pd2dw0654n','player:a3fd73efd793867e leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'c2pd2dw0654n','player:3702b8bd070145f7');
INSERT INTO "changes" VALUES(6,'c2pd2dw0654n','player:3702b8bd070145f7 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'c2pd2dw0654n','player:3702b8bd070145f7');
INSERT INTO "changes" VALUES(8,'c2pd2dw0654n','player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(9,'c2pd2dw0654n','player:3702b8bd070145f7 leaderboards');
INSERT INTO "changes" VALUES(10,'c2pd2dw0654n','blocked-words');
INSERT INTO "changes" VALUES(11,'c2pd2dw0654n','player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(12,'c2pd2dw0654n','player:ee23fa75229ec223 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'c2pd2dw0654n','player:cafa3162ff90088f');
INSERT INTO "changes" VALUES(14,'c2pd2dw0654n','player:cafa3162ff90088f leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'c2pd2dw0654n','player:59f31cde79c7dd53');
INSERT INTO "changes" VALUES(16,'c2pd2dw0654n','player:37b9cfbb0e950f26');
INSERT INTO "changes" VALUES(17,'c2pd2dw0654n','player:37b9cfbb0e950f26 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'c2pd2dw0654n','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:37b9cfbb0e950f26');
INSERT INTO "changes" VALUES(19,'c2pd2dw0654n','group:qq61ryqq5h5s player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(20,'c2pd2dw0654n','group:qq61ryqq5h5s player:cafa3162ff90088f');
INSERT INTO "changes" VALUES(21,'c2pd2dw0654n','group:qq61ryqq5h5s player:59f31cde79c7dd53');
INSERT INTO "changes" VALUES(22,'c2pd2dw0654n','group:qq61ryqq5h5s player:59f31cde79c7dd53');
INSERT INTO "changes" VALUES(23,'c2pd2dw0654n','group:qq61ryqq5h5s');
INSERT INTO "changes" VALUES(24,'c2pd2dw0654n','group:qq61ryqq5h5s');
INSERT INTO "changes" VALUES(25,'c2pd2dw0654n','event:R3YS2S player:ee23fa75229ec223 player:cafa3162ff90088f');
INSERT INTO "changes" VALUES(26,'c2pd2dw0654n','event:XN59PG player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(27,'c2pd2dw0654n','player:cafa3162ff90088f event:XN59PG');
INSERT INTO "changes" VALUES(28,'c2pd2dw0654n','player:59f31cde79c7dd53 event:XN59PG');
INSERT INTO "changes" VALUES(29,'c2pd2dw0654n','event:XN59PG event-listing:XN59PG');
INSERT INTO "changes" VALUES(30,'c2pd2dw0654n','event:XN59PG');
INSERT INTO "changes" VALUES(31,'c2pd2dw0654n','event:XN59PG');
INSERT INTO "changes" VALUES(32,'c2pd2dw0654n','event:XN59PG');
INSERT INTO "changes" VALUES(33,'c2pd2dw0654n','player:cafa3162ff90088f event:XN59PG');
INSERT INTO "changes" VALUES(34,'c2pd2dw0654n','event:XN59PG');
INSERT INTO "changes" VALUES(35,'c2pd2dw0654n','event:XN59PG events:round-end event-listing:XN59PG');
INSERT INTO "changes" VALUES(36,'c2pd2dw0654n','player:ee23fa75229ec223');
INSERT INTO "changes" VALUES(37,'c2pd2dw0654n','player:cafa3162ff90088f');
INSERT INTO "changes" VALUES(38,'c2pd2dw0654n','player:ee23fa75229ec223 player:cafa3162ff90088f race:VBPU3F');
INSERT INTO "changes" VALUES(39,'c2pd2dw0654n','player:ee23fa75229ec223 player:cafa3162ff90088f race:VBPU3F');
INSERT INTO "changes" VALUES(40,'c2pd2dw0654n','player:ee23fa75229ec223 race:VBPU3F');
INSERT INTO "changes" VALUES(41,'c2pd2dw0654n','player:cafa3162ff90088f player:ee23fa75229ec223 leaderboard:rating race:VBPU3F');
INSERT INTO "changes" VALUES(42,'c2pd2dw0654n','player:59f31cde79c7dd53');
INSERT INTO "changes" VALUES(43,'c2pd2dw0654n','player:59f31cde79c7dd53 race:6VGXQ2');
INSERT INTO "changes" VALUES(44,'c2pd2dw0654n','player:59f31cde79c7dd53 race:6VGXQ2');
INSERT INTO "changes" VALUES(45,'c2pd2dw0654n','player:59f31cde79c7dd53 race:6VGXQ2');
INSERT INTO "changes" VALUES(46,'c2pd2dw0654n','player:ee23fa75229ec223 race:Y3U4TQ');
INSERT INTO "changes" VALUES(47,'c2pd2dw0654n','player:cafa3162ff90088f race:Y3U4TQ');
INSERT INTO "changes" VALUES(48,'c2pd2dw0654n','race:Y3U4TQ');
INSERT INTO "changes" VALUES(49,'c2pd2dw0654n','race:Y3U4TQ');
INSERT INTO "changes" VALUES(50,'c2pd2dw0654n','player:ee23fa75229ec223 player:cafa3162ff90088f race:Y3U4TQ');
CREATE TABLE clock (id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL);
INSERT INTO "clock" VALUES(1,1799064271000,0,'[]');
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','ABCB/DAAD/DBBC/ADCC/-/-',11,1.97930264272154973759e-02,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'ABCB/DAAD/DBBC/ADCC/-/-',1,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('6css5myx3jbx','28c54095edb4fadd5b3d783b3c3515c87bf89aa4d7e3b9b7c50a2db1e4e988af',1799064871000);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('byrmsmhrgma3',959,1,'r58yz2mqhre7','DACB/CCDC/ABD/BBAA/D/-',9,'blocks',990,4,2,-41);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('XN59PG',1,'byrmsmhrgma3','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6rk5hecy71ge","points":917,"time_ms":20000,"moves":10}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('XN59PG',2,'6css5myx3jbx','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6rw7jcetzzx4","points":60,"sorted":3,"seq":9}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('R3YS2S','ars6vwjhfses');
INSERT INTO "event_hosts" VALUES('XN59PG','ars6vwjhfses');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, unused_since BIGINT);
INSERT INTO "events" VALUES('R3YS2S','R3YS2S','qq61ryqq5h5s',0,1799064180000,1799150580000,NULL,'{"code":"R3YS2S","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"R3YS2S","scheduled_at":1799150580000,"version":1,"repeats":true}','ars6vwjhfses',NULL);
INSERT INTO "events" VALUES('XN59PG','XN59PG',NULL,0,1799064180000,NULL,NULL,'{"code":"XN59PG","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"XN59PG","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["CDAB/ABBA/ADDC/DCCB/-/-",10,"easy",null],"closed_at":1799064203000}],"is_ending":true,"entries":2}','ars6vwjhfses',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g00mm4a1mj61',0,'r340tjw9axd5','easy','2027-01-04',11,11,11,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 11 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0vh51kpb9pf',0,'sdg0ztgs5172','easy','2027-01-04',11,11,11,0,0,1799064000000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 11 pours · 0:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg945g0x4xryqxqr1',0,'ars6vwjhfses','easy','2027-01-04',11,11,12,0,60000,1799064060000,'Prism Sort 2027-01-04 · easy
11 moves (par 11) · 12 pours · 1:00 · streak 1
🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩','2027-01-04');
INSERT INTO "finishes" VALUES('1mbg96030886bjxdnm2',0,'byrmsmhrgma3','easy','2027-01-04',11,12,12,1,60000,1799064120000,'Prism Sort 2027-01-04 · easy
12 moves (par 11) · 12 pours · 1 hint · 1:00 · streak 1
🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩
🟩🟩',NULL);
INSERT INTO "finishes" VALUES('1mbg99r6rk5hecy71ge',0,'byrmsmhrgma3','easy',NULL,10,10,10,0,20000,1799064203000,NULL,NULL);
INSERT INTO "finishes" VALUES('1mbg9akhr3pgtqgskrg',0,'ars6vwjhfses','easy',NULL,12,12,12,0,24000,1799064235000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9akhrmqky0psfzs',0,'byrmsmhrgma3','easy',NULL,12,12,12,0,48000,1799064259000,NULL,'easy');
INSERT INTO "finishes" VALUES('1mbg9c5bg7s7zdv3m2h',0,'6css5myx3jbx','easy',NULL,12,12,12,0,6000,1799064268000,NULL,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('qq61ryqq5h5s','Tuesday club','89PVB2GJCR3X','ars6vwjhfses','2026-09-01','2027-06-30','ars6vwjhfses');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g00mm4a1mj61','r340tjw9axd5','daily','ABCB/DAAD/DBBC/ADCC/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0vh51kpb9pf','sdg0ztgs5172','daily','ABCB/DAAD/DBBC/ADCC/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0x4xryqxqr1','ars6vwjhfses','daily','ABCB/DAAD/DBBC/ADCC/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030886bjxdnm2','byrmsmhrgma3','daily','ABCB/DAAD/DBBC/ADCC/-/-',11,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6rk5hecy71ge','byrmsmhrgma3','race','CDAB/ABBA/ADDC/DCCB/-/-',10,'easy',NULL,NULL,1799064183000,1,1,'XN59PG',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6rw7jcetzzx4','6css5myx3jbx','race','CDAB/ABBA/ADDC/DCCB/-/-',10,'easy',NULL,NULL,1799064183000,1,0,'XN59PG',1,0,0);
INSERT INTO "games" VALUES('1mbg9akhr3pgtqgskrg','ars6vwjhfses','race','ABAC/CDCC/DBBA/DADB/-/-',12,'easy',NULL,'VBPU3F',1799064211000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9akhrmqky0psfzs','byrmsmhrgma3','race','ABAC/CDCC/DBBA/DADB/-/-',12,'easy',NULL,'VBPU3F',1799064211000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c5bg7s7zdv3m2h','6css5myx3jbx','race','CADC/CBAD/ABAD/BBCD/-/-',12,'easy',NULL,'6VGXQ2',1799064262000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ce4rh25vp7aqmt','ars6vwjhfses','race','ACFF/ADBC/AEBC/DAEF/DDCE/FBBE/-/-',18,'medium',NULL,'Y3U4TQ',1799064271000,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ce4rjeq45derwa','byrmsmhrgma3','race','ACFF/ADBC/AEBC/DAEF/DDCE/FBBE/-/-',18,'medium',NULL,'Y3U4TQ',1799064271000,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('qq61ryqq5h5s','ars6vwjhfses',1799064180000,NULL);
INSERT INTO "group_members" VALUES('qq61ryqq5h5s','byrmsmhrgma3',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('qq61ryqq5h5s','6css5myx3jbx',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0vh51kpb9pf','sdg0ztgs5172','too_fast',1799064000000);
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
INSERT INTO "moderation_log" VALUES('VYSDJBZK',1,1798702608145,1,NULL,'appoint','ars6vwjhfses',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('KSR6TVTB',2,1799064000000,0,'ars6vwjhfses','rename','sdg0ztgs5172',NULL,NULL,'0 Brisk Beaver','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('c674xfj2v7gt',9);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('AAH1IRo6Z8rLBU_kd-LqoKuT7EU03z6Jbr2qcCZmutA','ars6vwjhfses','http://localhost:40697','pQECAyYgASFYILhLv5GyFrWLgx8uOetc1cBJ8RcA8q3TLvkIeCw2B4e5IlggHkBOqMwRBMwARSgyyi-VWN_dSvHR5NsfnKdkFHpdw38',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('6css5myx3jbx','2027-01-04',NULL,1,NULL,0);
INSERT INTO "player_days" VALUES('ars6vwjhfses','2027-01-04','1mbg945g0x4xryqxqr1',0,1799064060000,1);
INSERT INTO "player_days" VALUES('byrmsmhrgma3','2027-01-04','1mbg96030886bjxdnm2',0,1799064120000,0);
INSERT INTO "player_days" VALUES('r340tjw9axd5','2027-01-04','1mbg945g00mm4a1mj61',0,1799064000000,1);
INSERT INTO "player_days" VALUES('sdg0ztgs5172','2027-01-04','1mbg945g0vh51kpb9pf',0,1799064000000,1);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '') WITHOUT ROWID;
INSERT INTO "players" VALUES('6css5myx3jbx','Çelik','çelik',1,0,1,1799064000000,1799064271000,'c̦elik',0,0,0,'81982z3vq3n1');
INSERT INTO "players" VALUES('ars6vwjhfses','Ada','ada',0,0,1,1799064000000,1799064271000,'ada',0,1,0,'3e439qza40ck');
INSERT INTO "players" VALUES('byrmsmhrgma3','Bo','bo',0,0,1,1799064000000,1799064271000,'bo',0,0,0,'kxpavc2v75ea');
INSERT INTO "players" VALUES('r340tjw9axd5','Sunny Bison','sunny bison',0,0,1,1799064000000,1799064000000,'sunny bison',1,0,0,'jpy36rp9ny12');
INSERT INTO "players" VALUES('sdg0ztgs5172','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'dmt3d8zmxb52');
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('6css5myx3jbx','c674xfj2v7gt');
INSERT INTO "presence" VALUES('ars6vwjhfses','c674xfj2v7gt');
INSERT INTO "presence" VALUES('byrmsmhrgma3','c674xfj2v7gt');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(9,'3ftkf4pdkzbq');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('6css5myx3jbx','6VGXQ2');
INSERT INTO "race_mentions" VALUES('ars6vwjhfses','VBPU3F');
INSERT INTO "race_mentions" VALUES('byrmsmhrgma3','VBPU3F');
INSERT INTO "race_mentions" VALUES('ars6vwjhfses','Y3U4TQ');
INSERT INTO "race_mentions" VALUES('byrmsmhrgma3','Y3U4TQ');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('6css5myx3jbx',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('ars6vwjhfses',2.76353894931404973087e+01,8.06590141354368,1,1799064259000,'Y3U4TQ','ACFF/ADBC/AEBC/DAEF/DDCE/FBBE/-/-',NULL);
INSERT INTO "racers" VALUES('byrmsmhrgma3',2.23646105068595026912e+01,8.06590141354368,1,1799064259000,'Y3U4TQ','ACFF/ADBC/AEBC/DAEF/DDCE/FBBE/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('VBPU3F',NULL,'{"code":"VBPU3F","size":"easy","daily":false,"expires_at":1799065108000,"quick":true,"seats":[{"player":"ars6vwjhfses","ready":true,"game":"1mbg9akhr3pgtqgskrg","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"byrmsmhrgma3","ready":true,"game":"1mbg9akhrmqky0psfzs","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064211000,"ends_at":1799064259000,"deal":["ABAC/CDCC/DBBA/DADB/-/-",12,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('6VGXQ2',NULL,'{"code":"6VGXQ2","size":"easy","daily":false,"expires_at":1799065159000,"seats":[{"player":"6css5myx3jbx","ready":true,"game":"1mbg9c5bg7s7zdv3m2h","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-6VGXQ2","kind":"bot","ready":true,"game":"6VGXQ2-bot","place":2,"final":{"moves":1,"pours":1,"fewest":13,"sorted":0},"script":[[1,"pour",0,5,12,4769],[2,"undo",null,null,12,6820],[3,"pour",0,5,12,10442],[4,"undo",null,null,12,13101],[5,"pour",3,4,11,17669],[6,"pour",2,4,10,19614],[7,"pour",1,4,9,25434],[8,"pour",1,2,8,27737],[9,"pour",0,3,7,29997],[10,"pour",0,4,6,32843],[11,"pour",2,0,5,35247],[12,"pour",1,2,4,36641],[13,"pour",3,1,3,38302],[14,"pour",2,3,2,39185],[15,"pour",0,2,1,40062],[16,"pour",0,1,0,41332]]}],"revision":3,"state":"finished","starts_at":1799064262000,"ends_at":1799064268000,"deal":["CADC/CBAD/ABAD/BBCD/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('Y3U4TQ',1799064871000,'{"code":"Y3U4TQ","size":"medium","daily":false,"expires_at":1799065168000,"host":"ars6vwjhfses","seats":[{"player":"ars6vwjhfses","ready":true,"game":"1mbg9ce4rh25vp7aqmt"},{"player":"byrmsmhrgma3","ready":true,"game":"1mbg9ce4rjeq45derwa"}],"revision":5,"state":"running","starts_at":1799064271000,"ends_at":1799064871000,"deal":["ACFF/ADBC/AEBC/DAEF/DDCE/FBBE/-/-",18,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','ars6vwjhfses','byrmsmhrgma3',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('ars6vwjhfses','775c520e6a371d528f90c4b0ebf1686be2e80343752330bb7a3e7d9de0dcfb9f',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'666hjv9gka14');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'666hjv9gka14');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'666hjv9gka14');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'666hjv9gka14');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'666hjv9gka14');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('sdg0ztgs5172','1mbg945g0vh51kpb9pf','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('sdg0ztgs5172','1mbg945g0vh51kpb9pf','appeal',1799064000000,'sdg0ztgs5172','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('sdg0ztgs5172',NULL,'report',1799064000000,'byrmsmhrgma3',NULL,'Brisk Beaver','KSR6TVTB');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('ars6vwjhfses','2027-01-04','1mbg945g0x4xryqxqr1',11,11,12,0,60000,3,0);
INSERT INTO "results" VALUES('byrmsmhrgma3','2027-01-04','1mbg96030886bjxdnm2',11,12,12,1,60000,4,0);
INSERT INTO "results" VALUES('r340tjw9axd5','2027-01-04','1mbg945g00mm4a1mj61',11,11,11,0,0,1,0);
INSERT INTO "results" VALUES('sdg0ztgs5172','2027-01-04','1mbg945g0vh51kpb9pf',11,11,11,0,0,2,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('byrmsmhrgma3','ABCB/DAAD/DBBC/ADCC/-/-','second_floor',1799236920000,'ABCB/DAAD/DBBC/ADCC/-/-','easy','2027-01-04');
INSERT INTO "returning_mistakes" VALUES('byrmsmhrgma3','DACB/CCDC/ABD/BBAA/D/-','blocks',1799236920000,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('6css5myx3jbx','6VGXQ2');
INSERT INTO "seats" VALUES('ars6vwjhfses','VBPU3F');
INSERT INTO "seats" VALUES('ars6vwjhfses','Y3U4TQ');
INSERT INTO "seats" VALUES('byrmsmhrgma3','VBPU3F');
INSERT INTO "seats" VALUES('byrmsmhrgma3','Y3U4TQ');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('ars6vwjhfses','day:2027-01-04','0 00011 00012 000060000 0000000003 0 1mbg945g0x4xryqxqr1 ars6vwjhfses',3);
INSERT INTO "standings" VALUES('ars6vwjhfses','rating','98394 01799064259000 1 ars6vwjhfses',1);
INSERT INTO "standings" VALUES('ars6vwjhfses','streak:2027-01-04','99998 01799064060000 ars6vwjhfses',3);
INSERT INTO "standings" VALUES('ars6vwjhfses','streak:2027-01-05','99998 01799064060000 ars6vwjhfses',3);
INSERT INTO "standings" VALUES('ars6vwjhfses','streak:2027-01-06','99998 01799064060000 ars6vwjhfses',3);
INSERT INTO "standings" VALUES('ars6vwjhfses','week:2027-01-04','6 0 00000 00012 000060000 2027-01-04 0000000003 0 ars6vwjhfses',3);
INSERT INTO "standings" VALUES('byrmsmhrgma3','day:2027-01-04','1 00012 00012 000060000 0000000004 1 1mbg96030886bjxdnm2 byrmsmhrgma3',4);
INSERT INTO "standings" VALUES('byrmsmhrgma3','rating','98604 01799064259000 1 byrmsmhrgma3',2);
INSERT INTO "standings" VALUES('byrmsmhrgma3','streak:2027-01-04','99998 01799064120000 byrmsmhrgma3',4);
INSERT INTO "standings" VALUES('byrmsmhrgma3','streak:2027-01-05','99998 01799064120000 byrmsmhrgma3',4);
INSERT INTO "standings" VALUES('byrmsmhrgma3','streak:2027-01-06','99998 01799064120000 byrmsmhrgma3',4);
INSERT INTO "standings" VALUES('byrmsmhrgma3','week:2027-01-04','6 1 00001 00012 000060000 2027-01-04 0000000004 1 byrmsmhrgma3',4);
INSERT INTO "standings" VALUES('r340tjw9axd5','day:2027-01-04','bot 0 00011 00011 000000000 0000000001 0 1mbg945g00mm4a1mj61 r340tjw9axd5',1);
INSERT INTO "standings" VALUES('r340tjw9axd5','streak:2027-01-04','bot 99998 01799064000000 r340tjw9axd5',1);
INSERT INTO "standings" VALUES('r340tjw9axd5','streak:2027-01-05','bot 99998 01799064000000 r340tjw9axd5',1);
INSERT INTO "standings" VALUES('r340tjw9axd5','streak:2027-01-06','bot 99998 01799064000000 r340tjw9axd5',1);
INSERT INTO "standings" VALUES('r340tjw9axd5','week:2027-01-04','bot 6 0 00000 00011 000000000 2027-01-04 0000000001 0 r340tjw9axd5',1);
INSERT INTO "standings" VALUES('sdg0ztgs5172','day:2027-01-04','held 0 00011 00011 000000000 0000000002 0 1mbg945g0vh51kpb9pf sdg0ztgs5172',2);
INSERT INTO "standings" VALUES('sdg0ztgs5172','streak:2027-01-04','held 99998 01799064000000 sdg0ztgs5172',2);
INSERT INTO "standings" VALUES('sdg0ztgs5172','streak:2027-01-05','held 99998 01799064000000 sdg0ztgs5172',2);
INSERT INTO "standings" VALUES('sdg0ztgs5172','streak:2027-01-06','held 99998 01799064000000 sdg0ztgs5172',2);
INSERT INTO "standings" VALUES('sdg0ztgs5172','week:2027-01-04','held 6 0 00000 00011 000000000 2027-01-04 0000000002 0 sdg0ztgs5172',2);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0x4xryqxqr1',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030886bjxdnm2',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg99r6rk5hecy71ge',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9akhr3pgtqgskrg',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9akhrmqky0psfzs',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c5bg7s7zdv3m2h',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('0d05e84335d9cc9e5dcbe45279e9c9b524b65838ed1bb002f942c1e88f029fe9','ars6vwjhfses',1799064000000,'Phone',1799064271000,NULL,NULL);
INSERT INTO "tokens" VALUES('4bac221c9405620799647e68ac16036a9474952d936d50fb730cffd8e3921f3d','sdg0ztgs5172',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('b44e45321ecf1af285b4d4e36027dbb4076cd3860caeb685d5a5d50088e5a013','r340tjw9axd5',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('d88cea53de774f7540ed90d801346c203c16a38929502c89d581f06b987feb25','6css5myx3jbx',1799064000000,NULL,1799064271000,NULL,NULL);
INSERT INTO "tokens" VALUES('e90d04d6958d9ca556a2f312e00ce2c58cd50325437d801287d2f80e46bd7670','byrmsmhrgma3',1799064000000,NULL,1799064271000,NULL,NULL);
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
CREATE INDEX events_maker ON events (made_by);
CREATE INDEX events_unused ON events (unused_since) WHERE unused_since IS NOT NULL;
CREATE INDEX races_unused ON races (unused_since) WHERE unused_since IS NOT NULL;
CREATE INDEX race_mentions_race ON race_mentions (race);
CREATE INDEX friend_groups_namer ON friend_groups (named_by);
COMMIT;
