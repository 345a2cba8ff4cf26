"""Plays the three bots against each other: ``python -m benchmarks.tournament``.

Every deal is played in all six seatings, so the luck of the cards cancels. Intervals are 95%, and
treat a deal, not a round, as one observation.
"""

import argparse
import sys
from itertools import pairwise, permutations
from math import sqrt
from statistics import mean, stdev

from tests.bots.rounds import bot, play_round

LEVELS = ("easy", "normal", "hard")
SEATINGS = list(permutations(LEVELS))


def play_deal(seed):
    """For each level, its mean penalty and the share of rounds in which it went out."""
    points = dict.fromkeys(LEVELS, 0)
    outs = dict.fromkeys(LEVELS, 0)
    for seating in SEATINGS:
        game, _ = play_round([bot(level) for level in seating], seed)
        for level, penalty in zip(seating, game.scores[0], strict=True):
            points[level] += penalty / len(SEATINGS)
            outs[level] += 100 * (penalty == 0) / len(SEATINGS)
    return points, outs


def interval(values):
    return mean(values), 1.96 * stdev(values) / sqrt(len(values))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    deals = [play_deal(f"{args.seed}/{deal}") for deal in range(args.deals)]
    print(f"{args.deals * len(SEATINGS)} rounds from {args.deals} deals\n")
    print("| bot | penalty a round | goes out, % of rounds |\n|---|---|---|")
    for level in LEVELS:
        penalty = interval([points[level] for points, _ in deals])
        went_out = interval([outs[level] for _, outs in deals])
        print("| {} | {:.1f} ± {:.1f} | {:.1f} ± {:.1f} |".format(level, *penalty, *went_out))
    print()
    in_order = True
    for weaker, stronger in pairwise(LEVELS):
        lead, margin = interval([points[weaker] - points[stronger] for points, _ in deals])
        print(f"{stronger} beats {weaker} by {lead:.1f} ± {margin:.1f} points a round")
        in_order &= lead > margin
    return 0 if in_order else 1


if __name__ == "__main__":
    sys.exit(main())
