-- What has happened to an item since it came: how often, who acknowledged it, to whom it was passed on.
ALTER TABLE decisions ADD COLUMN marks TEXT NOT NULL DEFAULT '{}';

CREATE INDEX decisions_by_matter ON decisions (json_extract(item, '$.matter'), user_id, arrived_at);

-- Until a source has been heard, `heard_at` is only when its watch began.
ALTER TABLE watched_sources ADD COLUMN was_heard INTEGER NOT NULL DEFAULT 0;

-- The gate's `alerts` and `monitored`, from its `matters`, so that what is down stays open.
INSERT INTO gate_state (user_id, part, name, value)
SELECT matter.user_id, 'alerts', matter.name, json_object(
    'item', json_set(
        item,
        '$.since', json_extract(value, '$.started_at'),
        '$.candidate.text', json_extract(value, '$.report.text')
    ),
    'reported_at', json_extract(value, '$.reported_at')
)
FROM gate_state AS matter JOIN decisions ON decisions.id = json_extract(value, '$.item_id')
WHERE part = 'matters' AND (source NOT IN ('tactful', 'reminders') OR topic = 'silent_source')
    AND json_extract(value, '$.report.key') IS NOT NULL AND json_extract(value, '$.report.due_at') IS NULL
    AND json_extract(value, '$.report.scheduled') IS NULL AND json_extract(item, '$.tier') IS NULL;

-- What a mute has kept back is open too.
UPDATE gate_state SET value = json_set(value, '$.item.since', json_extract(value, '$.item.arrived_at'))
WHERE part = 'set_aside' AND json_extract(value, '$.lasts') AND json_extract(value, '$.item.due_at') IS NULL
    AND json_extract(value, '$.item.candidate.scheduled') IS NULL;

INSERT OR IGNORE INTO gate_state (user_id, part, name, value)
SELECT user_id, 'alerts', name,
    json_object('item', json_extract(value, '$.item'), 'reported_at', json_extract(value, '$.at'))
FROM gate_state WHERE part = 'set_aside' AND json_extract(value, '$.item.since') IS NOT NULL;

UPDATE gate_state SET value = json_set(value, '$.since', json_extract(value, '$.arrived_at'))
WHERE part = 'held'
    AND (user_id, name) IN (SELECT user_id, json_extract(value, '$.item.id') FROM gate_state WHERE part = 'alerts');

INSERT INTO gate_state (user_id, part, name, value)
SELECT matter.user_id, 'monitored', source || ' ' || COALESCE(json_extract(value, '$.report.class'), 'general') AS feed,
    json_quote(MIN(json_extract(value, '$.reported_at')))
FROM gate_state AS matter
JOIN decisions ON json_extract(item, '$.matter') = matter.name AND decisions.user_id = matter.user_id
WHERE part = 'matters' AND json_extract(value, '$.episodes') IS NOT NULL
GROUP BY matter.user_id, feed;
