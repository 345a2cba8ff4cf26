// Made by scripts/wire_types.py from the server's models. Do not edit.

/** @import {Rules, SeatView} from "./wire.js" */
/** @typedef {Exclude<keyof Rules, "game">} RuleName */
/** @typedef {"pack" | "decks" | "jokers" | "bound_jokers" | "deal" | "ace" | "draws" | "opening" | "most_laid" | "values" | "scoring"} PresetRule */
/** @typedef {{least: number, most: number, step: number}} Range */
/**
 * @typedef {object} Rule
 * @property {"house" | "variant"} group A preset sets the rules of the variant.
 * @property {"switch" | "menu"} control
 * @property {string | number | boolean | null} default
 * @property {(string | number | null)[]} menu
 * @property {Range | null} typed The numbers that can be typed, beside those on the menu.
 */

/** @type {Record<RuleName, Rule>} */
export const RULES = {
  target: {
    group: "house",
    control: "menu",
    default: 200,
    menu: [100, 200, 300],
    typed: { least: 50, most: 1000, step: 5 },
  },
  rounds: {
    group: "house",
    control: "menu",
    default: null,
    menu: [null, 1, 2, 3, 5, 10],
    typed: { least: 1, most: 50, step: 1 },
  },
  pace: { group: "house", control: "menu", default: "live", menu: ["live", "days"], typed: null },
  turn_seconds: {
    group: "house",
    control: "menu",
    default: null,
    menu: [null, 30, 60, 120, 300],
    typed: { least: 30, most: 600, step: 1 },
  },
  turn_hours: {
    group: "house",
    control: "menu",
    default: null,
    menu: [null, 12, 24, 48, 72, 168],
    typed: { least: 1, most: 168, step: 1 },
  },
  chat: { group: "house", control: "switch", default: true, menu: [], typed: null },
  hints: { group: "house", control: "switch", default: true, menu: [], typed: null },
  strict: { group: "house", control: "switch", default: false, menu: [], typed: null },
  pack: {
    group: "variant",
    control: "menu",
    default: "cards",
    menu: ["cards", "tiles"],
    typed: null,
  },
  decks: { group: "variant", control: "menu", default: null, menu: [null, 1, 2, 3], typed: null },
  jokers: { group: "variant", control: "menu", default: 0, menu: [0, 1, 2, 3, 4], typed: null },
  bound_jokers: { group: "variant", control: "switch", default: false, menu: [], typed: null },
  deal: {
    group: "variant",
    control: "menu",
    default: 7,
    menu: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    typed: null,
  },
  ace: {
    group: "variant",
    control: "menu",
    default: "high",
    menu: ["high", "low", "either", "round"],
    typed: null,
  },
  draws: { group: "variant", control: "menu", default: null, menu: [null, 1, 2, 3], typed: null },
  opening: {
    group: "variant",
    control: "menu",
    default: null,
    menu: [null, "meld", "sequence", 30, 40, 51],
    typed: { least: 1, most: 100, step: 1 },
  },
  most_laid: {
    group: "variant",
    control: "menu",
    default: null,
    menu: [null, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
    typed: null,
  },
  values: {
    group: "variant",
    control: "menu",
    default: "fives",
    menu: ["fives", "face", "rank", "count"],
    typed: null,
  },
  scoring: {
    group: "variant",
    control: "menu",
    default: "penalty",
    menu: ["penalty", "collect"],
    typed: null,
  },
};

/** @type {Record<Rules["game"], Pick<Rules, PresetRule>>} */
export const PRESETS = {
  manipulation: {
    pack: "cards",
    decks: null,
    jokers: 0,
    bound_jokers: false,
    deal: 7,
    ace: "high",
    draws: null,
    opening: null,
    most_laid: null,
    values: "fives",
    scoring: "penalty",
  },
  machiavelli: {
    pack: "cards",
    decks: null,
    jokers: 0,
    bound_jokers: false,
    deal: 13,
    ace: "either",
    draws: 1,
    opening: null,
    most_laid: 13,
    values: "face",
    scoring: "penalty",
  },
  vatikan: {
    pack: "cards",
    decks: null,
    jokers: 2,
    bound_jokers: true,
    deal: 13,
    ace: "either",
    draws: 1,
    opening: "sequence",
    most_laid: null,
    values: "face",
    scoring: "penalty",
  },
  tiles: {
    pack: "tiles",
    decks: null,
    jokers: 2,
    bound_jokers: false,
    deal: 14,
    ace: "low",
    draws: 1,
    opening: 30,
    most_laid: null,
    values: "rank",
    scoring: "collect",
  },
};

export const LENGTHS = {
  quick: { target: 200, rounds: 1 },
  evening: { target: 200, rounds: 3 },
  full: { target: 200, rounds: null },
};

/** @type {Record<Rules["pace"], `turn_${"seconds" | "hours"}`>} */
export const LIMIT_AT = { live: "turn_seconds", days: "turn_hours" };

/** @type {Record<Rules["values"], Record<string, number>>} */
export const POINTS = {
  fives: {
    2: 5,
    3: 5,
    4: 5,
    5: 5,
    6: 5,
    7: 5,
    8: 5,
    9: 5,
    10: 10,
    J: 10,
    Q: 10,
    K: 10,
    A: 15,
    X: 25,
  },
  face: {
    2: 2,
    3: 3,
    4: 4,
    5: 5,
    6: 6,
    7: 7,
    8: 8,
    9: 9,
    10: 10,
    J: 10,
    Q: 10,
    K: 10,
    A: 11,
    X: 25,
  },
  rank: {
    2: 2,
    3: 3,
    4: 4,
    5: 5,
    6: 6,
    7: 7,
    8: 8,
    9: 9,
    10: 10,
    J: 11,
    Q: 12,
    K: 13,
    A: 1,
    X: 30,
  },
  count: { 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, 10: 1, J: 1, Q: 1, K: 1, A: 1, X: 1 },
};

export const FEWEST_PLAYERS = 2;

export const MOST_PLAYERS = 8;

export const MOST_PLAYERS_FOR_TWO_DECKS = 5;

export const MOST_ROUNDS = 50;

export const LONGEST_MESSAGE = 500;

export const MOST_HELD = 2000;

export const LONGEST_UNSENT = 31536000;

/** @type {NonNullable<SeatView["bot"]>[]} */
export const BOT_LEVELS = ["easy", "normal", "hard", "expert"];

export const PUZZLE_LEVELS = ["easy", "normal", "hard"];

export const DAILY_LEVEL = "normal";

export const MOST_CARDS = 160;

export const NAMELESS = ["Player", "Alguien", "بازیکن", "Ospite", "لوبغاړی"];
