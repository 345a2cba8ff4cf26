BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	room TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	turn INTEGER, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, seq), 
	FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "events" VALUES('WJYSY6EW',1,1.79816774357272887233e+09,1,NULL,'{"seating":{"seats":[{"player":"db31d484444111ed","bot":null,"left":false},{"player":"4f6d70ddf99d17cf","bot":null,"left":false},{"player":"0139122e5a82a899","bot":null,"left":false}],"owner":"db31d484444111ed","rules":{"target":200,"rounds":1,"strict":false,"hints":true,"turn_seconds":600},"claims":[]},"kind":"seating"}');
INSERT INTO "events" VALUES('WJYSY6EW',2,1.79816774357272887233e+09,1,2,'{"game":"130c90a083fd","rules":{"target":200,"rounds":1,"strict":false,"hints":true,"turn_seconds":600},"step":1,"dealer":1,"hands":[["6Sa"],["ASa","2Ha"],["KCa","3Sa","4Sa","5Sa"]],"stock":["9Da"],"scores":[],"moved_at":[null,null,null],"kind":"dealt"}');
INSERT INTO "events" VALUES('WJYSY6EW',3,1.79816774357272887233e+09,1,0,'{"seat":2,"table":[["3Sa","4Sa","5Sa"]],"laid":["3Sa","4Sa","5Sa"],"by":"bot","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',4,1.79816768363097405436e+09,1,0,'{"left":500.0,"kind":"clock_set"}');
INSERT INTO "events" VALUES('WJYSY6EW',5,1.79816774368533539773e+09,1,0,'{"left":500.0,"kind":"clock_set"}');
INSERT INTO "events" VALUES('WJYSY6EW',6,1.79816774414081168172e+09,1,0,'{"seat":0,"kind":"hint_taken"}');
INSERT INTO "events" VALUES('WJYSY6EW',7,1.79816774415261697774e+09,1,0,'{"seat":0,"card":"9Da","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',8,1.79816774415557980538e+09,1,1,'{"seat":0,"by":"person","kind":"passed"}');
INSERT INTO "events" VALUES('WJYSY6EW',9,1.79816774416041684145e+09,1,2,'{"seat":1,"by":"person","kind":"passed"}');
INSERT INTO "events" VALUES('WJYSY6EW',10,1.79816774416994976993e+09,1,0,'{"seat":2,"by":"person","kind":"passed"}');
INSERT INTO "events" VALUES('WJYSY6EW',11,1.79816774416994976993e+09,1,NULL,'{"points":[10,20,10],"kind":"round_ended"}');
INSERT INTO "events" VALUES('WJYSY6EW',12,1.79816774416994976993e+09,1,NULL,'{"winners":[0,2],"kind":"game_ended"}');
INSERT INTO "events" VALUES('WJYSY6EW',13,1.79816774419639444351e+09,1,NULL,'{"seating":{"seats":[{"player":"db31d484444111ed","bot":null,"left":false},{"player":"4f6d70ddf99d17cf","bot":null,"left":false},{"player":"0139122e5a82a899","bot":null,"left":false}],"owner":"db31d484444111ed","rules":{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null},"claims":[]},"kind":"seating"}');
INSERT INTO "events" VALUES('WJYSY6EW',14,1.7981677442061443329e+09,1,0,'{"game":"v4mr4j4t6n2v","rules":{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null},"step":7,"dealer":2,"hands":[["KCb","5Ha","9Hb","QSb","QHa","KSa","2Ca"],["4Da","8Da","10Da","8Hb","KCa","7Sa","2Da"],["AHa","2Sa","5Hb","ACb","5Da","4Sb","4Db"]],"stock":["JSb","QCb","QCa","10Ha","8Sb","ACa","2Db","9Sa","ASa","10Hb","8Ha","6Sb","7Sb","5Ca","3Sb","10Ca","6Sa","9Ha","6Db","JDa","QHb","2Ha","6Cb","6Ca","KHa","QDb","5Sb","4Sa","3Db","JHa","3Hb","7Db","3Ca","8Sa","JSa","KDa","6Hb","JDb","9Sb","8Db","4Ca","5Cb","QDa","ASb","2Cb","2Sb","ADb","4Hb","5Db","6Da","9Ca","KDb","ADa","6Ha","JCb","2Hb","10Sb","9Cb","3Cb","7Cb","10Db","AHb","10Cb","7Ca","9Da","7Da","3Ha","4Cb","8Ca","KSb","3Da","8Cb","9Db","KHb","JCa","5Sa","4Ha","7Ha","10Sa","QSa","3Sa","JHb","7Hb"],"scores":[],"moved_at":[null,null,null],"kind":"dealt"}');
INSERT INTO "events" VALUES('WJYSY6EW',15,1.79816774421699953085e+09,1,NULL,'{"kind":"game_abandoned"}');
INSERT INTO "events" VALUES('WJYSY6EW',16,1.79816774422182583804e+09,1,2,'{"game":"5s5j2408k1jg","rules":{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null},"step":9,"dealer":1,"hands":[["2Da","QHb","JHa","2Ha","10Db","3Da","4Hb"],["4Ca","3Sa","QCb","6Sa","JSb","JSa","KHb"],["4Cb","7Sa","10Ha","10Hb","JCa","JHb","6Cb"]],"stock":["6Sb","9Ha","4Da","KDa","8Hb","6Ca","ACb","5Db","4Sb","7Da","6Db","KCb","8Cb","KCa","6Da","3Ha","9Sb","7Sb","8Sa","KDb","5Cb","AHa","JDb","6Ha","9Hb","6Hb","2Sa","QSa","KSa","10Ca","QHa","10Sa","3Hb","2Sb","5Ca","7Ha","QDb","2Hb","8Db","8Ca","3Db","5Sa","2Db","8Da","7Ca","7Hb","10Cb","JCb","2Cb","KHa","ACa","8Sb","5Ha","ADb","3Cb","7Db","3Sb","9Sa","QDa","9Ca","ADa","KSb","9Da","AHb","9Cb","10Da","5Da","QSb","7Cb","ASa","QCa","10Sb","5Hb","2Ca","4Sa","5Sb","4Db","JDa","9Db","3Ca","ASb","4Ha","8Ha"],"scores":[],"moved_at":[null,null,null],"kind":"dealt"}');
INSERT INTO "events" VALUES('WJYSY6EW',17,1.79816774423489665981e+09,1,2,'{"seat":2,"card":"6Sb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',18,1.79816774424220943455e+09,1,2,'{"seat":2,"card":"9Ha","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',19,1.79816774425261020659e+09,1,0,'{"seat":2,"table":[["9Ha","10Ha","JHb"]],"laid":["9Ha","10Ha","JHb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',20,1.79816774426850628856e+09,1,1,'{"seat":0,"table":[["9Ha","10Ha","JHb","QHb"]],"laid":["QHb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',21,1.79816774428049349788e+09,1,2,'{"seat":1,"table":[["9Ha","10Ha","JHb","QHb","KHb"]],"laid":["KHb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',22,1.79816774428810787203e+09,1,2,'{"seat":2,"card":"4Da","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',23,1.79816774429926466943e+09,1,2,'{"seat":2,"card":"KDa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',24,1.79816774430914878843e+09,1,2,'{"seat":2,"card":"8Hb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',25,1.79816774432163429264e+09,1,0,'{"seat":2,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb"]],"laid":["8Hb","10Hb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',26,1.79816774434556937213e+09,1,1,'{"seat":0,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"]],"laid":["JHa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',27,1.7981677443498654365e+09,1,1,'{"seat":1,"card":"6Ca","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',28,1.79816774435632491116e+09,1,1,'{"seat":1,"card":"ACb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',29,1.79816774436611652378e+09,1,1,'{"seat":1,"card":"5Db","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',30,1.79816774437684392929e+09,1,1,'{"seat":1,"card":"4Sb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',31,1.79816774438097691534e+09,1,1,'{"seat":1,"card":"7Da","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',32,1.79816774439359617233e+09,1,1,'{"seat":1,"card":"6Db","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',33,1.79816774440182852745e+09,1,2,'{"seat":1,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"],["5Db","6Db","7Da"]],"laid":["5Db","6Db","7Da"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',34,1.79816774440867066381e+09,1,0,'{"seat":2,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"],["4Da","5Db","6Db","7Da"]],"laid":["4Da"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',35,1.79816774441812634471e+09,1,1,'{"seat":0,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da"]],"laid":["2Da","3Da"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',36,1798167744.43259,1,1,'{"seat":1,"card":"KCb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',37,1.79816774444507479664e+09,1,2,'{"seat":1,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"]],"laid":["QCb","KCb","ACb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',38,1.79816774445019102093e+09,1,0,'{"seat":2,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da"],["JCa","QCb","KCb","ACb"]],"laid":["JCa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',39,1.79816774445595288275e+09,1,0,'{"seat":0,"card":"8Cb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',40,1.79816774445935869224e+09,1,0,'{"seat":0,"card":"KCa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',41,1.79816774446917510034e+09,1,0,'{"seat":0,"card":"6Da","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',42,1.79816774448187685015e+09,1,0,'{"seat":0,"card":"3Ha","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',43,1.79816774448637914656e+09,1,1,'{"seat":0,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da"],["JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"]],"laid":["2Ha","3Ha","4Hb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',44,1.79816774450445604318e+09,1,2,'{"seat":1,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JCa"]],"laid":["JSb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',45,1.79816774450799584392e+09,1,2,'{"seat":2,"card":"9Sb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',46,1.79816774451355147366e+09,1,2,'{"seat":2,"card":"7Sb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',47,1.79816774452062153816e+09,1,2,'{"seat":2,"card":"8Sa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',48,1.79816774453231644631e+09,1,0,'{"seat":2,"table":[["10Ha","JHb","QHb","KHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JCa"],["6Sb","7Sa","8Sa","9Sb"]],"laid":["6Sb","7Sa","8Sa","9Sb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',49,1.79816774453750348092e+09,1,0,'{"seat":0,"card":"KDb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',50,1.79816774455117774013e+09,1,1,'{"seat":0,"table":[["10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JCa"],["6Sb","7Sa","8Sa","9Sb"],["KHb","KDb","KCa"]],"laid":["KDb","KCa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',51,1.79816774456258296963e+09,1,1,'{"seat":1,"card":"5Cb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',52,1.79816774457012033459e+09,1,2,'{"seat":1,"table":[["10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JCa"],["6Sb","7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"]],"laid":["4Ca","5Cb","6Ca"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',53,1.79816774457614421845e+09,1,2,'{"seat":2,"card":"AHa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',54,1.79816774457938837999e+09,1,2,'{"seat":2,"card":"JDb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',55,1.79816774458325672153e+09,1,0,'{"seat":2,"table":[["10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["6Sb","7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"]],"laid":["JDb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',56,1.79816774458661293983e+09,1,0,'{"seat":0,"card":"6Ha","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',57,1.79816774459413242334e+09,1,1,'{"seat":0,"table":[["10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"]],"laid":["6Ha","6Da"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',58,1.79816774460214829443e+09,1,2,'{"seat":1,"table":[["10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["6Sa","7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"]],"laid":["6Sa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',59,1.79816774461343073846e+09,1,0,'{"seat":2,"table":[["10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["6Sa","7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da","6Cb"]],"laid":["6Cb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',60,1.79816774462273788453e+09,1,0,'{"seat":0,"card":"9Hb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',61,1.79816774463858175276e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["6Sa","7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da","6Cb"]],"laid":["9Hb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',62,1.79816774464885807032e+09,1,1,'{"seat":1,"card":"6Hb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',63,1.79816774465875148765e+09,1,2,'{"seat":1,"table":[["9Hb","10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["7Sa","8Sa","9Sb"],["KHb","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"]],"laid":["6Hb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',64,1.79816774467258667946e+09,1,2,'{"seat":2,"card":"2Sa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',65,1.79816774467738103868e+09,1,2,'{"seat":2,"card":"QSa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',66,1.79816774468974184984e+09,1,2,'{"seat":2,"card":"KSa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',67,1.79816774470973896981e+09,1,0,'{"seat":2,"table":[["9Hb","10Ha","JHb","QHb","KHb","AHa"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb","JCa"],["7Sa","8Sa","9Sb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"]],"laid":["KSa","AHa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',68,1.79816774472184634208e+09,1,0,'{"seat":0,"card":"10Ca","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',69,1.79816774473185563088e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb","KHb","AHa"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb"],["7Sa","8Sa","9Sb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"]],"laid":["10Ca"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',70,1.79816774473527526858e+09,1,1,'{"seat":1,"card":"QHa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',71,1.79816774474792814256e+09,1,2,'{"seat":1,"table":[["9Hb","10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb"],["7Sa","8Sa","9Sb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"],["QHa","KHb","AHa"]],"laid":["QHa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',72,1.79816774475876712795e+09,1,2,'{"seat":2,"card":"10Sa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',73,1.7981677447745747566e+09,1,0,'{"seat":2,"table":[["9Hb","10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb"],["7Sa","8Sa","9Sb","10Sa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"],["QHa","KHb","AHa"]],"laid":["10Sa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',74,1.79816774478750395771e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb"],["7Sa","8Sa","9Sb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"],["QHa","KHb","AHa"],["10Sa","10Db","10Ca"]],"laid":["10Db"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',75,1.7981677447983465195e+09,1,1,'{"seat":1,"card":"3Hb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',76,1.79816774481127691267e+09,1,1,'{"seat":1,"card":"2Sb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',77,1.79816774482867145542e+09,1,2,'{"seat":1,"table":[["9Hb","10Ha","JHb","QHb"],["8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb"],["7Sa","8Sa","9Sb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["6Sa","6Hb","6Cb"],["QHa","KHb","AHa"],["10Sa","10Db","10Ca"],["2Sb","3Sa","4Sb"]],"laid":["2Sb","3Sa","4Sb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',78,1.79816774483524632454e+09,1,2,'{"seat":2,"card":"5Ca","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',79,1.79816774484315419196e+09,1,2,'{"seat":2,"card":"7Ha","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',80,1.79816774486322569848e+09,1,0,'{"seat":2,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb"],["2Da","3Da","4Da","5Db","6Db","7Da"],["JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["JSb","JHa","JDb"],["6Sa","7Sa","8Sa","9Sb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["10Sa","10Db","10Ca"],["2Sb","3Sa","4Sb"]],"laid":["4Cb","5Ca","7Ha"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',81,1.79816774487228417398e+09,1,0,'{"seat":0,"card":"QDb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',82,1.7981677448902816772e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb"],["6Sa","7Sa","8Sa","9Sb","10Sa","JSb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["2Sb","3Sa","4Sb"]],"laid":["QDb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',83,1.79816774489669299122e+09,1,1,'{"seat":1,"card":"2Hb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',84,1798167744.90133,1,1,'{"seat":1,"card":"8Db","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',85,1.79816774491642260552e+09,1,2,'{"seat":1,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da","8Db"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb"],["6Sa","7Sa","8Sa","9Sb","10Sa","JSb"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["2Sb","3Sa","4Sb"]],"laid":["8Db"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',86,1.79816774492435693744e+09,1,0,'{"seat":2,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da","8Db"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["6Sa","7Sa","8Sa","9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["2Sb","3Sa","4Sb"]],"laid":["QSa","KDa"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',87,1.7981677449316234589e+09,1,0,'{"seat":0,"card":"8Ca","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',88,1.79816774494058275227e+09,1,0,'{"seat":0,"card":"3Db","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',89,1.79816774495229721067e+09,1,0,'{"seat":0,"card":"5Sa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',90,1.79816774498034858699e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["2Da","3Da","4Da","5Db","6Db","7Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["2Sb","3Sa","4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"]],"laid":["5Sa","8Cb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',91,1.79816774499676322934e+09,1,2,'{"seat":1,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["4Da","5Db","6Db","7Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"],["2Sb","2Hb","2Da"],["3Sa","3Hb","3Da"]],"laid":["2Hb","3Hb"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',92,1.79816774500782561299e+09,1,2,'{"seat":2,"card":"2Db","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',93,1.79816774502033281321e+09,1,2,'{"seat":2,"card":"8Da","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',94,1.79816774503374838829e+09,1,0,'{"seat":2,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["4Da","5Db","6Db","7Da","8Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"],["2Sb","2Hb","2Da"],["3Sa","3Hb","3Da"]],"laid":["8Da"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',95,1.79816774504680800439e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["3Db","4Da","5Db","6Db","7Da","8Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"],["2Sb","2Hb","2Da"],["3Sa","3Hb","3Da"]],"laid":["3Db"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',96,1.79816774505587172509e+09,1,1,'{"seat":1,"card":"7Ca","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',97,1.79816774508034038547e+09,1,2,'{"seat":1,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["3Db","4Da","5Db","6Db","7Da","8Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca","7Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"],["2Sb","2Hb","2Da"],["3Sa","3Hb","3Da"]],"laid":["7Ca"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',98,1.79816774508752298352e+09,1,0,'{"seat":2,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["2Db","3Db","4Da","5Db","6Db","7Da","8Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca","7Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"],["2Sb","2Hb","2Da"],["3Sa","3Hb","3Da"]],"laid":["2Db"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',99,1.79816774510033535955e+09,1,1,'{"seat":0,"table":[["9Hb","10Ha","JHb","QHb"],["6Hb","7Ha","8Hb","9Ha","10Hb","JHa"],["2Db","3Db","4Da","5Db","6Db","7Da","8Da"],["10Ca","JCa","QCb","KCb","ACb"],["2Ha","3Ha","4Hb"],["10Db","JDb","QDb","KDa"],["9Sb","10Sa","JSb","QSa"],["KSa","KDb","KCa"],["4Ca","5Cb","6Ca","7Ca","8Ca"],["6Sb","6Ha","6Da"],["4Cb","5Ca","6Cb"],["QHa","KHb","AHa"],["4Sb","5Sa","6Sa","7Sa"],["8Sa","8Db","8Cb"],["2Sb","2Hb","2Da"],["3Sa","3Hb","3Da"]],"laid":["8Ca"],"by":"person","kind":"played"}');
INSERT INTO "events" VALUES('WJYSY6EW',100,1.79816774510033535955e+09,1,NULL,'{"points":[0,10,10],"kind":"round_ended"}');
INSERT INTO "events" VALUES('WJYSY6EW',101,1.79816774510527396203e+09,1,NULL,'{"seat":0,"kind":"readied"}');
INSERT INTO "events" VALUES('WJYSY6EW',102,1.79816774511118674271e+09,1,NULL,'{"seat":1,"kind":"readied"}');
INSERT INTO "events" VALUES('WJYSY6EW',103,1.79816774512066531181e+09,1,0,'{"game":"5s5j2408k1jg","rules":{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null},"step":93,"dealer":2,"hands":[["ACb","7Sb","JDb","JDa","3Sb","JSa","8Ca"],["AHb","2Sb","QSa","7Db","JHb","9Sb","KCa"],["7Ha","5Ca","10Ha","2Ca","3Cb","4Db","2Cb"]],"stock":["AHa","4Da","10Sb","QHb","10Hb","4Ha","8Da","ADa","10Sa","4Sb","KCb","7Hb","7Ca","3Ca","4Hb","5Db","ASb","JHa","9Db","KSa","10Db","4Cb","6Sb","5Da","4Ca","QSb","10Ca","6Db","5Sa","3Sa","JCb","2Da","QHa","6Da","8Ha","8Sb","KSb","10Cb","6Ca","ASa","5Cb","KDb","5Sb","6Cb","3Da","7Da","8Cb","6Sa","9Sa","JSb","9Ha","7Cb","2Sa","QCb","6Hb","3Hb","9Ca","JCa","3Ha","3Db","2Hb","ADb","9Da","7Sa","4Sa","9Hb","5Ha","5Hb","ACa","KDa","8Db","KHa","QDa","KHb","2Ha","6Ha","2Db","9Cb","8Sa","8Hb","10Da","QCa","QDb"],"scores":[[0,10,10]],"moved_at":[91,89,90],"kind":"dealt"}');
INSERT INTO "events" VALUES('WJYSY6EW',104,1.79816774513189244271e+09,1,0,'{"seat":0,"card":"AHa","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',105,1.79816774513938951486e+09,1,0,'{"seat":0,"card":"4Da","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',106,1.79816774514322447772e+09,1,0,'{"seat":0,"card":"10Sb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',107,1.7981677451479239464e+09,1,0,'{"seat":0,"card":"QHb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',108,1.79816774515175342554e+09,1,0,'{"seat":0,"card":"10Hb","by":"person","kind":"drew"}');
INSERT INTO "events" VALUES('WJYSY6EW',109,1.79816774516768479344e+09,1,0,'{"seating":{"seats":[{"player":"db31d484444111ed","bot":null,"left":false},{"player":"4f6d70ddf99d17cf","bot":null,"left":false},{"player":"0139122e5a82a899","bot":null,"left":false}],"owner":"db31d484444111ed","rules":{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null},"claims":[{"player":"862c4dfa2711aed1","wanted":"0139122e5a82a899"}]},"kind":"seating"}');
CREATE TABLE game_seats (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	room TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ended BOOLEAN NOT NULL, 
	player TEXT NOT NULL, 
	bot TEXT, 
	has_left BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	rounds_out INTEGER NOT NULL, 
	biggest_play INTEGER NOT NULL, 
	heaviest_hand INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "game_seats" VALUES('130c90a083fd',0,'WJYSY6EW',1.79816774357272887233e+09,1,'db31d484444111ed',NULL,0,10,1,0,0,10,1);
INSERT INTO "game_seats" VALUES('130c90a083fd',1,'WJYSY6EW',1.79816774357272887233e+09,1,'4f6d70ddf99d17cf',NULL,0,20,1,0,0,20,0);
INSERT INTO "game_seats" VALUES('130c90a083fd',2,'WJYSY6EW',1.79816774357272887233e+09,1,'0139122e5a82a899',NULL,0,10,1,0,3,10,1);
INSERT INTO "game_seats" VALUES('v4mr4j4t6n2v',0,'WJYSY6EW',1.7981677442061443329e+09,1,'db31d484444111ed',NULL,0,0,0,0,0,0,0);
INSERT INTO "game_seats" VALUES('v4mr4j4t6n2v',1,'WJYSY6EW',1.7981677442061443329e+09,1,'4f6d70ddf99d17cf',NULL,0,0,0,0,0,0,0);
INSERT INTO "game_seats" VALUES('v4mr4j4t6n2v',2,'WJYSY6EW',1.7981677442061443329e+09,1,'0139122e5a82a899',NULL,0,0,0,0,0,0,0);
INSERT INTO "game_seats" VALUES('5s5j2408k1jg',0,'WJYSY6EW',1.79816774422182583804e+09,0,'db31d484444111ed',NULL,0,0,1,1,3,0,0);
INSERT INTO "game_seats" VALUES('5s5j2408k1jg',1,'WJYSY6EW',1.79816774422182583804e+09,0,'4f6d70ddf99d17cf',NULL,0,10,1,0,3,10,0);
INSERT INTO "game_seats" VALUES('5s5j2408k1jg',2,'WJYSY6EW',1.79816774422182583804e+09,0,'0139122e5a82a899',NULL,0,10,1,0,4,10,0);
CREATE TABLE games (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	phase TEXT NOT NULL, 
	abandoned BOOLEAN NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "games" VALUES('130c90a083fd','WJYSY6EW',1.79816774357272887233e+09,1.79816774416994976993e+09,'game_over',0,'{"target":200,"rounds":1,"strict":false,"hints":true,"turn_seconds":600}');
INSERT INTO "games" VALUES('v4mr4j4t6n2v','WJYSY6EW',1.7981677442061443329e+09,1.79816774421699953085e+09,'game_over',1,'{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null}');
INSERT INTO "games" VALUES('5s5j2408k1jg','WJYSY6EW',1.79816774422182583804e+09,NULL,'playing',0,'{"target":200,"rounds":null,"strict":false,"hints":true,"turn_seconds":null}');
CREATE TABLE names (
	room TEXT NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	named_at DOUBLE NOT NULL, 
	PRIMARY KEY (room, player), 
	FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "names" VALUES('WJYSY6EW','db31d484444111ed','North',1.79816774357272887233e+09);
INSERT INTO "names" VALUES('WJYSY6EW','4f6d70ddf99d17cf','زرغونه',1.79816774357272887233e+09);
INSERT INTO "names" VALUES('WJYSY6EW','0139122e5a82a899','South',1.79816774357272887233e+09);
INSERT INTO "names" VALUES('WJYSY6EW','862c4dfa2711aed1','South',1.79816774516768479344e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	account TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (key_hash)
);
INSERT INTO "players" VALUES('db31d484444111ed','83d09787f6f4a8fd4a238251c49e3dc790b60204cf4b84c94094ce6055881c93','db31d484444111ed',1.79816774357272887233e+09);
INSERT INTO "players" VALUES('4f6d70ddf99d17cf','9ba2545d1c2454e871bb7603fda771c3ec6a3209d1b3ff4ab6068f312d6d3a28','4f6d70ddf99d17cf',1.79816774357272887233e+09);
INSERT INTO "players" VALUES('0139122e5a82a899','8fea36a24dc124d8491e46abd4253dd1661cd8f36de9b8e08dd024d07640ebac','0139122e5a82a899',1.79816774357272887233e+09);
INSERT INTO "players" VALUES('862c4dfa2711aed1','a93ab572a5a92f1bb42713afb4b8637b1ca55b188359c92f92c7c495eb89289d','862c4dfa2711aed1',1.79816774516767787939e+09);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seating_seq INTEGER NOT NULL, 
	deal_seq INTEGER, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('WJYSY6EW',1.79816774357272887233e+09,109,103);
CREATE TABLE round_scores (
	game TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	hints INTEGER NOT NULL, 
	PRIMARY KEY (game, round, seat), 
	FOREIGN KEY(game, round) REFERENCES rounds (game, round)
);
INSERT INTO "round_scores" VALUES('130c90a083fd',1,0,10,'6Sa 9Da',1);
INSERT INTO "round_scores" VALUES('130c90a083fd',1,1,20,'ASa 2Ha',0);
INSERT INTO "round_scores" VALUES('130c90a083fd',1,2,10,'KCa',0);
INSERT INTO "round_scores" VALUES('5s5j2408k1jg',1,0,0,'',0);
INSERT INTO "round_scores" VALUES('5s5j2408k1jg',1,1,10,'JSa',0);
INSERT INTO "round_scores" VALUES('5s5j2408k1jg',1,2,10,'7Sb 2Sa',0);
CREATE TABLE rounds (
	game TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	last_seq INTEGER NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (game, round), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "rounds" VALUES('130c90a083fd',1,2,11,1.79816774416994976993e+09);
INSERT INTO "rounds" VALUES('5s5j2408k1jg',1,16,100,1.79816774510033535955e+09);
CREATE TABLE transfers (
	token_hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE INDEX ix_players_account ON players (account);
CREATE INDEX ix_rooms_deal_seq_created_at ON rooms (deal_seq, created_at);
CREATE INDEX ix_transfers_player ON transfers (player);
CREATE INDEX ix_games_room_started_at_id ON games (room, started_at, id);
CREATE INDEX ix_names_player_named_at ON names (player, named_at);
CREATE INDEX ix_game_seats_player_ended_started_at_game ON game_seats (player, ended, started_at, game);
CREATE INDEX ix_game_seats_room_game ON game_seats (room, game);
COMMIT;
