import argparse
import io
import json

import pytest

from manipulation_rummy import solve_command

TABLE = "3S 4S 5S, 10H 10D 10C"
HAND = "6S 10S QD"
ANSWER = {
    "table": [["3S", "4S", "5S", "6S"], ["10S", "10H", "10D", "10C"]],
    "laid": ["6S", "10S"],
    "left": ["QD"],
    "penalty": 10,
}


@pytest.fixture
def solve(capsys):
    def run(table, hand, *options):
        parser = argparse.ArgumentParser()
        solve_command.add_arguments(parser)
        status = solve_command.run(parser.parse_args(["--table", table, "--hand", hand, *options]))
        return status, *capsys.readouterr()

    return run


def test_the_move_is_printed_for_someone_at_a_real_table(solve):
    assert solve("3S 4S 5S 6S, 9H 9D 9C", "6H 6D KD") == (
        0,
        "Lay 6♥ 6♦.\n"
        "  Take   3♠ 4♠ 5♠ 6♠\n"
        "  Make   3♠ 4♠ 5♠\n"
        "         6♠ 6♥ 6♦\n"
        "  Leave  9♥ 9♦ 9♣\n"
        "You keep K♦ (10 points).\n",
        "",
    )


def test_going_out_is_announced(solve):
    assert solve("", "QH KH AH")[1].endswith("You go out!\n")


def test_no_play_is_an_answer_and_not_an_error(solve):
    status, out, _ = solve(TABLE, "QD")
    assert status == 0
    assert out.startswith("No play exists.")
    answer = json.loads(solve(TABLE, "QD", "--json")[1])
    assert answer == {"table": None, "laid": [], "left": ["QD"], "penalty": 10}


def test_the_goal_can_be_chosen(solve):
    assert len(json.loads(solve(TABLE, HAND, "--json", "--goal", "simplest")[1])["laid"]) == 1


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        "3s 4s 5s; th td tc",
        "  3♠  4♠\t5♠ ,, 10♥ 10♦ 10♣ , ",
        "♠3 ♠4 ♠5\r\n♥10 ♦10 ♣10\r\n",
        "♠3♠4♠5|♥10♦10♣10",
        "3s4s5s / 10h10d10c",
        "3 ♠ 4 ♠ 5 ♠, 10 h 10 d 10 c",
        "3♠\ufe0f 4♠\ufe0f 5♠\ufe0f, 10❤\ufe0f 10♢ 10♧",
        "\ufeff3S\u00a04S\u200b 5S，１０Ｈ 10D 10C",
        "۳♠ ۴♠ ۵♠، ۱۰♥ ۱۰♦ ۱۰♣",
        "3S-4S-5S, 10H-10D-10C",
        "3S, 4S, 5S; 10H, 10D, 10C",
        "3S;4S;5S\n10H;10D;10C",
        "(3S 4S 5S) (10H 10D 10C)",
        '[["3S", "4S", "5S"], ["10H", "10D", "10C"]]',
        "3 of spades 4 spades 5S, 10 of Hearts 10 diamonds 10 club",
        "three of spades 4S 5S, ten of hearts 10D 10C",
    ],
)
def test_a_table_is_read_as_people_type_it(solve, table):
    assert json.loads(solve(table, HAND, "--json")[1]) == ANSWER


@pytest.mark.parametrize(
    "hand",
    [
        "6s,ts,qd",
        "♠6; ♠10\n♦Q",
        "S6 ST DQ",
        "6s 10s queen of diamonds",
    ],
)
def test_a_hand_is_read_as_people_type_it(solve, hand):
    assert json.loads(solve(TABLE, hand, "--json")[1]) == ANSWER


@pytest.mark.parametrize(
    ("table", "hand", "cause"),
    [
        (TABLE, "6S 1S", "'1S' is not a card"),
        (TABLE, "11h", "'11h' is not a card"),
        (TABLE, "6S 7x KD", "'7x' is not a card"),
        (TABLE, "6S joker", "'joker' is not a card"),
        (TABLE, "6 7S", "'6' is not a card"),
        (TABLE, "6S 7", "'7' is not a card"),
        (TABLE, "♠ 6 7 8", "'7' is not a card"),
        (TABLE, "has", "'has' is not a card"),
        (TABLE, "6S ß", "'ß' is not a card"),
        (TABLE, "6S \x1b[2J", r"'\x1b' is not a card"),
        (TABLE, "3S 3♠", "3 copies of 3♠"),
        (TABLE, " , ", "The hand is empty"),
        ("AH 2H 3H", HAND, "An ace is high only, so 2♥ 3♥ A♥ is not a sequence"),
        ("3S 4S 5S 7H 7D 7C", HAND, "Put a comma between melds"),
    ],
)
def test_a_mistake_is_named(solve, table, hand, cause):
    status, out, error = solve(table, hand)
    assert (status, out) == (2, "")
    assert cause in error


def test_suits_are_letters_where_the_output_has_no_signs(solve, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr("sys.stdout", output)
    solve(TABLE, HAND)
    output.seek(0)
    assert output.readline() == "Lay 6S 10S.\n"
