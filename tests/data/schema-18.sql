BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',2,'pour',0,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',3,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',4,'pour',3,5,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',5,'pour',3,4,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',6,'pour',1,2,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',7,'pour',0,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',8,'pour',2,3,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',9,'pour',1,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g022ytjgd4rn',10,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',2,'pour',0,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',3,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',4,'pour',3,5,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',5,'pour',3,4,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',6,'pour',1,2,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',7,'pour',0,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',8,'pour',2,3,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',9,'pour',1,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g09y6cv1152m',10,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',1,'pour',0,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',2,'undo',NULL,NULL,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',3,'pour',0,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',4,'pour',0,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',5,'pour',2,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',6,'pour',3,5,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',7,'pour',3,4,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',8,'pour',1,2,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',9,'pour',0,1,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',10,'pour',2,3,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',11,'pour',1,2,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0d3dbazbp3c',12,'pour',3,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',1,'hint',0,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',2,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',3,'pour',0,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',4,'pour',2,0,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',5,'pour',2,4,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',6,'pour',1,2,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',7,'pour',4,1,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',8,'pour',0,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',9,'pour',2,0,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',10,'pour',3,4,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',11,'pour',3,5,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030vfs928snhw',12,'pour',3,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp02d1194xr3a',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp02d1194xr3a',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp02d1194xr3a',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp02d1194xr3a',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp02d1194xr3a',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp02d1194xr3a',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp09j5nyg4tkd',1,'pour',2,3,5,1799064120675);
INSERT INTO "actions" VALUES('1mbg97tp09j5nyg4tkd',2,'pour',1,2,4,1799064121500);
INSERT INTO "actions" VALUES('1mbg97tp09j5nyg4tkd',3,'pour',0,1,3,1799064122175);
INSERT INTO "actions" VALUES('1mbg97tp09j5nyg4tkd',4,'pour',0,3,2,1799064123000);
INSERT INTO "actions" VALUES('1mbg97tp09j5nyg4tkd',5,'pour',0,1,1,1799064123675);
INSERT INTO "actions" VALUES('1mbg97tp09j5nyg4tkd',6,'pour',3,0,0,1799064124500);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',1,'pour',0,3,8,1799064125310);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',2,'pour',0,4,7,1799064126300);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',3,'pour',1,0,6,1799064127110);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',4,'pour',1,4,5,1799064128100);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',5,'pour',3,1,4,1799064128910);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',6,'pour',2,4,3,1799064129900);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',7,'pour',2,1,2,1799064130710);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',8,'pour',2,4,1,1799064131700);
INSERT INTO "actions" VALUES('1mbg97z2mmz50azwacs',9,'pour',2,0,0,1799064132600);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',1,'pour',0,4,11,1799064133140);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',2,'pour',1,4,10,1799064133800);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',3,'pour',0,1,9,1799064134340);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',4,'pour',2,0,8,1799064135000);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',5,'pour',3,2,7,1799064135540);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',6,'pour',3,4,6,1799064136200);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',7,'pour',0,3,5,1799064136740);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',8,'pour',2,0,4,1799064137400);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',9,'pour',1,2,3,1799064137940);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',10,'pour',1,0,2,1799064138600);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',11,'pour',2,1,1,1799064139140);
INSERT INTO "actions" VALUES('1mbg986zrgtdxvwk0ad',12,'pour',3,2,0,1799064139800);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',1,'pour',2,4,13,1799064140475);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',2,'pour',0,5,12,1799064141300);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',3,'pour',1,5,11,1799064141975);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',4,'pour',1,2,10,1799064142800);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',5,'pour',1,4,9,1799064143475);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',6,'pour',2,1,8,1799064144300);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',7,'pour',3,4,7,1799064144975);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',8,'pour',3,5,6,1799064145800);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',9,'pour',0,2,5,1799064146475);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',10,'pour',0,5,4,1799064147300);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',11,'pour',2,0,3,1799064147975);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',12,'pour',3,0,2,1799064148800);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',13,'pour',2,1,1,1799064149475);
INSERT INTO "actions" VALUES('1mbg98e0rpvejz17b3q',14,'pour',4,3,0,1799064150300);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',1,'pour',1,5,14,1799064151110);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',2,'pour',1,6,13,1799064152100);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',3,'pour',4,6,12,1799064152910);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',4,'pour',0,1,11,1799064153900);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',5,'pour',0,6,10,1799064154710);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',6,'pour',2,4,9,1799064155700);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',7,'pour',2,5,8,1799064156510);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',8,'pour',0,2,7,1799064157500);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',9,'pour',3,2,6,1799064158310);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',10,'pour',3,0,5,1799064159300);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',11,'pour',4,0,4,1799064160110);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',12,'pour',3,1,3,1799064161100);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',13,'pour',4,1,2,1799064161910);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',14,'pour',2,3,1,1799064162900);
INSERT INTO "actions" VALUES('1mbg98r8wd3xqty6f5a',15,'pour',5,2,0,1799064163800);
INSERT INTO "actions" VALUES('1mbg995ergg1k46wer4',1,'end',NULL,NULL,11,1799064163800);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',1,'pour',0,4,11,1799064228600);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',2,'pour',0,5,10,1799064230800);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',3,'pour',3,5,9,1799064232600);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',4,'pour',3,4,8,1799064234800);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',5,'pour',1,3,7,1799064236600);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',6,'pour',1,0,6,1799064238800);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',7,'pour',2,0,5,1799064240600);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',8,'pour',2,4,4,1799064242800);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',9,'pour',1,5,3,1799064244600);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',10,'pour',3,1,2,1799064246800);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',11,'pour',2,5,1,1799064248600);
INSERT INTO "actions" VALUES('1mbg9b2zghzaj1pnfst',12,'pour',2,0,0,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',1,'pour',0,4,11,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',2,'pour',0,5,10,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',3,'pour',3,5,9,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',4,'pour',3,4,8,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',5,'pour',1,3,7,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',6,'pour',1,0,6,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',7,'pour',2,0,5,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',8,'pour',2,4,4,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',9,'pour',1,5,3,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',10,'pour',3,1,2,1799064250800);
INSERT INTO "actions" VALUES('1mbg9b2zgjk345326kr',11,'pour',2,5,1,1799064250800);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',1,'pour',2,4,10,1799064282600);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',2,'pour',0,5,9,1799064284800);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',3,'pour',0,2,8,1799064286600);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',4,'pour',1,0,7,1799064288800);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',5,'pour',1,4,6,1799064290600);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',6,'pour',3,4,5,1799064292800);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',7,'pour',1,5,4,1799064294600);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',8,'pour',1,0,3,1799064296800);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',9,'pour',3,5,2,1799064298600);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',10,'pour',2,3,1,1799064300800);
INSERT INTO "actions" VALUES('1mbg9c27g8g92wg679m',11,'pour',4,2,0,1799064302800);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',1,'pour',2,4,10,1799064260600);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',2,'pour',0,5,9,1799064262800);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',3,'pour',0,2,8,1799064264600);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',4,'pour',1,0,7,1799064266800);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',5,'pour',1,4,6,1799064268600);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',6,'pour',3,4,5,1799064270800);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',7,'pour',1,5,4,1799064272600);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',8,'pour',1,0,3,1799064274800);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',9,'pour',3,5,2,1799064276600);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',10,'pour',2,3,1,1799064278800);
INSERT INTO "actions" VALUES('1mbg9c27g93nbpa8xd7',11,'pour',4,2,0,1799064280800);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',1,'pour',0,4,10,1799064304600);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',2,'pour',0,5,9,1799064306800);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',3,'pour',1,0,8,1799064308600);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',4,'pour',1,4,7,1799064310800);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',5,'pour',1,0,6,1799064312600);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',6,'pour',3,1,5,1799064314800);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',7,'pour',2,5,4,1799064316600);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',8,'pour',2,0,3,1799064318800);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',9,'pour',4,2,2,1799064320600);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',10,'pour',3,5,1,1799064322800);
INSERT INTO "actions" VALUES('1mbg9dd6ggmb40npg8r',11,'pour',3,1,0,1799064324800);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',1,'pour',0,4,10,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',2,'pour',0,5,9,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',3,'pour',1,0,8,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',4,'pour',1,4,7,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',5,'pour',1,0,6,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',6,'pour',3,1,5,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',7,'pour',2,5,4,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',8,'pour',2,0,3,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',9,'pour',4,2,2,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',10,'pour',3,5,1,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e5kry1gq5962xr',11,'pour',3,1,0,1799064331550);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',1,'pour',0,4,10,1799064333350);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',2,'pour',0,5,9,1799064335550);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',3,'pour',3,5,8,1799064337350);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',4,'pour',0,4,7,1799064339550);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',5,'pour',1,0,6,1799064341350);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',6,'pour',2,4,5,1799064343550);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',7,'pour',1,5,4,1799064345350);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',8,'pour',1,0,3,1799064347550);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',9,'pour',2,5,2,1799064349350);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',10,'pour',2,3,1,1799064351550);
INSERT INTO "actions" VALUES('1mbg9e98y9257b319dh',11,'pour',4,2,0,1799064353550);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',1,'pour',1,4,11,1799064357000);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',2,'pour',0,1,10,1799064357550);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',3,'pour',0,4,9,1799064358000);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',4,'pour',0,5,8,1799064358550);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',5,'pour',2,0,7,1799064359000);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',6,'pour',3,0,6,1799064359550);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',7,'pour',2,5,5,1799064360000);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',8,'pour',3,2,4,1799064360550);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',9,'pour',4,2,3,1799064361000);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',10,'pour',1,3,2,1799064361550);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',11,'pour',1,5,1,1799064362000);
INSERT INTO "actions" VALUES('1mbg9f1p6b7esbdmdsz',12,'pour',3,1,0,1799064362550);
INSERT INTO "actions" VALUES('1mbg9fafeab2a7yc0d8',1,'pour',0,6,16,1799064365550);
INSERT INTO "actions" VALUES('1mbg9fafeab2a7yc0d8',2,'pour',1,7,15,1799064365550);
INSERT INTO "actions" VALUES('1mbg9fafeab2a7yc0d8',3,'pour',2,7,14,1799064365550);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('x79h1bxmfrsv','4q0qqr7egjmv','DCBB/ADBD/BDCC/ACAA/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('kd095cgqzp39','x79h1bxmfrsv');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('kd095cgqzp39',3,'1mbg9f1p6b7esbdmdsz');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(5,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 leaderboard:day:2026-12-14 leaderboard:week:2026-12-14 leaderboard:streak:2026-12-14 leaderboard:streak:2026-12-15 leaderboard:streak:2026-12-16');
INSERT INTO "changes" VALUES(6,'r3y0c4rb3bmg','player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(7,'r3y0c4rb3bmg','presence:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(8,'r3y0c4rb3bmg','player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(9,'r3y0c4rb3bmg','presence:f823775110054fe9');
INSERT INTO "changes" VALUES(10,'r3y0c4rb3bmg','presence:f604bef8e45b0cc4');
INSERT INTO "changes" VALUES(11,'r3y0c4rb3bmg','player:f604bef8e45b0cc4');
INSERT INTO "changes" VALUES(12,'r3y0c4rb3bmg','player:f604bef8e45b0cc4 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'r3y0c4rb3bmg','player:f823775110054fe9');
INSERT INTO "changes" VALUES(14,'r3y0c4rb3bmg','player:f823775110054fe9 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'r3y0c4rb3bmg','player:f823775110054fe9');
INSERT INTO "changes" VALUES(16,'r3y0c4rb3bmg','player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(17,'r3y0c4rb3bmg','player:f823775110054fe9 leaderboards');
INSERT INTO "changes" VALUES(18,'r3y0c4rb3bmg','blocked-words');
INSERT INTO "changes" VALUES(19,'r3y0c4rb3bmg','presence:f823775110054fe9');
INSERT INTO "changes" VALUES(20,'r3y0c4rb3bmg','player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(21,'r3y0c4rb3bmg','presence:f604bef8e45b0cc4');
INSERT INTO "changes" VALUES(22,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(23,'r3y0c4rb3bmg','player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(24,'r3y0c4rb3bmg','player:89c85ac93072f4fb leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(25,'r3y0c4rb3bmg','player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(26,'r3y0c4rb3bmg','rush:4q0qqr7egjmv');
INSERT INTO "changes" VALUES(27,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 rush:4q0qqr7egjmv');
INSERT INTO "changes" VALUES(28,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 rush:4q0qqr7egjmv');
INSERT INTO "changes" VALUES(29,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 rush:4q0qqr7egjmv');
INSERT INTO "changes" VALUES(30,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 rush:4q0qqr7egjmv');
INSERT INTO "changes" VALUES(31,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 rush:4q0qqr7egjmv');
INSERT INTO "changes" VALUES(32,'r3y0c4rb3bmg','game:1mbg995ergg1k46wer4 rush:4q0qqr7egjmv leaderboard:rush_best leaderboard:rush:2027-01-04 player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(33,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c');
INSERT INTO "changes" VALUES(34,'r3y0c4rb3bmg','player:4c755f9b953ed5c8');
INSERT INTO "changes" VALUES(35,'r3y0c4rb3bmg','player:4c755f9b953ed5c8 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(36,'r3y0c4rb3bmg','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:4c755f9b953ed5c8');
INSERT INTO "changes" VALUES(37,'r3y0c4rb3bmg','group:9ac56g3aqmem player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(38,'r3y0c4rb3bmg','presence:4c755f9b953ed5c8');
INSERT INTO "changes" VALUES(39,'r3y0c4rb3bmg','group:9ac56g3aqmem player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(40,'r3y0c4rb3bmg','group:9ac56g3aqmem player:1fc6dd84d6f2075c');
INSERT INTO "changes" VALUES(41,'r3y0c4rb3bmg','group:9ac56g3aqmem player:1fc6dd84d6f2075c');
INSERT INTO "changes" VALUES(42,'r3y0c4rb3bmg','group:9ac56g3aqmem');
INSERT INTO "changes" VALUES(43,'r3y0c4rb3bmg','group:9ac56g3aqmem');
INSERT INTO "changes" VALUES(44,'r3y0c4rb3bmg','event:6TY5KG player:1039eddc07e3b1b9 player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(45,'r3y0c4rb3bmg','event:U7YX4S player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(46,'r3y0c4rb3bmg','player:89c85ac93072f4fb event:U7YX4S');
INSERT INTO "changes" VALUES(47,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c event:U7YX4S');
INSERT INTO "changes" VALUES(48,'r3y0c4rb3bmg','event:U7YX4S event-listing:U7YX4S');
INSERT INTO "changes" VALUES(49,'r3y0c4rb3bmg','event:U7YX4S');
INSERT INTO "changes" VALUES(50,'r3y0c4rb3bmg','event:U7YX4S');
INSERT INTO "changes" VALUES(51,'r3y0c4rb3bmg','event:U7YX4S');
INSERT INTO "changes" VALUES(52,'r3y0c4rb3bmg','player:89c85ac93072f4fb event:U7YX4S');
INSERT INTO "changes" VALUES(53,'r3y0c4rb3bmg','event:U7YX4S');
INSERT INTO "changes" VALUES(54,'r3y0c4rb3bmg','event:U7YX4S events:round-end event-listing:U7YX4S');
INSERT INTO "changes" VALUES(55,'r3y0c4rb3bmg','player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(56,'r3y0c4rb3bmg','player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(57,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:89c85ac93072f4fb race:PGC87Q');
INSERT INTO "changes" VALUES(58,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:89c85ac93072f4fb race:PGC87Q');
INSERT INTO "changes" VALUES(59,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 race:PGC87Q');
INSERT INTO "changes" VALUES(60,'r3y0c4rb3bmg','player:89c85ac93072f4fb player:1039eddc07e3b1b9 leaderboard:rating race:PGC87Q');
INSERT INTO "changes" VALUES(61,'r3y0c4rb3bmg','player:89c85ac93072f4fb player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(62,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(63,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c');
INSERT INTO "changes" VALUES(64,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:1fc6dd84d6f2075c');
INSERT INTO "changes" VALUES(65,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(66,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:89c85ac93072f4fb');
INSERT INTO "changes" VALUES(67,'r3y0c4rb3bmg','player:89c85ac93072f4fb race:XBWYWD');
INSERT INTO "changes" VALUES(68,'r3y0c4rb3bmg','player:89c85ac93072f4fb race:XBWYWD');
INSERT INTO "changes" VALUES(69,'r3y0c4rb3bmg','player:89c85ac93072f4fb player:1039eddc07e3b1b9 race:XBWYWD');
INSERT INTO "changes" VALUES(70,'r3y0c4rb3bmg','player:89c85ac93072f4fb player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(71,'r3y0c4rb3bmg','player:89c85ac93072f4fb player:1039eddc07e3b1b9');
INSERT INTO "changes" VALUES(72,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c');
INSERT INTO "changes" VALUES(73,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c race:EWSNQF');
INSERT INTO "changes" VALUES(74,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c race:EWSNQF');
INSERT INTO "changes" VALUES(75,'r3y0c4rb3bmg','player:1fc6dd84d6f2075c race:EWSNQF');
INSERT INTO "changes" VALUES(76,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 race:79Y9GW');
INSERT INTO "changes" VALUES(77,'r3y0c4rb3bmg','player:89c85ac93072f4fb race:79Y9GW');
INSERT INTO "changes" VALUES(78,'r3y0c4rb3bmg','race:79Y9GW');
INSERT INTO "changes" VALUES(79,'r3y0c4rb3bmg','race:79Y9GW');
INSERT INTO "changes" VALUES(80,'r3y0c4rb3bmg','player:1039eddc07e3b1b9 player:89c85ac93072f4fb race:79Y9GW');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064365550,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CBDD/ACCA/CABB/ADDB/-/-',10,5);
INSERT INTO "dailies" VALUES('2026-12-14','easy','ABCA/DCCA/BBAD/BCDD/-/-',11,1);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'CBDD/ACCA/CABB/ADDB/-/-',1,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('kd095cgqzp39','1665724b1566a78b83b1f3b02dfc9f7419cad916a9113e2bcf803510f9b6c0dd',1799064965550);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('x79h1bxmfrsv',952,1,'nveb153cz496','ADBD/CAAA/BCCC/DDB/B/-',7,'blocks',930,4,3,-48);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('x79h1bxmfrsv','4q0qqr7egjmv','1mbg9e98y9257b319dh','ACDC/AADA/CBDC/BBBD/-/-','easy',1,1799669153550);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('U7YX4S',1,'x79h1bxmfrsv','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg9b2zghzaj1pnfst","points":900,"time_ms":24000,"moves":12}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('U7YX4S',2,'kd095cgqzp39','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg9b2zgjk345326kr","points":60,"sorted":3,"seq":11}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('6TY5KG','4q0qqr7egjmv');
INSERT INTO "event_hosts" VALUES('U7YX4S','4q0qqr7egjmv');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('6TY5KG','6TY5KG','9ac56g3aqmem',0,1799064223800,1799150623800,NULL,'{"code":"6TY5KG","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150623800,"repeat":"weekly"},"created_at":1799064223800,"series":"6TY5KG","scheduled_at":1799150623800,"version":1,"repeats":true}','4q0qqr7egjmv','6TY5KG',NULL);
INSERT INTO "events" VALUES('U7YX4S','U7YX4S',NULL,0,1799064223800,NULL,NULL,'{"code":"U7YX4S","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064223800,"series":"U7YX4S","state":"finished","version":10,"rounds":[{"starts_at":1799064226800,"deal":["BADD/CABC/BADB/CCDA/-/-",12,"easy",null],"closed_at":1799064250800}],"is_ending":true,"entries":2}','4q0qqr7egjmv','U7YX4S',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1m9t6s2g0k54ph0h19e',0,'4q0qqr7egjmv','easy','2026-12-14',11,11,12,0,60000,1797249660000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g022ytjgd4rn',0,'qjjkrqd87b4g','easy','2027-01-04',10,10,10,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g09y6cv1152m',0,'p5b4bwkfkqnk','easy','2027-01-04',10,10,10,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0d3dbazbp3c',0,'4q0qqr7egjmv','easy','2027-01-04',10,10,11,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg96030vfs928snhw',0,'x79h1bxmfrsv','easy','2027-01-04',10,11,11,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp02d1194xr3a',0,'4q0qqr7egjmv',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp09j5nyg4tkd',0,'4q0qqr7egjmv',NULL,NULL,6,6,6,0,4500,1799064124500,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97z2mmz50azwacs',0,'4q0qqr7egjmv',NULL,NULL,9,9,9,0,8100,1799064132600,NULL,0);
INSERT INTO "finishes" VALUES('1mbg986zrgtdxvwk0ad',0,'4q0qqr7egjmv',NULL,NULL,12,12,12,0,7200,1799064139800,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98e0rpvejz17b3q',0,'4q0qqr7egjmv',NULL,NULL,14,14,14,0,10500,1799064150300,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98r8wd3xqty6f5a',0,'4q0qqr7egjmv',NULL,NULL,15,15,15,0,13500,1799064163800,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9b2zghzaj1pnfst',0,'x79h1bxmfrsv','easy',NULL,12,12,12,0,24000,1799064250800,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9c27g8g92wg679m',0,'x79h1bxmfrsv','easy',NULL,11,11,11,0,44000,1799064302800,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9c27g93nbpa8xd7',0,'4q0qqr7egjmv','easy',NULL,11,11,11,0,22000,1799064280800,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9dd6ggmb40npg8r',0,'4q0qqr7egjmv','easy',NULL,11,11,11,0,22000,1799064324800,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9e5kry1gq5962xr',0,'x79h1bxmfrsv','easy',NULL,11,11,11,0,3750,1799064331550,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9e98y9257b319dh',0,'x79h1bxmfrsv','easy',NULL,11,11,11,0,22000,1799064353550,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9f1p6b7esbdmdsz',0,'kd095cgqzp39','easy',NULL,12,12,12,0,6000,1799064362550,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('9ac56g3aqmem','Tuesday club','M5GB4ASKN4JY','4q0qqr7egjmv','2026-09-01','2027-06-30','4q0qqr7egjmv');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('4q0qqr7egjmv','x79h1bxmfrsv',1,1799064302800);
INSERT INTO "friendships" VALUES('kd095cgqzp39','4q0qqr7egjmv',0,1799064302800);
INSERT INTO "friendships" VALUES('x79h1bxmfrsv','4q0qqr7egjmv',1,1799064302800);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1m9t6s2g0k54ph0h19e','4q0qqr7egjmv','daily','ABCA/DCCA/BBAD/BCDD/-/-',11,'easy','2026-12-14',NULL,1797249600000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g022ytjgd4rn','qjjkrqd87b4g','daily','CBDD/ACCA/CABB/ADDB/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g09y6cv1152m','p5b4bwkfkqnk','daily','CBDD/ACCA/CABB/ADDB/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0d3dbazbp3c','4q0qqr7egjmv','daily','CBDD/ACCA/CABB/ADDB/-/-',10,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030vfs928snhw','x79h1bxmfrsv','daily','CBDD/ACCA/CABB/ADDB/-/-',10,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp02d1194xr3a','4q0qqr7egjmv','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp09j5nyg4tkd','4q0qqr7egjmv','rush','BCBC/CCAA/AABB/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97z2mmz50azwacs','4q0qqr7egjmv','rush','ACBB/BCAA/ACBC/-/-',9,NULL,NULL,NULL,1799064124500,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg986zrgtdxvwk0ad','4q0qqr7egjmv','rush','BACD/CBCD/ACBA/ADDB/-/-',12,NULL,NULL,NULL,1799064132600,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98e0rpvejz17b3q','4q0qqr7egjmv','rush','CACA/BDBA/BCBD/DCAD/-/-',14,NULL,NULL,NULL,1799064139800,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98r8wd3xqty6f5a','4q0qqr7egjmv','rush','DCCB/BCEE/EDEA/DBAD/BAAC/-/-',15,NULL,NULL,NULL,1799064150300,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg995ergg1k46wer4','4q0qqr7egjmv','rush','BBBA/AECD/DCDD/CAAC/EBEE/-/-',11,NULL,NULL,NULL,1799064163800,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9b2zghzaj1pnfst','x79h1bxmfrsv','event','BADD/CABC/BADB/CCDA/-/-',12,'easy',NULL,NULL,1799064226800,1,1,'U7YX4S',1,0,0);
INSERT INTO "games" VALUES('1mbg9b2zgjk345326kr','kd095cgqzp39','event','BADD/CABC/BADB/CCDA/-/-',12,'easy',NULL,NULL,1799064226800,1,0,'U7YX4S',1,0,0);
INSERT INTO "games" VALUES('1mbg9c27g8g92wg679m','x79h1bxmfrsv','race','DDCA/DABD/BCCB/CAAB/-/-',11,'easy',NULL,'PGC87Q',1799064258800,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c27g93nbpa8xd7','4q0qqr7egjmv','race','DDCA/DABD/BCCB/CAAB/-/-',11,'easy',NULL,'PGC87Q',1799064258800,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9dd6ggmb40npg8r','4q0qqr7egjmv','duel','DCBB/ADBD/BDCC/ACAA/-/-',11,'easy',NULL,NULL,1799064302800,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e5kry1gq5962xr','x79h1bxmfrsv','race','DCBB/ADBD/BDCC/ACAA/-/-',11,'easy',NULL,'XBWYWD',1799064327800,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e98y9257b319dh','x79h1bxmfrsv','duel','ACDC/AADA/CBDC/BBBD/-/-',11,'easy',NULL,NULL,1799064331550,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f1p6b7esbdmdsz','kd095cgqzp39','race','DBCA/ABAC/CBBD/ACDD/-/-',12,'easy',NULL,'EWSNQF',1799064356550,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9fafeab2a7yc0d8','4q0qqr7egjmv','race','EFDE/AAAB/DCEB/DCAB/FBFF/CDEC/-/-',17,'medium',NULL,'79Y9GW',1799064365550,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9fafey0peg7dzn5','x79h1bxmfrsv','race','EFDE/AAAB/DCEB/DCAB/FBFF/CDEC/-/-',17,'medium',NULL,'79Y9GW',1799064365550,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('9ac56g3aqmem','4q0qqr7egjmv',1799064223800,NULL);
INSERT INTO "group_members" VALUES('9ac56g3aqmem','x79h1bxmfrsv',1799064223800,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('9ac56g3aqmem','kd095cgqzp39',1799064223800);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('4q0qqr7egjmv','x79h1bxmfrsv',1,1);
INSERT INTO "head_to_head" VALUES('x79h1bxmfrsv','4q0qqr7egjmv',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g09y6cv1152m','p5b4bwkfkqnk','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('4q0qqr7egjmv','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('ZABYNUEC',1,1798793828947,1,NULL,'appoint','4q0qqr7egjmv',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('VCFUB5W8',2,1799064000000,0,'4q0qqr7egjmv','rename','p5b4bwkfkqnk',NULL,NULL,'0 Violet Orca','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('f1566fba52gm',14);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('4q0qqr7egjmv','kd095cgqzp39','friend','','4p4t7wqzspzr',1799064302800,1801656302800,0,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('4q0qqr7egjmv','x79h1bxmfrsv','duel','','ss89m7vtpgq0',1799064353550,1799669153550,0,NULL,0,NULL,'1mbg9e98y9257b319dh','easy',NULL,0);
INSERT INTO "notices" VALUES('4q0qqr7egjmv','x79h1bxmfrsv','friend','','mj9maycqrz7m',1799064302800,1801656302800,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('4q0qqr7egjmv','x79h1bxmfrsv','result','XBWYWD','2t6h039hfa6q',1799064331550,1801656331550,0,NULL,0,'XBWYWD','1mbg9dd6ggmb40npg8r','easy',0,1);
INSERT INTO "notices" VALUES('x79h1bxmfrsv','4q0qqr7egjmv','result','XBWYWD','jrxz2p8yc07n',1799064331550,1801656331550,1,NULL,0,'XBWYWD','1mbg9dd6ggmb40npg8r','easy',1,1);
CREATE TABLE packed_logs (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, seq BIGINT NOT NULL, at BIGINT NOT NULL,
    actions BLOB NOT NULL, PRIMARY KEY (game, seq)
) WITHOUT ROWID;
INSERT INTO "packed_logs" VALUES('1m9t6s2g0k54ph0h19e',13,1797249660000,X'010001050B010100000CC0A907040005001400150021003100240035000200400032');
CREATE TABLE packed_standings (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, week TEXT NOT NULL, entries BLOB NOT NULL,
    PRIMARY KEY (week, player)
) WITHOUT ROWID;
INSERT INTO "packed_standings" VALUES('4q0qqr7egjmv','2026-12-14',X'C3E63A43433069040E693370701BC000504AC130D7B2C4ACD828DD20DBD4A420C320C3D03215577C58021D65686E696E646269668623E24C895568864B217A3A86861BC4DD28FE40F62AB29738B900');
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('jYFlUIrKlx41lKbHSriJJ3R-Qon2ApyUa8puxFZbocs','4q0qqr7egjmv','http://localhost:40677','pQECAyYgASFYICQFc9yTLmlrW7IgCBh0G-ArfwjY36dYu7fn-r-ir6cUIlgg17UVuXir74d6zjrC_6fFtvr8WIdAyddpjdNPUGSsH5g',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, streak BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('4q0qqr7egjmv','2026-12-14','1m9t6s2g0k54ph0h19e',0,1797249660000,1);
INSERT INTO "player_days" VALUES('4q0qqr7egjmv','2027-01-04','1mbg945g0d3dbazbp3c',0,1799064060000,1);
INSERT INTO "player_days" VALUES('kd095cgqzp39','2027-01-04',NULL,1,NULL,NULL);
INSERT INTO "player_days" VALUES('p5b4bwkfkqnk','2027-01-04','1mbg945g09y6cv1152m',0,1799064000000,1);
INSERT INTO "player_days" VALUES('qjjkrqd87b4g','2027-01-04','1mbg945g022ytjgd4rn',0,1799064000000,1);
INSERT INTO "player_days" VALUES('x79h1bxmfrsv','2027-01-04','1mbg96030vfs928snhw',0,1799064120000,1);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('4q0qqr7egjmv','Ada','ada',0,0,1,1799064000000,1799064365550,'ada',0,1,0,'4abxr26x1szf',NULL);
INSERT INTO "players" VALUES('kd095cgqzp39','Çelik','çelik',1,0,1,1799064000000,1799064365550,'c̦elik',0,0,0,'hqe9ab2btsm1',NULL);
INSERT INTO "players" VALUES('p5b4bwkfkqnk','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'x075n41qjyjm','Violet Orca');
INSERT INTO "players" VALUES('qjjkrqd87b4g','Bold Lemur','bold lemur',0,0,1,1799064000000,1799064000000,'bold Lernur',1,0,0,'hnx3c264qz8x',NULL);
INSERT INTO "players" VALUES('x79h1bxmfrsv','Bo','bo',0,0,1,1799064000000,1799064365550,'bo',0,0,0,'z145zdk2vwp2',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('4q0qqr7egjmv','f1566fba52gm');
INSERT INTO "presence" VALUES('kd095cgqzp39','f1566fba52gm');
INSERT INTO "presence" VALUES('x79h1bxmfrsv','f1566fba52gm');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(18,'y35y0c76gc71');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('4q0qqr7egjmv','79Y9GW');
INSERT INTO "race_mentions" VALUES('x79h1bxmfrsv','79Y9GW');
INSERT INTO "race_mentions" VALUES('kd095cgqzp39','EWSNQF');
INSERT INTO "race_mentions" VALUES('4q0qqr7egjmv','PGC87Q');
INSERT INTO "race_mentions" VALUES('x79h1bxmfrsv','PGC87Q');
INSERT INTO "race_mentions" VALUES('4q0qqr7egjmv','XBWYWD');
INSERT INTO "race_mentions" VALUES('x79h1bxmfrsv','XBWYWD');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
, full_races BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "racers" VALUES('4q0qqr7egjmv',2.76353894931404973087e+01,8.06590141354368,1,1799064302800,'79Y9GW','EFDE/AAAB/DCEB/DCAB/FBFF/CDEC/-/-',NULL,1);
INSERT INTO "racers" VALUES('kd095cgqzp39',NULL,NULL,0,0,NULL,NULL,NULL,0);
INSERT INTO "racers" VALUES('x79h1bxmfrsv',2.23646105068595026912e+01,8.06590141354368,1,1799064302800,'79Y9GW','EFDE/AAAB/DCEB/DCAB/FBFF/CDEC/-/-',NULL,1);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('PGC87Q',NULL,'{"code":"PGC87Q","size":"easy","daily":false,"expires_at":1799065155800,"quick":true,"seats":[{"player":"4q0qqr7egjmv","ready":true,"game":"1mbg9c27g93nbpa8xd7","place":1,"time_ms":22000,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"x79h1bxmfrsv","ready":true,"game":"1mbg9c27g8g92wg679m","place":2,"time_ms":44000,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064258800,"ends_at":1799064302800,"deal":["DDCA/DABD/BCCB/CAAB/-/-",11,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('XBWYWD',NULL,'{"code":"XBWYWD","size":"easy","daily":false,"expires_at":1799065224800,"last_joined_at":1799064324800,"seats":[{"player":"x79h1bxmfrsv","ready":true,"game":"1mbg9e5kry1gq5962xr","place":1,"time_ms":3750,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"ghost-XBWYWD","kind":"ghost","ready":true,"game":"XBWYWD-ghost","place":2,"final":{"moves":1,"pours":1,"fewest":11,"sorted":0},"ghost_of":"4q0qqr7egjmv","script":[[1,"pour",0,4,10,1800],[2,"pour",0,5,9,4000],[3,"pour",1,0,8,5800],[4,"pour",1,4,7,8000],[5,"pour",1,0,6,9800],[6,"pour",3,1,5,12000],[7,"pour",2,5,4,13800],[8,"pour",2,0,3,16000],[9,"pour",4,2,2,17800],[10,"pour",3,5,1,20000],[11,"pour",3,1,0,22000]]}],"revision":3,"state":"finished","starts_at":1799064327800,"ends_at":1799064331550,"deal":["DCBB/ADBD/BDCC/ACAA/-/-",11,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('EWSNQF',NULL,'{"code":"EWSNQF","size":"easy","daily":false,"expires_at":1799065253550,"last_joined_at":1799064353550,"seats":[{"player":"kd095cgqzp39","ready":true,"game":"1mbg9f1p6b7esbdmdsz","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-EWSNQF-3","kind":"bot","ready":true,"game":"EWSNQF-bot3","place":2,"final":{"moves":2,"pours":2,"fewest":12,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",1,4,11,2711],[2,"pour",0,1,10,4346],[3,"pour",0,4,9,6042],[4,"pour",0,5,8,7705],[5,"pour",3,0,7,9348],[6,"pour",2,0,6,11020],[7,"pour",3,4,5,12680],[8,"pour",2,5,4,14370],[9,"pour",4,2,3,16025],[10,"pour",1,3,2,17610],[11,"pour",1,5,1,19225],[12,"pour",3,1,0,20864]]}],"revision":3,"state":"finished","starts_at":1799064356550,"ends_at":1799064362550,"deal":["DBCA/ABAC/CBBD/ACDD/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('79Y9GW',1799064965550,'{"code":"79Y9GW","size":"medium","daily":false,"expires_at":1799065262550,"host":"4q0qqr7egjmv","last_joined_at":1799064362550,"seats":[{"player":"4q0qqr7egjmv","ready":true,"game":"1mbg9fafeab2a7yc0d8"},{"player":"x79h1bxmfrsv","ready":true,"game":"1mbg9fafey0peg7dzn5"}],"revision":5,"state":"running","starts_at":1799064365550,"ends_at":1799064965550,"deal":["EFDE/AAAB/DCEB/DCAB/FBFF/CDEC/-/-",17,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','4q0qqr7egjmv','x79h1bxmfrsv',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('4q0qqr7egjmv','d9333d1235d69a6fbdf3109a6cd13188d0eb8c40c272ee2f3755522a679c1cb0',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'9y7adk7avdvh');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'9y7adk7avdvh');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'9y7adk7avdvh');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'9y7adk7avdvh');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'9y7adk7avdvh');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('p5b4bwkfkqnk','1mbg945g09y6cv1152m','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('p5b4bwkfkqnk','1mbg945g09y6cv1152m','appeal',1799064000000,'p5b4bwkfkqnk','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('p5b4bwkfkqnk',NULL,'report',1799064000000,'x79h1bxmfrsv',NULL,'Violet Orca','VCFUB5W8');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, counted_ms BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('4q0qqr7egjmv','2026-12-14','1m9t6s2g0k54ph0h19e',11,11,12,0,60000,1,0,60000);
INSERT INTO "results" VALUES('4q0qqr7egjmv','2027-01-04','1mbg945g0d3dbazbp3c',10,10,11,0,60000,3,0,60000);
INSERT INTO "results" VALUES('p5b4bwkfkqnk','2027-01-04','1mbg945g09y6cv1152m',10,10,10,0,0,2,0,20000);
INSERT INTO "results" VALUES('qjjkrqd87b4g','2027-01-04','1mbg945g022ytjgd4rn',10,10,10,0,0,1,0,20000);
INSERT INTO "results" VALUES('x79h1bxmfrsv','2027-01-04','1mbg96030vfs928snhw',10,11,11,1,60000,4,0,60000);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('x79h1bxmfrsv','ADBD/CAAA/BCCC/DDB/B/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('x79h1bxmfrsv','CBDD/ACCA/CABB/ADDB/-/-','second_floor',1799236920000,'CBDD/ACCA/CABB/ADDB/-/-','easy','2027-01-04');
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "rush_boards" VALUES('1mbg97tp09j5nyg4tkd','1mbg97tp09j5nyg4tkd',1,6,0);
INSERT INTO "rush_boards" VALUES('1mbg97z2mmz50azwacs','1mbg97tp09j5nyg4tkd',2,9,0);
INSERT INTO "rush_boards" VALUES('1mbg986zrgtdxvwk0ad','1mbg97tp09j5nyg4tkd',3,12,0);
INSERT INTO "rush_boards" VALUES('1mbg98e0rpvejz17b3q','1mbg97tp09j5nyg4tkd',4,14,0);
INSERT INTO "rush_boards" VALUES('1mbg98r8wd3xqty6f5a','1mbg97tp09j5nyg4tkd',5,15,0);
INSERT INTO "rush_boards" VALUES('1mbg995ergg1k46wer4','1mbg97tp09j5nyg4tkd',6,0,0);
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) WITHOUT ROWID;
INSERT INTO "rushes" VALUES('1mbg97tp09j5nyg4tkd','4q0qqr7egjmv',1,'2027-01-04',1799064120000,1799064163800,0,'1mbg995ergg1k46wer4',6,56,0,0,1,0,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('4q0qqr7egjmv','79Y9GW','1mbg9fafeab2a7yc0d8','1mbg9fafeab2a7yc0d8',NULL);
INSERT INTO "seats" VALUES('4q0qqr7egjmv','PGC87Q','1mbg9c27g93nbpa8xd7','1mbg9c27g93nbpa8xd7',0);
INSERT INTO "seats" VALUES('kd095cgqzp39','EWSNQF','1mbg9f1p6b7esbdmdsz','1mbg9f1p6b7esbdmdsz',0);
INSERT INTO "seats" VALUES('x79h1bxmfrsv','79Y9GW','1mbg9fafey0peg7dzn5','1mbg9fafey0peg7dzn5',NULL);
INSERT INTO "seats" VALUES('x79h1bxmfrsv','PGC87Q','1mbg9c27g8g92wg679m','1mbg9c27g8g92wg679m',0);
INSERT INTO "seats" VALUES('x79h1bxmfrsv','XBWYWD','1mbg9e5kry1gq5962xr','1mbg9e5kry1gq5962xr',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1m9t6s2g0k54ph0h19e',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g022ytjgd4rn',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g09y6cv1152m',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0d3dbazbp3c',1,0,'0000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030vfs928snhw',1,0,'20000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('4q0qqr7egjmv','day:2027-01-04','0 00010 00011 000060000 0000000003 0 1mbg945g0d3dbazbp3c 4q0qqr7egjmv',3);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','rating','1 98394 01799064302800 4q0qqr7egjmv',1);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','rush:2027-01-04','99943 000 01799064163800 1mbg97tp09j5nyg4tkd 4q0qqr7egjmv',1);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','rush_best','99943 000 01799064163800 1mbg97tp09j5nyg4tkd 4q0qqr7egjmv',1);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','streak:2027-01-04','99998 01799064060000 4q0qqr7egjmv',3);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','streak:2027-01-05','99998 01799064060000 4q0qqr7egjmv',3);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','streak:2027-01-06','99998 01799064060000 4q0qqr7egjmv',3);
INSERT INTO "standings" VALUES('4q0qqr7egjmv','week:2027-01-04','6 0 00000 00011 000060000 2027-01-04 0000000003 0 4q0qqr7egjmv',3);
INSERT INTO "standings" VALUES('p5b4bwkfkqnk','day:2027-01-04','held 0 00010 00010 000020000 -000000000 0000000002 0 1mbg945g09y6cv1152m p5b4bwkfkqnk',2);
INSERT INTO "standings" VALUES('p5b4bwkfkqnk','streak:2027-01-04','held 99998 01799064000000 p5b4bwkfkqnk',2);
INSERT INTO "standings" VALUES('p5b4bwkfkqnk','streak:2027-01-05','held 99998 01799064000000 p5b4bwkfkqnk',2);
INSERT INTO "standings" VALUES('p5b4bwkfkqnk','streak:2027-01-06','held 99998 01799064000000 p5b4bwkfkqnk',2);
INSERT INTO "standings" VALUES('p5b4bwkfkqnk','week:2027-01-04','held 6 0 00000 00010 000020000 -000000000 2027-01-04 0000000002 0 p5b4bwkfkqnk',2);
INSERT INTO "standings" VALUES('qjjkrqd87b4g','day:2027-01-04','bot 0 00010 00010 000020000 -000000000 0000000001 0 1mbg945g022ytjgd4rn qjjkrqd87b4g',1);
INSERT INTO "standings" VALUES('qjjkrqd87b4g','streak:2027-01-04','bot 99998 01799064000000 qjjkrqd87b4g',1);
INSERT INTO "standings" VALUES('qjjkrqd87b4g','streak:2027-01-05','bot 99998 01799064000000 qjjkrqd87b4g',1);
INSERT INTO "standings" VALUES('qjjkrqd87b4g','streak:2027-01-06','bot 99998 01799064000000 qjjkrqd87b4g',1);
INSERT INTO "standings" VALUES('qjjkrqd87b4g','week:2027-01-04','bot 6 0 00000 00010 000020000 -000000000 2027-01-04 0000000001 0 qjjkrqd87b4g',1);
INSERT INTO "standings" VALUES('x79h1bxmfrsv','day:2027-01-04','1 00011 00011 000060000 0000000004 1 1mbg96030vfs928snhw x79h1bxmfrsv',4);
INSERT INTO "standings" VALUES('x79h1bxmfrsv','rating','1 98604 01799064302800 x79h1bxmfrsv',2);
INSERT INTO "standings" VALUES('x79h1bxmfrsv','streak:2027-01-04','99998 01799064120000 x79h1bxmfrsv',4);
INSERT INTO "standings" VALUES('x79h1bxmfrsv','streak:2027-01-05','99998 01799064120000 x79h1bxmfrsv',4);
INSERT INTO "standings" VALUES('x79h1bxmfrsv','streak:2027-01-06','99998 01799064120000 x79h1bxmfrsv',4);
INSERT INTO "standings" VALUES('x79h1bxmfrsv','week:2027-01-04','6 1 00001 00011 000060000 2027-01-04 0000000004 1 x79h1bxmfrsv',4);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1m9t6s2g0k54ph0h19e',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg945g0d3dbazbp3c',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030vfs928snhw',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp02d1194xr3a',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp09j5nyg4tkd',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97z2mmz50azwacs',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg986zrgtdxvwk0ad',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98e0rpvejz17b3q',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98r8wd3xqty6f5a',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9b2zghzaj1pnfst',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c27g8g92wg679m',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c27g93nbpa8xd7',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9dd6ggmb40npg8r',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e5kry1gq5962xr',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e98y9257b319dh',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9f1p6b7esbdmdsz',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('04943896b04c119b3df9eb7b95b9628651871b9e4e259698b713bd878d02d547','kd095cgqzp39',1799064000000,NULL,1799064365550,NULL,NULL);
INSERT INTO "tokens" VALUES('16a68f3f165ef9a25d221fbc5880552a35b5fc1a01d01462f34c17cb68de06f0','p5b4bwkfkqnk',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('866d582ad111bf88c27d1ddf0e48a8f074a31b8e94d7742dda31676674ab4b94','x79h1bxmfrsv',1799064000000,NULL,1799064365550,NULL,NULL);
INSERT INTO "tokens" VALUES('ccd5106b1aae10d2bc9026b51cbf40039ffbf3f3e7a87ea5a6c371351a00f7a3','4q0qqr7egjmv',1799064000000,'Phone',1799064365550,NULL,NULL);
INSERT INTO "tokens" VALUES('e6629b779cc67c34cc37534361f71dac4c6f717acbd1560cfa9591000f33a82a','qjjkrqd87b4g',1799064000000,NULL,1799064000000,NULL,NULL);
CREATE TABLE totals (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, name TEXT NOT NULL, version BIGINT NOT NULL,
    up_to TEXT NOT NULL, state BLOB, PRIMARY KEY (player, name)
);
INSERT INTO "totals" VALUES('4q0qqr7egjmv','sizes',0,'1mbcdh300',X'9181A4656173799500019301CDEA60CDEA609301CDEA60CDEA60C4081A1D4808E6D89801');
INSERT INTO "totals" VALUES('4q0qqr7egjmv','days',0,'1mbcdh300',X'949184A3646179AA323032362D31322D3134A467616D65B3316D397436733267306B353470683068313965A6736F72746564C3A66F6E5F706172C3909185A3646179AA323032362D31322D3134A66F6E5F706172C3A37061720BAA626573745F6D6F7665730BAC626573745F74696D655F6D73CDEA609192CD5141CD5141');
INSERT INTO "totals" VALUES('4q0qqr7egjmv','rushes',0,'1mbcdh300',X'93000090');
INSERT INTO "totals" VALUES('x79h1bxmfrsv','sizes',0,'1mbcdh300',X'9180');
INSERT INTO "totals" VALUES('x79h1bxmfrsv','days',0,'1mbcdh300',X'9490909090');
INSERT INTO "totals" VALUES('x79h1bxmfrsv','rushes',0,'1mbcdh300',X'93000090');
INSERT INTO "totals" VALUES('kd095cgqzp39','sizes',0,'1mbcdh300',X'9180');
INSERT INTO "totals" VALUES('kd095cgqzp39','days',0,'1mbcdh300',X'9490909090');
INSERT INTO "totals" VALUES('kd095cgqzp39','rushes',0,'1mbcdh300',X'93000090');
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
