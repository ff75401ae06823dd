BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',2,'pour',0,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',3,'pour',2,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',4,'pour',1,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',5,'pour',1,0,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',6,'pour',1,5,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',7,'pour',4,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',8,'pour',3,5,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',9,'pour',3,0,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0hrh331rkzc',10,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',2,'undo',NULL,NULL,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',3,'pour',0,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',4,'pour',0,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',5,'pour',2,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',6,'pour',1,2,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',7,'pour',1,0,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',8,'pour',1,5,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',9,'pour',4,1,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',10,'pour',3,5,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',11,'pour',3,0,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k4zsxapvnd',12,'pour',3,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',2,'pour',0,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',3,'pour',2,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',4,'pour',1,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',5,'pour',1,0,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',6,'pour',1,5,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',7,'pour',4,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',8,'pour',3,5,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',9,'pour',3,0,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0k6ancnxap6',10,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',1,'hint',0,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',2,'pour',0,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',3,'pour',1,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',4,'pour',2,1,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',5,'pour',5,2,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',6,'pour',0,5,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',7,'pour',1,0,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',8,'pour',1,5,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',9,'pour',4,1,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',10,'pour',3,5,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',11,'pour',3,0,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030z8jarvdzmw',12,'pour',3,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0ga5kp1ahez',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0ga5kp1ahez',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0ga5kp1ahez',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0ga5kp1ahez',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0ga5kp1ahez',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0ga5kp1ahez',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',1,'pour',0,3,7,1799064120675);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',2,'pour',1,0,6,1799064121500);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',3,'pour',2,3,5,1799064122175);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',4,'pour',2,1,4,1799064123000);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',5,'pour',0,2,3,1799064123675);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',6,'pour',0,3,2,1799064124500);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',7,'pour',1,0,1,1799064125175);
INSERT INTO "actions" VALUES('1mbg97tp0q7ayxwebbg',8,'pour',3,1,0,1799064126000);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',1,'pour',0,3,7,1799064126810);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',2,'pour',1,3,6,1799064127800);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',3,'pour',2,0,5,1799064128610);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',4,'pour',2,1,4,1799064129600);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',5,'pour',2,3,3,1799064130410);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',6,'pour',1,2,2,1799064131400);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',7,'pour',0,1,1,1799064132210);
INSERT INTO "actions" VALUES('1mbg980hgmwh12rnk7s',8,'pour',3,0,0,1799064133200);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',1,'pour',1,4,13,1799064133740);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',2,'pour',0,1,12,1799064134400);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',3,'pour',1,5,11,1799064134940);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',4,'pour',3,5,10,1799064135600);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',5,'pour',2,0,9,1799064136140);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',6,'pour',2,5,8,1799064136800);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',7,'pour',2,1,7,1799064137340);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',8,'pour',0,2,6,1799064138000);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',9,'pour',3,2,5,1799064138540);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',10,'pour',0,4,4,1799064139200);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',11,'pour',1,0,3,1799064139740);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',12,'pour',3,0,2,1799064140400);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',13,'pour',3,1,1,1799064140940);
INSERT INTO "actions" VALUES('1mbg987jgm8qesqav3b',14,'pour',4,1,0,1799064141600);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',1,'pour',0,4,8,1799064142275);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',2,'pour',2,4,7,1799064143100);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',3,'pour',1,2,6,1799064143775);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',4,'pour',3,1,5,1799064144600);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',5,'pour',0,3,4,1799064145275);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',6,'pour',1,0,3,1799064146100);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',7,'pour',3,1,2,1799064146775);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',8,'pour',3,4,1,1799064147600);
INSERT INTO "actions" VALUES('1mbg98fs0nngehqe2kf',9,'pour',3,2,0,1799064148350);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',1,'pour',2,5,11,1799064149160);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',2,'pour',4,5,10,1799064150150);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',3,'pour',0,4,9,1799064150960);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',4,'pour',0,2,8,1799064151950);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',5,'pour',3,0,7,1799064152760);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',6,'pour',3,5,6,1799064153750);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',7,'pour',4,3,5,1799064154560);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',8,'pour',1,4,4,1799064155550);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',9,'pour',1,2,3,1799064156360);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',10,'pour',1,4,2,1799064157350);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',11,'pour',2,1,1,1799064158160);
INSERT INTO "actions" VALUES('1mbg98pbymh2h2g4vw7',12,'pour',3,2,0,1799064159150);
INSERT INTO "actions" VALUES('1mbg990xecxtyvkdmbm',1,'end',NULL,NULL,15,1799064159150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',1,'pour',0,4,9,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',2,'pour',2,4,8,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',3,'pour',3,0,7,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',4,'pour',3,2,6,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',5,'pour',3,4,5,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',6,'pour',0,3,4,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',7,'pour',1,3,3,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',8,'pour',0,4,2,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye676bxz7amhx',9,'pour',2,0,1,1799064242150);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',1,'pour',0,4,9,1799064223950);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',2,'pour',2,4,8,1799064226150);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',3,'pour',3,0,7,1799064227950);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',4,'pour',3,2,6,1799064230150);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',5,'pour',3,4,5,1799064231950);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',6,'pour',0,3,4,1799064234150);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',7,'pour',1,3,3,1799064235950);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',8,'pour',0,4,2,1799064238150);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',9,'pour',2,0,1,1799064239950);
INSERT INTO "actions" VALUES('1mbg9aye6rw90gapnzp',10,'pour',2,1,0,1799064242150);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',1,'pour',1,4,11,1799064275950);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',2,'pour',2,4,10,1799064278150);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',3,'pour',3,4,9,1799064279950);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',4,'pour',0,1,8,1799064282150);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',5,'pour',0,5,7,1799064283950);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',6,'pour',1,0,6,1799064286150);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',7,'pour',3,0,5,1799064287950);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',8,'pour',3,5,4,1799064290150);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',9,'pour',2,1,3,1799064291950);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',10,'pour',3,1,2,1799064294150);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',11,'pour',2,5,1,1799064295950);
INSERT INTO "actions" VALUES('1mbg9bss689n7nnkzhp',12,'pour',2,1,0,1799064298150);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',1,'pour',1,4,11,1799064251950);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',2,'pour',2,4,10,1799064254150);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',3,'pour',3,4,9,1799064255950);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',4,'pour',0,1,8,1799064258150);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',5,'pour',0,5,7,1799064259950);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',6,'pour',1,0,6,1799064262150);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',7,'pour',3,0,5,1799064263950);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',8,'pour',3,5,4,1799064266150);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',9,'pour',2,1,3,1799064267950);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',10,'pour',3,1,2,1799064270150);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',11,'pour',2,5,1,1799064271950);
INSERT INTO "actions" VALUES('1mbg9bss6j648fnzhey',12,'pour',2,1,0,1799064274150);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',1,'pour',2,4,11,1799064299950);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',2,'pour',0,2,10,1799064302150);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',3,'pour',1,5,9,1799064303950);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',4,'pour',2,5,8,1799064306150);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',5,'pour',2,4,7,1799064307950);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',6,'pour',3,4,6,1799064310150);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',7,'pour',0,3,5,1799064311950);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',8,'pour',0,5,4,1799064314150);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',9,'pour',4,0,3,1799064315950);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',10,'pour',1,2,2,1799064318150);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',11,'pour',3,1,1,1799064319950);
INSERT INTO "actions" VALUES('1mbg9d8n6gewqj97m25',12,'pour',3,2,0,1799064322150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',1,'pour',2,4,11,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',2,'pour',0,2,10,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',3,'pour',1,5,9,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',4,'pour',2,5,8,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',5,'pour',2,4,7,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',6,'pour',3,4,6,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',7,'pour',0,3,5,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',8,'pour',0,5,4,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',9,'pour',4,0,3,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',10,'pour',1,2,2,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',11,'pour',3,1,1,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e30yn42gh7kbsw',12,'pour',3,2,0,1799064329150);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',1,'pour',0,4,9,1799064330950);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',2,'pour',1,5,8,1799064333150);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',3,'pour',2,5,7,1799064334950);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',4,'pour',3,5,6,1799064337150);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',5,'pour',1,3,5,1799064338950);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',6,'pour',1,0,4,1799064341150);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',7,'pour',5,1,3,1799064342950);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',8,'pour',2,4,2,1799064345150);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',9,'pour',3,2,1,1799064346950);
INSERT INTO "actions" VALUES('1mbg9e6xys0f42z1czd',10,'pour',4,3,0,1799064349150);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',1,'pour',2,4,11,1799064352600);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',2,'pour',0,2,10,1799064353150);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',3,'pour',1,0,9,1799064353600);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',4,'pour',1,4,8,1799064354150);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',5,'pour',0,1,7,1799064354600);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',6,'pour',3,0,6,1799064355150);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',7,'pour',3,1,5,1799064355600);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',8,'pour',2,3,4,1799064356150);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',9,'pour',2,4,3,1799064356600);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',10,'pour',0,2,2,1799064357150);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',11,'pour',3,0,1,1799064357600);
INSERT INTO "actions" VALUES('1mbg9excpbbv2b199sv',12,'pour',3,2,0,1799064358150);
INSERT INTO "actions" VALUES('1mbg9f65yznmf07stz5',1,'pour',0,6,16,1799064361150);
INSERT INTO "actions" VALUES('1mbg9f65yznmf07stz5',2,'pour',0,7,15,1799064361150);
INSERT INTO "actions" VALUES('1mbg9f65yznmf07stz5',3,'pour',2,0,14,1799064361150);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('4vgyzjpzfydd','1pq8r28k1wtt','ABCB/CDDB/DABA/DCCA/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('7k2529xgpx40','4vgyzjpzfydd');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('7k2529xgpx40',3,'1mbg9excpbbv2b199sv');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(5,'96m5wjtzarw2','player:a814bdedea50cccd leaderboard:day:2026-12-14 leaderboard:week:2026-12-14 leaderboard:streak:2026-12-14 leaderboard:streak:2026-12-15 leaderboard:streak:2026-12-16');
INSERT INTO "changes" VALUES(6,'96m5wjtzarw2','player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(7,'96m5wjtzarw2','presence:a814bdedea50cccd');
INSERT INTO "changes" VALUES(8,'96m5wjtzarw2','player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(9,'96m5wjtzarw2','presence:714a7a900369ccc7');
INSERT INTO "changes" VALUES(10,'96m5wjtzarw2','presence:0debdd1fed7ab21e');
INSERT INTO "changes" VALUES(11,'96m5wjtzarw2','player:0debdd1fed7ab21e');
INSERT INTO "changes" VALUES(12,'96m5wjtzarw2','player:0debdd1fed7ab21e leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'96m5wjtzarw2','player:714a7a900369ccc7');
INSERT INTO "changes" VALUES(14,'96m5wjtzarw2','player:714a7a900369ccc7 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'96m5wjtzarw2','player:714a7a900369ccc7');
INSERT INTO "changes" VALUES(16,'96m5wjtzarw2','player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(17,'96m5wjtzarw2','player:714a7a900369ccc7 leaderboards');
INSERT INTO "changes" VALUES(18,'96m5wjtzarw2','blocked-words');
INSERT INTO "changes" VALUES(19,'96m5wjtzarw2','presence:714a7a900369ccc7');
INSERT INTO "changes" VALUES(20,'96m5wjtzarw2','player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(21,'96m5wjtzarw2','presence:0debdd1fed7ab21e');
INSERT INTO "changes" VALUES(22,'96m5wjtzarw2','player:a814bdedea50cccd leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(23,'96m5wjtzarw2','player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(24,'96m5wjtzarw2','player:5253b65590d6a5b2 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(25,'96m5wjtzarw2','player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(26,'96m5wjtzarw2','rush:1pq8r28k1wtt');
INSERT INTO "changes" VALUES(27,'96m5wjtzarw2','player:a814bdedea50cccd rush:1pq8r28k1wtt');
INSERT INTO "changes" VALUES(28,'96m5wjtzarw2','player:a814bdedea50cccd rush:1pq8r28k1wtt');
INSERT INTO "changes" VALUES(29,'96m5wjtzarw2','player:a814bdedea50cccd rush:1pq8r28k1wtt');
INSERT INTO "changes" VALUES(30,'96m5wjtzarw2','player:a814bdedea50cccd rush:1pq8r28k1wtt');
INSERT INTO "changes" VALUES(31,'96m5wjtzarw2','player:a814bdedea50cccd rush:1pq8r28k1wtt');
INSERT INTO "changes" VALUES(32,'96m5wjtzarw2','game:1mbg990xecxtyvkdmbm rush:1pq8r28k1wtt leaderboard:rush:2027-01-04 leaderboard:rush_best player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(33,'96m5wjtzarw2','player:fe2d6f78728d031b');
INSERT INTO "changes" VALUES(34,'96m5wjtzarw2','player:fe5195de4181d9d1');
INSERT INTO "changes" VALUES(35,'96m5wjtzarw2','player:fe5195de4181d9d1 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(36,'96m5wjtzarw2','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:fe5195de4181d9d1');
INSERT INTO "changes" VALUES(37,'96m5wjtzarw2','group:8mjj38p59zdb player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(38,'96m5wjtzarw2','presence:fe5195de4181d9d1');
INSERT INTO "changes" VALUES(39,'96m5wjtzarw2','group:8mjj38p59zdb player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(40,'96m5wjtzarw2','group:8mjj38p59zdb player:fe2d6f78728d031b');
INSERT INTO "changes" VALUES(41,'96m5wjtzarw2','group:8mjj38p59zdb player:fe2d6f78728d031b');
INSERT INTO "changes" VALUES(42,'96m5wjtzarw2','group:8mjj38p59zdb');
INSERT INTO "changes" VALUES(43,'96m5wjtzarw2','group:8mjj38p59zdb');
INSERT INTO "changes" VALUES(44,'96m5wjtzarw2','event:34ZMB7 player:a814bdedea50cccd player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(45,'96m5wjtzarw2','event:V4DESN player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(46,'96m5wjtzarw2','player:5253b65590d6a5b2 event:V4DESN');
INSERT INTO "changes" VALUES(47,'96m5wjtzarw2','player:fe2d6f78728d031b event:V4DESN');
INSERT INTO "changes" VALUES(48,'96m5wjtzarw2','event:V4DESN event-listing:V4DESN');
INSERT INTO "changes" VALUES(49,'96m5wjtzarw2','event:V4DESN');
INSERT INTO "changes" VALUES(50,'96m5wjtzarw2','event:V4DESN');
INSERT INTO "changes" VALUES(51,'96m5wjtzarw2','event:V4DESN');
INSERT INTO "changes" VALUES(52,'96m5wjtzarw2','player:5253b65590d6a5b2 event:V4DESN');
INSERT INTO "changes" VALUES(53,'96m5wjtzarw2','event:V4DESN');
INSERT INTO "changes" VALUES(54,'96m5wjtzarw2','event:V4DESN events:round-end event-listing:V4DESN');
INSERT INTO "changes" VALUES(55,'96m5wjtzarw2','player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(56,'96m5wjtzarw2','player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(57,'96m5wjtzarw2','player:a814bdedea50cccd player:5253b65590d6a5b2 race:2YNDB5');
INSERT INTO "changes" VALUES(58,'96m5wjtzarw2','player:5253b65590d6a5b2 player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(59,'96m5wjtzarw2','player:a814bdedea50cccd player:5253b65590d6a5b2 race:2YNDB5');
INSERT INTO "changes" VALUES(60,'96m5wjtzarw2','player:a814bdedea50cccd race:2YNDB5');
INSERT INTO "changes" VALUES(61,'96m5wjtzarw2','player:5253b65590d6a5b2 player:a814bdedea50cccd leaderboard:rating race:2YNDB5');
INSERT INTO "changes" VALUES(62,'96m5wjtzarw2','player:5253b65590d6a5b2 player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(63,'96m5wjtzarw2','player:a814bdedea50cccd player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(64,'96m5wjtzarw2','player:fe2d6f78728d031b');
INSERT INTO "changes" VALUES(65,'96m5wjtzarw2','player:a814bdedea50cccd player:fe2d6f78728d031b');
INSERT INTO "changes" VALUES(66,'96m5wjtzarw2','player:a814bdedea50cccd player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(67,'96m5wjtzarw2','player:a814bdedea50cccd player:5253b65590d6a5b2');
INSERT INTO "changes" VALUES(68,'96m5wjtzarw2','player:5253b65590d6a5b2 race:6J324F');
INSERT INTO "changes" VALUES(69,'96m5wjtzarw2','player:5253b65590d6a5b2 race:6J324F');
INSERT INTO "changes" VALUES(70,'96m5wjtzarw2','player:5253b65590d6a5b2 player:a814bdedea50cccd race:6J324F');
INSERT INTO "changes" VALUES(71,'96m5wjtzarw2','player:5253b65590d6a5b2 player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(72,'96m5wjtzarw2','player:5253b65590d6a5b2 player:a814bdedea50cccd');
INSERT INTO "changes" VALUES(73,'96m5wjtzarw2','player:fe2d6f78728d031b');
INSERT INTO "changes" VALUES(74,'96m5wjtzarw2','player:fe2d6f78728d031b race:8EJDAN');
INSERT INTO "changes" VALUES(75,'96m5wjtzarw2','player:fe2d6f78728d031b race:8EJDAN');
INSERT INTO "changes" VALUES(76,'96m5wjtzarw2','player:fe2d6f78728d031b race:8EJDAN');
INSERT INTO "changes" VALUES(77,'96m5wjtzarw2','player:a814bdedea50cccd race:VB8FSD');
INSERT INTO "changes" VALUES(78,'96m5wjtzarw2','player:5253b65590d6a5b2 race:VB8FSD');
INSERT INTO "changes" VALUES(79,'96m5wjtzarw2','race:VB8FSD');
INSERT INTO "changes" VALUES(80,'96m5wjtzarw2','race:VB8FSD');
INSERT INTO "changes" VALUES(81,'96m5wjtzarw2','player:a814bdedea50cccd player:5253b65590d6a5b2 race:VB8FSD');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064361150,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CDDA/ADCB/BBBC/AACD/-/-',10,5);
INSERT INTO "dailies" VALUES('2026-12-14','easy','ACBD/CADD/ACAB/BCDB/-/-',13,1);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'CDD/ADCB/BBBC/AACD/A/-',1,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('7k2529xgpx40','766c90166ef3dd607ed55abd73f7e9a2b8559799f872f8369a80a06d67cc07f6',1799064961150);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('4vgyzjpzfydd',953,1,'4d1dzg2g18r3','AD/DC/CDBA/CACA/D/BBB',10,'blocks',940,4,0,-47);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('4vgyzjpzfydd','1pq8r28k1wtt','1mbg9e6xys0f42z1czd','BBBA/DBCD/CAAD/ACCD/-/-','easy',1,1799669149150);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('V4DESN',1,'4vgyzjpzfydd','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg9aye6rw90gapnzp","points":917,"time_ms":20000,"moves":10}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('V4DESN',2,'7k2529xgpx40','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg9aye676bxz7amhx","points":60,"sorted":3,"seq":9}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('34ZMB7','1pq8r28k1wtt');
INSERT INTO "event_hosts" VALUES('V4DESN','1pq8r28k1wtt');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('34ZMB7','34ZMB7','8mjj38p59zdb',0,1799064219150,1799150619150,NULL,'{"code":"34ZMB7","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150619150,"repeat":"weekly"},"created_at":1799064219150,"series":"34ZMB7","scheduled_at":1799150619150,"version":1,"repeats":true}','1pq8r28k1wtt','34ZMB7',NULL);
INSERT INTO "events" VALUES('V4DESN','V4DESN',NULL,0,1799064219150,NULL,NULL,'{"code":"V4DESN","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064219150,"series":"V4DESN","state":"finished","version":10,"rounds":[{"starts_at":1799064222150,"deal":["BADA/CCCD/CBBA/DABD/-/-",10,"easy",null],"closed_at":1799064242150}],"is_ending":true,"entries":2}','1pq8r28k1wtt','V4DESN',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1m9t6s2g0t8e03bs12q',0,'1pq8r28k1wtt','easy','2026-12-14',13,13,14,0,60000,1797249660000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0hrh331rkzc',0,'qyce27j0bkkt','easy','2027-01-04',10,10,10,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0k4zsxapvnd',0,'1pq8r28k1wtt','easy','2027-01-04',10,10,11,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg945g0k6ancnxap6',0,'a69xjs206t2f','easy','2027-01-04',10,10,10,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg96030z8jarvdzmw',0,'4vgyzjpzfydd','easy','2027-01-04',10,11,11,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0ga5kp1ahez',0,'1pq8r28k1wtt',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0q7ayxwebbg',0,'1pq8r28k1wtt',NULL,NULL,8,8,8,0,6000,1799064126000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg980hgmwh12rnk7s',0,'1pq8r28k1wtt',NULL,NULL,8,8,8,0,7200,1799064133200,NULL,0);
INSERT INTO "finishes" VALUES('1mbg987jgm8qesqav3b',0,'1pq8r28k1wtt',NULL,NULL,14,14,14,0,8400,1799064141600,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98fs0nngehqe2kf',0,'1pq8r28k1wtt',NULL,NULL,9,9,9,0,6750,1799064148350,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98pbymh2h2g4vw7',0,'1pq8r28k1wtt',NULL,NULL,12,12,12,0,10800,1799064159150,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9aye6rw90gapnzp',0,'4vgyzjpzfydd','easy',NULL,10,10,10,0,20000,1799064242150,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9bss689n7nnkzhp',0,'4vgyzjpzfydd','easy',NULL,12,12,12,0,48000,1799064298150,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9bss6j648fnzhey',0,'1pq8r28k1wtt','easy',NULL,12,12,12,0,24000,1799064274150,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9d8n6gewqj97m25',0,'1pq8r28k1wtt','easy',NULL,12,12,12,0,24000,1799064322150,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9e30yn42gh7kbsw',0,'4vgyzjpzfydd','easy',NULL,12,12,12,0,4000,1799064329150,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9e6xys0f42z1czd',0,'4vgyzjpzfydd','easy',NULL,10,10,10,0,20000,1799064349150,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9excpbbv2b199sv',0,'7k2529xgpx40','easy',NULL,12,12,12,0,6000,1799064358150,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('8mjj38p59zdb','Tuesday club','6QESRDFC3KND','1pq8r28k1wtt','2026-09-01','2027-06-30','1pq8r28k1wtt');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('1pq8r28k1wtt','4vgyzjpzfydd',1,1799064298150);
INSERT INTO "friendships" VALUES('4vgyzjpzfydd','1pq8r28k1wtt',1,1799064298150);
INSERT INTO "friendships" VALUES('7k2529xgpx40','1pq8r28k1wtt',0,1799064298150);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1m9t6s2g0t8e03bs12q','1pq8r28k1wtt','daily','ACBD/CADD/ACAB/BCDB/-/-',13,'easy','2026-12-14',NULL,1797249600000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0hrh331rkzc','qyce27j0bkkt','daily','CDDA/ADCB/BBBC/AACD/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0k4zsxapvnd','1pq8r28k1wtt','daily','CDDA/ADCB/BBBC/AACD/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0k6ancnxap6','a69xjs206t2f','daily','CDDA/ADCB/BBBC/AACD/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030z8jarvdzmw','4vgyzjpzfydd','daily','CDDA/ADCB/BBBC/AACD/-/-',10,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0ga5kp1ahez','1pq8r28k1wtt','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0q7ayxwebbg','1pq8r28k1wtt','rush','BCAC/CBBA/AABC/-/-',8,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg980hgmwh12rnk7s','1pq8r28k1wtt','rush','CAAC/ABBC/BCBA/-/-',8,NULL,NULL,NULL,1799064126000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg987jgm8qesqav3b','1pq8r28k1wtt','rush','CADB/ACBA/DCBD/ACDB/-/-',14,NULL,NULL,NULL,1799064133200,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98fs0nngehqe2kf','1pq8r28k1wtt','rush','DDCB/CCDA/AABB/ABCD/-/-',9,NULL,NULL,NULL,1799064141600,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98pbymh2h2g4vw7','1pq8r28k1wtt','rush','DDEC/EAEA/CEBB/CBDD/AACB/-/-',12,NULL,NULL,NULL,1799064148350,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg990xecxtyvkdmbm','1pq8r28k1wtt','rush','DCEA/CDAC/EDBB/EDAE/ABBC/-/-',15,NULL,NULL,NULL,1799064159150,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9aye676bxz7amhx','7k2529xgpx40','event','BADA/CCCD/CBBA/DABD/-/-',10,'easy',NULL,NULL,1799064222150,1,0,'V4DESN',1,0,0);
INSERT INTO "games" VALUES('1mbg9aye6rw90gapnzp','4vgyzjpzfydd','event','BADA/CCCD/CBBA/DABD/-/-',10,'easy',NULL,NULL,1799064222150,1,1,'V4DESN',1,0,0);
INSERT INTO "games" VALUES('1mbg9bss689n7nnkzhp','4vgyzjpzfydd','race','DCCD/BDAA/BCBA/BCDA/-/-',12,'easy',NULL,'2YNDB5',1799064250150,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9bss6j648fnzhey','1pq8r28k1wtt','race','DCCD/BDAA/BCBA/BCDA/-/-',12,'easy',NULL,'2YNDB5',1799064250150,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9d8n6gewqj97m25','1pq8r28k1wtt','duel','ABCB/CDDB/DABA/DCCA/-/-',12,'easy',NULL,NULL,1799064298150,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e30yn42gh7kbsw','4vgyzjpzfydd','race','ABCB/CDDB/DABA/DCCA/-/-',12,'easy',NULL,'6J324F',1799064325150,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e6xys0f42z1czd','4vgyzjpzfydd','duel','BBBA/DBCD/CAAD/ACCD/-/-',10,'easy',NULL,NULL,1799064329150,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9excpbbv2b199sv','7k2529xgpx40','race','ADCA/CBBC/DBAB/DACD/-/-',12,'easy',NULL,'8EJDAN',1799064352150,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f65yse4fbt2zkz','4vgyzjpzfydd','race','FCCF/DEBC/DFAF/EADD/EACA/BBBE/-/-',17,'medium',NULL,'VB8FSD',1799064361150,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f65yznmf07stz5','1pq8r28k1wtt','race','FCCF/DEBC/DFAF/EADD/EACA/BBBE/-/-',17,'medium',NULL,'VB8FSD',1799064361150,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('8mjj38p59zdb','1pq8r28k1wtt',1799064219150,NULL);
INSERT INTO "group_members" VALUES('8mjj38p59zdb','4vgyzjpzfydd',1799064219150,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('8mjj38p59zdb','7k2529xgpx40',1799064219150);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('1pq8r28k1wtt','4vgyzjpzfydd',1,1);
INSERT INTO "head_to_head" VALUES('4vgyzjpzfydd','1pq8r28k1wtt',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0hrh331rkzc','qyce27j0bkkt','too_fast',1799064000000);
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL, packed BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2026-12-14',1,1);
INSERT INTO "leaderboards" VALUES('day:2027-01-04',6,0);
INSERT INTO "leaderboards" VALUES('rating',2,0);
INSERT INTO "leaderboards" VALUES('rush:2027-01-04',1,0);
INSERT INTO "leaderboards" VALUES('rush_best',1,0);
INSERT INTO "leaderboards" VALUES('streak:2026-12-14',1,1);
INSERT INTO "leaderboards" VALUES('streak:2026-12-15',1,1);
INSERT INTO "leaderboards" VALUES('streak:2026-12-16',1,1);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',6,0);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',6,0);
INSERT INTO "leaderboards" VALUES('streak:2027-01-06',6,0);
INSERT INTO "leaderboards" VALUES('week:2026-12-14',1,1);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',6,0);
CREATE TABLE level_stars (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    stars TEXT NOT NULL, last_level BIGINT NOT NULL, stars_before BIGINT NOT NULL
);
INSERT INTO "level_stars" VALUES('1pq8r28k1wtt','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('BQDB9ZPX',1,1798792673444,1,NULL,'appoint','1pq8r28k1wtt',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('PJ6WTEJU',2,1799064000000,0,'1pq8r28k1wtt','rename','qyce27j0bkkt',NULL,NULL,'0 Eager Walrus','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('w25dmm7nscx6',18);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('1pq8r28k1wtt','4vgyzjpzfydd','duel','','efw20tzsqjcx',1799064349150,1799669149150,0,NULL,0,NULL,'1mbg9e6xys0f42z1czd','easy',NULL,0);
INSERT INTO "notices" VALUES('1pq8r28k1wtt','4vgyzjpzfydd','friend','','4zew4mm9dttn',1799064298150,1801656298150,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('1pq8r28k1wtt','4vgyzjpzfydd','result','6J324F','c6fy6qngcsnd',1799064329150,1801656329150,0,NULL,0,'6J324F','1mbg9d8n6gewqj97m25','easy',0,1);
INSERT INTO "notices" VALUES('1pq8r28k1wtt','7k2529xgpx40','friend','','mbzqqetb6qm3',1799064298150,1801656298150,0,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('4vgyzjpzfydd','1pq8r28k1wtt','result','6J324F','8jp5pxs8a3xz',1799064329150,1801656329150,1,NULL,0,'6J324F','1mbg9d8n6gewqj97m25','easy',1,1);
CREATE TABLE packed_logs (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, seq BIGINT NOT NULL, at BIGINT NOT NULL,
    actions BLOB NOT NULL, PRIMARY KEY (game, seq)
) WITHOUT ROWID;
INSERT INTO "packed_logs" VALUES('1m9t6s2g0t8e03bs12q',15,1797249660000,X'010003050D010100000EC0A90724000500150004003400350003000100210023001200310043');
CREATE TABLE packed_standings (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, week TEXT NOT NULL, entries BLOB NOT NULL,
    PRIMARY KEY (week, player)
) WITHOUT ROWID;
INSERT INTO "packed_standings" VALUES('1pq8r28k1wtt','2026-12-14',X'C3E63A43633069020E693370701BC08021508961AE658959B151BA418945AA817152B1A15121AEF8B0043ACAD0DCD2DCC8C4D2CC0C47C49912ABD00C9742F4740C0D3788BB51FC81EC55642F71720100');
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('vRlOPibwoD4gBBez5YkUYJOah1-oNOTrlC8aCl2lJKQ','1pq8r28k1wtt','http://localhost:42325','pQECAyYgASFYIKk8xzWfgAh73QdDjezWndPaofVkHzbAUDE-uAbJiGzYIlggm9ht9C9TooRfb-zKvTpLZcdwgovlbGy3m2mge3rvJSo',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('1pq8r28k1wtt','2026-12-14','1m9t6s2g0t8e03bs12q',0,1797249660000);
INSERT INTO "player_days" VALUES('1pq8r28k1wtt','2027-01-04','1mbg945g0k4zsxapvnd',0,1799064060000);
INSERT INTO "player_days" VALUES('4vgyzjpzfydd','2027-01-04','1mbg96030z8jarvdzmw',0,1799064120000);
INSERT INTO "player_days" VALUES('7k2529xgpx40','2027-01-04',NULL,1,NULL);
INSERT INTO "player_days" VALUES('a69xjs206t2f','2027-01-04','1mbg945g0k6ancnxap6',0,1799064000000);
INSERT INTO "player_days" VALUES('qyce27j0bkkt','2027-01-04','1mbg945g0hrh331rkzc',0,1799064000000);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('1pq8r28k1wtt','Ada','ada',0,0,1,1799064000000,1799064361150,'ada',0,1,0,'27y60gm5xvhe',NULL);
INSERT INTO "players" VALUES('4vgyzjpzfydd','Bo','bo',0,0,1,1799064000000,1799064361150,'bo',0,0,0,'4315vmmka8x8',NULL);
INSERT INTO "players" VALUES('7k2529xgpx40','Çelik','çelik',1,0,1,1799064000000,1799064361150,'c̦elik',0,0,0,'hmtr88zmvafr',NULL);
INSERT INTO "players" VALUES('a69xjs206t2f','Eager Hare','eager hare',0,0,1,1799064000000,1799064000000,'eager hare',1,0,0,'zrh45h29m05d',NULL);
INSERT INTO "players" VALUES('qyce27j0bkkt','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'p9cwv3bpwqr7','Eager Walrus');
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('1pq8r28k1wtt','w25dmm7nscx6');
INSERT INTO "presence" VALUES('4vgyzjpzfydd','w25dmm7nscx6');
INSERT INTO "presence" VALUES('7k2529xgpx40','w25dmm7nscx6');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(17,'nj3vr559y3pk');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('1pq8r28k1wtt','2YNDB5');
INSERT INTO "race_mentions" VALUES('4vgyzjpzfydd','2YNDB5');
INSERT INTO "race_mentions" VALUES('1pq8r28k1wtt','6J324F');
INSERT INTO "race_mentions" VALUES('4vgyzjpzfydd','6J324F');
INSERT INTO "race_mentions" VALUES('7k2529xgpx40','8EJDAN');
INSERT INTO "race_mentions" VALUES('1pq8r28k1wtt','VB8FSD');
INSERT INTO "race_mentions" VALUES('4vgyzjpzfydd','VB8FSD');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
, full_races BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "racers" VALUES('1pq8r28k1wtt',2.76353894931404973087e+01,8.06590141354368,1,1799064298150,'VB8FSD','FCCF/DEBC/DFAF/EADD/EACA/BBBE/-/-',NULL,1);
INSERT INTO "racers" VALUES('4vgyzjpzfydd',2.23646105068595026912e+01,8.06590141354368,1,1799064298150,'VB8FSD','FCCF/DEBC/DFAF/EADD/EACA/BBBE/-/-',NULL,1);
INSERT INTO "racers" VALUES('7k2529xgpx40',NULL,NULL,0,0,NULL,NULL,NULL,0);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('2YNDB5',NULL,'{"code":"2YNDB5","size":"easy","daily":false,"expires_at":1799065147150,"quick":true,"seats":[{"player":"1pq8r28k1wtt","ready":true,"game":"1mbg9bss6j648fnzhey","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"4vgyzjpzfydd","ready":true,"game":"1mbg9bss689n7nnkzhp","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064250150,"ends_at":1799064298150,"deal":["DCCD/BDAA/BCBA/BCDA/-/-",12,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('6J324F',NULL,'{"code":"6J324F","size":"easy","daily":false,"expires_at":1799065222150,"last_joined_at":1799064322150,"seats":[{"player":"4vgyzjpzfydd","ready":true,"game":"1mbg9e30yn42gh7kbsw","place":1,"time_ms":4000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"ghost-6J324F","kind":"ghost","ready":true,"game":"6J324F-ghost","place":2,"final":{"moves":2,"pours":2,"fewest":12,"sorted":0},"ghost_of":"1pq8r28k1wtt","script":[[1,"pour",2,4,11,1800],[2,"pour",0,2,10,4000],[3,"pour",1,5,9,5800],[4,"pour",2,5,8,8000],[5,"pour",2,4,7,9800],[6,"pour",3,4,6,12000],[7,"pour",0,3,5,13800],[8,"pour",0,5,4,16000],[9,"pour",4,0,3,17800],[10,"pour",1,2,2,20000],[11,"pour",3,1,1,21800],[12,"pour",3,2,0,24000]]}],"revision":3,"state":"finished","starts_at":1799064325150,"ends_at":1799064329150,"deal":["ABCB/CDDB/DABA/DCCA/-/-",12,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('8EJDAN',NULL,'{"code":"8EJDAN","size":"easy","daily":false,"expires_at":1799065249150,"last_joined_at":1799064349150,"seats":[{"player":"7k2529xgpx40","ready":true,"game":"1mbg9excpbbv2b199sv","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-8EJDAN-3","kind":"bot","ready":true,"game":"8EJDAN-bot3","place":2,"final":{"moves":6,"pours":6,"fewest":12,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",2,4,11,1378],[2,"pour",0,2,10,2197],[3,"pour",1,0,9,3003],[4,"pour",1,4,8,3871],[5,"pour",0,1,7,4696],[6,"pour",3,0,6,5448],[7,"pour",3,1,5,6190],[8,"pour",2,3,4,6931],[9,"pour",2,4,3,7693],[10,"pour",0,2,2,8440],[11,"pour",3,0,1,9181],[12,"pour",3,2,0,9949]]}],"revision":3,"state":"finished","starts_at":1799064352150,"ends_at":1799064358150,"deal":["ADCA/CBBC/DBAB/DACD/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('VB8FSD',1799064961150,'{"code":"VB8FSD","size":"medium","daily":false,"expires_at":1799065258150,"host":"1pq8r28k1wtt","last_joined_at":1799064358150,"seats":[{"player":"1pq8r28k1wtt","ready":true,"game":"1mbg9f65yznmf07stz5"},{"player":"4vgyzjpzfydd","ready":true,"game":"1mbg9f65yse4fbt2zkz"}],"revision":5,"state":"running","starts_at":1799064361150,"ends_at":1799064961150,"deal":["FCCF/DEBC/DFAF/EADD/EACA/BBBE/-/-",17,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','1pq8r28k1wtt','4vgyzjpzfydd',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('1pq8r28k1wtt','8f03fb8c5a973d3f3f3012251ef8d203c540b61a641889530a758421539e4c66',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'0hbnkrgy23vp');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'0hbnkrgy23vp');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'0hbnkrgy23vp');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'0hbnkrgy23vp');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'0hbnkrgy23vp');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('qyce27j0bkkt','1mbg945g0hrh331rkzc','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('qyce27j0bkkt','1mbg945g0hrh331rkzc','appeal',1799064000000,'qyce27j0bkkt','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('qyce27j0bkkt',NULL,'report',1799064000000,'4vgyzjpzfydd',NULL,'Eager Walrus','PJ6WTEJU');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, counted_ms BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('1pq8r28k1wtt','2026-12-14','1m9t6s2g0t8e03bs12q',13,13,14,0,60000,1,0,60000);
INSERT INTO "results" VALUES('1pq8r28k1wtt','2027-01-04','1mbg945g0k4zsxapvnd',10,10,11,0,60000,3,0,60000);
INSERT INTO "results" VALUES('4vgyzjpzfydd','2027-01-04','1mbg96030z8jarvdzmw',10,11,11,1,60000,4,0,60000);
INSERT INTO "results" VALUES('a69xjs206t2f','2027-01-04','1mbg945g0k6ancnxap6',10,10,10,0,0,1,0,20000);
INSERT INTO "results" VALUES('qyce27j0bkkt','2027-01-04','1mbg945g0hrh331rkzc',10,10,10,0,0,2,0,20000);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('4vgyzjpzfydd','AD/DC/CDBA/CACA/D/BBB','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('4vgyzjpzfydd','CDD/ADCB/BBBC/AACD/A/-','second_floor',1799236920000,'CDDA/ADCB/BBBC/AACD/-/-','easy','2027-01-04');
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "rush_boards" VALUES('1mbg97tp0q7ayxwebbg','1mbg97tp0q7ayxwebbg',1,8,0);
INSERT INTO "rush_boards" VALUES('1mbg980hgmwh12rnk7s','1mbg97tp0q7ayxwebbg',2,8,0);
INSERT INTO "rush_boards" VALUES('1mbg987jgm8qesqav3b','1mbg97tp0q7ayxwebbg',3,14,0);
INSERT INTO "rush_boards" VALUES('1mbg98fs0nngehqe2kf','1mbg97tp0q7ayxwebbg',4,9,0);
INSERT INTO "rush_boards" VALUES('1mbg98pbymh2h2g4vw7','1mbg97tp0q7ayxwebbg',5,12,0);
INSERT INTO "rush_boards" VALUES('1mbg990xecxtyvkdmbm','1mbg97tp0q7ayxwebbg',6,0,0);
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) WITHOUT ROWID;
INSERT INTO "rushes" VALUES('1mbg97tp0q7ayxwebbg','1pq8r28k1wtt',1,'2027-01-04',1799064120000,1799064159150,0,'1mbg990xecxtyvkdmbm',6,51,0,0,1,0,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('1pq8r28k1wtt','2YNDB5','1mbg9bss6j648fnzhey','1mbg9bss6j648fnzhey',0);
INSERT INTO "seats" VALUES('1pq8r28k1wtt','VB8FSD','1mbg9f65yznmf07stz5','1mbg9f65yznmf07stz5',NULL);
INSERT INTO "seats" VALUES('4vgyzjpzfydd','2YNDB5','1mbg9bss689n7nnkzhp','1mbg9bss689n7nnkzhp',0);
INSERT INTO "seats" VALUES('4vgyzjpzfydd','6J324F','1mbg9e30yn42gh7kbsw','1mbg9e30yn42gh7kbsw',0);
INSERT INTO "seats" VALUES('4vgyzjpzfydd','VB8FSD','1mbg9f65yse4fbt2zkz','1mbg9f65yse4fbt2zkz',NULL);
INSERT INTO "seats" VALUES('7k2529xgpx40','8EJDAN','1mbg9excpbbv2b199sv','1mbg9excpbbv2b199sv',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1m9t6s2g0t8e03bs12q',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0hrh331rkzc',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0k4zsxapvnd',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0k6ancnxap6',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030z8jarvdzmw',1,0,'02000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('1pq8r28k1wtt','day:2027-01-04','0 00010 00011 000060000 0000000003 0 1mbg945g0k4zsxapvnd 1pq8r28k1wtt',3);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','rating','1 98394 01799064298150 1pq8r28k1wtt',2);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','rush:2027-01-04','99948 000 01799064159150 1mbg97tp0q7ayxwebbg 1pq8r28k1wtt',1);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','rush_best','99948 000 01799064159150 1mbg97tp0q7ayxwebbg 1pq8r28k1wtt',1);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','streak:2027-01-04','99998 01799064060000 1pq8r28k1wtt',3);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','streak:2027-01-05','99998 01799064060000 1pq8r28k1wtt',3);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','streak:2027-01-06','99998 01799064060000 1pq8r28k1wtt',3);
INSERT INTO "standings" VALUES('1pq8r28k1wtt','week:2027-01-04','6 0 00000 00011 000060000 2027-01-04 0000000003 0 1pq8r28k1wtt',3);
INSERT INTO "standings" VALUES('4vgyzjpzfydd','day:2027-01-04','1 00011 00011 000060000 0000000004 1 1mbg96030z8jarvdzmw 4vgyzjpzfydd',4);
INSERT INTO "standings" VALUES('4vgyzjpzfydd','rating','1 98604 01799064298150 4vgyzjpzfydd',1);
INSERT INTO "standings" VALUES('4vgyzjpzfydd','streak:2027-01-04','99998 01799064120000 4vgyzjpzfydd',4);
INSERT INTO "standings" VALUES('4vgyzjpzfydd','streak:2027-01-05','99998 01799064120000 4vgyzjpzfydd',4);
INSERT INTO "standings" VALUES('4vgyzjpzfydd','streak:2027-01-06','99998 01799064120000 4vgyzjpzfydd',4);
INSERT INTO "standings" VALUES('4vgyzjpzfydd','week:2027-01-04','6 1 00001 00011 000060000 2027-01-04 0000000004 1 4vgyzjpzfydd',4);
INSERT INTO "standings" VALUES('a69xjs206t2f','day:2027-01-04','bot 0 00010 00010 000020000 -000000000 0000000001 0 1mbg945g0k6ancnxap6 a69xjs206t2f',1);
INSERT INTO "standings" VALUES('a69xjs206t2f','streak:2027-01-04','bot 99998 01799064000000 a69xjs206t2f',1);
INSERT INTO "standings" VALUES('a69xjs206t2f','streak:2027-01-05','bot 99998 01799064000000 a69xjs206t2f',1);
INSERT INTO "standings" VALUES('a69xjs206t2f','streak:2027-01-06','bot 99998 01799064000000 a69xjs206t2f',1);
INSERT INTO "standings" VALUES('a69xjs206t2f','week:2027-01-04','bot 6 0 00000 00010 000020000 -000000000 2027-01-04 0000000001 0 a69xjs206t2f',1);
INSERT INTO "standings" VALUES('qyce27j0bkkt','day:2027-01-04','held 0 00010 00010 000020000 -000000000 0000000002 0 1mbg945g0hrh331rkzc qyce27j0bkkt',2);
INSERT INTO "standings" VALUES('qyce27j0bkkt','streak:2027-01-04','held 99998 01799064000000 qyce27j0bkkt',2);
INSERT INTO "standings" VALUES('qyce27j0bkkt','streak:2027-01-05','held 99998 01799064000000 qyce27j0bkkt',2);
INSERT INTO "standings" VALUES('qyce27j0bkkt','streak:2027-01-06','held 99998 01799064000000 qyce27j0bkkt',2);
INSERT INTO "standings" VALUES('qyce27j0bkkt','week:2027-01-04','held 6 0 00000 00010 000020000 -000000000 2027-01-04 0000000002 0 qyce27j0bkkt',2);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1m9t6s2g0t8e03bs12q',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg945g0k4zsxapvnd',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030z8jarvdzmw',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp0ga5kp1ahez',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp0q7ayxwebbg',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg980hgmwh12rnk7s',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg987jgm8qesqav3b',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98fs0nngehqe2kf',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98pbymh2h2g4vw7',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9aye6rw90gapnzp',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9bss689n7nnkzhp',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9bss6j648fnzhey',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9d8n6gewqj97m25',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e30yn42gh7kbsw',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e6xys0f42z1czd',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9excpbbv2b199sv',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('59c778fa0e60102c25b1bbfc6f796de1b27333285b2f82a95c53fb017cb70468','a69xjs206t2f',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('853c9274dad1bee9a3fe186e2f3e0a3630dd24f658433710f4d22fa4dd07cb45','4vgyzjpzfydd',1799064000000,NULL,1799064361150,NULL,NULL);
INSERT INTO "tokens" VALUES('8d437c0a726b7868c9bc9694b8854db44ce9047d5d69fa3bb563178d16ac3d15','7k2529xgpx40',1799064000000,NULL,1799064361150,NULL,NULL);
INSERT INTO "tokens" VALUES('a55272bf0fa76882533bba212ec63dd821ac075a8bc5688f8528ca107f103e46','qyce27j0bkkt',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('cd4662bffbc6653a2955b5682df5f15a4948a223998e956b179b1f397ba5ab3e','1pq8r28k1wtt',1799064000000,'Phone',1799064361150,NULL,NULL);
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
CREATE UNIQUE INDEX rushes_player ON rushes (player, number);
CREATE INDEX rushes_history ON rushes (player, id);
CREATE INDEX rushes_best ON rushes (player, score) WHERE finished = 1;
CREATE INDEX rushes_removed ON rushes (player) WHERE removed = 1;
CREATE INDEX rushes_running ON rushes (ends_at) WHERE finished = 0;
CREATE UNIQUE INDEX rush_boards_rush ON rush_boards (rush, number);
CREATE INDEX packed_standings_player ON packed_standings (player, week);
CREATE TRIGGER actions_packed BEFORE INSERT ON actions WHEN EXISTS (SELECT 1 FROM packed_logs WHERE game = NEW.game AND seq >= NEW.seq)
BEGIN SELECT RAISE(ABORT, 'that action is packed'); END;
COMMIT;
