-- Questions whose answer waits for a calendar or a mailbox. Each has a timer with its ID.
CREATE TABLE deferred_answers (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    command TEXT NOT NULL,
    event_id TEXT NOT NULL,
    room_id TEXT NOT NULL,
    direct INTEGER NOT NULL,
    thread TEXT
);

-- In schema 6 the timer's name held all this as JSON.
INSERT INTO deferred_answers
SELECT 'timer ' || rowid, user_id, json_extract(name, '$.command.commands[0]'), json_extract(name, '$.event.event_id'),
    json_extract(name, '$.event.room_id'), json_extract(name, '$.event.direct'), json_extract(name, '$.thread')
FROM timers WHERE kind = 'skill answer';
UPDATE timers SET name = 'timer ' || rowid WHERE kind = 'skill answer';
