BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',2,'undo',NULL,NULL,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',3,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',4,'pour',0,5,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',5,'pour',2,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',6,'pour',3,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',7,'pour',3,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',8,'pour',1,3,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',9,'pour',1,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',10,'pour',2,4,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',11,'pour',2,3,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',12,'pour',4,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',13,'pour',1,5,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g00v1r6918sj',14,'pour',1,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',2,'pour',0,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',3,'pour',2,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',4,'pour',3,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',5,'pour',3,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',6,'pour',1,3,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',7,'pour',1,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',8,'pour',2,4,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',9,'pour',2,3,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',10,'pour',4,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',11,'pour',1,5,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g03qbkd41jzh',12,'pour',1,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',1,'pour',0,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',2,'pour',0,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',3,'pour',2,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',4,'pour',3,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',5,'pour',3,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',6,'pour',1,3,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',7,'pour',1,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',8,'pour',2,4,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',9,'pour',2,3,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',10,'pour',4,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',11,'pour',1,5,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0zv6db79khy',12,'pour',1,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',1,'hint',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',3,'pour',1,5,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',4,'pour',1,4,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',5,'pour',0,1,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',6,'pour',2,1,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',7,'pour',2,4,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',8,'pour',2,5,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',9,'pour',4,2,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',10,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',11,'pour',1,0,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',12,'pour',3,4,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',13,'pour',3,0,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030q6mxck2rk0',14,'pour',5,3,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',1,'pour',1,4,10,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',2,'pour',2,1,9,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',3,'pour',0,2,8,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',4,'pour',0,4,7,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',5,'pour',3,4,6,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',6,'pour',2,0,5,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',7,'pour',3,2,4,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',8,'pour',1,3,3,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',9,'pour',2,1,2,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6reth9d579ng',10,'pour',0,2,1,1799064205000);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',1,'pour',1,4,10,1799064184800);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',2,'pour',2,1,9,1799064187000);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',3,'pour',0,2,8,1799064188800);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',4,'pour',0,4,7,1799064191000);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',5,'pour',3,4,6,1799064192800);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',6,'pour',2,0,5,1799064195000);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',7,'pour',3,2,4,1799064196800);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',8,'pour',1,3,3,1799064199000);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',9,'pour',2,1,2,1799064200800);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',10,'pour',0,2,1,1799064203000);
INSERT INTO "actions" VALUES('1mbg99r6rxj63fchpmm',11,'pour',4,0,0,1799064205000);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',1,'pour',0,4,9,1799064214800);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',2,'pour',1,5,8,1799064217000);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',3,'pour',2,1,7,1799064218800);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',4,'pour',2,0,6,1799064221000);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',5,'pour',2,1,5,1799064222800);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',6,'pour',3,1,4,1799064225000);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',7,'pour',3,2,3,1799064226800);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',8,'pour',4,2,2,1799064229000);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',9,'pour',3,5,1,1799064230800);
INSERT INTO "actions" VALUES('1mbg9ang8jw291tex1a',10,'pour',3,0,0,1799064233000);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',1,'pour',0,4,9,1799064234800);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',2,'pour',1,5,8,1799064237000);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',3,'pour',2,1,7,1799064238800);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',4,'pour',2,0,6,1799064241000);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',5,'pour',2,1,5,1799064242800);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',6,'pour',3,1,4,1799064245000);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',7,'pour',3,2,3,1799064246800);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',8,'pour',4,2,2,1799064249000);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',9,'pour',3,5,1,1799064250800);
INSERT INTO "actions" VALUES('1mbg9ang8wav5fj6yw8',10,'pour',3,0,0,1799064253000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',1,'pour',0,4,12,1799064256450);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',2,'pour',1,5,11,1799064257000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',3,'pour',1,4,10,1799064257450);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',4,'pour',0,1,9,1799064258000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',5,'pour',0,5,8,1799064258450);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',6,'pour',2,0,7,1799064259000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',7,'pour',3,0,6,1799064259450);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',8,'pour',3,4,5,1799064260000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',9,'pour',3,0,4,1799064260450);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',10,'pour',1,3,3,1799064261000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',11,'pour',4,1,2,1799064261450);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',12,'pour',2,3,1,1799064262000);
INSERT INTO "actions" VALUES('1mbg9bzg0gg88awdvwc',13,'pour',5,2,0,1799064262500);
INSERT INTO "actions" VALUES('1mbg9c8rwkf79jg3hbf',1,'pour',0,6,17,1799064265500);
INSERT INTO "actions" VALUES('1mbg9c8rwkf79jg3hbf',2,'pour',4,7,16,1799064265500);
INSERT INTO "actions" VALUES('1mbg9c8rwkf79jg3hbf',3,'pour',5,7,15,1799064265500);
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'91jvfpznapjs','player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(2,'91jvfpznapjs','player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(3,'91jvfpznapjs','player:d51fe14238598866');
INSERT INTO "changes" VALUES(4,'91jvfpznapjs','player:d51fe14238598866 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(5,'91jvfpznapjs','player:c93f2936301fb499');
INSERT INTO "changes" VALUES(6,'91jvfpznapjs','player:c93f2936301fb499 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(7,'91jvfpznapjs','player:c93f2936301fb499');
INSERT INTO "changes" VALUES(8,'91jvfpznapjs','player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(9,'91jvfpznapjs','player:c93f2936301fb499 leaderboards');
INSERT INTO "changes" VALUES(10,'91jvfpznapjs','blocked-words');
INSERT INTO "changes" VALUES(11,'91jvfpznapjs','player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(12,'91jvfpznapjs','player:726bc6c1d8a96f06 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'91jvfpznapjs','player:004decf8281b83b3');
INSERT INTO "changes" VALUES(14,'91jvfpznapjs','player:004decf8281b83b3 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'91jvfpznapjs','player:50c68c29f51d16b3');
INSERT INTO "changes" VALUES(16,'91jvfpznapjs','player:4ad32d6fa55fd1b8');
INSERT INTO "changes" VALUES(17,'91jvfpznapjs','player:4ad32d6fa55fd1b8 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(18,'91jvfpznapjs','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:4ad32d6fa55fd1b8');
INSERT INTO "changes" VALUES(19,'91jvfpznapjs','group:yek95x2972fn player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(20,'91jvfpznapjs','group:yek95x2972fn player:004decf8281b83b3');
INSERT INTO "changes" VALUES(21,'91jvfpznapjs','group:yek95x2972fn player:50c68c29f51d16b3');
INSERT INTO "changes" VALUES(22,'91jvfpznapjs','group:yek95x2972fn player:50c68c29f51d16b3');
INSERT INTO "changes" VALUES(23,'91jvfpznapjs','group:yek95x2972fn');
INSERT INTO "changes" VALUES(24,'91jvfpznapjs','group:yek95x2972fn');
INSERT INTO "changes" VALUES(25,'91jvfpznapjs','event:REWG4T player:726bc6c1d8a96f06 player:004decf8281b83b3');
INSERT INTO "changes" VALUES(26,'91jvfpznapjs','event:6YC53Z player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(27,'91jvfpznapjs','player:004decf8281b83b3 event:6YC53Z');
INSERT INTO "changes" VALUES(28,'91jvfpznapjs','player:50c68c29f51d16b3 event:6YC53Z');
INSERT INTO "changes" VALUES(29,'91jvfpznapjs','event:6YC53Z event-listing:6YC53Z');
INSERT INTO "changes" VALUES(30,'91jvfpznapjs','event:6YC53Z');
INSERT INTO "changes" VALUES(31,'91jvfpznapjs','event:6YC53Z');
INSERT INTO "changes" VALUES(32,'91jvfpznapjs','event:6YC53Z');
INSERT INTO "changes" VALUES(33,'91jvfpznapjs','player:004decf8281b83b3 event:6YC53Z');
INSERT INTO "changes" VALUES(34,'91jvfpznapjs','event:6YC53Z');
INSERT INTO "changes" VALUES(35,'91jvfpznapjs','event:6YC53Z events:round-end event-listing:6YC53Z');
INSERT INTO "changes" VALUES(36,'91jvfpznapjs','player:726bc6c1d8a96f06');
INSERT INTO "changes" VALUES(37,'91jvfpznapjs','player:004decf8281b83b3');
INSERT INTO "changes" VALUES(38,'91jvfpznapjs','player:726bc6c1d8a96f06 player:004decf8281b83b3 race:MJ34JD');
INSERT INTO "changes" VALUES(39,'91jvfpznapjs','player:726bc6c1d8a96f06 player:004decf8281b83b3 race:MJ34JD');
INSERT INTO "changes" VALUES(40,'91jvfpznapjs','player:726bc6c1d8a96f06 race:MJ34JD');
INSERT INTO "changes" VALUES(41,'91jvfpznapjs','player:004decf8281b83b3 player:726bc6c1d8a96f06 leaderboard:rating race:MJ34JD');
INSERT INTO "changes" VALUES(42,'91jvfpznapjs','player:50c68c29f51d16b3');
INSERT INTO "changes" VALUES(43,'91jvfpznapjs','player:50c68c29f51d16b3 race:SS9WTE');
INSERT INTO "changes" VALUES(44,'91jvfpznapjs','player:50c68c29f51d16b3 race:SS9WTE');
INSERT INTO "changes" VALUES(45,'91jvfpznapjs','player:50c68c29f51d16b3 race:SS9WTE');
INSERT INTO "changes" VALUES(46,'91jvfpznapjs','player:726bc6c1d8a96f06 race:R4YRET');
INSERT INTO "changes" VALUES(47,'91jvfpznapjs','player:004decf8281b83b3 race:R4YRET');
INSERT INTO "changes" VALUES(48,'91jvfpznapjs','race:R4YRET');
INSERT INTO "changes" VALUES(49,'91jvfpznapjs','race:R4YRET');
INSERT INTO "changes" VALUES(50,'91jvfpznapjs','player:726bc6c1d8a96f06 player:004decf8281b83b3 race:R4YRET');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064265500,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','AABC/ABCD/CDCB/DDAB/-/-',12,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'AAB/ABCD/CDCB/DDAB/C/-',1,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('znyt8z2f7fwj','14f1d4b185a473f90f663125e4faf7c7c70b239e2f29fce34899de1af9806b63',1799064865500);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('1h4ebwh11ghm',955,1,'v0dvnf7d148k','DCBB/CBD/BDCC/AD/AAA/-',8,'blocks',960,3,1,-45);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('6YC53Z',1,'1h4ebwh11ghm','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg99r6rxj63fchpmm","points":909,"time_ms":22000,"moves":11}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('6YC53Z',2,'znyt8z2f7fwj','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg99r6reth9d579ng","points":60,"sorted":3,"seq":10}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('6YC53Z','13chnxbq09w4');
INSERT INTO "event_hosts" VALUES('REWG4T','13chnxbq09w4');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('REWG4T','REWG4T','yek95x2972fn',0,1799064180000,1799150580000,NULL,'{"code":"REWG4T","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150580000,"repeat":"weekly"},"created_at":1799064180000,"series":"REWG4T","scheduled_at":1799150580000,"version":1,"repeats":true}','13chnxbq09w4','REWG4T',NULL);
INSERT INTO "events" VALUES('6YC53Z','6YC53Z',NULL,0,1799064180000,NULL,NULL,'{"code":"6YC53Z","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064180000,"series":"6YC53Z","state":"finished","version":10,"rounds":[{"starts_at":1799064183000,"deal":["DBDB/AACD/BABC/CCAD/-/-",11,"easy",null],"closed_at":1799064205000}],"is_ending":true,"entries":2}','13chnxbq09w4','6YC53Z',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g00v1r6918sj',0,'13chnxbq09w4','easy','2027-01-04',12,12,13,0,60000,1799064060000,'2027-01-04');
INSERT INTO "finishes" VALUES('1mbg945g03qbkd41jzh',0,'cjxdvvds8q05','easy','2027-01-04',12,12,12,0,0,1799064000000,NULL);
INSERT INTO "finishes" VALUES('1mbg945g0zv6db79khy',0,'nf3mkrgvt376','easy','2027-01-04',12,12,12,0,0,1799064000000,NULL);
INSERT INTO "finishes" VALUES('1mbg96030q6mxck2rk0',0,'1h4ebwh11ghm','easy','2027-01-04',12,13,13,1,60000,1799064120000,NULL);
INSERT INTO "finishes" VALUES('1mbg99r6rxj63fchpmm',0,'1h4ebwh11ghm','easy',NULL,11,11,11,0,22000,1799064205000,NULL);
INSERT INTO "finishes" VALUES('1mbg9ang8jw291tex1a',0,'13chnxbq09w4','easy',NULL,10,10,10,0,20000,1799064233000,'easy');
INSERT INTO "finishes" VALUES('1mbg9ang8wav5fj6yw8',0,'1h4ebwh11ghm','easy',NULL,10,10,10,0,40000,1799064253000,'easy');
INSERT INTO "finishes" VALUES('1mbg9bzg0gg88awdvwc',0,'znyt8z2f7fwj','easy',NULL,13,13,13,0,6500,1799064262500,'easy');
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('yek95x2972fn','Tuesday club','2QD4T9BFZKVR','13chnxbq09w4','2026-09-01','2027-06-30','13chnxbq09w4');
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g00v1r6918sj','13chnxbq09w4','daily','AABC/ABCD/CDCB/DDAB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g03qbkd41jzh','cjxdvvds8q05','daily','AABC/ABCD/CDCB/DDAB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0zv6db79khy','nf3mkrgvt376','daily','AABC/ABCD/CDCB/DDAB/-/-',12,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030q6mxck2rk0','1h4ebwh11ghm','daily','AABC/ABCD/CDCB/DDAB/-/-',12,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg99r6reth9d579ng','znyt8z2f7fwj','event','DBDB/AACD/BABC/CCAD/-/-',11,'easy',NULL,NULL,1799064183000,1,0,'6YC53Z',1,0,0);
INSERT INTO "games" VALUES('1mbg99r6rxj63fchpmm','1h4ebwh11ghm','event','DBDB/AACD/BABC/CCAD/-/-',11,'easy',NULL,NULL,1799064183000,1,1,'6YC53Z',1,0,0);
INSERT INTO "games" VALUES('1mbg9ang8jw291tex1a','13chnxbq09w4','race','BBDD/CAAA/DCBC/BADC/-/-',10,'easy',NULL,'MJ34JD',1799064213000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ang8wav5fj6yw8','1h4ebwh11ghm','race','BBDD/CAAA/DCBC/BADC/-/-',10,'easy',NULL,'MJ34JD',1799064213000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9bzg0gg88awdvwc','znyt8z2f7fwj','race','BDAC/CACD/DDAB/ABCB/-/-',13,'easy',NULL,'SS9WTE',1799064256000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c8rwbt77pqhdf9','1h4ebwh11ghm','race','FBDE/BDFC/DCEB/EDCE/CFFA/ABAA/-/-',18,'medium',NULL,'R4YRET',1799064265500,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c8rwkf79jg3hbf','13chnxbq09w4','race','FBDE/BDFC/DCEB/EDCE/CFFA/ABAA/-/-',18,'medium',NULL,'R4YRET',1799064265500,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('yek95x2972fn','13chnxbq09w4',1799064180000,NULL);
INSERT INTO "group_members" VALUES('yek95x2972fn','1h4ebwh11ghm',1799064180000,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('yek95x2972fn','znyt8z2f7fwj',1799064180000);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0zv6db79khy','nf3mkrgvt376','too_fast',1799064000000);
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
INSERT INTO "moderation_log" VALUES('7F883W3Y',1,1798722507300,1,NULL,'appoint','13chnxbq09w4',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('466HFWYP',2,1799064000000,0,'13chnxbq09w4','rename','nf3mkrgvt376',NULL,NULL,'0 Glassy Crane','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('c62xz1s63vey',10);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('1LRQLhJ57_i2FNcJja1SVBfktAMTdFI_l89gN2CK008','13chnxbq09w4','http://localhost:33711','pQECAyYgASFYIM7dyfBTil5fGW4JMrOC0shqUltXx_K8TID9Y4atn_geIlggzwDI6bj0rxYiZ1Y2RfIIMdGVaWb9x7cHLewgJXdqhOo',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('13chnxbq09w4','2027-01-04','1mbg945g00v1r6918sj',0,1799064060000,1);
INSERT INTO "player_days" VALUES('1h4ebwh11ghm','2027-01-04','1mbg96030q6mxck2rk0',0,1799064120000,0);
INSERT INTO "player_days" VALUES('cjxdvvds8q05','2027-01-04','1mbg945g03qbkd41jzh',0,1799064000000,1);
INSERT INTO "player_days" VALUES('nf3mkrgvt376','2027-01-04','1mbg945g0zv6db79khy',0,1799064000000,1);
INSERT INTO "player_days" VALUES('znyt8z2f7fwj','2027-01-04',NULL,1,NULL,0);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '') WITHOUT ROWID;
INSERT INTO "players" VALUES('13chnxbq09w4','Ada','ada',0,0,1,1799064000000,1799064265500,'ada',0,1,0,'tyz3n6cmrgkm');
INSERT INTO "players" VALUES('1h4ebwh11ghm','Bo','bo',0,0,1,1799064000000,1799064265500,'bo',0,0,0,'6gw8emm57ye5');
INSERT INTO "players" VALUES('cjxdvvds8q05','Calm Raven','calm raven',0,0,1,1799064000000,1799064000000,'calrn raven',1,0,0,'28vbjtc4zdjp');
INSERT INTO "players" VALUES('nf3mkrgvt376','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'8198tzc0k1tx');
INSERT INTO "players" VALUES('znyt8z2f7fwj','Çelik','çelik',1,0,1,1799064000000,1799064265500,'c̦elik',0,0,0,'n6qc9zexhx8h');
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('13chnxbq09w4','c62xz1s63vey');
INSERT INTO "presence" VALUES('1h4ebwh11ghm','c62xz1s63vey');
INSERT INTO "presence" VALUES('znyt8z2f7fwj','c62xz1s63vey');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(10,'rpg9jsm5qfts');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('13chnxbq09w4','MJ34JD');
INSERT INTO "race_mentions" VALUES('1h4ebwh11ghm','MJ34JD');
INSERT INTO "race_mentions" VALUES('13chnxbq09w4','R4YRET');
INSERT INTO "race_mentions" VALUES('1h4ebwh11ghm','R4YRET');
INSERT INTO "race_mentions" VALUES('znyt8z2f7fwj','SS9WTE');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('13chnxbq09w4',2.76353894931404973087e+01,8.06590141354368,1,1799064253000,'R4YRET','FBDE/BDFC/DCEB/EDCE/CFFA/ABAA/-/-',NULL);
INSERT INTO "racers" VALUES('1h4ebwh11ghm',2.23646105068595026912e+01,8.06590141354368,1,1799064253000,'R4YRET','FBDE/BDFC/DCEB/EDCE/CFFA/ABAA/-/-',NULL);
INSERT INTO "racers" VALUES('znyt8z2f7fwj',NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('MJ34JD',NULL,'{"code":"MJ34JD","size":"easy","daily":false,"expires_at":1799065110000,"quick":true,"seats":[{"player":"13chnxbq09w4","ready":true,"game":"1mbg9ang8jw291tex1a","place":1,"time_ms":20000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"1h4ebwh11ghm","ready":true,"game":"1mbg9ang8wav5fj6yw8","place":2,"time_ms":40000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064213000,"ends_at":1799064253000,"deal":["BBDD/CAAA/DCBC/BADC/-/-",10,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('SS9WTE',NULL,'{"code":"SS9WTE","size":"easy","daily":false,"expires_at":1799065153000,"seats":[{"player":"znyt8z2f7fwj","ready":true,"game":"1mbg9bzg0gg88awdvwc","place":1,"time_ms":6500,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4}},{"player":"bot-SS9WTE","kind":"bot","ready":true,"game":"SS9WTE-bot","place":2,"final":{"moves":1,"pours":1,"fewest":13,"sorted":0},"script":[[1,"pour",3,4,12,6291],[2,"pour",0,5,11,8244],[3,"pour",2,4,10,10318],[4,"pour",3,5,9,12911],[5,"pour",2,0,8,16066],[6,"pour",4,3,7,18088],[7,"pour",1,2,6,20401],[8,"pour",1,5,5,23596],[9,"pour",0,1,4,25517],[10,"pour",0,2,3,26699],[11,"pour",3,0,2,28074],[12,"pour",1,4,2,28788],[13,"undo",null,null,2,30117],[14,"pour",1,3,1,31555],[15,"pour",1,5,0,32848]]}],"revision":3,"state":"finished","starts_at":1799064256000,"ends_at":1799064262500,"deal":["BDAC/CACD/DDAB/ABCB/-/-",13,"easy",null]}',NULL);
INSERT INTO "races" VALUES('R4YRET',1799064865500,'{"code":"R4YRET","size":"medium","daily":false,"expires_at":1799065162500,"host":"13chnxbq09w4","seats":[{"player":"13chnxbq09w4","ready":true,"game":"1mbg9c8rwkf79jg3hbf"},{"player":"1h4ebwh11ghm","ready":true,"game":"1mbg9c8rwbt77pqhdf9"}],"revision":5,"state":"running","starts_at":1799064265500,"ends_at":1799064865500,"deal":["FBDE/BDFC/DCEB/EDCE/CFFA/ABAA/-/-",18,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','13chnxbq09w4','1h4ebwh11ghm',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('13chnxbq09w4','0bdf0559140ed586dbb8dc08529aa049ca6eb26eafebb17b9d5d802d39d79d7d',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'01x31jy8ft7t');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'01x31jy8ft7t');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'01x31jy8ft7t');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'01x31jy8ft7t');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'01x31jy8ft7t');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('nf3mkrgvt376','1mbg945g0zv6db79khy','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('nf3mkrgvt376','1mbg945g0zv6db79khy','appeal',1799064000000,'nf3mkrgvt376','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('nf3mkrgvt376',NULL,'report',1799064000000,'1h4ebwh11ghm',NULL,'Glassy Crane','466HFWYP');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('13chnxbq09w4','2027-01-04','1mbg945g00v1r6918sj',12,12,13,0,60000,3,0);
INSERT INTO "results" VALUES('1h4ebwh11ghm','2027-01-04','1mbg96030q6mxck2rk0',12,13,13,1,60000,4,0);
INSERT INTO "results" VALUES('cjxdvvds8q05','2027-01-04','1mbg945g03qbkd41jzh',12,12,12,0,0,1,0);
INSERT INTO "results" VALUES('nf3mkrgvt376','2027-01-04','1mbg945g0zv6db79khy',12,12,12,0,0,2,0);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('1h4ebwh11ghm','AAB/ABCD/CDCB/DDAB/C/-','second_floor',1799236920000,'AABC/ABCD/CDCB/DDAB/-/-','easy','2027-01-04');
INSERT INTO "returning_mistakes" VALUES('1h4ebwh11ghm','DCBB/CBD/BDCC/AD/AAA/-','blocks',1799236920000,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('13chnxbq09w4','MJ34JD');
INSERT INTO "seats" VALUES('13chnxbq09w4','R4YRET');
INSERT INTO "seats" VALUES('1h4ebwh11ghm','MJ34JD');
INSERT INTO "seats" VALUES('1h4ebwh11ghm','R4YRET');
INSERT INTO "seats" VALUES('znyt8z2f7fwj','SS9WTE');
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g00v1r6918sj',1,0,'000000000000');
INSERT INTO "share_stories" VALUES('1mbg945g03qbkd41jzh',1,0,'000000000000');
INSERT INTO "share_stories" VALUES('1mbg945g0zv6db79khy',1,0,'000000000000');
INSERT INTO "share_stories" VALUES('1mbg96030q6mxck2rk0',1,0,'0200000000000');
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('13chnxbq09w4','day:2027-01-04','0 00012 00013 000060000 0000000003 0 1mbg945g00v1r6918sj 13chnxbq09w4',3);
INSERT INTO "standings" VALUES('13chnxbq09w4','rating','98394 01799064253000 1 13chnxbq09w4',2);
INSERT INTO "standings" VALUES('13chnxbq09w4','streak:2027-01-04','99998 01799064060000 13chnxbq09w4',3);
INSERT INTO "standings" VALUES('13chnxbq09w4','streak:2027-01-05','99998 01799064060000 13chnxbq09w4',3);
INSERT INTO "standings" VALUES('13chnxbq09w4','streak:2027-01-06','99998 01799064060000 13chnxbq09w4',3);
INSERT INTO "standings" VALUES('13chnxbq09w4','week:2027-01-04','6 0 00000 00013 000060000 2027-01-04 0000000003 0 13chnxbq09w4',3);
INSERT INTO "standings" VALUES('1h4ebwh11ghm','day:2027-01-04','1 00013 00013 000060000 0000000004 1 1mbg96030q6mxck2rk0 1h4ebwh11ghm',4);
INSERT INTO "standings" VALUES('1h4ebwh11ghm','rating','98604 01799064253000 1 1h4ebwh11ghm',1);
INSERT INTO "standings" VALUES('1h4ebwh11ghm','streak:2027-01-04','99998 01799064120000 1h4ebwh11ghm',4);
INSERT INTO "standings" VALUES('1h4ebwh11ghm','streak:2027-01-05','99998 01799064120000 1h4ebwh11ghm',4);
INSERT INTO "standings" VALUES('1h4ebwh11ghm','streak:2027-01-06','99998 01799064120000 1h4ebwh11ghm',4);
INSERT INTO "standings" VALUES('1h4ebwh11ghm','week:2027-01-04','6 1 00001 00013 000060000 2027-01-04 0000000004 1 1h4ebwh11ghm',4);
INSERT INTO "standings" VALUES('cjxdvvds8q05','day:2027-01-04','bot 0 00012 00012 000000000 0000000001 0 1mbg945g03qbkd41jzh cjxdvvds8q05',1);
INSERT INTO "standings" VALUES('cjxdvvds8q05','streak:2027-01-04','bot 99998 01799064000000 cjxdvvds8q05',1);
INSERT INTO "standings" VALUES('cjxdvvds8q05','streak:2027-01-05','bot 99998 01799064000000 cjxdvvds8q05',1);
INSERT INTO "standings" VALUES('cjxdvvds8q05','streak:2027-01-06','bot 99998 01799064000000 cjxdvvds8q05',1);
INSERT INTO "standings" VALUES('cjxdvvds8q05','week:2027-01-04','bot 6 0 00000 00012 000000000 2027-01-04 0000000001 0 cjxdvvds8q05',1);
INSERT INTO "standings" VALUES('nf3mkrgvt376','day:2027-01-04','held 0 00012 00012 000000000 0000000002 0 1mbg945g0zv6db79khy nf3mkrgvt376',2);
INSERT INTO "standings" VALUES('nf3mkrgvt376','streak:2027-01-04','held 99998 01799064000000 nf3mkrgvt376',2);
INSERT INTO "standings" VALUES('nf3mkrgvt376','streak:2027-01-05','held 99998 01799064000000 nf3mkrgvt376',2);
INSERT INTO "standings" VALUES('nf3mkrgvt376','streak:2027-01-06','held 99998 01799064000000 nf3mkrgvt376',2);
INSERT INTO "standings" VALUES('nf3mkrgvt376','week:2027-01-04','held 6 0 00000 00012 000000000 2027-01-04 0000000002 0 nf3mkrgvt376',2);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g00v1r6918sj',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030q6mxck2rk0',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg99r6rxj63fchpmm',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ang8jw291tex1a',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ang8wav5fj6yw8',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9bzg0gg88awdvwc',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('2d81678ad6ab816503138c1be3f2f058307bf2e345e696f560f3c23be00d45ce','13chnxbq09w4',1799064000000,'Phone',1799064265500,NULL,NULL);
INSERT INTO "tokens" VALUES('598ecf195722623da94d031a34f758b69e536a8ad6645a6d7dd6e521c659d4b4','nf3mkrgvt376',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('74e5bfdeedff35a71bf2889eae2e44a93238fab793e5f70dbd953feac69968d9','1h4ebwh11ghm',1799064000000,NULL,1799064265500,NULL,NULL);
INSERT INTO "tokens" VALUES('c4afe022a24168c1dab7d004cfb6ce9c084f09b0b762225d16b8b0d9ea49e999','cjxdvvds8q05',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('ec9fc1772220d11ce9f7ed0551d323a21d534fabd1641ac856232be51f9dc912','znyt8z2f7fwj',1799064000000,NULL,1799064265500,NULL,NULL);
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
