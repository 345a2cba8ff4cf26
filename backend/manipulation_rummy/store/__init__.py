"""The database: the event log, score tables, players and notifications."""
