/** Creating a room, with the rules that this device last chose. */

import { t } from "../browser/i18n.js";
import { navigate } from "../browser/router.js";
import { load, save } from "../browser/storage.js";
import { LENGTHS } from "../game/server-rules.js";
import { roomFor } from "../rules/play-now.js";
import { ApiError, api, postOnce } from "../server/api.js";

/** @import {NewRoom, Rules} from "../game/wire.js" */

/** Keeps a host's rules for the next room that they create. @param {Rules | null} rules */
export const rememberRules = (rules) => save("rules", rules);

/** @param {Partial<Omit<NewRoom, "rules">> & {rules?: Partial<Rules>}} room */
async function open(room) {
  const { code } = await postOnce("/api/rooms", room, JSON.stringify(room));
  navigate(`/r/${code}`);
}

/**
 * Opens a lobby with the rules that this device last chose, or else for an evening.
 * @param {string} name
 */
export async function createRoom(name) {
  try {
    await open({ name, rules: load("rules", LENGTHS.evening) });
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.code === "bad_rules")) throw error;
    // Another version of the game may have left them.
    rememberRules(null);
    await open({ name, rules: LENGTHS.evening });
  }
}

/**
 * Deals a game against bots, under the name given or else the one last used.
 * @param {string} typed
 * @param {import("../rules/play-now.js").Setup} setup
 */
export async function playNow(typed, setup) {
  const name = typed.trim() || (await api("GET", "/api/me")).name || t("common.nameless");
  await open({ name, ...roomFor(setup) });
}
