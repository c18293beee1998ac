-- A person's own phrases. `key` is the phrase as it is compared, and `meaning` is read anew at each use.
CREATE TABLE phrases (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    key TEXT NOT NULL,
    phrase TEXT NOT NULL,
    meaning TEXT NOT NULL,
    UNIQUE (user_id, key)
);

-- A short message that was not understood, for the few minutes in which a rewording may explain it.
CREATE TABLE last_misses (
    user_id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL,
    text TEXT NOT NULL
);

-- The phrases that the bot has offered to remember, so that it offers none twice.
CREATE TABLE offered_phrases (
    user_id TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (user_id, fingerprint)
);
