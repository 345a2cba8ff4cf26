"""What the solver does for players: bots, hints, the review and puzzles. All of it is pure."""
