/** What "Play now" deals, as this device last chose it. */

import { load, save } from "../browser/storage.js";
import { BOT_LEVELS, LENGTHS, MOST_PLAYERS } from "../game/server-rules.js";
import { LENGTH_NAMES } from "./lengths.js";
import { GAMES } from "./presets.js";

export const OPTIONS = {
  game: GAMES,
  length: LENGTH_NAMES,
  bots: Array.from({ length: MOST_PLAYERS - 1 }, (_, at) => at + 1),
  level: /** @type {const} */ (["mixed", ...BOT_LEVELS]),
  speed: /** @type {const} */ (["slow", "normal", "fast"]),
};

/** @typedef {{[Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number]}} Setup */

/** @type {Setup} */
const AT_FIRST = {
  game: "manipulation",
  length: "quick",
  bots: 2,
  level: "mixed",
  speed: "normal",
};

/** Another version of the game may have left a value that this one lacks. @returns {Setup} */
export function rememberedSetup() {
  /** @type {Record<string, unknown>} */
  const kept = load("playNow", {});
  const known = Object.entries(OPTIONS)
    .filter(([name, values]) => values.some((value) => value === kept[name]))
    .map(([name]) => [name, kept[name]]);
  return { ...AT_FIRST, ...Object.fromEntries(known) };
}

/** @param {Partial<Setup>} change */
export const rememberSetup = (change) => save("playNow", { ...rememberedSetup(), ...change });

/** The request for such a room, but for the player's name. @param {Setup} setup */
export const roomFor = ({ game, length, bots, level, speed }) => ({
  rules: { game, ...LENGTHS[length] },
  bots: Array.from({ length: bots }, (_, at) =>
    level === "mixed" ? (at % 2 ? "normal" : "easy") : level,
  ),
  bot_speed: speed,
  start: true,
});
