"""Programs that offer candidates, whatever format they speak."""
