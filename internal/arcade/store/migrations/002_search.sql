-- An index of every three letters in a row, so that a search for part of a word
-- does not read every game. A row's id is its game's. Triggers keep it true.
CREATE VIRTUAL TABLE search USING fts5(words, tokenize = 'trigram');

CREATE VIEW words_of_games AS
    SELECT g.id, g.owner, concat_ws(' ', g.name, p.nickname, v.language, v.description) AS words
    FROM games g
    JOIN versions v ON v.id = coalesce(g.public, g.draft)
    LEFT JOIN players p ON p.id = g.owner;

INSERT INTO search (rowid, words) SELECT id, words FROM words_of_games;

CREATE TRIGGER game_changed AFTER UPDATE OF name, public, draft ON games BEGIN
    DELETE FROM search WHERE rowid = new.id;
    INSERT INTO search (rowid, words) SELECT id, words FROM words_of_games WHERE id = new.id;
END;

CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
    DELETE FROM search WHERE rowid = old.id;
END;

CREATE TRIGGER author_renamed AFTER UPDATE OF nickname ON players BEGIN
    DELETE FROM search WHERE rowid IN (SELECT id FROM games WHERE owner = new.id);
    INSERT INTO search (rowid, words) SELECT id, words FROM words_of_games WHERE owner = new.id;
END;
