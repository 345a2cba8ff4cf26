"""``manipulation solve``, for people who play with real cards."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from .game.cards import Face, in_order, penalty, spell
from .game.melds import SHORTEST_MELD, meld_fault
from .solver import GOALS, solve
from .typed_cards import read_hand, read_table

_BAD_INPUT = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--table",
        default="",
        metavar="MELDS",
        help='the melds on the table, such as "3S 4S 5S, 7H 7D 7C" (default: an empty table)',
    )
    parser.add_argument(
        "--hand", required=True, metavar="CARDS", help='your cards, such as "6S 10h Q♦"'
    )
    parser.add_argument(
        "--goal",
        choices=GOALS,
        default="cards",
        help="lay the most cards (default), shed the most points, or break the fewest melds",
    )
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")


def run(args: argparse.Namespace) -> int:
    try:
        table, hand = read_table(args.table), read_hand(args.hand)
        if not hand:
            raise ValueError('The hand is empty. Give your cards like this: --hand "6S 10H QD".')
        if len(table) == 1 and len(table[0]) >= 2 * SHORTEST_MELD and meld_fault(table[0]):
            raise ValueError(f"{spell(*table[0])} is not one meld. Put a comma between melds.")
        after = solve(table, hand, args.goal)
    except ValueError as error:
        print(_printable(f"manipulation solve: {error}", sys.stderr.encoding), file=sys.stderr)
        return _BAD_INPUT
    laid = _without(chain(*after), chain(*table)) if after else ()
    left = _without(hand, laid)
    if args.json:
        print(json.dumps({"table": after, "laid": laid, "left": left, "penalty": penalty(left)}))
    elif after is None:
        print("No play exists. Draw a card, or pass if the stock is empty.")
    else:
        print(_printable(_describe(table, after, laid, left), sys.stdout.encoding))
    return 0


def _describe(
    table: list[list[Face]], after: list[list[Face]], laid: Iterable[Face], left: tuple[Face, ...]
) -> str:
    before, after_in_order = list(map(in_order, table)), list(map(in_order, after))
    lines = [f"Lay {spell(*laid)}."]
    for title, melds in (
        ("Take", Counter(before) - Counter(after_in_order)),
        ("Make", Counter(after_in_order) - Counter(before)),
        ("Leave", Counter(before) & Counter(after_in_order)),
    ):
        for index, meld in enumerate(melds.elements()):
            lines.append(f"  {'' if index else title:7}{spell(*meld)}")
    lines.append(f"You keep {spell(*left)} ({penalty(left)} points)." if left else "You go out!")
    return "\n".join(lines)


def _without(faces: Iterable[Face], others: Iterable[Face]) -> tuple[Face, ...]:
    return in_order((Counter(faces) - Counter(others)).elements())


def _printable(text: str, encoding: str) -> str:
    """Suits become letters where the output has no signs for them, as in a pipe on Windows."""
    try:
        "♠♥♦♣".encode(encoding)
    except UnicodeEncodeError:
        return text.translate(str.maketrans("♠♥♦♣", "SHDC"))
    return text
