-- What an answer speaks of, and what it numbers, is one record for all features. Each had fields of its own.
UPDATE messages SET details = json_set(details, '$.about', (
    SELECT json_group_array(json_array(kind, id, '')) FROM (
        SELECT 'reminder' AS kind, value AS id FROM json_each(details, '$.set')
        UNION ALL SELECT 'rule', value FROM json_each(details, '$.rules')
        UNION ALL SELECT 'item', decision_id FROM message_items
        WHERE message_id = messages.id AND json_extract(details, '$.unnumbered')
    )
), '$.listed', (
    SELECT json_group_array(json_array(kind, id, line)) FROM (
        SELECT 'reminder' AS kind, value AS id, '' AS line FROM json_each(details, '$.listed')
        UNION ALL SELECT 'task', value, '' FROM json_each(details, '$.tasks')
        UNION ALL SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
        FROM json_each(details, '$.revocable') WHERE type = 'array'
    )
), '$.aside', json(CASE WHEN json_extract(details, '$.hint') THEN 'true' ELSE 'false' END))
WHERE kind = 'reply';

UPDATE messages SET details = json_set(details, '$.command', json_object('intent', 'missed', 'topic', json_extract(details, '$.topic')))
WHERE json_extract(details, '$.topic') IS NOT NULL;
UPDATE messages SET details = json_set(details, '$.command', json_object('intent', 'stats'))
WHERE json_extract(details, '$.stats');

-- An open "when?" is the message that asks it.
UPDATE messages SET details = json_set(details, '$.reply', 'question', '$.command', (
    SELECT json_extract(payload, '$.commands[0]') FROM questions WHERE message_id = messages.id AND kind = 'when'
)) WHERE id IN (SELECT message_id FROM questions WHERE kind = 'when');
DELETE FROM questions WHERE kind = 'when';

UPDATE messages SET details = json_remove(
    details, '$.set', '$.rules', '$.unnumbered', '$.tasks', '$.revocable', '$.hint', '$.topic', '$.stats', '$.withdrawn'
);
