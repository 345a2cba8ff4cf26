"""The rules. Pure: no I/O, no clock and no global randomness."""
