"""Manipulation: table-rearranging rummy for 3 to 5 players."""
