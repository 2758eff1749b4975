BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE daily_attempts (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "daily_attempts" VALUES('000166:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa');
CREATE TABLE daily_misses (
	day INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (day, mode, round)
)
 WITHOUT ROWID

;
INSERT INTO "daily_misses" VALUES(166,'timed',19,1);
INSERT INTO "daily_misses" VALUES(166,'timed',20,1);
CREATE TABLE daily_scores (
	day INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (day, mode, score)
)
 WITHOUT ROWID

;
INSERT INTO "daily_scores" VALUES(166,'timed',19,1);
CREATE TABLE games (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	day DATE NOT NULL, 
	variant TEXT NOT NULL, 
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	input TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	ending TEXT NOT NULL, 
	letter TEXT NOT NULL, 
	length INTEGER NOT NULL, 
	answers INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, ranked BOOLEAN DEFAULT 1 NOT NULL, daily INTEGER, chain TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('457c769f39d8644199c0e5bdbcfbc85b','11111111111111111111111111111111','O''Neil',1797405600.0,'2026-12-16','','tr','names','hard','relaxed','voice',0,'out_of_time','a',3,1,1,2.0,1,NULL,'kerem > mert > tuna');
INSERT INTO "games" VALUES('37ce91cbde1fc1b0ea6b44f130436dd7','22222222222222222222222222222222','',1797405660.0,'2026-12-16','','tr','names','medium','relaxed','voice',0,'out_of_time','m',1,0,0,0.0,0,NULL,'kerem');
INSERT INTO "games" VALUES('29fe69bd9e8ceba6a07d1dec25b1b087','11111111111111111111111111111111','Işıl',1798096920.0,'2026-12-24','','tr','names','medium','relaxed','voice',1,'computer_forgot','l',2,1,6,1.25,1,NULL,'hakkı > ışıl');
INSERT INTO "games" VALUES('efe26c07ff0d21d7db0b33777738a5c6','00000000000000000000000000000000','Ada',1798096980.0,'2026-12-24','','tr','names','daily','relaxed','voice',0,'out_of_time','e',3,1,1,2.0,1,165,'hasan > nil > lale');
INSERT INTO "games" VALUES('74d37ff136eac13f553223a63841460d','00000000000000000000000000000000','Ada',1798183440.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,2,1.0,1,NULL,'hasan > niyazi > ibrahim');
INSERT INTO "games" VALUES('3b6aa1e68d682728f610fb1c7fd92d5f','00000000000000000000000000000000','Efe',1798183500.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,3,1.33,1,NULL,'hasan > niyazi > ibrahim');
INSERT INTO "games" VALUES('a2e81478007152dea8651f3fce597961','00000000000000000000000000000000','Can',1798183560.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,4,1.67,1,NULL,'hasan > niyazi > ibrahim');
INSERT INTO "games" VALUES('68e9338b87fe1a1a45cfed925923d43f','00000000000000000000000000000000','=1+1',1798183620.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,5,2.0,1,NULL,'hasan > niyazi > ibrahim');
INSERT INTO "games" VALUES('99735b0320db2ebba29a7b376c967c68','00000000000000000000000000000000','Ada',1798183680.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,2,2.33,1,NULL,'hasan > niyazi > ibrahim');
INSERT INTO "games" VALUES('1d288c47b1829c2e219c95ea9dcc11de','00000000000000000000000000000000','',1798183740.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,3,2.67,1,NULL,'hasan > niyazi > ibrahim');
INSERT INTO "games" VALUES('459506c4f129b2635ed2db28768b0dc3','33333333333333333333333333333333','',1798183800.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','n',1,0,0,0.0,0,NULL,'hasan');
INSERT INTO "games" VALUES('57d311cc481e6a12ea4286231c69309e','11111111111111111111111111111111','',1798183860.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'left','n',1,0,0,0.0,0,NULL,'hasan');
INSERT INTO "games" VALUES('4b5e119e7ec0e071665c6f207889da21','11111111111111111111111111111111','',1798183920.0,'2026-12-25','','tr','names','medium','relaxed','voice',0,'out_of_time','a',5,2,2,43.0,0,NULL,'hasan > niyazi > ibrahim > mert > tuna');
INSERT INTO "games" VALUES('30517400b918ebf8aa6114dfb2335c01','00000000000000000000000000000000','Ada',1798183980.0,'2026-12-25','','tr','names','daily','relaxed','voice',0,'out_of_time','e',3,1,1,2.0,1,166,'hasan > nil > lale');
INSERT INTO "games" VALUES('fbee9e35ab3c0ac619c62937bfe3caf5','00000000000000000000000000000000','Ada',1798184040.0,'2026-12-25','','tr','names','daily','relaxed','voice',0,'out_of_time','e',5,2,2,4.0,0,166,'hasan > nil > lale > ece > emre');
INSERT INTO "games" VALUES('37f37ffb5991752a801d56df0cba9e2a','44444444444444444444444444444444','',1798184100.0,'2026-12-25','','en','names','medium','relaxed','typed',0,'left','n',2,1,1,2.0,1,NULL,'mary > yasmin');
INSERT INTO "games" VALUES('5de70f4aba744b50f26b23f62869ea32','44444444444444444444444444444444','',1798184160.0,'2026-12-25','ab12cd34','tr','names','medium','relaxed','voice',0,'out_of_time','m',3,1,1,2.0,1,NULL,'hasan > niyazi > ibrahim');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	source TEXT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('1d288c47b1829c2e219c95ea9dcc11de',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('1d288c47b1829c2e219c95ea9dcc11de',1,'niyazi','voice',2.66666666666666696272e+00);
INSERT INTO "moves" VALUES('1d288c47b1829c2e219c95ea9dcc11de',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('29fe69bd9e8ceba6a07d1dec25b1b087',0,'hakkı','computer',0.0);
INSERT INTO "moves" VALUES('29fe69bd9e8ceba6a07d1dec25b1b087',1,'ışıl','voice',1.25);
INSERT INTO "moves" VALUES('30517400b918ebf8aa6114dfb2335c01',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('30517400b918ebf8aa6114dfb2335c01',1,'nil','voice',2.0);
INSERT INTO "moves" VALUES('30517400b918ebf8aa6114dfb2335c01',2,'lale','computer',0.0);
INSERT INTO "moves" VALUES('37ce91cbde1fc1b0ea6b44f130436dd7',0,'kerem','computer',0.0);
INSERT INTO "moves" VALUES('37f37ffb5991752a801d56df0cba9e2a',0,'mary','computer',0.0);
INSERT INTO "moves" VALUES('37f37ffb5991752a801d56df0cba9e2a',1,'yasmin','voice',2.0);
INSERT INTO "moves" VALUES('3b6aa1e68d682728f610fb1c7fd92d5f',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('3b6aa1e68d682728f610fb1c7fd92d5f',1,'niyazi','voice',1.33333333333333325931e+00);
INSERT INTO "moves" VALUES('3b6aa1e68d682728f610fb1c7fd92d5f',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('457c769f39d8644199c0e5bdbcfbc85b',0,'kerem','computer',0.0);
INSERT INTO "moves" VALUES('457c769f39d8644199c0e5bdbcfbc85b',1,'mert','voice',2.0);
INSERT INTO "moves" VALUES('457c769f39d8644199c0e5bdbcfbc85b',2,'tuna','computer',0.0);
INSERT INTO "moves" VALUES('459506c4f129b2635ed2db28768b0dc3',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('4b5e119e7ec0e071665c6f207889da21',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('4b5e119e7ec0e071665c6f207889da21',1,'niyazi','voice',21.5);
INSERT INTO "moves" VALUES('4b5e119e7ec0e071665c6f207889da21',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('4b5e119e7ec0e071665c6f207889da21',3,'mert','voice',21.5);
INSERT INTO "moves" VALUES('4b5e119e7ec0e071665c6f207889da21',4,'tuna','computer',0.0);
INSERT INTO "moves" VALUES('57d311cc481e6a12ea4286231c69309e',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('5de70f4aba744b50f26b23f62869ea32',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('5de70f4aba744b50f26b23f62869ea32',1,'niyazi','voice',2.0);
INSERT INTO "moves" VALUES('5de70f4aba744b50f26b23f62869ea32',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('68e9338b87fe1a1a45cfed925923d43f',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('68e9338b87fe1a1a45cfed925923d43f',1,'niyazi','voice',2.0);
INSERT INTO "moves" VALUES('68e9338b87fe1a1a45cfed925923d43f',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('74d37ff136eac13f553223a63841460d',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('74d37ff136eac13f553223a63841460d',1,'niyazi','voice',1.0);
INSERT INTO "moves" VALUES('74d37ff136eac13f553223a63841460d',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('99735b0320db2ebba29a7b376c967c68',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('99735b0320db2ebba29a7b376c967c68',1,'niyazi','voice',2.33333333333333303727e+00);
INSERT INTO "moves" VALUES('99735b0320db2ebba29a7b376c967c68',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('a2e81478007152dea8651f3fce597961',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('a2e81478007152dea8651f3fce597961',1,'niyazi','voice',1.66666666666666651863e+00);
INSERT INTO "moves" VALUES('a2e81478007152dea8651f3fce597961',2,'ibrahim','computer',0.0);
INSERT INTO "moves" VALUES('efe26c07ff0d21d7db0b33777738a5c6',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('efe26c07ff0d21d7db0b33777738a5c6',1,'nil','voice',2.0);
INSERT INTO "moves" VALUES('efe26c07ff0d21d7db0b33777738a5c6',2,'lale','computer',0.0);
INSERT INTO "moves" VALUES('fbee9e35ab3c0ac619c62937bfe3caf5',0,'hasan','computer',0.0);
INSERT INTO "moves" VALUES('fbee9e35ab3c0ac619c62937bfe3caf5',1,'nil','voice',2.0);
INSERT INTO "moves" VALUES('fbee9e35ab3c0ac619c62937bfe3caf5',2,'lale','computer',0.0);
INSERT INTO "moves" VALUES('fbee9e35ab3c0ac619c62937bfe3caf5',3,'ece','voice',2.0);
INSERT INTO "moves" VALUES('fbee9e35ab3c0ac619c62937bfe3caf5',4,'emre','computer',0.0);
CREATE TABLE rankings (
	period TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	best_only BOOLEAN NOT NULL, 
	minus_score INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	game_id TEXT NOT NULL, 
	PRIMARY KEY (period, kind, best_only, minus_score, seconds, finished_at, game_id)
)
 WITHOUT ROWID

;
INSERT INTO "rankings" VALUES('all 0001-01-01','ab12cd34|tr|names|medium|relaxed|voice',0,-1,2.0,1798184160.0,'5de70f4aba744b50f26b23f62869ea32');
INSERT INTO "rankings" VALUES('all 0001-01-01','ab12cd34|tr|names|medium|relaxed|voice',1,-1,2.0,1798184160.0,'5de70f4aba744b50f26b23f62869ea32');
INSERT INTO "rankings" VALUES('all 0001-01-01','|en|names|medium|relaxed|typed',0,-1,2.0,1798184100.0,'37f37ffb5991752a801d56df0cba9e2a');
INSERT INTO "rankings" VALUES('all 0001-01-01','|en|names|medium|relaxed|typed',1,-1,2.0,1798184100.0,'37f37ffb5991752a801d56df0cba9e2a');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|hard|relaxed|voice',0,-1,2.0,1797405600.0,'457c769f39d8644199c0e5bdbcfbc85b');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|hard|relaxed|voice',1,-1,2.0,1797405600.0,'457c769f39d8644199c0e5bdbcfbc85b');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-6,1.25,1798096920.0,'29fe69bd9e8ceba6a07d1dec25b1b087');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-5,2.0,1798183620.0,'68e9338b87fe1a1a45cfed925923d43f');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-4,1.67,1798183560.0,'a2e81478007152dea8651f3fce597961');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-3,1.33,1798183500.0,'3b6aa1e68d682728f610fb1c7fd92d5f');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-3,2.67,1798183740.0,'1d288c47b1829c2e219c95ea9dcc11de');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-2,1.0,1798183440.0,'74d37ff136eac13f553223a63841460d');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-2,2.33,1798183680.0,'99735b0320db2ebba29a7b376c967c68');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-6,1.25,1798096920.0,'29fe69bd9e8ceba6a07d1dec25b1b087');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-5,2.0,1798183620.0,'68e9338b87fe1a1a45cfed925923d43f');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-4,1.67,1798183560.0,'a2e81478007152dea8651f3fce597961');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-3,1.33,1798183500.0,'3b6aa1e68d682728f610fb1c7fd92d5f');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-3,2.67,1798183740.0,'1d288c47b1829c2e219c95ea9dcc11de');
INSERT INTO "rankings" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-2,1.0,1798183440.0,'74d37ff136eac13f553223a63841460d');
INSERT INTO "rankings" VALUES('daily 165','tr',0,-1,2.0,1798096980.0,'efe26c07ff0d21d7db0b33777738a5c6');
INSERT INTO "rankings" VALUES('daily 166','tr',0,-1,2.0,1798183980.0,'30517400b918ebf8aa6114dfb2335c01');
INSERT INTO "rankings" VALUES('today 2026-12-24','|tr|names|medium|relaxed|voice',0,-6,1.25,1798096920.0,'29fe69bd9e8ceba6a07d1dec25b1b087');
INSERT INTO "rankings" VALUES('today 2026-12-24','|tr|names|medium|relaxed|voice',1,-6,1.25,1798096920.0,'29fe69bd9e8ceba6a07d1dec25b1b087');
INSERT INTO "rankings" VALUES('today 2026-12-25','ab12cd34|tr|names|medium|relaxed|voice',0,-1,2.0,1798184160.0,'5de70f4aba744b50f26b23f62869ea32');
INSERT INTO "rankings" VALUES('today 2026-12-25','ab12cd34|tr|names|medium|relaxed|voice',1,-1,2.0,1798184160.0,'5de70f4aba744b50f26b23f62869ea32');
INSERT INTO "rankings" VALUES('today 2026-12-25','|en|names|medium|relaxed|typed',0,-1,2.0,1798184100.0,'37f37ffb5991752a801d56df0cba9e2a');
INSERT INTO "rankings" VALUES('today 2026-12-25','|en|names|medium|relaxed|typed',1,-1,2.0,1798184100.0,'37f37ffb5991752a801d56df0cba9e2a');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-5,2.0,1798183620.0,'68e9338b87fe1a1a45cfed925923d43f');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-4,1.67,1798183560.0,'a2e81478007152dea8651f3fce597961');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-3,1.33,1798183500.0,'3b6aa1e68d682728f610fb1c7fd92d5f');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-3,2.67,1798183740.0,'1d288c47b1829c2e219c95ea9dcc11de');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-2,1.0,1798183440.0,'74d37ff136eac13f553223a63841460d');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-2,2.33,1798183680.0,'99735b0320db2ebba29a7b376c967c68');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-5,2.0,1798183620.0,'68e9338b87fe1a1a45cfed925923d43f');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-4,1.67,1798183560.0,'a2e81478007152dea8651f3fce597961');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-3,1.33,1798183500.0,'3b6aa1e68d682728f610fb1c7fd92d5f');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-3,2.67,1798183740.0,'1d288c47b1829c2e219c95ea9dcc11de');
INSERT INTO "rankings" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-2,1.0,1798183440.0,'74d37ff136eac13f553223a63841460d');
INSERT INTO "rankings" VALUES('week 2026-12-21','ab12cd34|tr|names|medium|relaxed|voice',0,-1,2.0,1798184160.0,'5de70f4aba744b50f26b23f62869ea32');
INSERT INTO "rankings" VALUES('week 2026-12-21','ab12cd34|tr|names|medium|relaxed|voice',1,-1,2.0,1798184160.0,'5de70f4aba744b50f26b23f62869ea32');
INSERT INTO "rankings" VALUES('week 2026-12-21','|en|names|medium|relaxed|typed',0,-1,2.0,1798184100.0,'37f37ffb5991752a801d56df0cba9e2a');
INSERT INTO "rankings" VALUES('week 2026-12-21','|en|names|medium|relaxed|typed',1,-1,2.0,1798184100.0,'37f37ffb5991752a801d56df0cba9e2a');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-6,1.25,1798096920.0,'29fe69bd9e8ceba6a07d1dec25b1b087');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-5,2.0,1798183620.0,'68e9338b87fe1a1a45cfed925923d43f');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-4,1.67,1798183560.0,'a2e81478007152dea8651f3fce597961');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-3,1.33,1798183500.0,'3b6aa1e68d682728f610fb1c7fd92d5f');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-3,2.67,1798183740.0,'1d288c47b1829c2e219c95ea9dcc11de');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-2,1.0,1798183440.0,'74d37ff136eac13f553223a63841460d');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-2,2.33,1798183680.0,'99735b0320db2ebba29a7b376c967c68');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-6,1.25,1798096920.0,'29fe69bd9e8ceba6a07d1dec25b1b087');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-5,2.0,1798183620.0,'68e9338b87fe1a1a45cfed925923d43f');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-4,1.67,1798183560.0,'a2e81478007152dea8651f3fce597961');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-3,1.33,1798183500.0,'3b6aa1e68d682728f610fb1c7fd92d5f');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-3,2.67,1798183740.0,'1d288c47b1829c2e219c95ea9dcc11de');
INSERT INTO "rankings" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-2,1.0,1798183440.0,'74d37ff136eac13f553223a63841460d');
CREATE TABLE totals_by_day (
	day DATE NOT NULL, 
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	input TEXT NOT NULL, 
	games BIGINT NOT NULL, 
	PRIMARY KEY (day, language, category, difficulty, rules, input)
)
 WITHOUT ROWID

