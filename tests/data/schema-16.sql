BEGIN TRANSACTION;
CREATE TABLE "actions" (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',2,'pour',0,5,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',3,'pour',1,0,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',4,'pour',1,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',5,'pour',1,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',6,'pour',2,1,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',7,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',8,'pour',1,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',9,'pour',3,0,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',10,'pour',3,4,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',11,'pour',3,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',12,'pour',2,3,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',13,'pour',0,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g06btr1pbgmr',14,'pour',4,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',2,'undo',NULL,NULL,14,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',3,'pour',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',4,'pour',0,5,12,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',5,'pour',1,0,11,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',6,'pour',1,5,10,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',7,'pour',1,4,9,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',8,'pour',2,1,8,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',9,'pour',2,5,7,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',10,'pour',1,2,6,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',11,'pour',3,0,5,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',12,'pour',3,4,4,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',13,'pour',3,5,3,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',14,'pour',2,3,2,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',15,'pour',0,2,1,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0kv27nwafkj',16,'pour',4,0,0,1799064060000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',1,'pour',0,4,13,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',2,'pour',0,5,12,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',3,'pour',1,0,11,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',4,'pour',1,5,10,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',5,'pour',1,4,9,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',6,'pour',2,1,8,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',7,'pour',2,5,7,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',8,'pour',1,2,6,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',9,'pour',3,0,5,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',10,'pour',3,4,4,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',11,'pour',3,5,3,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',12,'pour',2,3,2,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',13,'pour',0,2,1,1799064000000);
INSERT INTO "actions" VALUES('1mbg945g0px4rfkygwm',14,'pour',4,0,0,1799064000000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',1,'hint',0,4,14,1799064060000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',2,'pour',0,4,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',3,'pour',1,5,13,1799064060000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',4,'pour',0,1,12,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',5,'pour',0,5,11,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',6,'pour',4,0,10,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',7,'pour',3,5,9,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',8,'pour',3,0,8,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',9,'pour',1,3,7,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',10,'pour',1,0,6,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',11,'pour',2,1,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',12,'pour',2,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',13,'pour',3,4,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',14,'pour',2,1,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',15,'pour',3,1,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg960303fv5zhtd1z',16,'pour',5,2,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp06qcgq7y18k',1,'pour',0,3,5,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp06qcgq7y18k',2,'pour',1,4,4,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp06qcgq7y18k',3,'pour',1,3,3,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp06qcgq7y18k',4,'pour',1,0,2,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp06qcgq7y18k',5,'pour',2,4,1,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp06qcgq7y18k',6,'pour',2,0,0,1799064120000);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',1,'pour',0,3,7,1799064120675);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',2,'pour',1,0,6,1799064121500);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',3,'pour',1,3,5,1799064122175);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',4,'pour',2,0,4,1799064123000);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',5,'pour',2,3,3,1799064123675);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',6,'pour',2,1,2,1799064124500);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',7,'pour',0,2,1,1799064125175);
INSERT INTO "actions" VALUES('1mbg97tp0rc8wyvyxs6',8,'pour',1,0,0,1799064126000);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',1,'pour',1,3,6,1799064126810);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',2,'pour',2,3,5,1799064127800);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',3,'pour',1,2,4,1799064128610);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',4,'pour',0,1,3,1799064129600);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',5,'pour',2,0,2,1799064130410);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',6,'pour',2,1,1,1799064131400);
INSERT INTO "actions" VALUES('1mbg980hgqrq4abh7t4',7,'pour',3,2,0,1799064132300);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',1,'pour',0,4,10,1799064132840);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',2,'pour',1,0,9,1799064133500);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',3,'pour',3,4,8,1799064134040);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',4,'pour',1,5,7,1799064134700);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',5,'pour',2,1,6,1799064135240);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',6,'pour',2,5,5,1799064135900);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',7,'pour',2,0,4,1799064136440);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',8,'pour',3,1,3,1799064137100);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',9,'pour',3,5,2,1799064137640);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',10,'pour',1,3,1,1799064138300);
INSERT INTO "actions" VALUES('1mbg986pcbq5rrjbxjt',11,'pour',4,1,0,1799064138900);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',1,'pour',0,4,11,1799064139575);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',2,'pour',1,0,10,1799064140400);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',3,'pour',2,5,9,1799064141075);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',4,'pour',2,4,8,1799064141900);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',5,'pour',0,2,7,1799064142575);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',6,'pour',1,0,6,1799064143400);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',7,'pour',3,0,5,1799064144075);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',8,'pour',3,2,4,1799064144900);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',9,'pour',1,5,3,1799064145575);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',10,'pour',4,1,2,1799064146400);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',11,'pour',3,5,1,1799064147075);
INSERT INTO "actions" VALUES('1mbg98d4mhb88eedfjh',12,'pour',3,1,0,1799064147900);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',1,'pour',0,5,12,1799064148710);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',2,'pour',3,5,11,1799064149700);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',3,'pour',3,6,10,1799064150510);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',4,'pour',3,5,9,1799064151500);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',5,'pour',1,3,8,1799064152310);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',6,'pour',4,6,7,1799064153300);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',7,'pour',1,4,6,1799064154110);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',8,'pour',0,1,5,1799064155100);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',9,'pour',2,1,4,1799064155910);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',10,'pour',0,5,3,1799064156900);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',11,'pour',4,0,2,1799064157710);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',12,'pour',2,6,1,1799064158700);
INSERT INTO "actions" VALUES('1mbg98nxw61xpxktzxx',13,'pour',3,2,0,1799064159600);
INSERT INTO "actions" VALUES('1mbg991bgy95gzesr1q',1,'end',NULL,NULL,14,1799064159600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',1,'pour',1,4,13,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',2,'pour',0,5,12,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',3,'pour',2,4,11,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',4,'pour',2,5,10,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',5,'pour',0,2,9,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',6,'pour',0,4,8,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',7,'pour',1,0,7,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',8,'pour',3,0,6,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',9,'pour',1,5,5,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',10,'pour',2,1,4,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',11,'pour',4,2,3,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',12,'pour',3,5,2,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8fnt6pgt6a2',13,'pour',3,1,1,1799064250600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',1,'pour',1,4,13,1799064224400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',2,'pour',0,5,12,1799064226600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',3,'pour',2,4,11,1799064228400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',4,'pour',2,5,10,1799064230600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',5,'pour',0,2,9,1799064232400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',6,'pour',0,4,8,1799064234600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',7,'pour',1,0,7,1799064236400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',8,'pour',3,0,6,1799064238600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',9,'pour',1,5,5,1799064240400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',10,'pour',2,1,4,1799064242600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',11,'pour',4,2,3,1799064244400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',12,'pour',3,5,2,1799064246600);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',13,'pour',3,1,1,1799064248400);
INSERT INTO "actions" VALUES('1mbg9ayw8vhg6wxfzt2',14,'pour',3,0,0,1799064250600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',1,'pour',0,4,12,1799064286400);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',2,'pour',3,5,11,1799064288600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',3,'pour',3,4,10,1799064290400);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',4,'pour',0,3,9,1799064292600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',5,'pour',0,4,8,1799064294400);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',6,'pour',3,0,7,1799064296600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',7,'pour',1,3,6,1799064298400);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',8,'pour',2,3,5,1799064300600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',9,'pour',1,5,4,1799064302400);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',10,'pour',1,0,3,1799064304600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',11,'pour',4,1,2,1799064306400);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',12,'pour',2,5,1,1799064308600);
INSERT INTO "actions" VALUES('1mbg9c2180q2w4mjxxn',13,'pour',3,2,0,1799064310600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',1,'pour',0,4,12,1799064260400);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',2,'pour',3,5,11,1799064262600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',3,'pour',3,4,10,1799064264400);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',4,'pour',0,3,9,1799064266600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',5,'pour',0,4,8,1799064268400);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',6,'pour',3,0,7,1799064270600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',7,'pour',1,3,6,1799064272400);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',8,'pour',2,3,5,1799064274600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',9,'pour',1,5,4,1799064276400);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',10,'pour',1,0,3,1799064278600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',11,'pour',4,1,2,1799064280400);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',12,'pour',2,5,1,1799064282600);
INSERT INTO "actions" VALUES('1mbg9c218j1y5admg4k',13,'pour',3,2,0,1799064284600);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',1,'pour',0,4,9,1799064312400);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',2,'pour',1,4,8,1799064314600);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',3,'pour',1,0,7,1799064316400);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',4,'pour',3,1,6,1799064318600);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',5,'pour',3,0,5,1799064320400);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',6,'pour',2,3,4,1799064322600);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',7,'pour',2,4,3,1799064324400);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',8,'pour',1,2,2,1799064326600);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',9,'pour',3,1,1,1799064328400);
INSERT INTO "actions" VALUES('1mbg9dmt85yep3trmej',10,'pour',3,2,0,1799064330600);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',1,'pour',0,4,9,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',2,'pour',1,4,8,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',3,'pour',1,0,7,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',4,'pour',3,1,6,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',5,'pour',3,0,5,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',6,'pour',2,3,4,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',7,'pour',2,4,3,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',8,'pour',1,2,2,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',9,'pour',3,1,1,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eb904re5qk2g1q',10,'pour',3,2,0,1799064337100);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',1,'pour',0,4,8,1799064338900);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',2,'pour',1,4,7,1799064341100);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',3,'pour',3,4,6,1799064342900);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',4,'pour',2,3,5,1799064345100);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',5,'pour',1,2,4,1799064346900);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',6,'pour',1,3,3,1799064349100);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',7,'pour',0,1,2,1799064350900);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',8,'pour',2,0,1,1799064353100);
INSERT INTO "actions" VALUES('1mbg9eepckk665xcpxj',9,'pour',2,1,0,1799064355100);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',1,'pour',0,4,10,1799064358550);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',2,'pour',1,5,9,1799064359100);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',3,'pour',2,0,8,1799064359550);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',4,'pour',2,4,7,1799064360100);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',5,'pour',3,4,6,1799064360550);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',6,'pour',2,5,5,1799064361100);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',7,'pour',0,2,4,1799064361550);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',8,'pour',3,2,3,1799064362100);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',9,'pour',0,1,2,1799064362550);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',10,'pour',4,0,1,1799064363100);
INSERT INTO "actions" VALUES('1mbg9f36m1k1jbsp5qz',11,'pour',3,1,0,1799064363600);
INSERT INTO "actions" VALUES('1mbg9fbg8j7hg91g8ec',1,'pour',0,6,18,1799064366600);
INSERT INTO "actions" VALUES('1mbg9fbg8j7hg91g8ec',2,'pour',1,0,17,1799064366600);
INSERT INTO "actions" VALUES('1mbg9fbg8j7hg91g8ec',3,'pour',2,7,16,1799064366600);
CREATE TABLE answered_ghosts (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) WITHOUT ROWID;
INSERT INTO "answered_ghosts" VALUES('xhqqg2t4ay1m','pkpbwfgz6b5k','BBCC/DABC/ACDD/ADBA/-/-');
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('zork');
CREATE TABLE blocks (player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (player, other)) WITHOUT ROWID;
INSERT INTO "blocks" VALUES('z4szp04ap9yc','xhqqg2t4ay1m');
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) WITHOUT ROWID
;
INSERT INTO "bot_wins" VALUES('z4szp04ap9yc',3,'1mbg9f36m1k1jbsp5qz');
CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) WITHOUT ROWID
;
INSERT INTO "changes" VALUES(1,'0nnbdd3fse5w','presence:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(2,'0nnbdd3fse5w','presence:65b2148841f4aac3');
INSERT INTO "changes" VALUES(3,'0nnbdd3fse5w','presence:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(4,'0nnbdd3fse5w','player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(5,'0nnbdd3fse5w','presence:96faaeaf3db9e4b3');
INSERT INTO "changes" VALUES(6,'0nnbdd3fse5w','presence:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(7,'0nnbdd3fse5w','player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(8,'0nnbdd3fse5w','presence:1869d04b9cba17f8');
INSERT INTO "changes" VALUES(9,'0nnbdd3fse5w','player:73e548a933a57ec9');
INSERT INTO "changes" VALUES(10,'0nnbdd3fse5w','presence:73e548a933a57ec9');
INSERT INTO "changes" VALUES(11,'0nnbdd3fse5w','player:73e548a933a57ec9 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(12,'0nnbdd3fse5w','player:1869d04b9cba17f8');
INSERT INTO "changes" VALUES(13,'0nnbdd3fse5w','player:1869d04b9cba17f8 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(14,'0nnbdd3fse5w','player:1869d04b9cba17f8');
INSERT INTO "changes" VALUES(15,'0nnbdd3fse5w','player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(16,'0nnbdd3fse5w','player:1869d04b9cba17f8 leaderboards');
INSERT INTO "changes" VALUES(17,'0nnbdd3fse5w','blocked-words');
INSERT INTO "changes" VALUES(18,'0nnbdd3fse5w','presence:1869d04b9cba17f8');
INSERT INTO "changes" VALUES(19,'0nnbdd3fse5w','player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(20,'0nnbdd3fse5w','presence:73e548a933a57ec9');
INSERT INTO "changes" VALUES(21,'0nnbdd3fse5w','player:c7e3aeffaa969f38 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(22,'0nnbdd3fse5w','player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(23,'0nnbdd3fse5w','player:65b2148841f4aac3 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(24,'0nnbdd3fse5w','player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(25,'0nnbdd3fse5w','rush:pkpbwfgz6b5k');
INSERT INTO "changes" VALUES(26,'0nnbdd3fse5w','player:c7e3aeffaa969f38 rush:pkpbwfgz6b5k');
INSERT INTO "changes" VALUES(27,'0nnbdd3fse5w','player:c7e3aeffaa969f38 rush:pkpbwfgz6b5k');
INSERT INTO "changes" VALUES(28,'0nnbdd3fse5w','player:c7e3aeffaa969f38 rush:pkpbwfgz6b5k');
INSERT INTO "changes" VALUES(29,'0nnbdd3fse5w','player:c7e3aeffaa969f38 rush:pkpbwfgz6b5k');
INSERT INTO "changes" VALUES(30,'0nnbdd3fse5w','player:c7e3aeffaa969f38 rush:pkpbwfgz6b5k');
INSERT INTO "changes" VALUES(31,'0nnbdd3fse5w','game:1mbg991bgy95gzesr1q rush:pkpbwfgz6b5k leaderboard:rush:2027-01-04 leaderboard:rush_best player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(32,'0nnbdd3fse5w','player:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(33,'0nnbdd3fse5w','player:96faaeaf3db9e4b3');
INSERT INTO "changes" VALUES(34,'0nnbdd3fse5w','player:96faaeaf3db9e4b3 leaderboard:day:2027-01-04 leaderboard:week:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06');
INSERT INTO "changes" VALUES(35,'0nnbdd3fse5w','leaderboard:day:2027-01-04 leaderboard:streak:2027-01-04 leaderboard:streak:2027-01-05 leaderboard:streak:2027-01-06 leaderboard:week:2027-01-04 player:96faaeaf3db9e4b3');
INSERT INTO "changes" VALUES(36,'0nnbdd3fse5w','group:eagmck32dz78 player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(37,'0nnbdd3fse5w','presence:96faaeaf3db9e4b3');
INSERT INTO "changes" VALUES(38,'0nnbdd3fse5w','group:eagmck32dz78 player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(39,'0nnbdd3fse5w','group:eagmck32dz78 player:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(40,'0nnbdd3fse5w','group:eagmck32dz78 player:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(41,'0nnbdd3fse5w','group:eagmck32dz78');
INSERT INTO "changes" VALUES(42,'0nnbdd3fse5w','group:eagmck32dz78');
INSERT INTO "changes" VALUES(43,'0nnbdd3fse5w','event:M78RXF player:c7e3aeffaa969f38 player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(44,'0nnbdd3fse5w','event:EBD5QF player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(45,'0nnbdd3fse5w','player:65b2148841f4aac3 event:EBD5QF');
INSERT INTO "changes" VALUES(46,'0nnbdd3fse5w','player:89a0bb2fe53c91a4 event:EBD5QF');
INSERT INTO "changes" VALUES(47,'0nnbdd3fse5w','event:EBD5QF event-listing:EBD5QF');
INSERT INTO "changes" VALUES(48,'0nnbdd3fse5w','event:EBD5QF');
INSERT INTO "changes" VALUES(49,'0nnbdd3fse5w','event:EBD5QF');
INSERT INTO "changes" VALUES(50,'0nnbdd3fse5w','event:EBD5QF');
INSERT INTO "changes" VALUES(51,'0nnbdd3fse5w','player:65b2148841f4aac3 event:EBD5QF');
INSERT INTO "changes" VALUES(52,'0nnbdd3fse5w','event:EBD5QF');
INSERT INTO "changes" VALUES(53,'0nnbdd3fse5w','event:EBD5QF events:round-end event-listing:EBD5QF');
INSERT INTO "changes" VALUES(54,'0nnbdd3fse5w','player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(55,'0nnbdd3fse5w','player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(56,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3 race:5PVBK7');
INSERT INTO "changes" VALUES(57,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(58,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3 race:5PVBK7');
INSERT INTO "changes" VALUES(59,'0nnbdd3fse5w','player:c7e3aeffaa969f38 race:5PVBK7');
INSERT INTO "changes" VALUES(60,'0nnbdd3fse5w','player:65b2148841f4aac3 player:c7e3aeffaa969f38 leaderboard:rating race:5PVBK7');
INSERT INTO "changes" VALUES(61,'0nnbdd3fse5w','player:65b2148841f4aac3 player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(62,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(63,'0nnbdd3fse5w','player:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(64,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(65,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(66,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3');
INSERT INTO "changes" VALUES(67,'0nnbdd3fse5w','player:65b2148841f4aac3 race:EJ7GC3');
INSERT INTO "changes" VALUES(68,'0nnbdd3fse5w','player:65b2148841f4aac3 race:EJ7GC3');
INSERT INTO "changes" VALUES(69,'0nnbdd3fse5w','player:65b2148841f4aac3 player:c7e3aeffaa969f38 race:EJ7GC3');
INSERT INTO "changes" VALUES(70,'0nnbdd3fse5w','player:65b2148841f4aac3 player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(71,'0nnbdd3fse5w','player:65b2148841f4aac3 player:c7e3aeffaa969f38');
INSERT INTO "changes" VALUES(72,'0nnbdd3fse5w','player:89a0bb2fe53c91a4');
INSERT INTO "changes" VALUES(73,'0nnbdd3fse5w','player:89a0bb2fe53c91a4 race:5J87HE');
INSERT INTO "changes" VALUES(74,'0nnbdd3fse5w','player:89a0bb2fe53c91a4 race:5J87HE');
INSERT INTO "changes" VALUES(75,'0nnbdd3fse5w','player:89a0bb2fe53c91a4 race:5J87HE');
INSERT INTO "changes" VALUES(76,'0nnbdd3fse5w','player:c7e3aeffaa969f38 race:KU63GT');
INSERT INTO "changes" VALUES(77,'0nnbdd3fse5w','player:65b2148841f4aac3 race:KU63GT');
INSERT INTO "changes" VALUES(78,'0nnbdd3fse5w','race:KU63GT');
INSERT INTO "changes" VALUES(79,'0nnbdd3fse5w','race:KU63GT');
INSERT INTO "changes" VALUES(80,'0nnbdd3fse5w','player:c7e3aeffaa969f38 player:65b2148841f4aac3 race:KU63GT');
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
INSERT INTO "clock" VALUES(1,1799064366600,0,'[]',0);
CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    finishes BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "dailies" VALUES('2027-01-04','easy','CBDC/ACDB/BADA/ADCB/-/-',14,5);
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) WITHOUT ROWID;
INSERT INTO "departures" VALUES('2027-01-04',2,'CBD/ACDB/BADA/ADCB/C/-',1,5,1);
CREATE TABLE "device_codes" (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE);
INSERT INTO "device_codes" VALUES('z4szp04ap9yc','e05e84ebb475cd5ffe0a44f603ba2b4a017e336e4af8276b797a584a0675ed29',1799064966600);
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) WITHOUT ROWID;
INSERT INTO "drills" VALUES('xhqqg2t4ay1m',955,1,'rezrv2059zha','BCBB/ABD/CCDC/DAAA/D/-',8,'blocks',960,4,1,-45);
CREATE TABLE duels (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('xhqqg2t4ay1m','pkpbwfgz6b5k','1mbg9eepckk665xcpxj','DDBC/BADC/BBDA/AACC/-/-','easy',1,1799669155100);
CREATE TABLE entrants (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE, number BIGINT NOT NULL,
    player TEXT REFERENCES players (id) ON DELETE SET NULL, name_key TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, look_key TEXT,
    PRIMARY KEY (event, number)
);
INSERT INTO "entrants" VALUES('EBD5QF',1,'xhqqg2t4ay1m','bo',8,'{"number":1,"nickname":"Bo","played":{"1":{"game":"1mbg9ayw8vhg6wxfzt2","points":884,"time_ms":28000,"moves":14}},"named_at":2}','bo');
INSERT INTO "entrants" VALUES('EBD5QF',2,'z4szp04ap9yc','çelik',10,'{"number":2,"nickname":"Çelik","played":{"1":{"game":"1mbg9ayw8fnt6pgt6a2","points":60,"sorted":3,"seq":13}},"named_at":3}','c̦elik');
CREATE TABLE event_hosts (
    event TEXT NOT NULL REFERENCES events (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, PRIMARY KEY (event, player)
) WITHOUT ROWID;
INSERT INTO "event_hosts" VALUES('EBD5QF','pkpbwfgz6b5k');
INSERT INTO "event_hosts" VALUES('M78RXF','pkpbwfgz6b5k');
CREATE TABLE events (
    code TEXT PRIMARY KEY, series TEXT NOT NULL, group_code TEXT REFERENCES friend_groups (code) ON DELETE SET NULL,
    public BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT, running_deal TEXT, state TEXT NOT NULL
, made_by TEXT REFERENCES players (id) ON DELETE SET NULL, family TEXT NOT NULL DEFAULT '', unused_since BIGINT);
INSERT INTO "events" VALUES('M78RXF','M78RXF','eagmck32dz78',0,1799064219600,1799150619600,NULL,'{"code":"M78RXF","settings":{"name":"Weekly","rounds":["daily"],"round_s":120,"break_s":20,"first_at":1799150619600,"repeat":"weekly"},"created_at":1799064219600,"series":"M78RXF","scheduled_at":1799150619600,"version":1,"repeats":true}','pkpbwfgz6b5k','M78RXF',NULL);
INSERT INTO "events" VALUES('EBD5QF','EBD5QF',NULL,0,1799064219600,NULL,NULL,'{"code":"EBD5QF","settings":{"name":"Friday quiz","rounds":["easy","easy"],"round_s":120,"break_s":20},"created_at":1799064219600,"series":"EBD5QF","state":"finished","version":10,"rounds":[{"starts_at":1799064222600,"deal":["BACD/CDBA/ACDA/BCDB/-/-",14,"easy",null],"closed_at":1799064250600}],"is_ending":true,"entries":2}','pkpbwfgz6b5k','EBD5QF',NULL);
CREATE TABLE "finishes" (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, ghost_pool TEXT, head_start BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (game, run), FOREIGN KEY (game) REFERENCES games (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "finishes" VALUES('1mbg945g06btr1pbgmr',0,'wa66k0tt09s9','easy','2027-01-04',14,14,14,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg945g0kv27nwafkj',0,'pkpbwfgz6b5k','easy','2027-01-04',14,14,15,0,60000,1799064060000,'2027-01-04',0);
INSERT INTO "finishes" VALUES('1mbg945g0px4rfkygwm',0,'kj2zb18wezdc','easy','2027-01-04',14,14,14,0,0,1799064000000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg960303fv5zhtd1z',0,'xhqqg2t4ay1m','easy','2027-01-04',14,15,15,1,60000,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp06qcgq7y18k',0,'pkpbwfgz6b5k',NULL,NULL,6,6,6,0,0,1799064120000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg97tp0rc8wyvyxs6',0,'pkpbwfgz6b5k',NULL,NULL,8,8,8,0,6000,1799064126000,NULL,0);
INSERT INTO "finishes" VALUES('1mbg980hgqrq4abh7t4',0,'pkpbwfgz6b5k',NULL,NULL,7,7,7,0,6300,1799064132300,NULL,0);
INSERT INTO "finishes" VALUES('1mbg986pcbq5rrjbxjt',0,'pkpbwfgz6b5k',NULL,NULL,11,11,11,0,6600,1799064138900,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98d4mhb88eedfjh',0,'pkpbwfgz6b5k',NULL,NULL,12,12,12,0,9000,1799064147900,NULL,0);
INSERT INTO "finishes" VALUES('1mbg98nxw61xpxktzxx',0,'pkpbwfgz6b5k',NULL,NULL,13,13,13,0,11700,1799064159600,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9ayw8vhg6wxfzt2',0,'xhqqg2t4ay1m','easy',NULL,14,14,14,0,28000,1799064250600,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9c2180q2w4mjxxn',0,'xhqqg2t4ay1m','easy',NULL,13,13,13,0,52000,1799064310600,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9c218j1y5admg4k',0,'pkpbwfgz6b5k','easy',NULL,13,13,13,0,26000,1799064284600,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9dmt85yep3trmej',0,'pkpbwfgz6b5k','easy',NULL,10,10,10,0,20000,1799064330600,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9eb904re5qk2g1q',0,'xhqqg2t4ay1m','easy',NULL,10,10,10,0,3500,1799064337100,'easy',0);
INSERT INTO "finishes" VALUES('1mbg9eepckk665xcpxj',0,'xhqqg2t4ay1m','easy',NULL,9,9,9,0,18000,1799064355100,NULL,0);
INSERT INTO "finishes" VALUES('1mbg9f36m1k1jbsp5qz',0,'z4szp04ap9yc','easy',NULL,11,11,11,0,5500,1799064363600,'easy',0);
CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT NOT NULL DEFAULT '', owner TEXT REFERENCES players (id) ON DELETE SET NULL, first_day TEXT, last_day TEXT, named_by TEXT REFERENCES players (id) ON DELETE SET NULL);
INSERT INTO "friend_groups" VALUES('eagmck32dz78','Tuesday club','KT4VABHYKX73','pkpbwfgz6b5k','2026-09-01','2027-06-30','pkpbwfgz6b5k');
CREATE TABLE friendships (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "friendships" VALUES('pkpbwfgz6b5k','xhqqg2t4ay1m',1,1799064310600);
INSERT INTO "friendships" VALUES('xhqqg2t4ay1m','pkpbwfgz6b5k',1,1799064310600);
INSERT INTO "friendships" VALUES('z4szp04ap9yc','pkpbwfgz6b5k',0,1799064310600);
CREATE TABLE "games" (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0, event TEXT, round BIGINT, head_start BIGINT NOT NULL DEFAULT 0, clock_steps BIGINT NOT NULL DEFAULT 0, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "games" VALUES('1mbg945g06btr1pbgmr','wa66k0tt09s9','daily','CBDC/ACDB/BADA/ADCB/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0kv27nwafkj','pkpbwfgz6b5k','daily','CBDC/ACDB/BADA/ADCB/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg945g0px4rfkygwm','kj2zb18wezdc','daily','CBDC/ACDB/BADA/ADCB/-/-',14,'easy','2027-01-04',NULL,1799064000000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg960303fv5zhtd1z','xhqqg2t4ay1m','daily','CBDC/ACDB/BADA/ADCB/-/-',14,'easy','2027-01-04',NULL,1799064060000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp06qcgq7y18k','pkpbwfgz6b5k','level','CCBB/CBBA/CAAA/-/-',6,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg97tp0rc8wyvyxs6','pkpbwfgz6b5k','rush','CABB/CCBA/ACBA/-/-',8,NULL,NULL,NULL,1799064120000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg980hgqrq4abh7t4','pkpbwfgz6b5k','rush','BBCC/CBAA/ACBA/-/-',7,NULL,NULL,NULL,1799064126000,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg986pcbq5rrjbxjt','pkpbwfgz6b5k','rush','BBCC/CDAB/BAAD/DADC/-/-',11,NULL,NULL,NULL,1799064132300,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98d4mhb88eedfjh','pkpbwfgz6b5k','rush','DDBA/ACDB/BACC/ACBD/-/-',12,NULL,NULL,NULL,1799064138900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg98nxw61xpxktzxx','pkpbwfgz6b5k','rush','ADCD/CABB/BECC/BDED/AAEE/-/-',13,NULL,NULL,NULL,1799064147900,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg991bgy95gzesr1q','pkpbwfgz6b5k','rush','ABBA/DACC/DCAE/EBDB/DCEE/-/-',14,NULL,NULL,NULL,1799064159600,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9ayw8fnt6pgt6a2','z4szp04ap9yc','event','BACD/CDBA/ACDA/BCDB/-/-',14,'easy',NULL,NULL,1799064222600,1,0,'EBD5QF',1,0,0);
INSERT INTO "games" VALUES('1mbg9ayw8vhg6wxfzt2','xhqqg2t4ay1m','event','BACD/CDBA/ACDA/BCDB/-/-',14,'easy',NULL,NULL,1799064222600,1,1,'EBD5QF',1,0,0);
INSERT INTO "games" VALUES('1mbg9c2180q2w4mjxxn','xhqqg2t4ay1m','race','ABAB/BADC/CDDC/CABD/-/-',13,'easy',NULL,'5PVBK7',1799064258600,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9c218j1y5admg4k','pkpbwfgz6b5k','race','ABAB/BADC/CDDC/CABD/-/-',13,'easy',NULL,'5PVBK7',1799064258600,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9dmt85yep3trmej','pkpbwfgz6b5k','duel','BBCC/DABC/ACDD/ADBA/-/-',10,'easy',NULL,NULL,1799064310600,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9eb904re5qk2g1q','xhqqg2t4ay1m','race','BBCC/DABC/ACDD/ADBA/-/-',10,'easy',NULL,'EJ7GC3',1799064333600,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9eepckk665xcpxj','xhqqg2t4ay1m','duel','DDBC/BADC/BBDA/AACC/-/-',9,'easy',NULL,NULL,1799064337100,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9f36m1k1jbsp5qz','z4szp04ap9yc','race','ACDA/CBBB/DBAD/CCDA/-/-',11,'easy',NULL,'5J87HE',1799064358100,1,1,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9fbg84daeyratyc','xhqqg2t4ay1m','race','DDBA/DFCB/AFAE/CEBF/BCEE/CFDA/-/-',19,'medium',NULL,'KU63GT',1799064366600,1,0,NULL,NULL,0,0);
INSERT INTO "games" VALUES('1mbg9fbg8j7hg91g8ec','pkpbwfgz6b5k','race','DDBA/DFCB/AFAE/CEBF/BCEE/CFDA/-/-',19,'medium',NULL,'KU63GT',1799064366600,1,0,NULL,NULL,0,0);
CREATE TABLE "group_members" (code TEXT NOT NULL, player TEXT NOT NULL, joined_at BIGINT, displaced_at BIGINT, PRIMARY KEY (code, player), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES friend_groups (code) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "group_members" VALUES('eagmck32dz78','pkpbwfgz6b5k',1799064219600,NULL);
INSERT INTO "group_members" VALUES('eagmck32dz78','xhqqg2t4ay1m',1799064219600,NULL);
CREATE TABLE group_removals (
    code TEXT NOT NULL REFERENCES friend_groups (code) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, removed_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO "group_removals" VALUES('eagmck32dz78','z4szp04ap9yc',1799064219600);
CREATE TABLE head_to_head (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('pkpbwfgz6b5k','xhqqg2t4ay1m',1,1);
INSERT INTO "head_to_head" VALUES('xhqqg2t4ay1m','pkpbwfgz6b5k',1,1);
CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "holds" VALUES('1mbg945g06btr1pbgmr','wa66k0tt09s9','too_fast',1799064000000);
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
INSERT INTO "level_stars" VALUES('pkpbwfgz6b5k','03',2,0);
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
, event TEXT);
INSERT INTO "moderation_log" VALUES('MKXN2Z95',1,1798782716922,1,NULL,'appoint','pkpbwfgz6b5k',NULL,NULL,NULL,'yes',0,NULL);
INSERT INTO "moderation_log" VALUES('HAYGPW83',2,1799064000000,0,'pkpbwfgz6b5k','rename','wa66k0tt09s9',NULL,NULL,'0 Violet Wren','1 Renamed',0,NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "nodes" VALUES('hw06kdpr28zh',11);
CREATE TABLE notices (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, other TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) WITHOUT ROWID;
INSERT INTO "notices" VALUES('pkpbwfgz6b5k','xhqqg2t4ay1m','duel','','s53fjct4ff33',1799064355100,1799669155100,0,NULL,0,NULL,'1mbg9eepckk665xcpxj','easy',NULL,0);
INSERT INTO "notices" VALUES('pkpbwfgz6b5k','xhqqg2t4ay1m','friend','','avk4xbew314s',1799064310600,1801656310600,0,NULL,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('pkpbwfgz6b5k','xhqqg2t4ay1m','result','EJ7GC3','mefvajkm00gm',1799064337100,1801656337100,0,NULL,0,'EJ7GC3','1mbg9dmt85yep3trmej','easy',0,1);
INSERT INTO "notices" VALUES('pkpbwfgz6b5k','z4szp04ap9yc','friend','','trqz2w8ehd85',1799064310600,1801656310600,0,NULL,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "notices" VALUES('xhqqg2t4ay1m','pkpbwfgz6b5k','result','EJ7GC3','yjbvxw89w0se',1799064337100,1801656337100,1,NULL,0,'EJ7GC3','1mbg9dmt85yep3trmej','easy',1,1);
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
INSERT INTO "passkeys" VALUES('xpkcfp7dcfGt-seeq4MfbqU_BSy00CaOqa8Lp1y8VaA','pkpbwfgz6b5k','http://localhost:33477','pQECAyYgASFYIJ3tfBtDUF-Abk0xgVGu9Rrwy53DVtIDeTxPsB6_B2S0IlggR5TTs-UyaZYkwJhh0WXOJDs_LUmVIXGormKMWR6ENk0',0,'Phone',1799064000000,NULL);
CREATE TABLE "player_days" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "player_days" VALUES('kj2zb18wezdc','2027-01-04','1mbg945g0px4rfkygwm',0,1799064000000);
INSERT INTO "player_days" VALUES('pkpbwfgz6b5k','2027-01-04','1mbg945g0kv27nwafkj',0,1799064060000);
INSERT INTO "player_days" VALUES('wa66k0tt09s9','2027-01-04','1mbg945g06btr1pbgmr',0,1799064000000);
INSERT INTO "player_days" VALUES('xhqqg2t4ay1m','2027-01-04','1mbg960303fv5zhtd1z',0,1799064120000);
INSERT INTO "player_days" VALUES('z4szp04ap9yc','2027-01-04',NULL,1,NULL);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_results BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
, look_key TEXT NOT NULL DEFAULT '', bot BIGINT NOT NULL DEFAULT 0, moderator BIGINT NOT NULL DEFAULT 0, name_locked BIGINT NOT NULL DEFAULT 0, ranking_key TEXT NOT NULL DEFAULT '', renamed_from TEXT) WITHOUT ROWID;
INSERT INTO "players" VALUES('kj2zb18wezdc','Golden Koala','golden koala',0,0,1,1799064000000,1799064000000,'golden koala',1,0,0,'k6wja7qefzxp',NULL);
INSERT INTO "players" VALUES('pkpbwfgz6b5k','Ada','ada',0,0,1,1799064000000,1799064366600,'ada',0,1,0,'v2pp7r0nxb6b',NULL);
INSERT INTO "players" VALUES('wa66k0tt09s9','Renamed','renamed',0,0,1,1799064000000,1799064000000,'renarned',0,0,1,'5xw9svhw6fyn','Violet Wren');
INSERT INTO "players" VALUES('xhqqg2t4ay1m','Bo','bo',0,0,1,1799064000000,1799064366600,'bo',0,0,0,'3hqefaqz6kvk',NULL);
INSERT INTO "players" VALUES('z4szp04ap9yc','Çelik','çelik',1,0,1,1799064000000,1799064366600,'c̦elik',0,0,0,'6c49nr89x2dt',NULL);
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) WITHOUT ROWID
;
INSERT INTO "presence" VALUES('pkpbwfgz6b5k','hw06kdpr28zh');
INSERT INTO "presence" VALUES('xhqqg2t4ay1m','hw06kdpr28zh');
INSERT INTO "presence" VALUES('z4szp04ap9yc','hw06kdpr28zh');
CREATE TABLE prism_schema (version BIGINT NOT NULL, instance TEXT NOT NULL);
INSERT INTO "prism_schema" VALUES(16,'9842hareket6');
CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) WITHOUT ROWID;
INSERT INTO "race_mentions" VALUES('z4szp04ap9yc','5J87HE');
INSERT INTO "race_mentions" VALUES('pkpbwfgz6b5k','5PVBK7');
INSERT INTO "race_mentions" VALUES('xhqqg2t4ay1m','5PVBK7');
INSERT INTO "race_mentions" VALUES('pkpbwfgz6b5k','EJ7GC3');
INSERT INTO "race_mentions" VALUES('xhqqg2t4ay1m','EJ7GC3');
INSERT INTO "race_mentions" VALUES('pkpbwfgz6b5k','KU63GT');
INSERT INTO "race_mentions" VALUES('xhqqg2t4ay1m','KU63GT');
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
, full_races BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "racers" VALUES('pkpbwfgz6b5k',2.76353894931404973087e+01,8.06590141354368,1,1799064310600,'KU63GT','DDBA/DFCB/AFAE/CEBF/BCEE/CFDA/-/-',NULL,1);
INSERT INTO "racers" VALUES('xhqqg2t4ay1m',2.23646105068595026912e+01,8.06590141354368,1,1799064310600,'KU63GT','DDBA/DFCB/AFAE/CEBF/BCEE/CFDA/-/-',NULL,1);
INSERT INTO "racers" VALUES('z4szp04ap9yc',NULL,NULL,0,0,NULL,NULL,NULL,0);
CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL, unused_since BIGINT);
INSERT INTO "races" VALUES('5PVBK7',NULL,'{"code":"5PVBK7","size":"easy","daily":false,"expires_at":1799065155600,"quick":true,"seats":[{"player":"pkpbwfgz6b5k","ready":true,"game":"1mbg9c218j1y5admg4k","place":1,"time_ms":26000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1605,"rating_change":105},{"player":"xhqqg2t4ay1m","ready":true,"game":"1mbg9c2180q2w4mjxxn","place":2,"time_ms":52000,"final":{"moves":13,"pours":13,"fewest":13,"sorted":4},"skill":[25.0,8.333333333333334],"rating":1395,"rating_change":-105}],"revision":4,"state":"finished","starts_at":1799064258600,"ends_at":1799064310600,"deal":["ABAB/BADC/CDDC/CABD/-/-",13,"easy",null],"rated":true}',NULL);
INSERT INTO "races" VALUES('EJ7GC3',NULL,'{"code":"EJ7GC3","size":"easy","daily":false,"expires_at":1799065230600,"last_joined_at":1799064330600,"seats":[{"player":"xhqqg2t4ay1m","ready":true,"game":"1mbg9eb904re5qk2g1q","place":1,"time_ms":3500,"final":{"moves":10,"pours":10,"fewest":10,"sorted":4}},{"player":"ghost-EJ7GC3","kind":"ghost","ready":true,"game":"EJ7GC3-ghost","place":2,"final":{"moves":1,"pours":1,"fewest":10,"sorted":0},"ghost_of":"pkpbwfgz6b5k","script":[[1,"pour",0,4,9,1800],[2,"pour",1,4,8,4000],[3,"pour",1,0,7,5800],[4,"pour",3,1,6,8000],[5,"pour",3,0,5,9800],[6,"pour",2,3,4,12000],[7,"pour",2,4,3,13800],[8,"pour",1,2,2,16000],[9,"pour",3,1,1,17800],[10,"pour",3,2,0,20000]]}],"revision":3,"state":"finished","starts_at":1799064333600,"ends_at":1799064337100,"deal":["BBCC/DABC/ACDD/ADBA/-/-",10,"easy",null],"answers":"duel"}',NULL);
INSERT INTO "races" VALUES('5J87HE',NULL,'{"code":"5J87HE","size":"easy","daily":false,"expires_at":1799065255100,"last_joined_at":1799064355100,"seats":[{"player":"z4szp04ap9yc","ready":true,"game":"1mbg9f36m1k1jbsp5qz","place":1,"time_ms":5500,"final":{"moves":11,"pours":11,"fewest":11,"sorted":4}},{"player":"bot-5J87HE-3","kind":"bot","ready":true,"game":"5J87HE-bot3","place":2,"final":{"moves":1,"pours":1,"fewest":11,"sorted":0},"rating":1500,"strength":3,"script":[[1,"pour",1,5,10,3455],[2,"pour",3,4,9,5562],[3,"pour",0,4,8,7545],[4,"pour",2,3,7,9500],[5,"pour",2,4,6,11448],[6,"pour",2,5,5,13621],[7,"pour",3,2,4,15742],[8,"pour",3,1,3,17553],[9,"pour",0,2,2,19500],[10,"pour",0,1,1,21421],[11,"pour",4,0,0,23396]]}],"revision":3,"state":"finished","starts_at":1799064358100,"ends_at":1799064363600,"deal":["ACDA/CBBB/DBAD/CCDA/-/-",11,"easy",null]}',NULL);
INSERT INTO "races" VALUES('KU63GT',1799064966600,'{"code":"KU63GT","size":"medium","daily":false,"expires_at":1799065263600,"host":"pkpbwfgz6b5k","last_joined_at":1799064363600,"seats":[{"player":"pkpbwfgz6b5k","ready":true,"game":"1mbg9fbg8j7hg91g8ec"},{"player":"xhqqg2t4ay1m","ready":true,"game":"1mbg9fbg84daeyratyc"}],"revision":5,"state":"running","starts_at":1799064366600,"ends_at":1799064966600,"deal":["DDBA/DFCB/AFAE/CEBF/BCEE/CFDA/-/-",19,"medium",null]}',NULL);
CREATE TABLE "rated_pairs" (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high), FOREIGN KEY (low) REFERENCES players (id) ON DELETE CASCADE, FOREIGN KEY (high) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "rated_pairs" VALUES('2027-01-04','pkpbwfgz6b5k','xhqqg2t4ay1m',1);
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "recovery_keys" VALUES('pkpbwfgz6b5k','6f24fabb361b5cf2c45a67f17bdb7697901cb6c62534eaead81122bb262b5e74',1799064000000);
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, ranking_key TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) WITHOUT ROWID;
INSERT INTO "removed_standings" VALUES('day:2027-01-04',6,'cx997tep1sts');
INSERT INTO "removed_standings" VALUES('streak:2027-01-04',6,'cx997tep1sts');
INSERT INTO "removed_standings" VALUES('streak:2027-01-05',6,'cx997tep1sts');
INSERT INTO "removed_standings" VALUES('streak:2027-01-06',6,'cx997tep1sts');
INSERT INTO "removed_standings" VALUES('week:2027-01-04',6,'cx997tep1sts');
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
INSERT INTO "reports" VALUES('wa66k0tt09s9','1mbg945g06btr1pbgmr','too_fast',1799064000000,NULL,NULL,NULL,NULL);
INSERT INTO "reports" VALUES('wa66k0tt09s9','1mbg945g06btr1pbgmr','appeal',1799064000000,'wa66k0tt09s9','Please look',NULL,NULL);
INSERT INTO "reports" VALUES('wa66k0tt09s9',NULL,'report',1799064000000,'xhqqg2t4ay1m',NULL,'Violet Wren','HAYGPW83');
CREATE TABLE "results" (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0, counted_ms BIGINT, PRIMARY KEY (player, day), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "results" VALUES('kj2zb18wezdc','2027-01-04','1mbg945g0px4rfkygwm',14,14,14,0,0,1,0,28000);
INSERT INTO "results" VALUES('pkpbwfgz6b5k','2027-01-04','1mbg945g0kv27nwafkj',14,14,15,0,60000,3,0,60000);
INSERT INTO "results" VALUES('wa66k0tt09s9','2027-01-04','1mbg945g06btr1pbgmr',14,14,14,0,0,2,0,28000);
INSERT INTO "results" VALUES('xhqqg2t4ay1m','2027-01-04','1mbg960303fv5zhtd1z',14,15,15,1,60000,4,0,60000);
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) WITHOUT ROWID;
INSERT INTO "returning_mistakes" VALUES('xhqqg2t4ay1m','BCBB/ABD/CCDC/DAAA/D/-','blocks',1799236920000,NULL,NULL,NULL);
INSERT INTO "returning_mistakes" VALUES('xhqqg2t4ay1m','CBD/ACDB/BADA/ADCB/C/-','second_floor',1799236920000,'CBDC/ACDB/BADA/ADCB/-/-','easy','2027-01-04');
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "rush_boards" VALUES('1mbg97tp0rc8wyvyxs6','1mbg97tp0rc8wyvyxs6',1,8,0);
INSERT INTO "rush_boards" VALUES('1mbg980hgqrq4abh7t4','1mbg97tp0rc8wyvyxs6',2,7,0);
INSERT INTO "rush_boards" VALUES('1mbg986pcbq5rrjbxjt','1mbg97tp0rc8wyvyxs6',3,11,0);
INSERT INTO "rush_boards" VALUES('1mbg98d4mhb88eedfjh','1mbg97tp0rc8wyvyxs6',4,12,0);
INSERT INTO "rush_boards" VALUES('1mbg98nxw61xpxktzxx','1mbg97tp0rc8wyvyxs6',5,13,0);
INSERT INTO "rush_boards" VALUES('1mbg991bgy95gzesr1q','1mbg97tp0rc8wyvyxs6',6,0,0);
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) WITHOUT ROWID;
INSERT INTO "rushes" VALUES('1mbg97tp0rc8wyvyxs6','pkpbwfgz6b5k',1,'2027-01-04',1799064120000,1799064159600,0,'1mbg991bgy95gzesr1q',6,51,0,0,1,0,NULL,NULL,NULL);
CREATE TABLE "seats" (player TEXT NOT NULL, race TEXT NOT NULL, history_key TEXT NOT NULL DEFAULT '', game TEXT, run BIGINT, PRIMARY KEY (player, race), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "seats" VALUES('pkpbwfgz6b5k','5PVBK7','1mbg9c218j1y5admg4k','1mbg9c218j1y5admg4k',0);
INSERT INTO "seats" VALUES('pkpbwfgz6b5k','KU63GT','1mbg9fbg8j7hg91g8ec','1mbg9fbg8j7hg91g8ec',NULL);
INSERT INTO "seats" VALUES('xhqqg2t4ay1m','5PVBK7','1mbg9c2180q2w4mjxxn','1mbg9c2180q2w4mjxxn',0);
INSERT INTO "seats" VALUES('xhqqg2t4ay1m','EJ7GC3','1mbg9eb904re5qk2g1q','1mbg9eb904re5qk2g1q',0);
INSERT INTO "seats" VALUES('xhqqg2t4ay1m','KU63GT','1mbg9fbg84daeyratyc','1mbg9fbg84daeyratyc',NULL);
INSERT INTO "seats" VALUES('z4szp04ap9yc','5J87HE','1mbg9f36m1k1jbsp5qz','1mbg9f36m1k1jbsp5qz',0);
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
, run BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID
;
INSERT INTO "share_stories" VALUES('1mbg945g06btr1pbgmr',1,0,'00000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0kv27nwafkj',1,0,'00000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg945g0px4rfkygwm',1,0,'00000000000000',0);
INSERT INTO "share_stories" VALUES('1mbg960303fv5zhtd1z',1,0,'020000000000000',0);
CREATE TABLE "standings" (
    player TEXT NOT NULL, leaderboard TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, leaderboard), FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "standings" VALUES('kj2zb18wezdc','day:2027-01-04','bot 0 00014 00014 000028000 -000000000 0000000001 0 1mbg945g0px4rfkygwm kj2zb18wezdc',1);
INSERT INTO "standings" VALUES('kj2zb18wezdc','streak:2027-01-04','bot 99998 01799064000000 kj2zb18wezdc',1);
INSERT INTO "standings" VALUES('kj2zb18wezdc','streak:2027-01-05','bot 99998 01799064000000 kj2zb18wezdc',1);
INSERT INTO "standings" VALUES('kj2zb18wezdc','streak:2027-01-06','bot 99998 01799064000000 kj2zb18wezdc',1);
INSERT INTO "standings" VALUES('kj2zb18wezdc','week:2027-01-04','bot 6 0 00000 00014 000028000 -000000000 2027-01-04 0000000001 0 kj2zb18wezdc',1);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','day:2027-01-04','0 00014 00015 000060000 0000000003 0 1mbg945g0kv27nwafkj pkpbwfgz6b5k',3);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','rating','1 98394 01799064310600 pkpbwfgz6b5k',2);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','rush:2027-01-04','99948 000 01799064159600 1mbg97tp0rc8wyvyxs6 pkpbwfgz6b5k',1);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','rush_best','99948 000 01799064159600 1mbg97tp0rc8wyvyxs6 pkpbwfgz6b5k',1);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','streak:2027-01-04','99998 01799064060000 pkpbwfgz6b5k',3);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','streak:2027-01-05','99998 01799064060000 pkpbwfgz6b5k',3);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','streak:2027-01-06','99998 01799064060000 pkpbwfgz6b5k',3);
INSERT INTO "standings" VALUES('pkpbwfgz6b5k','week:2027-01-04','6 0 00000 00015 000060000 2027-01-04 0000000003 0 pkpbwfgz6b5k',3);
INSERT INTO "standings" VALUES('wa66k0tt09s9','day:2027-01-04','held 0 00014 00014 000028000 -000000000 0000000002 0 1mbg945g06btr1pbgmr wa66k0tt09s9',2);
INSERT INTO "standings" VALUES('wa66k0tt09s9','streak:2027-01-04','held 99998 01799064000000 wa66k0tt09s9',2);
INSERT INTO "standings" VALUES('wa66k0tt09s9','streak:2027-01-05','held 99998 01799064000000 wa66k0tt09s9',2);
INSERT INTO "standings" VALUES('wa66k0tt09s9','streak:2027-01-06','held 99998 01799064000000 wa66k0tt09s9',2);
INSERT INTO "standings" VALUES('wa66k0tt09s9','week:2027-01-04','held 6 0 00000 00014 000028000 -000000000 2027-01-04 0000000002 0 wa66k0tt09s9',2);
INSERT INTO "standings" VALUES('xhqqg2t4ay1m','day:2027-01-04','1 00015 00015 000060000 0000000004 1 1mbg960303fv5zhtd1z xhqqg2t4ay1m',4);
INSERT INTO "standings" VALUES('xhqqg2t4ay1m','rating','1 98604 01799064310600 xhqqg2t4ay1m',1);
INSERT INTO "standings" VALUES('xhqqg2t4ay1m','streak:2027-01-04','99998 01799064120000 xhqqg2t4ay1m',4);
INSERT INTO "standings" VALUES('xhqqg2t4ay1m','streak:2027-01-05','99998 01799064120000 xhqqg2t4ay1m',4);
INSERT INTO "standings" VALUES('xhqqg2t4ay1m','streak:2027-01-06','99998 01799064120000 xhqqg2t4ay1m',4);
INSERT INTO "standings" VALUES('xhqqg2t4ay1m','week:2027-01-04','6 1 00001 00015 000060000 2027-01-04 0000000004 1 xhqqg2t4ay1m',4);
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) WITHOUT ROWID
;
INSERT INTO "tallies" VALUES('1mbg945g0kv27nwafkj',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg960303fv5zhtd1z',0,0,1,0,0,0,1,0);
INSERT INTO "tallies" VALUES('1mbg97tp06qcgq7y18k',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg97tp0rc8wyvyxs6',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg980hgqrq4abh7t4',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg986pcbq5rrjbxjt',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98d4mhb88eedfjh',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg98nxw61xpxktzxx',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9ayw8vhg6wxfzt2',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c2180q2w4mjxxn',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9c218j1y5admg4k',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9dmt85yep3trmej',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9eb904re5qk2g1q',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9eepckk665xcpxj',0,0,0,0,0,0,0,0);
INSERT INTO "tallies" VALUES('1mbg9f36m1k1jbsp5qz',0,0,0,0,0,0,0,0);
CREATE TABLE "tokens" (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL, name TEXT, seen_at BIGINT NOT NULL DEFAULT 0, challenge TEXT, challenge_expires_at BIGINT, FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "tokens" VALUES('1154cf3bc83efe99fb9ac035c8cd085480307fe131dbe7c012272d94d728a623','z4szp04ap9yc',1799064000000,NULL,1799064366600,NULL,NULL);
INSERT INTO "tokens" VALUES('26bf32a1adfec2b7e8e37dbdad0041dc08ad5e70938b6061d4f10a14067101c8','xhqqg2t4ay1m',1799064000000,NULL,1799064366600,NULL,NULL);
INSERT INTO "tokens" VALUES('3a88f80dd8f800eaf6aa1aef7b9c726bd1839e41415b0aace041af20f0c4ccde','kj2zb18wezdc',1799064000000,NULL,1799064000000,NULL,NULL);
INSERT INTO "tokens" VALUES('97ed7562b0a0272811db1a9c7ac33b856502d6dbc97b6346ec95f2564ac700c8','pkpbwfgz6b5k',1799064000000,'Phone',1799064366600,NULL,NULL);
INSERT INTO "tokens" VALUES('bcbde848a5bc9e78b1ec8988ca7734f20570dd56bf4a92b150003634cf92193b','wa66k0tt09s9',1799064000000,NULL,1799064000000,NULL,NULL);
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
