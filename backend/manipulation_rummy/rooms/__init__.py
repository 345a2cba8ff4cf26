"""Live rooms: the order of commands, presence, timers and fan-out."""
