BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',2,'pour',2,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',3,'pour',1,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',4,'pour',3,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',5,'pour',0,1,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',6,'pour',0,3,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',7,'pour',4,0,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',8,'pour',1,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',9,'pour',5,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',10,'pour',2,4,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',11,'pour',3,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',12,'pour',3,4,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0cazh3wjrq5',13,'pour',3,2,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',2,'pour',2,4,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',3,'pour',1,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',4,'pour',3,5,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',5,'pour',0,1,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',6,'pour',0,3,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',7,'pour',4,0,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',8,'pour',1,2,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',9,'pour',5,1,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',10,'pour',2,4,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',11,'pour',3,2,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',12,'pour',3,4,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0fqegw9tytj',13,'pour',3,2,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',1,'pour',0,4,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',2,'undo',NULL,NULL,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',3,'pour',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',4,'pour',2,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',5,'pour',1,5,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',6,'pour',3,5,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',7,'pour',0,1,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',8,'pour',0,3,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',9,'pour',4,0,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',10,'pour',1,2,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',11,'pour',5,1,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',12,'pour',2,4,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',13,'pour',3,2,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',14,'pour',3,4,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0swnh6by6jz',15,'pour',3,2,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',1,'hint',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',2,'pour',0,4,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',3,'pour',2,5,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',4,'pour',5,4,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',5,'pour',1,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',6,'pour',3,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',7,'pour',0,1,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',8,'pour',0,3,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',9,'pour',4,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',10,'pour',1,2,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',11,'pour',5,1,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',12,'pour',2,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',13,'pour',3,2,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',14,'pour',3,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030w97zcd4jn5',15,'pour',3,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',1,'pour',0,3,7,1799064120675);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',2,'pour',1,3,6,1799064121500);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',3,'pour',2,3,5,1799064122175);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',4,'pour',0,2,4,1799064123000);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',5,'pour',1,0,3,1799064123675);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',6,'pour',2,1,2,1799064124500);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',7,'pour',2,3,1,1799064125175);
INSERT INTO "actions" VALUES('1mbg97tp00p63nk7t1b',8,'pour',2,0,0,1799064126000);
INSERT INTO "actions" VALUES('1mbg97tp0wswqkj7cva',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0wswqkj7cva',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0wswqkj7cva',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0wswqkj7cva',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0wswqkj7cva',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0wswqkj7cva',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',1,'pour',0,3,8,1799064126810);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',2,'pour',0,4,7,1799064127800);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',3,'pour',1,4,6,1799064128610);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',4,'pour',1,3,5,1799064129600);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',5,'pour',1,0,4,1799064130410);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',6,'pour',2,4,3,1799064131400);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',7,'pour',2,0,2,1799064132210);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',8,'pour',2,4,1,1799064133200);
INSERT INTO "actions" VALUES('1mbg980hgvm8kkw39jf',9,'pour',3,2,0,1799064134100);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',1,'pour',0,4,12,1799064134640);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',2,'pour',0,5,11,1799064135300);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',3,'pour',2,0,10,1799064135840);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',4,'pour',3,5,9,1799064136500);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',5,'pour',1,2,8,1799064137040);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',6,'pour',1,4,7,1799064137700);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',7,'pour',1,5,6,1799064138240);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',8,'pour',2,1,5,1799064138900);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',9,'pour',2,0,4,1799064139440);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',10,'pour',3,1,3,1799064140100);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',11,'pour',3,0,2,1799064140640);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',12,'pour',3,2,1,1799064141300);
INSERT INTO "actions" VALUES('1mbg988emhazypmxptc',13,'pour',4,2,0,1799064141900);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',1,'pour',0,4,12,1799064142575);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',2,'pour',0,5,11,1799064143400);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',3,'pour',2,0,10,1799064144075);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',4,'pour',1,5,9,1799064144900);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',5,'pour',3,5,8,1799064145575);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',6,'pour',3,4,7,1799064146400);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',7,'pour',1,2,6,1799064147075);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',8,'pour',1,5,5,1799064147900);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',9,'pour',1,0,4,1799064148575);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',10,'pour',2,1,3,1799064149400);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',11,'pour',2,0,2,1799064150075);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',12,'pour',3,1,1,1799064150900);
INSERT INTO "actions" VALUES('1mbg98g2cw810xse8ma',13,'pour',4,3,0,1799064151650);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',1,'pour',0,5,11,1799064152460);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',2,'pour',0,6,10,1799064153450);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',3,'pour',1,6,9,1799064154260);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',4,'pour',1,5,8,1799064155250);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',5,'pour',4,1,7,1799064156060);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',6,'pour',2,4,6,1799064157050);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',7,'pour',2,6,5,1799064157860);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',8,'pour',3,2,4,1799064158850);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',9,'pour',4,2,3,1799064159660);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',10,'pour',3,0,2,1799064160650);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',11,'pour',4,0,1,1799064161460);
INSERT INTO "actions" VALUES('1mbg98sk2ybs1360w04',12,'pour',5,3,0,1799064162450);
INSERT INTO "actions" VALUES('1mbg9944jhjw90bc4x1',1,'end',NULL,NULL,15,1799064162450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',1,'pour',0,4,11,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',2,'pour',1,4,10,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',3,'pour',1,5,9,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',4,'pour',4,1,8,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',5,'pour',3,5,7,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',6,'pour',0,3,6,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',7,'pour',2,0,5,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',8,'pour',2,5,4,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',9,'pour',2,1,3,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',10,'pour',3,2,2,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1nadgyznzqhmw',11,'pour',3,0,1,1799064249450);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',1,'pour',0,4,11,1799064227250);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',2,'pour',1,4,10,1799064229450);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',3,'pour',1,5,9,1799064231250);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',4,'pour',4,1,8,1799064233450);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',5,'pour',3,5,7,1799064235250);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',6,'pour',0,3,6,1799064237450);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',7,'pour',2,0,5,1799064239250);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',8,'pour',2,5,4,1799064241450);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',9,'pour',2,1,3,1799064243250);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',10,'pour',3,2,2,1799064245450);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',11,'pour',3,0,1,1799064247250);
INSERT INTO "actions" VALUES('1mbg9b1naewr1sgyypb',12,'pour',3,2,0,1799064249450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',1,'pour',2,4,12,1799064285250);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',2,'pour',0,2,11,1799064287450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',3,'pour',1,5,10,1799064289250);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',4,'pour',2,5,9,1799064291450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',5,'pour',0,1,8,1799064293250);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',6,'pour',2,4,7,1799064295450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',7,'pour',1,2,6,1799064297250);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',8,'pour',0,1,5,1799064299450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',9,'pour',2,0,4,1799064301250);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',10,'pour',3,4,3,1799064303450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',11,'pour',3,5,2,1799064305250);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',12,'pour',3,1,1,1799064307450);
INSERT INTO "actions" VALUES('1mbg9c0xa47rbpdtwmq',13,'pour',4,3,0,1799064309450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',1,'pour',2,4,12,1799064259250);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',2,'pour',0,2,11,1799064261450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',3,'pour',1,5,10,1799064263250);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',4,'pour',2,5,9,1799064265450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',5,'pour',0,1,8,1799064267250);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',6,'pour',2,4,7,1799064269450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',7,'pour',1,2,6,1799064271250);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',8,'pour',0,1,5,1799064273450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',9,'pour',2,0,4,1799064275250);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',10,'pour',3,4,3,1799064277450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',11,'pour',3,5,2,1799064279250);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',12,'pour',3,1,1,1799064281450);
INSERT INTO "actions" VALUES('1mbg9c0xa4ssf0j9bea',13,'pour',4,3,0,1799064283450);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',1,'pour',0,4,10,1799064311250);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',2,'pour',0,5,9,1799064313450);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',3,'pour',1,5,8,1799064315250);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',4,'pour',3,5,7,1799064317450);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',5,'pour',2,3,6,1799064319250);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',6,'pour',1,2,5,1799064321450);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',7,'pour',0,1,4,1799064323250);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',8,'pour',3,0,3,1799064325450);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',9,'pour',2,4,2,1799064327250);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',10,'pour',2,1,1,1799064329450);
INSERT INTO "actions" VALUES('1mbg9dkpamctj5ybqqv',11,'pour',4,2,0,1799064331450);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',1,'pour',0,4,10,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',2,'pour',0,5,9,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',3,'pour',1,5,8,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',4,'pour',3,5,7,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',5,'pour',2,3,6,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',6,'pour',1,2,5,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',7,'pour',0,1,4,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',8,'pour',3,0,3,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',9,'pour',2,4,2,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',10,'pour',2,1,1,1799064338200);
INSERT INTO "actions" VALUES('1mbg9ec3j8mtcch28n9',11,'pour',4,2,0,1799064338200);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',1,'pour',0,4,10,1799064340000);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',2,'pour',1,4,9,1799064342200);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',3,'pour',0,5,8,1799064344000);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',4,'pour',2,0,7,1799064346200);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',5,'pour',3,0,6,1799064348000);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',6,'pour',3,1,5,1799064350200);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',7,'pour',2,5,4,1799064352000);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',8,'pour',2,1,3,1799064354200);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',9,'pour',2,0,2,1799064356000);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',10,'pour',3,5,1,1799064358200);
INSERT INTO "actions" VALUES('1mbg9efrrfz1y3fhnz4',11,'pour',4,3,0,1799064360200);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',1,'pour',0,4,11,1799064363650);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',2,'pour',1,4,10,1799064364200);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',3,'pour',0,5,9,1799064364650);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',4,'pour',2,1,8,1799064365200);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',5,'pour',2,0,7,1799064365650);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',6,'pour',2,5,6,1799064366200);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',7,'pour',0,2,5,1799064366650);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',8,'pour',1,0,4,1799064367200);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',9,'pour',4,1,3,1799064367650);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',10,'pour',3,2,2,1799064368200);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',11,'pour',3,5,1,1799064368650);
INSERT INTO "actions" VALUES('1mbg9f8606w6ew6a66f',12,'pour',3,0,0,1799064369200);
INSERT INTO "actions" VALUES('1mbg9fgz860a638hw7n',1,'pour',0,6,19,1799064372200);
INSERT INTO "actions" VALUES('1mbg9fgz860a638hw7n',2,'pour',0,7,18,1799064372200);
INSERT INTO "actions" VALUES('1mbg9fgz860a638hw7n',3,'pour',1,0,17,1799064372200);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('3806xtxezrpe','86avhcgxe5r8','DBCA/BBAC/ABAD/DDCC/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('ajyetb3j3zp2','3806xtxezrpe');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('ajyetb3j3zp2',3,'1mbg9f8606w6ew6a66f');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'65mzbxek8806','presence:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(2,'65mzbxek8806','presence:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(3,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(4,'65mzbxek8806','presence:1c3bca86338cb4a0 presence:7f27b0e08d6b607c');
INSERT INTO "changes" VALUES(5,'65mzbxek8806','presence:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(6,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(7,'65mzbxek8806','presence:f97ca0abe7b516af');
INSERT INTO "changes" VALUES(8,'65mzbxek8806','presence:81d82d7788373aa0');
INSERT INTO "changes" VALUES(9,'65mzbxek8806','player:81d82d7788373aa0');
INSERT INTO "changes" VALUES(10,'65mzbxek8806','player:81d82d7788373aa0 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(11,'65mzbxek8806','player:f97ca0abe7b516af');
INSERT INTO "changes" VALUES(12,'65mzbxek8806','player:f97ca0abe7b516af leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'65mzbxek8806','player:f97ca0abe7b516af');
INSERT INTO "changes" VALUES(14,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(15,'65mzbxek8806','player:f97ca0abe7b516af leaderboards');
INSERT INTO "changes" VALUES(16,'65mzbxek8806','blocked-words');
INSERT INTO "changes" VALUES(17,'65mzbxek8806','presence:f97ca0abe7b516af');
INSERT INTO "changes" VALUES(18,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(19,'65mzbxek8806','presence:81d82d7788373aa0');
INSERT INTO "changes" VALUES(20,'65mzbxek8806','player:63fd4415ad4893c3 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(21,'65mzbxek8806','player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(22,'65mzbxek8806','player:7679718e7f2d78b0 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(23,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(24,'65mzbxek8806','rush:86avhcgxe5r8');
INSERT INTO "changes" VALUES(25,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(26,'65mzbxek8806','game:1mbg97tp00p63nk7t1b rush:86avhcgxe5r8');
INSERT INTO "changes" VALUES(27,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(28,'65mzbxek8806','game:1mbg980hgvm8kkw39jf rush:86avhcgxe5r8');
INSERT INTO "changes" VALUES(29,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(30,'65mzbxek8806','game:1mbg988emhazypmxptc rush:86avhcgxe5r8');
INSERT INTO "changes" VALUES(31,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(32,'65mzbxek8806','game:1mbg98g2cw810xse8ma rush:86avhcgxe5r8');
INSERT INTO "changes" VALUES(33,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(34,'65mzbxek8806','game:1mbg98sk2ybs1360w04 rush:86avhcgxe5r8');
INSERT INTO "changes" VALUES(35,'65mzbxek8806','game:1mbg9944jhjw90bc4x1 rush:86avhcgxe5r8 leaderboard:rush_best leaderboard:rush:2027-01-04 player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(36,'65mzbxek8806','player:1c3bca86338cb4a0');
INSERT INTO "changes" VALUES(37,'65mzbxek8806','player:7f27b0e08d6b607c');
INSERT INTO "changes" VALUES(38,'65mzbxek8806','player:7f27b0e08d6b607c leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(39,'65mzbxek8806','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:7f27b0e08d6b607c');
INSERT INTO "changes" VALUES(40,'65mzbxek8806','group:yr45vb45bhy4 player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(41,'65mzbxek8806','presence:7f27b0e08d6b607c');
INSERT INTO "changes" VALUES(42,'65mzbxek8806','group:yr45vb45bhy4 player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(43,'65mzbxek8806','group:yr45vb45bhy4 player:1c3bca86338cb4a0');
INSERT INTO "changes" VALUES(44,'65mzbxek8806','group:yr45vb45bhy4 player:1c3bca86338cb4a0');
INSERT INTO "changes" VALUES(45,'65mzbxek8806','group:yr45vb45bhy4');
INSERT INTO "changes" VALUES(46,'65mzbxek8806','group:yr45vb45bhy4');
INSERT INTO "changes" VALUES(47,'65mzbxek8806','event:ZQ989E player:63fd4415ad4893c3 player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(48,'65mzbxek8806','event:CT8UPG player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(49,'65mzbxek8806','player:7679718e7f2d78b0 event:CT8UPG');
INSERT INTO "changes" VALUES(50,'65mzbxek8806','player:1c3bca86338cb4a0 event:CT8UPG');
INSERT INTO "changes" VALUES(51,'65mzbxek8806','event:CT8UPG event-listing:CT8UPG');
INSERT INTO "changes" VALUES(52,'65mzbxek8806','event:CT8UPG');
INSERT INTO "changes" VALUES(53,'65mzbxek8806','event:CT8UPG');
INSERT INTO "changes" VALUES(54,'65mzbxek8806','event:CT8UPG');
INSERT INTO "changes" VALUES(55,'65mzbxek8806','player:7679718e7f2d78b0 event:CT8UPG');
INSERT INTO "changes" VALUES(56,'65mzbxek8806','event:CT8UPG');
INSERT INTO "changes" VALUES(57,'65mzbxek8806','event:CT8UPG events:round-end event-listing:CT8UPG');
INSERT INTO "changes" VALUES(58,'65mzbxek8806','player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(59,'65mzbxek8806','player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(60,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0 race:6KEM53');
INSERT INTO "changes" VALUES(61,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(62,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0 race:6KEM53');
INSERT INTO "changes" VALUES(63,'65mzbxek8806','player:63fd4415ad4893c3 race:6KEM53');
INSERT INTO "changes" VALUES(64,'65mzbxek8806','player:7679718e7f2d78b0 player:63fd4415ad4893c3 leaderboard:rating race:6KEM53');
INSERT INTO "changes" VALUES(65,'65mzbxek8806','player:7679718e7f2d78b0 player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(66,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(67,'65mzbxek8806','player:1c3bca86338cb4a0');
INSERT INTO "changes" VALUES(68,'65mzbxek8806','player:63fd4415ad4893c3 player:1c3bca86338cb4a0');
INSERT INTO "changes" VALUES(69,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(70,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0');
INSERT INTO "changes" VALUES(71,'65mzbxek8806','player:7679718e7f2d78b0 race:R4XYX9');
INSERT INTO "changes" VALUES(72,'65mzbxek8806','player:7679718e7f2d78b0 race:R4XYX9');
INSERT INTO "changes" VALUES(73,'65mzbxek8806','player:7679718e7f2d78b0 player:63fd4415ad4893c3 race:R4XYX9');
INSERT INTO "changes" VALUES(74,'65mzbxek8806','player:7679718e7f2d78b0 player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(75,'65mzbxek8806','player:7679718e7f2d78b0 player:63fd4415ad4893c3');
INSERT INTO "changes" VALUES(76,'65mzbxek8806','player:1c3bca86338cb4a0');
INSERT INTO "changes" VALUES(77,'65mzbxek8806','player:1c3bca86338cb4a0 race:NZ8AMP');
INSERT INTO "changes" VALUES(78,'65mzbxek8806','player:1c3bca86338cb4a0 race:NZ8AMP');
INSERT INTO "changes" VALUES(79,'65mzbxek8806','player:1c3bca86338cb4a0 race:NZ8AMP');
INSERT INTO "changes" VALUES(80,'65mzbxek8806','player:63fd4415ad4893c3 race:9WHV3R');
INSERT INTO "changes" VALUES(81,'65mzbxek8806','player:7679718e7f2d78b0 race:9WHV3R');
INSERT INTO "changes" VALUES(82,'65mzbxek8806','race:9WHV3R');
INSERT INTO "changes" VALUES(83,'65mzbxek8806','race:9WHV3R');
INSERT INTO "changes" VALUES(84,'65mzbxek8806','player:63fd4415ad4893c3 player:7679718e7f2d78b0 race:9WHV3R');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064372200,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DBCD/ACAA/BCDD/BCBA/-/-',13,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'DBC/ACAA/BCDD/BCBA/D/-',2,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('ajyetb3j3zp2','46229f334a0617cc6fac58510a8854584706c4b41d77a4dfc84612593b0250bb',1799064972200);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('3806xtxezrpe',959,1,'qrj0tcyn21ck','DDB/BDC/DBBC/CACA/AA/-',9,'blocks',990,2,1,-41);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('3806xtxezrpe','86avhcgxe5r8','1mbg9efrrfz1y3fhnz4','BAAC/DDCC/BDAB/CADB/-/-','easy',1,1799669160200);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('CT8UPG',1,'3806xtxezrpe','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg9b1naewr1sgyypb","points":900,"time_ms":24000,"moves":12}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('CT8UPG',2,'ajyetb3j3zp2','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg9b1nadgyznzqhmw","points":60,"sorted":3,"seq":11}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('CT8UPG','86avhcgxe5r8');
INSERT INTO "event_hosts" VALUES('ZQ989E','86avhcgxe5r8');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('ZQ989E','ZQ989E','yr45vb45bhy4',0,1799064222450,1799150622450,NULL,'{"code":"ZQ989E","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150622450,"repeat":"weekly"},"created_at":1799064222450,"series":"ZQ989E","scheduled_at":1799150622450,"version":1,"repeats":true}','86avhcgxe5r8','ZQ989E',NULL);
INSERT INTO "events" VALUES('CT8UPG','CT8UPG',NULL,0,1799064222450,NULL,NULL,'{"code":"CT8UPG","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064222450,"series":"CT8UPG","state":"finished","version":10,"rounds":[{"starts_at":1799064225450,"deal":["DDBA/ACCA/BACD/BDBC/-/-",12,"easy",null],"closed_at":1799064249450}],"is_ending":true,"entries":2}','86avhcgxe5r8','CT8UPG',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g0cazh3wjrq5',0,'dkr8qs2n35yy','easy','2027-01-04',13,13,13,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0fqegw9tytj',0,'hbdkdzd0ammk','easy','2027-01-04',13,13,13,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0swnh6by6jz',0,'86avhcgxe5r8','easy','2027-01-04',13,13,14,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg96030w97zcd4jn5',0,'3806xtxezrpe','easy','2027-01-04',13,14,14,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp00p63nk7t1b',0,'86avhcgxe5r8',NULL,NULL,8,8,8,0,6000,1799064126000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0wswqkj7cva',0,'86avhcgxe5r8',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg980hgvm8kkw39jf',0,'86avhcgxe5r8',NULL,NULL,9,9,9,0,8100,1799064134100,NULL,0);
INSERT INTO "finishes" VALUES('1mbg988emhazypmxptc',0,'86avhcgxe5r8',NULL,NULL,13,13,13,0,7800,1799064141900,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98g2cw810xse8ma',0,'86avhcgxe5r8',NULL,NULL,13,13,13,0,9750,1799064151650,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98sk2ybs1360w04',0,'86avhcgxe5r8',NULL,NULL,12,12,12,0,10800,1799064162450,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9b1naewr1sgyypb',0,'3806xtxezrpe','easy',NULL,12,12,12,0,24000,1799064249450,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9c0xa47rbpdtwmq',0,'3806xtxezrpe','easy',NULL,13,13,13,0,52000,1799064309450,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9c0xa4ssf0j9bea',0,'86avhcgxe5r8','easy',NULL,13,13,13,0,26000,1799064283450,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9dkpamctj5ybqqv',0,'86avhcgxe5r8','easy',NULL,11,11,11,0,22000,1799064331450,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9ec3j8mtcch28n9',0,'3806xtxezrpe','easy',NULL,11,11,11,0,3750,1799064338200,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9efrrfz1y3fhnz4',0,'3806xtxezrpe','easy',NULL,11,11,11,0,22000,1799064360200,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9f8606w6ew6a66f',0,'ajyetb3j3zp2','easy',NULL,12,12,12,0,6000,1799064369200,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('yr45vb45bhy4','Tuesday club','9K6D4EVCQ6AN','86avhcgxe5r8','2026-09-01','2027-06-30','86avhcgxe5r8');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('3806xtxezrpe','86avhcgxe5r8',1,1799064309450);
INSERT INTO "friendships" VALUES('86avhcgxe5r8','3806xtxezrpe',1,1799064309450);
INSERT INTO "friendships" VALUES('ajyetb3j3zp2','86avhcgxe5r8',0,1799064309450);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g0cazh3wjrq5','dkr8qs2n35yy','daily','DBCD/ACAA/BCDD/BCBA/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0fqegw9tytj','hbdkdzd0ammk','daily','DBCD/ACAA/BCDD/BCBA/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0swnh6by6jz','86avhcgxe5r8','daily','DBCD/ACAA/BCDD/BCBA/-/-',13,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030w97zcd4jn5','3806xtxezrpe','daily','DBCD/ACAA/BCDD/BCBA/-/-',13,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp00p63nk7t1b','86avhcgxe5r8','rush','CCBA/BBCA/CABA/-/-',8,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0wswqkj7cva','86avhcgxe5r8','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg980hgvm8kkw39jf','86avhcgxe5r8','rush','ACBB/AABC/BCAC/-/-',9,NULL,NULL,NULL,1799064126000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg988emhazypmxptc','86avhcgxe5r8','rush','BCCD/ACDA/DBAB/DBAC/-/-',13,NULL,NULL,NULL,1799064134100,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98g2cw810xse8ma','86avhcgxe5r8','rush','BACC/BADA/BDDB/CDCA/-/-',13,NULL,NULL,NULL,1799064141900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98sk2ybs1360w04','86avhcgxe5r8','rush','CAEE/BBEA/DAAD/ECCD/CDBB/-/-',12,NULL,NULL,NULL,1799064151650,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9944jhjw90bc4x1','86avhcgxe5r8','rush','CACD/DEBE/ACBE/AEDD/ABBC/-/-',15,NULL,NULL,NULL,1799064162450,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9b1nadgyznzqhmw','ajyetb3j3zp2','event','DDBA/ACCA/BACD/BDBC/-/-',12,'easy',NULL,NULL,1799064225450,1,0,'CT8UPG',1,0,0);
INSERT INTO "games" VALUES('1mbg9b1naewr1sgyypb','3806xtxezrpe','event','DDBA/ACCA/BACD/BDBC/-/-',12,'easy',NULL,NULL,1799064225450,1,1,'CT8UPG',1,0,0);
INSERT INTO "games" VALUES('1mbg9c0xa47rbpdtwmq','3806xtxezrpe','race','CBCD/BBCD/CADA/ABDA/-/-',13,'easy',NULL,'6KEM53',1799064257450,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c0xa4ssf0j9bea','86avhcgxe5r8','race','CBCD/BBCD/CADA/ABDA/-/-',13,'easy',NULL,'6KEM53',1799064257450,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9dkpamctj5ybqqv','86avhcgxe5r8','duel','DBCA/BBAC/ABAD/DDCC/-/-',11,'easy',NULL,NULL,1799064309450,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ec3j8mtcch28n9','3806xtxezrpe','race','DBCA/BBAC/ABAD/DDCC/-/-',11,'easy',NULL,'R4XYX9',1799064334450,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9efrrfz1y3fhnz4','3806xtxezrpe','duel','BAAC/DDCC/BDAB/CADB/-/-',11,'easy',NULL,NULL,1799064338200,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f8606w6ew6a66f','ajyetb3j3zp2','race','ABCD/DDAD/BCBA/ACCB/-/-',12,'easy',NULL,'NZ8AMP',1799064363200,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9fgz860a638hw7n','86avhcgxe5r8','race','CFDD/ABAC/AEDF/CDFA/CBEB/EBFE/-/-',20,'medium',NULL,'9WHV3R',1799064372200,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9fgz8wm0qesw8xd','3806xtxezrpe','race','CFDD/ABAC/AEDF/CDFA/CBEB/EBFE/-/-',20,'medium',NULL,'9WHV3R',1799064372200,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('yr45vb45bhy4','3806xtxezrpe',1799064222450,NULL);
INSERT INTO "group_members" VALUES('yr45vb45bhy4','86avhcgxe5r8',1799064222450,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('yr45vb45bhy4','ajyetb3j3zp2',1799064222450);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('3806xtxezrpe','86avhcgxe5r8',1,1);
INSERT INTO "head_to_head" VALUES('86avhcgxe5r8','3806xtxezrpe',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0cazh3wjrq5','dkr8qs2n35yy','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('86avhcgxe5r8','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('DSJ5J6XM',1,1798780834174,1,NULL,'appoint','86avhcgxe5r8',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('QFTA6TBA',2,1799064000000,0,'86avhcgxe5r8','rename','dkr8qs2n35yy',NULL,NULL,'0 Swift Seal','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('en4fenrbzm98',11);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('3806xtxezrpe','86avhcgxe5r8','result','R4XYX9','jc2gt680p0n4',1799064338200,1801656338200,1,NULL,0,'R4XYX9','1mbg9dkpamctj5ybqqv','easy',1,1);
INSERT INTO "notices" VALUES('86avhcgxe5r8','3806xtxezrpe','duel','','gss0ss9yv19y',1799064360200,1799669160200,0,NULL,0,NULL,'1mbg9efrrfz1y3fhnz4','easy',NULL,0);
INSERT INTO "notices" VALUES('86avhcgxe5r8','3806xtxezrpe','friend','','xtaw59d1yrds',1799064309450,1801656309450,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('86avhcgxe5r8','3806xtxezrpe','result','R4XYX9','04t5vp804jjz',1799064338200,1801656338200,0,NULL,0,'R4XYX9','1mbg9dkpamctj5ybqqv','easy',0,1);
INSERT INTO "notices" VALUES('86avhcgxe5r8','ajyetb3j3zp2','friend','','4psecx60tkp4',1799064309450,1801656309450,0,NULL,1,NULL,NULL,NULL,NULL,0);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('4ALKuCWj7NnLb-xFF_LFI2KU8McZI7Nz4OtnqzFPieY','86avhcgxe5r8','http://localhost:40171','pQECAyYgASFYIBGP8Hw4NruOI_59m2ZZPub76Mbeu-V0UEAyWTz7eSgwIlgg1bVQuXUJC7dQ3sv7L_8On-tVh0ttQLxxvIvqiCLV6IU',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('3806xtxezrpe','2027-01-04','1mbg96030w97zcd4jn5',0,1799064120000);
INSERT INTO "player_days" VALUES('86avhcgxe5r8','2027-01-04','1mbg945g0swnh6by6jz',0,1799064060000);
INSERT INTO "player_days" VALUES('ajyetb3j3zp2','2027-01-04',NULL,1,NULL);
INSERT INTO "player_days" VALUES('dkr8qs2n35yy','2027-01-04','1mbg945g0cazh3wjrq5',0,1799064000000);
INSERT INTO "player_days" VALUES('hbdkdzd0ammk','2027-01-04','1mbg945g0fqegw9tytj',0,1799064000000);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('3806xtxezrpe','Bo','bo',0,0,1,1799064000000,1799064372200,'bo',0,0,0,'ngb762cvmm01',NULL);
INSERT INTO "players" VALUES('86avhcgxe5r8','Ada','ada',0,0,1,1799064000000,1799064372200,'ada',0,1,0,'b2xmp71p55z5',NULL);
INSERT INTO "players" VALUES('ajyetb3j3zp2','Çelik','çelik',1,0,1,1799064000000,1799064372200,'c̦elik',0,0,0,'qgz2e4ae3h58',NULL);
INSERT INTO "players" VALUES('dkr8qs2n35yy','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'3apcv2sme7tk','Swift Seal');
INSERT INTO "players" VALUES('hbdkdzd0ammk','Calm Finch','calm finch',0,0,1,1799064000000,1799064000000,'calrn finch',1,0,0,'1t1z81v2jacg',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('3806xtxezrpe','en4fenrbzm98');
INSERT INTO "presence" VALUES('86avhcgxe5r8','en4fenrbzm98');
INSERT INTO "presence" VALUES('ajyetb3j3zp2','en4fenrbzm98');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(16,'cckbybexeesq');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('3806xtxezrpe','6KEM53');
INSERT INTO "race_mentions" VALUES('86avhcgxe5r8','6KEM53');
INSERT INTO "race_mentions" VALUES('3806xtxezrpe','9WHV3R');
INSERT INTO "race_mentions" VALUES('86avhcgxe5r8','9WHV3R');
INSERT INTO "race_mentions" VALUES('ajyetb3j3zp2','NZ8AMP');
INSERT INTO "race_mentions" VALUES('3806xtxezrpe','R4XYX9');
INSERT INTO "race_mentions" VALUES('86avhcgxe5r8','R4XYX9');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
, sorted_races BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "racers" VALUES('3806xtxezrpe',2.23646105068595026912e+01,8.06590141354368,1,1799064309450,'9WHV3R','CFDD/ABAC/AEDF/CDFA/CBEB/EBFE/-/-',NULL,1);
INSERT INTO "racers" VALUES('86avhcgxe5r8',2.76353894931404973087e+01,8.06590141354368,1,1799064309450,'9WHV3R','CFDD/ABAC/AEDF/CDFA/CBEB/EBFE/-/-',NULL,1);
INSERT INTO "racers" VALUES('ajyetb3j3zp2',NULL,NULL,0,0,NULL,NULL,NULL,0);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('6KEM53',NULL,'{"code":"6KEM53","size":"easy","daily":false,"expires_at":1799065154450,"quick":true,"seats":[{"player":"86avhcgxe5r8","ready":true,"game":"1mbg9c0xa4ssf0j9bea","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"3806xtxezrpe","ready":true,"game":"1mbg9c0xa47rbpdtwmq","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064257450,"ends_at":1799064309450,"deal":["CBCD/BBCD/CADA/ABDA/-/-",13,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('R4XYX9',NULL,'{"code":"R4XYX9","size":"easy","daily":false,"expires_at":1799065231450,"last_joined_at":1799064331450,"seats":[{"player":"3806xtxezrpe","ready":true,"game":"1mbg9ec3j8mtcch28n9","place":1,"time_ms":3750,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"ghost-R4XYX9","kind":"ghost","ready":true,"game":"R4XYX9-ghost","place":2,"final":{"moves":1,"pours":1,"fewest":11,"sorted":0},"ghost_of":"86avhcgxe5r8","script":[[1,"pour",0,4,10,1800],[2,"pour",0,5,9,4000],[3,"pour",1,5,8,5800],[4,"pour",3,5,7,8000],[5,"pour",2,3,6,9800],[6,"pour",1,2,5,12000],[7,"pour",0,1,4,13800],[8,"pour",3,0,3,16000],[9,"pour",2,4,2,17800],[10,"pour",2,1,1,20000],[11,"pour",4,2,0,22000]]}],"revision":3,"state":"finished","starts_at":1799064334450,"ends_at":1799064338200,"deal":["DBCA/BBAC/ABAD/DDCC/-/-",11,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('NZ8AMP',NULL,'{"code":"NZ8AMP","size":"easy","daily":false,"expires_at":1799065260200,"last_joined_at":1799064360200,"seats":[{"player":"ajyetb3j3zp2","ready":true,"game":"1mbg9f8606w6ew6a66f","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-NZ8AMP-3","kind":"bot","ready":true,"game":"NZ8AMP-bot3","place":2,"final":{"moves":3,"pours":3,"fewest":12,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",1,4,11,2154],[2,"pour",0,4,10,3418],[3,"pour",2,1,9,4693],[4,"pour",3,2,8,6075],[5,"pour",0,3,7,7360],[6,"pour",2,0,6,8648],[7,"pour",2,5,5,10036],[8,"pour",0,2,4,11307],[9,"pour",1,0,3,12610],[10,"pour",4,1,2,13854],[11,"pour",3,5,1,15194],[12,"pour",0,3,0,16478]]}],"revision":3,"state":"finished","starts_at":1799064363200,"ends_at":1799064369200,"deal":["ABCD/DDAD/BCBA/ACCB/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('9WHV3R',1799064972200,'{"code":"9WHV3R","size":"medium","daily":false,"expires_at":1799065269200,"host":"86avhcgxe5r8","last_joined_at":1799064369200,"seats":[{"player":"86avhcgxe5r8","ready":true,"game":"1mbg9fgz860a638hw7n"},{"player":"3806xtxezrpe","ready":true,"game":"1mbg9fgz8wm0qesw8xd"}],"revision":5,"state":"running","starts_at":1799064372200,"ends_at":1799064972200,"deal":["CFDD/ABAC/AEDF/CDFA/CBEB/EBFE/-/-",20,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','3806xtxezrpe','86avhcgxe5r8',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('86avhcgxe5r8','af3dbadf56eaccb8ec1a04691ca12c3b6e61fc11d30f5d66893e200dad0813b0',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'cfd3xdg1cc4a');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'cfd3xdg1cc4a');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'cfd3xdg1cc4a');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'cfd3xdg1cc4a');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'cfd3xdg1cc4a');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('dkr8qs2n35yy','1mbg945g0cazh3wjrq5','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('dkr8qs2n35yy','1mbg945g0cazh3wjrq5','appeal',1799064000000,'dkr8qs2n35yy','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('dkr8qs2n35yy',NULL,'report',1799064000000,'3806xtxezrpe',NULL,'Swift Seal','QFTA6TBA');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, counted_ms BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('3806xtxezrpe','2027-01-04','1mbg96030w97zcd4jn5',13,14,14,1,60000,4,0,60000);
INSERT INTO "results" VALUES('86avhcgxe5r8','2027-01-04','1mbg945g0swnh6by6jz',13,13,14,0,60000,3,0,60000);
INSERT INTO "results" VALUES('dkr8qs2n35yy','2027-01-04','1mbg945g0cazh3wjrq5',13,13,13,0,0,2,0,26000);
INSERT INTO "results" VALUES('hbdkdzd0ammk','2027-01-04','1mbg945g0fqegw9tytj',13,13,13,0,0,1,0,26000);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('3806xtxezrpe','DBC/ACAA/BCDD/BCBA/D/-','blocks',1799236920000,'DBCD/ACAA/BCDD/BCBA/-/-','easy','2027-01-04');
INSERT INTO "returning_mistakes" VALUES('3806xtxezrpe','DDB/BDC/DBBC/CACA/AA/-','blocks',1799236920000,NULL,NULL,NULL);
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "rush_boards" VALUES('1mbg97tp00p63nk7t1b','1mbg97tp00p63nk7t1b',1,8,0);
INSERT INTO "rush_boards" VALUES('1mbg980hgvm8kkw39jf','1mbg97tp00p63nk7t1b',2,9,0);
INSERT INTO "rush_boards" VALUES('1mbg988emhazypmxptc','1mbg97tp00p63nk7t1b',3,13,0);
INSERT INTO "rush_boards" VALUES('1mbg98g2cw810xse8ma','1mbg97tp00p63nk7t1b',4,13,0);
INSERT INTO "rush_boards" VALUES('1mbg98sk2ybs1360w04','1mbg97tp00p63nk7t1b',5,12,0);
INSERT INTO "rush_boards" VALUES('1mbg9944jhjw90bc4x1','1mbg97tp00p63nk7t1b',6,0,0);
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) WITHOUT ROWID;
INSERT INTO "rushes" VALUES('1mbg97tp00p63nk7t1b','86avhcgxe5r8',1,'2027-01-04',1799064120000,1799064162450,0,'1mbg9944jhjw90bc4x1',6,55,0,0,1,0,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('3806xtxezrpe','6KEM53','1mbg9c0xa47rbpdtwmq','1mbg9c0xa47rbpdtwmq',0);
INSERT INTO "seats" VALUES('3806xtxezrpe','9WHV3R','1mbg9fgz8wm0qesw8xd','1mbg9fgz8wm0qesw8xd',NULL);
INSERT INTO "seats" VALUES('3806xtxezrpe','R4XYX9','1mbg9ec3j8mtcch28n9','1mbg9ec3j8mtcch28n9',0);
INSERT INTO "seats" VALUES('86avhcgxe5r8','6KEM53','1mbg9c0xa4ssf0j9bea','1mbg9c0xa4ssf0j9bea',0);
INSERT INTO "seats" VALUES('86avhcgxe5r8','9WHV3R','1mbg9fgz860a638hw7n','1mbg9fgz860a638hw7n',NULL);
INSERT INTO "seats" VALUES('ajyetb3j3zp2','NZ8AMP','1mbg9f8606w6ew6a66f','1mbg9f8606w6ew6a66f',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g0cazh3wjrq5',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0fqegw9tytj',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0swnh6by6jz',1,0,'0000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030w97zcd4jn5',1,0,'02000000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('3806xtxezrpe','day:2027-01-04','1 00014 00014 000060000 0000000004 1 1mbg96030w97zcd4jn5 3806xtxezrpe',4);
INSERT INTO "standings" VALUES('3806xtxezrpe','rating','1 98604 01799064309450 3806xtxezrpe',1);
INSERT INTO "standings" VALUES('3806xtxezrpe','streak:2027-01-04','99998 01799064120000 3806xtxezrpe',4);
INSERT INTO "standings" VALUES('3806xtxezrpe','streak:2027-01-05','99998 01799064120000 3806xtxezrpe',4);
INSERT INTO "standings" VALUES('3806xtxezrpe','streak:2027-01-06','99998 01799064120000 3806xtxezrpe',4);
INSERT INTO "standings" VALUES('3806xtxezrpe','week:2027-01-04','6 1 00001 00014 000060000 2027-01-04 0000000004 1 3806xtxezrpe',4);
INSERT INTO "standings" VALUES('86avhcgxe5r8','day:2027-01-04','0 00013 00014 000060000 0000000003 0 1mbg945g0swnh6by6jz 86avhcgxe5r8',3);
INSERT INTO "standings" VALUES('86avhcgxe5r8','rating','1 98394 01799064309450 86avhcgxe5r8',2);
INSERT INTO "standings" VALUES('86avhcgxe5r8','rush:2027-01-04','99944 000 01799064162450 1mbg97tp00p63nk7t1b 86avhcgxe5r8',1);
INSERT INTO "standings" VALUES('86avhcgxe5r8','rush_best','99944 000 01799064162450 1mbg97tp00p63nk7t1b 86avhcgxe5r8',1);
INSERT INTO "standings" VALUES('86avhcgxe5r8','streak:2027-01-04','99998 01799064060000 86avhcgxe5r8',3);
INSERT INTO "standings" VALUES('86avhcgxe5r8','streak:2027-01-05','99998 01799064060000 86avhcgxe5r8',3);
INSERT INTO "standings" VALUES('86avhcgxe5r8','streak:2027-01-06','99998 01799064060000 86avhcgxe5r8',3);
INSERT INTO "standings" VALUES('86avhcgxe5r8','week:2027-01-04','6 0 00000 00014 000060000 2027-01-04 0000000003 0 86avhcgxe5r8',3);
INSERT INTO "standings" VALUES('dkr8qs2n35yy','day:2027-01-04','held 0 00013 00013 000026000 -000000000 0000000002 0 1mbg945g0cazh3wjrq5 dkr8qs2n35yy',2);
INSERT INTO "standings" VALUES('dkr8qs2n35yy','streak:2027-01-04','held 99998 01799064000000 dkr8qs2n35yy',2);
INSERT INTO "standings" VALUES('dkr8qs2n35yy','streak:2027-01-05','held 99998 01799064000000 dkr8qs2n35yy',2);
INSERT INTO "standings" VALUES('dkr8qs2n35yy','streak:2027-01-06','held 99998 01799064000000 dkr8qs2n35yy',2);
INSERT INTO "standings" VALUES('dkr8qs2n35yy','week:2027-01-04','held 6 0 00000 00013 000026000 -000000000 2027-01-04 0000000002 0 dkr8qs2n35yy',2);
INSERT INTO "standings" VALUES('hbdkdzd0ammk','day:2027-01-04','bot 0 00013 00013 000026000 -000000000 0000000001 0 1mbg945g0fqegw9tytj hbdkdzd0ammk',1);
INSERT INTO "standings" VALUES('hbdkdzd0ammk','streak:2027-01-04','bot 99998 01799064000000 hbdkdzd0ammk',1);
INSERT INTO "standings" VALUES('hbdkdzd0ammk','streak:2027-01-05','bot 99998 01799064000000 hbdkdzd0ammk',1);
INSERT INTO "standings" VALUES('hbdkdzd0ammk','streak:2027-01-06','bot 99998 01799064000000 hbdkdzd0ammk',1);
INSERT INTO "standings" VALUES('hbdkdzd0ammk','week:2027-01-04','bot 6 0 00000 00013 000026000 -000000000 2027-01-04 0000000001 0 hbdkdzd0ammk',1);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0swnh6by6jz',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030w97zcd4jn5',1,0,0,0,1,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp00p63nk7t1b',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp0wswqkj7cva',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg980hgvm8kkw39jf',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg988emhazypmxptc',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98g2cw810xse8ma',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98sk2ybs1360w04',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9b1naewr1sgyypb',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c0xa47rbpdtwmq',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c0xa4ssf0j9bea',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9dkpamctj5ybqqv',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ec3j8mtcch28n9',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9efrrfz1y3fhnz4',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9f8606w6ew6a66f',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('17632ea67e1625f67a78242f97ca5cdfac139aed288e1ccc9e386d14387d8d35','86avhcgxe5r8',1799064000000,'Phone',1799064372200,NULL,NULL);
INSERT INTO "tokens" VALUES('2baa8090fa460d9edc61969830f14ef569c2f0876ca35d9c700e20882bd25012','hbdkdzd0ammk',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('5e5fd8e2fb90047cd51d669d70cf5013e35024e897c6100e26f45a3af77f7128','ajyetb3j3zp2',1799064000000,NULL,1799064372200,NULL,NULL);
INSERT INTO "tokens" VALUES('ad0e16c4423ab5b2e79dfd9fcbbad5ad01cbb8b4f6628e92eea6505c5ec3d12d','dkr8qs2n35yy',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('ae3691090e27889762ea0d69da90390f0d8984e4689897a4b9adf15e2810beb8','3806xtxezrpe',1799064000000,NULL,1799064372200,NULL,NULL);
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
