-- A reminder's times and ways are one JSON object. An older row's RRULE becomes a series when it is read.
ALTER TABLE reminders ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
UPDATE reminders SET details = json_object('repeat', repeat, 'wall_clock', wall_clock);
-- One that is over stays, so that it can come after all if the clock was wrong or its event moves.
ALTER TABLE reminders ADD COLUMN ended_at BIGINT;

-- Whom a reminder for several people is for.
CREATE TABLE reminder_people (
    reminder_id TEXT NOT NULL REFERENCES reminders ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    PRIMARY KEY (reminder_id, user_id)
);
CREATE INDEX reminder_people_by_user ON reminder_people (user_id);

-- What became of each time of a reminder, for each person. It outlasts the reminder.
CREATE TABLE occurrences (
    reminder_id TEXT NOT NULL,
    name TEXT NOT NULL,
    user_id TEXT NOT NULL,
    set_by TEXT NOT NULL,
    text TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    noted_at BIGINT NOT NULL,
    state TEXT NOT NULL,
    state_at BIGINT NOT NULL,
    moved_to_at BIGINT,
    item_id TEXT,
    done_by TEXT,
    owes_receipt INTEGER NOT NULL,
    PRIMARY KEY (reminder_id, name, user_id)
);
CREATE INDEX occurrences_by_user ON occurrences (user_id, due_at);
CREATE INDEX occurrences_by_setter ON occurrences (set_by, due_at);
CREATE INDEX occurrences_by_item ON occurrences (item_id);

-- The last ring of a series may still be waiting, or coming back.
INSERT INTO occurrences
SELECT reminders.id, last_item_id, reminders.user_id, set_by, text, arrived_at, arrived_at,
    CASE
        WHEN (SELECT done FROM answers WHERE decision_id = last_item_id ORDER BY id DESC LIMIT 1) THEN 'done'
        WHEN outcome = 'accepted' THEN 'seen'
        WHEN sent_at IS NULL THEN 'waiting'
        ELSE 'rang'
    END,
    COALESCE(outcome_at, arrived_at), NULL, last_item_id, NULL, 0
FROM reminders JOIN decisions ON decisions.id = last_item_id;

ALTER TABLE reminders DROP COLUMN repeat;
ALTER TABLE reminders DROP COLUMN wall_clock;
ALTER TABLE reminders DROP COLUMN last_item_id;
