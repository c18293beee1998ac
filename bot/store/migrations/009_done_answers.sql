-- "Done" is an accepting answer that also ends the matter. Older rows cannot tell the two apart.
ALTER TABLE answers ADD COLUMN done INTEGER NOT NULL DEFAULT 0;
