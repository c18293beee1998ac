-- How the reading of each calendar and mailbox is going.
CREATE TABLE feeds (
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (user_id, source)
);

-- Each calendar as it was last read.
CREATE TABLE calendar_events (
    user_id TEXT NOT NULL,
    source TEXT NOT NULL,
    id TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (user_id, source, id)
);
CREATE INDEX calendar_events_by_time ON calendar_events (user_id, ends_at);

CREATE TABLE calendar_changes (
    user_id TEXT NOT NULL,
    id TEXT NOT NULL,
    noticed_at BIGINT NOT NULL,
    change TEXT NOT NULL,
    PRIMARY KEY (user_id, id)
);

-- The sender and subject of recent personal mail, and what the rules found in it. Never its text.
CREATE TABLE letters (
    user_id TEXT NOT NULL,
    id TEXT NOT NULL,
    uid BIGINT,
    address TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    unread INTEGER NOT NULL,
    heeded INTEGER NOT NULL,
    stale_at BIGINT NOT NULL,
    letter TEXT NOT NULL,
    PRIMARY KEY (user_id, id)
);

-- What the workflows have offered the gate, so that nothing is offered twice.
CREATE TABLE offered (
    user_id TEXT NOT NULL,
    mark TEXT NOT NULL,
    key TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, mark)
);

-- The config under which a person's workflow timers were set.
CREATE TABLE workflow_plans (
    user_id TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL
);

CREATE TABLE skill_uses (
    user_id TEXT NOT NULL,
    skill TEXT NOT NULL,
    uses INTEGER NOT NULL,
    promoted_at BIGINT,
    PRIMARY KEY (user_id, skill)
);

-- Days are the person's own, as in 2027-03-01.
CREATE TABLE habits (
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    first_day TEXT NOT NULL,
    tracked INTEGER NOT NULL,
    PRIMARY KEY (user_id, name)
);

CREATE TABLE check_ins (
    user_id TEXT NOT NULL,
    habit TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (user_id, habit, day)
);

-- A score is out of 5.
CREATE TABLE moods (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    noted_at BIGINT NOT NULL,
    score DOUBLE PRECISION NOT NULL
);
CREATE INDEX moods_by_user ON moods (user_id, noted_at);

-- How satisfied people say that they are, from 1 to 5. The score is null while the question is unanswered.
CREATE TABLE ratings (
    user_id TEXT NOT NULL,
    asked_at BIGINT NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, asked_at)
);
