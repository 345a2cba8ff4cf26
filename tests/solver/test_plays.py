"""Both searches against brute force, and what happens when their effort runs out."""

from random import Random

import pytest

from manipulation_rummy.game.cards import DECK, penalty
from manipulation_rummy.game.plays import check_play
from manipulation_rummy.solver import plays, quick, search
from manipulation_rummy.solver.plays import best_play, can_go_out, play_exists, simplest_play
from tests.solver.judge import (
    broken,
    every_play,
    in_faces,
    known_positions,
    laid,
    random_position,
)

DENSE = [position for position in known_positions() if position["kind"] == "dense"][:20]


def small_position(seed):
    """Cards from a few neighbouring ranks, so that melds can trade them."""
    random = Random(seed)
    ranks = random.randint(3, 6)
    lowest = random.randint(0, 13 - ranks)
    deck = DECK[lowest * 8 : (lowest + ranks) * 8]
    return random_position(random, random.randint(0, 14), random.randint(1, 4), deck)


@pytest.fixture(params=["as shipped", "always with prices"])
def either_search(request, monkeypatch):
    """Small positions never reach the priced search by themselves."""
    if request.param == "always with prices":
        monkeypatch.setattr(quick, "NODES", 0)
        monkeypatch.setattr(search, "_FIRST_STINT", 9)


@pytest.mark.usefixtures("either_search")
def test_small_positions_agree_with_brute_force():
    breaks_seen = set()
    for seed in range(200):
        table, hand = in_faces(*small_position(seed))
        outcomes = [(laid(table, hand, a), broken(table, a)) for a in every_play(table, hand)]
        assert play_exists(table, hand) == bool(outcomes), seed
        assert can_go_out(table, hand) == any(len(c) == len(hand) for c, _ in outcomes), seed
        for play, rank in (
            (best_play(table, hand, "cards"), lambda cards, broke: (-len(cards), broke)),
            (best_play(table, hand, "points"), lambda cards, broke: (-penalty(cards), broke)),
            (simplest_play(table, hand), lambda cards, broke: (broke, len(cards))),
            (simplest_play(table, hand, lay="most"), lambda cards, broke: (broke, -len(cards))),
        ):
            assert (play is not None) == bool(outcomes), seed
            if play:
                assert sorted(play.laid) == sorted(laid(table, hand, play.table)), seed
                assert play.broken == broken(table, play.table), seed
                assert rank(play.laid, play.broken) == min(rank(*o) for o in outcomes), seed
                breaks_seen.add(play.broken)
    assert breaks_seen >= {0, 1, 2, 3}


def test_plays_in_real_cards_pass_the_rules_and_swap_no_twins():
    for seed in range(30):
        random = Random(seed)
        table, hand = random_position(random, random.randint(30, 80), random.randint(8, 24))
        play = best_play(table, hand)
        assert check_play(table, hand, play.table) == (play.table, play.laid)
        still_whole = [old for old in table if any(set(old) <= set(new) for new in play.table)]
        assert len(still_whole) >= len(table) - play.broken


def test_a_play_that_breaks_too_many_melds_is_not_offered():
    table, hand = [["3S", "4S", "5S", "6S"]], ["6H", "6D"]
    assert simplest_play(table, hand, may_break=0) is None
    assert simplest_play(table, hand, may_break=1).laid == ("6H", "6D")


def test_with_no_effort_left_the_most_cards_are_still_laid(monkeypatch):
    monkeypatch.setattr(plays, "EFFORT", 0)
    untidy = 0
    for position in DENSE:
        table, hand = position["table"], position["hand"]
        play = best_play(table, hand)
        assert len(laid(table, hand, play.table)) == position["most"]
        untidy += broken(table, play.table) > position["broken_for_most"]
    assert untidy, "no position ran out of effort"


def test_with_no_effort_left_a_play_is_still_found(monkeypatch):
    monkeypatch.setattr(search, "_FIRST_STINT", 1)
    for position in DENSE[:5]:
        table, hand = position["table"], position["hand"]
        play = simplest_play(table, hand, effort=0)
        assert len(laid(table, hand, play.table)) == position["most"]