;
INSERT INTO "totals_by_day" VALUES('2026-12-16','tr','names','hard','relaxed','voice',1);
INSERT INTO "totals_by_day" VALUES('2026-12-16','tr','names','medium','relaxed','voice',1);
INSERT INTO "totals_by_day" VALUES('2026-12-24','tr','names','daily','relaxed','voice',1);
INSERT INTO "totals_by_day" VALUES('2026-12-24','tr','names','medium','relaxed','voice',1);
INSERT INTO "totals_by_day" VALUES('2026-12-25','en','names','medium','relaxed','typed',1);
INSERT INTO "totals_by_day" VALUES('2026-12-25','tr','names','daily','relaxed','voice',2);
INSERT INTO "totals_by_day" VALUES('2026-12-25','tr','names','medium','relaxed','voice',10);
CREATE TABLE totals_by_filter (
	period TEXT NOT NULL, 
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	input TEXT NOT NULL, 
	games BIGINT NOT NULL, 
	players BIGINT NOT NULL, 
	PRIMARY KEY (period, language, category, difficulty, rules, input)
)
 WITHOUT ROWID

;
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','*','*','*',17,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','*','*','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','*','relaxed','*',17,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','*','relaxed','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','hard','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','hard','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','hard','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','hard','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','medium','*','*',13,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','medium','*','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','medium','relaxed','*',13,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','*','medium','relaxed','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','*','*','*',17,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','*','*','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','*','relaxed','*',17,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','*','relaxed','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','hard','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','hard','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','hard','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','hard','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','medium','*','*',13,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','medium','*','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','medium','relaxed','*',13,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','*','names','medium','relaxed','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','*','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','*','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','*','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','*','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','*','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','en','names','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','*','*','*',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','*','*','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','*','relaxed','*',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','*','relaxed','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','hard','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','hard','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','hard','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','hard','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','medium','*','*',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','medium','*','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','medium','relaxed','*',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','*','medium','relaxed','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','*','*','*',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','*','*','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','*','relaxed','*',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','*','relaxed','voice',16,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','hard','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','hard','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','hard','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','hard','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','medium','*','*',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','medium','*','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','medium','relaxed','*',12,5);
INSERT INTO "totals_by_filter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',12,5);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','*','*','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','*','*','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','*','relaxed','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','*','relaxed','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','daily','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','daily','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','daily','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','daily','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','medium','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','*','medium','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','*','*','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','*','*','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','*','relaxed','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','*','relaxed','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','daily','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','daily','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','daily','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','daily','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','medium','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','*','names','medium','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','*','*','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','*','*','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','*','relaxed','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','*','relaxed','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','daily','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','daily','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','daily','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','daily','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','medium','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','*','medium','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','*','*','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','*','*','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','*','relaxed','*',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','*','relaxed','voice',2,2);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','daily','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','daily','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','daily','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','daily','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','medium','*','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-24','tr','names','medium','relaxed','voice',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','*','*','*',13,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','*','*','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','*','relaxed','*',13,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','*','relaxed','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','daily','*','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','daily','*','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','daily','relaxed','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','daily','relaxed','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','medium','*','*',11,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','medium','*','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','medium','relaxed','*',11,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','*','medium','relaxed','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','*','*','*',13,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','*','*','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','*','relaxed','*',13,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','*','relaxed','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','daily','*','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','daily','*','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','daily','relaxed','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','daily','relaxed','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','medium','*','*',11,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','medium','*','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','medium','relaxed','*',11,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','*','names','medium','relaxed','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','*','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','*','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','*','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','*','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','*','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','en','names','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','*','*','*',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','*','*','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','*','relaxed','*',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','*','relaxed','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','daily','*','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','daily','*','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','daily','relaxed','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','daily','relaxed','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','medium','*','*',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','medium','*','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','medium','relaxed','*',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','*','medium','relaxed','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','*','*','*',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','*','*','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','*','relaxed','*',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','*','relaxed','voice',12,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','daily','*','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','daily','*','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','daily','relaxed','*',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',2,1);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','medium','*','*',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','medium','*','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','medium','relaxed','*',10,4);
INSERT INTO "totals_by_filter" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',10,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','*','*','*',15,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','*','*','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','*','relaxed','*',15,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','*','relaxed','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','medium','*','*',12,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','medium','*','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','medium','relaxed','*',12,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','*','medium','relaxed','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','*','*','*',15,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','*','*','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','*','relaxed','*',15,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','*','relaxed','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','medium','*','*',12,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','medium','*','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','medium','relaxed','*',12,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','*','names','medium','relaxed','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','*','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','*','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','*','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','*','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','*','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','*','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','*','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','medium','*','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','medium','*','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','medium','relaxed','*',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','en','names','medium','relaxed','typed',1,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','*','*','*',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','*','*','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','*','relaxed','*',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','*','relaxed','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','medium','*','*',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','medium','*','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','medium','relaxed','*',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','*','medium','relaxed','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','*','*','*',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','*','*','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','*','relaxed','*',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','*','relaxed','voice',14,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','daily','*','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','daily','*','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','daily','relaxed','*',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',3,1);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','medium','*','*',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','medium','*','voice',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','medium','relaxed','*',11,4);
INSERT INTO "totals_by_filter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',11,4);
CREATE TABLE totals_by_length (
	period TEXT NOT NULL, 
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	input TEXT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	length INTEGER NOT NULL, 
	ending TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	games BIGINT NOT NULL, 
	PRIMARY KEY (period, language, category, difficulty, rules, input, ranked, length, ending, won)
)
 WITHOUT ROWID

