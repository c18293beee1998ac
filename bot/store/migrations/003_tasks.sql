CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    candidate TEXT NOT NULL,
    state TEXT NOT NULL,
    checked INTEGER NOT NULL,
    snoozes INTEGER NOT NULL,
    snoozed_until_at BIGINT,
    alerted_at BIGINT,
    listed_at BIGINT,
    item_id TEXT,
    last_actor TEXT NOT NULL,
    last_acted_at BIGINT NOT NULL
);
CREATE INDEX tasks_by_user ON tasks (user_id, state);
CREATE INDEX tasks_by_key ON tasks (user_id, source, key);

-- The candidates that a task has come back as.
CREATE TABLE task_items (
    decision_id TEXT PRIMARY KEY REFERENCES decisions ON DELETE CASCADE,
    task_id TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE
);
CREATE INDEX task_items_by_task ON task_items (task_id);
