-- What agents wanted to do, and how far each could go.
CREATE TABLE actions (
    id TEXT PRIMARY KEY REFERENCES decisions ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    key TEXT,
    fingerprint TEXT NOT NULL,
    tier TEXT NOT NULL,
    unasked_cents BIGINT NOT NULL,
    permission_id TEXT,
    asked_at BIGINT NOT NULL,
    approval TEXT,
    expires_at BIGINT,
    result TEXT,
    reviewed INTEGER NOT NULL
);
CREATE INDEX actions_by_user ON actions (user_id, asked_at);
CREATE INDEX actions_pending ON actions (user_id, source) WHERE approval = 'pending';

-- "Always allow this".
CREATE TABLE permissions (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    scope TEXT NOT NULL,
    summary TEXT NOT NULL,
    risk TEXT NOT NULL,
    granted_at BIGINT NOT NULL,
    UNIQUE (user_id, source, scope)
);