;
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','en','names','medium','relaxed','typed',1,2,'left',0,1);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',0,5,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',1,3,'out_of_time',0,2);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','hard','relaxed','voice',1,3,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',0,1,'left',0,1);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',0,1,'out_of_time',0,2);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',0,5,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',1,2,'computer_forgot',1,1);
INSERT INTO "totals_by_length" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',1,3,'out_of_time',0,7);
INSERT INTO "totals_by_length" VALUES('today 2026-12-24','tr','names','daily','relaxed','voice',1,3,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-24','tr','names','medium','relaxed','voice',1,2,'computer_forgot',1,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','en','names','medium','relaxed','typed',1,2,'left',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',0,5,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',1,3,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',0,1,'left',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',0,1,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',0,5,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',1,3,'out_of_time',0,7);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','en','names','medium','relaxed','typed',1,2,'left',0,1);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',0,5,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',1,3,'out_of_time',0,2);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',0,1,'left',0,1);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',0,1,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',0,5,'out_of_time',0,1);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',1,2,'computer_forgot',1,1);
INSERT INTO "totals_by_length" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',1,3,'out_of_time',0,7);
CREATE TABLE totals_by_letter (
	period TEXT NOT NULL, 
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	input TEXT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	letter TEXT NOT NULL, 
	answers BIGINT NOT NULL, 
	milliseconds BIGINT NOT NULL, 
	losses BIGINT NOT NULL, 
	PRIMARY KEY (period, language, category, difficulty, rules, input, ranked, letter)
)
 WITHOUT ROWID

