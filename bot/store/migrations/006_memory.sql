-- What people asked the bot to remember. One that is gone stays only while that can be taken back.
CREATE TABLE memories (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    text TEXT NOT NULL,
    tag TEXT,
    person TEXT,
    month INTEGER,
    day INTEGER,
    used_at BIGINT NOT NULL,
    gone_at BIGINT
);
CREATE INDEX memories_by_user ON memories (user_id, id);

-- Only bot/store/search.py touches this.
CREATE VIRTUAL TABLE memory_index USING fts5(memory, owner, words, tokenize = 'unicode61 remove_diacritics 2');

-- Facts that people stated in passing, until the next reflection.
CREATE TABLE remarks (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX remarks_by_user ON remarks (user_id);

CREATE TABLE reflections (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    triggered_by TEXT NOT NULL,
    since_at BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    finished_at BIGINT,
    summary TEXT,
    cost_tokens BIGINT NOT NULL,
    cost_dollars DOUBLE PRECISION NOT NULL
);
CREATE INDEX reflections_by_user ON reflections (user_id, id);

-- What reflection changed or proposed. An approved one of a belief's kind is a belief.
CREATE TABLE edits (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    reflection_id TEXT REFERENCES reflections ON DELETE SET NULL,
    memory_id TEXT REFERENCES memories ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    details TEXT NOT NULL,
    state TEXT NOT NULL,
    item_id TEXT,
    made_at BIGINT NOT NULL,
    settled_at BIGINT
);
CREATE INDEX edits_by_user ON edits (user_id, id);
CREATE INDEX edits_by_reflection ON edits (reflection_id);
CREATE INDEX edits_by_memory ON edits (memory_id);

-- The kinds of small edit that a person has revoked, and that are proposed from then on.
CREATE TABLE manual_edits (
    user_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (user_id, kind)
);

-- What the language model made of a composed text. The trail is JSON.
CREATE TABLE drafts (
    decision_id TEXT PRIMARY KEY REFERENCES decisions ON DELETE CASCADE,
    result TEXT NOT NULL,
    trail TEXT NOT NULL
);

CREATE TABLE model_calls (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    purpose TEXT NOT NULL,
    called_at BIGINT NOT NULL,
    prompt_tokens BIGINT NOT NULL,
    completion_tokens BIGINT NOT NULL,
    dollars DOUBLE PRECISION NOT NULL
);
CREATE INDEX model_calls_by_user ON model_calls (user_id, called_at);
