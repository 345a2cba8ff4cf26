from manipulation_rummy.game.seating.seats import Seat
from tests.support.past import Past


def bot(number, level):
    return Seat(f"bot-{number}", f"Bot {number}", level)


def test_three_wins_against_a_level_earn_the_next(server):
    past = Past(server)
    north, east = past.people("North East")

    def ladder(person=north):
        found = past.get("me/ladder", person)
        return found["earned"], [(rung["wins"], rung["games"]) for rung in found["rungs"]]

    mixed = past.room(north, bot(1, "easy"), bot(2, "easy"), bot(3, "normal"))
    mixed.finished([3, "KD", "5C", "6C"])
    mixed.finished([3, "KD", "5C", "6C"], scoring="collect")
    mixed.finished(["9D", "KD", 3, "KC"])  # Behind one of the easy bots.
    mixed.finished(["9D", "KD", "5C", 3])  # A tie is no win.
    mixed.abandoned([3, "KD", "5C", "6C"])
    past.room(north, east).finished([3, "KD"])
    assert ladder() == ("hard", [(2, 4), (3, 4), (0, 0), (0, 0)])
    assert ladder(east) == ladder(None) == ("easy", [(0, 0)] * 4)

    top = past.room(north, bot(1, "expert"))
    for _ in range(3):
        top.finished([3, "KD"])
    assert ladder()[0] == "expert"
