-- Named lists. `user_id` is the owner. A deleted one is kept for "undo", until it is pruned.
CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    is_household INTEGER NOT NULL,
    deleted_at BIGINT
);
CREATE INDEX lists_by_user ON lists (user_id);

-- Those with whom a list is shared by name.
CREATE TABLE list_members (
    list_id TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    PRIMARY KEY (user_id, list_id)
);

-- An entry is a task of whoever wrote it.
ALTER TABLE tasks ADD COLUMN list_id TEXT REFERENCES lists ON DELETE CASCADE;
CREATE INDEX tasks_by_list ON tasks (list_id, state) WHERE list_id IS NOT NULL;
