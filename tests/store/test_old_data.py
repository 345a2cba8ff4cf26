"""Data stored by a release opens, whole, in every later one. Never regenerate these files.

`format-1.sql` holds every kind of event, and `format-1.json` what the server then answered.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.client import Player

DATA = Path(__file__).parents[1] / "data"


def assert_still_says(old, new):
    """A later version may add fields, and may change none."""
    if isinstance(old, dict):
        for field in old:
            assert_still_says(old[field], new[field])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_still_says(*pair)
    else:
        assert new == old


def test_a_database_of_the_first_format_opens_and_its_game_goes_on(tmp_path, start_server):
    with closing(sqlite3.connect(tmp_path / "game.sqlite3")) as database:
        database.executescript((DATA / "format-1.sql").read_text(encoding="utf-8"))
    then = json.loads((DATA / "format-1.json").read_text(encoding="utf-8"))
    server = start_server()
    for path, answer in then["answers"].items():
        assert_still_says(answer, server.http("GET", path, then["key"]).json())
    player = Player(server, then["code"], then["key"])
    assert_still_says(then["view"], player.view)
    player.do("leave")
