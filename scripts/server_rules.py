"""The server's rules, presets and limits, as a module for the pages. `wire_types.py` writes it."""

import json
from pathlib import Path
from typing import Any, get_args

from manipulation_rummy.chat.cleaning import LONGEST_MESSAGE
from manipulation_rummy.pads.sheet import LONGEST_UNSENT, MOST_HELD
from manipulation_rummy.practice.daily import DAILY_LEVEL
from manipulation_rummy.practice.puzzles import OFFERED_LEVELS
from manipulation_rummy.rules import house_rules
from manipulation_rummy.rules.cards import ALL_CARDS, JOKER, POINTS, RANKS
from manipulation_rummy.rules.descriptions import DESCRIPTIONS
from manipulation_rummy.rules.lengths import OFFERED
from manipulation_rummy.rules.variant import MOST_PLAYERS_FOR_TWO_DECKS, PRESETS, Variant

LOCALES = Path(__file__).resolve().parent.parent / "frontend" / "locales"

TYPES = f"""
/** @import {{Rules, SeatView}} from "./wire.js" */
/** @typedef {{Exclude<keyof Rules, "game">}} RuleName */
/** @typedef {{{" | ".join(map(json.dumps, Variant.model_fields))}}} PresetRule */
/** @typedef {{{{least: number, most: number, step: number}}}} Range */
/**
 * @typedef {{object}} Rule
 * @property {{"house" | "variant"}} group A preset sets the rules of the variant.
 * @property {{"switch" | "menu"}} control
 * @property {{string | number | boolean | null}} default
 * @property {{(string | number | null)[]}} menu
 * @property {{Range | null}} typed The numbers that can be typed, beside those on the menu.
 */
"""


def _rule(key: str) -> dict[str, Any]:
    rule = DESCRIPTIONS[key]
    is_switch, numbers = isinstance(rule.default, bool), rule.numbers
    typed = rule.examples and {"least": numbers[0], "most": numbers[-1], "step": numbers.step}
    return {
        "group": "variant" if key in Variant.model_fields else "house",
        "control": "switch" if is_switch else "menu",
        "default": rule.default,
        "menu": [] if is_switch else rule.menu,
        "typed": typed or None,
    }


def _export(name: str, value: object, type: str = "") -> str:
    comment = f"/** @type {{{type}}} */\n" if type else ""
    return f"\n{comment}export const {name} = {json.dumps(value, ensure_ascii=False)};\n"


def module() -> str:
    keys = [key for key in DESCRIPTIONS if key != "game"]
    rules = {key: _rule(key) for key in sorted(keys, key=Variant.model_fields.__contains__)}
    presets = {name: variant.model_dump() for name, variant in PRESETS.items()}
    points = {
        values: {rank: of[rank + "S"] for rank in RANKS} | {JOKER: of[JOKER]}
        for values, of in POINTS.items()
    }
    texts = [json.loads(file.read_bytes()) for file in sorted(LOCALES.glob("*/common.json"))]
    exports = [
        _export("RULES", rules, "Record<RuleName, Rule>"),
        _export("PRESETS", presets, 'Record<Rules["game"], Pick<Rules, PresetRule>>'),
        _export("LENGTHS", OFFERED),
        _export(
            "LIMIT_AT", house_rules.LIMIT_AT, 'Record<Rules["pace"], `turn_${"seconds" | "hours"}`>'
        ),
        _export("POINTS", points, 'Record<Rules["values"], Record<string, number>>'),
        _export("FEWEST_PLAYERS", house_rules.FEWEST_PLAYERS),
        _export("MOST_PLAYERS", house_rules.MOST_PLAYERS),
        _export("MOST_PLAYERS_FOR_TWO_DECKS", MOST_PLAYERS_FOR_TWO_DECKS),
        _export("MOST_ROUNDS", house_rules.MOST_ROUNDS),
        _export("LONGEST_MESSAGE", LONGEST_MESSAGE),
        _export("MOST_HELD", MOST_HELD),
        _export("LONGEST_UNSENT", LONGEST_UNSENT),
        _export("BOT_LEVELS", get_args(house_rules.BotLevel), 'NonNullable<SeatView["bot"]>[]'),
        _export("PUZZLE_LEVELS", OFFERED_LEVELS),
        _export("DAILY_LEVEL", DAILY_LEVEL),
        _export("MOST_CARDS", len(ALL_CARDS)),
        _export("NAMELESS", [common["nameless"] for common in texts]),
    ]
    return TYPES + "".join(exports)
