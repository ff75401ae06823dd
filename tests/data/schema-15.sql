BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',2,'undo',NULL,NULL,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',3,'pour',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',4,'pour',3,5,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',5,'pour',3,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',6,'pour',0,3,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',7,'pour',0,5,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',8,'pour',3,0,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',9,'pour',1,3,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',10,'pour',2,3,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',11,'pour',1,5,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',12,'pour',1,0,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',13,'pour',3,1,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',14,'pour',2,5,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g01k9xfj8qsj',15,'pour',4,2,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',2,'pour',3,5,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',3,'pour',3,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',4,'pour',0,3,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',5,'pour',0,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',6,'pour',3,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',7,'pour',1,3,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',8,'pour',2,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',9,'pour',1,5,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',10,'pour',1,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',11,'pour',3,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',12,'pour',2,5,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g064eazme9df',13,'pour',4,2,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',2,'pour',3,5,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',3,'pour',3,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',4,'pour',0,3,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',5,'pour',0,5,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',6,'pour',3,0,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',7,'pour',1,3,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',8,'pour',2,3,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',9,'pour',1,5,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',10,'pour',1,0,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',11,'pour',3,1,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',12,'pour',2,5,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0bxevggf2dk',13,'pour',4,2,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',1,'hint',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',2,'pour',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',3,'pour',0,5,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',4,'pour',3,0,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',5,'pour',3,4,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',6,'pour',3,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',7,'pour',1,3,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',8,'pour',2,3,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',9,'pour',1,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',10,'pour',1,5,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',11,'pour',3,1,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',12,'pour',0,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',13,'pour',5,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',14,'pour',2,3,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg960302kpcd1gjrx',15,'pour',4,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp03j5nj9aetm',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp03j5nj9aetm',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp03j5nj9aetm',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp03j5nj9aetm',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp03j5nj9aetm',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp03j5nj9aetm',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',1,'pour',0,3,7,1799064120675);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',2,'pour',1,3,6,1799064121500);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',3,'pour',0,4,5,1799064122175);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',4,'pour',3,0,4,1799064123000);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',5,'pour',2,4,3,1799064123675);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',6,'pour',2,1,2,1799064124500);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',7,'pour',2,4,1,1799064125175);
INSERT INTO "actions" VALUES('1mbg97tp04wghm88pnc',8,'pour',2,1,0,1799064126000);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',1,'pour',0,3,8,1799064126810);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',2,'pour',2,0,7,1799064127800);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',3,'pour',2,3,6,1799064128610);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',4,'pour',1,2,5,1799064129600);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',5,'pour',1,3,4,1799064130410);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',6,'pour',0,1,3,1799064131400);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',7,'pour',2,0,2,1799064132210);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',8,'pour',1,2,1,1799064133200);
INSERT INTO "actions" VALUES('1mbg980hgd9vvthvef5',9,'pour',1,0,0,1799064134100);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',1,'pour',2,4,10,1799064134640);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',2,'pour',3,4,9,1799064135300);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',3,'pour',0,3,8,1799064135840);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',4,'pour',0,2,7,1799064136500);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',5,'pour',1,0,6,1799064137040);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',6,'pour',1,5,5,1799064137700);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',7,'pour',2,1,4,1799064138240);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',8,'pour',4,2,3,1799064138900);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',9,'pour',3,5,2,1799064139440);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',10,'pour',3,0,1,1799064140100);
INSERT INTO "actions" VALUES('1mbg988emt01wzqvezq',11,'pour',3,2,0,1799064140700);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',1,'pour',1,4,9,1799064141375);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',2,'pour',2,4,8,1799064142200);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',3,'pour',0,1,7,1799064142875);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',4,'pour',1,5,6,1799064143700);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',5,'pour',4,1,5,1799064144375);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',6,'pour',3,0,4,1799064145200);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',7,'pour',3,5,3,1799064145875);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',8,'pour',2,3,2,1799064146700);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',9,'pour',0,2,1,1799064147375);
INSERT INTO "actions" VALUES('1mbg98eww7xnwqdgsna',10,'pour',3,0,0,1799064148200);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',1,'pour',0,5,12,1799064149010);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',2,'pour',1,5,11,1799064150000);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',3,'pour',2,5,10,1799064150810);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',4,'pour',1,6,9,1799064151800);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',5,'pour',3,6,8,1799064152610);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',6,'pour',0,1,7,1799064153600);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',7,'pour',0,6,6,1799064154410);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',8,'pour',2,0,5,1799064155400);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',9,'pour',4,3,4,1799064156210);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',10,'pour',4,1,3,1799064157200);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',11,'pour',3,4,2,1799064158010);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',12,'pour',1,3,1,1799064159000);
INSERT INTO "actions" VALUES('1mbg98p78524qwa4k1q',13,'pour',1,0,0,1799064159900);
INSERT INTO "actions" VALUES('1mbg991mw5zfkmc0hvp',1,'end',NULL,NULL,13,1799064159900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',1,'pour',0,4,12,1799064224700);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',2,'pour',0,5,11,1799064226900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',3,'pour',1,5,10,1799064228700);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',4,'pour',2,0,9,1799064230900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',5,'pour',2,4,8,1799064232700);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',6,'pour',3,4,7,1799064234900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',7,'pour',1,2,6,1799064236700);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',8,'pour',0,1,5,1799064238900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',9,'pour',2,0,4,1799064240700);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',10,'pour',3,0,3,1799064242900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',11,'pour',4,2,2,1799064244700);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',12,'pour',3,5,1,1799064246900);
INSERT INTO "actions" VALUES('1mbg9az5m4pv8h26hnj',13,'pour',3,1,0,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',1,'pour',0,4,12,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',2,'pour',0,5,11,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',3,'pour',1,5,10,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',4,'pour',2,0,9,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',5,'pour',2,4,8,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',6,'pour',3,4,7,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',7,'pour',1,2,6,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',8,'pour',0,1,5,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',9,'pour',2,0,4,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',10,'pour',3,0,3,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',11,'pour',4,2,2,1799064248900);
INSERT INTO "actions" VALUES('1mbg9az5mbfe5m50ttg',12,'pour',3,5,1,1799064248900);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',1,'pour',2,4,9,1799064258700);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',2,'pour',3,4,8,1799064260900);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',3,'pour',0,2,7,1799064262700);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',4,'pour',2,5,6,1799064264900);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',5,'pour',0,2,5,1799064266700);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',6,'pour',1,0,4,1799064268900);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',7,'pour',1,5,3,1799064270700);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',8,'pour',1,0,2,1799064272900);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',9,'pour',3,5,1,1799064274700);
INSERT INTO "actions" VALUES('1mbg9c0c4a2m6dc9ek2',10,'pour',4,3,0,1799064276900);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',1,'pour',2,4,9,1799064278700);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',2,'pour',3,4,8,1799064280900);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',3,'pour',0,2,7,1799064282700);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',4,'pour',2,5,6,1799064284900);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',5,'pour',0,2,5,1799064286700);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',6,'pour',1,0,4,1799064288900);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',7,'pour',1,5,3,1799064290700);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',8,'pour',1,0,2,1799064292900);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',9,'pour',3,5,1,1799064294700);
INSERT INTO "actions" VALUES('1mbg9c0c4rknafzqjdq',10,'pour',4,3,0,1799064296900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',1,'pour',0,4,13,1799064298700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',2,'pour',0,5,12,1799064300900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',3,'pour',1,0,11,1799064302700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',4,'pour',1,4,10,1799064304900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',5,'pour',2,1,9,1799064306700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',6,'pour',2,4,8,1799064308900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',7,'pour',2,5,7,1799064310700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',8,'pour',4,2,6,1799064312900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',9,'pour',3,1,5,1799064314700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',10,'pour',3,5,4,1799064316900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',11,'pour',3,0,3,1799064318700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',12,'pour',1,3,2,1799064320900);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',13,'pour',0,1,1,1799064322700);
INSERT INTO "actions" VALUES('1mbg9d7e4hcddhq99xz',14,'pour',5,0,0,1799064324900);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',1,'pour',0,4,13,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',2,'pour',0,5,12,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',3,'pour',1,0,11,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',4,'pour',1,4,10,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',5,'pour',2,1,9,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',6,'pour',2,4,8,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',7,'pour',2,5,7,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',8,'pour',4,2,6,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',9,'pour',3,1,5,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',10,'pour',3,5,4,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',11,'pour',3,0,3,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',12,'pour',1,3,2,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',13,'pour',0,1,1,1799064332400);
INSERT INTO "actions" VALUES('1mbg9e5pwsskjp9thsy',14,'pour',5,0,0,1799064332400);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',1,'pour',1,4,9,1799064334200);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',2,'pour',3,4,8,1799064336400);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',3,'pour',0,1,7,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',4,'pour',0,3,6,1799064340400);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',5,'pour',0,5,5,1799064342200);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',6,'pour',2,0,4,1799064344400);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',7,'pour',2,3,3,1799064346200);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',8,'pour',4,2,2,1799064348400);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',9,'pour',1,5,1,1799064350200);
INSERT INTO "actions" VALUES('1mbg9ea3ggchej54gyc',10,'pour',1,0,0,1799064352400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',1,'pour',1,4,13,1799064355850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',2,'pour',0,5,12,1799064356400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',3,'pour',2,5,11,1799064356850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',4,'pour',1,0,10,1799064357400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',5,'pour',1,4,9,1799064357850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',6,'pour',0,1,8,1799064358400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',7,'pour',3,1,7,1799064358850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',8,'pour',0,4,6,1799064359400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',9,'pour',2,0,5,1799064359850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',10,'pour',3,0,4,1799064360400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',11,'pour',2,5,3,1799064360850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',12,'pour',2,0,2,1799064361400);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',13,'pour',3,5,1,1799064361850);
INSERT INTO "actions" VALUES('1mbg9f0j88rqe3mkw6f',14,'pour',4,3,0,1799064362400);
INSERT INTO "actions" VALUES('1mbg9faarh85tf6n9f6',1,'pour',3,6,15,1799064365400);
INSERT INTO "actions" VALUES('1mbg9faarh85tf6n9f6',2,'pour',4,6,14,1799064365400);
INSERT INTO "actions" VALUES('1mbg9faarh85tf6n9f6',3,'pour',1,4,13,1799064365400);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('45bqkgx981rk','1dsrppxfgz11','ACAD/CBDC/DADB/BCAB/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('2fhdbmwf9rwm','45bqkgx981rk');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('2fhdbmwf9rwm',3,'1mbg9f0j88rqe3mkw6f');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'jw6a33nbqzmh','presence:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(2,'jw6a33nbqzmh','presence:8077720c822d4c6d');
INSERT INTO "changes" VALUES(3,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(4,'jw6a33nbqzmh','presence:b6e1ddf267596035 presence:663dc52ef3c771da');
INSERT INTO "changes" VALUES(5,'jw6a33nbqzmh','presence:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(6,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(7,'jw6a33nbqzmh','presence:128f76ed1b699ac5');
INSERT INTO "changes" VALUES(8,'jw6a33nbqzmh','presence:d9e51c681034b726');
INSERT INTO "changes" VALUES(9,'jw6a33nbqzmh','player:d9e51c681034b726');
INSERT INTO "changes" VALUES(10,'jw6a33nbqzmh','player:d9e51c681034b726 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(11,'jw6a33nbqzmh','player:128f76ed1b699ac5');
INSERT INTO "changes" VALUES(12,'jw6a33nbqzmh','player:128f76ed1b699ac5 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'jw6a33nbqzmh','player:128f76ed1b699ac5');
INSERT INTO "changes" VALUES(14,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(15,'jw6a33nbqzmh','player:128f76ed1b699ac5 leaderboards');
INSERT INTO "changes" VALUES(16,'jw6a33nbqzmh','blocked-words');
INSERT INTO "changes" VALUES(17,'jw6a33nbqzmh','presence:128f76ed1b699ac5');
INSERT INTO "changes" VALUES(18,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(19,'jw6a33nbqzmh','presence:d9e51c681034b726');
INSERT INTO "changes" VALUES(20,'jw6a33nbqzmh','player:d629eaadc9c07b21 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(21,'jw6a33nbqzmh','player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(22,'jw6a33nbqzmh','player:8077720c822d4c6d leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(23,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(24,'jw6a33nbqzmh','rush:1dsrppxfgz11');
INSERT INTO "changes" VALUES(25,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(26,'jw6a33nbqzmh','game:1mbg97tp04wghm88pnc rush:1dsrppxfgz11');
INSERT INTO "changes" VALUES(27,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(28,'jw6a33nbqzmh','game:1mbg980hgd9vvthvef5 rush:1dsrppxfgz11');
INSERT INTO "changes" VALUES(29,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(30,'jw6a33nbqzmh','game:1mbg988emt01wzqvezq rush:1dsrppxfgz11');
INSERT INTO "changes" VALUES(31,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(32,'jw6a33nbqzmh','game:1mbg98eww7xnwqdgsna rush:1dsrppxfgz11');
INSERT INTO "changes" VALUES(33,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(34,'jw6a33nbqzmh','game:1mbg98p78524qwa4k1q rush:1dsrppxfgz11');
INSERT INTO "changes" VALUES(35,'jw6a33nbqzmh','game:1mbg991mw5zfkmc0hvp rush:1dsrppxfgz11 leaderboard:rush:2027-01-04 leaderboard:rush_best player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(36,'jw6a33nbqzmh','player:b6e1ddf267596035');
INSERT INTO "changes" VALUES(37,'jw6a33nbqzmh','player:663dc52ef3c771da');
INSERT INTO "changes" VALUES(38,'jw6a33nbqzmh','player:663dc52ef3c771da leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(39,'jw6a33nbqzmh','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:663dc52ef3c771da');
INSERT INTO "changes" VALUES(40,'jw6a33nbqzmh','group:fe79fm3s1ehx player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(41,'jw6a33nbqzmh','presence:663dc52ef3c771da');
INSERT INTO "changes" VALUES(42,'jw6a33nbqzmh','group:fe79fm3s1ehx player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(43,'jw6a33nbqzmh','group:fe79fm3s1ehx player:b6e1ddf267596035');
INSERT INTO "changes" VALUES(44,'jw6a33nbqzmh','group:fe79fm3s1ehx player:b6e1ddf267596035');
INSERT INTO "changes" VALUES(45,'jw6a33nbqzmh','group:fe79fm3s1ehx');
INSERT INTO "changes" VALUES(46,'jw6a33nbqzmh','group:fe79fm3s1ehx');
INSERT INTO "changes" VALUES(47,'jw6a33nbqzmh','event:73X4RZ player:d629eaadc9c07b21 player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(48,'jw6a33nbqzmh','event:XCBEXX player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(49,'jw6a33nbqzmh','player:8077720c822d4c6d event:XCBEXX');
INSERT INTO "changes" VALUES(50,'jw6a33nbqzmh','player:b6e1ddf267596035 event:XCBEXX');
INSERT INTO "changes" VALUES(51,'jw6a33nbqzmh','event:XCBEXX event-listing:XCBEXX');
INSERT INTO "changes" VALUES(52,'jw6a33nbqzmh','event:XCBEXX');
INSERT INTO "changes" VALUES(53,'jw6a33nbqzmh','event:XCBEXX');
INSERT INTO "changes" VALUES(54,'jw6a33nbqzmh','event:XCBEXX');
INSERT INTO "changes" VALUES(55,'jw6a33nbqzmh','player:8077720c822d4c6d event:XCBEXX');
INSERT INTO "changes" VALUES(56,'jw6a33nbqzmh','event:XCBEXX');
INSERT INTO "changes" VALUES(57,'jw6a33nbqzmh','event:XCBEXX events:round-end event-listing:XCBEXX');
INSERT INTO "changes" VALUES(58,'jw6a33nbqzmh','player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(59,'jw6a33nbqzmh','player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(60,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:8077720c822d4c6d race:HWN3N3');
INSERT INTO "changes" VALUES(61,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:8077720c822d4c6d race:HWN3N3');
INSERT INTO "changes" VALUES(62,'jw6a33nbqzmh','player:d629eaadc9c07b21 race:HWN3N3');
INSERT INTO "changes" VALUES(63,'jw6a33nbqzmh','player:8077720c822d4c6d player:d629eaadc9c07b21 leaderboard:rating race:HWN3N3');
INSERT INTO "changes" VALUES(64,'jw6a33nbqzmh','player:8077720c822d4c6d player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(65,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(66,'jw6a33nbqzmh','player:b6e1ddf267596035');
INSERT INTO "changes" VALUES(67,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:b6e1ddf267596035');
INSERT INTO "changes" VALUES(68,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(69,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:8077720c822d4c6d');
INSERT INTO "changes" VALUES(70,'jw6a33nbqzmh','player:8077720c822d4c6d race:FXQUFS');
INSERT INTO "changes" VALUES(71,'jw6a33nbqzmh','player:8077720c822d4c6d race:FXQUFS');
INSERT INTO "changes" VALUES(72,'jw6a33nbqzmh','player:8077720c822d4c6d player:d629eaadc9c07b21 race:FXQUFS');
INSERT INTO "changes" VALUES(73,'jw6a33nbqzmh','player:8077720c822d4c6d player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(74,'jw6a33nbqzmh','player:8077720c822d4c6d player:d629eaadc9c07b21');
INSERT INTO "changes" VALUES(75,'jw6a33nbqzmh','player:b6e1ddf267596035');
INSERT INTO "changes" VALUES(76,'jw6a33nbqzmh','player:b6e1ddf267596035 race:M6ZX6P');
INSERT INTO "changes" VALUES(77,'jw6a33nbqzmh','player:b6e1ddf267596035 race:M6ZX6P');
INSERT INTO "changes" VALUES(78,'jw6a33nbqzmh','player:b6e1ddf267596035 race:M6ZX6P');
INSERT INTO "changes" VALUES(79,'jw6a33nbqzmh','player:d629eaadc9c07b21 race:UJX93B');
INSERT INTO "changes" VALUES(80,'jw6a33nbqzmh','player:8077720c822d4c6d race:UJX93B');
INSERT INTO "changes" VALUES(81,'jw6a33nbqzmh','race:UJX93B');
INSERT INTO "changes" VALUES(82,'jw6a33nbqzmh','race:UJX93B');
INSERT INTO "changes" VALUES(83,'jw6a33nbqzmh','player:d629eaadc9c07b21 player:8077720c822d4c6d race:UJX93B');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064365400,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CACB/DCAD/BBAD/DCBA/-/-',13,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'CAC/DCAD/BBAD/DCBA/B/-',0,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('2fhdbmwf9rwm','22a0199c09c49af2273d4b76bb7fb85c2593c76c2384c0e989fdb71082fd0482',1799064965400);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('45bqkgx981rk',962,1,'z5h8vnw74nqe','ACD/ACCD/CADB/DBBA/B/-',10,'blocks',1020,1,0,-38);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('45bqkgx981rk','1dsrppxfgz11','1mbg9ea3ggchej54gyc','ACDC/ACCB/BDAA/DDBB/-/-','easy',1,1799669152400);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('XCBEXX',1,'45bqkgx981rk','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg9az5m4pv8h26hnj","points":892,"time_ms":26000,"moves":13}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('XCBEXX',2,'2fhdbmwf9rwm','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg9az5mbfe5m50ttg","points":60,"sorted":3,"seq":12}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('73X4RZ','1dsrppxfgz11');
INSERT INTO "event_hosts" VALUES('XCBEXX','1dsrppxfgz11');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('73X4RZ','73X4RZ','fe79fm3s1ehx',0,1799064219900,1799150619900,NULL,'{"code":"73X4RZ","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150619900,"repeat":"weekly"},"created_at":1799064219900,"series":"73X4RZ","scheduled_at":1799150619900,"version":1,"repeats":true}','1dsrppxfgz11','73X4RZ',NULL);
INSERT INTO "events" VALUES('XCBEXX','XCBEXX',NULL,0,1799064219900,NULL,NULL,'{"code":"XCBEXX","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064219900,"series":"XCBEXX","state":"finished","version":10,"rounds":[{"starts_at":1799064222900,"deal":["DCAB/CDAA/BDBC/CADB/-/-",13,"easy",null],"closed_at":1799064248900}],"is_ending":true,"entries":2}','1dsrppxfgz11','XCBEXX',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g01k9xfj8qsj',0,'1dsrppxfgz11','easy','2027-01-04',13,13,14,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg945g064eazme9df',0,'1s8fj5qz5cjh','easy','2027-01-04',13,13,13,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0bxevggf2dk',0,'rgn95qsgwdaj','easy','2027-01-04',13,13,13,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg960302kpcd1gjrx',0,'45bqkgx981rk','easy','2027-01-04',13,14,14,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp03j5nj9aetm',0,'1dsrppxfgz11',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp04wghm88pnc',0,'1dsrppxfgz11',NULL,NULL,8,8,8,0,6000,1799064126000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg980hgd9vvthvef5',0,'1dsrppxfgz11',NULL,NULL,9,9,9,0,8100,1799064134100,NULL,0);
INSERT INTO "finishes" VALUES('1mbg988emt01wzqvezq',0,'1dsrppxfgz11',NULL,NULL,11,11,11,0,6600,1799064140700,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98eww7xnwqdgsna',0,'1dsrppxfgz11',NULL,NULL,10,10,10,0,7500,1799064148200,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98p78524qwa4k1q',0,'1dsrppxfgz11',NULL,NULL,13,13,13,0,11700,1799064159900,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9az5m4pv8h26hnj',0,'45bqkgx981rk','easy',NULL,13,13,13,0,26000,1799064248900,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9c0c4a2m6dc9ek2',0,'1dsrppxfgz11','easy',NULL,10,10,10,0,20000,1799064276900,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9c0c4rknafzqjdq',0,'45bqkgx981rk','easy',NULL,10,10,10,0,40000,1799064296900,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9d7e4hcddhq99xz',0,'1dsrppxfgz11','easy',NULL,14,14,14,0,28000,1799064324900,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9e5pwsskjp9thsy',0,'45bqkgx981rk','easy',NULL,14,14,14,0,4500,1799064332400,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9ea3ggchej54gyc',0,'45bqkgx981rk','easy',NULL,10,10,10,0,20000,1799064352400,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9f0j88rqe3mkw6f',0,'2fhdbmwf9rwm','easy',NULL,14,14,14,0,7000,1799064362400,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('fe79fm3s1ehx','Tuesday club','CT2H9NB4TZ4Z','1dsrppxfgz11','2026-09-01','2027-06-30','1dsrppxfgz11');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('1dsrppxfgz11','45bqkgx981rk',1,1799064296900);
INSERT INTO "friendships" VALUES('2fhdbmwf9rwm','1dsrppxfgz11',0,1799064296900);
INSERT INTO "friendships" VALUES('45bqkgx981rk','1dsrppxfgz11',1,1799064296900);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g01k9xfj8qsj','1dsrppxfgz11','daily','CACB/DCAD/BBAD/DCBA/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g064eazme9df','1s8fj5qz5cjh','daily','CACB/DCAD/BBAD/DCBA/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0bxevggf2dk','rgn95qsgwdaj','daily','CACB/DCAD/BBAD/DCBA/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg960302kpcd1gjrx','45bqkgx981rk','daily','CACB/DCAD/BBAD/DCBA/-/-',13,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp03j5nj9aetm','1dsrppxfgz11','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp04wghm88pnc','1dsrppxfgz11','rush','CBBC/AACC/ABAB/-/-',8,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg980hgd9vvthvef5','1dsrppxfgz11','rush','BCAA/BCAB/CBAC/-/-',9,NULL,NULL,NULL,1799064126000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg988emt01wzqvezq','1dsrppxfgz11','rush','BBDC/DCCB/ADDA/ABCA/-/-',11,NULL,NULL,NULL,1799064134100,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98eww7xnwqdgsna','1dsrppxfgz11','rush','BBDA/CACC/DDBC/BAAD/-/-',10,NULL,NULL,NULL,1799064140700,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98p78524qwa4k1q','1dsrppxfgz11','rush','EADB/EDAB/EEBB/DCAA/CCDC/-/-',13,NULL,NULL,NULL,1799064148200,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg991mw5zfkmc0hvp','1dsrppxfgz11','rush','EDCB/CEEC/DBDD/BABA/AAEC/-/-',13,NULL,NULL,NULL,1799064159900,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9az5m4pv8h26hnj','45bqkgx981rk','event','DCAB/CDAA/BDBC/CADB/-/-',13,'easy',NULL,NULL,1799064222900,1,1,'XCBEXX',1,0,0);
INSERT INTO "games" VALUES('1mbg9az5mbfe5m50ttg','2fhdbmwf9rwm','event','DCAB/CDAA/BDBC/CADB/-/-',13,'easy',NULL,NULL,1799064222900,1,0,'XCBEXX',1,0,0);
INSERT INTO "games" VALUES('1mbg9c0c4a2m6dc9ek2','1dsrppxfgz11','race','DBBA/DADD/BBAC/CCAC/-/-',10,'easy',NULL,'HWN3N3',1799064256900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c0c4rknafzqjdq','45bqkgx981rk','race','DBBA/DADD/BBAC/CCAC/-/-',10,'easy',NULL,'HWN3N3',1799064256900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9d7e4hcddhq99xz','1dsrppxfgz11','duel','ACAD/CBDC/DADB/BCAB/-/-',14,'easy',NULL,NULL,1799064296900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e5pwsskjp9thsy','45bqkgx981rk','race','ACAD/CBDC/DADB/BCAB/-/-',14,'easy',NULL,'FXQUFS',1799064327900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ea3ggchej54gyc','45bqkgx981rk','duel','ACDC/ACCB/BDAA/DDBB/-/-',10,'easy',NULL,NULL,1799064332400,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f0j88rqe3mkw6f','2fhdbmwf9rwm','race','BADC/DADA/BCBC/ACBD/-/-',14,'easy',NULL,'M6ZX6P',1799064355400,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9faarh85tf6n9f6','1dsrppxfgz11','race','AAAF/BCBC/FEEA/BDED/FCDD/CFEB/-/-',16,'medium',NULL,'UJX93B',1799064365400,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9faark0r4kd6vv4','45bqkgx981rk','race','AAAF/BCBC/FEEA/BDED/FCDD/CFEB/-/-',16,'medium',NULL,'UJX93B',1799064365400,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('fe79fm3s1ehx','1dsrppxfgz11',1799064219900,NULL);
INSERT INTO "group_members" VALUES('fe79fm3s1ehx','45bqkgx981rk',1799064219900,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('fe79fm3s1ehx','2fhdbmwf9rwm',1799064219900);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('1dsrppxfgz11','45bqkgx981rk',1,1);
INSERT INTO "head_to_head" VALUES('45bqkgx981rk','1dsrppxfgz11',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0bxevggf2dk','rgn95qsgwdaj','too_fast',1799064000000);
CREATE TABLE "leaderboards" (name TEXT PRIMARY KEY, version BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "leaderboards" VALUES('day:2027-01-04',6);
INSERT INTO "leaderboards" VALUES('rating',2);
INSERT INTO "leaderboards" VALUES('rush:2027-01-04',1);
INSERT INTO "leaderboards" VALUES('rush_best',1);
INSERT INTO "leaderboards" VALUES('streak:2027-01-04',6);
INSERT INTO "leaderboards" VALUES('streak:2027-01-05',6);
INSERT INTO "leaderboards" VALUES('streak:2027-01-06',6);
INSERT INTO "leaderboards" VALUES('week:2027-01-04',6);
CREATE TABLE level_stars (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    stars TEXT NOT NULL, last_level BIGINT NOT NULL, stars_before BIGINT NOT NULL
);
INSERT INTO "level_stars" VALUES('1dsrppxfgz11','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('HDZTFQGS',1,1798780502951,1,NULL,'appoint','1dsrppxfgz11',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('4FVEK2XM',2,1799064000000,0,'1dsrppxfgz11','rename','rgn95qsgwdaj',NULL,NULL,'0 Brisk Orca','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('qbp1ymssad7a',10);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('1dsrppxfgz11','2fhdbmwf9rwm','friend','','wthdjtmyw7yn',1799064296900,1801656296900,0,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('1dsrppxfgz11','45bqkgx981rk','duel','','vfphkrbpfyfy',1799064352400,1799669152400,0,NULL,0,NULL,'1mbg9ea3ggchej54gyc','easy',NULL,0);
INSERT INTO "notices" VALUES('1dsrppxfgz11','45bqkgx981rk','friend','','1mnte8qy9ehj',1799064296900,1801656296900,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('1dsrppxfgz11','45bqkgx981rk','result','FXQUFS','p2w1yjc9r9gw',1799064332400,1801656332400,0,NULL,0,'FXQUFS','1mbg9d7e4hcddhq99xz','easy',0,1);
INSERT INTO "notices" VALUES('45bqkgx981rk','1dsrppxfgz11','result','FXQUFS','tdmq9k6z0ghz',1799064332400,1801656332400,1,NULL,0,'FXQUFS','1mbg9d7e4hcddhq99xz','easy',1,1);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('4r6-8opgYsyl2LdiIq8FXAIYAKydeCMHbjeRbqHBruM','1dsrppxfgz11','http://localhost:44893','pQECAyYgASFYIKnrHGUJk6r3bRx8zFGGE5LbEvNVYCyLKgNjwbFNqpy4IlggqN-CgN4-aOvyzr0x2dpP0p56GHLA5pHprqjQ2kzFTWw',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('1dsrppxfgz11','2027-01-04','1mbg945g01k9xfj8qsj',0,1799064060000);
INSERT INTO "player_days" VALUES('1s8fj5qz5cjh','2027-01-04','1mbg945g064eazme9df',0,1799064000000);
INSERT INTO "player_days" VALUES('2fhdbmwf9rwm','2027-01-04',NULL,1,NULL);
INSERT INTO "player_days" VALUES('45bqkgx981rk','2027-01-04','1mbg960302kpcd1gjrx',0,1799064120000);
INSERT INTO "player_days" VALUES('rgn95qsgwdaj','2027-01-04','1mbg945g0bxevggf2dk',0,1799064000000);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('1dsrppxfgz11','Ada','ada',0,0,1,1799064000000,1799064365400,'ada',0,1,0,'t132z5cmzzxs',NULL);
INSERT INTO "players" VALUES('1s8fj5qz5cjh','Golden Hare','golden hare',0,0,1,1799064000000,1799064000000,'golden hare',1,0,0,'b00czatbgwa3',NULL);
INSERT INTO "players" VALUES('2fhdbmwf9rwm','Çelik','çelik',1,0,1,1799064000000,1799064365400,'c̦elik',0,0,0,'beade4gdhmgz',NULL);
INSERT INTO "players" VALUES('45bqkgx981rk','Bo','bo',0,0,1,1799064000000,1799064365400,'bo',0,0,0,'g15vj8hnxg84',NULL);
INSERT INTO "players" VALUES('rgn95qsgwdaj','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'qbh2tz3ska6g','Brisk Orca');
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('1dsrppxfgz11','qbp1ymssad7a');
INSERT INTO "presence" VALUES('2fhdbmwf9rwm','qbp1ymssad7a');
INSERT INTO "presence" VALUES('45bqkgx981rk','qbp1ymssad7a');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(15,'xgk5rdgprs3k');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('1dsrppxfgz11','FXQUFS');
INSERT INTO "race_mentions" VALUES('45bqkgx981rk','FXQUFS');
INSERT INTO "race_mentions" VALUES('1dsrppxfgz11','HWN3N3');
INSERT INTO "race_mentions" VALUES('45bqkgx981rk','HWN3N3');
INSERT INTO "race_mentions" VALUES('2fhdbmwf9rwm','M6ZX6P');
INSERT INTO "race_mentions" VALUES('1dsrppxfgz11','UJX93B');
INSERT INTO "race_mentions" VALUES('45bqkgx981rk','UJX93B');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) WITHOUT ROWID;
INSERT INTO "racers" VALUES('1dsrppxfgz11',2.76353894931404973087e+01,8.06590141354368,1,1799064296900,'UJX93B','AAAF/BCBC/FEEA/BDED/FCDD/CFEB/-/-',NULL);
INSERT INTO "racers" VALUES('2fhdbmwf9rwm',NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "racers" VALUES('45bqkgx981rk',2.23646105068595026912e+01,8.06590141354368,1,1799064296900,'UJX93B','AAAF/BCBC/FEEA/BDED/FCDD/CFEB/-/-',NULL);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('HWN3N3',NULL,'{"code":"HWN3N3","size":"easy","daily":false,"expires_at":1799065153900,"quick":true,"seats":[{"player":"1dsrppxfgz11","ready":true,"game":"1mbg9c0c4a2m6dc9ek2","place":1,"time_ms":20000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"45bqkgx981rk","ready":true,"game":"1mbg9c0c4rknafzqjdq","place":2,"time_ms":40000,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064256900,"ends_at":1799064296900,"deal":["DBBA/DADD/BBAC/CCAC/-/-",10,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('FXQUFS',NULL,'{"code":"FXQUFS","size":"easy","daily":false,"expires_at":1799065224900,"last_joined_at":1799064324900,"seats":[{"player":"45bqkgx981rk","ready":true,"game":"1mbg9e5pwsskjp9thsy","place":1,"time_ms":4500,"final":{"moves":14,"pours":14,"fewest":14,"sorted":4}},{"player":"ghost-FXQUFS","kind":"ghost","ready":true,"game":"FXQUFS-ghost","place":2,"final":{"moves":2,"pours":2,"fewest":14,"sorted":0},"ghost_of":"1dsrppxfgz11","script":[[1,"pour",0,4,13,1800],[2,"pour",0,5,12,4000],[3,"pour",1,0,11,5800],[4,"pour",1,4,10,8000],[5,"pour",2,1,9,9800],[6,"pour",2,4,8,12000],[7,"pour",2,5,7,13800],[8,"pour",4,2,6,16000],[9,"pour",3,1,5,17800],[10,"pour",3,5,4,20000],[11,"pour",3,0,3,21800],[12,"pour",1,3,2,24000],[13,"pour",0,1,1,25800],[14,"pour",5,0,0,28000]]}],"revision":3,"state":"finished","starts_at":1799064327900,"ends_at":1799064332400,"deal":["ACAD/CBDC/DADB/BCAB/-/-",14,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('M6ZX6P',NULL,'{"code":"M6ZX6P","size":"easy","daily":false,"expires_at":1799065252400,"last_joined_at":1799064352400,"seats":[{"player":"2fhdbmwf9rwm","ready":true,"game":"1mbg9f0j88rqe3mkw6f","place":1,"time_ms":7000,"final":{"moves":14,"pours":14,"fewest":14,"sorted":4}},{"player":"bot-M6ZX6P-3","kind":"bot","ready":true,"game":"M6ZX6P-bot3","place":2,"final":{"moves":3,"pours":3,"fewest":14,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",2,4,13,3176],[2,"pour",0,4,12,5178],[3,"pour",3,0,11,6937],[4,"pour",2,3,10,8641],[5,"pour",2,4,9,10406],[6,"pour",3,2,8,12395],[7,"pour",3,4,7,14172],[8,"pour",1,3,6,16044],[9,"pour",1,5,5,17892],[10,"pour",0,5,4,19661],[11,"pour",1,3,3,21440],[12,"pour",5,1,2,23319],[13,"pour",0,3,1,25121],[14,"pour",2,0,0,26924]]}],"revision":3,"state":"finished","starts_at":1799064355400,"ends_at":1799064362400,"deal":["BADC/DADA/BCBC/ACBD/-/-",14,"easy",null]}',NULL);
INSERT INTO "races" VALUES('UJX93B',1799064965400,'{"code":"UJX93B","size":"medium","daily":false,"expires_at":1799065262400,"host":"1dsrppxfgz11","last_joined_at":1799064362400,"seats":[{"player":"1dsrppxfgz11","ready":true,"game":"1mbg9faarh85tf6n9f6"},{"player":"45bqkgx981rk","ready":true,"game":"1mbg9faark0r4kd6vv4"}],"revision":5,"state":"running","starts_at":1799064365400,"ends_at":1799064965400,"deal":["AAAF/BCBC/FEEA/BDED/FCDD/CFEB/-/-",16,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','1dsrppxfgz11','45bqkgx981rk',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('1dsrppxfgz11','a1f453a21f4636037d63808b7f04372436fd1a25ea06f316683509d0cff9f972',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'cgftzvheg5qp');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'cgftzvheg5qp');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'cgftzvheg5qp');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'cgftzvheg5qp');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'cgftzvheg5qp');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('rgn95qsgwdaj','1mbg945g0bxevggf2dk','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('rgn95qsgwdaj','1mbg945g0bxevggf2dk','appeal',1799064000000,'rgn95qsgwdaj','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('rgn95qsgwdaj',NULL,'report',1799064000000,'45bqkgx981rk',NULL,'Brisk Orca','4FVEK2XM');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, counted_ms BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('1dsrppxfgz11','2027-01-04','1mbg945g01k9xfj8qsj',13,13,14,0,60000,3,0,60000);
INSERT INTO "results" VALUES('1s8fj5qz5cjh','2027-01-04','1mbg945g064eazme9df',13,13,13,0,0,1,0,26000);
INSERT INTO "results" VALUES('45bqkgx981rk','2027-01-04','1mbg960302kpcd1gjrx',13,14,14,1,60000,4,0,60000);
INSERT INTO "results" VALUES('rgn95qsgwdaj','2027-01-04','1mbg945g0bxevggf2dk',13,13,13,0,0,2,0,26000);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('45bqkgx981rk','ACD/ACCD/CADB/DBBA/B/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('45bqkgx981rk','CAC/DCAD/BBAD/DCBA/B/-','second_floor',1799236920000,'CACB/DCAD/BBAD/DCBA/-/-','easy','2027-01-04');
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "rush_boards" VALUES('1mbg97tp04wghm88pnc','1mbg97tp04wghm88pnc',1,8,0);
INSERT INTO "rush_boards" VALUES('1mbg980hgd9vvthvef5','1mbg97tp04wghm88pnc',2,9,0);
INSERT INTO "rush_boards" VALUES('1mbg988emt01wzqvezq','1mbg97tp04wghm88pnc',3,11,0);
INSERT INTO "rush_boards" VALUES('1mbg98eww7xnwqdgsna','1mbg97tp04wghm88pnc',4,10,0);
INSERT INTO "rush_boards" VALUES('1mbg98p78524qwa4k1q','1mbg97tp04wghm88pnc',5,13,0);
INSERT INTO "rush_boards" VALUES('1mbg991mw5zfkmc0hvp','1mbg97tp04wghm88pnc',6,0,0);
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) WITHOUT ROWID;
INSERT INTO "rushes" VALUES('1mbg97tp04wghm88pnc','1dsrppxfgz11',1,'2027-01-04',1799064120000,1799064159900,0,'1mbg991mw5zfkmc0hvp',6,51,0,0,1,0,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('1dsrppxfgz11','HWN3N3','1mbg9c0c4a2m6dc9ek2','1mbg9c0c4a2m6dc9ek2',0);
INSERT INTO "seats" VALUES('1dsrppxfgz11','UJX93B','1mbg9faarh85tf6n9f6','1mbg9faarh85tf6n9f6',NULL);
INSERT INTO "seats" VALUES('2fhdbmwf9rwm','M6ZX6P','1mbg9f0j88rqe3mkw6f','1mbg9f0j88rqe3mkw6f',0);
INSERT INTO "seats" VALUES('45bqkgx981rk','FXQUFS','1mbg9e5pwsskjp9thsy','1mbg9e5pwsskjp9thsy',0);
INSERT INTO "seats" VALUES('45bqkgx981rk','HWN3N3','1mbg9c0c4rknafzqjdq','1mbg9c0c4rknafzqjdq',0);
INSERT INTO "seats" VALUES('45bqkgx981rk','UJX93B','1mbg9faark0r4kd6vv4','1mbg9faark0r4kd6vv4',NULL);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g01k9xfj8qsj',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g064eazme9df',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0bxevggf2dk',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg960302kpcd1gjrx',1,0,'02000000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('1dsrppxfgz11','day:2027-01-04','0 00013 00014 000060000 0000000003 0 1mbg945g01k9xfj8qsj 1dsrppxfgz11',3);
INSERT INTO "standings" VALUES('1dsrppxfgz11','rating','98394 01799064296900 1 1dsrppxfgz11',1);
INSERT INTO "standings" VALUES('1dsrppxfgz11','rush:2027-01-04','99948 000 01799064159900 1mbg97tp04wghm88pnc 1dsrppxfgz11',1);
INSERT INTO "standings" VALUES('1dsrppxfgz11','rush_best','99948 000 01799064159900 1mbg97tp04wghm88pnc 1dsrppxfgz11',1);
INSERT INTO "standings" VALUES('1dsrppxfgz11','streak:2027-01-04','99998 01799064060000 1dsrppxfgz11',3);
INSERT INTO "standings" VALUES('1dsrppxfgz11','streak:2027-01-05','99998 01799064060000 1dsrppxfgz11',3);
INSERT INTO "standings" VALUES('1dsrppxfgz11','streak:2027-01-06','99998 01799064060000 1dsrppxfgz11',3);
INSERT INTO "standings" VALUES('1dsrppxfgz11','week:2027-01-04','6 0 00000 00014 000060000 2027-01-04 0000000003 0 1dsrppxfgz11',3);
INSERT INTO "standings" VALUES('1s8fj5qz5cjh','day:2027-01-04','bot 0 00013 00013 000026000 -000000000 0000000001 0 1mbg945g064eazme9df 1s8fj5qz5cjh',1);
INSERT INTO "standings" VALUES('1s8fj5qz5cjh','streak:2027-01-04','bot 99998 01799064000000 1s8fj5qz5cjh',1);
INSERT INTO "standings" VALUES('1s8fj5qz5cjh','streak:2027-01-05','bot 99998 01799064000000 1s8fj5qz5cjh',1);
INSERT INTO "standings" VALUES('1s8fj5qz5cjh','streak:2027-01-06','bot 99998 01799064000000 1s8fj5qz5cjh',1);
INSERT INTO "standings" VALUES('1s8fj5qz5cjh','week:2027-01-04','bot 6 0 00000 00013 000026000 -000000000 2027-01-04 0000000001 0 1s8fj5qz5cjh',1);
INSERT INTO "standings" VALUES('45bqkgx981rk','day:2027-01-04','1 00014 00014 000060000 0000000004 1 1mbg960302kpcd1gjrx 45bqkgx981rk',4);
INSERT INTO "standings" VALUES('45bqkgx981rk','rating','98604 01799064296900 1 45bqkgx981rk',2);
INSERT INTO "standings" VALUES('45bqkgx981rk','streak:2027-01-04','99998 01799064120000 45bqkgx981rk',4);
INSERT INTO "standings" VALUES('45bqkgx981rk','streak:2027-01-05','99998 01799064120000 45bqkgx981rk',4);
INSERT INTO "standings" VALUES('45bqkgx981rk','streak:2027-01-06','99998 01799064120000 45bqkgx981rk',4);
INSERT INTO "standings" VALUES('45bqkgx981rk','week:2027-01-04','6 1 00001 00014 000060000 2027-01-04 0000000004 1 45bqkgx981rk',4);
INSERT INTO "standings" VALUES('rgn95qsgwdaj','day:2027-01-04','held 0 00013 00013 000026000 -000000000 0000000002 0 1mbg945g0bxevggf2dk rgn95qsgwdaj',2);
INSERT INTO "standings" VALUES('rgn95qsgwdaj','streak:2027-01-04','held 99998 01799064000000 rgn95qsgwdaj',2);
INSERT INTO "standings" VALUES('rgn95qsgwdaj','streak:2027-01-05','held 99998 01799064000000 rgn95qsgwdaj',2);
INSERT INTO "standings" VALUES('rgn95qsgwdaj','streak:2027-01-06','held 99998 01799064000000 rgn95qsgwdaj',2);
INSERT INTO "standings" VALUES('rgn95qsgwdaj','week:2027-01-04','held 6 0 00000 00013 000026000 -000000000 2027-01-04 0000000002 0 rgn95qsgwdaj',2);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g01k9xfj8qsj',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg960302kpcd1gjrx',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp03j5nj9aetm',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp04wghm88pnc',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg980hgd9vvthvef5',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg988emt01wzqvezq',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98eww7xnwqdgsna',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98p78524qwa4k1q',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9az5m4pv8h26hnj',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c0c4a2m6dc9ek2',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c0c4rknafzqjdq',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9d7e4hcddhq99xz',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e5pwsskjp9thsy',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ea3ggchej54gyc',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9f0j88rqe3mkw6f',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('455b3f5e80f27c7903cb16ccd3b9c1d3cfd0d24716ad8bdb51c4e86106b0ada1','1dsrppxfgz11',1799064000000,'Phone',1799064365400,NULL,NULL);
INSERT INTO "tokens" VALUES('724147304363b413840ea83f95cef7afcf2040710307ef608ca97cf53c102f12','rgn95qsgwdaj',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('acdf3209346b6f0070c7672c72e970e623d3f984092fba33cf78fabe84c5025d','1s8fj5qz5cjh',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('c303d2b11c83960b9d3108e19ce9a3ec2919497dd1b47759091270f3125eadc4','45bqkgx981rk',1799064000000,NULL,1799064365400,NULL,NULL);
INSERT INTO "tokens" VALUES('cd8e99899657b57cf0b8cacfea20dd765668c1c55f833f51796ead3ba7f2cdc1','2fhdbmwf9rwm',1799064000000,NULL,1799064365400,NULL,NULL);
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
COMMIT;
