from itertools import product

from manipulation_rummy.rules.house_rules import Rules
from manipulation_rummy.rules.lengths import BOT_TURN_SECONDS, estimate, lengths
from manipulation_rummy.rules.variant import PRESETS
from manipulation_rummy.settings import Settings


def minutes(people=4, bots=0, speed="normal", **rules):
    return estimate(Rules(**rules), people, bots, speed).minutes


def test_four_people_need_about_two_and_a_half_hours_for_the_published_game():
    assert 135 <= minutes() <= 165


def test_a_longer_game_is_never_said_to_take_less_time():
    for game, scoring, players in product(PRESETS, ("penalty", "collect"), range(2, 9)):
        rules = {"game": game, "scoring": scoring}
        said = lengths(Rules(**rules), players, 0, "normal")
        assert 1 <= said.quick.minutes <= said.evening.minutes <= said.full.minutes
        assert said.chosen == said.full
        by_target = [minutes(players, target=target, **rules) for target in range(50, 1001, 25)]
        assert by_target == sorted(by_target)


def test_a_game_of_collecting_is_never_said_to_last_beyond_fifty_rounds():
    assert minutes(2, game="tiles", target=1000) == minutes(2, game="tiles", target=1000, rounds=50)


def test_bots_their_speed_and_a_clock_shorten_a_game():
    assert minutes(1, 3, "fast") < minutes(1, 3) < minutes(1, 3, "slow") < minutes(2, 2) < minutes()
    assert minutes(turn_seconds=30) < minutes(turn_seconds=60) < minutes()


def test_a_changed_game_is_estimated_by_its_rules_and_not_by_its_name():
    as_tiles = PRESETS["tiles"].model_dump()
    assert minutes(2, game="manipulation", **as_tiles) == minutes(2, game="tiles") != minutes(2)


def test_over_days_an_estimate_counts_turns_and_no_minutes():
    live, over_days = (estimate(Rules(pace=pace), 3) for pace in ("live", "days"))
    assert (over_days.minutes, over_days.turns) == (None, live.turns)


def test_someone_who_sits_alone_is_told_of_a_game_for_two_people():
    assert lengths(Rules(), 1, 0, "normal") == lengths(Rules(), 2, 0, "normal")


def test_a_game_that_counts_cards_takes_longer_to_reach_the_same_target():
    by_value, by_count = (estimate(Rules(target=50, values=v), 4) for v in ("fives", "count"))
    assert 5 < by_count.turns / by_value.turns < 10


def test_an_expert_shortens_a_game_only_where_it_can_hoard():
    def turns(expert, bots=1, **rules):
        return estimate(Rules(**rules), 1, bots, expert=expert).turns

    assert turns(True) == turns(False)
    assert turns(True, 4, game="vatikan") == turns(False, 4, game="vatikan")
    assert turns(True, game="vatikan") < turns(False, game="vatikan") / 2
    assert turns(True, game="machiavelli", most_laid=None) < turns(True, game="machiavelli")


def test_a_bots_turn_is_reckoned_at_the_servers_default_delay():
    assert Settings.model_fields["bot_delay"].default == BOT_TURN_SECONDS
