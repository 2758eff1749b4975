CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.daily_attempts (
    id text NOT NULL
);
CREATE TABLE public.daily_misses (
    day integer NOT NULL,
    mode text NOT NULL,
    round integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.daily_scores (
    day integer NOT NULL,
    mode text NOT NULL,
    score integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    player text NOT NULL,
    nickname text NOT NULL,
    finished_at double precision NOT NULL,
    day date NOT NULL,
    variant text NOT NULL,
    language text NOT NULL,
    category text NOT NULL,
    difficulty text NOT NULL,
    rules text NOT NULL,
    input text NOT NULL,
    won boolean NOT NULL,
    ending text NOT NULL,
    letter text NOT NULL,
    length integer NOT NULL,
    answers integer NOT NULL,
    score integer NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public.moves (
    game_id text NOT NULL,
    number integer NOT NULL,
    word text NOT NULL,
    source text NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public.word_totals (
    period text NOT NULL,
    variant text NOT NULL,
    language text NOT NULL,
    category text NOT NULL,
    difficulty text NOT NULL,
    rules text NOT NULL,
    input text NOT NULL,
    word text NOT NULL,
    plays integer NOT NULL,
    seconds double precision NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.daily_attempts VALUES ('000166:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa');
INSERT INTO public.daily_misses VALUES (166, 'timed', 19, 1);
INSERT INTO public.daily_misses VALUES (166, 'timed', 20, 1);
INSERT INTO public.daily_scores VALUES (166, 'timed', 19, 1);
INSERT INTO public.games VALUES ('c9d459c502eee0ab56c2adc08c65f067', '33333333333333333333333333333333', 'O''Neil', 1797669780, '2026-12-19', '', 'tr', 'names', 'medium', 'relaxed', 'voice', false, 'left', 'e', 3, 1, 1, 2);
INSERT INTO public.games VALUES ('360c4979a7cf94d7b6bcb64f1aa4b640', '22222222222222222222222222222222', '', 1797670260, '2026-12-19', '', 'tr', 'names', 'medium', 'relaxed', 'typed', false, 'out_of_time', 'k', 5, 2, 2, 6.74);
INSERT INTO public.games VALUES ('e0fd67dd2257989fef829c88f6ced90a', '33333333333333333333333333333333', 'O''Neil', 1797670500, '2026-12-19', '', 'tr', 'names', 'hard', 'relaxed', 'voice', false, 'out_of_time', 'e', 3, 1, 1, 3.37);
INSERT INTO public.games VALUES ('795b929e9a9a80fdea7b5bf55eb561a4', '11111111111111111111111111111111', '=1+1', 1797670800, '2026-12-19', '', 'tr', 'names', 'medium', 'relaxed', 'voice', false, 'left', 'm', 3, 1, 1, 3.37);
INSERT INTO public.games VALUES ('0f616fb4221de112a1d6956c96d60464', '22222222222222222222222222222222', '', 1797928920, '2026-12-22', '', 'tr', 'names', 'medium', 'relaxed', 'typed', false, 'out_of_time', 'm', 3, 1, 1, 1.25);
INSERT INTO public.games VALUES ('62dd8a70852380c4deb135fa75dd67de', '22222222222222222222222222222222', '', 1797929100, '2026-12-22', '', 'tr', 'names', 'hard', 'relaxed', 'voice', false, 'left', 'k', 5, 2, 2, 2.5);
INSERT INTO public.games VALUES ('16a91f397bc73a83fd63ed5ba385ac4b', '00000000000000000000000000000000', 'Çağrı', 1797929400, '2026-12-22', '', 'tr', 'names', 'medium', 'classic', 'voice', true, 'computer_forgot', 'f', 4, 2, 7, 2.5);
INSERT INTO public.games VALUES ('6fa84dcaac0ae4e2f729b4c8420b0ebe', '00000000000000000000000000000000', 'Çağrı', 1797929640, '2026-12-22', '', 'tr', 'names', 'medium', 'relaxed', 'voice', false, 'out_of_time', 'm', 3, 1, 1, 1.25);
INSERT INTO public.games VALUES ('633a50eee0f9e038eb8f624fb804d820', '00000000000000000000000000000000', 'Çağrı', 1797929760, '2026-12-22', '', 'tr', 'names', 'medium', 'relaxed', 'typed', true, 'computer_forgot', 'f', 4, 2, 7, 4);
INSERT INTO public.games VALUES ('7d500f7cbcefd0a747679714b4fab101', '22222222222222222222222222222222', '', 1798101660, '2026-12-24', '', 'tr', 'names', 'medium', 'relaxed', 'typed', true, 'computer_forgot', 'l', 2, 1, 6, 3.37);
INSERT INTO public.games VALUES ('0add12e3b09258ce27fca832436c6d2a', '11111111111111111111111111111111', '=1+1', 1798101960, '2026-12-24', '', 'tr', 'names', 'medium', 'relaxed', 'typed', false, 'out_of_time', 'n', 1, 0, 0, 0);
INSERT INTO public.games VALUES ('891ba6ad998a0e311badb4f513b45a39', '11111111111111111111111111111111', '=1+1', 1798102020, '2026-12-24', '', 'tr', 'names', 'medium', 'relaxed', 'voice', true, 'computer_forgot', 'l', 2, 1, 6, 1.25);
INSERT INTO public.games VALUES ('b7970386fee29476311624273bfd1d33', '00000000000000000000000000000000', 'Çağrı', 1798102740, '2026-12-24', '', 'tr', 'names', 'medium', 'relaxed', 'typed', true, 'computer_forgot', 'l', 2, 1, 6, 2);
INSERT INTO public.games VALUES ('6a4a5ed7c4cf8b966d59298c4b3c74f7', '00000000000000000000000000000000', 'Işık', 1798188540, '2026-12-25', '', 'tr', 'names', 'medium', 'relaxed', 'voice', false, 'out_of_time', 'e', 3, 1, 1, 2);
INSERT INTO public.games VALUES ('abd8952c9b16f809fdb17f5447997b6b', '22222222222222222222222222222222', '', 1798188720, '2026-12-25', '', 'tr', 'names', 'medium', 'classic', 'voice', false, 'left', 'n', 1, 0, 0, 0);
INSERT INTO public.games VALUES ('c21b609228ce6f2410645d51c6f8da3e', '33333333333333333333333333333333', 'O''Neil', 1798189020, '2026-12-25', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', false, 'out_of_time', 'k', 5, 2, 2, 6.74);
INSERT INTO public.moves VALUES ('c9d459c502eee0ab56c2adc08c65f067', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('c9d459c502eee0ab56c2adc08c65f067', 1, 'nil', 'voice', 2);
INSERT INTO public.moves VALUES ('c9d459c502eee0ab56c2adc08c65f067', 2, 'lale', 'computer', 0);
INSERT INTO public.moves VALUES ('360c4979a7cf94d7b6bcb64f1aa4b640', 0, 'kerem', 'computer', 0);
INSERT INTO public.moves VALUES ('360c4979a7cf94d7b6bcb64f1aa4b640', 1, 'mert', 'voice', 3.37);
INSERT INTO public.moves VALUES ('360c4979a7cf94d7b6bcb64f1aa4b640', 2, 'tuna', 'computer', 0);
INSERT INTO public.moves VALUES ('360c4979a7cf94d7b6bcb64f1aa4b640', 3, 'ali', 'voice', 3.37);
INSERT INTO public.moves VALUES ('360c4979a7cf94d7b6bcb64f1aa4b640', 4, 'ipek', 'computer', 0);
INSERT INTO public.moves VALUES ('e0fd67dd2257989fef829c88f6ced90a', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('e0fd67dd2257989fef829c88f6ced90a', 1, 'nil', 'voice', 3.37);
INSERT INTO public.moves VALUES ('e0fd67dd2257989fef829c88f6ced90a', 2, 'lale', 'computer', 0);
INSERT INTO public.moves VALUES ('795b929e9a9a80fdea7b5bf55eb561a4', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('795b929e9a9a80fdea7b5bf55eb561a4', 1, 'niyazi', 'voice', 3.37);
INSERT INTO public.moves VALUES ('795b929e9a9a80fdea7b5bf55eb561a4', 2, 'ibrahim', 'computer', 0);
INSERT INTO public.moves VALUES ('0f616fb4221de112a1d6956c96d60464', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('0f616fb4221de112a1d6956c96d60464', 1, 'niyazi', 'voice', 1.25);
INSERT INTO public.moves VALUES ('0f616fb4221de112a1d6956c96d60464', 2, 'ibrahim', 'computer', 0);
INSERT INTO public.moves VALUES ('62dd8a70852380c4deb135fa75dd67de', 0, 'kerem', 'computer', 0);
INSERT INTO public.moves VALUES ('62dd8a70852380c4deb135fa75dd67de', 1, 'mert', 'voice', 1.25);
INSERT INTO public.moves VALUES ('62dd8a70852380c4deb135fa75dd67de', 2, 'tuna', 'computer', 0);
INSERT INTO public.moves VALUES ('62dd8a70852380c4deb135fa75dd67de', 3, 'ali', 'voice', 1.25);
INSERT INTO public.moves VALUES ('62dd8a70852380c4deb135fa75dd67de', 4, 'ipek', 'computer', 0);
INSERT INTO public.moves VALUES ('16a91f397bc73a83fd63ed5ba385ac4b', 0, 'ayşe', 'computer', 0);
INSERT INTO public.moves VALUES ('16a91f397bc73a83fd63ed5ba385ac4b', 1, 'ece', 'voice', 1.25);
INSERT INTO public.moves VALUES ('16a91f397bc73a83fd63ed5ba385ac4b', 2, 'emre', 'computer', 0);
INSERT INTO public.moves VALUES ('16a91f397bc73a83fd63ed5ba385ac4b', 3, 'elif', 'voice', 1.25);
INSERT INTO public.moves VALUES ('6fa84dcaac0ae4e2f729b4c8420b0ebe', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('6fa84dcaac0ae4e2f729b4c8420b0ebe', 1, 'niyazi', 'voice', 1.25);
INSERT INTO public.moves VALUES ('6fa84dcaac0ae4e2f729b4c8420b0ebe', 2, 'ibrahim', 'computer', 0);
INSERT INTO public.moves VALUES ('633a50eee0f9e038eb8f624fb804d820', 0, 'ayşe', 'computer', 0);
INSERT INTO public.moves VALUES ('633a50eee0f9e038eb8f624fb804d820', 1, 'ece', 'voice', 2);
INSERT INTO public.moves VALUES ('633a50eee0f9e038eb8f624fb804d820', 2, 'emre', 'computer', 0);
INSERT INTO public.moves VALUES ('633a50eee0f9e038eb8f624fb804d820', 3, 'elif', 'voice', 2);
INSERT INTO public.moves VALUES ('7d500f7cbcefd0a747679714b4fab101', 0, 'hakkı', 'computer', 0);
INSERT INTO public.moves VALUES ('7d500f7cbcefd0a747679714b4fab101', 1, 'ışıl', 'voice', 3.37);
INSERT INTO public.moves VALUES ('0add12e3b09258ce27fca832436c6d2a', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('891ba6ad998a0e311badb4f513b45a39', 0, 'hakkı', 'computer', 0);
INSERT INTO public.moves VALUES ('891ba6ad998a0e311badb4f513b45a39', 1, 'ışıl', 'voice', 1.25);
INSERT INTO public.moves VALUES ('b7970386fee29476311624273bfd1d33', 0, 'hakkı', 'computer', 0);
INSERT INTO public.moves VALUES ('b7970386fee29476311624273bfd1d33', 1, 'ışıl', 'voice', 2);
INSERT INTO public.moves VALUES ('6a4a5ed7c4cf8b966d59298c4b3c74f7', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('6a4a5ed7c4cf8b966d59298c4b3c74f7', 1, 'nil', 'voice', 2);
INSERT INTO public.moves VALUES ('6a4a5ed7c4cf8b966d59298c4b3c74f7', 2, 'lale', 'computer', 0);
INSERT INTO public.moves VALUES ('abd8952c9b16f809fdb17f5447997b6b', 0, 'hasan', 'computer', 0);
INSERT INTO public.moves VALUES ('c21b609228ce6f2410645d51c6f8da3e', 0, 'kerem', 'computer', 0);
INSERT INTO public.moves VALUES ('c21b609228ce6f2410645d51c6f8da3e', 1, 'mert', 'voice', 3.37);
INSERT INTO public.moves VALUES ('c21b609228ce6f2410645d51c6f8da3e', 2, 'tuna', 'computer', 0);
INSERT INTO public.moves VALUES ('c21b609228ce6f2410645d51c6f8da3e', 3, 'ali', 'voice', 3.37);
INSERT INTO public.moves VALUES ('c21b609228ce6f2410645d51c6f8da3e', 4, 'ipek', 'computer', 0);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'ali', 1, 3.37);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'mert', 1, 3.37);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'hard', 'relaxed', 'voice', 'nil', 1, 3.37);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'niyazi', 1, 1.25);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'niyazi', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'hard', 'relaxed', 'voice', 'ali', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'hard', 'relaxed', 'voice', 'mert', 1, 1.25);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'hard', 'relaxed', 'voice', 'ali', 1, 1.25);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'hard', 'relaxed', 'voice', 'mert', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'classic', 'voice', 'ece', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'classic', 'voice', 'elif', 1, 1.25);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'classic', 'voice', 'ece', 1, 1.25);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'classic', 'voice', 'elif', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'niyazi', 2, 4.62);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'niyazi', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'ece', 1, 2);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'elif', 1, 2);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'ece', 1, 2);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'elif', 1, 2);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'ışıl', 1, 1.25);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'ışıl', 2, 5.37);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'typed', 'ışıl', 2, 5.37);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'nil', 2, 4);
INSERT INTO public.word_totals VALUES ('today 2026-12-25', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'nil', 1, 2);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'nil', 1, 2);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', 'ali', 1, 3.37);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', 'mert', 1, 3.37);
INSERT INTO public.word_totals VALUES ('today 2026-12-25', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', 'ali', 1, 3.37);
INSERT INTO public.word_totals VALUES ('today 2026-12-25', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', 'mert', 1, 3.37);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', 'ali', 1, 3.37);
INSERT INTO public.word_totals VALUES ('week 2026-12-21', 'ab12cd34', 'tr', 'names', 'medium', 'relaxed', 'voice', 'mert', 1, 3.37);
INSERT INTO public.word_totals VALUES ('all 0001-01-01', '', 'tr', 'names', 'medium', 'relaxed', 'voice', 'ışıl', 1, 1.25);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_misses
    ADD CONSTRAINT daily_misses_pkey PRIMARY KEY (day, mode, round);
ALTER TABLE ONLY public.daily_scores
    ADD CONSTRAINT daily_scores_pkey PRIMARY KEY (day, mode, score);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.word_totals
    ADD CONSTRAINT word_totals_pkey PRIMARY KEY (period, variant, language, category, difficulty, rules, input, word);
CREATE INDEX games_by_day ON public.games USING btree (day);
CREATE INDEX games_by_player ON public.games USING btree (player, finished_at);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
