-- What goes back to sources. `callback_due` is set until the source's callback has taken the event.
CREATE TABLE events (
    source TEXT NOT NULL,
    serial BIGINT NOT NULL,
    user_id TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    event TEXT NOT NULL,
    callback_due INTEGER NOT NULL,
    PRIMARY KEY (source, serial)
);
CREATE INDEX events_by_user ON events (user_id);
CREATE INDEX events_to_call_back ON events (source, serial) WHERE callback_due = 1;

-- It outlasts the events, so that a serial is never given twice.
CREATE TABLE event_serials (
    source TEXT PRIMARY KEY,
    serial BIGINT NOT NULL
);

-- The sources that have an `expect_every`.
CREATE TABLE watched_sources (
    source TEXT PRIMARY KEY,
    heard_at BIGINT NOT NULL,
    reported INTEGER NOT NULL
);

-- Candidates that their sender wants offered later. Each has a timer of the same ID.
CREATE TABLE delayed_candidates (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    key TEXT,
    candidate TEXT NOT NULL
);
CREATE INDEX delayed_candidates_by_key ON delayed_candidates (user_id, source, key);