;
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','en','names','medium','relaxed','typed',1,'y',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',0,'e',1,2000,1);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',0,'n',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',1,'e',0,0,2);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice',1,'n',2,4000,0);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','hard','relaxed','voice',1,'a',0,0,1);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','hard','relaxed','voice',1,'m',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',0,'a',0,0,1);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',0,'m',1,21500,1);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',0,'n',1,21500,1);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',1,'m',0,0,7);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',1,'n',7,13000,0);
INSERT INTO "totals_by_letter" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice',1,'ı',1,1250,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-24','tr','names','daily','relaxed','voice',1,'e',0,0,1);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-24','tr','names','daily','relaxed','voice',1,'n',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-24','tr','names','medium','relaxed','voice',1,'ı',1,1250,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','en','names','medium','relaxed','typed',1,'y',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',0,'e',1,2000,1);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',0,'n',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',1,'e',0,0,1);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice',1,'n',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',0,'a',0,0,1);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',0,'m',1,21500,0);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',0,'n',1,21500,1);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',1,'m',0,0,7);
INSERT INTO "totals_by_letter" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice',1,'n',7,13000,0);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','en','names','medium','relaxed','typed',1,'y',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',0,'e',1,2000,1);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',0,'n',1,2000,0);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',1,'e',0,0,2);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice',1,'n',2,4000,0);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',0,'a',0,0,1);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',0,'m',1,21500,0);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',0,'n',1,21500,1);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',1,'m',0,0,7);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',1,'n',7,13000,0);
INSERT INTO "totals_by_letter" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice',1,'ı',1,1250,0);
CREATE TABLE totals_by_score (
	period TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	best_only BOOLEAN NOT NULL, 
	minus_score INTEGER NOT NULL, 
	games BIGINT NOT NULL, 
	PRIMARY KEY (period, kind, best_only, minus_score)
)
 WITHOUT ROWID

