-- What has happened to an item since it came: how often, who acknowledged it, to whom it was passed on.
ALTER TABLE decisions ADD COLUMN marks TEXT NOT NULL DEFAULT '{}';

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

UPDATE gate_state SET value = json_set(value, '$.since', json_extract(value, '$.arrived_at'))
WHERE part = 'held'
    AND (user_id, name) IN (SELECT user_id, json_extract(value, '$.item.id') FROM gate_state WHERE part = 'alerts');

INSERT INTO gate_state (user_id, part, name, value)
SELECT user_id, 'monitored', COALESCE(json_extract(value, '$.report.class'), 'general') AS topic,
    json_quote(MIN(json_extract(value, '$.reported_at')))
FROM gate_state WHERE part = 'matters' AND json_extract(value, '$.episodes') IS NOT NULL
GROUP BY user_id, topic;
