/** A puzzle is named by its level and seed, which make its address. */

import { DAILY_LEVEL } from "../../game/server-rules.js";
import { puzzleDay, stocked } from "../../offline/puzzle-stock.js";
import { api, hasSignal } from "../../server/api.js";

const A_DAY = /^\d{4}-\d\d-\d\d$/;

/** @param {string} level @param {string} seed */
export const puzzlePath = (level, seed) => `/puzzle/${level}/${seed}`;

export const dailyPath = (daysAgo = 0) => puzzlePath(DAILY_LEVEL, puzzleDay(daysAgo));

/** With no signal, it is the stock's next. Coming days' puzzles are not given away. @param {string} level */
export function randomPath(level) {
  const kept =
    !hasSignal() && stocked().find((each) => each.level === level && !A_DAY.test(each.seed));
  return puzzlePath(
    level,
    kept ? kept.seed : crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
  );
}

/** A new puzzle that calls for one kind of play. @param {string} skill */
export async function pathForSkill(skill) {
  const { level, seed } = await api("GET", `/api/puzzles/${skill}`);
  return `${puzzlePath(level, seed)}?skill=${skill}`;
}