;
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','ab12cd34|tr|names|medium|relaxed|voice',0,-1,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','ab12cd34|tr|names|medium|relaxed|voice',1,-1,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|en|names|medium|relaxed|typed',0,-1,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|en|names|medium|relaxed|typed',1,-1,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|hard|relaxed|voice',0,-1,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|hard|relaxed|voice',1,-1,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-6,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-5,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-4,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-3,2);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',0,-2,2);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-6,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-5,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-4,1);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-3,2);
INSERT INTO "totals_by_score" VALUES('all 0001-01-01','|tr|names|medium|relaxed|voice',1,-2,1);
INSERT INTO "totals_by_score" VALUES('daily 165','tr',0,-1,1);
INSERT INTO "totals_by_score" VALUES('daily 166','tr',0,-1,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-24','|tr|names|medium|relaxed|voice',0,-6,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-24','|tr|names|medium|relaxed|voice',1,-6,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','ab12cd34|tr|names|medium|relaxed|voice',0,-1,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','ab12cd34|tr|names|medium|relaxed|voice',1,-1,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|en|names|medium|relaxed|typed',0,-1,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|en|names|medium|relaxed|typed',1,-1,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-5,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-4,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-3,2);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',0,-2,2);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-5,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-4,1);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-3,2);
INSERT INTO "totals_by_score" VALUES('today 2026-12-25','|tr|names|medium|relaxed|voice',1,-2,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','ab12cd34|tr|names|medium|relaxed|voice',0,-1,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','ab12cd34|tr|names|medium|relaxed|voice',1,-1,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|en|names|medium|relaxed|typed',0,-1,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|en|names|medium|relaxed|typed',1,-1,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-6,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-5,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-4,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-3,2);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',0,-2,2);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-6,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-5,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-4,1);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-3,2);
INSERT INTO "totals_by_score" VALUES('week 2026-12-21','|tr|names|medium|relaxed|voice',1,-2,1);
CREATE TABLE totals_by_word (
	period TEXT NOT NULL, 
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	input TEXT NOT NULL, 
	word TEXT NOT NULL, 
	plays BIGINT NOT NULL, 
	PRIMARY KEY (period, language, category, difficulty, rules, input, word)
)
 WITHOUT ROWID

