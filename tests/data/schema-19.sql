BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',2,'undo',NULL,NULL,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',3,'pour',1,4,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',4,'pour',2,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',5,'pour',3,4,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',6,'pour',2,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',7,'pour',4,2,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',8,'pour',3,5,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',9,'pour',1,3,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',10,'pour',0,1,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',11,'pour',0,5,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',12,'pour',3,0,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0aje9w25r3a',13,'pour',3,1,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',2,'pour',2,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',3,'pour',3,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',4,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',5,'pour',4,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',6,'pour',3,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',7,'pour',1,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',8,'pour',0,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',9,'pour',0,5,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',10,'pour',3,0,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0ckq6seyvwv',11,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',1,'pour',1,4,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',2,'pour',2,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',3,'pour',3,4,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',4,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',5,'pour',4,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',6,'pour',3,5,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',7,'pour',1,3,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',8,'pour',0,1,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',9,'pour',0,5,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',10,'pour',3,0,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0jgqq9h6v1a',11,'pour',3,1,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',1,'hint',1,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',2,'pour',0,4,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',3,'pour',1,5,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',4,'pour',2,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',5,'pour',3,5,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',6,'pour',0,2,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',7,'pour',1,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',8,'pour',4,1,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',9,'pour',2,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',10,'pour',5,2,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',11,'pour',3,4,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',12,'pour',3,0,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg96030pqgh3mj6dj',13,'pour',3,1,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0acm37knwgk',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0acm37knwgk',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0acm37knwgk',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0acm37knwgk',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0acm37knwgk',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0acm37knwgk',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',1,'pour',0,3,7,1799064120675);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',2,'pour',1,3,6,1799064121500);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',3,'pour',2,1,5,1799064122175);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',4,'pour',2,0,4,1799064123000);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',5,'pour',2,1,3,1799064123675);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',6,'pour',0,2,2,1799064124500);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',7,'pour',1,0,1,1799064125175);
INSERT INTO "actions" VALUES('1mbg97tp0yb6hb0kj92',8,'pour',3,1,0,1799064126000);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',1,'pour',0,3,6,1799064126810);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',2,'pour',1,3,5,1799064127800);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',3,'pour',2,3,4,1799064128610);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',4,'pour',0,1,3,1799064129600);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',5,'pour',2,0,2,1799064130410);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',6,'pour',1,2,1,1799064131400);
INSERT INTO "actions" VALUES('1mbg980hgq2r8w0wwjt',7,'pour',1,0,0,1799064132300);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',1,'pour',1,4,12,1799064132840);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',2,'pour',2,4,11,1799064133500);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',3,'pour',3,4,10,1799064134040);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',4,'pour',2,5,9,1799064134700);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',5,'pour',3,5,8,1799064135240);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',6,'pour',0,2,7,1799064135900);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',7,'pour',0,5,6,1799064136440);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',8,'pour',0,1,5,1799064137100);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',9,'pour',4,0,4,1799064137640);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',10,'pour',1,3,3,1799064138300);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',11,'pour',1,2,2,1799064138840);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',12,'pour',3,1,1,1799064139500);
INSERT INTO "actions" VALUES('1mbg986pcn7r5mbkrm4',13,'pour',3,2,0,1799064140100);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',1,'pour',1,4,10,1799064140775);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',2,'pour',2,4,9,1799064141600);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',3,'pour',2,1,8,1799064142275);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',4,'pour',3,1,7,1799064143100);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',5,'pour',0,3,6,1799064143775);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',6,'pour',0,4,5,1799064144600);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',7,'pour',3,0,4,1799064145275);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',8,'pour',3,2,3,1799064146100);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',9,'pour',1,3,2,1799064146775);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',10,'pour',0,1,1,1799064147600);
INSERT INTO "actions" VALUES('1mbg98ea4n0dy3v0z4b',11,'pour',2,0,0,1799064148350);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',1,'pour',1,5,13,1799064149160);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',2,'pour',4,5,12,1799064150150);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',3,'pour',1,6,11,1799064150960);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',4,'pour',2,6,10,1799064151950);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',5,'pour',3,6,9,1799064152760);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',6,'pour',0,1,8,1799064153750);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',7,'pour',0,5,7,1799064154560);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',8,'pour',0,2,6,1799064155550);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',9,'pour',1,0,5,1799064156360);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',10,'pour',2,1,4,1799064157350);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',11,'pour',4,1,3,1799064158160);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',12,'pour',3,2,2,1799064159150);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',13,'pour',4,5,1,1799064159960);
INSERT INTO "actions" VALUES('1mbg98pbytxrvc6kqft',14,'pour',4,0,0,1799064160950);
INSERT INTO "actions" VALUES('1mbg992nprxknr7day2',1,'end',NULL,NULL,15,1799064160950);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',1,'pour',1,4,11,1799064225750);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',2,'pour',3,4,10,1799064227950);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',3,'pour',1,3,9,1799064229750);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',4,'pour',2,1,8,1799064231950);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',5,'pour',0,2,7,1799064233750);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',6,'pour',0,1,6,1799064235950);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',7,'pour',2,0,5,1799064237750);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',8,'pour',3,2,4,1799064239950);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',9,'pour',3,4,3,1799064241750);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',10,'pour',0,3,2,1799064243950);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',11,'pour',2,0,1,1799064245750);
INSERT INTO "actions" VALUES('1mbg9b06e1g8hwxydpv',12,'pour',4,2,0,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',1,'pour',1,4,11,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',2,'pour',3,4,10,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',3,'pour',1,3,9,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',4,'pour',2,1,8,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',5,'pour',0,2,7,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',6,'pour',0,1,6,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',7,'pour',2,0,5,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',8,'pour',3,2,4,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',9,'pour',3,4,3,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',10,'pour',0,3,2,1799064247950);
INSERT INTO "actions" VALUES('1mbg9b06e43f0sehkyj',11,'pour',2,0,1,1799064247950);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',1,'pour',0,4,11,1799064257750);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',2,'pour',0,5,10,1799064259950);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',3,'pour',1,0,9,1799064261750);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',4,'pour',3,0,8,1799064263950);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',5,'pour',1,5,7,1799064265750);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',6,'pour',2,4,6,1799064267950);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',7,'pour',2,1,5,1799064269750);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',8,'pour',2,0,4,1799064271950);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',9,'pour',3,1,3,1799064273750);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',10,'pour',3,2,2,1799064275950);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',11,'pour',3,1,1,1799064277750);
INSERT INTO "actions" VALUES('1mbg9bzeehg6ew7et1q',12,'pour',4,2,0,1799064279950);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',1,'pour',0,4,11,1799064281750);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',2,'pour',0,5,10,1799064283950);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',3,'pour',1,0,9,1799064285750);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',4,'pour',3,0,8,1799064287950);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',5,'pour',1,5,7,1799064289750);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',6,'pour',2,4,6,1799064291950);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',7,'pour',2,1,5,1799064293750);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',8,'pour',2,0,4,1799064295950);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',9,'pour',3,1,3,1799064297750);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',10,'pour',3,2,2,1799064299950);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',11,'pour',3,1,1,1799064301750);
INSERT INTO "actions" VALUES('1mbg9bzeer2nhn3ketz',12,'pour',4,2,0,1799064303950);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',1,'pour',0,4,9,1799064305750);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',2,'pour',0,5,8,1799064307950);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',3,'pour',1,5,7,1799064309750);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',4,'pour',2,0,6,1799064311950);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',5,'pour',2,1,5,1799064313750);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',6,'pour',3,4,4,1799064315950);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',7,'pour',3,0,3,1799064317750);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',8,'pour',3,4,2,1799064319950);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',9,'pour',0,3,1,1799064321750);
INSERT INTO "actions" VALUES('1mbg9deaetkxazmy080',10,'pour',4,0,0,1799064323950);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',1,'pour',0,4,9,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',2,'pour',0,5,8,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',3,'pour',1,5,7,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',4,'pour',2,0,6,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',5,'pour',2,1,5,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',6,'pour',3,4,4,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',7,'pour',3,0,3,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',8,'pour',3,4,2,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',9,'pour',0,3,1,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e4s69hdv85yk28',10,'pour',4,0,0,1799064330450);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',1,'pour',0,4,10,1799064332250);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',2,'pour',2,4,9,1799064334450);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',3,'pour',1,2,8,1799064336250);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',4,'pour',0,1,7,1799064338450);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',5,'pour',0,5,6,1799064340250);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',6,'pour',3,0,5,1799064342450);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',7,'pour',2,5,4,1799064344250);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',8,'pour',4,2,3,1799064346450);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',9,'pour',3,5,2,1799064348250);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',10,'pour',1,3,1,1799064350450);
INSERT INTO "actions" VALUES('1mbg9e86jf92dsnvjt4',11,'pour',1,0,0,1799064352450);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',1,'pour',0,4,11,1799064355900);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',2,'pour',0,5,10,1799064356450);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',3,'pour',1,5,9,1799064356900);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',4,'pour',1,0,8,1799064357450);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',5,'pour',1,5,7,1799064357900);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',6,'pour',1,0,6,1799064358450);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',7,'pour',2,4,5,1799064358900);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',8,'pour',3,2,4,1799064359450);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',9,'pour',3,5,3,1799064359900);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',10,'pour',3,4,2,1799064360450);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',11,'pour',2,3,1,1799064360900);
INSERT INTO "actions" VALUES('1mbg9f0kt6d0zjwe7pg',12,'pour',4,2,0,1799064361450);
INSERT INTO "actions" VALUES('1mbg9f9d2matemxpn07',1,'pour',2,6,18,1799064364450);
INSERT INTO "actions" VALUES('1mbg9f9d2matemxpn07',2,'pour',3,6,17,1799064364450);
INSERT INTO "actions" VALUES('1mbg9f9d2matemxpn07',3,'pour',5,6,16,1799064364450);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('kbvpkwajsqm4','zqgg92hda4tr','ABCA/DCCC/DDDB/BABA/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('6fch61r2g04w','kbvpkwajsqm4');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('6fch61r2g04w',3,'1mbg9f0kt6d0zjwe7pg');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(5,'20t650c6td15','player:6abce8891ca5ad4f leaderboard:day:2026-12-14 leaderboard:week:2026-12-14 leaderboard:streak:2026-12-14 leaderboard:streak:2026-12-15 leaderboard:streak:2026-12-16');
INSERT INTO "changes" VALUES(6,'20t650c6td15','player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(7,'20t650c6td15','presence:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(8,'20t650c6td15','player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(9,'20t650c6td15','presence:febe5f60b5b33c6a');
INSERT INTO "changes" VALUES(10,'20t650c6td15','player:f9712c0c8bbfee0b');
INSERT INTO "changes" VALUES(11,'20t650c6td15','presence:f9712c0c8bbfee0b');
INSERT INTO "changes" VALUES(12,'20t650c6td15','player:f9712c0c8bbfee0b leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(13,'20t650c6td15','player:febe5f60b5b33c6a');
INSERT INTO "changes" VALUES(14,'20t650c6td15','player:febe5f60b5b33c6a leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(15,'20t650c6td15','player:febe5f60b5b33c6a');
INSERT INTO "changes" VALUES(16,'20t650c6td15','player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(17,'20t650c6td15','player:febe5f60b5b33c6a leaderboards');
INSERT INTO "changes" VALUES(18,'20t650c6td15','blocked-words');
INSERT INTO "changes" VALUES(19,'20t650c6td15','presence:febe5f60b5b33c6a');
INSERT INTO "changes" VALUES(20,'20t650c6td15','player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(21,'20t650c6td15','presence:f9712c0c8bbfee0b');
INSERT INTO "changes" VALUES(22,'20t650c6td15','player:6abce8891ca5ad4f leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(23,'20t650c6td15','player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(24,'20t650c6td15','player:f4caa842e7f481c9 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(25,'20t650c6td15','player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(26,'20t650c6td15','rush:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(27,'20t650c6td15','player:6abce8891ca5ad4f rush:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(28,'20t650c6td15','player:6abce8891ca5ad4f rush:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(29,'20t650c6td15','player:6abce8891ca5ad4f rush:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(30,'20t650c6td15','player:6abce8891ca5ad4f rush:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(31,'20t650c6td15','player:6abce8891ca5ad4f rush:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(32,'20t650c6td15','game:1mbg992nprxknr7day2 rush:6abce8891ca5ad4f leaderboard:rush_best leaderboard:rush:2027-01-04 player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(33,'20t650c6td15','player:41148f8e0eebcf77');
INSERT INTO "changes" VALUES(34,'20t650c6td15','player:55e251daf9db5705');
INSERT INTO "changes" VALUES(35,'20t650c6td15','player:55e251daf9db5705 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(36,'20t650c6td15','player:55e251daf9db5705 leaderboards leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04');
INSERT INTO "changes" VALUES(37,'20t650c6td15','group:cz74cwc50sph player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(38,'20t650c6td15','presence:55e251daf9db5705');
INSERT INTO "changes" VALUES(39,'20t650c6td15','group:cz74cwc50sph player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(40,'20t650c6td15','group:cz74cwc50sph player:41148f8e0eebcf77');
INSERT INTO "changes" VALUES(41,'20t650c6td15','group:cz74cwc50sph player:41148f8e0eebcf77');
INSERT INTO "changes" VALUES(42,'20t650c6td15','group:cz74cwc50sph');
INSERT INTO "changes" VALUES(43,'20t650c6td15','group:cz74cwc50sph');
INSERT INTO "changes" VALUES(44,'20t650c6td15','event:DJ8AJQ player:6abce8891ca5ad4f player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(45,'20t650c6td15','event:5EW9AT player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(46,'20t650c6td15','player:f4caa842e7f481c9 event:5EW9AT');
INSERT INTO "changes" VALUES(47,'20t650c6td15','player:41148f8e0eebcf77 event:5EW9AT');
INSERT INTO "changes" VALUES(48,'20t650c6td15','event:5EW9AT event-listing:5EW9AT');
INSERT INTO "changes" VALUES(49,'20t650c6td15','event:5EW9AT');
INSERT INTO "changes" VALUES(50,'20t650c6td15','event:5EW9AT');
INSERT INTO "changes" VALUES(51,'20t650c6td15','event:5EW9AT');
INSERT INTO "changes" VALUES(52,'20t650c6td15','player:f4caa842e7f481c9 event:5EW9AT');
INSERT INTO "changes" VALUES(53,'20t650c6td15','event:5EW9AT');
INSERT INTO "changes" VALUES(54,'20t650c6td15','event:5EW9AT events:round-end event-listing:5EW9AT');
INSERT INTO "changes" VALUES(55,'20t650c6td15','player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(56,'20t650c6td15','player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(57,'20t650c6td15','player:6abce8891ca5ad4f player:f4caa842e7f481c9 race:T4BGZX');
INSERT INTO "changes" VALUES(58,'20t650c6td15','player:6abce8891ca5ad4f player:f4caa842e7f481c9 race:T4BGZX');
INSERT INTO "changes" VALUES(59,'20t650c6td15','player:6abce8891ca5ad4f race:T4BGZX');
INSERT INTO "changes" VALUES(60,'20t650c6td15','player:f4caa842e7f481c9 player:6abce8891ca5ad4f leaderboard:rating race:T4BGZX');
INSERT INTO "changes" VALUES(61,'20t650c6td15','player:f4caa842e7f481c9 player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(62,'20t650c6td15','player:6abce8891ca5ad4f player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(63,'20t650c6td15','player:41148f8e0eebcf77');
INSERT INTO "changes" VALUES(64,'20t650c6td15','player:6abce8891ca5ad4f player:41148f8e0eebcf77');
INSERT INTO "changes" VALUES(65,'20t650c6td15','player:6abce8891ca5ad4f player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(66,'20t650c6td15','player:6abce8891ca5ad4f player:f4caa842e7f481c9');
INSERT INTO "changes" VALUES(67,'20t650c6td15','player:f4caa842e7f481c9 race:W2637Y');
INSERT INTO "changes" VALUES(68,'20t650c6td15','player:f4caa842e7f481c9 race:W2637Y');
INSERT INTO "changes" VALUES(69,'20t650c6td15','player:f4caa842e7f481c9 player:6abce8891ca5ad4f race:W2637Y');
INSERT INTO "changes" VALUES(70,'20t650c6td15','player:f4caa842e7f481c9 player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(71,'20t650c6td15','player:f4caa842e7f481c9 player:6abce8891ca5ad4f');
INSERT INTO "changes" VALUES(72,'20t650c6td15','player:41148f8e0eebcf77');
INSERT INTO "changes" VALUES(73,'20t650c6td15','player:41148f8e0eebcf77 race:8P9UKX');
INSERT INTO "changes" VALUES(74,'20t650c6td15','player:41148f8e0eebcf77 race:8P9UKX');
INSERT INTO "changes" VALUES(75,'20t650c6td15','player:41148f8e0eebcf77 race:8P9UKX');
INSERT INTO "changes" VALUES(76,'20t650c6td15','player:6abce8891ca5ad4f race:DFK533');
INSERT INTO "changes" VALUES(77,'20t650c6td15','player:f4caa842e7f481c9 race:DFK533');
INSERT INTO "changes" VALUES(78,'20t650c6td15','race:DFK533');
INSERT INTO "changes" VALUES(79,'20t650c6td15','race:DFK533');
INSERT INTO "changes" VALUES(80,'20t650c6td15','player:6abce8891ca5ad4f player:f4caa842e7f481c9 race:DFK533');
INSERT INTO "changes" VALUES(81,'20t650c6td15','presence:bef81a79bce26f15');
INSERT INTO "changes" VALUES(82,'20t650c6td15','player:bef81a79bce26f15 leaderboards');
CREATE TABLE chores (
    serial BIGINT PRIMARY KEY, kind TEXT NOT NULL, player TEXT REFERENCES players (id) ON DELETE CASCADE,
    detail TEXT NOT NULL, reached TEXT NOT NULL, slices BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "chores" VALUES(1,'erasure','df0s46f401vq','','',0);
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064364450,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','DDCB/BBDA/ACCA/BDCA/-/-',11,5);
INSERT INTO "dailies" VALUES('2026-12-14','easy','CDDA/ADCB/CBCD/BAAB/-/-',12,1);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',1,'DDCB/BBDA/ACCA/BDCA/-/-',0,4,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('6fch61r2g04w','3c32f3a2d0c1a6d4a78d368726b9d064be8bddb4a703c99b24c561c96daeeb93',1799064964450);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('kbvpkwajsqm4',962,1,'13hhqx02h7x7','DAAD/BDB/BCAD/ACB/CC/-',10,'blocks',1020,3,1,-38);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('kbvpkwajsqm4','zqgg92hda4tr','1mbg9e86jf92dsnvjt4','CABD/CBBA/DDAD/BACC/-/-','easy',1,1799669152450);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('5EW9AT',1,'kbvpkwajsqm4','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg9b06e1g8hwxydpv","points":900,"time_ms":24000,"moves":12}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('5EW9AT',2,'6fch61r2g04w','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg9b06e43f0sehkyj","points":60,"sorted":3,"seq":11}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('5EW9AT','zqgg92hda4tr');
INSERT INTO "event_hosts" VALUES('DJ8AJQ','zqgg92hda4tr');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('DJ8AJQ','DJ8AJQ','cz74cwc50sph',0,1799064220950,1799150620950,NULL,'{"code":"DJ8AJQ","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150620950,"repeat":"weekly"},"created_at":1799064220950,"series":"DJ8AJQ","scheduled_at":1799150620950,"version":1,"repeats":true}','zqgg92hda4tr','DJ8AJQ',NULL);
INSERT INTO "events" VALUES('5EW9AT','5EW9AT',NULL,0,1799064220950,NULL,NULL,'{"code":"5EW9AT","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064220950,"series":"5EW9AT","state":"finished","version":10,"rounds":[{"starts_at":1799064223950,"deal":["ADCD/CCAB/BADC/DBAB/-/-",12,"easy",null],"closed_at":1799064247950}],"is_ending":true,"entries":2}','zqgg92hda4tr','5EW9AT',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1m9t6s2g05hh70hy6wp',0,'zqgg92hda4tr','easy','2026-12-14',12,12,13,0,60000,1797249660000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0aje9w25r3a',0,'zqgg92hda4tr','easy','2027-01-04',11,11,12,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg945g0ckq6seyvwv',0,'dgr3rvvfkq2y','easy','2027-01-04',11,11,11,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0jgqq9h6v1a',0,'26swwnv5038d','easy','2027-01-04',11,11,11,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg96030pqgh3mj6dj',0,'kbvpkwajsqm4','easy','2027-01-04',11,12,12,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0acm37knwgk',0,'zqgg92hda4tr',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0yb6hb0kj92',0,'zqgg92hda4tr',NULL,NULL,8,8,8,0,6000,1799064126000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg980hgq2r8w0wwjt',0,'zqgg92hda4tr',NULL,NULL,7,7,7,0,6300,1799064132300,NULL,0);
INSERT INTO "finishes" VALUES('1mbg986pcn7r5mbkrm4',0,'zqgg92hda4tr',NULL,NULL,13,13,13,0,7800,1799064140100,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98ea4n0dy3v0z4b',0,'zqgg92hda4tr',NULL,NULL,11,11,11,0,8250,1799064148350,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98pbytxrvc6kqft',0,'zqgg92hda4tr',NULL,NULL,14,14,14,0,12600,1799064160950,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9b06e1g8hwxydpv',0,'kbvpkwajsqm4','easy',NULL,12,12,12,0,24000,1799064247950,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9bzeehg6ew7et1q',0,'zqgg92hda4tr','easy',NULL,12,12,12,0,24000,1799064279950,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9bzeer2nhn3ketz',0,'kbvpkwajsqm4','easy',NULL,12,12,12,0,48000,1799064303950,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9deaetkxazmy080',0,'zqgg92hda4tr','easy',NULL,10,10,10,0,20000,1799064323950,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9e4s69hdv85yk28',0,'kbvpkwajsqm4','easy',NULL,10,10,10,0,3500,1799064330450,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9e86jf92dsnvjt4',0,'kbvpkwajsqm4','easy',NULL,11,11,11,0,22000,1799064352450,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9f0kt6d0zjwe7pg',0,'6fch61r2g04w','easy',NULL,12,12,12,0,6000,1799064361450,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('cz74cwc50sph','Tuesday club','ZV5ZCXHTH3CV','zqgg92hda4tr','2026-09-01','2027-06-30','zqgg92hda4tr');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('6fch61r2g04w','zqgg92hda4tr',0,1799064303950);
INSERT INTO "friendships" VALUES('kbvpkwajsqm4','zqgg92hda4tr',1,1799064303950);
INSERT INTO "friendships" VALUES('zqgg92hda4tr','kbvpkwajsqm4',1,1799064303950);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1m9t6s2g05hh70hy6wp','zqgg92hda4tr','daily','CDDA/ADCB/CBCD/BAAB/-/-',12,'easy','2026-12-14',NULL,1797249600000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0aje9w25r3a','zqgg92hda4tr','daily','DDCB/BBDA/ACCA/BDCA/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0ckq6seyvwv','dgr3rvvfkq2y','daily','DDCB/BBDA/ACCA/BDCA/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0jgqq9h6v1a','26swwnv5038d','daily','DDCB/BBDA/ACCA/BDCA/-/-',11,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg96030pqgh3mj6dj','kbvpkwajsqm4','daily','DDCB/BBDA/ACCA/BDCA/-/-',11,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0acm37knwgk','zqgg92hda4tr','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0yb6hb0kj92','zqgg92hda4tr','rush','ABBC/CACC/BABA/-/-',8,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg980hgq2r8w0wwjt','zqgg92hda4tr','rush','CCBA/CBBA/BCAA/-/-',7,NULL,NULL,NULL,1799064126000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg986pcn7r5mbkrm4','zqgg92hda4tr','rush','ADBC/DCDA/CBBA/CDBA/-/-',13,NULL,NULL,NULL,1799064132300,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98ea4n0dy3v0z4b','zqgg92hda4tr','rush','BCDC/CADD/BBAD/ABCA/-/-',11,NULL,NULL,NULL,1799064140100,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98pbytxrvc6kqft','zqgg92hda4tr','rush','CDBC/DCEB/AADE/AAEE/CBDB/-/-',14,NULL,NULL,NULL,1799064148350,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg992nprxknr7day2','zqgg92hda4tr','rush','DEEA/BEAD/EDDC/BCAB/BCAC/-/-',15,NULL,NULL,NULL,1799064160950,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9b06e1g8hwxydpv','kbvpkwajsqm4','event','ADCD/CCAB/BADC/DBAB/-/-',12,'easy',NULL,NULL,1799064223950,1,1,'5EW9AT',1,0,0);
INSERT INTO "games" VALUES('1mbg9b06e43f0sehkyj','6fch61r2g04w','event','ADCD/CCAB/BADC/DBAB/-/-',12,'easy',NULL,NULL,1799064223950,1,0,'5EW9AT',1,0,0);
INSERT INTO "games" VALUES('1mbg9bzeehg6ew7et1q','zqgg92hda4tr','race','ACCB/DCCA/BADB/DBDA/-/-',12,'easy',NULL,'T4BGZX',1799064255950,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9bzeer2nhn3ketz','kbvpkwajsqm4','race','ACCB/DCCA/BADB/DBDA/-/-',12,'easy',NULL,'T4BGZX',1799064255950,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9deaetkxazmy080','zqgg92hda4tr','duel','ABCA/DCCC/DDDB/BABA/-/-',10,'easy',NULL,NULL,1799064303950,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e4s69hdv85yk28','kbvpkwajsqm4','race','ABCA/DCCC/DDDB/BABA/-/-',10,'easy',NULL,'W2637Y',1799064326950,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9e86jf92dsnvjt4','kbvpkwajsqm4','duel','CABD/CBBA/DDAD/BACC/-/-',11,'easy',NULL,NULL,1799064330450,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f0kt6d0zjwe7pg','6fch61r2g04w','race','BBAC/BABA/CDDC/DCAD/-/-',12,'easy',NULL,'8P9UKX',1799064355450,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f9d2matemxpn07','zqgg92hda4tr','race','EADA/CAEC/DEFB/EDAB/BFFC/FCDB/-/-',19,'medium',NULL,'DFK533',1799064364450,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f9d2rddz8jzesh','kbvpkwajsqm4','race','EADA/CAEC/DEFB/EDAB/BFFC/FCDB/-/-',19,'medium',NULL,'DFK533',1799064364450,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('cz74cwc50sph','kbvpkwajsqm4',1799064220950,NULL);
INSERT INTO "group_members" VALUES('cz74cwc50sph','zqgg92hda4tr',1799064220950,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('cz74cwc50sph','6fch61r2g04w',1799064220950);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('kbvpkwajsqm4','zqgg92hda4tr',1,1);
INSERT INTO "head_to_head" VALUES('zqgg92hda4tr','kbvpkwajsqm4',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g0jgqq9h6v1a','26swwnv5038d','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('zqgg92hda4tr','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('3RW368E6',1,1798794616497,1,NULL,'appoint','zqgg92hda4tr',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('EGM3MPVU',2,1799064000000,0,'zqgg92hda4tr','rename','26swwnv5038d',NULL,NULL,'0 Azure Crane','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('6hx7f6z9dtga',11);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('kbvpkwajsqm4','zqgg92hda4tr','result','W2637Y','6ep8w73cfa1g',1799064330450,1801656330450,1,NULL,0,'W2637Y','1mbg9deaetkxazmy080','easy',1,1);
INSERT INTO "notices" VALUES('zqgg92hda4tr','6fch61r2g04w','friend','','fqtbfy4q7pba',1799064303950,1801656303950,0,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('zqgg92hda4tr','kbvpkwajsqm4','duel','','ep8v1xwkmy30',1799064352450,1799669152450,0,NULL,0,NULL,'1mbg9e86jf92dsnvjt4','easy',NULL,0);
INSERT INTO "notices" VALUES('zqgg92hda4tr','kbvpkwajsqm4','friend','','rczet12yxx35',1799064303950,1801656303950,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('zqgg92hda4tr','kbvpkwajsqm4','result','W2637Y','z7sx2mezbz6k',1799064330450,1801656330450,0,NULL,0,'W2637Y','1mbg9deaetkxazmy080','easy',0,1);
CREATE TABLE packed_logs (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, seq BIGINT NOT NULL, at BIGINT NOT NULL,
    actions BLOB NOT NULL, PRIMARY KEY (game, seq)
) WITHOUT ROWID;
INSERT INTO "packed_logs" VALUES('1m9t6s2g05hh70hy6wp',14,1797249660000,X'010001050C010100000DC0A9070400050025002000120010001500410032003100230020');
CREATE TABLE packed_standings (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, week TEXT NOT NULL, entries BLOB NOT NULL,
    PRIMARY KEY (week, player)
) WITHOUT ROWID;
INSERT INTO "packed_standings" VALUES('zqgg92hda4tr','2026-12-14',X'C3E63A432330690C0E693370701BC08021508961AE658959B151BA81694686B94146A5597901AEF8B0043ACAD0DCD2DCC8C4D2CC0C47C49912ABD00C9742F4740C0D3788BB51FC81EC55642F71720100');
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('amNRT3tBTTXW79kSqxp7FF83EfhrC9Xi08RCw6NMYcU','zqgg92hda4tr','http://localhost:38527','pQECAyYgASFYIDM0dvdHsRyVuzPjOsLJjvUAgl1CPFIAXJDMkAav2B6RIlggHE2Kl3Xauw6xhgoiHF0wjo2NNjfHuZPZQqvsOFEBjfg',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, streak BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('26swwnv5038d','2027-01-04','1mbg945g0jgqq9h6v1a',0,1799064000000,1);
INSERT INTO "player_days" VALUES('6fch61r2g04w','2027-01-04',NULL,1,NULL,NULL);
INSERT INTO "player_days" VALUES('dgr3rvvfkq2y','2027-01-04','1mbg945g0ckq6seyvwv',0,1799064000000,1);
INSERT INTO "player_days" VALUES('kbvpkwajsqm4','2027-01-04','1mbg96030pqgh3mj6dj',0,1799064120000,1);
INSERT INTO "player_days" VALUES('zqgg92hda4tr','2026-12-14','1m9t6s2g05hh70hy6wp',0,1797249660000,1);
INSERT INTO "player_days" VALUES('zqgg92hda4tr','2027-01-04','1mbg945g0aje9w25r3a',0,1799064060000,1);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('26swwnv5038d','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'4p5anyj1re0m','Azure Crane');
INSERT INTO "players" VALUES('6fch61r2g04w','Çelik','çelik',1,0,1,1799064000000,1799064364450,'c̦elik',0,0,0,'pf3j3pjb7a0r',NULL);
INSERT INTO "players" VALUES('df0s46f401vq','k8e7pwerhfnr','k8e7pwerhfnr',1,1,0,1799064364450,1799064364450,'k8e7pwerhfnr',0,0,0,'7nrwzarx1948',NULL);
INSERT INTO "players" VALUES('dgr3rvvfkq2y','Lucid Walrus','lucid walrus',0,0,1,1799064000000,1799064000000,'Lucid walrus',1,0,0,'38t00keev1t8',NULL);
INSERT INTO "players" VALUES('kbvpkwajsqm4','Bo','bo',0,0,1,1799064000000,1799064364450,'bo',0,0,0,'1epskz5h2bkv',NULL);
INSERT INTO "players" VALUES('zqgg92hda4tr','Ada','ada',0,0,1,1799064000000,1799064364450,'ada',0,1,0,'74gg5332jym0',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('6fch61r2g04w','6hx7f6z9dtga');
INSERT INTO "presence" VALUES('df0s46f401vq','6hx7f6z9dtga');
INSERT INTO "presence" VALUES('kbvpkwajsqm4','6hx7f6z9dtga');
INSERT INTO "presence" VALUES('zqgg92hda4tr','6hx7f6z9dtga');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(19,'5n76czpe57gf');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('6fch61r2g04w','8P9UKX');
INSERT INTO "race_mentions" VALUES('kbvpkwajsqm4','DFK533');
INSERT INTO "race_mentions" VALUES('zqgg92hda4tr','DFK533');
INSERT INTO "race_mentions" VALUES('kbvpkwajsqm4','T4BGZX');
INSERT INTO "race_mentions" VALUES('zqgg92hda4tr','T4BGZX');
INSERT INTO "race_mentions" VALUES('kbvpkwajsqm4','W2637Y');
INSERT INTO "race_mentions" VALUES('zqgg92hda4tr','W2637Y');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
, full_races BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "racers" VALUES('6fch61r2g04w',NULL,NULL,0,0,NULL,NULL,NULL,0);
INSERT INTO "racers" VALUES('df0s46f401vq',NULL,NULL,0,0,NULL,NULL,NULL,0);
INSERT INTO "racers" VALUES('kbvpkwajsqm4',2.23646105068595026912e+01,8.06590141354368,1,1799064303950,'DFK533','EADA/CAEC/DEFB/EDAB/BFFC/FCDB/-/-',NULL,1);
INSERT INTO "racers" VALUES('zqgg92hda4tr',2.76353894931404973087e+01,8.06590141354368,1,1799064303950,'DFK533','EADA/CAEC/DEFB/EDAB/BFFC/FCDB/-/-',NULL,1);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('T4BGZX',NULL,'{"code":"T4BGZX","size":"easy","daily":false,"expires_at":1799065152950,"quick":true,"seats":[{"player":"zqgg92hda4tr","ready":true,"game":"1mbg9bzeehg6ew7et1q","place":1,"time_ms":24000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"kbvpkwajsqm4","ready":true,"game":"1mbg9bzeer2nhn3ketz","place":2,"time_ms":48000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064255950,"ends_at":1799064303950,"deal":["ACCB/DCCA/BADB/DBDA/-/-",12,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('W2637Y',NULL,'{"code":"W2637Y","size":"easy","daily":false,"expires_at":1799065223950,"last_joined_at":1799064323950,"seats":[{"player":"kbvpkwajsqm4","ready":true,"game":"1mbg9e4s69hdv85yk28","place":1,"time_ms":3500,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4}},{"player":"ghost-W2637Y","kind":"ghost","ready":true,"game":"W2637Y-ghost","place":2,"final":{"moves":1,"pours":1,"fewest":10,"sorted":0},"ghost_of":"zqgg92hda4tr","script":[[1,"pour",0,4,9,1800],[2,"pour",0,5,8,4000],[3,"pour",1,5,7,5800],[4,"pour",2,0,6,8000],[5,"pour",2,1,5,9800],[6,"pour",3,4,4,12000],[7,"pour",3,0,3,13800],[8,"pour",3,4,2,16000],[9,"pour",0,3,1,17800],[10,"pour",4,0,0,20000]]}],"revision":3,"state":"finished","starts_at":1799064326950,"ends_at":1799064330450,"deal":["ABCA/DCCC/DDDB/BABA/-/-",10,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('8P9UKX',NULL,'{"code":"8P9UKX","size":"easy","daily":false,"expires_at":1799065252450,"last_joined_at":1799064352450,"seats":[{"player":"6fch61r2g04w","ready":true,"game":"1mbg9f0kt6d0zjwe7pg","place":1,"time_ms":6000,"final":{"moves":12,"pours":12,"fewest":12,"sorted":4}},{"player":"bot-8P9UKX-3","kind":"bot","ready":true,"game":"8P9UKX-bot3","place":2,"final":{"moves":1,"pours":1,"fewest":12,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",1,4,11,5587],[2,"pour",2,5,10,8904],[3,"pour",0,5,9,12372],[4,"pour",3,2,8,15648],[5,"pour",3,0,7,19034],[6,"pour",3,5,6,22235],[7,"pour",2,3,5,25590],[8,"pour",2,5,4,28922],[9,"pour",0,4,3,32008],[10,"pour",1,0,2,35019],[11,"pour",1,4,1,38084],[12,"pour",1,0,0,41198]]}],"revision":3,"state":"finished","starts_at":1799064355450,"ends_at":1799064361450,"deal":["BBAC/BABA/CDDC/DCAD/-/-",12,"easy",null]}',NULL);
INSERT INTO "races" VALUES('DFK533',1799064964450,'{"code":"DFK533","size":"medium","daily":false,"expires_at":1799065261450,"host":"zqgg92hda4tr","last_joined_at":1799064361450,"seats":[{"player":"zqgg92hda4tr","ready":true,"game":"1mbg9f9d2matemxpn07"},{"player":"kbvpkwajsqm4","ready":true,"game":"1mbg9f9d2rddz8jzesh"}],"revision":5,"state":"running","starts_at":1799064364450,"ends_at":1799064964450,"deal":["EADA/CAEC/DEFB/EDAB/BFFC/FCDB/-/-",19,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','kbvpkwajsqm4','zqgg92hda4tr',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('zqgg92hda4tr','1adbe5ce77e9f1dfa81bb69dd8dbd4cdbe6061d0c44da5aa63d5dba7bb4ff8ba',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'pp4jkfn019y0');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'pp4jkfn019y0');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'pp4jkfn019y0');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'pp4jkfn019y0');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'pp4jkfn019y0');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('26swwnv5038d','1mbg945g0jgqq9h6v1a','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('26swwnv5038d','1mbg945g0jgqq9h6v1a','appeal',1799064000000,'26swwnv5038d','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('26swwnv5038d',NULL,'report',1799064000000,'kbvpkwajsqm4',NULL,'Azure Crane','EGM3MPVU');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, counted_ms BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('26swwnv5038d','2027-01-04','1mbg945g0jgqq9h6v1a',11,11,11,0,0,2,0,22000);
INSERT INTO "results" VALUES('dgr3rvvfkq2y','2027-01-04','1mbg945g0ckq6seyvwv',11,11,11,0,0,1,0,22000);
INSERT INTO "results" VALUES('kbvpkwajsqm4','2027-01-04','1mbg96030pqgh3mj6dj',11,12,12,1,60000,4,0,60000);
INSERT INTO "results" VALUES('zqgg92hda4tr','2026-12-14','1m9t6s2g05hh70hy6wp',12,12,13,0,60000,1,0,60000);
INSERT INTO "results" VALUES('zqgg92hda4tr','2027-01-04','1mbg945g0aje9w25r3a',11,11,12,0,60000,3,0,60000);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('kbvpkwajsqm4','DAAD/BDB/BCAD/ACB/CC/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('kbvpkwajsqm4','DDCB/BBDA/ACCA/BDCA/-/-','blocks',1799236920000,'DDCB/BBDA/ACCA/BDCA/-/-','easy','2027-01-04');
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "rush_boards" VALUES('1mbg97tp0yb6hb0kj92','1mbg97tp0yb6hb0kj92',1,8,0);
INSERT INTO "rush_boards" VALUES('1mbg980hgq2r8w0wwjt','1mbg97tp0yb6hb0kj92',2,7,0);
INSERT INTO "rush_boards" VALUES('1mbg986pcn7r5mbkrm4','1mbg97tp0yb6hb0kj92',3,13,0);
INSERT INTO "rush_boards" VALUES('1mbg98ea4n0dy3v0z4b','1mbg97tp0yb6hb0kj92',4,11,0);
INSERT INTO "rush_boards" VALUES('1mbg98pbytxrvc6kqft','1mbg97tp0yb6hb0kj92',5,14,0);
INSERT INTO "rush_boards" VALUES('1mbg992nprxknr7day2','1mbg97tp0yb6hb0kj92',6,0,0);
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) WITHOUT ROWID;
INSERT INTO "rushes" VALUES('1mbg97tp0yb6hb0kj92','zqgg92hda4tr',1,'2027-01-04',1799064120000,1799064160950,0,'1mbg992nprxknr7day2',6,53,0,0,1,0,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('6fch61r2g04w','8P9UKX','1mbg9f0kt6d0zjwe7pg','1mbg9f0kt6d0zjwe7pg',0);
INSERT INTO "seats" VALUES('kbvpkwajsqm4','DFK533','1mbg9f9d2rddz8jzesh','1mbg9f9d2rddz8jzesh',NULL);
INSERT INTO "seats" VALUES('kbvpkwajsqm4','T4BGZX','1mbg9bzeer2nhn3ketz','1mbg9bzeer2nhn3ketz',0);
INSERT INTO "seats" VALUES('kbvpkwajsqm4','W2637Y','1mbg9e4s69hdv85yk28','1mbg9e4s69hdv85yk28',0);
INSERT INTO "seats" VALUES('zqgg92hda4tr','DFK533','1mbg9f9d2matemxpn07','1mbg9f9d2matemxpn07',NULL);
INSERT INTO "seats" VALUES('zqgg92hda4tr','T4BGZX','1mbg9bzeehg6ew7et1q','1mbg9bzeehg6ew7et1q',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1m9t6s2g05hh70hy6wp',1,0,'000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0aje9w25r3a',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0ckq6seyvwv',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0jgqq9h6v1a',1,0,'00000000000',0);
INSERT INTO "share_stories" VALUES('1mbg96030pqgh3mj6dj',1,0,'200000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('26swwnv5038d','day:2027-01-04','held 0 00011 00011 000022000 -000000000 0000000002 0 1mbg945g0jgqq9h6v1a 26swwnv5038d',2);
INSERT INTO "standings" VALUES('26swwnv5038d','streak:2027-01-04','held 99998 01799064000000 26swwnv5038d',2);
INSERT INTO "standings" VALUES('26swwnv5038d','streak:2027-01-05','held 99998 01799064000000 26swwnv5038d',2);
INSERT INTO "standings" VALUES('26swwnv5038d','streak:2027-01-06','held 99998 01799064000000 26swwnv5038d',2);
INSERT INTO "standings" VALUES('26swwnv5038d','week:2027-01-04','held 6 0 00000 00011 000022000 -000000000 2027-01-04 0000000002 0 26swwnv5038d',2);
INSERT INTO "standings" VALUES('dgr3rvvfkq2y','day:2027-01-04','bot 0 00011 00011 000022000 -000000000 0000000001 0 1mbg945g0ckq6seyvwv dgr3rvvfkq2y',1);
INSERT INTO "standings" VALUES('dgr3rvvfkq2y','streak:2027-01-04','bot 99998 01799064000000 dgr3rvvfkq2y',1);
INSERT INTO "standings" VALUES('dgr3rvvfkq2y','streak:2027-01-05','bot 99998 01799064000000 dgr3rvvfkq2y',1);
INSERT INTO "standings" VALUES('dgr3rvvfkq2y','streak:2027-01-06','bot 99998 01799064000000 dgr3rvvfkq2y',1);
INSERT INTO "standings" VALUES('dgr3rvvfkq2y','week:2027-01-04','bot 6 0 00000 00011 000022000 -000000000 2027-01-04 0000000001 0 dgr3rvvfkq2y',1);
INSERT INTO "standings" VALUES('kbvpkwajsqm4','day:2027-01-04','1 00012 00012 000060000 0000000004 1 1mbg96030pqgh3mj6dj kbvpkwajsqm4',4);
INSERT INTO "standings" VALUES('kbvpkwajsqm4','rating','1 98604 01799064303950 kbvpkwajsqm4',2);
INSERT INTO "standings" VALUES('kbvpkwajsqm4','streak:2027-01-04','99998 01799064120000 kbvpkwajsqm4',4);
INSERT INTO "standings" VALUES('kbvpkwajsqm4','streak:2027-01-05','99998 01799064120000 kbvpkwajsqm4',4);
INSERT INTO "standings" VALUES('kbvpkwajsqm4','streak:2027-01-06','99998 01799064120000 kbvpkwajsqm4',4);
INSERT INTO "standings" VALUES('kbvpkwajsqm4','week:2027-01-04','6 1 00001 00012 000060000 2027-01-04 0000000004 1 kbvpkwajsqm4',4);
INSERT INTO "standings" VALUES('zqgg92hda4tr','day:2027-01-04','0 00011 00012 000060000 0000000003 0 1mbg945g0aje9w25r3a zqgg92hda4tr',3);
INSERT INTO "standings" VALUES('zqgg92hda4tr','rating','1 98394 01799064303950 zqgg92hda4tr',1);
INSERT INTO "standings" VALUES('zqgg92hda4tr','rush:2027-01-04','99946 000 01799064160950 1mbg97tp0yb6hb0kj92 zqgg92hda4tr',1);
INSERT INTO "standings" VALUES('zqgg92hda4tr','rush_best','99946 000 01799064160950 1mbg97tp0yb6hb0kj92 zqgg92hda4tr',1);
INSERT INTO "standings" VALUES('zqgg92hda4tr','streak:2027-01-04','99998 01799064060000 zqgg92hda4tr',3);
INSERT INTO "standings" VALUES('zqgg92hda4tr','streak:2027-01-05','99998 01799064060000 zqgg92hda4tr',3);
INSERT INTO "standings" VALUES('zqgg92hda4tr','streak:2027-01-06','99998 01799064060000 zqgg92hda4tr',3);
INSERT INTO "standings" VALUES('zqgg92hda4tr','week:2027-01-04','6 0 00000 00012 000060000 2027-01-04 0000000003 0 zqgg92hda4tr',3);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1m9t6s2g05hh70hy6wp',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg945g0aje9w25r3a',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg96030pqgh3mj6dj',1,0,0,0,1,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp0acm37knwgk',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp0yb6hb0kj92',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg980hgq2r8w0wwjt',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg986pcn7r5mbkrm4',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98ea4n0dy3v0z4b',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98pbytxrvc6kqft',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9b06e1g8hwxydpv',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9bzeehg6ew7et1q',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9bzeer2nhn3ketz',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9deaetkxazmy080',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e4s69hdv85yk28',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9e86jf92dsnvjt4',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9f0kt6d0zjwe7pg',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('1a3abc73f2a410568abb4b9bd3d55fca5704ad8303e3d172166b30e8b3e656ea','zqgg92hda4tr',1799064000000,'Phone',1799064364450,NULL,NULL);
INSERT INTO "tokens" VALUES('5d3cc7aafc98699ac6356f91504a97f44025e739326154fbf3fb0d4e6e68ff12','26swwnv5038d',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('79c3910c80ccc52bf478fcf035e1f532095ca0421e99742b751397ed6c8d1ee9','kbvpkwajsqm4',1799064000000,NULL,1799064364450,NULL,NULL);
INSERT INTO "tokens" VALUES('c8b5bbf597a89b01032dc8eb4e9f8e8ab08e11f4cf30157031b7cbfc64f58ad6','dgr3rvvfkq2y',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('ce93abdf228dcad70c565e04f829d16a1efcc30db3d1912f1ac330e58c16c3fd','6fch61r2g04w',1799064000000,NULL,1799064364450,NULL,NULL);
CREATE TABLE totals (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, name TEXT NOT NULL, version BIGINT NOT NULL,
    up_to TEXT NOT NULL, state BLOB, PRIMARY KEY (player, name)
);
INSERT INTO "totals" VALUES('zqgg92hda4tr','sizes',0,'1mbcdh300',X'9181A4656173799500019301CDEA60CDEA609301CDEA60CDEA60C408ECBCEE4553EF1F01');
INSERT INTO "totals" VALUES('zqgg92hda4tr','days',0,'1mbcdh300',X'949184A3646179AA323032362D31322D3134A467616D65B3316D3974367332673035686837306879367770A6736F72746564C3A66F6E5F706172C3909185A3646179AA323032362D31322D3134A66F6E5F706172C3A37061720CAA626573745F6D6F7665730CAC626573745F74696D655F6D73CDEA609192CD5141CD5141');
INSERT INTO "totals" VALUES('zqgg92hda4tr','rushes',0,'1mbcdh300',X'93000090');
INSERT INTO "totals" VALUES('kbvpkwajsqm4','sizes',0,'1mbcdh300',X'9180');
INSERT INTO "totals" VALUES('kbvpkwajsqm4','days',0,'1mbcdh300',X'9490909090');
INSERT INTO "totals" VALUES('kbvpkwajsqm4','rushes',0,'1mbcdh300',X'93000090');
INSERT INTO "totals" VALUES('6fch61r2g04w','sizes',0,'1mbcdh300',X'9180');
INSERT INTO "totals" VALUES('6fch61r2g04w','days',0,'1mbcdh300',X'9490909090');
INSERT INTO "totals" VALUES('6fch61r2g04w','rushes',0,'1mbcdh300',X'93000090');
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
CREATE INDEX chores_player ON chores (player, kind)
;
COMMIT;
