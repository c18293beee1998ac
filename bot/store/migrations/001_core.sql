-- A column that ends in _at is a time: microseconds since 1970, in UTC. A flag is 0 or 1.
-- Every row that is about a person names them in user_id, or hangs by a foreign key from one that does.

CREATE TABLE vault (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- What people have said, as JSON. It wins over the config.
CREATE TABLE preferences (
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (user_id, name)
);

-- The history of preferences and of everything else that "undo" can take back.
CREATE TABLE changes (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    cause TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    old_value TEXT NOT NULL,
    new_value TEXT NOT NULL,
    was_default INTEGER NOT NULL,
    changed_at BIGINT NOT NULL,
    undoable INTEGER NOT NULL
);
CREATE INDEX changes_by_user ON changes (user_id, id);

CREATE TABLE gate_state (
    user_id TEXT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (user_id, part, name)
);

-- The decision log: a row for every candidate, sent or not.
CREATE TABLE decisions (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    topic TEXT NOT NULL,
    arrived_at BIGINT NOT NULL,
    offered TEXT NOT NULL,
    item TEXT NOT NULL,
    cost_tokens BIGINT NOT NULL,
    benefit DOUBLE PRECISION NOT NULL,
    acceptance DOUBLE PRECISION NOT NULL,
    urgency DOUBLE PRECISION NOT NULL,
    cost DOUBLE PRECISION NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    threshold DOUBLE PRECISION NOT NULL,
    verdict TEXT NOT NULL,
    reason TEXT NOT NULL,
    next_at BIGINT,
    sent_at BIGINT,
    nudged_at BIGINT,
    listed_at BIGINT,
    outcome TEXT DEFAULT 'not_sent',
    outcome_at BIGINT,
    status TEXT,
    status_at BIGINT,
    new_text TEXT
);
CREATE INDEX decisions_by_user ON decisions (user_id, arrived_at);

CREATE TABLE topics (
    user_id TEXT NOT NULL,
    topic TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, topic)
);

-- The outbox. A row waits while sent_revision is below revision, and stays as the record of what was said.
CREATE TABLE messages (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    details TEXT NOT NULL,
    priority INTEGER NOT NULL,
    rings INTEGER NOT NULL,
    waits_out_quiet INTEGER NOT NULL,
    room_id TEXT,
    shared INTEGER NOT NULL,
    reply_to TEXT,
    thread TEXT,
    created_at BIGINT NOT NULL,
    revision INTEGER NOT NULL,
    sent_revision INTEGER NOT NULL,
    event_id TEXT,
    sent_at BIGINT
);
CREATE INDEX messages_waiting ON messages (user_id, priority DESC, id) WHERE sent_revision < revision;
CREATE INDEX messages_by_user ON messages (user_id, id);
CREATE INDEX messages_by_event ON messages (event_id);

CREATE TABLE message_items (
    message_id TEXT NOT NULL REFERENCES messages ON DELETE CASCADE,
    position INTEGER NOT NULL,
    decision_id TEXT NOT NULL REFERENCES decisions ON DELETE CASCADE,
    PRIMARY KEY (message_id, position)
);
CREATE INDEX message_items_by_decision ON message_items (decision_id);

-- Every event that has been handled, so that none is handled twice.
CREATE TABLE inbox (
    event_id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    reply_to TEXT,
    thread TEXT,
    understood TEXT
);
CREATE INDEX inbox_by_user ON inbox (user_id, happened_at);

-- Every standing answer. The newest for a candidate is its outcome.
CREATE TABLE answers (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL,
    decision_id TEXT NOT NULL REFERENCES decisions ON DELETE CASCADE,
    outcome TEXT NOT NULL
);
CREATE INDEX answers_by_event ON answers (event_id);
CREATE INDEX answers_by_decision ON answers (decision_id, id);

-- A question is asked by one message, or by a candidate in whichever message shows it.
CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    message_id TEXT REFERENCES messages ON DELETE CASCADE,
    item_id TEXT REFERENCES decisions ON DELETE CASCADE,
    position INTEGER NOT NULL,
    strict INTEGER NOT NULL,
    passing INTEGER NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX questions_by_user ON questions (user_id);
CREATE INDEX questions_by_message ON questions (message_id);
CREATE INDEX questions_by_item ON questions (item_id);

-- What a text of the bot's own was made from, as a JSON list.
CREATE TABLE compositions (
    decision_id TEXT PRIMARY KEY REFERENCES decisions ON DELETE CASCADE,
    facts TEXT NOT NULL
);

CREATE TABLE timers (
    user_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, kind, name)
);
CREATE INDEX timers_by_time ON timers (due_at);

CREATE TABLE reminders (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    set_by TEXT NOT NULL,
    text TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    repeat TEXT,
    wall_clock TEXT NOT NULL,
    until_done INTEGER NOT NULL,
    room_id TEXT,
    last_item_id TEXT
);
CREATE INDEX reminders_by_user ON reminders (user_id, due_at);
CREATE INDEX reminders_by_setter ON reminders (set_by);

CREATE TABLE idempotency (
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    decision_id TEXT NOT NULL REFERENCES decisions ON DELETE CASCADE,
    answer TEXT NOT NULL,
    PRIMARY KEY (source, key)
);
CREATE INDEX idempotency_by_decision ON idempotency (decision_id);

CREATE TABLE usage_readings (
    read_at BIGINT PRIMARY KEY,
    usage TEXT NOT NULL
);
