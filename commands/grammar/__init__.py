"""The engine that reads the phrasings. It knows no language and no intent."""