;
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','*','*','*','*','*','ece',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','*','*','*','*','*','mert',2);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','*','*','*','*','*','nil',3);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','*','*','*','*','*','niyazi',8);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','*','*','*','*','*','yasmin',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','*','*','*','*','*','ışıl',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','en','names','medium','relaxed','typed','yasmin',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice','ece',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','tr','names','daily','relaxed','voice','nil',3);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','tr','names','hard','relaxed','voice','mert',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice','mert',1);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice','niyazi',8);
INSERT INTO "totals_by_word" VALUES('all 0001-01-01','tr','names','medium','relaxed','voice','ışıl',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-24','*','*','*','*','*','nil',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-24','*','*','*','*','*','ışıl',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-24','tr','names','daily','relaxed','voice','nil',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-24','tr','names','medium','relaxed','voice','ışıl',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','*','*','*','*','*','ece',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','*','*','*','*','*','mert',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','*','*','*','*','*','nil',2);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','*','*','*','*','*','niyazi',8);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','*','*','*','*','*','yasmin',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','en','names','medium','relaxed','typed','yasmin',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice','ece',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','tr','names','daily','relaxed','voice','nil',2);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice','mert',1);
INSERT INTO "totals_by_word" VALUES('today 2026-12-25','tr','names','medium','relaxed','voice','niyazi',8);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','*','*','*','*','*','ece',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','*','*','*','*','*','mert',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','*','*','*','*','*','nil',3);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','*','*','*','*','*','niyazi',8);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','*','*','*','*','*','yasmin',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','*','*','*','*','*','ışıl',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','en','names','medium','relaxed','typed','yasmin',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice','ece',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','tr','names','daily','relaxed','voice','nil',3);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice','mert',1);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice','niyazi',8);
INSERT INTO "totals_by_word" VALUES('week 2026-12-21','tr','names','medium','relaxed','voice','ışıl',1);
CREATE TABLE word_decisions (
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	word TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	accepted BOOLEAN NOT NULL, 
	PRIMARY KEY (language, category, word)
)
 WITHOUT ROWID

;
INSERT INTO "word_decisions" VALUES('tr','names','ülgenay','Ülgenay',1);
CREATE TABLE word_reports (
	language TEXT NOT NULL, 
	category TEXT NOT NULL, 
	word TEXT NOT NULL, 
	reporter TEXT NOT NULL, 
	PRIMARY KEY (language, category, word, reporter)
)
 WITHOUT ROWID

;
INSERT INTO "word_reports" VALUES('tr','names','zırtapoz','d42d3a440568f710');
CREATE INDEX games_by_player ON games (player, finished_at);
CREATE INDEX games_by_time ON games (finished_at, id);
COMMIT;
