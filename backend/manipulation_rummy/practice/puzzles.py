"""Puzzles: go out in one turn. A puzzle's level is how many melds its tidiest answer breaks.

Three more levels each teach one play, and are made by taking cards back from a finished table.

A link names a puzzle by level and seed, so a change here changes what old links show. Nothing
depends on which answer the solver happens to find, only on what it proves.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import Literal, NamedTuple, TypeAlias, TypeVar, get_args

from ..rules.cards import FACES, JOKER, RANKS, SUITS, Card, Face, Table, in_order
from ..rules.melds import meld_fault
from ..rules.plays import Position
from ..rules.variant import PUBLISHED, Variant
from ..solver.plays import best_play, can_go_out, play_exists
from .skills import Skill, skill_of

T = TypeVar("T")
PuzzleLevel: TypeAlias = Literal["easy", "normal", "hard", "add", "melds", "joker"]
_Faces: TypeAlias = tuple[Table, Sequence[Face]]

# The other levels are reached by asking for a skill.
OFFERED_LEVELS: tuple[PuzzleLevel, ...] = ("easy", "normal", "hard")
_WITH_JOKERS = Variant(jokers=2)


class _Recipe(NamedTuple):
    melds: int
    hand: int
    # Melds from a few neighbouring ranks can trade cards.
    ranks: int
    broken: range


_RECIPES: dict[PuzzleLevel, _Recipe] = {
    "easy": _Recipe(melds=3, hand=3, ranks=6, broken=range(1, 2)),
    "normal": _Recipe(melds=4, hand=4, ranks=6, broken=range(2, 4)),
    "hard": _Recipe(melds=6, hand=5, ranks=7, broken=range(4, 7)),
}
_LEVEL_FOR: dict[Skill, PuzzleLevel] = {
    "new_meld": "melds",
    "add": "add",
    "borrow_set": "easy",
    "borrow_sequence": "easy",
    "split": "easy",
    "free_joker": "joker",
    "rearrange": "normal",
}
_MELD_SIZES = (3, 3, 3, 4, 4, 5)
_TRIES_FOR_A_HAND = 40


def make_puzzle(level: PuzzleLevel, seed: str) -> Position:
    """The same puzzle for the same level and seed, on any machine."""
    levels = get_args(PuzzleLevel)
    if level not in levels:
        raise ValueError(f"{level!r} is not a level. Choose one of: {', '.join(levels)}.")
    random = Random(f"{level}/{seed}".encode(errors="surrogatepass"))
    while True:
        if position := _try_for(level, random):
            return _in_cards(*position)


def find_puzzle(skill: Skill, seeds: Sequence[str]) -> tuple[PuzzleLevel, str] | None:
    """The level and the first seed of a puzzle whose tidiest answer calls for this skill."""
    # To open is to find melds in one's own hand.
    skill = "new_meld" if skill == "opening" else skill
    level = _LEVEL_FOR[skill]
    for seed in seeds:
        puzzle = make_puzzle(level, seed)
        if skill_of(puzzle.table, answer_to(puzzle), puzzle.variant) == skill:
            return level, seed
    return None


def answer_to(puzzle: Position) -> Table:
    """One of the tidiest tables that empty the hand."""
    answer = best_play(puzzle)
    assert answer is not None
    return answer.table


def _try_for(level: PuzzleLevel, random: Random) -> _Faces | None:
    match level:
        case "add":
            return _cards_to_add(random)
        case "melds":
            return _melds_in_hand(random)
        case "joker":
            return _joker_to_free(random)
    return _melds_to_break(random, _RECIPES[level])


def _melds_to_break(random: Random, recipe: _Recipe) -> _Faces | None:
    faces = _neighbours(random, recipe.ranks)
    table = _table(random, faces, recipe.melds)
    hand = _hand(random, faces, table, recipe.hand)
    answer = best_play(Position(table, hand), exact=True) if hand else None
    return (table, hand) if hand and answer and answer.broken in recipe.broken else None


def _cards_to_add(random: Random) -> _Faces | None:
    table, hand = [], []
    for whole in _table(random, FACES, melds=7):
        meld = list(whole)
        while len(meld) > 3:
            hand.append(meld.pop(_pick(random, (0, -1))))
        table.append(tuple(meld))
    return (tuple(table), hand) if len(hand) == 5 and not play_exists(Position((), hand)) else None


def _melds_in_hand(random: Random) -> _Faces:
    """Their ranks are close, so a card may seem to belong to the wrong one."""
    melds = _table(random, _neighbours(random, ranks=6), melds=5)
    return melds[:2], list(chain(*melds[2:]))


def _joker_to_free(random: Random) -> _Faces | None:
    """The hand holds the card that the joker stands for, and two that need the joker."""
    wanting, *melds = _table(random, FACES, melds=5)
    pair = list(wanting[:3])
    pair.remove(_pick(random, pair))
    at = _pick(random, range(len(melds)))
    real = _pick(random, melds[at])
    with_joker = tuple(JOKER if face == real else face for face in melds[at])
    table, hand = (*melds[:at], with_joker, *melds[at + 1 :]), [real, *pair]
    answer = best_play(Position(table, hand, _WITH_JOKERS), exact=True)
    needs_joker = answer and answer.broken and not can_go_out(Position(tuple(melds), hand))
    return (table, hand) if needs_joker else None


def _neighbours(random: Random, ranks: int) -> Sequence[Face]:
    lowest = _pick(random, range(len(RANKS) - ranks + 1))
    return FACES[lowest * len(SUITS) : (lowest + ranks) * len(SUITS)]


def _pick(random: Random, items: Sequence[T]) -> T:
    # `random()` is the one method whose results Python promises to keep from version to version.
    return items[int(random.random() * len(items))]


def _table(random: Random, faces: Sequence[Face], melds: int) -> Table:
    table: list[tuple[Face, ...]] = []
    while len(table) < melds:
        size, first = _pick(random, _MELD_SIZES), _pick(random, range(len(faces)))
        if random.random() < 0.5:
            meld = tuple(faces[first :: len(SUITS)][:size])
        else:
            rank = faces[first - first % len(SUITS) :][: len(SUITS)]
            meld = tuple(face for face in rank if size > 3 or face != faces[first])
        if not meld_fault(meld) and meld not in table and _two_decks_hold(*table, meld):
            table.append(meld)
    return tuple(table)


def _hand(random: Random, faces: Sequence[Face], table: Table, size: int) -> list[Face] | None:
    """Grow a hand that can go out, by one card or two at a time."""
    hand: list[Face] = []
    for _ in range(_TRIES_FOR_A_HAND):
        more = min(_pick(random, (1, 2)), size - len(hand))
        larger = hand + [_pick(random, faces) for _ in range(more)]
        if _two_decks_hold(*table, larger) and _needs_thought(table, larger):
            hand = larger if can_go_out(Position(table, larger)) else hand
        if len(hand) == size:
            return hand
    return None


def _needs_thought(table: Table, hand: Sequence[Face]) -> bool:
    """One card may fit straight away, as a way in. No more do, and the hand holds no meld."""
    fitting = sum(any(not meld_fault((*meld, face)) for meld in table) for face in hand)
    return fitting <= 1 and len(set(hand)) == len(hand) and not play_exists(Position((), hand))


def _two_decks_hold(*piles: Sequence[Face]) -> bool:
    return max(Counter(chain(*piles)).values()) <= 2


def _in_cards(table: Table, hand: Sequence[Face]) -> Position:
    seen: set[Face] = set()

    def card(face: Face) -> Card:
        deck = "b" if face in seen else "a"
        seen.add(face)
        return face + deck

    melds = tuple(tuple(map(card, meld)) for meld in table)
    return Position(melds, in_order(map(card, hand)), _WITH_JOKERS if JOKER in seen else PUBLISHED)
