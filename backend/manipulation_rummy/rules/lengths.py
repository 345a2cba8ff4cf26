"""How long a game will take. ``docs/figures/length.md`` has the method and its error."""

from bisect import bisect_left
from math import exp, log

from pydantic import BaseModel

from .cards import FACES, penalty
from .house_rules import FEWEST_PLAYERS, MOST_PLAYERS_FOR_HOARDING, TURN_AT_SPEED, BotSpeed, Rules
from .length_figures import AGAINST_EXPERTS, FIGURES
from .variant import PRESETS, GameName, Variant

# The three lengths that a lobby offers. All end at the published target too.
OFFERED = {
    name: {"target": Rules().target, "rounds": rounds}
    for name, rounds in {"quick": 1, "evening": 3, "full": None}.items()
}

# These are assumed, not measured.
TURN_SECONDS = 20
DRAW_SECONDS = 5
SUMMARY_SECONDS = 60
# The default of `bot_delay`. The rules read no settings, so a test keeps the two equal.
BOT_TURN_SECONDS = 2

# The targets for which the figures give the rounds of a game.
TARGETS = (50, 100, 200, 400)


class Estimate(BaseModel):
    minutes: int | None
    """Null over days, where it depends on when people look in."""
    turns: int
    """For each player."""


class Lengths(BaseModel):
    """What a game takes on average, at each length on offer and by the rules as they are."""

    players: int
    """The number that the estimates are for, which is at least two."""
    quick: Estimate
    evening: Estimate
    full: Estimate
    chosen: Estimate


def lengths(rules: Rules, people: int, bots: int, speed: BotSpeed, expert: bool = False) -> Lengths:
    """Someone who sits alone is taken to wait for one more person."""
    people = max(people, FEWEST_PLAYERS - bots)
    offered = {name: rules.model_copy(update=length) for name, length in OFFERED.items()}
    estimates = {
        name: estimate(its_rules, people, bots, speed, expert)
        for name, its_rules in (offered | {"chosen": rules}).items()
    }
    return Lengths(players=people + bots, **estimates)


def estimate(
    rules: Rules, people: int, bots: int = 0, speed: BotSpeed = "normal", expert: bool = False
) -> Estimate:
    """An ``expert`` among the bots leaves others with heavier hands, and so shortens a game."""
    players = people + bots
    hoarding = expert and players <= MOST_PLAYERS_FOR_HOARDING
    alike = _most_alike(rules, hoarding)
    figures = FIGURES | AGAINST_EXPERTS if hoarding else FIGURES
    turns, draws, rounds_by_scoring = figures[alike][players]
    # The figures are in the preset's points. Cheaper cards take longer to reach a target.
    target = rules.target * penalty(FACES, PRESETS[alike]) / penalty(FACES, rules)
    rounds = _rounds_to_reach(target, rounds_by_scoring[rules.scoring])
    rounds = min(rounds, rules.most_rounds)
    person = _cut_short(TURN_SECONDS + DRAW_SECONDS * draws / turns, rules.turn_seconds)
    turn = (people * person + bots * BOT_TURN_SECONDS * TURN_AT_SPEED[speed]) / players
    seconds = rounds * turns * turn + (rounds - 1) * SUMMARY_SECONDS
    return Estimate(
        minutes=None if rules.pace == "days" else max(1, round(seconds / 60)),
        turns=max(1, round(rounds * turns / players)),
    )


def _most_alike(variant: Variant, hoarding: bool) -> GameName:
    """The preset whose rounds go most like these. Draws and the opening matter most."""
    if variant.draws is None:
        return "manipulation"
    if variant.opening is None:
        # Only a limit on the cards laid keeps a hoard small.
        return "vatikan" if hoarding and variant.most_laid is None else "machiavelli"
    return "tiles" if isinstance(variant.opening, int) else "vatikan"


def _rounds_to_reach(target: float, rounds: tuple[float, ...]) -> float:
    """Between and beyond ``TARGETS``, the rounds are taken to grow as a power of the target.

    >>> [round(_rounds_to_reach(target, (2, 4, 8, 32))) for target in (50, 150, 800)]
    [2, 6, 128]
    """
    above = min(max(bisect_left(TARGETS, target), 1), len(TARGETS) - 1)
    share = log(target / TARGETS[above - 1], TARGETS[above] / TARGETS[above - 1])
    return rounds[above - 1] * exp(share * log(rounds[above] / rounds[above - 1]))


def _cut_short(mean: float, limit: int | None) -> float:
    """The mean of turns under a clock, if most are short and a few long (exponentially so)."""
    return mean if limit is None else mean * (1 - exp(-limit / mean))
